"""Crews, Lasting Injuries, the Doc and captives."""

import pytest

from tests.support import War, described

CAPTURED = "injuries: [{fighter: Ada, roll: 56, escape: 1}]"
CRITICAL = "injuries: [{fighter: Ada, roll: 62}]"
TWICE = "waive: {written-twice: The dice fell so}"
SISTER = {"M": 5, "WS": 4, "BS": 4, "S": 3, "T": 3, "Ld": 7, "Cl": 7, "Wil": 7, "Int": 7}


def hurt(*entries, keys="", war=None):
    listed = ", ".join(f"{{fighter: Ada, {entry}}}" for entry in entries)
    return (war or War()).battle(keys, wasps=f"injuries: [{listed}]")


def escort(dice):
    return (
        f"{CRITICAL}, actions: [{{fighter: Sting, action: Medical Escort, patient: Ada, {dice}}}]"
    )


def test_a_battle_gives_xp_rewards_and_a_result():
    side = """crew: [Regina, Ada, Mite], extra_xp: {Ada: 2},
        rewards: {credits: 45, reputation: 3, items: [Shotgun]}"""
    war = War().battle("winner: Sump Wasps", wasps=side)
    wasps, moles = war["wasps"], war["moles"]
    assert [war[name].xp for name in ("Regina", "Ada", "Mite", "Sting")] == [1, 3, 2, 0]
    assert (wasps.credits, wasps.reputation, wasps.stash) == (345, 7, ["Shotgun"])
    assert (wasps.wins, wasps.score, wasps.wealth) == (1, 2, 440 + 345 + 30)
    assert (moles.losses, moles.score, moles.credits) == (1, -1, 300)


def test_reputation_stops_at_zero_change_by_change():
    war = War().battle(wasps="rewards: {reputation: -7}").battle(wasps="rewards: {reputation: 2}")
    assert (war["wasps"].reputation, war["wasps"].score) == (2, 2)


def test_a_penalty_must_be_affordable():
    assert War().battle(wasps="rewards: {credits: -300}")["wasps"].credits == 0
    War().battle(wasps="rewards: {credits: -301}").refuses("overspend", "penalty")


@pytest.mark.parametrize(
    ("side", "code", "words"),
    [
        ("crew: null", "missing-answer", "crew"),
        ("crew: [Ada, ada]", "spare-answer", "twice"),
        ("crew: [Ada], extra_xp: {Bo: 1}", "not-in-crew", "Bo"),
        ("crew: [Ada], injuries: [{fighter: Bo, roll: 22}]", "not-in-crew", "Bo"),
        ("extra_xp: {Regin: 1}", "unknown-fighter", "Did you mean Regina?"),
    ],
)
def test_the_crew_is_checked(side, code, words):
    War().battle(wasps=side).refuses(code, words)


def test_a_crew_may_be_written_without_brackets():
    war = War().battle(wasps="crew: 'Ada, Bo'")
    assert [war[name].xp for name in ("Ada", "Bo", "Cleo")] == [1, 1, 0]


@pytest.mark.parametrize("category", ["special", "hanger-on", "hired-gun"])
def test_some_fighters_gain_no_xp_unless_their_type_says_so(category):
    war = War().gang("wasps", Odd=described(category), Keen=described(category, "Pupil"))
    war.gang("wasps", Keen="gains_xp: true")
    war.battle(wasps="injuries: [{fighter: Odd, roll: 11, lesson: 3}]")
    assert (war["Odd"].xp, war["Keen"].xp) == (0, 1)
    war = War().gang("wasps", Odd=described(category)).battle(wasps="extra_xp: {Odd: 1}")
    war.refuses("not-eligible", "gains no XP")


