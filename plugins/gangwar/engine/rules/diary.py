"""A ruling's fixtures and absences."""

import datetime as dt

from gangwar.engine.asking.referee import Referee
from gangwar.engine.model.events.diary import Planned, WentAway
from gangwar.engine.model.state import Fixture
from gangwar.engine.rules.territory.holdings import territory_pool
from gangwar.files.source import Place
from gangwar.problems import Code, Fault
from gangwar.schema.diary import Absence, FixtureEntry

_RULE = "Ruling"


def plan(
    referee: Referee, entry: FixtureEntry, place: Place, today: dt.date, has_stakes: bool
) -> None:
    named = referee.named_gangs(entry.gangs, place.within("gangs"))
    gangs = tuple(dict.fromkeys(gang.id for gang, _ in named))
    if len(named) < len(entry.gangs):
        return
    if len(gangs) < 2:
        fault = Fault(Code.BAD_VALUE, "A fixture is for two gangs or more.", "Name each once.")
        referee.report(place.within("gangs"), fault)
        return
    stake = _stake(referee, entry.stake, place.within("stake"), has_stakes) if entry.stake else None
    fixture = Fixture(entry.date, gangs, entry.scenario, stake)
    is_new = not any(map(fixture.is_slot_of, referee.state.fixtures))
    if is_new and entry.cancelled:
        message = f"These gangs have no fixture on {entry.date} to cancel."
        referee.report(place, Fault(Code.IDLE_RULING, message, "Check the date and the gangs."))
        return
    if is_new and entry.date < today:
        referee.report(place.within("date"), _past("This game is planned for", entry.date, today))
    referee.announce(Planned(fixture, entry.cancelled), _RULE, place)


def _stake(referee: Referee, name: str, place: Place, has_stakes: bool) -> str | None:
    """The territory's proper name. Who holds it is judged on the day, as it may change hands."""
    found = territory_pool(referee.rules).find(name)
    if not has_stakes:
        found = Fault(Code.UNKNOWN_KEY, "This campaign's battles have no `stake`.", "Remove it.")
    if isinstance(found, Fault):
        referee.report(place, found)
        return None
    return found.name


def mark_away(referee: Referee, entry: Absence, place: Place, today: dt.date) -> None:
    """Record an absence. A date in the past ends one early, and is otherwise a slip."""
    if gang := referee.named_gang(entry.gang, place.within("gang")):
        if max(entry.until, referee.state.away.get(gang.id, dt.date.min)) < today:
            referee.report(place.within("until"), _past("This absence ends on", entry.until, today))
        referee.announce(WentAway(gang.id, entry.until), _RULE, place)


def _past(what: str, day: dt.date, today: dt.date) -> Fault:
    message = f"{what} {day}, which is before this ruling's date, {today}."
    return Fault(Code.IDLE_RULING, message, "Check both dates, and their years.")
