"""Refereeing a ruling: its house rules and settings at the start of its day, and then the rest."""

from dataclasses import replace
from functools import partial

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.referee import Referee
from gangwar.engine.asking.side import Side
from gangwar.engine.asking.steps import run
from gangwar.engine.formats import format_of
from gangwar.engine.model.events.fighters import StatusChanged
from gangwar.engine.model.events.gangs import Withdrew
from gangwar.engine.model.state import Gang
from gangwar.engine.rules import diary
from gangwar.engine.rules.adjustments import ADJUST
from gangwar.engine.rules.fighters.changing_gangs import transfer
from gangwar.files.folder import Document
from gangwar.files.source import Place, Source
from gangwar.names import fold
from gangwar.problems import Code, Fault
from gangwar.ruleset import Rulebook
from gangwar.ruleset.other_game import explained
from gangwar.schema.campaign import Settings
from gangwar.schema.formats import foreign_keys
from gangwar.schema.reports import Adjustment, BattleFile, RulingFile

EVERY_GANG = "all"
_RULE = "Ruling"
_HEADING = frozenset({"date", "id", "game", "after", "reason", "pinned", "waive"})
"""The keys that only say which ruling this is, and why."""


def amend(referee: Referee, changes: dict[str, object] | None, source: Source) -> bool:
    """Lay house rules over those in force. False if they are faulty."""
    place = Place(source, ("house_rules",))
    amended = referee.rulebook.amended(changes, place) if changes else referee.rulebook
    if isinstance(amended, Rulebook):
        referee.rulebook = amended
        return True
    referee.problems += amended
    return False


def change_settings(referee: Referee, changes: Settings, source: Source) -> None:
    """Apply a ruling's `settings`. Lists are added to, so the order of two does not matter."""
    changed = {key: getattr(changes, key) for key in changes.model_fields_set}
    for key, pool in format_of(referee).setting_pools(referee.rules).items():
        for index, name in enumerate(changed.get(key, ())):
            if isinstance(fault := pool.find(name, None), Fault):
                place = Place(source, ("settings", key, index))
                referee.report(place, explained(fault, name, referee.rules))
        changed[key] = (*getattr(referee.settings, key), *changed.get(key, ()))
    referee.settings = referee.settings.model_copy(update=changed)


def rule(referee: Referee, ruling: Document[RulingFile]) -> None:
    source, file = ruling
    if source.faulty:
        referee.doubts.lose_track([None])
    elif _is_idle(file):
        hint = "Add what it rules, or a `title` to make it news."
        fault = Fault(Code.IDLE_RULING, "This ruling has a reason, and does nothing.", hint)
        referee.report(Place(source), fault)
    _adjust(referee, ruling)
    _transfer(referee, ruling)
    _withdraw(referee, ruling)
    _keep_diary(referee, ruling)
    format_of(referee).rule(referee, ruling)


def _is_idle(file: RulingFile) -> bool:
    return all(getattr(file, key) in (None, (), {}, "") for key in file.model_fields_set - _HEADING)


def _adjust(referee: Referee, ruling: Document[RulingFile]) -> None:
    source, file = ruling
    # Every key of a ruling is optional, so one that is already written has nothing left to ask.
    adjuster = referee if source.draft else replace(referee, listener=None)
    asks: dict[Gang, list[Ask[Adjustment]]] = {}
    for key, data in sorted((file.adjust or {}).items(), key=lambda pair: fold(pair[0])):
        for gang in _adjusted(referee, key, Place(source, ("adjust", key))):
            side = Side(adjuster, referee.rules, gang, file.waive)
            asks.setdefault(gang, []).append(Ask(side, data, source, ("adjust", key)))
    for entries in asks.values():
        # Gains come first, so that the floor under Reputation holds for the entries' sum.
        entries.sort(key=lambda ask: (ask.data.reputation or 0, ask.data.credits or 0))
        run(ADJUST, entries[::-1])


def _adjusted(referee: Referee, name: str, place: Place) -> list[Gang]:
    if fold(name) == EVERY_GANG and EVERY_GANG not in referee.directory:
        return referee.state.playing
    return [gang] if (gang := referee.named_gang(name, place)) else []


def _transfer(referee: Referee, ruling: Document[RulingFile]) -> None:
    source, file = ruling
    for index, entry in enumerate(file.transfer):
        place = Place(source, ("transfer", index))
        old = referee.named_gang(entry.from_, place.within("from"))
        new = referee.named_gang(entry.to, place.within("to"))
        if old and new:
            ask = Ask(Side(referee, referee.rules, old, file.waive), entry, *place)
            ask.begin("Transfer")
            ask.run(partial(transfer, to=new))


def _withdraw(referee: Referee, ruling: Document[RulingFile]) -> None:
    source, file = ruling
    for gang, place in referee.named_gangs(file.withdraw, Place(source, ("withdraw",))):
        referee.record(Withdrew(), gang, _RULE, place)
        for captive in gang.captives:
            freed = StatusChanged(captive.id, "captive", "active", captive.value)
            referee.record(freed, captive.gang, _RULE, place)


def _keep_diary(referee: Referee, ruling: Document[RulingFile]) -> None:
    source, file = ruling
    has_stakes = "stake" not in foreign_keys(BattleFile, format_of(referee).title)
    for index, fixture in enumerate(file.fixtures):
        diary.plan(referee, fixture, Place(source, ("fixtures", index)), file.date, has_stakes)
    for index, absence in enumerate(file.away):
        diary.mark_away(referee, absence, Place(source, ("away", index)), file.date)
