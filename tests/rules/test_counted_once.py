"""Nothing counts twice, and nothing is accepted and ignored."""

import pytest

from tests.support import War

DAY = "date: 2027-03-01"
OPEN = "unfinished: true, crew: null"
GIFT = "give: [{to: moles, credits: 60}]"


@pytest.mark.parametrize(
    ("when", "again"),
    [
        (DAY, GIFT),
        (DAY, "give: {credits: 60, to: SLAG MOLES}, buy: [Lasgun]"),
        ("date: 2027-03-03", GIFT),
    ],
)
def test_a_gift_that_both_players_file_is_refused(when, again):
    War().downtime(wasps=GIFT).downtime(when, wasps=again).refuses("filed-twice", "downtime/1.yml")


def test_the_same_gift_a_week_later_is_another():
    assert War().downtime(wasps=GIFT).downtime(wasps=GIFT)["moles"].credits == 300 + 2 * 60


def test_a_copy_of_a_side_is_one_error_though_it_could_not_be_applied_twice():
    hire = "hire: [{name: Una, type: Sister}]"
    assert War().downtime(wasps=hire).downtime(DAY, wasps=hire).codes("error") == ["filed-twice"]


def test_shopping_twice_in_a_day_is_no_copy():
    war = War().downtime(wasps="buy: [Lasgun]").downtime(DAY, wasps="buy: [Stub gun]")
    assert sorted(war["wasps"].stash) == ["Lasgun", "Stub gun"]


def test_a_copied_ruling_is_refused_but_a_like_one_for_another_reason_counts():
    fine = "adjust: {wasps: {credits: -20}}"
    War().ruling(fine).ruling(f"{DAY}, {fine}").refuses("filed-twice", "rulings/1.yml")
    assert War().ruling(fine).ruling(f"{DAY}, reason: Late, {fine}")["wasps"].credits == 260


def test_punctuation_makes_no_second_ruling_in_any_edition():
    prize = "adjust: {wasps: {credits: 50}}"
    war = War().ruling(f"reason: Best painted, {prize}")
    war.ruling(f"{DAY}, reason: '(Best painted.)', {prize}").newly_refuses("copied-ruling", "1.yml")
    assert war.under("gang-war-2")["wasps"].credits == 350
    war.trees["rulings/2.yml"]["waive"] = {"copied-ruling": "Two prizes"}
    assert war["wasps"].credits == 400


def test_a_correction_may_change_the_date_or_an_opponent_but_not_both_without_the_id():
    def corrected(keys, **sides):
        return War().gang("crows").battle("id: x").battle(f"replaces: '1', {keys}", **sides)

    assert corrected("date: 2027-04-01")["wasps"].battles == 1
    assert corrected(DAY, crows="", moles="")["wasps"].battles == 0
    assert corrected("id: x", crows="", moles="")["wasps"].battles == 0
    corrected("", crows="", moles="").newly_refuses("wrong-correction", "battles/1.yml", "wasps")


def test_a_trip_or_a_gang_cannot_replace_someone_elses():
    war = War().downtime(wasps=GIFT).downtime(f"{DAY}, replaces: '1'", moles="buy: [Lasgun]")
    war.refuses("wrong-correction")
    War().gang("crows", "replaces: moles").refuses("wrong-correction", "Slag Moles")


@pytest.mark.parametrize(
    "setting",
    [
        "adjust: {wasps: {fighters: {Ada: {bounty: %d}}}}",
        "house_rules: {gang_types: {Escher: {prices: {Lasgun: %d}}}}",
    ],
)
def test_two_rulings_of_one_day_cannot_set_one_thing(setting):
    war = War().ruling(setting % 10).ruling(f"{DAY}, {setting % 20}")
    war.refuses("rulings-clash", "rulings/1.yml")


def test_a_game_puts_two_rulings_in_order():
    status = "adjust: {wasps: {fighters: {Ada: {status: %s}}}}"
    war = War().ruling(status % "active").ruling(f"{DAY}, game: 1, {status % 'dead'}")
    assert war["Ada"].status == "active"


@pytest.mark.parametrize(
    ("first", "second", "key"),
    [
        ("scenario: Ambush", f"{DAY}, scenario: Sabotage", "scenario"),
        ("", "date: 2027-03-03", "date"),
    ],
)
def test_halves_must_agree(first, second, key):
    war = War().battle(first, moles=OPEN).battle(second, wasps=OPEN)
    [error] = war.campaign.errors
    assert str(error.code) == "halves-disagree"
    assert key in error.message
    assert all(file in f"{error.file} {error.message}" for file in ("/1.yml", "/2.yml"))


def test_one_players_second_game_may_be_the_others_first():
    war = War().gang("crows").battle(wasps="", crows="")
    war.battle(DAY, wasps=OPEN, moles="").battle(f"{DAY}, game: 2", wasps="", moles=OPEN)
    war.refuses("halves-disagree", "battles/2.yml", "`game`")


