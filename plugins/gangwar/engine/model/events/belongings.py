"""Items and territories changing hands. A holder of None is the Stash."""

from collections.abc import Sequence
from dataclasses import dataclass

from gangwar.engine.model.ledger import CampaignEvent, GangEvent
from gangwar.engine.model.state import FighterId, Gang, GangId, Item, State, Territory, without


@dataclass(slots=True)
class ItemGained(GangEvent):
    item: Item
    holder: FighterId | None

    @property
    def fighters(self) -> Sequence[FighterId]:
        return (self.holder,) if self.holder else ()

    def apply(self, gang: Gang, state: State) -> None:
        _kit(gang, self.holder).append(self.item)


@dataclass(slots=True)
class ItemLost(GangEvent):
    item: Item
    holder: FighterId | None

    @property
    def fighters(self) -> Sequence[FighterId]:
        return (self.holder,) if self.holder else ()

    def apply(self, gang: Gang, state: State) -> None:
        _remove(_kit(gang, self.holder), self.item)


@dataclass(slots=True)
class ItemMoved(GangEvent):
    item: Item
    giver: FighterId | None
    holder: FighterId | None

    @property
    def fighters(self) -> Sequence[FighterId]:
        return list(dict.fromkeys(filter(None, (self.holder, self.giver))))

    def apply(self, gang: Gang, state: State) -> None:
        _remove(_kit(gang, self.giver), self.item)
        included = self.item.included and self.giver == self.holder
        _kit(gang, self.holder).append(self.item._replace(included=included))


@dataclass(slots=True)
class Fitted(GangEvent):
    """A loose item joins a weapon that the same holder has."""

    item: Item
    weapon: Item
    holder: FighterId | None

    @property
    def fighters(self) -> Sequence[FighterId]:
        return (self.holder,) if self.holder else ()

    def apply(self, gang: Gang, state: State) -> None:
        kit = _kit(gang, self.holder)
        fittings = (*self.weapon.fittings, self.item._replace(fittings=()), *self.item.fittings)
        kit.remove(self.item)
        kit[kit.index(self.weapon)] = self.weapon._replace(fittings=fittings)


def _remove(kit: list[Item], item: Item) -> None:
    kit[:] = without(kit, item)


def _kit(gang: Gang, holder: FighterId | None) -> list[Item]:
    return gang.state.fighters[holder].gear if holder else gang.stash


@dataclass(slots=True)
class RareItemsFound(GangEvent):
    seeker: FighterId | None
    rarity: int

    @property
    def fighters(self) -> Sequence[FighterId]:
        return (self.seeker,) if self.seeker else ()


@dataclass(slots=True)
class TerritoryOpened(CampaignEvent):
    """A territory comes into play, or back into it, with no holder."""

    territory: Territory

    def apply(self, state: State) -> None:
        state.unclaimed.append(self.territory)
        state.territories_founded = max(state.territories_founded, self.territory.id)


@dataclass(slots=True)
class TerritoryGained(GangEvent):
    territory: Territory
    giver: GangId | None = None

    def apply(self, gang: Gang, state: State) -> None:
        gang.territories.append(self.territory)
        if self.territory in state.unclaimed:
            state.unclaimed.remove(self.territory)
        state.territories_founded = max(state.territories_founded, self.territory.id)


@dataclass(slots=True)
class TerritoryLost(GangEvent):
    territory: Territory
    taker: GangId | None = None
    """Nobody, if it was destroyed or given up."""

    def apply(self, gang: Gang, state: State) -> None:
        gang.territories.remove(self.territory)


@dataclass(slots=True)
class Pillaged(GangEvent):
    """A territory that cannot be destroyed goes out of use, or comes back."""

    territory: Territory
    begins: bool

    def apply(self, gang: Gang, state: State) -> None:
        (state.out_of_use.add if self.begins else state.out_of_use.discard)(self.territory.id)
