"""This installation of gangwar, in a form that a forge can install too."""

import ipaddress
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from importlib.metadata import PackageNotFoundError, distribution
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from gangwar.disk.writing import write_new

PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
UV = "0.14.0"
"""The version of the installer that GitLab's pipelines use."""

_NAME = "gangwar"
_PACKAGES = ("gangwar", "gangwar_theme")
_EXAMPLE = Path(__file__).parent / "example"
_SAME_EVERY_TIME = {"SOURCE_DATE_EPOCH": "0"}


def example_folder(format_name: str = "") -> Path:
    """A format's example campaign. Gang War's is the project's own, which a wheel has a copy of."""
    own = Path(__file__).parent / f"example-{format_name}"
    return next(filter(Path.is_dir, (own, _EXAMPLE)), Path(__file__).parents[3] / "campaign")


def contents(folder: Path) -> Iterator[tuple[str, bytes]]:
    """Each file under a folder, by its path there, bar hidden and compiled ones."""
    for file in sorted(folder.rglob("*")):
        path = file.relative_to(folder)
        if file.is_file() and not any(part.startswith((".", "__pycache__")) for part in path.parts):
            yield path.as_posix(), file.read_bytes()


def reachable() -> str | None:
    """A requirement for exactly this version, if it came from a place that a forge can reach."""
    return requirement_for(json.loads(distribution(_NAME).read_text("direct_url.json") or "{}"))


def requirement_for(origin: dict[str, Any]) -> str | None:
    """A pinned requirement for a public `origin`, which the installer recorded as in PEP 610."""
    url = origin.get("url", "")
    parts = urlsplit(url)
    if parts.scheme != "https" or parts.username or parts.query or _is_local(parts.hostname or ""):
        return None
    fragment = {"subdirectory": origin.get("subdirectory")}
    if vcs := origin.get("vcs_info"):
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    elif digest := origin.get("archive_info", {}).get("hashes", {}).get("sha256"):
        fragment["sha256"] = digest
    else:
        return None
    suffix = "&".join(f"{key}={value}" for key, value in fragment.items() if value)
    return f"{_NAME} @ {url}{'#' + suffix if suffix else ''}"


def _is_local(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".localhost", ".internal", ".lan"))


def wheel() -> tuple[str, bytes]:
    """The name and content of a wheel of the installed files, whose own source may be gone."""
    installed = distribution(_NAME)
    members = {
        f"{package}/{path}": content
        for package in _PACKAGES
        for path, content in contents(Path(str(files(package))))
    }
    members |= {f"gangwar/scaffold/example/{p}": data for p, data in contents(example_folder())}
    for name in ("METADATA", "WHEEL", "entry_points.txt"):
        text = installed.read_text(name) or ""
        members[f"{_NAME}-{installed.version}.dist-info/{name}"] = text.encode()
    with TemporaryDirectory() as scratch:
        write_new({Path(scratch, "tree", path): content for path, content in members.items()})
        done = subprocess.run(
            [sys.executable, "-m", "wheel", "pack", "tree"],
            cwd=scratch,
            env=os.environ | _SAME_EVERY_TIME,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            last_line = done.stderr.strip().rpartition("\n")[2]
            raise OSError(f"gangwar could not be packed: {last_line}")
        [packed] = Path(scratch).glob("*.whl")
        return packed.name, packed.read_bytes()


def pins() -> list[str]:
    """The installed version of everything that gangwar needs."""
    versions: dict[str, str] = {}
    wanted, seen = [(_NAME, "")], set()
    while wanted:
        name, extra = needed = wanted.pop()
        if needed in seen:
            continue
        seen.add(needed)
        try:
            installed = distribution(name)
        except PackageNotFoundError:
            continue
        versions[name] = installed.version.partition("+")[0]
        for requirement in map(Requirement, installed.requires or ()):
            if not requirement.marker or requirement.marker.evaluate({"extra": extra}):
                other = canonicalize_name(requirement.name)
                wanted += [(other, each) for each in ("", *requirement.extras)]
    return [f"{name}=={version}" for name, version in sorted(versions.items()) if name != _NAME]
