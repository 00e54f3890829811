"""Trade Points, and selling from the Stash."""

from dataclasses import dataclass, field

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.side import Side
from gangwar.engine.formats.n26.composition import own_rules
from gangwar.engine.formats.n26.income import cycles_boons, just_given
from gangwar.engine.model.events.belongings import ItemGained, ItemLost
from gangwar.engine.model.events.gangs import Noted
from gangwar.engine.model.state import Fighter, Item, id_of, pieces
from gangwar.engine.rules.economy.purse import earn
from gangwar.engine.rules.fighters.pets import pets_for_sale
from gangwar.engine.rules.fighters.roster import depart
from gangwar.engine.rules.kit.fittings import type_of
from gangwar.engine.rules.kit.gear import included_item
from gangwar.engine.rules.kit.held import HeldItems, on_loan
from gangwar.engine.rules.kit.lists import is_listed_for, off_list
from gangwar.engine.rules.kit.prices import SaleTerms, own_prices
from gangwar.names import counted
from gangwar.problems import Code, Fault
from gangwar.schema.formats import season
from gangwar.schema.rules.catalogue import ItemType


@dataclass
class _Visits:
    """The gang's dealings with the Trading Post in this sequence."""

    points: int = 0
    """What its visits have brought."""
    visited: bool = False
    spent: dict[Fighter | None, int] = field(default_factory=dict)
    """Of each new fighter's own points, and under None of the gang's."""


def visit(ask: AnyAsk, fighter: Fighter, points: int) -> None:
    side, visits = ask.side, ask.side.notes(_Visits)
    if not visits.visited:
        points += sum(rule.trade_points for rule in own_rules(side))
    visits.points, visits.visited = visits.points + points, True
    ask.record(Noted(f"{fighter.name} found {counted(points, 'Trade Point')}.", fighter.id))


def _gangs_points(side: Side) -> int | None:
    """What the gang has left to spend, or None if the Trading Post is closed to it."""
    visits = side.notes(_Visits)
    boons = sum(boons.trade_points for boons in cycles_boons(side.gang, side.rules).values())
    return visits.points + boons - visits.spent.get(None, 0) if visits.visited or boons else None


def _own_points(sale: SaleTerms) -> int | None:
    """What a fighter who is being hired has left of their own, or None if they have none."""
    side, holder = sale.side, sale.holder
    if not (holder and sale.hiring and holder.type.trade_points):
        return None
    extra = sum(rule.trade_points for rule in own_rules(side)) if sale.founding else 0
    return holder.type.trade_points + extra - side.notes(_Visits).spent.get(holder, 0)


def _points_left(sale: SaleTerms) -> int | None:
    """What can still be spent on this buyer, or None if the Trading Post is closed to them."""
    own, gangs = _own_points(sale), None if sale.founding else _gangs_points(sale.side)
    return None if own is None and gangs is None else max(0, (own or 0) + (gangs or 0))


def funds(sale: SaleTerms) -> dict[str, int]:
    return {} if (left := _points_left(sale)) is None else {"Trade Points": left}


def _is_listed(sale: SaleTerms, item: ItemType) -> bool:
    """Whether an item is bought from an equipment list, and so without the Trading Post."""
    side, holder = sale.side, sale.holder
    if not own_prices(side, item, holder):
        return False
    borrowed = item.name not in side.rules.price_index.get(side.gang.type, {})
    too_late = borrowed and not (holder and sale.hiring)
    if too_late and any(rule.lists_at_hire for rule in own_rules(side)):
        return False
    return not holder or is_listed_for(holder, item.name, side.rules)


def grantable(sale: SaleTerms, items: list[Item]) -> int:
    """Downtime's credits pay for those parts of a purchase that come from an equipment list."""
    parts = pieces(items) if sale.side.gang.grant else ()
    return sum(one.own_value for one in parts if _is_listed(sale, type_of(one, sale.side.rules)))


