"""Buying equipment, and passing it round."""

from collections.abc import Iterable, Iterator

from gangwar.engine.asking import Ask
from gangwar.engine.doubts import Topic
from gangwar.engine.ledger import ItemGained, ItemLost, ItemMoved, Recovery, kit
from gangwar.engine.pools import Fighters, Named
from gangwar.engine.purse import pay, price_tag
from gangwar.engine.questions import sentence
from gangwar.engine.referee import Side
from gangwar.engine.roster import absent, send_to_recovery
from gangwar.engine.state import Fighter, Item
from gangwar.engine.trading import (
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
from gangwar.engine.turns import take_turn, via
from gangwar.engine.wording import an
from gangwar.names import fold
from gangwar.problems import Code, Fault
from gangwar.schema.catalogue import ItemType, TerritoryType
from gangwar.schema.dice import D3


def buy(ask: Ask) -> None:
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
    paid = ask.value("paid", "what was paid for each, if not its value", "number", wanted=False)
    each = items[0].value if paid is None else paid
    if each != items[0].value:
        note_price(ask, "paid", f"{each} credits are paid for {kind.name}", items[0].value)
    what = kind.name if len(items) == 1 else f"{len(items)} × {kind.name}"
    pay(ask, each * len(items) - min(each, discount), what)
    for item in items:
        ask.record(ItemGained(item, holder))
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


def _discount(ask: Ask, workshop: TerritoryType) -> int:
    take_turn(ask, workshop, "via")
    return ask.die("roll", D3, f"the {workshop.name}'s discount") * workshop.credits


def _taker(ask: Ask, key: str, item: Item | ItemType, wanted: bool = False) -> Fighter | None:
    side = ask.side
    if _is_stash(ask, key):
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


def _is_stash(ask: Ask, key: str) -> bool:
    return fold(ask.given(key) or "") == "stash" and "stash" not in ask.side.gang.fighters


def _fit(ask: Ask, item: Item, holder: Fighter | None, chop_shop: TerritoryType | None) -> None:
    """Receiving a bionic means Recovery, unless a Chop Shop does the work."""
    if item.kind != "bionic" or holder is None:
        return
    visit = (holder, "chop shop")
    if chop_shop and not ask.side.used[visit]:
        take_turn(ask, chop_shop, "via")
        ask.use_up(visit)
    if not ask.side.used[visit]:
        send_to_recovery(ask, holder)
    elif holder.recovering:
        ask.record(Recovery(holder, begins=False))


class HeldItems:
    """A fighter's or the Stash's items: of several copies the oldest, or one worth `value`."""

    def __init__(self, side: Side, holder: Fighter | None, value: int | None = None) -> None:
        self.side, self.holder, self.value = side, holder, value

    def _items(self) -> Iterator[Item]:
        kept = kit(self.side.gang, self.holder)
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


def take_held(ask: Ask, holder: Fighter | None, value: int | None = None) -> Item:
    ask.rests_on |= Topic.GEAR
    return ask.choose("item", "the item", HeldItems(ask.side, holder, value))


def _giver(ask: Ask) -> Fighter | None:
    if _is_stash(ask, "from_"):
        return None
    name = ask.given("from_")
    return ask.pick(name, Fighters(ask.side.gang), keeps_own_kit, "from_") if name else None


def discard(ask: Ask) -> None:
    giver = _giver(ask)
    ask.record(ItemLost(take_held(ask, giver, ask.given("value")), giver))


def move(ask: Ask) -> None:
    giver = _giver(ask)
    item = take_held(ask, giver, ask.given("value"))
    mount = fitted_to(ask)
    holder = _taker(ask, "to", item, wanted=giver is None)
    chop_shop = (
        via(ask, "the territory that fits it", "chop shop")
        if holder and item.kind == "bionic"
        else None
    )
    ask.record(ItemMoved(item, giver, holder, mount))
    if holder is not giver:
        _fit(ask, item, holder, chop_shop)


def handovers(side: Side, verb: str) -> list[tuple[str, dict[str, str]]]:
    fighters = [(f"{verb} an item of {f.name}'s", {"from": f.name}) for f in side.gang.roster]
    return [(f"{verb} an item from the Stash", {}), *fighters]


def take_from_stash(ask: Ask, key: str, label: str, least: int) -> list[Item]:
    """Items by name, where a name given twice means two copies."""
    side = ask.side
    ask.rests_on |= Topic.GEAR
    pool = HeldItems(side, None)
    taken: list[Item] = []
    for index, first in enumerate(ask.several(key, label, pool, None, least, repeats=True)):
        item = next((i for i in side.gang.stash if i.name == first.name and i not in taken), None)
        if item is None:
            message = f"The Stash of {side.gang.name} has no further {first.name}."
            ask.refuse(Fault(Code.NOT_HELD, message, "List it once for each copy."), key, index)
        taken.append(item)
    return taken
