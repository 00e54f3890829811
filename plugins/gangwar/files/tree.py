"""YAML text to a tree of text that remembers its lines.

The tree is built straight from the parser's events. That is several times faster than a YAML
loader, and it leaves `No` and `007` as they were typed, for the schema to give them types.
"""

import re
from collections.abc import Callable
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.events import (
    AliasEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
)

from gangwar.files.mending import UNMASK, Unreadable, mend, refuse_control_characters
from gangwar.names import fold, quote
from gangwar.problems import Code, Path

MOST_LEVELS = 30
MOST_VALUES = 100_000
REMOVED = "null"
"""What an empty value reads as under `house_rules`, where it removes something."""

Events = Callable[[str], Callable[[], Any]]


def pure_events(text: str) -> Callable[[], Any]:
    return YAML(typ="safe", pure=True).parse(text).__next__  # type: ignore[no-any-return]


try:
    from _ruamel_yaml import CParser
except ImportError:  # A browser has no C parser.
    fastest_events: Events = pure_events
else:

    def fastest_events(text: str) -> Callable[[], Any]:
        return CParser(text).get_event  # type: ignore[no-any-return]


class Map(dict[str, Any]):
    __slots__ = ("lines",)
    lines: dict[str, int]
    """The line of each folded key, from 0."""


class Seq(list[Any]):
    __slots__ = ("lines",)
    lines: list[int]


def parse(text: str, events: Events = fastest_events) -> Map:
    """The one mapping that a file holds. Raises `Unreadable`."""
    return parse_exactly(mend(text), events)


def parse_exactly(text: str, events: Events = fastest_events) -> Map:
    """As `parse`, for text that is known to be proper YAML."""
    try:
        return _Builder(text, events(text)).document()
    except YAMLError as error:
        raise _bad_yaml(error, text) from None


def locate(tree: object, path: Path) -> tuple[object, int, int]:
    """Follow a path as far as it leads: the value reached, its line, and the steps left over."""
    line = 0
    for taken, step in enumerate(path):
        if isinstance(tree, Map) and isinstance(step, str) and fold(step) in tree.lines:
            line = tree.lines[fold(step)]
            tree = next((value for key, value in tree.items() if fold(key) == fold(step)), None)
        elif isinstance(tree, Seq) and isinstance(step, int) and step < len(tree):
            line, tree = tree.lines[step], tree[step]
        elif step != 0 or isinstance(tree, Seq):  # A single value may stand for a list of one.
            return tree, line + 1, len(path) - taken
    return tree, line + 1, 0


