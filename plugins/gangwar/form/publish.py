"""The files of the site's `report/` page."""

from pathlib import Path
from typing import NamedTuple

from gangwar.engine.replay import Campaign
from gangwar.form.checkpoints import Checkpoints


class Repository(NamedTuple):
    """Where finished reports go."""

    url: str | None
    branch: str
    folder: str
    """The campaign folder's path in it."""


def form_files(
    campaign: Campaign, checkpoints: Checkpoints, repository: Repository
) -> dict[str, bytes | Path]:
    """By path in the site: each file's content, or where to copy it from."""
    return {"report/index.html": b"<!doctype html><html lang=en><title>File a report</title>"}
