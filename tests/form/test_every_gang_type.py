"""A real gang of each listed type is founded in the form, with no waiver and no typed price."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from ruamel.yaml import YAML

from gangwar.cli import main
from gangwar.ruleset import edition
from tests.browser import serve
from tests.form.conftest import build
from tests.form.phone import phone_at
from tests.form.player import Player, service_for
from tests.simulator import write

GANGS = YAML(typ="safe").load(Path(__file__).with_name("new_gangs.yml"))
FILES = {"campaign.yml": f"name: All Comers\nruleset: gang-war-2\nallow: [{', '.join(GANGS)}]"}
IN_THE_BROWSER = ["Palanite Enforcers"]


def block(entry, key):
    return entry if isinstance(entry, dict) else {key: entry}


def enter(fighter, form):
    """From the top of the screen down."""
    name = fighter["name"]
    form.add("Add a fighter")
    form.choose("The fighter's type", fighter["type"])
    form.write("The fighter's name", name)
    if fighter.get("specialist"):
        form.tick("Hired as a Specialist")
    if "profile" in fighter:
        form.choose("The profile", str(fighter["profile"]))
    if "owner" in fighter:
        form.choose(f"{name}'s owner", fighter["owner"])
    for upgrade in (block(one, "name") for one in fighter.get("upgrades", ())):
        form.add(f"Upgrade {name}")
        form.choose("The upgrade", upgrade["name"])
        if "take" in upgrade:
            form.choose(f"What {upgrade['name']} changes", *upgrade["take"])
    for key, question in (("powers", "powers"), ("skills", "starting skill")):
        if key in fighter:
            form.choose(f"{name}'s {question}", *fighter[key])
    for item in (block(one, "item") for one in fighter.get("gear", ())):
        form.add(f"Add gear for {name}")
        form.choose("The item", item["item"])
        if "with" in item:
            form.choose("Its ammunition and accessories", *item["with"])


class AtTheService:
    """Takes only what the page would show as allowed."""

    def __init__(self, player):
        self.player, self.add, self.write = player, player.take, player.answer

    def tick(self, question):
        self.player.answer(question, True)

    def choose(self, words, *labels):
        question = self.player.question(words)
        objections = {choice["label"]: choice["objection"] for choice in question["choices"]}
        assert [objections[label] for label in labels] == [""] * len(labels)
        self.player.answer(words, list(labels) if question["listed"] else labels[0])


class OnThePhone:
    def __init__(self, phone):
        self.phone, self.add, self.tick, self.write = phone, phone.tap, phone.tap, phone.type

    def choose(self, question, *labels):
        for label in labels:
            chips = self.phone.within(question).locator(":scope > .chips")
            self.phone.press(chips.locator(f"xpath=button[text()[1]={json.dumps(label)}]"))
            self.phone.settle()


def begin(phone, gang_type):
    phone.start("Found a gang")
    phone.type("The gang's name", "Newcomers")
    phone.type("Player", "first-timer")
    phone.tap(gang_type, "Gang type")


def verify(gang_type, shown, path, text, folder):
    """The file passes, has what the page showed, and is the gang that a hand-written one makes."""
    assert "waive" not in text
    assert "price" not in text
    by_hand = {"name": "By Hand", "player": "old", "type": gang_type, "fighters": GANGS[gang_type]}
    write(FILES | {path: text, "gangs/by-hand.yml": json.dumps(by_hand)}, folder)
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


@pytest.fixture(scope="module")
def phone(browser, tmp_path_factory):
    build(folder := tmp_path_factory.mktemp("all-comers"), FILES)
    with serve(folder / "site") as address, phone_at(browser, address) as phone:
        yield phone


def test_no_type_that_has_a_list_of_fighters_is_left_out():
    types = edition("gang-war-2").rules.gang_types
    assert set(GANGS) == {name for name, kind in types.items() if kind.fighter_types}


@pytest.mark.parametrize("gang_type", GANGS)
def test_the_form_offers_all_that_the_gang_has(service, gang_type, tmp_path):
    heading = {"name": "Newcomers", "player": "first-timer", "type": gang_type}
    player = Player(service, "gangs", heading=heading)
    for fighter in GANGS[gang_type]:
        enter(fighter, AtTheService(player))
    verify(gang_type, player.review["sides"][0], player.file()["path"], player.text(), tmp_path)


@pytest.mark.parametrize("gang_type", IN_THE_BROWSER)
def test_the_gang_is_founded_on_a_phone(phone, gang_type, tmp_path):
    phone.page.evaluate("localStorage.clear()")
    begin(phone, gang_type)
    for fighter in GANGS[gang_type]:
        enter(fighter, OnThePhone(phone))
    verify(gang_type, phone.figures(), *phone.download(), tmp_path)
