"""docs/files.md says what the reader does."""

import re

import pytest

from gangwar.disk import pictures
from gangwar.engine.rules.fighters.recruiting import MOST_FIGHTERS
from gangwar.engine.rules.kit.gear import MOST_CARRIED, MOST_STASHED
from gangwar.engine.rules.kit.sets import MOST_SETS
from gangwar.files import text
from gangwar.files.tree import parse
from gangwar.ruleset.overlay import MOST_INHERITED
from gangwar.schema import values
from gangwar.schema.base import Model
from tests.manual.reference import DOCS, PAGES, renewed

PAGE = (DOCS / "files.md").read_text(encoding="utf-8")
TYPED = re.findall(r"^\| `((\w+): .+)` \| (.+) \|$", PAGE, re.MULTILINE)


class Typed(Model):
    name: values.Line | None = None
    credits: values.Number | None = None
    date: values.Date | None = None


@pytest.mark.parametrize("page", PAGES)
def test_the_reference_is_current(page):
    written = (DOCS / page).read_text(encoding="utf-8")
    assert written == renewed(page), "Run `python -m tests.manual.reference`."


def test_each_line_is_read_as_the_table_says():
    assert TYPED
    for line, key, meant in TYPED:
        if meant.startswith("refused"):
            with pytest.raises((text.Unreadable, ValueError)):
                Typed.model_validate(parse(line))
        else:
            assert str(getattr(Typed.model_validate(parse(line)), key)) == meant


def test_the_limits_are_those_in_force():
    stated = re.findall(r"^\| [^|]+ \| ([\d,]+) \|$", PAGE.split("## Limits")[1], re.MULTILINE)
    assert [int(number.replace(",", "")) for number in stated] == [
        *(text.MOST_BYTES, text.MOST_LEVELS, text.MOST_VALUES),
        *(values.MOST_ENTRIES, values.MOST_DIGITS, values.MOST_COPIES),
        *(MOST_CARRIED, MOST_SETS, MOST_STASHED, MOST_FIGHTERS, text.MOST_MARKS),
        *(MOST_INHERITED, pictures.MOST_MEGABYTES, pictures.MOST_MEGAPIXELS),
    ]
