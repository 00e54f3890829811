"""What goes in the club's diary: planned games, and players who are away."""

import datetime as dt
from dataclasses import dataclass

from gangwar.engine.model.ledger import CampaignEvent
from gangwar.engine.model.state import Fixture, GangId, State
from gangwar.names import both
from gangwar.schema.values import show_day


@dataclass(slots=True)
class Planned(CampaignEvent):
    fixture: Fixture
    cancelled: bool = False

    def apply(self, state: State) -> None:
        state.fixtures = [other for other in state.fixtures if not other.is_slot_of(self.fixture)]
        if not self.cancelled:
            state.fixtures = sorted([*state.fixtures, self.fixture], key=lambda one: one.date)

    def told(self, state: State) -> str:
        date, gangs, scenario, stake = self.fixture
        names = both(gang.name for gang in state.gangs_of(gangs))
        if self.cancelled:
            return f"The game of {names} on {show_day(date)} is off."
        playing = f", playing {scenario}" if scenario else ""
        prize = f", for the {stake}" if stake else ""
        return f"{names} are to meet on {show_day(date)}{playing}{prize}."


@dataclass(slots=True)
class WentAway(CampaignEvent):
    gang: GangId
    until: dt.date

    def apply(self, state: State) -> None:
        state.away[self.gang] = self.until

    def told(self, state: State) -> str:
        return f"The player of {state.gangs[self.gang].name} is away until {show_day(self.until)}."
