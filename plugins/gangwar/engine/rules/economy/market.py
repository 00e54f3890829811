"""Visits to the Trading Post, to find Rare items or to sell."""

from collections.abc import Callable

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.hooks import Hook
from gangwar.engine.asking.pools import NEARLY
from gangwar.engine.model.events.belongings import ItemLost, RareItemsFound
from gangwar.engine.model.state import Item, id_of
from gangwar.engine.rules.economy.actions import SEEKING, acting
from gangwar.engine.rules.economy.purse import earn
from gangwar.engine.rules.fighters.traits import effects_of
from gangwar.engine.rules.kit.prices import Market
from gangwar.names import nearest
from gangwar.problems import Code, Fault
from gangwar.schema.dice import TWO_D6
from gangwar.schema.entries import Action

MARKETS = Hook[Callable[[Ask[Action]], bool]]()
"""Whether this visit is to a market of the gang's own, to which no fighter need go."""


def needs_no_fighter(ask: Ask[Action]) -> bool:
    return any(market(ask) for market in ask.side.referee.hooks[MARKETS])


def _has_leading_roll(ask: Ask[Action]) -> bool:
    """Whether an earlier Trade action of this side has a `roll`, even a faulty one."""
    earlier = getattr(ask.parent and ask.parent.data, "actions", ())[: int(ask.path[-1])]
    return any(a.roll is not None and nearest(a.action or "", SEEKING, NEARLY) for a in earlier)


def seek_rare_item(ask: Ask[Action]) -> None:
    side, trade = ask.side, ask.side.rules.trade
    fighter, errand = (None, None) if needs_no_fighter(ask) else acting(ask, "action")
    market = side.notes(Market)
    if trade.pooled and (market.rolled or _has_leading_roll(ask)):
        total = market.rarity
    else:
        total = ask.die("roll", TWO_D6, ask.rule) + side.gang.reputation // trade.seek_reputation
    if fighter:
        side.used[fighter, "market"] += 1
        helps = effects_of(fighter, side.rules, "seek") if trade.skills_count else ()
        total += trade.seek_bonus.get(fighter.category, 0) + (errand.amount if errand else 0)
        total += sum(effect.amount for _, effect in helps)
    if modifier := ask.optional_number("modifier", "any modifier that the rules here lack"):
        message = f"{ask.rule} has a modifier of {modifier:+}, which is taken as stated."
        ask.report(Fault(Code.STATED_OUTCOME, message, "Nothing to mend."), "modifier")
        total += modifier
    ask.record(RareItemsFound(id_of(fighter), total))
    market.rolled, market.rarity = True, total if trade.pooled else max(market.rarity, total)


def sell_item(ask: AnyAsk, item: Item, die: int) -> None:
    earn_from_sale(ask, item, die)
    ask.record(ItemLost(item, None))


def earn_from_sale(ask: AnyAsk, item: Item, die: int) -> None:
    trade = ask.side.rules.trade
    offer = max(trade.least_sale, item.value - die * trade.haggle)
    earn(ask, min(item.value, offer), f"selling {item.name}")
