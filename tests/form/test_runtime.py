"""Fetching and keeping the runtime, with a stand-in for npm and pip."""

import hashlib
import io
import subprocess
import tarfile

import pytest
from click import ClickException

from gangwar.form import runtime

WASM, WHEEL = "engine.wasm", "wheel-1.0-py3-none-any.whl"
CONTENT = b"the real thing"


class Tools:
    def __init__(self):
        self.failures, self.calls, self.content = 0, 0, CONTENT

    def run(self, command, cwd, **_):
        self.calls += 1
        if self.calls <= self.failures:
            return subprocess.CompletedProcess(command, 1, stderr="ECONNRESET\nand more")
        (cwd / WHEEL).write_bytes(self.content)
        with tarfile.open(cwd / "engine-1.0.tgz", "w:gz") as tarball:
            member = tarfile.TarInfo(f"package/{WASM}")
            member.size = len(self.content)
            tarball.addfile(member, io.BytesIO(self.content))
        return subprocess.CompletedProcess(command, 0)


@pytest.fixture
def tools(tmp_path, monkeypatch):
    checksum, tools = hashlib.sha256(CONTENT).hexdigest(), Tools()
    parts = {WASM: runtime.Part(checksum, "engine@1.0", WASM), WHEEL: runtime.Part(checksum)}
    monkeypatch.setattr(runtime, "PARTS", parts)
    monkeypatch.setattr(runtime, "_PAUSES", (0, 0))
    monkeypatch.setattr(runtime.subprocess, "run", tools.run)
    monkeypatch.setattr(runtime.shutil, "which", lambda name: name)
    monkeypatch.setenv("GANGWAR_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("CI", raising=False)
    return tools


def fetched():
    return [path.read_bytes() for path in runtime.runtime_files()]


def test_it_is_fetched_once(tools):
    assert fetched() == fetched() == [CONTENT, CONTENT]
    assert tools.calls == 2  # One each for npm and pip.


@pytest.mark.parametrize("left", [b"", b"the real thinG"])
def test_a_damaged_file_is_fetched_again(tools, left):
    runtime.runtime_files()[0].write_bytes(left)
    assert fetched() == [CONTENT, CONTENT]


def test_a_cache_that_cannot_be_written_is_done_without(tools, tmp_path):
    (tmp_path / "cache").write_text("Not a folder, which stops even root.")
    assert fetched() == [CONTENT, CONTENT]


def test_a_failed_download_is_tried_again(tools):
    tools.failures = 2
    assert fetched() == [CONTENT, CONTENT]


def test_a_download_that_keeps_failing_stops_only_a_build_in_ci(tools, monkeypatch):
    tools.failures = 3
    assert fetched() == []
    monkeypatch.setenv("CI", "true")
    with pytest.raises(ClickException, match="npm said: ECONNRESET"):
        fetched()


def test_a_download_that_fails_its_checksum_is_not_used(tools, tmp_path, caplog):
    tools.content = b"something else"
    with caplog.at_level("INFO", runtime.log.name):
        assert fetched() == []
    assert "does not match its checksum" in caplog.text
    assert list(tmp_path.iterdir()) == []
