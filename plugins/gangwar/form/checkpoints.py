"""The campaign as it stood on certain days, so that a browser need not replay its history."""

import datetime as dt
import json
from typing import NamedTuple

from gangwar.engine.asking.referee import Referee
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.snapshots import Snapshot
from gangwar.files.folder import Folder
from gangwar.files.source import Source
from gangwar.names import fold

RECENT_FILES = 40
"""How far back a new report can be dated and still replay on its own day."""
MOST_OPEN_DAYS = 8
"""How many days before that keep a checkpoint for the sake of an unfinished side."""


class Checkpoint(NamedTuple):
    first: dt.date
    last: dt.date
    """It serves for files of these days."""
    snapshot: Snapshot
    """As it stood at the start of the first."""
    files: dict[str, str]
    """What is published for these days, and campaign.yml, without their comments."""


class Checkpoints:
    """Give one to `replay` as `before_day`."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        days = [file.counts_from or file.date for _, file in folder.battles]
        days += [document.data.date for document in folder.downtime]
        days += [document.data.date for document in folder.rulings]
        older = sorted(days)[:-RECENT_FILES]
        # The latest day is always recent, however many files it has.
        self._recent = min(older[-1] + dt.timedelta(1), max(days)) if older else dt.date(1, 1, 2)
        self._open_days: set[dt.date] | None = None
        self._frozen: dict[dt.date, Snapshot] = {}

    def __call__(self, day: dt.date, referee: Referee) -> None:
        if self._open_days is None:
            self._open_days = _open_days(self._folder, referee.directory, self._recent)
        first = min(day, self._recent)
        if first not in self._frozen and (first == self._recent or first in self._open_days):
            self._frozen[first] = Snapshot.of(referee)

    def of(self, campaign: Campaign) -> list[Checkpoint]:
        """Earliest first. The last serves for every day from its first on."""
        frozen = self._frozen
        if self._recent not in frozen:
            frozen = frozen | {self._recent: Snapshot.of(campaign.referee)}
        assert campaign.folder.campaign is not None
        settings = campaign.folder.campaign.source

        def checkpoint(first: dt.date) -> Checkpoint:
            last = dt.date.max if first == self._recent else first
            chapters = (c for c in campaign.chapters if first <= c.round.day <= last)
            sources = [settings, *(source for chapter in chapters for source in chapter.sources)]
            return Checkpoint(first, last, frozen[first], {s.file: _bare(s) for s in sources})

        return [checkpoint(first) for first in sorted(frozen)]


def _bare(source: Source) -> str:
    """A file's data alone, since its comments may be private. JSON is YAML too."""
    return json.dumps(source.tree, ensure_ascii=False, indent=1)


def _open_days(folder: Folder, directory: dict[str, str], before: dt.date) -> set[dt.date]:
    """The days of gangs' earliest unfinished sides, since those must be finished first."""
    waiting: dict[tuple[dt.date, int, str], dt.date] = {}
    finished = set()
    for _, file in folder.battles:
        for name, side in file.gangs.items():
            key = (file.date, file.game, directory.get(fold(name), name))
            if not side.unfinished:
                finished.add(key)
            elif not file.skirmish:
                waiting[key] = max(file.counts_from or file.date, waiting.get(key, file.date))
    latest_first = sorted(waiting.items(), key=lambda pair: pair[1], reverse=True)
    earliest = {key[2]: day for key, day in latest_first if key not in finished and day < before}
    return set(sorted(set(earliest.values()))[-MOST_OPEN_DAYS:])
