"""The lists come from a transcription with slips, so they are checked against themselves."""

import re

import pytest

from gangwar.ruleset import EDITIONS, edition
from gangwar.ruleset.references import broken
from gangwar.schema.rules.catalogue import WEAPONS

RULES = edition("n26-1").rules
TYPES = [(gang, kind) for gang in RULES.gang_types.values() for kind in gang.fighter_types.values()]
UPGRADES = [one for group in RULES.upgrades.values() for one in group.options.values()]
TRAITS = """
Additional Attacks, Ammo, Arc, Assault, Auxiliary, Backstab, Blast, Blaze, Breaching, Combi,
Concussive, Cursed, Damage, Drag, Flash, Gas, Graviton Pulse, Heavy, Independent, Knockback,
Lance, Lance-bomb, Light, Limited, Melee, Paired, Parry, Power Pack, Rad-phage, Ram, Rapid Fire,
Reliable, Rending, Scarce, Shield, Shock, Shred, Single Shot, Smoke, Template, Toxin, Twin-linked,
Unstable, Unwieldy, Web"""


def test_there_are_19_lists_and_19_territories_beside_the_spyrers_camp():
    assert len(RULES.gang_types) == 19
    assert len(RULES.territories) == 19 + 1
    rolled = {row.name for row in RULES.tables["territories"].rows.values()}
    assert rolled == {name for name, kind in RULES.territories.items() if not kind.hideout}


def test_no_other_edition_has_its_data():
    others = {layer for name, one in EDITIONS.items() if name != "n26-1" for layer in one.layers}
    assert others & set(EDITIONS["n26-1"].layers) == {"core"}


def test_every_name_leads_somewhere():
    assert not list(broken(RULES, RULES))
    items = {name for _, kind in TYPES for name in (*kind.gear, *kind.bonded)}
    items |= {name for item in RULES.items.values() for name in (*item.comes_with, *item.not_with)}
    assert items <= RULES.items.keys()
    skills = {skill for one in (*UPGRADES, *(kind for _, kind in TYPES)) for skill in one.skills}
    skills |= {skill for skills in RULES.vehicle_skills.values() for skill in skills}
    assert skills <= set(RULES.skill_index.values())
    admitted = {name for rule in RULES.special_rules.values() for name in rule.admits}
    assert admitted == RULES.hirelings.keys()


def test_every_gang_rule_is_described_and_is_some_gangs():
    had = {rule for one in (*RULES.gang_types.values(), *UPGRADES) for rule in one.rules}
    assert RULES.special_rules.keys() <= had
    assert {r for gang in RULES.gang_types.values() for r in gang.rules} <= RULES.glossary.keys()


def test_every_item_is_sold_somewhere_or_comes_with_someone():
    sold = {name for gang in RULES.gang_types.values() for name in gang.prices}
    included = {name for one in (*UPGRADES, *(kind for _, kind in TYPES)) for name in one.gear}
    included |= {name for item in RULES.items.values() for name in item.comes_with}
    assert {n for n, item in RULES.items.items() if item.price is None} <= sold | included


@pytest.mark.parametrize("gang", RULES.gang_types.values(), ids=lambda gang: gang.name)
def test_a_list_agrees_with_the_trading_post_and_is_open_to_its_fighters(gang):
    for name, prices in gang.prices.items():
        assert RULES.items[name].price in (None, *prices.values()), name
    subtypes = {name for upgrade in UPGRADES for name in upgrade.subtypes} | {"Aranthian"}
    for reservation in gang.reserved:
        for who in set(reservation.types) - subtypes:
            assert any(kind.is_a((who,)) for kind in gang.fighter_types.values()), who
    leaders = [kind for kind in gang.fighter_types.values() if kind.category == "leader"]
    assert bool(leaders) == gang.has_leader


def test_every_weapon_has_a_sound_profile():
    traits = set(re.split(r",\s", TRAITS.strip()))
    for item in RULES.items.values():
        assert item.profiles or item.kind not in {*WEAPONS, "grenade", "ammo"}, item.name
        for line in item.profiles:
            assert {trait.partition(" (")[0] for trait in line.traits} <= traits, item.name
            assert (line.short == "E") == ("Melee" in line.traits), item.name
            assert (line.short == "T") == ("Template" in line.traits), item.name
            assert not line.short.isdecimal() or int(line.short) < int(line.long), item.name
            assert re.fullmatch(r"-|[2-9]|S(\+[1-4])?", line.strength), item.name
            assert line.ap in ("-", "-1", "-2", "-3", "-4"), item.name
            assert line.lethality in ("-", "1", "2", "3"), item.name


def test_every_statline_is_within_the_limits():
    for _, kind in TYPES:
        for stat, value in (pair for line in kind.statlines for pair in line.items()):
            limits = RULES.experience.characteristics[stat]
            low, high = sorted((limits.best, limits.worst))
            assert low <= value <= high if value else "Random Movement" in kind.rules, kind.name


def test_starting_xp_suits_each_rank():
    spans = {"leader": (61, 61), "champion": (37, 49), "ganger": (13, 19), "prospect": (1, 4)}
    for _, kind in TYPES:
        low, high = spans.get(kind.category, (13, 25))
        assert low <= kind.xp <= high, kind.name


def test_whatever_gives_a_power_makes_a_wyrd():
    powers = {name for names in RULES.powers.values() for name in names}
    parts = [part for one in UPGRADES for part in one.only_for.values()]
    for one in (*RULES.items.values(), *UPGRADES, *parts, *(kind for _, kind in TYPES)):
        gives = bool(getattr(one, "psyker", None) or powers.intersection(one.rules))
        assert gives == ("Wyrd" in one.subtypes), one.name


def test_a_territory_says_what_it_does_to_a_battle():
    farm = edition("n26-1").rules.territories["Corpse Farm"]
    assert farm.description.endswith("Each enemy who is taken out pays 10 credits.")
