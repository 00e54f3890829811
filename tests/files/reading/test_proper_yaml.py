"""Proper YAML means what it says, and what we write reads back."""

import datetime as dt
import io
import json
import random

import pytest
import yaml as pyyaml
from ruamel.yaml import YAML

from gangwar.files.events import fastest_events, pure_events
from gangwar.files.tree import locate, parse
from gangwar.files.writing import dump
from gangwar.schema.gang import GangFile
from gangwar.schema.reports import BattleFile
from tests.files.club import reading, tree

KEYS = ["name", "story", "reason", "fighter", "crew", "colour", "gear", "overspend", "to"]
WORDS = [
    *["Vex", "the", "bridge", "held", "for", "three", "Zoë", "rounds."] * 4,
    *["No", "null", "007", "1,000", "2,", "#2", "#", "#two", "C#", "!Bang", "'Ard", "Smokin'"],
    *['"Mad', 'Dog"', "Red:", "roll:", ":", "-", "?", "what?", "*Star", "&Co", "&", "|", ">", "%"],
    *["[", "]", "{a}", "[b],", "@", "\\", "10:30", "---", "it’s", "🐀", "\n", "\n\n", " "],
]


def words(dice, most):
    return " ".join(dice.choices(WORDS, k=dice.choice([1, 1, 2, 3, most]))).strip() or "Vex"


def data(dice, depth=0, made=None):
    made = [] if made is None else made
    if depth and (depth > 3 or dice.random() < 0.5):
        return words(dice, 25)
    if made and dice.random() < 0.1:
        return dice.choice(made)  # Dumpers write this as an alias.
    if depth and dice.random() < 0.4:
        made.append([data(dice, depth + 1, made) for _ in range(dice.randrange(4))])
    else:
        keys = dice.sample(KEYS, dice.randint(1, 3))
        keys += [" ".join(f"{words(dice, 3)} x".split())] * dice.randrange(2)
        made.append({key: data(dice, depth + 1, made) for key in keys})
    return made[-1]


def by_pyyaml(value, dice):
    return pyyaml.safe_dump(
        value,
        default_flow_style=dice.choice([True, False, None]),
        default_style=dice.choice([None] * 6 + ["'", '"', "|", ">"]),
        width=dice.choice([20, 80]),
        indent=dice.choice([2, 4]),
        explicit_start=dice.random() < 0.2,
        allow_unicode=True,
    )


def by_ruamel(value, dice):
    yaml = YAML(typ=dice.choice(["rt", "safe"]), pure=True)
    yaml.default_flow_style = dice.choice([True, False, None])
    yaml.width = dice.choice([20, 80])
    yaml.dump(value, text := io.StringIO())
    return text.getvalue()


def by_json(value, dice):
    spacing = dice.choice([{"indent": 2}, {"indent": "\t"}, {"separators": (",", ":")}, {}])
    return json.dumps(value, ensure_ascii=False, **spacing)


@pytest.mark.parametrize("dumper", [by_pyyaml, by_ruamel, by_json])
def test_dumped_data_reads_as_a_loader_reads_it(dumper):
    compared = 0
    for seed in range(100):
        dice = random.Random(seed)
        value = data(dice)
        text = dumper(value, dice)
        try:
            faithful = YAML(typ="safe", pure=True).load(text) == value
        except Exception:  # A dumper's own slip proves nothing about the reader.
            faithful = False
        if faithful:
            compared += 1
            assert reading(text, pure_events) == value, text
    assert compared > 60


def test_no_jumble_is_read_two_ways():
    bits = [*WORDS, *[": ", ", ", "\n", "\n  ", "\n- ", "[", "]", "{", "}", "name: ", "a: "] * 5]
    for seed in range(1000):
        dice = random.Random(seed)
        text = dice.choice(["a: ", "story: ", "a:\n  ", "a: [", "a: {"])
        text += "".join(dice.choices(bits, k=dice.randint(1, 7))) + dice.choice(["", "]", "}"])
        one, other = (reading(text, events) for events in (fastest_events, pure_events))
        assert one == other or tuple in (type(one), type(other)), text


