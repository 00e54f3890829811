"""How a refused line should be typed. This only words hints: nothing here is ever read."""

import json
import re

_LONGEST_SHOWN = 300

BLOCK_LINE = re.compile(r"( *+(?:- ++)*+)([^\s\[{#][^\n]*?: ++)(\S.*+)")
"""The dashes, the key and the rest of `- key: text`."""

_COMMENT = re.compile(r" +#\s.*|  +#.*|(?<=[\]}]) +#.*|$")
_QUOTED = r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\[\]{}]|'')*+')"""
_WORDS = r"[^\[\]{},]"
_PIECE = re.compile(
    rf"(?P<key>(?:{_QUOTED}|[^\s\[\]{{}},:][^\[\]{{}},:]*+): *+)?+"
    # After a key, what follows a comma and has no colon is more of the same text.
    rf"(?P<text>{_QUOTED}(?= *+(?:[,\]}}]|$))|{_WORDS}*+(?(key)(?:,[^\[\]{{}},:]++(?=[,}}]))*+))"
)
_SAFE = re.compile(rf"{_QUOTED}|[-+]?\w[\w '’\"+./()&!-]*+|[*&]\w+|[-~]?")
_FORGOTTEN_COMMA = re.compile(r"(: [^\[\]{},:]*[^\s\[\]{},:]|[\]}]) +(?=[a-z_]+\d?: |\{)")
_BULLET = re.compile(r"^( *)[–—•] ")


def quoted(text: str) -> str:
    """Text in straight quotes, in place of any curly ones that a phone put round it."""
    return json.dumps(re.sub(r"^“([^“”]*)”$", r"\1", text), ensure_ascii=False)


def hint_to_write(line: str) -> str:
    return f"Write `{line.strip()}`." if len(line) <= _LONGEST_SHOWN else "Put quotes round it."


def with_quotes(line: str, text: str) -> str:
    """The line with quotes round `text`, or that alone if it is spread over several lines."""
    return line.replace(text, quoted(text), 1) if text in line else quoted(text)


def retyped(line: str) -> str | None:
    """The likeliest meaning of a line that cannot be read, if there is another."""
    if len(line) > _LONGEST_SHOWN:
        return None
    typed = _COMMENT.sub("", line, count=1)
    mended = _BULLET.sub(r"\1- ", typed)
    opening = re.match(r"(?:.*?: +| *(?:- +)*)(?=[\[{])", mended)
    if opening:
        inside = _FORGOTTEN_COMMA.sub(r"\1, ", mended[opening.end() :])
        mended = opening[0] + re.sub(rf"(?<=[\[{{,]) *+{_PIECE.pattern}", _piece, inside)
    elif block := BLOCK_LINE.fullmatch(mended):
        mended = f"{block[1]}{_safe(block[2].rstrip()[:-1])}: {_safe(block[3])}"
    elif item := re.fullmatch(r"( *- +)(.*[^:])", mended):
        mended = item[1] + _safe(item[2])
    elif heading := re.fullmatch(r"( *)(.+):", mended):
        mended = f"{heading[1]}{_safe(heading[2])}:"
    else:
        mended = re.sub(r":(?=\S)", ": ", mended, count=1)
    return mended if mended != typed else None


def _piece(piece: re.Match[str]) -> str:
    if not piece[0].strip():
        return piece[0]
    space = " " if piece[0].startswith(" ") else ""
    key = f"{_safe(piece['key'].rstrip()[:-1])}: " if piece["key"] else ""
    return space + key + _safe(piece["text"].strip())


def _safe(text: str) -> str:
    return text if _SAFE.fullmatch(text) else quoted(text)
