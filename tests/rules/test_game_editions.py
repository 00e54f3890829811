"""The statline, a weapon's columns and the kinds of fighter belong to the game's edition."""

import pytest

from gangwar.schema.games import GAMES
from gangwar.schema.rules.catalogue import Profile
from tests.support import War

ROW_OF_2026 = "[5, 4, 4, 3, 3, 1, 4, 1, 6, 6, 6, 6, 6]"


def test_the_editions_differ_in_which_way_is_better():
    old, new = GAMES["2023"], GAMES["2026"]
    assert (old.better("Ld"), old.show("Ld", 7)) == (-1, "7+")
    assert (new.better("Ld"), new.show("Ld", 7)) == (1, "7")
    assert (new.better("Sv"), new.show("Sv", 5)) == (-1, "5+")


def test_a_profile_has_the_columns_of_its_edition():
    gun = Profile(short='8"', long='24"', strength="3", ammo="4", damage="1", lethality="2")
    assert list(gun.figures(GAMES["2023"]).values()) == ['8"/24"', "-/-", "3", "-", "1", "4+"]
    assert gun.figures(GAMES["2026"]) == {"SR": '8"', "LR": '24"', "Str": "3", "AP": "-", "L": "2"}


@pytest.mark.parametrize(
    "fighter",
    [
        f"type: Stranger, category: ganger, price: 40, stats: {ROW_OF_2026}",
        "type: Sister, stats: {Sv: 4}",
    ],
)
def test_a_fighter_cannot_have_the_other_editions_statline(fighter):
    War().gang("wasps", Newt=fighter).refuses("unknown-name", "Sv", 2026)


def test_nor_can_an_injury_change_it():
    war = War().battle(wasps="injuries: [{fighter: Ada, name: Dented, stats: {Sv: -1}}]")
    war.refuses("unknown-name", "Sv", 2026)


@pytest.mark.parametrize(
    ("house_rule", "word"),
    [
        ("items: {Plate: {price: 5, stats: {Sv: 1}}}", "Sv"),
        ("items: {Zapper: {price: 5, profiles: [{lethality: 2}]}}", "lethality"),
        (f"hirelings: {{Thug: {{category: special, price: 5, stats: {ROW_OF_2026}}}}}", "Sv"),
    ],
)
def test_nor_can_a_house_rule_use_its_words(house_rule, word):
    War(f"house_rules: {{{house_rule}}}").refuses("unknown-name", word, 2026)
