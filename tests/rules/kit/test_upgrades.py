"""Upgrades, powers, pets, skills after a battle, and Hired Guns."""

import json

import pytest

from gangwar.ruleset import edition
from tests.support import War

RULES = edition("gang-war-3").rules
NO_ONE = {"Rook": None, "Jay": None, "Caw": None, "Peck": None}


def crows(gang_type, **fighters):
    return War(f"allow: [{gang_type}]").gang("crows", f"type: {gang_type}", **fighters)


def test_an_origin_may_be_listed_after_what_needs_it_and_a_flaw_is_refunded():
    picks = "[{name: Prime Specimen, take: T}, Natborn]"
    hires = f"{{name: A, type: Bruiser, upgrades: {picks}}}, "
    hires += "{name: B, type: Bruiser, upgrades: Nerve Burnout}"
    war = crows("Goliath").battle(crows=f"hire: [{hires}]")
    assert (war["A"].stats["T"], war["crows"].credits) == (5, 300 - 85 - 50)


@pytest.mark.parametrize(
    ("gang_type", "title", "key", "value"),
    [
        ("Goliath", "Bruiser Specialist", "category", "specialist"),
        ("Palanite Enforcers", "Subjugator Patrolman", "upgrades", ["Subjugator"]),
        ("Genestealer Cult", "Acolyte (Early Gen)", "upgrades", ["Early Generation"]),
    ],
)
def test_a_types_name_may_say_more(gang_type, title, key, value):
    assert getattr(crows(gang_type, Ned=f"type: {title}")["Ned"], key) == value


def test_a_movement_in_the_name_picks_a_profile_unless_two_have_it():
    assert crows("Venators", Ned="type: Hunter M3")["Ned"].stats["T"] == 4
    crows("Venators", Ned="type: Hunter M4").refuses("missing-answer", "profile 3 or 4")


def test_a_venators_skill_sets_come_from_the_leader_wherever_listed():
    war = crows("Venators", **NO_ONE, Ned="type: Hunt Champion, xp: 9")
    war.gang("crows", Kal="type: Hunt Leader, upgrades: [Primary Agility]")
    assert war.battle(crows="advances: {fighter: Ned, take: Dodge}")["Ned"].xp == 1


def test_a_legacy_opens_its_houses_list():
    hunter = "hire: {name: Ned, type: Hunter, upgrades: Escher Legacy, gear: Lasgun}"
    assert crows("Venators").battle(crows=hunter)["Ned"].value == 50 + 30 + 5


def test_cyberteknika_mend_and_a_better_level_costs_the_difference():
    war = crows("Van Saar", Ned="type: Tek, injuries: [Eye Injury]")
    war.downtime(crows="upgrade: {fighter: Ned, name: Ocular Alpha}")
    war.downtime(crows="upgrade: {fighter: Ned, name: Ocular Gamma}")
    ned = war["Ned"]
    assert (ned.upgrades, ned.stats["BS"], war["crows"].credits) == (["Ocular Gamma"], 3, 215)


def test_a_legendary_name_is_an_advancement():
    war = War().gang("moles", Gaffer="xp: 6")
    gaffer = war.downtime(moles="advances: {fighter: Gaffer, take: Iron Hard}")["Gaffer"]
    assert (gaffer.upgrades, gaffer.skills, gaffer.xp, gaffer.value) == (["Iron Hard"], [], 0, 110)


def test_a_psyker_starts_with_a_power_and_learns_another():
    war = crows("Chaos Helots", Ned="type: Witch, powers: Assail, xp: 9")
    war.downtime(crows="advances: {fighter: Ned, take: Scouring}")
    assert (war["Ned"].powers, war["Ned"].xp) == (["Assail", "Scouring"], 0)
    crows("Goliath", Ned="type: Bruiser, powers: Assail").refuses("bad-upgrade", "no psyker")


def test_a_pet_whose_owner_dies_wants_a_fit_owner():
    war = War().gang("wasps", Fang="type: Phyrr Cat, owner: Sting")
    war.battle(wasps="injuries: {fighter: Sting, roll: 66}").released.warns("stray-pet", "rehome")
    war.downtime(wasps="rehome: {fighter: Fang, to: Ada}").refuses("wrong-owner", "Leader")


def test_a_pet_is_not_rehomed_to_its_own_owner():
    war = War().gang("wasps", Fang="type: Phyrr Cat, owner: Sting")
    war.downtime(wasps="rehome: {fighter: Fang, to: Sting}").refuses("no-effect", "already")


def test_connected_gives_a_second_action_and_a_fixer_earns_once():
    war = War().gang("wasps", Sting="skills: [Connected, Fixer]")
    seek = "{fighter: Sting, action: Trade, roll: 2}"
    fixer = "{skill: Fixer, fighter: Sting, roll: 3}"
    assert war.battle(wasps=f"actions: [{seek}, {seek}], use: {fixer}")["wasps"].credits == 330
    war.battle(wasps=f"use: [{fixer}, {fixer}]").refuses("already-used", "Fixer")


