"""What mending does in either of YAML's styles: finding quotes and anchors, and adding quotes."""

import re
from functools import cached_property

from gangwar.files.hashes import FREE_TEXT, ITEM, PROSE
from gangwar.files.text import MOST_VALUES, Unreadable, line_at, too_many_values
from gangwar.names import quote
from gangwar.problems import Code

BLANK = re.compile(r"\s*+")
KEY = re.compile(r"(.*?):(?=\s)")
REST_OF_KEY = re.compile(r" ++(?![\"'“‘])[^\n#\[{]++(?:(?<=: )[\[{]|(?<=:)\n)")
COMMENT = re.compile(r" #\s|  #")
_TO_NEXT_VALUE = re.compile(r"(?:(?:#.*+)?+\n( *+))*+")
_FORGOTTEN_COMMA = re.compile(r" [a-z_]++\d?:(?:\s|$)")
_PROPERTY = re.compile(
    r"(?:&([\w-]++)|!!(?:str|int|float|bool|timestamp|map|seq))(?=\s) *+", re.ASCII
)
_QUOTED = re.compile(r"""'(?:[^']++|'')*+'|"(?:[^"\\]++|\\.)*+\"""", re.DOTALL)
_CURLY = re.compile(r"[“„”]([^“”„\n]*+)[”“]|‘((?:[^‘’\n]|’(?=\w))*+)’")
_LATER_ENTRY = re.compile(r"\n( *+)(?:- |[^\n:]{1,60}:\s)")


def end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    return found.end() if (found := pattern.match(text, at)) else at


class Quoter:
    """Each method takes the place where something starts, and returns where it ends."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.pieces: list[str] = []
        self.done = 0
        self.anchors: set[str] = set()
        self.steps = 0
        self.parent = 0
        """The column of the key or dash in hand. Its value's further lines are deeper."""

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

    def colon(self, at: int) -> int:
        return at + 1 if self.text[at + 1].isspace() else self.replace(at, at + 1, ": ")

    def step(self, at: int) -> None:
        self.steps += 1
        if self.steps > 2 * MOST_VALUES:
            raise too_many_values(line_at(self.text, at))

    def next_value(self, at: int) -> tuple[int, int]:
        """From a line's end or its comment: where the next words start, and their column."""
        found = _TO_NEXT_VALUE.match(self.text, at)
        assert found
        return found.end(), len(found[1] or "") if found.end() < len(self.text) else -1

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
        return found

    def straighten(self, quoted: re.Match[str]) -> int:
        if quoted.re is _CURLY:
            self.replace(*quoted.span(), "'" + quoted[0][1:-1].replace("'", "''") + "'")
        return quoted.end()
