"""Equipment sets. Regina is a Gang Queen, with three weapon slots."""

import re

import pytest

from gangwar.engine.model.state import Item
from gangwar.engine.rules.kit.carrying import no_room
from gangwar.views.gangs.card_html import card_html
from gangwar.views.gangs.cards import as_equipped
from gangwar.views.glossary import Glossary
from tests.command.club import Club
from tests.dominion.support import season
from tests.site.clubs import Rendered
from tests.support import War, write

ARSENAL = "gear: [Chainsword, Laspistol, Boltgun, Lasgun, Stiletto knife, Mesh armour]"
SETS = "{Close: [Chainsword, Laspistol, Stiletto knife], Far: [Boltgun, Lasgun, Laspistol]}"


def armed(sets=SETS, gear=ARSENAL):
    return season().found("wasps", Regina=f"{gear}, sets: {sets}" if sets else gear)


def cards(war, name="regina"):
    assert not war.campaign.errors
    fighter = war.campaign.state.gangs["wasps"].fighters[name]
    equipped = as_equipped(fighter, war.campaign.rules)
    return {title: [item.name for item in card.gear] for title, card in equipped.items()}


def test_each_set_has_its_weapons_and_the_wargear_that_no_set_names():
    war = armed()
    assert cards(war) == {
        "Close": ["Chainsword", "Laspistol", "Stiletto knife", "Mesh armour"],
        "Far": ["Laspistol", "Boltgun", "Lasgun", "Mesh armour"],
    }
    assert not war.campaign.problems
    assert war["Regina"].value == armed(None)["Regina"].value
    assert war["Regina"].sets["Far"] == ["Boltgun", "Lasgun", "Laspistol"]


def test_sets_may_be_written_as_a_list_and_in_a_released_edition():
    war = armed("[{name: All, items: [Boltgun, lasgun]}]", "gear: [Boltgun, Lasgun]")
    assert cards(war) == cards(war.released) == {"All": ["Boltgun", "Lasgun"]}


def test_each_set_is_legal_by_itself():
    war = armed("{Close: [Chainsword, Laspistol, Stiletto knife, Lasgun], Far: [Boltgun]}")
    war.refuses("overloaded", "set Close", "3 weapon slots")


def test_two_suits_go_in_two_sets():
    suits = "gear: [Lasgun, Mesh armour, Flak armour]"
    war = armed("{Light: [Lasgun, Flak armour], Heavy: [Lasgun, Mesh armour]}", suits)
    assert cards(war)["Light"] == ["Lasgun", "Flak armour"]
    armed("{Only: [Lasgun]}", suits).refuses("overloaded", "set Only", "one suit")


def test_a_fitting_goes_with_its_weapon_and_copies_are_counted():
    gear = "gear: [{item: Lasgun, with: Hotshot las pack}, Laspistol, Laspistol]"
    war = armed("{Far: [Lasgun, Hotshot las pack, Laspistol], Pair: [Laspistol, Laspistol]}", gear)
    assert cards(war) == {"Far": ["Lasgun", "Laspistol"], "Pair": ["Laspistol", "Laspistol"]}
    armed("{Pair: [Lasgun, Lasgun]}", gear).refuses("not-held", "1 Lasgun")


def test_a_set_has_only_what_its_fighter_owns():
    armed("{Far: [Boltgnu]}", "gear: Boltgun").refuses("not-held", "Boltgun")


@pytest.mark.parametrize(
    ("war", "gang", "who"),
    [
        (season(), "wasps", "Ada"),
        (War(), "wasps", "Regina"),
        (season().gang("crows", "type: Slave Ogryns"), "crows", "Rook"),
    ],
)
def test_only_those_whom_the_rules_give_sets_have_them(war, gang, who):
    war.gang(gang, **{who: "gear: [Axe, Maul], sets: {One: Axe, Two: Maul}"})
    war.refuses("not-eligible", who, "no equipment sets")


def test_too_many_weapons_for_one_card_and_a_weapon_in_no_set_are_pointed_out():
    armed(None).warns("in-no-set", "Regina", "one card")
    armed().downtime(wasps="buy: {item: Shotgun, for: Regina}").warns("in-no-set", "Shotgun")


def test_a_side_or_downtime_changes_makes_and_drops_sets():
    war = armed().battle(
        wasps="""buy: {item: Shotgun, for: Regina},
            sets: {Regina: {far: [Boltgun, Lasgun], Breach: Shotgun}}"""
    )
    assert "in-no-set" not in war.codes("warning")
    assert [(title, len(items)) for title, items in war["Regina"].sets.items()] == [
        ("Close", 3),
        ("Far", 2),
        ("Breach", 1),
    ]
    war.downtime(wasps="sets: {Regina: {Breach: [], Far: [Boltgun, Lasgun, Shotgun]}}")
    assert list(war["Regina"].sets) == ["Close", "Far"]
    war.downtime(wasps="sets: {fighter: Regina, name: Breach, drop: true}")
    war.refuses("not-held", "Breach")


def test_wargear_that_is_given_away_leaves_its_set():
    war = armed("{A: [Lasgun, Mesh armour], B: Lasgun}", "gear: [Lasgun, Mesh armour]")
    war.downtime(wasps="move: {item: Mesh armour, from: Regina}")
    assert cards(war) == {"A": ["Lasgun"], "B": ["Lasgun"]}


@pytest.mark.parametrize(
    "sets", ["{Close: {Axe: 1}}", "{Close: [[Lasgun]]}", "Close", "[Lasgun]", "{Close: []}"]
)
def test_a_malformed_set_is_one_error(sets):
    assert len(armed(sets, "gear: Lasgun").campaign.errors) == 1
    assert len(season().downtime(wasps=f"sets: {{Regina: {sets}}}").campaign.errors) == 1


def test_each_set_has_a_card_at_the_fighters_whole_value():
    war = armed(SETS.replace("Far", "'<Far>'")).downtime(wasps="buy: {item: Shotgun, for: Regina}")
    rules, regina = war.campaign.rules, war.campaign.state.gangs["wasps"].leader
    close, far = re.findall(
        "<article.*?</article>", card_html(regina, rules, Glossary(rules)), re.DOTALL
    )
    assert ("Set: Close" in close, "Chainsword" in close, "Boltgun" in close) == (True, True, False)
    assert ("Set: &lt;Far&gt;" in far, "Chainsword" in far, "Boltgun" in far) == (True, False, True)
    for card in (close, far):
        assert f'"value">{war["Regina"].value}<' in card
        assert "In no set<dd>Shotgun" in card


def test_the_roster_sheet_and_show_name_each_set(tmp_path):
    files = armed().downtime(wasps="buy: {item: Shotgun, for: Regina}").files
    assert "Set Far: Boltgun, Lasgun, Laspistol" in Rendered(files)["gangs/wasps/roster/"].text
    write(tmp_path / "campaign", files)
    shown = Club(tmp_path).run("show", "Regina").stdout
    assert "Equipment set Far: Laspistol, Boltgun, Lasgun, Mesh armour" in shown
    assert "In no set: Shotgun" in shown


def test_a_second_suit_is_not_offered_where_it_would_join_every_set():
    campaign = armed().campaign
    regina = campaign.state.gangs["wasps"].fighters["regina"]
    suit, gun = Item("Flak armour", "armour", 10), Item("Autogun", "basic", 15)
    assert "one suit of armour" in no_room(campaign.rules, regina, suit).message
    assert no_room(campaign.rules, regina, gun) is None
