"""Laying one ruleset tree over another.

A removal stays in the tree as a marker until the tree is resolved, so that it also removes what
an entry only has by being `like` another.
"""

from collections.abc import Iterator
from typing import Any

from gangwar.files.tree import REMOVED
from gangwar.names import find, fold, quote, suggest
from gangwar.problems import Code, Fault, Path
from gangwar.schema.base import inner_model
from gangwar.schema.games import STAT_SPELLINGS, statline_of
from gangwar.schema.rules.ruleset import Ruleset

Tree = dict[str, Any]
Faults = Iterator[tuple[Path, Fault]]

LISTINGS = {"items", "territories", "hirelings", "gangtypes", "fightertypes", "cards"}
LISTINGS |= {"upgrades", "options", "scenarios", "actions"}
_LISTS_OF_BLOCKS = {"recruits", "profiles", "reserved"}
"""Keys that hold a list, which is replaced whole even where one block stands for it."""
_MOST_LIKES = 20
MOST_INHERITED = 1_000_000


class Unresolved(Exception):
    """An entry whose `like` leads nowhere, or whose `name` differs from its key."""

    def __init__(self, path: Path, fault: Fault) -> None:
        self.path, self.fault = path, fault


def overlay(base: Any, changes: Tree, within: str = "") -> Tree:
    """Lay `changes` over `base`: mappings merge, and lists and tables are replaced whole.

    `within` is the folded key under which both stand.
    """
    merged = dict(base) if isinstance(base, dict) else {}
    proper = {fold(key): key for key in merged}
    if within in ("stats", "characteristics"):
        proper |= {word: stat for word, stat in STAT_SPELLINGS.items() if stat in merged}
    for typed, change in changes.items():
        key = proper.get(fold(typed), typed)
        if isinstance(change, dict) and key in merged and not _replaces(within, key, change):
            change = overlay(_long_form(within, key, merged[key]), change, fold(key))
        merged[key] = change
    return merged


def _replaces(within: str, key: str, change: Tree) -> bool:
    """Whether a change replaces what is there whole, and does not merge into it."""
    # To be `like` another, an entry must let go of what it was.
    starts_afresh = within in LISTINGS and _like(change) is not None
    return starts_afresh or within in ("tables", "effects") or fold(key) in _LISTS_OF_BLOCKS


def _like(entry: Tree) -> str | None:
    like = find("like", entry)
    return like if isinstance(like, str) and not _removes(like) else None


def _removes(change: object) -> bool:
    return isinstance(change, str) and change.lower() == REMOVED


def _long_form(within: str, key: str, value: object) -> object:
    """A shorthand spelt out, so that `stats: {M: 6}` changes one stat of a statline."""
    if fold(key) == "stats" and isinstance(value, list):
        return statline_of(value) or value
    if isinstance(value, str) and not _removes(value):
        if within == "prices":
            return {"": value}
        if fold(key) in ("most", "athire"):
            return {"each": value}
        if within == "slots" or fold(key).endswith("slots"):
            return {"start": value}
    return value


def without_removals(tree: Any) -> Any:
    if not isinstance(tree, dict):
        return tree
    return {
        key: without_removals(value) if isinstance(value, dict) else value
        for key, value in tree.items()
        if key == "name" or not _removes(value)
    }


def idle_removals(base: Tree, changes: Tree) -> Faults:
    """A fault for each `null` that removes nothing, as a misspelt one would."""
    if (kept := without_removals(changes)) != changes:
        named = {key: inner for key, inner in base.items() if find(key, changes) is not None}
        yield from _idle(resolved(overlay(named, kept)), changes, ())


def _idle(rules: Any, changes: Tree, path: Path) -> Faults:
    there = rules if isinstance(rules, dict) else {}
    below = {fold(key): value for key, value in there.items()}
    model = inner_model(Ruleset, path) if any(map(_removes, changes.values())) else None
    for key, change in changes.items():
        if isinstance(change, dict):
            yield from _idle(below.get(fold(key)), change, (*path, key))
        elif _removes(change) and fold(key) not in (model.spellings if model else below):
            message = f"There is no {quote(key)} here to remove."
            hint = suggest(key, model.written_order() if model else there)
            yield (*path, key), Fault(Code.UNKNOWN_NAME, message, hint)


def resolved(tree: Tree, path: Path = ()) -> Tree:
    """The tree with each listed thing given its name, and whatever it is `like`."""
    return _Resolver().block(tree, path)


class _Resolver:
    def __init__(self) -> None:
        self.inherited = 0

    def block(self, tree: Tree, path: Path) -> Tree:
        result = dict(tree)
        for key, inner in tree.items():
            if isinstance(inner, dict) and fold(key) in LISTINGS:
                known = {fold(name): entry for name, entry in inner.items()}
                result[key] = {
                    name: self.entry(entry, inner, known, (*path, key, name))
                    for name, entry in inner.items()
                }
            elif isinstance(inner, dict) and fold(key) in ("tactics", "postcycle"):
                result[key] = self.block(inner, (key,))
        return result

    def entry(self, entry: Any, listing: Tree, known: Tree, path: Path) -> object:
        if not isinstance(entry, dict):
            return entry
        if isinstance(name := find("name", entry), str) and fold(name) != fold(str(path[-1])):
            message = f"`name` would have no effect, since {path[-1]} is named by its key."
            hint = f"Delete it. For a second spelling, write `aliases: [{quote(name)}]`."
            raise Unresolved(path, Fault(Code.UNKNOWN_KEY, message, hint))
        parent: Any = entry
        for _ in range(_MOST_LIKES):
            if not (like := _like(parent)):
                return self.block(entry, path) | {"name": path[-1]}
            if not isinstance(parent := known.get(fold(like)), dict):
                others = [name for name in listing if not _removes(listing[name])]
                message = f"Nothing is called {quote(like)} for {path[-1]} to be like."
                raise Unresolved(path, Fault(Code.UNKNOWN_NAME, message, suggest(like, others)))
            self.inherited += len(repr(parent))
            if self.inherited > MOST_INHERITED:
                message = "What these entries take from others by `like` is past the limit of 1 MB."
                raise Unresolved(path, Fault(Code.OVER_LIMIT, message, "Define fewer."))
            entry = overlay({k: v for k, v in parent.items() if fold(k) != "aliases"}, entry)
        message = f"{path[-1]} is `like` something that leads back to itself."
        hint = "Make it `like` one that is defined in full."
        raise Unresolved(path, Fault(Code.BAD_VALUE, message, hint))
