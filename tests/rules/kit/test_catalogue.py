"""The shipped catalogue: every name in it leads somewhere, and its figures are the books'."""

from collections import Counter

import pytest

from gangwar.names import fold
from gangwar.ruleset import EDITIONS, edition
from gangwar.schema.fighters import CATEGORIES
from gangwar.schema.rules.catalogue import WEAPONS


@pytest.fixture(params=[name for name in EDITIONS if "catalogue-1" in EDITIONS[name].layers])
def rules(request):
    return edition(request.param).rules


def every_type(rules):
    """Each gang type, with each fighter type that it can name."""
    for gang in rules.gang_types.values():
        for kind in [*gang.fighter_types.values(), *rules.hirelings.values()]:
            yield gang, kind


def every_upgrade(rules):
    return [
        (group, upgrade) for group in rules.upgrades.values() for upgrade in group.options.values()
    ]


def strays(names, *known):
    """Names in the ruleset are written as their entries are, so that cards show them so."""
    return set(names) - {None, *(name for among in known for name in among)}


def reach(rules, gang, kind):
    gang = rules.gang_types[gang]
    return rules.upgrades_for(gang, rules.fighter_type_index[gang.name][fold(kind)])


def test_what_types_and_upgrades_bring_is_listed(rules):
    for _, entry in [*every_type(rules), *every_upgrade(rules)]:
        assert not strays(entry.gear, rules.items)
        assert not strays(entry.skills, rules.skill_index.values())
        assert not strays([*entry.primary, *entry.secondary], rules.skills)
        assert not strays(entry.psyker.disciplines if entry.psyker else (), rules.powers)
    assert not strays(rules.universal_disciplines, rules.powers)


def test_a_gangs_lists_name_its_own_items_and_fighters(rules):
    for gang in rules.gang_types.values():
        assert not strays(gang.prices, rules.items)
        assert not strays(gang.discounts, rules.hirelings)
        assert not strays(gang.hires or (), rules.hirelings, CATEGORIES)
        for reservation in gang.reserved:
            assert reservation.types
            assert not strays(reservation.types, gang.fighter_types)
            assert not strays(reservation.items, gang.prices)
        listed = [item for kind in gang.fighter_types.values() for item in gang.equipment_of(kind)]
        assert set(listed) == set(gang.prices)


def test_every_pet_has_someone_to_own_it(rules):
    for gang, kind in every_type(rules):
        assert kind.pet == bool(kind.owners)
        assert not strays(kind.owners, gang.fighter_types, rules.hirelings, CATEGORIES)


def test_every_fitting_fits_something(rules):
    traits = {t.split(" (")[0] for i in rules.items.values() for p in i.profiles for t in p.traits}
    for item in rules.items.values():
        assert bool(item.fits) == (item.kind in ("ammo", "accessory")), item.name
        assert bool(item.repairs) == (item.kind == "bionic"), item.name
        if item.fits:
            assert not strays(item.fits.weapons, rules.items, WEAPONS)
            assert not strays([*item.fits.having, *item.fits.lacking], traits)


def test_upgrades_name_what_there_is(rules):
    types = {kind.name for _, kind in every_type(rules)}
    names = {upgrade.name for _, upgrade in every_upgrade(rules)}
    for group, upgrade in every_upgrade(rules):
        assert not strays([*group.gangs, upgrade.list_of], rules.gang_types)
        assert not strays([*group.types, *upgrade.types, *group.price_percent], types, CATEGORIES)
        assert not strays([group.needs, group.leader_needs, *upgrade.excludes], names)
        assert not strays([group.default], group.options)
        assert not strays([*upgrade.reserves, *upgrade.bars], rules.items)


@pytest.mark.slow
def test_every_upgrade_can_be_taken_and_hides_no_other(rules):
    taken = set()
    for gang, kind in every_type(rules):
        offered = rules.upgrades_for(gang, kind)
        for group, upgrade in every_upgrade(rules):
            if group.open_to(gang, kind) and kind.is_among(upgrade.types):
                assert offered[fold(upgrade.name)][1] is upgrade, (kind.name, upgrade.name)
                assert Counter(upgrade.replaces) <= Counter(kind.gear), (kind.name, upgrade.name)
                taken.add(id(upgrade))
    assert [upgrade.name for _, upgrade in every_upgrade(rules) if id(upgrade) not in taken] == []


