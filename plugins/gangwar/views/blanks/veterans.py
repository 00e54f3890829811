"""A fighter as an entry of a gang's file, with the past that the next campaign is to keep."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence

from gangwar.engine.model.state import Fighter, Item
from gangwar.engine.rules.fighters.recruiting import TYPE_TRAITS
from gangwar.engine.rules.fighters.traits import upgrades_of
from gangwar.names import fold
from gangwar.schema.base import Model
from gangwar.schema.rules.catalogue import FighterType
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.blanks.lines import Block


def veteran_entry(fighter: Fighter, rules: Ruleset, with_loans: bool = False) -> Block:
    """A fighter's entry for the next campaign. What its `rules` lack is described in place.

    Gear that a territory lends stays behind, unless `with_loans`.
    """
    listed = rules.listed_type(fighter.gang.type, fighter.type.name)
    # An upgrade counts as an advancement only for a gang's own, and not for an ousted Leader.
    learnable: list[Container[str]] = [rules.advance_index, rules.power_index]
    if listed and fighter.standard:
        learnable.append(rules.upgrade_index)
    advances = [a.name for a in fighter.advances if any(fold(a.name) in each for each in learnable)]
    upgrades = [
        {"name": taken.name, "take": list(taken.picks) or None}
        for taken in fighter.upgrades
        if fold(taken.name) in rules.upgrade_index and taken.name not in advances
    ]
    powers = [power for power in fighter.powers if fold(power) in rules.power_index]
    implied = [
        *advances,
        *(injury.skill for injury in fighter.injuries),
        *(listed.skills if listed else ()),
        *(skill for upgrade in upgrades_of(fighter, rules) for skill in upgrade.skills),
    ]
    kit = [item for item in fighter.gear if with_loans or item.lent_by is None]
    included = _included(fighter, listed, rules)
    free = Counter(item.name for item in kit if not item.own_value)
    stats_moved = bool(advances or fighter.injuries or upgrades or fighter.profile > 1)
    stats = {stat: fighter.stats[stat] for stat in rules.game.stats}
    return {
        "name": fighter.name,
        "type": fighter.type.name,
        "category": None if listed and listed.category == fighter.category else fighter.category,
        "price": None if listed else fighter.price,
        **_traits(fighter.type, listed),
        "profile": fighter.profile if listed and fighter.profile > 1 else None,
        "upgrades": upgrades or None,
        "powers": [power for power in powers if power not in advances] or None,
        "owner": fighter.owner.name if fighter.owner and fighter.owner.on_roster else None,
        "skills": [skill for skill in fighter.skills if skill not in implied] or None,
        "gear": list(gear_entries(kit, fighter.gang.type, rules, included)) or None,
        "augmented": [item.name for item in kit for _ in range(item.tier)] or None,
        "sets": _sets(fighter, kit) or None,
        "lacks": list((included - free).elements()) or None,
        "image": fighter.image,
        "story": fighter.story or None,
        "xp": fighter.xp if listed and listed.xp else fighter.xp or None,
        "kills": fighter.kills or None,
        "advances": advances or None,
        "injuries": [injury.name for injury in fighter.injuries] or None,
        "stats": stats_entry(stats, listed, stats_moved),
        "value": fighter.value - sum(item.value for item in fighter.gear if item not in kit),
    }


def stats_entry(
    stats: dict[str, int | None], listed: FighterType | None, marked: bool
) -> Block | None:
    """A veteran's final stats: all of them if injuries or advancements would move any of them."""
    written = {
        stat: "none" if value is None else value
        for stat, value in stats.items()
        if marked or not listed or value != listed.stats[stat]
    }
    return written or None


def _sets(fighter: Fighter, kit: list[Item]) -> dict[str, list[str]]:
    """The equipment sets, less any item that does not come along."""
    held = Counter(item.name for item in kit)
    sets = {name: list((Counter(items) & held).elements()) for name, items in fighter.sets.items()}
    return {name: items for name, items in sets.items() if items}


def _traits(kind: FighterType, listed: FighterType | None) -> Block:
    """The keys in which a type departs from the listed one, or else from the defaults."""
    usual = listed or FighterType.model_construct()
    differing = {k: value for k in TYPE_TRAITS if (value := getattr(kind, k)) != getattr(usual, k)}
    return {
        key: value.model_dump(exclude_none=True) if isinstance(value, Model) else value
        for key, value in differing.items()
    }


def _included(fighter: Fighter, listed: FighterType | None, rules: Ruleset) -> Counter[str]:
    """The gear that the fighter's type and upgrades will bring with them."""

    def proper(names: Sequence[str]) -> Counter[str]:
        return Counter(map(rules.item_name, names))

    included = proper(listed.gear if listed else ())
    for upgrade in upgrades_of(fighter, rules):
        included = included - proper(upgrade.replaces) + proper(upgrade.gear)
    return included


def gear_entries(
    kit: Sequence[Item], gang_type: str, rules: Ruleset, included: Counter[str] | None = None
) -> Iterator[Block]:
    """Each item at its present value, bar those that are `included` anyway."""
    free = Counter(included)

    def price(item: Item) -> int | None:
        usual = _usual_prices(item, gang_type, rules) == {item.own_value}
        return None if usual and not item.master_crafted else item.own_value

    for item in kit:
        apart = list(item.fittings)
        if free[item.name] and not item.own_value:
            free[item.name] -= 1
        else:
            # Under `with`, a fitting has no price of its own.
            usual = [fitting.name for fitting in apart if price(fitting) is None]
            apart = [fitting for fitting in apart if price(fitting) is not None]
            crafted = {"master_crafted": item.master_crafted or None}
            yield {"item": item.name, "price": price(item), "with": usual or None} | crafted
        for fitting in apart:
            yield {"item": fitting.name, "price": price(fitting), "fitted_to": item.name}


def _usual_prices(item: Item, gang_type: str, rules: Ruleset) -> set[int]:
    own = rules.price_index.get(gang_type, {}).get(item.name)
    listed = rules.items.get(item.name)
    return set(own.values()) if own else {listed.price or 0} if listed else set()
