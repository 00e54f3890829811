"""Matching names the way people type them, and listing them the way people read them."""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

_QUOTES = str.maketrans(dict.fromkeys("‘’‚ʼ`´", "'") | dict.fromkeys("“”„", '"'))
_SEPARATORS = str.maketrans("", "", " \t\n_-‐‑–—−\u00ad\u200b\u200e\u200f\u2060\ufeff")
_LONGEST_SHOWN = 80


@lru_cache(maxsize=1 << 16)
def fold(name: str) -> str:
    """What is left of a name without case, Unicode form, curly quotes and separators."""
    plain = unicodedata.normalize("NFKC", name.translate(_QUOTES)).casefold()
    return plain.translate(_SEPARATORS) or name


def find(name: str, named: Mapping[str, T]) -> T | None:
    """The value whose key matches `name`. For small mappings: it may look at every key."""
    if name in named:
        return named[name]
    wanted = fold(name)
    return next((value for key, value in named.items() if fold(key) == wanted), None)


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    import difflib  # A campaign without faults seldom needs it.

    spelt = {fold(other): other for other in known}
    close = difflib.get_close_matches(fold(name[:_LONGEST_SHOWN]), spelt, n=1, cutoff=cutoff)
    return spelt[close[0]] if close else None


def suggest(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint for an unknown name: the nearest, else the few there are, else `otherwise`."""
    names = list(dict.fromkeys(known))
    if close := nearest(name, names):
        return f"Did you mean {close}?"
    if 0 < len(names) <= 25:
        return f"Choose from {either(names)}. {otherwise}".strip()
    return otherwise or "Check the spelling."


def quote(text: object) -> str:
    """Something that a user typed, short enough for a message."""
    typed = str(text)
    return f'"{typed[:_LONGEST_SHOWN]}…"' if len(typed) > _LONGEST_SHOWN else f'"{typed}"'


def both(things: Iterable[object], joint: str = "and") -> str:
    *rest, last = [str(thing) for thing in things] or ["nothing"]
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def either(things: Iterable[object]) -> str:
    return both(things, "or")


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if abs(number) == 1 else plural or noun + 's'}"
