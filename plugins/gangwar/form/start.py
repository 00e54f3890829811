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


def start(archives: list[Any]) -> Any:
    """Each archive is a JavaScript array of bytes. Returns the service's `call`."""
    for archive in archives:
        with zipfile.ZipFile(io.BytesIO(archive.to_bytes())) as packed:
            for member in packed.infolist():
                # Python holds bytecode to its source's time, so let that stand for the content.
                os.utime(packed.extract(member, HOME), (0, member.CRC >> 1))
    sys.path.append(str(HOME))
    sys.dont_write_bytecode = False
    service = importlib.import_module("gangwar.form.service")
    archive = service.Archive((HOME / "archive.json").read_bytes())
    call = service.FormService(archive).call
    gc.freeze()
    return call


def bytecode() -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in HOME.rglob("*.pyc"):
            archive.writestr(str(path.relative_to(HOME)), path.read_bytes())
    return packed.getvalue()
