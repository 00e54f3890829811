"""Shared code names no format, and none of a format's territories."""

import re
from pathlib import Path

import gangwar
from gangwar.engine.formats import format_named
from gangwar.ruleset import EDITIONS, edition

PACKAGE = Path(gangwar.__file__).parent
THEME = PACKAGE.parents[1] / "theme/gangwar_theme/campaign"
ROOMS = [
    PACKAGE / room for room in ("engine/model", "engine/asking", "engine/rules", "schema", "views")
]


def test_shared_code_names_no_format_and_none_of_its_territories():
    names = {format_named(one.format).title for one in EDITIONS.values()}
    names |= {name for one in EDITIONS for name in edition(one).rules.territories}
    pattern = re.compile(rf"(?<!Games )\b(?:{'|'.join(map(re.escape, names))})\b")
    files = [*(file for room in ROOMS for file in room.rglob("*.py")), *THEME.rglob("*.html")]
    found = {
        (file.name, name)
        for file in files
        if "formats" not in file.parts
        for name in pattern.findall(file.read_text(encoding="utf-8"))
    }
    assert not found, sorted(found)
