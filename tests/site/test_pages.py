"""What the pages say. Every figure here is worked out from the rules."""

import pytest

from gangwar.site.badges import badges
from gangwar.views.chronicle.history import History
from gangwar.views.chronicle.sector import plots_of
from gangwar.views.formats import overview_of
from gangwar.views.gangs.forecasts import grip, purchases
from tests.site.clubs import PAIR, SETTINGS, Page, battle, build, gang, league, replayed

QUEENS = {
    "extra_xp": {"Vex": 3},
    "injuries": [{"fighter": "Kit", "roll": 44}],
    "rewards": {"credits": 70, "reputation": 2},
    "territory": [{"steal": "Turf", "from": "dogs"}, {"gain": "Transit Hub"}],
    "actions": [{"fighter": "Vex", "action": "Work the Turf", "roll": 4}],
    "buy": ["Lasgun"],
}
DOGS = {"injuries": [{"fighter": "Kit", "roll": 66}], "expect": {"credits": 1}}
HOUSE_RULES = "house_rules: {items: {Lasgun: {price: 99}}, territories: {Turf: {credits: 20}}}\n"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    waive = {"expect-differs": "Bad at sums"}
    files = {
        "campaign.yml": SETTINGS + HOUSE_RULES,
        "gangs/queens.yml": PAIR["gangs/queens.yml"],
        "gangs/dogs.yml": gang("Iron Dogs", leader="Brakk", others=["Kit", "Odd"]),
        "gangs/rats.yml": gang("Sump Rats"),
        "battles/one.yml": battle(9, "queens", {"queens": QUEENS, "dogs": {"unfinished": True}}),
        "battles/one-dogs.yml": battle(
            9, "queens", {"queens": {"unfinished": True}, "dogs": DOGS}, waive=waive, story="Ouch."
        ),
        "battles/demo.yml": battle(10, "rats", {"rats": {}, "dogs": {}}, skirmish="Demo game"),
    }
    return build(tmp_path_factory.mktemp("pages"), files)


# The Queens pay 125 + 55 + 50 of 1000, win 70, work two Turfs for (4 + 2) × 20, and pay 5 for a
# Lasgun from their own list. They are rated 230 for fighters, and 50 for each of 3 territories.
@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("", "when every gang has fought 6 battles"),
        ("", "Above Iron Dogs on score"),
        ("", "Sump Rats 6 battles"),
        ("gangs/queens", "Rating 380"),
        ("gangs/queens", "Vex 125 55 0 180 Kit 50 0 0 50 3 territories × 50 150 Rating 380"),
        ("gangs/queens", "Credits 955"),
        ("gangs/queens", "Rating 380 Credits 955 Stash: Lasgun 5 Wealth 1340"),
        ("gangs/queens", "Missing the next battle: Kit In Recovery"),
        ("gangs/queens", "5+ (worse than 4+)"),
        ("gangs/queens", "Injuries Eye Injury (BS 1 worse)"),
        ("gangs/queens", "Boltgun 12/24 +1/- 4 -1 2 6+ Rapid Fire (1)"),
        ("gangs/queens", "XP 4 Can buy Wil or Int (3 XP); Ld or Cl (4 XP)"),
        ("gangs/queens", "Champion: 2 of 2"),
        ("gangs/queens", "Transit Hub On the table"),
        ("gangs/queens/credits", "Work the Turf: Vex's rounds +120 960 Rewards +70 840"),
        ("gangs/queens/reputation", "Rewards +2 3"),
        ("gangs/queens/fighters/vex", "Taking part: +1 XP. Extra XP: +3 XP."),
        ("gangs/queens/roster", "Turf ×2"),
        ("gangs/dogs", "may try to force a Turf Struggle"),
        ("gangs/dogs", "Kit, Sister dead 9 Jan 2027: Ash Queens beat Iron Dogs"),
        ("battles/one", "Underdog: Ash Queens, by 50 in rating."),
        ("battles/one", "Before 1 280 770 1050 1 After 3 +2 380 +100 955 +185 1340 +290 3 +2"),
        ("battles/one", "D66: 44"),
        ("battles/one", "The reason given: Bad at sums"),
        ("battles/one", "Ouch."),
        ("battles/one-dogs", "Ash Queens beat Iron Dogs"),
        ("battles/demo", "Void This was a skirmish (Demo game)."),
        ("sector", "Iron Dogs From the start to 9 Jan 2027"),
        ("sector", "Turf Earned 120 credits"),
        ("schedule", "Sump Rats Iron Dogs and Ash Queens"),
        ("records", "The fallen Kit, Sister of Iron Dogs"),
        ("campaign-rules", "Turf's credits: 20, in place of 10"),
        ("campaign-rules", "Turf House rule"),
        ("campaign-rules", "Stronghold Brings"),
        ("campaign-rules/prices", "99 Any other gang, at the Trading Post House rule"),
    ],
)
def test_a_page_says(site, address, words):
    assert words in Page(site, address).text


