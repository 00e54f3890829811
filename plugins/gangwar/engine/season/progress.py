"""What a season remembers, and the events that change it."""

from dataclasses import dataclass, field
from typing import Literal

from gangwar.engine.model.ledger import CampaignEvent, GangEvent
from gangwar.engine.model.state import Gang, GangId, Progress, State, Territory
from gangwar.schema.formats.season import Season

Phase = Literal["occupation", "downtime", "takeover", "concluded"]
Races = dict[str, dict[GangId, int]]
"""For each Triumph, the gangs' scores, best first."""


@dataclass(slots=True)
class SeasonProgress(Progress):
    phase: Phase = "occupation"
    cycle: int = 1
    awarded: Races | None = None
    """As the campaign ended. Later dealings move no Triumph."""
    unlisted: list[int] = field(default_factory=list)
    """The ids of territories that gangs brought along, which are not among `territories`."""


def season_of(state: State) -> SeasonProgress:
    assert isinstance(state.progress, SeasonProgress)
    return state.progress


def calendar(season: Season) -> dict[Phase, range]:
    """The cycles of each phase."""
    rest = 1 + season.occupation
    takeover = rest + season.downtime
    return {
        "occupation": range(1, rest),
        "downtime": range(rest, takeover),
        "takeover": range(takeover, takeover + season.takeover),
    }


def last_cycle(season: Season) -> int:
    return calendar(season)["takeover"][-1]


@dataclass(slots=True)
class CycleBegan(CampaignEvent):
    cycle: int
    phase: Phase
    awarded: Races | None = None

    def apply(self, state: State) -> None:
        progress = season_of(state)
        progress.cycle, progress.phase, progress.awarded = self.cycle, self.phase, self.awarded

    def told(self, state: State) -> str:
        if self.phase == "concluded":
            return "The campaign ended, and the Triumphs were awarded."
        return f"Cycle {self.cycle} began, in {self.phase.title()}."


@dataclass(slots=True)
class LandBrought(GangEvent):
    """A territory of the gang's is none of those that the campaign lists."""

    territory: Territory

    def apply(self, gang: Gang, state: State) -> None:
        season_of(state).unlisted.append(self.territory.id)


@dataclass(slots=True)
class Staked(GangEvent):
    """For the record. It is entered under one of the battle's gangs."""

    newsworthy = True

    territory: Territory
    holder: GangId | None

    def told(self, state: State) -> str:
        whose = f"held by {state.gangs[self.holder].name}" if self.holder else "unclaimed"
        return f"The stake was {self.territory.name}, {whose}."


@dataclass(slots=True)
class Declined(GangEvent):
    """A gang turned a challenge down, and so forfeits its stake."""

    newsworthy = True

    challenger: GangId
    territory: Territory

    def told(self, state: State) -> str:
        challenger = state.gangs[self.challenger].name
        return f"Declined a challenge from {challenger} for {self.territory.name}."
