"""Buying equipment, and passing it round."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.hooks import Hook
from gangwar.engine.asking.pools import Fighters, Named, Objection
from gangwar.engine.asking.questions import Proposal
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.belongings import ItemGained, ItemLost, ItemMoved
from gangwar.engine.model.state import Fighter, Item, id_of, pieces, without
from gangwar.engine.rules.fighters.experience import Crew
from gangwar.engine.rules.fighters.roster import absent, send_to_recovery
from gangwar.engine.rules.kit.bionics import implant, implanted
from gangwar.engine.rules.kit.carrying import cannot_carry, keeps_own_kit, no_room
from gangwar.engine.rules.kit.discounts import Discount, choose_discount
from gangwar.engine.rules.kit.fittings import fit, is_called, type_of
from gangwar.engine.rules.kit.gear import named_item, new_items
from gangwar.engine.rules.kit.held import HeldItems, on_loan
from gangwar.engine.rules.kit.loadouts import bears_on_slots, note_kit_change, overload
from gangwar.engine.rules.kit.prices import SaleTerms, note_price, reprice
from gangwar.names import an, fold
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Discard, Move, Purchase
from gangwar.schema.rules.catalogue import WEAPONS, ItemType

SURGEONS = Hook[Callable[[Ask[Purchase | Move], Fighter, Discount | None], bool]]()
"""Whether a fighter's new bionic is fitted without Recovery. `Discount` is a purchase's `via`."""


@dataclass
class _Followed:
    """Fittings that have gone with their weapons, and which a later entry may still name."""

    moved: dict[tuple[Fighter | None, Item], Fighter | None] = field(default_factory=dict)
    discarded: list[tuple[Fighter | None, Item]] = field(default_factory=list)

    def of(self, giver: Fighter | None) -> list[Item]:
        return [item for whose, item in (*self.moved, *self.discarded) if whose is giver]


def buy(ask: Ask[Purchase]) -> None:
    side, data = ask.side, ask.data
    sale = SaleTerms(side, side.gang.fighters.get(fold(data.for_ or "")), data.price is not None)

    def preview(item: ItemType) -> tuple[int, Fault | None]:
        price, short = sale.tag(item)
        return price, (sale.holder and cannot_carry(side.rules, sale.holder, item)) or short

    kind = named_item(
        ask, lambda item: sale.unsold(item, data.master_crafted), preview, sale.holder, sale
    )

    def unsold_to(fighter: Fighter) -> Fault | None:
        return None if sale.holder else sale._replace(holder=fighter).unsold(kind)

    holder = _taker(ask, "for_", Item(kind.name, kind.kind, 0), unsold_to)
    discount = choose_discount(ask, kind, holder)
    items = new_items(ask, kind, holder, sale._replace(holder=holder))
    paid = ask.optional_number("paid", "what was paid for each, if not its value")
    cost = sale.cost(kind, items[0])
    if (each := cost if paid is None else paid) != cost:
        note_price(ask, "paid", f"{each} credits are paid for {kind.name}", cost)
    off = discount.use(ask, each) if discount else 0
    sale._replace(holder=holder or sale.holder).settle(ask, kind, items, each * len(items) - off)
    for item in items:
        ask.record(ItemGained(item, id_of(holder)))
        fit(ask, item, holder, may_wait=True)
        _operate(ask, item, holder, discount)
    note_kit_change(ask, holder, rearms=bears_on_slots(items[0], side.rules))


def _taker(
    ask: AnyAsk, key: str, item: Item, ahead: Objection[Fighter] | None = None, wanted: bool = False
) -> Fighter | None:
    side, pool = ask.side, Fighters(ask.side.gang)
    if _is_stash(ask.side, getattr(ask.given, key)):
        return None

    def objection(fighter: Fighter) -> Fault | None:
        if fault := _only_at_hire(fighter, item):
            return fault
        if key == "for_" and fighter.category in side.rules.composition.buy_own_kit:
            return absent(fighter)
        return keeps_own_kit(fighter) or cannot_carry(side.rules, fighter, item)

    def preview(fighter: Fighter) -> tuple[str, Fault | None]:
        return fighter.type.name, (ahead and ahead(fighter)) or no_room(side.rules, fighter, item)

    if wanted:
        return ask.choose(key, f"who takes {item.name} from the Stash", pool, objection, preview)
    return ask.maybe(key, "who takes it, if not the Stash", pool, objection, preview)


def _only_at_hire(fighter: Fighter, item: Item) -> Fault | None:
    if item.name not in fighter.type.bonded:
        return None
    message = f"{item.name} is fitted to {an(fighter.type.name)} only when they are hired."
    return Fault(Code.CANNOT_CARRY, message, "Choose something else.")


def _is_stash(side: Side, name: str | None) -> bool:
    return fold(name or "") == "stash" and "stash" not in side.gang.fighters


def _operate(
    ask: Ask[Purchase | Move], item: Item, holder: Fighter | None, discount: Discount | None = None
) -> None:
    """Implant a bionic, and put its holder in Recovery unless a surgeon spares them that."""
    if item.kind != "bionic" or holder is None:
        return
    implant(ask, item, holder)
    spared = any(surgeon(ask, holder, discount) for surgeon in ask.side.referee.hooks[SURGEONS])
    if ask.side.rules.carrying.bionics_need_recovery and not spared:
        send_to_recovery(ask, holder)


def take_held(ask: AnyAsk, holder: Fighter | None, value: int | None = None) -> Item:
    return ask.choose("item", "the item", HeldItems(ask.side, holder, value))


def _giver(ask: Ask[Discard]) -> Fighter | None:
    """The fighter under `from`, or None for the Stash."""
    name = ask.given.from_
    if not name or _is_stash(ask.side, name):
        return None
    return ask.pick(name, Fighters(ask.side.gang), keeps_own_kit, "from_")


def _holder(ask: Ask[Discard]) -> Fighter | None:
    """Who has an entry's item: its giver, or whoever was given the weapon that it is on."""
    side, giver, name = ask.side, _giver(ask), ask.data.item
    if not name or HeldItems(side, giver, also=side.notes(_Followed).of(giver)).copies(name):
        return giver
    for holder in (*(f for f in side.gang.roster if not keeps_own_kit(f)), None):
        for weapon in side.gang.kit(holder):
            if any(is_called(part, name, side.rules) for part in weapon.fittings):
                where = f"that {holder.name} carries" if holder else "in the Stash"
                message = f"{name} is fitted to the {weapon.name} {where}, and goes where it goes."
                mend = f"write `from: {holder.name}`" if holder else "remove `from`"
                hint = f"Delete this entry, or to take it off that weapon {mend}."
                ask.object(Fault(Code.MISFIT, message, hint), "item")
                return holder
    return giver


