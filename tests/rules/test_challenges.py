"""Leadership Challenges.

Regina has Ld 5+ and Sting 6+, so only a net -2 brings a challenge. Rook has 7+ and Jay 5+, so
anything short of +2 does.
"""

import pytest

from tests.support import War, described

ON = "leadership_challenges: true"
LOSS = "winner: moles"
TALON = "stats: [4, 3, 3, %d, %d, 2, 3, 2, 5, 5, 5, 5]"


def dies(name):
    return f"injuries: [{{fighter: {name}, roll: 66}}]"


def hurt(loser):
    """The Lasting Injury of a duel's loser, who is only Out Cold."""
    return f"injuries: [{{fighter: {loser}, roll: 22}}]"


REGINA_WINS = f"winner: Regina, {hurt('Sting')}"
STING_WINS = f"winner: Sting, {hurt('Regina')}"


def disaster(challenge=None, war=None, victim="Ada", more=""):
    """A loss and a death."""
    rolled = f"challenge: {{{challenge}}}," if challenge else ""
    return (war or War(ON)).battle(LOSS, wasps=f"{dies(victim)}, {rolled} {more}")


def crows(gang_type, challenge=None, winner="draw", **fighters):
    war = War(f"{ON}, allow: [{gang_type}]").gang("crows", f"type: {gang_type}", **fighters)
    return war.battle(f"winner: {winner}", crows=f"challenge: {{{challenge}}}" if challenge else "")


@pytest.mark.parametrize(
    ("winner", "injury"),
    [("moles", "roll: 44"), ("draw", "roll: 66"), ("moles", "roll: 55, escape: 6")],
)
def test_a_leader_who_is_no_worse_than_the_rival_is_safe(winner, injury):
    war = War(ON).battle(f"winner: {winner}", wasps=f"injuries: [{{fighter: Ada, {injury}}}]")
    assert war["wasps"].leader == "Regina"


def test_the_message_shows_the_sum_and_then_what_to_roll():
    error = disaster().refuses("challenge-due", "challenge: {roll: D6}")
    assert "Regina, Ld 5+, lost the battle, lost a fighter: 7+. Sting has 6+." in error.message


@pytest.mark.parametrize(
    "side",
    [
        "injuries: [{fighter: Ada, roll: 56, escape: 5}]",
        """injuries: [{fighter: Ada, roll: 61}],
        actions: [{fighter: Sting, action: Medical Escort, patient: Ada, fee: 2, roll: 6}]""",
    ],
)
def test_a_capture_or_even_a_treated_critical_injury_is_a_casualty(side):
    War(ON).battle(LOSS, wasps=side).refuses("challenge-due")


def test_a_captive_who_dies_at_work_after_the_battle_is_a_casualty():
    war = War(ON).holds("moles", "Chem Pit")
    war.battle(wasps="injuries: [{fighter: Ada, roll: 55, escape: 1}]")
    war.battle(LOSS, moles="use: [{territory: Chem Pit, workers: Ada, roll: [1, 1], injury: 66}]")
    war.refuses("challenge-due", "lost a fighter")


def test_a_waived_challenge_hides_no_later_fault():
    war = disaster(more="waive: {challenge-due: We forgot}").battle(wasps="crew: [Ada]")
    war.refuses("fighter-gone", "Ada")


def test_a_challenge_is_not_rolled_without_a_trigger():
    War(ON).battle(wasps="challenge: {roll: 5}").refuses("no-challenge", "lost nobody: 4+")
    disaster("roll: 5", War()).refuses("spare-answer", "has no Leadership Challenges")


def test_the_check_follows_advancements():
    war = War(ON).gang("wasps", Regina="xp: 3")
    assert disaster(war=war, more="advances: [{fighter: Regina, take: Ld}]")["Regina"].xp == 0


@pytest.mark.parametrize(
    "injury",
    [
        "{fighter: Regina, roll: 44}",
        "{fighter: Regina, roll: 55, escape: 1}",
        "{fighter: Sting, roll: 44}",
        "{fighter: Sting, roll: 55, escape: 1}",
    ],
)
def test_a_duel_needs_two_who_can_fight(injury):
    war = War(ON).battle(LOSS, wasps=f"injuries: [{{fighter: Ada, roll: 66}}, {injury}]")
    assert war["wasps"].leader == "Regina"


