"""Replaying the published campaign, up to a draft or with some finished files added."""

import datetime as dt
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

from gangwar.engine.asking.referee import Referee
from gangwar.engine.model.state import GangId
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import JOINING, Chapter, Downtime, Round
from gangwar.engine.replay.checkpoints import CheckpointStore
from gangwar.engine.replay.meetings import SLIP, Meeting
from gangwar.engine.replay.snapshots import Snapshot
from gangwar.engine.replay.timeline import Timeline
from gangwar.files.folder import KINDS, Document, Folder, kind_of
from gangwar.files.source import Source
from gangwar.form.drafts.draft import Filed, Json, Query
from gangwar.form.interviews.interview import DRAFT, Interview
from gangwar.form.records.archive import Archive, Texts
from gangwar.names import fold
from gangwar.problems import Code
from gangwar.schema.values import read_date

_AMENDING = ("house_rules", "settings")
_USUAL_PASSES = 2
"""A tap that brings a new question has its draft refereed twice."""
_NEIGHBOURS = 4
"""How many files it takes to show that a draft's year is mistyped."""


class Past(NamedTuple):
    """The files that a new one joins."""

    first: dt.date
    """The day of the period from which they replay."""
    published: Texts
    unmerged: Texts = ()
    """Those that the new file builds on, and the site does not have yet."""
    replaces: tuple[str, ...] = ()
    """The published ones that the new file corrects."""

    @property
    def files(self) -> Texts:
        return self.published + self.unmerged


class Eve(NamedTuple):
    """The campaign just before a draft."""

    snapshot: Snapshot
    directory: dict[str, GangId]
    """The names of the site's gangs, though some may join only later."""
    neighbours: Folder
    """The files that the draft could join, follow, repeat or be far from."""
    later: int
    """How many files replay with the draft or after it."""


class Setting(NamedTuple):
    """What a draft is refereed against, and what its player is told and asked about that."""

    past: Past
    eve: Eve
    keys: Json
    """The keys of the file that say which filing it is, and where it comes."""
    apart: list[str]
    """The ids of other battles of the same gangs, about the same day."""
    notices: list[str]
    queries: list[Query]