def _given_up(ask: Ask[Discard], giver: Fighter | None, to_others: bool = False) -> Item:
    """Ask which item a fighter or the Stash parts with."""
    side, data, rules = ask.side, ask.given, ask.side.rules
    fittings = data.with_ if "with_" in ask.data.model_fields_set else None
    also = side.notes(_Followed).of(giver)
    held = HeldItems(side, giver, data.value, fittings, data.master_crafted, also)

    def preview(item: Item) -> tuple[str, Fault | None]:
        if item in also:
            return "", Fault(Code.NOT_HELD, f"{item.name} has gone with its weapon.", "")
        if giver:
            return "", overload(giver, without(giver.gear, item), rules)
        takers = (f for f in side.gang.roster if not keeps_own_kit(f))
        faults = [
            _only_at_hire(f, item) or cannot_carry(rules, f, item) or no_room(rules, f, item)
            for f in takers
        ]
        return "", faults[0] if to_others and faults and all(faults) else None

    def stays(item: Item) -> Fault | None:
        treasured = item.kind in WEAPONS or type_of(item, rules).mount
        if not (giver and treasured and rules.carrying.weapons_stay):
            return implanted(item, giver, rules)
        message = f"{giver.name} will not part with {item.name}: a weapon or mount is for life."
        return Fault(Code.CANNOT_CARRY, message, "Buy another, or remove the entry.")

    item = ask.choose("item", "the item", held, stays, preview)
    alike = set(held._replace(fittings=None).copies(item.name))
    if len(alike) > 1 and (parts := sorted(part for one in alike for part in one.fittings)):
        pool = Named({fold(name): name for name in (*(p.name for p in parts), *data.with_)}, "")
        if picked := ask.several("with_", f"what that {item.name} is fitted with", pool):
            item = ask.pick(item.name, held._replace(fittings=picked), None, "with_")
    return item


