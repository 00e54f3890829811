"""Decoding a picture, and making the copies of it that the site publishes."""

import hashlib
import io
import warnings
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps

from gangwar.disk.pictures import MOST_MEGAPIXELS, BadImage, Photo
from gangwar.disk.writing import overwrite

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_LARGE, _SMALL = 1600, 640
_RECIPE = b"2"
"""The version of the copies. Raise it when they would come out differently, to renew caches."""
_MANY_PIXELS = 8_000_000
_ONE_AT_A_TIME = ThreadPoolExecutor(1)
"""Shrinks the pictures of many pixels. One takes 400 MB, which a thread keeps for its next."""

# Pillow warns of sizes that are refused here anyway, and of damaged tags that are dropped anyway.
warnings.filterwarnings("ignore", module=r"PIL\.")


@contextmanager
def opened(path: Path) -> Iterator[Image.Image]:
    """Open a picture. Whatever goes wrong with it, now or later, is raised as `BadImage`."""
    try:
        with Image.open(path, formats=_FORMATS) as picture:
            if picture.width * picture.height > MOST_MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            yield picture
    except Image.DecompressionBombError:
        cause = f"is past the limit of {MOST_MEGAPIXELS} megapixels"
        raise BadImage(cause, "Save a smaller copy.") from None
    except MemoryError:
        raise BadImage("needs more memory than is free", "Save a smaller copy.") from None
    # Pillow's decoders raise errors of many types on damaged files.
    except Exception:
        cause = "is damaged, or is not a JPEG, PNG, WebP or GIF"
        raise BadImage(cause, "Save it again as a JPEG. An iPhone's HEIC needs that too.") from None


def is_picture(path: Path) -> bool:
    with suppress(BadImage), opened(path):
        return True
    return False


def decode(path: Path, side: int) -> Image.Image:
    """The picture, upright and opaque, at most `side` pixels each way, and with no metadata."""
    with opened(path) as original:
        # A JPEG decodes several times faster at a fraction of its size.
        shrink = max(original.size) / side
        original.draft(
            None, (int(original.width / shrink) or 1, int(original.height / shrink) or 1)
        )
        profile = original.info.get("icc_profile") if original.mode.startswith("RGB") else None
        if original.width * original.height > _MANY_PIXELS:
            picture = _ONE_AT_A_TIME.submit(_shrunk, original, side).result()
        else:
            picture = _shrunk(original, side)
    clean = Image.new("RGB", picture.size, "white")
    clean.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    clean.info["icc_profile"] = profile
    return clean


def _shrunk(picture: Image.Image, side: int) -> Image.Image:
    if picture.mode == "I;16":
        picture = picture.point(lambda level: level / 256)
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if picture.mode != mode:  # Converting always copies.
        picture = picture.convert(mode)
    picture.thumbnail((side, side))
    return ImageOps.exif_transpose(picture)


def develop(path: Path, folder: Path) -> Photo:
    """Make a large and a small copy in `folder`, under names that come from the content."""
    status = path.stat()
    name = _fingerprint(path, status.st_size, status.st_ctime_ns, status.st_mtime_ns)
    with suppress(OSError):
        return _copies(path, folder, name)
    return _copies(path, Path(_spare_folder().name), name)


@cache
def _spare_folder() -> TemporaryDirectory[str]:
    """A temporary folder for when the cache cannot be written. It lasts until the exit."""
    return TemporaryDirectory()


def _copies(path: Path, folder: Path, name: str) -> Photo:
    large, small = folder / f"{name}.jpg", folder / f"{name}-small.jpg"
    checksums = folder / f"{name}.sums"
    with suppress(OSError, BadImage):
        if checksums.read_bytes() == _checksums(large, small):
            with opened(large) as copy:
                return Photo(large, small, *copy.size)
    folder.mkdir(parents=True, exist_ok=True)
    overwrite(folder / ".gitignore", b"*\n")
    picture = decode(path, _LARGE)
    photo = Photo(large, small, *picture.size)
    overwrite(large, _jpeg(picture))
    picture.thumbnail((_SMALL, _SMALL))
    overwrite(small, _jpeg(picture))
    overwrite(checksums, _checksums(large, small))
    return photo


def _checksums(*copies: Path) -> bytes:
    """What tells a copy that is as it was made from one that has been damaged since."""
    return b" ".join(hashlib.sha256(copy.read_bytes()).hexdigest().encode() for copy in copies)


@lru_cache(maxsize=1 << 14)
def _fingerprint(path: Path, *_version: int) -> str:
    """A hash of a photo, remembered so that `mkdocs serve` reads an unchanged one once."""
    try:
        return hashlib.sha256(_RECIPE + path.read_bytes()).hexdigest()[:20]
    except OSError as error:
        raise BadImage(f"cannot be opened: {error.strerror}", "Check its permissions.") from None


def _jpeg(picture: Image.Image) -> bytes:
    content = io.BytesIO()
    picture.save(content, "JPEG", quality=80, icc_profile=picture.info["icc_profile"])
    return content.getvalue()
