"""Who felled whom, and the way from a page to the file behind it."""

from tests.site.clubs import Page, Rendered
from tests.support import War

OPEN = "unfinished: true, crew: null"
DAY = "date: 2027-03-01, winner: wasps"


def corrections(page):
    links = (link.partition("report/#correct=") for link in page.values("href"))
    return [file for _, found, file in links if found]


def test_kills_show_on_cards_careers_battles_and_in_the_records():
    war = War().battle(wasps="took_out: {Regina: [Dig, Gaffer]}", moles="took_out: {Pup: Ada}")
    site = Rendered(war.battle(wasps="took_out: {Regina: Gaffer}", moles="").files)
    assert "fit · 3 kills" in site["gangs/wasps/"].text
    regina = site["gangs/wasps/fighters/regina/"].text
    assert "Kills 3" in regina
    assert regina.count("Regina took Gaffer out of action.") == 2
    assert "Regina took Dig out of action." in site["gangs/moles/fighters/dig/"].text
    assert "Kills" not in site["gangs/moles/fighters/dig/"].text
    assert "2 kills" in site["battles/1/"].text
    assert "1 kill " in site["battles/1/"].text
    grudges = site["records/"].text.partition("Who felled whom Times ")[2]
    assert grudges.startswith("Regina felled Gaffer Sump Wasps v Slag Moles 2 ")


def test_a_battle_counts_an_outsider_among_its_kills():
    war = War().battle("outsiders: Sump Horror", wasps="took_out: {Regina: Sump Horror}")
    assert "1 kill " in Rendered(war.files)["battles/1/"].text


def test_each_page_leads_to_its_files_in_the_form():
    war = War().battle("winner: wasps", wasps="", moles=OPEN).battle(DAY, wasps=OPEN, moles="")
    site = Rendered(war.files)
    assert sorted(corrections(site["battles/2/"])) == ["battles/1.yml", "battles/2.yml"]
    assert "battles/2.yml , for Slag Moles. Correct this" in site["battles/1/"].text
    assert corrections(site["gangs/moles/"]) == ["gangs/moles.yml"]
    assert corrections(site["gangs/moles/founding/"]) == ["gangs/moles.yml"]


def test_a_files_name_stays_whole_in_the_link(odd, example):
    assert corrections(Page(odd, "battles/open & shut")) == ["battles/open%20%26%20shut.yml"]
    assert corrections(Page(odd, "rulings/pump")) == ["rulings/pump.yml"]
    assert corrections(Page(example, min(example.glob("downtime/*"))))[0].startswith("downtime/")


def test_a_reopened_side_is_told_to_its_player_with_what_to_correct():
    war = War().battle("winner: wasps", wasps="took_out: {Ada: Pup}", moles=OPEN)
    site = Rendered(war.battle(DAY, wasps=OPEN, moles="crew: [Gaffer]").files)
    for address in ("gangs/wasps/", "battles/1/"):
        notice = site[address].text.partition("Reopened.")[2].partition("Correct this")[0]
        assert "Ada took out Pup, who is not in the crew" in notice
        assert corrections(site[address])[0] == "battles/1.yml"
        assert "Finish the report" not in site[address].text
    assert corrections(site[""]) == ["battles/1.yml"]
    assert "Reopened" not in site["gangs/moles/"].text


def test_territory_that_adds_nothing_to_a_rating_is_not_said_to():
    site = Rendered(War("house_rules: {rating_per_territory: 0}").files)
    assert "0 a territory" not in site["campaign-rules/"].text
    assert "territories × 0" not in site["gangs/wasps/"].text
