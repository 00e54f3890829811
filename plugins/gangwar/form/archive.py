"""What the site publishes for the form, and the form's only way of setting a referee going."""

import datetime as dt
import json
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from gangwar.engine.asking.doubts import Doubts
from gangwar.engine.asking.referee import Referee
from gangwar.engine.model.state import GangId
from gangwar.engine.replay.campaign import resume
from gangwar.engine.replay.chapters import Chapter, Round
from gangwar.engine.replay.play import play
from gangwar.engine.replay.snapshots import Snapshot
from gangwar.engine.replay.timeline import schedule
from gangwar.files.folder import KINDS, Document, Folder, read
from gangwar.files.source import Source
from gangwar.form.checkpoints import Checkpoint
from gangwar.form.draft import Json
from gangwar.form.filing import Repository
from gangwar.form.interview import Interview
from gangwar.names import fold
from gangwar.problems import Code
from gangwar.ruleset import Rulebook, edition
from gangwar.schema.values import read_date
from gangwar.views.blanks.fixtures import Fixture

Texts = tuple[tuple[str, str], ...]
"""Files as paths and contents, in a form that can key a cache."""


class Archive(NamedTuple):
    checkpoints: list[Checkpoint]
    published: list[str]
    latest: dt.date | None
    """The last day on which anything happened."""
    repository: Repository

    def to_json(self) -> str:
        rulebook = edition(self.checkpoints[-1].snapshot.rulebook.edition)
        points = [point._replace(snapshot=point.snapshot.as_data()) for point in self.checkpoints]  # type: ignore[arg-type]
        return json.dumps([rulebook.edition, rulebook.tree, points, *self[1:]], default=str)

    @classmethod
    def from_json(cls, text: str | bytes) -> "Archive":
        """The edition comes along as JSON, which a browser reads far sooner than YAML."""
        name, tree, points, published, latest, repository = json.loads(text)
        shipped, day = Rulebook(name, tree), dt.date.fromisoformat
        checkpoints = [
            Checkpoint(day(first), day(last), Snapshot.from_data(snapshot, shipped), files)
            for first, last, snapshot, files in points
        ]
        return cls(checkpoints, published, latest and day(latest), Repository(*repository))


class Setting(NamedTuple):
    """What a draft is refereed against."""

    checkpoint: int
    files: Texts
    """The checkpoint's, and the player's own finished ones that the site does not have yet."""
    builds_on: list[str]
    """Those of the player's that come first and concern the same gangs."""
    replaces: list[str]
    """The site's earlier versions of the draft, which are left out."""
    keys: Json
    """What the calendar adds to the draft."""
    round: Round
    gangs: set[str]
    notices: list[str]


class _Eve(NamedTuple):
    """The campaign just before a round, and the files that are already in that round."""

    snapshot: Snapshot
    directory: dict[str, GangId]
    company: Folder


class Calendar:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self._latest = archive.checkpoints[-1].snapshot.referee()
        self.recent = read_texts(tuple(archive.checkpoints[-1].files.items()))
        self._eve = lru_cache(maxsize=4)(self._replay_to)

    @property
    def gang_ids(self) -> list[str]:
        return sorted(set(self._latest.directory.values()))

    def late_day(self, today: str) -> dt.date:
        """A day that comes after everything published."""
        return max(read_date(today), (self.archive.latest or dt.date.min) + dt.timedelta(1))

    def player_of(self, name: str) -> str | None:
        """For a gang that joined before the recent files."""
        gang = self._latest.gang(name)
        return gang.player if gang else None

    def locate(self, folder: Folder) -> tuple[Round, set[str]]:
        """The round of a folder's one file, and the gangs that it concerns."""
        latest = self._latest
        # On its own, a report that is very late looks like a mistyped year.
        settings = latest.settings.model_copy(update={"waive": {Code.FAR_DATE.text: "Alone"}})
        chapters = schedule(
            folder,
            replace(
                latest,
                settings=settings,
                directory={**latest.directory},
                problems=[],
                doubts=Doubts(),
            ),
        )
        names = [name for _, file in folder.battles for name in file.gangs]
        names += [name for _, file in folder.downtime for name in file.gangs]
        names += [source.stem for source, _ in folder.gangs]
        return chapters[0].round, {latest.directory.get(fold(name), name) for name in names}

    def fixtures(self, folder: Folder) -> list[Fixture]:
        return [Fixture.of(file, self._latest.directory) for _, file in folder.battles]

    def on_the_eve(self, setting: Setting) -> Referee:
        """A referee who is ready for the draft."""
        snapshot, directory, company = self._eve(setting.checkpoint, setting.files, setting.round)
        referee = snapshot.referee()
        referee.directory |= directory
        # The day's earlier trips are done with, so that a new one starts from their totals.
        resume(referee, Folder(downtime=company.downtime))
        return referee

    def referee(self, interview: Interview, setting: Setting, kind: str, data: Json) -> None:
        """Take an interview's referee through a draft, and the other halves of its battle."""
        referee, source = interview.referee, Source(interview.file, tree=data, draft=True)  # type: ignore[arg-type]
        draft = draft_folder(kind, data | setting.keys, source)
        company = self._eve(setting.checkpoint, setting.files, setting.round).company
        halves = [
            half.source
            for half in company.battles
            if setting.gangs & Fixture.of(half.data, referee.directory).gangs
        ]
        # A mistyped year shows only beside the other files' dates.
        known = read_texts(setting.files)
        draft.battles += known.battles
        draft.downtime += [trip for trip in known.downtime if trip.data.date != setting.round.day]
        draft.rulings += known.rulings
        chapters = [c for c in schedule(draft, referee) if c.round == setting.round]
        referee.listener = interview
        play(referee, [c for c in chapters if not {source, *halves}.isdisjoint(c.sources)])
        interview.catch_up()

    def replay_with(self, setting: Setting, path: str, text: str) -> tuple[Referee, list[Chapter]]:
        """Read a finished file back as `gangwar check` would, along with all that follows it."""
        referee = self.archive.checkpoints[setting.checkpoint].snapshot.referee()
        folder = read_texts((*setting.files, (path, text)))
        return referee, resume(referee, folder, tally=True)

    def _replay_to(self, checkpoint: int, files: Texts, until: Round) -> _Eve:
        referee, folder = (
            self.archive.checkpoints[checkpoint].snapshot.referee(),
            read_texts(files),
        )
        chapters = schedule(folder, referee)
        play(referee, [chapter for chapter in chapters if chapter.round < until])
        present = {source for c in chapters if c.round == until for source in c.sources}
        company = Folder(
            battles=[document for document in folder.battles if document.source in present],
            downtime=[document for document in folder.downtime if document.source in present],
        )
        return _Eve(Snapshot.of(referee), referee.directory, company)


def draft_folder(kind: str, data: Json, source: Source) -> Folder:
    folder = Folder()
    folder.add(kind, Document(source, KINDS[kind].model_validate(data)))
    return folder


def read_texts(texts: Texts) -> Folder:
    found = _read(texts)
    return replace(found, gangs=list(found.gangs), lost=list(found.lost))


@lru_cache(maxsize=32)
def _read(texts: Texts) -> Folder:
    return read({path: text.encode() for path, text in texts})