def test_an_archeoteks_first_alpha_implant_is_free():
    def hired(*upgrades):
        war = crows("Van Saar", Jay=None).gang("crows", "opening: {credits: 500}")
        hire = f"{{name: Cog, type: Archeotek, upgrades: [{', '.join(upgrades)}]}}"
        war.downtime(crows=f"hire: {hire}")
        return 500 - war["crows"].credits, war["Cog"].value

    assert hired("Ocular Alpha") == (125, 125)
    assert hired("Ocular Alpha", "Motive Alpha") == (125 + 20, 145)  # Half of 35, rounded up.
    assert hired("Ocular Gamma") == (125 + 45, 170)  # Half of 85.


def fed(entry, slopper="type: Slopper", crew="Bo"):
    war = War().gang("wasps", Stew=slopper, Bo="recovering: true")
    return war.battle(wasps=f"crew: [{crew}], use: [{entry}]")


def test_a_sloppers_six_gets_a_fighter_out_of_recovery_in_time_to_fight():
    six, five = (f"{{skill: Grub's Up, fighter: Bo, roll: {roll}}}" for roll in (6, 5))
    assert fed(six)["Bo"].xp == 1
    fed(five).refuses("not-available", "Bo", "Recovery")
    fed(f"{five}, {six}").refuses("already-used", "Bo")
    fed(six, slopper=None).refuses("not-eligible", "Grub's Up")
    fed(six.replace("Bo", "Stew"), crew="Ada").refuses("wrong-state", "patient")


def test_a_rumour_monger_who_is_believed_takes_reputation_for_an_action():
    def spread(dice, more=""):
        use = f"use: {{skill: Rumour-monger, fighter: Sting, {dice}}}"
        war = War().gang("wasps", Sting="advances: [Rumour-monger], stats: {Int: 7}")
        return war.battle(wasps=f"{use}, {more}")

    for dice, swing in (("roll: 7, d3: 2", 2), ("roll: 6", 0)):
        war = spread(dice)
        assert (war["wasps"].reputation, war["moles"].reputation) == (4 + swing, 4 - swing)
    spread("roll: 6", "actions: {fighter: Sting, action: Trade, roll: 5}").refuses("already-busy")


def test_a_house_pays_less_for_a_hireling_of_the_same_value():
    war = War().battle(moles="hire: {name: Digger, type: Ambot}")
    assert (war["moles"].credits, war["Digger"].value) == (115, 215)


def test_a_merc_costs_only_gear_gains_xp_and_leaves_it_behind():
    war = War().battle(
        wasps="hire_before: {name: Kal, type: Merc, gear: Lasgun}, upkeep: {fighter: Kal, roll: 1}"
    )
    assert (war["wasps"].credits, war["Kal"].xp) == (300 - 5 - 15, 1)
    assert war.battle(wasps="injuries: {fighter: Kal, roll: 66}")["wasps"].stash == ["Lasgun"]


def test_a_bounty_hunter_comes_free_for_one_battle_against_a_wanted_enemy():
    hunter = "hire_before: {name: Kal, type: Bounty Hunter}"
    war = War().gang("wasps", "opening: {reputation: 5}")
    war.ruling("adjust: {moles: {fighters: {Dig: {bounty: 50}}}}").battle(wasps=hunter)
    assert (war["Kal"].status, war["Kal"].value, war["wasps"].credits) == ("left", 400, 300)
    war = War().gang("wasps", "opening: {reputation: 5}")
    war.battle(wasps=hunter).refuses("not-for-hire", "wanted enemy")


def test_two_injuries_in_one_name_are_noticed():
    war = War().gang("wasps", Ada="injuries: Hobbled and Eye Injury")
    war.refuses("misspelt", "Hobbled", "Write a list")


def ways_to(group, rules):
    """Each gang type and fighter type to which an upgrade of the set is open."""
    for gang in rules.gang_types.values():
        for kind in rules.fighter_type_index[gang.name].values():
            if group.open_to(gang, kind) and not gang.hunters:
                yield from (
                    (gang, kind, u) for u in group.options.values() if kind.is_among(u.types)
                )


@pytest.mark.parametrize("name", RULES.upgrades)
def test_every_upgrade_of_every_set_can_be_taken(name):
    group = RULES.upgrades[name]
    ways = {upgrade.name: (gang, kind, upgrade) for gang, kind, upgrade in ways_to(group, RULES)}
    assert ways.keys() == group.options.keys()
    for gang, kind, upgrade in ways.values():
        choice = upgrade.choose
        take = list((choice.among or ("M", "WS"))[: len(choice.steps)]) if choice else []
        taken = [*filter(None, [group.needs]), {"name": upgrade.name, "take": take}]
        fighters = {"Ned": f"type: {json.dumps(kind.name)}, upgrades: {json.dumps(taken)}"}
        if kind.category == "leader":
            fighters["Rook"] = None
        elif group.leader_needs:
            fighters["Rook"] = f"upgrades: {group.leader_needs}"
        assert upgrade.name in crows(gang.name, **fighters)["Ned"].upgrades


def test_a_bullet_merchant_makes_ammunition_common():
    war = War().gang("wasps", Monger="type: Bullet Merchant")
    assert war.battle(wasps="buy: Gas shells (boltgun)")["wasps"].credits == 275
