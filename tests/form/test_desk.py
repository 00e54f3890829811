"""What the page's worker calls, without the page."""

import datetime as dt
import io
import json
import os
import pickle
import random
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from gangwar.engine.replay import replay
from gangwar.files.folder import read
from gangwar.form.checkpoints import RECENT_FILES, Checkpoints
from gangwar.form.desk import Desk
from gangwar.form.filing import Repository
from gangwar.form.publish import form_files
from tests.form.club import FILES, REPOSITORY, TODAY
from tests.simulator import put, simulate, write

KEYS = ["injuries", "territory", "use", "actions", "hire", "buy", "move", "advances"]
LATECOMER = """
name: Latecomers
player: late
type: Orlock
joined: 2027-01-05
fighters: [{name: Tardy, type: Road Captain}, {name: Slow, type: Gunner}]
"""
SHOPPING = "date: 2027-01-09\ngangs: {dogs: {buy: [Autogun]}}"
GITHUB = Repository(REPOSITORY, "main", "campaign")


def replayed(files):
    folder = read({path: text.encode() for path, text in files.items()})
    checkpoints = Checkpoints(folder)
    campaign = replay(folder, at_dawn=checkpoints)
    assert campaign.errors == []
    return campaign, checkpoints


def desk_for(files):
    bundle = form_files(*replayed(files), GITHUB)["report/campaign.zip"]
    return Desk(pickle.loads(zipfile.ZipFile(io.BytesIO(bundle)).read("archive.pickle")))


def call(desk, method, data, kind="battles", unmerged=None, today=TODAY):
    return json.loads(desk.call(json.dumps([method, kind, data, unmerged or {}, today])))


def battle(date=TODAY, **dogs):
    sides = {"dogs": {"crew": ["Brakk", "Gus"]} | dogs, "queens": {"unfinished": True}}
    return {"date": date, "winner": ["dogs"], "gangs": sides}


def items_of(review):
    def walk(items):
        for item in items:
            yield item
            yield from walk(item.get("items", ()))

    return [
        item for side in review["sides"] for step in side["steps"] for item in walk(step["items"])
    ]


def season(weeks):
    """Weekly rulings from February on, each giving the Dogs a credit."""
    days = [dt.date(2027, 2, 1) + dt.timedelta(weeks=week) for week in range(weeks)]
    return {
        f"rulings/{day}.yml": f"date: {day}\nreason: Wage\nadjust: {{dogs: {{credits: 1}}}}"
        for day in days
    }


def test_only_what_applies_is_offered():
    offers = [
        o
        for item in items_of(call(desk_for(FILES), "review", battle()))
        for o in item.get("offers", ())
    ]
    allowed = {offer["label"] for offer in offers if not offer["objection"]}
    assert {"Work the Turf", "Steal Stronghold from Ash Queens", "Seek Rare Item"} <= allowed
    assert allowed.isdisjoint(
        {"Exploit Refinery", "Medical Escort", "Use Toll Bridge", "Advance Gus, who has 1 XP"}
    )


def test_an_item_that_the_gang_cannot_afford_is_set_apart():
    review = call(desk_for(FILES), "review", battle(buy=[{}]))
    [question] = [item for item in items_of(review) if item.get("pending")]
    objections = {choice["value"]: choice["objection"] for choice in question["choices"]}
    assert objections["Plasma gun"] == ""  # 100 credits, which is what the Dogs have
    assert "cannot pay 135" in objections["Meltagun"]
    assert "rarity 11" in objections["Grav gun"]


def test_the_browser_gets_only_the_recent_files():
    desk = desk_for(FILES | season(RECENT_FILES + 20))
    assert len(desk.archive.checkpoints[-1].files) == RECENT_FILES + 1
    assert (
        call(desk, "review", battle("2028-04-01"))["sides"][0]["credits"] == 100 + RECENT_FILES + 20
    )


def test_a_recent_report_is_judged_as_of_its_own_day():
    assert (
        call(desk_for(FILES | season(5)), "review", battle("2027-02-09"))["sides"][0]["credits"]
        == 100 + 2
    )