def test_an_unfinished_side_is_owed_and_leads_to_the_form(odd):
    front = Page(odd, "")
    assert "1 report" in front.text
    assert "./report/#finish=open%20%26%20shut" in front.values("href")


def test_the_front_page_ends_with_the_overlord(tmp_path):
    sides = {"queens": {"rewards": {"reputation": 1}}, "dogs": {}}
    files = {f"battles/{day}.yml": battle(day, "queens", sides) for day in (1, 2)}
    files |= PAIR | {"campaign.yml": f"{SETTINGS}minimum_battles: 1\n"}
    assert "Showdown: Ash Queens v Iron Dogs" in Page(build(tmp_path, files), "").text
    site = build(tmp_path, files | {"battles/3.yml": battle(3, "dogs", sides)})
    assert "Iron Dogs: Overlord of the Sector" in Page(site, "").text
    assert "3 Jan 2027: Iron Dogs beat Ash Queens" in Page(site, "").text


def test_a_change_of_phase_is_in_no_bystanders_history(tmp_path):
    files = league(gangs=4, battles=1) | {"campaign.yml": f"{SETTINGS}minimum_battles: 1\n"}
    files["battles/last.yml"] = battle(2, "g2", {"g2": {}, "g3": {}})
    campaign = replayed(tmp_path, files)
    assert campaign.state.progress.phase == "apotheosis"
    # Each was founded, and fought once.
    assert [len(changes) for changes in History(overview_of(campaign)).changes.values()] == [
        2,
        2,
        2,
        2,
    ]


def test_a_gang_that_may_hold_no_territory_is_told_of_the_turf_struggle(tmp_path):
    rules = "house_rules: {gang_types: {Escher: {max_territories: 0}}}\n"
    files = {"gangs/queens.yml": gang("Ash Queens", opening={"territories": []})}
    site = build(tmp_path, files | {"campaign.yml": SETTINGS + rules})
    for address in ("gangs/queens", "gangs/queens/roster"):
        assert "may try to force a Turf Struggle" in Page(site, address).text


def test_an_ousted_leader_is_for_hire_and_has_a_career_for_each_stint(tmp_path):
    queens = gang("Ash Queens", others=["Kit", "Odd"], opening={})
    queens["fighters"][0]["stats"] = {"Ld": 10}
    challenge = {"roll": 3, "challenger": "Kit", "winner": "Kit", "reaction": 3}
    hired = {"queens": {}, "dogs": {"hire_before": ["Vex"]}}
    files = {
        "campaign.yml": "name: War",
        "gangs/queens.yml": queens,
        "battles/1.yml": battle(1, "queens", {"queens": {"challenge": challenge}, "dogs": {}}),
        "battles/2.yml": battle(2, "queens", hired),
        "battles/3.yml": battle(3, "queens", hired),
    }
    site = build(tmp_path, PAIR | files)
    assert "Kit won the Shootout." in Page(site, "battles/1").text
    # A quarter of 180.
    assert "Vex Works for anyone but Ash Queens 45 credits" in Page(site, "records").text
    assert "2 Jan 2027" in Page(site, "gangs/dogs/fighters/vex").text
    assert "Base value 125" in Page(site, "gangs/dogs/fighters/vex").text
    assert "joined (Hired Gun), for a fee of 45." in Page(site, "gangs/dogs/fighters/vex").text
    assert "3 Jan 2027" in Page(site, "gangs/dogs/fighters/vex-2").text


