"""`report` and `offshoot`: what they write must pass `check`."""

import datetime as dt
import re
import shutil

import pytest

from gangwar.disk import files_in, load
from gangwar.engine.formats.gang_war import territories
from gangwar.engine.replay.campaign import replay
from gangwar.files.folder import read
from gangwar.schema.dice import D3
from gangwar.views.blank_report import blank_report
from gangwar.views.export import export
from gangwar.views.next_season import lone_successor
from tests.command.club import ROOT, battle

EXAMPLE = ROOT / "campaign"


def report(club, *words):
    return club.run("report", "wasps", "moles", "--date", "2027-03-15", *words).stdout


def filled(text):
    return text.replace("\nwinner:\n", "\nwinner: draw\n")


def test_it_lacks_only_the_winner(club):
    club.write("battles/new.yml", report(club))
    assert [(p["code"], p["message"]) for p in club.problems(status=1)] == [
        ("missing-answer", "The winner is not given.")
    ]
    assert club.write("battles/new.yml", filled(club.read("battles/new.yml"))).problems() == []


def test_the_crew_is_whoever_is_fit(club):
    hurt = "injuries: [{fighter: Ada, roll: 44}, {fighter: Bo, roll: 55, escape: 1}]"
    text = report(club.write("battles/one.yml", battle(1, wasps=hurt)))
    assert "crew: [Regina, Sting]" in text
    assert "Ada (in Recovery) and Bo (captive of Slag Moles)" in text
    assert "{ransom: Bo, credits: AMOUNT}" in text


def test_odd_names_survive(club):
    club.edit("gangs/wasps.yml", "Ada", """'"Mad Dog" O''Hare #2'""")
    club.edit("gangs/wasps.yml", "Bo,", '"Vex: the Red, [Jr]",')
    assert club.write("battles/new.yml", filled(report(club))).problems() == []


def test_owed_rolls_are_listed(club):
    hire = "extra_xp: {Ada: 4}, hire: [{name: Scab, type: Hive Scum}]"
    text = filled(report(club.write("battles/one.yml", battle(1, wasps=hire))))
    assert "# - {fighter: Ada, roll: 2D6, take: STAT}" in text
    assert "fighter: Bo," not in text
    [problem] = [
        p for p in club.write("battles/2.yml", text).problems(1) if p["severity"] == "error"
    ]
    assert "Scab's upkeep wants a D3" in problem["message"]
    club.edit("battles/2.yml", "        roll:\n", "        roll: 2\n")
    assert club.export()["gangs"]["wasps"]["fighters"]["Scab"]["status"] == "active"


def test_it_says_when_a_challenge_would_be_due(club):
    # Regina has Ld 5+ and Sting 6+, so it takes two steps worse: a loss, and a casualty.
    text = report(club.edit("campaign.yml", "false", "true"))
    assert "Leadership Challenge after a loss that costs a fighter." in text


def test_every_territory_s_entry_works_once_it_is_filled_in(club):
    held = "Gambling Den, Logistics Hub, Sacred Cache, Chem Pit, Spore Cave, Mine Workings"
    more = "".join(f"  - {{name: W{n}, type: Sister}}\n" for n in range(4))
    opening = f"opening: {{territories: [{held}, Settlement, Turf, Refinery, Guilder Post]}}\n"
    club.write("gangs/wasps.yml", club.read("gangs/wasps.yml") + more + opening)
    text, workers = filled(report(club)), iter(["W0", "W1", "W2", "W3"])
    for blank in re.findall(r"# - \{territory: .*", text):
        entry = blank[2:].replace("[D6, D6]", "[2, 3]").replace("ITEM", "Hive Spirit Ward")
        entry = entry.replace("NAME, type: TYPE", "New, type: Sister").replace("D3", "2")
        entry = entry.replace("D6", "4" if "Settlement" in blank else "3")
        text = text.replace(blank, re.sub("NAME", lambda _: next(workers), entry))
    assert text.count("      - {territory:") == 7
    assert club.write("battles/new.yml", text).problems() == []


