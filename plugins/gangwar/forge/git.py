"""A campaign's files as git has them at some commit."""

import io
import os
import posixpath
import subprocess
from dataclasses import dataclass
from pathlib import Path

from gangwar.files.folder import MOST_BYTES, is_ignored, kind_of
from gangwar.problems import Fault

_LINK = b"120000"


class GitError(Exception):
    """Its text says what is wrong, and what to do."""


@dataclass(frozen=True)
class Checkout:
    root: Path
    folder: str
    """The campaign folder, from the root."""

    @classmethod
    def around(cls, folder: Path) -> "Checkout":
        root = Path(os.fsdecode(_git(folder, "rev-parse", "--show-toplevel").rstrip(b"\r\n")))
        return cls(root, Path(os.path.relpath(folder.resolve(), root.resolve())).as_posix())

    def commit(self, ref: str) -> str:
        try:
            found = _git(
                self.root, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}"
            )
        except GitError:
            shallow = _git(self.root, "rev-parse", "--is-shallow-repository").startswith(b"true")
            hint = (
                "This clone is shallow, so fetch it first: raise `fetch-depth` in a workflow, "
                "or run `git fetch --unshallow`."
                if shallow
                else "Name a branch, a tag or a commit, such as origin/main."
            )
            raise GitError(f"Git knows no commit called {ref}. {hint}") from None
        return found.decode().strip()

    def files_at(self, commit: str) -> dict[str, bytes | Fault]:
        """What the reader needs of each file, by its path in the campaign folder."""
        listing = _git(self.root / self.folder, "ls-tree", "-r", "-z", "--long", commit)
        files: dict[str, bytes | Fault] = {}
        wanted, links = {}, []
        for row in filter(None, listing.split(b"\0")):
            facts, _, name = row.partition(b"\t")
            mode, kind, blob, size = facts.split()
            path = name.decode(errors="replace")
            if kind == b"blob" and not is_ignored(path):
                # The reader refuses an outsize file by its length alone.
                files[path] = bytes(MOST_BYTES + 1) if int(size) > MOST_BYTES else b""
                if kind_of(path) and not files[path]:
                    wanted[path] = blob
                    links += [path] * (mode == _LINK)
        contents = dict(zip(wanted, self._blobs(list(wanted.values())), strict=True))
        for path in links:
            target = posixpath.join(
                posixpath.dirname(path), contents[path].decode(errors="replace")
            )
            contents[path] = contents.get(posixpath.normpath(target), b"")
        return files | contents

    def _blobs(self, names: list[bytes]) -> list[bytes]:
        asked = b"".join(name + b"\n" for name in names)
        stream = io.BytesIO(_git(self.root, "cat-file", "--batch", given=asked))
        blobs = []
        for _ in names:
            size = stream.readline().split()[-1]
            if not size.isdigit():
                raise GitError("This clone lacks some of the base's files. Fetch it again.")
            blobs.append(stream.read(int(size) + 1)[:-1])
        return blobs

    def changed_elsewhere(self, commit: str) -> list[str]:
        """The tracked files outside the campaign folder that differ from the commit's."""
        if self.folder == ".":
            return []
        names = _git(self.root, "diff", "--name-only", "--no-renames", "-z", commit, "--")
        paths = names.decode(errors="replace").split("\0")
        return [path for path in paths if path and not path.startswith(f"{self.folder}/")]


def _git(folder: Path, *words: str, given: bytes = b"") -> bytes:
    try:
        done = subprocess.run(["git", *words], cwd=folder, input=given, capture_output=True)
    except FileNotFoundError:
        raise GitError("Git is not installed, or is not on the PATH.") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().removeprefix("fatal: ")
        raise GitError(f"Git cannot work in {folder}: {' '.join(said.split())}")
    return done.stdout
