"""Which battle a report belongs to, for the form and the command alike."""

import datetime as dt
from collections.abc import Collection, Iterable
from typing import NamedTuple

from gangwar.names import fold
from gangwar.schema.reports import BattleFile


class Fixture(NamedTuple):
    """What makes files one battle, and whose sides they have finished."""

    date: dt.date
    game: int
    gangs: frozenset[str]
    finished: frozenset[str] = frozenset()

    @classmethod
    def of(cls, file: BattleFile, directory: dict[str, str]) -> "Fixture":
        sides = {directory.get(fold(name), name): side for name, side in file.gangs.items()}
        finished = frozenset(gang for gang, side in sides.items() if not side.unfinished)
        return cls(file.date, file.game, frozenset(sides), finished)

    def is_same_battle(self, other: "Fixture") -> bool:
        return (self.date, self.game, self.gangs) == (other.date, other.game, other.gangs)

    def finished_in(self, others: Iterable["Fixture"]) -> frozenset[str]:
        """The sides of this battle that other files have finished."""
        return frozenset().union(*(o.finished for o in others if self.is_same_battle(o)))

    def completes(self, others: Collection["Fixture"]) -> bool:
        """Whether other files have begun this battle, and left these sides open."""
        done = self.finished_in(others)
        waits = done != self.gangs and not done & self.finished
        return waits and any(map(self.is_same_battle, others))


def numbered(fixture: Fixture, others: Collection[Fixture]) -> Fixture:
    """The fixture as the game of its day that waits for this half, or else as its gangs' next."""
    played = sorted({o.game for o in others if o.date == fixture.date and o.gangs & fixture.gangs})
    games = (fixture._replace(game=game) for game in played)
    following = fixture._replace(game=max(played, default=0) + 1)
    return next((game for game in games if game.completes(others)), following)
