"""A name or a key of the game's other edition is an error that says so, in both directions."""

import pkgutil

import pytest

from gangwar.ruleset import other_game
from tests.dominion.support import season as dominion
from tests.manual import only_in
from tests.n26.support import Season, act
from tests.support import War

OF_2023, OF_2026 = "of the 2023 edition", "of the 2026 edition"


def test_the_lists_of_each_editions_own_names_are_up_to_date():
    for path, text in only_in.renewed().items():
        assert path.read_text(encoding="utf-8") == text, "Run `python -m tests.manual.reference`."


def test_a_sound_campaign_reads_no_list(monkeypatch):
    other_game._kinds.cache_clear()
    monkeypatch.delattr(pkgutil, "get_data")
    war = Season().gang("wasps", Ada="gear: Lasgun, skills: Dodge, injuries: Hobbled")
    assert not war.fight().post_cycle(wasps="buy: Lasgun").campaign.errors


@pytest.mark.parametrize(
    ("keys", "code", "kind"),
    [
        ("gear: Flak armour", "unknown-item", "an item"),
        ("type: Bounty Hunter", "unknown-type", "a fighter type"),
        ("advances: Step Aside", "unknown-name", "a skill"),
        ("skills: Step Aside", "other-edition", "a skill"),
        ("injuries: Old Battle Wound", "other-edition", "an injury"),
        ("upgrades: Natborn", "unknown-name", "an upgrade"),
        ("powers: Iron Arm", "unknown-name", "a power"),
    ],
)
def test_an_n26_fighter_has_nothing_of_2023(keys, code, kind):
    Season().gang("wasps", Ada=keys).refuses(code, f"is {kind} {OF_2023}")


@pytest.mark.parametrize(
    ("play", "kind"),
    [
        (lambda war: war.holds("wasps", "Slag Furnace"), "a territory"),
        (lambda war: war.found("wasps", "starting_territory: Slag Furnace"), "a territory"),
        (lambda war: war.settle("territories: [Tunnels, Slag Furnace]"), "a territory"),
        (lambda war: war.fight("stake: Slag Furnace"), "a territory"),
        (lambda war: war.gang("wasps", "type: Ratskins"), "a gang type"),
        (lambda war: war.fight(wasps="injuries: {fighter: Ada, roll: Humiliated}"), "an injury"),
        (lambda war: war.post_cycle(wasps=act("Regina, action: Seek Rare Item")), "an action"),
        (lambda war: war.post_cycle(wasps="sell: Flak armour"), "an item"),
        (lambda war: war.settle("house_rules: {items: {Vest: {like: Flak armour}}}"), "an item"),
    ],
)
def test_nor_has_an_n26_campaign(play, kind):
    [error] = play(Season()).campaign.errors
    assert f"is {kind} {OF_2023}" in error.message


@pytest.mark.parametrize(
    ("play", "kind"),
    [
        (lambda war: war.gang("wasps", Ada="gear: Vox array"), "an item"),
        (lambda war: war.gang("wasps", Ada="type: Blade Maiden"), "a fighter type"),
        (lambda war: war.gang("wasps", Ada="skills: Cut-throat"), "a skill"),
        (lambda war: war.gang("wasps", Ada="advances: Sv"), "a characteristic"),
        (lambda war: war.holds("wasps", "Mess Shack"), "a territory"),
        (lambda war: war.settle("allow: Forge Smelters"), "a gang type"),
        (lambda war: war.battle(wasps=act("Ada, action: Work Territory")), "an action"),
    ],
)
def test_a_gang_war_has_nothing_of_2026(play, kind):
    [error] = play(War()).campaign.errors
    assert f"is {kind} {OF_2026}" in error.message


def test_the_books_quotation_marks_are_read():
    war = Season().crows("Goliath", 'stash: ["‘Krumper’ rivet cannon"]', Rook="Forge Tyrant")
    assert war["crows"].stash == ["Krumper rivet cannon"]


@pytest.mark.parametrize("item", ["Frag grenade", "Heavy stubber*", "Autogun (Ironhead)"])
def test_another_spelling_of_an_n26_item_is_not_blamed_on_2023(item):
    [error] = Season().gang("wasps", f'stash: ["{item}"]').campaign.errors
    assert OF_2023 not in error.message


