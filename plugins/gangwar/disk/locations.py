"""The place where a photo was taken: finding it in the file, and taking it out."""

import io
import re
from pathlib import Path

from PIL import ExifTags, ImageOps

from gangwar.disk.photos import opened
from gangwar.disk.writing import overwrite

_COORDINATES = (ExifTags.GPS.GPSLatitude, ExifTags.GPS.GPSLongitude)
_IN_XMP = re.compile(rb"GPS(Latitude|Longitude)", re.IGNORECASE)
_KEPT = ("icc_profile", "transparency")


def is_located(path: Path) -> bool:
    """Whether a picture holds a location. Raises `BadImage` if it cannot be opened."""
    with opened(path) as picture:
        place = picture.getexif().get_ifd(ExifTags.IFD.GPSInfo)
        # A camera whose location is turned off may still write the tags, as 0 or 0/0.
        degrees = (part for tag in _COORDINATES for part in place.get(tag, ()))
        in_xmp = _IN_XMP.search(picture.info.get("xmp", b""))
        return any(part > 0 for part in degrees) or bool(in_xmp)


def strip(path: Path) -> None:
    """Save the picture again at its full size, upright, with its colours and nothing else."""
    content = io.BytesIO()
    with opened(path) as picture:
        # A phone's MPO is a JPEG that has further pictures, each with its own tags.
        kind = "JPEG" if picture.format == "MPO" else picture.format
        ImageOps.exif_transpose(picture, in_place=True)
        kept = {key: picture.info[key] for key in _KEPT if key in picture.info}
        picture.info.clear()
        picture.save(content, kind, quality=92, **kept)
    overwrite(path.resolve(), content.getvalue())