def test_a_territory_with_a_new_behaviour_appears_with_its_dice(club, monkeypatch):
    def toll(ask, kind):
        ask.die("harvest", D3, kind.name)

    monkeypatch.setitem(territories._INCOME, "logistics hub", toll)
    opening = "opening: {territories: [Logistics Hub]}\n"
    text = report(club.write("gangs/wasps.yml", club.read("gangs/wasps.yml") + opening))
    assert "# - {territory: Logistics Hub, harvest: D3}" in text


def test_the_other_half_of_an_open_battle_is_the_same_game(club):
    club.write("battles/2027-03-15-wasps-v-moles.yml", battle(15, moles="unfinished: true"))
    report(club, "--save")
    name = "battles/2027-03-15-wasps-v-moles-other-half.yml"
    assert club.write(name, club.read(name)).problems() == []
    assert [gang["battles"] for gang in club.export()["gangs"].values()] == [1, 1]


def test_a_second_game_is_numbered_and_nothing_is_overwritten(club):
    club.write("battles/one.yml", battle(15))
    report(club, "--save")
    name = "battles/2027-03-15-wasps-v-moles-game-2.yml"
    assert "\ngame: 2\n" in club.read(name)
    club.write(name, filled(club.read(name)))
    assert club.export()["gangs"]["moles"]["battles"] == 2
    club.write("battles/2027-03-22-wasps-v-moles.yml", battle(23, moles="unfinished: true"))
    refused = club.run("report", "wasps", "moles", "--date", "2027-03-22", "--save", status=1)
    assert "exists already" in refused.stderr


@pytest.mark.parametrize("day", ["2026-10-22", "2026-11-12", "2026-11-26"])
def test_the_example_s_gangs_get_reports_that_pass(day):
    day = dt.date.fromisoformat(day)
    campaign = load(EXAMPLE, until=day)
    gangs = list(campaign.state.gangs.values())
    files = files_in(EXAMPLE)
    for n in range(0, len(gangs), 2):
        text = filled(blank_report(campaign, gangs[n : n + 2], day))
        files[f"battles/{n}.yml"] = text.replace("        roll:\n", "        roll: 1\n").encode()
    after = replay(read(files), until=day)
    assert {str(error.code) for error in after.errors} <= {"challenge-due"}
    assert sum(g.battles for g in after.state.gangs.values()) == sum(g.battles for g in gangs) + 6


def test_each_offshoot_of_the_example_is_legal_with_its_veterans_as_they_were():
    old = load(EXAMPLE)
    settings = b"name: The Next War\nminimum_battles: 6\nallow: [Squats]"
    for gang_id, was in export(old)["gangs"].items():
        text = lone_successor(old, old.state.gangs[gang_id], "Heirs").text
        new = replay(read({"campaign.yml": settings, "gangs/heirs.yml": text.encode()}))
        assert not new.errors, text
        heirs = export(new)["gangs"]["heirs"]
        assert heirs["reputation"] == (was["reputation"] + 1) // 2
        assert len(heirs["territories"]) == (len(was["territories"]) + 1) // 2
        assert heirs["credits"] == 1500 - sum(f["value"] for f in heirs["fighters"].values())
        assert heirs["leader"] == was["leader"]
        for name, veteran in heirs["fighters"].items():
            for key in ("type", "category", "value", "stats", "xp", "injuries"):
                assert veteran[key] == was["fighters"][name][key], (name, key)
            for key in ("gear", "skills"):
                assert sorted(veteran[key]) == sorted(was["fighters"][name][key]), (name, key)


def test_an_offshoot_of_an_unfinished_campaign_says_so(empty):
    shutil.copytree(EXAMPLE, empty.folder)
    result = empty.run("offshoot", "ash-queens", "--name", "Ash Daughters")
    assert "\nname: Ash Daughters\n" in result.stdout
    assert "no Overlord yet" in result.stderr
