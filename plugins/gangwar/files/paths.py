"""Finding a file by the name that another gives it, under `replaces` or `after`."""

from collections import defaultdict
from collections.abc import Iterable
from unicodedata import normalize


class PathIndex:
    """A name is a path, with or without its folders and its ending, in any letter case."""

    def __init__(self, paths: Iterable[str]) -> None:
        self.paths = list(paths)
        self._by_stem: defaultdict[str, list[str]] = defaultdict(list)
        for path in self.paths:
            self._by_stem[_parts(path)[-1]].append(path)

    def find(self, name: str) -> list[str]:
        """Every path that the name could mean."""
        typed = _parts(name)
        return [
            path
            for path in self._by_stem.get(typed[-1], ())
            if all(a == b for a, b in zip(_parts(path)[::-1], typed[::-1], strict=False))
        ]


def _parts(path: str) -> list[str]:
    plain = normalize("NFC", path).casefold().replace("\\", "/")
    parts = plain.removesuffix(".yml").removesuffix(".yaml").split("/")
    return [part for part in parts if part not in ("", ".")] or [""]
