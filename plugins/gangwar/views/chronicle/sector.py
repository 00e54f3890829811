"""Every territory that the sector has had: where it lies, who held it and what it earned."""

import heapq
from dataclasses import dataclass, field

from gangwar.engine.model.events.belongings import TerritoryGained, TerritoryLost, TerritoryOpened
from gangwar.engine.model.events.gangs import Credits
from gangwar.engine.model.ledger import Entry
from gangwar.engine.model.state import Gang, Territory
from gangwar.engine.replay.campaign import Campaign
from gangwar.views.chronicle.episodes import Episode
from gangwar.views.chronicle.history import History


@dataclass(slots=True, eq=False)
class Tenure:
    gang: Gang
    since: Episode
    until: Episode | None = None
    earned: int = 0


@dataclass(slots=True, eq=False)
class Plot:
    territory: Territory
    place: int
    """Its place on the map, from 0, which a later territory takes once this one is gone."""
    tenures: list[Tenure] = field(default_factory=list)
    unclaimed: bool = False

    @property
    def holder(self) -> Gang | None:
        return self.tenures[-1].gang if self.tenures and not self.tenures[-1].until else None

    @property
    def stands(self) -> bool:
        return self.unclaimed or self.holder is not None

    @property
    def earned(self) -> int:
        return sum(tenure.earned for tenure in self.tenures)


def _earner(plots: dict[Territory, Plot], entry: Entry) -> Tenure | None:
    """The tenure that some credits belong to.

    Income that is collected late may be a former holder's. What a pillager takes is nobody's.
    """
    held = plots[entry.territory].tenures if entry.territory in plots else []
    tenures = held if entry.rule == "Income" else held[-1:]
    return next((tenure for tenure in reversed(tenures) if tenure.gang.id == entry.gang), None)


def plots_of(history: History, campaign: Campaign) -> dict[Territory, Plot]:
    """Every territory that has been, in the order in which they first appeared."""
    state = campaign.state
    set_up = (entry.event for chapter in campaign.chapters[:1] for entry in chapter.entries)
    opened = (event.territory for event in set_up if type(event) is TerritoryOpened)
    plots = {land: Plot(land, place, unclaimed=True) for place, land in enumerate(opened)}
    vacant: list[int] = []
    extent = len(plots)
    for episode in history.episodes:
        lost: dict[Plot, None] = {}
        for entry in episode.chapter.entries:
            event = entry.event
            if type(event) is TerritoryGained or type(event) is TerritoryOpened:
                if event.territory not in plots:
                    place = heapq.heappop(vacant) if vacant else extent
                    extent = max(extent, place + 1)
                    plots[event.territory] = Plot(event.territory, place)
                plot = plots[event.territory]
                plot.unclaimed = entry.gang is None
                if entry.gang:
                    plot.tenures.append(Tenure(state.gangs[entry.gang], episode))
            elif type(event) is TerritoryLost:
                plot = plots[event.territory]
                plot.tenures[-1].until = episode
                lost[plot] = None
            elif type(event) is Credits and event.amount > 0 and (tenure := _earner(plots, entry)):
                tenure.earned += event.amount
        # Only now, since a stolen territory is lost a moment before it is gained.
        for plot in lost:
            if not plot.stands:
                heapq.heappush(vacant, plot.place)
    return plots
