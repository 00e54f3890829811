import difflib

import pytest

from gangwar.names import nearest
from gangwar.ruleset import edition

ITEMS = list(edition().rules.items)


@pytest.mark.parametrize(
    ("typed", "known", "meant"),
    [
        ("Lasgn", ITEMS, "Lasgun"),
        ("flak armor", ITEMS, "Flak armour"),
        ("Plamsa pistol", ITEMS, "Plasma pistol"),
        ("Kat", ["Vex", "Kit"], "Kit"),
        ("Queen", ["Sister", "Gang Queen"], "Gang Queen"),
        ("Iron Flesh", ["Mindflect shard", "Mindflect"], None),
        ("Blast rifle", ["Arc rifle", "Long rifle"], None),
        ("Gus", ["Vex", "Kit"], None),
        ("", ["Vex"], None),
        ("Vex", [], None),
    ],
)
def test_only_a_near_name_is_suggested(typed, known, meant):
    assert nearest(typed, known) == meant


def test_a_long_list_is_not_compared_in_full(monkeypatch):
    compared, matcher = [], difflib.SequenceMatcher
    monkeypatch.setattr(difflib, "SequenceMatcher", lambda *a: compared.append(a) or matcher(*a))
    assert nearest("Gangr 417", [f"Ganger {n}" for n in range(1000)]) == "Ganger 417"
    assert len(compared) < 10
