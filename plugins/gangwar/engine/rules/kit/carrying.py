"""Who may carry what."""

from gangwar.engine.model.state import Fighter, Item
from gangwar.engine.rules.fighters.roster import absent
from gangwar.engine.rules.fighters.traits import gang_type_of
from gangwar.engine.rules.kit.fittings import no_weapon_for, type_of
from gangwar.engine.rules.kit.lists import off_list
from gangwar.engine.rules.kit.loadouts import overload
from gangwar.names import an, either, fold
from gangwar.problems import Code, Fault
from gangwar.schema.fighters import show_category
from gangwar.schema.rules.catalogue import ItemKind, ItemType
from gangwar.schema.rules.ruleset import Ruleset


def keeps_own_kit(fighter: Fighter) -> Fault | None:
    """The objection to changing the kit of a Hired Gun, Hanger-on or Brute."""
    if fighter.standard:
        return absent(fighter)
    message = (
        f"{fighter.name} is {an(show_category(fighter.category))}, "
        "whose kit is not the gang's to change."
    )
    hint = "Name a standard member of the gang."
    return absent(fighter) or Fault(Code.CANNOT_CARRY, message, hint)


def barred_kinds(fighter: Fighter, rules: Ruleset) -> list[ItemKind]:
    """The kinds of item that a fighter may not take."""
    if fighter.type.any_weapon:
        return []
    own, category = gang_type_of(fighter, rules), fighter.category
    barred = (*rules.composition.barred.get(category, ()), *own.barred.get(category, ()))
    allowed = own.allowed.get(category, ())
    return [*fighter.type.barred, *(kind for kind in barred if kind not in allowed)]


def cannot_carry(rules: Ruleset, fighter: Fighter, item: Item | ItemType) -> Fault | None:
    kind = rules.items.get(item.name)
    if kind and kind.stash_only:
        message = f"{item.name} is the whole gang's equipment, which nobody carries."
        return Fault(Code.CANNOT_CARRY, message, "Leave it in the Stash.")
    if kind and kind.carriers and fighter.category not in kind.carriers:
        carriers = an(either(map(show_category, kind.carriers)))
        message = f"{item.name} is carried by {carriers}, which {fighter.name} is not."
        return Fault(Code.CANNOT_CARRY, message, "Give it to one of those.")
    if item.kind not in barred_kinds(fighter, rules) or (
        item.kind == "basic" and on_list(fighter, item)
    ):
        parts = (item, *item.fittings) if isinstance(item, Item) else (item,)
        return next(filter(None, (off_list(fighter, part.name, rules) for part in parts)), None)
    message = (
        f"{fighter.name} is {an(show_category(fighter.category))}, "
        f"and may not take {item.name}, a {item.kind} weapon."
    )
    return Fault(Code.CANNOT_CARRY, message, "Give it to someone else, or leave it in the Stash.")


def comes_equipped(rules: Ruleset, fighter: Fighter, item: ItemType) -> Fault | None:
    """The objection to buying gear with a listed Hanger-on, Brute or pet."""
    kind = fighter.type
    outsider = kind.name in rules.hirelings and fighter.category in ("hanger-on", "special")
    if not (outsider or kind.pet) or on_list(fighter, item):
        return None
    if fold(kind.name) in fighter.gang.described:
        return None
    message = f"{fighter.name}, as {an(kind.name)}, comes equipped, and takes no {item.name}."
    return Fault(Code.OFF_LIST, message, "Remove it. The type's own options go under `upgrades`.")


def on_list(fighter: Fighter, item: Item | ItemType) -> bool:
    return fold(item.name) in map(fold, fighter.type.equipment or ())


def no_room(rules: Ruleset, fighter: Fighter, item: Item) -> Fault | None:
    """Why a form should not offer an item: the fighter has no slot or weapon for it."""
    kind = type_of(item, rules)
    if not (kind.slots_taken > 0 or kind.worn or kind.mount or kind.not_with):
        return no_weapon_for(kind, fighter, rules)
    return overload(fighter, [*fighter.gear, item._replace(included=False)], rules)
