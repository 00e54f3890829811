"""From what a draft keeps to what a file says: fighters' identities, and text as it was typed."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from gangwar.engine.asking.questions import Question
from gangwar.form.drafts.draft import Draft, Json, entry_key
from gangwar.form.drafts.headings import comma_list, whole
from gangwar.problems import Path

_THINGS = frozenset({"name", "type", "item", "items", "take", "sell", "skills", "territory"})
"""Keys that never refer to a fighter, even if one is called Lasgun."""


class Cast:
    """Fighters' identities. One who joins in this draft is known by the entry, and not the name."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        self._identities: dict[str, str] = {}

    def add(self, entry: Path, name: str) -> None:
        identity = f"@{entry_key(entry)}"
        self._names[identity], self._identities[name] = name, identity

    def identity(self, value: Any, key: object = None) -> Any:
        if isinstance(value, list | tuple):
            return [self.identity(one, key) for one in value]
        is_name = isinstance(value, str) and key not in _THINGS
        return self._identities.get(value, value) if is_name else value

    def name(self, value: Any) -> Any:
        """None for a fighter who has not joined, or not any more."""
        return self._names.get(value) if str(value).startswith('@["') else value

    def named(self, start: Json) -> Json | None:
        entry = {key: self.name(value) for key, value in start.items()}
        return None if None in entry.values() else entry

    def mentioned(self, label: str, names: Iterable[str]) -> list[str]:
        present = tuple(name for name in names if name in label)
        return [self.identity(name) for name in _any_of(present).findall(label)] if present else []


@lru_cache
def _any_of(names: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted(names, key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")


class Slot(NamedTuple):
    """A question that was asked, and where in a draft its answer is kept."""

    question: Question
    address: Path
    keys: dict[str, str]
    """One; or for dice that go with a list of names, one for each, along with its name."""
    preset: Any = None
    """What its entry started with."""
    presumed: Any = None
    """What stands where there is neither that nor an answer."""

    def kept(self, draft: Draft) -> list[Any]:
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
                enough = len(faces) >= max(1, question.least)
                return None if not enough else faces if question.listed else faces[0]
            case "choice":
                names = [name for value in values if (name := cast.name(str(value)))]
                if question.listed:
                    return names if names or not values else None
                return next(iter(names), None)
            case "flag":
                return any(values) or None
        return _typed(question, ", ".join(map(str, values)).strip())


def listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [] if value is None else [value]


def _typed(question: Question, text: str) -> Any:
    if not text:
        return None
    match question.shape:
        case "number":
            return whole(text)
        case "names":
            return comma_list(text) or None
        case "statline":
            return [whole(stat) for stat in text.replace(",", " ").split()]
    return text
