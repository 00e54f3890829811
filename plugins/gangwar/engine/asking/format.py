"""What a kind of campaign decides for itself. Everything else is shared."""

import datetime as dt
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.foreign import UnreadKeys, misplaced_keys
from gangwar.engine.asking.hooks import Hooks
from gangwar.engine.asking.pools import Pool
from gangwar.engine.asking.referee import Referee
from gangwar.engine.asking.steps import Step
from gangwar.engine.model.state import Gang, Progress
from gangwar.files.folder import Document, Folder
from gangwar.files.source import Place, Source
from gangwar.problems import Fault, Path
from gangwar.schema.base import Model
from gangwar.schema.formats import foreign_keys
from gangwar.schema.gang import GangFile
from gangwar.schema.reports import BattleFile, BattleSide, DowntimeSide, RulingFile
from gangwar.schema.rules.boons import Boons
from gangwar.schema.rules.catalogue import GangType
from gangwar.schema.rules.ruleset import Ruleset

Measure = Callable[[Gang, Ruleset], int]


class Format:
    """A kind of campaign. It holds no state: what it must remember goes in `State.progress`.

    A format sets the attributes, and overrides the methods for whatever it does of its own.
    """

    name: str
    """Also the name of its folder in `views/formats` and in the theme."""
    title: str
    progress: type[Progress]
    """The class of `State.progress`."""
    measures: Mapping[str, Measure]
    """What ranks gangs, by name. Higher is better, and each breaks a tie in the one before."""

    hooks = Hooks()
    boons: Collection[str] = ()
    """The keys of `Boons` that its steps pay. No territory may give another, but `on_table`."""
    behaviours: Collection[str] = ()
    """The behaviours that a house rule may give a territory."""
    idle_rules: UnreadKeys = MappingProxyType({})
    """The ruleset's keys that only the game's other edition reads. No house rule may set one."""

    founding: Sequence[Step[GangFile]]
    before_battle: Sequence[Step[BattleSide]]
    after_battle: Sequence[Step[BattleSide]]
    downtime: Sequence[Step[DowntimeSide]]
    housekeeping: Step[DowntimeSide] | None = None
    """Where a gang shops only once a cycle, the step of `downtime` that asks which cycle."""

    @cached_property
    def unread_keys(self) -> UnreadKeys:
        """The keys that none of the format's steps reads. A file that has one is refused."""
        sequences: dict[type[Model], Sequence[Step[Any]]] = {
            BattleSide: (*self.before_battle, *self.after_battle),
            DowntimeSide: self.downtime,
        }
        unread = {
            side: side.model_fields.keys()
            - {"waive", "unfinished", *foreign_keys(side, self.title)}
            - {step.reads for step in steps}
            for side, steps in sequences.items()
        }
        unpaid = Boons.model_fields.keys() - {"on_table", *self.boons}
        return {**unread, **self.idle_rules, Boons: unpaid}

    def refuse_foreign_keys(self, referee: Referee, document: Document[Model]) -> None:
        """Report the keys of a file that this kind of campaign would pass over."""
        source, file = document
        unread = []
        for path, fault in misplaced_keys(file, self.title, self.unread_keys, self.behaviours):
            if self.housekeeping and self._is_kept_for_housekeeping(file, path):
                hint = f"Move it to the gang's {self.housekeeping.title}, in a downtime file."
                fault = fault._replace(hint=hint)
            referee.report(Place(source, path), fault, [getattr(file, "waive", None)])
            if file is not referee.settings and not fault.code.waivable:
                unread.append(path[:2] if path[1:] else ())
        for path in unread:  # Only now, since a part that is set aside hides its further faults.
            referee.set_aside(source, path)

    def _is_kept_for_housekeeping(self, file: Model, path: Path) -> bool:
        return isinstance(file, BattleFile) and any(path[2:] == (s.reads,) for s in self.downtime)

    def begin(self, referee: Referee, folder: Folder, source: Source) -> None:
        """Check the format's own settings, which are in `source`, and start the campaign."""

    def setting_pools(self, rules: Ruleset) -> Mapping[str, Pool[object]]:
        """The format's settings that are lists of names, each with what may be named."""
        return {}

    def draw(
        self, rules: Ruleset, gangs: Sequence[GangType], players: int, seed: int
    ) -> dict[str, list[str]]:
        """Draw the settings that the format leaves to chance. A replay never calls this."""
        return {}

    def week(self, referee: Referee, date: dt.date) -> int | None:
        """The campaign week, or None if each of a gang's battles is a week of its own."""
        return None

    def heading(self, referee: Referee, gangs: Sequence[Gang]) -> Mapping[str, Sequence[str]]:
        """The format's keys at the top of these gangs' next report, with their possible values."""
        return {}

    def admit(self, asks: Sequence[Ask[BattleSide]]) -> None:
        """Object to a battle that should not be fought now, before any of it is refereed."""

    def after_battle_of(self, asks: Sequence[Ask[BattleSide]]) -> None:
        """Record what a battle, now refereed, means for the campaign."""

    def turn(self, side: DowntimeSide) -> int:
        """A day's downtime sides are refereed turn by turn, and together within a turn."""
        return 0

    def rule(self, referee: Referee, ruling: Document[RulingFile]) -> None:
        """Apply the format's own keys of a ruling, after the shared ones."""

    def sets(self, referee: Referee, file: RulingFile) -> Iterable[tuple[Hashable, Path]]:
        """What a ruling's own keys decide, and where. No two rulings of a day decide the same."""
        return ()

    def precedence(self, file: RulingFile) -> tuple[int, ...]:
        """A sort key for the rulings of one day, lowest first."""
        return ()

    def after_round(self, referee: Referee, place: Place) -> None:
        """Move on to the next phase, if it is time."""

    def waits_for(self, referee: Referee) -> Fault | None:
        """The decision that the campaign is waiting for, if any."""
        return None

    def merits(self, referee: Referee, gang: Gang) -> dict[str, int]:
        """A gang's sort key in the standings, by the name of each part. Lower is better."""
        measured = {name: -measure(gang, referee.rules) for name, measure in self.measures.items()}
        return {"withdrawal": gang.withdrawn, **measured}

    def standings(self, referee: Referee) -> list[Gang]:
        gangs = referee.state.gangs.values()
        return sorted(gangs, key=lambda gang: (*self.merits(referee, gang).values(), gang.id))

    def lead(self, referee: Referee, gang: Gang, below: Gang) -> str | None:
        """What puts a gang above the next, or None for a tie."""
        ours, theirs = self.merits(referee, gang), self.merits(referee, below)
        return next((name for name in ours if ours[name] != theirs[name]), None)

    def export(self, referee: Referee) -> dict[str, object]:
        """The format's own fields of the export."""
        return {}