@pytest.mark.parametrize(
    ("roll", "stays", "changes", "recovery"),
    [
        (12, "Impressive Scars", {"Cl": 6}, False),
        (13, "Horrid Scars", {}, False),
        (14, "Bitter Enmity", {}, False),
        (15, None, {}, False),
        (26, None, {}, False),
        (31, None, {}, False),
        (41, "Old Battle Wound", {}, False),
        (42, "Partially Deafened", {}, False),
        (43, "Humiliated", {"Ld": 8, "Cl": 8}, False),
        (44, "Eye Injury", {"BS": 5}, True),
        (45, "Hand Injury", {"WS": 5}, True),
        (46, "Hobbled", {"M": 4}, True),
        (51, "Spinal Injury", {"S": 2}, True),
        (52, "Enfeebled", {"T": 2}, True),
        (53, "Head Injury", {"Int": 8, "Wil": 8}, True),
        ("head injury", "Head Injury", {"Int": 8, "Wil": 8}, True),
    ],
)
def test_each_lasting_injury(roll, stays, changes, recovery):
    ada = hurt(f"roll: {roll}")["Ada"]
    assert {stat: ada.stats[stat] for stat in SISTER} == SISTER | changes
    assert (ada.injuries, ada.recovering, ada.value) == ([stays] if stays else [], recovery, 50)


def test_a_lesson_is_learned_on_a_d3():
    assert hurt("roll: 11, lesson: 3")["Ada"].xp == 4
    hurt("roll: 11").refuses("missing-answer", "lesson: D3")
    hurt("roll: 11, lesson: 4").refuses("bad-roll", "D3")


def test_repeats():
    ada = hurt(*(f"roll: {roll}" for roll in (12, 12, 13, 13, 14, 14, 42, 42)), keys=TWICE)["Ada"]
    assert (ada.stats["Cl"], ada.stats["Ld"], ada.skills) == (6, 8, ["Fearsome"])
    assert ada.injuries[:3] == ["Impressive Scars", "Horrid Scars", "Bitter Enmity"]


def test_a_house_tables_repeat_brings_its_own_consequences():
    rows = "{1-3: {name: Cough, lasting: true, repeat: {name: Lung Rot, effect: death}}}"
    war = War(f"house_rules: {{tables: {{injuries: {{die: D3, rows: {rows}}}}}}}")
    assert hurt("roll: 1", war=war)["Ada"].status == "active"
    assert hurt("roll: 1", war=war)["Ada"].status == "dead"


def test_an_injury_stops_at_the_worst_value():
    ada = hurt(*["roll: 44"] * 3, *["roll: 52"] * 3, keys=TWICE)["Ada"]
    assert (ada.stats["BS"], ada.stats["T"]) == (6, 1)


def test_a_blank_characteristic_stays_blank():
    war = War().gang("wasps", Ada="stats: {BS: none}")
    assert hurt("roll: 44", war=war)["Ada"].stats["BS"] is None


def test_recovery_costs_exactly_one_battle():
    war = hurt("roll: 46").battle().battle()
    assert (war["Ada"].xp, war["Bo"].xp, war["Ada"].recovering) == (2, 3, False)
    hurt("roll: 46").battle(wasps="crew: [Ada]").refuses("not-available", "Ada is in Recovery")


def test_one_who_comes_out_of_recovery_may_act_in_that_sequence():
    war = War().holds("wasps", "Turf").gang("wasps", Sting="recovering: true")
    war.battle(wasps="actions: [{fighter: Sting, action: Work the Turf, roll: 1}]")
    assert war["wasps"].credits == 320


@pytest.mark.parametrize(
    ("injury", "state"),
    [
        ("roll: 33", "Convalescence"),
        ("roll: 43", "Convalescence"),
        ("roll: 55, escape: 6", "Convalescence"),
        ("roll: 45", "Recovery"),
        ("roll: 64", "critically injured"),
        ("roll: 55, escape: 1", "captive of Slag Moles"),
    ],
)
def test_the_hurt_take_no_action(injury, state):
    action = "actions: [{fighter: Sting, action: Seek Rare Item, roll: 7}]"
    war = War().battle(wasps=f"injuries: [{{fighter: Sting, {injury}}}], {action}")
    war.refuses("not-available", state)