@pytest.mark.parametrize("rival", [described("hanger-on"), described("ganger") + ", can_lead: no"])
def test_only_those_who_could_lead_are_rivals(rival):
    war = War(ON).gang("wasps", Sting=None, Odd=rival.replace("8, 8, 8, 8", "3, 8, 8, 8"))
    assert disaster(war=war)["wasps"].leader == "Regina"


def test_a_leader_who_has_just_taken_over_is_not_challenged():
    war = War(ON).gang("wasps", Bo="stats: {Ld: 3}")
    assert disaster(war=war, victim="Regina")["wasps"].leader == "Sting"
    fresh_start = """injuries: [{fighter: Dig, roll: 66}], retire: [Gaffer, Shovel, Delve, Pup],
        hire: [{name: Rex, type: Road Captain}, {name: Hod, type: Gunner},
               {name: Sid, type: Gunner}, {name: Lev, type: Road Sergeant}]"""
    assert War(ON).battle("winner: wasps", moles=fresh_start)["moles"].leader == "Rex"


def test_the_rival_has_the_best_leadership_and_then_the_best_claim():
    disaster(war=War(ON).gang("wasps", Bo="stats: {Ld: 5}")).refuses("challenge-due", "Bo has 5+")
    disaster(war=War(ON).gang("wasps", Bo="stats: {Ld: 6}")).refuses("challenge-due", "Sting has")


def test_a_full_tie_needs_a_challenger_only_for_a_duel():
    def tied(challenge):
        return disaster(challenge, War(ON).gang("wasps", Una="type: Gang Matriarch"))

    def duel(loser):
        return f"roll: 1, winner: Regina, {hurt(loser)}, fate: sell"

    assert tied("roll: 6")["wasps"].leader == "Regina"
    tied(duel("Una")).refuses("missing-answer", "Sting and Una", "challenger")
    assert tied(f"{duel('Una')}, challenger: Una")["Una"].status == "sold"
    tied(f"{duel('Bo')}, challenger: Bo").refuses("not-heir", "Sting or Una")
    tied(f"{duel('Una')}, challenger: Regina").refuses("wrong-state", "is the Leader")


@pytest.mark.parametrize(
    ("challenge", "code", "words"),
    [
        ("roll: 1, winner: Bo", "wrong-state", "between Regina and Sting"),
        (f"roll: 1, {REGINA_WINS}", "missing-answer", "keep, sell or captive"),
        (f"roll: 1, {STING_WINS}", "missing-answer", "reaction: D6"),
        (f"roll: 1, {STING_WINS}, reaction: 6", "missing-answer", "fate"),
        (f"roll: 1, {STING_WINS}, reaction: 1, fate: keep", "spare-answer", "fate"),
        ("roll: 5, winner: Regina", "spare-answer", "winner"),
        ("roll: 5, reroll: 1", "spare-answer", "reroll"),
    ],
)
def test_a_duel_is_checked(challenge, code, words):
    disaster(challenge).refuses(code, words)


def test_a_duel_gives_xp_and_injuries_and_is_no_battle():
    injuries = (
        "[{fighter: Sting, roll: 56}, {fighter: Sting, roll: 14}, {fighter: Regina, roll: 45}]"
    )
    war = disaster(
        f"roll: 2, winner: Regina, extra_xp: {{Regina: 2}}, injuries: {injuries}, fate: keep"
    )
    assert (war["Regina"].xp, war["Sting"].xp, war["wasps"].battles) == (4, 2, 1)
    assert (war["Sting"].status, war["Sting"].injuries, war["Regina"].recovering) == (
        "active",
        [],
        True,
    )


def test_a_beaten_challenger_is_sold_or_put_to_work():
    war = disaster(f"roll: 3, {REGINA_WINS}, fate: sell")
    assert (war["Sting"].status, war["wasps"].credits) == ("sold", 350)
    war = disaster(
        f"roll: 3, {REGINA_WINS}, fate: captive", War(ON).holds("wasps", "Mine Workings")
    )
    war.battle(wasps="use: [{territory: Mine Workings, workers: Sting, roll: 6}]")
    wasps = war["wasps"]
    assert (wasps.captives, wasps.credits, wasps.rating) == (["Sting"], 330, 440 - 150 + 50)


