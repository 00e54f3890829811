"""House rules laid over the shipped ruleset."""

from textwrap import dedent, indent

import pytest

from gangwar.ruleset import edition
from tests.files.club import CAMPAIGN, RULING, only_error, refereed

SHIPPED = edition().rules


def campaign(first, later=None):
    def block(rules):
        return "house_rules:\n" + indent(dedent(rules), "  ")

    files = {CAMPAIGN: f"name: War\n{block(first)}"}
    return files | ({RULING: f"date: 2027-01-01\nreason: Why not\n{block(later)}"} if later else {})


def rules(first, later=None):
    result = refereed(campaign(first, later))
    assert not result.errors
    return result.rules


def test_mappings_merge_under_any_spelling():
    ours = rules("Gang Types: {ESCHER: {Fighter-types: {little sister: {Price: 25}}}}")
    theirs, juve = (r.gang_types["Escher"].fighter_types["Little Sister"] for r in (SHIPPED, ours))
    assert (theirs.price, juve) == (20, theirs.model_copy(update={"price": 25}))
    assert ours.gang_types["Orlock"] == SHIPPED.gang_types["Orlock"]


def test_shorthands_merge_as_their_long_forms():
    ours = rules("""\
        hirelings: {Ammo-jack: {stats: {Movement: 7}, slots: {per: wins}}}
        experience: {characteristics: {Toughness: {xp: 1}}}
        gang_types: {Escher: {prices: {Lasgun: {Sister: 1}}}}
    """)
    jack = ours.hirelings["Ammo-jack"]
    assert (jack.stats["M"], jack.stats["BS"], jack.slots.start, jack.slots.per) == (
        7,
        3,
        3,
        "wins",
    )
    toughness = ours.experience.characteristics["T"]
    assert (toughness.xp, toughness.value) == (1, 30)
    assert sorted(ours.price_index["Escher"]["Lasgun"].values()) == [1, 5]


def test_a_list_is_replaced_whole():
    ours = rules("""\
        gang_types: {Escher: {starting_territories: [Drug Lab]}}
        territories: {Ratskin Settlement: {recruits: {category: juve}}}
    """)
    assert ours.gang_types["Escher"].starting_territories == ("Drug Lab",)
    [recruits] = ours.territories["Ratskin Settlement"].recruits
    assert (recruits.category, recruits.type, recruits.allowance) == ("juve", None, 0)


@pytest.mark.parametrize("name", ["injuries", "Injuries", "INJURIES"])
def test_a_table_is_replaced_whole(name):
    rows = "{1-3: Winded, 4–6: {name: Smashed Leg, stats: {M: -1}}}"
    table = rules(f"Tables: {{{name}: {{Die: d6, Rows: {rows}}}}}").tables["injuries"]
    assert [table.row(roll).name for roll in (3, 4)] == ["Winded", "Smashed Leg"]
    assert len(table.rows) == 2


def test_rows_that_only_a_hyphen_tells_apart():
    table = rules("tables: {doc: {die: 2D6, rows: {1-2: Low, 3-11: Mid, 12: High}}}").tables["doc"]
    assert [table.row(roll).name for roll in (2, 12)] == ["Low", "High"]


@pytest.mark.parametrize("nothing", ["null", "Null", "~"])
def test_null_removes(nothing):
    ours = rules(f"items:\n  lasgun: {nothing}\n  Boltgun:\n    rarity: {nothing}")
    assert "Lasgun" not in ours.items
    assert (ours.items["Boltgun"].rarity, ours.items["Boltgun"].price) == (0, 55)


