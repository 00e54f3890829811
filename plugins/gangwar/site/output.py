"""Writing the site's files: all of them for a build, and only those asked for under a server."""

import mmap
import shutil
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from pathlib import Path

from gangwar.disk.second_core import side_by_side

_BEGUN, _WRITTEN = 1, 2
Content = bytes | Path | Callable[[], bytes]
"""A file's bytes, where to copy them from, or how to make them."""
Listing = Callable[[], Mapping[str, Content]]


def read(content: Content) -> bytes:
    if isinstance(content, Path):
        return content.read_bytes()
    return content if isinstance(content, bytes) else content()


class SiteFiles:
    """The site's files by path. Those of a folder are listed only when one of them is wanted."""

    def __init__(self) -> None:
        self._listings: defaultdict[str, list[Listing]] = defaultdict(list)
        self._listed: dict[str, dict[str, Content]] = {}

    def add(self, folder: str, listing: Listing) -> None:
        """Add the files that `listing` gives by their whole paths, all somewhere under `folder`."""
        self._listings[folder.casefold()].append(listing)
        self._listed.pop(folder.casefold(), None)

    def folders(self) -> list[str]:
        """The folders that files were added under, from the top down."""
        return sorted(self._listings, key=lambda folder: folder.count("/"))

    def under(self, folder: str) -> dict[str, Content]:
        """The files that were added under one folder."""
        if folder not in self._listed:
            listings = self._listings.get(folder, ())
            self._listed[folder] = dict(file for listing in listings for file in listing().items())
        return self._listed[folder]

    def get(self, path: str) -> Content | None:
        listed = map(self.under, _folders_of(path))
        return next((files[path] for files in listed if path in files), None)

    def __getitem__(self, path: str) -> Content:
        if (content := self.get(path)) is None:
            raise KeyError(path)
        return content

    def takes(self, path: str) -> bool:
        """Whether a file has this path, on a disk that ignores case."""
        listed = map(self.under, _folders_of(path))
        return any(path.casefold() in map(str.casefold, files) for files in listed)

    def all(self) -> dict[str, Content]:
        return dict(file for folder in self.folders() for file in self.under(folder).items())


def _folders_of(path: str) -> list[str]:
    """The folders that a path is in, from the innermost to the top."""
    names = path.casefold().split("/")[:-1]
    return ["".join(f"{name}/" for name in names[:depth]) for depth in range(len(names), -1, -1)]


def write_all(site: Path, files: SiteFiles) -> None:
    """Write every file, in two processes that start at opposite ends of the folders and meet.

    Like pages stand together, so each process compiles only some of the templates.
    """
    folders = files.folders()
    progress = mmap.mmap(-1, len(folders))  # A byte for each folder, in memory that a fork shares.

    def write_until_they_meet(order: Iterable[int]) -> None:
        for number in takewhile(lambda number: not progress[number], order):
            progress[number] = _BEGUN  # If both begin one folder, both write the same bytes.
            _write(site, files.under(folders[number]))
            progress[number] = _WRITTEN

    numbers = range(len(folders))
    side_by_side(
        partial(write_until_they_meet, numbers), partial(write_until_they_meet, reversed(numbers))
    )
    # Whatever went wrong in the other process happens again here, where the build can report it.
    for number in numbers:
        if progress[number] != _WRITTEN:
            _write(site, files.under(folders[number]))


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
                    _write(self._folder, {path: content})
                    self._written.add(path)
                return


def _write(folder: Path, files: Mapping[str, Content]) -> None:
    for path, content in files.items():
        target = folder / path
        target.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            shutil.copyfile(content, target)
        else:
            target.write_bytes(read(content))