def test_a_territory_keeps_its_place_and_a_ruin_is_built_over(tmp_path):
    def won(day, *changes):
        return battle(day, "queens", {"queens": {"territory": list(changes)}, "dogs": {}})

    files = {
        "battles/1.yml": won(1, {"gain": "Clinic"}, {"steal": "Turf", "from": "dogs"}),
        "battles/2.yml": won(2, {"gain": "Workshop"}, {"lose": "Clinic"}),
        "battles/3.yml": won(3, {"gain": "Refinery"}),
    }
    campaign = replayed(tmp_path, PAIR | files)
    plots = plots_of(History(overview_of(campaign)), campaign).values()
    assert [(p.territory.name, p.place, [t.gang.id for t in p.tenures]) for p in plots] == [
        ("Turf", 0, ["dogs", "queens"]),
        ("Turf", 1, ["queens"]),
        ("Clinic", 2, ["queens"]),
        ("Workshop", 3, ["queens"]),
        ("Refinery", 2, ["queens"]),
    ]


def suggested(campaign):
    return overview_of(campaign).schedule.suggest().pairings


def test_pairings_avoid_a_rematch_and_a_players_own_gangs(tmp_path):
    files = league(gangs=4, battles=1) | {"gangs/g4.yml": gang("Second string", player="Gang 0")}
    pairings = suggested(replayed(tmp_path, files))
    # The player of g0 and g4 fielded g0 last, and g1 has fought most.
    assert [(pair.first.id, pair.second.id) for pair in pairings] == [("g2", "g3"), ("g4", "g1")]

    files = league(gangs=4, battles=1)
    files["battles/other.yml"] = battle(1, "g2", {"g2": {}, "g3": {}})
    pairings = suggested(replayed(tmp_path / "again", files))
    assert [(pair.first.id, pair.second.id) for pair in pairings] == [("g0", "g2"), ("g1", "g3")]


@pytest.mark.parametrize("gangs", [4, 6, 14])
def test_the_only_two_gangs_that_have_fought_are_not_left_to_each_other(tmp_path, gangs):
    pairs = [
        {one.first.id, one.second.id} for one in suggested(replayed(tmp_path, league(gangs, 1)))
    ]
    assert len(pairs) == gangs // 2
    assert {"g0", "g1"} not in pairs


def test_how_near_the_leader_is_to_a_challenge(tmp_path):
    campaign = replayed(tmp_path, PAIR | {"campaign.yml": "name: War"})
    found = grip(campaign.state.gangs["queens"], campaign).threats
    # A Queen's 5+ against a Sister's 7+ is 2 to spare; the result and a casualty each move it by 1.
    assert {outcome: [threat.margin for threat in row] for outcome, row in found.items()} == {
        "win": [4, 2],
        "draw": [3, 1],
        "loss": [2, 0],
    }


@pytest.mark.parametrize(
    ("xp", "injury", "open_to_her"),
    [(5, 15, []), (6, 15, ["a 2D6 advancement roll (6 XP)"]), (6, 66, [])],
)
def test_a_living_ganger_buys_only_a_roll(tmp_path, xp, injury, open_to_her):
    side = {"extra_xp": {"Kit": xp - 1}, "injuries": [{"fighter": "Kit", "roll": injury}]}
    files = {"battles/1.yml": battle(1, "dogs", {"queens": side, "dogs": {}})}
    campaign = replayed(tmp_path, PAIR | files)
    assert purchases(campaign.state.gangs["queens"].everyone[1], campaign.rules) == open_to_her


def test_badges_differ_in_initials_and_can_be_read(tmp_path):
    files = {"gangs/a.yml": gang("The Ash Queens"), "gangs/b.yml": gang("Ash Quarry")}
    gangs = replayed(tmp_path, files).state.gangs.values()
    assert list(badges(gangs, {"a": "navy", "b": "#ff0"}).values()) == [
        ("AQ", "#000080", "#fff"),
        ("AQ2", "#ffff00", "#000"),
    ]
