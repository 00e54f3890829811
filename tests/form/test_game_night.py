"""Before and during a battle, through the service that the page calls."""

import pytest

from tests.form.club import FILES, TODAY
from tests.form.player import AtTheTable, Player, battle, service_for
from tests.simulator import simulate

DECK = [f"Card {n}" for n in range(1, 21)]
CLUB = FILES | {"gangs/dogs.yml": f"{FILES['gangs/dogs.yml']}tactics: {DECK}\n"}


@pytest.fixture(scope="module")
def service():
    return service_for(CLUB)


def test_a_hybrid_crew_is_chosen_and_then_drawn_from_the_rest(service):
    table = AtTheTable(service, "Settlement Raid").answer("role", "defender")
    assert table.review["verdict"] == "Underdog: Iron Dogs, by 200 in rating."
    table.answer("Fighters to draw: D3", 2).answer("Choose 2", ["Vex", "Pip"]).tap("Draw 2")
    drawn = table.cards.keys() - {"Vex", "Pip"}
    [waiting] = {"Nyx", "Kit", "Bea"} - drawn
    assert f"Reinforcements: {waiting}." in table.told
    assert table.tap("Put them back").cards.keys() == {"Vex", "Pip"}
    assert table.tap("Draw 2").cards.keys() == {"Vex", "Pip", *drawn}
    starting = [line for line in table.told if line.startswith("Ash Queens: 4 fighters")]
    assert len(table.tap("Draw a reinforcement").cards) == 5
    assert starting[0] in table.told
    assert waiting not in table.tap("Has not arrived", waiting).cards


def test_each_evening_has_its_own_draw(service):
    def drawn(id_):
        table = AtTheTable(service, "Shoot-out", id=id_).answer("Fighters to draw", 1)
        return next(iter(table.tap("Draw 1").cards))

    assert len({drawn(str(n)) for n in range(12)}) > 2


def test_the_weaker_crew_draws_tactics_from_what_it_did_not_choose(service):
    table = AtTheTable(service, "The Trap", "dogs").answer("Choose 6", ["Brakk"])
    table.answer("Who starts for Ash Queens", ["Vex", "Nyx", "Kit", "Bea"])
    assert table.told == [
        "Iron Dogs: 1 fighter, 105 credits.",
        "Ash Queens: 4 fighters, 325 credits.",
        "Tactics: choose 2 and draw 2, with 2 for being behind.",
    ]
    hand = table.answer("are chosen", DECK[:2]).tap("Draw 2 Tactics").side["hand"]
    assert (hand[:2], len({*hand} & {*DECK})) == (DECK[:2], 4)
    assert "Card" not in table.afterwards("dogs").file()["text"]


def test_a_hire_joins_the_crew_and_leaves_the_ratings_as_they_were(service):
    table = AtTheTable(service, mine="dogs").hire("Gunner", "Hob").answer("crew of", ["Hob"])
    table.tap("Kit", "Hob").tap("Went out", "Hob").answer("fighter's name", "Nob")
    assert [corner["rating"] for corner in table.review["corners"]] == [445, 245]
    assert table.cards["Nob"]["tally"] == ["Out of action", "Took out Kit", "+3 XP"]


def test_the_tally_is_the_report_and_only_dice_are_left(service):
    table = AtTheTable(service, "Border Dispute").answer("Fighters to choose", 2)
    table.answer("Choose 2", ["Vex", "Kit"]).tap("Brakk", "Vex").tap("Gus", "Vex")
    table.tap("Rallied", "Kit").tap("Defiled the relic", "Kit", nth=2).tap("Went out", "Kit")
    assert "Gus" not in [move["label"] for move in table.moves("Kit")]
    player = table.afterwards("queens")
    assert {q["shape"] for q in player.items("question") if q["pending"]} == {"dice"}
    player.answer("Lasting Injury of Kit", 22).answer("Relic kept", 4).answer("Leadership, for", 2)
    queens = player.after(CLUB)["queens"]
    assert (queens.credits, queens.kills) == (200 + 40, 2)
    assert [queens.fighters[name].xp for name in ("vex", "kit")] == [1 + 3 + 2 + 2, 1 + 1 + 3]


