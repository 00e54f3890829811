"""Refereeing a battle, or a round of downtime, by running the format's steps for each side."""

import datetime as dt
from typing import Any

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.doubts import names_in
from gangwar.engine.asking.referee import Referee
from gangwar.engine.asking.side import Engagement, Side
from gangwar.engine.asking.steps import run
from gangwar.engine.formats import format_of
from gangwar.engine.model.events.gangs import Fought, LeftOpen
from gangwar.engine.model.state import Gang, GangId, Outcome, Outsider, Party, party_id
from gangwar.engine.replay.chapters import Battle, Downtime
from gangwar.engine.replay.halves import WrittenSide, find_winners, gather_sides, irregularities
from gangwar.files.source import Place
from gangwar.names import fold, nearest
from gangwar.problems import Code, Fault, Path
from gangwar.schema.base import Model
from gangwar.schema.reports import BattleFile, BattleSide


class _UnheardAsk(Ask[BattleSide]):
    """A side that a draft is not filling in, for which no question or offer need be built."""

    __slots__ = ()

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._listener = None


def fight(referee: Referee, battle: Battle) -> None:
    written, unknown = gather_sides(referee, battle)
    battle.gangs = [gang.id for gang in written]
    names = {fold(name): name for half in battle.halves for name in half.data.outsiders}
    battle.outsiders = [Outsider(name) for name in names.values()]
    everyone: list[Party] = [*written, *battle.outsiders, *unknown]
    for place, fault in irregularities(referee, battle, everyone):
        referee.report(place, fault, [half.data.waive for half in battle.halves])
    winners = find_winners(referee, battle, everyone, sure=not unknown)
    battle.winners = [party_id(party) for party in winners or ()]
    if battle.skirmish:
        for source, _ in (half for half in battle.halves if not half.data.skirmish):
            message = "Another file of this battle makes it a skirmish, so this one is void too."
            fault = Fault(Code.HALVES_DISAGREE, message, "Give `skirmish` in both, or in neither.")
            referee.report(Place(source), fault, lenient=True)
        return
    if winners is None:
        referee.doubts.lose_track(battle.gangs)
    for source in battle.sources:
        for path in filter(_bears_on_both_sides, source.faulty):
            referee.doubts.lose_track(battle.gangs)
            referee.doubts.introduce(names_in(source, path))
    asks = [_side(referee, battle, g, side, everyone, winners or []) for g, side in written.items()]
    if not asks:
        return
    for ask in asks:
        _doubt_unread(ask)
        _admit(ask, battle)
    kind = format_of(referee)
    kind.admit(asks)
    run(kind.before_battle, asks)
    for ask in asks:
        _record_result(ask)
    run(kind.after_battle, asks)
    battle.unfinished = [ask.side.gang.id for ask in asks if ask.side.unfinished]
    kind.after_battle_of(asks)
    _remind_of_open_sides(referee, battle)


def _remind_of_open_sides(referee: Referee, battle: Battle) -> None:
    hint = "Its player fills it in and removes `unfinished`, here or in a file of their own."
    waivers = [half.data.waive for half in battle.halves]
    for entry in battle.entries if battle.unfinished else ():
        if isinstance(entry.event, LeftOpen) and entry.gang:
            gang = referee.state.gangs[entry.gang]
            fault = Fault(Code.UNFINISHED_SIDE, f"The side of {gang.name} is unfinished.", hint)
            referee.report(entry.place, fault, waivers, about=gang)


def week_of(referee: Referee, gang: Gang, date: dt.date) -> int:
    """The campaign week of a gang's next battle."""
    shared = format_of(referee).week(referee, date)
    return gang.battles + 1 if shared is None else shared


def _bears_on_both_sides(faulty: Path) -> bool:
    """Whether a value that failed the schema is neither within a side nor mere decoration."""
    if faulty[0] == "gangs":
        return len(faulty) < 3
    return nearest(str(faulty[0]), BattleFile.model_fields) not in ("scenario", "story", "photos")