def test_convalescence_ends_with_its_sequence():
    assert hurt("roll: 36").battle()["Ada"].xp == 2


def test_multiple_injuries_roll_on():
    ada = hurt("roll: 54, more: [44, 46, {roll: 11, lesson: 2}]")["Ada"]
    assert (ada.injuries, ada.xp) == (["Eye Injury", "Hobbled"], 3)


@pytest.mark.parametrize(
    ("entry", "code", "words"),
    [
        ("roll: 37", "bad-roll", "D66"),
        ("roll: Hobled", "bad-roll", "Did you mean Hobbled?"),
        ("roll: [4, 4]", "spare-answer", "one number"),
        ("by: Dig", "missing-answer", "roll: D66"),
        ("roll: 54", "missing-answer", "more"),
        ("roll: 54, more: [41, 41, 41, 41]", "spare-answer", "one to three"),
        *((f"roll: 54, more: {n}", "bad-roll", "again") for n in (21, 54, 55, 61, 66)),
        ("roll: 55", "missing-answer", "escape: D6"),
        ("roll: 44, escape: 3", "spare-answer", "escape"),
        ("roll: 44, by: Digg", "unknown-gang", "Did you mean Dig?"),
    ],
)
def test_the_dice_of_an_injury_are_checked(entry, code, words):
    hurt(entry).refuses(code, words)


def test_an_injury_from_another_table_is_a_note_and_stays_only_if_it_changes_a_stat():
    war = hurt("name: Lost Ear, stats: {I: -1}, recovery: true", "name: Winded")
    assert (war["Ada"].injuries, war["Ada"].stats["I"]) == (["Lost Ear"], 4)
    assert war["Ada"].recovering
    assert war.codes("note") == ["stated-outcome"] * 2


@pytest.mark.parametrize(
    ("entry", "stash"),
    [
        ("roll: 66", ["Shotgun"]),
        ("roll: 65", ["Shotgun"]),
        ("roll: 66, gear_lost: true", []),
        ("roll: 61, gear_lost: true", []),
    ],
)
def test_the_dead_leave_all_but_their_armour(entry, stash):
    war = hurt(entry, war=War().gang("wasps", Ada="gear: [Shotgun, Mesh armour]"))
    assert (war["Ada"].status, war["wasps"].stash, war["wasps"].rating) == ("dead", stash, 390)


def test_the_dead_are_named_no_more():
    hurt("roll: 66").battle(wasps="crew: [Ada]").refuses("fighter-gone", "Ada is dead")


@pytest.mark.parametrize(
    ("dice", "status", "injuries"),
    [
        ("roll: 1", "dead", []),
        ("roll: 2, injury: 51", "active", ["Spinal Injury"]),
        ("roll: 5, injury: 22", "active", []),
        ("roll: 3, injury: 14", "active", ["Bitter Enmity"]),
        ("roll: 3, injury: {roll: 54, more: [41]}", "active", ["Old Battle Wound"]),
        ("roll: 6", "active", []),
    ],
)
def test_the_doc_is_paid_whatever_comes_of_it(dice, status, injuries):
    war = War().battle(wasps=escort(f"fee: 9, {dice}"))
    assert (war["wasps"].credits, war["Ada"].status, war["Ada"].injuries) == (210, status, injuries)
    assert war["Ada"].recovering == (status == "active")


