"""What pages say of the rules, the working and the odd turns of a campaign."""

import json

import pytest

from gangwar.site.output import read
from tests.site.clubs import Page, Rendered, battle, build, gang
from tests.support import War


def test_a_price_says_whose_it_is_and_since_which_ruling():
    war = War("house_rules: {gang_types: {Escher: {prices: {Lasgun: 10}}}}")
    war.ruling("house_rules: {items: {Boltgun: {price: 80}}}")
    war.ruling("house_rules: {starting_credits: 900}")
    site = Rendered(war.files)
    boltgun = site.row("campaign-rules/prices/", "price-boltgun")
    assert "55 " in boltgun.partition("Escher")[0]
    assert "80 Any other gang, at the Trading Post, rarity 8 House rule since the ruling" in boltgun
    assert "since the ruling of 1 Mar 2027" in boltgun
    assert "10 Escher House rule 1" in site.row("campaign-rules/prices/", "price-lasgun")
    rules = site["campaign-rules/"].text
    assert "Lasgun, in Escher's prices: 10, in place of 5" in rules
    assert "Starting credits: 900, in place of 1000 since the ruling of 8 Mar 2027" in rules


def test_an_item_that_is_removed_keeps_its_profile_but_leaves_the_price_list():
    war = War("house_rules: {items: {Zapper: {like: Boltgun}}}").gang("wasps", Ada="gear: [Zapper]")
    site = Rendered(war.ruling("house_rules: {items: {Zapper: null}}").files)
    assert "Zapper 12/24 +1/- 4 -1 2 6+" in site["gangs/wasps/"].text
    assert "Zapper" not in site["campaign-rules/prices/"].text


def test_a_ruling_shows_the_ratings_that_its_house_rule_moves():
    war = War().holds("wasps", "Turf", "Clinic").ruling("house_rules: {rating_per_territory: 10}")
    text = Rendered(war.files)["rulings/1/"].text
    assert "Rating per territory: 10, in place of 50" in text
    assert "Sump Wasps With 2 territories, its rating goes from 540 to 460." in text
    assert "Slag Moles" not in text


def test_a_lost_fighters_value_is_what_it_was_at_the_time():
    # A Sister is 50 and a Boltgun 55. Ada's goes to the Stash, and Bo buys one once she is free.
    war = War().gang("wasps", Ada="gear: [Boltgun]")
    war.battle(wasps="injuries: [{fighter: Ada, roll: 66}, {fighter: Bo, roll: 55, escape: 1}]")
    war.battle(wasps="rescued: [Bo], move: [{item: Boltgun, to: Bo}]")
    site = Rendered(war.files)
    assert "Ada died. Their value of 105 leaves the rating." in site["battles/1/"].text
    assert "by Slag Moles. Their value of 50 leaves the rating." in site["battles/1/"].text
    assert "Bo was freed. Their value of 50 returns to the rating." in site["battles/2/"].text


def test_a_skirmish_is_not_counted_and_a_late_report_leaves_the_dateline():
    war = (
        War().battle().battle("skirmish: Demo").battle("date: 2027-02-01, counts_from: 2027-03-15")
    )
    site = Rendered(war.files)
    assert "2 gangs 2 battles 15 Mar 2027" in site[""].text
    assert "yellow · 15 Mar 2027" in site["gangs/wasps/roster/"].text


@pytest.mark.parametrize("address", ["", "roster/", "fighters/ada/"])
def test_every_page_of_a_gangs_figures_warns_of_an_unfinished_side(address):
    text = Rendered(War().battle(wasps="unfinished: true").files)[f"gangs/wasps/{address}"].text
    assert "These figures wait on 1 unfinished report" in text
    assert "Nobody misses" not in text


def test_the_roster_sheet_marks_a_leader_of_any_type():
    war = War().battle(wasps="injuries: [{fighter: Regina, roll: 66}]")
    assert "Sting Gang Matriarch · Leader" in Rendered(war.files)["gangs/wasps/roster/"].text


def test_the_referees_notes_are_gathered_on_one_page():
    war = War().battle("waive: {expect-differs: Bad at sums}", wasps="expect: {credits: 1}")
    site = Rendered(war.files)
    assert "1 note by the referee" in site["campaign-rules/"].text
    assert "Bad at sums Slag Moles and Sump Wasps drew" in site["campaign-rules/notes/"].text


