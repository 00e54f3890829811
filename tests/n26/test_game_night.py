"""Game night in N26: a rolled scenario, its crews, the Underdog's Tactics and serious injuries."""

import pytest

from tests.form.player import AtTheTable, service_for

SISTERS = "".join(f"  - {{name: S{n}, type: Gang Sister}}\n" for n in range(1, 13))
FILES = {
    "campaign.yml": "name: N\nruleset: n26-1\nterritories: [Tunnels, Bounty Den]",
    # 135 + 12 x 40 = 615.
    "gangs/queens.yml": "name: Queens\nplayer: a\ntype: Escher\nopening: {territories: []}\n"
    "fighters:\n  - {name: Vex, type: Gang Queen}\n" + SISTERS,
    # 115 + 40 = 155.
    "gangs/dogs.yml": "name: Dogs\nplayer: b\ntype: Orlock\nopening: {territories: []}\n"
    "tactics: [11, 13, 15, 21]\n"
    "fighters: [{name: Brakk, type: Road Captain}, {name: Gus, type: Gunner}]",
}


@pytest.fixture(scope="module")
def service():
    return service_for(FILES)


class Rolling(AtTheTable):
    def look(self):
        super().look()
        self.review["problems"] = self.review["rolls"]
        return self


def test_the_scenario_is_rolled_on_four_tables_and_the_stake_adds_a_side_job(service):
    table = Rolling(service).answer("at stake", "Bounty Den")
    assert len([q for q in table.items("question") if "Side Job" in q["label"]]) == 2
    table.answer("The deployment", 4).answer("The objective", 2)
    assert table.review["scenarios"] == {}
    table.answer("The crew", 3, nth=0).answer("The Side Job of Queens", 2)
    assert list(table.review["scenarios"]) == ["Ambush, Turf War, Patrol"]
    assert any(line.startswith("Queens, The Package: ") for line in table.told)
    assert len(table.answer("Choose 3", ["Vex", "S1", "S2"]).tap("Draw 4").cards) == 7
    assert "Patrol" not in table.afterwards("draw").file()["text"]


def test_the_stake_is_asked_before_the_scenario_that_it_bears_on(service):
    review = Rolling(service, own=["queens", "dogs"]).review
    assert [step["id"] for step in review["steps"]] == ["stake"]
    assert "stake" not in [step["id"] for side in review["sides"] for step in side["steps"]]


def test_a_card_names_a_specialisation_once():
    gang = FILES["gangs/dogs.yml"].replace("Gunner}", "Gunner, specialisation: Sniper}")
    table = Rolling(service_for(FILES | {"gangs/dogs.yml": gang}), mine="dogs")
    assert [*table.answer("crew of", ["Gus"]).cards["Gus"]["lists"].values()].count("Sniper") == 1


def test_a_surprise_attack_has_roles(service):
    table = Rolling(service).answer("The crew", 4, nth=0).answer("role", "defender")
    table.answer("Choose 3", ["Vex", "S1", "S2"])
    assert any("Up to 7" in line for line in table.told)


def test_the_underdog_chooses_a_tactic_more_for_each_200_of_rating(service):
    table = Rolling(service, mine="dogs").answer("The crew", 5, nth=0)
    assert table.review["verdict"] == "Underdog: Dogs, by 460 in rating."
    assert "Tactics: choose 3, with 2 for being behind." in table.told
    assert table.question("are chosen")["most"] == 3
    assert "Tactics: choose 1." in Rolling(service).answer("The crew", 5, nth=0).told


def test_a_small_gap_makes_no_underdog():
    files = FILES | {"gangs/queens.yml": FILES["gangs/queens.yml"].partition("  - {name: S2,")[0]}
    assert Rolling(service_for(files)).review["verdict"] == ""


def test_spyrers_pick_half_as_many():
    hunters = "name: Dogs\nplayer: b\ntype: Spyre Hunting Party\nopening: {territories: []}\n"
    boss = (
        "{name: Boss, type: Lord, category: leader, price: 1, stats: [5,4,4,3,3,1,4,1,6,7,7,7,7]}"
    )
    files = FILES | {"gangs/dogs.yml": f"{hunters}fighters: [{boss}]"}
    table = Rolling(service_for(files), mine="dogs").answer("The crew", 5, nth=0)
    assert table.question("Choose ")["label"] == "Choose 3"


def test_serious_injuries_are_tallied_for_whoever_deals_or_suffers_one(service):
    table = Rolling(service).answer("at stake", "Tunnels").answer("crew of", ["Vex", "S1"])
    table.tap("Seriously injured an enemy", "Vex").tap("Seriously Injured", "S1")
    assert table.cards["Vex"]["tally"] == ["+2 XP"]
    assert "On 1 or 2" in table.cards["S1"]["tally"][0]
    assert table.tap("Recovered", "S1").cards["S1"]["tally"] == ["+1 XP"]
    assert "extra_xp: {Vex: 1}" in table.afterwards("draw").file()["text"]


def test_the_report_recalls_whoever_was_left_seriously_injured(service):
    table = Rolling(service).answer("crew of", ["Vex", "S1", "S2"])
    table.tap("Seriously Injured", "S1").tap("Seriously Injured", "S2")
    report = table.tap("Went out of action", "S2").afterwards("draw")
    [notice] = report.review["notices"]
    assert notice.startswith("Seriously Injured: S1. If still so at the end, roll a D6.")
    assert report.hurt("S1", 11).review["notices"] == []


def test_a_stake_that_both_gangs_hold_is_offered_as_either_ones():
    held = {
        path: text.replace("territories: []", "territories: [Bounty Den]")
        for path, text in FILES.items()
    }
    takeover = {"rulings/5.yml": "date: 2027-01-02\nreason: It is time\ncycle: 5"}
    table = Rolling(service_for(held | takeover))
    offered = {choice["value"] for choice in table.question("at stake")["choices"]}
    assert {"dogs/Bounty Den", "queens/Bounty Den"} <= offered
    table.answer("at stake", "dogs/Bounty Den")
    assert len([q for q in table.items("question") if "Side Job" in q["label"]]) == 2
