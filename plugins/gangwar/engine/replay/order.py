"""Moving each file that has `after` behind the files that it names."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from gangwar.engine.asking.referee import Referee
from gangwar.engine.replay.chapters import LAST_GAME, Battle, Chapter, Downtime, Ruling, Unread
from gangwar.files.folder import Document, Folder
from gangwar.files.paths import PathIndex
from gangwar.files.source import Place
from gangwar.names import both, nearest, quote
from gangwar.problems import Code, Fault
from gangwar.schema.reports import Dated

Graph = dict[Chapter, list[Chapter]]
"""For a chapter, those that must come before it."""


def follow_after(chapters: list[Chapter], folder: Folder, referee: Referee) -> list[Chapter]:
    """The chapters, with rounds that obey `after`. Any that cannot obey it become `Unread`."""
    followers = [c for c in chapters if any(file.after for _, file in c.documents)]
    if not followers:
        return chapters
    names = _Names(chapters, folder, referee)
    graph = {chapter: list(names.named_by(chapter)) for chapter in followers}
    stuck = names.stuck | _break_circles(graph, referee)
    for chapter in TopologicalSorter(graph).static_order():
        for earlier in graph.get(chapter, ()):
            if earlier in stuck:
                stuck.add(chapter)
            if earlier.round.day >= chapter.round.day:
                chapter.follows |= {earlier, *earlier.follows}
    _keep_games_in_order(graph, chapters)
    for chapter in TopologicalSorter(graph).static_order():
        rounds = [earlier.round for earlier in graph.get(chapter, ())]
        if isinstance(chapter, Downtime) and chapter.files[0].data.after:
            rounds.append(chapter.round)  # It stays apart from the day's other dealings.
        if rounds:
            chapter.round = chapter.round.behind(max(rounds))
    unread = [
        Unread.of(source, chapter.round.day)
        for chapter in chapters
        if chapter in stuck
        for source in chapter.sources
    ]
    return [chapter for chapter in chapters if chapter not in stuck] + unread


class _Names:
    """Looks up the names under `after`, and reports those that lead nowhere."""

    def __init__(self, chapters: list[Chapter], folder: Folder, referee: Referee) -> None:
        self.stuck: set[Chapter] = set()
        """The chapters that had such a name."""
        self._folder, self._referee = folder, referee
        self._index = PathIndex(folder.paths)
        self._chapters = {source.file: c for c in chapters for source in c.sources}

    def named_by(self, chapter: Chapter) -> Iterator[Chapter]:
        missing: dict[str, Document[Dated]] = {}
        for document in chapter.documents:
            for name in document.data.after:
                if not (paths := self._index.find(name)):
                    missing.setdefault(name, document)
                    continue
                earlier = self._chapter_of(name, paths, document)
                if isinstance(earlier, Fault):
                    self._refuse(chapter, document, earlier)
                elif earlier and earlier is not chapter:
                    yield earlier
        if missing:
            self._refuse(chapter, next(iter(missing.values())), self._waiting(list(missing)))

    def _chapter_of(
        self, name: str, paths: list[str], document: Document[Dated]
    ) -> Chapter | Fault | None:
        """The chapter that a name under `after` means. None if it is not in this replay."""
        source, file = document
        if paths == [source.file]:
            hint = "Name the file that it was written on top of, or remove `after`."
            return Fault(Code.BAD_ORDER, "This file comes after itself.", hint)
        meant = sorted({self._folder.current(path) for path in paths} - {source.file})
        if len(meant) > 1:
            message = f"{quote(name)} could be {both(meant)}."
            return Fault(Code.BAD_VALUE, message, "Give its whole path.")
        earlier = self._chapters.get(meant[0]) if meant else None
        if earlier is None or isinstance(earlier, Unread):
            return None
        if earlier.round.day > file.day:
            message = (
                f"This file is of {file.day}, so it cannot come after {meant[0]}, "
                f"which is of {earlier.round.day}."
            )
            return Fault(Code.BAD_ORDER, message, "Check both dates, or take it out of `after`.")
        return earlier

    def _waiting(self, names: list[str]) -> Fault:
        which = "which are" if names[1:] else "which is"
        message = f"This file waits for {both(map(quote, names))}, {which} not in the campaign yet."
        hint = "Hand that in too. If it will never come, take it out of `after`."
        if meant := nearest(names[0], self._index.paths, cutoff=0.9):
            hint += f" If you meant {meant}, write that."
        return Fault(Code.WAITS_FOR_FILE, message, hint)

    def _refuse(self, chapter: Chapter, document: Document[Dated], fault: Fault) -> None:
        self._referee.report(Place(document.source, ("after",)), fault)
        self.stuck.add(chapter)


def _break_circles(graph: Graph, referee: Referee) -> set[Chapter]:
    """Report each circle once and cut it. Returns the chapters that were in one."""
    cut: set[Chapter] = set()
    while True:
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            circle: list[Chapter] = error.args[1][1:]
        else:
            return cut
        naming = (d.source for chapter in circle for d in chapter.documents if d.data.after)
        sources = sorted(naming, key=lambda source: source.file)
        message = f"`after` leads round in a circle, through {both(s.file for s in sources)}."
        fault = Fault(Code.BAD_ORDER, message, "Only a later file names an earlier one.")
        referee.report(Place(sources[0], ("after",)), fault)
        cut.update(circle)
        graph |= {chapter: [] for chapter in circle}


def _keep_games_in_order(graph: Graph, chapters: list[Chapter]) -> None:
    """When a gang's game 1 moves, its game 2 moves behind it, unless `after` says otherwise."""
    days = {chapter.round.day for chapter in graph}
    evenings: defaultdict[tuple[dt.date, dt.date, str], list[Chapter]] = defaultdict(list)
    for chapter in chapters:
        numbered = isinstance(chapter, Battle | Downtime | Ruling) and chapter.game != LAST_GAME
        if numbered and chapter.round.day in days:
            date = min(file.date for _, file in chapter.documents)
            for gang in chapter.named_gangs:
                evenings[chapter.round.day, date, gang].append(chapter)
    for _, evening in sorted(evenings.items()):
        for first, second in pairwise(sorted(evening, key=Chapter.position)):
            if first.round < second.round and not _leads_to(graph, first, second):
                graph.setdefault(second, []).append(first)


def _leads_to(graph: Graph, start: Chapter, goal: Chapter) -> bool:
    seen, waiting = {start}, [start]
    while waiting:
        found = set(graph.get(waiting.pop(), ())) - seen
        seen |= found
        waiting += found
    return goal in seen
