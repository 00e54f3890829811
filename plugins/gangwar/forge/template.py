"""Telling a fresh copy of gangwar's own repository from a club's."""

from pathlib import Path

from gangwar.disk import files_in
from gangwar.files.folder import read

ONLY_FOR_THE_PROJECT = ("start.yml", "test.yml")
"""The workflows that a club has no more use for. A workflow's token cannot delete them."""

_EXAMPLE = "The Sump Road War (a fictional example)"
_EXAMPLE_GANGS = {
    *("ash-queens", "deep-claim", "iron-dogs", "last-candle"),
    *("null-set", "quiet-part", "slag-kings"),
}


def is_fresh_copy(root: Path) -> bool:
    """Whether a repository still has gangwar's source, and no campaign but the example."""
    folder = read(files_in(root / "campaign"))
    return (
        (root / "plugins/gangwar").is_dir()
        and not folder.lost
        and bool(folder.campaign and folder.campaign.data.name == _EXAMPLE)
        and all(gang.source.stem in _EXAMPLE_GANGS for gang in folder.gangs)
    )
