"""Run by worker.js in a bare Python: unpacks the engine, and keeps its bytecode for next time."""

import gc
import importlib
import io
import os
import sys
import zipfile
from pathlib import Path
from typing import Any

HOME = Path("/engine")
_unpacked: dict[str, int] = {}
"""The time that each file was given."""


def start(archives: list[Any]) -> Any:
    """Each archive is a JavaScript array of bytes. Returns the service's `call`."""
    for archive in archives:
        with zipfile.ZipFile(io.BytesIO(archive.to_bytes())) as packed:
            for member in packed.infolist():
                # Python holds bytecode to its source's time, so let that stand for the content.
                path = packed.extract(member, HOME)
                _unpacked[path] = member.CRC >> 1
                os.utime(path, (0, _unpacked[path]))
    sys.path.append(str(HOME))
    sys.dont_write_bytecode = False
    service = importlib.import_module("gangwar.form.service")
    archive = service.Archive((HOME / "archive.json").read_bytes())
    call = service.FormService(archive).call
    gc.freeze()
    return call


def bytecode() -> bytes | None:
    """None if this start compiled nothing."""
    paths = list(HOME.rglob("*.pyc"))
    if all(_unpacked.get(str(path)) == round(path.stat().st_mtime) for path in paths):
        return None
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in paths:
            archive.writestr(str(path.relative_to(HOME)), path.read_bytes())
    return packed.getvalue()
