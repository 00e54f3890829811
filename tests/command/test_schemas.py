"""The JSON Schemas, as an editor would apply them."""

import json

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from gangwar.files.folder import kind_of
from gangwar.ruleset import edition
from gangwar.views.schemas import schemas
from tests.command.club import ROOT


def complaints(kind, text):
    # An editor's YAML has no dates.
    data = json.loads(json.dumps(YAML(typ="safe").load(text), default=str))
    return [error.message for error in Draft202012Validator(schemas()[kind]).iter_errors(data)]


def test_the_command_prints_valid_schemas(club):
    printed = json.loads(club.run("schema").stdout)
    assert list(printed) == ["campaign", "gangs", "battles", "downtime", "rulings", "ruleset"]
    assert json.loads(club.run("schema", "battle").stdout) == printed["battles"]
    Draft202012Validator.check_schema(printed["rulings"])


def test_nothing_in_the_example_is_flagged():
    files = list((ROOT / "campaign").rglob("*.yml"))
    assert len(files) > 20
    for file in files:
        kind = kind_of(file.relative_to(ROOT / "campaign").as_posix())
        assert complaints(kind, file.read_text(encoding="utf-8")) == [], file


def test_a_blank_report_is_not_flagged(club):
    assert complaints("battles", club.run("report", "wasps", "moles").stdout) == []


def test_the_shipped_rules_would_do_as_house_rules():
    rules = edition().tree
    sample = rules | {"items": dict(list(rules["items"].items())[::20])}
    sample["gang_types"] = {"Escher": rules["gang_types"]["Escher"]}
    validator = Draft202012Validator(schemas()["campaign"])
    data = json.loads(json.dumps({"name": "War", "house_rules": sample}))
    wrong = [e for e in validator.iter_errors(data) if e.instance not in ("true", "false")]
    assert [error.message for error in wrong] == []


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("gangs", "{name: 007, player: true, type: Escher, fighters: {name: Null, gear: Lasgun}}"),
        ("battles", "{date: 9 Jan 2027, gangs: {a: {rewards: {credits: 70 credits}}, b: }}"),
        ("battles", "{date: 2027-01-09, gangs: {a: {unfinished: yes, challenge: 6}}}"),
        ("campaign", "{name: W, house_rules: {items: {Lasgun: null}, score: {win: 3}}}"),
        ("campaign", "{name: W, house_rules: {hirelings: {Ambot: {price: 5, stats: {M: 6}}}}}"),
    ],
)
def test_what_the_reader_accepts_is_not_flagged(kind, text):
    assert complaints(kind, text) == []


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("gangs", "{name: A, type: Escher}"),
        ("battles", "{date: 2027-01-09, gangs: {a: {injures: []}}}"),
        ("battles", "{date: 2027-01-09, gangs: {a: {rewards: {credits: lots}}}}"),
        ("campaign", "{name: W, house_rules: {starting_credit: 1200}}"),
        ("rulings", "{date: 2027-01-09, reason: R, house_rules: {items: {Hook: {kind: pointy}}}}"),
    ],
)
def test_a_real_fault_is_flagged(kind, text):
    assert len(complaints(kind, text)) == 1
