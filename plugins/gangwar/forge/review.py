"""Comparing a campaign with an earlier commit of it."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from gangwar.disk.images import check_images
from gangwar.engine.replay.campaign import Campaign, replay_both
from gangwar.files.folder import Files, read
from gangwar.forge.git import Checkout
from gangwar.problems import Code
from gangwar.views.review.changes import Comparison


def compare(
    checkout: Checkout, base: str, files: Files, inspect: Callable[[Campaign], Campaign]
) -> Comparison:
    """Compare `files` with the commit `base`. `inspect` adds the problems of their pictures."""
    old_files, new = checkout.files_at(base), read(files)
    unchanged = {path for path, content in old_files.items() if files.get(path) == content}
    before, after = replay_both(read(old_files, known=new.sound(unchanged)), new)
    after = inspect(after)
    # The base's pictures matter only to tell whether a fault with one is new.
    bad_image = any(problem.code is Code.BAD_IMAGE and problem.path for problem in after.problems)
    if bad_image:
        with TemporaryDirectory() as scratch:
            checkout.unpack_images(base, Path(scratch))
            before = check_images(before, Path(scratch))
    return Comparison(old_files, before, files, after)
