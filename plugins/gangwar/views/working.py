"""How a total came about, for the site and for `gangwar show` alike."""

from collections import Counter
from collections.abc import Iterator, Sequence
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


def values_at_stake(entries: Sequence[Entry]) -> dict[ledger.Event, str]:
    """For each capture, loss and return in a whole ledger, what the fighter was worth then."""
    since: Counter[Fighter | None] = Counter()
    told: dict[ledger.Event, str] = {}
    for entry in reversed(entries):
        event = entry.event
        if type(event) is ledger.ItemGained:
            since[event.holder] += event.item.value
        elif type(event) is ledger.ItemLost:
            since[event.holder] -= event.item.value
        elif type(event) is ledger.ItemMoved:
            since[event.holder] += event.item.value
            since[event.giver] -= event.item.value
        elif type(event) is ledger.Advanced:
            since[event.fighter] += event.advance.value
        elif type(event) is ledger.Revalued:
            since[event.fighter] += event.change
        elif type(event) is ledger.StatusChanged:
            value = event.fighter.value - since[event.fighter]
            effect = {event.status: "returns to", event.was: "leaves"}.get("active", "was not in")
            told[event] = f"Their value of {value} {effect} the rating."
    return told


def value_parts(fighter: Fighter, base: str = "Hired for") -> list[tuple[str, int]]:
    return [
        (base, fighter.price),
        *((item.name, item.value) for item in fighter.gear),
        *((f"Advancement: {STATS.get(a.name, a.name)}", a.value) for a in fighter.advances),
        *[("Stated in an opening or a ruling", fighter.revalued)] * bool(fighter.revalued),
    ]
