"""The campaign's notable fighters."""

import heapq
from collections.abc import Callable
from typing import NamedTuple

from gangwar.engine.model.state import Fighter, Gang
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.rules.fighters.hiring import for_hire, ousted_fee
from gangwar.views.chronicle.history import History

_TOP = 5
_HONOURS: dict[tuple[str, str], Callable[[Fighter], int]] = {
    ("Deadliest", "Kills"): lambda fighter: fighter.kills,
    ("Most experienced", "XP in all"): lambda fighter: fighter.lifetime_xp,
    ("Most valuable", "Credits"): lambda fighter: fighter.value if fighter.on_roster else 0,
    ("Most scarred", "Injuries"): lambda fighter: len(fighter.injuries),
}


class Records(NamedTuple):
    honours: dict[tuple[str, str], list[tuple[Fighter, int]]]
    """The top fighters, by the honour's title and unit."""
    bloodiest: list[Gang]
    grudges: list[tuple[tuple[Fighter, Fighter], int]]
    """Who has most often felled whom."""
    captives: list[Fighter]
    wanted: list[Fighter]
    for_hire: list[tuple[Fighter, int]]
    """Ousted Leaders, each with the fee."""


def records(campaign: Campaign, history: History) -> Records:
    gangs = campaign.state.gangs.values()
    fighters = [fighter for gang in gangs for fighter in gang.everyone]
    return Records(
        {
            honour: [(f, measure(f)) for f in heapq.nlargest(_TOP, fighters, measure) if measure(f)]
            for honour, measure in _HONOURS.items()
        },
        [gang for gang in heapq.nlargest(_TOP, gangs, lambda gang: gang.kills) if gang.kills],
        history.felled.most_common(_TOP),
        [fighter for fighter in fighters if fighter.captor],
        [fighter for fighter in fighters if fighter.bounty is not None],
        [(fighter, ousted_fee(fighter, campaign.rules)) for fighter in for_hire(campaign.state)],
    )
