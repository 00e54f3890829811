"""Making text that a person typed into YAML that says what they meant.

YAML gives meanings to `!`, `#`, `'` and `:` that a name such as `'Ard Ned` or `Boss #2` does not
intend. This finds where each key and value ends, and puts quotes round it, so that every parser
reads it as typed. Lines keep their numbers, and faults of layout are left for the parser.
"""

import re
from functools import cached_property

from gangwar.files import hashes
from gangwar.files.hashes import FREE_TEXT, ITEM, PROSE
from gangwar.files.text import (
    MOST_LEVELS,
    MOST_VALUES,
    Unreadable,
    keyless,
    line_at,
    too_deep,
    too_many_values,
    unclosed,
)
from gangwar.names import fold, quote
from gangwar.problems import Code

# Most lines need nothing, and one match skips them all. It stops short of a value that runs on.
_WORDS = r"[-+]?+\w[\w '’+./()-]*+"
_LIST = rf"\[{_WORDS}(?:, {_WORDS})*+\]"
_PAIR = rf"{_WORDS}: (?:{_WORDS}|{_LIST})"
_BRACES = rf"\{{{_PAIR}(?:, {_PAIR})*+\}}"
_TAME_LINES = re.compile(
    rf"(?: *+(?:(?:- )?+(?:{_WORDS}:(?: (?:{_LIST}|{_BRACES}))?+|{_BRACES}|{_PAIR}|(?<=- ){_WORDS})"
    r"\n(?= *+(?:- |[\w-]++:\s)|\n*+\Z)|(?:#.*+)?+\n))*+"
)

_DASH = r"[-–—•](?=\s)"
_LEAD = re.compile(rf"---(?=\s) *+| *+(?:({_DASH}|[?:](?= \S)) *+)*+")
_BLANK = re.compile(r"\s*+")
_TO_NEXT_VALUE = re.compile(r"(?:(?:#.*+)?+\n( *+))*+")
_KEY = re.compile(r"(.*?):(?=\s)")
_REST_OF_KEY = re.compile(r" ++(?![\"'“‘])[^\n#\[{]++(?:(?<=: )[\[{]|(?<=:)\n)")
_KEY_WITHOUT_SPACE = re.compile(r"([^\W\d][^\n:]*+):(?![/:])")
_NEW_ENTRY = re.compile(r"[\w-]++:\s")
_FORGOTTEN_COMMA = re.compile(r" [a-z_]++\d?:(?:\s|$)")
_PROPERTY = re.compile(
    r"(?:&([\w-]++)|!!(?:str|int|float|bool|timestamp|map|seq))(?=\s) *+", re.ASCII
)
_BLOCK_HEADER = re.compile(r"[|>][-+\d]{0,2}(?: ++(?:#.*+)?)?\n")

_QUOTED = re.compile(r"""'(?:[^']++|'')*+'|"(?:[^"\\]++|\\.)*+\"""", re.DOTALL)
_CURLY = re.compile(r"[“„”]([^“”„\n]*+)[”“]|‘((?:[^‘’\n]|’(?=\w))*+)’")
_ENDS_BLOCK_VALUE = re.compile(r" *+(?:\n|(?<= )#|:\s)")
_ENDS_FLOW_VALUE = re.compile(r" *+(?:[\n,\]}:]|(?<= )#)")
_LATER_ENTRY = re.compile(r"\n( *+)(?:- |[^\n:]{1,60}:\s)")
_LATER_BRACES = re.compile(r"\},\s*+\{")

_COMMENT = re.compile(r" #\s|  #")
_FLOW_COLON = re.compile(r":(?=[\s,\[\]{}])")
_PIECE = r"[^,\[\]{}\n]"
_FLOW_WORDS = re.compile(rf"{_PIECE}*+")
# Between braces, a comma with no key after it is part of `1,000` or of a sentence.
_FLOW_FIGURES = re.compile(rf"(?:{_PIECE}++|(?<=\d),(?= ?\d[\w ]*+[,}}]))*+")
_FLOW_PROSE = re.compile(rf"(?:{_PIECE}++|,(?= *+[^,:#\[\]{{}}\n]++[,}}]))*+")


