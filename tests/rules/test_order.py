"""`id` says which filing a file is, and `after` what it was written on top of."""

import json
import random
from itertools import permutations

import pytest

from gangwar.engine.replay.timeline import Timeline
from gangwar.files.folder import read
from gangwar.views.export import export
from tests.dominion.support import season
from tests.support import War, encoded, referee

DAY = "date: 2027-03-01"
HIRE = "hire: [{name: Newt, type: Sister}]"
OPEN = "unfinished: true, crew: null"


def order(war):
    """The numbers of the dated files, as they replay."""
    assert not war.campaign.errors, war.campaign.errors
    dated = [chapter for chapter in war.campaign.chapters if chapter.documents]
    return ["+".join(sorted(source.stem for source in chapter.sources)) for chapter in dated]


def test_a_second_trip_sees_all_that_the_first_did():
    war = War().gang("wasps", Ada="gear: [Autopistol]")
    war.downtime("after: '2'", wasps="give: [{to: moles, items: [Autopistol]}]")
    war.downtime(DAY, wasps="move: [{item: Autopistol, from: Ada}]")
    assert war["moles"].stash == ["Autopistol"]


def test_a_battle_follows_a_trip_and_still_comes_before_the_days_rulings():
    war = War().ruling("adjust: {wasps: {fighters: {Newt: {xp: 2}}}}")
    war.battle(f"{DAY}, after: downtime/3.yml", wasps="crew: [Newt]").downtime(DAY, wasps=HIRE)
    assert order(war) == ["3", "2", "1"]
    assert war["Newt"].xp == 3  # 1 for taking part.


def test_a_gangs_second_game_moves_behind_its_first():
    war = War().gang("crows").downtime(wasps=HIRE).battle(f"{DAY}, after: '1'")
    war.downtime(f"{DAY}, game: 2", moles="buy: [Lasgun]")
    war.battle(f"{DAY}, game: 2", moles="", crows="")
    assert order(war) == ["1", "2", "3", "4"]


def test_after_outweighs_the_games_number():
    war = War().battle("after: '2'").ruling(f"{DAY}, game: 2, adjust: {{wasps: {{credits: 5}}}}")
    assert order(war) == ["2", "1"]


def test_a_battle_follows_what_either_half_names_and_may_name_its_other_half():
    war = War().battle(moles=OPEN).battle(f"{DAY}, after: ['1', '3']", wasps=OPEN)
    assert order(war.downtime(DAY, wasps=HIRE)) == ["3", "1+2"]


@pytest.mark.parametrize("after", ["gangs/wasps.yml", "rulings/1.yml"])
def test_battles_with_and_without_after_are_fought_side_by_side(after):
    war = War().gang("crows").gang("rats", like="moles", keys="player: grey").ruling("")
    war.battle(f"after: {after}").battle("date: 2027-03-08", crows="", rats="")
    first, second = war.campaign.chapters[-2:]
    assert first.round == second.round


def test_a_name_leads_on_to_the_correction():
    war = War().downtime(wasps="buy: [Lasgun]").downtime(f"{DAY}, replaces: '1'", wasps=HIRE)
    assert order(war.battle(f"{DAY}, after: '1'", wasps="crew: [Newt]")) == ["1", "3"]


def test_two_battles_of_one_game_need_after_between_them():
    war = War().gang("crows").battle().downtime(DAY, crows="buy: [Lasgun]")
    war.battle(f"{DAY}, after: '2'", wasps="", crows="").refuses("same-game")
    war.trees["battles/3.yml"]["after"] = "1"
    assert order(war) == ["1", "3", "2"]


def test_after_says_which_of_two_rulings_stands():
    war = War().ruling("after: '2', house_rules: {starting_credits: 900}")
    war.ruling(f"{DAY}, house_rules: {{starting_credits: 800}}")
    assert not war.campaign.errors
    assert war.campaign.rules.starting_credits == 900


def test_a_missing_file_is_one_error_however_much_is_built_on_it():
    war = War().battle("after: [first, second]", wasps="crew: [Newt]", moles=OPEN)
    war.battle(f"{DAY}, after: first", wasps=OPEN)
    war.downtime(f"{DAY}, after: '1'", wasps="retire: [Eft]")
    [error] = war.campaign.errors
    assert (str(error.code), error.path) == ("waits-for-file", ("after",))
    assert "first" in error.message


def test_an_unreadable_file_is_not_waited_for():
    files = War().battle("after: trip").files | {"downtime/trip.yml": "date: ["}
    assert [error.file for error in referee(files).errors] == ["downtime/trip.yml"]


def test_a_later_day_a_circle_and_a_name_that_reads_two_ways_are_refused():
    War().battle("after: '2'").ruling("").refuses("bad-order", "2027-03-08", file="1")
    War().battle("after: '1'").refuses("bad-order", "itself")
    late = War().battle("counts_from: 2027-03-20").downtime("after: '1'", wasps=HIRE)
    late.refuses("bad-order", "2027-03-20")
    circle = War().battle("after: '2'").ruling(f"{DAY}, after: '1'")
    circle.refuses("bad-order", "battles/1.yml and rulings/2.yml", file="1")
    war = War().ruling("").battle("after: '1'")
    war.trees["downtime/1.yml"] = {"date": "2027-03-01", "gangs": {"wasps": {"buy": "Lasgun"}}}
    war.refuses("bad-value", "downtime/1.yml and rulings/1.yml")