def test_every_tap_can_be_taken_back(service):
    table = AtTheTable(service, own=["queens", "dogs"]).answer("crew of Ash", ["Vex", "Kit"])
    table.answer("crew of Iron", ["Gus"])
    untouched = table.afterwards("draw").text()
    assert [m["label"] for m in table.cards["Vex"]["moves"]["Took out"]] == ["Gus"]
    table.tap("Gus", "Vex").tap("Rallied", "Vex").tap("Went out", "Vex")
    assert table.review["sides"][1]["cards"][0]["out"]
    table.tap("Did not take out Gus", "Vex").tap("1 XP less", "Vex").tap("Not out", "Vex")
    assert table.afterwards("draw").text() == untouched


def test_totals_can_still_be_typed_for_a_listed_scenario(service):
    player = battle(service).change(heading={"date": TODAY, "scenario": "The Trap"})
    assert len(player.pending) == 3
    player.answer("Work out the rewards", None)
    assert "rewards" not in player.text()
    assert player.answer("Credits won", 70).after(CLUB)["dogs"].credits == 170


def test_a_link_keeps_the_notes_of_the_table(service):
    table = AtTheTable(service, "Ambush", "dogs").answer("role", "defender").tap("Draw 2 Tactics")
    opened = service.open_link(table.call("link"), [])["draft"]
    assert AtTheTable(service, "Ambush", "dogs", answers=opened["answers"]).side == table.side


def test_a_correction_gains_no_rewards_that_the_file_did_not_ask_for():
    sides = "gangs: {dogs: {crew: all}, queens: {crew: all, rewards: {credits: 5}}}"
    old = f"date: 2027-01-05\nscenario: The Trap\nwinner: dogs\n{sides}\n"
    service = service_for(CLUB | {"battles/old.yml": old})
    player = Player(service, **service.reopen("battles/old.yml", "2", TODAY)["draft"])
    assert (player.pending, "by_scenario" in player.text()) == ([], False)


def test_a_dominion_battle_has_its_stake_and_its_boons():
    in_play = ["Old Ruins", "Promethium Cache"]
    files = {
        "campaign.yml": f"name: Dust\nruleset: dominion-1\nterritories: {in_play}",
        "gangs/queens.yml": FILES["gangs/queens.yml"].replace("Turf, Stronghold", ""),
        "gangs/dogs.yml": FILES["gangs/dogs.yml"].replace("Turf", "Promethium Cache"),
    }
    service = service_for(files)
    table = AtTheTable(service, "Cargo Run").answer("territory at stake", "Old Ruins")
    assert "Turf Struggle" not in table.review["scenarios"]
    recalled = [[subject for subject, _ in c["reminders"]] for c in table.review["corners"]]
    assert recalled == [[], ["Promethium Cache"]]
    player = table.answer("Choose 3", ["Vex"]).afterwards("queens")
    player.answer("Winnings", [1, 2, 3, 4]).answer("Renown", 1)
    queens = player.after(files)["queens"]
    assert (queens.credits, queens.territories[-1].name) == (200 + 100, "Old Ruins")

    done = player.file()
    later = service_for(files | {done["path"]: done["text"]})
    again = Player(later, **later.reopen(done["path"], "2", TODAY)["draft"])
    assert again.question("territory at stake")["answer"] == "Old Ruins"
    assert done["text"].partition("gangs:")[2] in again.text()


def test_a_fighter_who_is_nursed_can_join_the_crew():
    fed = "  - {name: Stew, type: Slopper}\n  - {name: Ivy, type: Sister, recovering: true}\n"
    sick = "  - {name: Una, type: Sister, recovering: true}\n"
    files = FILES | {"gangs/queens.yml": FILES["gangs/queens.yml"] + fed + sick}
    table = AtTheTable(service_for(files), "The Trap")
    table.take("Grub's Up for Ivy").answer("for Ivy", 6)
    crew = table.question("Choose 6")["choices"]
    assert [choice["label"] for choice in crew if choice["objection"]] == ["Una"]
    report = table.answer("Choose 6", ["Vex", "Ivy"]).afterwards("queens")
    assert "{skill: Grub's Up, fighter: Ivy, roll: 6}" in report.file()["text"]

    # The same list holds what comes after the battle, which is neither shown nor overwritten.
    later = report.set('["gangs","queens","use",1]', {"territory": "Turf"}).draft["answers"]
    table.change(answers=later).take("Grub's Up for Una")
    assert [card["title"] for card in table.items("entry")] == [
        "Ivy · Grub's Up",
        "Una · Grub's Up",
    ]
    assert {"territory": "Turf"} in table.draft["answers"].values()