def test_a_released_edition_only_warns_of_what_it_accepted():
    War().gang("wasps", Ada="skills: Cut-throat").newly_refuses("other-edition", OF_2026)


def test_a_typo_and_a_name_that_a_house_rule_adds_are_of_no_edition():
    Season().gang("wasps", Ada="gear: Lasgn").refuses("unknown-item", "is not an item")
    war = Season("house_rules: {items: {Flak armour: {kind: armour, price: 10}}}")
    war.post_cycle(wasps="sell: Flak armour").refuses("not-held", "is not in the Stash")


def test_an_injury_that_no_table_of_the_fighters_has_is_noted():
    [note] = Season().gang("wasps", Ada="injuries: Buckled Frame").says("stated-outcome")
    assert "changes nothing" in note


@pytest.mark.parametrize(
    ("side", "key", "whose"),
    [
        ("territory: 3", "territory", "Gang War"),
        ("upkeep: {fighter: [Ada, Bo], roll: {a: 1}}", "upkeep", "Gang War"),
        ("rescued: Ada", "rescued", "2023"),
        ("injuries: {fighter: Ada, roll: 21, webbed: true}", "webbed", "2023"),
    ],
)
def test_n26_refuses_a_key_of_2023_whatever_it_holds(side, key, whose):
    Season().fight(wasps=side).refuses("unknown-key", f"`{key}`", whose)


def test_a_ruling_puts_no_bounty_on_an_n26_fighter():
    war = Season().ruling("adjust: {wasps: {fighters: {Ada: {bounty: 50}}}}")
    war.refuses("unknown-key", "`bounty`", "2023")


@pytest.mark.parametrize(
    ("side", "key"),
    [
        ("winnings: {dice: 2}", "winnings"),
        ("injuries: {fighter: Ada, roll: 11, lesson: 1, ransom: 3}", "ransom"),
        ("hire: {name: New, type: Sister, specialisation: Gunner}", "specialisation"),
    ],
)
def test_the_other_formats_refuse_a_key_of_n26_whatever_it_holds(side, key):
    War().battle(wasps=side).refuses("unknown-key", f"`{key}` is a key of N26")
    war = dominion().battle("stake: Old Ruins", wasps=side)
    war.refuses("unknown-key", f"`{key}` is a key of N26")


def test_no_hint_suggests_the_other_editions_words():
    brute = Season().gang("wasps", Ada="category: brute").refuses("unknown-name", "`subtypes`")
    assert "juve" not in brute.hint
    assert "winnings" not in War().battle(wasps="winning: 2").refuses("unknown-key").hint
    Season().fight(wasps="winning: 2").refuses("unknown-key", "Did you mean winnings?")


@pytest.mark.parametrize("campaign", [War, Season])
def test_a_misspelt_category_is_still_guessed(campaign):
    campaign().gang("wasps", Ada="category: champoin").refuses("unknown-name", "mean champion?")


def test_an_n26_specialist_is_not_taken_for_a_slip_of_special():
    Season().gang("wasps", Ada="category: specialist").refuses("unknown-name", "Choose from")


def test_a_past_is_no_matter_for_an_offshoot():
    error = Season().found("wasps", Ada="xp: 20").refuses("no-past", "`veteran: true`")
    assert "offshoot" not in error.hint
    War().found("wasps", Ada="xp: 20").refuses("no-past", "`offshoot`")


def test_a_battle_is_told_of_every_key_that_belongs_in_the_sequence():
    errors = Season().fight(wasps="buy: Lasgun, sell: Lasgun").campaign.errors
    assert sorted(error.path[-1] for error in errors) == ["buy", "sell"]
    Season().fight(wasps="pay_ransom: Ada").refuses("unknown-key", "downtime file")


def test_a_pet_that_is_written_as_an_item_is_told_how_it_is_hired():
    war = Season().post_cycle(wasps="buy: {item: Phyrr Cat, for: Regina}")
    war.refuses("unknown-item", "type: Phyrr Cat, owner:")


def test_a_ruling_adds_a_gang_tactic_by_its_roll():
    war = Season().ruling("adjust: {wasps: {add: {tactics: [11]}}}")
    assert war["wasps"].tactics == ["Point-blank Shot"]
