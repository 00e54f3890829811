"""Who may be in a gang: its slots, and the ratio of Heroes to the rest.

Both are judged only as a fighter joins or is promoted.
"""

from typing import NamedTuple

from gangwar.engine.model.state import Fighter, Gang
from gangwar.names import an, counted, fold
from gangwar.problems import Code, Fault
from gangwar.schema.fighters import HENCHMEN, HEROES, Category, show_category
from gangwar.schema.rules.catalogue import FighterType, Slots
from gangwar.schema.rules.ruleset import Ruleset


class SlotGroup(NamedTuple):
    """The slots that a kind of fighter fills."""

    name: str
    slots: Slots

    def size(self, gang: Gang) -> int:
        slots = self.slots
        size: int = slots.start + (getattr(gang, slots.per) // slots.every if slots.per else 0)
        size = max(size, slots.least)
        return size if slots.most is None else min(size, slots.most)


def category_slots(gang: Gang, category: Category, rules: Ruleset) -> Slots | None:
    own = rules.gang_type(gang.type).hangers_on if category == "hanger-on" else None
    return own or rules.composition.slots.get(category)


def slot_groups(gang: Gang, kind: FighterType, rules: Ruleset) -> list[SlotGroup]:
    """The groups of slots that a type fills. A Hanger-on fills its type's and its category's."""
    composition = rules.composition
    brute = composition.brutes_hang_on and kind.category == "special" and not kind.pet
    category: Category = "hanger-on" if brute else kind.category
    found = [SlotGroup(kind.slots.shared or kind.name, kind.slots)] if kind.slots else []
    fills_category = not kind.slots or category == "hanger-on"
    if kind.exclusive:
        found.append(SlotGroup("Exclusive Hanger-on", composition.exclusive_slots))
    elif slots := category_slots(gang, category, rules) if fills_category else None:
        found.append(SlotGroup(slots.shared or show_category(category), slots))
    return found


def filled(group: SlotGroup, gang: Gang, rules: Ruleset) -> int:
    """How many of these slots the roster fills. Those whom a territory lends fill none."""
    return sum(
        other.name == group.name
        for fighter in gang.roster
        if fighter.patron is None
        for other in slot_groups(gang, serving_as(fighter, rules), rules)
    )


def serving_as(fighter: Fighter, rules: Ruleset, category: Category | None = None) -> FighterType:
    """A fighter's type as it counts for slots under the rules in force.

    One whose category has changed fills that category's slots, and no longer their type's.
    """
    kind, category = fighter.type, category or fighter.category
    if kind.category != category:
        return kind.model_copy(update={"category": category, "slots": None, "exclusive": False})
    listed = rules.listed_type(fighter.gang.type, kind.name)
    own = fold(kind.name) in rules.added_index and fold(kind.name) in fighter.gang.described
    return listed if listed and listed.category == kind.category and not own else kind


def no_slot(gang: Gang, kind: FighterType, rules: Ruleset) -> Fault | None:
    for group in slot_groups(gang, kind, rules):
        if filled(group, gang, rules) >= (size := group.size(gang)):
            whom = "" if group.name == kind.name else f" for {an(kind.name)}"
            slots = counted(size, f"{group.name} slot")
            message = f"{gang.name} has {slots}, and none is free{whom}."
            return Fault(Code.NO_SLOT, message, _growth(group.slots, size))
    return None


def no_slot_for_veteran(gang: Gang, kind: FighterType, rules: Ruleset) -> Fault | None:
    fault = no_slot(gang, kind, rules)
    return fault and fault._replace(code=Code.NO_SLOT_FOR_VETERAN)


def _growth(slots: Slots, size: int) -> str:
    """A hint that says how more slots are earned."""
    if not slots.per or size == slots.most:
        return "There are never more."
    return f"Another opens for every {slots.step}."


def too_many_heroes(gang: Gang, rules: Ruleset, joining: int = 0) -> Fault | None:
    heroes = joining + sum(fighter.hero for fighter in gang.roster)
    rest = sum(
        f.category in HENCHMEN or (f.type.counts_as_ganger and f.category not in HEROES)
        for f in gang.roster
    )
    if heroes <= rest or not rules.composition.hero_ratio:
        return None
    message = (
        f"Heroes may not outnumber Prospects, Specialists, Gangers and Juves: {gang.name} "
        f"{'would have' if joining else 'has'} {counted(heroes, 'Hero', 'Heroes')} to {rest}."
    )
    return Fault(Code.TOO_MANY_HEROES, message, f"Hire {heroes - rest} more of those first.")
