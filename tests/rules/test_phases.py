"""Ranking, Apotheosis, the Showdown, and advice on whom to fight."""

import pytest

from tests.support import War


def standing(wasps, moles):
    return War().gang("wasps", f"opening: {{{wasps}}}").gang("moles", f"opening: {{{moles}}}")


@pytest.mark.parametrize(
    ("wasps", "moles", "first"),
    [
        ("wins: 9", "reputation: 5, losses: 9", "moles"),
        ("wins: 3, losses: 3", "draws: 4", "moles"),
        ("wins: 2", "wins: 1, draws: 3, losses: 1", "moles"),
        ("", "territories: [Turf, Turf]", "wasps"),
        ("", "territories: [Turf, Turf, Turf]", "moles"),
    ],
    ids=["reputation", "score", "battles", "rating over territory", "territory adds to rating"],
)
def test_ranking(wasps, moles, first):
    assert standing(wasps, moles).export.standings[0] == first


def test_territory_is_the_last_tie_break():
    war = standing("territories: [Turf]", "").gang("moles", Gaffer="value: 285")
    assert war["wasps"].rating == war["moles"].rating == 490
    assert war.export.standings == ["wasps", "moles"]


def test_one_player_is_not_both_top_dogs():
    war = standing("reputation: 20", "").gang("bees", "opening: {reputation: 10}", like="wasps")
    assert war.export.standings == ["wasps", "bees", "moles"]
    assert war.export.top_dogs == ["wasps", "moles"]


def test_in_a_battle_of_three_all_but_the_winners_lose():
    war = War().gang("crows")
    for winner in ("crows", "[wasps, crows]", "draw"):
        war.battle(f"winner: {winner}", wasps="", moles="", crows="")
    records = {
        gang: (war[gang].wins, war[gang].draws, war[gang].losses) for gang in war.export.gangs
    }
    assert records == {"crows": (2, 1, 0), "wasps": (1, 1, 1), "moles": (0, 1, 2)}


def short_war():
    return War("minimum_battles: 1").gang("crows", "opening: {reputation: 2}")


def apotheosis():
    """The Wasps lead on rating, then the Moles, then the Crows."""
    return short_war().battle(wasps="", moles="", crows="")


def showdown():
    return apotheosis().ruling("pass: [wasps, moles, crows]")


def test_the_last_gangs_minimum_ends_the_war_and_a_skirmish_does_not():
    war = short_war().battle().battle().battle("skirmish: A demo", moles="", crows="")
    assert war.export.phase == "war"
    assert war.battle(moles="", crows="").export.phase == "apotheosis"
    assert war.battle(moles="", crows="").export.phase == "apotheosis"


def test_the_phase_waits_for_the_end_of_the_round():
    war = short_war().gang("bees", "player: gold, opening: {wins: 1}", like="wasps")
    war.gang("wasps", "opening: {wins: 1}")
    war.battle("date: 2027-03-01", crows="", moles="").battle("date: 2027-03-01", bees="", wasps="")
    assert war.battle(bees="", wasps="").export.phase == "apotheosis"


def test_openings_may_start_the_campaign_in_apotheosis():
    war = War("minimum_battles: 2").gang("wasps", "opening: {wins: 2}")
    assert war.gang("moles", "opening: {losses: 2}").export.phase == "apotheosis"


def test_a_withdrawal_can_end_the_war_and_ranks_last():
    war = short_war().gang("crows", "opening: {reputation: 50}").battle().ruling("withdraw: crows")
    assert (war.export.phase, war.export.standings[-1]) == ("apotheosis", "crows")
    assert war.export.top_dogs == ["wasps", "moles"]


def test_a_withdrawn_gang_neither_fights_nor_trades():
    War().ruling("withdraw: moles").battle().refuses("gang-withdrawn", "Slag Moles")
    war = War().ruling("withdraw: moles").downtime(moles="give: [{to: wasps, credits: 300}]")
    war.refuses("gang-withdrawn", "Slag Moles")


def test_nothing_is_given_to_a_withdrawn_gang():
    war = War().ruling("withdraw: moles").downtime(wasps="give: [{to: moles, credits: 50}]")
    war.newly_refuses("partner-withdrawn", "Slag Moles")


def test_a_latecomer_counts_from_the_day_it_joins():
    def late(day):
        return short_war().gang("crows", f"joined: 2027-03-{day}")

    assert late("01").battle().export.phase == "war"
    late("02").battle().refuses("wrong-phase", "latecomer", file="crows")
    late("02").battle(wasps="", crows="").refuses("unknown-gang", "not joined")


def test_each_gang_has_one_apotheosis_battle_or_passes():
    apotheosis().battle().battle(wasps="", crows="").refuses(
        "wrong-phase", "Sump Wasps", "Apotheosis"
    )
    apotheosis().ruling("pass: moles").battle().refuses("wrong-phase", "Slag Moles")
    assert apotheosis().battle().ruling("pass: crows").export.phase == "showdown"


def test_passing_too_early_is_one_error():
    war = short_war().ruling("pass: wasps")
    war.refuses("wrong-phase", "not in Apotheosis")
    assert war.battle(wasps="", moles="", crows="").battle().codes("error") == ["wrong-phase"]


def test_a_drawn_showdown_is_fought_again_by_the_same_top_dogs():
    war = showdown().battle(wasps="rewards: {reputation: -4}")
    assert (war.export.phase, war.export.overlord) == ("showdown", None)
    end = war.battle("winner: moles").export
    assert (end.phase, end.top_dogs, end.overlord) == ("concluded", ["wasps", "moles"], "moles")
    war.battle().refuses("wrong-phase", "Slag Moles is Overlord")


def test_only_the_top_dogs_fight_the_showdown():
    showdown().battle(wasps="", crows="").refuses("wrong-phase", "Sump Wasps and Slag Moles")
    assert showdown().battle("skirmish: For fun", wasps="", crows="").export.phase == "showdown"


def test_a_top_dog_who_withdraws_is_replaced():
    assert showdown().ruling("withdraw: wasps").export.top_dogs == ["moles", "crows"]


def test_a_full_tie_for_a_seat_waits_for_a_ruling():
    war = War("minimum_battles: 0").gang("voles", "player: grey", like="moles")
    war.ruling("pass: [wasps, moles, voles]").warns("top-dog-tie", "tiebreak: [moles, voles]")
    assert war.export.phase == "apotheosis"
    end = war.ruling("tiebreak: [voles, moles]").export
    assert (end.phase, end.top_dogs) == ("showdown", ["wasps", "voles"])


def test_a_tie_between_the_two_top_dogs_decides_nothing():
    war = War("minimum_battles: 0").gang("bees", "player: gold", like="wasps")
    assert war.ruling("pass: [wasps, moles, bees]").export.phase == "showdown"


def test_a_rematch_is_a_warning_and_allies_are_no_opponents():
    War().battle().battle().warns("rematch", "Slag Moles", "Sump Wasps")
    war = War().gang("crows").battle("winner: [wasps, moles]", wasps="", moles="", crows="")
    assert war.battle().codes("warning") == []


def test_a_players_two_gangs_should_take_turns_and_not_meet():
    def two():
        return War().gang("bees", like="wasps").gang("crows")

    two().battle().battle(wasps="", crows="").warns("same-gang-again", "yellow", "Bees")
    two().battle(wasps="", bees="").warns("own-gangs-meet", "yellow")
    assert two().battle().battle(bees="", crows="").codes("warning") == []