@pytest.mark.parametrize(
    ("dice", "code", "words"),
    [
        ("roll: 6", "missing-answer", "fee: 2D6"),
        ("fee: 5, roll: 4", "missing-answer", "injury: D66"),
        ("fee: 5, roll: 4, injury: 55", "bad-roll", "Captured"),
        ("fee: 5, roll: 4, injury: 66", "bad-roll", "Memorable Death"),
        ("fee: 5, roll: 6, injury: 44", "spare-answer", "injury"),
        ("fee: 5, roll: 6, reroll: 6", "spare-answer", "reroll"),
        ("fee: 5, roll: 1, reroll: 6, via: Clinic", "needs-territory", "Clinic"),
    ],
)
def test_the_docs_dice_are_checked(dice, code, words):
    War().battle(wasps=escort(dice)).refuses(code, words)


def test_the_doc_sees_only_the_critical_and_those_within_reach():
    visit = "actions: [{fighter: Sting, action: Medical Escort, patient: Ada, fee: 2, roll: 6}]"
    War().battle(wasps=visit).refuses("wrong-state", "no Critical Injury")
    both = "injuries: [{fighter: Ada, roll: 61}, {fighter: Ada, roll: 55, escape: 1}]"
    War().battle(wasps=f"{both}, {visit}").refuses("not-available", "captive")


def test_a_clinics_second_roll_stands():
    war = (
        War()
        .holds("wasps", "Clinic")
        .battle(wasps=escort("via: Clinic, fee: 3, roll: 1, reroll: 6"))
    )
    assert (war["Ada"].status, war["wasps"].credits) == ("active", 270)
    war = (
        War()
        .holds("wasps", "Clinic")
        .battle(wasps=escort("via: Clinic, fee: 3, roll: 4, reroll: 1"))
    )
    assert war["Ada"].status == "dead"


@pytest.mark.parametrize(
    ("winner", "webbed", "needs"),
    [
        ("wasps", False, 4),
        ("draw", False, 5),
        ("moles", False, 6),
        ("wasps", True, 6),
        ("moles", True, 6),
    ],
)
def test_escape(winner, webbed, needs):
    for roll, status in ((needs - 1, "captive"), (needs, "active")):
        war = hurt(f"roll: Captured, escape: {roll}, webbed: {webbed}", keys=f"winner: {winner}")
        assert war["Ada"].status == status


def test_a_captive_counts_toward_nobodys_rating():
    war = War().battle(wasps=CAPTURED)
    assert (war["wasps"].rating, war["moles"].rating, war["moles"].captives) == (390, 310, ["Ada"])


@pytest.mark.parametrize("by", ["Dig", "moles", "Slag Moles", "moles/Dig"])
def test_by_names_the_captor_among_several(by):
    side = f"injuries: [{{fighter: Ada, roll: 55, escape: 1, by: {by}}}]"
    war = War().gang("crows").battle("winner: crows", wasps=side, moles="", crows="")
    assert (war["moles"].captives, war["crows"].captives) == (["Ada"], [])


def test_a_captor_must_be_named_clearly_and_be_an_enemy():
    def captured(by, winner="crows"):
        side = f"injuries: [{{fighter: Ada, roll: 55, escape: 1, {by}}}]"
        war = War().gang("crows", Dig=described("ganger"))
        return war.battle(f"winner: {winner}", wasps=side, moles="", crows="")

    captured("").refuses("missing-answer", "by", "Slag Moles")
    captured("by: Dig").refuses("ambiguous-name", "moles/Dig")
    captured("by: Bo").refuses("wrong-state", "no enemy")
    assert captured("", winner="[wasps, crows]")["moles"].captives == ["Ada"]


def test_captives_are_sold_for_half_rounded_up_with_their_gear():
    war = War().gang("wasps", Ada="gear: [Autogun]")
    war.battle(
        wasps="""injuries: [{fighter: Ada, roll: 55, escape: 1}, {fighter: Dart,
            roll: 55, escape: 1}]"""
    )
    war.battle(
        moles="actions: [{fighter: Shovel, action: Sell to the Guilders, captives: [Ada, Dart]}]"
    )
    assert (war["moles"].credits, war["moles"].captives) == (300 + 35 + 25, [])
    assert (war["Ada"].status, war["Ada"].gear, war["wasps"].stash) == ("sold", ["Autogun"], [])


