"""What a Dominion campaign remembers beyond its season: who has changed alignment."""

from dataclasses import dataclass, field

from gangwar.engine.model.events.gangs import Aligned
from gangwar.engine.model.state import Gang, GangId, State
from gangwar.engine.season.progress import SeasonProgress


@dataclass(slots=True)
class DominionProgress(SeasonProgress):
    realigned: list[GangId] = field(default_factory=list)
    """The gangs that have used their one change of alignment."""


def dominion_of(state: State) -> DominionProgress:
    assert isinstance(state.progress, DominionProgress)
    return state.progress


@dataclass(slots=True)
class Realigned(Aligned):
    def apply(self, gang: Gang, state: State) -> None:
        gang.outlaw = self.outlaw
        dominion_of(state).realigned.append(gang.id)