def turf_worked_and_stolen():
    work = "actions: [{fighter: Gaffer, action: Work the Turf, roll: 4}]"
    spend = "buy: [{item: Throne, price: 340}]"
    war = War().holds("moles", "Turf").gang("crows")
    war.battle("winner: wasps", wasps=OPEN, moles=f"{work}, {spend}, rewards: {{reputation: 1}}")
    return war.battle(f"{DAY}, winner: wasps", wasps="territory: [{steal: Turf}]", moles=OPEN)


def test_a_side_that_the_later_half_undoes_is_reopened_and_blocks_nobody():
    war = turf_worked_and_stolen().battle(moles="", crows="")
    assert war.codes("warning").count("side-reopened") == 2
    moles = war["moles"]
    assert (moles.credits, moles.stash, moles.reputation) == (300, [], 5)
    assert war["wasps"].territories == ["Turf"]
    assert war.campaign.state.gangs["moles"].open_sides == ["battles/1.yml", "battles/3.yml"]


def test_a_fault_of_the_sides_own_is_still_an_error():
    war = (
        War()
        .holds("moles", "Turf")
        .battle("winner: wasps", wasps=OPEN, moles="buy: [Grav gun, Zork]")
    )
    war.battle(f"{DAY}, winner: wasps", wasps="rewards: {credits: 5}", moles=OPEN)
    assert sorted(war.codes("error")) == ["not-on-sale", "unknown-item"]


def test_a_captive_who_turns_out_to_have_escaped_reopens_the_captors_side():
    sale = "actions: [{fighter: Gaffer, action: Sell to the Guilders, captives: [Ada]}]"
    hurt = "injuries: [{fighter: Ada, roll: 55, escape: %d}]"
    war = War().battle(wasps=f"{OPEN}, {hurt % 1}", moles=sale)
    war.battle(DAY, wasps=hurt % 6, moles=OPEN).warns("side-reopened", "Ada")
    assert (war["Ada"].status, war["moles"].credits) == ("active", 300)


def test_downtime_can_come_before_a_game():
    war = War().battle(moles="crew: [Hod]")
    war.downtime(f"{DAY}, game: 1", moles="hire: [{name: Hod, type: Gunner}]")
    assert war["Hod"].xp == 1


def test_a_renamed_gang_answers_to_its_old_name():
    war = War().gang("moles", "name: Deep Moles, formerly: [Slag Moles]")
    war.battle("winner: Slag Moles", wasps="injuries: [{fighter: Bo, roll: 14, by: Slag Moles}]")
    assert war["moles"].wins == 1


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("buy: [{item: Lasgun, paid: 0}]", "0 credits are paid"),
        ("buy: [{item: Lasgun, price: 1}]", "valued at 1"),
        ("hire: [{name: Una, type: Sister, price: 10}]", "the rules say 50"),
    ],
)
def test_a_price_that_departs_from_the_rules_is_a_note(entry, words):
    [note] = War().battle(wasps=entry).campaign.problems
    assert (note.severity, str(note.code)) == ("note", "stated-price")
    assert words in note.message


def test_the_rules_own_price_needs_no_note():
    assert not War().battle(wasps="hire: [{name: Una, type: Sister, price: 50}]").campaign.problems


def test_an_owed_advancement_is_warned_of_once_and_only_until_it_is_rolled():
    war = War().gang("wasps", Ada="xp: 5").battle().battle()
    assert war.warns("advance-owed", "7 XP").file == "battles/2.yml"
    war.downtime(wasps="advances: [{fighter: Ada, roll: 7, take: M}]")
    assert "advance-owed" not in war.codes("warning")


def test_an_unpaid_hired_gun_is_missed_and_can_be_hired_again():
    def unpaid():
        return War().battle(moles="hire_before: [{name: Kal, type: Merc, gear: [Stub gun]}]")

    unpaid().warns("upkeep-unpaid", "Kal")
    unpaid().battle(moles="crew: [Kal]").refuses("fighter-gone", "upkeep", "battles/1.yml")
    war = unpaid().downtime(moles="hire: [Kal]")
    assert (war["Kal"].status, war["moles"].credits) == ("active", 300 - 2 * 5)


def test_a_gift_between_one_players_gangs_is_warned_of():
    War().gang("moles", "player: Yellow").downtime(wasps=GIFT).warns("own-gangs-trade")


def test_a_gang_is_held_to_a_limit_on_its_items():
    war = War().gang("wasps", Ada=f"gear: [{'{item: Lasgun, count: 100}, ' * 50}]")
    war.refuses("over-limit", "200")


PAID = "rewards: {credits: 70}"


@pytest.mark.parametrize("when", ["date: 2027-03-02", "date: 2027-03-03, game: 2"])
@pytest.mark.parametrize("first", [OPEN, ""])
def test_a_half_that_is_filed_again_on_another_day_is_a_copy(first, when):
    war = War().battle(wasps=PAID, moles=first).battle(when, wasps=PAID, moles=OPEN)
    war.refuses("filed-twice", "battles/1.yml")


