"""What a scenario gives."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.rules.economy.purse import change_reputation, earn, pay
from gangwar.engine.rules.kit.prices import receive
from gangwar.schema.reports import BattleSide
from gangwar.schema.rewards import Rewards


def receive_rewards(ask: Ask[BattleSide]) -> None:
    ask.part("rewards", _rewards)


def _rewards(ask: Ask[Rewards]) -> None:
    credits = ask.optional_number("credits", "credits won") or 0
    if credits > 0:
        earn(ask, credits)
    else:
        pay(ask, -credits, "the scenario's penalty")
    change_reputation(ask, ask.optional_number("reputation", "Reputation won or lost") or 0)
    ask.each("items", receive, lambda: [("Add an item that was won", {})])
