"""Rewards that are worked out from a scenario's lines. Each gang starts on 300 and 4."""

import re
from pathlib import Path

import pytest

from gangwar.ruleset import edition
from tests.support import War, referee


def played(scenario, rewards, winner="wasps", settings=""):
    keys = f"scenario: '{scenario}', winner: {winner}"
    return War(settings).battle(keys, wasps=f"rewards: {{by_scenario: true, {rewards}}}")


def figures(war):
    return war["wasps"].credits - 300, war["wasps"].reputation - 4, war["Regina"].xp - 1


@pytest.mark.parametrize(
    ("scenario", "winner", "rewards", "expected"),
    [
        ("The Trap", "wasps", "dice: {Winnings: 4, Renown: 2, Leadership: 3}", (40, 2, 3)),
        ("trap", "moles", "events: bottled out, dice: {pickings: 3}", (30, -1, 0)),
        ("The Trap", "draw", "dice: {Shares: 5}, credits: 15, reputation: 1", (50 + 15, 1, 0)),
        ("Cargo Run", "wasps", "dice: {Winnings: [1, 2, 3, 6], Renown: 1}", (120, 1, 0)),
        ("Ambush", "wasps", "role: defender", (0, 2, 0)),
        ("Ambush", "moles", "role: defender", (0, 0, 0)),
        ("The Rescue", "moles", "role: defender, counts: {captive freed: 2}", (0, -2, 0)),
        ("Settlement Raid", "wasps", "role: attacker, dice: {Winnings: 6}", (60, 2, 1)),
        (
            "Smash and Grab",
            "moles",
            "role: defender, counts: {casket left shut: 2}, dice: {Caskets: [3, 5]}",
            (80, 0, 0),
        ),
        (
            "Border Dispute",
            "draw",
            "events: [Own relic defiled], dice: {Relic lost: 2, Shame: 3}",
            (20, -3, 0),
        ),
        (
            "Border Dispute",
            "draw",
            "events: [Own relic defiled, Enemy relic defiled], dice: {Relic lost: 2}",
            (20, 0, 0),
        ),
    ],
)
def test_a_side_gets_the_lines_that_are_its_own(scenario, winner, rewards, expected):
    assert figures(played(scenario, rewards, winner)) == expected


@pytest.mark.parametrize("scenario", ["The Trap", "Ambush", "Our own"])
def test_a_scenario_that_is_only_named_gives_only_what_is_typed(scenario):
    war = War().battle(f"scenario: {scenario}, winner: wasps", wasps="rewards: {credits: 70}")
    assert figures(war) == (70, 0, 0)
    assert (war["moles"].credits, war.campaign.problems) == (300, [])


def test_the_ledger_has_the_working():
    war = played("Fuel Hunt", "counts: {fuel point: 2}, dice: {Fuel: [1, 3]}", "draw")
    [entry] = [e for e in war.campaign.chapters[-1].entries if e.dice]
    assert entry.rule == "Fuel (D3 × 10 credits per fuel point, of which 2)"
    assert (entry.rolled, entry.event.amount) == ("D3: 1, 3", 40)


@pytest.mark.parametrize(
    ("scenario", "rewards", "code", "words"),
    [
        ("The Trap", "", "missing-answer", ["`Shares: D6`", "under `dice`"]),
        ("The Trap", "dice: {Shares: 7}", "bad-roll", ["Shares"]),
        ("The Trap", "dice: {Shares: [1, 2]}", "spare-answer", ["Shares"]),
        ("The Trap", "dice: {Shares: 1, Winnings: 2}", "spare-answer", ["Winnings"]),
        ("The Trap", "dice: {Shares: 1}, events: Botled out", "unknown-name", ["Bottled out"]),
        ("The Trap", "dice: {Shares: 1}, role: attacker", "spare-answer", ["role"]),
        ("Shoot-out", "dice: {Showing up: 1}", "spare-answer", ["no dice"]),
        ("Ambush", "", "missing-answer", ["attacker or defender"]),
        ("Fuel Hunt", "counts: {fuel point: 2}, dice: {Fuel: 1}", "missing-answer", ["2 D3"]),
        ("Fuel Hunt", "counts: {fuel point: 999999}", "over-limit", ["100"]),
        ("The Trp", "", "unknown-name", ["The Trap"]),
    ],
)
def test_a_slip_is_one_error_that_says_what_to_mend(scenario, rewards, code, words):
    played(scenario, rewards, "draw").refuses(code, *words)


