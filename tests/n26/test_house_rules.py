"""House rules that N26 could not play under, or would pass over."""

import pytest

from tests.n26.support import Season
from tests.support import War


@pytest.mark.parametrize("table", ["tactics", "escape", "stabilised", "side job"])
def test_a_table_that_it_rolls_on_cannot_be_removed(table):
    war = Season(f"house_rules: {{tables: {{{table}: null}}}}")
    war.refuses("bad-value", "cannot do without", table)


def founded(table):
    war = Season(f"house_rules: {{territory_table: {table}}}")
    return war.new_crows("Orlock", "starting_territory: 35", Rook="Road Captain")


def test_the_table_of_territories_is_named_in_any_case():
    assert founded("TERRITORIES")["crows"].territories == ["Settlement", "Tunnels"]


def test_no_territory_is_rolled_without_that_table():
    founded("null").refuses("bad-roll", "leave no table")
    war = War("house_rules: {territory_table: null}")
    war.battle(wasps="territory: {gain: random, roll: [3, 5]}").refuses("bad-roll", "no table")


@pytest.mark.parametrize(("campaign", "year"), [(Season, 2023), (War, 2026)])
def test_the_edition_of_the_game_is_no_house_rule(campaign, year):
    campaign(f"house_rules: {{game_edition: {year}}}").refuses("bad-value", "edition of the game")


@pytest.mark.parametrize(
    "rule",
    [
        "trade: {least_sale: 20}",
        "capture: {escape: 2}",
        "experience: {rolled_advance: 3}",
        "experience: {characteristics: {WS: {value: 40}}}",
        "composition: {hero_ratio: false}",
    ],
)
def test_a_number_of_the_2023_game_is_refused(rule):
    [error] = Season(f"house_rules: {{{rule}}}").campaign.errors
    assert (str(error.code), "other edition" in error.message) == ("foreign-rule", True)


def test_its_own_least_sale_is_read():
    war = Season("house_rules: {post_cycle: {least_sale: 12}}").gang("wasps", "stash: Lasgun")
    before = war.post_cycle(1)["wasps"].credits
    after = war.ruling("cycle: 2").post_cycle(2, wasps="sell: Lasgun")["wasps"].credits
    assert after - before == 15 + 10 * 4 + 12  # The Settlement, 4 Reputation, and the sale.
