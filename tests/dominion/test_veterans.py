"""Fighters whom a new gang brings from an earlier season."""

from tests.command.club import Club

GANG = """
    name: Sump Wasps
    player: yellow
    type: Escher
    fighters:
      - {name: Regina, type: Gang Queen, veteran: true, advances: [BS], kills: 4, gear: [Grav gun]}
      - {name: Ada, type: Sister}
"""
DOMINION = "name: Dust\nruleset: dominion-2\nterritories: [Old Ruins]\n"


def test_a_veteran_costs_her_value_and_her_old_kills_win_no_triumph(tmp_path):
    club = Club(tmp_path).start().write("campaign.yml", DOMINION).write("gangs/wasps.yml", GANG)
    season = club.export()
    wasps = season["gangs"]["wasps"]
    # A Queen is 125, BS adds 20 and a Grav gun 120. A Sister is 50.
    assert wasps["fighters"]["Regina"]["value"] == 265
    assert wasps["credits"] == 1000 - 265 - 50
    assert wasps["fighters"]["Regina"]["kills"] == 4
    assert season["triumphs"]["Slaughterer"] != ["wasps"]


def test_a_past_needs_the_mark_and_in_a_gang_war_an_offshoot(tmp_path):
    club = Club(tmp_path).start().write("gangs/wasps.yml", GANG)
    assert "no-past" in [problem["code"] for problem in club.problems(status=1)]
    club.write("campaign.yml", DOMINION).edit("gangs/wasps.yml", "veteran: true, ", "")
    assert "no-past" in [problem["code"] for problem in club.problems(status=1)]
