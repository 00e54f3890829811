"""What a change to the files does to the campaign."""

import datetime as dt
from bisect import bisect_left
from collections.abc import Hashable, Iterator
from functools import cache, cached_property
from typing import Any, NamedTuple

from gangwar.engine.model.ledger import Entry
from gangwar.engine.model.state import Gang
from gangwar.engine.replay.campaign import Campaign, replay
from gangwar.engine.replay.chapters import Battle, Chapter
from gangwar.files.folder import Files, kind_of, read
from gangwar.names import fold
from gangwar.problems import Code, Problem
from gangwar.views.review.edits import Edit, Version, pair_files
from gangwar.views.review.happenings import Happenings, unmatched
from gangwar.views.review.outline import MOST_POINTS


class TouchedSide(NamedTuple):
    """A gang's own part of a file, which a change writes."""

    gang: Gang
    edit: Edit
    settled: bool
    """Whether the side had been filled in already."""


class Pair(NamedTuple):
    """One chapter, before and after."""

    old: Chapter | None
    new: Chapter | None


class Comparison:
    """Two versions of a campaign: which files were edited, and what comes out differently.

    `before` and `after` are what `replay_both` makes of `old_files` and `new_files`.
    """

    def __init__(
        self, old_files: Files, before: Campaign, new_files: Files, after: Campaign
    ) -> None:
        self.old_files, self.before = old_files, before
        self.new_files, self.after = new_files, after
        pairs = pair_files(self.before, after)
        self.edits = [edit for edit in pairs if not edit.idle]
        self.edited = {v.source.file for edit in self.edits for v in (*edit.olds, edit.new) if v}
        kept = [(old.source, edit.new.source) for edit in pairs if edit.new for old in edit.olds]
        self.new_path = {old.file: new.file for old, new in kept}
        new_ids = {old.stem: new.stem for old, new in kept if kind_of(old.file) == "gangs"}
        self.old = Happenings(before.state, after.state, new_ids)
        self.new = Happenings(after.state, after.state, {})

    @property
    def comparable(self) -> bool:
        """Whether the figures of both versions can be trusted."""
        return not self.after.errors and not (self.old_files and self.before.errors)

    # Problems

    def is_new(self, problem: Problem) -> bool:
        return _identity(problem) not in self._old_problems

    @cached_property
    def new_errors(self) -> list[Problem]:
        return [error for error in self.after.errors if self.is_new(error)]

    @cached_property
    def _old_problems(self) -> set[Hashable]:
        return {_identity(p, self.new_path.get(p.file)) for p in self.before.problems}

    @cached_property
    def culprits(self) -> dict[Problem, Edit]:
        """For new errors in files that were left alone, the edit with which each first appears."""

        @cache
        def problems_with(applied: int) -> set[Hashable]:
            files = dict(self.new_files)
            for edit in self.edits[applied:]:
                if edit.new:
                    files.pop(edit.new.source.file, None)
                if edit.old and (path := edit.old.source.file) in self.old_files:
                    files[path] = self.old_files[path]
            return {_identity(problem) for problem in replay(read(files)).problems}

        def culprit(problem: Problem) -> Edit:
            counts = range(1, len(self.edits))
            first = bisect_left(counts, True, key=lambda n: _identity(problem) in problems_with(n))
            return self.edits[first]

        return {
            problem: culprit(problem)
            for problem in self.new_errors[:MOST_POINTS]
            if self.edits and problem.file not in self.edited
            # Images are no part of a replay, so no edit can be shown to be the cause.
            if problem.code is not Code.BAD_IMAGE
        }

    def hint(self, problem: Problem) -> str:
        """How to mend a problem. If a late report is to blame, that is by `counts_from`."""
        edit = self.culprits.get(problem)
        if not (edit and edit.kind == "battles" and edit.new and not edit.old):
            return problem.hint
        last = max((chapter.round.day for chapter in self.before.chapters), default=dt.date.min)
        if not dt.date.min < edit.day < last < dt.date.max:
            return problem.hint
        return (
            f"If {edit.file} is a late report, add `counts_from: {last + dt.timedelta(days=1)}` to "
            f"it, so that it counts after what is already filed. Otherwise: {problem.hint}"
        )

    # Whose business it is

    def player(self, gang: Gang) -> str:
        """Whoever played the gang before, whatever the change says."""
        return self._players.get(gang.id, gang.player)

    @cached_property
    def _players(self) -> dict[str, str]:
        return {self.old.gang_id(gang.id): gang.player for gang in self.before.state.gangs.values()}

    def sides(self) -> Iterator[TouchedSide]:
        """Each gang's file or side that the change writes, edits or deletes."""
        for edit in self.edits:
            if edit.kind == "gangs" and (gang := self._gang(edit.latest.source.stem)):
                yield TouchedSide(gang, edit, settled=bool(edit.old))
            elif edit.kind in ("battles", "downtime") and edit.latest.data:
                yield from self._sides_in(edit)

    def _sides_in(self, edit: Edit) -> Iterator[TouchedSide]:
        old, new = self._written(edit.olds), self._written([edit.new] if edit.new else [])
        # The result and the date belong to every side.
        shared = bool(edit.old and set(edit.keys) - {"gangs", "scenario", "waive", "id", "after"})
        for gang in old | new:
            was, now = old.get(gang), new.get(gang)
            blank = not was and now and now.model_fields_set <= {"unfinished"}
            if shared or (was != now and not blank):
                settled = shared or bool(was and not getattr(was, "unfinished", False))
                yield TouchedSide(gang, edit, settled)

    def _written(self, versions: list[Version]) -> dict[Gang, Any]:
        """Each gang's side, from the half that finishes it, if one does."""
        sides = [
            pair for version in versions if version.data for pair in version.data.gangs.items()
        ]
        sides.sort(key=lambda pair: not getattr(pair[1], "unfinished", False))
        return {gang: side for name, side in sides if (gang := self._gang(name))}

    def _gang(self, name: str) -> Gang | None:
        old = self.before.referee.gang(name)
        now = self.after.referee.gang
        return now(name) or (old and (now(self.old.gang_id(old.id)) or old))

    # The past

    def rewrites(self) -> list[Edit]:
        """The edits that alter what had been accepted. Finishing an open side is not one."""
        settled = {side.edit for side in self.sides() if side.settled}
        voided = {
            source.file
            for old, new in self.chapters
            if isinstance(old, Battle) and isinstance(new, Battle) and self._alters(old, new)
            for source in new.sources
        }
        played = any(isinstance(chapter, Battle) for chapter in self.before.chapters)

        def rewrites(edit: Edit) -> bool:
            if edit.is_correction:
                return True
            if not (edit.old and edit.old.data):
                return edit.file in voided
            if edit.kind in ("battles", "downtime"):
                return edit in settled
            keys = set(edit.keys) - {"name", "reason"}
            return bool(keys and edit.latest.data and (played or edit.kind == "rulings"))

        return [edit for edit in self.edits if rewrites(edit)]

    def _alters(self, old: Battle, new: Battle) -> bool:
        """Whether a further file changes a battle by more than filling in an open side."""
        if old.sources == new.sources:
            return False
        if _terms(old) != _terms(new):
            return True
        waiting = set(map(self.old.gang_id, old.unfinished))
        if not waiting.issubset(new.unfinished):
            return False
        touched = {self.old.gang_id(entry.gang) for entry in self.undone(old, new) if entry.gang}
        touched |= {entry.gang for entry in self.added(old, new) if entry.gang}
        retold = not touched <= waiting
        moved = old.round != new.round
        return retold or moved or fold(old.scenario or "") != fold(new.scenario or "")

    @cached_property
    def chapters(self) -> list[Pair]:
        """The chapters on which the edits can have a bearing, each paired with its old self."""
        if not self.edits:
            return []
        # A half joins the battle that has its id, whatever its own date.
        every = (*self.before.chapters, *self.after.chapters)
        days = (c.round.day for c in every if any(s.file in self.edited for s in c.sources))
        first = min((*days, *(edit.day for edit in self.edits)))
        olds = [chapter for chapter in self.before.chapters if chapter.round.day >= first]
        by_file = {
            (type(chapter), self.new_path.get(source.file)): chapter
            for chapter in olds
            for source in chapter.sources
        }
        pairs, unpaired = [], dict.fromkeys(olds)
        for new in self.after.chapters:
            if new.round.day >= first:
                found = (by_file.get((type(new), source.file)) for source in new.sources)
                old = next((old for old in found if old is not None and old in unpaired), None)
                if old:
                    del unpaired[old]
                pairs.append(Pair(old, new))
        return pairs + [Pair(old, None) for old in unpaired]

    def moved(self) -> Iterator[tuple[Chapter, Chapter]]:
        """The chapters that were left alone, and yet come out differently."""
        # A gang's figures were never settled while it had a side unfinished.
        waiting: set[str] = set()
        for old, new in self.chapters:
            if isinstance(old, Battle):
                waiting -= set(map(self.old.gang_id, old.gangs))
                waiting |= set(map(self.old.gang_id, old.unfinished))
            if not (old and new) or any(s.file in self.edited for s in old.sources + new.sources):
                continue
            figures = {self.old.gang_id(gang_id): after for gang_id, after in old.after.items()}
            settled = (pair for pair in new.after.items() if pair[0] not in waiting)
            if (
                any(figures.get(gang_id, now) != now for gang_id, now in settled)
                or old.phase != new.phase
                or self.old.xp(old) != self.new.xp(new)
                or self.undone(old, new)
                or any(entry.gang for entry in self.added(old, new))
            ):
                yield old, new

    def undone(self, old: Chapter | None, new: Chapter | None) -> list[Entry]:
        """The notable things that happened in a chapter, and no longer do."""
        return list(unmatched(self.old.news(old), self.new.news(new)))

    def added(self, old: Chapter | None, new: Chapter | None) -> list[Entry]:
        """The notable things that happen in a chapter, and did not before."""
        return list(unmatched(self.new.news(new), self.old.news(old)))


def _terms(battle: Battle) -> object:
    """What a new half could alter for everyone. Its `after` may move the battle within a phase."""
    return battle.day, battle.game, battle.phase, fold(battle.skirmish or ""), len(battle.outsiders)


def _identity(problem: Problem, file: str | None = None) -> Hashable:
    """A key that is equal for one problem in two versions, though its line or figures differ."""
    said = None if problem.severity == "error" and problem.path else problem.message
    return file or problem.file, problem.code, problem.severity, problem.path, problem.waiver, said
