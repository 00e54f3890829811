"""Which file names a repository can hold and still be cloned on Windows, macOS and Linux."""

import re
from collections.abc import Iterable, Iterator
from unicodedata import category, normalize

LONGEST_PATH = 150
"""In letters. Windows allows 260, which must also cover the folder that holds the clone."""

_MOST_BYTES = 255
_FORBIDDEN = '<>:"\\|?*'
_RESERVED = re.compile(
    r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]|git~1) *(\..*)?", re.IGNORECASE
)


def unportable(path: str) -> str | None:
    """Why some system cannot hold a file of this path, as the rest of a sentence about it."""
    names = path.split("/")
    if len(path) > LONGEST_PATH or any(len(name.encode()) > _MOST_BYTES for name in names):
        return "has too long a name"
    if any(char in _FORBIDDEN or category(char).startswith("C") for char in path):
        return f"has an unprintable character in its name, or one of {' '.join(_FORBIDDEN)}"
    if any(name.endswith((".", " ")) for name in names):
        return "has a name that ends in a dot or a space"
    if any(_RESERVED.fullmatch(name) for name in names):
        return "has a name that Windows keeps for itself"
    return None


def unportable_among(new: Iterable[str], old: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each new path that is unportable, alone or beside the others, with the reason."""
    spellings: dict[str, set[str]] = {}
    for path in old:
        for part in _with_folders(path):
            spellings.setdefault(_caseless(part), set()).add(part)
    for path in new:
        reason = unportable(path)
        for part in _with_folders(path):
            if part not in (known := spellings.setdefault(_caseless(part), {part})):
                reason = reason or f"clashes with {min(known)} on Windows and macOS"
        if reason:
            yield path, reason


def _with_folders(path: str) -> list[str]:
    """`a` and `a/b`, for `a/b`."""
    return [path[: slash.start()] for slash in re.finditer("/", f"{path}/")]


def _caseless(path: str) -> str:
    return normalize("NFD", path).upper().casefold()
