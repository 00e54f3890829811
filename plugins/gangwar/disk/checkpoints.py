"""Keeping a replay's work between commands, so that the next one does only what has changed."""

import datetime as dt
from dataclasses import fields
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from gangwar.disk.cache import Cache, cache_folder
from gangwar.disk.second_core import side_by_side
from gangwar.engine.asking.doubts import Doubts
from gangwar.engine.replay.campaign import Campaign, replay
from gangwar.engine.replay.checkpoints import Checkpoint, CheckpointStore
from gangwar.engine.replay.snapshots import Snapshot
from gangwar.engine.replay.timeline import NEAREST_MILESTONE
from gangwar.files.folder import KINDS, Document, Files, Folder, Progress, kind_of, read
from gangwar.files.source import Source
from gangwar.files.text import decode
from gangwar.problems import Code, Problem
from gangwar.ruleset import edition

WORTH_A_HEAD_START = 400
"""How many files must be new, for a second core to begin refereeing while they are read."""


def resume(
    root: Path, files: Files, until: dt.date | None = None, progress: Progress = iter
) -> Campaign:
    """The campaign, refereed from the last checkpoint that still holds.

    Its state and problems are those of a full replay, but its earlier chapters have no ledger.
    """
    home = cache_folder() / "checkpoints"
    if len(files) < 2 * NEAREST_MILESTONE or home.resolve().is_relative_to(_repository(root)):
        return replay(read(files, progress), until)
    folder = _read(files, Cache(home), progress)
    # The cache is opened afresh, to see what a head start has left in it.
    return replay(folder, until, store=DiskStore(Cache(home)))


def _repository(root: Path) -> Path:
    """Whoever can write to a repository must not be able to write its checkpoints."""
    root = root.resolve()
    return next((top for top in (root, *root.parents) if (top / ".git").exists()), root)


def _read(files: Files, cache: Cache, progress: Progress) -> Folder:
    """As `read`, but a report that was sound last time is not parsed again.

    Every file is still put in order, since a new one can correct or repeat any other.
    """
    contents = {path: content for path, content in files.items() if isinstance(content, bytes)}
    hashes = {path: sha256(path.encode() + b"\0" + contents[path]).hexdigest() for path in contents}
    settings = [hashes[path] for path in contents if kind_of(path) == "campaign"]
    key = f"trees {settings}"
    trees = cache.get(key) or {}
    known = {
        path: Document(
            Source(path, decode(contents[path]), tree),
            KINDS[str(kind_of(path))].model_validate(tree),
        )
        for path in contents
        if (tree := trees.get(hashes[path]))
    }
    reading = partial(read, files, progress, known)
    if len(files) - len(known) < WORTH_A_HEAD_START:
        folder = reading()
    else:
        folder = side_by_side(reading, partial(_head_start, files, cache))
    sound = {hashes[source.file]: source.tree for source, _ in folder.dated if not source.faulty}
    # To parse a few new files each time is quicker than to write all the others again.
    if len(sound.keys() - trees.keys()) >= NEAREST_MILESTONE:
        cache.put(key, sound)
    return folder


def _head_start(files: Files, cache: Cache) -> None:
    """Leave checkpoints for the campaign's first fifth, which takes as long as reading it all.

    Most reports' names start with their date. Where they do not, the checkpoints go unused.
    """
    dated = [path for path in files if kind_of(path) not in ("campaign", "gangs")]
    later = set(sorted(dated, key=lambda path: path.rpartition("/")[2])[len(dated) // 5 :])
    replay(read({path: files[path] for path in files.keys() - later}), store=DiskStore(cache))


class DiskStore(CheckpointStore):
    def __init__(self, cache: Cache) -> None:
        self._cache = cache

    def get(self, key: str) -> Checkpoint | None:
        if not (kept := self._cache.get(key)):
            return None
        snapshot, problems = kept
        shipped = edition(snapshot["edition"])
        return Checkpoint(Snapshot.from_data(snapshot, shipped), list(map(_problem, problems)))

    def put(self, key: str, checkpoint: Checkpoint) -> None:
        """Doubts follow only an error, which is soon mended, so none are kept."""
        if checkpoint.doubts == Doubts():
            problems = [_fields(p) | {"code": p.code.name} for p in checkpoint.problems]
            self._cache.put(key, [checkpoint.snapshot.as_data(), problems])


def _fields(problem: Problem) -> dict[str, Any]:
    return {field.name: getattr(problem, field.name) for field in fields(Problem)}


def _problem(data: dict[str, Any]) -> Problem:
    data |= {"code": Code[data["code"]], "path": tuple(data["path"])}
    return Problem(**data)
