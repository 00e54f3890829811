"""The Arbitrator's page: every power is a ruling, written with pickers and handed in as a file."""

import datetime as dt
import re

import pytest

from gangwar.views.formats import overview_of
from tests.browser import serve
from tests.form.club import FILES, TODAY
from tests.form.formats import FORMATS, founded
from tests.form.handset import Handset, site_of
from tests.form.phone import phone_at
from tests.form.player import replayed, walk

NEXT_WEEK = "2027-01-16"
FINISHED = """Object.values(localStorage).filter(draft => draft.includes('"file":')).length"""
every_format = pytest.mark.parametrize("ruleset", FORMATS)


def ruling(site, purpose, gangs=(), **heading):
    heading = {"date": TODAY, "reason": "Agreed"} | heading
    draft = {"kind": "rulings", "purpose": purpose, "heading": heading, "gangs": list(gangs)}
    return Handset(f"after{len(site.files)}", site).keep(draft)


def told(screen):
    return " ".join(item["text"] for item in screen.items("outcome"))


def decide(site, label):
    [decision] = [d for d in overview_of(site.campaign).decisions() if d.label == label]
    day = dt.date.fromisoformat(TODAY) + dt.timedelta(len(site.files))
    return site.merge(ruling(site, "adjust", date=str(day), **decision.ruling).ready())


@pytest.fixture
def war():
    return site_of(founded("gang-war-3"))


# What needs doing now


@pytest.mark.parametrize("ruleset", ["dominion-2", "n26-1"])
def test_one_button_takes_a_season_to_its_end(ruleset):
    site, outcomes = site_of(founded(ruleset)), []
    assert not list(overview_of(site.campaign).late())  # The cycle has only just begun.
    while decisions := list(overview_of(site.campaign).decisions()):
        [decision] = decisions
        outcomes.append(decision.outcome)
        site = decide(site, decision.label)
    assert site.campaign.state.progress.phase == "concluded"
    firsts = [outcome.split()[0] for outcome in outcomes]
    assert firsts == ["Gangs", "Gangs", "Downtime", "Takeover", "Gangs", "Gangs", "The"]


def test_buttons_end_a_war_let_gangs_pass_and_break_the_tie(war):
    site = decide(war, "End the war now")
    assert "Bats has yet to fight its Apotheosis battle." in overview_of(site.campaign).late()
    for gang in ("Ants", "Bats", "Cats"):
        site = decide(site, f"Let {gang} pass")
    site = decide(site, "Break the tie for Cats")
    assert [gang.id for gang in overview_of(site.campaign).top_dogs] == ["cats", "ants"]


def test_the_last_player_s_gang_is_made_overlord(war):
    site = war.merge(ruling(war, "adjust", withdraw="ants, bats", phase="apotheosis").ready())
    assert overview_of(decide(site, "Make Cats Overlord").campaign).overlord.id == "cats"


def test_a_ruling_that_does_nothing_cannot_be_finished(war):
    screen = ruling(war, "fixtures")
    assert screen.review["empty"]
    assert screen.finish()["reasons"] == ["Nothing has been filled in yet."]
    assert "still to answer" in screen.take("Add a fixture").finish()["reasons"][0]


# The club


def test_news(war):
    file = ruling(war, "news", reason="", title="1984", story="Bring *cake*.", pinned="yes").ready()
    [(_, news)] = war.merge(file).campaign.folder.rulings
    assert (news.title, news.story, news.pinned) == ("1984", "Bring *cake*.", True)


