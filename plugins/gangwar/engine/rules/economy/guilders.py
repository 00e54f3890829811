"""Selling captives to the Guilders."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.rules.economy.actions import actor
from gangwar.engine.rules.fighters.captives import held_by, not_for_sale, sell
from gangwar.schema.entries import Action


def sell_to_guilders(ask: Ask[Action]) -> None:
    side = ask.side
    captives = ask.several(
        "captives", "who is sold", held_by(side), lambda f: not_for_sale(side.gang, f), 1
    )
    actor(ask)
    for captive in captives:
        sell(ask, captive)
