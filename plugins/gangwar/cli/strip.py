"""`gangwar strip`."""

from pathlib import Path

import click

from gangwar.cli.output import Refusal, say
from gangwar.disk.images import photos_in
from gangwar.disk.pictures import BadImage


@click.command()
@click.argument(
    "paths",
    metavar="PATH...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, path_type=Path),
)
def strip(paths: tuple[Path, ...]) -> None:
    """Remove the location from photos.

    PATH is a photo, or a folder of them. Each that has a location is saved again in its place, at
    its full size and without the camera's data.

    \b
    Example:
      gangwar strip campaign/images
    """
    from gangwar.disk import locations

    failures = []
    photos = [each for path in paths for each in (photos_in(path) if path.is_dir() else [path])]
    for photo in photos:
        try:
            if located := locations.is_located(photo):
                locations.strip(photo)
        except BadImage as error:
            failures.append(f"{photo} {error.cause}. {error.hint}")
        else:
            say(f"Removed the location from {photo}." if located else f"{photo} has no location.")
    if failures:
        raise Refusal(" ".join(failures))
