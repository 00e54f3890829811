"""Fittings, loadouts and bionics."""

import pytest

from gangwar.engine.rules.kit.profiles import armour_save, as_fitted, field_save
from tests.support import War, described

DUMDUM = "Dumdum rounds (stub gun)"
SIGHTED = "gear: [{item: Shotgun, with: [Telescopic sight]}]"


def fighter(war, name):
    assert not war.campaign.errors
    return war.campaign.state.gangs["wasps"].fighters[name]


@pytest.mark.parametrize("sight", ["", ", {item: Telescopic sight, from: Ada, to: Bo}"])
def test_a_fitting_follows_its_weapon_though_a_report_moves_it_too(sight):
    war = War().gang("wasps", Ada="gear: [{item: Telescopic sight, fitted_to: Shotgun}, Shotgun]")
    war.battle(wasps=f"move: [{{item: Shotgun, from: Ada, to: Bo}}{sight}]")
    assert (war["Ada"].gear, war["Bo"].gear) == ([], ["Shotgun", "Telescopic sight"])


@pytest.mark.parametrize(("to", "bo", "cleo"), [("Bo", 1, 0), ("Cleo", 0, 1)])
def test_a_fitting_that_is_fetched_later_is_taken_from_where_its_weapon_went(to, bo, cleo):
    def fetched(war):
        war.gang("wasps", Ada=SIGHTED).battle(wasps="move: {item: Shotgun, from: Ada, to: Bo}")
        sight = f"item: Telescopic sight, from: Ada, to: {to}"
        return war.gang("wasps", Cleo="gear: Lasgun").battle(wasps=f"move: {{{sight}}}")

    fetched(War()).refuses("misfit", "Shotgun that Bo carries", "from: Bo")
    war = fetched(War()).under("gang-war-1")
    war.warns("misfit", "Shotgun that Bo carries")
    assert [war[name].gear.count("Telescopic sight") for name in ("Bo", "Cleo")] == [bo, cleo]


def test_a_weapon_and_its_fitting_can_be_discarded_or_sold_by_name():
    war = War().gang("wasps", f"stash: {SIGHTED[6:]}", Ada=SIGHTED)
    sale = "{fighter: Regina, action: Seek Buyer, sell: [Shotgun, Telescopic sight], roll: [1, 1]}"
    gone = "{item: Shotgun, from: Ada}, {item: Telescopic sight, from: Ada}"
    war.battle(wasps=f"actions: [{sale}], discard: [{gone}]")
    assert (war["wasps"].credits, war["wasps"].stash, war["Ada"].gear) == (300 + 20 + 15, [], [])


@pytest.mark.parametrize(("pick", "moved"), [("[Dumdum]", [DUMDUM]), ("[]", [])])
def test_with_picks_among_copies(pick, moved):
    war = War().gang("wasps", Ada="gear: [{item: Stub gun, with: Dumdum rounds}, Stub gun]")
    war.battle(wasps=f"move: [{{item: Stub gun, with: {pick}, from: Ada, to: Bo}}]")
    assert war["Bo"].gear == ["Stub gun", *moved]


def test_a_bare_fitting_joins_the_only_weapon_that_takes_it():
    war = War().gang("wasps", Bo="gear: [Lasgun, Boltgun]")
    war.gang("wasps", Ada="gear: [Gas shells, Lasgun, Boltgun]")
    assert fighter(war, "ada").gear[1].label == "Boltgun with Gas shells (boltgun)"
    war.gang("wasps", "stash: [Las-projector]").battle(wasps="move: {item: Las-projector, to: Bo}")
    war.refuses("misfit", "Lasgun or Boltgun", "fitted_to")


def test_a_fitting_waits_for_a_weapon_that_is_handed_over_later():
    war = War().gang("wasps", "stash: [Stub gun]")
    war.battle(wasps="buy: {item: Dumdum rounds, for: Ada}, move: {item: Stub gun, to: Ada}")
    assert fighter(war, "ada").gear[0].label == f"Stub gun with {DUMDUM}"