def test_every_effect_belongs_to_a_skill_a_special_rule_an_upgrade_or_an_item(rules):
    special = {rule for _, kind in every_type(rules) for rule in kind.rules}
    special |= {name for _, one in every_upgrade(rules) for name in (one.name, *one.rules)}
    assert not strays(rules.effects, rules.skill_index.values(), special, rules.items)


def test_every_reminder_is_about_something_listed(rules):
    types = [kind for _, kind in every_type(rules)]
    upgrades = [upgrade for _, upgrade in every_upgrade(rules)]
    named = {name for one in (*types, *upgrades) for name in (one.name, *one.rules)}
    injuries = [row.name for row in rules.tables["injuries"].rows.values()]
    known = rules.gang_types, rules.items, rules.territories, rules.skill_index.values()
    assert not strays(rules.reminders, named, injuries, *known)


def test_no_spelling_means_two_things(rules):
    gangs = rules.gang_types.values()
    for listing in (
        rules.items,
        rules.hirelings,
        rules.gang_types,
        *(g.fighter_types for g in gangs),
    ):
        meanings = Counter(
            spelling
            for entry in listing.values()
            for spelling in {fold(name) for name in (entry.name, *entry.aliases)}
        )
        assert [spelling for spelling, count in meanings.items() if count > 1] == []


def test_each_skill_set_and_discipline_fills_a_d6(rules):
    assert {len(set(names)) for names in (rules.skills | rules.powers).values()} == {6}


@pytest.mark.parametrize(
    ("item", "slots"),
    [
        ("Lasgun", 1),
        ("Heavy stubber", 2),
        ("Two-handed axe", 2),
        ("Frag grenade", 0),
        ("Stone burner", 0),
        ("Ceramite shield", 1),
        ("Suspensor harness", -1),
    ],
)
def test_weapon_slots(rules, item, slots):
    assert rules.items[item].slots_taken == slots


def test_one_use_items_chems_and_limited_ammunition_can_be_used_up(rules):
    names = ["Filter plugs", "Frenzon", "Dumdum rounds (stub gun)", "SLHG assault ram", "Lasgun"]
    assert [name for name in names if rules.items[name].expendable] == names[:3]


def test_only_a_death_maiden_has_a_venom_claw_on_her_list(rules):
    escher = rules.gang_types["Escher"]
    kinds = escher.fighter_types.values()
    assert [k.name for k in kinds if "Venom claw" in escher.equipment_of(k)] == ["Death-Maiden"]


def test_an_ogryn_gangers_list_is_not_that_of_everyone_in_the_category(rules):
    ogryns = rules.gang_types["Slave Ogryns"]
    kinds = [ogryns.fighter_types[name] for name in ("Ganger", "Lobo-slave")]
    assert ["Demo charge" in ogryns.equipment_of(kind) for kind in kinds] == [True, False]


def test_one_name_has_each_brutes_own_price(rules):
    def price(kind):
        return reach(rules, "Orlock", kind)[fold("Heavy carapace armour")][1].price

    assert (price("Servitor"), price("Scrapcode-corrupted Ambot")) == (20, 55)


def test_heroes_take_two_gene_smithed_upgrades_and_gangers_one(rules):
    group, _ = reach(rules, "Goliath", "Bruiser")[fold("Iron Flesh")]
    assert (group.needs, group.most.of("champion"), group.most.of("ganger")) == ("Natborn", 2, 1)


def test_a_gang_type_has_the_upgrades_of_the_one_that_it_is_like(rules):
    assert fold("Path of the Fanatic") in reach(rules, "Cawdor Redemptionists", "Redemptor Priest")
    assert not reach(rules, "Escher", "Gang Queen")


def test_a_venator_has_four_profiles(rules):
    lines = rules.gang_types["Venators"].fighter_types["Hunt Leader"].statlines
    assert [(line["M"], line["T"]) for line in lines] == [(5, 3), (3, 4), (4, 4), (4, 3)]


def test_discounts_and_free_bounty_hunters_wait_for_the_second_edition():
    def prices(name):
        rules = edition(name).rules
        return rules.gang_types["Orlock"].discounts.get("Ambot"), rules.hirelings[
            "Bounty Hunter"
        ].price

    assert prices("gang-war-1") == (None, 80)
    assert prices("gang-war-2") == (185, 0)
