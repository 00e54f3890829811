import os

import pytest

from tests.command.club import Club


@pytest.fixture(autouse=True)
def _no_forge(monkeypatch, tmp_path):
    """The tests may themselves run on a forge, or inside a repository."""
    for name in list(os.environ):
        if name.startswith(("GITHUB_", "GIT_")) or name in ("GANGWAR_AUTHOR", "NO_COLOR"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))


@pytest.fixture
def empty(tmp_path):
    (tmp_path / "club").mkdir()
    return Club(tmp_path / "club")


@pytest.fixture
def club(empty):
    return empty.start()
