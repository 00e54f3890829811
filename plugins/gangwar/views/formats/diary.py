"""The club's diary: what has become of each fixture, and who is away.

A site is built from its files alone, so "today" is the day of the latest of them.
"""

import datetime as dt
from dataclasses import dataclass
from typing import Literal

from gangwar.engine.model.events.diary import Planned
from gangwar.engine.model.state import Fixture, Gang
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Battle, Ruling

DAYS_EARLY = 6
"""How long before its date a fixture may be played. One that is late may be played at any time."""


@dataclass(eq=False)
class PlannedGame:
    """A fixture, as the latest ruling on it has it."""

    fixture: Fixture
    gangs: list[Gang]
    ruled: dt.date
    """The day of that ruling."""
    revision: int
    """How many earlier rulings there were on it."""
    status: Literal["due", "overdue", "played", "off"]

    def could_be(self, battle: Battle) -> bool:
        early = (self.fixture.date - battle.date).days
        in_time = early <= 0 or (early <= DAYS_EARLY and battle.date >= self.ruled)
        return in_time and set(self.fixture.gangs) <= set(battle.gangs)


class Diary:
    def __init__(self, campaign: Campaign, over: bool) -> None:
        state = campaign.state
        self.today = campaign.chapters[-1].round.day
        self.games = sorted(_planned(campaign), key=lambda game: game.fixture.date)
        """Every fixture that was ever set, earliest first."""
        _mark_played(self.games, campaign)
        for game in (game for game in self.games if game.status == "due"):
            if over or any(gang.withdrawn for gang in game.gangs):
                game.status = "off"
            elif game.fixture.date < self.today:
                game.status = "overdue"
        self.due = [game for game in self.games if game.status == "due"]
        self.overdue = [game for game in self.games if game.status == "overdue"]
        absences = ((state.gangs[gang], until) for gang, until in state.away.items() if not over)
        self.away = {
            gang: until
            for named, until in sorted(absences, key=lambda absence: absence[1])
            for gang in state.same_player(named)
            if until >= self.today and not gang.withdrawn
        }
        """The last day of each absence, for every gang of the player who is away."""
        self._booked = {gang for game in self.due for gang in game.gangs}

    def is_free(self, gang: Gang) -> bool:
        """Whether to suggest a game for a gang: it has no fixture ahead, and its player is here."""
        return gang not in self._booked and gang not in self.away

    def next_game(self, gang: Gang) -> PlannedGame | None:
        return next((game for game in self.due if gang in game.gangs), None)

    def absent_from(self, game: PlannedGame) -> list[Gang]:
        return [
            gang for gang in game.gangs if self.away.get(gang, dt.date.min) >= game.fixture.date
        ]


def _planned(campaign: Campaign) -> list[PlannedGame]:
    games: dict[tuple[dt.date, frozenset[str]], PlannedGame] = {}
    for ruling in (chapter for chapter in campaign.chapters if isinstance(chapter, Ruling)):
        for event in (entry.event for entry in ruling.entries if isinstance(entry.event, Planned)):
            slot = event.fixture.date, frozenset(event.fixture.gangs)
            games[slot] = PlannedGame(
                event.fixture,
                campaign.state.gangs_of(event.fixture.gangs),
                ruling.round.day,
                games[slot].revision + 1 if slot in games else 0,
                "off" if event.cancelled else "due",
            )
    return list(games.values())


def _mark_played(games: list[PlannedGame], campaign: Campaign) -> None:
    """Mark fixtures as played. A battle counts as one at most: the nearest in date."""
    unplayed = [game for game in games if game.status == "due"]
    for battle in campaign.chapters:
        if unplayed and isinstance(battle, Battle) and not battle.skirmish:
            possible = {
                abs(g.fixture.date - battle.date): g for g in unplayed if g.could_be(battle)
            }
            if possible:
                game = possible[min(possible)]
                game.status = "played"
                unplayed.remove(game)
