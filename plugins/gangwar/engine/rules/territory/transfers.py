"""A territory comes to a gang, or leaves it, and its boons go along."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.belongings import (
    ItemGained,
    ItemLost,
    TerritoryGained,
    TerritoryLost,
)
from gangwar.engine.model.state import Gang, Territory, id_of
from gangwar.engine.rules.economy.purse import change_reputation
from gangwar.engine.rules.fighters.roster import depart, set_status
from gangwar.engine.rules.kit.gear import free_item
from gangwar.engine.rules.territory.boons import boons_of
from gangwar.engine.rules.territory.holdings import new_territory
from gangwar.schema.gang import GangFile
from gangwar.schema.rules.boons import Boons


def gain(
    ask: AnyAsk, territory: Territory, gang: Gang | None = None, giver: Gang | None = None
) -> None:
    gang = gang or ask.side.gang
    ask.record(TerritoryGained(territory, giver.id if giver else None), gang)
    with _as_the_rule(ask, territory, gang) as boons:
        change_reputation(ask, boons.reputation, gang)
        _lend(ask, boons, territory, gang)


def _lend(ask: AnyAsk, boons: Boons, territory: Territory, gang: Gang) -> None:
    side = Side(ask.side.referee, ask.side.rules, gang)
    for name in Counter(boons.equipment).elements():
        item = free_item(side, name, None)._replace(lent_by=territory.id)
        ask.record(ItemGained(item, None), gang)


def lose(
    ask: AnyAsk, territory: Territory, gang: Gang | None = None, taker: Gang | None = None
) -> None:
    gang = gang or ask.side.gang
    ask.record(TerritoryLost(territory, taker.id if taker else None), gang)
    with _as_the_rule(ask, territory, gang) as boons:
        change_reputation(ask, -boons.reputation, gang)
        # Those who have just died still hold their gear, which would reach the Stash later.
        for holder in (None, *gang.roster, *gang.departed):
            for item in [item for item in gang.kit(holder) if item.lent_by == territory.id]:
                ask.record(ItemLost(item, id_of(holder)), gang)
        for retainer in [fighter for fighter in gang.roster if fighter.patron == territory.id]:
            depart(ask, retainer, "left")
        for worker in gang.captives if taker else ():
            if worker.workplace == territory.id and worker.gang is taker:
                set_status(ask, worker, "active")
            elif worker.workplace == territory.id:
                set_status(ask, worker, "captive", taker)


def hand_over(ask: AnyAsk, territory: Territory, giver: Gang | None, taker: Gang) -> None:
    if giver:
        lose(ask, territory, giver, taker)
    gain(ask, territory, taker, giver)


def settle_in(ask: Ask[GangFile]) -> None:
    """Give a joining gang its hideout, and the Reputation and items of its territories' boons.

    The totals of an `opening` include those already.
    """
    gang, rules, opening = ask.side.gang, ask.side.rules, ask.data.opening
    hideouts = [name for name, kind in rules.territories.items() if kind.hideout]
    own = [name for name in hideouts if name in ask.side.type.starting_territories]
    for name in own or hideouts:
        if all(territory.name != name for territory in gang.territories):
            ask.record(TerritoryGained(new_territory(ask, name)))
    for territory in gang.territories:
        with _as_the_rule(ask, territory, gang) as boons:
            if not opening or opening.reputation is None:
                change_reputation(ask, boons.reputation)
            if not opening:
                _lend(ask, boons, territory, gang)


@contextmanager
def _as_the_rule(ask: AnyAsk, territory: Territory, gang: Gang) -> Iterator[Boons]:
    """Give a territory's boons, and name it as the rule of whatever is recorded meanwhile."""
    rule, rules = ask.rule, ask.side.rules
    ask.rule = territory.name
    yield boons_of(rules.territories.get(territory.name), gang, rules)
    ask.rule = rule
