"""What a card says, and how upgrades and fittings are told."""

import pytest

from gangwar.views.chronicle.working import value_parts
from gangwar.views.gangs.cards import kit, statline
from tests.support import War

SECOND = "ruleset: gang-war-2"


def ned(keys, gang_type="Escher", settings=SECOND):
    return War(f"{settings}, allow: [{gang_type}]").gang("crows", f"type: {gang_type}", Ned=keys)


def fighter(war):
    assert not war.campaign.errors, war.campaign.errors
    return war.campaign.state.gangs["crows"].fighters["ned"]


def card(war):
    return kit(fighter(war), war.campaign.rules)


def sister(gear, settings=SECOND):
    return card(ned(f"type: Sister, gear: [{gear}]", settings=settings))


def told(war):
    return [entry.event.told(war.campaign.state) for entry in war.campaign.ledger]


def test_ammunition_is_a_line_of_the_one_gun_that_has_it():
    loaded, plain = sister("{item: Stub gun, with: Dumdum rounds}, Stub gun").weapons
    assert (loaded.name, plain.name) == ("Stub gun", "Stub gun")
    assert [(line.mode, line.figures["Str"]) for line in loaded.lines] == [
        ("", "3"),
        ("Dumdum rounds", "4"),
    ]
    assert len(plain.lines) == 1


def test_guns_that_are_fitted_alike_share_an_entry():
    [pair] = sister("Stub gun, {item: Stub gun, price: 7}").weapons
    assert pair.name == "Stub gun ×2"


@pytest.mark.parametrize("settings", [SECOND, "ruleset: gang-war-1"])
def test_a_hotshot_pack_changes_its_gun_and_prints_no_other(settings):
    shown = sister("Lasgun, Hotshot las pack", settings)
    [(name, fittings, [line])] = shown.weapons
    assert (name, fittings, shown.lists) == ("Lasgun", ["Hotshot las pack"], {})
    assert [line.figures[heading] for heading in ("Str", "AP", "Am")] == ["4", "-1", "4+"]
    assert "Plentiful" not in line.traits


@pytest.mark.parametrize("guns", ["Autogun", "Lasgun, Laspistol"])
def test_a_pack_that_has_no_certain_gun_changes_none(guns):
    shown = sister(f"{guns}, Hotshot las pack", "ruleset: gang-war-1")
    assert {line.figures["Str"] for one in shown.weapons for line in one.lines} == {"3"}
    assert shown.lists == {"Gear": ["Hotshot las pack (not fitted)"]}


def test_master_crafting_shows_on_its_weapon():
    fine, plain = sister("{item: Boltgun, master_crafted: true}, Boltgun").weapons
    assert (fine.name, plain.name) == ("Master-crafted Boltgun", "Boltgun")
    assert ["Master-crafted" in one.lines[0].traits for one in (fine, plain)] == [True, False]


@pytest.mark.parametrize(
    ("gear", "save"),
    [
        ("Mesh armour", ["5+"]),
        ("Armoured undersuit", ["6+"]),
        ("Flak armour", ["6+", "5+ against Blasts and Templates"]),
        ("Flak armour, Armoured undersuit", ["5+", "4+ against Blasts and Templates"]),
        ("Light carapace armour, Displacer field", ["4+", "4+ field"]),
        ("Refractor field", ["5+ field"]),
    ],
)
def test_the_save(gear, save):
    lists = sister(gear).lists
    assert (lists["Save"], lists.get("Rules")) == (save, None)


def test_a_bought_suit_is_worn_in_place_of_an_included_one():
    war = ned("type: Patrolman, gear: Light carapace armour", "Palanite Enforcers")
    assert card(war).lists["Save"] == ["3+"]


def test_a_mount_and_a_harness_change_the_statline():
    war = ned("type: Gang Matriarch, gear: [Escher Cutter]")
    assert statline(fighter(war), war.campaign.rules)[0] == ("M", '9"', '5"', "better")
    war = ned("type: Gunner, gear: [Partial servo harness]", "Orlock")
    shown = {one.stat: one.shown for one in statline(fighter(war), war.campaign.rules)}
    assert [shown[stat] for stat in ("M", "S", "T", "I")] == ['4"', "5", "4", "5+"]


def test_upgrades_powers_and_special_rules_are_named():
    smithed = "type: Bruiser, upgrades: [Natborn, {name: Prime Specimen, take: T}]"
    lists = card(ned(smithed, "Goliath")).lists
    assert lists["Upgrades"] == ["Natborn", "Prime Specimen (T)"]
    assert "Physical Perfection" in lists["Rules"]
    assert card(ned("type: Witch, powers: Assail", "Chaos Helots")).lists["Powers"] == ["Assail"]


def test_a_brutes_option_shows_as_the_weapon_that_it_is():
    shown = card(ned("type: Ambot, upgrades: Grav fist"))
    assert [weapon.name for weapon in shown.weapons] == ["Tunnelling claw", "Grav fist"]
    assert "Upgrades" not in shown.lists


def test_a_value_is_worked_piece_by_piece():
    keys = "type: Bruiser, upgrades: Nerve Burnout, gear: {item: Stub gun, with: Dumdum rounds}"
    assert value_parts(fighter(ned(keys, "Goliath"))) == [
        ("Base value", 55),
        ("Nerve Burnout", -5),
        ("Stub gun", 5),
        ("Dumdum rounds (stub gun), on the Stub gun", 5),
    ]


def test_the_chronicle_tells_of_a_fitting_a_name_and_a_better_implant():
    war = ned("type: Tek, gear: Lasgun", "Van Saar").gang("moles", Gaffer="xp: 6")
    war.downtime(crows="upgrade: {fighter: Ned, name: Ocular Alpha}")
    war.downtime(
        crows="upgrade: {fighter: Ned, name: Ocular Gamma}, "
        "buy: {item: Hotshot las pack, for: Ned}",
        moles="advances: {fighter: Gaffer, take: Iron Hard}",
    )
    assert not war.campaign.errors
    assert {
        "Ned has Ocular Gamma, in place of Ocular Alpha.",
        "Ned's Lasgun was fitted with Hotshot las pack.",
        "Gaffer earned Iron Hard for 6 XP, adding 5 in value.",
    } <= set(told(war))
