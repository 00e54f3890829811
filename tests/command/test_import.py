"""`import yaktribe`."""

import json
from pathlib import Path

import pytest

from gangwar.importers.yaktribe import GAME
from tests.command.club import battle
from tests.command.yaktribe import bring

SAMPLE = Path(__file__).with_name("yaktribe.json")
ID = "les-bougies-brulees"
# The export has a Sheen Bird's 90 credits in its owner's 290.
VALUES = [200, 90, 135, 55, 185, 70, 25]


@pytest.fixture
def gang():
    return json.loads(SAMPLE.read_text())["gang"]


def imported(club, gang, *words):
    bring(club, gang, *words)
    return club.export()["gangs"][ID]


def test_every_figure_comes_out_as_it_went_in(club, gang):
    ours = imported(club, gang)
    [note] = club.problems()  # One injury is on no table.
    assert (note["severity"], "injury table" in note["message"]) == ("note", True)
    assert (ours["credits"], ours["reputation"], ours["player"]) == (65, 9, "wick")
    assert ours["rating"] == 735 + 2 * 50
    assert [fighter["value"] for fighter in ours["fighters"].values()] == VALUES
    for theirs, fighter in zip(gang["gangers"], ours["fighters"].values(), strict=True):
        assert (fighter["xp"], fighter["kills"]) == (int(theirs["xp"]), int(theirs["kills"]))
        assert fighter["stats"] == {stat: theirs[stat.lower()] or None for stat in GAME.stats}


def test_names_types_and_states_are_understood(club, gang):
    fighters = imported(club, gang)["fighters"]
    assert [(name, f["type"], f["category"], f["status"]) for name, f in fighters.items()] == [
        ('Brother "Tallow" & Son', "Word-Keeper", "leader", "active"),
        ("Peck", "Sheen Bird", "special", "active"),
        ("Ashé: the 2nd", "Redemptionist Deacon", "champion", "active"),
        ("No", "Cawdor Brethren", "ganger", "active"),
        ("no 2", "Cawdor Brethren", "specialist", "active"),
        ("Mumbles", "Ridge Pilgrim", "ganger", "active"),
        ("Stub", "Bonepicker", "juve", "dead"),
    ]
    leader, bird, deacon, *_ = fighters.values()
    assert (leader["advances"], leader["injuries"]) == (["T"], ["Hand Injury"])
    assert leader["gear"] == ["Mesh armour", "Stub gun", "Stub gun"]
    assert len(bird["gear"]) == len(gang["gangers"][1]["equipment"])
    assert deacon["recovering"]
    assert 'owner: "Brother \\"Tallow\\" & Son"' in club.read(f"gangs/{ID}.yml")


def test_the_unknown_is_kept_and_nothing_goes_in_silence(club, gang):
    said = bring(club, gang).stdout
    ours = club.export()["gangs"][ID]
    deacon = ours["fighters"]["Ashé: the 2nd"]
    assert ours["territories"] == ["Refinery", "Bone Shrine"]
    assert ours["stash"] == ["Autogun", "Holy Gubbins", "Holy Gubbins"]
    assert "Relic Censer" in deacon["gear"]
    assert "Litany of Soot" in deacon["skills"]
    assert deacon["injuries"] == ["Grievous Injury"]
    unknown = ["Bone Shrine", "Holy Gubbins", "Relic Censer", "Litany of Soot", "Ridge Pilgrim"]
    for word in [*unknown, "Grievous Injury", "Out Cold", "no to no 2", "Outlaw"]:
        assert word in said


def test_the_gang_can_fight_on(club, gang):
    bring(club, gang, "--wins", "2", "--losses", "1")
    side = "injuries: [{fighter: Mumbles, roll: 46}]"
    club.write("battles/one.yml", battle(1, moles=side).replace("moles", ID))
    ours = club.export()["gangs"][ID]
    assert (ours["wins"], ours["draws"], ours["losses"]) == (2, 1, 1)
    assert ours["fighters"]["Mumbles"]["stats"]["M"] == 5


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("Venators", "Venators"),
        ("Enforcers", "Palanite Enforcers"),
        ("House Van Saar (HoA)", "Van Saar"),
        ("Spyrers", "Spyrers"),
    ],
)
def test_any_gang_type_passes_with_the_settings_left_alone(club, gang, theirs, ours):
    settings = club.write("battles/one.yml", battle(1)).read("campaign.yml")
    result = imported(club, gang | {"gang_type": theirs})
    assert result["type"] == ours
    assert [f["value"] for f in result["fighters"].values()] == [290, 0, 135, 55, 185, 70, 25]
    assert club.read("campaign.yml") == settings


def test_a_dead_leader_is_succeeded(club, gang):
    gang["gangers"][0]["status"] = "Dead"
    assert imported(club, gang)["leader"] == "Ashé: the 2nd"


