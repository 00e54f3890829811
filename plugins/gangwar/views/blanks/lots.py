"""Settings that were drawn by lot, as campaign.yml has them."""

from collections.abc import Mapping, Sequence

from gangwar.files.writing import dump

DRAWN = "## Drawn with seed"


def drawn(lots: Mapping[str, Sequence[str]], seed: int) -> str:
    written = dump({key: list(names) for key, names in lots.items()})
    return f"{DRAWN} {seed}. Before the first battle, `gangwar draw --save` draws again.\n{written}"
