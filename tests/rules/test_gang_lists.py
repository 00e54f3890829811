"""Each gang list's own campaign rules. The crows' Rook is worth 120, and Caw 30."""

import pytest

from gangwar.views.night.briefing import reminders
from tests.dominion.support import season, won
from tests.support import War

ALLOW = "allow: [Genestealer Cult, Chaos Helots, Slave Ogryns, Venators]"
CAW_CAPTURED = "injuries: {fighter: Caw, roll: 55, escape: 1}"
ADA_CAPTURED = "injuries: {fighter: Ada, roll: 55, escape: 1}"
NOBODY = dict.fromkeys(("Rook", "Jay", "Caw", "Peck"))


@pytest.fixture(params=[lambda: War(ALLOW), season])
def crows(request):
    return lambda gang_type, keys="": request.param().gang("crows", f"type: {gang_type}, {keys}")


def action(fighter, name, keys):
    return f"actions: {{fighter: {fighter}, action: {name}, {keys}}}"


def sale(fighter, captive, keys=""):
    return action(fighter, "Sell to the Guilders", f"captives: {captive}, {keys}")


def test_a_genestealer_cultist_fetches_full_value(crows):
    war = crows("Genestealer Cult").battle(crows=CAW_CAPTURED, wasps=sale("Regina", "Caw"))
    assert (war["wasps"].credits, war.released["wasps"].credits) == (300 + 30, 300 + 15)


def test_a_genestealer_cult_pays_the_doc_3d6(crows):
    doc = action("Rook", "Medical Escort", "patient: Caw, fee: 15, roll: 6")
    war = crows("Genestealer Cult").battle(crows=f"injuries: {{fighter: Caw, roll: 61}}, {doc}")
    assert war["crows"].credits == 300 - 150


@pytest.mark.parametrize("cult", ["Genestealer Cult", "Chaos Helots"])
def test_a_cult_sells_nobody_to_the_guilders(crows, cult):
    war = crows(cult).battle(wasps=ADA_CAPTURED, crows=sale("Rook", "Ada"))
    assert len(war.campaign.errors) == 1
    assert "cannot Sell to the Guilders" in war.campaign.errors[0].message


def test_a_genestealer_cult_makes_captives_disappear():
    war = season().gang("crows", "type: Genestealer Cult")
    war.battle(wasps=ADA_CAPTURED, crows=action("Rook", "Dispose of Captives", "captives: Ada"))
    assert war["Ada"].status == "dead"


@pytest.mark.parametrize(("reputation", "slots"), [(1, 1), (9, 1), (10, 2), (30, 6)])
def test_a_genestealer_cult_has_fewer_hangers_on_at_first_and_no_most(crows, reputation, slots):
    def hiring(count):
        types = ["Ammo-jack"] * 3 + ["Rogue Doc"] * 2 + ["Slopper", "Dome Runner"]
        hires = ", ".join(f"{{name: N{n}, type: {kind}}}" for n, kind in enumerate(types[:count]))
        war = crows("Genestealer Cult", f"opening: {{reputation: {reputation}, credits: 900}}")
        return war.downtime(crows=f"hire: [{hires}]")

    assert not hiring(slots).campaign.errors
    hiring(slots + 1).refuses("no-slot", "Hanger-on")


def test_a_runaway_ogryn_fetches_d6_times_ten_more(crows):
    war = crows("Slave Ogryns").battle(crows=CAW_CAPTURED, wasps=sale("Regina", "Caw", "roll: 4"))
    assert war["wasps"].credits == 300 + 15 + 40


def test_ogryns_buy_only_wargear_at_the_trading_post(crows):
    crows("Slave Ogryns").downtime(crows="buy: Lasgun").refuses("not-on-sale", "no weapon")
    assert crows("Slave Ogryns").downtime(crows="buy: Drop rig")["crows"].stash == ["Drop rig"]


