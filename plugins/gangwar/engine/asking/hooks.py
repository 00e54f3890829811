"""How a shared rule lets a format join in, without knowing of any format.

The rule's module declares a hook, and calls whatever the campaign's format has put there:

    SUPPLIERS = Hook[Callable[[Side, ItemType], int]]()
    less = sum(supplier(side, item) for supplier in side.referee.hooks[SUPPLIERS])

The format lists what it puts there: `hooks = Hooks(SUPPLIERS.add(its_own_function))`.
"""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

F = TypeVar("F")


class Hook(Generic[F]):
    """A point in a shared rule at which a format can add functions of the type `F`."""

    def add(self, function: F) -> "tuple[Hook[F], F]":
        return self, function


class Hooks:
    """The functions that one format adds to the shared rules, in the order given."""

    def __init__(self, *additions: tuple[Hook[Any], object]) -> None:
        self._functions: dict[Hook[Any], list[Any]] = {}
        for hook, function in additions:
            self._functions.setdefault(hook, []).append(function)

    def __getitem__(self, hook: Hook[F]) -> Sequence[F]:
        return self._functions.get(hook, ())

    def override(self, hook: Hook[F]) -> F | None:
        """The function that a format has put in place of a shared rule, if it has."""
        return next(iter(self[hook]), None)
