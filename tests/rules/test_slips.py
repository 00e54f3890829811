"""Slips that would pass with a wrong result: placeholders, doubled lines, signs and rolls."""

import pytest

from tests.dominion.support import season
from tests.support import War

CAPTURED = "injuries: [{fighter: Ada, roll: 55, escape: 1}]"


@pytest.mark.parametrize("typed", ["44", "D66 44", "Eye (44)"])
def test_an_old_injury_is_not_written_as_its_roll(typed):
    War().gang("wasps", Ada=f"injuries: ['{typed}']").newly_refuses("not-a-name", "Eye Injury")
    added = f"adjust: {{wasps: {{fighters: {{Ada: {{add: {{injuries: '{typed}'}}}}}}}}}}"
    War().ruling(added).newly_refuses("not-a-name", "Eye Injury")


@pytest.mark.parametrize("typed", ["nobody", "No one", "tbc", "0", "x"])
def test_a_placeholder_is_no_injury_and_no_captor(typed):
    War().gang("wasps", Ada=f"injuries: ['{typed}']").newly_refuses("not-a-name", typed)
    held = f"adjust: {{wasps: {{fighters: {{Ada: {{status: captive, captor: '{typed}'}}}}}}}}"
    War().ruling(held).newly_refuses("not-a-name", typed)


@pytest.mark.parametrize("typed", ["none", "n/a", "-", "nobody", "2"])
def test_a_placeholder_is_no_outsider(typed):
    War().battle(f"outsiders: '{typed}'", wasps="", moles="").newly_refuses("not-a-name")


@pytest.mark.parametrize(
    "gain", ["gain: Turf", "gain: random, roll: 1", "gain: random, roll: Turf"]
)
def test_a_territory_is_gained_once(gain):
    war = War().battle(wasps=f"territory: [{{{gain}}}, {{{gain}}}]")
    war.newly_refuses("written-twice", "Turf")


def test_a_gift_is_made_once():
    def gifts(second):
        return f"give: [{{to: moles, credits: 50}}, {{to: moles, credits: {second}}}]"

    War().downtime(wasps=gifts(50)).newly_refuses("written-twice", "50", "Slag Moles")
    assert War().downtime(wasps=gifts(20))["moles"].credits == 300 + 70


def rescue(counts=""):
    rewards = "rewards: {by_scenario: true, role: %s}"
    return (
        season()
        .battle("stake: Old Ruins", wasps=CAPTURED)
        .battle(
            "scenario: Rescue Mission, winner: wasps",
            wasps=f"rescued: Ada, {rewards % f'attacker, {counts}'}",
            moles=rewards % "defender",
        )
    )


def test_a_rescue_pays_for_those_whom_the_report_lists():
    war = rescue()
    assert (war["wasps"].reputation, war["moles"].reputation) == (4 + 2, 4 - 1)
    assert rescue("counts: {captive freed: 1}")["wasps"].reputation == 4 + 2
    rescue("counts: {captive freed: 0}").refuses("miscounted", "`rescued` lists 1")


def test_a_released_edition_pays_only_what_is_counted_and_says_so():
    war = rescue().released
    assert (war["wasps"].reputation, war.codes("warning").count("miscounted")) == (4, 2)


def test_a_shoot_out_pays_for_each_enemy_under_took_out():
    side = "took_out: {Ada: [Dig, Pup]}, rewards: {by_scenario: true, dice: {Pockets: [2, 5]}}"
    war = War().battle("scenario: Shoot-out, winner: wasps", wasps=side)
    assert war["wasps"].credits == 300 + (2 + 5) * 5


@pytest.mark.parametrize("typed", ["-4", "'−4'", "'- 4'"])
def test_no_cycle_is_below_nothing(typed):
    war = season().ruling(f"cycle: {typed}")
    war.newly_refuses("wrong-cycle", "-4")
    assert war.released.export.cycle == 4


@pytest.mark.parametrize(
    ("cycle", "change"),
    [(5, "occupation: 5"), (5, "downtime: 2"), (4, "occupation: 4"), (3, "occupation: 2")],
)
def test_a_house_rule_cannot_repeat_or_skip_a_phase(cycle, change):
    war = season().ruling(f"cycle: {cycle}").ruling(f"house_rules: {{season: {{{change}}}}}")
    war.newly_refuses("wrong-cycle", f"Cycle {cycle}")