@pytest.mark.parametrize(
    "blank",
    [
        "items:\n  Lasgun:",
        "experience:\n  taking_part:\n    # juve: 1",
        "tables:\n  injuries:  # to come",
        "composition: {hero_ratio: , barred: {ganger: }}",
    ],
)
def test_a_blank_removes_nothing(blank):
    assert rules(blank) == SHIPPED


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        ("Shrine", "{text: Pays $credits., credits: 5}", "Pays 5."),
        ("Shrine", "{text: Quiet., credits: 0}", "Quiet."),
        ("Turf", "{behaviour: clinic, text: Heals.}", "Heals."),
        ("Vat", "{like: Chem Pit, text: Burns.}", "Burns."),
    ],
)
def test_a_number_that_is_shown_or_inherited_or_nothing_is_no_fault(name, text, told):
    assert rules(f"territories: {{{name}: {text}}}").territories[name].description == told


def test_what_is_removed_comes_back_only_as_it_is_then_defined():
    item = rules("items: {Boltgun: null}", "items: {Boltgun: {price: 1}}").items["Boltgun"]
    assert (item.price, item.rarity) == (1, 0)


def test_a_campaigns_own_name_beats_a_shipped_alias():
    assert SHIPPED.item_index["bolter"].name == "Boltgun"
    assert rules("items: {Bolter: {price: 1}}").item_index["bolter"].price == 1


def test_like():
    ours = rules("""\
        items: {Null: {like: boltgun, price: 5}}
        territories:
          Toll Bridge: {Like: logistics hub, credits: 20}
          Toll Gate: {like: Toll Bridge}
          Turf: {like: Refinery}
          Still: {like: Drug Lab, goods: {Frenzon: null}}
    """)
    gate, turf, still = (ours.territories[name] for name in ("Toll Gate", "Turf", "Still"))
    assert (gate.name, gate.behaviour, gate.credits) == ("Toll Gate", "logistics hub", 20)
    assert (turf.behaviour, turf.credits) == ("refinery", 15)
    assert set(still.goods) == {"AE stash", "Meds stash", "Stimm-slug stash"}
    copy = ours.items["Null"]
    assert (copy.name, copy.price, copy.rarity, copy.aliases) == ("Null", 5, 8, ())


def test_a_removal_reaches_what_a_shipped_entry_has_by_like():
    types = rules("gang_types: {Cawdor Redemptionists: {fighter_types: {Zealot: null}}}").gang_types
    assert "Zealot" in types["Cawdor"].fighter_types
    assert "Zealot" not in types["Cawdor Redemptionists"].fighter_types


