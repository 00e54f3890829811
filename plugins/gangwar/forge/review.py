"""Setting a campaign against what git has of it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from gangwar.disk.images import check_images
from gangwar.engine.replay import Campaign, replay
from gangwar.files.folder import Files, read
from gangwar.forge.git import Checkout
from gangwar.problems import Code
from gangwar.views.changes import Comparison


def compare(checkout: Checkout, base: str, files: Files, after: Campaign) -> Comparison:
    """`after` is a replay of `files` that tallies."""
    old_files = checkout.files_at(base)
    # The base's pictures matter only to tell whether a fault with one is new.
    bad_image = any(problem.code is Code.BAD_IMAGE and problem.path for problem in after.problems)
    if old_files == files and not after.errors:
        return Comparison(old_files, after, files, after)
    before = replay(read(old_files), tally=True)
    if bad_image:
        with TemporaryDirectory() as scratch:
            checkout.unpack_images(base, Path(scratch))
            before = check_images(before, Path(scratch))
    return Comparison(old_files, before, files, after)
