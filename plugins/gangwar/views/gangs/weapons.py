"""A fighter's weapons, each once and as it is fitted."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gangwar.engine.model.state import Fighter, Item
from gangwar.engine.rules.kit.fittings import homes, type_of
from gangwar.engine.rules.kit.profiles import as_fitted
from gangwar.schema.rules.catalogue import Profile
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.lists import tallied


class Line(NamedTuple):
    mode: str
    """The firing mode or ammunition, if it has a name."""
    figures: dict[str, str]
    """By their headings, in card order."""
    traits: str


class Weapon(NamedTuple):
    name: str
    fittings: list[str]
    """But for one load of ammunition, which its line names."""
    lines: list[Line]


def weapons_and_gear(fighter: Fighter, rules: Ruleset) -> tuple[list[Weapon], list[str]]:
    """Whatever has a profile, and the names of the rest."""
    weapons, gear = [], []
    for item, count in Counter(map(_as_seen, _assembled(fighter.gear, rules))).items():
        times = f" ×{count}" if count > 1 else ""
        if type_of(item, rules).is_fitting:
            gear.append(f"{item.name}{times} (not fitted)")
        elif profiles := as_fitted(item, rules):
            lines = [_line(profile) for profile in dict.fromkeys(profiles)]
            name = item._replace(fittings=()).label + times
            weapons.append(Weapon(name, _fittings(item, rules), lines))
        else:
            gear.append(item.label + times)
    return weapons, gear


def _assembled(gear: Sequence[Item], rules: Ruleset) -> list[Item]:
    """Where files need not say which weapon has a fitting, it shows on one that leaves no doubt.

    Ammunition only adds a line, so any weapon that takes it will do.
    """
    kit = list(gear)
    for item in () if rules.carrying.fittings_join else gear:
        kind = type_of(item, rules)
        weapons = homes(kind, kit, rules) if kind.is_fitting else []
        if weapons and (kind.kind == "ammo" or len({one.name for one in weapons}) == 1):
            weapon = weapons[0]
            kit[kit.index(weapon)] = weapon._replace(fittings=(*weapon.fittings, item))
            kit.remove(item)
    return kit


def _as_seen(item: Item) -> Item:
    """What a thing cost, and how it came, does not tell it from its twin."""
    fittings = tuple(sorted(map(_as_seen, item.fittings)))
    return item._replace(own_value=0, included=False, fittings=fittings)


def _fittings(weapon: Item, rules: Ruleset) -> list[str]:
    return tallied(
        part.name
        for part in weapon.fittings
        if not type_of(part, rules).profiles or weapon.fittings.count(part) > 1
    )


def _line(profile: Profile) -> Line:
    figures = {
        "Range": f"{profile.short}/{profile.long}",
        "Acc": f"{profile.aim_short}/{profile.aim_long}",
        "Str": profile.strength,
        "AP": profile.ap,
        "D": profile.damage,
        "Am": f"{profile.ammo}+" if profile.ammo.isdecimal() else profile.ammo,
    }
    return Line(profile.name, figures, ", ".join(profile.traits))
