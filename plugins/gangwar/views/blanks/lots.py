"""Settings that were drawn by lot, as campaign.yml has them."""

from collections.abc import Mapping, Sequence

from gangwar.files.source import Source
from gangwar.files.text import evened
from gangwar.files.writing import dump
from gangwar.names import fold

DRAWN = "## Drawn with seed"


def drawn(lots: Mapping[str, Sequence[str]], seed: int) -> str:
    written = dump({key: list(names) for key, names in lots.items()})
    return f"{DRAWN} {seed}. Before the first battle, `gangwar draw --save` draws again.\n{written}"


def redrawn(settings: Source, lots: Mapping[str, Sequence[str]], seed: int) -> str:
    """The text of campaign.yml, with a new draw at its end in place of any that it has."""
    lines = evened(settings.text).split("\n")
    starts = settings.tree.lines if settings.tree else {}
    old: set[int] = set()
    for start in (starts[fold(key)] for key in lots if fold(key) in starts):
        end = min((line for line in starts.values() if line > start), default=len(lines))
        # Comments and blank lines after the last value belong to whatever follows.
        while lines[end - 1].strip()[:1] in ("", "#"):
            end -= 1
        old.update(range(start, end))
    kept = (line for n, line in enumerate(lines) if n not in old and not line.startswith(DRAWN))
    return "\n".join(kept).rstrip() + "\n\n" + drawn(lots, seed)
