"""Slips of typing: what the parser rejects, and what it would quietly read as something else."""

import re
from contextlib import suppress
from functools import cached_property
from typing import Any

from ruamel.yaml.error import YAMLError
from ruamel.yaml.events import CollectionEndEvent, ScalarEvent, StreamEndEvent

from gangwar.files.events import PARSER_ERRORS, Events
from gangwar.files.retyping import BLOCK_LINE, hint_to_write, quoted, retyped, with_quotes
from gangwar.files.text import MOST_LEVELS, Unreadable, line_at
from gangwar.names import quote
from gangwar.problems import Code

_MARKS = (" #", "!", "–", "—", "•")
_ANCHOR = re.compile(r"&\S")
_STANDARD_TAG = re.compile(r"tag:yaml\.org,2002:(?:str|int|float|bool|timestamp|map|seq)")
_FIGURE = re.compile(r"[-+−\d ,./]++|true|false")
# A `#` that looks like part of a value, as in `Boss #2`, or like all of it, as in `#a23b2c`.
_CUT = re.compile(r" #(?:[^\s#]| \d++ *+(?:$|[,\]}]))")
_CUT_WHOLE = re.compile(r"(?:^|(?<=[:-]))(?: #[^\s#]| ++#\w++$)")
# Signs that a quoted text has swallowed what was meant as a later entry.
_LATER_ENTRY = re.compile(r"( *+)(?:- |[^:]{1,60}:(?: |$))")
_LATER_BRACES = re.compile(r"\},\s*+\{")
_CLOSED = re.compile(r"[\]}] *+(?:#|$)")
_KEYED = re.compile(r" *+(?:- |#|$|[^–—•].*?:(?!\S))")
_BULLET = re.compile(r" *+(?:[-–—•] |[-•][^\W\d]|$)")
_NO_TEXT = re.compile(r'\{|\[(?![^\[\]]*+\][ (]\w)|"[^"]*+"$')
"""Brackets, but for `[Boss] Ned` and Markdown links; and quotes that hold a stray backslash."""


class RefusedLine(Unreadable):
    """A line that YAML turns away, but which may read well once its value is put in quotes."""


