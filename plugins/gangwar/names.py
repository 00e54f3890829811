"""Matching names the way people type them, and listing them the way people read them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from heapq import nlargest
from itertools import pairwise
from typing import TypeVar

T = TypeVar("T")

_QUOTES = str.maketrans(dict.fromkeys("‘’‚ʼ`´", "'") | dict.fromkeys("“”„", '"'))
_SEPARATORS = str.maketrans("", "", " \t\n_-‐‑–—−\u00ad\u200b\u200e\u200f\u2060\ufeff")
_NOTHING = frozenset({"", "no", "nope", "none", "nothing", "null", "nil", "na", "false"})
_JOINTS = frozenset({"", "and", "&", "/", "+", "."})
_LONGEST_SHOWN = 80
_MOST_COMPARED = 6


@lru_cache(maxsize=1 << 16)
def fold(name: str) -> str:
    """A name in the form in which names are compared: no case, curly quotes or separators."""
    plain = unicodedata.normalize("NFKC", name.translate(_QUOTES)).casefold()
    if plain[:1] in ("'", '"') and plain[0] == plain[-1]:  # YAML keeps a phone's curly quotes.
        plain = plain[1:-1]
    return plain.translate(_SEPARATORS) or name


def find(name: str, named: Mapping[str, T]) -> T | None:
    """The value whose key matches `name`. For small mappings: it may look at every key."""
    if name in named:
        return named[name]
    wanted = fold(name)
    return next((value for key, value in named.items() if fold(key) == wanted), None)


def bare(name: str) -> str:
    """A name without the brackets that end it, as `Rapid Fire` is for `Rapid Fire (1)`."""
    return name.partition(" (")[0]


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known name that `name` could be a slip of the fingers for, or a large part of."""
    return _nearest(fold(name[:_LONGEST_SHOWN]), tuple(known), cutoff)


@lru_cache(maxsize=64)
def _nearest(typed: str, known: tuple[str, ...], cutoff: float) -> str | None:
    from difflib import SequenceMatcher  # A campaign without faults seldom needs it.

    # A proper comparison is slow, so it is kept for the few names with most in common.
    ours = _fragments(typed)
    overlaps = [len(ours & theirs) / (len(ours) + len(theirs)) for theirs in _fragmented(known)]
    best, likeness = None, 0.0
    for index in nlargest(_MOST_COMPARED, range(len(known)), key=overlaps.__getitem__):
        other = fold(known[index][:_LONGEST_SHOWN])
        match = SequenceMatcher(None, other, typed)
        shorter = min(len(other), len(typed))
        astray = shorter - sum(block.size for block in match.get_matching_blocks())
        if astray <= max(1, shorter // 5) and match.ratio() >= cutoff and match.ratio() > likeness:
            best, likeness = known[index], match.ratio()
    return best


def _fragments(folded: str) -> frozenset[str]:
    """A name's letters, and its pairs of letters."""
    return frozenset([*folded, *map("".join, pairwise(f" {folded} "))])


@lru_cache(maxsize=16)
def _fragmented(names: tuple[str, ...]) -> list[frozenset[str]]:
    return [_fragments(fold(name[:_LONGEST_SHOWN])) for name in names]


def says_nothing(text: str) -> bool:
    """Whether it is what people write on a line that does not apply, such as `n/a` or a dash."""
    return re.sub(r"[-–—−_./?! ]", "", fold(text)) in _NOTHING


def run_together(name: str, known: Iterable[str]) -> list[str]:
    """The known names that make up a name such as `Sprint & Dodge`, if there are several."""
    index = {fold(one): one for one in known}
    either_one = "|".join(map(re.escape, sorted(index, key=len, reverse=True)))
    pieces = re.split(f"({either_one})", fold(name[:_LONGEST_SHOWN]))
    parts, joints = pieces[1::2], pieces[::2]
    whole = index and len(parts) > 1 and _JOINTS.issuperset(joints)
    return [index[part] for part in parts] if whole else []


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
    """A list in words, such as `Vex, Kit and Bo`."""
    *rest, last = [str(thing) for thing in things] or ["nothing"]
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def either(things: Iterable[object]) -> str:
    """A choice in words, such as `Vex, Kit or Bo`."""
    return both(things, "or")


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun, such as `1 slot` or `2 slots`."""
    return f"{number} {noun if abs(number) == 1 else plural or noun + 's'}"


def an(noun: str) -> str:
    """A noun with its article, such as `a Sister` or `an Arms Master`."""
    vowel = noun.lstrip("'").lower().startswith(tuple("aeiou"))
    said_as_a_letter = noun[:1] in "FHLMNRSX" and noun[1:2].isdecimal()  # As in an N26 campaign.
    return f"{'an' if vowel or said_as_a_letter else 'a'} {noun}"


def sentence(words: str) -> str:
    """Words with a capital to start them."""
    return words[:1].upper() + words[1:]