def test_a_whole_report_is_a_copy_only_if_its_dice_are_the_same_too():
    hurt, again = f"{PAID}, injuries: [{{fighter: Ada, roll: 22}}]", "date: 2027-03-02"
    War().battle(wasps=hurt).battle(again, wasps=hurt).refuses("filed-twice", "battles/1.yml")
    assert War().battle(wasps=PAID).battle(again, wasps=PAID)["wasps"].credits == 300 + 2 * 70


def test_half_a_skirmish_is_not_half_a_battle():
    war = War().battle("skirmish: Demo", moles=OPEN).battle("date: 2027-03-02", wasps=OPEN)
    assert war.codes("error") == ["halves-disagree"]


def test_a_skirmish_that_nobody_filled_in_holds_up_no_battle():
    war = War().battle("skirmish: Demo", wasps=OPEN, moles=OPEN)
    assert war.battle("date: 2027-03-02", wasps=PAID)["wasps"].credits == 300 + 70


@pytest.mark.parametrize(
    ("first", "when", "second"),
    [
        (GIFT, DAY, "give: [{to: moles, credits: 60, territories: [Turf]}]"),
        ("buy: [Lasgun, Stub gun]", DAY, "buy: [Stub gun, {item: Lasgun, count: 1}]"),
        ("buy: [Lasgun]", f"{DAY}, game: 1", "buy: [Lasgun], expect: {credits: 295}"),
    ],
)
def test_a_copy_need_not_be_word_for_word(first, when, second):
    war = War().holds("wasps", "Turf").downtime(wasps=first).downtime(when, wasps=second)
    war.refuses("filed-twice", "downtime/1.yml")


def test_a_ransom_is_not_a_gift_as_well():
    war = War().ruling("adjust: {wasps: {fighters: {Ada: {status: captive, captor: moles}}}}")
    war.downtime("date: 2027-03-09", moles="captives: [{ransom: Ada, credits: 60}]")
    war.downtime("date: 2027-03-10", wasps=GIFT).refuses("filed-twice", "gift")


@pytest.mark.parametrize("when", ["date: 2027-03-02", f"{DAY}, game: 1"])
def test_a_ruling_copied_at_another_time_is_refused(when):
    war = War().ruling("adjust: {wasps: {credits: 50}}")
    war.ruling(f"{when}, adjust: {{wasps: {{credits: 50, wins: 0}}}}").refuses("filed-twice")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("house_rules: {items: {Boltgun: null}}", "house_rules: {items: {Boltgun: {price: 20}}}"),
        ("house_rules: {items: {Boltgun: {price: 20}}}", "house_rules: {items: {Boltgun: null}}"),
        (
            "adjust: {wasps: {fighters: {Bo: {category: leader}}}}",
            "adjust: {wasps: {fighters: {Cleo: {category: leader}}}}",
        ),
    ],
)
def test_rulings_clash_where_one_undoes_the_other(first, second):
    assert "rulings-clash" in War().ruling(first).ruling(f"{DAY}, {second}").codes("error")


@pytest.mark.parametrize(
    ("traits", "told"),
    [
        ("injuries: Hobbled and Eye Injury", "[Hobbled, Eye Injury]"),
        ("injuries: Hobbled Eye Injury", "[Hobbled, Eye Injury]"),
        ("skills: Sprint & Dodge", "[Sprint, Dodge]"),
        ("injuries: none", "leave the key out"),
    ],
)
def test_two_names_or_none_are_not_one_new_name(traits, told):
    war = War().ruling(f"adjust: {{wasps: {{fighters: {{Ada: {{add: {{{traits}}}}}}}}}}}")
    [problem] = war.campaign.problems
    assert (str(problem.code), told in problem.hint) == ("misspelt", True)


@pytest.mark.parametrize("word", ["n/a", "'-'", "no.", "Nope"])
def test_a_line_that_does_not_apply_voids_no_battle(word):
    assert War().battle(f"skirmish: {word}").codes("error") == ["bad-value"]


def test_a_gang_of_the_campaign_is_no_outsider():
    War().gang("crows").battle("outsiders: crows").refuses("no-effect")


def test_a_gift_of_nothing_has_no_effect():
    War().downtime(wasps="give: [{to: moles}]").refuses("no-effect", "nothing")


def test_a_fighter_whom_many_reports_miss_is_one_error():
    war = War().battle(wasps="extra_xp: {Zelda: 1}").battle(wasps="extra_xp: {Zelda: 2}")
    war.refuses("unknown-fighter", "formerly", file=1)


def test_a_win_that_is_not_there_cannot_be_taken_away():
    War().ruling("adjust: {wasps: {wins: -1, losses: 1}}").refuses("no-effect", "`wins`")


def test_a_gang_that_joins_centuries_on_has_a_mistyped_year():
    war = War().battle().battle().gang("crows", "joined: 2207-03-20")
    assert war.codes("error") == ["far-date"]
