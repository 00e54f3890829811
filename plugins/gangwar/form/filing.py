"""Where a draft belongs: its place in the calendar, its file's name, and its way to the forge."""

from collections.abc import Iterable
from itertools import count
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode, urlsplit

from gangwar.names import fold
from gangwar.views.slugs import slug_of

_LONGEST_ADDRESS = 6000
"""GitHub's prefilled page fails past about 8,000 bytes."""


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

    def new_file(self, path: str, text: str) -> str | None:
        """The forge's page for a new file. Only GitHub's takes the text, and only if it fits."""
        if not self.url or urlsplit(self.url).scheme not in ("http", "https"):
            return None
        root, branch = self.url.rstrip("/").removesuffix(".git"), quote(self.branch)
        if self.forge == "gitlab":
            return f"{root}/-/new/{branch}?{urlencode({'file_name': path}, quote_via=quote)}"
        empty = f"{root}/new/{branch}?{urlencode({'filename': path}, quote_via=quote)}"
        filled = f"{empty}&value={quote(text, safe='')}"
        return filled if len(filled) <= _LONGEST_ADDRESS else empty


def file_path(kind: str, data: dict[str, Any], taken: Iterable[str]) -> str:
    if kind == "gangs":
        words = [data["name"]]
    else:
        sides = data["gangs"]
        words = [str(data["date"]), "-v-".join(sides) if kind == "battles" else "-".join(sides)]
        words += [f"game-{data['game']}"] if data.get("game") else []
        # Two players' halves of one battle must not share a name.
        mine = [gang for gang, side in sides.items() if not side.get("unfinished")]
        words += ["by", "-".join(mine)] if 0 < len(mine) < len(sides) else []
    stem = "-".join(map(slug_of, words))
    used = {
        fold(path.rpartition("/")[2].rpartition(".")[0])
        for path in taken
        if path.lower().startswith(kind)
    }
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return f"{kind}/{next(stem for stem in stems if fold(stem) not in used)}.yml"
