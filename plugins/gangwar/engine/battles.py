"""Whether a battle may be fought, and setting its sequence, or downtime's, going."""

import datetime as dt
from itertools import combinations

from gangwar.engine import sequence
from gangwar.engine.asking import Ask
from gangwar.engine.chapters import Battle, Downtime
from gangwar.engine.doubts import EVERYTHING, Topic
from gangwar.engine.halves import Written, find_winners, gather, irregularities, named_gang
from gangwar.engine.ledger import Entry, Fought, LeftOpen, PhaseBegan
from gangwar.engine.referee import Referee, Side
from gangwar.engine.state import Gang, Outcome, Outsider
from gangwar.files.source import Place
from gangwar.names import both, fold, nearest
from gangwar.problems import Code, Fault, Path
from gangwar.schema.campaign import CampaignFile
from gangwar.schema.reports import BattleFile


def fight(referee: Referee, battle: Battle, booked: dict[tuple[object, ...], Battle]) -> None:
    """`booked` is who has fought already in this round."""
    written, unknown = gather(referee, battle)
    battle.gangs = list(written)
    names = {fold(name): name for half in battle.halves for name in half.data.outsiders}
    battle.outsiders = [Outsider(name) for name in names.values()]
    everyone: list[Gang | Outsider] = [*battle.gangs, *battle.outsiders, *unknown]
    for place, fault in irregularities(battle, len(everyone)):
        referee.report(place, fault)
    decided = find_winners(referee, battle, everyone, sure=not unknown)
    if battle.stated("skirmish"):
        for source, _ in (half for half in battle.halves if not half.data.skirmish):
            message = "Another file of this battle makes it a skirmish, so this one is void too."
            fault = Fault(Code.HALVES_DISAGREE, message, "Give `skirmish` in both, or in neither.")
            referee.report(Place(source), fault, lenient=True)
        return
    outside = [(s, path) for s in battle.sources for path in s.faulty if _unsettles_all(path)]
    for source, path in outside:
        referee.doubts.hear_at(source, path)
    asks = [_side(referee, battle, gang, side, everyone) for gang, side in written.items()]
    for ask in asks:
        if not decided or outside:
            referee.doubts.cast(EVERYTHING, ask.side.gang.id)
        if ask.source.faulty:
            sequence.doubt_faulty(ask)
        _admit(ask, battle, booked)
    showdown = _judge_phase(referee, battle, asks)
    _advise(battle, asks)
    sequence.run(sequence.BEFORE_BATTLE, asks)
    for ask in asks:
        side = ask.side
        assert side.outcome is not None
        ask.rule = "Result"
        opponents = tuple(enemy.id for enemy in side.enemies if isinstance(enemy, Gang))
        ask.record(Fought(side.outcome, opponents, tuple(side.crew or ())))
        if side.unfinished:
            battle.unfinished.append(side.gang)
            ask.record(LeftOpen(ask.source.file))
    sequence.run(sequence.AFTER_BATTLE, asks)
    victors = [gang for gang in battle.gangs if gang in battle.winners]
    if showdown and len(victors) == 1:
        event = PhaseBegan("concluded", tuple(referee.state.top_dogs))
        referee.record(Entry(event, victors[0], "Showdown", Place(battle.sources[0], ("winner",))))


def week_of(settings: CampaignFile, gang: Gang, date: dt.date) -> int:
    """The campaign week of a gang's next battle. Day 1 of the calendar is a Monday."""
    return (date.toordinal() - 1) // 7 if settings.campaign_week == "calendar" else gang.battles + 1


def _unsettles_all(faulty: Path) -> bool:
    """Whether a value that failed the schema is neither within a side nor mere decoration."""
    if faulty[0] == "gangs":
        return len(faulty) < 3
    return nearest(str(faulty[0]), BattleFile.model_fields) not in ("scenario", "story", "photos")


def _side(
    referee: Referee, battle: Battle, gang: Gang, written: Written, everyone: list[Gang | Outsider]
) -> Ask:
    winners = battle.winners
    outcome: Outcome = "win" if gang in winners else "loss" if winners else "draw"
    side = Side(
        referee,
        referee.rules,
        gang,
        written.half.data.waive,
        outcome,
        week=week_of(referee.settings, gang, battle.date),
        everyone=everyone,
        enemies=[p for p in everyone if p is not gang and not (outcome == "win" and p in winners)],
        winners=winners,
        unfinished=written.data.unfinished,
    )
    return Ask(side, written.data, written.half.source, ("gangs", written.key))


