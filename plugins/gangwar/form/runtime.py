"""What the form runs on in the browser: fetched once, kept in a cache, and checked at each use."""

import atexit
import hashlib
import logging
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from click import ClickException

from gangwar.disk.cache import cache_folder

log = logging.getLogger("mkdocs.plugins.gangwar")


class Part(NamedTuple):
    sha256: str
    npm: str = ""
    member: str = ""


_LISTING = (files("gangwar.form") / "runtime.toml").read_text(encoding="utf-8")
PARTS = {name: Part(**part) for name, part in tomllib.loads(_LISTING).items()}
FOLDER = f"runtime-{hashlib.sha256(repr(PARTS).encode()).hexdigest()[:10]}"
"""In the cache and on the site. It follows the content, so a browser can keep it for good."""

_PLATFORM = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--abi=cp314")
_SECONDS = 300
_PAUSES = (2, 6)
"""Seconds before each further try of a download."""


class FetchError(Exception):
    pass


def runtime_files() -> list[Path]:
    """Nothing, if the runtime cannot be had. In CI, where nobody would notice, that is an error."""
    folder = cache_folder() / FOLDER
    found = _fetch_once(folder) if _damaged(folder) else folder
    if isinstance(found, Path):
        return [found / name for name in PARTS]
    if os.environ.get("CI"):
        raise ClickException(f"The report form's runtime could not be fetched ({found}).")
    # Not a warning, which would fail a strict build.
    log.info(
        "The report form is left out, and its page offers ready-to-fill reports instead: "
        "its runtime could not be fetched (%s).",
        found,
    )
    return []


def _damaged(folder: Path) -> list[str]:
    def checksum(name: str) -> str | None:
        try:
            return hashlib.sha256((folder / name).read_bytes()).hexdigest()
        except OSError:
            return None

    return [name for name, part in PARTS.items() if checksum(name) != part.sha256]


def _fetch_once(folder: Path) -> Path | FetchError:
    """A live-reloading server does not try again on each save, unless more has been damaged."""
    outcome = _fetch(folder)
    if isinstance(outcome, Path) and _damaged(outcome):
        _fetch.cache_clear()
        return _fetch(folder)
    return outcome


@cache
def _fetch(folder: Path) -> Path | FetchError:
    """Where the files are now, or what went wrong."""
    log.info("Fetching the report form's runtime (9 MB, once) into %s", folder)
    fresh = Path(tempfile.mkdtemp(prefix="gangwar-"))
    atexit.register(shutil.rmtree, fresh, ignore_errors=True)
    try:
        _download(fresh)
    except (FetchError, OSError, KeyError, tarfile.TarError) as error:
        return FetchError(error)
    if damaged := _damaged(fresh):
        return FetchError(f"{damaged[0]} does not match its checksum")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Each file arrives whole, so builds that run side by side cannot see half of one.
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            for name in PARTS:
                shutil.copyfile(fresh / name, Path(scratch, name)).replace(folder / name)
    except OSError as error:
        log.info("The cache cannot be written, so the next build will fetch it again: %s", error)
        return fresh
    return folder


def _download(into: Path) -> None:
    if not (npm := shutil.which("npm")):
        raise FetchError("it needs npm, which comes with Node.js")
    packed = {name: part for name, part in PARTS.items() if part.npm}
    packages = sorted({part.npm for part in packed.values()})
    pack = [npm, "pack", "--loglevel=error", "--ignore-scripts", "--fetch-retries=0"]
    _run("npm", [*pack, *packages], into)
    pins = ["==".join(wheel.split("-")[:2]) for wheel in PARTS if wheel not in packed]
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--retries=0"]
    _run("pip", [*pip, "--only-binary=:all:", "--implementation=cp", *_PLATFORM, *pins], into)
    for name, part in packed.items():
        with tarfile.open(into / f"{part.npm.replace('@', '-')}.tgz") as tarball:
            if member := tarball.extractfile(f"package/{part.member}"):
                (into / name).write_bytes(member.read())


def _run(tool: str, command: list[str], folder: Path) -> None:
    for pause in (0, *_PAUSES):
        time.sleep(pause)
        try:
            ran = subprocess.run(
                command, cwd=folder, capture_output=True, text=True, timeout=_SECONDS
            )
        except subprocess.TimeoutExpired:
            said = f"nothing for {_SECONDS} seconds"
            continue
        if ran.returncode == 0:
            return
        said = ran.stderr.strip().partition("\n")[0] or f"exit status {ran.returncode}"
    raise FetchError(f"{tool} said: {said}")