def test_a_critical_injury_in_a_duel_sees_the_doc_at_once_or_kills():
    def wounded(doc, fate):
        return disaster(
            f"roll: 1, winner: Regina, injuries: [{{fighter: Sting, roll: 63, {doc}}}], {fate}"
        )

    assert wounded("", "")["Sting"].status == "dead"
    war = wounded("doc: {fee: 6, roll: 2, injury: 41}", "fate: keep")
    assert (war["Sting"].injuries, war["wasps"].credits) == (["Old Battle Wound"], 240)


@pytest.mark.parametrize(
    ("winner", "dead", "more", "leader"),
    [
        ("Sting", "Regina", "", "Sting"),
        ("Regina", "Regina", "fate: keep", "Sting"),
        ("Sting", "Sting", "reaction: 1", "Dart"),
    ],
)
def test_a_death_in_a_duel(winner, dead, more, leader):
    [loser] = {"Regina", "Sting"} - {winner}
    rolls = ", ".join(f"{{fighter: {n}, roll: {d66}}}" for n, d66 in {loser: 22, dead: 66}.items())
    war = disaster(f"roll: 1, winner: {winner}, injuries: [{rolls}], {more}")
    assert (war[dead].status, war["wasps"].leader) == ("dead", leader)


def test_winning_a_duel_protects_for_one_more_week():
    war = disaster(war=disaster(f"roll: 1, {REGINA_WINS}, fate: keep"), victim="Bo")
    assert war["wasps"].leader == "Regina"
    disaster(war=war, victim="Cleo").refuses("challenge-due", "7+")


def test_a_wuss_out_or_a_coup_protects_nobody():
    disaster(war=disaster("roll: 5"), victim="Bo").refuses("challenge-due")
    war = disaster(f"roll: 1, {STING_WINS}, reaction: 1")
    disaster(war=war, victim="Bo").refuses("challenge-due", "Sting, Ld 6+", "8+")


@pytest.mark.parametrize(("day", "errors"), [(7, ["challenge-due"]), (8, [])])
def test_calendar_weeks_run_monday_to_sunday(day, errors):
    war = War(f"{ON}, campaign_week: calendar").battle(wasps=dies("Ada"))
    assert war.battle(f"date: 2027-03-0{day}, {LOSS}").codes("error") == errors


def ousted(reaction):
    war = War(ON).gang("wasps", Regina="gear: [Meltagun]")
    return disaster(f"roll: 4, {STING_WINS}, reaction: {reaction}", war)


@pytest.mark.parametrize("reaction", [1, 2])
def test_an_ousted_leader_slinks_away_for_good(reaction):
    war = ousted(reaction)
    assert (war["wasps"].leader, war["Regina"].status, war["wasps"].stash) == ("Sting", "left", [])
    war.battle(moles="hire: [Regina]").refuses("missing-answer", "type")


@pytest.mark.parametrize("reaction", [3, 4])
def test_an_embittered_leader_hires_out_for_a_quarter(reaction):
    war = ousted(reaction).battle(moles="hire: [{name: Regina}]")
    hired = war["moles/Regina"]
    assert (war["moles"].credits, war["moles"].rating) == (300 - 65, 310 + 260)
    assert (hired.category, hired.gear, hired.injuries) == (
        "hired-gun",
        ["Meltagun"],
        ["Bitter Enmity"],
    )


def test_an_embittered_leader_who_goes_unpaid_is_for_hire_again_but_never_to_her_own():
    war = ousted(3).battle(moles="hire_before: [Regina]").battle(moles="hire: [Regina]")
    assert war["moles"].credits == 300 - 65 - 65
    war = ousted(3).battle(wasps="hire: [{name: Regina}]")
    war.refuses("not-for-hire", "Regina was ousted from Sump Wasps")


def test_an_embittered_leader_takes_another_name_where_hers_is_taken():
    def hired(entry):
        return ousted(3).gang("moles", Regina="type: Gunner").battle(moles=f"hire: [{entry}]")

    hired("Regina").refuses("duplicate-name", "formerly")
    assert hired("{name: Gina, formerly: Regina}")["Gina"].value == 260


def test_a_ruling_that_brings_an_embittered_leader_home_takes_her_off_the_market():
    war = ousted(3).ruling("adjust: {wasps: {fighters: {Regina: {status: active}}}}")
    assert war["Regina"].category == "champion"
    war.battle(moles="hire: [Regina]").refuses("missing-answer", "type")


