"""The site of a Dominion campaign."""

import re

import pytest

from tests.dominion.support import season, won
from tests.site.clubs import Html, Rendered


def texts(site):
    pages = (path for path in site.files if path.endswith("index.html"))
    return {path: Html(site.files[path]().decode()).text for path in pages}


@pytest.fixture(scope="module")
def example():
    return Rendered.example("dominion")


def test_the_front_page_has_the_cycle_and_the_races(example):
    text = example[""].text
    assert "Cycle 3 of 7: Occupation" in text
    assert "Most battles: 3. Next is Tallow Choir, with 2." in text


def test_the_map_has_the_unclaimed_and_says_what_a_holder_gets(example):
    assert "Unclaimed 6 territories" in example["sector/"].text
    assert "Pays 4D6 × 5 credits. Adds 2 Reputation." in example.row("sector/", "territory-1")
    assert example["sector/"].text.count(", unclaimed") == 6
    assert "sector/ruins/index.html" not in example.files


def test_a_boon_of_the_table_stands_with_the_cards(example):
    assert "Tunnels: Up to six of the crew" in example["gangs/deep-shift/"].text


def test_a_declined_challenge_has_its_own_name_and_is_in_both_histories():
    site = Rendered(
        season().downtime(wasps="claim: {territory: Old Ruins, declined_by: moles}").files
    )
    title = "Sump Wasps claim Old Ruins as Slag Moles decline"
    for address in ("downtime/2027-03-01/", "gangs/wasps/history/", "gangs/moles/history/"):
        assert title in site[address].text
    assert "../report/#claim" in site["schedule/"].values("href")


def test_the_only_two_gangs_that_have_met_are_not_left_to_each_other():
    war = season().gang("crows").gang("voles", "player: grey", like="moles")
    war.battle("stake: Old Ruins, winner: wasps", wasps="", voles="").ruling("cycle: 2")
    games = re.findall(
        r"play=(\w+),(\w+)", " ".join(Rendered(war.files)["schedule/"].values("href"))
    )
    assert len(games) == 2
    assert {"wasps", "voles"} not in map(set, games)


def test_lent_gear_says_whose_it_is():
    site = Rendered(won("Sludge Sea").files)
    assert "Choke gas grenade (lent by the Sludge Sea) ×3" in site["gangs/crows/"].text


def test_challenges_go_by_the_ratings_at_the_start_of_the_cycle():
    war = season().gang("crows").ruling("cycle: 2")
    war.downtime(crows="hire: [{name: Ox, type: Bruiser}, {name: Big, type: Forge Boss}]")
    page = Rendered(war.files)["schedule/"]
    assert re.findall(r"Rating (\d+)", page.text) == ["270", "310", "440"]
    assert "../report/#play=crows,moles" in page.values("href")
    assert "Against any gang: Old Ruins, Narco Den, Sludge Sea." in page.text


@pytest.mark.parametrize(
    ("cycle", "address", "words"),
    [
        (4, "gangs/wasps/", "250 credits left"),
        (5, "schedule/", "Nothing. It holds only its own Settlement."),
        ("end", "", "The Triumphs are awarded"),
    ],
)
def test_each_phase_has_its_pages(cycle, address, words):
    war = season().battle("stake: Old Ruins, winner: wasps").ruling(f"cycle: {cycle}")
    assert words in texts(Rendered(war.files))[f"{address}index.html"]


def test_a_captive_stays_in_the_rating():
    war = season().ruling("adjust: {wasps: {fighters: {Ada: {status: captive, captor: moles}}}}")
    assert "Their value of 50 stays in the rating." in Rendered(war.files)["rulings/1/"].text
