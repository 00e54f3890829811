"""No territory of any edition promises something that its format has no rule for."""

import ast
from pathlib import Path

import pytest

from gangwar.engine import amenities
from gangwar.engine.formats import format_named, gang_war
from gangwar.ruleset import EDITIONS, edition
from gangwar.schema.formats.gang_war import BEHAVIOURS
from tests.dominion.support import season
from tests.n26.support import Season
from tests.support import War

BOONS = {
    "income": "{income: D6 x 10}",
    "income for the dead": "{income: {roll: D6 x 10, per: death}}",
    "wager": "{wager: {suit: 10, colour: 5}}",
}
DEATH = "injuries: [{fighter: Ada, roll: 66}]"


@pytest.mark.parametrize("behaviour", BEHAVIOURS)
def test_each_behaviour_is_named_by_a_rule_of_gang_war(behaviour):
    files = (file for room in (gang_war, amenities) for file in Path(*room.__path__).glob("*.py"))
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8"))))
    assert behaviour in (node.value for node in nodes if isinstance(node, ast.Constant))


@pytest.mark.parametrize("boon", BOONS)
@pytest.mark.parametrize("campaign", [War, lambda rules: season("Toll", rules)])
def test_a_step_after_the_battle_asks_for_the_dice_of_each_kind_of_income(campaign, boon):
    war = campaign(f"house_rules: {{territories: {{Toll: {{boons: {BOONS[boon]}}}}}}}")
    war.holds("wasps", "Toll").battle(wasps=f"use: [Toll], {DEATH}")
    assert war.codes("error") == ["missing-answer"]


@pytest.mark.parametrize("name", EDITIONS)
def test_each_territory_gives_only_what_its_format_pays(name):
    rules, kind = edition(name).rules, format_named(edition(name).format)
    for territory in rules.territories.values():
        given = {key for boons in territory.variants.values() for key in boons.model_fields_set}
        assert given <= {"on_table", *kind.boons}, territory.name
        assert territory.behaviour in (None, *kind.behaviours), territory.name


@pytest.mark.parametrize(("campaign", "boon"), [(War, "credits: 10"), (Season, "income: D6 x 10")])
def test_a_house_rule_cannot_give_a_boon_that_the_format_does_not_pay(campaign, boon):
    war = campaign(f"house_rules: {{territories: {{Toll: {{boons: {{{boon}}}}}}}}}")
    war.refuses("foreign-rule", "has no step that pays")


def test_a_behaviour_that_the_format_has_no_step_for_is_refused():
    war = season(settings="house_rules: {territories: {Toll: {behaviour: Logistics Hub}}}")
    war.newly_refuses("foreign-rule", "Dominion has no step for the behaviour")


@pytest.mark.parametrize("ruleset", ["dominion-1", "dominion-2"])
class TestAnAmenityInDominion:
    def holding(self, ruleset, keys):
        war = season("Annexe", f"house_rules: {{territories: {{Annexe: {{{keys}}}}}}}")
        return war.holds("wasps", "Annexe").under(ruleset)

    def test_a_workshop_lowers_a_price(self, ruleset):
        war = self.holding(ruleset, "behaviour: workshop, credits: 5")
        war.battle(wasps="buy: [{item: Boltgun, via: Annexe, roll: 3}]")
        assert war["wasps"].credits == 300 - (55 - 3 * 5)
        assert "foreign-rule" not in war.codes("warning")

    def test_a_clinic_gives_a_second_roll(self, ruleset):
        escort = "fighter: Sting, action: Medical Escort, patient: Ada, fee: 3, via: Annexe"
        hurt = "injuries: [{fighter: Ada, roll: 61}]"
        war = self.holding(ruleset, "behaviour: clinic").battle(
            wasps=f"{hurt}, actions: [{{{escort}, roll: 1, reroll: 6}}]"
        )
        assert war["Ada"].status == "active"

    def test_a_marketplace_trades_with_no_fighter(self, ruleset):
        war = self.holding(ruleset, "behaviour: marketplace")
        war.battle(wasps="actions: [{action: Trade, via: Annexe, roll: 12}], buy: [Grav gun]")
        assert war["wasps"].stash == ["Grav gun"]
