"""A real gang of each listed type is made in the builder, with no waiver and no typed price."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from ruamel.yaml import YAML

from gangwar.cli import main
from gangwar.ruleset import edition
from tests.form.player import service_for
from tests.form.shopper import new_list
from tests.support import write

GANGS = YAML(typ="safe").load(Path(__file__).with_name("new_gangs.yml"))
FILES = {"campaign.yml": f"name: All Comers\nruleset: gang-war-2\nallow: [{', '.join(GANGS)}]"}


def block(entry, key):
    return entry if isinstance(entry, dict) else {key: entry}


def enter(fighter, player):
    """Takes only what the builder shows as allowed."""

    def choose(words, *labels):
        question = player.question(words)
        objections = {choice["label"]: choice["objection"] for choice in question["choices"]}
        assert [objections[label] for label in labels] == [""] * len(labels)
        player.answer(words, list(labels) if question["listed"] else labels[0])

    name = fighter["name"]
    player.recruit(fighter["type"], name)
    if fighter.get("specialist"):
        player.answer("Hired as a Specialist", True)
    if "profile" in fighter:
        choose("The profile", str(fighter["profile"]))
    if "owner" in fighter:
        choose(f"{name}'s owner", fighter["owner"])
    for upgrade in (block(one, "name") for one in fighter.get("upgrades", ())):
        player.equip(name, "upgrades").pick(upgrade["name"])
        if "take" in upgrade:
            choose(f"What {upgrade['name']} changes", *upgrade["take"])
    for key, question in (("powers", "powers"), ("skills", "starting skill")):
        if key in fighter:
            choose(f"{name}'s {question}", *fighter[key])
    player.equip(name)
    for item in (block(one, "item") for one in fighter.get("gear", ())):
        player.pick(item["item"])
        if "with" in item:
            choose("Its ammunition and accessories", *item["with"])


def verify(gang_type, shown, path, text, folder):
    """The file passes, has what the page showed, and is the gang that a hand-written one makes."""
    assert "waive" not in text
    assert "price" not in text
    by_hand = {"name": "By Hand", "player": "old", "type": gang_type, "fighters": GANGS[gang_type]}
    write(folder, FILES | {path: text, "gangs/by-hand.yml": json.dumps(by_hand)})
    result = CliRunner().invoke(main, ["check", str(folder)])
    assert result.exit_code == 0, result.output
    gangs = json.loads(CliRunner().invoke(main, ["export", str(folder)]).stdout)["gangs"]
    gang = gangs["newcomers"]
    assert (gang["rating"], gang["credits"]) == (shown["rating"], shown["credits"])
    assert gang["fighters"] == gangs["by-hand"]["fighters"]
    assert 0 <= gang["credits"] <= 100


@pytest.fixture(scope="module")
def service():
    return service_for(FILES)


def test_no_type_that_has_a_list_of_fighters_is_left_out():
    types = edition("gang-war-2").rules.gang_types
    assert set(GANGS) == {name for name, kind in types.items() if kind.fighter_types}


@pytest.mark.slow
@pytest.mark.parametrize("gang_type", GANGS)
def test_the_form_offers_all_that_the_gang_has(service, gang_type, tmp_path):
    player = new_list(service, gang_type)
    for fighter in GANGS[gang_type]:
        enter(fighter, player)
    verify(gang_type, player.review["sides"][0], player.file()["path"], player.text(), tmp_path)
