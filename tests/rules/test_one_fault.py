"""One fault gives one error, and every fault is found in one run."""

import pytest

from gangwar.engine.replay.campaign import replay
from gangwar.files.folder import read
from tests.support import War, encoded, referee

CAPTURED = "injuries: [{fighter: Ada, roll: 55, escape: 1}]"
SALE = "actions: [{fighter: Shovel, action: Sell to the Guilders, captives: [%s]}]"


@pytest.mark.parametrize(
    ("fault", "sequel"),
    [
        ("hire: [{name: Una, type: Sistre}]", "crew: [Una], buy: [{item: Lasgun, for: Una}]"),
        ("hier: [{name: Una, type: Sister}]", "crew: [Una]"),
        ("buy: [Lasgnu]", "move: [{item: Lasgun, to: Ada}]"),
        ("rewards: {credits: lots}", "buy: [{item: Throne, price: 400}]"),
        ("rewards: {reputaton: 6}", "hire: [{name: A, type: Slopper}, {name: B, type: Proxy}]"),
        ("buy: [{item: Lasgun, count: 99}]", "buy: [{item: Throne, price: 250}]"),
        ("extra_xp: {Stign: 9}", "advances: [{fighter: Sting, take: S}]"),
        (
            "territory: [{gain: Truf}]",
            "actions: [{fighter: Sting, action: Work the Turf, roll: 1}]",
        ),
        ("injuries: [{fighter: Ada, roll: 55}]", "rescued: [Ada]"),
        ("actions: [{fighter: Sting, action: Seek Rare Item}], buy: [Grav gun]", ""),
        ("use: [{territory: Logistics Hub, d6: 9, d3: 1}]", "expect: {credits: 345}"),
    ],
)
def test_what_follows_from_a_fault_is_not_reported(fault, sequel):
    war = War().holds("wasps", "Logistics Hub").battle(wasps=fault).battle(wasps=sequel)
    assert [error.file for error in war.campaign.errors] == ["battles/1.yml"]


def test_a_fault_in_a_captors_dealings_does_not_blame_the_captives_gang():
    war = War().battle(wasps=CAPTURED, moles="captives: [{release: Adda}]")
    war.battle(wasps="crew: [Ada]").refuses("unknown-fighter", "Ada", file=1)
    war = War().battle(wasps=CAPTURED, moles=SALE % "Adda")
    war.battle(
        wasps="actions: [{fighter: Sting, action: Buy from the Guilders, target: Ada, credits: 1}]"
    )
    war.refuses("unknown-fighter", file=1)


def test_a_fault_in_gaining_a_territory_does_not_blame_its_later_thief():
    war = War().gang("crows").battle(wasps="territory: [{gain: Clinc}]")
    war.battle("winner: crows", wasps="", crows="territory: [{steal: Clinic}]")
    war.refuses("unknown-territory", "Clinic", file=1)


@pytest.mark.parametrize("gift", ["to: moles, itms: Lasgun", "to: mole, items: Lasgun"])
def test_a_fault_in_a_gift_does_not_blame_the_receiver(gift):
    war = War().gang("wasps", "stash: [Lasgun]")
    war.downtime(wasps=f"give: [{{{gift}}}]", moles="move: [{item: Lasgun, to: Dig}]")
    assert len(war.campaign.errors) == 1


def test_a_fault_in_one_gangs_bounty_does_not_blame_the_gang_that_lifts_it():
    war = War().battle(wasps="actions: [{fighter: Sting, action: Post Bounty, credits: 5}]")
    war.battle(moles="actions: [{fighter: Shovel, action: Remove Bounty, target: Dig, credits: 5}]")
    war.refuses("missing-answer", "target", file=1)


def test_a_fault_in_reputation_does_not_blame_the_showdown():
    war = War("minimum_battles: 0").gang("crows", "opening: {reputation: 1}")
    war.battle(wasps="", moles="", crows="rewards: {reputation: nine}").battle(wasps="", crows="")
    war.refuses("bad-value", file=1)


