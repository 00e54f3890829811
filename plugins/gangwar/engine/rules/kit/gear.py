"""The items that an entry describes, with their fittings, whoever pays."""

from collections.abc import Callable, Iterable
from functools import partial

from gangwar.engine.asking.ask import AnyAsk, Ask, Preview
from gangwar.engine.asking.pools import NEARLY, Named, Objection
from gangwar.engine.asking.questions import Picking, Proposal, Spending
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.belongings import ItemGained
from gangwar.engine.model.state import Fighter, Item, id_of
from gangwar.engine.rules.economy.purse import price_tag
from gangwar.engine.rules.kit.bionics import implant
from gangwar.engine.rules.kit.carrying import cannot_carry, no_room
from gangwar.engine.rules.kit.fittings import FittingsFor, Items, fit, misfit, takes, type_of
from gangwar.engine.rules.kit.loadouts import note_kit_change
from gangwar.engine.rules.kit.prices import SaleTerms, note_price, with_crafting, worth
from gangwar.engine.rules.slips import not_a_name
from gangwar.names import fold, nearest, quote
from gangwar.problems import Code, Fault
from gangwar.schema.gang import Gear
from gangwar.schema.rules.catalogue import WEAPONS, ItemType
from gangwar.schema.rules.ruleset import Ruleset

MOST_CARRIED, MOST_STASHED = 200, 5000


def item_pool(rules: Ruleset) -> Named[ItemType]:
    return Items(rules)


def named_item(
    ask: Ask[Gear],
    objection: Objection[ItemType] | None = None,
    preview: Preview[ItemType] | None = None,
    holder: Fighter | None = None,
    sale: SaleTerms | None = None,
) -> ItemType:
    """The item that an entry names. With a `price` it need not be listed.

    The holder is by default the fighter within whose entry this one stands.
    """
    rules, data = ask.side.rules, ask.data
    holder = holder or next((one for one in reversed(ask.named) if isinstance(one, Fighter)), None)
    if data.price is not None and not _is_listed(data, rules):
        if data.item and fold(data.item) not in rules.item_index:
            warn_if_nearly(ask, data.item, rules.items, "item")
            ask.object(not_a_name(data.item, "an item"), "item")
        return ItemType(name=ask.text("item", "the item"))

    def with_room(kind: ItemType) -> tuple[int | str, Fault | None]:
        detail, fault = preview(kind) if preview else ("", None)
        if holder and not fault:
            fault = no_room(rules, holder, Item(kind.name, kind.kind, 0))
        return detail, fault

    if weapon := rules.item_index.get(fold(data.fitted_to or "")):
        pool = (FittingsFor if rules.carrying.fittings_join else Items)(rules, [weapon])
    else:
        pool = Items(rules, [type_of(item, rules) for item in holder.gear] if holder else ())
    label = Spending("the item", sale.funds) if sale else "the item"
    return ask.choose("item", label, pool, objection, with_room)


def _is_listed(priced: Gear, rules: Ruleset) -> bool:
    """Whether a priced entry means the listed item, and not an older one of the club's own."""
    name = fold(priced.item or "")
    fitted_out = priced.with_ or priced.master_crafted
    return name in rules.item_index and bool(fitted_out or name not in rules.added_index)


def warn_if_nearly(ask: AnyAsk, name: str, listed: Iterable[str], key: str) -> None:
    if close := nearest(name, listed, NEARLY):
        message = (
            f"{quote(name)} is not listed, and is taken as it stands, but it is very like {close}."
        )
        ask.report(Fault(Code.NEARLY_LISTED, message, f"If you meant {close}, write that."), key)


def new_items(
    ask: Ask[Gear], kind: ItemType, holder: Fighter | None, sale: SaleTerms | None = None
) -> list[Item]:
    """The new items that an entry describes, each with the value that it will keep."""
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
        listed = with_crafting(listed, ask.side.rules)
    value = listed if price is None else price
    if value != listed:
        note_price(ask, "price", f"{kind.name} is valued at {value} credits", listed)
    ask.allow("fitted_to")
    item = Item(kind.name, kind.kind, value, master_crafted=crafted)
    return [_with_fittings(ask, item, holder, sale)] * count


