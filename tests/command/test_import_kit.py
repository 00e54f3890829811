"""What `import yaktribe` makes of types, equipment and pets. The gangs are made up."""

import pytest

from gangwar.cli import importing
from gangwar.importers.yaktribe import GAME
from gangwar.ruleset import edition
from tests.command.club import Club, battle
from tests.command.yaktribe import bring

RULES = edition().rules
SETTINGS = {
    "gang-war-1": "",
    "gang-war-2": "",
    "dominion-1": "territories: [Old Ruins, Toll Crossing, Tunnels]",
}


@pytest.fixture(params=SETTINGS)
def any_club(request, tmp_path):
    settings = f"name: Empty\nruleset: {request.param}\n{SETTINGS[request.param]}\n"
    return Club(tmp_path).write("campaign.yml", settings)


def card(name, kind, *equipment, cost=300, stats=None, **more):
    line = dict(zip(GAME.stats, [5, 4, 4, 3, 3, 1, 4, 1, 7, 7, 7, 7], strict=True)) | (stats or {})
    things = [{"name": thing, "qty": "1"} for thing in equipment]
    told = {"name": name, "type": kind, "cost": str(cost), "equipment": things}
    return told | {stat.lower(): value for stat, value in line.items()} | more


def joined(club, gang_type, *cards, **more):
    """The gang as exported, whose fighters must have kept their stats."""
    gang = {"gang_name": "New", "gang_type": gang_type, "credits": "5", "reputation": "7"}
    bring(club, gang | {"gangers": cards} | more)
    ours = club.export()["gangs"]["new"]
    for theirs in cards:
        assert ours["fighters"][theirs["name"]]["stats"] == {
            s: theirs[s.lower()] for s in GAME.stats
        }
    return ours


def test_a_pet_has_its_owner_and_its_price(any_club):
    gang = joined(
        any_club,
        "Orlock (HoI)",
        card("Boss", "Road Captain", "Cyber-mastiff", "Cyber-mastiff"),
        card("Rex", "Cyber-mastiff", "Savage Bite", cost=20),
        card("Arms", "Arms Master", "Cyber-mastiff", "Cyber-mastiff"),
        card("Fly", "Cyber-mastiff", "Savage Bite", cost=0),
        card("Old", "Cyber-mastiff", "Savage Bite", cost=0, status="Dead"),
    )
    # A mastiff costs 100. One of Boss's has no card, and Arms still lists the dead one.
    assert {name: (f["owner"], f["value"], f["gear"]) for name, f in gang["fighters"].items()} == {
        "Boss": (None, 100, []),
        "Rex": ("Boss", 120, ["Savage bite"]),
        "Arms": (None, 200, []),
        "Fly": ("Arms", 100, ["Savage bite"]),
        "Old": (None, 0, ["Savage bite"]),
        "Cyber-Mastiff": ("Boss", 100, ["Savage bite"]),
    }


def test_a_fighter_has_just_the_kit_that_is_listed(any_club):
    lines = ["Sanction Pattern Mancatcher (melee)", "Sanction Pattern Mancatcher (ranged)"]
    fighters = joined(
        any_club,
        "Enforcers",
        card("Cap", "Palanite Captain", "Mesh Armor", "Stub Gun", "Dum-Dum Ammo"),
        card("Wall", "Subjugator Patrolman", "Hardened Layered Flak", "Magnacles"),
        card("Bot", "Ambot", "Tunneling Claw", "Grav-Fist", "Carapace Armor - Light"),
        card("Can", "'Sanctioner' Automata", *lines, "Heavy Shock Baton (Sanctioner)"),
    )["fighters"]
    assert {name: sorted(f["gear"]) for name, f in fighters.items()} == {
        "Cap": ["Dumdum rounds (stub gun)", "Mesh armour", "Stub gun"],
        "Wall": ["Hardened layered flak armour", "Magnacles"],
        "Bot": ["Grav fist", "Light carapace armour", "Tunnelling claw"],
        "Can": ["Heavy shock baton", "Sanction pattern mancatcher"],
    }
    assert [(f["category"], f["value"], f["upgrades"]) for f in fighters.values()] == [
        ("leader", 300, []),
        ("ganger", 300, ["Subjugator"]),
        ("special", 300, ["Grav fist"]),
        ("special", 300, ["Sanction pattern mancatcher"]),
    ]


@pytest.mark.parametrize(
    ("lines", "gear"),
    [
        (["Plasma Gun (low)", "Plasma Gun (maximal)"], ["Plasma gun"]),
        (["Shotgun - Solid", "Shotgun - Scatter"], ["Shotgun"]),
        (["Plasma Gun", "Plasma Gun"], ["Plasma gun", "Plasma gun"]),
        (["Shotgun", "Shotgun (Inferno)"], ["Shotgun", "Inferno ammo (shotgun)"]),
        (["Shotgun", "Shotgun Shells"], ["Shotgun", "Shotgun Shells"]),
        (["Bolt Pistol", "Gas Shells"], ["Bolt pistol", "Gas shells (bolt pistol)"]),
        (["Armor, Mesh", "Lasgun (Relic)"], ["Mesh armour", "Lasgun"]),
        (["Ironhead Boltgun", "Stone Burner"], ["Ironhead boltgun", "Stone burner"]),
    ],
)
def test_lines_are_read_as_items(club, lines, gear):
    gang = joined(club, "Squat Prospectors", card("Kin", "Charter Master", *lines))
    assert gang["fighters"]["Kin"]["gear"] == gear