def test_a_stake_is_named_before_the_battle_and_settled_only_after_it():
    files = simulate(1, battles=0, gangs=2, ruleset="dominion-1")
    table = AtTheTable(service_for(files), mine="crew-1", gangs=["crew-1", "crew-2"])
    stake = table.question("at stake")["choices"][0]["label"]
    assert not [line for line in table.answer("at stake", stake).told if stake in line]
    told = [item["text"] for item in table.afterwards("draw").items("outcome")]
    assert f"{stake} stayed unclaimed." in told


def test_taking_back_a_kill_leaves_the_victim_s_own_word(service):
    table = AtTheTable(service, own=["queens", "dogs"]).answer("crew of Ash", ["Vex"])
    table.answer("crew of Iron", ["Gus", "Brakk"])
    [went_out] = table.review["sides"][1]["cards"][1]["moves"][""]
    table.change(answers=table.draft["answers"] | went_out["writes"])
    table.tap("Gus", "Vex").tap("Brakk", "Vex")
    both = ["The Lasting Injury of Brakk", "The Lasting Injury of Gus"]
    assert table.afterwards("draw").pending == both
    table.tap("Did not take out Gus", "Vex").tap("Did not take out Brakk", "Vex")
    assert table.afterwards("draw").pending == ["The Lasting Injury of Gus"]


def test_a_fighter_whom_the_other_phone_took_out_is_asked_for_a_roll():
    theirs = "gangs: {dogs: {crew: all, took_out: {Gus: [Kit]}}, queens: {unfinished: true}}"
    files = FILES | {"battles/theirs.yml": f"date: {TODAY}\nwinner: dogs\n{theirs}"}
    player = battle(service_for(files), "queens", "dogs", "dogs")
    assert player.pending == ["The Lasting Injury of Kit"]
    assert "{fighter: Kit, roll: 22}" in player.answer("Injury of Kit", 22).text()
    assert "injuries" not in player.remove("Kit").text()


def test_an_enemy_s_hire_can_be_named_until_the_opponent_changes(service):
    table = AtTheTable(service).answer("crew of", ["Vex"]).tap("Gus", "Vex")
    kills = table.cards["Vex"]["unlisted"]
    table.set(kills["key"], [*kills["answer"], f'@["enemy","{kills["unlisted"]}","Hob"]'])
    player = table.tap("Brakk", "Vex").afterwards("draw")
    assert "took_out: {Vex: [Gus, Hob, Brakk]}" in player.text()
    assert "took_out" not in player.change(gangs=["queens", "slabs"]).text()
    assert "Gus, Hob, Brakk" in player.change(gangs=["queens", "dogs"]).text()


def test_credits_are_shown_while_hiring_for_the_battle(service):
    assert AtTheTable(service, mine="dogs").hire("Gunner", "Hob").side["credits"] == 100 - 45


def test_a_death_on_the_table_is_not_headed_as_an_untreated_injury():
    armed = FILES["gangs/dogs.yml"].replace("Gus, type: Gunner", "Gus, type: Gunner, gear: [Axe]")
    files = FILES | {
        "gangs/dogs.yml": armed,
        "campaign.yml": FILES["campaign.yml"] + "ruleset: gang-war-3",
    }
    steps = battle(service_for(files)).hurt("Gus", 66).review["sides"][0]["steps"]
    titles = [step["title"] for step in steps]
    assert ("The kit of the dead" in titles, "Untreated Critical Injury" in titles) == (True, False)


def test_a_game_that_breaks_a_rule_is_said_to_before_it_is_played():
    left = {"rulings/left.yml": "date: 2027-01-08\nreason: Moved away\nwithdraw: [dogs]"}
    table = AtTheTable(service_for(FILES | left))
    [breach] = table.review["problems"]
    assert (breach["title"], breach["message"][:23]) == (
        "Against the rules",
        "Iron Dogs has withdrawn",
    )
    report = table.set(breach["waive"], "A last game").afterwards("draw")
    assert [problem["title"] for problem in report.review["problems"]] == ["Waived"]


def test_no_result_is_disputed_before_the_player_has_given_one():
    theirs = "winner: dogs\ngangs: {dogs: {crew: all}, queens: {unfinished: true}}"
    files = FILES | {"battles/theirs.yml": f"date: {TODAY}\n{theirs}"}
    assert AtTheTable(service_for(files)).review["problems"] == []


def test_what_a_game_follows_is_not_called_by_its_path(service):
    first, table = battle(service, "queens", "slabs", id="2"), AtTheTable(service)
    table.others = [first.draft | first.file()["keep"]]
    [notice] = table.look().review["notices"]
    assert "follows on from Ash Queens v The Slabs (9 Jan 2027)" in notice
