"""The draw, the Triumphs, and house rules."""

import pytest

from gangwar.engine.formats import format_named
from gangwar.ruleset import edition
from gangwar.views.formats import overview_of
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


def test_a_gang_is_late_only_once_it_is_behind_another_or_the_cycle_is_over():
    def late():
        return sorted(overview_of(war.campaign).late())

    def unfiled(*names):
        return [f"{name} has not filed the Post-cycle Sequence of cycle 1." for name in names]

    war = Season().crows("Orlock", Rook="Road Captain")
    assert late() == []
    war.fight()
    assert late() == ["Vent Crows has not fought in this cycle."]
    war.post_cycle(crows="")
    assert late() == unfiled("Slag Moles", "Sump Wasps")
    war.post_cycle(wasps="").ruling("cycle: 2")
    assert late() == unfiled("Slag Moles")


def test_a_late_sequence_on_the_day_of_the_next_battle_is_put_first_by_after():
    war = Season().fight().ruling("cycle: 2").post_cycle(wasps="buy: Lasgun")
    same_day = f"date: {war.trees['downtime/3.yml']['date']}"
    war.fight(same_day).refuses("filed-twice", "`after`", file=3)
    war.trees["battles/4.yml"]["after"] = "downtime/3.yml"
    assert war["wasps"].credits == 300 + INCOME - 15


def test_an_initiate_is_promoted_by_his_bare_name():
    war = Season().crows("Corpse Grinders", Rook="Butcher", Jay="Initiate, xp: 13")
    assert war.post_cycle(crows="promote: [Jay]")["Jay"].category == "ganger"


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


def test_wealth_breaks_a_tie_for_a_gang_that_is_barred_from_creditor():
    war = Season("house_rules: {gang_types: {Escher: {barred_triumphs: [Creditor]}}}").fight()
    for triumphs in (war.export.triumphs, war.ruling("cycle: end").export.triumphs):
        assert (triumphs["Warmonger"], triumphs["Creditor"]) == (["wasps"], ["moles"])


@pytest.mark.parametrize("giver", ["crows", "wasps"])
def test_a_starting_territory_that_a_ruling_moves_leaves_the_pool_as_it_was(giver):
    war = Season().found(giver, "type: Escher, starting_territory: Tunnels")
    if giver == "crows":
        war.gang(giver, Rook="type: Gang Queen")
    pool, land = sorted(war.export.unclaimed), "{territories: [Tunnels]}"
    war.ruling(f"adjust: {{{giver}: {{remove: {land}}}, moles: {{add: {land}}}}}")
    assert war["moles"].territories == ["Settlement", "Tunnels"]
    assert sorted(war.ruling("cycle: 2").export.unclaimed) == pool
