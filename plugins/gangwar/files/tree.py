"""YAML text to a tree of text that remembers its lines.

The tree is built straight from the parser's events. That is several times faster than a YAML
loader, and it leaves `No` and `007` as they were typed, for the schema to give them types.
"""

from typing import Any, NamedTuple

from ruamel.yaml.events import (
    AliasEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
)

from gangwar.files.events import PARSER_ERRORS, Events, fastest_events
from gangwar.files.slips import RefusedLine, TypedText
from gangwar.files.text import (
    MOST_BYTES,
    MOST_LEVELS,
    MOST_VALUES,
    Unreadable,
    cleaned,
    refuse_conflict,
    too_deep,
    too_many_values,
    unclear_tab,
    without_tabs,
)
from gangwar.names import find, fold, quote
from gangwar.problems import Code, Path

REMOVED = "null"
"""What `null` or `~` reads as under `house_rules`, where it removes something."""
_SENTENCES = frozenset(
    {"story", "reason", "scenario", "skirmish", "pact", "text"}
    | {fold(code.text) for code in Code if code.waivable}
)
"""A fighter may be called null, but no story or reason is that one word."""
_NULLS = frozenset({"~", "null", "Null", "NULL"})
_MAYBE_BLANK = _NULLS | {""}
_HOUSE_RULES = fold("house_rules")
_IN_LIST = "-"
_LONG_TEXT = 100
"""An alias of a long text counts as one value for every so many characters."""


class Map(dict[str, Any]):
    """A block of keys that knows the line of each."""

    __slots__ = ("lines",)
    lines: dict[str, int]
    """The line of each folded key, from 0."""


class Seq(list[Any]):
    """A list that knows the line of each item."""

    __slots__ = ("lines",)
    lines: list[int]


_COLLECTIONS = (Map, Seq)


def parse(text: str, events: Events = fastest_events) -> Map:
    """The one mapping that a file holds. Raises `Unreadable`."""
    text = cleaned(text)
    text += "" if text.endswith("\n") else "\n"
    refuse_conflict(text)
    if "\t" not in text:
        return parse_exactly(text, events)
    if not (unclear := unclear_tab(text)):
        return parse_exactly(without_tabs(text, 2), events)
    readings = []
    for width in (4, 2):
        try:
            readings.append(parse_exactly(without_tabs(text, width), events))
        except Unreadable as error:
            if error.fault.code is Code.OVER_LIMIT:
                raise
    if len({repr(reading).replace(" ", "") for reading in readings}) != 1:
        raise unclear
    return readings[0]


def parse_exactly(text: str, events: Events = fastest_events) -> Map:
    """As `parse`, for text that is known to be clean."""
    reread = 0
    while True:
        typed_text = TypedText(text, events)
        try:
            return _Builder(typed_text).document()
        except RefusedLine as error:
            refusal = error
        except PARSER_ERRORS as error:
            refusal = typed_text.refusal(error)
        # A line such as `name: 'Ard Ned` is quoted for its writer. Each costs another reading of
        # the file, so a huge one gets few.
        reread += len(text)
        if reread > MOST_BYTES or not (mended := typed_text.with_value_quoted(refusal.line)):
            raise refusal
        text = mended


class Found(NamedTuple):
    value: object
    line: int
    steps_left: int
    """How much of the path led nowhere."""


def locate(tree: object, path: Path) -> Found:
    """Follow a path as far as it leads."""
    line = 0
    for taken, step in enumerate(path):
        if isinstance(tree, Map) and isinstance(step, str):
            if fold(step) not in tree.lines:
                return Found(tree, line + 1, len(path) - taken)
            line, tree = tree.lines[fold(step)], find(step, tree)
        elif isinstance(tree, Seq) and isinstance(step, int) and step < len(tree):
            line, tree = tree.lines[step], tree[step]
        elif step != 0 or isinstance(tree, Seq):  # A single value may stand for a list of one.
            return Found(tree, line + 1, len(path) - taken)
    return Found(tree, line + 1, 0)


