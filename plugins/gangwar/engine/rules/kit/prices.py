"""What an item is worth, whether it is on sale, and who may carry it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from gangwar.engine.asking.ask import AnyAsk, Ask, Preview
from gangwar.engine.asking.cursor import Draft
from gangwar.engine.asking.pools import NEARLY, Named, Objection
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.belongings import ItemGained
from gangwar.engine.model.state import Fighter, Item, id_of
from gangwar.engine.rules.economy.purse import overspend, pay, pay_from_grant, price_tag, share
from gangwar.engine.rules.fighters.roster import absent, unavailable
from gangwar.engine.rules.fighters.traits import effects_of
from gangwar.engine.rules.kit.bionics import implant
from gangwar.engine.rules.kit.fittings import (
    FittingsFor,
    Items,
    fit,
    homeless,
    misfit,
    takes,
    type_of,
)
from gangwar.engine.rules.kit.lists import borrowed_lists, leaders_have, off_list
from gangwar.engine.rules.kit.loadouts import overload, touch
from gangwar.engine.rules.territory.boons import supply_of
from gangwar.names import an, find, fold, nearest, quote
from gangwar.problems import Code, Fault
from gangwar.schema.fighters import show_category
from gangwar.schema.gang import Gear
from gangwar.schema.rules.catalogue import WEAPONS, ItemType
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.upgrades import Effect

MOST_CARRIED, MOST_STASHED = 200, 5000


@dataclass
class Market:
    rarity: int = 0
    """The best Seek Rare Item total of this sequence."""
    rolled: bool = False
    merchants: list[Effect] = field(default_factory=list)
    surveyed: int = -1


def item_pool(rules: Ruleset) -> Named[ItemType]:
    return Items(rules)


def own_prices(side: Side, item: ItemType, holder: Fighter | None = None) -> dict[str, int] | None:
    """From the gang's list, or one that is open to the holder; for the Stash, to anyone."""
    lists = side.rules.price_index
    if own := lists.get(side.gang.type, {}).get(item.name):
        return own
    for fighter in [holder] if holder else side.gang.roster:
        if fighter.upgrades or side.gang.founder_id:
            for other in borrowed_lists(fighter, side.rules):
                if item.name in lists[other.name] and leaders_have(other, item.name):
                    return lists[other.name][item.name]
    return None


def worth(side: Side, item: ItemType, holder: Fighter | None) -> int:
    if prices := own_prices(side, item, holder):
        theirs = find(holder.type.name, prices) if holder and len(prices) > 1 else None
        return max(prices.values()) if theirs is None else theirs
    return item.price or 0


class Sale(NamedTuple):
    """The terms on which items are bought for a fighter, or for the Stash."""

    side: Side
    holder: Fighter | None
    priced: bool
    """The entry states a `price`."""
    hiring: bool = False
    founding: bool = False

    def unsold(self, item: ItemType, crafted: bool = False) -> Fault | None:
        side, holder = self.side, self.holder
        if self.founding and self.priced:
            return None
        listed = own_prices(side, item, holder)
        if not listed and item.price is None and not self.priced:
            message = (
                f"{item.name} is neither on the {side.gang.type} list nor at the Trading Post."
            )
            hint = "Gear that a type includes is not listed again. Otherwise give its `price`."
            return Fault(Code.NOT_ON_SALE, message, hint)
        common = listed or (item.rarity and supply_of(side, item))
        name, rarity = item.name, 0 if common else _rarity(side, item)
        penalty = side.rules.trade.illegal if item.illegal and not common else 0
        if penalty and not side.gang.is_outlaw(side.rules):
            name, rarity = f"{name}, being Illegal to a Law Abiding gang,", rarity + penalty
        if crafted:
            rarity = max(rarity, side.rules.carrying.master_crafted_rarity)
        if holder and self.hiring and rarity <= holder.type.hire_rarity:
            return None
        return too_rare(side, f"A master-crafted {name}" if crafted else name, rarity)

    def cost(self, kind: ItemType, item: Item | None = None) -> int:
        """What is paid for one, which a territory may lower."""
        value = item.own_value if item else worth(self.side, kind, self.holder)
        supply = supply_of(self.side, kind)
        off = value * (100 - supply.percent) // 100 if supply else 0
        return (item.value if item else value) - off

    def _granted(self, kind: ItemType) -> int:
        grant = self.side.gang.grant
        return grant if grant and own_prices(self.side, kind, self.holder) else 0

    def tag(self, kind: ItemType) -> tuple[str, Fault | None]:
        return price_tag(self.side, self.cost(kind), kind.name, self._granted(kind))

    def settle(self, ask: AnyAsk, kind: ItemType, price: int, what: str) -> None:
        (pay_from_grant if self._granted(kind) else pay)(ask, price, what)

    def can_craft(self, item: ItemType) -> bool:
        if self.unsold(item, crafted=True):
            return False
        price = _with_crafting(worth(self.side, item, self.holder), self.side.rules)
        return not overspend(self.side.gang, price, item.name)


