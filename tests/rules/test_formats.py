"""What holds for every kind of campaign."""

import pytest

from gangwar.engine.formats import format_named
from gangwar.engine.rules import steps
from gangwar.schema.reports import BattleSide, DowntimeSide
from tests.support import War


@pytest.mark.parametrize("name", ["gang_war", "dominion"])
def test_a_step_reads_every_key_of_a_side(name):
    """Between battles, only N26 has actions and uses territories."""
    unread = format_named(name).unread_keys
    assert (unread[BattleSide], unread[DowntimeSide]) == (set(), {"actions", "use"})


def test_a_key_whose_step_is_left_out_is_refused_and_not_passed_over(monkeypatch):
    kind = format_named("gang_war")
    shorter = type(kind)()
    shorter.after_battle = [step for step in kind.after_battle if step is not steps.BUY]
    monkeypatch.setattr(kind, "unread_keys", shorter.unread_keys)

    [error] = War().battle(wasps="buy: [Lasgun]").campaign.errors

    assert error.message == "Gang War has no step for `buy` after a battle."
