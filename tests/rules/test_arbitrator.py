"""The Arbitrator's powers: news, the diary, events for all, prizes, transfers and the war's end."""

import datetime as dt

import pytest

from tests.dominion.support import season
from tests.support import War


def test_an_event_is_for_every_gang_that_still_plays():
    war = War().gang("crows").ruling("withdraw: [crows]")
    war.ruling("adjust: {all: {credits: 20}, moles: {credits: 5}}")
    assert [war[gang].credits for gang in ("wasps", "moles", "crows")] == [320, 325, 300]


def test_an_event_and_a_gangs_own_entry_are_summed():
    war = War().ruling("adjust: {all: {reputation: -6}, moles: {reputation: 5}}")
    assert (war["wasps"].reputation, war["moles"].reputation) == (0, 4 - 6 + 5)


def test_a_gang_called_all_keeps_its_own_entry():
    war = War().gang("all", "player: grey", like="moles").ruling("adjust: {all: {credits: 20}}")
    assert (war["all"].credits, war["wasps"].credits) == (320, 300)


def test_a_prize_fighter_is_free_and_counts_in_the_rating():
    war = War().ruling(
        "adjust: {wasps: {add: {fighters: [{name: Gift, type: Sister, xp: 2, gear: [Lasgun]}]}}}"
    )
    # A Sister is 50, and Escher's lasgun 5.
    assert (war["wasps"].credits, war["wasps"].rating, war["Gift"].xp) == (300, 440 + 55, 2)


def test_a_prize_is_no_second_leader():
    war = War().ruling("adjust: {wasps: {add: {fighters: [{name: Gift, type: Gang Queen}]}}}")
    war.refuses("second-leader")


class TestTransfer:
    def test_she_takes_her_kit_xp_injuries_and_pet(self):
        war = War().gang(
            "wasps",
            Sting="xp: 3, gear: [Lasgun], injuries: [Hobbled]",
            Fang="type: Phyrr Cat, owner: Sting",
        )
        war.ruling("transfer: [{fighter: Sting, from: wasps, to: moles}]")
        sting = war["moles/Sting"]
        assert (sting.xp, sting.gear, sting.stats["M"]) == (3, ["Lasgun"], 4)
        assert (war["wasps/Sting"].status, war["moles/Fang"].owner) == ("left", "Sting")
        # She is worth 100 + 5, and the cat 120.
        assert (war["wasps"].rating, war["moles"].rating) == (440 - 100, 310 + 105 + 120)

    def test_what_then_happens_to_her_leaves_her_old_record_alone(self):
        war = War().ruling("transfer: [{fighter: Ada, from: wasps, to: moles}]")
        war.battle(moles="injuries: [{fighter: Ada, roll: 46}]")
        assert (war["moles/Ada"].stats["M"], war["wasps/Ada"].stats["M"]) == (4, 5)

    def test_a_leader_serves_as_a_champion_and_is_succeeded(self):
        war = War().ruling("transfer: [{fighter: Regina, from: wasps, to: moles}]")
        assert (war["moles/Regina"].category, war["wasps"].leader) == ("champion", "Sting")

    def test_a_pet_that_goes_alone_is_a_stray_until_it_is_rehomed(self):
        war = War().gang("wasps", Fang="type: Phyrr Cat, owner: Sting")
        war.ruling("transfer: [{fighter: Fang, from: wasps, to: moles}]")
        war.warns("stray-pet", "Fang", "rehome")

    def test_a_captive_moves_only_with_a_waiver_and_is_then_free(self):
        def turncoat(keys):
            held = "adjust: {wasps: {fighters: {Ada: {status: captive, captor: moles}}}}"
            moved = f"transfer: [{{fighter: Ada, from: wasps, to: moles{keys}}}]"
            return War().ruling(held).ruling(moved)

        turncoat("").refuses("not-available", "captive")
        war = turncoat(", waive: {not-available: Turncoat}").battle()
        assert (war["wasps/Ada"].status, war["moles"].captives) == ("left", [])
        assert (war["moles/Ada"].status, war["moles/Ada"].xp) == ("active", 1)

    def test_a_veterans_old_kills_do_not_count_against_her_new_gang(self):
        war = season("Old Ruins").gang("wasps", Ada="veteran: true, kills: 4")
        war.ruling("transfer: [{fighter: Ada, from: wasps, to: moles}]")
        assert [gang.season_kills for gang in war.campaign.state.gangs.values()] == [0, 0]

    def test_she_can_come_back(self):
        war = War().ruling("transfer: [{fighter: Ada, from: wasps, to: moles}]").battle()
        war.ruling("transfer: [{fighter: Ada, from: moles, to: wasps}]").battle()
        assert (war["wasps/Ada"].xp, war["wasps"].rating, war["moles"].rating) == (2, 440, 310)

    def test_a_namesake_needs_a_new_name(self):
        entry = "fighter: Ada, from: wasps, to: moles"
        War().gang("moles", Ada="type: Gunner").ruling(f"transfer: [{{{entry}}}]").refuses(
            "duplicate-name", "`name`"
        )
        war = War().gang("moles", Ada="type: Gunner").ruling(f"transfer: [{{{entry}, name: Ida}}]")
        assert war["Ida"].type == "Sister"

    @pytest.mark.parametrize(
        ("entry", "code"),
        [
            ("fighter: Ada, from: wasps, to: wasps", "bad-value"),
            ("fighter: Dig, from: wasps, to: moles", "unknown-fighter"),
            ("fighter: Ada, from: wasps, to: voles", "unknown-gang"),
        ],
    )
    def test_a_slip_is_one_error(self, entry, code):
        War().ruling(f"transfer: [{{{entry}}}]").refuses(code)


