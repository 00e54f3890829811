"""What a Gang War remembers, and the events that change it."""

from dataclasses import dataclass, field
from typing import Literal

from gangwar.engine.model.events.belongings import TerritoryEvent
from gangwar.engine.model.ledger import CampaignEvent, GangEvent
from gangwar.engine.model.state import Gang, GangId, Progress, State
from gangwar.names import both, fold

Phase = Literal["war", "apotheosis", "showdown", "concluded"]


@dataclass(slots=True)
class WarProgress(Progress):
    phase: Phase = "war"
    had_apotheosis: list[GangId] = field(default_factory=list)
    """The gangs that have fought their one battle of Apotheosis, or passed."""
    top_dogs: list[GangId] = field(default_factory=list)
    """The two who are to fight the Showdown. It is empty until that phase begins."""
    overlord: GangId | None = None
    tiebreak: list[GangId] = field(default_factory=list)
    heirlooms: dict[str, dict[str, list[GangId]]] = field(default_factory=dict)
    """Which Offshoots took each veteran or territory, by folded predecessor and name."""


def war_of(state: State) -> WarProgress:
    assert isinstance(state.progress, WarProgress)
    return state.progress


@dataclass(slots=True)
class Inherited(GangEvent):
    predecessor: str
    name: str

    def apply(self, gang: Gang, state: State) -> None:
        estate = war_of(state).heirlooms.setdefault(fold(self.predecessor), {})
        estate.setdefault(fold(self.name), []).append(gang.id)


@dataclass(slots=True)
class HadApotheosis(GangEvent):
    newsworthy = True

    passed: bool

    def apply(self, gang: Gang, state: State) -> None:
        war_of(state).had_apotheosis.append(gang.id)

    def told(self, state: State) -> str:
        return "Passed on its Apotheosis battle." if self.passed else ""


@dataclass(slots=True)
class TieBroken(CampaignEvent):
    order: tuple[GangId, ...]

    def apply(self, state: State) -> None:
        war = war_of(state)
        war.tiebreak = list(dict.fromkeys([*self.order, *war.tiebreak]))

    def told(self, state: State) -> str:
        order = both(gang.name for gang in state.gangs_of(self.order))
        return f"A full tie is settled in this order: {order}."


@dataclass(slots=True)
class PhaseBegan(CampaignEvent):
    phase: Phase
    top_dogs: tuple[GangId, ...] = ()
    overlord: GangId | None = None

    def apply(self, state: State) -> None:
        war = war_of(state)
        war.phase, war.top_dogs, war.overlord = self.phase, list(self.top_dogs), self.overlord

    def told(self, state: State) -> str:
        if self.overlord:
            return f"{state.gangs[self.overlord].name} became Overlord of the Sector."
        if self.phase == "apotheosis":
            return "Apotheosis began."
        if len(dogs := state.gangs_of(self.top_dogs)) < 2:
            return "The Showdown is next, once there are two Top Dogs."
        return f"The Showdown is set, for {both(gang.name for gang in dogs)}."


@dataclass(slots=True)
class Pillaged(TerritoryEvent):
    """A territory that cannot be destroyed goes out of use, or comes back."""

    begins: bool

    def apply(self, gang: Gang, state: State) -> None:
        if self.begins:
            state.out_of_use[self.territory.id] = "pillaged"
        else:
            del state.out_of_use[self.territory.id]

    def told(self, state: State) -> str:
        fate = "was pillaged, and is out of use" if self.begins else "is back in use"
        return f"{self.territory.name} {fate}."
