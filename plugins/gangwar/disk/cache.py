"""A bounded store of JSON in the user's cache folder, which may be lost or damaged at any time."""

import json
import os
import sys
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import pydantic
from platformdirs import user_cache_path
from ruamel import yaml

import gangwar
from gangwar.disk.writing import overwrite

MOST_BYTES = 100_000_000


def cache_folder() -> Path:
    return Path(os.environ.get("GANGWAR_CACHE") or user_cache_path("gangwar"))


class Cache:
    """Holds values by key, for this exact version of the engine.

    A file starts with a checksum of its name and content. Whatever is wrong with it, or with the
    folder, the value is merely missing.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._names: set[str] = set()
        with suppress(OSError):
            self._names = {file.name for file in folder.iterdir()}

    def get(self, key: str) -> Any:
        if not self._names or (name := _name(key)) not in self._names:
            return None
        try:
            checksum, _, content = (self._folder / name).read_bytes().partition(b"\n")
        except OSError:
            return None
        with suppress(OSError):
            os.utime(self._folder / name)
        return json.loads(content) if checksum == _checksum(name, content) else None

    def put(self, key: str, value: object) -> None:
        name, content = _name(key), json.dumps(value, default=str).encode()
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            overwrite(self._folder / name, _checksum(name, content) + b"\n" + content)
            self._names.add(name)
            self._trim()

    def _trim(self) -> None:
        """Delete the files that were used longest ago, as far as the limit demands."""
        files = {file: file.stat() for file in self._folder.glob("*.json")}
        total = 0
        for file in sorted(files, key=lambda file: -files[file].st_mtime):
            total += files[file].st_size
            if total > MOST_BYTES:
                file.unlink(missing_ok=True)


def _name(key: str) -> str:
    return f"{sha256(f'{_engine()} {key}'.encode()).hexdigest()}.json"


def _checksum(name: str, content: bytes) -> bytes:
    return sha256(name.encode() + content).hexdigest().encode()


@cache
def _engine() -> str:
    """A hash of the code and the rules, which can change while the version's number does not."""
    package = Path(gangwar.__file__).parent
    digest = sha256(f"{sys.version} {pydantic.VERSION} {yaml.__version__}".encode())
    for file in sorted([*package.rglob("*.py"), *package.glob("ruleset/*/*.yml")]):
        digest.update(file.read_bytes())
    return digest.hexdigest()
