"""The manual's tables of keys, from the models. To renew: `python -m tests.manual.reference`."""

import datetime as dt
import inspect
import re
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from gangwar.files.folder import KINDS
from gangwar.schema.base import Model, file_key
from gangwar.schema.dice import Die
from gangwar.schema.formats import foreign_keys
from gangwar.schema.rules.ruleset import Ruleset
from tests.manual import only_in

DOCS = Path(__file__).parents[2] / "docs"
PAGES = {"files.md": list(KINDS.values()), "house-rules.md": [Ruleset]}
MARK = "<!-- The rest of this page is written by `python -m tests.manual.reference`. -->\n"
WORDS = {str: "text", int: "number", bool: "yes or no", dt.date: "date", Die: "die"}


def is_model(shape):
    return isinstance(shape, type) and issubclass(shape, Model)


def models_within(shapes, found=None):
    """Each model, followed by those that it holds."""
    found = {} if found is None else found
    for shape in shapes:
        if not is_model(shape):
            models_within(get_args(shape), found)
        elif shape not in found:
            found[shape] = shape.model_rebuild()
            models_within([field.annotation for field in fields(shape).values()], found)
    return list(found)


def fields(model):
    by_key = {field.alias: field for field in model.model_fields.values()}
    return {key: by_key[key] for key in model.written_order()}


def title(model):
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", model.__name__).capitalize()


def described(shape):
    origin, parts = get_origin(shape), [part for part in get_args(shape) if part is not NoneType]
    if origin in (Union, UnionType) and len(parts) > 1:
        is_roll = any(get_origin(part) is list for part in parts)
        return "dice" if is_roll else " or ".join(map(described, parts))
    if origin in (Union, UnionType, Annotated):
        return described(parts[0])
    if origin is Literal:
        return ", ".join(f"`{word}`" for word in parts)
    if origin is tuple:
        return f"list of {described(parts[0])}"
    if origin is dict:
        is_ruleset = parts[1] is Any
        if (inner := "" if is_ruleset else described(parts[1])).endswith(", by name"):
            return f"{inner} and then by name"
        return "[House rules](house-rules.md)" if is_ruleset else f"{described(parts[1])}, by name"
    if is_model(shape):
        return f"[{title(shape)}](#{title(shape).lower().replace(' ', '-')})"
    return WORDS[shape]


def section(model):
    about = " ".join(inspect.getdoc(model).split())
    if model.shorthand and " bare " not in about:
        about += f" A bare value stands for `{model.shorthand}`."
    rows = [f"### {title(model)}", "", about, "", "| Key | Holds | Meaning |", "|---|---|---|"]
    formats = {file_key(name): titles for name, titles in foreign_keys(model, "").items()}
    for key, field in fields(model).items():
        default = field.default
        note = " Required." if field.is_required() else ""
        if default and not note and not isinstance(default, Model):
            shown = "yes" if default is True else default
            note = f" Default: `{', '.join(shown) if isinstance(shown, tuple) else shown}`."
        if key in formats and not field.description.startswith(formats[key]):
            note += f" Only in {formats[key]}."
        rows.append(f"| `{key}` | {described(field.annotation)} | {field.description}{note} |")
    return "\n".join(rows) + "\n"


def renewed(page):
    written, mark, _ = (DOCS / page).read_text(encoding="utf-8").partition(MARK)
    assert mark
    return "\n".join([written + mark, *map(section, models_within(PAGES[page]))])


if __name__ == "__main__":
    for name in PAGES:
        (DOCS / name).write_text(renewed(name), encoding="utf-8", newline="\n")
    for path, text in only_in.renewed().items():
        path.write_text(text, encoding="utf-8", newline="\n")
