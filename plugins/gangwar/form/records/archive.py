"""What the site publishes for the form: the latest files at once, and the rest when wanted."""

import datetime as dt
import hashlib
import json
from bisect import bisect_right
from functools import cached_property
from typing import Any, NamedTuple

from gangwar.engine.formats import format_named
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.identity import ids_of
from gangwar.engine.replay.snapshots import Snapshot
from gangwar.files.corrections import ancestors
from gangwar.files.folder import Document, Folder, read
from gangwar.files.paths import PathIndex
from gangwar.form.filing import Repository
from gangwar.form.periods import Period
from gangwar.names import fold
from gangwar.ruleset import Rulebook, edition

Texts = tuple[tuple[str, str], ...]
"""Files as paths and contents, in a form that can key a cache."""


class Wanted(Exception):
    """Its arguments are the addresses of pieces, which must be fetched and received first."""


class OutOfReach(Exception):
    """Pieces are wanted, and the phone has tried to fetch them and could not."""


class Index(NamedTuple):
    """What is known of the whole campaign without any of its older pieces."""

    days: dict[str, str]
    """The day on which each file that counts replays."""
    corrected: dict[str, str]
    """For each file that no longer does, the one that counts in its place."""
    ids: dict[str, str]
    """A file that counts for each id, folded."""
    directory: dict[str, str]
    """Each gang's id, by each of its names, folded."""
    names: dict[str, str]
    founded: dict[str, str]
    """Each gang's name and the file that counts for it, by its id."""
    pieces: dict[str, str]
    """The older periods' addresses, by their first days."""


def publish(
    campaign: Campaign,
    periods: list[Period],
    repository: Repository,
    veterans: dict[str, list[Any]],
) -> tuple[str, dict[str, bytes]]:
    """An archive's text, and its pieces by address, which changes with their content."""
    *older, recent = map(_piece, periods)
    addresses = [f"past/{hashlib.sha256(text.encode()).hexdigest()[:12]}.json" for text in older]
    days = {source: c.round.day for c in campaign.chapters[1:] for source in c.sources}
    index = Index(
        {source.file: day.isoformat() for source, day in days.items()},
        {earlier.file: source.file for source in days for earlier in ancestors(source)},
        {fold(id_): source.file for source in days for id_ in ids_of(source)},
        campaign.referee.directory,
        {gang.id: gang.name for gang in campaign.state.gangs.values()},
        {source.stem: source.file for source, _ in campaign.folder.gangs},
        {period.first.isoformat(): at for period, at in zip(periods, addresses, strict=False)},
    )
    # The edition comes along as JSON, which a browser reads far sooner than YAML.
    shipped = edition(campaign.referee.rulebook.edition)
    text = json.dumps(
        [shipped.edition, shipped.tree, index, repository, recent, veterans], default=str
    )
    return text, {at: piece.encode() for at, piece in zip(addresses, older, strict=True)}


def _piece(period: Period) -> str:
    return json.dumps([period.first, period.snapshot.as_data(), period.files], default=str)


class Archive:
    """The published campaign as a phone has it. A missing period raises `Wanted`."""

    def __init__(self, text: str | bytes) -> None:
        name, tree, index, repository, recent, self._veterans = json.loads(text)
        self.index, self.repository = Index(*index), Repository(*repository)
        self._shipped = Rulebook(name, tree)
        self.format = format_named(self._shipped.format)
        self.periods: dict[dt.date, Period] = {}
        self.recent = self.receive(recent)
        self._firsts = [*map(dt.date.fromisoformat, self.index.pieces), self.recent.first]
        last = dt.date.fromisoformat(max(self.index.days.values(), default=str(dt.date.min)))
        self.latest = None if last == dt.date.min else last
        """The last day on which anything happened."""
        self.paths = [*self.index.days, *self.index.corrected]
        self.offline = False
        """Whether the pieces that are not here yet are out of reach."""
        self._documents: dict[tuple[str, str], Any] = {}

    def receive(self, piece: str) -> Period:
        first, snapshot, files = json.loads(piece)
        day = dt.date.fromisoformat(first)
        self.periods[day] = Period(day, Snapshot.from_data(snapshot, self._shipped), files)
        return self.periods[day]

    def since(self, day: dt.date) -> tuple[dt.date, Texts]:
        """The first day of the last period that is not after a day, and all files from it."""
        firsts = self._firsts[bisect_right(self._firsts, day) - 1 :]
        if lacking := [first for first in firsts if first not in self.periods]:
            if self.offline:
                raise OutOfReach
            raise Wanted(*(self.index.pieces[first.isoformat()] for first in lacking))
        return firsts[0], tuple(f for first in firsts for f in self.periods[first].files.items())

    def within_reach(self, wanted: dt.date, needed: dt.date) -> dt.date:
        """The day that is wanted, or with no connection the nearest that is here already."""
        return min(needed, max(wanted, min(self.periods))) if self.offline else wanted

    def current(self, path: str) -> str | None:
        """The file that counts for a path, if the site has or had one there."""
        return path if path in self.index.days else self.index.corrected.get(path)

    def veterans_for(self, corrected: list[str]) -> list[Any]:
        """Last season's fighters of the gang whose file is being corrected, if one is."""
        paths = set(map(self.current, corrected))
        gangs = (gang for gang, path in self.index.founded.items() if path in paths)
        return [veteran for gang in gangs for veteran in self._veterans.get(gang, ())]

    def named_by(self, folder: Folder) -> list[str]:
        """The site's paths that some files name under `after`. They may be in any period."""
        names = (name for _, file in folder.dated for name in file.after)
        return [path for name in names for path in self._path_index.find(name)]

    @cached_property
    def _path_index(self) -> PathIndex:
        return PathIndex(self.paths)

    def day_of(self, path: str) -> dt.date:
        return dt.date.fromisoformat(self.index.days[path])

    def document(self, path: str) -> Document[Any]:
        """One of the files that count."""
        return self.read(self.since(self.day_of(path))[1]).sound({path})[path]

    def read(self, texts: Texts) -> Folder:
        """Each text is parsed once, whatever company it is read in."""
        known = {file[0]: self._documents[file] for file in texts if file in self._documents}
        folder = read({path: text.encode() for path, text in texts}, known=known)
        sound = folder.sound({path for path, _ in texts})
        self._documents |= {file: sound[file[0]] for file in texts if file[0] in sound}
        return folder
