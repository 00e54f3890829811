"""News, fixtures and absences: on the front page, the schedule and the two feeds."""

import json
import re
from xml.etree import ElementTree

import pytest

from gangwar.site.output import read
from gangwar.views.formats import overview_of
from tests.dominion.support import season
from tests.site.clubs import MARKUP, Rendered
from tests.support import War

ATOM = {"": "http://www.w3.org/2005/Atom"}


def four(war):
    return war.gang("crows").gang("voles", "player: grey", like="moles")


def fixture(date, gangs="wasps, moles", more=""):
    return f"{{date: 2027-{date}, gangs: [{gangs}], {more}}}"


def statuses(war):
    assert not war.campaign.errors, war.campaign.errors
    return [game.status for game in overview_of(war.campaign).diary.games]


def links_to_play(site):
    return set(re.findall(r"#play=([\w,]+)", " ".join(site["schedule/"].values("href"))))


def events(war):
    """Each event of the calendar, unfolded, as its properties by name."""
    raw = read(Rendered(war.files).files["fixtures.ics"])
    assert all(len(row) <= 75 and row.decode().isprintable() for row in raw.split(b"\r\n"))
    blocks = raw.replace(b"\r\n ", b"").decode().split("\r\nBEGIN:VEVENT\r\n")[1:]
    return [dict(line.split(":", 1) for line in block.splitlines()) for block in blocks]


def test_pinned_news_stays_until_other_news_is_pinned():
    war = War().ruling("title: Hall booked, story: Bring *terrain*, pinned: true")
    for number in range(5):
        war.ruling(f"title: Item {number}, reason: null")
    text = Rendered(war.ruling("adjust: {wasps: {credits: 5}}").files)[""].text
    assert "Hall booked Bring terrain" in text
    assert re.findall(r"Item (\d)", text) == ["4", "3", "2"]
    assert "The club agreed" not in text
    assert "Hall" not in Rendered(war.ruling("title: Moved, pinned: true").files)[""].text


def test_news_has_a_page_and_is_whole_in_the_feed_as_text():
    story = f"{'Much happened. ' * 30}The **end**. {MARKUP}"
    site = Rendered(War().ruling(f"title: {json.dumps(MARKUP)}, story: {json.dumps(story)}").files)
    assert f"{MARKUP} The club agreed Much happened." in site["rulings/1/"].text
    assert "<img src=x" not in site.html("") + site.html("rulings/1/")
    entry = ElementTree.fromstring(read(site.files["feed.xml"])).find("entry", ATOM)
    assert entry.findtext("title", namespaces=ATOM) == MARKUP
    assert "<strong>end</strong>. &lt;img" in entry.findtext("content", namespaces=ATOM)


def test_a_ruling_with_no_story_tells_the_feed_what_it_plans():
    site = Rendered(War().ruling(f"fixtures: [{fixture('03-04')}]").files)
    entry = ElementTree.fromstring(read(site.files["feed.xml"])).find("entry", ATOM)
    assert "are to meet on 4 Mar 2027" in entry.findtext("summary", namespaces=ATOM)


def test_a_rulings_page_says_what_it_sets():
    war = War().ruling(f"settings: {{minimum_battles: 9}}, fixtures: [{fixture('03-04')}]")
    text = Rendered(war.files)["rulings/1/"].text
    assert "Minimum battles: 9" in text
    assert "Sump Wasps and Slag Moles are to meet on 4 Mar 2027." in text


@pytest.mark.parametrize("club", [War, season])
def test_no_game_is_suggested_for_a_gang_with_a_fixture_or_a_player_who_is_away(club):
    war = four(club()).ruling(f"fixtures: [{fixture('03-04', 'wasps, crows', 'scenario: Ambush')}]")
    site = Rendered(war.files)
    assert links_to_play(site) - {"moles,voles", "voles,moles"} == {"wasps,crows"}
    assert len(links_to_play(site)) == 2
    assert re.search("Next games Thu 4 Mar 2027 · Ambush .*Wasps v .*Crows", site[""].text)

    site = Rendered(war.ruling("date: 2027-03-02, away: {gang: voles, until: 2027-03-20}").files)
    assert links_to_play(site) == {"wasps,crows"}
    assert "Away until 20 Mar 2027" in site[""].text

    site = Rendered(war.ruling("date: 2027-03-21, title: Spring").files)
    assert "Away" not in site["schedule/"].text + site[""].text
    assert "No report" in site["schedule/"].text
    assert "Next games" not in site[""].text


def test_a_player_who_is_away_is_away_with_every_gang():
    war = (
        four(War()).gang("voles", "player: yellow").ruling("away: {gang: wasps, until: 2027-04-01}")
    )
    assert links_to_play(Rendered(war.files)) == {"crows,moles"}


@pytest.mark.parametrize(
    ("played", "expected"),
    [
        ("03-02", ["due", "due"]),  # Too early to be either.
        ("03-16", ["played", "due"]),
        ("03-19", ["played", "due"]),
        ("03-25", ["overdue", "played"]),
        ("05-01", ["overdue", "played"]),
    ],
)
def test_a_battle_stands_for_the_nearest_fixture(played, expected):
    war = War().ruling(f"fixtures: [{fixture('03-18')}, {fixture('03-25')}]")
    assert statuses(war.battle(f"date: 2027-{played}")) == expected


def test_a_skirmish_plays_no_fixture_and_a_withdrawal_calls_it_off():
    war = four(War()).ruling(f"fixtures: [{fixture('03-09')}]").battle("skirmish: Demo")
    assert statuses(war) == ["due"]
    assert statuses(war.ruling("withdraw: [moles]")) == ["off"]


def test_a_changed_or_cancelled_fixture_is_the_same_event_of_the_calendar():
    war = season()
    assert "fixtures.ics" not in Rendered(war.files).files
    [first] = events(war.ruling(f"fixtures: [{fixture('04-01', more='stake: old ruins')}]"))
    assert (first["DTSTART;VALUE=DATE"], first["DTSTAMP"]) == ("20270401", "20270301T000000Z")
    assert first["DESCRIPTION"] == r"A Small War\nStake: Old Ruins"
    [last] = events(
        war.ruling(f"fixtures: [{fixture('04-01', 'moles, wasps', 'cancelled: true')}]")
    )
    assert [(one["UID"], one["SEQUENCE"], one["STATUS"]) for one in (first, last)] == [
        (first["UID"], "0", "CONFIRMED"),
        (first["UID"], "1", "CANCELLED"),
    ]


def test_names_stay_text_in_the_calendar():
    war = War().gang("wasps", f"name: {json.dumps('影' * 30 + '; a, b:c')}")
    war.gang("moles", "name: 'Back\\nEND:VEVENT'").ruling(f"fixtures: [{fixture('04-01')}]")
    [event] = events(war)
    assert event["SUMMARY"] == "影" * 30 + r"\; a\, b:c v Back\\nEND:VEVENT"
