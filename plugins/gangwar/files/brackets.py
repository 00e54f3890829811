"""Mending between brackets and braces."""

import re

from gangwar.files import hashes
from gangwar.files.hashes import ITEM, PROSE
from gangwar.files.quoting import BLANK, COMMENT, KEY, REST_OF_KEY, Quoter, end_of
from gangwar.files.text import MOST_LEVELS, Unreadable, line_at, too_deep, unclosed
from gangwar.names import fold, quote
from gangwar.problems import Code

_ENDS_FLOW_VALUE = re.compile(r" *+(?:[\n,\]}:]|(?<= )#)")
_LATER_BRACES = re.compile(r"\},\s*+\{")
_FLOW_COLON = re.compile(r":(?=[\s,\[\]{}])")
_PIECE = r"[^,\[\]{}\n]"
_FLOW_WORDS = re.compile(rf"{_PIECE}*+")
# Between braces, a comma with no key after it is part of `1,000` or of a sentence.
_FLOW_FIGURES = re.compile(rf"(?:{_PIECE}++|(?<=\d),(?= ?\d[\w ]*+[,}}]))*+")
_FLOW_PROSE = re.compile(rf"(?:{_PIECE}++|,(?= *+[^,:#\[\]{{}}\n]++[,}}]))*+")


class FlowMender(Quoter):
    def flow(self, at: int) -> int:
        text = self.text
        opened: list[int] = []
        key: str | None = None
        """The key whose value comes next."""
        while (at := end_of(BLANK, text, at)) < len(text):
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
        closed = text[end_of(_FLOW_WORDS, text, at)] != "\n"
        return closed and not starts_line and hashes.opens_text(text, at, key)

    def flow_words(self, at: int, key: str | None, opener: int) -> tuple[int, str | None]:
        """Passes a key or a value. Also returns the key whose value comes next."""
        text = self.text
        braces = text[opener] == "{"
        if key is None and braces and text.startswith("? ", at):
            return at + 2, None
        if (after := self.properties(at, key or ITEM)) > at:
            return after, key
        quoted = self.quoted(at, _ENDS_FLOW_VALUE)
        if quoted and not (text[at] == "'" and _LATER_BRACES.search(quoted[0])):
            end = end_of(BLANK, text, self.straighten(quoted))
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
        end = end_of(_FLOW_WORDS, text, at) + 1
        if comment := COMMENT.search(text, at, end):
            end = comment.start() + 1
        if not (colon := _FLOW_COLON.search(text, at, end)):
            return text.find(":", at, end) if braces else -1
        longer = text[end - 1] != "\n" and REST_OF_KEY.match(text, colon.end(), end)
        return text.rindex(":", at, end) if longer else colon.start()

    def flow_plain(self, at: int, key: str | None, opener: int) -> int:
        text = self.text
        words = _FLOW_WORDS if key is None else _FLOW_PROSE if key in PROSE else _FLOW_FIGURES
        while True:
            stop = end_of(words, text, at)
            end = hashes.end_of_words(text, at, stop, key or ITEM)
            at = end_of(BLANK, text, end)
            if end < stop or text[end] != "\n" or text[at : at + 1] in ",[]{}#":
                return end
            if KEY.match(text, at, end_of(_FLOW_WORDS, text, at) + 1):
                raise unclosed(line_at(text, opener))

    def no_colon(self, start: int, end: int) -> Unreadable:
        return Unreadable(
            line_at(self.text, start),
            Code.NEEDS_QUOTES,
            f"{quote(self.text[start:end].strip())} stands between braces with no colon or value.",
            "Write it as `key: value`. If it belongs to the value before the comma, put quotes "
            "round that text, or square brackets round that list.",
        )
