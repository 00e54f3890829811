import time

import pytest

from tests.command.club import MOLES, battle
from tests.command.forge.github import mock_github
from tests.command.forge.season import PLAYERS, Season


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The seconds for which the command would have slept."""
    asked = []
    monkeypatch.setattr(time, "sleep", asked.append)
    return asked


@pytest.fixture
def season(club, tmp_path):
    """The Wasps have 675 credits, and the Moles and Rats 805. The first two have met once."""
    club.write("gangs/rats.yml", MOLES.replace("Slag Moles", "Rats").replace("brown", "grey"))
    club.write(PLAYERS, "Yellow: 11\nbrown: 22\ngrey: 33\n").write("battles/old.yml", battle(8))
    club.write("../.github/workflows/check.yml", "name: Check\n")
    with mock_github(tmp_path, club.commit().root) as forge:
        yield Season(club, forge)
