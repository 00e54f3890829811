"""Trades between gangs, in downtime."""

from gangwar.engine.asking import Ask
from gangwar.engine.doubts import Topic
from gangwar.engine.equipment import take_from_stash
from gangwar.engine.holdings import held_pool, immovable, size_limit
from gangwar.engine.ledger import ItemGained, ItemLost, TerritoryGained, TerritoryLost
from gangwar.engine.pools import gang_pool
from gangwar.engine.purse import change_reputation, earn, pay, warn_of_own_gangs
from gangwar.engine.state import Gang, Territory
from gangwar.problems import Fault
from gangwar.schema.dice import D3


def give(ask: Ask) -> None:
    side = ask.side
    gang = side.gang
    others = [other for other in side.referee.state.gangs.values() if other is not gang]
    if ask.data.to and not side.referee.gang(ask.data.to):  # It may be meant for any of them.
        side.everyone += others
    taker = ask.choose("to", "the gang that receives it", gang_pool(others, "another gang"))
    side.everyone.append(taker)
    warn_of_own_gangs(ask, gang, taker)
    if credits := ask.value("credits", "credits given", "number", wanted=False):
        pay(ask, credits, f"the deal with {taker.name}")
        earn(ask, credits, f"the deal with {gang.name}", taker)
    for item in take_from_stash(ask, "items", "items given, from the Stash", least=0):
        ask.record(ItemLost(item, None))
        ask.record(ItemGained(item, None), taker)
    _cede(ask, taker)


def _cede(ask: Ask, taker: Gang) -> None:
    gang, rules = ask.side.gang, ask.side.rules

    def fixed(territory: Territory) -> Fault | None:
        return immovable(territory, gang, rules) or size_limit(taker, +1, rules)

    ask.rests_on |= Topic.TERRITORY
    strongholds = 0
    given = ask.several(
        "territories",
        "territories given",
        held_pool(gang),
        preview=lambda territory: ("", fixed(territory)),
        repeats=True,
    )
    for index, first in enumerate(given):
        # Each is looked up afresh, so that a name given twice means two copies.
        territory = ask.pick(first.name, held_pool(gang), fixed, "territories", index)
        ask.record(TerritoryLost(territory, taker))
        ask.record(TerritoryGained(territory, gang), taker)
        strongholds += territory.rules(rules).behaviour == "stronghold"
    lost = ask.dice("reputation_lost", D3, "giving up a Stronghold", strongholds, strongholds)
    change_reputation(ask, -sum(lost))
    gained = ask.dice("reputation_gained", D3, "gaining a Stronghold", strongholds, strongholds)
    change_reputation(ask, sum(gained), taker)