def test_venators_sell_for_full_value_and_claim_half_for_the_dead(crows):
    hurt = """injuries: [{fighter: Ada, roll: 55, escape: 1},
        {fighter: Dart, roll: 66}, {fighter: Sting, roll: 62}]"""
    war = crows("Venators").battle(wasps=hurt, crows=sale("Rook", "Ada"))
    # Ada is worth 50. Half of Dart's 45 rounds up to 25, and Sting dies untreated.
    assert (war["crows"].credits, war.released["crows"].credits) == (300 + 50 + 25 + 50, 300 + 25)


@pytest.mark.parametrize(
    ("gang_type", "territory", "reputation"),
    [
        ("Genestealer Cult", "Mine Workings", 2),
        ("Chaos Helots", "Corpse Farm", 1),
        ("Corpse Grinder Cult", "Corpse Farm", 1),
        ("Corpse Grinder Cult", "Fighting Pit", 2),
        ("Corpse Grinder Cult", "Bone Shrine", 0),
        ("Venators", "Mine Workings", 0),
        ("Palanite Enforcers", "Generatorium", 0),
    ],
)
def test_a_list_has_the_boons_that_it_says(gang_type, territory, reputation):
    assert won(territory, gang_type)["crows"].reputation == 4 + reputation


def test_venators_have_the_boons_of_their_leaders_legacy():
    leader = {**NOBODY, "Hook": "type: Hunt Leader, upgrades: Orlock Legacy"}
    assert won("Mine Workings", "Venators", **leader)["crows"].reputation == 4 + 2


@pytest.mark.parametrize(
    ("gang_type", "ganger"), [("Genestealer Cult", "Neophyte Hybrid"), ("Chaos Helots", "Cultist")]
)
def test_a_cults_settlement_gives_a_ganger_on_one_six(gang_type, ganger):
    recruit = f"{{name: New, type: {ganger}}}"
    use = f"territory: Settlement, roll: 1, recruit_roll: [6, 1], recruits: {recruit}"
    war = season().gang("crows", f"type: {gang_type}").battle(crows=f"use: {{{use}}}")
    assert (war["New"].category, war["crows"].credits) == ("ganger", 300 + 10)


def test_enforcers_take_income_only_from_their_precinct_and_are_never_dominator():
    war = won("Old Ruins", "Palanite Enforcers", side="use: {territory: Settlement, roll: 3}")
    assert war["crows"].credits == 300 + 30
    assert war.export.triumphs["Dominator"] == ["moles", "wasps"]
    war.battle(crows="use: {territory: Old Ruins, roll: 3}").refuses("spare-answer", "Old Ruins")


def test_a_rookie_comes_free_for_each_enforcer_who_dies_or_retires():
    def hiring(*names):
        hires = ", ".join(f"{{name: {name}, type: Rookie}}" for name in names)
        war = season().gang("crows", "type: Palanite Enforcers")
        return war.battle(
            crows=f"injuries: {{fighter: Caw, roll: 66}}, retire: Jay, hire: [{hires}]"
        )

    assert hiring("One", "Two")["crows"].credits == 300
    hiring("One", "Two", "Three").refuses("not-for-hire", "Rookie")


def test_spyrers_gain_two_xp_each_for_a_win_and_no_boons():
    party = {**NOBODY, "Ox": "type: Orrus", "Imp": "type: Caryatid Prime, owner: Ox"}
    war = won("Generatorium", "Spyrers", **party)
    assert (war["Ox"].xp, war["crows"].reputation) == (1 + 2, 4)


def test_spyrers_may_hire_their_own_pet():
    war = season().found("crows", "type: Spyrers", **NOBODY)
    war.gang("crows", Ox="type: Orrus", Imp="type: Caryatid Prime, owner: Ox")
    assert war["crows"].credits == 1000 - 350 - 90


@pytest.mark.parametrize("gang_type", ["Slave Ogryns", "Ash Waste Nomads"])
def test_some_gangs_are_always_outlaws(gang_type):
    war = season().gang("crows", f"type: {gang_type}").downtime(crows="alignment: Law Abiding")
    war.refuses("wrong-alignment", "always Outlaw")


