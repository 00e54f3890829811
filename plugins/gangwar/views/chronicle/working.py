"""How a total came about, for the site and for `gangwar show` alike."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from gangwar.engine.model.events.fighters import Experience, StatusChanged
from gangwar.engine.model.events.gangs import Credits, Reputation
from gangwar.engine.model.ledger import Entry
from gangwar.engine.model.state import Fighter, FighterId, Item
from gangwar.schema.games import STAT_NAMES
from gangwar.schema.rules.ruleset import Ruleset

Account = Literal["Credits", "Reputation"]


class Movement(NamedTuple):
    account: Account
    what: str
    amount: int


def movement(entry: Entry) -> Movement | None:
    """What an entry does to its gang's credits or Reputation, if anything."""
    event = entry.event
    if type(event) is Credits and event.amount:
        what = f"{entry.rule}: {event.reason}" if event.reason else entry.rule
        return Movement("Credits", what, event.amount)
    if type(event) is Reputation and event.change:
        return Movement("Reputation", entry.rule, event.change)
    return None


def career_lines(entry: Entry, sentence: str) -> Iterator[tuple[FighterId, str]]:
    """What an entry, which is told as `sentence`, adds to each fighter's career."""
    if type(entry.event) is Experience:
        return ((fighter, f"{entry.rule}: {xp:+} XP.") for fighter, xp in entry.event.gains)
    return ((fighter, sentence) for fighter in entry.event.fighters)


def value_at_stake(event: StatusChanged, rules: Ruleset) -> str:
    rated = ("active", "captive") if rules.captives_count else ("active",)
    if event.was in rated:
        effect = "stays in" if event.status in rated else "leaves"
    else:
        effect = "returns to" if event.status in rated else "was not in"
    return f"Their value of {event.value} {effect} the rating."


def value_parts(fighter: Fighter) -> list[tuple[str, int]]:
    return [
        ("Base value", fighter.price),
        *((upgrade.name, upgrade.value) for upgrade in fighter.upgrades if upgrade.value),
        *((power, value) for power, value in fighter.powers.items() if value),
        *(part for item in fighter.gear for part in _item_parts(item)),
        *((f"Advancement: {STAT_NAMES.get(a.name, a.name)}", a.value) for a in fighter.advances),
        *[("Stated in an opening or a ruling", fighter.revalued)] * bool(fighter.revalued),
    ]


def _item_parts(item: Item) -> Iterator[tuple[str, int]]:
    name = item._replace(fittings=()).label
    yield f"{name} (included)" if item.included and not item.own_value else name, item.own_value
    for fitting in item.fittings:
        yield f"{fitting.name}, on the {item.name}", fitting.value