def mend(text: str) -> str:
    """`text` is clean, has no tabs, and ends its last line."""
    at = _end(_TAME_LINES, text, 0)
    return text if at == len(text) else _Mender(text).mended(at)


def _end(pattern: re.Pattern[str], text: str, at: int) -> int:
    return found.end() if (found := pattern.match(text, at)) else at


class _Mender:
    """Each method takes the place where something starts, and returns where it ends."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.pieces: list[str] = []
        self.done = 0
        self.anchors: set[str] = set()
        self.steps = 0
        self.parent = 0
        """The column of the key or dash in hand. Its value's further lines are deeper."""

    def mended(self, at: int) -> str:
        text = self.text
        while at < len(text):
            at = _end(_TAME_LINES, text, text.find("\n", self.line(at)) + 1 or len(text))
        return "".join([*self.pieces, text[self.done :]])

    def replace(self, start: int, end: int, new: str) -> int:
        self.pieces += self.text[self.done : start], new
        self.done = end
        return end

    def enquote(self, start: int, end: int, key: str = ITEM) -> int:
        words = self.text[start:end].rstrip()
        if not words or words == "~" or (words[0] == "*" and words[1:] in self.anchors):
            return end
        if ":" in words and key not in PROSE and (second := _FORGOTTEN_COMMA.search(words)):
            raise Unreadable(
                line_at(self.text, start + second.start()),
                Code.NEEDS_QUOTES,
                f"{quote(second[0].strip())} could be another key, or part of the text before it.",
                "Start a new line for a key, or between braces put a comma before it. "
                "To keep it as text, put quotes round the whole.",
            )
        return self.replace(start, start + len(words), "'" + words.replace("'", "''") + "'")

    def step(self, at: int) -> None:
        self.steps += 1
        if self.steps > 2 * MOST_VALUES:
            raise too_many_values(line_at(self.text, at))

    # Indented style

    def line(self, start: int) -> int:
        text = self.text
        self.step(start)
        if text.startswith(("%YAML ", "%TAG "), start):
            return self.replace(start, text.index("\n", start), "")
        lead = _LEAD.match(text, start)
        assert lead
        at, dash = lead.end(), lead.start(1)
        if lead[1] and lead[1] in "–—•":
            self.replace(dash, dash + 1, "-")
        self.parent = max(dash - start, -1)
        column, at = at - start, self.properties(at, ITEM)
        if found := self.key(at, column, listed=dash >= 0):
            self.parent = column
            return self.value(*found)
        if dash >= 0:
            return self.value(at, ITEM)
        if text[at] in "[{":
            return self.flow(at)
        if text[at] not in "#\n" and not text.startswith("...\n", start):
            raise keyless(line_at(text, at))
        return at

    def key(self, at: int, column: int, listed: bool) -> tuple[int, str] | None:
        """The end of a key's colon and the folded key, if there is a key here."""
        text = self.text
        if text[at] in "[{#\n":
            return None
        quoted = self.quoted(at, _ENDS_BLOCK_VALUE)
        if quoted and (listed or "\n" not in quoted[0]):
            colon = _end(_BLANK, text, quoted.end())
            if text[colon : colon + 1] != ":" or "\n" in text[at:colon]:
                return None
            self.straighten(quoted)
            return colon + 1, fold(quoted[0][1:-1])
        found = _KEY.match(text, at) or _KEY_WITHOUT_SPACE.match(text, at)
        if not found or _COMMENT.search(found[0]) or (listed and re.search(r" #\D", found[0])):
            return None
        name, colon = fold(found[1]), found.end() - 1
        if not text[colon + 1].isspace():
            if listed and not re.fullmatch(r"[a-z_]+", found[1]):
                return None
        elif name not in FREE_TEXT and (rest := _REST_OF_KEY.match(text, colon + 1)):
            # `Vex: the Red:` is one key if what it holds is in brackets, or indented below it.
            last = rest.end() - 1
            if text[last] != "\n" or self.next_value(last)[1] > column:
                colon = text.rindex(":", at, last)
        self.enquote(at, colon)
        return self.colon(colon), name

    def colon(self, at: int) -> int:
        return at + 1 if self.text[at + 1].isspace() else self.replace(at, at + 1, ": ")

    def next_value(self, at: int) -> tuple[int, int]:
        """From a line's end or its comment: where the next words start, and their column."""
        found = _TO_NEXT_VALUE.match(self.text, at)
        assert found
        return found.end(), len(found[1] or "") if found.end() < len(self.text) else -1

    def value(self, at: int, key: str) -> int:
        text, parent = self.text, self.parent
        while text[at] == " ":
            at += 1
        at = self.properties(at, key)
        while text[at] in "#\n":
            below, depth = self.next_value(at)
            if depth <= parent and text[at] == "#" and hashes.opens_text(text, at, key):
                break
            if depth <= parent or self.starts_entry(below := self.properties(below, key)):
                return at
            at = below
        if header := _BLOCK_HEADER.match(text, at):
            return _end(re.compile(rf"(?: {{{parent + 1}}}.*+\n| *+\n)*+"), text, header.end()) - 1
        if quoted := self.quoted(at, _ENDS_BLOCK_VALUE):
            if key not in PROSE or text[quoted.end()] != ":":
                return self.straighten(quoted)
        elif text[at] == "{" or (text[at] == "[" and not self.is_bracketed_text(at, key)):
            return self.flow(at)
        elif key not in PROSE and re.match(r"- \D", text[at : at + 3]):
            return at
        return self.enquote(at, self.plain(at, key), key)

    def starts_entry(self, at: int) -> bool:
        text = self.text
        if quoted := self.quoted(at, _ENDS_BLOCK_VALUE):
            return text[quoted.end()] == ":" or text.find(":\n", at, quoted.end()) >= 0
        return text[at] not in "[{#" and bool(
            re.compile(rf"{_DASH}|\? ").match(text, at)
            or _KEY.match(text, at)
            or _KEY_WITHOUT_SPACE.match(text, at)
        )

    def is_bracketed_text(self, at: int, key: str) -> bool:
        line = self.text[at : self.text.index("\n", at)].partition(" #")[0].rstrip()
        return key in FREE_TEXT and "]" in line and line[-1] not in "]," and line[1] not in "'\""

    def plain(self, at: int, key: str) -> int:
        text, start = self.text, at
        while True:
            line_end = text.index("\n", at)
            if (end := hashes.end_of_words(text, at, line_end, key)) < line_end:
                return end
            at = _end(_BLANK, text, end)
            if (
                at == len(text)
                or text[at] == "#"
                or at - text.rindex("\n", 0, at) <= self.parent + 1
            ):
                return end
            if (_NEW_ENTRY if key in PROSE else _KEY).match(text, at):
                if not text[text.rfind("\n", 0, start) + 1 : start].strip():
                    raise keyless(line_at(text, start))
                return end

    # Either style

    @cached_property
    def aliases(self) -> set[str]:
        return set(re.findall(r"\*([\w-]+)", self.text))

    def properties(self, at: int, key: str) -> int:
        """Passes an anchor or a standard tag. `&Co` and `!Bang` are names."""
        while found := _PROPERTY.match(self.text, at):
            if found[1] and not self.is_anchor(found[1], found.end(), key):
                break
            self.anchors.add(found[1])
            at = found.end()
        return at

    def is_anchor(self, name: str, after: int, key: str) -> bool:
        """One that nothing refers to is known by what it stands before."""
        text = self.text
        if name in self.aliases or text[after] in "[{":
            return True
        if text[after] not in "#\n":
            return key not in FREE_TEXT and name.islower()
        below, depth = self.next_value(after)
        return depth > self.parent - (key != ITEM and text.startswith("- ", below))

    def quoted(self, at: int, ending: re.Pattern[str]) -> re.Match[str] | None:
        """Quotes round a whole value: not `"Mad Dog" Jo`, or `'Ard Ned` and a later `Jumpin'`."""
        text = self.text
        found = _QUOTED.match(text, at) or _CURLY.match(text, at)
        if not found or not ending.match(text, found.end()):
            return None
        if any(len(entry[1]) <= self.parent for entry in _LATER_ENTRY.finditer(found[0])):
            return None
        if ending is _ENDS_FLOW_VALUE and text[at] == "'" and _LATER_BRACES.search(found[0]):
            return None
        return found

    def straighten(self, quoted: re.Match[str]) -> int:
        if quoted.re is _CURLY:
            self.replace(*quoted.span(), "'" + quoted[0][1:-1].replace("'", "''") + "'")
        return quoted.end()

    # Between brackets and braces

    def flow(self, at: int) -> int:
        text = self.text
        opened: list[int] = []
        key: str | None = None
        """The key whose value comes next."""
        while (at := _end(_BLANK, text, at)) < len(text):
            char = text[at]
            if char in "[{":
                self.step(at)
                opened.append(at)
                if len(opened) > MOST_LEVELS:
                    raise too_deep(line_at(text, at))
            elif char in "]}":
                if text[start := opened.pop()] + char not in ("[]", "{}"):
                    raise unclosed(line_at(text, start))
                if not opened:
                    return at + 1
            elif char == "#" and not self.is_hashed_name(at, key or ITEM):
                at = text.index("\n", at)
                continue
            elif char != ",":
                self.step(at)
                at, key = self.flow_words(at, key, opened[-1])
                continue
            at, key = at + 1, None
        raise unclosed(line_at(text, opened[-1]))

    def is_hashed_name(self, at: int, key: str) -> bool:
        text = self.text
        starts_line = not text[max(0, at - 200) : at].rpartition("\n")[2].strip()
        closed = text[_end(_FLOW_WORDS, text, at)] != "\n"
        return closed and not starts_line and hashes.opens_text(text, at, key)

    def flow_words(self, at: int, key: str | None, opener: int) -> tuple[int, str | None]:
        """Passes a key or a value. Also returns the key whose value comes next."""
        text = self.text
        braces = text[opener] == "{"
        if key is None and braces and text.startswith("? ", at):
            return at + 2, None
        if (after := self.properties(at, key or ITEM)) > at:
            return after, key
        if quoted := self.quoted(at, _ENDS_FLOW_VALUE):
            end = _end(_BLANK, text, self.straighten(quoted))
            if key is None and text.startswith(":", end):
                return self.colon(end), fold(quoted[0][1:-1])
            if key is None and braces:
                raise self.no_colon(at, end)
            return end, None
        if key is None and (colon := self.flow_colon(at, braces)) >= 0:
            self.enquote(at, colon)
            return self.colon(colon), fold(text[at:colon])
        end = self.flow_plain(at, key if braces else None, opener)
        if key is None and braces:
            raise self.no_colon(at, end)
        return self.enquote(at, end, key or ITEM), None

    def flow_colon(self, at: int, braces: bool) -> int:
        """The colon that ends a key here, or -1."""
        text = self.text
        end = _end(_FLOW_WORDS, text, at) + 1
        if comment := _COMMENT.search(text, at, end):
            end = comment.start() + 1
        if not (colon := _FLOW_COLON.search(text, at, end)):
            return text.find(":", at, end) if braces else -1
        longer = text[end - 1] != "\n" and _REST_OF_KEY.match(text, colon.end(), end)
        return text.rindex(":", at, end) if longer else colon.start()

    def flow_plain(self, at: int, key: str | None, opener: int) -> int:
        text = self.text
        words = _FLOW_WORDS if key is None else _FLOW_PROSE if key in PROSE else _FLOW_FIGURES
        while True:
            stop = _end(words, text, at)
            end = hashes.end_of_words(text, at, stop, key or ITEM)
            at = _end(_BLANK, text, end)
            if end < stop or text[end] != "\n" or text[at : at + 1] in ",[]{}#":
                return end
            if _KEY.match(text, at, _end(_FLOW_WORDS, text, at) + 1):
                raise unclosed(line_at(text, opener))

    def no_colon(self, start: int, end: int) -> Unreadable:
        return Unreadable(
            line_at(self.text, start),
            Code.NEEDS_QUOTES,
            f"{quote(self.text[start:end].strip())} stands between braces with no colon or value.",
            "Write it as `key: value`. If it belongs to the value before the comma, put quotes "
            "round that text, or square brackets round that list.",
        )
