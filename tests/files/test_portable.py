"""Names that would keep a repository from being cloned on some computer."""

import pytest

from gangwar.files.portable import unportable, unportable_among


@pytest.mark.parametrize(
    "name",
    [
        *("15: a v b.yml", "what?.yml", "a\\b.yml", 'a"b.yml', "a|b.yml", "a\nb.yml", "a\u200cb"),
        *("aux.yml", "NUL", "com1.a.yml", "lpt².yml", "con .yml", "prn/a.yml", "GIT~1/a.yml"),
        *("a./b.yml", "a /b.yml", "a" * 150, "巢" * 86),
    ],
)
def test_a_name_that_some_system_refuses(name):
    assert unportable(f"battles/{name}")


@pytest.mark.parametrize(
    "name",
    ["auxilia.yml", "aux-2.yml", "com10.yml", "Zoë & Bo (2).YML", "巢" * 80, "9\u202fPM.png"],
)
def test_an_everyday_name(name):
    assert unportable(f"battles/{name}") is None


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("images/a.jpg", "images/A.jpg"),
        ("battles/a.yml", "Battles/b.yml"),
        ("images/\u00e9.jpg", "images/e\u0301.jpg"),
        ("images/a.jpg", "images/A.JPG/b.jpg"),
    ],
)
def test_two_names_that_some_system_takes_for_one(old, new):
    assert [path for path, _ in unportable_among([new, "images/c.jpg"], [old])] == [new]
    assert [path for path, _ in unportable_among([old, new], [])] == [new]
