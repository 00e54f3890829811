"""A campaign's files as chapters, in the order in which they replay."""

import datetime as dt
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gangwar.engine.model.ledger import Entry
from gangwar.engine.model.state import Figures, GangId, Outsider, PartyId
from gangwar.files.folder import Document, Folder
from gangwar.files.source import Source
from gangwar.schema.gang import GangFile
from gangwar.schema.reports import BattleFile, DowntimeFile, RulingFile
from gangwar.schema.rules.ruleset import Ruleset

DOWNTIME, RULINGS, BATTLES = range(3)


class Round(NamedTuple):
    """What happens at once. The phase is worked out after each."""

    day: dt.date
    """`date.min` for the start of the campaign."""
    part: int
    game: int = 0
    turn: int = 0
    """Within a game: downtime, then rulings, then the battles themselves."""

    @property
    def has_battles(self) -> bool:
        return self.turn == BATTLES


@dataclass(eq=False, kw_only=True)
class Chapter:
    round: Round
    sources: list[Source]
    order: tuple[Any, ...] = ()
    """Its place within the round. No file's name has a say in this, bar a gang's id."""
    phase: str = ""
    """The phase in which it took place."""
    entries: list[Entry] = field(default_factory=list)
    before: dict[str, Figures] = field(default_factory=dict)
    after: dict[str, Figures] = field(default_factory=dict)
    """By gang id, for each gang that it touched. Kept only by a replay that tallies."""

    @property
    def day(self) -> dt.date | None:
        """The day on which it replays; None for the start of the campaign."""
        return None if self.round.day == dt.date.min else self.round.day


@dataclass(eq=False, kw_only=True)
class Start(Chapter):
    """Whatever the format sets up from campaign.yml."""

    folder: Folder


@dataclass(eq=False, kw_only=True)
class Founding(Chapter):
    file: GangFile


@dataclass(eq=False, kw_only=True)
class Battle(Chapter):
    halves: list[Document[BattleFile]]
    gangs: list[GangId] = field(default_factory=list)
    outsiders: list[Outsider] = field(default_factory=list)
    winners: list[PartyId] = field(default_factory=list)
    """Empty for a draw."""
    unfinished: list[GangId] = field(default_factory=list)

    @property
    def date(self) -> dt.date:
        """The day on which it was fought."""
        return self.halves[0].data.date

    @property
    def parties(self) -> list[PartyId]:
        return [*self.gangs, *self.outsiders]

    @property
    def scenario(self) -> str | None:
        return next(filter(None, (half.data.scenario for half in self.halves)), None)

    @property
    def skirmish(self) -> str | None:
        return next(filter(None, (half.data.skirmish for half in self.halves)), None)


@dataclass(eq=False, kw_only=True)
class Downtime(Chapter):
    """All of one day's dealings, so that a trade in one file can pay for a purchase in another."""

    files: list[Document[DowntimeFile]]


@dataclass(eq=False, kw_only=True)
class Ruling(Chapter):
    file: RulingFile


@dataclass(eq=False, kw_only=True)
class Amendment(Chapter):
    """A ruling's house rules, which start with its day."""

    file: RulingFile
    rules: Ruleset | None = None
    """As it leaves them."""


@dataclass(eq=False, kw_only=True)
class Unread(Chapter):
    """Where a file that could not be read may have belonged."""