@pytest.mark.parametrize(
    ("cycle", "change", "phase"),
    [
        (3, "occupation: 4", "occupation"),
        (4, "downtime: 2", "downtime"),
        (7, "takeover: 4", "takeover"),
    ],
)
def test_a_house_rule_can_lengthen_the_phase_in_hand(cycle, change, phase):
    war = season().ruling(f"cycle: {cycle}")
    war.ruling(f"cycle: {cycle + 1}, house_rules: {{season: {{{change}}}}}")
    assert (war.export.phase, war.campaign.problems) == (phase, [])


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("credits: -375", "75 in debt"),
        ("reputation: -5", "has 4"),
        ("fighters: {Ada: {xp: -2}}", "has 0"),
        ("fighters: {Ada: {value: -60}}", "below nothing"),
    ],
)
def test_a_ruling_that_takes_more_than_there_is_says_so(change, words):
    War().ruling(f"adjust: {{wasps: {{{change}}}}}").warns("overdrawn", words)


def test_a_ruling_may_take_all_there_is_and_an_opening_debt_is_pointed_out():
    assert not War().ruling("adjust: {wasps: {credits: -300, reputation: -4}}").campaign.problems
    War().gang("wasps", "opening: {credits: -40}").warns("overdrawn", "40")


def tally(enemies):
    return War().battle(wasps=f"took_out: {{Ada: {enemies}}}", moles="unfinished: true, crew: null")


@pytest.mark.parametrize(
    "typed", ["none", "N/A", "'-'", "nobody", "0", "2", "Shovel + Gaffer + Delve"]
)
def test_a_placeholder_or_a_tally_is_no_kill(typed):
    tally(typed).newly_refuses("not-a-name", typed.strip("'"))


def test_a_hire_who_is_still_to_be_reported_goes_out_once():
    tally("[Kal, kal]").newly_refuses("written-twice", "kal")


@pytest.mark.parametrize(
    "lines",
    [
        ("roll: 45", "roll: 45"),
        ("roll: 45", "roll: Hand Injury"),
        ("roll: 42", "roll: 42"),
        ("roll: 11, lesson: 2", "roll: 11, lesson: 2"),
        ("roll: 54, more: [44]", "roll: 54, more: [44]"),
        ("name: Bad Knee, stats: {M: -1}", "name: Bad Knee, stats: {M: -1}"),
    ],
)
def test_an_injury_is_on_one_line(lines):
    injuries = ", ".join(f"{{fighter: Ada, {line}}}" for line in lines)
    War().battle(wasps=f"injuries: [{injuries}]").newly_refuses("written-twice", "Ada")


def test_a_fighter_may_roll_twice_and_multiple_injuries_may_repeat():
    rolls = ", ".join(
        f"{{fighter: Ada, roll: {roll}}}" for roll in (22, 22, 45, "54, more: [45, 45]")
    )
    assert War().battle(wasps=f"injuries: [{rolls}]")["Ada"].injuries == ["Hand Injury"] * 3


def test_a_stated_injury_and_a_priced_item_have_real_names():
    War().battle(wasps="injuries: {fighter: Ada, name: 46}").newly_refuses("not-a-name", "Hobbled")
    War().gang("wasps", Ada="gear: {item: none, price: 0}").newly_refuses("not-a-name", "none")


def test_nothing_is_refereed_after_an_entry_that_is_past_a_limit():
    buys = ", ".join(["{item: Lasgun, count: 100}"] * 60)
    war = War().gang("wasps", "opening: {credits: 999999}")
    war.battle(wasps=f"buy: [{buys}], move: {{item: Lasgun, to: Ada}}")
    war.battle(wasps="discard: {item: Lasgun, from: Ada}").refuses("over-limit", "5,000", file=1)
    assert war.campaign.state.gangs["wasps"].fighters["ada"].gear == []


def test_a_skill_is_not_written_as_its_roll():
    War().gang("wasps", Ada="skills: [3]").newly_refuses("not-a-name", "3")


def test_holding_a_captive_excuses_no_forgotten_stake():
    def held():
        return season().battle("stake: Old Ruins", wasps=CAPTURED)

    held().battle("winner: moles").warns("no-stake", "Rescue Mission")
    assert "no-stake" not in held().battle(wasps="rescued: Ada").codes("warning")
    assert "no-stake" not in held().battle("scenario: Rescue Mission").codes("warning")
