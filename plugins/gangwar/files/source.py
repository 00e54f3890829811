"""One file's tree checked against its model, with a problem for each value that does not fit."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple, TypeVar
from unicodedata import normalize

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from gangwar.files.retyping import hint_to_write, with_quotes
from gangwar.files.text import evened
from gangwar.files.tree import Found, Map, locate, parse
from gangwar.names import fold, nearest, quote, suggest
from gangwar.problems import Code, Fault, Path, Problem
from gangwar.schema.base import Model, inner_model
from gangwar.schema.values import Misread

M = TypeVar("M", bound=Model)

MOST_FAULTS = 100
"""A file with more than these is set aside whole."""


@dataclass(eq=False)
class Source:
    """One file of a campaign, as text and as a tree."""

    file: str
    """Its path in the campaign folder."""
    text: str = ""
    tree: Map | None = None
    faulty: list[Path] = field(default_factory=list)
    """Where values were reported and left out, so that the rest could be refereed."""
    draft: bool = False
    """It is still being written, so that its own player is there to mend it."""

    @property
    def stem(self) -> str:
        name = self.file.rpartition("/")[2]
        return normalize("NFC", name.rpartition(".")[0] or name)

    def locate(self, path: Path) -> Found:
        """Follow a path into the file. A tree from a cache has no lines, so it is parsed anew."""
        if self.text and type(self.tree) is dict:
            self.tree = parse(self.text)
        return locate(self.tree, path)

    @cached_property
    def digest(self) -> str:
        """A hash that is equal for two files that a referee could not tell apart."""
        about = ascii((self.file, self.stem, self.faulty, self.draft))
        return sha256(f"{about}{self.text or self.tree}".encode(errors="surrogatepass")).hexdigest()


class Place(NamedTuple):
    """One value in one file."""

    source: Source
    path: Path = ()

    @property
    def file(self) -> str:
        return self.source.file

    @property
    def line(self) -> int:
        return self.source.locate(self.path).line

    def within(self, *path: str | int) -> "Place":
        return Place(self.source, (*self.path, *path))

    def problem(self, fault: Fault) -> Problem:
        code, message, hint = fault
        return Problem(code.severity, code, self.file, self.line, message, hint, self.path)


def validate(model: type[M], source: Source, problems: list[Problem]) -> M | None:
    """As much of a file as fits its model, or nothing if a required part does not."""
    try:
        return model.model_validate(source.tree)
    except ValidationError as error:
        for path, fault in faults(model, error):
            place = Place(source, path)
            problems.append(place.problem(_colon_in_name(place, fault) or fault))
            source.faulty.append(path)
    try:
        return model.model_validate(_without(source.tree, source.faulty))
    except ValidationError:
        return None


def _colon_in_name(place: Place, fault: Fault) -> Fault | None:
    """The fault with a better hint, where YAML may have split `Vex: the Red` into key and value."""
    tree, path = place.source.tree, place.path
    value, number, left_over = locate(tree, path)
    if left_over or not path:
        return None
    if fault.code is Code.UNKNOWN_KEY and not fault.hint.startswith("Did you mean"):
        in_list = len(path) > 1 and isinstance(path[-2], int)
        value = locate(tree, path[:-1])[0] if in_list else None
    elif fault.code is not Code.BAD_VALUE:
        return None
    elif isinstance(value, str) and (rest := re.match(r"[^\[{]*(?=: )", value)):
        value = {path[-1]: rest[0]}
    if not isinstance(value, dict) or len(value) != 1:
        return None
    name = "{}: {}".format(*next(iter(value.items())))
    line = "".join(evened(place.source.text).split("\n")[number - 1 : number])
    if name not in line or "{" + name + "}" in line:
        return None
    hint = f"{fault.hint} Is {quote(name)} one name? {hint_to_write(with_quotes(line, name))}"
    return fault._replace(hint=hint)


def faults(model: type[Model], error: ValidationError) -> Iterator[tuple[Path, Fault]]:
    """Pydantic's errors in a player's words, each with the path of its value."""
    details = error.errors(include_url=False)[:MOST_FAULTS]
    found = [(tuple(step for step in d["loc"] if step != "[key]"), d) for d in details]
    misspelt = {
        (*path[:-1], nearest(str(path[-1]), keys_at(model, path[:-1])))
        for path, detail in found
        if detail["type"] == "extra_forbidden"
    }
    for path, detail in found:
        # A misspelt key is one fault, though it also leaves the right key missing.
        if detail["type"] != "missing" or path not in misspelt:
            yield path, _fault(model, path, detail)


_WANTED = {
    "string_type": ("plain text", "Put quotes round text that has a colon or brackets."),
    "bool_type": ("yes or no", "Write `true` or `false`."),
    "bool_parsing": ("yes or no", "Write `true` or `false`."),
}
_KEYS_WANTED = ("keys and values", "Write them as `{key: value}`, or indented on the lines below.")


def _fault(model: type[Model], path: Path, detail: ErrorDetails) -> Fault:
    context = detail.get("ctx", {})
    if isinstance(misread := context.get("error"), Misread):
        return misread.fault
    key = next((step for step in reversed(path) if isinstance(step, str)), "file")
    match detail["type"]:
        case "extra_forbidden":
            hint = key_hint(key, keys_at(model, path[:-1]))
            return Fault(Code.UNKNOWN_KEY, f"{quote(key)} is not a key that belongs here.", hint)
        case "missing":
            owner = inner_model(model, path[:-1])
            meaning = owner.model_fields[key].description if owner else ""
            return Fault(Code.MISSING_KEY, f"`{key}` is missing.", f"Add `{key}:`. {meaning}")
        case "greater_than_equal":
            message = f"{quote(key)} cannot be {detail['input']}."
            return Fault(Code.BAD_VALUE, message, f"Write {context['ge']} or more.")
    wanted, hint = _WANTED.get(detail["type"], _KEYS_WANTED)
    if wanted == "keys and values" and (keys := keys_at(model, path)):
        hint = f"{hint} Its keys include {', '.join(keys[:6])}."
    given = detail["input"]
    typed = {dict: "a block of keys", list: "a list"}
    shown = next((name for kind, name in typed.items() if isinstance(given, kind)), quote(given))
    return Fault(Code.BAD_VALUE, f"{quote(key)} wants {wanted}, not {shown}.", hint)


def key_hint(key: str, known: list[str]) -> str:
    return suggest(key, known, "Check its spelling, and its indentation.")


def keys_at(model: type[Model], path: Path) -> list[str]:
    found = inner_model(model, path)
    return [*found.written_order(), *found.file_keys & {"waive"}] if found else []


def _without(tree: Any, paths: list[Path]) -> Any:
    """A copy without the values at `paths`. A list loses no item, so that indexes still hold."""
    if not paths:
        return tree
    if () in paths or not isinstance(tree, list | dict):
        return None
    if isinstance(tree, dict):  # It may stand for a list of one.
        paths = [path[1:] if path[0] == 0 else path for path in paths]
        if () in paths:
            return None
    below = defaultdict(list)
    for step, *rest in paths:
        below[fold(str(step))].append(tuple(rest))
    if isinstance(tree, list):
        items = [_without(value, below.get(str(n), [])) for n, value in enumerate(tree)]
        return None if None in items else items
    kept = {key: _without(value, below.get(fold(key), [])) for key, value in tree.items()}
    return {key: value for key, value in kept.items() if value is not None}