@every_format
def test_a_fixture_is_set_corrected_moved_and_called_off(ruleset):
    site = site_of(founded(ruleset))
    screen = ruling(site, "fixtures").take("Add a fixture").answer("that meet", ["Ants", "Bats"])
    assert screen.pending == ["The day on which it is to be played"]
    file = screen.answer("The day", NEXT_WEEK).ready()
    assert "Ants" in file["announced"][0]
    has_stake = any("at stake" in question["label"] for question in screen.items("question"))
    assert has_stake == (ruleset != "gang-war-3")
    site = site.merge(file)

    def fixtures(screen):
        state = site.merge(screen.ready()).campaign.state
        return [(str(fixture.date), fixture.gangs) for fixture in state.fixtures]

    corrected = Handset("a", site).correction(file["path"]).answer("that meet", ["Ants", "Cats"])
    assert fixtures(corrected) == [(NEXT_WEEK, ("ants", "cats"))]
    change = ruling(site, "fixtures", date="2027-01-10").take("Change or call off Ants v Bats")
    assert fixtures(change.answer("The day", "2027-01-23")) == [("2027-01-23", ("ants", "bats"))]
    assert fixtures(change.answer("is off", "yes")) == []


def test_a_player_is_away_until_a_date_that_must_be_one(war):
    screen = ruling(war, "away").take("Mark a player away").answer("The gang", "Bats")
    assert "is no date" in screen.answer("The last day", "soon").items("problem")[0]["message"]
    state = war.merge(screen.answer("The last day", NEXT_WEEK).ready()).campaign.state
    assert state.away == {"bats": dt.date(2027, 1, 16)}


# The gangs


@every_format
def test_an_event_for_all_adds_to_a_gang_s_own(ruleset):
    site = site_of(founded(ruleset))
    screen = ruling(site, "all", ["ants"]).answer("Credits to add or take", 5)
    screen.answer("Credits to add", "50")
    after = site.merge(screen.ready())
    assert [after.gang(gang).credits for gang in ("ants", "bats")] == [655, 650]


@every_format
def test_a_prize_and_a_transfer(ruleset):
    site = site_of(founded(ruleset))
    prize = ruling(site, "prize", ["ants"]).hire(
        FORMATS[ruleset].types[2], "Prize", "Add a fighter"
    )
    assert prize.review["sides"][0]["steps"][0]["title"] == "What it gains"
    site = site.merge(prize.ready())
    screen = ruling(site, "transfer").take("Transfer a fighter").answer("they leave", "Ants")
    screen.answer("they join", "Bats").answer("Who moves", "Hand")
    assert "has had a fighter called Hand" in screen.items("problem")[0]["message"]
    after = site.merge(screen.answer("Who moves", "Prize").ready())
    assert (after.gang("ants").credits, after.gang("bats").fighters["prize"].status) == (
        600,
        "active",
    )


def test_a_latecomer_s_purse(war):
    heading = {"name": "Late", "player": "late", "type": "Orlock", "starting_credits": "1200"}
    screen = Handset("late", war).keep({"kind": "gangs", "heading": heading})
    screen.hire("Road Captain", "A", "Add a fighter").hire("Gunner", "B", "Add a fighter")
    assert war.merge(screen.ready()).gang("late").credits == 1200 - 105 - 45


# The rules


def test_a_gang_type_is_allowed_and_a_setting_changed(war):
    screen = ruling(war, "allow")
    offered = [choice["label"] for choice in screen.question("may play")["choices"]]
    assert "Orlock" not in offered
    site = war.merge(screen.answer("may play", ["Palanite Enforcers"]).ready())
    file = ruling(site, "settings").answer("before Apotheosis (now 50)", "4").ready()
    assert file["announced"] == ["The battles that each gang fights before Apotheosis: 50 → 4."]
    settings = site.merge(file).campaign.settings
    assert (settings.allow, settings.minimum_battles) == (("Palanite Enforcers",), 4)


