"""`next-season`: the settings and the gangs come over, and whatever does not is named."""

import json
import re

import pytest
from PIL import Image

from gangwar.disk import load
from gangwar.forge.github import pages_address
from tests.command.club import MOLES, WASPS, Club, battle

pytestmark = pytest.mark.slow

SETTINGS = """\
ruleset: gang-war-3
minimum_battles: 4
house_rules:
  territories: {Toll Bridge: {text: Nobody passes for free.}, Folly: {text: It looks nice.}}
"""
RULING = """
    date: 2027-03-02
    reason: Changes
    withdraw: rats
    settings: {allow: [Palanite Enforcers]}
    house_rules: {offshoot_credits: 1600, territories: {Folly: null}}
    adjust: {wasps: {reputation: 6, add: {territories: [Toll Bridge], items: [Lasgun, Lasgun]}}}
"""


@pytest.fixture
def club(empty):
    """Regina has a kill and a portrait. The Wasps have Reputation 7, a Turf and a Toll Bridge."""
    club = empty.start(SETTINGS).write("rulings/changes.yml", RULING)
    club.write("gangs/wasps.yml", WASPS.replace("Gang Queen}", "Gang Queen, image: regina.png}"))
    club.write("gangs/rats.yml", MOLES.replace("Slag Moles", "Rats").replace("brown", "grey"))
    hurt = "injuries: [{fighter: Dig, roll: 66}]"
    club.write("battles/one.yml", battle(1, "wasps", "took_out: {Regina: [Dig]}", hurt))
    club.write("../.github/players.yml", "yellow: 11\n").write("../docs/venue.md", "# Upstairs\n")
    (club.folder / "images").mkdir()
    for name in ("regina", "table"):
        Image.new("RGB", (8, 8)).save(club.folder / f"images/{name}.png")
    return club


def follow(club, *words):
    said = club.run("next-season", "../second-war", *words).stdout
    return Club(club.root.parent / "second-war"), said


def test_a_gang_war_goes_on_with_offshoots_and_the_rules_in_force(club):
    new, said = follow(club, "--site", "https://club.example/war/")
    assert [problem for problem in new.problems() if problem["severity"] != "note"] == []
    gangs = new.export()["gangs"]
    assert list(gangs) == ["moles", "wasps"]
    wasps = gangs["wasps"]
    # The ruling's 1600, less 325 for the four. Half of Reputation 7 and of two territories.
    assert (wasps["credits"], wasps["reputation"], wasps["battles"]) == (1275, 4, 0)
    assert wasps["territories"] == ["Toll Bridge"]
    assert wasps["fighters"]["Regina"]["kills"] == 1
    settings = load(new.folder).settings
    assert (settings.name, settings.minimum_battles) == ("Second War", 4)
    assert (settings.leadership_challenges, settings.allow) == (False, ("Palanite Enforcers",))
    assert "offshoot_credits: 1600\n" in new.read("campaign.yml")
    assert "Folly" not in new.read("campaign.yml")
    assert settings.past_seasons[0].site == "https://club.example/war/"
    for dropped in ("withdrawn: Rats", "675 credits", "Lasgun ×2", "Not kept: Turf", "site: Dig"):
        assert dropped in said
    assert [file.name for file in new.folder.glob("images/*.png")] == ["regina.png"]
    assert new.read("../.github/players.yml") == "yellow: 11\n"
    assert new.read("../docs/venue.md") == "# Upstairs\n"


def test_as_they_stand_they_keep_all_but_their_record(club):
    new, _ = follow(club, "--as-they-stand")
    for gang_id, now in new.export()["gangs"].items():
        was = club.export()["gangs"][gang_id]
        fresh = dict.fromkeys(["wins", "draws", "losses", "battles", "score"], 0)
        assert now["fighters"].keys() == was["fighters"].keys()
        assert now | {"fighters": None} == was | fresh | {"fighters": None}