def _crafted(ask: Ask[Gear], kind: ItemType, sale: SaleTerms | None) -> bool:
    rules = ask.side.rules
    if "master_crafted" not in rules.game.own_keys:
        if ask.given.master_crafted:
            ask.object(rules.game.foreign_key("master_crafted"), "master_crafted")
        return False
    if kind.kind in WEAPONS or kind.name not in rules.items:
        offered = ask.data.master_crafted or not sale or sale.can_craft(kind)
        return offered and ask.flag("master_crafted", "master-crafted")
    if ask.given.master_crafted:
        message = f"{kind.name} is no weapon that can be master-crafted."
        ask.refuse(Fault(Code.SPARE_ANSWER, message, "Remove `master_crafted`."), "master_crafted")
    return False


def _with_fittings(
    ask: Ask[Gear], weapon: Item, holder: Fighter | None, sale: SaleTerms | None
) -> Item:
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

    def preview(fitting: ItemType) -> tuple[int, Fault | None]:
        price = worth(side, fitting, holder)
        tag, fault = price_tag(side, price, fitting.name, free=-weapon.value if sale else price)
        return tag, fault or (sale._replace(weapon=kind).unsold(fitting) if sale else None)

    label, pool = "its ammunition and accessories", FittingsFor(rules, [kind])
    fitted = weapon
    for fitting in ask.several("with_", label, pool, objection, preview=preview):
        if takes(kind, fitting):
            ask.object(misfit(fitted, fitting, rules), "with_")
        part = Item(fitting.name, fitting.kind, worth(side, fitting, holder))
        fitted = fitted._replace(fittings=(*fitted.fittings, part))
    return fitted


def add_unpaid(ask: Ask[Gear], holder: Fighter | None) -> None:
    """Add the items of an entry to a kit, unpaid and unfitted."""
    for item in new_items(ask, named_item(ask, holder=holder), holder):
        ask.record(ItemGained(item, id_of(holder)))


def receive(ask: Ask[Gear], holder: Fighter | None = None) -> None:
    """Add an item that costs nothing, such as a reward, and fit it."""
    _unpack(partial(add_unpaid, holder=holder), holder, ask)


def _unpack(rule: Callable[[Ask[Gear]], object], holder: Fighter | None, ask: Ask[Gear]) -> None:
    """Run a rule that adds items, and then fit each to its weapon or implant it."""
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
    """Referee a list of gear. Fittings come last, since one may be listed before its weapon."""
    rules = ask.side.rules

    def is_fitting(data: Gear) -> bool:
        name = fold(data.item or "")
        kind = rules.item_index.get(name)
        bare = kind.is_fitting if kind else name in rules.fitting_index
        return bool(data.fitted_to) or bool(holder and bare and rules.carrying.fittings_join)

    def unpack(inner: Ask[Gear]) -> None:
        _unpack(rule, holder, inner)
        note_kit_change(inner, holder)

    where = f"for {holder.name}" if holder else "to the Stash"
    drafts: list[Proposal] = [
        (Picking(f"Add {'gear' if holder else 'an item'} {where}", "items"), {}),
        (f"Price an unlisted item to add {where}", {"price": 0}),
    ]
    ask.each(key, unpack, only=lambda data: not is_fitting(data))
    ask.each(key, unpack, lambda: drafts, is_fitting)


def free_item(side: Side, name: str, holder: Fighter | None, value: int | None = None) -> Item:
    """A new copy of an item that the ruleset names."""
    kind = side.rules.item_index.get(fold(name)) or ItemType(name=name)
    return Item(kind.name, kind.kind, worth(side, kind, holder) if value is None else value)


def included_item(side: Side, name: str) -> Item:
    """An item that comes with a type or an upgrade, and so has no value of its own."""
    return free_item(side, name, None, value=0)._replace(included=True)
