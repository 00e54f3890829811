"""What goes wrong on a club night, and the way that each player is shown out of it."""

import pytest

from tests.form.club import FILES
from tests.form.handset import site_of
from tests.form.player import Player, everyone, service_for

YESTERDAY = "2027-01-08"


@pytest.fixture
def site():
    return site_of({path: text for path, text in FILES.items() if not path.startswith("battles")})


def game(phone, enemy, credits, winner="dogs"):
    return everyone(phone.battle(enemy, winner)).answer("Credits won", credits)


def options(screen):
    return {option["label"]: option for q in screen.review["queries"] for option in q["options"]}


@pytest.mark.parametrize(
    ("change", "written"),
    [
        ({"heading": {"date": YESTERDAY}}, f"date: {YESTERDAY}"),
        ({"gangs": ["dogs", "queens"]}, "queens:"),
        ({"winner": ["draw"]}, "winner: draw"),
    ],
)
def test_a_change_that_missed_the_merge_is_not_said_to_be_on_the_site(site, dogs, change, written):
    screen = game(dogs, "slabs", 40)
    site = site.merge(screen.ready())
    screen.change(**change).ready()

    screen = dogs.reload(site).open(screen.id)
    assert screen.settled["state"] == "overtaken"
    correction = screen.correct_with(screen.settled["corrections"][-1]["sides"]).ready()
    assert written in correction["text"]
    assert site.merge(correction).gang("dogs").credits == 100 + 40


def test_the_second_of_two_corrections_can_leave_the_first_one_s_side_alone(site, dogs, queens):
    file = game(dogs, "slabs", 40).ready()
    site = site.merge(file)
    credits = dogs.reload(site).correction(file["path"]).answer("Credits won", 50).ready()
    result = queens.reload(site).correction(file["path"]).change(winner=["slabs"])
    result.ready()

    site = site.merge(credits)
    screen = queens.reload(site).open(result.id)
    assert [way["sides"] for way in screen.settled["corrections"]] == [["dogs"], []]
    gang = site.merge(screen.correct_with([]).ready()).gang("dogs")
    assert (gang.credits, gang.losses) == (100 + 50, 1)


def test_a_report_that_the_arbitrator_deletes_is_no_longer_on_the_site(site, dogs):
    screen = game(dogs, "slabs", 40)
    dogs.reload(site.merge(screen.ready()))
    assert screen.draft["state"] == "on the site"
    dogs.reload(site)
    assert screen.draft["state"] == "finished"


@pytest.mark.parametrize("finished", [True, False])
def test_a_first_game_stays_first_when_an_opponent_files_the_second(site, dogs, queens, finished):
    first = game(dogs, "slabs", 3)
    if finished:
        first.ready()
    site = site.merge(game(queens, "dogs", 10).ready())

    first = dogs.reload(site).open(first.id)
    assert first.finish()["title"] == "Not ready yet"
    option = options(first)["This one was: correct that"]
    if option["edit"]:
        first.change(**option["edit"])
    moved = dogs.correction(option["correction"]["path"])
    moved.change(heading=moved.draft["heading"] | {"game": option["correction"]["game"]})
    site = site.merge(moved.ready())

    site = site.merge(dogs.reload(site).open(first.id).ready())
    site = site.merge(game(dogs.reload(site), "queens", 40).ready())
    battles = [(c.game, sorted(c.gangs)) for c in site.campaign.chapters if hasattr(c, "halves")]
    assert battles == [(1, ["dogs", "slabs"]), (2, ["dogs", "queens"])]
    assert (site.gang("dogs").credits, site.gang("queens").credits) == (100 + 3 + 40, 200 + 10)


def test_a_finished_game_can_give_way_to_one_that_was_played_before_it(site, dogs, queens):
    second = game(dogs, "slabs", 3)
    second.ready()
    site = site.merge(everyone(queens.battle("dogs", own=["dogs", "queens"])).ready())
    assert "game: 2" in dogs.reload(site).open(second.id).choose("That one").ready()["text"]


@pytest.mark.parametrize("heading", [{"skirmish": "For fun"}, {"counts_from": "2027-01-10"}])
def test_a_battle_that_takes_no_game_of_the_day_is_not_asked_about(site, dogs, queens, heading):
    first = game(dogs, "slabs", 3)
    first.ready()
    site = site.merge(everyone(queens.battle("dogs", **heading)).ready())
    screen = dogs.reload(site).open(first.id)
    assert options(screen) == {}
    site.merge(screen.ready())


def test_files_are_named_as_a_player_knows_them(site, dogs):
    first = game(dogs, "slabs", 40)
    file = first.ready()
    dogs.trip().hire("Gunner", "New").ready()
    second = game(dogs, "queens", 5)
    battle = "Iron Dogs v The Slabs (9 Jan 2027)"
    trip = "the downtime of Iron Dogs (9 Jan 2027)"
    assert battle in second.review["notices"][0]
    assert list(second.ready()["waitsFor"].values()) == [battle, trip]
    correction = dogs.reload(site.merge(file)).correction(file["path"])
    assert correction.ready()["replaces"] == [battle]


def test_an_event_for_all_is_not_asked_again_under_a_gang_that_is_ticked():
    heading = {"date": YESTERDAY, "reason": "A windfall"}
    ruling = Player(service_for(FILES), "rulings", heading=heading, gangs=["dogs"], purpose="all")
    ruling.answer("Credits to add", "50").take("Add: ").take("Add to its territories")
    keys = [item["key"] for kind in ("question", "offers") for item in ruling.items(kind)]
    assert not [key for key in keys if key.startswith('["adjust","all"')]


def test_a_link_knows_that_the_site_has_the_other_side(site, dogs, queens):
    link = game(dogs, "queens", 40).link()
    assert queens.look_at(link).finish()["sides"] == ["dogs"]
    queens.reload(site.merge(game(queens, "dogs", 10).ready()))
    assert sorted(queens.look_at(link).finish()["sides"]) == ["dogs", "queens"]
