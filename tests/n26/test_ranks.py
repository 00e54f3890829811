"""Ranks, the advancement table and promotion."""

import pytest

from tests.n26.support import Season, act

AGILE = "skills: [Catfall, Clamber, Dodge, Mighty Leap, Spring Up, Sprint]"
"""All of a Gang Sister's one Primary set."""


def advanced(entry, name="Ada", past="xp: 18", more=""):
    """A fighter trains, which takes Ada to her rank at 19 XP."""
    war = Season().gang("wasps", **{name: past})
    advances = f"advances: [{{fighter: {name}, {entry}}}]" if entry else "advances: []"
    return war.post_cycle(wasps=f"{act(f'{name}, action: Train')}, {advances}, {more}")


@pytest.mark.parametrize(
    ("roll", "stat", "becomes", "adds"),
    [(2, "Ld", 7, 5), (6, "I", 5, 10), (9, "WS", 3, 15), (11, "Sv", 5, 20), (12, "Wil", 7, 5)],
)
def test_a_characteristic_adds_the_value_of_its_own_row(roll, stat, becomes, adds):
    ada = advanced(f"roll: {roll}, take: {stat}")["Ada"]
    assert (ada.stats[stat], ada.value, ada.xp) == (becomes, 40 + adds, 20)


@pytest.mark.parametrize(
    ("entry", "skill", "adds"),
    [
        ("roll: 2, random: Agility, take: 3", "Dodge", 5),
        ("roll: 5, take: Dodge", "Dodge", 10),
        ("roll: 5, random: Shooting, take: Marksman", "Marksman", 10),
        ("roll: 7, take: Marksman", "Marksman", 15),
        ("roll: 12, take: Juggernaut", "Juggernaut", 30),
        ("roll: 12, take: Dodge", "Dodge", 10),
    ],
)
def test_a_skill_adds_by_its_set_and_how_it_was_picked(entry, skill, adds):
    ada = advanced(entry)["Ada"]
    assert (ada.skills, ada.value) == ([skill], 40 + adds)


@pytest.mark.parametrize(
    "entry",
    [
        "roll: 4, take: Dodge",
        "roll: 6, take: Marksman",
        "roll: 11, take: Mentor",
        "roll: 4, random: Combat, take: 1",
    ],
)
def test_a_higher_row_is_refused(entry):
    advanced(entry).refuses("bad-advance", "takes a roll of")


def test_nothing_is_taken_twice_or_past_its_best():
    advanced("roll: 5, take: Dodge", past="xp: 18, skills: Dodge").refuses("bad-advance", "already")
    advanced("roll: 11, take: Sv", past="xp: 18, stats: {Sv: 3}").refuses(
        "bad-advance", "no better"
    )


def test_there_is_no_roll_without_a_new_rank():
    advanced("roll: 7, take: Cl", past="xp: 16").refuses("not-enough-xp", "18 XP", "19 XP")


def test_a_roll_that_is_left_out_stays_owed():
    war = advanced(None)
    war.warns("advance-owed", "Ada", "1 advancement")
    war.ruling("cycle: 2").post_cycle(2, wasps="advances: {fighter: Ada, roll: 10, take: T}")
    assert war["Ada"].stats["T"] == 4


def test_two_ranks_in_a_cycle_are_two_rolls():
    war = Season().fight(wasps="extra_xp: {Mite: 5}")
    war.post_cycle(
        wasps="advances: [{fighter: Mite, roll: 6, take: M}, {fighter: Mite, roll: 6, take: M}]"
    )
    assert (war["Mite"].xp, war["Mite"].stats["M"], war["Mite"].value) == (7, 8, 45)


def test_a_wyrd_learns_powers_as_skills():
    war = Season().crows("Delaque", Rook="Master of Shadow", Jay="Psy-Gheist, xp: 6")
    entry = "advances: {fighter: Jay, roll: 8, take: Terrify}"
    war.post_cycle(crows=f"everyone_else_trains: true, {entry}")
    assert (war["Jay"].powers, war["Jay"].value) == (["Terrify"], 30 + 15)
    advanced("roll: 12, take: Terrify").refuses("bad-advance", "not open")


