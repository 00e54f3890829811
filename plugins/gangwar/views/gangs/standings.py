"""The league table."""

from functools import partial
from typing import NamedTuple

from gangwar.engine.model.events.gangs import Fought
from gangwar.engine.model.state import Figures, Gang, GangId, Outcome
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Battle

RECENT = 5


class Standing(NamedTuple):
    rank: int
    gang: Gang
    figures: Figures
    form: list[Outcome]
    """The latest results, oldest first."""
    ahead_on: str | None
    """What puts it above the next gang: a measure, `a ruling`, `withdrawal`, or None for a tie."""


def table(campaign: Campaign) -> list[Standing]:
    state, rules = campaign.state, campaign.rules
    results: dict[GangId | None, list[Outcome]] = {gang_id: [] for gang_id in state.gangs}
    for chapter in reversed(campaign.chapters):
        fought = chapter.gangs if isinstance(chapter, Battle) else ()
        if any(len(results[gang_id]) < RECENT for gang_id in fought):
            for entry in chapter.entries:
                if type(entry.event) is Fought:
                    results[entry.gang].insert(0, entry.event.outcome)

    order, lead = campaign.standings, partial(campaign.format.lead, campaign.referee)
    return [
        Standing(
            rank,
            gang,
            gang.figures(rules),
            results[gang.id][-RECENT:],
            lead(gang, order[rank]) if rank < len(order) else None,
        )
        for rank, gang in enumerate(order, 1)
    ]
