"""The draw, the Triumphs, and house rules."""

import pytest

from gangwar.engine.formats import format_named
from gangwar.ruleset import edition
from tests.dominion.support import season as dominion
from tests.n26.support import INCOME, Season, act
from tests.simulator import play_out
from tests.support import referee


def test_the_draw_is_three_rolls_a_player_and_follows_its_seed():
    rules, draw = edition("n26-1").rules, format_named("n26").draw
    drawn = draw(rules, [], 8, 1)["territories"]
    assert len(drawn) == 24 > len(set(drawn))
    assert draw(rules, [], 8, 1) == {"territories": drawn} != draw(rules, [], 8, 2)


def test_a_tied_triumph_goes_to_the_wealthier_gang_or_is_shared():
    war = Season().fight().ruling("cycle: end")
    assert war.export.triumphs["Warmonger"] == ["wasps"]
    # The moles' fighters are worth 55 less.
    assert war.gang("moles", "opening: {credits: 355}").export.triumphs["Warmonger"] == [
        "moles",
        "wasps",
    ]


def test_house_rules_change_the_sequence_and_its_tables():
    scavenge = "Scavenge: {like: Work Territory, credits: 40, most: 1}"
    escape = "escape: {die: D6, rows: {1-6: {name: Gets away, recovery: true}}}"
    rules = f"post_cycle: {{reputation_income: 0, actions: {{{scavenge}}}}}, tables: {{{escape}}}"
    war = Season(f"house_rules: {{{rules}}}").fight(
        wasps="injuries: {fighter: Bo, roll: 61, escape: 1}"
    )
    war.post_cycle(wasps=act("Ada, action: Scavenge"))
    assert (war["wasps"].credits, war["Bo"].status) == (300 + INCOME - 40 + 40, "active")


def test_each_edition_refuses_the_others_keys():
    dominion().battle("stake: Old Ruins", wasps="winnings: 2").refuses("unknown-key", "N26")
    Season().downtime(wasps="alignment: Outlaw").refuses("unknown-key", "Dominion", "an N26")
    [error] = Season("house_rules: {items: {Boltgun: {rarity: 8}}}").campaign.errors
    assert "2023" in error.message


@pytest.mark.slow
def test_a_simulated_season_of_every_list_replays_without_an_error():
    lists = edition("n26-1").rules.gang_types
    campaign = referee(play_out(1, 42, len(lists), True, "n26-1").files)
    assert (campaign.errors, campaign.state.progress.phase) == ([], "concluded")
    assert {gang.type for gang in campaign.state.gangs.values() if gang.battles} == set(lists)
