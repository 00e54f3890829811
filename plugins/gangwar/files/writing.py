"""Plain data to YAML, laid out as a person would write it, and read alike by every parser."""

import io
import re
from collections.abc import Mapping
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from gangwar.schema.base import Model, inner_model

_PLAIN = re.compile(r"\w(?:[\w'()/+.&-]| (?! ))*(?<! )")
_WIDTH = 88


def dump(data: Mapping[str, Any], model: type[Model] | None = None) -> str:
    """Keys that hold None are left out. With a `model`, keys take its order and shorthands."""
    yaml = YAML()
    yaml.width = 1 << 20
    yaml.indent(mapping=2, sequence=4, offset=2)
    text = io.StringIO()
    yaml.dump(_styled(tidied(data, model), 0), text)
    return text.getvalue()


def tidied(value: Any, model: type[Model] | None, path: tuple[str | int, ...] = ()) -> Any:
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


def _styled(value: Any, depth: int) -> Any:
    node: Any
    if isinstance(value, dict):
        node = CommentedMap(
            (_scalar(key), _styled(inner, depth + 1)) for key, inner in value.items()
        )
        # A gang's side, and whatever holds it, always opens out.
        inline = depth > 0 and not (
            depth < 3 and any(isinstance(v, dict | list) for v in value.values())
        )
        inline = inline and "unfinished" not in value and "crew" not in value
    elif isinstance(value, list):
        node = CommentedSeq(_styled(inner, depth + 2) for inner in value)
        inline = not any(isinstance(inner, dict) for inner in value) or depth > 4
    else:
        return _scalar(value)
    flat = isinstance(value, list) and not any(isinstance(inner, dict) for inner in value)
    if inline and "\\n" not in (shown := repr(value)) and (flat or len(shown) <= _WIDTH * 1.4):
        node.fa.set_flow_style()
    return node


def _scalar(value: Any) -> Any:
    if not isinstance(value, str) or _PLAIN.fullmatch(value):
        return value
    if "\n" in value.strip():
        return LiteralScalarString(re.sub(r"[^\S\n]+\n", "\n", value.strip().expandtabs(4)) + "\n")
    return DoubleQuotedScalarString(value.strip())
