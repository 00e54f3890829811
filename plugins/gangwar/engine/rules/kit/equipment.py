"""Buying equipment, and passing it round."""

from collections.abc import Iterable, Iterator

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.cursor import Draft
from gangwar.engine.asking.pools import Fighters, Named
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.belongings import ItemGained, ItemLost, ItemMoved
from gangwar.engine.model.events.fighters import Recovery
from gangwar.engine.model.state import Fighter, Item, id_of
from gangwar.engine.rules.economy.purse import pay, price_tag
from gangwar.engine.rules.fighters.roster import absent, send_to_recovery
from gangwar.engine.rules.kit.prices import (
    cannot_carry,
    copies,
    fitted_to,
    keeps_own_kit,
    named_item,
    not_on_sale,
    note_price,
    own_prices,
    worth,
)
from gangwar.engine.rules.territory.use import take_turn, via
from gangwar.names import an, fold, sentence
from gangwar.problems import Code, Fault
from gangwar.schema.dice import D3
from gangwar.schema.entries import Discard, Move, Purchase
from gangwar.schema.rules.catalogue import ItemType
from gangwar.schema.rules.territories import TerritoryType


def buy(ask: Ask[Purchase]) -> None:
    side = ask.side
    priced = ask.data.price is not None
    kind = named_item(
        ask,
        lambda item: not_on_sale(side, item, priced),
        lambda item: price_tag(side, worth(side, item, None), item.name),
    )
    holder = _taker(ask, "for_", kind)
    territory = via(
        ask,
        "the territory that helps",
        "workshop",
        "chop shop",
        objection=lambda t: _no_help(side, t, kind, holder),
    )
    workshop = territory if territory and territory.behaviour == "workshop" else None
    discount = _discount(ask, workshop) if workshop else 0
    items = copies(ask, kind, holder)
    paid = ask.optional_number("paid", "what was paid for each, if not its value")
    each = items[0].value if paid is None else paid
    if each != items[0].value:
        note_price(ask, "paid", f"{each} credits are paid for {kind.name}", items[0].value)
    what = kind.name if len(items) == 1 else f"{len(items)} × {kind.name}"
    pay(ask, each * len(items) - min(each, discount), what)
    for item in items:
        ask.record(ItemGained(item, id_of(holder)))
    _fit(ask, items[0], holder, None if workshop else territory)


def _no_help(
    side: Side, territory: TerritoryType, item: ItemType, holder: Fighter | None
) -> Fault | None:
    if territory.behaviour == "chop shop" and not (holder and item.kind == "bionic"):
        message = f"{sentence(an(territory.name))} only fits a bionic to a fighter."
        return Fault(Code.SPARE_ANSWER, message, "Say who takes it, or remove `via`.")
    if territory.behaviour == "workshop" and not own_prices(side, item):
        message = (
            f"{sentence(an(territory.name))} sells only from the {side.gang.type} list, "
            f"which lacks {item.name}."
        )
        return Fault(Code.NOT_ON_SALE, message, "Remove `via` and `roll`.")
    return None


def _discount(ask: AnyAsk, workshop: TerritoryType) -> int:
    take_turn(ask, workshop, "via")
    return ask.die("roll", D3, f"the {workshop.name}'s discount") * workshop.credits


def _taker(ask: AnyAsk, key: str, item: Item | ItemType, wanted: bool = False) -> Fighter | None:
    side = ask.side
    if _is_stash(ask.side, getattr(ask.given, key)):
        return None

    def objection(fighter: Fighter) -> Fault | None:
        if key == "for_" and fighter.category in side.rules.composition.buy_own_kit:
            return absent(fighter)
        return keeps_own_kit(fighter) or cannot_carry(side.rules, fighter, item)

    if wanted:
        return ask.choose(
            key, f"who takes {item.name} from the Stash", Fighters(side.gang), objection
        )
    return ask.maybe(key, "who takes it, if not the Stash", Fighters(side.gang), objection)


