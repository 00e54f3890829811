"""What a kind of campaign decides for itself. Everything else is shared."""

import datetime as dt
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.referee import Referee
from gangwar.engine.asking.steps import Step
from gangwar.engine.model.state import Course, Gang
from gangwar.files.folder import Document, Folder
from gangwar.files.source import Place, Source
from gangwar.problems import Fault, Path
from gangwar.schema.gang import GangFile
from gangwar.schema.reports import BattleSide, DowntimeSide, RulingFile
from gangwar.schema.rules.catalogue import GangType
from gangwar.schema.rules.ruleset import Ruleset

Measure = Callable[[Gang, Ruleset], int]


class Format(ABC):
    """It keeps nothing: what it must remember goes in its `Course`, by events of its own."""

    name: str
    """Also the name of its folder in `views/formats` and in the theme."""
    title: str
    course: type[Course]
    measures: Mapping[str, Measure]
    """What ranks gangs, weightiest first."""

    founding: Sequence[Step[GangFile]]
    before_battle: Sequence[Step[BattleSide]]
    after_battle: Sequence[Step[BattleSide]]
    downtime: Sequence[Step[DowntimeSide]]

    @abstractmethod
    def set_up(self, referee: Referee, folder: Folder, source: Source) -> None:
        """Check its own settings, which are in `source`, and record how the campaign starts."""

    @abstractmethod
    def bars(self, referee: Referee, kind: GangType) -> Fault | None:
        """Why a gang type may not play."""

    @abstractmethod
    def week(self, referee: Referee, date: dt.date) -> int | None:
        """The campaign week, or None if each of a gang's battles is a week of its own."""

    @abstractmethod
    def admit(self, asks: Sequence[Ask[BattleSide]]) -> None:
        """Object to a battle that should not be fought now, before any of it is refereed."""

    @abstractmethod
    def after_battle_of(self, asks: Sequence[Ask[BattleSide]]) -> None:
        """Record what a battle, now refereed, means for the campaign."""

    @abstractmethod
    def rule(self, referee: Referee, ruling: Document[RulingFile]) -> None:
        """Apply its own keys of a ruling, after the shared ones."""

    @abstractmethod
    def sets(self, referee: Referee, file: RulingFile) -> Iterable[tuple[Hashable, Path]]:
        """What those keys set, which no other ruling of the day may, and where each is."""

    @abstractmethod
    def precedence(self, file: RulingFile) -> tuple[int, ...]:
        """Puts one day's rulings in order, lowest first."""

    @abstractmethod
    def after_round(self, referee: Referee, place: Place) -> None:
        """Move on to the next phase, if it is time."""

    @abstractmethod
    def waits_for(self, referee: Referee) -> Fault | None:
        """A decision without which the campaign cannot go on."""

    @abstractmethod
    def standings(self, referee: Referee) -> list[Gang]: ...

    @abstractmethod
    def lead(self, referee: Referee, gang: Gang, below: Gang) -> str | None:
        """What puts a gang above the next, or None for a tie."""

    @abstractmethod
    def export(self, referee: Referee) -> dict[str, object]:
        """Its own fields of the export."""
