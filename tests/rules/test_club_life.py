"""Halves, late reports, downtime, rulings, house rules and waivers."""

import pytest

from tests.support import War

DAY = "date: 2027-03-01"
WAITING = "unfinished: true, crew: null"
ADA_HURT = "injuries: [{fighter: Ada, roll: 44}]"
ADA_CAPTURED = "injuries: [{fighter: Ada, roll: 55, escape: 1}]"


def test_battles_replay_by_date_and_game():
    war = War().battle(f"{DAY}, game: 2", wasps="buy: [{item: Throne, price: 340}]")
    assert war.battle(DAY, wasps="rewards: {credits: 50}")["wasps"].credits == 10


def test_a_day_runs_battles_then_downtime_then_rulings():
    war = War().ruling(f"{DAY}, adjust: {{wasps: {{remove: {{items: [Throne]}}}}}}")
    war.downtime(DAY, wasps="buy: [{item: Throne, price: 350}]")
    wasps = war.battle(DAY, wasps="rewards: {credits: 50}")["wasps"]
    assert (wasps.credits, wasps.stash) == (0, [])


def test_a_ruling_with_a_game_comes_just_before_it():
    war = War().battle(DAY, wasps=ADA_HURT).battle(f"{DAY}, game: 2", wasps="crew: [Ada]")
    war.ruling(f"{DAY}, game: 2, adjust: {{wasps: {{fighters: {{Ada: {{recovering: false}}}}}}}}")
    assert war["Ada"].xp == 2


def test_two_battles_of_a_day_need_game_numbers():
    war = War().gang("crows").battle(DAY, wasps="", crows="").battle(DAY)
    war.refuses("same-game", "Sump Wasps", "game: 2")
    war = War().battle(f"{DAY}, winner: moles").battle(f"{DAY}, winner: wasps")
    assert war.codes("error") == ["finished-twice"]
    assert "game: 2" in war.campaign.errors[0].hint


def test_each_player_files_their_own_half():
    war = War().battle(f"{DAY}, winner: wasps", wasps="rewards: {credits: 50}", moles=WAITING)
    war.warns("unfinished-side", "Slag Moles")
    war.battle(f"{DAY}, winner: Sump Wasps", wasps=WAITING, moles="rewards: {credits: 15}")
    assert (war["wasps"].credits, war["wasps"].battles, war["Regina"].xp) == (350, 1, 1)
    assert (war["moles"].credits, war["moles"].losses, war.codes("warning")) == (315, 1, [])


@pytest.mark.parametrize(
    ("first", "second"),
    [("winner: wasps", "winner: draw"), ("counts_from: 2027-03-09", "counts_from: 2027-03-10")],
)
def test_halves_must_agree(first, second):
    war = War().battle(f"{DAY}, {first}", moles=WAITING).battle(f"{DAY}, {second}", wasps=WAITING)
    assert war.codes("error") == ["halves-disagree"]


def test_of_two_unfinished_versions_the_fuller_counts_and_the_other_is_pointed_out():
    war = War().battle(DAY, moles=f"{WAITING}, rewards: {{credits: 5}}, extra_xp: {{Dig: 1}}")
    war.battle(DAY, wasps=WAITING, moles=f"{WAITING}, rewards: {{credits: 9}}")
    assert war["moles"].credits == 305
    assert any("only that one counts" in problem.message for problem in war.campaign.problems)


def test_nobody_dies_or_leaves_on_an_unfinished_side():
    war = War().gang("wasps", Gun="type: Hive Scum", Una="type: Gang Matriarch")
    war.battle(
        wasps="unfinished: true, injuries: [{fighter: Ada, roll: 64}, {fighter: Regina, roll: 66}]"
    )
    war.warns("missing-answer", "new_leader")
    assert (war["Ada"].status, war["Gun"].status) == ("active", "active")


def test_a_slow_player_blocks_nobody():
    war = War().gang("crows").battle(moles=WAITING)
    war.battle("winner: crows", crows="rewards: {credits: 25}", moles=WAITING)
    assert (war["crows"].credits, war["moles"].battles) == (325, 2)


def test_a_ransom_may_wait_for_the_payers_unfinished_side():
    war = War().battle(
        wasps=f"{WAITING}, {ADA_CAPTURED}", moles="captives: [{ransom: Ada, credits: 310}]"
    )
    war.warns("overspend", "Sump Wasps")