def test_the_war_ends_on_its_date_and_earlier_games_stay_in_it():
    war = War().battle("winner: wasps").ruling("phase: apotheosis")
    assert (war.export.phase, war["wasps"].battles) == ("apotheosis", 1)
    assert war.battle("winner: wasps").export.phase == "showdown"


def test_gangs_can_pass_in_the_ruling_that_ends_the_war():
    war = War().battle("winner: wasps").ruling("phase: apotheosis, pass: [wasps, moles]")
    assert war.export.phase == "showdown"


def test_ending_a_war_that_is_over_changes_nothing():
    war = War("minimum_battles: 1").battle("winner: wasps").battle().ruling("phase: apotheosis")
    war.warns("idle-ruling", "over already")
    assert war.export.phase == "showdown"


def test_a_latecomers_purse_is_noted():
    war = War().found("wasps", "starting_credits: 1200")
    assert (war["wasps"].credits, war.codes("note")) == (1200 - 440, ["stated-purse"])


def test_a_gang_under_way_has_no_starting_purse():
    War().gang("wasps", "starting_credits: 1200").refuses("spare-answer", "opening")


def test_news_needs_no_reason_and_a_ruling_does():
    assert not War().ruling("reason: null, title: Club night moves").campaign.problems
    War().ruling("reason: null, withdraw: [moles]").refuses("missing-key", "reason")


@pytest.mark.parametrize("keys", ["", "adjust: {}", "pinned: true"])
def test_a_ruling_that_does_nothing_is_pointed_out(keys):
    War().ruling(keys).warns("idle-ruling")


class TestDiary:
    GAME = "date: 2027-04-01, gangs: [wasps, moles]"

    def test_a_fixture_is_changed_and_cancelled_by_its_date_and_gangs(self):
        war = War().ruling(f"fixtures: [{{{self.GAME}, scenario: Ambush}}]")
        war.ruling("fixtures: [{date: 2027-04-01, gangs: [Slag Moles, wasps], scenario: Looters}]")
        assert [fixture.scenario for fixture in war.campaign.state.fixtures] == ["Looters"]
        war.ruling(f"fixtures: [{{{self.GAME}, cancelled: true}}]")
        assert not war.campaign.state.fixtures
        war.ruling(f"fixtures: [{{{self.GAME}, cancelled: true}}]").warns("idle-ruling")

    def test_a_stake_is_for_a_campaign_that_has_them(self):
        ruling = f"fixtures: [{{{self.GAME}, stake: old ruins}}]"
        assert season().ruling(ruling).campaign.state.fixtures[0].stake == "Old Ruins"
        War().ruling(ruling).refuses("unknown-key", "stake")

    def test_a_fixture_takes_two(self):
        War().ruling("fixtures: [{date: 2027-04-01, gangs: [wasps]}]").refuses("bad-value")

    def test_an_absence_binds_nobody_and_can_be_cut_short(self):
        war = War().ruling("away: [{gang: moles, until: 2027-05-01}]").battle()
        war.ruling("away: [{gang: moles, until: 2027-03-15}]")
        assert not war.campaign.errors
        assert war.campaign.state.away == {"moles": dt.date(2027, 3, 15)}

    @pytest.mark.parametrize(
        "entry",
        [
            "away: [{gang: moles, until: 2026-04-01}]",
            "fixtures: [{date: 2026-04-01, gangs: [wasps, moles]}]",
        ],
    )
    def test_a_date_with_last_year_in_it_is_pointed_out(self, entry):
        War().ruling(entry).warns("idle-ruling", "2026-04-01", "before")

    def test_a_past_date_may_end_an_absence_or_call_off_a_game(self):
        game = "date: 2027-03-02, gangs: [wasps, moles]"
        war = War().ruling(f"away: [{{gang: moles, until: 2027-05-01}}], fixtures: [{{{game}}}]")
        war.ruling(
            f"away: [{{gang: moles, until: 2027-03-02}}], fixtures: [{{{game}, cancelled: true}}]"
        )
        assert not war.campaign.problems


class TestSettings:
    def test_a_gang_type_is_allowed_from_the_rulings_day(self):
        war = War().ruling("settings: {allow: [Squats]}").ruling("settings: {allow: [Venators]}")
        war.gang("crows", "type: Squats, joined: 2027-03-08")
        assert war["crows"].credits == 300

    def test_fewer_battles_can_end_the_war(self):
        assert War().battle().ruling("settings: {minimum_battles: 1}").export.phase == "apotheosis"

    def test_more_territories_come_into_play(self):
        war = season("Old Ruins").ruling("settings: {territories: [Tunnels]}")
        assert war.export.unclaimed == ["Old Ruins", "Tunnels"]

    def test_a_slip_or_another_formats_key_is_refused(self):
        War().ruling("settings: {allow: [Sqats]}").refuses("unknown-type", "Squat")
        War().ruling("settings: {territories: [Tunnels]}").refuses("unknown-key", "territories")

    def test_two_rulings_of_a_day_cannot_both_set_one(self):
        war = War().ruling("settings: {minimum_battles: 8}")
        war.ruling("date: 2027-03-01, settings: {minimum_battles: 9}")
        assert war.codes("error") == ["rulings-clash"]
