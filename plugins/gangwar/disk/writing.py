"""Writing files whole, or not at all."""

import errno
import os
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory


def write_new(files: Mapping[Path, bytes]) -> None:
    """Make every file, or none of them. One that is there already is a `FileExistsError`."""
    if not files:
        return
    home = Path(os.path.commonpath([file.absolute().parent for file in files]))
    with _scratch(next(filter(Path.is_dir, (home, *home.parents)))) as scratch, ExitStack() as undo:
        drafts = {file: Path(scratch, str(number)) for number, file in enumerate(files)}
        for file, draft in drafts.items():
            draft.write_bytes(files[file])
        for file, draft in drafts.items():
            if os.path.lexists(file):
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(file))
            for folder in reversed(file.parents):
                if not folder.exists():
                    folder.mkdir()
                    undo.callback(folder.rmdir)
            draft.rename(file)
            undo.callback(file.unlink)
        undo.pop_all()


def overwrite(file: Path, content: bytes) -> None:
    with _scratch(file.parent) as scratch:
        draft = Path(scratch, "draft")
        draft.write_bytes(content)
        draft.replace(file)


def _scratch(folder: Path) -> TemporaryDirectory[str]:
    """A hidden folder for half-written files. It is on the same disk, so a move is atomic."""
    return TemporaryDirectory(prefix=".gangwar-", dir=folder)
