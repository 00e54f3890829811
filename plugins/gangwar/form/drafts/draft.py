"""A draft is what the player meant. It is not a file, and nothing in it goes by position.

An address is a path in the file with an entry's id in place of its index. An id is never reused,
so whatever is said about an entry stays with it. `Draft.answers` has two kinds of key, both JSON:

    ["gangs", "dogs", "injuries", 2]                        an entry: how it starts
    ["gangs", "dogs", "injuries", 2, "roll", ["Gus", "D66"]]  a question, and what it is about
    ["gangs", "dogs", "expect", "credits", ["kept"]]          what a corrected file says unasked

The page makes no key itself. It writes under those that a review gives it, and null takes back.
"""

import json
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, Field, JsonValue

from gangwar.form.drafts import headings
from gangwar.problems import Path

Json = dict[str, Any]
Written = dict[Path, Any]
"""Entries' starts and questions' answers by address, as a file would have them."""

KEPT = ["kept"]
DESK = "desk"
"""What begins the address of an answer on the Arbitrator's page, which no rule asks for."""
BUILDER = "builder"
"""What begins the key of an answer that the builder needs, and that no question asks for."""


def entry_key(address: Path) -> str:
    return json.dumps(address, ensure_ascii=False, separators=(",", ":"))


def question_key(address: Path, about: list[str]) -> str:
    return json.dumps([*address, about], ensure_ascii=False, separators=(",", ":"))


PLACES = question_key((BUILDER, "places"), [])
"""The key for the ids of a new gang's fighters, in the order that the player has put them in."""


def _key(key: str) -> str:
    match json.loads(key):
        case [str(), _, *_] as steps if all(isinstance(step, str | int) for step in steps[:-1]):
            if not isinstance(steps[-1], dict):
                return key
    raise ValueError(f"{key} is no entry's or question's key")


class Filed(BaseModel, frozen=True):
    """A finished file."""

    path: str = Field(pattern=r"^(battles|downtime|gangs|rulings)/[^/\\]+\.yml$")
    text: str


class Option(NamedTuple):
    """One answer to a `Query`."""

    label: str
    edit: Json
    """The fields of the draft that choosing it sets."""
    chosen: bool = False
    correction: Json | None = None
    """A published file that choosing it opens for correction: its `path`, and its new `game`."""


class Query(NamedTuple):
    """Something about a draft's place in the campaign that only its player knows."""

    text: str
    options: list[Option]

    @property
    def is_open(self) -> bool:
        return not any(option.chosen for option in self.options)

    def as_json(self) -> Json:
        return {"text": self.text, "options": [option._asdict() for option in self.options]}


