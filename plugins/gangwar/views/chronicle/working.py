"""How a total came about, for the site and for `gangwar show` alike."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from gangwar.engine.model.events.fighters import StatusChanged
from gangwar.engine.model.events.gangs import Credits, Reputation
from gangwar.engine.model.events.growth import XpGained
from gangwar.engine.model.ledger import Entry
from gangwar.engine.model.state import Fighter, FighterId, Item
from gangwar.names import fold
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
        says_more = fold(event.reason) not in ("", fold(entry.rule))
        what = f"{entry.rule}: {event.reason}" if says_more else entry.rule
        return Movement("Credits", what, event.amount)
    if type(event) is Reputation and event.change:
        return Movement("Reputation", entry.rule, event.change)
    return None


def career_line(entry: Entry, fighter: FighterId) -> str | None:
    """A fighter's own share of an entry that is about several, such as a crew's XP."""
    if type(entry.event) is not XpGained:
        return None
    return " ".join(f"{entry.rule}: {xp:+} XP." for who, xp in entry.event.gains if who == fighter)


def value_at_stake(event: StatusChanged, rules: Ruleset) -> str:
    """A sentence on what a fighter's change of status does to the gang's rating."""
    rated = ("active", "captive") if rules.captives_count else ("active",)
    if event.was in rated:
        effect = "stays in" if event.status in rated else "leaves"
    else:
        effect = "returns to" if event.status in rated else "was not in"
    return f"Their value of {event.value} {effect} the rating."


def value_parts(fighter: Fighter) -> list[tuple[str, int]]:
    parts = [
        ("Base value", fighter.price),
        *((upgrade.name, upgrade.value) for upgrade in fighter.upgrades if upgrade.value),
        *((power, value) for power, value in fighter.powers.items() if value),
        *(part for item in fighter.gear for part in _item_parts(item)),
        *((f"Advancement: {STAT_NAMES.get(a.name, a.name)}", a.value) for a in fighter.advances),
    ]
    if fighter.revalued:
        parts.append(("Stated in an opening or a ruling", fighter.revalued))
    return parts


def _item_parts(item: Item) -> Iterator[tuple[str, int]]:
    name = item._replace(fittings=()).label
    yield f"{name} (included)" if item.included and not item.own_value else name, item.own_value
    for fitting in item.fittings:
        yield f"{fitting.name}, on the {item.name}", fitting.value
