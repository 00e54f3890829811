"""What must stay out of a repository: photos that give away a place, and unportable names."""

from collections.abc import Iterable
from pathlib import Path

from gangwar.disk.images import check_locations, photos_in
from gangwar.engine.replay.campaign import Campaign
from gangwar.files.folder import IMAGES, KINDS
from gangwar.files.portable import unportable_among
from gangwar.forge.git import Checkout, GitError
from gangwar.problems import Code, Fault, Problem, Severity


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


def name_problems(checkout: Checkout, base: str, paths: Iterable[str]) -> list[Problem]:
    """An error for each path in the campaign folder that is new since `base` and unportable."""
    old = set(checkout.paths_at(base))
    hint = "Rename it, or the repository will not clone on every computer."
    return [
        Problem.at(path, 1, Fault(Code.STRAY_FILE, f"This file {reason}.", hint))
        for path, reason in unportable_among(sorted({*paths} - old), {*old, *KINDS, IMAGES})
    ]