def _is_stash(side: Side, name: str | None) -> bool:
    return fold(name or "") == "stash" and "stash" not in side.gang.fighters


def _fit(ask: AnyAsk, item: Item, holder: Fighter | None, chop_shop: TerritoryType | None) -> None:
    """Receiving a bionic means Recovery, unless a Chop Shop does the work."""
    if item.kind != "bionic" or holder is None:
        return
    visit = (holder, "chop shop")
    if chop_shop and not ask.side.used[visit]:
        take_turn(ask, chop_shop, "via")
        ask.side.used[visit] += 1
    if not ask.side.used[visit]:
        send_to_recovery(ask, holder)
    elif holder.recovering:
        ask.record(Recovery(holder.id, begins=False))


class HeldItems:
    """A fighter's or the Stash's items: of several copies the oldest, or one worth `value`."""

    def __init__(self, side: Side, holder: Fighter | None, value: int | None = None) -> None:
        self.side, self.holder, self.value = side, holder, value

    def _items(self) -> Iterator[Item]:
        kept = self.side.gang.kit(self.holder)
        return (item for item in kept if self.value in (None, item.value))

    def find(self, name: str, objection: object = None) -> Item | Fault:
        listed = self.side.rules.item_index.get(fold(name))
        for wanted in (fold(name), listed and fold(listed.name)):
            if item := next((i for i in self._items() if fold(i.name) == wanted), None):
                return item
        holder, gang = self.holder, self.side.gang
        where = f"carried by {holder.name}" if holder else f"in the Stash of {gang.name}"
        what = where if self.value is None else f"{where} at a value of {self.value}"
        pool = Named.of(self._items(), what, Code.NOT_HELD, "Check who has it at this step.")
        return pool.find(listed.name if listed else name)

    def options(self) -> Iterable[tuple[str, Item]]:
        return Named.of(self._items(), "").options()


def take_held(ask: AnyAsk, holder: Fighter | None, value: int | None = None) -> Item:
    return ask.choose("item", "the item", HeldItems(ask.side, holder, value))


def _giver(ask: Ask[Discard]) -> Fighter | None:
    name = ask.given.from_
    if not name or _is_stash(ask.side, name):
        return None
    return ask.pick(name, Fighters(ask.side.gang), keeps_own_kit, "from_")


def discard(ask: Ask[Discard]) -> None:
    giver = _giver(ask)
    ask.record(ItemLost(take_held(ask, giver, ask.given.value), id_of(giver)))


def move(ask: Ask[Move]) -> None:
    giver = _giver(ask)
    item = take_held(ask, giver, ask.given.value)
    mount = fitted_to(ask)
    holder = _taker(ask, "to", item, wanted=giver is None)
    chop_shop = (
        via(ask, "the territory that fits it", "chop shop")
        if holder and item.kind == "bionic"
        else None
    )
    ask.record(ItemMoved(item, id_of(giver), id_of(holder), mount))
    if holder is not giver:
        _fit(ask, item, holder, chop_shop)


def handovers(verb: str, side: Side) -> list[Draft]:
    fighters = [(f"{verb} an item of {f.name}'s", {"from": f.name}) for f in side.gang.roster]
    return [(f"{verb} an item from the Stash", {}), *fighters]


def take_from_stash(ask: AnyAsk, key: str, label: str, least: int) -> list[Item]:
    """Items by name, where a name given twice means two copies."""
    gang = ask.side.gang
    named = ask.several(key, label, HeldItems(ask.side, None), None, least, repeats=True)
    left, taken = list(gang.stash), []
    for index, first in enumerate(named):
        if not (item := next((item for item in left if item.name == first.name), None)):
            message = f"The Stash of {gang.name} has no further {first.name}."
            ask.refuse(Fault(Code.NOT_HELD, message, "List it once for each copy."), key, index)
        left.remove(item)
        taken.append(item)
    return taken
