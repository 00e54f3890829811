"""Wherever a comment stands, a file means what ruamel.yaml says, or is refused for that `#`."""

import random
from pathlib import Path

import pytest
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from gangwar.files.events import fastest_events, pure_events
from gangwar.problems import Code
from tests.files.club import STYLES, club, reading

FROZEN = sorted((Path(__file__).parent / "format-1").rglob("*.yml"))
FILES = [text for style in STYLES for text in club(style).values()]
FILES += [path.read_text(encoding="utf-8") for path in FROZEN if path.stat().st_size < 2000]
FILES += ["date: 2027-01-09\nskirmish:\nwaive:\n  overspend:\nname:\ncolour:\nbuy:\n  -\n"]
REMARKS = [
    *("", "2", "2nd game", "105 credits", "a23b2c", "todo", "it's", "the boys'", '"so', "#", "!"),
    *("winner: dogs", "- Lasgun", "[a, b", "c}", "1, 2]", "*x &y", "|", "see #2", "“Q” – ok"),
]
TIDY = "  # "
LEADS = [TIDY, " #", " # ", "  #", "\t#", " ##"]


def loaded(text):
    """The loader's reading with every value as text, and without the blank ones."""

    def filled(node):
        if node.id == "mapping":
            return {k.value: v for k, inner in node.value if (v := filled(inner)) is not None}
        if node.id == "sequence":
            return [v for inner in node.value if (v := filled(inner)) is not None]
        return node.value if node.value or node.style else None

    return filled(YAML(typ="safe").compose(text))


def commented(text, dice):
    """For each line, a comment at its end, above it, and in a break after one of its commas."""
    lines = text.splitlines()
    for n, line in enumerate(lines):
        lead, remark = dice.choice(LEADS), dice.choice(REMARKS)
        forms = [line + lead + remark, f"{' ' * dice.randrange(9)}#{remark}\n{line}"]
        if commas := [at + 1 for at, mark in enumerate(line) if mark in ",[{"]:
            at = dice.choice(commas)
            forms.append(f"{line[:at]}{lead}{remark}\n{' ' * 12}{line[at:]}")
        for form in forms:
            yield lead, "\n".join([*lines[:n], form, *lines[n + 1 :]]) + "\n"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_a_comment_is_never_a_value(seed):
    dice, read, refused = random.Random(seed), 0, 0
    for original in FILES:
        for lead, text in commented(original, dice):
            try:
                meant = loaded(text.replace("\t", " "))
            except YAMLError:  # It broke a story, or ended one early.
                continue
            found = reading(text, pure_events if dice.random() < 0.03 else fastest_events)
            if type(found) is tuple:
                assert found[0] is Code.NEEDS_QUOTES, text
                assert lead != TIDY, text
                refused += 1
            else:
                assert found == meant, text
                read += 1
    assert read > 5 * refused > 0