def test_a_second_leader_becomes_a_champion(club, gang):
    gang["gangers"].append(gang["gangers"][0] | {"name": "Rival", "cost": "100"})
    assert imported(club, gang)["fighters"]["Rival"]["category"] == "champion"


def test_a_new_name_never_takes_another_fighter_s(club, gang):
    gang["gangers"][5]["name"] = "No-2"
    assert list(imported(club, gang)["fighters"])[3:6] == ["No", "no 3", "No-2"]


def test_blank_entries_and_names_are_no_obstacle(club, gang):
    gang["gangers"][5] |= {"name": "\u200b", "injuries": [" ", None, "Eye Injury"]}
    assert imported(club, gang)["fighters"]["Ridge Pilgrim"]["injuries"] == ["Eye Injury"]


def test_an_empty_gang_passes(club, gang):
    ours = imported(club, gang | {"gangers": [], "territories": None, "campaign_territories": []})
    assert (ours["fighters"], ours["territories"]) == ({}, ["Turf"])


def test_no_file_is_overwritten(club, gang):
    bring(club, gang)
    club.edit(f"gangs/{ID}.yml", "credits: 65", "credits: 66")
    assert "exists already" in bring(club, gang, status=1).stderr
    bring(club, gang, "--name", "../../Other")
    gangs = club.export()["gangs"]
    assert (gangs[ID]["credits"], gangs["other"]["credits"]) == (66, 65)


def test_nothing_is_written_that_would_not_pass(club, gang):
    club.edit("gangs/wasps.yml", "yellow", "wick").edit("gangs/moles.yml", "brown", "wick")
    assert "too-many-gangs" in bring(club, gang, status=1).stderr
    assert not (club.folder / f"gangs/{ID}.yml").exists()


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace('"m": 5', '"m": 5.0').replace('"Dead"', '"DEAD."').encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text), ensure_ascii=False, sort_keys=True).encode(),
        lambda text: text.replace('"65"', "65").replace('"ws": 4', '"ws": "4+"').encode(),
    ],
)
def test_an_export_that_was_saved_again_reads_the_same(club, retype):
    bring(club, SAMPLE.read_bytes())
    clean = club.read(f"gangs/{ID}.yml")
    (club.folder / f"gangs/{ID}.yml").unlink()
    bring(club, retype(SAMPLE.read_text()))
    assert club.read(f"gangs/{ID}.yml") == clean


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "export.json:1: "),
        (b"<!doctype html>", "not JSON"),
        (b"[1]", 'no "gang"'),
        (b'{"gang": {"name": "x"}}', "gang.gang_name: This is missing."),
        (b'{"gang": "\xe9"}', "UTF-8"),
        (SAMPLE.read_bytes().replace(b"Holy Gubbins", b" "), "name is empty"),
        (b"[" * 100_000, "too deep"),
        (b" " * 1_000_001, "1 MB"),
        (SAMPLE.read_bytes().replace(b'"290"', b'"lots"'), 'gangers[0].cost: "lots" is not'),
        (SAMPLE.read_bytes().replace(b'"wil"', b'"will"'), '"wil"'),
        (SAMPLE.read_bytes().replace(b'"qty": "2"', b'"qty": "999"'), "limit of 100"),
        (SAMPLE.read_bytes().replace(b'"meat"', b'"credits"'), '"credits" twice'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_export_is_refused_with_the_cause(club, content, cause):
    said = bring(club, content, status=1).stderr
    assert "not a YakTribe gang export" in said
    assert cause in said
    assert len(list((club.folder / "gangs").iterdir())) == 2


def test_private_notes_become_stories_only_when_asked_for(club, gang):
    assert "--notes" in bring(club, gang).stdout
    assert "story" not in club.read(f"gangs/{ID}.yml")
    assert "candle." not in club.read(f"gangs/{ID}.yml")
    bring(club, gang, "--notes", "--name", "Open Book")
    assert "Keeps it dry." in club.read("gangs/open-book.yml")
    assert "A made-up gang" in club.read("gangs/open-book.yml")


@pytest.mark.parametrize("gang_type", ["Cawdor", "Orlock", "Slave Ogryns"])
@pytest.mark.parametrize(
    "typed", ["Servitor Ogryn", "Jotunn H-Grade Servitor-Ogryn", "Jotunn Ogryn"]
)
def test_a_brute_is_known_by_a_part_of_its_name(club, gang, gang_type, typed):
    gang["gang_type"], gang["gangers"][5]["type"] = gang_type, typed
    brute = imported(club, gang)["fighters"]["Mumbles"]
    assert (brute["type"], brute["category"]) == ("'Jotunn' Servitor Ogryn", "special")
