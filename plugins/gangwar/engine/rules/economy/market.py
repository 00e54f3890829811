"""Visits to the Trading Post, to find Rare items or a buyer."""

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import NEARLY
from gangwar.engine.model.events.belongings import ItemLost, RareItemsFound
from gangwar.engine.model.state import Item, id_of
from gangwar.engine.rules.economy.actions import SEEKING, acting, actor
from gangwar.engine.rules.economy.purse import earn
from gangwar.engine.rules.fighters.traits import effects_of
from gangwar.engine.rules.kit.equipment import take_from_stash
from gangwar.engine.rules.kit.prices import Market
from gangwar.engine.rules.territory.use import take_turn, via
from gangwar.names import nearest
from gangwar.problems import Code, Fault
from gangwar.schema.dice import D6, TWO_D6
from gangwar.schema.entries import Action


def _at_marketplace(ask: Ask[Action]) -> bool:
    """No fighter need go, where the gang has one."""
    market = via(ask, "the Marketplace", "marketplace") if ask.data.via else None
    if market:
        take_turn(ask, market, "via")
    return market is not None


def _has_leading_roll(ask: Ask[Action]) -> bool:
    """Whether an earlier trader's entry has the roll, even one that is faulty."""
    earlier = getattr(ask.parent and ask.parent.data, "actions", ())[: int(ask.path[-1])]
    return any(a.roll is not None and nearest(a.action or "", SEEKING, NEARLY) for a in earlier)


def seek_rare_item(ask: Ask[Action]) -> None:
    side, trade = ask.side, ask.side.rules.trade
    fighter, errand = (None, None) if _at_marketplace(ask) else acting(ask, "action")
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


def seek_buyer(ask: Ask[Action]) -> None:
    items = take_from_stash(ask, "sell", "what is sold", least=1)
    if not _at_marketplace(ask):
        actor(ask)
    dice = ask.dice("roll", D6, f"{ask.rule}, for each item,", len(items), len(items))
    for item, die in zip(items, dice, strict=True):
        ask.rolled = ((D6, die),)
        sell_item(ask, item, die)


def sell_item(ask: AnyAsk, item: Item, die: int) -> None:
    trade = ask.side.rules.trade
    offer = max(trade.least_sale, item.value - die * trade.haggle)
    earn(ask, min(item.value, offer), f"selling {item.name}")
    ask.record(ItemLost(item, None))
