"""A whole club night, handed in in any order, is merged and published with nobody looking."""

import random
from collections import Counter

import pytest

from gangwar.files.writing import dump
from tests.command.club import battle
from tests.command.forge.season import BROWN, GREY, YELLOW

pytestmark = pytest.mark.slow

PHONES = {"wasps": YELLOW, "moles": BROWN, "rats": GREY}
PURSES = {"wasps": 675, "moles": 805, "rats": 805}
HENCHMEN = {"wasps": ["Ada", "Bo"], "moles": ["Dig", "Delve"], "rats": ["Dig", "Delve"]}


class Night:
    """Four games and the trips between them. Each phone knows only of the files that it wrote."""

    def __init__(self, lots):
        self.lots, self.files = lots, []
        self.purses, self.gifts, self.games = dict(PURSES), Counter(), Counter()
        self.unhurt = {gang: list(names) for gang, names in HENCHMEN.items()}
        self.known = {gang: [] for gang in PHONES}
        for number in range(4):
            pair = lots.sample(list(PHONES), 2)
            self.play(f"game{number}", pair)
            if lots.random() < 0.7:
                self.shop(f"trip{number}", *pair)

    def play(self, name, pair):
        game = max(self.games[gang] for gang in pair) + 1
        heading = {"id": name, "game": game, "winner": pair[0], "scenario": "Rescue Mission"}
        sides = {gang: self.side(gang) for gang in pair}
        for gang in pair:
            self.games[gang] = game
        if self.lots.random() < 0.3:  # One phone takes both sides, and the other joins it.
            self.write(pair, f"battles/{name}.yml", heading | {"gangs": sides})
            return
        for gang in pair:
            half = {other: {"unfinished": True} for other in pair} | {gang: sides[gang]}
            self.write([gang], f"battles/{name}-{gang}.yml", heading | {"gangs": half})

    def side(self, gang):
        credits = self.lots.randrange(20, 90, 10)
        self.purses[gang] += credits
        side = {"crew": "all", "rewards": {"credits": credits}}
        if self.unhurt[gang] and self.lots.random() < 0.4:
            side["injuries"] = [{"fighter": self.unhurt[gang].pop(), "roll": 44}]
        return side

    def shop(self, name, gang, friend):
        """It spends all that it knows of, so the trip is legal only after the games before it."""
        gift = self.purses[gang] - 15
        self.purses[gang] = 0
        self.gifts[friend] += gift
        side = {"buy": ["Autogun"], "give": [{"to": friend, "credits": gift}]}
        self.write([gang], f"downtime/{name}.yml", {"id": name, "gangs": {gang: side}})

    def write(self, phones, path, content):
        after = sorted({known for gang in phones for known in self.known[gang]})
        text = dump({"date": "2027-03-15", "after": after or None} | content)
        self.files.append((PHONES[phones[0]], {path: text}))
        for gang in phones:
            self.known[gang].append(path)


@pytest.mark.parametrize("seed", range(3))
def test_every_file_is_merged_and_the_last_commit_is_published(season, seed):
    lots = random.Random(seed)
    night, forge = Night(lots), season.forge
    lots.shuffle(night.files)
    for author, files in night.files:
        season.propose(files, author)
        # Otherwise GitHub has dropped the run, or holds the Check of a first-time contributor.
        if lots.random() < 0.3:
            season.sweep()
    merged = season.sweep()
    assert [season.comment(number) for number in forge.pulls if number not in merged] == []
    assert forge.published[-1] == season.club.git("rev-parse", "main")
    gangs = season.club.export()["gangs"]
    for gang in PHONES:
        assert gangs[gang]["credits"] == night.purses[gang] + night.gifts[gang]


def test_a_report_waits_for_a_ruling_that_waits_for_the_arbitrator(season):
    ruling = {"rulings/gift.yml": "date: 2027-03-15\nreason: Owed\nadjust: {wasps: {credits: 5}}\n"}
    season.propose({"battles/new.yml": battle(15, top="after: [rulings/gift.yml]")})
    season.propose(ruling)
    season.propose({"downtime/a.yml": "date: 2027-03-15\ngangs: {rats: {buy: [Autogun]}}\n"}, GREY)
    assert season.sweep() == [3]
    assert "This waits for another file" in season.comment(1)
    assert "rulings/gift.yml" in season.comment(1)
    assert "This waits for the Arbitrator" in season.comment(2)
    season.arbitrate(ruling)
    assert season.sweep() == [1, 3]


def test_a_report_is_freed_from_a_file_that_never_comes_by_taking_out_its_name(season):
    said = season.why_it_waits({"battles/new.yml": battle(15, top="after: [downtime/lost.yml]")})
    assert "If it will never come, take it out of" in said
    season.forge.push(1, season.commit({"battles/new.yml": battle(15)}, on="refs/pull/1/head"))
    assert season.sweep() == [1]


def test_a_file_that_was_merged_too_soon_does_not_keep_out_the_one_that_it_follows(season):
    season.arbitrate({"battles/two.yml": battle(15, top="game: 2\nafter: [battles/one.yml]")})
    season.propose({"battles/one.yml": battle(15, "wasps", "rewards: {credits: 10}")})
    assert season.sweep() == [1], season.comment(1)