def test_a_fault_in_a_past_is_one_error():
    war = War().gang("wasps", Dart="advances: [Wil, Imt, M]")
    war.downtime(wasps="promote: [{fighter: Dart, to: Gang Matriarch}]")
    war.refuses("unknown-name", file="wasps")
    past = "offshoot: {of: Old Nest, reputation: 1, territories: [Clinc], keep: [Clinic]}"
    War().found("wasps", past).refuses("unknown-territory")


def test_a_misspelt_opening_is_one_error():
    war = War().found("wasps", "openning: {credits: 5}", Sting="xp: 3, gear: [Grav gun]")
    war.refuses("unknown-key", "opening")


def test_a_misspelt_gang_is_one_error_though_others_name_it_rightly():
    war = (
        War()
        .holds("moles", "Turf")
        .battle(
            "winner: wasps",
            wasps="""territory: [{steal: Turf, from: moles}], injuries: [{fighter: Bo,
                roll: 22, by: Dig}]""",
            mols="hire: [{name: Hod, type: Gunner}]",
        )
    )
    war.battle(moles="crew: [Hod]").refuses("unknown-gang", "Did you mean moles?", file=1)


def test_a_misspelt_gang_in_one_half_is_one_error():
    war = War().battle(wasps="", moles="unfinished: true")
    war.battle("date: 2027-03-01", wasps="unfinished: true", mols="").battle()
    war.refuses("unknown-gang", file=2)


def test_a_gang_of_an_unknown_type_is_one_error():
    War().gang("moles", "type: Orlok").battle().refuses("unknown-type", "Orlock", file="moles")


def test_a_faulty_value_in_a_gangs_file_is_one_error():
    war = (
        War()
        .gang("wasps", Sting="xp: many")
        .downtime(wasps="advances: [{fighter: Sting, take: S}]")
    )
    war.refuses("bad-value", file="wasps")


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("battles/0.yml", "date: 2027-02-01\ngangs: {wasps: {hire: [{name: Una, type: Sister]}}"),
        ("battles/0.yml", "gangs: {wasps: {hire: [{name: Una, type: Sister}]}}"),
        ("rulings/0.yml", "house_rules: [\nhire: Una"),
        ("battles/0.yml.txt", "gangs: {wasps: {hire: [{name: Una, type: Sister}]}}"),
    ],
)
def test_a_report_that_cannot_be_read_is_one_error(path, text):
    war = War().battle(wasps="crew: [Una], buy: [{item: Throne, price: 400}]")
    assert [error.file for error in referee(war.files | {path: text}).errors] == [path]


def test_a_misspelt_key_in_a_heading_is_one_error():
    war = War().battle("outsider: [Eel]", wasps="injuries: [{fighter: Bo, roll: 22, by: Eel}]")
    war.refuses("unknown-key", "outsiders")


@pytest.mark.parametrize("spoil", [lambda text: text + "]", lambda text: "# To do"])
def test_a_gangs_file_that_cannot_be_read_is_one_error(spoil):
    files = War().battle(wasps="injuries: [{fighter: Ada, roll: 22, by: Dig}]").files
    files["gangs/moles.yml"] = spoil(files["gangs/moles.yml"])
    assert [error.file for error in referee(files).errors] == ["gangs/moles.yml"]


def test_a_faulty_ruling_is_one_error():
    war = War().ruling("adjust: {wasps: {credits: plenty}}")
    war.battle(wasps="buy: [{item: Throne, price: 400}]").refuses("bad-value", file=1)
    war = War().ruling("house_rules: {items: {Eel prod: {price: cheap}}}")
    war.battle(wasps="expect: {credits: 1}").refuses("bad-value", file=1)


def test_an_item_from_faulty_house_rules_is_not_unknown_as_well():
    war = War().ruling("house_rules: {items: {Eel prod: {price: cheap}}}")
    war.battle(wasps="buy: [Eel prod]").refuses("bad-value", file=1)


def test_separate_faults_are_all_found():
    war = War("allow: [Scavies]").gang("crows", "type: Scavvies")
    war.battle(wasps="buy: [Lasgnu, {item: Flamer, for: Ada}]", moles="extra_xp: {Digg: 1}")
    war.battle(
        crows="injuries: [{fighter: Caw, roll: 70}]", moles="buy: [{item: Throne, price: 999}]"
    )
    codes = [
        "bad-roll",
        "cannot-carry",
        "overspend",
        "unknown-fighter",
        "unknown-item",
        "unknown-type",
    ]
    assert sorted(war.codes("error")) == codes


