"""The form's only way of setting a referee going."""

import datetime as dt
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from gangwar.engine.asking.doubts import Doubts
from gangwar.engine.asking.referee import Referee
from gangwar.engine.model.state import GangId
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import BATTLES, Round
from gangwar.engine.replay.snapshots import Snapshot
from gangwar.engine.replay.timeline import Timeline
from gangwar.files.folder import KINDS, Document, Folder, kind_of
from gangwar.files.source import Source
from gangwar.form.drafts.draft import Json
from gangwar.form.interviews.interview import Interview
from gangwar.form.records.archive import Archive, Texts
from gangwar.names import fold
from gangwar.problems import Code
from gangwar.schema.values import read_date
from gangwar.views.blanks.fixtures import Fixture

SLIP = 2
"""How many days apart two people may date the same evening."""
_USUAL_PASSES = 2
"""A tap that brings a new question has its draft refereed twice."""
_NEIGHBOURS = 4
"""How many files it takes to show that a draft's year is mistyped."""


class Past(NamedTuple):
    """The files that a draft joins."""

    first: dt.date
    """The day of the checkpoint from which they replay."""
    files: Texts
    """The site's, and the player's own finished ones that the site does not have yet."""
    replaces: tuple[str, ...]
    """Those of them that the draft corrects."""


class Location(NamedTuple):
    rounds: list[Round]
    """A ruling's house rules have one of their own."""
    gangs: set[str]


class Setting(NamedTuple):
    """What a draft is refereed against."""

    past: Past
    builds_on: list[str]
    """The player's unmerged files that come first and concern the same gangs."""
    keys: Json
    """What the calendar adds to the draft."""
    location: Location
    notices: list[str]


class _Eve(NamedTuple):
    """The campaign just before a round."""

    snapshot: Snapshot
    directory: dict[str, GangId]
    first_directory: dict[str, GangId]
    """As it was at the checkpoint."""
    halves: list[Document[Any]]
    """The battles that are already in that round."""
    neighbours: list[Document[Any]]
    """The files that a new one could repeat, or be far from."""


