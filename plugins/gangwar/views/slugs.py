"""Names as they go into an address or a file's name."""

import re
from collections.abc import Iterable
from functools import lru_cache
from unicodedata import normalize

_LONGEST_SLUG = 50
"""The most letters in a slug. At four bytes each, that still fits a file's name."""
_PORTS = [f"{port}{n}" for port in ("com", "lpt") for n in range(10)]
_DEVICES = ("con", "prn", "aux", "nul", *_PORTS)
"""Windows keeps these names for devices, and allows them to no file or folder."""


@lru_cache(maxsize=1 << 14)
def slug_of(name: str) -> str:
    unaccented = re.sub(r"[\u0300-\u036f'’]", "", normalize("NFKD", name).casefold())
    words = re.findall(r"[^\W_]+", normalize("NFC", unaccented))
    return "-".join(words)[:_LONGEST_SLUG].rstrip("-") or "unnamed"


def slugs(names: Iterable[str]) -> list[str]:
    """A different slug for each name, in any script. A later name never changes an earlier."""
    taken = dict.fromkeys(_DEVICES, 1)
    found = []
    for name in names:
        slug = stem = slug_of(name)
        while slug in taken:
            taken[stem] += 1
            slug = f"{stem}-{taken[stem]}"
        taken[slug] = 1
        found.append(slug)
    return found
