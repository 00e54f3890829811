"""Run by worker.js in a bare Python: imports the engine, and keeps its bytecode for next time."""

import gc
import importlib
import io
import marshal
import os
import sys
import zipfile
from importlib.abc import SourceLoader
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from typing import Any

HOME = "/engine"


class ArchiveImporter(SourceLoader):
    """Imports straight from the archives. Unpacking them would take a quarter of a later start."""

    def __init__(self, archives: list[bytes], bytecode: bytes | None) -> None:
        self._members = {
            f"{HOME}/{member.filename}": (archive, member)
            for archive in map(zipfile.ZipFile, map(io.BytesIO, archives))
            for member in archive.infolist()
        }
        # A namespace package must be a real folder, and a library a real file.
        for top in {member.filename.split("/")[0] for _, member in self._members.values()}:
            Path(HOME, top).mkdir(parents=True, exist_ok=True)
        for path, (archive, member) in self._members.items():
            if path.endswith(".so"):
                archive.extract(member, HOME)
        self._compiled: dict[str, bytes] = marshal.loads(bytecode) if bytecode else {}
        self._changed = False

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        path = self.get_filename(name)
        return spec_from_file_location(name, path, loader=self) if path in self._members else None

    def get_filename(self, fullname: str) -> str:
        stem = f"{HOME}/{fullname.replace('.', '/')}"
        package = f"{stem}/__init__.py"
        return package if package in self._members else f"{stem}.py"

    def get_data(self, path: str) -> bytes:
        if path in self._compiled:
            return self._compiled[path]
        if path not in self._members:
            raise FileNotFoundError(path)
        archive, member = self._members[path]
        return archive.read(member)

    def path_stats(self, path: str) -> dict[str, int]:
        """Python holds bytecode to its source's time, so let that stand for the content."""
        _, member = self._members[path]
        return {"mtime": member.CRC, "size": member.file_size}

    def set_data(self, path: str, data: bytes) -> None:
        self._compiled[path], self._changed = bytes(data), True

    def bytecode(self) -> bytes | None:
        """None if this start compiled nothing."""
        return marshal.dumps(self._compiled) if self._changed else None


class Engine:
    def __init__(self, archives: list[Any], kept: Any = None) -> None:
        """The archives, and any bytecode that was kept, are JavaScript arrays of bytes."""
        gc.disable()
        importer = ArchiveImporter(
            [archive.to_bytes() for archive in archives], kept and kept.to_bytes()
        )
        sys.meta_path.insert(0, importer)
        sys.path.append(HOME)
        sys.dont_write_bytecode = False
        os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"
        service = importlib.import_module("gangwar.form.service")
        self._service = service.FormService(
            service.Archive(importer.get_data(f"{HOME}/archive.json"))
        )
        self.call, self.bytecode = self._service.call, importer.bytecode
        gc.freeze()

    def rest(self) -> None:
        """Between taps. Garbage is collected only now, since that can take longer than a tap."""
        gc.enable()
        self._service.calendar.look_ahead()
        gc.disable()
