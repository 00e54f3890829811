"""The file holds just what the screen shows, however the player got there."""

import copy
import json
import random
import re
from itertools import count

import pytest

from gangwar.form.interviews.interview import Interview
from tests.form.club import FILES
from tests.form.player import (
    Player,
    Worker,
    any_answer,
    battle,
    everyone,
    replayed,
    service_for,
    trip,
    walk,
)
from tests.simulator import simulate

MINERS = FILES | {
    "gangs/queens.yml": FILES["gangs/queens.yml"].replace("Stronghold", "Mine Workings"),
}


@pytest.fixture(scope="module")
def service():
    return service_for(MINERS)


def queens(service, winner="queens"):
    return battle(service, "queens", "dogs", winner)


def in_a_duel(service):
    """Vex's Ld 5+ is 7+ after a loss and a death, which Nyx's 6+ beats."""
    player = queens(service, winner="dogs").hurt("Kit", 66).answer("Leadership Challenge", 1)
    return player.answer("The winner", "Vex").answer("Injury of Nyx", 22).answer("fate", "sell")


def test_a_side_that_is_unticked_leaves_the_file_and_can_come_back(service):
    player = queens(service).hurt("Kit", 66)
    everyone(player.change(own=["dogs"]))
    assert "Kit" not in player.text()
    assert "{fighter: Kit, roll: 66}" in player.change(own=["dogs", "queens"]).text()


def test_an_injury_and_a_fate_belong_to_the_duellist_that_they_were_given_for(service):
    player = in_a_duel(service).answer("The winner", "Nyx").answer("reaction", 5)
    assert player.pending == ["The Lasting Injury of Vex", "The fate of Vex, who lost"]
    assert not player.items("problem")
    assert "Nyx, roll" not in player.answer("Injury of Vex", 23).answer("fate", "keep").text()
    text = player.answer("The winner", "Vex").text()
    assert ("{fighter: Nyx, roll: 22}" in text, "Vex, roll" in text) == (True, False)
    assert "fate: sell" in text


def test_a_duel_outlives_its_lapse_and_the_removal_of_another_entry(service):
    player = in_a_duel(service).hurt("Bea", 22).change(winner=["queens"]).remove("Bea")
    assert "challenge" not in player.text()
    assert "fate: sell" in player.change(winner=["dogs"]).text()


def test_each_miners_die_stays_with_that_miner(service):
    player = queens(service).take("Use Mine Workings").answer("Who works", ["Kit", "Bea"])
    player.answer("worker: Kit", 1).answer("worker: Bea", 6).answer("Who works", ["Bea", "Pip"])
    assert player.pending == ["Mine Workings, for each worker: Pip"]
    assert "workers: [Bea, Pip], roll: [6, 3]" in player.answer("worker: Pip", 3).text()


def test_a_changed_roll_takes_all_that_followed_from_it(service):
    player = queens(service).hurt("Kit", 55).answer("escape", 2).answer("webbed", True)
    player.answer("Injury of Kit", 54).take("further injury").answer("further injury", 44)
    assert "{fighter: Kit, roll: 54, more: [44]}" in player.text()
    assert "{fighter: Kit, roll: 22}" in player.answer("Injury of Kit", 22, nth=0).text()


def test_a_waiver_goes_when_its_breach_is_mended(service):
    player = trip(service).take("Buy an item").answer("The item", "Meltagun").waive("Agreed")
    assert "Agreed" in player.file()["text"]
    assert "waive" not in player.answer("The item", "Autogun").text()


def test_xp_goes_with_its_fighter_s_place_in_the_crew(service):
    player = battle(service).answer("Gus: extra XP", 2).answer("crew", ["Brakk"])
    assert "extra_xp" not in player.text()
    assert "extra_xp: {Gus: 2}" in player.answer("crew", ["Brakk", "Gus"]).text()


def test_a_hire_who_is_removed_leaves_the_crew(service):
    player = battle(service).hire("Gunner", "Zed").answer("crew", ["Brakk", "Zed"])
    player.answer("Zed: extra XP", 1).answer("fighter's name", "Zee")
    assert "extra_xp: {Zee: 1}" in player.text()
    assert "Zee" not in player.remove("Zee").text()


