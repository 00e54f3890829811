"""A gang that was carried over picks its own veterans and territories in the builder."""

import json

import pytest

from gangwar.files.writing import tidied
from gangwar.form.builder.veterans import read_veterans
from gangwar.form.publish import form_files
from gangwar.schema.gang import GangFile
from gangwar.views.export import export
from gangwar.views.next_season import plan_next_season
from tests.form.club import TODAY
from tests.form.player import GITHUB, Worker, replayed, service_for
from tests.form.shopper import Shopper
from tests.simulator import simulate
from tests.support import NEWEST

QUEENS = """
name: Ash Queens
player: north
type: Escher
opening: {credits: 0, reputation: 6, territories: [Turf, Stronghold]}
fighters:
  - {name: Vex, type: Gang Queen, gear: [Lasgun]}
  - name: Kit
    type: Sister
    xp: 3
    injuries: [Eye Injury]
    gear: [{item: Stub gun, with: [Dumdum rounds]}]
  - {name: Bea, type: Sister}
"""


def next_season(files):
    """The next campaign's files, and its form's service."""
    season = plan_next_season(replayed(files)[0], "Next", None, as_they_stand=False)
    everyone = {
        gang_id: tidied(one.file | {"fighters": one.everyone}, GangFile)
        for gang_id, one in season.successors.items()
    }
    new = {f"gangs/{gang_id}.yml": one.text for gang_id, one in season.successors.items()}
    new["campaign.yml"] = season.settings
    veterans = read_veterans(json.dumps(everyone).encode())
    return new, Worker(form_files(*replayed(new), GITHUB, veterans))


def opened(service, gang):
    return Shopper(service, **service.ask("reopen", f"gangs/{gang}.yml", "1", TODAY)["draft"])


def test_an_offshoot_swaps_a_veteran_and_a_territory():
    last = {"campaign.yml": "name: Last\nruleset: gang-war-3", "gangs/queens.yml": QUEENS}
    files, service = next_season(last)
    player = opened(service, "queens").move("Kit", "remove").move("Bea", "remove")
    # A Sister is 50, her gun 5 and its rounds 5.
    kit = player.open("Add a fighter").row("Kit")
    assert (kit["price"], kit["tags"], "Eye Injury" in kit["html"]) == (
        60,
        ["Sister", "3 XP"],
        True,
    )
    assert [row["label"] for row in player.pick("Kit").shelves["Last season"]] == ["Bea"]
    assert player.equip("Kit").shelves == {}

    [kept] = (card for card in player.items("entry") if card["field"] == "keep")
    player.set(kept["key"], None).take("Keep the Turf")
    queens = player.after(files)["queens"]
    assert [territory.name for territory in queens.territories] == ["Turf"]
    assert [fighter.name for fighter in queens.roster] == ["Vex", "Kit"]
    kit = queens.fighters["kit"]
    assert (kit.xp, kit.stats["BS"], kit.gear[0].fittings[0].kind) == (3, 5, "ammo")
    assert "keeps at most 1" in player.take("Keep the Stronghold").items("problem")[0]["message"]


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", NEWEST)
def test_each_veteran_who_is_left_out_and_picked_again_is_the_same(ruleset):
    files, service = next_season(simulate(2, battles=8, gangs=2, ruleset=ruleset))
    player = opened(service, "crew-1")
    names = [card["title"] for card in player.hires]
    for name in names:
        player.move(name, "remove")
    player.open("Add a fighter")
    for name in names:
        player.pick(name)
    for roll in (question for question in player.items("question") if question["pending"]):
        player.set(roll["key"], roll["throws"][0])  # An N26 gang's new territory.
    again = files | {player.file()["path"]: player.text()}
    now, was = (export(replayed(one)[0])["gangs"]["crew-1"] for one in (again, files))
    assert (now["fighters"], now["credits"]) == (was["fighters"], was["credits"])


def test_an_enduring_gang_with_no_triumph_stays_one():
    gang = "name: Dogs\nplayer: a\ntype: Orlock\nstarting_territory: Tunnels\nenduring: {}\n"
    boss = "fighters: [{name: Tor, type: Gunner, veteran: true, category: leader}]"
    settings = "name: N\nruleset: n26-1\nterritories: [Tunnels]"
    player = opened(service_for({"campaign.yml": settings, "gangs/dogs.yml": gang + boss}), "dogs")
    assert "enduring: {}" in player.file()["text"]
    assert "Warmonger" in player.answer("The Triumph", "Warmonger").file()["text"]