def test_an_unfinished_side_is_done_before_later_ones_and_withdrawing_closes_it():
    war = War().battle(wasps=WAITING).battle().battle()
    assert war.codes("error") == ["earlier-unfinished"]
    War().battle(wasps=WAITING).battle().refuses("earlier-unfinished", "battles/1.yml")
    assert War().battle(wasps=WAITING).ruling("withdraw: wasps").codes("warning") == []


def test_a_late_report_leaves_the_games_since_alone():
    war = War().battle("date: 2027-03-08", wasps="crew: [Ada]")
    war.battle(f"{DAY}, counts_from: 2027-03-08", wasps=ADA_HURT)
    assert (war["Ada"].xp, war["Ada"].recovering) == (2, True)


@pytest.mark.parametrize(
    ("keys", "code", "words"),
    [
        ("winner: null", "missing-answer", "Sump Wasps or draw"),
        ("winner: wasp", "unknown-gang", "Sump Wasps"),
        ("winner: [wasps, moles]", "bad-value", "draw"),
        ("counts_from: 2027-02-01", "bad-date", "before"),
        ("outsiders: []", "missing-answer", "two sides"),
    ],
)
def test_a_battles_heading_is_checked(keys, code, words):
    War().battle(keys).refuses(code, words)


def test_a_mistyped_year_is_caught():
    War().battle().battle().battle("date: 2072-03-15").refuses("far-date", "year")


def test_a_skirmish_changes_nothing_not_even_recovery():
    war = War().battle(wasps=ADA_HURT)
    before = war.export
    war.battle(
        "skirmish: Farming, winner: moles", moles="rewards: {credits: 900}", wasps="retire: Bo"
    )
    assert war.export == before


def test_a_renamed_fighter_answers_to_both_names():
    war = War().gang("wasps", Ada="formerly: [Aida]").battle(wasps="extra_xp: {aida: 3}")
    assert war["Ada"].xp == 4


def test_the_players_own_sums_are_checked():
    sums = "rewards: {credits: 25}, expect: {credits: 325, reputation: 4, rating: %d}"
    assert War().battle(wasps=sums % 440)["wasps"].credits == 325
    War().battle(wasps=sums % 450).refuses("expect-differs", 440, 450)


def test_downtime_has_trades_and_shopping_and_is_no_battle():
    war = (
        War().holds("wasps", "Turf", "Turf").gang("wasps", "stash: [Lasgun]").battle(wasps=ADA_HURT)
    )
    war.downtime(
        wasps="give: [{to: moles, credits: 40, items: Lasgun, territories: [Turf, Turf]}]",
        moles="buy: [{item: Throne, price: 340}], move: [{item: Lasgun, to: Dig}]",
    )
    assert (war["wasps"].credits, war["wasps"].battles, war["Ada"].recovering) == (260, 1, True)
    assert (war["moles"].credits, war["moles"].territories) == (0, ["Turf", "Turf"])
    assert war["Dig"].value == 45 + 5


def test_one_days_downtime_files_are_one_sequence():
    war = War().downtime(DAY, moles="buy: [{item: Throne, price: 340}]")
    assert war.downtime(DAY, wasps="give: [{to: moles, credits: 40}]")["moles"].credits == 0


def test_a_stronghold_that_is_given_away_moves_reputation():
    gift = "to: moles, territories: Stronghold, reputation_lost: 1, reputation_gained: 3"
    war = War().holds("wasps", "Stronghold").downtime(wasps=f"give: [{{{gift}}}]")
    assert (war["wasps"].reputation, war["moles"].reputation) == (3, 7)


@pytest.mark.parametrize(
    ("side", "code", "words"),
    [
        ("buy: [Grav gun]", "not-on-sale", "only after a battle"),
        ("buy: [{item: Lasgun, via: Workshop, roll: 1}]", "needs-territory", "between battles"),
        ("hire: [{name: Una, type: Little Sister, price: 310}]", "overspend", "310"),
        ("give: [{to: moles, credits: 301}]", "overspend", "301"),
        ("give: [{to: moles, territories: Squad HQ}]", "home-territory", "Squad HQ"),
        ("rewards: {credits: 5}", "unknown-key", "rewards"),
    ],
)
def test_downtime_has_limits(side, code, words):
    war = War().holds("wasps", "Workshop", "Drinking Hole", "Squad HQ")
    war.downtime(wasps=side).refuses(code, words)