class _Builder:
    def __init__(self, text: str, next_event: Callable[[], Any]) -> None:
        self.text = text
        self.next = next_event
        self.anchors: dict[str, object] = {}
        self.values = 0

    def document(self) -> Map:
        self.next()
        found = None
        while type(self.next()) is DocumentStartEvent:
            event = self.next()
            line = event.start_mark.line + 1
            tree = self.value(event, 1, keep_empty=False)
            self.next()
            if tree is not None and found is not None:
                message = "A second document starts here, after `---`."
                raise Unreadable(line, Code.BAD_YAML, message, "Give it a file of its own.")
            if tree is not None and not isinstance(tree, Map):
                hint = "Start each line with a key, a colon and a space, as in `name: Ash Queens`."
                raise Unreadable(line, Code.BAD_YAML, "This file has no keys at the top.", hint)
            found = found if tree is None else tree
        if found is None:
            raise Unreadable(1, Code.BAD_YAML, "This file is empty.", "Fill it in, or delete it.")
        return found

    def value(self, event: Any, level: int, keep_empty: bool) -> object:
        kind = type(event)
        value: object
        if kind is AliasEvent:
            return self.alias(event, level)
        if kind is ScalarEvent:
            value = self.scalar(event)
        elif level > MOST_LEVELS:
            raise _too_deep(event)
        elif kind is MappingStartEvent:
            value = self.mapping(event, level, keep_empty)
        else:
            value = self.sequence(level)
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def scalar(self, event: Any) -> str | None:
        text: str = event.value
        if event.style == '"':
            refuse_control_characters(text.replace("\r", ""), event.start_mark.line + 1)
        elif not event.style and text in ("", "~"):
            return None
        return text if text.isascii() else text.translate(UNMASK)

    def mapping(self, start: Any, level: int, keep_empty: bool) -> Map:
        block = Map()
        lines: dict[str, int] = {}
        block.lines = lines
        next_event = self.next
        while type(event := next_event()) is not MappingEndEvent:
            key = event.value if type(event) is ScalarEvent else None
            if not key or not key.isascii() or event.style:
                key = self.key(event)
            folded = fold(key)
            if folded in lines and key != "000":
                raise _repeated(key, event, lines[folded])
            lines[folded] = event.start_mark.line
            inner = next_event()
            # Most values are plain words, so those skip the general case.
            if type(inner) is ScalarEvent and (text := inner.value).isalnum() and not inner.anchor:
                block[key] = text
                continue
            value = self.value(inner, level + 1, keep_empty or folded == "houserules")
            if key == "<<" and isinstance(value, Map):
                block.update({k: v for k, v in value.items() if fold(k) not in lines})
            elif value is not None:
                block[key] = value
            elif start.flow_style and not self.has_colon(event, inner):
                self.rejoin(block, key, event)
            elif keep_empty:
                block[key] = REMOVED
        self.count(len(lines), event)
        return block

    def key(self, event: Any) -> str:
        if type(event) is ScalarEvent and (key := self.scalar(event)):
            return key
        hint = "Write a name before the colon. Put quotes round text that has brackets in it."
        raise Unreadable(event.start_mark.line + 1, Code.BAD_YAML, "This is not a key.", hint)

    def has_colon(self, key: Any, value: Any) -> bool:
        return ":" in self.text[key.end_mark.index : value.end_mark.index + 1]

    def rejoin(self, block: Map, piece: str, event: Any) -> None:
        """Between braces a comma ends a value, which would turn `1,000` into 1."""
        last = next(reversed(block), "")
        if re.match(r"\d{3}\b", piece) and re.fullmatch(r"\W?[\d,]+", str(block.get(last))):
            block[last] += f",{piece}"
            return
        raise Unreadable(
            event.start_mark.line + 1,
            Code.NEEDS_QUOTES,
            f"{quote(piece)} stands between braces with no colon and no value.",
            "Write it as `key: value`. If it belongs to the value before the comma, put quotes "
            "round that text, or square brackets round that list.",
        )

    def sequence(self, level: int) -> Seq:
        items = Seq()
        items.lines = lines = []
        next_event = self.next
        while type(event := next_event()) is not SequenceEndEvent:
            if type(event) is ScalarEvent and (text := event.value).isalnum() and not event.anchor:
                items.append(text)
            elif (value := self.value(event, level + 1, keep_empty=False)) is not None:
                items.append(value)
            else:
                continue
            lines.append(event.start_mark.line)
        self.count(len(items), event)
        return items

    def alias(self, event: Any, level: int) -> object:
        if event.anchor not in self.anchors:
            message = f"{quote('*' + event.anchor)} refers to nothing that is complete above it."
            hint = "If it is a name, put quotes round it."
            raise Unreadable(event.start_mark.line + 1, Code.NEEDS_QUOTES, message, hint)
        return self.expand(self.anchors[event.anchor], level, event)

    def expand(self, value: object, level: int, event: Any) -> object:
        """A copy, so that every value has one place, counted against the limits as it grows."""
        if not isinstance(value, Map | Seq):
            return value
        if level > MOST_LEVELS:
            raise _too_deep(event)
        self.count(len(value), event)
        copy: Any
        if isinstance(value, Map):
            copy = Map({key: self.expand(inner, level + 1, event) for key, inner in value.items()})
        else:
            copy = Seq(self.expand(inner, level + 1, event) for inner in value)
        copy.lines = value.lines
        return copy

    def count(self, values: int, event: Any) -> None:
        self.values += values
        if self.values > MOST_VALUES:
            message = f"This file is past the limit of {MOST_VALUES:,} values, aliases included."
            hint = "Write less, and use fewer aliases."
            raise Unreadable(event.start_mark.line + 1, Code.OVER_LIMIT, message, hint)


def _too_deep(event: Any) -> Unreadable:
    message = f"This is past the limit of {MOST_LEVELS} levels of nesting."
    return Unreadable(event.start_mark.line + 1, Code.OVER_LIMIT, message, "Check the brackets.")


def _repeated(key: str, event: Any, first_line: int) -> Unreadable:
    message = f"The key {quote(key)} is repeated: it is on line {first_line + 1} too."
    hint = "Put everything under one of the two, and delete the other."
    return Unreadable(event.start_mark.line + 1, Code.REPEATED_KEY, message, hint)


def _bad_yaml(error: Any, text: str) -> Unreadable:
    context = getattr(error, "context", None) or ""
    mark = getattr(error, "problem_mark", None)
    if "flow" in context:
        mark = error.context_mark or mark
        message = "A bracket or brace on this line is not closed, or a comma is missing inside it."
        hint = "Match each [ with ] and each { with }, and put commas between the parts."
    elif "quoted" in context:
        mark = error.context_mark
        message = "The text in quotes here has a stray backslash, or does not end."
        hint = "Close the quotes, and write each backslash twice."
    elif "simple key" in context:
        mark = error.context_mark
        message = "This line has no key."
        hint = "Write `key: value`. A story of several lines goes, indented, under `story: |`."
    else:
        message = "This line does not fit with those above it: its indentation or a colon is off."
        hint = (
            "Line it up with its neighbours, and check that the line above has its colon. "
            "Put quotes round text that has a colon or starts with punctuation."
        )
    line = min(mark.line + 1 if mark else 1, text.rstrip().count("\n") + 1)
    return Unreadable(line, Code.BAD_YAML, message, hint)
