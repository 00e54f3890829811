import pytest

from gangwar.files.tree import REMOVED, parse


@pytest.mark.parametrize("null", ["null", "Null", "NULL"])
def test_null_is_no_story_or_reason_but_may_be_a_name(null):
    text = f"reason: {null}\nwaive: {{overspend: {null}}}\nscenario: '{null}'\nname: {null}\n"
    assert parse(text) == {"waive": {}, "scenario": null, "name": null}


@pytest.mark.parametrize("null", ["~", "null", "NULL"])
def test_an_alias_of_null_removes_as_null_does(null):
    text = f"house_rules:\n  Boltgun: &banned {null}\n  Autogun: *banned\n  text: {null}\n"
    assert parse(text) == {"house_rules": dict.fromkeys(["Boltgun", "Autogun", "text"], REMOVED)}
