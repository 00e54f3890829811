"""The one driver of a replay: a campaign's chapters in order, and a referee going through them."""

import datetime as dt
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from hashlib import sha256

from gangwar.engine.asking.referee import Referee
from gangwar.engine.replay.chapters import Chapter, Ruling
from gangwar.engine.replay.checkpoints import Checkpoint, CheckpointStore
from gangwar.engine.replay.play import figures_of, play, tally_up
from gangwar.engine.replay.rulings import amend
from gangwar.engine.replay.schedule import opening, schedule
from gangwar.engine.replay.snapshots import Snapshot, new_referee
from gangwar.files.folder import UPGRADE, Folder
from gangwar.files.source import Place, Source
from gangwar.names import both, fold, quote
from gangwar.problems import Code, Fault, Problem
from gangwar.ruleset import EDITIONS, edition, newest_edition
from gangwar.schema.campaign import CampaignFile

NEAREST_MILESTONE = 16
"""How many chapters, at least, lie between the last milestone and the end."""


class Timeline:
    """Puts a folder's files in order, and referees them as far as it is told.

    A position is a number of chapters: at position 3, the first three have been refereed.
    """

    def __init__(
        self,
        folder: Folder,
        start: Snapshot | Referee | None = None,
        store: CheckpointStore | None = None,
        select: Callable[[list[Chapter]], list[Chapter]] = list,
    ) -> None:
        """With a `start`, the folder holds only the files that come after it.

        `select` is given the chapters in order, and returns those that are to be refereed.
        """
        self.folder, self.position = folder, 0
        self._store = store or CheckpointStore()
        self._start = start
        # Reading a snapshot is slow, so that waits until it is known which one is wanted.
        self._now: Referee | Checkpoint
        if isinstance(start, Snapshot):
            scheduler, self._now = start.blank_referee(), Checkpoint(start, ())
            chapters = schedule(folder, scheduler)
        elif start:
            scheduler, self._now = replace(start, problems=[]), start
            chapters = schedule(folder, scheduler)
        else:
            scheduler, sound = _first_referee(folder)
            self._now = replace(scheduler, problems=[])
            chapters = [opening(folder), *schedule(folder, scheduler)] if sound else []
        self.chapters = select(chapters)
        self._directory = scheduler.directory
        self._problems = folder.problems + scheduler.problems
        self._keys: list[str] = []

    @property
    def referee(self) -> Referee:
        """The referee at this position. Its own problems are only those of the chapters."""
        if isinstance(checkpoint := self._now, Checkpoint):
            self._now = replace(
                checkpoint.snapshot.referee(),
                directory=self._directory,
                problems=list(checkpoint.problems),
                doubts=deepcopy(checkpoint.doubts),
            )
        assert isinstance(self._now, Referee)
        return self._now

    @property
    def problems(self) -> list[Problem]:
        """The problems in reading and ordering the files, and then in the chapters so far."""
        return [*self._problems, *self._now.problems]

    # Positions

    @property
    def end(self) -> int:
        return len(self.chapters)

    def before_day(self, day: dt.date) -> int:
        return bisect_left(self.chapters, day, key=lambda chapter: chapter.round.day)

    def after_day(self, day: dt.date) -> int:
        return bisect_right(self.chapters, day, key=lambda chapter: chapter.round.day)

    def before_file(self, path: str) -> int | None:
        """The position before a file's chapter. A ruling's house rules have come in by then."""
        for position in reversed(range(self.end)):
            if any(source.file == path for source in self.chapters[position].sources):
                return position
        return None

    def in_common(self, other: "Timeline") -> int:
        """The last position at which two versions of a campaign are alike."""
        positions = range(1, min(self.end, other.end) + 1)
        return bisect_left(positions, True, key=lambda n: self._key(n) != other._key(n))

    def milestones(self, growth: int = 2) -> list[int]:
        """Starts of days that are worth a checkpoint, each `growth` times as far from the end.

        They are round numbers, so that most stay where they are as the campaign grows.
        """
        gaps = (NEAREST_MILESTONE * growth**n for n in range(self.end.bit_length()))
        marks = (self.chapters[(self.end // gap - 1) * gap] for gap in gaps if gap <= self.end)
        return sorted({self.before_day(mark.day) for mark in marks if mark.day})

    # Moving on

    def play(self, stop: int | None = None, tally: bool = False) -> None:
        """Referee the chapters up to a position, or to the end. `tally` keeps their figures."""
        stop = self.end if stop is None else stop
        figures = figures_of(self.referee) if tally and self.position < stop else {}
        while self.position < stop:
            chapter = self.chapters[self.position]
            play(self.referee, chapter, self._ends_round(self.position))
            if tally:
                tally_up(self.referee, chapter, figures)
            self.position += 1

    def skip_towards(self, stop: int) -> None:
        """Jump to the last checkpoint in the store that is not past a position."""
        for position in range(stop, self.position, -1):
            if checkpoint := self._store.get(self._key(position)):
                self.position, self._now = position, checkpoint
                self.chapters[: len(checkpoint.chapters)] = checkpoint.chapters
                return

    def seek(self, stop: int, tally: bool = False) -> Snapshot:
        """Get to a position by the shortest way, and leave a checkpoint there for next time."""
        self.skip_towards(stop)
        self.play(stop, tally)
        if isinstance(referee := self._now, Checkpoint):
            return referee.snapshot
        snapshot, doubts = Snapshot.of(referee), deepcopy(referee.doubts)
        checkpoint = Checkpoint(snapshot, list(referee.problems), doubts, self.chapters[:stop])
        self._store.put(self._key(stop), checkpoint)
        return snapshot

    def _ends_round(self, position: int) -> bool:
        chapter, *following = self.chapters[position : position + 2]
        return isinstance(chapter, Ruling) or not following or following[0].round != chapter.round

    def _key(self, position: int) -> str:
        """A hash of everything on which the outcome at a position depends."""
        if not self._keys:
            start = self._start.digest if isinstance(self._start, Snapshot) else None
            self._keys.append(_hash(start, sorted(self._directory.items())))
        for n in range(len(self._keys) - 1, position):
            self._keys.append(_hash(self._keys[n], self._ends_round(n), *self.chapters[n].inputs()))
        return self._keys[position]


def _hash(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()


def _first_referee(folder: Folder) -> tuple[Referee, bool]:
    """A referee with campaign.yml's rules, and whether those are sound enough to judge by."""
    source, settings = folder.campaign or (Source("campaign.yml"), CampaignFile(name="Campaign"))
    name = next((name for name in EDITIONS if fold(name) == fold(settings.ruleset)), None)
    referee = new_referee(settings, edition(name) if name else edition())
    if name is None:
        message = f"This gangwar has no ruleset {quote(settings.ruleset)}, only {both(EDITIONS)}."
        referee.report(Place(source, ("ruleset",)), Fault(Code.NEWER_FORMAT, message, UPGRADE))
    elif folder.campaign and "ruleset" not in settings.model_fields_set and not source.faulty:
        referee.report(Place(source), _no_ruleset(name))
    readable = bool(name and folder.campaign and not source.faulty)
    return referee, readable and amend(referee, settings.house_rules, source)


def _no_ruleset(assumed: str) -> Fault:
    newest = newest_edition(EDITIONS[assumed].format)
    message = f"This campaign names no `ruleset`, so it plays {assumed}. The newest is {newest}."
    hint = (
        f"Write `ruleset: {assumed}` to stay as you are, or `ruleset: {newest}` for the "
        "corrected rules, which can change results."
    )
    return Fault(Code.NO_RULESET, message, hint)