def test_the_files_names_have_no_say():
    def named(first, second, third):
        trips = {
            first: {"gangs": {"wasps": {"give": [{"to": "moles", "credits": 10}]}}},
            second: {"after": first, "gangs": {"wasps": {"buy": "Lasgun"}}},
            third: {"after": first, "gangs": {"wasps": {"buy": "Autopistol"}}},
        }
        files = {
            f"downtime/{name}.yml": json.dumps(trip | {"date": "2027-03-01"})
            for name, trip in trips.items()
        }
        campaign = referee(War().files | files)
        return json.dumps(export(campaign)), str([entry.event for entry in campaign.ledger])

    assert len({named(*names) for names in permutations("abc")}) == 1


@pytest.mark.parametrize("again", [DAY, f"{DAY}, game: 2", "date: 2027-05-01"])
def test_one_id_counts_once(again):
    war = War().battle("id: k3f9x2").battle(f"id: K3F9X2, {again}")
    war.refuses("same-id", "K3F9X2", "battles/1.yml", "battles/2.yml")


def test_one_id_is_refused_across_kinds_gangs_and_corrections():
    War().ruling("id: x").downtime("id: x", wasps=HIRE).refuses("same-id")
    war = War().gang("crows").battle("id: x", moles=OPEN)
    war.battle("id: x", wasps=OPEN, crows="").refuses("same-id")
    war = War().battle("id: x").battle(f"{DAY}, replaces: '1', winner: wasps")
    war.battle("id: x").refuses("same-id", "battles/2.yml")


def test_a_correction_keeps_the_id():
    war = War().battle("id: x").battle(f"id: x, {DAY}, replaces: '1', winner: wasps")
    assert (war["wasps"].wins, war["wasps"].battles) == (1, 1)


@pytest.mark.parametrize("other", [f"{DAY}, game: 2", "date: 2027-03-02"])
def test_halves_with_one_id_are_one_battle_whatever_their_date_or_game(other):
    war = War().battle("id: x", moles=OPEN).battle(f"id: x, {other}", wasps=OPEN)
    war.warns("halves-disagree", "2027-03-01")
    assert (war["wasps"].battles, war["Dig"].xp) == (1, 1)


def test_a_half_that_was_written_after_midnight_may_follow_a_trip_of_its_own_day():
    war = War().battle("id: x", moles=OPEN).downtime("date: 2027-03-02", moles="buy: [Lasgun]")
    assert order(war.battle("id: x, date: 2027-03-02, after: '2'", wasps=OPEN)) == ["2", "1+3"]


def test_files_with_different_ids_are_still_compared():
    gift = "give: [{to: moles, credits: 60}]"
    war = War().downtime("id: a", wasps=gift).downtime(f"id: b, {DAY}, after: '1'", wasps=gift)
    war.refuses("filed-twice")


def test_shopping_on_the_day_that_downtime_begins():
    war = season().ruling("cycle: 4").downtime(DAY, wasps=HIRE)
    war.warns("before-the-grant", "after: rulings/1.yml")
    assert war["wasps"].credits == 300 - 50
    war.trees["downtime/2.yml"]["after"] = "1"
    assert (war["wasps"].credits, war.codes("warning")) == (300, [])


def test_the_first_ally_takes_the_stake_whichever_half_names_the_winners():
    war = season().gang("rats", "player: grey", like="moles")
    war.battle("winner: [wasps, rats], stake: Old Ruins", wasps="", rats="", moles=OPEN)
    war.battle(f"{DAY}, winner: null, stake: Old Ruins", wasps=OPEN, rats=OPEN, moles="")
    assert "Old Ruins" in war["wasps"].territories


def test_any_night_obeys_after_whatever_its_files_are_called():
    dice, gangs = random.Random(1), ["wasps", "moles", "crows"]
    base = War().gang("crows").files

    def night(trees, names):
        files = {
            f"{kind}/{names[n]}.yml": json.dumps(tree | {"after": [names[m] for m in after]})
            for n, (kind, tree, after) in enumerate(trees)
        }
        chapters = Timeline(read(encoded(base | files))).chapters
        return [sorted(names.index(s.stem) for s in c.sources) for c in chapters if c.documents]

    for _ in range(60):
        trees = []
        for n in range(7):
            one, other = dice.sample(gangs, 2)
            kind, tree = dice.choice(
                [
                    ("battles", {"winner": one, "gangs": {one: {}, other: {}}, "game": 7 - n}),
                    ("downtime", {"gangs": {one: {"give": {"to": other, "credits": n + 1}}}}),
                    ("rulings", {"reason": f"No. {n}", "game": dice.choice([None, 1, 4])}),
                ]
            )
            after = [m for m in range(n) if dice.random() < 0.2]
            trees.append((kind, {k: v for k, v in tree.items() if v} | {"date": DAY[6:]}, after))
        steps = night(trees, list("abcdefg"))
        assert steps == night(trees, dice.sample("abcdefg", 7))
        step_of = {n: at for at, step in enumerate(steps) for n in step}
        assert all(step_of[m] < step_of[n] for n, (*_, after) in enumerate(trees) for m in after)


def test_halves_that_put_the_allies_in_two_orders_are_told():
    war = season().gang("rats", "player: grey", like="moles")
    war.battle("winner: [wasps, rats], stake: Old Ruins", wasps="", rats="", moles=OPEN)
    war.battle(f"{DAY}, winner: [rats, wasps]", wasps=OPEN, rats=OPEN, moles="")
    war.warns("halves-disagree", "Rats in battles/2.yml")
