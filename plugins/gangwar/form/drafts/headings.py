"""The keys at the top of a file that are simply typed, and need no referee."""

import re
from functools import cache
from typing import Any

from pydantic.fields import FieldInfo

from gangwar.engine.formats import format_named
from gangwar.files.folder import KINDS
from gangwar.names import sentence
from gangwar.schema.base import file_key, inner_model
from gangwar.schema.formats import own_keys, without_formats

_NOT_TYPED = (
    *("id", "after", "replaces", "waive"),
    *("winner", "stake", "house_rules", "gangs", "adjust", "tactics", "starting_territory"),
)
_TEXT = (
    *("name", "player", "type", "colour", "image"),
    *("title", "story", "scenario", "skirmish", "reason"),
)
STAND_INS = {"name": "Your gang", "player": "nobody yet"}
"""What a gang's list is refereed with until its player gives these. It cannot be finished so."""
_EMPTY_BLOCK = "empty"
"""In a heading, a block such as `enduring: {}`, which says something by being there."""


def as_number(text: str) -> int | str:
    """A number where the text is one. Anything else goes as typed, for the schema to judge."""
    return int(text) if re.fullmatch(r"-?[0-9]{1,9}", text) else text


def comma_list(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


@cache
def _fields(kind: str) -> dict[str, FieldInfo]:
    model = KINDS[kind]
    return {
        file_key(name): field
        for name, field in model.model_fields.items()
        if name not in _NOT_TYPED and not inner_model(model, (name,))
        if not inner_model(model, (name, 0))
    }


def _is_block(kind: str, key: str) -> bool:
    return kind == "gangs" and bool(inner_model(KINDS[kind], (key,)))


def of_format(kind: str, name: str) -> dict[str, str]:
    """The meaning of each key that a format's own schema adds."""
    keys = map(file_key, own_keys(KINDS[kind], format_named(name).title))
    return {key: _meaning(_fields(kind)[key]) for key in keys if key in _fields(kind)}


def as_label(description: str) -> str:
    """A key's description in the schema as a question's label, which names no format."""
    return sentence(without_formats(description).replace("`", "").rstrip("."))


def _meaning(field: FieldInfo) -> str:
    meaning = as_label(str(field.description))
    if field.annotation == bool | None:
        return f"{meaning} (yes or no)"
    return f"{meaning} (with commas between)" if field.default == () else meaning


def written(kind: str, heading: dict[str, str]) -> dict[str, Any]:
    """A heading's keys as a file has them."""
    blocks: dict[str, Any] = {
        key: {} for key, text in heading.items() if text == _EMPTY_BLOCK and _is_block(kind, key)
    }
    typed_keys = (key for key in _fields(kind) if heading.get(key, "").strip())
    values = {key: _value(kind, key, heading[key].strip()) for key in typed_keys}
    return (STAND_INS if kind == "gangs" else {}) | blocks | values


def _value(kind: str, key: str, text: str) -> object:
    if _fields(kind)[key].default == ():
        return comma_list(text)
    return text if key in _TEXT else as_number(text)


def typed(kind: str, data: dict[str, Any]) -> dict[str, str]:
    """A file's heading as a player would have typed it."""
    empty = (key for key, value in data.items() if value == {} and _is_block(kind, key))
    return dict.fromkeys(empty, _EMPTY_BLOCK) | {
        key: ", ".join(map(str, value)) if isinstance(value, list) else str(value)
        for key, value in data.items()
        if key in _fields(kind) and value is not None
    }
