"""Writing the site's files: all of them for a build, and only those asked for under a server."""

import multiprocessing
import shutil
import sys
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

Content = bytes | Path | Callable[[], bytes]
"""A file's bytes, where to copy them from, or how to make them."""
Listing = Callable[[], Mapping[str, Content]]

WORTH_A_SECOND_PROCESS = 1000
"""The number of files from which a second process saves more than it costs to start."""
_SECOND_PROCESS = ("gangs/", "release.json")
"""What the second process writes: about half of the work, which shares few templates with the
rest, since each process compiles its own."""


def read(content: Content) -> bytes:
    if isinstance(content, Path):
        return content.read_bytes()
    return content if isinstance(content, bytes) else content()


class SiteFiles:
    """The site's files by path. Those of a folder are listed only when one of them is wanted."""

    def __init__(self) -> None:
        self._unlisted: defaultdict[str, list[Listing]] = defaultdict(list)
        self._listed: dict[str, Content] = {}

    def add(self, folder: str, listing: Listing) -> None:
        """Add the files that `listing` gives by their whole paths, all somewhere under `folder`."""
        self._unlisted[folder.casefold()].append(listing)

    def get(self, path: str) -> Content | None:
        for folder in _folders_of(path):
            if path not in self._listed:
                self._list(folder)
        return self._listed.get(path)

    def __getitem__(self, path: str) -> Content:
        self.get(path)
        return self._listed[path]

    def takes(self, path: str) -> bool:
        """Whether a file has this path, on a disk that ignores case."""
        for folder in _folders_of(path):
            self._list(folder)
        return path.casefold() in map(str.casefold, self._listed)

    def all(self) -> dict[str, Content]:
        for folder in list(self._unlisted):
            self._list(folder)
        return self._listed

    def _list(self, folder: str) -> None:
        for listing in self._unlisted.get(folder, ()):
            self._listed |= listing()
        self._unlisted.pop(folder, None)


def _folders_of(path: str) -> list[str]:
    """The folders that a path is in, from the innermost to the top."""
    names = path.casefold().split("/")[:-1]
    return ["".join(f"{name}/" for name in names[:depth]) for depth in range(len(names), -1, -1)]


def write_all(folder: Path, files: dict[str, Content]) -> None:
    everything = list(files.items())
    # Only a fork starts with the campaign in memory, and only a lone thread on Linux forks safely.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    if len(files) < WORTH_A_SECOND_PROCESS or not can_fork:
        _write(folder, everything)
        return
    theirs = [file for file in everything if file[0].startswith(_SECOND_PROCESS)]
    ours = [file for file in everything if not file[0].startswith(_SECOND_PROCESS)]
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
    """A served site, in which a file is written when it is asked for."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files = SiteFiles()
        self._written: set[str] = set()
        self._waiting: list[str] = []
        self._lock = threading.Lock()

    def offer(self, files: SiteFiles) -> None:
        """Serve a new build, starting with the requests that are waiting for it."""
        with self._lock:
            self._files, self._written = files, set()
            for path in self._waiting:
                self._write(path)

    @contextmanager
    def request(self, path: str) -> Iterator[None]:
        """Keep a file, or a folder's page, on the disk while the server answers for it."""
        with self._lock:
            self._write(path)
            self._waiting.append(path)
        try:
            yield
        finally:
            with self._lock:
                self._waiting.remove(path)

    def _write(self, asked: str) -> None:
        for path in (f"{asked.rstrip('/')}/index.html".lstrip("/"), asked):
            if (content := self._files.get(path)) is not None:
                if path not in self._written:
                    _write(self._folder, [(path, content)])
                    self._written.add(path)
                return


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
