"""Equipment sets in the form: changed on a trip, kept by a correction, and picked for a crew."""

import pytest

from tests.form.player import AtTheTable, correction, service_for, trip

FILES = {
    "campaign.yml": "name: Dust\nruleset: dominion-2\nterritories: [Old Ruins, Slag Furnace]",
    "gangs/queens.yml": """
name: Ash Queens
player: ann
type: Escher
fighters:
  - name: Vex
    type: Gang Queen
    gear: [Chainsword, Laspistol, Boltgun, Lasgun]
    sets: {Close: [Chainsword, Laspistol], Far: [Boltgun, Lasgun]}
  - {name: Nyx, type: Gang Sister}
""",
    "gangs/dogs.yml": """
name: Iron Dogs
player: bob
type: Orlock
fighters: [{name: Brakk, type: Road Captain}, {name: Gus, type: Gunner}]
""",
    "downtime/kit.yml": """
date: 2027-01-05
gangs: {queens: {sets: {Vex: {Far: [Boltgun, Lasgun, Laspistol]}}}}
""",
}
SETS = {"Close": ["Chainsword", "Laspistol"], "Far": ["Boltgun", "Lasgun", "Laspistol"]}


@pytest.fixture(scope="module")
def service():
    return service_for(FILES)


def sets_after(player):
    vex = player.after(FILES)["queens"].fighters["vex"]
    return {title: list(items) for title, items in vex.sets.items()}


def test_a_trip_makes_changes_and_drops_sets(service):
    player = trip(service, "queens").take("Make an equipment set for Vex")
    player.answer("name of Vex's set", "Mixed").answer("carries", ["Chainsword", "Boltgun"])
    player.take("Change Vex's set Far").answer("carries", ["Lasgun", "Laspistol"])
    assert sets_after(player.take("Drop Vex's set Close")) == {
        "Far": ["Lasgun", "Laspistol"],
        "Mixed": ["Chainsword", "Boltgun"],
    }


@pytest.mark.parametrize("path", ["gangs/queens.yml", "downtime/kit.yml"])
def test_sets_that_were_written_by_name_come_through_a_correction(service, path):
    player = correction(service, path)
    assert not player.review["unasked"]
    assert sets_after(player) == SETS


def carried(table):
    return [weapon["name"] for weapon in table.cards["Vex"]["weapons"]]


def test_a_chosen_fighter_brings_the_set_that_is_chosen(service):
    table = AtTheTable(service, "Stand-off").answer("Choose 10", ["Vex"])
    assert carried(table) == SETS["Close"]
    assert sorted(carried(table.answer("that Vex brings", "Far"))) == sorted(SETS["Far"])


def test_a_drawn_fighter_brings_a_set_by_lot(service):
    def drawn(id_):
        table = AtTheTable(service, "Shoot-out", id=id_).answer("Fighters to draw", 1)
        return {line for line in table.tap("Draw").told if "drawn with" in line}

    told = set().union(*(drawn(str(n)) for n in range(16)))
    assert told == {f"Vex was drawn with the set {title}." for title in SETS}
