"""Decoding a picture, and making the copies of it that the site publishes."""

import hashlib
import warnings
from functools import lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile

from PIL import Image, ImageOps

from gangwar.disk.pictures import MOST_MEGAPIXELS, BadImage, Photo

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_LARGE, _SMALL = 1600, 640
_RECIPE = b"1"
"""Changed whenever the copies would come out differently, so that no cache serves old ones."""

# Pillow warns of sizes that are refused here anyway, and of damaged tags that are dropped anyway.
warnings.filterwarnings("ignore", module=r"PIL\.")


def decode(path: Path, side: int) -> Image.Image:
    """The picture, upright and opaque, at most `side` pixels each way, and with no metadata."""
    try:
        with Image.open(path, formats=_FORMATS) as original:
            if original.width * original.height > MOST_MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            # A JPEG decodes several times faster at a fraction of its size.
            shrink = max(original.size) / side
            original.draft(
                None, (int(original.width / shrink) or 1, int(original.height / shrink) or 1)
            )
            profile = original.info.get("icc_profile") if original.mode.startswith("RGB") else None
            picture = ImageOps.exif_transpose(original)
            if picture.mode == "I;16":
                picture = picture.point(lambda level: level / 256)
            picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        cause = f"is past the limit of {MOST_MEGAPIXELS} megapixels"
        raise BadImage(cause, "Save a smaller copy.") from None
    # Pillow's decoders raise errors of many types on damaged files.
    except Exception:
        cause = "is damaged, or is not a JPEG, PNG, WebP or GIF"
        raise BadImage(cause, "Save it again as a JPEG. An iPhone's HEIC needs that too.") from None
    picture.thumbnail((side, side))
    clean = Image.new("RGB", picture.size, "white")
    clean.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    clean.info["icc_profile"] = profile
    return clean


def develop(path: Path, cache: Path) -> Photo:
    """A large and a small copy, kept in `cache` under names that come from the content."""
    status = path.stat()
    name = _fingerprint(path, status.st_size, status.st_ctime_ns, status.st_mtime_ns)
    large, small = cache / f"{name}.jpg", cache / f"{name}-small.jpg"
    if not (large.exists() and small.exists()):
        picture = decode(path, _LARGE)
        cache.mkdir(parents=True, exist_ok=True)
        (cache / ".gitignore").write_text("*\n", encoding="utf-8")
        _save(picture, large)
        picture.thumbnail((_SMALL, _SMALL))
        _save(picture, small)
    with Image.open(large) as copy:
        return Photo(large, small, *copy.size)


@lru_cache(maxsize=1 << 14)
def _fingerprint(path: Path, *_version: int) -> str:
    """Remembered, so that `mkdocs serve` reads an unchanged photo once."""
    try:
        return hashlib.sha256(_RECIPE + path.read_bytes()).hexdigest()[:20]
    except OSError as error:
        raise BadImage(f"cannot be opened: {error.strerror}", "Check its permissions.") from None


def _save(picture: Image.Image, path: Path) -> None:
    """Whole or not at all, since a build may be interrupted."""
    with NamedTemporaryFile(dir=path.parent, delete=False) as file:
        picture.save(file, "JPEG", quality=80, icc_profile=picture.info["icc_profile"])
    Path(file.name).replace(path)
