"""How much a fighter can carry, which is judged once the kit has been handed round."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gangwar.engine.asking.ask import AnyAsk
from gangwar.engine.model.state import Fighter, Item, pieces
from gangwar.engine.rules.fighters.traits import upgrades_of
from gangwar.names import both, counted
from gangwar.problems import Code, Fault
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


def touch(ask: AnyAsk, *fighters: Fighter | None, rearms: bool = True) -> None:
    notes = ask.side.notes(Loadouts)
    notes.changed.update((fighter, ask) for fighter in fighters if fighter)
    notes.rearmed.update(filter(None, fighters) if rearms else ())


def bears_on_slots(item: Item, rules: Ruleset) -> bool:
    kind = rules.items.get(item.name)
    return bool(kind and (kind.slots_taken or kind.mount))


def judge(ask: AnyAsk) -> None:
    side = ask.side
    notes = side.notes(Loadouts)
    for fighter, entry in notes.changed.items():
        # A demoted Leader may own too many weapons, and be unable to give any up.
        excused = side.rules.carrying.weapons_stay and fighter not in notes.rearmed
        test = _too_much_armour if excused else overload
        if fighter.on_roster and (fault := test(fighter, fighter.gear, side.rules)):
            entry.named = (fighter,)
            entry.report(fault, lenient=notes.as_it_stands or side.unfinished)
    notes.changed.clear()


def overload(fighter: Fighter, gear: Sequence[Item], rules: Ruleset) -> Fault | None:
    """What would be wrong with a fighter who had this gear."""
    return _too_many_weapons(fighter, gear, rules) or _too_much_armour(fighter, gear, rules)


def _too_many_weapons(fighter: Fighter, gear: Sequence[Item], rules: Ruleset) -> Fault | None:
    if fighter.category in rules.carrying.equipment_sets:
        return None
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
    if (taken := sum(kind.slots_taken for kind in held)) <= slots:
        return None
    names = both(k.name if k.slots_taken == 1 else f"{k.name} ({k.slots_taken})" for k in held)
    message = (
        f"{fighter.name} has {counted(slots, 'weapon slot')}{' when mounted' * mounted}, "
        f"and {names} take {taken}."
    )
    way_out = "." if rules.carrying.weapons_stay else ", or move it to the Stash."
    hint = f"Free {counted(taken - slots, 'slot')}: leave a weapon out{way_out}"
    return Fault(Code.OVERLOADED, message, hint)


def _too_much_armour(fighter: Fighter, gear: Sequence[Item], rules: Ruleset) -> Fault | None:
    """A bought suit is worn in place of one that the type includes."""
    worn: dict[str, list[str]] = {}
    for item in gear:
        if not item.included and (kind := rules.items.get(item.name)) and kind.worn:
            worn.setdefault(kind.worn, []).append(item.name)
    for layer, names in worn.items():
        if len(names) > 1:
            message = f"{fighter.name} can wear one {_LAYERS[layer]}, and has {both(names)}."
            return Fault(Code.OVERLOADED, message, "Keep one, and move the rest to the Stash.")
    return None
