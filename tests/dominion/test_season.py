"""Stakes, cycles, Downtime and Triumphs."""

import pytest

from gangwar.views.formats import overview_of
from tests.dominion.support import season, won
from tests.support import War

CAPTURE = "injuries: [{fighter: Dig, roll: 55, escape: 1}, {fighter: Delve, roll: 44}]"


def test_a_new_gang_has_its_settlement_and_that_settlements_reputation():
    wasps = season().found("wasps")["wasps"]
    assert (wasps.territories, wasps.reputation, wasps.rating) == (["Settlement"], 2, 440)


def test_an_opening_takes_or_brings_its_territories_and_counts_their_boons_already():
    war = season().holds("wasps", "Narco Den", "Settlement", "Archeotech Device")
    assert war["wasps"].territories == ["Narco Den", "Settlement", "Archaeotech Device"]
    assert (war["wasps"].reputation, war.export.unclaimed) == (4, ["Old Ruins", "Sludge Sea"])


def test_a_drawn_settlement_is_fought_for_but_a_gangs_own_never_is():
    war = (
        season("Settlement").holds("wasps", "Settlement").battle("stake: Settlement, winner: wasps")
    )
    assert (war["wasps"].territories, war["wasps"].reputation) == (["Settlement"] * 2, 5)
    war.battle("stake: Settlement, winner: moles")
    assert (war["wasps"].territories, war["moles"].territories) == (
        ["Settlement"],
        ["Settlement"] * 2,
    )
    season().battle("stake: Settlement, winner: wasps").refuses("home-territory", "Old Ruins")


def test_a_wrong_stake_says_what_may_be_staked():
    war = (
        season().battle("stake: Old Ruins, winner: wasps").battle("stake: Old Ruins, winner: moles")
    )
    war.refuses("wrong-stake", "held by Sump Wasps", "Narco Den or Sludge Sea")
    war = season().battle("stake: Old Ruins, winner: wasps").ruling("cycle: 5")
    war.battle("stake: Narco Den, winner: moles").refuses("wrong-stake", "can be Old Ruins")
    season().battle("stake: Tunnels").refuses("unknown-territory", "Tunnels", "Sludge Sea")


def test_a_misspelt_stake_is_one_error():
    income = "use: [{territory: Old Ruins, roll: [2]}]"
    war = season().battle("stake: Old Runis, winner: wasps", wasps=income)
    war.refuses("unknown-territory", "Did you mean Old Ruins?")


def test_a_half_that_takes_the_stake_reopens_the_side_that_used_it():
    war = season("Old Ruins").holds("moles", "Old Ruins")
    income = "use: [{territory: Old Ruins, roll: [2]}]"
    war.battle("winner: wasps", wasps="unfinished: true", moles=income)
    war.battle("date: 2027-03-01, stake: Old Ruins, winner: wasps", moles="unfinished: true")
    war.warns("side-reopened", "Old Ruins")


def test_a_bystanders_territory_is_not_staked():
    won("Tunnels").ruling("cycle: 5").battle("stake: Tunnels").refuses("wrong-stake", "Vent Crows")


def test_held_territory_is_fought_for_once_none_is_free_and_a_draw_moves_nothing():
    war = season("Old Ruins").battle("stake: Old Ruins")
    assert war.export.unclaimed == ["Old Ruins"]
    war.battle("stake: Old Ruins, winner: wasps").battle("stake: Old Ruins")
    assert "Old Ruins" in war["wasps"].territories
    assert "Old Ruins" in war.battle("stake: Old Ruins, winner: moles")["moles"].territories


def test_the_first_of_two_allies_takes_the_stake():
    war = season().gang("crows")
    war.battle("stake: Old Ruins, winner: [wasps, crows]", wasps="", crows="", moles="")
    assert "Old Ruins" in war["wasps"].territories


def test_only_a_rescue_needs_no_stake():
    season().battle().warns("no-stake", "Old Ruins")
    war = season().battle("stake: Old Ruins", moles=CAPTURE).battle(moles="rescued: [Dig]")
    assert "no-stake" not in war.codes("warning")


def test_halves_share_one_stake():
    def halves(first, second):
        war = season().battle(f"winner: wasps, {first}", moles="unfinished: true")
        return war.battle(f"date: 2027-03-01, winner: wasps, {second}", wasps="unfinished: true")

    assert "Old Ruins" in halves("", "stake: old-ruins")["wasps"].territories
    assert halves("stake: Old Ruins", "stake: Narco Den").codes("error") == ["halves-disagree"]