def _with_crafting(price: int, rules: Ruleset) -> int:
    return price + share(price, rules.carrying.master_crafted_percent, rules)


def _rarity(side: Side, item: ItemType) -> int:
    """Less what a Supplier or a Hanger-on takes off."""
    if not item.rarity:
        return 0
    rules = side.rules
    suppliers = [t for t in side.holdings("supplier") if t.item == item.name]
    rarity = item.rarity - max((t.rules(rules).bonus for t in suppliers), default=0)
    for effect in _merchants(side) if rules.trade.skills_count and side.battle.outcome else ():
        if item.kind in effect.items or not effect.items:
            rarity = rarity - effect.amount if rarity - effect.amount >= effect.least else 0
    return rarity


def _merchants(side: Side) -> list[Effect]:
    """A form asks this for every item, so it is kept until the ledger grows."""
    market, moment = side.notes(Market), len(side.referee.entries)
    if market.surveyed != moment:
        able = (fighter for fighter in side.gang.roster if not unavailable(side, fighter))
        helps = dict(one for fighter in able for one in effects_of(fighter, side.rules, "rarity"))
        market.merchants, market.surveyed = list(helps.values()), moment
    return market.merchants


def too_rare(side: Side, name: str, rarity: int) -> Fault | None:
    if rarity <= 0 or rarity <= (best := side.notes(Market).rarity):
        return None
    message = f"{name} has rarity {rarity}"
    if not side.battle.outcome:
        return Fault(
            Code.NOT_ON_SALE,
            f"{message}, and Rare items are sold only after a battle.",
            "Choose a common item.",
        )
    action = side.rules.trade.seeking
    found = f"the best {action} total is {best}" if best else "nobody has sought it"
    hint = f"It takes a {action} action whose 2D6 and bonuses make {rarity} or more."
    return Fault(Code.NOT_ON_SALE, f"{message}, and {found}.", hint)


def keeps_own_kit(fighter: Fighter) -> Fault | None:
    if fighter.standard:
        return absent(fighter)
    message = (
        f"{fighter.name} is {an(show_category(fighter.category))}, "
        "whose kit is not the gang's to change."
    )
    return absent(fighter) or Fault(
        Code.CANNOT_CARRY, message, "Name a standard member of the gang."
    )


def cannot_carry(rules: Ruleset, fighter: Fighter, item: Item | ItemType) -> Fault | None:
    barred = item.kind in rules.composition.barred.get(fighter.category, ())
    if not barred or (item.kind == "basic" and on_list(fighter, item)):
        parts = (item, *item.fittings) if isinstance(item, Item) else (item,)
        return next(filter(None, (off_list(fighter, part.name, rules) for part in parts)), None)
    message = (
        f"{fighter.name} is {an(show_category(fighter.category))}, "
        f"and may not take {item.name}, a {item.kind} weapon."
    )
    return Fault(Code.CANNOT_CARRY, message, "Give it to someone else, or leave it in the Stash.")


def on_list(fighter: Fighter, item: Item | ItemType) -> bool:
    return fold(item.name) in map(fold, fighter.type.equipment or ())


