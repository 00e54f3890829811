"""How a total came about, for the site and for `gangwar show` alike."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from gangwar.engine import ledger
from gangwar.engine.ledger import Entry
from gangwar.engine.state import Fighter
from gangwar.schema.fighters import STATS
from gangwar.views.sentences import fighters_in

Account = Literal["Credits", "Reputation"]


class Movement(NamedTuple):
    account: Account
    what: str
    amount: int


def movement(entry: Entry) -> Movement | None:
    """What an entry does to its gang's credits or Reputation, if anything."""
    event = entry.event
    if type(event) is ledger.Credits and event.amount:
        what = f"{entry.rule}: {event.reason}" if event.reason else entry.rule
        return Movement("Credits", what, event.amount)
    if type(event) is ledger.Reputation and event.change:
        return Movement("Reputation", entry.rule, event.change)
    return None


def career_lines(entry: Entry, sentence: str) -> Iterator[tuple[Fighter, str]]:
    """What an entry, which is told as `sentence`, adds to each fighter's career."""
    if type(entry.event) is ledger.Experience:
        return ((fighter, f"{entry.rule}: {xp:+} XP.") for fighter, xp in entry.event.gains)
    return ((fighter, sentence) for fighter in fighters_in(entry))


def value_parts(fighter: Fighter) -> list[tuple[str, int]]:
    return [
        ("Hired for", fighter.price),
        *((item.name, item.value) for item in fighter.gear),
        *((f"Advancement: {STATS.get(a.name, a.name)}", a.value) for a in fighter.advances),
        *[("Stated in an opening or a ruling", fighter.revalued)] * bool(fighter.revalued),
    ]