def test_a_vehicle_learns_only_a_vehicles_skills():
    war = Season().crows("Enforcers", Rook="Captain", Jay="Tauros Venator, xp: 18")
    entry = "advances: {fighter: Jay, roll: 8, take: Gunfighter}"
    war.post_cycle(crows=f"everyone_else_trains: true, {entry}").refuses("bad-advance", "vehicle")


class TestPromotion:
    def test_a_prospect_becomes_a_specialist_in_place_of_a_roll(self):
        war = advanced(None, "Mite", "xp: 11", "promote: {fighter: Mite, specialisation: Medic}")
        mite = war["Mite"]
        assert (mite.category, mite.type, mite.value) == ("ganger", "Little Sister", 40)
        assert (mite.skills, war.codes("warning")) == (["Medicate"], [])
        advanced("roll: 7, take: Cl", "Mite", "xp: 11").refuses("not-enough-xp", "Mite")

    def test_a_rank_on_the_way_is_still_rolled_for(self):
        war = Season().gang("wasps", Mite="xp: 9").fight(wasps="extra_xp: {Mite: 3}").post_cycle()
        war.warns("advance-owed", "Mite", "1 advancement")

    def test_a_specialisation_that_was_left_out_is_chosen_later(self):
        war = advanced(None, "Mite", "xp: 11")
        war.warns("left-out", "Mite", "specialisation")
        war.ruling("cycle: 2").post_cycle(2, wasps="upgrade: {fighter: Mite, name: Scout}")
        assert war["Mite"].skills == ["Clamber"]

    def test_a_ganger_rolls_and_then_becomes_a_champion_with_a_tactic(self):
        war = advanced("roll: 4, take: Cl", past="xp: 36", more="tactics: 11")
        assert (war["Ada"].category, war["Ada"].type, war["Ada"].value) == (
            "champion",
            "Gang Sister",
            45,
        )
        assert war["wasps"].tactics == ["Point-blank Shot"]

    def test_a_corpse_grinders_initiate_chooses_and_gives_up_his_gun(self):
        def trained(keys):
            war = Season().crows(
                "Corpse Grinders", Rook="Butcher", Jay="Initiate, xp: 12, gear: Stub gun"
            )
            return war.post_cycle(crows=f"everyone_else_trains: true, {keys}")

        assert trained("advances: {fighter: Jay, roll: 4, take: Cl}")["Jay"].category == "prospect"
        war = trained("promote: {fighter: Jay, specialisation: Brawler}")
        assert (war["Jay"].gear, war["crows"].stash) == ([], ["Stub gun"])
        assert not war.says("advance-owed")


def test_a_set_with_nothing_left_to_learn_is_not_rolled_in():
    war = advanced("roll: 5, random: Agility, take: 1", past=f"xp: 18, {AGILE}")
    assert "Ada has nothing left to learn in Agility." in [e.message for e in war.campaign.errors]


def test_a_roll_that_offers_nothing_opens_the_whole_table():
    def with_int(value):
        past = f"xp: 18, {AGILE}, stats: {{Ld: 10, Int: {value}}}"
        return advanced("roll: 2, take: T", past=past)

    with_int(9).refuses("bad-advance", "takes a roll of 10")
    assert (with_int(10)["Ada"].stats["T"], with_int(10)["Ada"].value) == (4, 40 + 20)


def test_one_who_was_promoted_in_an_unfiled_sequence_specialises_in_the_next():
    war = Season().fight(wasps="extra_xp: {Mite: 11}").ruling("cycle: 2").fight()
    entry = "promote: {fighter: Mite, specialisation: Medic}"
    mite = war.post_cycle(2, wasps=entry)["Mite"]
    assert (mite.category, mite.skills, mite.value) == ("ganger", ["Medicate"], 25 + 15)
    war.ruling("cycle: 3").post_cycle(3, wasps=entry).refuses("wrong-state", "not a Prospect")
