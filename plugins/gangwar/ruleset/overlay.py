"""Laying one ruleset tree over another."""

from collections.abc import Iterator
from typing import Any

from gangwar.files.tree import REMOVED
from gangwar.names import find, fold, quote, suggest
from gangwar.problems import Code, Fault, Path
from gangwar.schema.fighters import STATS

Tree = dict[str, Any]

_NAMED = {fold(key) for key in ("items", "territories", "hirelings", "gang_types", "fighter_types")}
_NAMED.add("cards")
_BY_NAME = _NAMED | {"prices", "tables"}
_MOST_LIKES = 20


def overlay(base: Any, changes: Tree, whole: bool = False) -> Tree:
    """Mappings merge, lists and tables are replaced whole, and `null` removes."""
    merged = dict(base) if isinstance(base, dict) else {}
    proper = {fold(key): key for key in merged}
    for typed, change in changes.items():
        key = proper.get(fold(typed), typed)
        if _removes(change):
            merged.pop(key, None)
        elif isinstance(change, dict):
            below = None if whole else _as_mapping(key, merged.get(key))
            merged[key] = overlay(below, change, whole=fold(key) == "tables")
        else:
            merged[key] = change
    return merged


def _removes(change: object) -> bool:
    return isinstance(change, str) and change.lower() == REMOVED


def _as_mapping(key: str, value: object) -> object:
    """The long form of a shorthand, so that `stats: {M: 6}` changes one stat of a statline."""
    if fold(key) == "stats" and isinstance(value, list):
        return dict(zip(STATS, value, strict=False))
    return {"start": value} if fold(key) == "slots" and isinstance(value, str) else value


def idle_removals(base: Any, changes: Tree, path: Path = ()) -> Iterator[tuple[Path, Fault]]:
    """A misspelt removal would otherwise leave the rule in force without a word."""
    known = base if isinstance(base, dict) else {}
    for key, change in changes.items():
        below = find(key, known)
        if isinstance(change, dict):
            yield from idle_removals(below, change, (*path, key))
        elif (
            _removes(change)
            and below is None
            and known
            and path
            and fold(str(path[-1])) in _BY_NAME
        ):
            message = f"There is no {quote(key)} here to remove."
            yield (*path, key), Fault(Code.UNKNOWN_NAME, message, suggest(key, known))


def resolved(tree: Tree, faults: list[tuple[Path, Fault]], path: Path = ()) -> Tree:
    """The tree with each listed thing given its name, and whatever it is `like`."""
    result = dict(tree)
    for key, entries in tree.items():
        if isinstance(entries, dict) and fold(key) in _NAMED:
            result[key] = {name: _entry(name, entries, faults, (*path, key)) for name in entries}
        elif isinstance(entries, dict) and key == "tactics":
            result[key] = resolved(entries, faults, (key,))
    return result


def _entry(name: str, entries: Tree, faults: list[tuple[Path, Fault]], path: Path) -> object:
    entry = entries[name]
    if not isinstance(entry, dict):
        return entry
    parent: Any = entry
    for _ in range(_MOST_LIKES):
        if not isinstance(like := find("like", parent), str):
            break
        if not isinstance(parent := find(like, entries), dict):
            fault = Fault(
                Code.UNKNOWN_NAME, f"Nothing is called {quote(like)}.", suggest(like, entries)
            )
            faults.append(((*path, name, "like"), fault))
            break
        entry = overlay({k: v for k, v in parent.items() if k != "aliases"}, entry)
    else:
        message = f"{name} is `like` something that leads back to itself."
        hint = "Make it `like` one that is defined in full."
        faults.append(((*path, name, "like"), Fault(Code.BAD_VALUE, message, hint)))
    return resolved(entry, faults, (*path, name)) | {"name": name}