def unsold(sale: SaleTerms, item: ItemType) -> Fault | None:
    side, holder = sale.side, sale.holder
    if item.name not in side.rules.items:
        return None
    if fault := _one_too_many(side, item):
        return fault
    if holder and (fault := off_list(holder, item.name, side.rules)):
        # For everyone else, the rule on what may be carried says so.
        return fault if holder.category in side.rules.composition.buy_own_kit else None
    if _is_listed(sale, item) or (item.price is None and sale.priced):
        return None
    if item.price is None:
        message = (
            f"{item.name} is Exclusive, and is on no list that {side.gang.name} buys from now."
        )
        return Fault(Code.NOT_ON_SALE, message, "Choose another item.")
    if sale.weapon and not _is_listed(sale, sale.weapon):
        points = sale.weapon.trade_points + item.trade_points
        return _too_dear(sale, f"{sale.weapon.name} with {item.name}", points)
    return _too_dear(sale, item.name, item.trade_points)


def _one_too_many(side: Side, item: ItemType) -> Fault | None:
    kits = (side.gang.stash, *(fighter.gear for fighter in side.gang.roster)) if item.most else ()
    if not item.most or sum(one.name == item.name for kit in kits for one in kit) < item.most:
        return None
    message = f"A gang may own {item.most} × {item.name}, and {side.gang.name} has that many."
    return Fault(Code.NOT_ON_SALE, message, "Choose another item.")


def _too_dear(sale: SaleTerms, name: str, points: int) -> Fault | None:
    """What keeps the Trading Post from selling something that takes these points."""
    if (left := _points_left(sale)) is None:
        if sale.founding:
            message = f"{name} is sold at the Trading Post, and a new gang buys from its own list."
            return Fault(Code.NOT_ON_SALE, message, "Buy it in a Post-cycle Sequence.")
        message = f"{name} is sold at the Trading Post, which nobody has visited."
        return Fault(Code.NOT_ON_SALE, message, "It takes the action Visit Trading Post.")
    if points <= left:
        return None
    message = f"{name} takes {counted(points, 'Trade Point')}, with {left} left to spend."
    hint = "Buy less." if sale.founding else "Send another Leader or Champion, or buy less."
    return Fault(Code.NOT_ON_SALE, message, hint)


def bought(ask: AnyAsk, sale: SaleTerms, items: list[Item]) -> None:
    """Spend the Trade Points for a purchase, and add whatever comes with it."""
    side = sale.side
    kinds = [type_of(piece, side.rules) for piece in pieces(items)]
    points = sum(kind.trade_points for kind in kinds if not _is_listed(sale, kind))
    if points and not (sale.founding and sale.priced):
        if not any(unsold(sale, kind) for kind in kinds):  # Each alone is within reach.
            what = items[0].label if len(items) == 1 else f"{len(items)} × {items[0].label}"
            ask.object(_too_dear(sale, what, points))
        spent, own = side.notes(_Visits).spent, min(points, max(0, _own_points(sale) or 0))
        for purse, share in ((sale.holder, own), (None, points - own)):
            spent[purse] = spent.get(purse, 0) + share
    for name in (name for kind in kinds for name in kind.comes_with):
        ask.record(ItemGained(included_item(side, name), id_of(sale.holder)))


def sell(ask: Ask[season.Sale]) -> None:
    """Sell an item from the Stash, or a pet that waits there."""
    side, numbers = ask.side, ask.side.rules.post_cycle

    def price(item: Item) -> int:
        return max(numbers.least_sale, -(-item.value * numbers.sale_percent // 100))

    def kept(item: Item) -> Fault | None:
        return on_loan(item) or just_given(side, item)

    pets = pets_for_sale(side.gang)
    stash = HeldItems(side, None, ask.given.value, also=list(pets), own_first=True)
    item = ask.choose("item", "what is sold", stash, kept, lambda one: (f"for {price(one)}", None))
    if item in pets:
        depart(ask, pets[item], "left")
    else:
        ask.record(ItemLost(item, None))
    earn(ask, price(item), f"the sale of {item.label}")
