"""Ammunition and accessories, and the weapons that take them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Named, Objection
from gangwar.engine.model.events.belongings import Fitted
from gangwar.engine.model.state import Fighter, Item, id_of
from gangwar.engine.rules.kit.loadouts import Loadouts
from gangwar.names import an, both, either, fold
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Move
from gangwar.schema.gang import Gear
from gangwar.schema.rules.catalogue import WEAPONS, ItemType
from gangwar.schema.rules.kit import Fit
from gangwar.schema.rules.ruleset import Ruleset

_NEVER_FITTED = WEAPONS | {"armour", "bionic", "grenade"}


@dataclass
class _Unfitted:
    waiting: list[tuple[Ask[Gear | Move], Item, Fighter | None]] = field(default_factory=list)
    """Fittings whose weapon may yet be handed over."""


def type_of(item: Item, rules: Ruleset) -> ItemType:
    return rules.items.get(item.name) or ItemType(name=item.name, kind=item.kind)


def is_called(item: Item, name: str, rules: Ruleset) -> bool:
    """Whether a name means this item: its own, an alias, or a fitting's without the brackets."""
    folded = fold(name)
    meant = (rules.item_index.get(folded), *rules.fitting_index.get(folded, ()))
    return fold(item.name) == folded or any(kind and kind.name == item.name for kind in meant)


def takes(weapon: ItemType, fitting: ItemType) -> bool:
    """Whether a type of weapon takes a fitting."""
    if not fitting.fits:
        return weapon.kind in WEAPONS and fitting.kind not in _NEVER_FITTED
    fit = fitting.fits
    if fit.weapons:
        named = weapon.is_named(fit.weapons) or fold(weapon.kind) in map(fold, fit.weapons)
    else:
        named = weapon.kind in WEAPONS
    named &= weapon.slots_taken >= fit.slots
    traits = (trait for line in weapon.profiles for trait in line.traits) if named else ()
    has = {fold(trait.partition("(")[0]) for trait in traits}
    return (
        named and has.issuperset(map(fold, fit.having)) and has.isdisjoint(map(fold, fit.lacking))
    )


def misfit(weapon: Item, fitting: ItemType, rules: Ruleset) -> Fault | None:
    """Why a fitting cannot go on this weapon. An unlisted weapon takes anything."""
    if (kind := rules.items.get(weapon.name)) and not takes(kind, fitting):
        message = f"{fitting.name} does not fit {an(weapon.name)}."
        return Fault(Code.MISFIT, message, _what_takes(fitting))
    for other in weapon.fittings:
        both_daggered = fitting.daggered and type_of(other, rules).daggered
        if both_daggered or (other.name == fitting.name and fitting.kind != "ammo"):
            message = f"This {weapon.name} has {other.name}, so cannot take {fitting.name} too."
            return Fault(Code.MISFIT, message, f"Move {other.name} to the Stash first.")
    return None


def _what_takes(fitting: ItemType) -> str:
    if not fitting.fits and fitting.kind in _NEVER_FITTED:
        return "It is no ammunition or accessory, so list it by itself."
    fit = fitting.fits or Fit()
    names = [f"{name} weapon" if name in WEAPONS else name for name in fit.weapons] or ["weapon"]
    having = f" with {both(fit.having)}" if fit.having else ""
    lacking = f" without {either(fit.lacking)}" if fit.lacking else ""
    bulky = f" that takes {fit.slots} slots" if fit.slots else ""
    return f"It fits {an(either(names))}{having}{lacking}{bulky}."


def variant(name: str, weapons: Iterable[ItemType], rules: Ruleset) -> list[ItemType]:
    """The fittings that a name such as `Gas shells` can mean, for these weapons."""
    kinds, known = rules.fitting_index.get(fold(name), ()), list(weapons)
    return [kind for kind in kinds if any(takes(weapon, kind) for weapon in known)]


class Items(Named[ItemType]):
    """The listed items. A fitting's name may leave out the weapon, if it is among `weapons`."""

    __slots__ = ("rules", "weapons")

    def __init__(self, rules: Ruleset, weapons: Sequence[ItemType] = ()) -> None:
        hint = "For an item that the rules do not list, give its `price`."
        super().__init__(rules.item_index, "an item", Code.UNKNOWN_ITEM, hint)
        self.rules, self.weapons = rules, weapons

    def find(self, name: str, objection: Objection[ItemType] | None = None) -> ItemType | Fault:
        if found := self.index.get(fold(name)):
            return found
        if not (kinds := self.rules.fitting_index.get(fold(name))):
            return self._as_a_pet(name) or super().find(name)
        if len(kinds := variant(name, self.weapons, self.rules) or kinds) == 1:
            return kinds[0]
        hint = f"Give `fitted_to`, or write {either(kind.name for kind in kinds)}."
        return Fault(Code.UNKNOWN_ITEM, f"{name} are made for several weapons.", hint)

    def _as_a_pet(self, name: str) -> Fault | None:
        """The books list pets among wargear, so players write them as items."""
        kinds = (types.get(fold(name)) for types in self.rules.fighter_type_index.values())
        if not (pet := next((kind for kind in kinds if kind and kind.pet), None)):
            return None
        hint = f"Write it as a fighter: `{{name: …, type: {pet.name}, owner: …}}`."
        return Fault(Code.UNKNOWN_ITEM, f"{pet.name} is a pet, and not an item.", hint)

    def options(self) -> Iterable[tuple[str, ItemType]]:
        return self.rules.items.items()


