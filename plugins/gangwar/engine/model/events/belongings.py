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

    def told(self, state: State) -> str:
        return f"{self.item.label} went to {_name(self.holder, state)}."


@dataclass(slots=True)
class ItemLost(GangEvent):
    item: Item
    holder: FighterId | None

    @property
    def fighters(self) -> Sequence[FighterId]:
        return (self.holder,) if self.holder else ()

    def apply(self, gang: Gang, state: State) -> None:
        _remove(_kit(gang, self.holder), self.item)

    def told(self, state: State) -> str:
        if not self.holder:
            return f"{self.item.label} left the Stash."
        return f"{_name(self.holder, state)} lost {self.item.label}."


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
        moved = self.item._replace(included=False, tier=0)
        _kit(gang, self.holder).append(self.item if self.giver == self.holder else moved)

    def told(self, state: State) -> str:
        if self.giver == self.holder:
            return f"{_name(self.holder, state, 'The gang')} took {self.item.name} off a weapon."
        giver, holder = _name(self.giver, state), _name(self.holder, state)
        return f"{self.item.label} went from {giver} to {holder}."


@dataclass(slots=True)
class Repriced(GangEvent):
    """An item takes the price on its new holder's own list."""

    item: Item
    own_value: int
    holder: FighterId

    @property
    def fighters(self) -> Sequence[FighterId]:
        return (self.holder,)

    def apply(self, gang: Gang, state: State) -> None:
        kit = _kit(gang, self.holder)
        kit[kit.index(self.item)] = self.item._replace(own_value=self.own_value)

    def told(self, state: State) -> str:
        holder = _name(self.holder, state)
        return f"{self.item.name} is worth {self.own_value} on the list of {holder}."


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

    def told(self, state: State) -> str:
        holder = _name(self.holder, state, "The Stash")
        return f"{holder}'s {self.weapon.name} was fitted with {self.item.name}."


def _name(fighter: FighterId | None, state: State, otherwise: str = "the Stash") -> str:
    return state.fighters[fighter].name if fighter else otherwise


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

    def told(self, state: State) -> str:
        seeker = _name(self.seeker, state, "The gang")
        return f"{seeker} found items of rarity up to {self.rarity}."


@dataclass(slots=True)
class TerritoryOpened(CampaignEvent):
    """A territory comes into play, or back into it, with no holder."""

    territory: Territory

    def apply(self, state: State) -> None:
        state.unclaimed.append(self.territory)
        state.territories_founded = max(state.territories_founded, self.territory.id)

    def told(self, state: State) -> str:
        return f"{self.territory.name} lies unclaimed."


@dataclass(slots=True)
class TerritoryEvent(GangEvent):
    """A change in the territories that a gang can use."""

    newsworthy = True

    territory: Territory


@dataclass(slots=True)
class TerritoryGained(TerritoryEvent):
    giver: GangId | None = None

    def apply(self, gang: Gang, state: State) -> None:
        gang.territories.append(self.territory)
        if self.territory in state.unclaimed:
            state.unclaimed.remove(self.territory)
        state.territories_founded = max(state.territories_founded, self.territory.id)

    def told(self, state: State) -> str:
        name, item = self.territory.name, self.territory.item
        what = f"{name} ({item})" if item else name
        if self.giver:
            return f"Took over {what} from {state.gangs[self.giver].name}."
        return f"Gained {what}."


@dataclass(slots=True)
class TerritoryLost(TerritoryEvent):
    taker: GangId | None = None
    """Nobody, if it was destroyed or given up."""

    def apply(self, gang: Gang, state: State) -> None:
        gang.territories.remove(self.territory)

    def told(self, state: State) -> str:
        taker = f" to {state.gangs[self.taker].name}" if self.taker else ""
        return f"Lost {self.territory.name}{taker}."
