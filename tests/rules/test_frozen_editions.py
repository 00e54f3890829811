"""A released edition never changes."""

import hashlib
import json

import pytest

from gangwar.ruleset import edition
from tests.dominion.support import season

# An edition joins this list on the day that it is released.
RELEASED = {
    "gang-war-1": "5cc1637ea37a0bba",
    "gang-war-2": "37e38676bb31c785",
    "dominion-1": "cc4de2676b8591f5",
}


def digest(name):
    """Of the data as written, so a new key of the schema, with its default, changes nothing."""
    return hashlib.sha256(json.dumps(edition(name).tree, sort_keys=True).encode()).hexdigest()[:16]


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_edition_has_the_data_that_it_was_released_with(name):
    assert digest(name) == RELEASED[name], (
        "Put the change in a layer that only newer editions take."
    )


@pytest.mark.parametrize(
    "removal",
    [
        "composition: {slots: {champion: null}}",
        "scenarios: {Turf Struggle: null}",
        "tables: {vice: null}",
    ],
)
def test_dominion_1_may_still_remove_what_only_gang_war_has(removal):
    war = season(settings=f"house_rules: {{{removal}}}")
    war.refuses("unknown-name", "here to remove")
    assert not war.released.campaign.errors