def test_a_declined_challenge_forfeits_the_stake():
    war = season().downtime(wasps="claim: [{territory: Narco Den, declined_by: moles}]")
    assert (war["wasps"].reputation, war["wasps"].battles) == (5, 0)
    war.ruling("cycle: 5").downtime(moles="claim: [{territory: Narco Den, declined_by: wasps}]")
    assert (war["wasps"].reputation, war["moles"].territories) == (4, ["Settlement", "Narco Den"])


def test_a_territory_is_traded_only_for_a_captive():
    def deal(wasps):
        war = season().holds("moles", "Old Ruins").battle("stake: Narco Den", moles=CAPTURE)
        return war.downtime(wasps=wasps, moles="give: [{to: wasps, territories: [Old Ruins]}]")

    assert "Old Ruins" in deal("captives: [{release: Dig}]")["wasps"].territories
    deal("").refuses("wrong-stake", "captive")


def test_a_withdrawn_gang_declines_no_challenge():
    war = season().ruling("withdraw: moles")
    war.downtime(wasps="claim: {territory: Narco Den, declined_by: moles}")
    war.newly_refuses("partner-withdrawn", "Slag Moles")


def test_what_a_ruling_frees_is_unclaimed_and_what_it_moves_is_not():
    def held():
        return season("Narco Den").battle("stake: Narco Den, winner: wasps")

    taken = "wasps: {remove: {territories: [Narco Den]}}"
    war = held().ruling(f"adjust: {{{taken}}}")
    assert (war.export.unclaimed, war["wasps"].reputation) == (["Narco Den"], 4)
    assert held().ruling("withdraw: [wasps]").export.unclaimed == ["Narco Den"]
    moved = held().ruling(f"adjust: {{{taken}, moles: {{add: {{territories: [Narco Den]}}}}}}")
    assert moved.export.unclaimed == []


@pytest.mark.parametrize(
    ("cycle", "phase"), [(3, "occupation"), (4, "downtime"), (7, "takeover"), ("End", "concluded")]
)
def test_a_ruling_begins_a_cycle(cycle, phase):
    assert season().ruling(f"cycle: {cycle}").export.phase == phase


def test_cycles_only_go_forward_and_nothing_follows_the_end():
    season().ruling("cycle: 3").ruling("cycle: 2").refuses("bad-value", "cycle: 4")
    season().ruling("cycle: 8").refuses("bad-value", "the last is 7")
    season().ruling("cycle: end").battle().refuses("wrong-phase", "over")


def test_a_club_can_shorten_the_season_and_add_a_gang_type():
    rules = "house_rules: {season: {occupation: 1}, gang_types: {Miners: {fighter_types: {}}}}"
    war = season(settings=rules).gang("crows", "type: Miners").ruling("cycle: 2")
    assert (war.export.phase, war["crows"].territories) == ("downtime", ["Settlement"])


@pytest.mark.parametrize("cycle", [4, 6])
def test_downtime_heals_and_sends_captives_home_even_when_passed_through(cycle):
    war = season().battle("stake: Old Ruins", moles=CAPTURE).ruling(f"cycle: {cycle}")
    assert (war["Dig"].status, war["Delve"].recovering) == ("active", False)
    assert (war["wasps"].credits, war["moles"].credits) == (325, 300)  # Half of 45, rounded up.


def test_fresh_credits_pay_for_hires_and_the_gangs_own_list_and_then_lapse():
    spending = "hire: [{name: Zed, type: Gunner, gear: [Autogun]}], buy: [Stub gun, Lasgun]"
    war = season().ruling("cycle: 4").downtime(moles=spending)
    assert war["moles"].credits == 285  # Only the Lasgun is not on the Orlock list.
    war.ruling("cycle: 5").downtime(moles="hire: [{name: Yan, type: Gunner}]")
    assert war["moles"].credits == 240


@pytest.mark.parametrize(
    ("keys", "side", "code"),
    [
        ("stake: Old Ruins", "", "wrong-stake"),
        ("", "use: [{territory: Settlement, roll: [3]}]", "wrong-phase"),
        ("", "rewards: {credits: 10}", "wrong-phase"),
        ("", "rewards: {reputation: 1}", "wrong-phase"),
    ],
)
def test_a_side_battle_gains_nothing(keys, side, code):
    season().ruling("cycle: 4").battle(keys, wasps=side).refuses(code, "Downtime")