def test_dice_are_never_passed_over_in_silence():
    war = War().battle("scenario: The Trap", wasps="rewards: {dice: {Shares: 2}}")
    war.refuses("spare-answer", "by_scenario: true")


def test_a_missing_die_is_not_also_an_overspend():
    side = "rewards: {by_scenario: true}, buy: [{item: Throne, price: 330}]"
    War().battle("scenario: The Trap", wasps=side).refuses("missing-answer", "Shares")


def test_two_attackers_are_a_warning_that_names_both():
    side = "rewards: {by_scenario: true, role: %s}"
    war = War().battle("scenario: Ambush", wasps=side % "attacker", moles=side % "Attacker")
    war.warns("halves-disagree", "Sump Wasps", "Slag Moles")
    war = War().battle("scenario: Ambush", wasps=side % "attacker", moles=side % "defender")
    assert not war.campaign.problems


def test_a_dead_leader_wants_no_die():
    side = "injuries: {fighter: Regina, roll: 66}, rewards: {by_scenario: true, dice: %s}"
    war = War().battle("scenario: The Trap, winner: wasps", wasps=side % "{Winnings: 1, Renown: 1}")
    assert (war["wasps"].credits, war["Sting"].xp) == (310, 1)


def test_a_club_adds_a_scenario_and_changes_a_line():
    club = """house_rules: {scenarios: {
        Sump Race: {rewards: {Purse: {who: winner, credits: 2d6 x 5}, Fee: {credits: -10}}},
        Pit Trap: {like: The Trap, rewards: {Shares: {credits: D6x20}}},
        The Trap: {rewards: {Shares: {credits: D3+1}}}}}"""
    assert figures(played("Sump Race", "dice: {Purse: 11}", settings=club)) == (55 - 10, 0, 0)
    assert figures(played("The Trap", "dice: {Shares: 3}", "draw", club)) == (4, 0, 0)
    assert figures(played("Pit Trap", "dice: {Shares: 3}", "draw", club)) == (60, 0, 0)


@pytest.mark.parametrize(
    ("line", "word"), [("{credits: D8}", "D8"), ("{credits: 1, reputation: 1}", "one of")]
)
def test_a_house_line_that_cannot_be_read_is_refused(line, word):
    war = War(f"house_rules: {{scenarios: {{Race: {{rewards: {{Purse: {line}}}}}}}}}")
    war.refuses("bad-value", word)


def test_the_scenarios_on_dominions_table_are_listed():
    names = ["Border Dispute", "Fuel Hunt", "Smash & Grab", "Settlement Raid", "The Trap"]
    assert all(edition().rules.scenario(name).rewards for name in [*names, "Cargo Run"])


def test_the_manuals_examples_give_what_they_seem_to():
    page = (Path(__file__).parents[2] / "docs/game-night.md").read_text(encoding="utf-8")
    report, house_rules = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    report = report.replace("iron-dogs", "moles").replace("ash-queens", "wasps")
    files = {"campaign.yml": f"name: A War\n{house_rules}", "battles/one.yml": report}
    campaign = referee(War().files | files)
    moles, wasps = campaign.state.gangs_of(["moles", "wasps"])
    assert not campaign.errors
    assert (moles.credits, moles.reputation, wasps.reputation) == (300 + 80, 4 + 2, 4 - 1)


def test_reputation_is_gained_before_any_is_lost():
    events = "events: [Relic defiled, First battle against this gang]"
    rewards = f"rewards: {{by_scenario: true, role: defender, {events}, dice: {{Relic lost: 1}}}}"
    war = War().gang("moles", "opening: {reputation: 1}")
    war.battle("scenario: Sneak Attack, winner: wasps", moles=rewards)
    assert war["moles"].reputation == 1 + 1 - 2