@every_format
def test_prices_an_item_and_the_glossary(ruleset):
    site, house = site_of(founded(ruleset)), FORMATS[ruleset].types[0]
    was = site.campaign.rules.items["Boltgun"].price
    screen = ruling(site, "house_rules").take("A price at the Trading Post")
    screen.answer("Which item", "Boltgun").answer(f"Its price (now {was})", "61")
    assert f"Boltgun's price: {was} → 61." in told(screen)
    screen.take("A price on a gang's list").answer("Which gang type", house)
    screen.answer("Which item", "Boltgun").answer("Its price", "33")
    screen.take("An item").answer("A new one", "Sump hook").answer("Its price at", "20")
    screen.take("A term of").answer("A new one", "Sumpy").answer("club's words", "Smells.")
    rules = site.merge(screen.ready()).campaign.rules
    assert (rules.items["Boltgun"].price, rules.items["Sump hook"].price) == (61, 20)
    assert rules.gang_types[house].prices["Boltgun"] == {"": 33}
    assert rules.glossary["Sumpy"] == "Smells."


@every_format
def test_a_fighter_type_is_changed_and_another_made(ruleset):
    site = site_of(founded(ruleset))
    house, _, ganger = FORMATS[ruleset].types
    screen = ruling(site, "house_rules").take("A gang's fighter type").answer("Which gang", house)
    screen.answer("of these", ganger).answer("The cost to hire", "70")
    assert "Ants, Bats and Cats already paid for keeps its value" in told(screen)
    screen.take("A hireling").answer("A new one", "Sump Guide")
    assert len(screen.pending) == 3  # Its category, its price and its statline.
    stats = ["4"] * len(site.campaign.rules.game.stats)
    screen.answer("Leader, Champion", "ganger").answer("The cost", "30").answer("statline", stats)
    screen.take("A gang's fighter type").answer("Which gang", house).answer("A new one", "Elder")
    screen.answer("a copy of", ganger).answer("that change", ["", "2+"])
    rules = site.merge(screen.ready()).campaign.rules
    types = rules.gang_types[house].fighter_types
    assert (types[ganger].price, types["Elder"].price, types["Elder"].stats["WS"]) == (70, 70, 2)
    assert (rules.hirelings["Sump Guide"].price, rules.hirelings["Sump Guide"].stats["T"]) == (
        30,
        4,
    )


def test_a_territory_with_boons_says_what_it_does_or_what_is_wrong():
    site = site_of(founded("dominion-2"))
    screen = ruling(site, "house_rules").take("A territory").answer("A new one", "Toll Bridge")
    assert screen.review["pending"] == 1  # A name alone is no rule.
    screen.take("Boons").answer("Reputation while", "1").take("Income").answer("The dice", "lots")
    assert "neither a number nor dice" in screen.items("problem")[0]["message"]
    assert screen.review["problems"] == []  # It is in its card.
    assert "Pays 2D6 × 10 credits. Adds 1 Reputation." in told(screen.answer("The dice", "2D6x10"))
    assert (
        site.merge(screen.ready()).campaign.rules.territories["Toll Bridge"].boons.reputation == 1
    )


@pytest.mark.parametrize(("ruleset", "offered"), [("gang-war-3", True), ("n26-1", False)])
def test_a_territory_is_offered_only_the_keys_that_its_format_reads(ruleset, offered):
    screen = ruling(site_of(founded(ruleset)), "house_rules").take("A territory")
    questions = screen.answer("A new one", "Toll Bridge").items("question")
    assert any("behaviour" in question["key"] for question in questions) is offered


def test_a_block_is_offered_in_the_schema_s_own_words(war):
    screen = ruling(war, "house_rules").take("Other numbers")
    labels = {offer["label"] for item in screen.items("offers") for offer in item["offers"]}
    assert labels >= {"Experience: XP and advancements", "Pets"}


def test_a_scenario_with_a_reward(war):
    screen = ruling(war, "house_rules").take("A scenario").answer("A new one", "Sump Race")
    screen.take("Crew").answer("fighters that the player chooses", "D3+4").take(
        "Add to its rewards"
    )
    screen.answer("A new one", "Purse").answer("all must hold", ["winner"])
    race = war.merge(screen.answer("Credits, such as", "D6x10").ready()).campaign.rules.scenarios
    assert (race["Sump Race"].crew.choose, race["Sump Race"].rewards["Purse"].who) == (
        "D3+4",
        ("winner",),
    )


