"""Telling the `#` of `Boss #2` from the one that starts a comment. Keys here are folded."""

import re

from gangwar.files.text import Unreadable, line_at
from gangwar.names import fold
from gangwar.problems import Code

PROSE = frozenset(
    {"story", "reason", "scenario", "skirmish", "pact", "text"}
    | {fold(code.text) for code in Code if code.waivable}
)
"""Keys whose value is a sentence, so that any punctuation may be in it."""
FREE_TEXT = PROSE | {"name", "player", "of"}
"""Keys whose value is checked against nothing, so that a cut would go unnoticed."""
ITEM = ""
"""Stands for the key of an item of a list."""
_FIGHTER = FREE_TEXT | {ITEM, "fighter", "by", "for", "from", "to", "owner", "patient", "target"}

_FIGURE = re.compile(r"[-+−\d ,./]{1,60}")
_NUMBERED = re.compile(r"# ?\d++ *+[,\]}\n]")
_ONE_WORD = re.compile(r"#\w++ *+\n")
_COLOUR = re.compile(r"#[0-9a-fA-F]{3,6}\b")


def opens_text(text: str, at: int, key: str) -> bool:
    """Whether a `#` that stands where a value should is the start of that value."""
    if key == "colour":
        return bool(_COLOUR.match(text, at))
    return key in _FIGHTER and text[at + 1].isdigit()


def end_of_words(text: str, start: int, end: int, key: str) -> int:
    """Where a comment cuts short the unquoted text from `start` to `end`, or else `end`."""
    at = start
    while at := text.find(" #", at, end) + 1:
        if _is_comment(text, start, at, key, closed=text[end] != "\n"):
            return at
    return end


def _is_comment(text: str, start: int, at: int, key: str, closed: bool) -> bool:
    """`closed` says that a comma or a bracket follows, which a comment would swallow."""
    after, set_apart = text[at + 1], text[at - 2] == " "
    joined = not after.isspace() and after != "#"
    if joined and closed and not set_apart:
        return False
    if key not in FREE_TEXT and _FIGURE.fullmatch(text, start, at):
        return True
    if joined and not set_apart:
        if after.isdigit() or key in PROSE - {"scenario"}:
            return False
        unclear = key in FREE_TEXT or (key in _FIGHTER and bool(_ONE_WORD.match(text, at)))
    elif set_apart and not joined:
        unclear = False
    else:
        unclear = (
            key == "story"
            or (key in PROSE and text[at + 1 : at + 3].strip()[:1].isdigit())
            or (key in FREE_TEXT and bool(_NUMBERED.match(text, at)))
        )
    if unclear:
        raise Unreadable(
            line_at(text, at),
            Code.NEEDS_QUOTES,
            "The # on this line could start a comment, or be part of the text.",
            'To keep it, put quotes round the text, as in "Boss #two". '
            "For a comment, put two spaces before the # and one after.",
        )
    return True
