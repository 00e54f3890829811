"""Parts of the files that the command writes for people to read and finish."""

import textwrap
from typing import Any

from gangwar.schema.rules.catalogue import FighterType
from gangwar.views.problems import printable

Block = dict[str, Any]
"""Keys and values, as a file will have them."""


def remark(text: str) -> str:
    """Text as comment lines. A single `#` is kept for lines that a player may want to use."""
    lines = textwrap.wrap(printable(text), 88, initial_indent="## ", subsequent_indent="## ")
    return "".join(f"{line}\n" for line in lines)


def stats_entry(
    stats: dict[str, int | None], listed: FighterType | None, marked: bool
) -> Block | None:
    """A veteran's final stats: all of them if injuries or advancements would move any of them."""
    written = {
        stat: "none" if value is None else value
        for stat, value in stats.items()
        if marked or not listed or value != listed.stats[stat]
    }
    return written or None
