"""The official Spyre Hunting Party."""

import pytest

from tests.dominion.support import season
from tests.support import War

NOBODY = dict.fromkeys(("Rook", "Jay", "Caw", "Peck"))


@pytest.fixture(params=[lambda: War("allow: Spyrers"), season])
def party(request):
    war = request.param().found("crows", "type: Spyrers", **NOBODY)
    return war.gang("crows", Ox="type: Orrus", Kite="type: Yeld Spyre Hunter, skills: Dodge")


def test_a_hunting_party_is_hired_with_its_rigs_and_has_no_leader(party):
    crows = party.gang("crows", Asp="type: Jakara")["crows"]
    assert (crows.credits, crows.leader) == (1000 - 350 - 220 - 250, None)
    assert (party["Ox"].stats["T"], party["Ox"].gear.count("Bolt launcher")) == (4, 2)


def test_a_spyrer_is_never_captured(party):
    party.battle(crows="injuries: {fighter: Ox, roll: 55}")
    assert party["Ox"].status == "active"
