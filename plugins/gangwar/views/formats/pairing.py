"""Pairing gangs off for their next games."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import islice

from gangwar.engine.model.state import Gang
from gangwar.names import fold

Pair = tuple[Gang, Gang]
Drawbacks = Callable[[Gang, Gang], tuple[int, ...] | None]
"""What speaks against a game, weightiest first, or None if it cannot be played.

The first number says how far it would be a rematch.
"""

_SHORTLIST = 12
"""How far down the queue a gang looks for an opponent, and how many are paired by trial."""


def pair_off(queue: Sequence[Gang], drawbacks: Drawbacks) -> list[Pair]:
    """As many games as can be had, with the fewest rematches. Earlier gangs choose first.

    Every way of pairing the last few is tried, since their choices are the ones that can run out.
    """

    def choices(waiting: tuple[Gang, ...]) -> tuple[Gang, list[Gang]]:
        # Whoever has most gangs to place goes first, or their opponents could run out.
        to_place = Counter(map(player_of, waiting))
        first = max(waiting, key=lambda gang: to_place[player_of(gang)])
        others = (other for other in waiting if player_of(other) != player_of(first))
        able = ((other, against) for other in others if (against := drawbacks(first, other)))
        weighed = dict(islice(able, _SHORTLIST))
        return first, sorted(weighed, key=weighed.__getitem__)

    def rematches(pairs: list[Pair]) -> int:
        return sum(against[0] for pair in pairs if (against := drawbacks(*pair)))

    @cache
    def best(waiting: tuple[Gang, ...]) -> list[Pair]:
        if not waiting:
            return []
        first, opponents = choices(waiting)
        plans = [[(first, other), *best(_without(waiting, first, other))] for other in opponents]
        plans.append(best(_without(waiting, first)))
        return min(plans, key=lambda pairs: (-len(pairs), rematches(pairs)))

    waiting, settled = tuple(queue), list[Pair]()
    while len(waiting) > _SHORTLIST:
        first, opponents = choices(waiting)
        settled += [(first, other) for other in opponents[:1]]
        waiting = _without(waiting, first, *opponents[:1])
    return settled + best(waiting)


def player_of(gang: Gang) -> str:
    return fold(gang.player)


def _without(gangs: tuple[Gang, ...], *gone: Gang) -> tuple[Gang, ...]:
    return tuple(gang for gang in gangs if gang not in gone)
