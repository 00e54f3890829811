"""Each of N26's gang lists can be built in the builder."""

import pytest

from gangwar.ruleset import edition
from tests.form.player import service_for
from tests.form.shopper import Shopper, new_list
from tests.n26.support import Season

TYPES = edition("n26-1").rules.gang_types
FILES = {"campaign.yml": "name: N\nruleset: n26-1\nterritories: [Tunnels]"}


@pytest.fixture(scope="module")
def service():
    return service_for(FILES)


def first_allowed(player):
    return next((r for rows in player.shelves.values() for r in rows if not r["objection"]), None)


def answer_what_is_asked(player):
    for _ in range(20):
        if not (asked := [q for q in player.items("question") if q["pending"]]):
            return
        question = asked[0]
        allowed = [choice["value"] for choice in question["choices"] if not choice["objection"]]
        options = list(question["throws"]) if question["shape"] == "dice" else allowed
        some = options[:1] * question["least"] if question["die"] else options[: question["least"]]
        player.set(question["key"], some if question["listed"] else options[0])


@pytest.mark.slow
@pytest.mark.parametrize("gang_type", TYPES)
def test_a_list_is_built_from_what_the_shelves_allow_at_the_prices_shown(service, gang_type):
    player, spent = new_list(service, gang_type), 0
    for shelf in ("Leader", "Ganger"):
        shelves = player.open("Add a fighter").shelves
        kind = next(row for row in shelves.get(shelf) or [first_allowed(player)] if row["price"])
        answer_what_is_asked(player.pick(kind["label"]))
        spent += kind["price"]
        if item := first_allowed(player):
            answer_what_is_asked(player.pick(item["label"]))
            spent += item["price"]
    gang = player.after(FILES)["newcomers"]
    assert (len(gang.roster), gang.credits) == (2, 1000 - spent)


def test_a_plan_can_buy_at_once_as_the_next_post_cycle_sequence():
    gang = "name: Dogs\nplayer: b\ntype: Orlock\nopening: {credits: 50, territories: []}\n"
    files = FILES | {"gangs/dogs.yml": gang + "fighters: [{name: Brakk, type: Road Captain}]"}
    player = Shopper(service_for(files), "downtime", gangs=["dogs"], purpose="plan")
    [brakk] = player.review["plans"]["dogs"]
    assert "Autogun" in player.browse(**brakk["buy"]).pick("Autogun").picker["card"]


def in_the_sequence(season):
    service = service_for(season.files)
    return Shopper(service, "downtime", gangs=["wasps"], purpose="housekeeping")


def test_the_armoury_counts_down_the_trade_points_of_a_visit():
    player = in_the_sequence(Season())
    assert player.open("Buy an item").picker["funds"] == {}
    player.take("Visit Trading Post").answer("Who takes", "Regina")
    assert player.picker["funds"] == {"Trade Points": 2}  # A Leader's.
    assert player.pick("Lasgun").picker["funds"] == {"Trade Points": 2}  # From the gang's own list.
    assert player.pick("Bolt pistol").picker["funds"] == {"Trade Points": 1}


def test_the_settlement_s_cheap_recruit_is_picked_from_the_shelves():
    player = in_the_sequence(Season().gang("wasps", "opening: {credits: 300, reputation: 4}"))
    player.open("from the Settlement")
    assert "gives a Ganger" in player.row("Gang Matriarch")["objection"]
    assert player.row("Gang Sister")["price"] == 40 - 25
    assert "via: Settlement" in player.pick("Gang Sister").text()


def test_the_shelves_count_downtime_s_grant_though_it_lapses_with_the_sequence():
    season = Season().gang("wasps", "opening: {credits: 0, reputation: 0, territories: []}")
    player = in_the_sequence(season.ruling("cycle: 4, date: 2027-01-08")).answer("cycle", "4")
    player.open("Buy an item").pick("Meltagun")  # At 140, with only 4 x 15 of income.
    assert (player.review["sides"][0]["grant"], player.credits) == (250 - 140, 4 * 15)
    assert not player.row("Plasma gun")["objection"]
    assert player.browse().review["sides"][0]["grant"] == 0


def test_the_last_screen_warns_of_a_captive_whose_ransom_was_overlooked():
    captured = "winnings: [1, 1], injuries: {fighter: Bo, roll: 61, escape: 3, ransom: 4}"
    season = Season().fight("winner: wasps, date: 2027-01-08", wasps=captured, moles="winnings: 1")
    player = in_the_sequence(season)
    assert player.file()["deaths"] == [{"name": "Bo", "cause": "Unpaid ransom"}]
    assert player.answer("ransom", ["Bo"]).file()["deaths"] == []


def test_a_filed_sequence_is_called_one_and_leaves_nothing_to_file():
    player = in_the_sequence(Season())
    player.others = [player.draft | player.file()["keep"]]
    player.change(id="2")
    assert "the Post-cycle Sequence of Sump Wasps" in player.review["notices"][0]
    assert player.review["empty"]