def test_anchors_aliases_and_merges():
    text = """\
first: &sister {type: Sister, Gear: &kit [Lasgun]}   # the pattern
name: &vex Vex
spare: &spare
  price: 5
crew: [*vex]
second:
  gear: *kit
  <<: [*sister, {type: Juve, xp: !!int 2}]
"""
    assert tree(text) == {
        "first": {"type": "Sister", "Gear": ["Lasgun"]},
        "name": "Vex",
        "spare": {"price": "5"},
        "crew": ["Vex"],
        "second": {"gear": ["Lasgun"], "type": "Sister", "xp": "2"},
    }
    assert locate(parse(text), ("second", "type")) == ("Sister", 1, 0)


def test_any_name_or_story_that_is_written_reads_back():
    for seed in range(150):
        dice = random.Random(seed)
        name = dice.choice([" ".join(words(dice, 40).split()), "“Q”", "– x", "a:b", "~"])
        story = words(dice, 30)
        side = {"crew": [name], "extra_xp": {name: "x"}, "hire": [{"name": name, "story": story}]}
        draft = {"scenario": name, "story": story, "gangs": {name: side}}
        back = tree(dump(draft))
        for block in (back, back["gangs"][name]["hire"][0]):
            block["story"] = block["story"].removesuffix("\n")
        assert back == draft


def test_what_no_file_may_hold_is_evened_out_as_it_is_written():
    story = "One\u00a0two\x07  \r\n\tthree\u2028e\u0301"
    assert tree(dump({"story": story})) == {"story": "One two  \n    three \u00e9\n"}


def test_a_report_is_laid_out_as_a_person_would():
    side = {
        "buy": [{"item": "Lasgun"}, {"for": "Boss #2", "item": "Flak armour"}],
        "rewards": {"items": [{"item": "Lasgun"}], "credits": 70},
        "injuries": [{"roll": 54, "more": [{"roll": 44}], "fighter": "Kit", "by": None}],
        "extra_xp": {"Vex": 3},
        "crew": ["Vex", "Kit", "007"],
    }
    draft = {
        "gangs": {"ash-queens": side, "iron-dogs": {"unfinished": True}},
        "story": "The bridge held.\nJust.",
        "scenario": "Stand-off, at last!",
        "winner": "ash-queens",
        "date": "2027-01-09",
    }
    assert dump(draft, BattleFile) == (
        """\
date: 2027-01-09
scenario: Stand-off, at last!
winner: ash-queens
story: |
  The bridge held.
  Just.
gangs:
  ash-queens:
    crew: [Vex, Kit, '007']
    extra_xp: {Vex: 3}
    injuries:
      - {fighter: Kit, roll: 54, more: [44]}
    rewards: {credits: 70, items: [Lasgun]}
    buy:
      - Lasgun
      - {item: Flak armour, for: "Boss #2"}
  iron-dogs:
    unfinished: true
"""
    )


def test_a_gang_is_laid_out_as_a_person_would():
    gear = ["Boltgun", {"item": "Las-projector", "fitted_to": "Boltgun"}]
    draft = {
        "fighters": [{"gear": gear, "type": "Gang Queen", "name": "Vex"}],
        "opening": {"credits": 120, "territories": [{"name": "Turf"}]},
        "joined": dt.date(2027, 1, 20),
        "name": "Ash Queens",
    }
    assert dump(draft, GangFile) == (
        """\
name: Ash Queens
joined: 2027-01-20
opening:
  credits: 120
  territories: [Turf]
fighters:
  - {name: Vex, type: Gang Queen, gear: [Boltgun, {item: Las-projector, fitted_to: Boltgun}]}
"""
    )
