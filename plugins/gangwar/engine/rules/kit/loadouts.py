"""How much a fighter can carry, which is judged once the kit has been handed round."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

from gangwar.engine.asking.ask import AnyAsk
from gangwar.engine.model.state import Fighter, Item, pieces
from gangwar.engine.rules.fighters.traits import gang_type_of, upgrades_of
from gangwar.names import bare, both, counted, fold
from gangwar.problems import Code, Fault
from gangwar.schema.rules.catalogue import ItemType
from gangwar.schema.rules.ruleset import Ruleset

_LAYERS = {"suit": "suit of armour", "undersuit": "undersuit", "field": "field"}


@dataclass
class Loadouts:
    changed: dict[Fighter, AnyAsk] = field(default_factory=dict)
    """Whose kit has changed, with the last entry that changed it."""
    rearmed: set[Fighter] = field(default_factory=set)
    """Those of them whose weapon slots the change bears on."""
    as_it_stands: bool = False
    """The gang joins with an `opening`, and is only warned."""


class WeaponSlots(NamedTuple):
    held: list[ItemType]
    """What takes up slots."""
    slots: int
    mounted: bool


def note_kit_change(ask: AnyAsk, *fighters: Fighter | None, rearms: bool = True) -> None:
    """Note that an entry changed some fighters' kit. `rearms` if it bears on weapon slots."""
    notes = ask.side.notes(Loadouts)
    notes.changed.update((fighter, ask) for fighter in fighters if fighter)
    notes.rearmed.update(filter(None, fighters) if rearms else ())


def bears_on_slots(item: Item, rules: Ruleset) -> bool:
    kind = rules.items.get(item.name)
    return bool(kind and (kind.slots_taken or kind.mount))


def judge_loadouts(ask: AnyAsk) -> None:
    """Report each fighter whose kit has changed, and who now carries too much."""
    side, rules = ask.side, ask.side.rules
    notes = side.notes(Loadouts)
    for fighter, entry in notes.changed.items():
        if not fighter.on_roster:
            continue
        entry.named, rearmed = (fighter,), fighter in notes.rearmed
        if rules.carrying.weapons_stay and not (rearmed or fighter.sets):
            # A demoted Leader may own too many weapons, and be unable to give any up.
            fault = _clashing_gear(fighter, fighter.gear, rules)
        else:
            fault = overload(fighter, fighter.gear, rules)
        if fault := fault or (wants_a_set(fighter, rules) if rearmed else None):
            entry.report(fault, lenient=notes.as_it_stands or side.unfinished)
    notes.changed.clear()


def may_have_sets(fighter: Fighter, rules: Ruleset) -> bool:
    own = gang_type_of(fighter, rules).equipment_sets
    return fighter.category in (rules.carrying.equipment_sets if own is None else own)


def gear_by_set(fighter: Fighter, rules: Ruleset) -> dict[str, list[Item]]:
    """The gear on each of a fighter's cards, by the set's name. With no sets, the name is empty.

    A weapon or a mount is only in the sets that name it. Other gear that no set names is in all.
    """
    if not fighter.sets:
        return {"": fighter.gear}
    at_home = in_no_set(fighter, rules)
    named = {name for items in fighter.sets.values() for name in items}
    cards: dict[str, list[Item]] = {}
    for title, items in fighter.sets.items():
        wanted, cards[title] = Counter(items), []
        for item in fighter.gear:
            if wanted[item.name] > 0 or not (item.name in named or item in at_home):
                cards[title].append(item)
                wanted[item.name] -= 1
    return cards


def in_no_set(fighter: Fighter, rules: Ruleset) -> list[Item]:
    """The weapons and mounts that a fighter who has equipment sets has put in none of them."""
    named = {name for items in fighter.sets.values() for name in items}
    return [
        item
        for item in (fighter.gear if fighter.sets else ())
        if item.name not in named and not item.included
        if (kind := rules.items.get(item.name)) and (kind.slots_taken > 0 or kind.mount)
    ]


def _overloaded_set(fighter: Fighter, rules: Ruleset) -> Fault | None:
    for title, gear in gear_by_set(fighter, rules).items():
        fault = _too_many_weapons(fighter, gear, rules) or _clashing_gear(fighter, gear, rules)
        if fault:
            hint = "Each set must be legal by itself. Take something out of it, under `sets`."
            return Fault(fault.code, f"In the set {title}: {fault.message}", hint)
    return None


