"""Where a draft belongs: its place in the calendar, its file's name, and its way to the forge."""

import hashlib
import posixpath
from collections.abc import Iterable
from itertools import count
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode, urlsplit

from gangwar.files.folder import IMAGES
from gangwar.names import fold
from gangwar.views.slugs import slug_of

_LONGEST_ADDRESS = 8000
"""GitHub takes 8,192 bytes, and encodes the address again to send a player to its login page."""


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
        """The forge's page for a new file. Only GitHub's takes the text, and only if it fits."""
        if not self._root:
            return None
        root, branch = self._root, quote(self.branch)
        if self.forge == "gitlab":
            return f"{root}/-/new/{branch}?{urlencode({'file_name': path}, quote_via=quote)}"
        empty = f"{root}/new/{branch}?{urlencode({'filename': path}, quote_via=quote)}"
        filled = f"{empty}&value={quote(text, safe='')}"
        return filled if len(quote(filled, safe="")) <= _LONGEST_ADDRESS else empty


def file_path(
    kind: str, data: dict[str, Any], draft_id: str, taken: Iterable[str], corrects: str | None
) -> str:
    """A name ends in a mark of its draft, so that no two phones choose the same one.

    A new gang's is its id, and has none. `corrects` is the stem of a file that it replaces.
    """
    mark = hashlib.sha256(draft_id.encode()).hexdigest()[:4]
    if corrects:
        words = [corrects, "corrected", mark]
    elif kind == "gangs":
        words = [data["name"]]
    elif kind == "rulings":
        words = [str(data["date"]), " ".join(data["reason"].split()[:4]), mark]
    else:
        sides = data["gangs"]
        words = [str(data["date"]), "-v-".join(sides) if kind == "battles" else "-".join(sides)]
        words += [f"game-{data['game']}"] if data.get("game") else []
        mine = [gang for gang, side in sides.items() if not side.get("unfinished")]
        words += ["by", "-".join(mine)] if 0 < len(mine) < len(sides) else []
        words.append(mark)
    stem = "-".join(map(slug_of, words))
    used = {
        fold(path.rpartition("/")[2].rpartition(".")[0])
        for path in taken
        if path.lower().startswith(kind)
    }
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return f"{kind}/{next(stem for stem in stems if fold(stem) not in used)}.yml"