def adjust(change, war=None):
    return (war or War()).ruling(f"adjust: {{wasps: {{{change}}}}}")


def test_a_ruling_adds_numbers_and_belongings():
    war = adjust(
        "credits: -35, reputation: -9, wins: 2, "
        "add: {items: [Shotgun, Shotgun, Lasgun], territories: [Turf, Clinic], tactics: [A, B]}",
    )
    adjust("remove: {items: [{item: Shotgun, count: 2}], territories: Turf, tactics: A}", war)
    wasps = war["wasps"]
    assert (wasps.credits, wasps.reputation, wasps.wins, wasps.losses) == (265, 0, 2, 0)
    assert (wasps.stash, wasps.territories, wasps.tactics) == (["Lasgun"], ["Clinic"], ["B"])


def test_a_ruling_mends_a_fighter():
    war = War().battle(wasps="injuries: [{fighter: Ada, roll: 46}, {fighter: Ada, roll: 13}]")
    mend = """xp: 3, value: 5, stats: {WS: 1, T: -1}, recovering: false, bounty: 20,
        remove: {injuries: [Hobbled, Horrid Scars]},
        add: {items: [Lasgun], skills: [Dodge, Sprint], injuries: [Eye Injury]}"""
    ada = adjust(f"fighters: {{Ada: {{{mend}}}}}", war)["Ada"]
    assert [ada.stats[stat] for stat in ("M", "WS", "BS", "T")] == [5, 3, 5, 2]
    assert (ada.xp, ada.value, ada.recovering, ada.bounty) == (4, 60, False, 20)
    assert (ada.injuries, ada.skills) == (["Eye Injury"], ["Dodge", "Sprint"])
    ada = adjust("fighters: {Ada: {xp: -9, remove: {gear: Lasgun, skills: Dodge}}}", war)["Ada"]
    assert (ada.xp, ada.gear, ada.skills) == (0, [], ["Sprint"])


def test_a_ruling_undoes_a_death_and_leaves_one_leader():
    war = War().battle(wasps="injuries: [{fighter: Regina, roll: 66}]")
    adjust("fighters: {Regina: {status: active}}", war)
    assert (war["wasps"].rating, war["wasps"].leader) == (440, "Sting")
    adjust("fighters: {Regina: {category: leader}, Ada: {category: specialist}}", war)
    assert [war[name].category for name in ("Regina", "Sting", "Ada")] == [
        "leader",
        "champion",
        "specialist",
    ]


def test_a_ruling_captures_kills_or_saves():
    war = adjust("fighters: {Ada: {status: captive, captor: moles}, Regina: {status: dead}}")
    assert (war["moles"].captives, war["wasps"].leader) == (["Ada"], "Sting")
    war.battle(wasps="unfinished: true, injuries: [{fighter: Bo, roll: 61}]")
    adjust("fighters: {Bo: {status: active}}", war)
    assert war.battle(wasps="unfinished: true, crew: [Bo]")["Bo"].xp == 2


def test_house_rules_change_the_founding():
    rules = """starting_credits: 1350, rating_per_territory: 20, gang_types: {Escher: {
        starting_territories: [Clinic, Turf], fighter_types: {Sister: {price: 40}}}}"""
    wasps = War(f"house_rules: {{{rules}}}").found("wasps")["wasps"]
    assert (wasps.credits, wasps.rating, wasps.territories) == (940, 450, ["Clinic", "Turf"])


def test_a_new_price_starts_with_its_day_and_revalues_nothing():
    war = War().battle(wasps="buy: [{item: Shotgun, for: Ada}]")
    war.ruling("house_rules: {gang_types: {Escher: {prices: {Shotgun: 45}}}}")
    war.battle("date: 2027-03-08", wasps="buy: [{item: Shotgun, for: Bo}]")
    assert (war["wasps"].credits, war["Ada"].value, war["Bo"].value) == (225, 80, 95)


