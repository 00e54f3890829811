"""A campaign's files as git has them: at some commit, or as a merge would leave them."""

import io
import os
import posixpath
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from gangwar.disk import path_text
from gangwar.disk.pictures import MOST_MEGABYTES
from gangwar.files.folder import IMAGES, MOST_BYTES, is_ignored, kind_of
from gangwar.problems import Fault

_LINK = b"120000"
_AS_A_WORKFLOW = (
    *("-c", "user.name=github-actions[bot]"),
    *("-c", "user.email=41898282+github-actions[bot]@users.noreply.github.com"),
)


class GitError(Exception):
    """A git command failed. The exception's text says why, and what to do."""


class Difference(NamedTuple):
    """A path at which two trees differ."""

    path: str
    """The path from the repository's root."""
    added: bool
    plain: bool
    """It is now a file, and not a link or another repository."""


class _Blob(NamedTuple):
    path: str
    mode: bytes
    name: bytes
    size: int


@dataclass(frozen=True)
class Checkout:
    """A clone of the repository that holds a campaign."""

    root: Path
    folder: str
    """The campaign folder, from the root."""

    @classmethod
    def around(cls, folder: Path) -> "Checkout":
        root = Path(os.fsdecode(_git(folder, "rev-parse", "--show-toplevel").rstrip(b"\r\n")))
        return cls(root, Path(os.path.relpath(folder.resolve(), root.resolve())).as_posix())

    @staticmethod
    def clone(address: str, into: Path) -> None:
        """Copy the newest commit of a repository that needs no password."""
        _git(into, "clone", "--depth=1", "--", address, ".")

    def origin(self) -> str:
        return _git(self.root, "remote", "get-url", "origin").decode(errors="replace").strip()

    def remove_all_but(self, folder: str) -> None:
        """Delete every tracked file outside a folder."""
        _git(self.root, "rm", "-r", "--quiet", "--", ".", f":(exclude){folder}")

    def push_all(self, message: str, branch: str) -> None:
        """Commit everything on disk, as a workflow, and push it to the origin."""
        _git(self.root, "add", "--all")
        _git(self.root, *_AS_A_WORKFLOW, "commit", "--message", message)
        _git(self.root, "push", "origin", f"HEAD:refs/heads/{branch}")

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

    def fork_point(self, ref: str) -> str:
        """The commit at which HEAD left `ref`, so that what `ref` gained later is not compared."""
        commit = self.commit(ref)
        try:
            return _git(self.root, "merge-base", commit, "HEAD").decode().strip()
        except GitError:  # They share no history, or none that a shallow clone has.
            return commit

    def history(self, commit: str, most: int) -> list[str]:
        """A commit, and those before it on its own branch, newest first."""
        listed = _git(self.root, "rev-list", "--first-parent", f"--max-count={most}", commit, "--")
        return listed.decode().split()

    def subject(self, commit: str) -> str:
        """The first line of a commit's message."""
        return _git(self.root, "log", "-1", "--format=%s", commit, "--").decode(errors="replace")

    def fetch(self, ref: str) -> str:
        """The commit that `ref` names at the origin, now."""
        _git(self.root, "fetch", "--no-tags", "--no-recurse-submodules", "origin", ref)
        return self.commit("FETCH_HEAD")

    def merged(self, base: str, head: str) -> str:
        """The tree that merging would give. No file on disk is touched."""
        try:
            return _git(self.root, "merge-tree", "--write-tree", base, head).decode().strip()
        except GitError:
            hint = "If another report has taken its file's name, rename the file."
            raise GitError(f"Git cannot merge it. {hint}") from None

    def differences(self, old: str, new: str) -> list[Difference]:
        rows = _names(self.root, "diff-tree", "-z", "-r", "--no-renames", old, new)
        return [
            Difference(path, added=facts.endswith(" A"), plain=facts.split()[1].startswith("100"))
            for facts, path in zip(rows[::2], rows[1::2], strict=True)
        ]

    def paths_at(self, commit: str) -> list[str]:
        """Every file's path in the campaign folder, pictures included."""
        return [blob.path for blob in self._listing(commit)]

    def paths_on_disk(self) -> list[str]:
        """The path in the campaign folder of every file that `git add` would take now."""
        folder = self.root / self.folder
        listed = _names(folder, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
        return sorted({*listed} - {*_names(folder, "ls-files", "-z", "--deleted")})

    def file_at(self, commit: str, path: str) -> bytes | None:
        """A file's content, by its path from the root, or None if the commit lacks it."""
        try:
            return _git(self.root, "cat-file", "blob", f"{commit}:{path}")
        except GitError:
            return None

    def files_at(self, commit: str) -> dict[str, bytes | Fault]:
        """What the reader needs of each file, by its path in the campaign folder."""
        files: dict[str, bytes | Fault] = {}
        wanted, links = {}, []
        for path, mode, blob, size in self._listing(commit):
            if not is_ignored(path):
                # The reader refuses an outsize file by its length alone.
                files[path] = bytes(MOST_BYTES + 1) if size > MOST_BYTES else b""
                if kind_of(path) and not files[path]:
                    wanted[path] = blob
                    if mode == _LINK:
                        links.append(path)
        contents = dict(zip(wanted, self._blobs(list(wanted.values())), strict=True))
        for path in links:
            target = posixpath.join(
                posixpath.dirname(path), contents[path].decode(errors="replace")
            )
            contents[path] = contents.get(posixpath.normpath(target), b"")
        return files | contents

    def unpack_images(self, commit: str, target: Path) -> None:
        """Make `target` a campaign folder that has only the commit's pictures, and no link."""
        most = MOST_MEGABYTES * 1_000_000
        for path, mode, blob, size in self._listing(commit):
            if path.lower().startswith(f"{IMAGES}/") and "/." not in path and mode != _LINK:
                (target / path).parent.mkdir(parents=True, exist_ok=True)
                content = bytes(most + 1) if size > most else self._blobs([blob])[0]
                (target / path).write_bytes(content)

    def _listing(self, commit: str) -> Iterator[_Blob]:
        for row in _names(self.root / self.folder, "ls-tree", "-z", "-r", "--long", commit):
            facts, _, path = row.partition("\t")
            mode, kind, blob, size = facts.encode().split()
            if kind == b"blob":
                yield _Blob(path, mode, blob, int(size))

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
        paths = _names(self.root, "diff", "-z", "--name-only", "--no-renames", commit, "--")
        return [path for path in paths if not path.startswith(f"{self.folder}/")]

    def new_since(self, ref: str) -> list[Path]:
        """The files in and beside the campaign folder that are new or changed since `ref`."""
        home = (self.root / self.folder).parent if self.folder != "." else self.root
        untracked = _names(home, "ls-files", "-z", "--others", "--exclude-standard")
        try:
            changed = _names(
                home, "diff", "-z", "--name-only", "--relative", self.fork_point(ref), "--"
            )
        except GitError:  # Nothing is committed yet.
            changed = _names(home, "ls-files", "-z")
        return [home / path for path in sorted({*untracked, *changed})]


def _names(folder: Path, *words: str) -> list[str]:
    return [path_text(name) for name in _git(folder, *words).split(b"\0")[:-1]]


def _git(folder: Path, *words: str, given: bytes = b"") -> bytes:
    # A commit hook is given GIT_DIR, with which git would take any folder for the top.
    env = {name: value for name, value in os.environ.items() if name != "GIT_DIR"}
    env["GIT_TERMINAL_PROMPT"] = "0"
    try:
        done = subprocess.run(
            ["git", *words], cwd=folder, env=env, input=given, capture_output=True
        )
    except FileNotFoundError:
        raise GitError("Git is not installed, or is not on the PATH.") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().removeprefix("fatal: ")
        raise GitError(f"Git cannot work in {folder}: {' '.join(said.split())}")
    return done.stdout