class TypedText:
    """A file's text, against which the parser's events are checked."""

    def __init__(self, text: str, events: Events) -> None:
        self.text, self.events = text, events
        self.has_risky_marks = any(mark in text for mark in _MARKS) or bool(_ANCHOR.search(text))
        """Whether any value here could have lost some of its text."""

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def with_value_quoted(self, number: int) -> str | None:
        """The text with quotes round that line's value, if it is a block line `key: text`."""
        if not (line := BLOCK_LINE.fullmatch(self.lines[number - 1])):
            return None
        words = line[3].partition(" #")[0].rstrip()
        if _NO_TEXT.match(words) or line[3].startswith("#"):
            return None
        entry = line[2] + "'" + words.replace("'", "''") + "'"
        rejected = words[0] in "!*" or not self._parses(line[2] + words)
        if not rejected or not self._parses(entry) or self._in_brackets(number):
            return None
        if _CUT.match(comment := line[3][len(words) :]):
            raise self._cut(number, line[0], line.start(3), line.start(3) + len(words))
        if words.endswith(":") and _depth(self.lines[number]) > len(line[1]):
            raise self.needs_quotes(number, line[2] + words[:-1], "has a colon in it")
        mended = line[1] + entry + comment
        return "\n".join([*self.lines[: number - 1], mended, *self.lines[number:]])

    def check_tag(self, event: Any) -> None:
        if event.tag and not _STANDARD_TAG.fullmatch(str(event.tag)):
            message = "YAML takes a word that starts with ! for a tag, and would drop it."
            raise self._rejected(event.start_mark.line + 1, Code.NEEDS_QUOTES, message)

    def check_plain(self, event: Any) -> None:
        """Refuses `Boss #2`, and a list whose dashes YAML would take for part of one text."""
        start, end = event.start_mark, event.end_mark
        if not event.value:
            return
        line = self.lines[end.line]
        if _CUT.match(line, end.column) and not _FIGURE.fullmatch(event.value):
            first = start.column if start.line == end.line else _depth(line)
            raise self._cut(end.line + 1, line, first, end.column)
        if start.line < end.line and all(map(_BULLET.match, self.lines[start.line : end.line + 1])):
            message = "This line would be read as more of the text above it."
            hint = "Start each entry of a list with a plain - and a space, all at the same depth."
            raise Unreadable(start.line + 2, Code.BAD_YAML, message, hint)

    def check_quoted(self, event: Any, in_brackets: bool) -> None:
        """Refuses the quotes that YAML sees from `'Ard Ned` to a later `Smokin'`."""
        start, end = event.start_mark, event.end_mark
        runs_on = in_brackets and event.style == "'" and bool(_LATER_BRACES.search(event.value))
        if start.line < end.line and (not in_brackets or _CLOSED.search(self.lines[start.line])):
            depth = min(_depth(self.lines[start.line], " -"), start.column - 1)
            entries = map(_LATER_ENTRY.match, self.lines[start.line + 1 : end.line + 1])
            runs_on |= any(entry and len(entry[1]) <= depth for entry in entries)
            runs_on |= self.lines[end.line][end.column : end.column + 1].isalpha()
        if runs_on:
            message = "The quote that opens on this line would run on into a later entry."
            raise self._rejected(start.line + 1, Code.NEEDS_QUOTES, message)

    def check_blank(self, key: Any, in_brackets: bool) -> None:
        """Refuses `colour: #a23b2c`, and the `000` of `{credits: 1,000}`."""
        end = key.end_mark
        line = self.lines[end.line]
        colon = re.compile(" *+:").match(line, end.column)
        if in_brackets and not colon:
            message = f"{quote(key.value)} stands between braces with no colon or value."
            hint = "Write it as `key: value`, or put quotes round text that has a comma in it."
            raise Unreadable(end.line + 1, Code.NEEDS_QUOTES, message, self._hint(line) or hint)
        if colon and _CUT_WHOLE.match(line, colon.end()):
            raise self._cut(end.line + 1, line, line.index("#", colon.end()), colon.end())

    def check_blank_item(self, event: Any) -> None:
        line = self.lines[event.start_mark.line]
        if (dash := re.match(" *+-", line)) and _CUT_WHOLE.match(line, dash.end()):
            raise self._cut(event.start_mark.line + 1, line, line.index("#"), dash.end())

    def needs_quotes(self, number: int, text: str, cause: str) -> Unreadable:
        hint = hint_to_write(with_quotes(self.lines[number - 1], text))
        return Unreadable(number, Code.NEEDS_QUOTES, f"{quote(text)} {cause}.", hint)

    def refusal(self, error: Exception) -> RefusedLine:
        """A parser's error, in a player's words and on the line that caused it."""
        context = getattr(error, "context", None) or ""
        problem = getattr(error, "problem", None) or ""
        last = self.text.rstrip().count("\n") + 1
        began, noticed = (
            min(mark.line + 1, last) if mark else 0
            for mark in (getattr(error, "context_mark", None), getattr(error, "problem_mark", None))
        )
        if not isinstance(error, YAMLError) or re.search("escape|hex", problem):
            number = noticed or line_at(self.text, self.text.find("\\U"))
            message = "The text in double quotes here has a stray backslash."
            hint = "Write each backslash twice, or use single quotes."
            return RefusedLine(number, Code.BAD_YAML, message, hint)
        if "quoted" in context:
            return self._rejected(began, Code.NEEDS_QUOTES, "A quote on this line is not closed.")
        if self.lines[noticed - 1].startswith("```"):
            return RefusedLine(noticed, Code.BAD_YAML, "This is a fence of Markdown.", "Delete it.")
        if "flow" in context or "unexpected ':'" in problem or self._in_brackets(noticed):
            number = noticed if self._hint(self.lines[noticed - 1]) else began or noticed
            message = "A bracket or brace here is not closed, or it lacks a comma or quotes inside."
            hint = "Match each [ with ] and each { with }, and put commas between the parts."
        elif "simple key" in context or self._is_keyless(noticed - 1):
            number = began if "simple key" in context else noticed - 1
            message = "This line has no key, or lacks its plain dash, or its colon and space."
            hint = "Write `key: value`. A story of several lines goes, indented, under `story: |`."
        elif self._runs_on(noticed):
            message = "This line is indented as more of the text above, but YAML cannot join them."
            hint = "Line it up with its neighbours. A story of several lines goes under `story: |`."
            return RefusedLine(noticed, Code.BAD_YAML, message, hint)
        else:
            number = noticed or 1
            message = "This line cannot be read: its indentation or its punctuation is off."
            hint = "Line it up with its neighbours, and check that the line above has its colon."
        return self._rejected(number, Code.BAD_YAML, message, hint)

    def _cut(self, number: int, line: str, start: int, cut: int) -> Unreadable:
        """The refusal of a value that starts at `start`, and that a `#` would end at `cut`."""
        in_brackets = "[" in line[:start] or "{" in line[:start]
        is_key = not line[:start].rstrip().endswith(":")
        endings = [r" #\s", "  #", "$"]
        if in_brackets:
            endings.append(r"[,\]}]")
        if is_key:
            endings.append(r":(?!\S)")
        ends = re.compile("|".join(endings))
        end = next(ends.finditer(line, line.index("#", cut) + 1)).start()
        mended = line[:start] + quoted(line[start:end].strip()) + line[end:]
        message = "The # on this line starts a comment, but it looks like part of the text."
        hint = "For a comment, put two spaces before the # and one after."
        further = None if self._parses(mended.strip()) else self._hint(mended)
        hint = f"{further or hint_to_write(mended)} {hint}"
        return Unreadable(number, Code.NEEDS_QUOTES, message, hint)

    def _rejected(
        self, number: int, code: Code, message: str, otherwise: str = "Put quotes round the text."
    ) -> RefusedLine:
        return RefusedLine(number, code, message, self._hint(self.lines[number - 1]) or otherwise)

    def _hint(self, line: str) -> str | None:
        """The line as it was probably meant, if that guess can be parsed."""
        mended = retyped(line)
        return hint_to_write(mended) if mended and self._parses(mended.strip()) else None

    def _is_keyless(self, number: int) -> bool:
        return number > 0 and not _KEYED.match(self.lines[number - 1])

    def _runs_on(self, number: int) -> bool:
        """Whether a line stands deeper than a `key: text` just above it."""
        above = BLOCK_LINE.fullmatch(self.lines[number - 2]) if number > 1 else None
        if not above or above[3][0] in "#&|>[{":
            return False
        return _depth(self.lines[number - 1]) > len(above[1])

    def _parses(self, text: str) -> bool:
        next_event = self.events(text)
        with suppress(*PARSER_ERRORS):
            # One line has few parts, unless it is hostile.
            return any(type(next_event()) is StreamEndEvent for _ in range(10 * MOST_LEVELS))
        return False

    def _in_brackets(self, number: int) -> bool:
        """Whether a bracket or brace that opened on an earlier line is still open."""
        next_event, depth = self.events("\n".join(self.lines[: number - 1])), 0
        with suppress(*PARSER_ERRORS):
            while type(event := next_event()) is not StreamEndEvent and depth <= MOST_LEVELS:
                if isinstance(event, CollectionEndEvent):
                    depth = max(0, depth - 1)
                elif type(event) is not ScalarEvent and getattr(event, "flow_style", False):
                    depth += 1
        return depth > 0


def _depth(line: str, margin: str = " ") -> int:
    return len(line) - len(line.lstrip(margin))
