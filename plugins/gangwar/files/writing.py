"""Plain data to YAML, laid out as a person would write it, and read alike by every parser."""

import io
import re
from collections.abc import Mapping
from typing import Any
from unicodedata import normalize

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from gangwar.files.text import CONTROL, evened
from gangwar.schema.base import Model, inner_model
from gangwar.schema.values import Misread, read_date

_PLAIN = re.compile(r"\w(?:[\w'’()/+.&!-]| (?! ))*")
_PLAIN_LINE = re.compile(r"\w(?:[\w'’“”\"()/+.&!?%,;–—-]| (?! ))*")
"""Outside brackets, more punctuation is harmless."""
_DATES = ("date", "counts_from", "joined")
_LONGEST_ENTRY = 140


def dump(data: Mapping[str, Any], model: type[Model] | None = None) -> str:
    """The data as YAML, without the keys that hold None, and in the order of its `model`.

    Text reads back as it was, but for white space at its ends and what `files.text` evens out.
    """
    yaml = YAML()
    yaml.width = 1 << 30
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.representer.ignore_aliases = lambda _: True
    text = io.StringIO()
    yaml.dump(_block(tidied(data, model), ()), text)
    return text.getvalue()


def tidied(value: Any, model: type[Model] | None, path: tuple[str | int, ...] = ()) -> Any:
    """The value with its keys in a person's order, and `{item: Lasgun}` cut to `Lasgun`."""
    if isinstance(value, list | tuple):
        return [tidied(inner, model, (*path, index)) for index, inner in enumerate(value)]
    if not isinstance(value, Mapping):
        return value
    block = {k: tidied(v, model, (*path, k)) for k, v in value.items() if v is not None}
    if not (shape := model and inner_model(model, path)):
        return block
    if list(block) == [shape.shorthand] and not isinstance(block[shape.shorthand], list):
        return block[shape.shorthand]
    order = shape.written_order()
    return dict(sorted(block.items(), key=lambda pair: order.get(pair[0], len(order))))


def _block(value: Any, path: tuple[str, ...]) -> Any:
    """A value as the writer's nodes, on one line or on several. `path` has a dash for each list."""
    if not isinstance(value, dict | list):
        return _day(value) if len(path) == 1 and path[0] in _DATES else _scalar(value, False)
    if not value or _fits_a_line(value, path):
        return _inline(value)
    if isinstance(value, list):
        return CommentedSeq(_block(inner, (*path, "-")) for inner in value)
    return CommentedMap((_key(k), _block(inner, (*path, k))) for k, inner in value.items())


def _fits_a_line(value: dict[str, Any] | list[Any], path: tuple[str, ...]) -> bool:
    if not path or "\\n" in (shown := repr(value)):
        return False
    if isinstance(value, list):
        return not any(isinstance(inner, dict) for inner in value)
    # A gang's side, and whatever holds it, always opens out.
    is_side = path[0] in ("gangs", "adjust") and len(path) < 3
    holds_more = len(path) < 3 and "-" not in path and any(c in shown[1:] for c in "[{")
    return not (is_side or holds_more) and len(shown.replace("'", "")) <= _LONGEST_ENTRY


def _inline(value: Any) -> Any:
    node: Any
    if isinstance(value, dict):
        node = CommentedMap((_key(key), _inline(inner)) for key, inner in value.items())
    elif isinstance(value, list):
        node = CommentedSeq(map(_inline, value))
    else:
        return _scalar(value, True)
    node.fa.set_flow_style()
    return node


def _day(value: Any) -> Any:
    try:
        return read_date(value)
    except Misread:
        return _scalar(value, False)


def _key(key: Any) -> Any:
    return _scalar(key, True)


def _scalar(value: Any, inline: bool) -> Any:
    if not isinstance(value, str):
        return value
    text = normalize("NFC", CONTROL.sub("", evened(value))).expandtabs(4).strip()
    if "\n" in value and not inline and text:
        return LiteralScalarString(text + "\n")
    plain = (_PLAIN if inline else _PLAIN_LINE).fullmatch(text)
    return text if plain else DoubleQuotedScalarString(text)