def test_a_report_older_than_the_recent_files_counts_from_today():
    files = FILES | season(RECENT_FILES + 20)
    file = call(desk_for(files), "hand_over", battle("2027-02-02"), today="2028-04-01")
    assert "counts_from: 2028-04-01" in file["text"]
    assert replayed(files | {file["path"]: file["text"]})[0].state.gangs["dogs"].wins == 1


def test_a_side_left_open_long_ago_is_finished_as_of_its_day():
    files = FILES | season(RECENT_FILES + 20)
    sides = {"slabs": {"unfinished": True}, "shades": {"crew": ["Hush"], "rewards": {"credits": 5}}}
    half = {"date": "2027-01-02", "game": 1, "winner": ["slabs"], "gangs": sides}
    file = call(desk_for(files), "hand_over", half, today="2028-04-01")
    shades = replayed(files | {file["path"]: file["text"]})[0].state.gangs["shades"]
    assert (shades.credits, shades.battles, shades.open_sides) == (15, 1, [])


def test_a_report_that_breaks_a_later_one_says_so():
    later = "date: 2027-01-20\ngangs: {dogs: {buy: [Plasma gun]}}"
    file = call(
        desk_for(FILES | {"downtime/later.yml": later}), "hand_over", battle(buy=["Autogun"])
    )
    assert [fault.partition(":")[0] for fault in file["knockOn"]] == ["downtime/later.yml"]
    assert file["lateDay"] == "2027-01-21"


def test_a_battle_that_the_opponent_has_filed_becomes_its_other_half():
    theirs = (
        "date: 2027-01-09\nwinner: dogs\ngangs: {queens: {crew: all}, dogs: {unfinished: true}}"
    )
    files = FILES | {"battles/theirs.yml": theirs}
    file = call(desk_for(files), "hand_over", battle())
    dogs = replayed(files | {file["path"]: file["text"]})[0].state.gangs["dogs"]
    assert (dogs.battles, dogs.open_sides) == (1, [])


def test_halves_that_disagree_are_caught_before_the_pull_request():
    theirs = (
        "date: 2027-01-09\nwinner: queens\ngangs: {queens: {crew: all}, dogs: {unfinished: true}}"
    )
    review = call(desk_for(FILES | {"battles/theirs.yml": theirs}), "review", battle())
    assert review["errors"] == 1
    assert "disagree on the winner" in review["problems"][0]["message"]


def test_the_first_gang_of_an_empty_campaign():
    files = {"campaign.yml": "name: New"}
    fighters = [{"name": "Vex", "type": "Gang Queen"}, {"name": "Kit", "type": "Sister"}]
    gang = {"name": "Зола", "player": "north", "type": "Escher", "fighters": fighters}
    file = call(desk_for(files), "hand_over", gang, "gangs")
    assert file["path"] == "gangs/зола.yml"
    assert (
        replayed(files | {file["path"]: file["text"]})[0].state.gangs["зола"].credits
        == 1000 - 125 - 50
    )


@pytest.mark.parametrize("seed", range(3))
def test_tapping_whatever_the_form_allows_gives_the_totals_that_it_showed(seed):
    files, taps = simulate(seed, battles=9, gangs=3), random.Random(seed)
    desk = desk_for(files)
    sides = {"crew-1": {}, "crew-2": {"unfinished": True}}
    data = {"date": "2027-06-01", "winner": ["crew-1"], "gangs": sides}
    # Working down the page, since an earlier step can undo what a later one relies on.
    for reached in [n / 30 for n in range(30)] + [1] * 40:
        review = call(desk, "review", data)
        assert review["drop"] == []
        items = items_of(review)
        offers = [
            offer
            for item in items
            for offer in item.get("offers", ())
            if offer["path"][2] == KEYS[int(reached * len(KEYS)) % len(KEYS)]
            and not (offer["objection"] or offer["label"].startswith("Describe"))
        ]
        if question := next((item for item in items if item.get("pending")), None):
            put(data, question["path"], any_answer(question, taps))
        elif breach := next(
            (item for item in items if item.get("waive") and not item["waiver"]), None
        ):
            put(data, breach["waive"], "Agreed")
        elif offers and reached < 1:
            offer = taps.choice(offers)
            put(data, offer["path"], offer["entry"])
        elif reached == 1:
            break
    assert (review["asked"], review["errors"]) == ([], 0)
    file = call(desk, "hand_over", data)
    campaign, _ = replayed(files | {file["path"]: file["text"]})
    figures = campaign.state.gangs["crew-1"].figures(campaign.rules)._asdict()
    assert figures == {key: review["sides"][0][key] for key in figures}


