"""YAML text to a tree of text that remembers its lines.

The tree is built straight from the parser's events. That is several times faster than a YAML
loader, and it leaves `No` and `007` as they were typed, for the schema to give them types.
"""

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

from gangwar.files.hashes import PROSE
from gangwar.files.mending import mend
from gangwar.files.text import (
    MOST_LEVELS,
    MOST_VALUES,
    Unreadable,
    cleaned,
    keyless,
    line_at,
    refuse_conflict,
    too_deep,
    too_many_values,
    unclear_tab,
    unclosed,
    without_tabs,
)
from gangwar.names import find, fold, quote
from gangwar.problems import Code, Path

REMOVED = "null"
"""What an empty value reads as under `house_rules`, where it removes something."""
_LONG_TEXT = 100
"""An alias of a long text counts as one value for every so many characters."""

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


_COLLECTIONS = (Map, Seq)


def parse(text: str, events: Events = fastest_events) -> Map:
    """The one mapping that a file holds. Raises `Unreadable`."""
    text = cleaned(text)
    text += "" if text.endswith("\n") else "\n"
    refuse_conflict(text)
    if "\t" not in text:
        return parse_exactly(mend(text), events)
    if not (unclear := unclear_tab(text)):
        return parse_exactly(mend(without_tabs(text, 2)), events)
    readings = []
    for width in (4, 2):
        try:
            readings.append(parse_exactly(mend(without_tabs(text, width)), events))
        except Unreadable as error:
            if error.fault.code is Code.OVER_LIMIT:
                raise
    if len({repr(reading).replace(" ", "") for reading in readings}) != 1:
        raise unclear
    return readings[0]


def parse_exactly(text: str, events: Events = fastest_events) -> Map:
    """As `parse`, for text that is known to be proper YAML."""
    try:
        return _Builder(events(text)).document()
    except (YAMLError, ValueError, OverflowError) as error:  # The pure parser on "\U99999999".
        raise _bad_yaml(error, text) from None


def locate(tree: object, path: Path) -> tuple[object, int, int]:
    """Follow a path as far as it leads: the value reached, its line, and the steps left over."""
    line = 0
    for taken, step in enumerate(path):
        if isinstance(tree, Map) and isinstance(step, str):
            # The key `Vex: the Red` is in the tree as `Vex`.
            key = step if fold(step) in tree.lines else step.partition(": ")[0]
            if fold(key) not in tree.lines:
                return tree, line + 1, len(path) - taken
            line, tree = tree.lines[fold(key)], find(key, tree)
        elif isinstance(tree, Seq) and isinstance(step, int) and step < len(tree):
            line, tree = tree.lines[step], tree[step]
        elif step != 0 or isinstance(tree, Seq):  # A single value may stand for a list of one.
            return tree, line + 1, len(path) - taken
    return tree, line + 1, 0