def test_a_misfit_is_told_what_it_fits():
    war = War().battle(wasps="buy: {item: Lasgun, with: Dumdum rounds}")
    war.refuses("misfit", "Lasgun", "Stub gun")


def test_a_profile_is_changed_by_what_is_fitted():
    gun = "{item: Lasgun, master_crafted: true, with: [Hotshot las pack]}"
    war = War().gang("wasps", Ada=f"gear: [{gun}]")
    [line] = as_fitted(fighter(war, "ada").gear[0], war.campaign.rules)
    assert (line.strength, line.ap, line.ammo, line.traits) == ("4", "-1", "4", ("Master-crafted",))


def test_an_undersuit_betters_the_save_and_a_field_is_apart():
    war = War().gang("wasps", Ada="gear: [Mesh armour, Armoured undersuit, Displacer field]")
    ada, rules = fighter(war, "ada"), war.campaign.rules
    assert (armour_save(ada, rules), field_save(ada, rules)) == (4, 4)
    assert armour_save(fighter(war, "bo"), rules) is None


def test_a_mounted_fighter_has_two_slots_and_an_opening_is_only_warned():
    war = War().gang("wasps", Ada="""gear: [3x Stub gun, "Waster's dirtbike"]""")
    war.warns("overloaded", "2 weapon slots when mounted")


def test_master_crafting_is_rare_on_the_gangs_own_list_too():
    war = War().battle(wasps="buy: {item: Lasgun, master_crafted: true}")
    war.refuses("not-on-sale", "rarity 10")


@pytest.mark.parametrize(("edition", "skill"), [(1, 5), (2, 4)])
def test_a_bionic_mends_from_the_second_edition(edition, skill):
    war = War(f"ruleset: gang-war-{edition}")
    war.gang("wasps", Ada="injuries: [Eye Injury], gear: [Bionic eye]")
    assert war["Ada"].stats["BS"] == skill


def test_the_gear_of_the_dead_arrives_too_late_to_sell():
    sale = "actions: {fighter: Regina, action: Seek Buyer, sell: Lasgun, roll: 1}"
    death = "injuries: {fighter: Ada, roll: 66}"
    war = War().gang("wasps", Ada="gear: [Lasgun]")
    assert war.battle(wasps=death)["wasps"].stash == ["Lasgun"]
    war = War().gang("wasps", Ada="gear: [Lasgun]")
    war.battle(wasps=f"{death}, {sale}").refuses("not-held", "Lasgun")


def test_a_described_type_keeps_to_a_list_that_it_is_given():
    war = War().gang("wasps", Odd=described("ganger"), Eve=described("ganger", "Other"))
    war.gang("wasps", Eve="equipment: [Lasgun]").battle(wasps="buy: {item: Venom claw, for: Odd}")
    war.battle(wasps="buy: {item: Venom claw, for: Eve}").refuses("off-list", "Eve")


def test_a_clubs_own_item_stands_though_its_name_was_shipped_later():
    war = War("ruleset: gang-war-1, house_rules: {items: {Ironhead boltgun: {price: 30}}}")
    assert war.battle(wasps="buy: {item: Ironhead boltgun, for: Mite}")["Mite"].value == 50
    war = War("ruleset: gang-war-1").battle(
        wasps="buy: {item: Ironhead boltgun, price: 30, for: Mite}"
    )
    assert war["Mite"].value == 50


def test_a_clubs_own_gang_type_stands_but_a_mere_change_merges():
    own = (
        War("house_rules: {gang_types: {Squats: {house: true}}}").under("gang-war-1").campaign.rules
    )
    assert own.gang_types["Squats"].fighter_types == {}
    change = "house_rules: {gang_types: {Squats: {fighter_types: {Digger: {price: 30}}}}}"
    kin = War(change).campaign.rules.gang_types["Squats"].fighter_types
    assert (kin["Digger"].price, kin["Drill-kyn"].price) == (30, 50)
