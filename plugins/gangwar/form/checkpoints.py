"""The campaign as it stood on certain days, so that a browser need not replay its history."""

import datetime as dt
import json
from bisect import bisect_right
from typing import NamedTuple

from gangwar.engine.asking.referee import Referee
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.snapshots import Snapshot
from gangwar.files.corrections import Correction, ancestors
from gangwar.files.folder import Folder
from gangwar.files.source import Source

RECENT_FILES = 16
"""About how many the latest checkpoint has. Each before it has twice as many as the next."""


class Checkpoint(NamedTuple):
    first: dt.date
    snapshot: Snapshot
    """As it stood at the start of that day."""
    files: dict[str, str]
    """Those that replay from then until the next checkpoint, without their comments."""


class Checkpoints:
    """Give one to `replay` as `before_day`."""

    def __init__(self, folder: Folder) -> None:
        days = [file.counts_from or file.date for _, file in folder.battles]
        days += [document.data.date for document in folder.downtime]
        days += [document.data.date for document in folder.rulings]
        days.sort()
        # A snapshot grows with the campaign, so evenly spaced ones would make the build quadratic.
        counts = (RECENT_FILES * (2**n - 1) for n in range(1, len(days).bit_length()))
        firsts = {days[-count] for count in counts if count < len(days)}
        after_the_foundings = [dt.date.min + dt.timedelta(1)] * bool(days)
        self._due = sorted({dt.date.min, *after_the_foundings, *firsts}, reverse=True)
        self._frozen: dict[dt.date, Snapshot] = {}

    def __call__(self, day: dt.date, referee: Referee) -> None:
        while self._due and self._due[-1] <= day:
            self._frozen[self._due.pop()] = Snapshot.of(referee)

    def of(self, campaign: Campaign) -> list[Checkpoint]:
        """Earliest first. The last has campaign.yml."""
        points = [Checkpoint(first, snapshot, {}) for first, snapshot in self._frozen.items()]
        start, *chapters = campaign.chapters
        points[-1].files[start.sources[0].file] = _bare(start.sources[0])
        for chapter in chapters:
            files = points[bisect_right(points, chapter.round.day, key=lambda p: p.first) - 1].files
            for source in chapter.sources:
                files[source.file] = _bare(source)
                files |= {earlier.file: _stub(earlier) for earlier in ancestors(source)}
        return points


def _bare(source: Source) -> str:
    """A file's data alone, since its comments may be private. JSON is YAML too."""
    return json.dumps(source.tree, ensure_ascii=False)


def _stub(source: Source) -> str:
    """Of a file that is replaced, only its link in the chain is published."""
    replaced = source.replaced if isinstance(source, Correction) else ()
    return json.dumps({"replaces": [earlier.file for earlier in replaced]}, ensure_ascii=False)