def test_an_error_is_on_the_line_of_its_cause():
    report = """\
date: 2027-03-01
winner: draw
gangs:
  moles: {crew: all}
  wasps:
    crew: all
    buy:
      - Lasgun
      - item: Flamer
        for: Ada
"""
    [error] = referee(War().files | {"battles/one.yml": report}).errors
    assert (error.file, error.line) == ("battles/one.yml", 10)


def test_an_impossibility_cannot_be_waived():
    war = War().battle("waive: {unknown-fighter: Please}", wasps="crew: [Nobody]")
    assert "cannot be waived" in " ".join(f"{e.message} {e.hint}" for e in war.campaign.errors)


def test_a_gang_has_one_side_in_a_file():
    War().battle(wasps="", moles="", **{"Sump Wasps": ""}).refuses("repeated-key", "two sides")


def test_two_gangs_cannot_share_a_name_however_often_the_folder_is_replayed():
    files = War().gang("yellows", "name: sump wasps", like="wasps").files
    folder = read(encoded(files))
    for _ in range(2):
        assert [str(error.code) for error in replay(folder).errors] == ["duplicate-name"]


@pytest.mark.parametrize(
    ("settings", "code"),
    [("ruleset: gang-war-9", "newer-format"), ("house_rules: {starting_credits: x}", "bad-value")],
)
def test_nothing_is_judged_by_rules_that_are_unknown(settings, code):
    assert War(settings).battle(wasps="crew: [Nobody]").codes("error") == [code]


@pytest.mark.parametrize(
    ("keys", "side", "codes"),
    [
        ("senario: Ambush", "extra_xp: {Regnia: 1}", {"unknown-key", "unknown-fighter"}),
        ("stroy: Dull", "buy: [{item: Throne, price: 900}]", {"unknown-key", "overspend"}),
        ("waive: {nonsense: ok}", "extra_xp: {Zork: 1}", {"unknown-name", "unknown-fighter"}),
        ("", "rewrads: {credits: 5}, extra_xp: {Zork: 1}", {"unknown-key", "unknown-fighter"}),
        (
            "",
            "extra_xp: {Zork: 1}, buy: [{item: Plasma gun, for: Ada}]",
            {"unknown-fighter", "cannot-carry"},
        ),
    ],
)
def test_one_fault_does_not_hide_another_that_owes_it_nothing(keys, side, codes):
    assert set(War().battle(keys, wasps=side).codes("error")) == codes


@pytest.mark.parametrize(
    ("side", "codes"),
    [
        (
            "actions: [{fighter: Regina, action: Medical Escort, patient: Bo}], buy: [Grav gun]",
            ["wrong-state", "not-on-sale"],
        ),
        ("buy: [Lasgnu, {item: Throne, price: 900}]", ["unknown-item", "overspend"]),
    ],
)
def test_only_what_a_faulty_entry_could_have_changed_is_in_doubt(side, codes):
    assert sorted(War().battle(wasps=side).codes("error")) == sorted(codes)


def test_a_stray_file_does_not_hide_a_typo_in_another():
    files = War().battle(wasps="extra_xp: {Zork: 1}").files | {"battles/notes.txt": "Bring dice"}
    assert {str(error.code) for error in referee(files).errors} == {"stray-file", "unknown-fighter"}


def test_an_empty_gang_file_is_one_error_though_other_gangs_built_on_its_deeds():
    # Regina has 1 XP for taking part and 2 for the kill, and Int costs 3.
    war = War().battle(wasps="took_out: {Regina: Dig}", moles="injuries: {fighter: Dig, roll: 12}")
    war.downtime(moles="give: [{to: wasps, credits: 300}]")
    war.downtime(wasps="buy: [{item: Lasgun, count: 70}], advances: [{fighter: Regina, take: Int}]")
    assert not war.campaign.errors
    errors = referee(war.files | {"gangs/moles.yml": ""}).errors
    assert [error.file for error in errors] == ["gangs/moles.yml"]
