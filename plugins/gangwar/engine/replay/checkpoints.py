"""Places from which a replay can go on, so that its cost follows what has changed."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gangwar.engine.asking.doubts import Doubts
from gangwar.engine.replay.chapters import Chapter
from gangwar.engine.replay.snapshots import Snapshot
from gangwar.problems import Problem


@dataclass(frozen=True)
class Checkpoint:
    """All that came of refereeing a campaign's first chapters."""

    snapshot: Snapshot
    problems: Sequence[Problem]
    doubts: Doubts = field(default_factory=Doubts)
    chapters: Sequence[Chapter] = ()
    """Those chapters with their ledgers. A checkpoint that was on disk has none."""


class CheckpointStore:
    """Keeps the checkpoints that were used last, in memory.

    A key is a hash of every chapter before its checkpoint, so none can be out of date.
    """

    MOST = 32

    def __init__(self) -> None:
        self._kept: dict[str, Checkpoint] = {}

    def get(self, key: str) -> Checkpoint | None:
        if found := self._kept.pop(key, None):
            self._kept[key] = found
        return found

    def put(self, key: str, checkpoint: Checkpoint) -> None:
        self._kept[key] = checkpoint
        if len(self._kept) > self.MOST:
            del self._kept[next(iter(self._kept))]
