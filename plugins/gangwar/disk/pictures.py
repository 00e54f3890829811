"""Types and limits for pictures, kept apart from the code that needs Pillow, which loads slowly."""

from pathlib import Path
from typing import NamedTuple

MOST_MEGABYTES = 20
MOST_MEGAPIXELS = 50
PHOTO_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".png", ".webp", ".gif"}
    | {".heic", ".heif", ".avif", ".dng", ".tif", ".tiff", ".mov", ".mp4"}
)
"""What a phone may save a photo as, whether or not it can be shown."""


class Photo(NamedTuple):
    """The two copies of an image that are published, and the size of the larger."""

    large: Path
    small: Path
    width: int
    height: int


class BadImage(Exception):
    def __init__(self, cause: str, hint: str) -> None:
        """`cause` is the rest of a sentence that starts with the file."""
        super().__init__(cause)
        self.cause, self.hint = cause, hint


def check_size(path: Path) -> None:
    if path.stat().st_size > MOST_MEGABYTES * 1_000_000:
        raise BadImage(f"is past the size limit of {MOST_MEGABYTES} MB", "Save a smaller copy.")
