"""What the page's worker calls, without the page."""

import base64
import gzip
import io
import json
import os
import re
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path
from urllib.parse import parse_qs, quote, urlsplit

import pytest

from gangwar.engine.replay.timeline import NEAREST_MILESTONE as RECENT_FILES
from gangwar.form.drafts.links import MOST_BYTES
from gangwar.form.filing import Repository
from gangwar.form.publish import form_files
from tests.form.club import FILES, REPOSITORY, TODAY, wages
from tests.form.player import (
    GITHUB,
    Player,
    battle,
    correction,
    everyone,
    replayed,
    service_for,
    trip,
)
from tests.support import write

LATECOMER = """
name: Latecomers
player: late
type: Orlock
joined: 2027-01-05
fighters: [{name: Tardy, type: Road Captain}, {name: Slow, type: Gunner}]
"""
SHOPPING = "date: 2027-01-09\ngangs: {dogs: {buy: [Autogun]}}"
THEIR_HALF = (
    "date: 2027-01-09\nwinner: dogs\ngangs: {queens: {crew: all}, dogs: {unfinished: true}}"
)


@pytest.fixture(scope="module")
def service():
    return service_for(FILES)


def test_only_what_applies_is_offered(service):
    offers = [offer for item in battle(service).items("offers") for offer in item["offers"]]
    allowed = {offer["label"] for offer in offers if not offer["objection"]}
    assert {"Work the Turf", "Steal Stronghold from Ash Queens", "Seek Rare Item"} <= allowed
    assert allowed.isdisjoint(
        {"Exploit Refinery", "Medical Escort", "Use Toll Bridge", "Advance Gus, who has 1 XP"}
    )


def test_an_item_that_the_gang_cannot_afford_is_set_apart(service):
    question = battle(service).take("Buy an item").question("The item")
    objections = {choice["value"]: choice["objection"] for choice in question["choices"]}
    assert objections["Plasma gun"] == ""  # 100 credits, which is what the Dogs have
    assert "cannot pay 135" in objections["Meltagun"]
    assert "rarity 11" in objections["Grav gun"]


def test_a_new_report_needs_only_the_recent_files():
    service = service_for(FILES | wages(RECENT_FILES + 20))
    assert RECENT_FILES < len(service.archive.recent.files) <= 2 * RECENT_FILES
    assert battle(service, date="2027-12-01").credits == 100 + RECENT_FILES + 20
    assert service.fetched == []


def test_a_recent_report_is_judged_as_of_its_own_day():
    assert battle(service_for(FILES | wages(5)), date="2027-02-09").credits == 100 + 2


def test_an_old_report_fetches_what_it_needs_and_is_judged_as_of_its_own_day():
    files = FILES | wages(RECENT_FILES * 4)
    player = battle(service_for(files), date="2027-02-09", today="2028-05-01")
    assert (player.credits, len(player.service.fetched)) == (100 + 2, 2)
    assert player.after(files)["dogs"].wins == 1


def test_a_side_left_open_long_ago_is_finished_as_of_its_day():
    files = FILES | wages(RECENT_FILES + 20)
    player = battle(
        service_for(files), "shades", "slabs", "slabs", "2027-01-02", today="2028-04-01"
    )
    shades = player.answer("Credits won", 5).after(files)["shades"]
    assert (shades.credits, shades.battles, shades.open_sides) == (15, 1, [])


def test_a_report_that_breaks_a_later_one_says_so():
    later = "date: 2027-01-20\ngangs: {dogs: {buy: [Plasma gun]}}"
    player = battle(service_for(FILES | {"downtime/later.yml": later}))
    file = player.take("Buy an item").answer("The item", "Autogun").file()
    [fault] = file["knockOn"]
    assert fault.startswith("In the downtime of Iron Dogs (20 Jan 2027):")
    assert (file["lateDay"], file["sound"]) == ("2027-01-21", False)


@pytest.mark.parametrize("date", [TODAY, "2027-01-10"])
def test_a_battle_that_the_opponent_has_filed_becomes_its_other_half(date):
    files = FILES | {"battles/theirs.yml": THEIR_HALF}
    dogs = battle(service_for(files), date=date).after(files)["dogs"]
    assert (dogs.battles, dogs.open_sides) == (1, [])


