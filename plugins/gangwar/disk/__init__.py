"""A campaign folder on disk."""

import datetime as dt
import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gangwar.disk.images import check_images
from gangwar.engine.replay.campaign import Campaign, replay
from gangwar.files.folder import MOST_BYTES, is_ignored, read
from gangwar.problems import Code, Fault


def load(root: Path, until: dt.date | None = None, tally: bool = False) -> Campaign:
    with no_collection():
        return check_images(replay(read(files_in(root)), until, tally), root)


@contextmanager
def no_collection() -> Iterator[None]:
    """Pause garbage collection, which wastes time in a replay: nearly all it makes is kept."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def files_in(root: Path) -> dict[str, bytes | Fault]:
    """What the reader needs of each file, by its path in the folder."""
    return dict(_walk(os.fspath(root), "", root.resolve())) if root.is_dir() else {}


def path_text(path: bytes) -> str:
    """A path as printable text. Bytes that are not UTF-8 are escaped, so two paths stay two."""
    return path.decode(errors="backslashreplace")


def _walk(folder: str, prefix: str, root: Path) -> Iterator[tuple[str, bytes | Fault]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            path = prefix + path_text(os.fsencode(entry.name))
            try:
                if entry.is_dir(follow_symlinks=False):
                    yield from (
                        () if entry.name.startswith(".") else _walk(entry.path, f"{path}/", root)
                    )
                elif not is_ignored(path):
                    yield path, _content(entry, root)
            except OSError as error:
                message = f"This cannot be opened: {error.strerror}."
                yield (
                    path,
                    Fault(Code.UNREADABLE_FILE, message, "Check its permissions, or delete it."),
                )


def _content(entry: os.DirEntry[str], root: Path) -> bytes | Fault:
    if not entry.is_file() or (
        entry.is_symlink() and not Path(entry).resolve().is_relative_to(root)
    ):
        message = "This is a link, or something else that is not a file of the campaign folder."
        return Fault(Code.UNREADABLE_FILE, message, "Put the file itself here.")
    with open(entry, "rb", buffering=0) as file:  # noqa: PTH123
        return file.read(min(entry.stat().st_size, MOST_BYTES + 1)) or b""
