"""The keys that belong to one kind of campaign. Each file's model has them as base classes."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from gangwar.schema.base import Model

M = TypeVar("M", bound=type[Model])

_TITLES: dict[type, str] = {}


def only_in(title: str) -> Callable[[M], M]:
    """Marks a class whose keys belong to the format with this title."""

    def mark(keys: M) -> M:
        _TITLES[keys] = title
        return keys

    return mark


@cache
def foreign_keys(model: type[Model], title: str) -> dict[str, str]:
    """The keys of a model that belong to other formats than this, each with its format's title."""
    return {
        name: _TITLES[base]
        for base in model.__mro__
        if _TITLES.get(base, title) != title
        for name in base.__annotations__
    }