def no_room(rules: Ruleset, fighter: Fighter, item: Item) -> Fault | None:
    """For a form: what the loadout's inspection would find, unless other kit is moved."""
    kind = type_of(item, rules)
    if not (kind.slots_taken or kind.worn or kind.mount):
        return homeless(kind, fighter, rules)
    return overload(fighter, [*fighter.gear, item._replace(included=False)], rules)


def named_item(
    ask: Ask[Gear],
    objection: Objection[ItemType] | None = None,
    preview: Preview[ItemType] | None = None,
    holder: Fighter | None = None,
) -> ItemType:
    """The item that an entry names. With a `price` it need not be listed.

    The holder is by default the fighter within whose entry this one stands.
    """
    rules, data = ask.side.rules, ask.data
    holder = holder or next((one for one in reversed(ask.named) if isinstance(one, Fighter)), None)
    if data.price is not None and not _is_listed(data, rules):
        if data.item and fold(data.item) not in rules.item_index:
            warn_if_nearly(ask, data.item, rules.items, "item")
        return ItemType(name=ask.text("item", "the item"))

    def ahead(kind: ItemType) -> tuple[str, Fault | None]:
        detail, fault = preview(kind) if preview else ("", None)
        return detail, fault or (
            no_room(rules, holder, Item(kind.name, kind.kind, 0)) if holder else None
        )

    if weapon := rules.item_index.get(fold(data.fitted_to or "")):
        pool = (FittingsFor if rules.carrying.fittings_join else Items)(rules, [weapon])
    else:
        pool = Items(rules, [type_of(item, rules) for item in holder.gear] if holder else ())
    return ask.choose("item", "the item", pool, objection, ahead)


def _is_listed(priced: Gear, rules: Ruleset) -> bool:
    """A club may have priced an item for itself before the edition gained it."""
    name = fold(priced.item or "")
    fitted_out = priced.with_ or priced.master_crafted
    return name in rules.item_index and bool(fitted_out or name not in rules.added_index)


def warn_if_nearly(ask: AnyAsk, name: str, listed: Iterable[str], key: str) -> None:
    if close := nearest(name, listed, NEARLY):
        message = (
            f"{quote(name)} is not listed, and is taken as it stands, but it is very like {close}."
        )
        ask.report(Fault(Code.NEARLY_LISTED, message, f"If you meant {close}, write that."), key)


def copies(
    ask: Ask[Gear], kind: ItemType, holder: Fighter | None, sale: Sale | None = None
) -> list[Item]:
    """New items as an entry describes them, each priced once and for all."""
    crafted = _crafted(ask, kind, sale)
    price = ask.optional_number("price", "its value, if not the listed one")
    count = ask.optional_number("count", "how many") or 1
    most = MOST_CARRIED if holder else MOST_STASHED
    if len(ask.side.gang.kit(holder)) + count > most:
        where = f"that {holder.name} carries" if holder else "in a Stash"
        message = f"This is past the limit of {most:,} items {where}."
        ask.refuse(Fault(Code.OVER_LIMIT, message, "Check `count`, or discard some."))
    listed = worth(ask.side, kind, holder)
    if crafted:
        listed = _with_crafting(listed, ask.side.rules)
    value = listed if price is None else price
    if value != listed:
        note_price(ask, "price", f"{kind.name} is valued at {value} credits", listed)
    ask.allow("fitted_to")
    item = Item(kind.name, kind.kind, value, master_crafted=crafted)
    return [_with_fittings(ask, item, holder, sale)] * count


def _crafted(ask: Ask[Gear], kind: ItemType, sale: Sale | None) -> bool:
    rules = ask.side.rules
    if kind.kind in WEAPONS or kind.name not in rules.items:
        offered = ask.data.master_crafted or not sale or sale.can_craft(kind)
        return offered and ask.flag("master_crafted", "master-crafted")
    if ask.given.master_crafted:
        message = f"{kind.name} is no weapon that can be master-crafted."
        ask.refuse(Fault(Code.SPARE_ANSWER, message, "Remove `master_crafted`."), "master_crafted")
    return False


