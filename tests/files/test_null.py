from gangwar.files.tree import parse


def test_null_is_no_story_or_reason_but_may_be_a_name():
    text = "reason: null\nstory: null\nscenario: 'null'\nname: null\n"
    assert parse(text) == {"scenario": "null", "name": "null"}