def each_house_rule_opened(ruleset):
    """Each topic's screen, with every part of it opened, and how many parts that was."""
    screen = ruling(site_of(founded(ruleset)), "house_rules")
    [topics] = [item for item in screen.items("offers") if "house_rules" in item["key"]]
    for topic in (offer["label"] for offer in topics["offers"]):
        screen.change(answers={}).take(topic)
        while picks := [
            q for q in screen.items("question") if '"which"' in q["key"] and q["pending"]
        ]:
            screen.set(picks[0]["key"], picks[0]["choices"][0]["value"])
        [card] = screen.review["desk"][0]["items"][:-1]
        parts = {item["key"]: {} for item in walk(card["items"]) if item["kind"] == "offers"}
        screen.change(answers=screen.draft["answers"] | parts)
        yield topic, screen, len(parts)


@every_format
def test_every_part_of_every_house_rule_can_be_opened(ruleset):
    for topic, screen, parts in each_house_rule_opened(ruleset):
        assert len(screen.items("entry")) == 1 + parts, topic


def test_no_house_rule_of_n26_is_put_in_the_words_of_2023():
    words = re.compile(r"(?i)hero|juve|bounty hunter|^chem$|seek|outlaw|top dog|guilder|rarity")
    said = set()
    for _, screen, _ in each_house_rule_opened("n26-1"):
        for item in (*screen.items("question"), *screen.items("offers")):
            parts = (item, *item.get("choices", ()), *item.get("offers", ()))
            said |= {part.get("label", "") for part in parts}
    assert any(label.startswith("Its Starting XP") for label in said)
    assert [label for label in said if words.search(label)] == []


def test_a_ruling_travels_in_a_link(war):
    screen = ruling(war, "away").take("Mark a player away").answer("The gang", "Bats")
    assert Handset("other", war).take_in(screen.link()).pending == screen.pending


def test_in_the_browser_at_320_pixels(browser, club):
    with serve(club / "site") as address, phone_at(browser, address, "report/#arbitrator") as phone:
        phone.page.set_viewport_size({"width": 320, "height": 640})
        phone.wait_for("#form", "Pale Shades in Pale Shades v The Slabs")
        phone.page.get_by_text("A latecomer's purse").click()
        assert phone.is_sound()
        phone.tap("Write house rules")
        phone.tap("A price at the Trading Post")
        phone.type("Search: Which item", "boltgun")
        phone.tap("Boltgun", "Which item")
        phone.type("Its price (now 55)", 60)
        phone.tap("A territory")
        phone.type("A new one, called", "Old Shrine")
        assert phone.is_sound()
        phone.tap("Remove: A territory")
        phone.tap("Fixtures")
        phone.tap("Add a fixture")
        phone.tap("Iron Dogs", "The gangs that meet")
        phone.tap("The Slabs", "The gangs that meet")
        phone.type("The day on which it is to be played", NEXT_WEEK)
        assert phone.is_sound()
        rules = phone.download()
        assert phone.is_sound()
        phone.start("The Arbitrator's page")
        phone.tap("End the war now")
        phone.wait_for("h1", "Ready to hand in")
        assert phone.is_sound()
        path = phone.page.locator("#form code").inner_text().removeprefix("campaign/")
        assert phone.page.evaluate(FINISHED) == 1  # A look at what it would do binds nothing.
        phone.tap("Copy")
        assert phone.page.evaluate(FINISHED) == 2
        ending = path, phone.page.locator("pre").inner_text()
    campaign, _ = replayed(FILES | dict([rules, ending]))
    assert (campaign.rules.items["Boltgun"].price, len(campaign.state.fixtures)) == (60, 1)
    assert campaign.state.progress.phase == "apotheosis"