def test_a_sold_fighter_is_bought_back_with_gear():
    buy_back = (
        "actions: [{fighter: Sting, action: Buy from the Guilders, target: Ada, credits: 70}]"
    )
    sell = "actions: [{fighter: Shovel, action: Sell to the Guilders, captives: Ada}]"
    war = War().holds("wasps", "Guilder Post", "Guilder Post").gang("wasps", Ada="gear: [Autogun]")
    war.battle(wasps=CAPTURED, moles=sell).battle(wasps=buy_back)
    assert (war["Ada"].status, war["Ada"].value, war["wasps"].credits) == ("active", 65, 240)
    war.battle(wasps=buy_back).refuses("wrong-state", "not sold")


def test_a_ransom_is_paid_from_that_battles_rewards():
    war = War().battle(
        wasps=f"{CAPTURED}, rewards: {{credits: 20}}",
        moles="captives: [{ransom: Ada, credits: 320}]",
    )
    assert (war["wasps"].credits, war["moles"].credits, war["Ada"].status) == (0, 620, "active")
    war = War().battle(wasps=CAPTURED, moles="captives: [{ransom: Ada, credits: 320}]")
    war.refuses("overspend", "Sump Wasps", "ransom")


def test_only_the_captor_deals_in_a_captive():
    assert (
        War().battle(wasps=CAPTURED, moles="captives: [{release: Ada}]")["Ada"].status == "active"
    )
    war = War().battle(wasps=f"{CAPTURED}, captives: [{{release: Ada}}]")
    war.refuses("wrong-state", "captor's side")
    war = War().battle(wasps=CAPTURED, moles="captives: [{release: Bo}]")
    war.refuses("wrong-state", "It holds Ada")


def test_a_rescue_is_fought_against_the_captor():
    rescue = "rescued: [Ada], extra_xp: {Ada: 1}"
    war = War().battle(wasps=CAPTURED).battle("scenario: Rescue Mission", wasps=rescue)
    assert (war["Ada"].status, war["Ada"].xp, war.codes("warning")) == ("active", 2, [])
    war.battle(wasps="rescued: Ada").refuses("wrong-state", "not a captive")
    war = War().gang("crows").battle(wasps=CAPTURED).battle(wasps="rescued: Ada", crows="")
    war.refuses("captor-absent", "Slag Moles")


def test_an_outsider_wins_and_holds_captives_and_is_not_ranked():
    war = War().battle("outsiders: [Sump Spider], winner: sump spider", wasps=CAPTURED)
    assert (war["Ada"].status, war["wasps"].losses, war["moles"].battles) == ("captive", 1, 0)
    assert war.export.standings == ["moles", "wasps"]
    assert war.battle(wasps="rescued: Ada")["Ada"].status == "active"


def test_a_withdrawn_gangs_captives_go_home():
    assert War().battle(wasps=CAPTURED).ruling("withdraw: moles")["Ada"].status == "active"


def test_a_bounty_is_posted_raised_and_removed():
    def bounty(verb, credits):
        return (
            f"actions: [{{fighter: Sting, action: {verb} Bounty, target: Dig, credits: {credits}}}]"
        )

    war = War().holds("wasps", "Guilder Post").battle(wasps=bounty("Post", 50))
    assert (war["Dig"].bounty, war["wasps"].credits) == (50, 260)
    assert war.battle(wasps=bounty("Post", 5))["Dig"].bounty == 55
    war.battle(wasps=bounty("Remove", 30))
    assert (war["Dig"].bounty, war["wasps"].credits) == (None, 240)
    war.battle(wasps=bounty("Remove", 30)).refuses("wrong-state", "no bounty")
    War().battle(wasps=bounty("Post", 5).replace("Dig", "Bo")).refuses("not-eligible", "own")