class FittingsFor(Items):
    """The items as named for one weapon, where `Smoke grenades` are those that it fires."""

    __slots__ = ()

    def find(self, name: str, objection: Objection[ItemType] | None = None) -> ItemType | Fault:
        return next(iter(variant(name, self.weapons, self.rules)), None) or super().find(name)

    def options(self) -> Iterable[tuple[str, ItemType]]:
        kinds = (kind for same in self.rules.fitting_index.values() for kind in same)
        return [(kind.name, kind) for kind in kinds if takes(self.weapons[0], kind)]


def weapons_for(fitting: ItemType, kit: Iterable[Item], rules: Ruleset) -> list[Item]:
    """The weapons of a kit that could take a fitting now. Those that lack it come first."""
    listed = (item for item in dict.fromkeys(kit) if item.name in rules.items)
    found = (item for item in listed if not misfit(item, fitting, rules))
    return sorted(found, key=lambda item: fitting.name in [part.name for part in item.fittings])


def no_weapon_for(fitting: ItemType, holder: Fighter, rules: Ruleset) -> Fault | None:
    """The objection to a fitting that none of the weapons of its holder takes."""
    if not fitting.is_fitting or weapons_for(fitting, holder.gear, rules):
        return None
    full = (item for item in holder.gear if takes(type_of(item, rules), fitting))
    message = f"{holder.name} has no weapon that takes {fitting.name}."
    return next((misfit(item, fitting, rules) for item in full), None) or Fault(
        Code.MISFIT, message, f"{_what_takes(fitting)} It can wait in the Stash."
    )


def fit(ask: Ask[Gear | Move], item: Item, holder: Fighter | None, may_wait: bool = False) -> None:
    """Put an item that has just arrived on its weapon, if it belongs on one."""
    side, rules = ask.side, ask.side.rules
    kind, typed = rules.items.get(item.name), ask.given.fitted_to
    if not (typed or (kind and kind.is_fitting and holder)) or item not in side.gang.kit(holder):
        return
    kind, kit = type_of(item, rules), list(side.gang.kit(holder))
    kit.remove(item)
    weapons = (
        [w for w in kit if is_called(w, typed, rules)] if typed else weapons_for(kind, kit, rules)
    )
    if may_wait and not weapons:
        side.notes(_Unfitted).waiting.append((ask, item, holder))
    elif weapon := (_named_weapon if typed else _obvious_weapon)(ask, kind, holder, weapons):
        ask.record(Fitted(item, weapon, id_of(holder)))


def _named_weapon(
    ask: Ask[Gear | Move], kind: ItemType, holder: Fighter | None, copies: list[Item]
) -> Item | None:
    """The weapon under `fitted_to`. Of several copies, the oldest that has room."""
    rules, typed = ask.side.rules, ask.data.fitted_to or ""
    fitting = weapons_for(kind, ask.side.gang.kit(holder), rules)
    if not copies:
        message = f"{holder.name if holder else 'The Stash'} has no {typed} for {kind.name}."
        hint = f"Name {either(w.name for w in fitting)}." if fitting else _what_takes(kind)
        ask.object(Fault(Code.MISFIT, message, hint), "fitted_to")
        return None
    weapon = next((one for one in fitting if one in copies), copies[0])
    pool = Named({fold(w.name): w for w in (*fitting, weapon)} | {fold(typed): weapon}, "a weapon")
    return ask.choose(
        "fitted_to", "the weapon that takes it", pool, lambda w: misfit(w, kind, rules)
    )


def _obvious_weapon(
    ask: Ask[Gear | Move], kind: ItemType, holder: Fighter | None, weapons: list[Item]
) -> Item | None:
    """The weapon for a fitting with no `fitted_to`, if only one of the kit takes it."""
    rules, pool = ask.side.rules, Named.of(weapons, "a weapon that takes it")
    if weapons and (chosen := ask.maybe("fitted_to", "the weapon that takes it", pool)):
        return chosen
    if not (holder and rules.carrying.fittings_join):
        return None
    if len(names := [name for name, _ in pool.options()]) == 1:
        return weapons[0]
    message = f"{kind.name} could go on {holder.name}'s {either(names)}."
    several = Fault(Code.MISFIT, message, "Say which, with `fitted_to`.")
    ask.report(
        no_weapon_for(kind, holder, rules) or several, lenient=ask.side.notes(Loadouts).as_it_stands
    )
    return None


def fit_the_rest(ask: AnyAsk) -> None:
    """Fit the fittings that arrived before their weapons."""
    waiting = ask.side.notes(_Unfitted).waiting
    for entry, item, holder in waiting:
        entry.run(partial(fit, item=item, holder=holder))
    waiting.clear()
