"""What an item is worth, and whether it is on sale."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from gangwar.engine.asking.ask import AnyAsk
from gangwar.engine.asking.hooks import Hook
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.belongings import Repriced
from gangwar.engine.model.state import Fighter, Item
from gangwar.engine.rules.economy.purse import overspend, pay_from_grant, price_tag, share
from gangwar.engine.rules.fighters.roster import unavailable
from gangwar.engine.rules.fighters.traits import effects_of
from gangwar.engine.rules.kit.lists import BorrowedList, borrowed_lists
from gangwar.engine.rules.territory.boons import supply_of
from gangwar.names import find, fold
from gangwar.problems import Code, Fault
from gangwar.schema.rules.catalogue import WEAPONS, ItemType
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.upgrades import Effect

SUPPLIERS = Hook[Callable[[Side, ItemType], int]]()
"""How much less rare an item is for this gang."""
UNSOLD = Hook[Callable[["SaleTerms", ItemType], Fault | None]]()
"""Why an item is not on sale, in a format whose Trading Post does not go by rarity."""
BOUGHT = Hook[Callable[[AnyAsk, "SaleTerms", list[Item]], None]]()
"""What else a purchase costs or brings, once its credits are paid."""
GRANTABLE = Hook[Callable[["SaleTerms", list[Item]], int]]()
"""How much of a purchase a grant can pay, in a format that judges each fitting by itself."""
FUNDS = Hook[Callable[["SaleTerms"], dict[str, int]]]()
"""What a buyer has left to spend other than credits, by its name."""


@dataclass
class Market:
    rarity: int = 0
    """The best Seek Rare Item total of this sequence."""
    rolled: bool = False


def own_prices(side: Side, item: ItemType, holder: Fighter | None = None) -> dict[str, int] | None:
    """An item's prices by fighter type, from the gang's list or one that its holder borrows.

    For the Stash, any fighter's borrowed list will do.
    """
    if own := side.rules.price_index.get(side.gang.type, {}).get(item.name):
        return own
    for other in borrowed_lists(holder, side.rules) if holder else side.survey(_borrowed):
        if prices := other.prices(item.name, side.rules):
            return prices
    return None


def _borrowed(side: Side) -> list[BorrowedList]:
    """The lists that anyone in the gang borrows. Few gangs have an upgrade that opens one."""
    gang, rules = side.gang, side.rules
    founder = [side.state.fighters[gang.founder_id]] if gang.founder_id else []
    upgrades = [taken.name for fighter in (*gang.roster, *founder) for taken in fighter.upgrades]
    if rules.list_openers.isdisjoint(upgrades):
        return []
    return [other for fighter in gang.roster for other in borrowed_lists(fighter, rules)]


def worth(side: Side, item: ItemType, holder: Fighter | None) -> int:
    """An item's listed price for this holder: the gang's own, or else the Trading Post's."""
    if prices := own_prices(side, item, holder):
        theirs = find(holder.type.name, prices) if holder and len(prices) > 1 else None
        return max(prices.values()) if theirs is None else theirs
    return item.price or 0