def test_a_discounted_hire_shows_its_value_and_the_discount():
    site = Rendered(War().downtime(moles="hire: [{name: Tunk, type: Ambot}]").files)
    assert "worth 215, for 185, which is 30 off." in site["downtime/2027-03-01/"].text


def test_a_battles_opening_sentences_stand_apart():
    war = War().battle(
        "outsiders: [Guest], date: 2027-02-01, counts_from: 2027-03-01", wasps="", moles=""
    )
    assert (
        "in rating. Also on the field: Guest. Filed late" in Rendered(war.files)["battles/1/"].text
    )


def test_every_word_of_every_story_is_indexed():
    war = War().gang("wasps", "story: Born in the quagmire", Ada="story: Collects thimbles")
    war.battle(f"story: {'Then they fought. ' * 40}A zeppelin fell.", moles="unfinished: true")
    war.battle("date: 2027-03-01, story: We saw a walrus", wasps="unfinished: true")
    war.downtime("story: They bought marzipan", wasps="buy: [Lasgun]")
    docs = json.loads(read(Rendered(war.files).files["search/campaign-1.json"]))["docs"]
    for word, location in {
        "quagmire": "gangs/wasps/",
        "thimbles": "gangs/wasps/fighters/ada/",
        "zeppelin": "battles/1/",
        "walrus": "battles/1/",
        "marzipan": "downtime/2027-03-15/",
    }.items():
        assert [doc["location"] for doc in docs if word in doc.get("story", "")] == [location]


def test_a_battle_lists_each_crew():
    site = Rendered(War().battle(wasps="crew: [Regina, Bo]").files)
    assert "Crew Regina and Bo." in site["battles/1/"].text


def test_a_territorys_text_follows_its_house_ruled_goods():
    war = War("house_rules: {territories: {Drug Lab: {goods: {Lasgun: D3}}}}")
    site = Rendered(war.holds("wasps", "Drug Lab").files)
    for address in ("gangs/wasps/", "gangs/wasps/roster/", "sector/", "campaign-rules/"):
        assert "D3 Lasgun" in site[address].text


def test_the_second_edition_is_no_house_rule():
    site = Rendered(War("ruleset: gang-war-2").files)
    assert "None. The edition is played as it comes." in site["campaign-rules/"].text
    assert "House rule" not in site["campaign-rules/prices/"].text


def test_a_stated_price_is_noted_and_a_days_two_downtimes_have_a_page_each():
    war = War().downtime("date: 2027-03-01, game: 2", wasps="buy: [{item: Lasgun, paid: 0}]")
    site = Rendered(war.downtime("date: 2027-03-01", wasps="buy: [Stub gun]").files)
    for address in ("downtime/2027-03-01-before-game-2/", "campaign-rules/notes/"):
        assert "Note 0 credits are paid for Lasgun, where the rules say 5." in site[address].text
    assert "Stub gun" in site["downtime/2027-03-01/"].text


def test_a_second_trip_of_one_day_has_a_page_of_its_own():
    war = War().downtime(wasps="buy: [Lasgun]")
    site = Rendered(
        war.downtime("date: 2027-03-01, after: downtime/1.yml", wasps="buy: [Axe]").files
    )
    assert "Lasgun" in site["downtime/2027-03-01/"].text
    assert "Axe" in site["downtime/2027-03-01-2/"].text


def test_a_renamed_gang_says_what_it_was():
    site = Rendered(War().gang("wasps", "formerly: [Hornets]").files)
    assert "Sump Wasps Formerly Hornets" in site["gangs/wasps/"].text
    assert b"Hornets" in site.files["search/campaign-1.json"]


@pytest.mark.slow
def test_a_long_chain_of_captives_builds(tmp_path):
    files = {f"gangs/g{n}.yml": gang(f"Gang {n}") for n in range(120)}
    taken = {"injuries": [{"fighter": "Kit", "roll": 55, "escape": 1}]}
    for n in range(119):
        sides = {f"g{n}": {}, f"g{n + 1}": taken}
        files[f"battles/{n}.yml"] = battle(n + 1, f"g{n}", sides)
    assert "Held by" in Page(build(tmp_path, files), "records").text