def test_a_clubs_own_item_territory_and_injury_table():
    rules = """items: {Eel prod: {kind: close combat, price: 15}},
        territories: {Ferry: {like: Gambling Den, credits: 10}},
        tables: {injuries: {die: D3, rows: {1: Dazed, 2-3: {name: Stiff, stats: {I: -2}}}}}"""
    war = War(f"house_rules: {{{rules}}}").holds("wasps", "Ferry")
    side = (
        "injuries: [{fighter: Ada, roll: 3}], use: [{territory: Ferry, roll: [4]}], buy: [Eel prod]"
    )
    war.battle(wasps=side)
    assert (war["wasps"].credits, war["Ada"].injuries, war["Ada"].stats["I"]) == (325, ["Stiff"], 5)


def test_a_gang_type_may_be_allowed_before_a_ruling_defines_it():
    war = War("allow: [Squats]").ruling("house_rules: {gang_types: {Squats: {like: Orlock}}}")
    assert war.gang("crows", "type: Squats, joined: 2027-03-01")["crows"].type == "Squats"


WAIVER = "waive: {cannot-carry: A prize}"
FLAMER = "buy: [{item: Flamer, for: Ada, %s}]"


@pytest.mark.parametrize("level", ["campaign", "file", "side", "entry"])
def test_a_waiver_at_any_level_turns_a_breach_into_a_note(level):
    at = {level: WAIVER}.get
    war = War(at("campaign", ""))
    war.battle(at("file", ""), wasps=f"{FLAMER % at('entry', '')}, {at('side', '')}")
    [note] = war.campaign.problems
    assert (note.severity, note.waiver, war["Ada"].gear) == ("note", "A prize", ["Flamer"])


def test_a_waiver_reaches_no_further_than_where_it_stands():
    war = War().battle(
        wasps=f"buy: [{{item: Flamer, for: Bo, {WAIVER}}}, {{item: Flamer, for: Ada}}]"
    )
    war.refuses("cannot-carry", "Ada", "waive: {cannot-carry: why}")
    War().battle(wasps=FLAMER % "", moles=WAIVER).refuses("cannot-carry")


def test_a_waived_overspend_is_a_debt_and_a_warning_can_be_waived_too():
    war = War().battle(wasps="buy: [{item: Throne, price: 320, waive: {overspend: A loan}}]")
    war.battle("waive: {rematch: There are only two of us}", wasps="rewards: {credits: 5}")
    assert (war["wasps"].credits, war.codes("warning")) == (-15, [])


@pytest.mark.parametrize(
    ("change", "meant"),
    [
        ("gang_types: {Esher: {prices: {Lasgun: 10}}}", "Escher"),
        ("items: {Lasgunn: {price: 10}}", "Lasgun"),
        ("territories: {Refinary: {credits: 20}}", "Refinery"),
    ],
)
def test_a_house_rule_for_a_misspelt_name_is_refused(change, meant):
    [error] = War(f"house_rules: {{{change}}}").campaign.errors
    assert f"Did you mean {meant}?" in error.hint


def test_an_unfinished_side_may_leave_an_escape_unrolled():
    war = War().battle(wasps="unfinished: true, injuries: [{fighter: Ada, roll: 55}]")
    war.warns("missing-answer", "escape", "D6")
    assert war["Ada"].status == "active"


def test_a_half_that_another_voids_is_told_so():
    war = War().battle("date: 2027-03-01, skirmish: Demo", moles="unfinished: true")
    war.battle("date: 2027-03-01", wasps="unfinished: true").warns("halves-disagree", "skirmish")
    assert war["moles"].battles == 0


def test_a_gang_is_not_also_an_outsider():
    war = War().battle("outsiders: [Slag Moles]", wasps="", moles="")
    war.refuses("duplicate-name", "Slag Moles")


def test_a_reroll_without_a_clinic_says_what_it_is_for():
    escort = "fighter: Sting, action: Medical Escort, patient: Ada, fee: 2, roll: 6, reroll: 6"
    war = War().battle(wasps=f"injuries: [{{fighter: Ada, roll: 61}}], actions: [{{{escort}}}]")
    war.refuses("spare-answer", "a territory lets be rolled again")


def test_the_doc_leaves_a_duellist_no_enmity():
    hurt = "injuries: {fighter: Sting, roll: 62, doc: {fee: 5, roll: 3, injury: 14}}"
    duel = f"challenge: {{roll: 1, winner: Regina, fate: keep, {hurt}}}"
    war = War("leadership_challenges: true")
    war.battle("winner: moles", wasps=f"injuries: [{{fighter: Ada, roll: 66}}], {duel}")
    assert (war["Sting"].injuries, war["Sting"].recovering) == ([], True)
