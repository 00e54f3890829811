"""Each gang's colour and initials. The initials are there so that colour is never the only cue."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from gangwar.engine.model.state import Gang

_PAINTS = (
    "#b8391c", "#1f6f8b", "#d9a520", "#4f7d32", "#7a3f98", "#d9772b",
    "#c2407c", "#3aa6a0", "#3b4fa8", "#8a5a33", "#9db83a", "#66707a",
)  # fmt: skip
_MIDDLE_GREY = 0.179
"""The luminance on which black and white are equally easy to read."""


class Badge(NamedTuple):
    initials: str
    colour: str
    lettering: str
    """Black or white, whichever reads better on the colour."""

    @property
    def style(self) -> str:
        return f"--gang:{self.colour};--on-gang:{self.lettering}"


def badges(gangs: Iterable[Gang], chosen: dict[str, str | None]) -> dict[Gang, Badge]:
    """A badge for each gang. `chosen` is the `colour` in each gang's file, by id."""
    found = {}
    seen: Counter[str] = Counter()
    for number, gang in enumerate(gangs):
        initials = _initials(gang.name)
        seen[initials] += 1
        if seen[initials] > 1:
            initials += str(seen[initials])
        rgb = _rgb(chosen[gang.id] or _PAINTS[number % len(_PAINTS)])
        lettering = "#000" if _luminance(rgb) > _MIDDLE_GREY else "#fff"
        found[gang] = Badge(initials, f"#{rgb.hex()}", lettering)
    return found


def _initials(name: str) -> str:
    bare = re.sub(r"(?i)^the\s+(?=\w)|['’]", "", name)
    first, *rest = re.findall(r"[^\W\d_]+", bare) or ["?"]
    return str(first[0] + rest[0][0] if rest else first[:2]).upper()


def _rgb(colour: str) -> bytes:
    if not colour.startswith("#"):
        from PIL.ImageColor import getrgb

        return bytes(getrgb(colour))
    digits = colour[1:]
    return bytes.fromhex(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def _luminance(rgb: bytes) -> float:
    """A colour's relative luminance, as WCAG defines it."""
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in (byte / 255 for byte in rgb)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
