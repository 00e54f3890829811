"""A released edition never changes."""

import hashlib
import json

import pytest
from ruamel.yaml import YAML

from gangwar.ruleset import edition
from tests.dominion.support import season
from tests.support import War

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


def test_an_heir_frees_the_slot_of_her_own_type():
    one_only = "gang_types: {Escher: {fighter_types: {Gang Matriarch: {slots: 1}}}}"
    war = War(f"ruleset: gang-war-2, house_rules: {{{one_only}}}").downtime(wasps="retire: Regina")
    war.downtime(wasps="hire: {name: Barb, type: Gang Matriarch, skills: Dodge}")
    assert (war["wasps"].leader, war["Barb"].category) == ("Sting", "champion")


def test_a_table_of_the_club_s_own_may_have_a_name_that_n26_rolls_on():
    def rolling_on(name, table):
        escher = f"gang_types: {{Escher: {{territory_table: {name}}}}}"
        return f"house_rules: {{tables: {{tactics: {table}}}, {escher}}}"

    war = War("ruleset: gang-war-2, " + rolling_on("tactics", "{die: D3, rows: {1-3: Turf}}"))
    war.ruling("adjust: {wasps: {add: {tactics: [Last Gasp]}}}").ruling("title: The usual table")
    war.trees["rulings/2.yml"] |= YAML(typ="safe").load(rolling_on("territories", "null"))
    assert war["wasps"].tactics == ["Last Gasp"]
