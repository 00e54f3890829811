"""What `init` and `import` leave behind when the disk fills: everything or nothing."""

import errno
import re
from itertools import count
from pathlib import Path

import pytest

from gangwar.disk.writing import write_new

EXPORT = Path(__file__).with_name("yaktribe.json")


def fill_disk(patch, method, after):
    calls, real = count(), getattr(Path, method)

    def failing(path, what):
        if next(calls) < after:
            return real(path, what)
        if method == "write_bytes":
            real(path, what[:9])
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr(Path, method, failing)


@pytest.mark.parametrize("method", ["write_bytes", "rename"])
def test_init_leaves_nothing_and_can_be_run_again(empty, monkeypatch, method):
    monkeypatch.setattr("gangwar.scaffold.reachable", lambda: "gangwar @ https://example.org/g")
    with monkeypatch.context() as patch:
        fill_disk(patch, method, after=12)
        assert "No space left" in empty.run("init", "new/club", status=2).stderr
    assert list(empty.root.iterdir()) == []
    assert "Left as they were" not in empty.run("init", "new/club").stdout


def test_import_leaves_neither_the_gang_nor_its_ruling(club, monkeypatch):
    export = club.root / "gang.json"
    export.write_text(re.sub(r'("gang_type": *)"[^"]*"', r'\1"Sump Eels"', EXPORT.read_text()))
    before = set(club.root.rglob("*"))
    with monkeypatch.context() as patch:
        fill_disk(patch, "write_bytes", after=1)
        club.run("import", "yaktribe", export, "--player", "wick", status=2)
    assert set(club.root.rglob("*")) == before
    assert club.run("import", "yaktribe", export, "--player", "wick").stdout.count("Wrote") == 2


def test_a_file_that_is_there_stops_them_all(tmp_path):
    (tmp_path / "old").write_bytes(b"ours")
    with pytest.raises(FileExistsError):
        write_new({tmp_path / "a/new": b"", tmp_path / "old": b""})
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("old", b"ours")]
