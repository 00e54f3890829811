"""A campaign's files as chapters, in the order in which they replay."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gangwar.engine.model.ledger import Entry
from gangwar.engine.model.state import Figures, GangId, Outsider, PartyId
from gangwar.engine.replay.meetings import Meeting
from gangwar.files.folder import Document, Folder
from gangwar.files.source import Source
from gangwar.schema.gang import GangFile
from gangwar.schema.reports import BattleFile, Dated, DowntimeFile, RulingFile
from gangwar.schema.rules.ruleset import Ruleset

START, HOUSE_RULES, JOINING, PLAY = range(4)
"""The parts of a day."""
DOWNTIME, RULINGS, BATTLES = range(3)
"""The turns of a game."""
LAST_GAME = 10**10
"""The `game` of downtime or a ruling that has none, and so comes at the end of its day."""


class Round(NamedTuple):
    """A moment of the campaign. Its battles are fought side by side, and then the phase may end."""

    day: dt.date
    """`date.min` for the start of the campaign."""
    part: int
    steps: tuple[tuple[int, int], ...] = ()
    """A game and a turn. Further pairs place a round that `after` has put behind that one."""

    def behind(self, other: "Round") -> "Round":
        """The first round for this game and turn that comes after another round."""
        day = max(self.day, other.day)
        depths = range(len(other.steps) + 1)
        rounds = (Round(day, self.part, other.steps[:depth] + self.steps) for depth in depths)
        return next(candidate for candidate in rounds if candidate > other)


@dataclass(eq=False, kw_only=True)
class Chapter:
    """One thing that happened, with the files that tell of it and all that it changed."""

    round: Round
    sources: list[Source]
    order: tuple[Any, ...] = ()
    """Its place within the round. No file's name has a say in this, bar a gang's id."""
    named_gangs: frozenset[GangId] = frozenset()
    """The gangs that its files have sides or adjustments for."""
    follows: frozenset["Chapter"] = field(default=frozenset(), repr=False)
    """The chapters of its day that `after` puts before it, however indirectly."""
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

    @property
    def documents(self) -> Sequence[Document[Dated]]:
        """Its battle, downtime or ruling files."""
        return ()

    @property
    def game(self) -> int:
        return self.round.steps[-1][0]

    def position(self) -> tuple[Round, tuple[Any, ...]]:
        """The key that sorts chapters into the order of the replay."""
        return self.round, self.order

    def inputs(self) -> list[object]:
        """All that refereeing it depends on, but for the chapters before it."""
        return [type(self).__name__, self.round, *(source.digest for source in self.sources)]


@dataclass(eq=False, kw_only=True)
class Start(Chapter):
    """Whatever the format sets up from campaign.yml."""

    folder: Folder
    """The settings, and the rulings with house rules, which the settings may look ahead to."""

    def inputs(self) -> list[object]:
        return [document.source.digest for document in self.folder.documents]


@dataclass(eq=False, kw_only=True)
class Founding(Chapter):
    file: GangFile


@dataclass(eq=False, kw_only=True)
class Battle(Chapter):
    halves: list[Document[BattleFile]]
    double_booked: dict[GangId, str] = field(default_factory=dict)
    """For a gang that is in another battle of this day and game, the file of that one."""
    gangs: list[GangId] = field(default_factory=list)
    outsiders: list[Outsider] = field(default_factory=list)
    winners: list[PartyId] = field(default_factory=list)
    """Empty for a draw."""
    unfinished: list[GangId] = field(default_factory=list)

    @property
    def documents(self) -> Sequence[Document[Dated]]:
        return self.halves

    @property
    def date(self) -> dt.date:
        """The day on which it was fought."""
        return min(half.data.date for half in self.halves)

    @property
    def meeting(self) -> Meeting:
        return Meeting(self.date, self.game, tuple(sorted(self.named_gangs)))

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
    """A file with `after`, or all a day's without it, so that one's gift can pay in another."""

    files: list[Document[DowntimeFile]]

    @property
    def documents(self) -> Sequence[Document[Dated]]:
        return self.files

    def inputs(self) -> list[object]:
        """The inputs of any chapter, and the sides that count: a repeated one is left out."""
        return [*super().inputs(), *(list(file.gangs) for _, file in self.files)]


@dataclass(eq=False, kw_only=True)
class Ruling(Chapter):
    file: RulingFile
    earlier_trips: list[Document[DowntimeFile]] = field(default_factory=list)
    """The downtime files of its day that come before it only because nothing says otherwise."""

    @property
    def documents(self) -> Sequence[Document[Dated]]:
        return [Document(self.sources[0], self.file)]


@dataclass(eq=False, kw_only=True)
class Amendment(Chapter):
    """A ruling's house rules, which start with its day."""

    file: RulingFile
    rules: Ruleset | None = None
    """As it leaves them."""


@dataclass(eq=False, kw_only=True)
class Unread(Chapter):
    """Where a file that could not be read may have belonged."""

    @classmethod
    def of(cls, source: Source, day: dt.date) -> "Unread":
        """A chapter at the start of a day, so that all which might rest on it is in doubt."""
        return cls(round=Round(day, HOUSE_RULES), sources=[source])
