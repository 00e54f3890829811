"""What goes on a fighter's card."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from gangwar.engine.model.state import Fighter, Injury
from gangwar.schema.fighters import CATEGORIES, STATS, better, show_stat
from gangwar.schema.rules.catalogue import ItemType, Profile
from gangwar.views.chronicle.sentences import effects


class Characteristic(NamedTuple):
    stat: str
    shown: str
    as_hired: str
    trend: Literal["better", "worse"] | None


class Kit(NamedTuple):
    weapons: list[tuple[str, Profile]]
    wargear: list[str]


def by_rank(fighters: Iterable[Fighter]) -> list[Fighter]:
    return sorted(fighters, key=lambda fighter: CATEGORIES.index(fighter.category))


def statline(fighter: Fighter) -> list[Characteristic]:
    found = []
    for stat in STATS:
        now, was = fighter.stats[stat], fighter.base_stats[stat]
        gain = 0 if now is None or was is None else (now - was) * better(stat)
        trend: Literal["better", "worse"] | None = (
            "better" if gain > 0 else "worse" if gain else None
        )
        found.append(Characteristic(stat, show_stat(stat, now), show_stat(stat, was), trend))
    return found


def kit(fighter: Fighter, items: Mapping[str, ItemType]) -> Kit:
    """Each profile of whatever has any, and the names of the rest."""
    found = Kit([], [])
    fitted = [(part.name, item.name) for item in fighter.gear for part in item.fittings]
    for (name, fitted_to), count in Counter([(i.name, "") for i in fighter.gear] + fitted).items():
        listed = items.get(name)
        label = (
            name + (f" on {fitted_to}" if fitted_to else "") + (f" ×{count}" if count > 1 else "")
        )
        if listed and listed.profiles:
            found.weapons.extend(
                (f"{label}, {p.name}" if p.name else label, p) for p in listed.profiles
            )
        else:
            found.wargear.append(label)
    return found


def condition(fighter: Fighter) -> str:
    """Such as `fit`, `in Recovery` or `dead`."""
    if fighter.captor:
        return f"captive of {fighter.captor.name}"
    if not fighter.on_roster:
        return fighter.status
    return "critical" if fighter.critical else "in Recovery" if fighter.recovering else "fit"


def wound(injury: Injury) -> str:
    said = effects(injury)
    return f"{injury.name} ({said})" if said else injury.name