def wants_a_set(fighter: Fighter, rules: Ruleset) -> Fault | None:
    """The fault of a fighter whose cards do not yet say which weapons are carried together."""
    hint = "Say what is carried together, under `sets`, as in `{Close: [Axe], Far: [Lasgun]}`."
    if spare := in_no_set(fighter, rules):
        message = f"No equipment set of {fighter.name}'s has {both(item.name for item in spare)}."
        return Fault(Code.IN_NO_SET, message, hint)
    if fighter.sets or not may_have_sets(fighter, rules):
        return None
    if not (excess := _too_many_weapons(fighter, fighter.gear, rules)):
        return None
    message = f"{excess.message} That is more than one card holds, with no equipment sets."
    return Fault(excess.code if rules.carrying.sets_required else Code.IN_NO_SET, message, hint)


def overload(fighter: Fighter, gear: Sequence[Item], rules: Ruleset) -> Fault | None:
    """What would be wrong with a fighter who owned this gear, in their present sets."""
    if fighter.sets:
        equipped = copy(fighter)
        equipped.gear = list(gear)
        return _overloaded_set(equipped, rules)
    too_many = None if may_have_sets(fighter, rules) else _too_many_weapons(fighter, gear, rules)
    return too_many or _clashing_gear(fighter, gear, rules)


def weapon_slots(fighter: Fighter, gear: Sequence[Item], rules: Ruleset) -> WeaponSlots:
    listed = [(item, kind) for item in pieces(gear) if (kind := rules.items.get(item.name))]
    mounted = any(kind.mount for _, kind in listed)
    slots = rules.carrying.mounted_slots if mounted else rules.carrying.weapon_slots
    slots -= fighter.type.weapon_slots
    slots -= sum(upgrade.weapon_slots or 0 for upgrade in upgrades_of(fighter, rules))
    slots -= sum({kind.name: min(0, kind.slots_taken) for _, kind in listed}.values())
    # What a Brute or a Hanger-on comes with is part of them.
    held = [
        kind
        for item, kind in listed
        if kind.slots_taken > 0 and (fighter.standard or not item.included)
    ]
    return WeaponSlots(held, slots, mounted)


def _too_many_weapons(fighter: Fighter, gear: Sequence[Item], rules: Ruleset) -> Fault | None:
    held, slots, mounted = weapon_slots(fighter, gear, rules)
    if (taken := sum(kind.slots_taken for kind in held)) <= slots:
        return _hands_full(fighter, held, rules) if mounted else None
    names = both(k.name if k.slots_taken == 1 else f"{k.name} ({k.slots_taken})" for k in held)
    message = (
        f"{fighter.name} has {counted(slots, 'weapon slot')}{' when mounted' if mounted else ''}, "
        f"and {names} take {taken}."
    )
    way_out = "." if rules.carrying.weapons_stay else ", or move it to the Stash."
    hint = f"Free {counted(taken - slots, 'slot')}: leave a weapon out{way_out}"
    return Fault(Code.OVERLOADED, message, hint)


def _hands_full(rider: Fighter, weapons: Sequence[ItemType], rules: Ruleset) -> Fault | None:
    for weapon in weapons:
        traits = {bare(trait) for profile in weapon.profiles for trait in profile.traits}
        barred = traits.intersection(rules.carrying.not_mounted)
        if barred and traits.isdisjoint(rules.carrying.even_mounted):
            message = (
                f"{rider.name} cannot ride with {weapon.name}, which is {both(sorted(barred))}."
            )
            return Fault(Code.OVERLOADED, message, "Leave out the weapon or the mount.")
    return None


def _clashing_gear(fighter: Fighter, gear: Sequence[Item], rules: Ruleset) -> Fault | None:
    return _too_much_armour(fighter, gear, rules) or _barred_pair(fighter, gear, rules)


def _too_much_armour(fighter: Fighter, gear: Sequence[Item], rules: Ruleset) -> Fault | None:
    """The objection to two of one layer of armour. A suit that a type includes is not counted."""
    worn: dict[str, list[str]] = {}
    for item in gear:
        if not item.included and (kind := rules.items.get(item.name)) and kind.worn:
            worn.setdefault(kind.worn, []).append(item.name)
    for layer, names in worn.items():
        if len(names) > 1:
            message = f"{fighter.name} can wear one {_LAYERS[layer]}, and has {both(names)}."
            return Fault(Code.OVERLOADED, message, "Keep one, and move the rest to the Stash.")
    return None


def _barred_pair(fighter: Fighter, gear: Sequence[Item], rules: Ruleset) -> Fault | None:
    """The objection to two items that do not go together, such as two harnesses."""
    for index, item in enumerate(gear):
        if (kind := rules.items.get(item.name)) and kind.not_with:
            for other in (*gear[:index], *gear[index + 1 :]):
                if fold(other.name) in map(fold, kind.not_with):
                    message = f"{fighter.name} cannot combine {item.name} with {other.name}."
                    hint = "Keep one, and move the other to the Stash."
                    return Fault(Code.OVERLOADED, message, hint)
    return None
