"""`init`, `draw` and the commands that print."""

import re

import pytest

from gangwar.engine.formats import format_named
from gangwar.ruleset import edition
from tests.command.club import Club
from tests.dominion.support import season

GANG_WAR = re.compile(r"Turf|Top Dog|Overlord|Apotheosis|Showdown|Offshoot|Gang War|[Ss]core\b")


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    club = Club(tmp_path_factory.mktemp("dust"))
    club.run("init", ".", "--ruleset", "dominion-2", "--example")
    return club


@pytest.mark.parametrize("seed", range(8))
def test_the_draw_favours_each_house_once_and_fills_up_without_repeats(seed):
    rules = edition("dominion-2").rules
    gangs = [
        rules.gang_types[name] for name in ("Cawdor Redemptionists", "Escher", "Escher", "Squats")
    ]
    drawn = format_named("dominion").draw(rules, gangs, 4, seed)["territories"]
    assert len(drawn) == len(set(drawn)) == 12
    assert "Cawdor" in rules.territories[drawn[0]].enhanced
    assert "Escher" in rules.territories[drawn[1]].enhanced
    assert len(format_named("dominion").draw(rules, gangs, 12, seed)["territories"]) == 26


def test_init_draws_by_seed_and_draw_does_so_again_for_the_gangs_that_joined(tmp_path):
    club = Club(tmp_path)
    club.run("init", ".", "--ruleset", "dominion-2", *["--gang", "escher"] * 2, "--seed", "7")
    first = club.export()["unclaimed"]
    assert len(first) == 6
    gang, report = ((tmp_path / f"templates/{n}.yml").read_text() for n in ("gang", "battle"))
    club.write("gangs/my-gang.yml", gang)
    club.write("gangs/their-gang.yml", gang.replace("My Gang", "Theirs").replace("my-name", "you"))
    club.run("draw", "--seed", "8", "--save")
    assert club.export()["unclaimed"] != first
    club.run("draw", "--seed", "7", "--save")
    assert club.export()["unclaimed"] == first
    assert club.read("campaign.yml").count("Drawn with seed") == 1

    club.write("battles/one.yml", report)
    club.write("rulings/two.yml", (tmp_path / "templates/ruling.yml").read_text())
    assert (club.export()["cycle"], club.export()["unclaimed"]) == (2, first[1:])
    assert "too late" in club.run("draw", "--save", status=2).stderr


@pytest.fixture
def undrawn(tmp_path):
    club = Club(tmp_path)
    for path, text in season().files.items():
        club.write(path, text)
    return club


@pytest.mark.parametrize(
    "territories",
    [
        "territories: [Old Ruins,\nTunnels]",
        "territories: [\n  Old Ruins,\n  # the rest\n\n  Tunnels\n]",
        '"Territories":\r\n- Old Ruins\r\n\r\n- Tunnels',
        "territories:",
    ],
)
def test_a_saved_draw_replaces_the_old_one_however_that_was_typed(undrawn, territories):
    story = "# Read aloud\nstory: |\n  territories: none\n"
    undrawn.write("campaign.yml", f"name: Dust\nruleset: dominion-2\n{territories}\n\n{story}")
    undrawn.run("draw", "--save")
    assert len(undrawn.export()["unclaimed"]) == 2 * 3
    assert story in undrawn.read("campaign.yml")


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("gangs/third.yml", "name: [Half"),
        ("gangs/third.yml", "name: Nobody's\ntype: Goliath"),
        ("battles/one.yml", "date: soon"),
        ("battles/one.txt", "date: 2027-03-01"),
        ("campaign.yml", "{name: Dust, ruleset: dominion-2, territories: [Tunnels]}"),
    ],
)
def test_no_draw_is_saved_that_could_be_wrong_or_would_not_read_back(undrawn, path, text):
    undrawn.write(path, text)
    before = undrawn.read("campaign.yml")
    undrawn.run("draw", "--save", status=1)
    assert undrawn.read("campaign.yml") == before


def test_the_example_has_no_problem(example):
    assert '"problems": []' in example.run("check", "--format", "json").stdout


@pytest.mark.parametrize(
    ("words", "wanted"),
    [
        (["standings"], "Cycle 3, Occupation"),
        (["standings", "--format", "csv"], "dominator"),
        (["show", "deep-shift"], "Mine Workings"),
        (["report", "deep-shift", "velvet-thorns"], "\nstake:\n"),
    ],
)
def test_commands_speak_only_of_dominion(example, words, wanted):
    said = example.run(*words).stdout
    assert wanted in said
    assert not GANG_WAR.search(said)
    assert not re.search("steal|gain:", said)


def test_a_blank_report_lacks_only_its_stake_and_winner(example):
    blank = example.run("report", "deep-shift", "velvet-thorns", "--date", "2026-10-23").stdout
    assert "{territory: Narco Den, roll: [D6, D6]}" in blank
    filled = blank.replace("\nstake:", "\nstake: Old Ruins").replace("\nwinner:", "\nwinner: draw")
    example.write("battles/next.yml", filled)
    try:
        assert example.export()["gangs"]["deep-shift"]["battles"] == 4
    finally:
        (example.root / "campaign/battles/next.yml").unlink()
