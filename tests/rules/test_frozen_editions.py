"""A released edition never changes."""

import hashlib
import json

import pytest

from gangwar.ruleset import edition

# An edition joins this list on the day that it is released.
RELEASED = {
    "gang-war-1": "5cc1637ea37a0bba",
    "gang-war-2": "37e38676bb31c785",
    "dominion-1": "d95bfec895f3c620",
}


def digest(name):
    """Of the data as written, so a new key of the schema, with its default, changes nothing."""
    return hashlib.sha256(json.dumps(edition(name).tree, sort_keys=True).encode()).hexdigest()[:16]


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_edition_has_the_data_that_it_was_released_with(name):
    assert digest(name) == RELEASED[name], (
        "Put the change in a layer that only newer editions take."
    )
