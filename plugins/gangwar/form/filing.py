"""A finished file's name, and its way to the forge."""

import hashlib
import posixpath
from collections.abc import Iterable
from itertools import count
from pathlib import PurePosixPath
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

from gangwar.files.folder import IMAGES
from gangwar.names import fold
from gangwar.views.slugs import slug_of, slugs

_LONGEST_ADDRESS = 8000
"""GitHub takes 8,192 bytes, and encodes the address again to send a player to its login page."""
_NEW_FILE = {"github": ("new", "filename", "value"), "gitlab": ("-/new", "file_name", "content")}
"""Each forge's page for a new file, and its parameters for the path and the text."""
_MOST_BYTES = 120
"""Of a file's name before its mark, which keeps its path portable."""


class Repository(NamedTuple):
    """Where finished reports go."""

    url: str | None
    branch: str
    folder: str
    """The campaign folder's path in it."""

    @property
    def forge(self) -> str | None:
        host = urlsplit(self.url or "").hostname
        return None if not host else "github" if "github" in host else "gitlab"

    @property
    def _root(self) -> str | None:
        is_web = urlsplit(self.url or "").scheme in ("http", "https")
        return self.url.rstrip("/").removesuffix(".git") if self.url and is_web else None

    @property
    def new_fork(self) -> str | None:
        """GitLab lets nobody propose a file without push access or a fork. GitHub forks unasked."""
        return f"{self._root}/-/forks/new" if self._root and self.forge == "gitlab" else None

    @property
    def upload(self) -> str | None:
        """The forge's page for adding pictures. No address can carry one."""
        images = quote(posixpath.normpath(f"{self.branch}/{self.folder}/{IMAGES}"))
        page = "-/tree" if self.forge == "gitlab" else "upload"
        return self._root and f"{self._root}/{page}/{images}"

    def new_file(self, path: str, text: str) -> str | None:
        """The forge's page for a new file, with the text filled in if that fits an address."""
        if not self._root:
            return None
        page, name_key, text_key = _NEW_FILE[self.forge or "gitlab"]
        empty = f"{self._root}/{page}/{quote(self.branch)}?{name_key}={quote(path, safe='')}"
        filled = f"{empty}&{text_key}={quote(text, safe='')}"
        return filled if len(quote(filled, safe="")) <= _LONGEST_ADDRESS else empty


def mark_of(draft_id: str) -> str:
    """What ends the names of a draft's files, so that no two phones choose the same name."""
    return hashlib.sha256(draft_id.encode()).hexdigest()[:4]


def file_path(
    kind: str, data: dict[str, Any], draft_id: str, taken: Iterable[str], corrects: str | None
) -> str:
    """A path that is not `taken`. `corrects` is the stem of a file that this one replaces."""
    if corrects:
        words = [corrects, "corrected"]
    elif kind == "gangs":  # Its name is the gang's id, and has no mark.
        return _unused(kind, slugs([data["name"]])[0], taken)
    elif kind == "rulings":
        words = [str(data["date"]), " ".join((data.get("title") or data["reason"]).split()[:4])]
    else:
        sides = data["gangs"]
        words = [str(data["date"]), "-v-".join(sides) if kind == "battles" else "-".join(sides)]
        if data.get("game"):
            words.append(f"game-{data['game']}")
    # Each word is at most 50 letters, which in some scripts is too many bytes for two.
    stem = "-".join(map(slug_of, words)).encode()[:_MOST_BYTES].decode(errors="ignore")
    return _unused(kind, f"{stem}-{mark_of(draft_id)}", taken)


def _unused(kind: str, stem: str, taken: Iterable[str]) -> str:
    used = {fold(PurePosixPath(path).stem) for path in taken if path.lower().startswith(kind)}
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return f"{kind}/{next(stem for stem in stems if fold(stem) not in used)}.yml"
