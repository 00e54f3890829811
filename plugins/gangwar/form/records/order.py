"""Which files a new battle, trip or ruling comes after, and what its player is asked about that."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from gangwar.engine.replay.chapters import Battle, Chapter, Downtime, Founding, Ruling
from gangwar.files.folder import Document
from gangwar.form.drafts.draft import Draft, Option, Query
from gangwar.form.records.battles import is_marked
from gangwar.form.records.calendar import Calendar
from gangwar.form.records.unmerged import Files
from gangwar.names import both
from gangwar.schema.reports import Dated, RulingFile

_FROM_THE_START_OF_THE_DAY = {"house_rules", "settings"}
_FOR_SOME_GANGS_OR_NONE = {
    *Dated.model_fields,
    *("game", "reason", "title", "story", "pinned", "fixtures", "away"),
    *("adjust", "withdraw", "transfer"),
}
"""A ruling with any other key, such as `cycle`, matters to every gang."""


class Earlier(NamedTuple):
    """A file that comes before the draft, and matters to it."""

    document: Document[Any]
    chapter: Chapter

    @property
    def path(self) -> str:
        return self.document.source.file


@dataclass
class Order:
    """A new draft's place among the other files of its day, and those that are not merged."""

    calendar: Calendar
    draft: Draft
    file: Any
    """The draft's heading, as its model."""
    chapters: list[Chapter]
    """Those of the site and of `unmerged`, played to the end of the draft's day."""
    unmerged: Files
    begun: Battle | None
    """The battle of which the draft is another half."""

    @cached_property
    def earlier(self) -> list[Earlier]:
        """What the draft follows, once its player's answers are taken into account."""
        later = [one for one in self._candidates if self.draft.order.get(one.path) == "before"]
        chapters = {one.chapter for one in later}
        rest = (one for one in self._candidates if one not in later)
        return [one for one in rest if chapters.isdisjoint(one.chapter.follows)]

    def after(self) -> list[str]:
        """The paths to name, without any that another of them names already."""
        named = {name for one in self.earlier for name in getattr(one.document.data, "after", ())}
        halves = [source.file for source in self.begun.sources] if self.begun else []
        paths = [one.path for one in self.earlier if one.path not in named]
        return paths + [path for path in halves if path in self.unmerged]

    def last_game(self) -> int:
        """The last game that the draft's gangs played before it on its date, or 0."""
        battles = (one.chapter for one in self.earlier if isinstance(one.chapter, Battle))
        ours = (b for b in battles if not b.named_gangs.isdisjoint(self.draft.gangs))
        return max((battle.game for battle in ours if battle.date == self.file.date), default=0)

    def queries(self) -> Iterator[Query]:
        """No file says whether this came before the day's ruling or shopping, or after it."""
        is_battle = self.draft.kind == "battles"
        games = (one.chapter for one in self._candidates if isinstance(one.chapter, Battle))
        before_a_game = {chapter for game in games for chapter in game.follows}
        for (source, file), chapter in self._candidates:
            if not self._is_today(chapter) or (is_battle and chapter in before_a_game):
                continue
            if isinstance(chapter, Ruling) and self.draft.kind != "rulings" and not self.begun:
                text = f"The Arbitrator ruled on this day: “{file.headline}”. When was this?"
                # Shopping is done on what the site shows, but a battle may be reported late.
                yield self._when(text, source.file, "the ruling", None if is_battle else "after")
            elif isinstance(chapter, Downtime) and is_battle:
                gangs = both(map(self.calendar.name_of, self._gangs_in(file)))
                text = f"{gangs} also shopped or traded on this day. When was this battle?"
                yield self._when(text, source.file, "that", "after")

    def _when(self, text: str, path: str, what: str, presumed: str | None) -> Query:
        order = self.draft.order
        said = order.get(path, presumed)
        options = [
            Option(f"{when.title()} {what}", {"order": order | {path: when}}, when == said)
            for when in ("before", "after")
        ]
        return Query(text, options)

    @cached_property
    def _candidates(self) -> list[Earlier]:
        """The day's files and the phone's unmerged ones, if they matter and are not later."""
        later = set(filter(self._is_later, self.chapters))
        return [
            Earlier(document, chapter)
            for chapter in self.chapters
            if later.isdisjoint({chapter, *chapter.follows})
            for document in _documents(chapter)
            if self._is_today(chapter) or document.source.file in self.unmerged
            if self._matters(chapter, document)
        ]

    def _is_today(self, chapter: Chapter) -> bool:
        """A gang that joins today does so before all of the day's play, and needs no naming."""
        day = self.begun.round.day if self.begun else self.file.day
        return chapter.round.day == day and not isinstance(chapter, Founding)

    def _matters(self, chapter: Chapter, document: Document[Any]) -> bool:
        source, file = document
        is_merged = source.file not in self.unmerged
        if isinstance(file, RulingFile):
            keys = file.model_fields_set - _FOR_SOME_GANGS_OR_NONE
            if self.draft.kind == "rulings" or keys - (
                _FROM_THE_START_OF_THE_DAY if is_merged else set()
            ):
                return True
        elif self.draft.kind == "rulings" and chapter.follows and is_merged:
            return True  # It may have moved past the day's end, where this ruling would go.
        touched = {entry.gang for entry in chapter.entries if entry.place.file == source.file}
        return not {*touched, *self._gangs_in(file)}.isdisjoint(self.draft.gangs)

    def _is_later(self, chapter: Chapter) -> bool:
        """Whether a chapter is the draft's own battle, or is known to come after the draft."""
        if self.begun:
            is_own = is_marked(chapter, {self.begun.sources[0].file})
            return is_own or (chapter.round >= self.begun.round and not self._is_own_trip(chapter))
        if "game" not in self.file.model_fields_set or not self._is_today(chapter):
            return False
        # A trip or a ruling with a `game` comes just before that game.
        last = self.file.game - 1 if isinstance(chapter, Battle) else self.file.game
        return bool(chapter.documents) and chapter.game > last

    def _is_own_trip(self, chapter: Chapter) -> bool:
        """Whether this side shopped in the form before its half was written, and so came first."""
        trips = chapter.files if isinstance(chapter, Downtime) else []
        return any(file.id and {*self._gangs_in(file)} & {*self.draft.sides} for _, file in trips)

    def _gangs_in(self, file: object) -> list[str]:
        return [self.calendar.id_of(name) for name in getattr(file, "gangs", ())]


def _documents(chapter: Chapter) -> list[Document[Any]]:
    if isinstance(chapter, Founding):
        return [Document(chapter.sources[0], chapter.file)]
    return list(chapter.documents)
