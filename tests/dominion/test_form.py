"""The report form, on the example campaign."""

import pytest

from gangwar.scaffold.package import contents, example_folder
from tests.form.player import Player, battle, replayed, service_for

FILES = {path: data.decode() for path, data in contents(example_folder("dominion"))}
DAY = "2026-10-29"


@pytest.fixture(scope="module")
def service():
    return service_for(FILES)


@pytest.mark.parametrize(
    ("mine", "theirs"), [("velvet-thorns", "deep-shift"), ("deep-shift", "velvet-thorns")]
)
def test_either_player_is_asked_the_stake_and_can_collect_from_it(service, mine, theirs):
    player = battle(service, mine, theirs, date=DAY, today=DAY)
    legal = [c["label"] for c in player.question("at stake")["choices"] if not c["objection"]]
    assert legal[:2] == ["Old Ruins", "Sludge Sea"]
    assert "Narco Den" not in legal
    before = player.credits
    player.answer("at stake", "Old Ruins").take("Use Old Ruins").answer("Old Ruins", [2])
    assert player.credits == before + 20
    assert "Old Ruins" in [land.name for land in player.after(FILES)[mine].territories]


def test_a_declined_challenge_is_claimed(service):
    player = Player(
        service, "downtime", DAY, heading={"date": DAY}, gangs=["deep-shift"], own=["deep-shift"]
    )
    player.take("Claim the stake").answer("that declined", "Open Circuit").answer(
        "at stake", "Old Ruins"
    )
    assert player.after(FILES)["deep-shift"].territories[-1].name == "Old Ruins"


def test_the_arbitrator_begins_a_cycle(service):
    heading = {"date": DAY, "reason": "Time", "cycle": "4"}
    file = Player(service, "rulings", DAY, heading=heading, gangs=[], own=[]).file()
    assert replayed(FILES | {file["path"]: file["text"]})[0].state.progress.phase == "downtime"