def _admit(ask: Ask, battle: Battle, booked: dict[tuple[object, ...], Battle]) -> None:
    gang = ask.side.gang
    if (other := booked.setdefault((gang, battle.date), battle)) is not battle:
        message = (
            f"{gang.name} is also in {other.sources[0].file}, "
            "on the same day and with the same `game`."
        )
        hint = f"Give the later battle `game: {battle.round.game + 1}`."
        ask.report(Fault(Code.SAME_GAME, message, hint))
        for party in battle.gangs:
            ask.side.referee.doubts.cast(EVERYTHING, party.id)
    _still_playing(ask)
    if gang.open_sides and not ask.side.unfinished:
        message = (
            f"{gang.name} has an unfinished side in {gang.open_sides[0]}, "
            "so this one cannot be finished yet."
        )
        hint = "Finish that one first, or mark this one `unfinished: true` as well."
        if ask.report(Fault(Code.EARLIER_UNFINISHED, message, hint)):
            ask.side.referee.doubts.cast(EVERYTHING & ~Topic.CALENDAR, gang.id)


def _still_playing(ask: Ask) -> None:
    if ask.side.gang.withdrawn:
        message = f"{ask.side.gang.name} has withdrawn by this date."
        hint = "Check the dates. In a battle, it can be a guest under `outsiders`."
        ask.report(Fault(Code.GANG_WITHDRAWN, message, hint))


def _judge_phase(referee: Referee, battle: Battle, asks: list[Ask]) -> bool:
    """Whether this is the Showdown."""
    state = referee.state
    skirmish = "A friendly game is recorded with `skirmish:` and a reason."
    if (
        state.phase == "showdown"
        and len(battle.gangs) > 1
        and set(battle.gangs) == set(state.top_dogs)
    ):
        return True
    if state.phase == "apotheosis":
        for ask in asks:
            if ask.side.gang.had_apotheosis:
                message = (
                    f"{ask.side.gang.name} has already fought, "
                    "or passed on, its one Apotheosis battle."
                )
                if files := [file for gang in state.gangs.values() for file in gang.open_sides]:
                    message += f" The Showdown waits for the unfinished side in {files[0]}."
                ask.report(Fault(Code.WRONG_PHASE, message, skirmish))
                break
    elif state.phase != "war" and asks:
        message = (
            f"The campaign is over, and {state.overlord.name} is Overlord, so no battle follows."
            if state.overlord
            else f"Only the Showdown is left, and only for {both(g.name for g in state.top_dogs)}."
        )
        asks[0].rests_on = Topic.ANY
        asks[0].report(Fault(Code.WRONG_PHASE, message, skirmish))
    return False


def _advise(battle: Battle, asks: list[Ask]) -> None:
    if not asks or (state := asks[0].side.referee.state).phase == "showdown":
        return
    scenario = fold(battle.stated("scenario") or "")
    for first, second in combinations(asks, 2):
        one, other = first.side.gang, second.side.gang
        if other not in first.side.enemies:
            continue
        if state.stable(one) is state.stable(other):
            message = f"{one.name} and {other.name} are both played by {one.player}."
            first.report(
                Fault(Code.OWN_GANGS_MEET, message, "Each should fight other players' gangs.")
            )
        again = other.id in one.last_opponents or one.id in other.last_opponents
        if again and not any(fold(name) in scenario for name in first.side.rules.rematch_scenarios):
            message = f"{one.name} and {other.name} meet twice running."
            first.report(
                Fault(Code.REMATCH, message, "Where you can, fight someone else in between.")
            )
    for ask in asks:
        gang = ask.side.gang
        rested = [
            g
            for g in state.stable(gang)
            if not (g.withdrawn or g.had_apotheosis or g in battle.gangs)
        ]
        if rested and state.fielded.get(fold(gang.player)) is gang:
            message = (
                f"{gang.player} fields {gang.name} twice running, "
                f"while {both(g.name for g in rested)} waits."
            )
            ask.report(Fault(Code.SAME_GANG_AGAIN, message, "A player's gangs should take turns."))


def deal(referee: Referee, downtime: Downtime) -> list[Gang]:
    """Referee a day's downtime. Returns the gangs that had dealings in it."""
    asks = []
    for source, file in downtime.files:
        if source.faulty:  # A gift may be among what could not be read.
            referee.doubt_named(source.text, Topic.INCOME | Topic.GEAR | Topic.TERRITORY)
        for key, data in file.gangs.items():
            if gang := named_gang(referee, key, Place(source, ("gangs", key))):
                side = Side(referee, referee.rules, gang, file.waive)
                asks.append(Ask(side, data, source, ("gangs", key)))
    asks.sort(key=lambda ask: ask.side.gang.id)
    for ask in asks:
        sequence.doubt_faulty(ask)
        _still_playing(ask)
    sequence.run(sequence.DOWNTIME, asks)
    return [ask.side.gang for ask in asks]