def test_a_side_battle_gives_xp_and_items_without_a_warning():
    war = season().ruling("cycle: 4").battle(wasps="rewards: {items: [Lasgun]}")
    assert (war["Ada"].xp, war["wasps"].stash, war.campaign.problems) == (1, ["Lasgun"], [])


def test_triumphs_are_live_and_shared():
    kill = "took_out: {Dig: [Ada]}, rewards: {reputation: 1}"
    war = season().gang("crows").battle("stake: Old Ruins, winner: wasps", moles=kill)
    assert war.export.triumphs == {
        "Dominator": ["wasps"],
        "Slaughterer": ["moles"],
        "Creditor": ["wasps"],
        "Warmonger": ["moles", "wasps"],
        "Powerbroker": ["moles"],
    }


def test_a_cycle_is_the_week_of_leadership_challenges():
    """Gaffer has Ld 4+ and Shovel 5+. A loss and a casualty make Gaffer's 6+."""

    def after(between):
        war = season(settings="leadership_challenges: true")
        war.battle("stake: Old Ruins, winner: moles", moles=CAPTURE, wasps="challenge: null")
        between(war)
        return war.battle("stake: Narco Den, winner: wasps")

    after(lambda _: None).refuses("challenge-due", "Shovel")
    assert not after(lambda war: war.ruling("cycle: 2")).campaign.errors


@pytest.mark.parametrize(
    ("war", "key", "owner"),
    [
        (season(settings="allow: [Squats]"), "allow", "Gang War"),
        (season().battle(wasps="territory: [{gain: Turf}]"), "territory", "Gang War"),
        (season().battle(wasps="upkeep: [Ada]"), "upkeep", "Gang War"),
        (season().gang("wasps", "pact: Ten kills"), "pact", "Gang War"),
        (season().ruling("pass: [wasps]"), "pass", "Gang War"),
        (season(settings="house_rules: {offshoot_credits: 9}"), "offshoot_credits", "Gang War"),
        (War().battle("stake: Turf"), "stake", "Dominion"),
        (War().ruling("cycle: 2"), "cycle", "Dominion"),
        (War("territories: [Turf]"), "territories", "Dominion"),
        (War().downtime(wasps="claim: [{territory: Turf}]"), "claim", "Dominion"),
    ],
)
def test_a_key_of_the_other_format_says_so(war, key, owner):
    [error] = war.campaign.errors
    assert f"`{key}` is a key of {owner}" in error.message


def test_a_campaign_without_territories_is_told_to_draw_them():
    [error] = season("").battle("stake: Old Ruins").campaign.errors
    assert "gangwar draw" in error.hint


def test_a_rescue_mission_has_no_stake():
    war = season().battle("stake: Old Ruins", moles=CAPTURE)
    war.battle("scenario: The Rescue, stake: Old Ruins, winner: moles", moles="rescued: [Dig]")
    war.refuses("wrong-stake", "rescue", "Old Ruins")


def test_a_triumph_stays_where_it_was_awarded():
    war = season().ruling("cycle: end").downtime(wasps="give: [{to: moles, credits: 300}]")
    assert war["moles"].wealth > war["wasps"].wealth
    assert war.export.triumphs["Creditor"] == ["wasps"]  # 740 to 610, at the end.


def test_a_correction_after_the_end_names_only_the_triumph_that_changes_hands():
    def ended(kills):
        sides = {"wasps": "took_out: {Regina: Dig}", "moles": f"took_out: {{Gaffer: [{kills}]}}"}
        return season().battle("stake: Old Ruins", **sides).ruling("cycle: end").campaign

    assert list(overview_of(ended("Ada, Bo")).news_since(ended(""))) == ["Slaughterer: Slag Moles."]


def test_a_slopper_nurses_before_a_side_battle_though_it_brings_no_income():
    war = season().gang("wasps", Stew="type: Slopper").ruling("cycle: 4")
    war.battle(wasps="injuries: {fighter: Bo, roll: 44}")
    war.battle(wasps="crew: [Bo], use: {skill: Grub's Up, fighter: Bo, roll: 6}")
    assert war["Bo"].xp == 2
