"""A territory comes to a gang, or leaves it, and its boons go along."""

from collections.abc import Iterator
from contextlib import contextmanager

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.model.events.belongings import TerritoryGained, TerritoryLost
from gangwar.engine.model.state import Gang, Territory
from gangwar.engine.rules.economy.purse import change_reputation
from gangwar.engine.rules.territory.boons import boons_of
from gangwar.engine.rules.territory.holdings import new_territory
from gangwar.schema.gang import GangFile
from gangwar.schema.rules.boons import Boons


def gain(
    ask: AnyAsk, territory: Territory, gang: Gang | None = None, giver: Gang | None = None
) -> None:
    gang = gang or ask.side.gang
    ask.record(TerritoryGained(territory, giver.id if giver else None), gang)
    with _through(ask, territory, gang) as boons:
        change_reputation(ask, boons.reputation, gang)


def lose(
    ask: AnyAsk, territory: Territory, gang: Gang | None = None, taker: Gang | None = None
) -> None:
    gang = gang or ask.side.gang
    ask.record(TerritoryLost(territory, taker.id if taker else None), gang)
    with _through(ask, territory, gang) as boons:
        change_reputation(ask, -boons.reputation, gang)


def hand_over(ask: AnyAsk, territory: Territory, giver: Gang | None, taker: Gang) -> None:
    if giver:
        lose(ask, territory, giver, taker)
    gain(ask, territory, taker, giver)


def settle_in(ask: Ask[GangFile]) -> None:
    """A joining gang has its hideout, listed or not. A stated Reputation counts its boons."""
    gang, rules, opening = ask.side.gang, ask.side.rules, ask.data.opening
    for name, kind in rules.territories.items():
        if kind.hideout and all(territory.name != name for territory in gang.territories):
            ask.record(TerritoryGained(new_territory(ask, name)))
    for territory in () if opening and opening.reputation is not None else gang.territories:
        with _through(ask, territory, gang) as boons:
            change_reputation(ask, boons.reputation)


@contextmanager
def _through(ask: AnyAsk, territory: Territory, gang: Gang) -> Iterator[Boons]:
    """What is recorded meanwhile is put down to the territory."""
    rule, rules = ask.rule, ask.side.rules
    ask.rule = territory.name
    yield boons_of(rules.territories.get(territory.name), gang, rules)
    ask.rule = rule