def test_a_half_counts_from_the_same_day_as_the_other():
    files = FILES | {"battles/theirs.yml": f"counts_from: 2027-01-20\n{THEIR_HALF}"}
    assert battle(service_for(files)).after(files)["dogs"].battles == 1


def test_halves_that_disagree_are_caught_before_the_pull_request():
    service = service_for(FILES | {"battles/theirs.yml": THEIR_HALF})
    review = battle(service, winner="queens").review
    assert review["errors"] == 1
    assert "disagree on the winner" in review["problems"][0]["message"]


def test_a_wrong_year_shows_at_once_and_can_be_meant(service):
    player = battle(service, date="2028-01-09")
    assert "most of a year" in player.review["problems"][0]["message"]
    assert "far-date: A long break" in everyone(player.waive("A long break")).text()


def test_the_first_gang_of_an_empty_campaign():
    files = {"campaign.yml": "name: New"}
    heading = {"name": "Зола", "player": "north", "type": "Escher"}
    player = Player(service_for(files), "gangs", heading=heading)
    player.hire("Gang Queen", "Vex", "Add a fighter").hire("Sister", "Kit", "Add a fighter")
    assert player.after(files)["зола"].credits == 1000 - 125 - 50


@pytest.mark.parametrize(("typed", "joined"), [("", TODAY), ("2027-01-08", "2027-01-08")])
def test_a_gang_joins_today_or_when_it_says_whatever_is_dated_ahead(typed, joined):
    heading = {"name": "New", "player": "new", "type": "Escher", "joined": typed}
    player = Player(service_for(FILES | wages(1)), "gangs", heading=heading)
    assert f"joined: {joined}" in player.file()["text"]


def test_a_second_trip_in_a_day_starts_clean_from_the_new_totals():
    files = FILES | {"downtime/first.yml": SHOPPING}
    player = trip(service_for(files))
    assert (player.credits, player.items("entry"), player.review["empty"]) == (100 - 15, [], True)
    assert not player.file()["sound"]
    assert player.take("Buy an").answer("The item", "Axe").after(files)["dogs"].credits == 75


def test_a_trade_names_a_gang_by_its_id(service):
    player = (
        trip(service).take("Give to").answer("receives", "Ash Queens").answer("Credits given", 5)
    )
    assert "{to: queens, credits: 5}" in player.text()


def test_a_side_that_a_file_has_begun_becomes_answers(service):
    side = {
        "hire_before": [{"name": "Zed", "type": "Gunner", "gear": [{"item": "Autogun"}]}],
        "crew": ["all"],
        "extra_xp": {"Zed": 2},
        "injuries": [{"fighter": "Zed", "roll": 54, "more": [{"roll": 44}]}],
        "rewards": {"credits": 10},
        "buy": [{"item": "Boltgun", "waive": {"overspend": "On tick"}}],
    }
    player = battle(service).adopt({"gangs": {"dogs": side}}).answer("fighter's name", "Zee")
    dogs = player.after(FILES)["dogs"]
    assert dogs.credits == 100 - 45 - 15 + 10 - 55
    assert (dogs.fighters["zee"].xp, dogs.fighters["zee"].injuries[0].name) == (3, "Eye Injury")


def test_two_phones_never_choose_one_name(service):
    assert battle(service, id="1").file()["path"] != battle(service, id="2").file()["path"]


def test_a_link_carries_one_side_to_the_opponent_and_nothing_withdrawn(service):
    sender = battle(service).answer("Credits won", 40).hire("Gunner", "Secret").remove("Secret")
    draft = service.open_link(sender.call("link"), [])["draft"]
    assert "Secret" not in str(draft)
    gangs = everyone(Player(service, **draft | {"own": ["dogs", "queens"]})).after(FILES)
    assert (gangs["dogs"].credits, gangs["queens"].open_sides) == (140, [])


HOARD = {"id": "1", "kind": "gangs", "answers": {f'["stash",{n}]': {} for n in range(201)}}