def _with_fittings(ask: Ask[Gear], weapon: Item, holder: Fighter | None, sale: Sale | None) -> Item:
    side, rules = ask.side, ask.side.rules
    kind = type_of(weapon, rules)
    if not (ask.data.with_ or kind.kind in WEAPONS or kind.mount):
        return weapon

    def objection(fitting: ItemType) -> Fault | None:
        unsold = sale and (sale._replace(priced=sale.founding and sale.priced).unsold(fitting))
        unfit = misfit(weapon, fitting, rules)
        return (
            unfit or unsold or (cannot_carry(rules, holder, fitting) if sale and holder else None)
        )

    def preview(fitting: ItemType) -> tuple[str, Fault | None]:
        price = worth(side, fitting, holder)
        return price_tag(side, price, fitting.name, free=-weapon.value if sale else price)

    label, pool = "its ammunition and accessories", FittingsFor(rules, [kind])
    fitted = weapon
    for fitting in ask.several("with_", label, pool, objection, preview=preview):
        if takes(kind, fitting):
            ask.object(misfit(fitted, fitting, rules), "with_")
        part = Item(fitting.name, fitting.kind, worth(side, fitting, holder))
        fitted = fitted._replace(fittings=(*fitted.fittings, part))
    return fitted


def note_price(ask: AnyAsk, key: str, stated: str, listed: int) -> None:
    rules = f"the rules say {listed}" if listed else "the rules give no price"
    hint = f"If that is a slip, remove `{key}`, or check its indentation."
    ask.report(Fault(Code.STATED_PRICE, f"{stated}, where {rules}.", hint), key)


def give(ask: Ask[Gear], holder: Fighter | None) -> None:
    for item in copies(ask, named_item(ask, holder=holder), holder):
        ask.record(ItemGained(item, id_of(holder)))


def receive(ask: Ask[Gear], holder: Fighter | None = None) -> None:
    """An item that costs nothing: a reward, or the Arbitrator's gift."""
    _unpack(partial(give, holder=holder), holder, ask)


def _unpack(rule: Callable[[Ask[Gear]], object], holder: Fighter | None, ask: Ask[Gear]) -> None:
    """Whatever a rule brings goes on its weapon, or into its fighter."""
    kit = ask.side.gang.kit(holder)
    had = len(kit)
    rule(ask)
    for item in kit[had:]:
        fit(ask, item, holder)
        if holder:
            implant(ask, item, holder)


def stock(
    ask: AnyAsk, key: str, holder: Fighter | None, rule: Callable[[Ask[Gear]], object]
) -> None:
    """A list of gear, in which a fitting may stand ahead of its weapon."""
    rules = ask.side.rules

    def is_fitting(data: Gear) -> bool:
        name = fold(data.item or "")
        kind = rules.item_index.get(name)
        bare = kind.is_fitting if kind else name in rules.fitting_index
        return bool(data.fitted_to) or bool(holder and bare and rules.carrying.fittings_join)

    def unpack(inner: Ask[Gear]) -> None:
        _unpack(rule, holder, inner)
        touch(inner, holder)

    where = f"for {holder.name}" if holder else "to the Stash"
    drafts: list[Draft] = [
        (f"Add {'gear' if holder else 'an item'} {where}", {}),
        (f"Price an unlisted item to add {where}", {"price": 0}),
    ]
    ask.each(key, unpack, only=lambda data: not is_fitting(data))
    ask.each(key, unpack, lambda: drafts, is_fitting)


def free_item(side: Side, name: str, holder: Fighter | None, value: int | None = None) -> Item:
    """An item that the ruleset itself names."""
    kind = side.rules.item_index.get(fold(name)) or ItemType(name=name)
    return Item(kind.name, kind.kind, worth(side, kind, holder) if value is None else value)


def included_item(side: Side, name: str) -> Item:
    """One that comes with a type or an upgrade."""
    return free_item(side, name, None, value=0)._replace(included=True)