FAULTY = [
    ("score:\n  win: lots", "bad-value", "lots"),
    ("score:\n  wins: 3", "unknown-key", "mean win?"),
    ("capture:\n  escape: null", "missing-key", "`escape`"),
    ("items:\n  Hook: 20", "bad-value", "keys and values"),
    ("items:\n  Hook: {kind: pistl}", "unknown-name", "mean pistol?"),
    ("items:\n  Lasgn: null", "unknown-name", "mean Lasgun?"),
    ("composition:\n  hero_ration: null", "unknown-name", "mean hero_ratio?"),
    ("tables:\n  injuries: null", "bad-value", "cannot do without"),
    ("tables:\n  vice: null", "bad-value", "cannot do without"),
    ("tables:\n  doc: {rows: {1-6: Fine}}", "missing-key", "`die`"),
    ("tables:\n  doc: {die: D6, rows: {1-5: Fine}}", "bad-value", "no row for 6"),
    ("tables:\n  doc: {die: D6, rows: {1-6: Fine, 6: Dead}}", "bad-value", "more than one"),
    ("tables:\n  doc: {die: D6, rows: {all: Fine}}", "bad-value", '"all"'),
    ("tables:\n  vice: {die: D3, rows: {1-3: Drug Lap}}", "unknown-territory", "mean Drug Lab?"),
    ("territories:\n  Turf: null", "bad-value", "cannot do without"),
    ("territories:\n  Toll: {like: Logistic Hub}", "unknown-name", "mean Logistics Hub?"),
    ("territories:\n  Toll: {like: Toll}", "bad-value", "back to itself"),
    ("hirelings:\n  Cook: {like: Sloper}", "unknown-name", "mean Slopper?"),
    ("hirelings:\n  Slopper: {primary: [Agilty]}", "unknown-name", "mean Agility?"),
    ("hirelings:\n  Slopper: {stats: [4, 4]}", "bad-value", "12 values"),
    ("gang_types:\n  Cawdor: {prices: {Lasgn: 5}}", "unknown-item", "mean Lasgun?"),
    ("gang_types:\n  Cawdor: {min_territories: few}", "bad-value", "few"),
    ("gang_types:\n  Cawdor: {starting_territories: Truf}", "unknown-territory", "mean Turf?"),
    ("gang_types:\n  Cawdor: {challenge_table: duels}", "unknown-name", "duels"),
    ("experience:\n  characteristics: {M: null}", "bad-value", "cannot do without"),
    ("territories:\n  Shrine: {text: Holy, credits: 5}", "unknown-key", "only text"),
    ("territories:\n  Turf: {bonus: 5}", "unknown-key", '"bonus"'),
    ("territories:\n  Chem Pit: {limit: 2}", "unknown-key", '"limit"'),
    ("territories:\n  Toll: {like: Clinic, goods: {Lasgun: 1}}", "unknown-key", '"goods"'),
    ("tables:\n  injury: {die: D6, rows: {1-6: Winded}}", "unknown-name", "mean injuries?"),
    ("tables:\n  doc: {die: D6, rows: {1-6: Fine, 7: Dead}}", "unknown-key", "on a D6"),
    ("tables:\n  doc: {die: D3, rows: {1-3: {name: A, stats: {M: 1}}}}", "unknown-key", "stats"),
    ("tables:\n  doc: {die: D3, rows: {1-3: {name: A, effect: duel}}}", "bad-value", "death or"),
    ("tables:\n  vice: {die: D3, rows: {1-3: {name: Turf, value: 5}}}", "unknown-key", "value"),
    (
        "tables:\n  injuries: {die: D3, rows: {1-3: {name: A, repeat: {name: B, take: M}}}}",
        "unknown-key",
        '"take"',
    ),
    ("gang_types:\n  Cawdor: {prices: {Axe: {Bonepickr: 5}}}", "unknown-type", "mean Bonepicker?"),
    ("composition:\n  slots: {juve: {start: 1, every: 2}}", "unknown-key", "without `per`"),
    ("tactics:\n  cards: {Ambush: {gang_type: Esher}}", "unknown-type", "mean Escher?"),
    ("items:\n  Lasgun: {name: Torch}", "unknown-key", "aliases"),
    ("items:\n  Lasgun: {aliases: Boltgun}", "duplicate-name", "still mean Boltgun"),
    ("hirelings:\n  Slopper: {gear: [Lasgn]}", "unknown-name", "mean Lasgun?"),
    ("hirelings:\n  Slopper: {skills: [Fearsom]}", "unknown-name", "mean Fearsome?"),
    ("skills:\n  Agilty: [Leap]", "unknown-name", "mean Agility?"),
]


@pytest.mark.parametrize(("text", "code", "cause"), FAULTY)
def test_a_faulty_house_rule_is_one_error_on_its_line(text, code, cause):
    only_error(campaign(text), code, CAMPAIGN, 4, cause)
    only_error(campaign("starting_credits: 900", text), code, RULING, 5, cause)


@pytest.mark.parametrize(
    ("typed", "meant"), [("Knockbak", "Knockback"), ("Hobled", "Hobbled"), ("Boltgunn", "Boltgun")]
)
def test_a_misspelt_term_of_the_glossary_would_explain_nothing(typed, meant):
    [error] = refereed(campaign(f"glossary: {{{typed}: Words.}}")).errors
    assert f"Did you mean {meant}?" in error.hint


def test_the_glossary_takes_a_term_with_its_number_or_one_of_the_clubs_own():
    assert len(rules("glossary: {Rapid Fire (2): Twice., Bottle test: Nerve.}").glossary) == 2