def test_each_season_remembers_the_winners_of_all_before_it(club):
    club.write(
        "rulings/end.yml", "date: 2027-03-09\nreason: Time\noverlord: wasps\nwithdraw: moles\n"
    )
    club.commit().git("remote", "add", "origin", "git@github.com:Sump-Club/war.git")
    second, said = follow(club)
    assert "not over" not in said
    assert "not over" in second.run("next-season", "../third-war").stdout
    first, last = load(club.root.parent / "third-war/campaign").settings.past_seasons
    assert (first.name, first.site) == ("A Small War", "https://sump-club.github.io/war/")
    assert [(w.gang, w.player, w.title) for w in first.winners] == [
        ("Sump Wasps", "yellow", "Overlord")
    ]
    assert (last.name, last.site, last.winners) == ("Second War", None, ())


def test_in_dominion_the_purse_buys_the_leader_first_and_the_rest_can_be_chosen(empty):
    club = empty.start("ruleset: dominion-2\nterritories: [Old Ruins, Narco Den]")
    dear = WASPS.replace("Queen}", "Queen, value: 700}").replace("Ada,", "Ada, value: 400, xp: 9,")
    club.write("gangs/wasps.yml", f"{dear}    opening: {{territories: [Narco Den]}}\n")
    new, said = follow(club)
    season = new.export()
    wasps = season["gangs"]["wasps"]
    assert (list(wasps["fighters"]), wasps["credits"]) == (["Regina", "Bo"], 1000 - 700 - 50)
    assert sorted(season["unclaimed"]) == ["Narco Den", "Old Ruins"]
    assert re.search("Left out.*Sting and Ada", said)
    assert re.search("given up.*Narco Den", said)
    everyone = json.loads(new.read(".last-season.json"))["wasps"]["fighters"]
    assert {fighter["name"] for fighter in everyone} == {"Regina", "Sting", "Ada", "Bo"}


def test_a_veteran_who_has_no_slot_in_a_new_gang_is_left_out_and_named(empty):
    more = "".join(
        f"      - {{name: {kind} {n}, type: {kind}}}\n"
        for n in (1, 2)
        for kind in ("Gang Matriarch", "Sister")
    )
    empty.start("ruleset: gang-war-3")
    empty.write("gangs/wasps.yml", f"{WASPS}{more}    opening: {{reputation: 0}}\n")
    new, said = follow(empty)
    # A new gang has two Champion slots.
    assert "Gang Matriarch 2 could not be taken" in said
    assert len(new.export()["gangs"]["wasps"]["fighters"]) == 7
    assert "waive" not in new.read("gangs/wasps.yml")


def test_a_wrong_call_or_a_broken_campaign_writes_nothing(club):
    assert "already" in club.run("next-season", ".", status=2).stderr
    assert "inside" in club.run("next-season", "campaign/next", status=2).stderr
    assert "address" in club.run("next-season", "../a", "--site", "javascript:x", status=2).stderr
    club.edit("battles/one.yml", "Regina", "Nobody").run("next-season", "../a", status=1)
    assert not (club.root.parent / "a").exists()


@pytest.mark.parametrize(
    ("repository", "site"),
    [
        ("Club/war", "https://club.github.io/war/"),
        ("https://me:token@github.com/club/war.git", "https://club.github.io/war/"),
        ("https://github.com/club/club.github.io/", "https://club.github.io/"),
        ("https://gitlab.example/club/war.git", None),
        ("../war", None),
    ],
)
def test_the_old_site_s_address_comes_from_its_repository(repository, site):
    assert pages_address(repository) == site


def test_a_leader_who_is_all_that_is_left_comes_over_and_the_losses_are_named(club):
    gone = "{Regina: {status: retired}, Ada: {status: dead}, Bo: {status: dead}}"
    ruling = f"adjust: {{wasps: {{credits: -700, fighters: {gone}}}}}"
    new, said = follow(club.write("rulings/end.yml", f"date: 2027-03-03\nreason: Fire\n{ruling}"))
    assert new.export()["gangs"]["wasps"]["leader"] == "Sting"
    assert "Regina (1 kill)" in said
    assert "A debt left behind: 25 credits" in said  # It had 675.