class _Builder:
    """Builds one file's tree from the parser's events, and refuses what YAML would misread."""

    def __init__(self, typed_text: TypedText) -> None:
        self.typed = typed_text
        self.next = typed_text.events(typed_text.text)
        self.anchors: dict[str, object] = {}
        self.unused: dict[str, Any] = {}
        """The anchors of text that nothing has referred to, such as the `&Co` of `&Co Ltd`."""
        self.values = 0

    def document(self) -> Map:
        self.next()
        found = None
        while type(self.next()) is DocumentStartEvent:
            event = self.next()
            line = event.start_mark.line + 1
            tree = self.value(event, 1)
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
        for name, event in self.unused.items():
            typed, cause = f"&{name} {event.value}".strip(), "would lose its first word to YAML"
            raise self.typed.needs_quotes(event.start_mark.line + 1, typed, cause)
        return found

    def value(self, event: Any, level: int, section: str = "", in_brackets: bool = False) -> object:
        """The value that starts at an event. `section` is its folded top-level key, or a dash."""
        kind = type(event)
        value: object
        if kind is AliasEvent:
            return self.alias(event, level)
        if self.typed.has_risky_marks:
            self.typed.check_tag(event)
        if kind is ScalarEvent:
            value = self.scalar(event, section, in_brackets)
        elif level > MOST_LEVELS:
            raise too_deep(event.start_mark.line + 1)
        else:
            if kind is MappingStartEvent:
                value = self.mapping(level, section, event.flow_style)
            else:
                value = self.sequence(level, event.flow_style)
            self.count(len(value.lines), event)
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def scalar(self, event: Any, section: str, in_brackets: bool) -> str | None:
        text: str = event.value
        if event.anchor:
            self.unused[event.anchor] = event
        if not event.style:
            self.typed.check_plain(event)
            if text in _NULLS and section == _HOUSE_RULES:
                return REMOVED
            return text if text not in ("", "~") else None
        if event.style in "'\"":
            self.typed.check_quoted(event, in_brackets)
        # Escapes can spell anything.
        return cleaned(text, event.start_mark.line + 1) if event.style == '"' else text

    def mapping(self, level: int, section: str, in_brackets: bool) -> Map:
        block = Map()
        lines: dict[str, int] = {}
        block.lines = lines
        next_event, risky = self.next, self.typed.has_risky_marks
        while (kind := type(named := next_event())) is not MappingEndEvent:
            # Most keys and values are plain words, so those skip the general case.
            if risky or kind is not ScalarEvent or named.style or not (key := named.value):
                key = self.key(named, level + 1, in_brackets)
            folded = fold(key)
            if folded in lines and (key in block or not folded.isdigit()):  # Rows 1-2 and 12.
                raise _repeated(key, named, lines[folded])
            lines[folded] = named.start_mark.line
            event = next_event()
            plain = type(event) is ScalarEvent and not event.style
            if plain and not (risky or (text := event.value) in _MAYBE_BLANK or " -" in text):
                block[key] = text
                continue
            value = self.value(event, level + 1, section or folded, in_brackets)
            if plain and not event.value:
                self.typed.check_blank(named, in_brackets)
            null = plain and event.value in _NULLS and section != _HOUSE_RULES
            if value is None and section == "gangs" and level == 2:
                block[key] = side = Map()  # It still fought.
                side.lines = {}
            elif value is not None and not (null and folded in _SENTENCES):
                block[key] = value
        return _merged(block) if "<<" in block else block

    def key(self, event: Any, level: int, in_brackets: bool) -> str:
        if isinstance(key := self.value(event, level, "", in_brackets), str) and key:
            return key
        hint = "Write a name before the colon. Put quotes round text that has brackets in it."
        raise Unreadable(event.start_mark.line + 1, Code.BAD_YAML, "This is not a key.", hint)

    def sequence(self, level: int, in_brackets: bool) -> Seq:
        items = Seq()
        items.lines = lines = []
        next_event, risky = self.next, self.typed.has_risky_marks
        while (kind := type(event := next_event())) is not SequenceEndEvent:
            plain = kind is ScalarEvent and not (risky or event.style)
            if plain and (text := event.value) not in _MAYBE_BLANK and " -" not in text:
                items.append(text)
            elif (value := self.value(event, level + 1, _IN_LIST, in_brackets)) is not None:
                items.append(value)
            else:
                if not in_brackets:
                    self.typed.check_blank_item(event)
                continue
            lines.append(event.start_mark.line)
        return items

    def alias(self, event: Any, level: int) -> object:
        if event.anchor not in self.anchors:
            line, cause = event.start_mark.line + 1, "refers to nothing that is complete above it"
            refusal = self.typed.needs_quotes(line, f"*{event.anchor}", cause)
            # Beside an anchor, it is more likely a misspelt alias than a name.
            raise refusal if self.anchors else RefusedLine(line, *refusal.fault)
        self.unused.pop(event.anchor, None)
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