def test_a_hire_who_had_an_old_fighter_s_name_takes_nothing_of_theirs(service):
    player = battle(service).hurt("Gus", 66).hire("Gunner", "Gus").answer("fighter's name", "Zed")
    fighters = player.after(MINERS)["dogs"].fighters
    assert (fighters["gus"].status, fighters["zed"].status) == ("dead", "active")


def test_a_starting_skill_goes_when_the_type_no_longer_has_one(service):
    heading = {"name": "New", "player": "new", "type": "Escher"}
    player = Player(service, "gangs", heading=heading).hire("Gang Queen", "Ada", "Add a fighter")
    player.hire("Gang Matriarch", "Bo", "Add a fighter").answer("Bo's starting", ["Sprint"])
    assert "Sprint" not in player.answer("fighter's type", "Sister").text()


def test_a_type_that_is_described_twice_keeps_its_category(service):
    player = trip(service, "queens").take("Describe").answer("name of the fighter's type", "Seer")
    player.answer("The price", "10").answer("The category", "juve")
    player.answer("The statline", "5 4 4 3 3 1 4 1 7 7 7 7").answer("fighter's name", "Ada")
    player.take("Describe").answer("name of the fighter's type", "Seer")
    fighters = player.answer("fighter's name", "Bo").after(MINERS)["queens"].fighters
    assert fighters["bo"].category == "juve"


def test_text_that_is_no_number_is_kept_and_blocks_the_file(service):
    player = battle(service).answer("Credits won", "sixty")
    question = player.question("Credits won")
    assert (question["answer"], question["pending"]) == ("sixty", True)
    assert "not a whole number" in question["refusal"]
    assert not player.file()["sound"]
    assert player.answer("Credits won", "60").credits == 160


DAY = {"date": "2027-06-01"}
STARTS = {
    "battles": {
        "heading": DAY,
        "gangs": ["crew-1", "crew-2"],
        "own": ["crew-1"],
        "winner": ["crew-1"],
    },
    "downtime": {"heading": DAY, "gangs": ["crew-1"]},
    "gangs": {
        "heading": {"name": "New", "player": "new", "type": "Van Saar", "joined": DAY["date"]}
    },
    "rulings": {"heading": DAY | {"reason": "Because"}, "gangs": ["crew-1"]},
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ruleset", "kind", "seed"),
    [
        ("gang-war-1", "battles", 43),
        ("gang-war-1", "downtime", 47),
        ("gang-war-2", "gangs", 0),
        ("dominion-1", "battles", 0),
    ],
)
def test_any_wandering_gives_the_file_of_its_final_answers(ruleset, kind, seed):
    files, taps = simulate(seed, battles=9, gangs=3, ruleset=ruleset), random.Random(seed)
    service = service_for(files)
    player = Player(service, kind, **STARTS[kind])
    past = []
    for _ in range(70):
        past.append(copy.deepcopy(player.draft))
        wander(player, taps, past)
    mend(player, taps)

    fresh = Player(Worker(service.site), **player.draft | {"answers": {}})
    declined = {key: None for key in player.draft["answers"] if re.search(r",-\d+\]$", key)}
    enter(fresh.change(answers=declined), on_screen(player))
    assert fresh.text() == player.text()
    file = player.file()
    campaign, _ = replayed(files | {file["path"]: file["text"]})
    gangs = {gang.name: gang for gang in campaign.state.gangs.values()}
    for side in player.review["sides"]:
        figures = gangs[side["name"]].figures(campaign.rules)._asdict()
        assert figures == {key: side[key] for key in figures}


