"""The slips that people make in N26's own keys. Each is one problem, with a hint that mends it."""

import pytest

from tests.n26.support import Season, act


def only_problem(war):
    [problem] = war.campaign.problems
    return problem


def test_a_misspelt_action_does_not_have_its_fighter_train():
    # Training's 2 XP would take Ada from 18 past the rank at 19.
    war = Season().gang("wasps", Ada="xp: 18")
    sequence = act("Ada, action: Work the Territory") + ", everyone_else_trains: true"
    assert "Work Territory" in only_problem(war.post_cycle(wasps=sequence)).hint


def test_a_sequence_that_lacks_its_cycle():
    sequence = act("Ada, action: Train") + ", everyone_else_trains: true, buy: Lasgun"
    assert "post_cycle: 1" in only_problem(Season().downtime(wasps=sequence)).hint


def test_a_total_for_the_winnings():
    war = Season().fight("winner: wasps", wasps="winnings: 40", moles="winnings: 1")
    assert only_problem(war).hint == "Write each die, and no total, as `winnings: [D3, D3]`."


@pytest.mark.parametrize("nothing", ["0", "none", "n/a"])
def test_no_side_job(nothing):
    war = Season().fight(
        "winner: wasps", wasps=f"winnings: [1, 1], side_jobs: {nothing}", moles="winnings: 1"
    )
    assert only_problem(war).hint == "If nothing was rolled, leave `side_jobs` out."


def test_a_ransom_for_one_who_escaped():
    injury = "injuries: {fighter: Ada, roll: 62, escape: 6, ransom: 3}"
    war = Season().fight("winner: wasps", wasps=f"winnings: [1, 1], {injury}", moles="winnings: 1")
    assert only_problem(war).hint.endswith("It means: The D6 for a ransom.")


def test_part_of_a_type_s_name_is_matched_on_the_gang_s_own_list():
    war = Season().crows("Outcasts", Rook="Outcast Leader", Caw="Scum")
    war.refuses("unknown-type", "Did you mean Outcast Hive Scum?")
