"""The fixtures as an iCalendar feed, by RFC 5545."""

import datetime as dt
import re
from collections.abc import Iterator
from uuid import NAMESPACE_URL, uuid5

from gangwar.views.formats.diary import PlannedGame

_LONGEST_LINE = 75
"""The most bytes that the standard allows in a line."""
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f\x85\u2028\u2029]")
_ESCAPES = str.maketrans({"\\": "\\\\", ";": "\\;", ",": "\\,", "\n": "\\n"})


def calendar(games: list[PlannedGame], name: str, url: str) -> bytes:
    """The calendar of a site with this name and URL. Cancelled games stay, to be struck out."""
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//gangwar//Fixtures//EN",
        f"X-WR-CALNAME:{_text(name)}",
        *(line for game in games for line in _event(game, name, url)),
        "END:VCALENDAR",
    ]
    return b"".join(map(_folded, lines))


def _event(game: PlannedGame, name: str, url: str) -> Iterator[str]:
    """A whole-day event. Its UID outlives a change of scenario, stake or a gang's name."""
    date, gangs, scenario, stake = game.fixture
    details = [name, scenario and f"Scenario: {scenario}", stake and f"Stake: {stake}"]
    yield "BEGIN:VEVENT"
    yield f"UID:{uuid5(NAMESPACE_URL, ascii((url or name, str(date), sorted(gangs))))}"
    yield f"DTSTAMP:{_date(game.ruled)}T000000Z"
    yield f"SEQUENCE:{game.revision}"
    yield f"DTSTART;VALUE=DATE:{_date(date)}"
    yield "DURATION:P1D"
    yield "SUMMARY:" + _text(" v ".join(gang.name for gang in game.gangs))
    yield "DESCRIPTION:" + _text("\n".join(filter(None, details)))
    yield f"STATUS:{'CANCELLED' if game.status == 'off' else 'CONFIRMED'}"
    yield "TRANSP:TRANSPARENT"
    if url:
        yield f"URL:{url}schedule/"
    yield "END:VEVENT"


def _date(day: dt.date) -> str:
    return day.isoformat().replace("-", "")


def _text(words: str) -> str:
    return _CONTROLS.sub(" ", words).translate(_ESCAPES)


def _folded(line: str) -> bytes:
    """A line as bytes. A long one is broken between characters, and goes on after a space."""
    rows = [b""]
    for character in (one.encode(errors="replace") for one in line):
        if len(rows[-1]) + len(character) > _LONGEST_LINE:
            rows.append(b" ")
        rows[-1] += character
    return b"\r\n".join(rows) + b"\r\n"
