"""The campaign as it stood on certain days, so that a browser need not replay its history."""

import datetime as dt
import json
from bisect import bisect_right
from typing import NamedTuple

from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.checkpoints import CheckpointStore
from gangwar.engine.replay.snapshots import Snapshot
from gangwar.engine.replay.timeline import Timeline
from gangwar.files.corrections import Correction, ancestors
from gangwar.files.folder import Folder
from gangwar.files.source import Source

_AFTER_THE_FOUNDINGS = dt.date.min + dt.timedelta(1)


class Checkpoint(NamedTuple):
    first: dt.date
    snapshot: Snapshot
    """As it stood at the start of that day."""
    files: dict[str, str]
    """Those that replay from then until the next checkpoint, without their comments."""


class Checkpoints:
    """Replays a campaign for the site, and keeps a snapshot at each of its milestones."""

    def __init__(self, folder: Folder, store: CheckpointStore | None = None) -> None:
        timeline = Timeline(folder, store=store)
        starts = {dt.date.min: 1} if timeline.end else {}  # Past the chapter of campaign.yml.
        if folder.dated and timeline.end:
            days = (timeline.chapters[position].round.day for position in timeline.milestones())
            starts |= {day: timeline.before_day(day) for day in (_AFTER_THE_FOUNDINGS, *days)}
        self._snapshots = {day: timeline.seek(stop, tally=True) for day, stop in starts.items()}
        timeline.play(tally=True)
        self.campaign = Campaign.of(timeline)

    def of(self, campaign: Campaign) -> list[Checkpoint]:
        """Earliest first. The last has campaign.yml."""
        points = [Checkpoint(first, snapshot, {}) for first, snapshot in self._snapshots.items()]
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
