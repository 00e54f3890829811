"""A fighter's weapons, each once and as it is fitted."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gangwar.engine.model.state import Fighter, Gang, Item
from gangwar.engine.rules.kit.fittings import type_of, weapons_for
from gangwar.engine.rules.kit.profiles import as_fitted
from gangwar.schema.rules.catalogue import ItemType, Profile
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.lists import tallied


class ProfileLine(NamedTuple):
    mode: str
    """The firing mode or ammunition, if it has a name."""
    figures: dict[str, str]
    """The profile's figures by their headings, in card order."""
    traits: Sequence[str]


class Weapon(NamedTuple):
    name: str
    fittings: list[str]
    """What is fitted to it. One load of ammunition is left out, since its line names it."""
    lines: list[ProfileLine]


def weapons_and_gear(fighter: Fighter, rules: Ruleset) -> tuple[list[Weapon], list[str]]:
    """A fighter's items that have profiles, and the names of the rest."""
    weapons, gear = [], []
    for item, count in Counter(map(_as_seen, _assembled(fighter.gear, rules))).items():
        notes = _loan(item, fighter.gang) + (f" ×{count}" if count > 1 else "")
        if type_of(item, rules).is_fitting:
            gear.append(f"{item.name}{notes} (not fitted)")
        elif profiles := as_fitted(item, rules):
            lines = [_line(profile, rules) for profile in dict.fromkeys(profiles)]
            name = item._replace(fittings=()).label + notes
            weapons.append(Weapon(name, _fittings(item, rules), lines))
        else:
            gear.append(item.label + notes)
    return weapons, gear


def as_listed(item: ItemType, rules: Ruleset) -> Weapon:
    """A weapon as it is sold, with no fittings."""
    return Weapon(item.name, [], [_line(profile, rules) for profile in item.profiles])


def gear_names(items: Iterable[Item], gang: Gang) -> list[str]:
    """A fighter's gear or a gang's Stash in brief, such as `Lasgun ×2`."""
    return tallied(item.label + _loan(item, gang) for item in items)


def _loan(item: Item, gang: Gang) -> str:
    """What follows the name of an item that goes when a territory does."""
    lenders = (held.name for held in gang.territories if held.id == item.lent_by)
    return f" (lent by the {next(lenders, 'territory')})" if item.lent_by else ""


def _assembled(gear: Sequence[Item], rules: Ruleset) -> list[Item]:
    """Gear with loose fittings shown on their weapons, where there is no doubt which.

    Ammunition only adds a line, so any weapon that takes it will do.
    """
    kit = list(gear)
    for item in () if rules.carrying.fittings_join else gear:
        kind = type_of(item, rules)
        weapons = weapons_for(kind, kit, rules) if kind.is_fitting else []
        if weapons and (kind.kind == "ammo" or len({one.name for one in weapons}) == 1):
            weapon = weapons[0]
            kit[kit.index(weapon)] = weapon._replace(fittings=(*weapon.fittings, item))
            kit.remove(item)
    return kit


def _as_seen(item: Item) -> Item:
    """An item without its cost or origin, so that two which look alike on a card are equal."""
    fittings = tuple(sorted(map(_as_seen, item.fittings)))
    return item._replace(own_value=0, included=False, fittings=fittings)


def _fittings(weapon: Item, rules: Ruleset) -> list[str]:
    return tallied(
        part.name
        for part in weapon.fittings
        if not type_of(part, rules).profiles or weapon.fittings.count(part) > 1
    )


def _line(profile: Profile, rules: Ruleset) -> ProfileLine:
    return ProfileLine(profile.name, profile.figures(rules.game), profile.traits)