def test_fittings_go_on_the_biggest_weapon_with_room(any_club):
    kit = ["Telescopic sight", "Stub Gun", "Infra-sight", "Long Rifle", "Master-crafted Axe"]
    joined(any_club, "Orlock", card("Boss", "Road Captain", *kit))
    file = any_club.read("gangs/new.yml")
    assert "{item: Telescopic sight, fitted_to: Long rifle}" in file
    assert "{item: Infra-sight, fitted_to: Stub gun}" in file
    assert "{item: Axe, master_crafted: true}" in file
    assert any_club.problems() == []


@pytest.mark.parametrize(
    ("gang_type", "kind", "equipment", "skills", "upgrades", "powers"),
    [
        ("Goliath", "Forge Tyrant", ["Iron Flesh"], [], ["Natborn", "Iron Flesh"], []),
        ("Van Saar", "Prime", ["Ocular Cyberteknika (Alpha)"], [], ["Ocular Alpha"], []),
        ("Orlock", "Road Captain", [], ["Bullet Dodger"], ["Bullet Dodger"], []),
        ("Delaque", "Phantom", [], ["Sight Blight"], ["Psychoteric Whispers"], ["Sight Blight"]),
        ("Escher", "Mystic", [], ["Terrify"], [], ["Terrify"]),
        ("Genestealer Cult", "Cult Alpha", ["Third Arm"], [], ["Early Generation"], []),
        ("Genestealer Cult", "Hybrid Acolyte Early Gen", [], [], ["Early Generation"], []),
    ],
)
def test_upgrades_and_powers_are_neither_gear_nor_skills(
    club, gang_type, kind, equipment, skills, upgrades, powers
):
    one = joined(club, gang_type, card("One", kind, *equipment, skills=skills))["fighters"]["One"]
    assert (one["upgrades"], one["powers"], one["value"]) == (upgrades, powers, 300)
    assert one["gear"] == one["skills"] == []


def test_an_upgrade_s_choice_is_read_from_the_stats(club):
    base = RULES.gang_types["Goliath"].fighter_types["Bruiser"].stats
    weak = card("Weak", "Bruiser", "Reduced Bone Density", stats=base | {"T": base["T"] - 1})
    joined(club, "Goliath", card("Boss", "Forge Tyrant"), weak)
    assert "{name: Reduced Bone Density, take: [T]}" in club.read("gangs/new.yml")


def test_types_are_read_with_their_profiles(club):
    third = RULES.hirelings["Bounty Hunter"].statlines[2]
    fighters = joined(
        club,
        "Genestealer Cult",
        card("Boss", "Cult Adept"),
        card("Arm", "Hybrid Acolyte Early Gen"),
        card("Gun", "Squat Bounty Hunter", stats=third),
    )["fighters"]
    assert [(f["type"], f["category"]) for f in fighters.values()][1:] == [
        ("Hybrid Acolyte", "champion"),
        ("Bounty Hunter", "hired-gun"),
    ]
    assert "profile: 3" in club.read("gangs/new.yml")


def test_a_bionic_leaves_the_stats_as_they_are(any_club):
    boss = card("Boss", "Road Captain", "Bionic Eye (Mundane)", injuries=["Eye Injury"])
    assert joined(any_club, "Orlock", boss)["fighters"]["Boss"]["gear"] == ["Bionic eye"]


def test_dominion_s_territories_are_held_and_count_once(tmp_path):
    settings = f"name: Season\nruleset: dominion-1\n{SETTINGS['dominion-1']}\n"
    club = Club(tmp_path).write("campaign.yml", settings)
    land = {"territories": [], "campaign_territories": ["Toll Crossing"], "alignment": "Outlaw"}
    gang = joined(club, "Orlock", card("Boss", "Road Captain"), **land)
    assert (sorted(gang["territories"]), gang["reputation"]) == (["Settlement", "Toll Crossing"], 7)
    assert club.export()["unclaimed"] == ["Old Ruins", "Tunnels"]
    assert "outlaw: true" in club.read("gangs/new.yml")


def test_a_sound_campaign_is_replayed_once(club, monkeypatch):
    club.write("battles/one.yml", battle(1))
    replays, replay = [], importing.replay
    monkeypatch.setattr(importing, "replay", lambda f: replays.append(f) or replay(f))
    joined(club, "Orlock", card("Boss", "Road Captain"))
    assert len(replays) == 1


def test_ammunition_is_not_lost_with_an_included_weapon(any_club):
    cap = joined(any_club, "Enforcers", card("Cap", "Captain", "Dum-Dum Ammo"))["fighters"]["Cap"]
    assert (cap["gear"], cap["value"]) == (["Dumdum rounds (stub gun)"], 300)
