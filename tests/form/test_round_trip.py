"""A file that is opened in the form and handed over unchanged says the same."""

from collections import Counter

import pytest

from gangwar.disk import files_in
from gangwar.views.export import export
from tests.files.frozen import FROZEN
from tests.form.club import FILES
from tests.form.player import correction, replayed, service_for
from tests.simulator import simulate
from tests.support import NEWEST

RENAMED = FILES | {
    "gangs/dogs.yml": FILES["gangs/dogs.yml"].replace("name: Gus", "name: Gustav, formerly: Gus"),
    "battles/old.yml": """
date: 2027-01-05
winner: dogs
gangs:
  dogs: {crew: [Gus], extra_xp: {Gus: 2}, took_out: {gus: [Kit]}}
  queens: {crew: all}
""",
    "rulings/old.yml": "date: 2027-01-06\nreason: Fair\nadjust: {dogs: {fighters: {Gus: {xp: 3}}}}",
}


def meaning(files):
    """The export, and everything that the site tells of each gang."""
    campaign, _ = replayed(files)
    entries = (entry for chapter in campaign.chapters for entry in chapter.entries)
    told = Counter((entry.gang, entry.event.told(campaign.state)) for entry in entries)
    return export(campaign), told


def each_file_says_the_same(files):
    service, before = service_for(files), meaning(files)
    assert service.archive.index.days
    for number, path in enumerate(service.archive.index.days):
        player = correction(service, path, str(number))
        assert player.pending == [], path
        assert meaning(files | {player.file()["path"]: player.text()}) == before, player.text()


@pytest.mark.slow
@pytest.mark.parametrize("folder", FROZEN, ids=lambda folder: folder.name)
def test_every_frozen_file(folder):
    files = files_in(folder / "campaign")
    each_file_says_the_same({path: files[path].decode() for path in files if ".y" in path})


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", NEWEST)
def test_every_simulated_file(ruleset):
    each_file_says_the_same(simulate(3, battles=5, gangs=3, ruleset=ruleset))


def test_allies_stay_in_their_order():
    sides = "gangs: {dogs: {crew: all}, queens: {crew: all}, slabs: {unfinished: true}}"
    files = FILES | {"battles/allies.yml": f"date: 2027-01-05\nwinner: [queens, dogs]\n{sides}"}
    assert "winner: [queens, dogs]" in correction(service_for(files), "battles/allies.yml").text()


def test_a_described_statline_keeps_its_dashes():
    stats = "stats: [4, 4, '-', 3, 3, 1, 4, 1, '-', 7, 7, 7]"
    hound = f"  - {{name: Rex, type: Hound, category: ganger, price: 30, {stats}}}\n"
    files = FILES | {"gangs/dogs.yml": FILES["gangs/dogs.yml"] + hound}
    player = correction(service_for(files), "gangs/dogs.yml")
    assert " ".join(player.question("The statline")["answer"]) == "4 4 - 3 3 1 4 1 - 7 7 7"
    rex = player.after(files)["dogs"].fighters["rex"]
    assert list(rex.stats.values()) == [4, 4, None, 3, 3, 1, 4, 1, None, 7, 7, 7]


def test_an_old_battle_opens_under_a_renamed_fighter_s_new_name():
    player = correction(service_for(RENAMED), "battles/old.yml")
    assert player.question("crew of Iron Dogs")["answer"] == ["Gustav"]
    assert player.question("Gustav: extra XP")["answer"] == 2
    assert len(player.question("Gustav: enemies")["answer"]) == 1
    # 1 for taking part, 2 for the kill, 5 as corrected, and the ruling's 3.
    assert player.answer("Gustav: extra XP", 5).after(RENAMED)["dogs"].fighters["gus"].xp == 11


def test_an_old_ruling_lists_a_renamed_fighter_once():
    player = correction(service_for(RENAMED), "rulings/old.yml")
    offers = [offer["label"] for item in player.items("offers") for offer in item["offers"]]
    assert [card["title"] for card in player.items("entry")] == ["Gustav"]
    assert "Gustav" not in offers


def test_a_listed_type_keeps_the_rank_that_it_has_risen_to():
    risen = FILES["gangs/dogs.yml"].replace(
        "Gus, type: Gunner", "Gus, type: Gunner, category: champion"
    )
    files = FILES | {"gangs/dogs.yml": risen}
    gus = correction(service_for(files), "gangs/dogs.yml").after(files)["dogs"].fighters["gus"]
    assert gus.category == "champion"
