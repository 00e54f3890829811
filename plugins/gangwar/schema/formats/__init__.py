"""The keys that belong to one kind of campaign. `keys.py` adds them to the shared models."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from gangwar.names import both
from gangwar.schema.base import Model

M = TypeVar("M", bound=type[Model])

_TITLES: dict[type, tuple[str, ...]] = {}


def only_in(*titles: str) -> Callable[[M], M]:
    """Marks a class whose keys belong to the formats with these titles."""

    def mark(keys: M) -> M:
        _TITLES[keys] = titles
        return keys

    return mark


@cache
def foreign_keys(model: type[Model], title: str) -> dict[str, str]:
    """A model's keys that belong only to other formats, each with those formats' titles."""
    return {
        name: both(_TITLES[base])
        for base in model.__mro__
        if title not in _TITLES.get(base, (title,))
        for name in base.__annotations__
    }


def own_keys(model: type[Model], title: str) -> list[str]:
    """A model's keys that the format with this title has, and that are not shared by all."""
    bases = (base for base in model.__mro__ if title in _TITLES.get(base, ()))
    return [name for base in bases for name in base.__annotations__]


def without_formats(description: str) -> str:
    """A key's description without an opening such as "Dominion and N26: "."""
    opening, _, rest = description.partition(": ")
    return rest if opening in map(both, _TITLES.values()) else description
