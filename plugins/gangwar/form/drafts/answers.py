"""Reading a draft's answers: whom they name, and what a file would say for them."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from gangwar.engine.asking.questions import Choice, Question
from gangwar.engine.model.state import Fighter, Gang
from gangwar.form.drafts.draft import Draft, Json, entry_key
from gangwar.form.drafts.headings import as_number, comma_list
from gangwar.names import fold
from gangwar.problems import Path

_THINGS = frozenset({"name", "type", "item", "items", "take", "sell", "skills", "territory"})
"""Keys that never refer to a fighter, even if one is called Lasgun."""


class Cast:
    """The identities under which a draft keeps those who may yet be renamed, or leave it.

        @["gangs","dogs","hire",0]   a fighter who joins in this draft, by the entry
        @["enemy","queens","Vex"]    an opponent, or one of its fighters, by the gang

    Anyone else's identity is their name.
    """

    def __init__(self, gangs: Iterable[str]) -> None:
        self._gangs = set(gangs)
        self._names: dict[str, str] = {}
        self._identities: dict[str, str] = {}

    def add(self, entry: Path, name: str) -> None:
        """Note that the entry at an address brings in a fighter of this name."""
        identity = f"@{entry_key(entry)}"
        self._names[identity], self._identities[name] = name, identity

    def identity(self, value: Any, key: object = None) -> Any:
        """What a draft keeps for a name, or a list of names, that a file has under `key`."""
        if isinstance(value, list | tuple):
            return [self.identity(one, key) for one in value]
        is_name = isinstance(value, str) and key not in _THINGS
        return self._identities.get(value, value) if is_name else value

    def chosen(self, choice: Choice, question: Question) -> str:
        """What a draft keeps for one of a question's choices."""
        thing, path = choice.thing, question.path
        if isinstance(thing, Gang) and path[-3:-2] == ("give",):
            return thing.id
        if isinstance(thing, Gang | Fighter) and (path[-1] == "by" or path[-2:-1] == ("took_out",)):
            gang = thing if isinstance(thing, Gang) else thing.gang
            if thing is gang or choice.value not in self._identities:
                return _enemy(gang.id, choice.value)
        return str(self.identity(choice.value, path[-1]))

    def typed(self, name: str, question: Question) -> str:
        """What a draft keeps for a name that answers a question, however it is spelt."""
        folded = fold(name)
        for choice in question.choices:
            former = choice.thing.formerly if isinstance(choice.thing, Fighter) else ()
            if folded == fold(choice.value) or folded in map(fold, former):
                return self.chosen(choice, question)
        if question.unlisted:
            return _enemy(question.unlisted, name)
        return str(self.identity(name, question.path[-1]))

    def name(self, value: Any) -> Any:
        """What a file says for an identity. None for someone who is no longer in the draft."""
        if not str(value).startswith('@["'):
            return value
        with suppress(ValueError):  # Anyone can write a link.
            match json.loads(value[1:]):
                case ["enemy", str(gang), str(name)]:
                    return name if gang in self._gangs else None
        return self._names.get(value)

    def named(self, start: Json) -> Json | None:
        """An entry's start as a file has it. None if it is about someone who is gone."""
        entry = {key: self.name(value) for key, value in start.items()}
        return None if None in entry.values() else entry


def _enemy(gang: str, name: str) -> str:
    return "@" + entry_key(("enemy", gang, name))


class Slot(NamedTuple):
    """A question that was asked, and where in a draft its answer is kept."""

    question: Question
    address: Path
    keys: dict[str, str]
    """The answer's key. Dice that go with a list of names have a key for each, with its name."""
    preset: Any = None
    """The answer that the question's entry started with."""
    presumed: Any = None
    """The answer that stands until the player gives another."""

    def kept(self, draft: Draft) -> list[Any]:
        """What the draft has under each key."""
        unsaid = self.presumed if self.preset is None else self.preset
        return [draft.answers.get(key, unsaid) for key in self.keys]

    def read(self, draft: Draft, cast: Cast) -> Any:
        """The answer as a file would have it, or None if there is none yet."""
        question, kept = self.question, self.kept(draft)
        if None in kept:
            return None
        values = [one for value in kept for one in listed(value)]
        match question.shape:
            case "dice":
                faces = values[: question.most]
                if len(faces) < max(1, question.least):
                    return None
                return faces if question.listed else faces[0]
            case "choice":
                names = [name for value in values if (name := cast.name(str(value)))]
                if question.listed:
                    return names if names or not values else None
                return next(iter(names), None)
            case "flag":
                return any(values) or None
            case "statline":
                boxes = stat_boxes(kept[0])
                return list(map(as_number, boxes)) if boxes and all(boxes) else None
        return _typed(question, ", ".join(map(str, values)).strip())


def listed(value: Any) -> list[Any]:
    """An answer as a list, whether it is several values, one or none."""
    if isinstance(value, list | tuple):
        return list(value)
    return [] if value is None else [value]


def stat_boxes(kept: Any) -> list[str]:
    """The text in each box of a statline. Version 0.2.0 kept them as one line."""
    kept = list(kept.values()) if isinstance(kept, dict) else kept
    stats = kept.replace(",", " ").split() if isinstance(kept, str) else listed(kept)
    return ["-" if stat is None else str(stat).strip() for stat in stats]


def _typed(question: Question, text: str) -> Any:
    if not text:
        return None
    match question.shape:
        case "number":
            return as_number(text)
        case "names":
            return comma_list(text) or None
    return text