class SaleTerms(NamedTuple):
    """The terms on which items are bought for a fighter, or for the Stash."""

    side: Side
    holder: Fighter | None
    priced: bool
    """The entry states a `price`."""
    hiring: bool = False
    founding: bool = False
    weapon: ItemType | None = None
    """What a fitting is being bought with."""

    def unsold(self, item: ItemType, crafted: bool = False) -> Fault | None:
        """Why an item is not on sale on these terms, if it is not."""
        side, holder = self.side, self.holder
        if self.founding and self.priced:
            return None
        if unsold := side.referee.hooks.override(UNSOLD):
            return unsold(self, item)
        listed = own_prices(side, item, holder)
        if not listed and item.price is None and not self.priced:
            message = (
                f"{item.name} is neither on the {side.gang.type} list nor at the Trading Post."
            )
            hint = "Gear that a type includes is not listed again. Otherwise give its `price`."
            return Fault(Code.NOT_ON_SALE, message, hint)
        if not (listed or side.type.buys_weapons) and item.kind in WEAPONS:
            message = f"A gang of {side.gang.type} buys no weapon at the Trading Post."
            return Fault(Code.NOT_ON_SALE, message, "Choose one from its own list.")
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

    def funds(self) -> dict[str, int]:
        hooks = self.side.referee.hooks[FUNDS]
        return {name: left for funds in hooks for name, left in funds(self).items()}

    def _granted(self, kind: ItemType) -> int:
        """The credits of a grant that can go on this item, which only own-list items take."""
        grant = self.side.gang.grant
        return grant if grant and own_prices(self.side, kind, self.holder) else 0

    def tag(self, kind: ItemType) -> tuple[int, Fault | None]:
        """For a form: what one would cost, and the fault if the gang cannot pay it."""
        return price_tag(self.side, self.cost(kind), kind.name, self._granted(kind))

    def settle(self, ask: AnyAsk, kind: ItemType, items: list[Item], price: int) -> None:
        """Pay for some copies of an item."""
        what = items[0].label if len(items) == 1 else f"{len(items)} × {items[0].label}"
        if price < (value := sum(item.value for item in items)):
            what += f", worth {value}"
        grantable = self.side.referee.hooks.override(GRANTABLE)
        most = grantable(self, items) if grantable else self._granted(kind)
        pay_from_grant(ask, price, what, most)
        for bought in self.side.referee.hooks[BOUGHT]:
            bought(ask, self, items)

    def can_craft(self, item: ItemType) -> bool:
        if self.unsold(item, crafted=True):
            return False
        price = with_crafting(worth(self.side, item, self.holder), self.side.rules)
        return not overspend(self.side.gang, price, item.name)


def reprice(ask: AnyAsk, item: Item, holder: Fighter) -> Item:
    """Give an item that a fighter has just taken the price on their own list, if it is there."""
    side, rules = ask.side, ask.side.rules
    kind = rules.items.get(item.name)
    listed = fold(item.name) in map(fold, side.type.equipment_of(holder.type))
    if not (kind and listed and own_prices(side, kind, holder)):
        return item
    price = worth(side, kind, holder)
    price = with_crafting(price, rules) if item.master_crafted else price
    if price != item.own_value:
        ask.record(Repriced(item, price, holder.id))
    return item._replace(own_value=price)


def with_crafting(price: int, rules: Ruleset) -> int:
    return price + share(price, rules.carrying.master_crafted_percent, rules)


def _rarity(side: Side, item: ItemType) -> int:
    """An item's rarity for this gang, which a territory or a Hanger-on may lower."""
    if not item.rarity:
        return 0
    rules = side.rules
    rarity = item.rarity - sum(supplier(side, item) for supplier in side.referee.hooks[SUPPLIERS])
    merchants = side.survey(_merchants) if rules.trade.skills_count and side.battle.outcome else ()
    for effect in merchants:
        if item.kind in effect.items or not effect.items:
            rarity = rarity - effect.amount if rarity - effect.amount >= effect.least else 0
    return rarity


def _merchants(side: Side) -> list[Effect]:
    able = (fighter for fighter in side.gang.roster if not unavailable(side, fighter))
    helps = dict(one for fighter in able for one in effects_of(fighter, side.rules, "rarity"))
    return list(helps.values())


def too_rare(side: Side, name: str, rarity: int) -> Fault | None:
    if rarity <= 0 or rarity <= (best := side.notes(Market).rarity):
        return None
    message = f"{name} has rarity {rarity}"
    if not side.battle.outcome:
        message += ", and Rare items are sold only after a battle."
        return Fault(Code.NOT_ON_SALE, message, "Choose a common item.")
    action = side.rules.trade.seeking
    found = f"the best {action} total is {best}" if best else "nobody has sought it"
    hint = f"It takes a {action} action whose 2D6 and bonuses make {rarity} or more."
    return Fault(Code.NOT_ON_SALE, f"{message}, and {found}.", hint)


def note_price(ask: AnyAsk, key: str, stated: str, listed: int) -> None:
    rules = f"the rules say {listed}" if listed else "the rules give no price"
    hint = f"If that is a slip, remove `{key}`, or check its indentation."
    ask.report(Fault(Code.STATED_PRICE, f"{stated}, where {rules}.", hint), key)
