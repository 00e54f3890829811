"""`offshoot`, of a gang that has more than its standard fighters."""

import re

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
