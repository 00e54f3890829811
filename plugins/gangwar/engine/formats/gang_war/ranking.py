"""The standings, and the Top Dogs."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from gangwar.engine.asking.format import Measure
from gangwar.engine.asking.referee import Referee
from gangwar.engine.formats import format_of
from gangwar.engine.formats.gang_war.progress import war_of
from gangwar.engine.model.state import Gang, State
from gangwar.names import fold

MEASURES: dict[str, Measure] = {
    "Reputation": lambda gang, _: gang.reputation,
    "score": lambda gang, rules: rules.score.of(gang.wins, gang.draws, gang.losses),
    "battles": lambda gang, _: gang.battles,
    "rating": Gang.rating,
    "territory": lambda gang, _: len(gang.territories),
}
Merits = dict[Gang, tuple[int, ...]]


def ruled_order(referee: Referee, gang: Gang) -> int:
    """A gang's place in the Arbitrator's `tiebreak`, which counts after every measure."""
    order = war_of(referee.state).tiebreak
    return order.index(gang.id) if gang.id in order else len(order)


def top_dogs(referee: Referee) -> list[Gang]:
    """The Top Dogs, who are provisional until the Showdown fixes them."""
    war = war_of(referee.state)
    if war.phase in ("showdown", "concluded"):
        return referee.state.gangs_of(war.top_dogs)
    return next(_pairings([], _contenders(referee)))


def seat_top_dogs(referee: Referee) -> tuple[list[Gang], list[Gang]]:
    """The two Top Dogs, with any empty seat filled, and the gangs whose tie could change that."""
    merits = _contenders(referee)
    possible = list(_pairings(seated(referee.state), merits))
    seats = Counter(gang for pair in possible for gang in pair)
    return possible[0], [gang for gang in merits if 0 < seats[gang] < len(possible)]


def seated(state: State) -> list[Gang]:
    """The Top Dogs that have been fixed, and are still playing."""
    return [gang for gang in state.gangs_of(war_of(state).top_dogs) if not gang.withdrawn]


def _contenders(referee: Referee) -> Merits:
    kind = format_of(referee)
    playing = (gang for gang in kind.standings(referee) if not gang.withdrawn)
    return {gang: tuple(kind.merits(referee, gang).values()) for gang in playing}


def _pairings(taken: list[Gang], merits: Merits) -> Iterator[list[Gang]]:
    """Each way of filling the empty seats, of which there are several only in a full tie."""
    players = {fold(gang.player) for gang in taken}
    rest = [] if len(taken) == 2 else [g for g in merits if fold(g.player) not in players]
    if not rest:
        yield taken
    for gang in takewhile(lambda gang: merits[gang] == merits[rest[0]], rest):
        yield from _pairings([*taken, gang], merits)
