"""What an item is worth, whether it is on sale, and who may carry it."""

from collections.abc import Iterable
from dataclasses import dataclass

from gangwar.engine.asking.ask import AnyAsk, Ask, Preview
from gangwar.engine.asking.pools import NEARLY, Named, Objection
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.belongings import ItemGained
from gangwar.engine.model.state import Fighter, Item, id_of
from gangwar.engine.rules.fighters.roster import absent
from gangwar.names import an, find, fold, nearest, quote
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Move
from gangwar.schema.fighters import show_category
from gangwar.schema.gang import Gear
from gangwar.schema.rules.catalogue import ItemType
from gangwar.schema.rules.ruleset import Ruleset

MOST_CARRIED, MOST_STASHED = 200, 5000


@dataclass
class Market:
    rarity: int = 0
    """The best Seek Rare Item total of this sequence."""


def item_pool(rules: Ruleset) -> Named[ItemType]:
    hint = "For an item that the rules do not list, give its `price`."
    return Named(rules.item_index, "an item", Code.UNKNOWN_ITEM, hint)


def own_prices(side: Side, item: ItemType) -> dict[str, int] | None:
    return side.rules.price_index.get(side.gang.type, {}).get(item.name)


def worth(side: Side, item: ItemType, holder: Fighter | None) -> int:
    if prices := own_prices(side, item):
        theirs = find(holder.type.name, prices) if holder and len(prices) > 1 else None
        return max(prices.values()) if theirs is None else theirs
    return item.price or 0


def not_on_sale(side: Side, item: ItemType, priced: bool) -> Fault | None:
    if own_prices(side, item):
        return None
    if item.price is None and not priced:
        message = f"{item.name} is neither on the {side.gang.type} list nor at the Trading Post."
        hint = "Gear that a type includes is not listed again. Otherwise give its `price`."
        return Fault(Code.NOT_ON_SALE, message, hint)
    suppliers = [t for t in side.holdings("supplier") if t.item == item.name] if item.rarity else []
    rarity = item.rarity - max((t.rules(side.rules).bonus for t in suppliers), default=0)
    if rarity <= 0 or rarity <= (best := side.notes(Market).rarity):
        return None
    message = f"{item.name} has rarity {rarity}"
    if not side.battle.outcome:
        return Fault(
            Code.NOT_ON_SALE,
            f"{message}, and Rare items are sold only after a battle.",
            "Choose a common item.",
        )
    found = f"the best Seek Rare Item total is {best}" if best else "nobody has sought it"
    hint = f"It takes a Seek Rare Item action whose 2D6 and bonuses make {rarity} or more."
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
    if item.kind not in rules.composition.barred.get(fighter.category, ()):
        return None
    if item.kind == "basic" and on_list(fighter, item):
        return None
    message = (
        f"{fighter.name} is {an(show_category(fighter.category))}, "
        f"and may not take {item.name}, a {item.kind} weapon."
    )
    return Fault(Code.CANNOT_CARRY, message, "Give it to someone else, or leave it in the Stash.")


def on_list(fighter: Fighter, item: Item | ItemType) -> bool:
    return fold(item.name) in map(fold, fighter.type.equipment or ())


def named_item(
    ask: Ask[Gear],
    objection: Objection[ItemType] | None = None,
    preview: Preview[ItemType] | None = None,
) -> ItemType:
    """The item that an entry names. With a `price` it need not be listed."""
    rules, name = ask.side.rules, ask.data.item
    if ask.data.price is None or name is None or fold(name) in rules.item_index:
        return ask.choose("item", "the item", item_pool(rules), objection, preview)
    warn_if_nearly(ask, name, rules.items, "item")
    return ItemType(name=ask.text("item", "the item"))


def warn_if_nearly(ask: AnyAsk, name: str, listed: Iterable[str], key: str) -> None:
    if close := nearest(name, listed, NEARLY):
        message = (
            f"{quote(name)} is not listed, and is taken as it stands, but it is very like {close}."
        )
        ask.report(Fault(Code.NEARLY_LISTED, message, f"If you meant {close}, write that."), key)


def copies(ask: Ask[Gear], kind: ItemType, holder: Fighter | None) -> list[Item]:
    """New items as an entry describes them, each priced once and for all."""
    price = ask.optional_number("price", "its value, if not the listed one")
    count = ask.optional_number("count", "how many") or 1
    most = MOST_CARRIED if holder else MOST_STASHED
    if len(ask.side.gang.kit(holder)) + count > most:
        where = f"that {holder.name} carries" if holder else "in a Stash"
        message = f"This is past the limit of {most:,} items {where}."
        ask.refuse(Fault(Code.OVER_LIMIT, message, "Check `count`, or discard some."))
    listed = worth(ask.side, kind, holder)
    value = listed if price is None else price
    if value != listed:
        note_price(ask, "price", f"{kind.name} is valued at {value} credits", listed)
    mount = fitted_to(ask)
    return [Item(kind.name, kind.kind, value, mount)] * count


def note_price(ask: AnyAsk, key: str, stated: str, listed: int) -> None:
    rules = f"the rules say {listed}" if listed else "the rules give no price"
    hint = f"If that is a slip, remove `{key}`, or check its indentation."
    ask.report(Fault(Code.STATED_PRICE, f"{stated}, where {rules}.", hint), key)


def fitted_to(ask: Ask[Gear | Move]) -> str | None:
    name = ask.given.fitted_to
    listed = name and ask.side.rules.item_index.get(fold(name))
    if name and not listed:
        warn_if_nearly(ask, name, ask.side.rules.items, "fitted_to")
    return listed.name if listed else name


def receive(ask: Ask[Gear], holder: Fighter | None = None) -> None:
    """An item that costs nothing: a reward, an opening's, or the Arbitrator's gift."""
    for item in copies(ask, named_item(ask), holder):
        ask.record(ItemGained(item, id_of(holder)))


def free_item(side: Side, name: str, holder: Fighter | None, value: int | None = None) -> Item:
    """An item that the ruleset itself names."""
    kind = side.rules.item_index.get(fold(name)) or ItemType(name=name)
    return Item(kind.name, kind.kind, worth(side, kind, holder) if value is None else value)
