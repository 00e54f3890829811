"""A line that YAML rejects, or would cut, is refused with the line as it should be typed."""

import re

import pytest

from gangwar.files.events import fastest_events, pure_events
from gangwar.files.text import Unreadable
from gangwar.files.tree import parse
from tests.files.club import BATTLE, GANG, RULING, changed, only_error, tree


@pytest.mark.parametrize("events", [fastest_events, pure_events])
@pytest.mark.parametrize(
    ("above", "typed", "below", "proper"),
    [
        ("", "name: Boss #2", "", 'name: "Boss #2"'),
        ("", "name: Boss # 2", "", 'name: "Boss # 2"'),
        ("", "name: Boss #two  # a note", "", 'name: "Boss #two"  # a note'),
        ("", "name: “Boss #2”", "", 'name: "Boss #2"'),
        ("", "name: #1 Fan", "", 'name: "#1 Fan"'),
        ("", "name: &Co Ltd", "", 'name: "&Co Ltd"'),
        ("", "name:Vex", "a: b", "name: Vex"),
        ("", "colour: #a23b2c", "", 'colour: "#a23b2c"'),
        ("", "story: Again: Boss #2 fell", "", 'story: "Again: Boss #2 fell"'),
        ("", "crew: [Boss #2, 'Ard Ned]", "a: b", 'crew: ["Boss #2", "\'Ard Ned"]'),
        ("", "crew: ['Ard Ned, Kit]", "a: b", 'crew: ["\'Ard Ned", Kit]'),
        ("", "a: {credits: 1,000, b: 2}", "", 'a: {credits: "1,000", b: 2}'),
        ("", "a: {story: Late, but fair}", "", 'a: {story: "Late, but fair"}'),
        ("", "a: {Vex:2}", "", "a: {Vex: 2}"),
        ("", "a: [{b: 1} {c: 2}]", "", "a: [{b: 1}, {c: 2}]"),
        ("", "a: [{b: 'Ard}, {b: Smokin'}]", "", "a: [{b: \"'Ard\"}, {b: Smokin'}]"),
        ("a: &kit [Axe]", "b: *kti", "", 'b: "*kti"'),
        ("a:", "- {name: !Bang, b: c}", "", '- {name: "!Bang", b: c}'),
        ("a:", "- {name: Vex: the Red}", "", '- {name: "Vex: the Red"}'),
        ("a:", '- {name: "Mad" Jo}', "", '- {name: "\\"Mad\\" Jo"}'),
        ("a:", "- {story: Tall specialist: true}", "", "- {story: Tall, specialist: true}"),
        ("a:", "- {name: 'Ard}", "- {name: Smokin'}", '- {name: "\'Ard"}'),
        ("a:", "- 'Ard", "- Smokin'", '- "\'Ard"'),
        ("a:", "- !Bang", "", '- "!Bang"'),
        ("a:", "- #1 Fan", "", '- "#1 Fan"'),
        ("a:", "  – name: Pip", "    type: Sister", "- name: Pip"),
        ("a:", "  Boss #2: 3", "", '"Boss #2": 3'),
        ("a:", "  'Ard Ned: 3", "  Kit: 2", '"\'Ard Ned": 3'),
        ("a:", "  Vex: the Red:", "    xp: 2", '"Vex: the Red":'),
    ],
)
def test_the_hint_is_the_line_as_it_should_be(above, typed, below, proper, events):
    text = f"{above}\n{typed}\n{below}\n"
    with pytest.raises(Unreadable) as refusal:
        parse(text, events)
    assert (refusal.value.line, re.search("`(.*)`", refusal.value.fault.hint)[1]) == (2, proper)
    assert parse(text.replace(typed.strip(), proper), events)


@pytest.mark.parametrize(
    "text",
    [
        "reason: Agreed\n  house rules: {rating_per_territory: 0}",
        "a: {name: Gus,\n  story: Tall specialist: true\n  }",
        "skills: [Sprint, Dodge\nb: c",
        "injuries:\n  • Hobbled\n  • Eye Injury",
        "injuries:\n  - Hobbled\n    - Eye Injury",
        "injuries:\n  -Hobbled\n  -Eye Injury",
        "injuries:\n  - Hobbled\n    -Eye Injury",
        "injuries:\n  •Hobbled\n  •Eye Injury",
    ],
)
def test_a_slip_of_layout_never_becomes_text(text):
    assert type(tree(text)) is tuple


@pytest.mark.parametrize("events", [fastest_events, pure_events])
@pytest.mark.parametrize(
    "text", ["story: Rematch: the bridge\n  held again", "story: We won.\n  The lesson: duck"]
)
def test_a_story_of_several_lines_with_a_colon_is_told_where_to_go(text, events):
    with pytest.raises(Unreadable) as refusal:
        parse(text, events)
    assert refusal.value.line == 2
    assert "`story: |`" in refusal.value.fault.hint


@pytest.mark.parametrize(
    ("path", "old", "new", "line", "proper"),
    [
        (BATTLE, "- Vex", "- Vex: the Red", 7, '`- "Vex: the Red"`'),
        (BATTLE, "Vex: 2", "Vex: the Red: 2", 10, '`"Vex: the Red": 2`'),
        (GANG, "- Sump hook", "- Hook: the Red", 10, '`- "Hook: the Red"`'),
        (RULING, "Vex:\n        xp: 2", "Vex: the Red: {xp: 2}", 7, '`"Vex: the Red": {xp: 2}`'),
    ],
)
def test_a_name_that_yaml_splits_at_its_colon(path, old, new, line, proper):
    code = "unknown-key" if path == GANG else "bad-value"
    only_error(changed(path, old, new), code, path, line, proper)


def test_a_huge_file_is_not_read_again_for_each_of_its_lines():
    readings = []

    def counted(text):
        readings.append(len(text))
        return fastest_events(text)

    text = "".join(f"key {n}: Rematch: again\n" for n in range(10_000))
    with pytest.raises(Unreadable) as refusal:
        parse(text, counted)
    assert '"Rematch: again"' in refusal.value.fault.hint
    assert sum(readings) < 2_000_000
