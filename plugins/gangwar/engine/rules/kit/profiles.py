"""The figures that kit puts on a card: a weapon's profile, and a fighter's stats and saves."""

from collections import Counter

from gangwar.engine.model.state import Fighter, Item
from gangwar.engine.rules.fighters.injuries import stat_changes
from gangwar.engine.rules.fighters.traits import listed_gear, upgrades_of
from gangwar.names import bare
from gangwar.schema.rules.catalogue import ItemType, Profile
from gangwar.schema.rules.kit import Refit
from gangwar.schema.rules.ruleset import Ruleset

_NO_SAVE, _BEST_SAVE = 7, 2


def as_fitted(weapon: Item, rules: Ruleset) -> list[Profile]:
    """The lines of a weapon and of its ammunition, as accessories and crafting change them."""
    own = rules.items.get(weapon.name)
    fittings = [kind for item in weapon.fittings if (kind := rules.items.get(item.name))]
    rearmed = any(fitting.replaces_weapon for fitting in fittings)
    lines = list(own.profiles if own and not rearmed else ())
    for fitting in fittings:
        lines += _lines_of(fitting) if fitting.kind == "ammo" else ()
    refits = [fitting.refit for fitting in fittings if fitting.refit]
    refits += [tier.refit for tier in own.tiers[: weapon.tier] if tier.refit] if own else []
    if weapon.master_crafted:
        refits.append(Refit(gains=("Master-crafted",)))
    for refit in refits:
        lines = [_refitted(line, refit) for line in lines]
    # An accessory with a profile, such as an Exterminator, is a weapon of its own.
    return lines + [line for one in fittings if one.kind != "ammo" for line in _lines_of(one)]


def _lines_of(fitting: ItemType) -> list[Profile]:
    name = bare(fitting.name)
    return [
        line.model_copy(update={"name": f"{name}, {line.name}" if line.name else name})
        for line in fitting.profiles
    ]


def _refitted(line: Profile, refit: Refit) -> Profile:
    kept = [trait for trait in line.traits if trait not in refit.loses]
    changes = {
        "strength": refit.strength or line.strength,
        "ap": refit.ap or line.ap,
        "long": refit.long or line.long,
        "lethality": refit.lethality or line.lethality,
        "traits": tuple(sorted({*kept, *refit.gains})),
    }
    if refit.aim_short:
        aim = _number(line.aim_short) + refit.aim_short
        changes["aim_short"] = f"{aim:+}" if aim else "-"
    if refit.extra_strength and line.strength.isdecimal():
        changes["strength"] = str(int(line.strength) + refit.extra_strength)
    if refit.extra_ap:
        changes["ap"] = str(_number(line.ap) - refit.extra_ap)
    if refit.ammo and refit.ammo > _number(line.ammo):
        changes["ammo"] = str(refit.ammo)
    return line.model_copy(update=changes)


def _number(printed: str) -> int:
    digits = printed.strip("+")
    return int(digits) if digits.removeprefix("-").isdecimal() else 0


def gear_changes(fighter: Fighter, rules: Ruleset) -> dict[str, int]:
    """What armour, a harness and the like add to each characteristic."""
    limited, changes = Counter[str](), Counter[str]()
    for kind in {kind.name: kind for kind in listed_gear(fighter, rules) if kind.stats}.values():
        for stat, step in kind.stats.items():
            if rules.carrying.gear_changes_stats and not (kind.past_best and step > 0):
                limited[stat] += step
            else:
                changes[stat] += step * rules.game.better(stat)
    changes.update(stat_changes(fighter, limited, rules))
    return dict(changes)


def armour_save(fighter: Fighter, rules: Ruleset) -> int | None:
    """A fighter's best armour save, with any bonus from an undersuit or mask. No field counts."""
    worn = {kind.name: kind for kind in listed_gear(fighter, rules) if kind.worn != "field"}
    sources = (*upgrades_of(fighter, rules), *worn.values())
    best = min(filter(None, (_NO_SAVE, fighter.type.save, *(one.save for one in sources))))
    save = max(_BEST_SAVE, best - sum(one.save_bonus for one in sources))
    return save if save < _NO_SAVE else None


def field_save(fighter: Fighter, rules: Ruleset) -> int | None:
    fields = (kind.save for kind in listed_gear(fighter, rules) if kind.worn == "field")
    return min(filter(None, fields), default=None)
