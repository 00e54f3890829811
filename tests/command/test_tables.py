"""`standings`, `export` and `show`."""

import csv
import io
import re

import pytest

from tests.command.club import battle

WIN = """
    rewards: {credits: 70, reputation: 2}, injuries: [{fighter: Ada, roll: 44}],
    actions: [{fighter: Regina, action: Work the Turf, roll: 4}],
    buy: [{item: Lasgun, price: 15, for: Bo}]
"""


@pytest.fixture
def club(club):
    return club.write("battles/one.yml", battle(8, "wasps", " ".join(WIN.split())))


def cells(text):
    return [re.split(r"  +", line.strip()) for line in text.splitlines()]


def test_the_table_ranks_by_reputation(club):
    said = club.run("standings").stdout
    # 675 + 70 + (4 + 1) x 10 - 15 = 780 credits, and 375 + 15 = 390 rating.
    assert ["1", "Sump Wasps", "yellow", "3", "2", "1-0-0", "390", "780", "1", "W"] in cells(said)
    assert ["2", "Slag Moles", "brown", "1", "-1", "0-0-1", "245", "805", "1", "L"] in cells(said)


@pytest.mark.parametrize("name", ["=SUM(A1)", "+1", "-2+3", "@cmd", "a;=1+1"])
def test_a_name_never_becomes_a_formula(club, name):
    club.edit("gangs/moles.yml", "Slag Moles", f'"{name}"')
    text = club.run("standings", "--format", "csv").stdout
    _, moles = csv.DictReader(io.StringIO(text))
    assert moles["gang"].replace("'", "") == name
    assert not any(part.startswith(tuple("=+-@")) for part in moles["gang"].split(";"))
    assert (moles["score"], moles["credits"]) == ("-1", "805")


def test_a_name_is_not_read_as_terminal_markup(club):
    club.edit("gangs/moles.yml", "Slag Moles", '"[/bold] :smile:"')
    assert "[/bold] :smile:" in club.run("standings").stdout


def test_export_at_a_day_includes_that_day(club):
    assert club.export("--at", "2027-03-07")["gangs"]["wasps"]["credits"] == 675
    assert club.export("--at", "8 Mar 2027")["gangs"]["wasps"]["credits"] == 780


def test_a_gang_shows_the_working_of_its_totals(club):
    rows = cells(club.run("show", "Sump Wasps").stdout)
    assert ["Ada", "Sister", "Ganger", "in Recovery", "1", "50"] in rows
    assert ["Turf", "Territory", "50"] in rows
    assert ["Rating", "390"] in rows
    assert ["battles/one.yml:5", "Rewards", "70", "745"] in rows
    assert ["Credits", "780"] in rows
    assert ["Reputation", "3"] in rows


def test_a_long_ledger_starts_with_what_is_brought_forward(club):
    for day in range(1, 31):
        ruling = f"date: 2027-04-{day:02}\nreason: Dues {day}\nadjust: {{wasps: {{credits: -1}}}}"
        club.write(f"rulings/{day}.yml", ruling)
    assert ["Brought forward", "775"] in cells(club.run("show", "wasps").stdout)
    assert "Brought forward" not in club.run("show", "wasps", "--all").stdout


@pytest.mark.parametrize("words", [["bo"], ["wasps/Bo"], ["wasps", "Bo"], ["Bo", "campaign"]])
def test_a_fighter_shows_the_working_of_their_value(club, words):
    rows = cells(club.run("show", *words).stdout)
    assert rows[rows.index(["Base value", "50"]) :][:3] == [
        ["Base value", "50"],
        ["Lasgun", "15"],
        ["Value", "65"],
    ]


def test_a_career_names_the_rule_and_says_when_it_is_cut(club):
    assert "Taking part: +1 XP." in club.run("show", "Bo").stdout
    for day in range(1, 31):
        adjust = "adjust: {wasps: {fighters: {Bo: {xp: 1}}}}"
        club.write(f"rulings/{day}.yml", f"date: 2027-04-{day:02}\nreason: Drill {day}\n{adjust}")
    # She joined, took part and was given a Lasgun: 33 lines, of which 25 are shown.
    assert "Give --all for 8 earlier lines." in club.run("show", "Bo").stdout
    assert "Bo joined" in club.run("show", "Bo", "--all").stdout


def test_a_name_in_two_gangs_wants_its_gang(club):
    club.edit("gangs/moles.yml", "Dig,", "Bo,")
    assert "moles/Bo or wasps/Bo" in club.run("show", "Bo", status=2).stderr