class Calendar:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.read = lru_cache(maxsize=32)(archive.read)
        """Its folders are shared, so they must not be changed."""
        self.others = lru_cache(maxsize=4)(self._others)
        self._eve = lru_cache(maxsize=4)(self._replay_to)
        self._latest: Snapshot | None = None
        self._spares: list[Referee] = []
        """Unused referees of the snapshot that was wanted last."""
        self._clerk = archive.recent.snapshot.referee()
        # On its own, a report that is very late looks like a mistyped year.
        alone = {"waive": {Code.FAR_DATE.text: "Alone"}}
        self._clerk.settings = self._clerk.settings.model_copy(update=alone)

    @property
    def recent(self) -> Folder:
        return self.read(tuple(self.archive.recent.files.items()))

    def late_day(self, today: str) -> dt.date:
        """A day that comes after everything published."""
        return max(read_date(today), (self.archive.latest or dt.date.min) + dt.timedelta(1))

    def id_of(self, name: str) -> str:
        return self.archive.index.directory.get(fold(name), name)

    def locate(self, folder: Folder) -> Location:
        """Of a folder's one file, or one battle."""
        directory = {} if folder.gangs else {**self.archive.index.directory}
        clerk = replace(self._clerk, directory=directory, problems=[], doubts=Doubts())
        names = [name for _, file in folder.battles for name in file.gangs]
        names += [name for _, file in folder.downtime for name in file.gangs]
        names += [name for _, file in folder.rulings for name in file.adjust or ()]
        names += [source.stem for source, _ in folder.gangs]
        rounds = [
            chapter.round for chapter in self._timeline(replace(folder, lost=[]), clerk).chapters
        ]
        return Location(rounds, set(map(self.id_of, names)))

    def fixture(self, battle: Document[Any]) -> Fixture:
        return Fixture.of(battle.data, self.archive.index.directory)

    def originals(self, past: Past) -> list[Document[Any]]:
        """What a draft corrects."""
        found = self.read(past.files).sound(past.replaces) if past.replaces else {}
        return [found[path] for path in past.replaces]

    def on_the_eve(self, setting: Setting) -> Referee:
        """A referee who is ready for the draft."""
        eve = self._eve_of(setting)
        referee = self._thaw(eve.snapshot)
        referee.directory |= eve.directory
        return referee

    def referee(self, interview: Interview, setting: Setting, kind: str, data: Json) -> None:
        """Take an interview's referee through a draft, and the other halves of its battle."""
        referee, eve = interview.referee, self._eve_of(setting)
        source = Source(interview.file, tree=data, draft=True)  # type: ignore[arg-type]
        draft = Document(source, KINDS[kind].model_validate(data | setting.keys))
        mine = {source}
        for half in eve.halves:
            if setting.location.gangs & Fixture.of(half.data, referee.directory).gangs:
                mine.add(half.source)
        timeline = self._timeline(folder_of([draft, *eve.neighbours]), referee)
        timeline.chapters = [c for c in timeline.chapters if not mine.isdisjoint(c.sources)]
        referee.problems += timeline.problems
        referee.listener = interview
        timeline.play()
        interview.catch_up()

    def replay(self, setting: Setting, *added: tuple[str, str]) -> Campaign:
        """From the first round on which a draft bears, as `gangwar check` would."""
        past = setting.past
        originals = self.locate(folder_of(self.originals(past))).rounds
        since = min([*setting.location.rounds, *originals])
        eve = self._eve(past, since)
        referee = self._thaw(eve.snapshot)
        # Scheduling enters each gang that has joined since the checkpoint.
        referee.directory = {**eve.first_directory}
        folder = self.read((*past.files, *added))
        timeline = self._timeline(folder, referee)
        timeline.chapters = [chapter for chapter in timeline.chapters if chapter.round >= since]
        referee.problems += timeline.problems
        timeline.play(tally=True)
        return Campaign(folder, referee, timeline.chapters, referee.problems)

    def look_ahead(self) -> None:
        """Reading a snapshot is half of a tap's work, and the next tap mostly wants the same."""
        while self._latest and len(self._spares) < _USUAL_PASSES:
            self._spares.append(self._latest.referee())

    def _timeline(self, folder: Folder, referee: Referee) -> Timeline:
        index = self.archive.index
        return Timeline(replace(folder, elsewhere=[*index.days, *index.corrected]), referee)

    def _thaw(self, snapshot: Snapshot) -> Referee:
        if snapshot is not self._latest:
            self._latest, self._spares = snapshot, []
        return self._spares.pop() if self._spares else snapshot.referee()

    def _others(self, past: Past) -> Folder:
        documents = self.read(past.files).documents
        return folder_of([d for d in documents if d.source.file not in past.replaces])

    def _eve_of(self, setting: Setting) -> _Eve:
        """Battles are fought side by side. Anything else follows the others of its round."""
        own = setting.location.rounds[-1]
        in_battle = own.steps and own.steps[-1][1] == BATTLES
        return self._eve(
            setting.past, own if in_battle else own._replace(steps=(*own.steps, (0, 0)))
        )

    def _replay_to(self, past: Past, until: Round) -> _Eve:
        referee = self.archive.checkpoints[past.first].snapshot.referee()
        folder, first_directory = self.others(past), {**referee.directory}
        timeline = self._timeline(folder, referee)
        chapters = timeline.chapters
        timeline.play(sum(chapter.round < until for chapter in chapters))
        present = {source for c in chapters if c.round == until for source in c.sources}
        trips = [trip for trip in folder.downtime if trip.data.date != until.day]

        def distance(document: Document[Any]) -> int:
            return 0 if document.source in present else abs((document.data.date - until.day).days)

        dated: list[Document[Any]] = [*folder.battles, *trips, *folder.rulings]
        nearest = enumerate(sorted(dated, key=distance))
        neighbours = [d for n, d in nearest if n < _NEIGHBOURS or distance(d) <= SLIP]
        halves = [half for half in folder.battles if half.source in present]
        return _Eve(Snapshot.of(referee), referee.directory, first_directory, halves, neighbours)


def folder_of(documents: list[Document[Any]]) -> Folder:
    folder = Folder()
    for document in documents:
        folder.add(str(kind_of(document.source.file)), document)
    return folder
