"""Writing the site's files: all of them for a build, and only those asked for under a server."""

import multiprocessing
import shutil
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path

Content = bytes | Path | Callable[[], bytes]
"""A file's bytes, where to copy them from, or how to make them."""

WORTH_A_SECOND_PROCESS = 1000
"""In files. Below this, starting one costs what it saves."""
_ONE_HALF = ("gangs/", "service-worker.js")
"""Of the work. It shares little with the other, since what both touch each must compile or copy."""
_REMEMBERED = 64


def read(content: Content) -> bytes:
    if isinstance(content, Path):
        return content.read_bytes()
    return content if isinstance(content, bytes) else content()


def write_all(folder: Path, files: dict[str, Content]) -> None:
    everything = list(files.items())
    # Only a fork starts with the campaign in memory, and only a lone thread on Linux forks safely.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    if len(files) < WORTH_A_SECOND_PROCESS or not can_fork:
        _write(folder, everything)
        return
    theirs = [file for file in everything if file[0].startswith(_ONE_HALF)]
    ours = [file for file in everything if not file[0].startswith(_ONE_HALF)]
    other = multiprocessing.get_context("fork").Process(target=_try_to_write, args=(folder, theirs))
    other.start()
    try:
        _write(folder, ours)
    finally:
        other.join()
    if other.exitcode:
        # Whatever went wrong happens again here, where the build can report it.
        _write(folder, theirs)


class OnRequest:
    """A served site. A save changes few pages, and fewer are looked at before the next one."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._unwritten: dict[str, Content] = {}
        self._asked: deque[str] = deque(maxlen=_REMEMBERED)
        self._lock = threading.Lock()

    def offer(self, files: dict[str, Content]) -> None:
        """Those asked for lately are written now, since a request may be waiting on this build."""
        with self._lock:
            self._unwritten = dict(files)
            self._write(self._asked)

    def request(self, path: str) -> None:
        """`path` is a file's, or a page's folder."""
        paths = [path, f"{path.rstrip('/')}/index.html".lstrip("/")]
        with self._lock:
            self._asked += paths
            self._write(paths)

    def _write(self, paths: Iterable[str]) -> None:
        unwritten = self._unwritten
        _write(self._folder, ((path, unwritten.pop(path)) for path in paths if path in unwritten))


def _try_to_write(folder: Path, files: Iterable[tuple[str, Content]]) -> None:
    try:
        _write(folder, files)
    except OSError:
        sys.exit(1)


def _write(folder: Path, files: Iterable[tuple[str, Content]]) -> None:
    for path, content in files:
        target = folder / path
        target.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            shutil.copyfile(content, target)
        else:
            target.write_bytes(read(content))