def wander(player, taps, past):
    questions, cards = player.items("question"), player.items("entry")
    pending = [question for question in questions if question["pending"]]
    answered = [question for question in questions if question["answer"] is not None]
    move = taps.random()
    if move < 0.05:
        player.change(**taps.choice(past[-4:]))  # Undo.
    elif move < 0.08:
        player.service = Worker(player.service.site)  # Reload.
        before = player.review
        assert player.look().review == before
    elif move < 0.14 and player.draft["kind"] == "battles":
        own = taps.choice([["crew-1"], ["crew-1"], ["crew-2"], ["crew-1", "crew-2"]])
        player.change(own=own, winner=[taps.choice(["crew-1", "crew-2", "draw"])])
    elif move < 0.18 and cards:
        player.set(taps.choice(cards)["key"], None)
    elif move < 0.22 and answered:
        player.set(taps.choice(answered)["key"], None)
    elif pending or (move < 0.55 and questions):
        question = taps.choice(pending if pending and move > 0.35 else questions)
        player.set(question["key"], any_answer(question, taps))
    else:
        item = taps.choice(player.items("offers"))
        player.set(item["key"], taps.choice(item["offers"])["start"])


def mend(player, taps):
    """Clear each error with a control that stands beside it."""
    for _ in range(200):
        steps = [step for side in player.review["sides"] for step in side["steps"]]
        holders = [{"items": player.review["problems"]}, *walk(steps)]
        trouble = (
            (holder, item)
            for holder in holders
            for item in holder.get("items", ())
            if item.get("pending") or item.get("severity") == "error"
        )
        holder, item = next(trouble, (None, None))
        if not item:
            assert (player.review["errors"], player.review["pending"]) == (0, 0)
            return
        if (
            item["kind"] == "question"
            and (answer := any_answer(item, taps))
            and taps.random() > 0.1
        ):
            player.set(item["key"], answer)
        elif item.get("waive"):
            player.set(item["waive"], "Agreed")
        elif holder.get("kind") == "entry":
            player.set(holder["key"], None)
        else:
            beside = [one for one in holder["items"] if one["kind"] == "question"]
            assert beside, f"Nothing mends {item}"
            question = taps.choice(beside)
            player.set(question["key"], taps.choice([None, any_answer(question, taps)]))
    pytest.fail(f"It cannot be mended: {item}")


def on_screen(player):
    """Each answer that is shown, under the key that it would have had with nothing removed."""
    answers = player.draft["answers"]
    # An entry that the rules call for has no start, and keeps its id.
    added = [card["key"] for card in player.items("entry") if card["key"] in answers]
    cards = list(map(json.loads, added))

    def renumbered(value):
        if isinstance(value, dict):
            return {key: renumbered(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return list(map(renumbered, value))
        return f"@{key_of(value[1:])}" if str(value).startswith('@["') else value

    def key_of(key):
        steps = json.loads(key)
        fresh = [
            sum(card[:-1] == steps[:n] and card[-1] < step for card in cards)
            if isinstance(step, int) and steps[: n + 1] in cards
            else renumbered(step)
            for n, step in enumerate(steps)
        ]
        return json.dumps(fresh, ensure_ascii=False, separators=(",", ":"))

    shown = {question["key"]: question["answer"] for question in player.items("question")}
    shown |= {key: answers[key] for key in added}
    shown |= {p["waive"]: answers.get(p["waive"]) for p in player.items("problem") if p["waive"]}
    return {key_of(key): renumbered(value) for key, value in shown.items() if value is not None}


def enter(player, answers):
    while True:
        keys = [item["key"] for kind in ("question", "offers") for item in player.items(kind)]
        keys += [problem["waive"] for problem in player.items("problem")]
        # A waived entry stands though a change has taken its offer away.
        waived = (key.partition(',"waive"')[0] + "]" for key in answers if ',"waive"' in key)
        keys = keys if answers.keys() & keys else [key for key in waived if key in answers][:1]
        due = {key: answers.pop(key) for key in keys if key in answers}
        if not due:
            return
        player.change(answers=player.draft["answers"] | due)


def test_a_draft_whose_questions_never_settle_says_so(service, monkeypatch):
    player = queens(service).hurt("Kit", 66)
    assert not player.review["problems"]
    wanted, stories = Interview.wanted, map(str, count())
    monkeypatch.setattr(
        Interview, "wanted", lambda self: wanted(self) | {("story",): next(stories)}
    )
    [problem] = player.hurt("Nyx", 22).review["problems"]
    assert "cannot settle" in problem["message"]
