"""Selling captives to the Guilders."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.rules.economy.actions import actor
from gangwar.engine.rules.economy.purse import earn
from gangwar.engine.rules.fighters.captives import captive_pool, not_for_sale, sell
from gangwar.engine.rules.fighters.traits import gang_type_of
from gangwar.names import both
from gangwar.schema.dice import D6
from gangwar.schema.entries import Action


def sell_to_guilders(ask: Ask[Action]) -> None:
    side = ask.side
    pool = captive_pool(side)
    captives = ask.several("captives", "who is sold", pool, lambda f: not_for_sale(side.gang, f), 1)
    actor(ask)
    prized = [(f, bonus) for f in captives if (bonus := gang_type_of(f, side.rules).sold_bonus)]
    label = f"the higher price for {both(captive.name for captive, _ in prized)}"
    dice = ask.dice("roll", D6, label, len(prized), len(prized))
    for die, (captive, bonus) in zip(dice, prized, strict=True):
        earn(ask, die * bonus, f"the higher price for {captive.name}")
    for captive in captives:
        sell(ask, captive)
