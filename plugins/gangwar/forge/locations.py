"""Keeping photos that give away a place out of a repository."""

from pathlib import Path

from gangwar.disk.images import check_locations, photos_in
from gangwar.engine.replay.campaign import Campaign
from gangwar.files.folder import IMAGES
from gangwar.forge.git import Checkout, GitError
from gangwar.problems import Severity


def refuse_locations(campaign: Campaign, folder: Path, base: str) -> Campaign:
    """The campaign, with an error for each photo since `base` that gives away a place.

    Outside a repository no photo is on its way to a forge yet, so it is a warning.
    """
    severity: Severity
    try:
        files, severity = Checkout.around(folder).new_since(base), "error"
    except GitError:
        files, severity = photos_in(folder / IMAGES), "warning"
    return check_locations(campaign, folder, files, severity, str(folder))