class Draft(BaseModel):
    """One report, list or ruling, as a phone stores it and a link carries it."""

    id: str = Field(pattern=r"^\w{1,40}$")
    kind: Literal["battles", "downtime", "gangs", "rulings"]
    heading: dict[str, str] = {}
    """The fields that need no referee, as typed."""
    purpose: str = ""
    """What it was begun for, such as `plan` or `news`. It changes only the screen."""
    gangs: list[str] = []
    own: list[str] = []
    """The gangs whose sides are being filled in."""
    winner: list[str] = []
    answers: dict[Annotated[str, AfterValidator(_key)], JsonValue] = {}
    corrects: list[str] = []
    """The site's files that it began as."""
    left_open: dict[str, Json] = {}
    """What those say of the sides that are unfinished."""
    house_rules: Json | None = None
    """Those of a ruling that it began as."""
    stated: Json = Field({}, exclude=True)
    """The keys that a ruling's answers under `DESK` come to. They are worked out on each tap."""

    shared: list[str] = []
    """The ids of the drafts that it was joined with. The first is the one for its file."""
    apart: list[str] = []
    """The ids, or else the paths, of battles that it is known not to be."""
    order: dict[str, Literal["before", "after"]] = {}
    """What the player said of its place beside another file of its day, by that file's path."""
    edited: dict[str, int] = {}
    """When each side was last changed, in milliseconds, and under "" when anything else was."""
    file: Filed | None = None
    """What it was finished as. Only an edit takes this away."""
    handed: list[Filed] = []
    """Each file that it has been finished as, any of which may have been handed in."""
    brought: list[Filed] = []
    """Another phone's unmerged files that it was written on top of, which came with its link."""
    names: dict[str, str] = {}
    """By id, the names of the gangs that those found, for a page that knows only the site's."""
    state: str = ""
    """Its state when the phone last looked, which saves looking again once it is on the site."""
    begun_at: int = 0
    updated: int = 0

    @property
    def ids(self) -> list[str]:
        """All that it goes by. The first is the one for its file."""
        return list(dict.fromkeys([*self.shared, self.id]))

    @property
    def marks(self) -> list[str]:
        """What a file of this report can be known by: one of its ids, or one of its paths."""
        return [*self.ids, *(file.path for file in self.handed)]

    @property
    def latest(self) -> Filed | None:
        """Its file, or the one that it had before the player began to change it."""
        return self.file or next(reversed(self.handed), None)

    def without_files(self) -> "Draft":
        """The same draft, as if it had never been finished."""
        return self.model_copy(update={"file": None, "handed": []})

    @property
    def root(self) -> str:
        """The key that holds the sides."""
        return "adjust" if self.kind == "rulings" else "gangs"

    @property
    def sides(self) -> list[str]:
        return [gang for gang in self.gangs if gang in self.own or self.kind != "battles"]

    def outline(self) -> Json:
        """The file before any question is answered."""
        data = headings.written(self.kind, self.heading)
        if self.kind == "gangs":
            return data | ({"opening": {}} if self.heading.get("opening") else {})
        own = self.sides
        sides = {
            gang: {} if gang in own else self.left_open.get(gang, {}) | {"unfinished": True}
            for gang in self.gangs
        }
        if self.kind == "rulings":
            adjust = sides | self.stated.get("adjust", {})
            return (
                data | {"house_rules": self.house_rules} | self.stated | {"adjust": adjust or None}
            )
        parties = [*self.gangs, *data.get("outsiders", ()), "draw"]
        winners = [party for party in self.winner if party in parties]
        return data | {"gangs": sides} | ({"winner": winners} if self.kind == "battles" else {})

    @cached_property
    def kept(self) -> Written:
        """What a corrected file says that no rule asks for. For an entry, only that it stays."""
        keys = (
            (json.loads(key), value) for key, value in self.answers.items() if '["kept"]' in key
        )
        found = {tuple(key[:-1]): value for key, value in keys if key[-1] == KEPT}
        return {at: value for at, value in found.items() if value is not None and self.holds(at)}

    @cached_property
    def _entries(self) -> dict[Path, JsonValue]:
        keys = ((json.loads(key), value) for key, value in self.answers.items())
        return {tuple(key): value for key, value in keys if not isinstance(key[-1], list)}

    @cached_property
    def entries(self) -> dict[Path, Json]:
        """How each entry starts, leaving out any that is removed or within one that is."""
        return {
            address: start
            for address, start in self._entries.items()
            if isinstance(start, dict) and self.holds(address)
        }

    def holds(self, address: Path) -> bool:
        """Whether the side and the entries round an address are still there."""
        if address[0] == DESK or (address[0] == self.root and address[1] not in self.sides):
            return False
        if address[0] == "opening" and not self.heading.get("opening"):
            return False
        # A block, or an entry that the rules call for, is there until it is removed.
        return all(
            self._entries.get(address[:end], None if _is_added(step) else {}) is not None
            for end, step in enumerate(address[:-1], 1)
        )

    def next_entry(self, of: Path) -> Path:
        """The address for one more entry of a list."""
        ids = [address[-1] for address in self._entries if address[:-1] == of]
        return (*of, max(map(int, filter(_is_added, ids)), default=-1) + 1)


def _is_added(step: str | int) -> bool:
    """Whether a step of an address is the id of an entry that the player added."""
    return isinstance(step, int) and step >= 0


class Sheet:
    """The file's data with some answers written in, and the way back from a path to its address."""

    def __init__(self, draft: Draft, written: Written) -> None:
        self.written = written
        self._places = places if isinstance(places := draft.answers.get(PLACES), list) else []
        self.paths: dict[Path, Path] = {}
        """The path of each block, by its address."""
        tree = json.loads(json.dumps(draft.outline()))
        for address in sorted(written, key=lambda address: (len(address), str(address))):
            node = tree
            for step in address[:-1]:
                node = node.setdefault(step, {})
            value = written[address]
            node[address[-1]] = dict(value) if isinstance(value, dict) else value
        self.data: Json = self._in_order(tree, (), ())
        self._addresses = {path: address for address, path in self.paths.items()}

    def _in_order(self, node: Any, address: Path, path: Path) -> Any:
        if not isinstance(node, dict):
            return node
        self.paths[address] = path
        if node and all(isinstance(step, int) for step in node):
            places = self._places if address == ("fighters",) else []
            # Any that were added since they were put in order come last.
            place = {id_: places.index(id_) if id_ in places else len(places) for id_ in node}
            ids = enumerate(sorted(node, key=lambda id_: (place[id_], id_)))
            return [self._in_order(node[id_], (*address, id_), (*path, n)) for n, id_ in ids]
        return {
            key: self._in_order(inner, (*address, key), (*path, key))
            for key, inner in node.items()
            if inner is not None
        }

    def address(self, path: Path) -> Path:
        end = next(end for end in range(len(path), -1, -1) if path[:end] in self._addresses)
        return (*self._addresses[path[:end]], *path[end:])

    def entries_round(self, address: Path) -> list[Path]:
        """The entries that an address is, or lies within; outermost first."""
        prefixes = (address[:end] for end in range(1, len(address) + 1))
        return [prefix for prefix in prefixes if isinstance(self.written.get(prefix), dict)]

    def is_within_names(self, address: Path) -> bool:
        """Whether an address is a key of one name in a list, which the schema reads as an entry."""
        return isinstance(address[-1], str) and isinstance(self.written.get(address[:-2]), list)

    def at(self, path: Path) -> Any:
        node: Any = self.data
        try:
            for step in path:
                node = node[step]
        except (LookupError, TypeError):
            return None
        return node