def _whereabouts(side: Side, item: Item, giver: Fighter | None) -> list[Fighter | None]:
    """Who has an item now, as a list of one, or of none if it went with a discarded weapon."""
    followed = side.notes(_Followed)
    if item in pieces(side.gang.kit(giver)) or item not in followed.of(giver):
        return [giver]
    if (giver, item) in followed.moved:
        holder = followed.moved.pop((giver, item))
        return [holder] if item in pieces(side.gang.kit(holder)) else []
    followed.discarded.remove((giver, item))
    return []


def discard(ask: Ask[Discard]) -> None:
    giver = _holder(ask)
    item = _given_up(ask, giver)
    for holder in _whereabouts(ask.side, item, giver):
        ask.record(ItemLost(item, id_of(holder)))
        note_kit_change(ask, holder, rearms=bears_on_slots(item, ask.side.rules))
    ask.side.notes(_Followed).discarded += [(giver, part) for part in item.fittings]


def move(ask: Ask[Move]) -> None:
    side, giver = ask.side, _holder(ask)
    item = _given_up(ask, giver, to_others=True)
    refitted = bool(ask.given.fitted_to) and not ask.data.to
    holder = _taker(ask, "to", item, wanted=giver is None and not refitted)
    if sources := _whereabouts(side, item, giver):
        ask.record(ItemMoved(item, id_of(sources[0]), id_of(holder)))
    else:  # It is saved from a weapon that has just been discarded.
        ask.record(ItemGained(item, id_of(holder)))
    side.notes(_Followed).moved |= {(giver, part): holder for part in item.fittings}
    item = item._replace(included=item.included and holder is giver)
    if holder and holder is not giver and side.rules.carrying.holders_price:
        item = reprice(ask, item, holder)
    fit(ask, item, holder, may_wait=True)
    note_kit_change(ask, giver, holder, rearms=bears_on_slots(item, side.rules))
    if holder is not giver:
        _operate(ask, item, holder)


def discards(side: Side) -> list[Proposal]:
    """The entries that a form offers under `discard`. Gear that may be used up comes first."""
    spent: list[Proposal] = [
        (f"Strike off {fighter.name}'s {name}, if used up", {"item": name, "from": fighter.name})
        for fighter in side.notes(Crew).fighters or ()
        if fighter.standard
        for name in dict.fromkeys(
            item.name for item in pieces(fighter.gear) if type_of(item, side.rules).expendable
        )
    ]
    return spent + handovers("Discard", side)


def handovers(verb: str, side: Side) -> list[Proposal]:
    fighters = [(f"{verb} an item of {f.name}'s", {"from": f.name}) for f in side.gang.roster]
    return [(f"{verb} an item from the Stash", {}), *fighters]


def take_from_stash(ask: AnyAsk, key: str, label: str, least: int) -> list[Item]:
    """Ask for items of the Stash. A name that is given twice means two copies."""
    gang = ask.side.gang
    named = ask.several(
        key, label, HeldItems(ask.side, None, own_first=True), on_loan, least, repeats=True
    )
    for name, wanted in Counter(item.name for item in named).items():
        loose = sum(item.name == name for item in gang.stash)
        fitted = [part for item in gang.stash for part in item.fittings if part.name == name]
        for part in fitted[: max(0, wanted - loose)]:  # One that is named comes off its weapon.
            ask.record(ItemMoved(part, None, None))
    left, taken = sorted(gang.stash, key=lambda item: bool(item.lent_by)), []
    for index, first in enumerate(named):
        if not (item := next((item for item in left if item.name == first.name), None)):
            message = f"The Stash of {gang.name} has no further {first.name}."
            ask.refuse(Fault(Code.NOT_HELD, message, "List it once for each copy."), key, index)
        if item.lent_by and not first.lent_by:
            ask.object(on_loan(item), key, index)
        left.remove(item)
        taken.append(item)
    return taken
