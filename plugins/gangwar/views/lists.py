"""Lists that are short enough to read."""

from collections import Counter
from collections.abc import Iterable, Sequence

from gangwar.names import both

_MOST_NAMED = 5


def few(things: Sequence[object]) -> str:
    """A list cut short, such as `A, B, C, D and 7 others`."""
    if len(things) > _MOST_NAMED:
        things = [*things[: _MOST_NAMED - 1], f"{len(things) - _MOST_NAMED + 1} others"]
    return both(things)


def tallied(names: Iterable[str]) -> list[str]:
    """Each name once, such as `Lasgun ×2`."""
    return [f"{name} ×{count}" if count > 1 else name for name, count in Counter(names).items()]
