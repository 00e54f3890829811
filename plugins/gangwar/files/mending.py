"""Making text that a person typed into YAML that says what they meant.

YAML gives meanings to `!`, `#`, `'` and `:` that a name such as `'Ard Ned` or `Boss #2` does not
intend. This finds where each key and value ends, and puts quotes round it, so that every parser
reads it as typed. Lines keep their numbers, and faults of layout are left for the parser.
"""

import re

from gangwar.files import hashes
from gangwar.files.brackets import FlowMender
from gangwar.files.hashes import FREE_TEXT, ITEM, PROSE
from gangwar.files.quoting import BLANK, COMMENT, KEY, REST_OF_KEY, end_of
from gangwar.files.text import keyless, line_at
from gangwar.names import fold

# Most lines need nothing, and one match skips them all. It stops short of a value that runs on.
_WORDS = r"[-+]?+\w[\w '+./()-]*+"
_LIST = rf"\[{_WORDS}(?:, {_WORDS})*+\]"
_PAIR = rf"{_WORDS}: (?:{_WORDS}|{_LIST})"
_BRACES = rf"\{{{_PAIR}(?:, {_PAIR})*+\}}"
_TAME_LINES = re.compile(
    rf"(?: *+(?:(?:- )?+(?:{_WORDS}:(?: (?:{_LIST}|{_BRACES}))?+|{_BRACES}|{_PAIR}|(?<=- ){_WORDS})"
    r"\n(?= *+(?:- |[\w-]++:\s)|\n*+\Z)|(?:#.*+)?+\n))*+"
)

_DASH = r"[-–—•](?=\s)"
_LEAD = re.compile(rf"---(?=\s) *+| *+(?:({_DASH}|[?:](?= \S)) *+)*+")
_KEY_WITHOUT_SPACE = re.compile(r"([^\W\d][^\n:]*+):(?![/:])")
_NEW_ITEM = re.compile(rf"{_DASH}|\? ")
_NEW_ENTRY = re.compile(r"[\w-]++:\s")
_BLOCK_HEADER = re.compile(r"[|>][-+\d]{0,2}(?: ++(?:#.*+)?)?\n")
_ENDS_BLOCK_VALUE = re.compile(r" *+(?:\n|(?<= )#|:\s)")


def mend(text: str) -> str:
    """`text` is clean, has no tabs, and ends its last line."""
    at = end_of(_TAME_LINES, text, 0)
    return text if at == len(text) else _Mender(text).mended(at)


class _Mender(FlowMender):
    def mended(self, at: int) -> str:
        text = self.text
        while at < len(text):
            at = end_of(_TAME_LINES, text, text.find("\n", self.line(at)) + 1 or len(text))
        return "".join([*self.pieces, text[self.done :]])

    def line(self, start: int) -> int:
        text = self.text
        self.step(start)
        # A directive changes nothing here, and a fence comes along with a copied sample.
        if text.startswith(("%YAML ", "%TAG ", "```"), start):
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
            colon = end_of(BLANK, text, quoted.end())
            if text[colon : colon + 1] != ":" or "\n" in text[at:colon]:
                return None
            self.straighten(quoted)
            return colon + 1, fold(quoted[0][1:-1])
        found = KEY.match(text, at) or _KEY_WITHOUT_SPACE.match(text, at)
        if not found or COMMENT.search(found[0]) or (listed and re.search(r" #\D", found[0])):
            return None
        name, colon = fold(found[1]), found.end() - 1
        if not text[colon + 1].isspace():
            if listed and not re.fullmatch(r"[a-z_]+", found[1]):
                return None
        elif name not in FREE_TEXT and (rest := REST_OF_KEY.match(text, colon + 1)):
            # `Vex: the Red:` is one key if what it holds is in brackets, or indented below it.
            last = rest.end() - 1
            if text[last] != "\n" or self.next_value(last)[1] > column:
                colon = text.rindex(":", at, last)
        self.enquote(at, colon)
        return self.colon(colon), name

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
            body = re.compile(rf"(?: {{{parent + 1}}}.*+\n| *+\n)*+")
            return end_of(body, text, header.end()) - 1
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
            _NEW_ITEM.match(text, at) or KEY.match(text, at) or _KEY_WITHOUT_SPACE.match(text, at)
        )

    def is_bracketed_text(self, at: int, key: str) -> bool:
        """Such as `[Boss] Ned`, or a story that opens with a Markdown link."""
        line = self.text[at : self.text.index("\n", at)].partition(" #")[0].rstrip()
        return key in FREE_TEXT and "]" in line and line[-1] not in "]," and line[1] not in "'\""

    def plain(self, at: int, key: str) -> int:
        """Text without quotes, which runs on over deeper lines until one of them has a key."""
        text, start = self.text, at
        while True:
            line_end = text.index("\n", at)
            if (end := hashes.end_of_words(text, at, line_end, key)) < line_end:
                return end
            at = end_of(BLANK, text, end)
            column = at - text.rindex("\n", 0, at) - 1
            if at == len(text) or text[at] == "#" or column <= self.parent:
                return end
            if (_NEW_ENTRY if key in PROSE else KEY).match(text, at):
                if not text[text.rfind("\n", 0, start) + 1 : start].strip():
                    raise keyless(line_at(text, start))
                return end
