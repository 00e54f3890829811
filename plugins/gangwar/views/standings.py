"""The league table."""

from typing import NamedTuple

from gangwar.engine.ledger import Fought
from gangwar.engine.ranking import MEASURES, standings, top_dogs
from gangwar.engine.replay import Campaign
from gangwar.engine.state import Figures, Gang, Outcome

RECENT = 5


class Standing(NamedTuple):
    rank: int
    gang: Gang
    figures: Figures
    score: int
    form: list[Outcome]
    """The latest results, oldest first."""
    top_dog: bool
    ahead_on: str | None
    """What puts it above the next gang: a measure, `a ruling`, `withdrawal`, or None for a tie."""


def table(campaign: Campaign) -> list[Standing]:
    state, rules = campaign.state, campaign.rules
    results: dict[Gang, list[Outcome]] = {gang: [] for gang in state.gangs.values()}
    for entry in campaign.ledger:
        if type(entry.event) is Fought:
            results[entry.gang].append(entry.event.outcome)

    def ahead_on(gang: Gang, below: Gang) -> str | None:
        if below.withdrawn and not gang.withdrawn:
            return "withdrawal"
        differing = (
            name
            for name, measure in MEASURES.items()
            if measure(gang, rules) != measure(below, rules)
        )
        return next(differing, "a ruling" if gang in state.tiebreak else None)

    order, dogs = standings(state, rules), top_dogs(state, rules)
    return [
        Standing(
            rank,
            gang,
            gang.figures(rules),
            gang.score(rules),
            results[gang][-RECENT:],
            gang in dogs,
            ahead_on(gang, order[rank]) if rank < len(order) else None,
        )
        for rank, gang in enumerate(order, 1)
    ]