def any_answer(question, taps):
    barred = {choice["value"] for choice in question["choices"] if choice["objection"]}
    options = {
        "dice": [face for face in question["throws"] if str(face) not in barred],
        "choice": [c["value"] for c in question["choices"] if c["value"] not in barred],
        "number": [5],
        "text": [f"No. {taps.random()}: 'Ard #1"],
    }[question["shape"]]
    return (
        taps.choices(options, k=question["least"]) if question["listed"] else taps.choice(options)
    )


def test_a_file_too_long_for_an_address_is_not_prefilled():
    assert parse_qs(urlsplit(GITHUB.new_file("a b.yml", "x: #1 & 2\n")).query) == {
        "filename": ["a b.yml"],
        "value": ["x: #1 & 2\n"],
    }
    assert GITHUB.new_file("a.yml", "é" * 1000) == f"{REPOSITORY}/new/main?filename=a.yml"


@pytest.mark.parametrize(
    ("url", "address"),
    [
        (
            "https://gitlab.com/club/war.git",
            "https://gitlab.com/club/war/-/new/main?file_name=a.yml",
        ),
        ("javascript://github.com/%0aalert(1)", None),
        (None, None),
    ],
)
def test_other_repositories(url, address):
    assert Repository(url, "main", "campaign").new_file("a.yml", "x: 1") == address


def test_no_comment_is_published():
    files = FILES | season(1) | {"gangs/late.yml": LATECOMER, "downtime/shop.yml": SHOPPING}
    secret = "# Hush-hush\n"
    told = {path: f"{secret}{text.strip()}  {secret}" for path, text in files.items()}
    published = form_files(*replayed(told), GITHUB)
    bundle = zipfile.ZipFile(io.BytesIO(published.pop("report/campaign.zip")))
    contents = [*map(bundle.read, bundle.namelist()), *published.values()]
    assert any(b"Wage" in content for content in contents if isinstance(content, bytes))
    assert not any(b"Hush-hush" in content for content in contents if isinstance(content, bytes))


def test_the_same_campaign_gives_the_same_bundle_in_any_process(tmp_path):
    write(FILES, tmp_path)
    script = (
        "import hashlib, pathlib, sys; from gangwar.disk import files_in\n"
        "from tests.form.test_desk import *\n"
        "files = {k: v.decode() for k, v in files_in(pathlib.Path(sys.argv[1])).items()}\n"
        "bundle = form_files(*replayed(files), GITHUB)['report/campaign.zip']\n"
        "print(hashlib.sha256(bundle).hexdigest())"
    )
    command = [sys.executable, "-c", script, tmp_path]
    first, second = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"
    )
    assert first == second


def test_the_manuals_first_report_passes():
    manual = (Path(__file__).parents[2] / "docs/first-report.md").read_text(encoding="utf-8")
    [report] = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    dogs = replayed(FILES | {"battles/first.yml": report})[0].state.gangs["dogs"]
    assert dogs.credits == 100 + 60 + (4 + 1) * 10


def test_only_earlier_files_of_the_same_gangs_are_built_on():
    unmerged = {
        "downtime/before.yml": "date: 2027-01-08\ngangs: {dogs: {buy: [Autogun]}}",
        "downtime/same-day.yml": "date: 2027-01-09\ngangs: {dogs: {buy: [Autogun]}}",
        "downtime/others.yml": "date: 2027-01-07\ngangs: {slabs: {buy: [Axe]}}",
    }
    desk = desk_for(FILES)
    review = call(desk, "review", battle(), unmerged=unmerged)
    assert review["sides"][0]["credits"] == 100 - 15
    assert "count after its battles" in review["notices"][-1]
    assert call(desk, "hand_over", battle(), unmerged=unmerged)["buildsOn"] == [
        "downtime/before.yml"
    ]