def _side(
    referee: Referee,
    battle: Battle,
    gang: Gang,
    written: WrittenSide,
    everyone: list[Party],
    winners: list[Party],
) -> Ask[BattleSide]:
    outcome: Outcome = "win" if gang in winners else "loss" if winners else "draw"
    enemies = [p for p in everyone if p is not gang and not (outcome == "win" and p in winners)]
    week = week_of(referee, gang, battle.date)
    by_calendar = format_of(referee).week(referee, battle.date) is not None
    engagement = Engagement(outcome, everyone, enemies, winners, battle.halves, week, by_calendar)
    side = Side(
        referee,
        referee.rules,
        gang,
        written.half.data.waive,
        engagement,
        written.data.unfinished or gang.reopened,
    )
    source = written.half.source
    being_written = source.draft and not written.data.unfinished
    unheard = not being_written and any(half.draft for half in battle.sources)
    return (_UnheardAsk if unheard else Ask)(side, written.data, source, ("gangs", written.key))


def _admit(ask: Ask[BattleSide], battle: Battle) -> None:
    gang, doubts = ask.side.gang, ask.side.referee.doubts
    if other := battle.double_booked.get(gang.id):
        message = f"{gang.name} is also in {other}, on the same day and with the same `game`."
        hint = f"Give the later battle `game: {battle.game + 1}`."
        ask.report(Fault(Code.SAME_GAME, message, hint))
        doubts.lose_track(battle.gangs)
    _refuse_if_withdrawn(ask)
    if gang.open_sides and not ask.side.unfinished:
        message = (
            f"{gang.name} has an unfinished side in {gang.open_sides[0]}, "
            "so this one cannot be finished yet."
        )
        hint = (
            "If the two are halves of one battle, give them one `date` and `game`. "
            "Otherwise finish that one first, or mark this one `unfinished: true` as well."
        )
        if ask.report(Fault(Code.EARLIER_UNFINISHED, message, hint)):
            doubts.lose_track([gang.id])


def _record_result(ask: Ask[BattleSide]) -> None:
    side = ask.side
    assert side.battle.outcome is not None
    ask.begin("Result")
    opponents = tuple(enemy.id for enemy in side.battle.enemy_gangs)
    ask.record(Fought(side.battle.outcome, opponents))
    if side.unfinished:
        ask.record(LeftOpen(ask.source.file))


def _refuse_if_withdrawn(ask: AnyAsk) -> None:
    if ask.side.gang.withdrawn:
        message = f"{ask.side.gang.name} has withdrawn by this date."
        hint = "Check the dates. In a battle, it can be a guest under `outsiders`."
        ask.report(Fault(Code.GANG_WITHDRAWN, message, hint))


def _doubt_unread(ask: AnyAsk) -> None:
    """Put a side's gang in doubt, if the schema turned away a whole entry or list of that side."""
    depth, referee = len(ask.path), ask.side.referee
    for path in ask.source.faulty:
        if path[:depth] == ask.path:
            kept = getattr(ask.data, str(path[depth]), None) if path[depth + 1 :] else None
            if not isinstance(kept[0] if kept and isinstance(kept, tuple) else kept, Model):
                names = names_in(ask.source, path[: depth + 1])
                named = filter(None, (referee.directory.get(fold(name)) for name in names))
                referee.doubts.lose_track([ask.side.gang.id, *named])
                referee.doubts.introduce(names)


def referee_downtime(referee: Referee, downtime: Downtime) -> list[GangId]:
    """Referee one round of downtime. Returns the gangs that had dealings in it."""
    asks = []
    for source, file in downtime.files:
        if any(len(path) < 3 for path in source.faulty):
            referee.set_aside(source)
        for key, data in file.gangs.items():
            if gang := referee.named_gang(key, Place(source, ("gangs", key))):
                side = Side(referee, referee.rules, gang, file.waive)
                asks.append(Ask(side, data, source, ("gangs", key)))
    asks.sort(key=lambda ask: ask.side.gang.id)
    for ask in asks:
        _doubt_unread(ask)
        _refuse_if_withdrawn(ask)
    kind = format_of(referee)
    for turn in sorted({kind.turn(ask.data) for ask in asks}):
        run(kind.downtime, [ask for ask in asks if kind.turn(ask.data) == turn])
    return [ask.side.gang.id for ask in asks]
