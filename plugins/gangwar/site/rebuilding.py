"""What one build under a server leaves for the next, since a save changes little."""

from types import CodeType

from jinja2 import BytecodeCache
from jinja2.bccache import Bucket

from gangwar.files.folder import Files, Folder, read


class Reader:
    """Reads again only the files that have changed."""

    def __init__(self) -> None:
        self._files: Files = {}
        self._folder = Folder()

    def read(self, files: Files) -> Folder:
        same = {path for path, content in files.items() if self._files.get(path) == content}
        self._files, self._folder = files, read(files, known=self._folder.sound(same))
        return self._folder


class CompiledTemplates(BytecodeCache):
    """Keeps the theme compiled, since MkDocs makes a new Jinja environment for each build."""

    def __init__(self) -> None:
        self._code: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code
