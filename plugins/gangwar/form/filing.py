"""Where a draft belongs: its place in the calendar, its file's name, and its way to the forge."""

import datetime as dt
from collections.abc import Collection, Iterable
from itertools import count
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode, urlsplit

from gangwar.names import fold
from gangwar.schema.reports import BattleFile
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


class Fixture(NamedTuple):
    """What makes files one battle, and whose sides they have finished."""

    date: dt.date
    game: int
    gangs: frozenset[str]
    finished: frozenset[str]

    @classmethod
    def of(cls, file: BattleFile, directory: dict[str, str]) -> "Fixture":
        sides = {directory.get(fold(name), name): side for name, side in file.gangs.items()}
        finished = frozenset(gang for gang, side in sides.items() if not side.unfinished)
        return cls(file.date, file.game, frozenset(sides), finished)

    def clashes(self, other: "Fixture") -> bool:
        if (self.date, self.game) != (other.date, other.game):
            return False
        shared = (
            self.finished & other.finished
            if self.gangs == other.gangs
            else self.gangs & other.gangs
        )
        return bool(shared)


def free_game(fixture: Fixture, others: Collection[Fixture]) -> int:
    """The first game of the day that the gangs have free, or that waits for this very half."""
    games = (fixture._replace(game=game) for game in count(1))
    return next(game for game in games if not any(map(game.clashes, others))).game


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
