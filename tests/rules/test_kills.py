"""Enemies taken out of action."""

from tests.support import War

OPEN = "unfinished: true, crew: null"


def test_an_enemy_is_two_xp_and_a_hero_one_more():
    war = War().battle(wasps="took_out: {Regina: [Dig, Gaffer], Ada: Pup}")
    assert (war["Regina"].xp, war["Regina"].kills) == (1 + 2 + 3, 2)
    assert (war["Ada"].xp, war["wasps"].kills, war["moles"].kills) == (1 + 2, 3, 0)


def test_a_kill_counts_before_the_other_side_is_filed():
    assert War().battle(wasps="took_out: {Sting: Shovel}", moles=OPEN)["Sting"].xp == 1 + 3


def test_nobody_takes_out_a_fighter_who_stayed_at_home():
    war = War().battle(wasps="took_out: {Ada: Pup}", moles="crew: [Gaffer]")
    war.refuses("not-in-crew", "Ada", "Pup")


def test_a_later_half_that_contradicts_a_kill_blocks_nobody():
    war = War().battle(wasps="took_out: {Ada: Pup}", moles=OPEN)
    war.battle("date: 2027-03-01", wasps=OPEN, moles="crew: [Gaffer]")
    war.warns("side-reopened", "Ada", "Pup")
    assert (war["Ada"].xp, war["Ada"].kills) == (1, 0)


def test_a_fighter_goes_out_once():
    War().battle(wasps="took_out: {Ada: Pup, Bo: Pup}").refuses("already-busy", "Pup")


def test_a_pet_has_its_kills_and_no_xp():
    war = War().gang("wasps", Fang="type: Phyrr Cat").battle(wasps="took_out: {Fang: Pup}")
    assert (war["Fang"].kills, war["Fang"].xp) == (1, 0)


def test_a_victim_who_blames_someone_else_is_a_warning_that_names_all():
    def blaming(by):
        hurt = f"injuries: {{fighter: Pup, roll: 22, by: {by}}}"
        return War().battle(wasps="took_out: {Ada: Pup}", moles=hurt)

    blaming("Bo").warns("halves-disagree", "Ada", "Pup", "Bo")
    assert not any(blaming(by).campaign.problems for by in ("ada", "wasps/Ada", "Sump Wasps"))


def test_two_gangs_that_claim_one_fighter_are_both_named():
    war = War().gang("crows")
    war.battle(wasps="took_out: {Ada: Pup}", crows="took_out: {Jay: Pup}", moles="")
    war.warns("halves-disagree", "Ada", "Jay", "Pup")


def test_outsiders_are_enemies_too_and_may_be_many():
    war = War().battle("outsiders: Zombie", wasps="took_out: {Ada: [zombie, Zombie]}")
    assert (war["Ada"].xp, war["wasps"].kills, war.campaign.problems) == (1 + 2 + 2, 2, [])
    slip = War().battle("outsiders: Zombie", wasps="took_out: {Ada: Zombi}")
    slip.refuses("unknown-fighter", "Zombie")


def test_a_hired_gun_whom_the_other_side_has_yet_to_report_blocks_nobody():
    def first():
        return War().battle(wasps="took_out: {Ada: Kal}", moles=OPEN)

    first().warns("unknown-fighter", "Kal", "Slag Moles")
    assert first()["Ada"].xp == 1 + 2
    hired = "hire_before: {name: Kal, type: Merc}, upkeep: {fighter: Kal, roll: 1}"
    war = first().battle("date: 2027-03-01", wasps=OPEN, moles=hired)
    assert (war["Ada"].xp, war["Ada"].kills, war.campaign.problems) == (1 + 2, 1, [])
    first().battle("date: 2027-03-01", wasps=OPEN, moles="").warns("unknown-fighter", "Kal")


def test_a_slip_or_a_friend_is_not_taken_for_such_a_hire():
    War().battle(wasps="took_out: {Ada: Gafer}", moles=OPEN).refuses("unknown-fighter", "Gaffer")
    War().battle(wasps="took_out: {Ada: Cleo}", moles=OPEN).refuses("unknown-fighter", "Cleo")