def test_only_in_dominion_does_an_orlock_specialist_take_a_heavy_weapon():
    def armed(war):
        war.gang("moles", "stash: Heavy stubber", Dig="specialist: true")
        return war.downtime(moles="move: {item: Heavy stubber, to: Dig}")

    assert armed(season())["Dig"].gear == ["Heavy stubber"]
    armed(War()).refuses("cannot-carry", "heavy")


def test_nobody_is_promoted_to_death_maiden_in_dominion():
    war = season().gang("wasps", Ada="specialist: true, xp: 12")
    war.downtime(wasps="promote: {fighter: Ada, to: Death-Maiden, skill: Sprint}")
    war.refuses("bad-advance", "Death-Maiden")


def listed(gang_type, *types):
    """A season with a new gang, whose fighters are F0, F1 and so on."""
    fighters = {f"F{n}": f"type: {name}" for n, name in enumerate(types)}
    return season().found("crows", f"type: {gang_type}", **NOBODY, **fighters)


@pytest.mark.parametrize(
    ("gang_type", "legal", "extra"),
    [
        ("Genestealer Cult", ["Cult Alpha", "Neophyte Hybrid"], "Aberrant"),
        ("Corpse Grinder Cult", ["Butcher", "Skinner", "Initiate"], "Skinner"),
        (
            "Badzone Enforcers",
            ["Badzone Captain", "Badzone Patrolman", *["Enlisted Hive Scum"] * 2],
            "Badzone Sergeant",
        ),
        (
            "Outcasts",
            ["Outcast Leader", *["Outcast Champion"] * 2, *["Outcast Hive Scum"] * 8],
            "Outcast Champion",
        ),
    ],
)
def test_a_lists_own_ratio_holds_at_founding_and_at_each_hire(gang_type, legal, extra):
    assert not listed(gang_type, *legal).campaign.errors
    listed(gang_type, *legal, extra).refuses("wrong-ratio", "Hire 1 more")
    war = listed(gang_type, *legal).downtime(crows=f"hire: {{name: New, type: {extra}}}")
    war.refuses("wrong-ratio", "would have")
    assert not war.released.campaign.errors


def test_a_gang_that_losses_have_put_out_of_ratio_may_hire_others():
    war = listed("Corpse Grinder Cult", "Butcher", "Skinner", "Initiate")
    war.downtime(crows="retire: F2").downtime(crows="hire: {name: New, type: Initiate}")
    assert not war.campaign.errors


def test_an_acolyte_leads_in_dominion_and_a_ganger_comes_before_a_specialist():
    war = listed("Genestealer Cult", "Cult Alpha", "Hybrid Acolyte", *["Neophyte Hybrid"] * 2)
    assert war.downtime(crows="retire: F0")["F1"].category == "leader"
    assert war.released.codes("error") == ["missing-answer"]  # There, the Neophytes tie.
    war = listed("Chaos Helots", "Demagogue", "Cultist, category: specialist", "Cultist")
    assert war.downtime(crows="retire: F0")["F2"].category == "leader"
    assert war.released["F1"].category == "leader"


def test_every_enforcer_has_equipment_sets():
    kit = "Patrolman, gear: [Autopistol, Shock baton], sets: {A: Autopistol, B: Shock baton}"
    assert list(listed("Palanite Enforcers", "Captain", kit)["F1"].sets) == ["A", "B"]


def test_game_night_reminds_a_gang_of_what_is_left_to_it():
    war = season().gang("crows", "type: Palanite Enforcers", Caw="skills: Mentor, gear: Ghast")
    state, rules = war.campaign.state, war.campaign.rules
    about = [name for name, _ in reminders(state.gangs["crows"], [], rules)]
    assert about == ["Palanite Enforcers", "Caw, Mentor", "Caw, Ghast"]
