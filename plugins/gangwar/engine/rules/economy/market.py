"""Visits to the Trading Post, to find Rare items or a buyer."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.model.events.belongings import ItemLost, RareItemsFound
from gangwar.engine.model.state import Fighter, id_of
from gangwar.engine.rules.economy.actions import actor
from gangwar.engine.rules.economy.purse import earn
from gangwar.engine.rules.kit.equipment import take_from_stash
from gangwar.engine.rules.kit.prices import Market
from gangwar.engine.rules.territory.use import take_turn, via
from gangwar.schema.dice import D6, TWO_D6
from gangwar.schema.entries import Action


def _shopper(ask: Ask[Action]) -> Fighter | None:
    """Who goes to market; nobody, where the gang has a Marketplace."""
    if ask.data.via and (market := via(ask, "the Marketplace", "marketplace")):
        take_turn(ask, market, "via")
        return None
    return actor(ask)


def seek_rare_item(ask: Ask[Action]) -> None:
    side, trade = ask.side, ask.side.rules.trade
    fighter = _shopper(ask)
    total = ask.die("roll", TWO_D6, ask.rule) + side.gang.reputation // trade.seek_reputation
    total += trade.seek_bonus.get(fighter.category, 0) if fighter else 0
    ask.record(RareItemsFound(id_of(fighter), total))
    market = side.notes(Market)
    market.rarity = max(market.rarity, total)


def seek_buyer(ask: Ask[Action]) -> None:
    trade = ask.side.rules.trade
    items = take_from_stash(ask, "sell", "what is sold", least=1)
    _shopper(ask)
    dice = ask.dice("roll", D6, f"{ask.rule}, for each item,", len(items), len(items))
    for item, die in zip(items, dice, strict=True):
        ask.rolled = ((D6, die),)
        offer = max(trade.least_sale, item.value - die * trade.haggle)
        earn(ask, min(item.value, offer), f"selling {item.name}")
        ask.record(ItemLost(item, None))
