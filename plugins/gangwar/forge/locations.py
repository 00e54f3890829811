"""Keeping photos that give away a place out of a repository."""

from contextlib import suppress
from pathlib import Path

from gangwar.disk.images import check_locations, photos_in
from gangwar.engine.replay import Campaign
from gangwar.files.folder import IMAGES
from gangwar.forge.git import Checkout, GitError


def refuse_locations(campaign: Campaign, folder: Path, base: str) -> Campaign:
    """The campaign, with an error for each photo since `base` that gives away a place.

    Outside a repository no photo is on its way to a forge yet, so it is a warning.
    """
    with suppress(GitError):
        return check_locations(campaign, folder, Checkout.around(folder).new_since(base), "error")
    return check_locations(campaign, folder, photos_in(folder / IMAGES), "warning")
