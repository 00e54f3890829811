"""The campaign cut into periods, so that a browser need not replay its history."""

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

Snapshots = dict[dt.date, Snapshot]
"""The campaign at the start of certain days, earliest first."""


class Period(NamedTuple):
    """A stretch of the campaign, which a browser fetches whole."""

    first: dt.date
    snapshot: Snapshot
    """The campaign as it stood at the start of that day."""
    files: dict[str, str]
    """The files that replay from then until the next period, without their comments."""


def replay_with_snapshots(
    folder: Folder, store: CheckpointStore | None = None
) -> tuple[Campaign, Snapshots]:
    """The campaign with all its figures, and a snapshot at each of its milestones."""
    timeline = Timeline(folder, store=store)
    starts = {dt.date.min: 1} if timeline.end else {}  # Past the chapter of campaign.yml.
    if folder.dated and timeline.end:
        days = (timeline.chapters[position].round.day for position in timeline.milestones())
        starts |= {day: timeline.before_day(day) for day in (_AFTER_THE_FOUNDINGS, *days)}
    snapshots = {day: timeline.seek(stop, tally=True) for day, stop in starts.items()}
    timeline.play(tally=True)
    return Campaign.of(timeline), snapshots


def periods_of(campaign: Campaign, snapshots: Snapshots) -> list[Period]:
    """A period for each snapshot. The last has campaign.yml."""
    periods = [Period(first, snapshot, {}) for first, snapshot in snapshots.items()]
    start, *chapters = campaign.chapters
    periods[-1].files[start.sources[0].file] = _bare(start.sources[0])
    for chapter in chapters:
        files = periods[bisect_right(periods, chapter.round.day, key=lambda p: p.first) - 1].files
        for source in chapter.sources:
            files[source.file] = _bare(source)
            files |= {earlier.file: _stub(earlier) for earlier in ancestors(source)}
    return periods


def _bare(source: Source) -> str:
    """A file's data alone, since its comments may be private. JSON is YAML too."""
    return json.dumps(source.tree, ensure_ascii=False)


def _stub(source: Source) -> str:
    """Of a file that is replaced, only its link in the chain is published."""
    replaced = source.replaced if isinstance(source, Correction) else ()
    return json.dumps({"replaces": [earlier.file for earlier in replaced]}, ensure_ascii=False)
