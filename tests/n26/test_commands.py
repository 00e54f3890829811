"""`init` and the commands that print."""

import re

import pytest

from tests.command.club import ROOT, Club
from tests.support import referee

FOREIGN = re.compile(r"Turf\b(?! War)|Top Dog|Overlord|Gang War|Dominion|[Rr]arity|unspent")


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    club = Club(tmp_path_factory.mktemp("cinder"))
    club.run("init", ".", "--ruleset", "n26-1", "--example")
    return club


def test_the_templates_make_a_cycle(tmp_path):
    club = Club(tmp_path)
    club.run("init", ".", "--ruleset", "n26-1", "--seed", "7")
    assert len(club.export()["unclaimed"]) == 6 * 3
    text = {file.stem: file.read_text() for file in (tmp_path / "templates").iterdir()}
    club.write("gangs/my-gang.yml", text["gang"])
    theirs = text["gang"].replace("My Gang", "Theirs").replace("my-name", "you")
    club.write("gangs/their-gang.yml", theirs).write("battles/one.yml", text["battle"])
    club.write("downtime/one.yml", text["post-cycle"]).write("rulings/two.yml", text["ruling"])
    assert club.export()["cycle"] == 2
    assert "templates/post-cycle.yml" in (tmp_path / "README.md").read_text()


def test_the_manual_s_files_make_a_cycle():
    page = (ROOT / "docs/n26.md").read_text(encoding="utf-8")
    files = dict(re.findall(r"(?s)```yaml\n# (\S+)\n(.*?)```", page))
    files["campaign.yml"] = "name: N\nruleset: n26-1\nterritories: [Old Ruins]"
    files["gangs/iron-dogs.yml"] = (
        "name: Iron Dogs\nplayer: b\ntype: Orlock\nopening: {territories: []}\n"
        "fighters: [{name: Brakk, type: Road Captain}]"
    )
    campaign = referee(files)
    assert not campaign.problems
    assert len(campaign.state.gangs["ash-queens"].roster) == 4


def test_the_example_has_no_problem(example):
    assert '"problems": []' in example.run("check", "--format", "json").stdout


@pytest.mark.parametrize(
    ("words", "wanted"),
    [
        (["standings"], "Cycle 2, Occupation"),
        (["show", "glass-vipers"], "Tech Bazaar"),
        (["show", "Krait"], "XP: 58\n"),
    ],
)
def test_commands_speak_only_of_this_edition(example, words, wanted):
    said = example.run(*words).stdout
    assert wanted in said
    assert not FOREIGN.search(said)


def test_a_yaktribe_export_is_refused_as_a_gang_of_the_other_edition(example):
    export = ROOT / "tests/command/yaktribe.json"
    said = example.run("import", "yaktribe", export, "--player", "wick", status=2).stderr
    assert "2023 game" in said


def test_a_blank_report_has_the_winnings_and_no_shopping(example):
    blank = example.run("report", "glass-vipers", "precinct-twelve").stdout
    side = re.findall(r"(?m)^    (\w+):", blank.partition("  precinct-twelve:")[0])
    assert side == ["crew", "extra_xp", "took_out", "injuries", "winnings", "side_jobs", "rewards"]