def test_a_humbled_leader_is_a_ganger_who_keeps_her_weapons():
    regina = ousted("5, fate: keep")["Regina"]
    assert (regina.category, regina.gear, regina.value) == ("ganger", ["Meltagun"], 260)
    assert ousted("6, fate: sell")["wasps"].credits == 300 + 130


@pytest.mark.parametrize(
    ("gang_type", "results"),
    [
        ("Orlock", "BBSSWW"),
        ("Escher", "BBSSWW"),
        ("Palanite Enforcers", "BBSSWW"),
        ("Adeptus Arbites", "BBSSWW"),
        ("Goliath", "BBBBWW"),
        ("Slave Ogryns", "BBBBWW"),
        ("Corpse Grinder Cult", "BBBBWW"),
        ("Ratskin Renegades", "BBBBWW"),
        ("Cawdor", "BSWWWW"),
        ("Van Saar", "SSSSWW"),
        ("Delaque", "BSSAAW"),
    ],
)
def test_each_gang_types_table(gang_type, results):
    duels = {"B": "Brawl", "S": "Shootout", "A": "Assassination"}
    for roll, result in enumerate(results, 1):
        sides = ", sides: {Caw: 1, Peck: 2}" if result == "A" else ""
        war = crows(gang_type, f"roll: {roll}{sides}")
        if result == "W":
            assert war["crows"].leader == "Rook"
        else:
            war.refuses("missing-answer", f"winner of the {duels[result]}")


@pytest.mark.parametrize("gang_type", ["Chaos Helots", "Scavvies"])
def test_some_gangs_roll_a_wuss_out_again_once(gang_type):
    crows(gang_type, "roll: 5").refuses("missing-answer", "reroll: D6")
    assert crows(gang_type, "roll: 5, reroll: 6")["crows"].leader == "Rook"
    coup = f"roll: 5, reroll: 3, winner: Jay, {hurt('Rook')}, reaction: 2"
    assert crows(gang_type, coup)["crows"].leader == "Jay"


@pytest.mark.parametrize("gang_type", ["Genestealer Cult", "Cawdor Redemptionists"])
def test_some_gangs_are_immune(gang_type):
    assert crows(gang_type, winner="wasps")["crows"].leader == "Rook"
    crows(gang_type, "roll: 1").refuses("spare-answer", "immune")


@pytest.mark.parametrize(
    ("strength", "toughness", "winner", "due"),
    [
        (4, 4, "crows", False),
        (5, 4, "crows", True),
        (4, 5, "crows", True),
        (5, 3, "crows", False),
        (4, 4, "draw", True),
        (3, 4, "draw", False),
        (4, 3, "draw", False),
    ],
)
def test_goliaths_compare_strength_and_toughness(strength, toughness, winner, due):
    war = crows("Goliath", winner=winner, Jay=TALON % (strength, toughness))
    assert war.codes("error") == ["challenge-due"] * due


def test_of_tied_goliath_rivals_the_owner_may_name_the_one_who_would_not_dare():
    weakling = f"type: Talon, category: champion, price: 90, {TALON % (3, 4)}"
    assert crows("Goliath", "challenger: Wren", Wren=weakling)["crows"].leader == "Rook"
    crows("Goliath", "roll: 5", Wren=weakling).refuses("missing-answer", "challenger")


def test_taking_sides_in_an_assassination_does_not_decide_it():
    plot = "roll: 4, sides: {Caw: 1, Peck: 2}, winner: Rook, fate: keep"
    war = crows(
        "Delaque", f"{plot}, injuries: [{{fighter: Caw, roll: 44}}, {{fighter: Jay, roll: 22}}]"
    )
    assert (war["crows"].leader, war["Caw"].recovering) == ("Rook", True)
    crows("Delaque", f"{plot.replace('Peck', 'Jay: 1, Peck')}, {hurt('Jay')}").refuses(
        "not-eligible", "Jay"
    )


@pytest.mark.parametrize(
    ("challenge", "code"), [(None, "challenge-due"), ("roll: 1", "missing-answer")]
)
def test_on_an_unfinished_side_a_challenge_can_wait(challenge, code):
    disaster(challenge, more="unfinished: true").warns(code, "Sting")