class _Builder:
    def __init__(self, next_event: Callable[[], Any]) -> None:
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
            raise too_deep(event.start_mark.line + 1)
        elif kind is MappingStartEvent:
            value = self.mapping(level, keep_empty)
        else:
            value = self.sequence(level)
        if isinstance(value, _COLLECTIONS):
            self.count(len(value.lines), event)
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def scalar(self, event: Any) -> str | None:
        text: str = event.value
        if event.style == '"':  # Its escapes can spell anything.
            return cleaned(text, event.start_mark.line + 1)
        return text if event.style or text not in ("", "~") else None

    def mapping(self, level: int, keep_empty: bool) -> Map:
        block = Map()
        lines: dict[str, int] = {}
        block.lines = lines
        next_event = self.next
        while (kind := type(event := next_event())) is not MappingEndEvent:
            # Most keys and values are plain words, so those skip the general case.
            key = event.value if kind is ScalarEvent else None
            if not key or event.style or event.anchor:
                key = self.key(event, level + 1)
            folded = fold(key)
            if folded in lines and (key in block or not folded.isdigit()):  # Rows 1-2 and 12.
                raise _repeated(key, event, lines[folded])
            lines[folded] = event.start_mark.line
            event = next_event()
            if type(event) is ScalarEvent and not (event.style or event.anchor):
                # A fighter may be called null, but no story or reason is that one word.
                blank = event.value in ("", "~") or (event.value == "null" and folded in PROSE)
                value = None if blank else event.value
            else:
                value = self.value(event, level + 1, keep_empty or folded == "houserules")
            if value is not None:
                block[key] = value
            elif keep_empty:
                block[key] = REMOVED
        return _merged(block) if "<<" in block else block

    def key(self, event: Any, level: int) -> str:
        if isinstance(key := self.value(event, level, keep_empty=False), str) and key:
            return key
        hint = "Write a name before the colon. Put quotes round text that has brackets in it."
        raise Unreadable(event.start_mark.line + 1, Code.BAD_YAML, "This is not a key.", hint)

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
        return items

    def alias(self, event: Any, level: int) -> object:
        if event.anchor not in self.anchors:
            message = f"{quote('*' + event.anchor)} refers to nothing that is complete above it."
            hint = "If it is a name, put quotes round it."
            raise Unreadable(event.start_mark.line + 1, Code.NEEDS_QUOTES, message, hint)
        return self.expand(self.anchors[event.anchor], level, event)

    def expand(self, value: object, level: int, event: Any) -> object:
        """A copy, so that every value has one place, counted against the limits as it grows."""
        if not isinstance(value, _COLLECTIONS):
            self.count(len(str(value)) // _LONG_TEXT, event)
            return value
        if level > MOST_LEVELS:
            raise too_deep(event.start_mark.line + 1)
        self.count(len(value.lines), event)
        copy: Any
        if isinstance(value, Map):
            copy = Map({key: self.expand(inner, level + 1, event) for key, inner in value.items()})
        else:
            copy = Seq(self.expand(inner, level + 1, event) for inner in value)
        copy.lines = value.lines.copy()
        return copy

    def count(self, values: int, event: Any) -> None:
        self.values += values
        if self.values > MOST_VALUES:
            raise too_many_values(event.start_mark.line + 1)


def _merged(block: Map) -> Map:
    """YAML's `<<: *other`, which brings in the keys that are not written here."""
    others = block["<<"] if isinstance(block["<<"], Seq) else [block["<<"]]
    if all(isinstance(other, Map) for other in others):
        del block["<<"]
        for other in others:
            for key, value in other.items():
                if fold(key) not in block.lines:
                    block[key], block.lines[fold(key)] = value, other.lines[fold(key)]
    return block


def _repeated(key: str, event: Any, first_line: int) -> Unreadable:
    message = f"The key {quote(key)} is repeated: it is on line {first_line + 1} too."
    hint = "Put everything under one of the two, and delete the other."
    return Unreadable(event.start_mark.line + 1, Code.REPEATED_KEY, message, hint)


def _bad_yaml(error: Exception, text: str) -> Unreadable:
    context = getattr(error, "context", None) or ""
    began, noticed = (
        min(mark.line + 1, text.rstrip().count("\n") + 1) if mark else 0
        for mark in (getattr(error, "context_mark", None), getattr(error, "problem_mark", None))
    )
    if "flow" in context:
        return unclosed(began or noticed)
    if "simple key" in context:
        return keyless(began)
    if "quoted" in context or not isinstance(error, YAMLError):
        message = "The text in double quotes here has a stray backslash."
        hint = "Write each backslash twice, or use single quotes."
        line = noticed or line_at(text, text.find("\\U"))
        return Unreadable(line, Code.BAD_YAML, message, hint)
    message = "This line does not fit with those above it: its indentation or a colon is off."
    hint = "Line it up with its neighbours, and check that the line above has its colon."
    return Unreadable(noticed or 1, Code.BAD_YAML, message, hint)