class Calendar:
    """Replays the site's files, with any of the phone's among them, and remembers the results."""

    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        # What these four return is shared, and must not be changed.
        self.read = lru_cache(maxsize=64)(archive.read)
        self.chapters = lru_cache(maxsize=8)(self._chapters)
        self.play = lru_cache(maxsize=16)(self._play)
        self.play_unmerged = lru_cache(maxsize=16)(self._play_unmerged)
        self._store = CheckpointStore()
        self._last_eve: Snapshot | None = None

    def late_day(self, today: str) -> dt.date:
        """A day that comes after everything published."""
        return max(read_date(today), (self.archive.latest or dt.date.min) + dt.timedelta(1))

    def id_of(self, name: str) -> str:
        return self.archive.index.directory.get(fold(name), name)

    def name_of(self, gang: str) -> str:
        return self.archive.index.names.get(gang, gang)

    def meeting(self, battle: Document[Any]) -> Meeting:
        return Meeting.of(battle.data, self.archive.index.directory)

    def document(self, path: str, text: str) -> Document[Any] | None:
        """One file, read alone. None if it cannot be read."""
        return next(iter(self.read(((path, text),)).documents), None)

    def finished(self, file: Filed | None) -> Document[Any] | None:
        return self.document(file.path, file.text) if file else None

    def past(
        self, day: dt.date, unmerged: Mapping[str, str] = {}, replaces: Iterable[str] = ()
    ) -> Past:
        """Enough of the campaign for a file of some day, with its unmerged foundations."""
        replaces = tuple(replaces)
        documents = filter(None, (self.document(*file) for file in unmerged.items()))
        days = [day, *map(self.archive.day_of, replaces), *map(self.first_day, documents)]
        first, published = self.archive.since(min(days))
        return Past(first, published, tuple(sorted(unmerged.items())), replaces)

    def first_day(self, document: Document[Any]) -> dt.date:
        """The earliest day on which a file, its other half or what it corrects can replay."""
        file = document.data
        day: dt.date = getattr(file, "date", None) or getattr(file, "joined", None) or dt.date.min
        if kind_of(document.source.file) == "battles" and day.year > 1:
            day = self.archive.within_reach(day - SLIP, day)
        corrected = filter(None, map(self.archive.current, file.replaces))
        return min([day, *map(self.archive.day_of, corrected)])

    def originals(self, past: Past) -> list[Document[Any]]:
        """What a draft corrects."""
        found = self.read(past.files).sound(past.replaces) if past.replaces else {}
        return [found[path] for path in past.replaces]

    # A draft

    def eve(self, past: Past, kind: str, outline: Json) -> Eve:
        """The campaign as it stands where a file with this outline would replay."""
        # Its house rules, and a mistyped year, are judged only when the draft is refereed.
        waived = {"waive": {Code.FAR_DATE.text: "Judged later"}}
        draft = _draft(kind, {k: v for k, v in outline.items() if k not in _AMENDING} | waived)
        whole = self.read(past.files)
        others = [d for d in whole.documents if d.source.file not in past.replaces]
        replaced = whole.replaced | dict.fromkeys(past.replaces, draft.source.file)
        if kind == "gangs":  # It is judged after all others that join on its day.
            timeline = self._timeline(past, _folder(others, replaced))
            joining = Round(draft.data.joined or dt.date.min, JOINING)
            day, position = joining.day, sum(c.round <= joining for c in timeline.chapters)
        else:
            timeline = self._timeline(past, _folder([*others, draft], replaced))
            day, position = draft.data.day, timeline.before_file(draft.source.file) or 0
        snapshot = timeline.seek(position)
        files = (source for chapter in timeline.chapters[position:] for source in chapter.sources)
        later = sum(source is not draft.source for source in files)
        neighbours = _folder(_neighbours(others, day), replaced)
        index = self.archive.index
        corrected = {gang for gang, path in index.founded.items() if path in past.replaces}
        directory = {name: gang for name, gang in index.directory.items() if gang not in corrected}
        return Eve(snapshot, directory, neighbours, later)

    def on_the_eve(self, setting: Setting) -> Referee:
        """A referee who is ready for the draft."""
        self._last_eve = setting.eve.snapshot
        referee = self._last_eve.referee()
        referee.directory |= setting.eve.directory
        return referee

    def referee(self, interview: Interview, setting: Setting, kind: str, data: Json) -> None:
        """Take an interview's referee through a draft, and the other halves of its battle."""
        referee, neighbours = interview.referee, setting.eve.neighbours
        draft = _draft(kind, data | setting.keys)
        folder = _folder([draft, *neighbours.documents], neighbours.replaced)
        folder.elsewhere = [*self.archive.named_by(folder), *dict(setting.past.unmerged)]
        own = partial(_own_chapters, draft, corrects=bool(setting.past.replaces))
        timeline = Timeline(folder, referee, select=own)
        referee.problems += timeline.problems
        timeline.play(sum(draft.source not in chapter.sources for chapter in timeline.chapters))
        referee.listener = interview
        timeline.play()
        interview.catch_up()

    def look_ahead(self) -> None:
        """Reading a snapshot is half of a tap's work, and the next tap mostly wants the same."""
        if self._last_eve:
            self._last_eve.prepare(_USUAL_PASSES)

    # Finished files

    def _chapters(self, past: Past) -> list[Chapter]:
        """Some files in the order in which they replay, without playing them."""
        return self._timeline(past, self.read(past.files)).chapters

    def _play(self, past: Past, since: dt.date, until: dt.date = dt.date.max) -> Campaign:
        """The campaign as `gangwar check` would replay it, with figures from the day `since`."""
        timeline = self._timeline(past, self.read(past.files))
        timeline.seek(timeline.before_day(since))
        timeline.play(timeline.after_day(until), tally=True)
        return Campaign.of(timeline)

    def _play_unmerged(self, past: Past) -> Campaign:
        """The replayed campaign, with figures from the first unmerged file onward."""
        timeline = self._timeline(past, self.read(past.files))
        paths = dict(past.unmerged)
        theirs = (
            position
            for position, chapter in enumerate(timeline.chapters)
            if any(source.file in paths for source in chapter.sources)
        )
        timeline.seek(next(theirs, timeline.end))
        timeline.play(tally=True)
        return Campaign.of(timeline)

    def _timeline(self, past: Past, folder: Folder) -> Timeline:
        start = self.archive.periods[past.first].snapshot
        return Timeline(
            replace(folder, elsewhere=self.archive.named_by(folder)), start, self._store
        )


def _draft(kind: str, data: Json) -> Document[Any]:
    source = Source(f"{kind}/{DRAFT}.yml", tree=data, draft=True)  # type: ignore[arg-type]
    return Document(source, KINDS[kind].model_validate(data))


def _own_chapters(draft: Document[Any], chapters: list[Chapter], corrects: bool) -> list[Chapter]:
    """The chapters that a draft is in. It is parted from the rest of its day's dealings."""
    own = [chapter for chapter in chapters if draft.source in chapter.sources]
    if not (own and isinstance(shared := own[-1], Downtime) and shared.files[1:]):
        return own
    # The interview hears one file. Only a correction may rest on the others.
    rest = [file for file in shared.files if file.source is not draft.source]
    return [_dealings(shared, files) for files in ([rest, [draft]] if corrects else [[draft]])]


def _dealings(chapter: Downtime, files: list[Document[Any]]) -> Downtime:
    return replace(chapter, sources=[file.source for file in files], files=files, entries=[])


def _neighbours(documents: list[Document[Any]], day: dt.date) -> list[Document[Any]]:
    def distance(document: Document[Any]) -> dt.timedelta:
        days: list[dt.date] = [document.data.date, document.data.day]
        return min(abs(one - day) for one in days)

    dated = sorted((d for d in documents if hasattr(d.data, "date")), key=distance)
    return [d for n, d in enumerate(dated) if n < _NEIGHBOURS or distance(d) <= SLIP]


def _folder(documents: list[Document[Any]], replaced: dict[str, str]) -> Folder:
    folder = Folder(replaced=replaced)
    for document in documents:
        folder.add(str(kind_of(document.source.file)), document)
    return folder
