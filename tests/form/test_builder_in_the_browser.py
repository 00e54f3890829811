"""The builder on a phone, from a gang's type to its file."""

import pytest
from playwright.sync_api import expect

from gangwar.schema.games import GAMES

pytestmark = pytest.mark.slow
MAD_DOG = '"Mad Dog" O\'Hare #2'
NAME = "No: <b>Null</b> & Sons"


def names(phone):
    return phone.page.locator(".muster .card h3")


def test_six_fighters_are_equipped_in_thirty_taps_and_copied_printed_and_handed_in(phone, checked):
    phone.start("Found a gang")
    expect(phone.within("Not in this campaign")).to_contain_text("The Arbitrator can allow")
    phone.tap("Orlock", "Gang type")
    phone.tap("Add a fighter")
    for kind, skill, *gear in (
        ("Road Captain", "Iron Will", "Boltgun", "Mesh armour"),
        ("Road Sergeant", "Nerves Of Steel", "Shotgun", "Mesh armour"),
        ("Greenhorn", None, "Stub gun", "Fighting knife"),
        ("Gunner", None, "Autogun", "Flak armour"),
    ):
        phone.tap(kind)
        for item in gear:
            phone.tap(item)
            expect(phone.within("The card")).to_contain_text(item)
        if skill:
            phone.tap("Skills")
            phone.tap(skill)
        phone.tap("Done" if kind == "Gunner" else "Next fighter")
    phone.tap("Copy: Gunner 1")
    phone.tap("Copy: Gunner 2")
    expect(names(phone)).to_have_count(6)
    assert phone.taps <= 30
    expect(phone.page.locator(".verdict")).to_have_text("This list breaks no rule.")

    phone.tap("Equip: Road Captain 1")
    phone.type("The fighter's name", MAD_DOG)
    phone.page.set_viewport_size({"width": 320, "height": 568})
    assert phone.is_sound()
    phone.page.keyboard.press("Escape")
    phone.tap("Move up: Gunner 1")
    phone.type("The gang's name", "First idea")
    phone.type("Player", "007")
    assert phone.is_sound()

    phone.tap("Copy this list")
    phone.wait_for("h1", "(copy)")
    phone.type("The gang's name", NAME)
    phone.tap("Remove: Gunner 3")
    order = [MAD_DOG, "Road Sergeant 1", "Gunner 1", "Greenhorn 1", "Gunner 2"]
    expect(names(phone)).to_have_text(order)

    phone.page.emulate_media(media="print")
    expect(phone.page.locator(".card:visible")).to_have_count(5)
    expect(phone.page.locator(".roster tbody:visible")).to_have_count(5)
    expect(phone.page.locator("button:visible, input:visible")).to_have_count(0)
    phone.page.emulate_media(media="screen")

    # 105 + 55 + 15, 80 + 30 + 15, twice 45 + 15 + 10, and 35 + 5 + 10.
    spent = 175 + 125 + 2 * 70 + 50
    assert phone.figures()["credits"] == 1000 - spent
    gang = checked(phone.download())["no-b-null-b-sons"]
    assert (gang["name"], gang["player"], gang["credits"]) == (NAME, "007", 1000 - spent)
    assert list(gang["fighters"]) == order

    # The phone is that gang's from now on.
    phone.start("Report a battle")
    expect(phone.within("Who fought?").get_by_role("button", pressed=True)).to_contain_text(NAME)

    phone.start("Found a gang")
    phone.page.get_by_role("link", name="First idea").click()
    expect(names(phone)).to_have_count(6)


def test_a_double_tap_buys_nothing_that_slides_under_the_finger(phone):
    phone.start("Found a gang")
    phone.tap("Escher", "Gang type")
    phone.double_tap("Add a fighter")
    phone.double_tap("Gang Matriarch")
    assert phone.figures()["credits"] == 1000 - 100
    phone.double_tap("Boltgun")
    assert phone.figures()["credits"] == 1000 - 100 - 55
    phone.tap("Done")


def test_the_tap_that_closes_a_term_buys_nothing(phone):
    phone.start("Found a gang")
    for label in ("Escher", "Add a fighter", "Sister"):
        phone.tap(label)
    term = "Object.assign(document.createElement('p'), {popover: 'auto'})"
    phone.page.evaluate(f"document.body.appendChild({term}).showPopover()")
    phone.tap("Lasgun")
    assert phone.figures()["credits"] == 1000 - 50
    phone.tap("Autogun")
    assert phone.figures()["credits"] == 1000 - 50 - 15
    phone.tap("Done")


def test_an_unfinished_list_travels_as_a_link_and_has_a_box_for_each_stat(phone):
    phone.start("Found a gang")
    phone.tap("Escher", "Gang type")
    phone.tap("Add a fighter")
    phone.tap("Describe a fighter")
    phone.type("The name of the fighter's type", "Seer")
    phone.type("The price of a Seer", 40)
    phone.tap("juve")
    stats = dict(
        zip(
            GAMES["2023"].stats,
            ["5", "4", "-", "3", "3", "1", "4", "1", "7", "7", "7", "7"],
            strict=True,
        )
    )
    for stat, value in stats.items():
        phone.type(stat, value)
    phone.type("The fighter's name", "Ada")
    assert phone.is_sound()
    phone.tap("Done")
    phone.page.get_by_role("link", name="Send as a link").click()
    link = phone.page.get_by_label("The link", exact=True).input_value()
    phone.page.evaluate("link => { localStorage.clear(); location.assign(link); }", link)
    phone.wait_for("#form", "This came in a link")
    expect(phone.page.locator(".statline td")).to_have_text(
        ['5"', "4+", "-", "3", "3", "1", "4+", "1", "7+", "7+", "7+", "7+"]
    )
    phone.tap("Keep it")
    expect(phone.page.get_by_role("button", name="Equip: Ada")).to_be_visible()


def test_a_legal_list_that_is_sent_as_a_link_is_finished_on_neither_phone(phone):
    phone.start("Found a gang")
    for label in ("Escher", "Add a fighter", "Gang Queen", "Boltgun", "Lasgun", "Mesh armour"):
        phone.tap(label)
    expect(phone.within("The card").get_by_text("Mesh armour")).to_be_in_viewport()
    for label in ("Next fighter", "Sister", "Done"):
        phone.tap(label)
    phone.type("The gang's name", "Just an idea")
    phone.type("Player", "007")
    expect(phone.page.get_by_role("button", name="Finish")).to_be_enabled()
    phone.page.get_by_role("link", name="Send as a link").click()
    link = phone.page.get_by_label("The link", exact=True).input_value()
    phone.page.get_by_role("link", name="Go back").click()
    phone.wait_for(".muster")
    expect(phone.page.locator("#form")).not_to_contain_text("is finished")
    phone.page.evaluate("link => { localStorage.clear(); location.assign(link); }", link)
    phone.wait_for("#form", "This came in a link")
    phone.tap("Keep it")
    phone.wait_for(".builder .muster")
    expect(phone.page.locator("#form")).not_to_contain_text("is finished")


def test_a_purchase_is_planned_from_the_gang_s_page(phone, checked):
    phone.page.goto(phone.page.url.partition("report/")[0] + "gangs/dogs/")
    phone.page.get_by_role("link", name="Plan ahead").click()
    phone.wait_for(".muster")
    phone.tap("Buy: Gus")
    phone.tap("Shotgun")
    phone.tap("Done")
    expect(phone.within("Gus").locator(".value")).to_contain_text(str(45 + 30))
    assert phone.is_sound()
    assert checked(phone.download())["dogs"]["fighters"]["Gus"]["gear"] == ["Shotgun"]
