"""Plays legal campaigns by answering the engine's own questions and taking up its offers.

It knows no rule. Its few judgements are a careful player's: keep enough back for the Doc, and do
not let the roster or the Stash grow without end.

    python -m tests.simulator FOLDER --battles 300 --gangs 12 --seed 1
"""

from gangwar.ruleset import edition
from tests.simulator.clubs import Season, War
from tests.simulator.n26 import N26Season

_CLUBS = {"gang_war": War, "dominion": Season, "n26": N26Season}


def play_out(seed, battles, gangs, conclude, ruleset="gang-war-3", **campaign):
    simulation = _CLUBS[edition(ruleset).format](seed, gangs, battles, ruleset, **campaign)
    while battles > 0:
        battles -= simulation.club_night(battles)
    if conclude:
        simulation.conclude()
    return simulation


def simulate(seed=1, battles=30, gangs=6, conclude=False, **campaign):
    """A campaign's files, as `{path: text}`. `conclude` plays on from there to the end."""
    return play_out(seed, battles, gangs, conclude, **campaign).files
