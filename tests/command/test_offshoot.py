"""`offshoot`, of a gang that has more than its standard fighters."""

import re

import pytest

from gangwar.disk import load
from tests.command.club import WASPS

OTHERS = """\
      - {name: Fang, type: Phyrr Cat, owner: Regina}
      - {name: Maw, type: Khimerix}
      - {name: Sawbones, type: Rogue Doc}
    opening: {credits: 0, reputation: 20}
"""


def test_everyone_is_taken_or_listed_and_can_be_taken(club):
    club.write("gangs/wasps.yml", WASPS + OTHERS)
    was = club.export()["gangs"]["wasps"]["fighters"]
    text = club.run("offshoot", "wasps").stdout
    club.write("gangs/wasps.yml", text)
    assert list(club.export()["gangs"]["wasps"]["fighters"]) == ["Regina", "Sting", "Ada", "Bo"]
    club.write("gangs/wasps.yml", re.sub(r"(?m)^# ", "", text))
    now = club.export()["gangs"]["wasps"]["fighters"]
    assert now == was


DESCRIBED = """\
      - {name: Odd, type: Sump Beast, category: ganger, price: 40, kills: 2, save: 5,
         rules: [Slimy], weapon_slots: -1, stats: [5, 4, 4, 3, 3, 1, 4, 1, 7, 7, 7, 7]}
    opening: {territories: [Toll Bridge, Turf]}
"""
HOUSE_RULES = "ruleset: gang-war-3\nhouse_rules: {territories: {Toll Bridge: {text: Pay up.}}}"


@pytest.mark.parametrize("settings", [HOUSE_RULES, "ruleset: gang-war-3"], ids=["kept", "dropped"])
def test_what_is_described_or_house_ruled_comes_over_whatever_the_next_rules(club, settings):
    club.start(HOUSE_RULES).write("gangs/wasps.yml", WASPS + DESCRIBED)
    text = club.run("offshoot", "wasps").stdout
    club.start(settings).write("gangs/wasps.yml", text).run("check")
    wasps = load(club.folder).state.gangs["wasps"]
    odd = wasps.fighters["odd"]
    assert (odd.type.save, odd.type.rules, odd.type.weapon_slots) == (5, ("Slimy",), -1)
    assert odd.kills == 2
    assert [territory.name for territory in wasps.territories] == ["Toll Bridge"]
