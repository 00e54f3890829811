"""The standings, the Top Dogs, and the phases that they decide."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import takewhile

from gangwar.engine.ledger import Entry, PhaseBegan
from gangwar.engine.referee import Referee
from gangwar.engine.state import Gang, Phase, State
from gangwar.files.source import Place
from gangwar.names import both, fold
from gangwar.problems import Code, Fault
from gangwar.schema.ruleset import Ruleset

MEASURES: dict[str, Callable[[Gang, Ruleset], int]] = {
    "Reputation": lambda gang, _: gang.reputation,
    "score": Gang.score,
    "battles": lambda gang, _: gang.battles,
    "rating": Gang.rating,
    "territory": lambda gang, _: len(gang.territories),
}
"""What ranks gangs, weightiest first."""


def merit(gang: Gang, state: State, rules: Ruleset) -> tuple[int, ...]:
    """Lowest first. Gangs of equal merit are fully tied."""
    ruled = state.tiebreak.index(gang) if gang in state.tiebreak else len(state.tiebreak)
    return gang.withdrawn, *(-measure(gang, rules) for measure in MEASURES.values()), ruled


def standings(state: State, rules: Ruleset) -> list[Gang]:
    return sorted(state.gangs.values(), key=lambda gang: (merit(gang, state, rules), gang.id))


def top_dogs(state: State, rules: Ruleset) -> list[Gang]:
    """Provisional until the Showdown."""
    fixed = state.phase in ("showdown", "concluded")
    return state.top_dogs if fixed else next(_pairings([], _contenders(state, rules)))


def _contenders(state: State, rules: Ruleset) -> dict[Gang, tuple[int, ...]]:
    return {
        gang: merit(gang, state, rules) for gang in standings(state, rules) if not gang.withdrawn
    }


def _pairings(seated: list[Gang], merits: dict[Gang, tuple[int, ...]]) -> Iterator[list[Gang]]:
    """Each way of filling the empty seats, of which there are several only in a full tie."""
    players = {fold(gang.player) for gang in seated}
    rest = [] if len(seated) == 2 else [g for g in merits if fold(g.player) not in players]
    if not rest:
        yield seated
    for gang in takewhile(lambda gang: merits[gang] == merits[rest[0]], rest):
        yield from _pairings([*seated, gang], merits)


def _fill(seated: list[Gang], state: State, rules: Ruleset) -> tuple[list[Gang], list[Gang]]:
    """The two Top Dogs, with any empty seat filled, and the gangs whose tie could change that."""
    merits = _contenders(state, rules)
    possible = list(_pairings(seated, merits))
    seats = Counter(gang for pair in possible for gang in pair)
    return possible[0], [gang for gang in merits if 0 < seats[gang] < len(possible)]


def deadlock(referee: Referee) -> Fault | None:
    """The tie that holds up the Showdown, if one does."""
    state = referee.state
    if not _seats_to_fill(state):
        return None
    tied = _fill([gang for gang in state.top_dogs if not gang.withdrawn], state, referee.rules)[1]
    message = (
        f"{both(gang.name for gang in tied)} are fully tied for Top Dog, so the Showdown waits."
    )
    hint = (
        "The Arbitrator settles it with a ruling: "
        f"`tiebreak: [{', '.join(gang.id for gang in tied)}]`."
    )
    return Fault(Code.TOP_DOG_TIE, message, hint) if tied else None


def _seats_to_fill(state: State) -> bool:
    if state.phase == "apotheosis":
        return all(
            gang.withdrawn or (gang.had_apotheosis and not gang.open_sides)
            for gang in state.gangs.values()
        )
    return state.phase == "showdown" and sum(not gang.withdrawn for gang in state.top_dogs) < 2


def advance_phase(referee: Referee, place: Place) -> None:
    state, rules = referee.state, referee.rules
    minimum = referee.settings.minimum_battles

    def begin(phase: Phase, dogs: list[Gang]) -> None:
        event = PhaseBegan(phase, tuple(dogs))
        referee.record(Entry(event, standings(state, rules)[0], phase.title(), place))

    gangs = state.gangs.values()
    fought = (gang.battles >= minimum or gang.withdrawn for gang in gangs)
    if state.phase == "war" and all(fought) and not all(gang.withdrawn for gang in gangs):
        begin("apotheosis", [])
    if _seats_to_fill(state):
        seated = [gang for gang in state.top_dogs if not gang.withdrawn]
        dogs, tied = _fill(seated, state, rules)
        dogs = seated if tied else dogs
        if dogs != state.top_dogs:
            begin("showdown", dogs)
