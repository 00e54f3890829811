"""The Python that the form runs in the browser: fetched once, checked, and kept in a cache."""

import hashlib
import logging
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

log = logging.getLogger("mkdocs.plugins.gangwar")

PYODIDE = "314.0.8"
_TARBALL = f"pyodide-{PYODIDE}.tgz"
_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_PLATFORM = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--abi=cp314")
CHECKSUMS = {
    _TARBALL: "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    "annotated_types-0.9.0-py3-none-any.whl": (
        "aaec44242fa1ca64010f6ee8b9f5c19108ad9d0ffed1bdf51a6676c639261ed0"
    ),
    "pydantic-2.14.4-py3-none-any.whl": (
        "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc"
    ),
    "pydantic_core-2.50.5-cp314-cp314-pyemscripten_2026_0_wasm32.whl": (
        "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1"
    ),
    "ruamel_yaml-0.19.1-py3-none-any.whl": (
        "27592957fedf6e0b62f281e96effd28043345e0e66001f97683aa9a40c667c93"
    ),
    "typing_extensions-4.16.0-py3-none-any.whl": (
        "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8"
    ),
    "typing_inspection-0.4.5-py3-none-any.whl": (
        "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39"
    ),
}
"""The SHA-256 of each download."""
_WHEELS = [name for name in CHECKSUMS if name != _TARBALL]
_SECONDS = 300

VERSION = hashlib.sha256("".join(CHECKSUMS.values()).encode()).hexdigest()[:10]
"""Names the folder, in the cache and on the site, so that a browser can keep its files for good."""


def runtime_files() -> list[Path]:
    """Nothing, if the runtime cannot be had."""
    folder = (
        Path(os.environ.get("GANGWAR_CACHE") or user_cache_path("gangwar")) / f"runtime-{VERSION}"
    )
    files = [folder / name for name in (*_PYODIDE_FILES, *_WHEELS)]
    if all(file.is_file() for file in files) or not (obstacle := _fetch_once(folder)):
        return files
    # Not a warning, which would fail a strict build.
    log.info(
        "The report form is left out, and its page offers ready-to-fill reports instead: "
        "its runtime could not be fetched (%s).",
        obstacle,
    )
    return []


@cache
def _fetch_once(folder: Path) -> str | None:
    """What went wrong, if anything. A live-reloading server does not try again on each save."""
    log.info("Fetching the report form's runtime (9 MB, once) into %s", folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            _download(Path(scratch))
            _install(Path(scratch), folder)
    except subprocess.CalledProcessError as error:
        said = error.stderr.strip().splitlines() or [f"exit status {error.returncode}"]
        return f"{'npm' if 'pack' in error.cmd else 'pip'} said: {said[0]}"
    except (OSError, ValueError, subprocess.TimeoutExpired) as error:
        return str(error)
    return None


def _download(scratch: Path) -> None:
    if not (npm := shutil.which("npm")):
        raise FileNotFoundError("it needs npm, which comes with Node.js")
    pins = ["==".join(wheel.split("-")[:2]) for wheel in _WHEELS]
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--retries=1"]
    for command in (
        [
            npm,
            "pack",
            "--loglevel=error",
            "--ignore-scripts",
            "--fetch-retries=0",
            f"pyodide@{PYODIDE}",
        ],
        [*pip, "--only-binary=:all:", "--implementation=cp", *_PLATFORM, *pins],
    ):
        subprocess.run(
            command, cwd=scratch, check=True, capture_output=True, text=True, timeout=_SECONDS
        )


def _install(scratch: Path, folder: Path) -> None:
    for name, checksum in CHECKSUMS.items():
        if hashlib.sha256((scratch / name).read_bytes()).hexdigest() != checksum:
            raise ValueError(f"{name} does not match its checksum")
    with tarfile.open(scratch / _TARBALL) as tarball:
        for name in _PYODIDE_FILES:
            member = tarball.extractfile(f"package/{name}")
            assert member is not None
            (scratch / name).write_bytes(member.read())
    # Each file arrives whole, so builds that run side by side cannot see half of one.
    for name in (*_PYODIDE_FILES, *_WHEELS):
        (scratch / name).replace(folder / name)