def packed(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


@pytest.mark.parametrize(
    ("link", "refusal"),
    [
        ("", "damaged"),
        ("not a link é", "damaged"),
        (packed(b'{"id": "1", "kind": "battles"}')[:-8], "cut short"),
        (packed(b'{"id": "1", "kind": "campaign"}'), "damaged"),
        (packed(b'{"id": "1", "kind": "gangs", "answers": {"{}": 1}}'), "damaged"),
        (packed(b" " * (MOST_BYTES + 1)), "100,000 bytes"),
        (packed(json.dumps(HOARD).encode()), "200 entries"),
    ],
)
def test_a_bad_link_is_refused(service, link, refusal):
    assert refusal in service.open_link(link, [])["refusal"]


def test_an_address_still_fits_when_github_encodes_it_for_its_login_page():
    addresses = [GITHUB.new_file("a.yml", "{a: b}, " * n) for n in range(1, 600, 10)]
    prefilled = [address for address in addresses if "&value=" in address]
    assert 0 < len(prefilled) < len(addresses)
    assert len(f"https://github.com/login?return_to={quote(prefilled[-1], safe='')}") <= 8192


@pytest.mark.slow
def test_gitlab_gets_compressed_copies_and_a_way_to_fork():
    gitlab = Repository("https://gitlab.com/club/war", "main", "campaign")
    files = form_files(*replayed(FILES), gitlab)
    [wasm] = [name for name in files if name.endswith(".wasm")]
    assert gzip.decompress(files[f"{wasm}.gz"]) == files[wasm].read_bytes()
    assert gitlab.new_fork == "https://gitlab.com/club/war/-/forks/new"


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
            "https://gitlab.com/club/war/-/new/main?file_name=a.yml&content=x%3A%201",
        ),
        ("javascript://github.com/%0aalert(1)", None),
        (None, None),
    ],
)
def test_other_repositories(url, address):
    assert Repository(url, "main", "campaign").new_file("a.yml", "x: 1") == address


def test_no_comment_is_published():
    files = FILES | wages(1) | {"gangs/late.yml": LATECOMER, "downtime/shop.yml": SHOPPING}
    secret = "# Hush-hush\n"
    told = {path: f"{secret}{text.strip()}  {secret}" for path, text in files.items()}
    published = form_files(*replayed(told), GITHUB)
    bundle = zipfile.ZipFile(io.BytesIO(published.pop("report/campaign.zip")))
    contents = [*map(bundle.read, bundle.namelist()), *published.values()]
    assert any(b"Wage" in content for content in contents if isinstance(content, bytes))
    assert not any(b"Hush-hush" in content for content in contents if isinstance(content, bytes))


@pytest.mark.slow
def test_the_same_campaign_gives_the_same_bundle_in_any_process(tmp_path):
    write(tmp_path, FILES)
    script = (
        "import hashlib, pathlib, sys; from gangwar.disk import files_in\n"
        "from tests.form.player import *\n"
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


def test_only_earlier_files_of_the_same_gangs_are_built_on(service):
    unmerged = {
        "downtime/before.yml": "date: 2027-01-08\ngangs: {dogs: {buy: [Autogun]}}",
        "downtime/same-day.yml": SHOPPING,
        "downtime/others.yml": "date: 2027-01-07\ngangs: {slabs: {buy: [Axe]}}",
    }
    player = battle(service, unmerged=unmerged)
    assert player.credits == 100 - 15 - 15
    assert sorted(player.file()["waitsFor"]) == ["downtime/before.yml", "downtime/same-day.yml"]


def test_the_last_screen_names_who_dies_for_want_of_the_doc_and_not_who_fell(service):
    hurt = [{"fighter": "Kit", "roll": 61}, {"fighter": "Bea", "roll": 66}]
    player = battle(service, "queens", "dogs")
    player.adopt({"gangs": {"queens": {"crew": "all", "injuries": hurt}}})
    assert player.file()["deaths"] == [{"name": "Kit", "cause": "Untreated Critical Injury"}]


def test_a_veteran_who_is_only_remembered_is_not_said_to_die():
    gang = FILES["gangs/dogs.yml"] + "  - {name: Old Tom, type: Gunner, dead: true}\n"
    player = correction(service_for(FILES | {"gangs/dogs.yml": gang}), "gangs/dogs.yml")
    assert player.file()["deaths"] == []
