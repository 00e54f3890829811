"""The form, driven at phone size on a built site under a sub-path."""

import json
import shutil
from urllib.parse import parse_qs, urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import serve
from tests.command.club import located_photo
from tests.form.club import FILES, REPOSITORY, TODAY, build
from tests.form.phone import phone_at

MAD_DOG = '"Mad Dog" O\'Hare #2'


def totals(gang):
    return {key: gang[key] for key in ("credits", "reputation", "rating")}


def test_a_plain_report(phone, checked):
    phone.battle("Iron Dogs", "Ash Queens", winner="Iron Dogs")
    assert phone.is_sound()
    phone.tap("Everyone")
    phone.tap(f"{MAD_DOG}: extra XP: 1 more")
    phone.tap("Add an injury")
    phone.tap(MAD_DOG, "Who went out of action")
    assert phone.is_sound()
    phone.tap(44, "Lasting Injury of")
    phone.type("Credits won", 60)
    phone.tap("Reputation won or lost: 1 more")
    phone.tap("Work the Turf")
    phone.tap("Brakk", "Who takes")
    phone.tap(4, "Work the Turf (D6)")
    # 100 + 60 + (4 + 1 Turf) x 10
    expected = {"credits": 210, "reputation": 6, "rating": 245}
    assert phone.figures() == expected
    assert phone.is_sound()

    path, text = phone.download()
    assert phone.taps < 25
    assert phone.figures("Iron Dogs") == expected
    assert phone.is_sound()
    dogs = checked((path, text))["dogs"]
    assert totals(dogs) == expected
    assert dogs["fighters"][MAD_DOG]["xp"] == 2
    assert dogs["fighters"][MAD_DOG]["injuries"] == ["Eye Injury"]

    link = phone.page.get_by_role("link", name="Open pull request").get_attribute("href")
    assert link.startswith(f"{REPOSITORY}/new/main?")
    assert parse_qs(urlsplit(link).query) == {"filename": [f"campaign/{path}"], "value": [text]}


def test_a_capture_the_doc_a_stolen_stronghold_and_a_challenge(phone, checked):
    phone.battle("Ash Queens", "Iron Dogs", winner="Iron Dogs")
    phone.tap("Iron Dogs", "Whose side")
    phone.tap("Everyone")
    phone.tap("Add an injury")
    phone.tap("Kit", "Who went out of action")
    phone.tap(55, "Lasting Injury of Kit")
    phone.tap(2, "escape from capture")
    phone.tap("Add an injury")
    phone.tap("Bea", "Who went out of action")
    phone.tap(63, "Lasting Injury of Bea")
    phone.tap("Medical Escort")
    phone.tap("Bea", "The patient")
    phone.tap("Nyx", "Who takes")
    phone.tap(7, "The Doc's fee")
    phone.tap(3, "The Doc's work")
    phone.tap(45, "The Doc's Lasting Injury")
    working = "Vex, Ld 5+, lost the battle, lost a fighter: 7+. Nyx has 6+."
    expect(phone.page.get_by_text(working)).to_be_visible()
    phone.tap(1, "Leadership Challenge (D6)")
    phone.tap("Nyx", "The winner of the Brawl")
    phone.tap(22, "The Lasting Injury of Vex")
    phone.tap(5, "reaction")
    phone.tap("keep", "The fate of Vex")
    assert phone.is_sound()

    phone.tap("1 to answer")
    phone.tap("Everyone")
    phone.tap("Steal Stronghold from Ash Queens")
    phone.tap(3, "roll to hold")
    phone.tap(2, "Losing the Stronghold")
    phone.tap(1, "Gaining the Stronghold")
    file = phone.download()

    # The Doc takes 70. Kit, worth 50, and the Stronghold leave the rating.
    queens = {"credits": 130, "reputation": 3, "rating": 345}
    dogs = {"credits": 100, "reputation": 6, "rating": 295}
    assert (phone.figures("Ash Queens"), phone.figures("Iron Dogs")) == (queens, dogs)
    gangs = checked(file)
    assert (totals(gangs["queens"]), totals(gangs["dogs"])) == (queens, dogs)
    assert (gangs["queens"]["leader"], gangs["dogs"]["captives"]) == ("Nyx", ["Kit"])


def test_going_back_keeps_the_answers_that_still_apply(phone):
    phone.battle("Ash Queens", "Iron Dogs", winner="Iron Dogs")
    phone.tap("Everyone")
    phone.tap("Add an injury")
    phone.tap("Kit", "Who went out of action")
    phone.tap(55, "Lasting Injury of Kit")
    phone.tap(2, "escape from capture")
    phone.type("Credits won", 30)
    phone.tap(6, "Leadership Challenge (D6)")
    phone.tap("Change", "Lasting Injury of Kit")
    phone.tap(22, "Lasting Injury of Kit")
    _, text = phone.download()
    assert "{fighter: Kit, roll: 22}" in text
    assert "credits: 30" in text
    assert "challenge" not in text


def test_answers_come_back_when_they_apply_again(phone):
    phone.battle("Ash Queens", "Iron Dogs", winner="Iron Dogs")
    phone.tap("Everyone")
    phone.tap("Add an injury")
    phone.tap("Kit", "Who went out of action")
    phone.tap(66, "Lasting Injury of Kit")
    phone.tap(6, "Leadership Challenge (D6)")
    phone.tap("Ash Queens", "Who won?")
    expect(phone.page.get_by_text("Wuss out")).to_be_hidden()
    phone.tap("Iron Dogs", "Who won?")
    expect(phone.page.get_by_text("Wuss out")).to_be_visible()


def test_a_double_tap_removes_one_entry_and_undo_restores_it(phone):
    phone.battle("Iron Dogs", "Ash Queens", winner="A draw")
    phone.tap("Everyone")
    for fighter in ("Gus", "Brakk"):
        phone.tap("Add an injury")
        phone.tap(fighter, "Who went out of action")
    phone.double_tap("Remove")
    expect(phone.page.locator(".entry-head strong")).to_have_text(["Brakk"])
    phone.tap("Undo")
    expect(phone.page.locator(".entry-head strong")).to_have_text(["Gus", "Brakk"])
    phone.double_tap("Add an injury")
    expect(phone.page.locator(".entry-head strong")).to_have_text(
        ["Gus", "Brakk", "Lasting Injuries"]
    )
    assert phone.is_sound()


def test_correcting_a_new_fighters_name_carries_into_later_entries(phone, checked):
    phone.start("Shop or trade")
    phone.tap("Ash Queens", "Which gang?")
    phone.tap("Hiring")
    phone.tap("Hire a fighter")
    phone.tap("Sister")
    phone.type("The fighter's name", "Zoë")
    phone.tap("Done")
    phone.tap("Buying")
    phone.tap("Buy an item")
    phone.tap("Zoë", "Whom it is for")
    phone.tap("Lasgun")
    expect(phone.within("The card")).to_contain_text("Lasgun")
    assert phone.is_sound()
    phone.tap("Done")
    phone.tap("Equip: Zoë")
    phone.type("The fighter's name", "Zoe")
    phone.tap("Done")
    assert checked(phone.download())["queens"]["fighters"]["Zoe"]["gear"] == ["Lasgun"]


def test_a_second_players_half(phone, checked):
    phone.page.evaluate("location.hash = 'finish=opener'")
    phone.tap("Everyone")
    expect(phone.page.get_by_text("Murk: Eye Injury")).to_be_visible()
    phone.type("Credits won", 25)
    shades = checked(phone.download())["shades"]
    assert (
        totals(shades)
        == phone.figures("Pale Shades")
        == {"credits": 35, "reputation": 1, "rating": 230}
    )
    assert (shades["battles"], shades["fighters"]["Murk"]["injuries"]) == (1, ["Eye Injury"])


def test_a_house_rule_territory_and_a_die_that_the_page_rolls(phone, checked):
    phone.battle("The Slabs", "Iron Dogs", winner="A draw")
    phone.tap("Everyone")
    phone.tap("Use Toll Bridge")
    phone.tap(6, "The turnover")
    phone.tap("Roll for me", "The running cost")
    d3 = int(phone.within("The running cost").locator("[aria-pressed=true]").inner_text())
    path, text = phone.download()
    assert f"{{territory: Toll Bridge, d6: 6, d3: {d3}}}" in text
    assert (
        checked((path, text))["slabs"]["credits"]
        == 50 + (6 - d3) * 20
        == phone.figures("The Slabs")["credits"]
    )


def test_downtime_with_a_waived_breach(phone, checked):
    phone.start("Shop or trade")
    phone.tap("The Slabs", "Which gang?")
    phone.tap("Buying")
    phone.tap("Buy an item")
    phone.type("Search", "boltgun")
    expect(phone.page.locator(".why").first).to_contain_text("cannot pay 55 credits")
    phone.tap("Boltgun")
    phone.tap("Done")
    expect(phone.page.locator(".problem.error")).to_contain_text("cannot pay 55 credits")
    phone.page.get_by_text("The club agreed to let it stand").click()
    phone.type("The reason", "On tick")
    assert phone.is_sound()
    path, text = phone.download()
    assert "overspend: On tick" in text
    assert checked((path, text))["slabs"]["credits"] == 50 - 55


def test_a_mistyped_number_is_turned_away_in_place(phone):
    phone.battle("Iron Dogs", "Ash Queens", winner="A draw")
    phone.tap("Everyone")
    phone.type("Credits won", "sixty")
    expect(phone.page.get_by_label("Credits won", exact=True)).to_have_value("sixty")
    expect(phone.page.get_by_role("alert")).to_contain_text("not a whole number")
    assert phone.figures()["credits"] == 100


def test_the_phone_remembers_its_gang(phone):
    phone.battle("Iron Dogs", "Ash Queens", winner="A draw")
    phone.tap("Everyone")
    phone.download()
    phone.start("Report a battle")
    phone.tap("The Slabs", "Who fought?")
    phone.tap("A draw", "Who won?")
    expect(phone.page.get_by_role("heading", level=2)).to_have_text("Iron Dogs")


def test_a_card_folds_when_the_next_is_begun(phone):
    phone.battle("Iron Dogs", "Ash Queens", winner="A draw")
    phone.tap("Everyone")
    phone.tap("Add an injury")
    phone.tap("Gus", "Who went out of action")
    phone.tap(44, "Lasting Injury of Gus")
    phone.tap("Add an injury")
    expect(phone.page.get_by_role("button", name="Change")).to_be_hidden()
    assert phone.is_sound()
    phone.tap("Gus Gus: Eye Injury")
    expect(phone.page.get_by_role("button", name="Change")).to_be_visible()


def test_a_draft_of_the_first_release_is_taken_up(phone):
    side = {"crew": ["Gus"], "injuries": [{"fighter": "Gus", "roll": 44}]}
    data = {
        "date": TODAY,
        "winner": ["dogs"],
        "gangs": {"dogs": side, "queens": {"unfinished": True}},
    }
    phone.page.evaluate(
        "text => localStorage.setItem(`gangwar:${location.pathname}:7`, text)",
        json.dumps({"id": "7", "kind": "battles", "data": data, "updated": 1}),
    )
    phone.page.evaluate("location.hash = 'draft=7'")
    expect(phone.page.get_by_text("Gus: Eye Injury")).to_be_visible()
    assert "{fighter: Gus, roll: 44}" in phone.download()[1]


def test_a_link_takes_one_side_to_the_opponent_who_adds_theirs(phone, checked):
    page = phone.page
    phone.battle("Iron Dogs", "Ash Queens", winner="A draw")
    phone.tap("Everyone")
    phone.type("Credits won", 40)
    page.get_by_role("link", name="Pass it on").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    assert phone.is_sound()
    link = page.get_by_label("The link", exact=True).input_value()

    page.evaluate("localStorage.clear()")  # Now it is the opponent's phone.
    page.goto(link[:-9])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    page.goto(link)
    expect(page.locator("pre")).to_contain_text("credits: 40")
    assert page.evaluate("localStorage.length") == 0
    assert phone.is_sound()
    phone.tap("Add the side of Ash Queens")
    phone.tap("Everyone")
    gangs = checked(phone.download())
    assert (gangs["dogs"]["credits"], gangs["queens"]["fighters"]["Vex"]["xp"]) == (140, 1)


def test_a_battle_that_is_on_the_site_leads_to_the_side_that_it_lacks(phone):
    phone.battle("The Slabs", "Pale Shades", winner="The Slabs")
    phone.type("Date", "2027-01-02")
    phone.tap("The same battle")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("This is on the site")
    phone.page.get_by_role("button", name="Finish for Pale Shades").click()
    phone.tap("Everyone")
    assert "shades:\n    crew:" in phone.download()[1]


def test_a_correction_takes_fewer_taps_than_a_report(phone, checked):
    phone.page.evaluate("location.hash = 'correct=battles/opener.yml'")
    phone.taps = 0
    phone.tap("Toll Bridge")
    phone.tap(5, "The turnover")
    assert phone.is_sound()
    file = phone.download()
    assert phone.taps == 4
    assert phone.is_sound()
    expect(phone.page.get_by_role("link", name="Open pull request")).to_be_visible()
    assert checked(file)["slabs"]["credits"] == 50 + (5 - 1) * 20


def test_a_gang_s_story_and_colour_from_a_piece_that_is_fetched(phone, checked):
    phone.page.evaluate("location.hash = 'correct=gangs/dogs.yml'")
    phone.page.get_by_text("Colour, story").click()
    phone.type("Colour", "#aa5500")
    phone.type("The story, if you like", "They bite.")
    assert phone.is_sound()
    path, text = phone.download()
    assert ("#aa5500" in text, "They bite." in text) == (True, True)
    assert checked((path, text))["dogs"]["credits"] == 100


def test_a_ruling(phone, checked):
    phone.start("The Arbitrator's page")
    phone.tap("Reward or correct a gang")
    phone.type("The reason, which the site shows", "Miscounted")
    phone.tap("Iron Dogs", "Which gangs")
    phone.tap("Credits to add or take away: 10 less")
    phone.tap("Its fighters")
    phone.tap("Gus")
    phone.tap("XP to add or take away: 1 more")
    assert phone.is_sound()
    dogs = checked(phone.download())["dogs"]
    assert (dogs["credits"], dogs["fighters"]["Gus"]["xp"]) == (90, 1)


def test_a_photo_is_made_small_upright_and_placeless(phone, tmp_path):
    with Image.open(located_photo(tmp_path / "small.jpg")) as small:
        small.resize((4000, 2000)).save(tmp_path / "large.jpg", exif=small.getexif())
    phone.battle("Iron Dogs", "Ash Queens", winner="A draw")
    phone.tap("Everyone")
    phone.page.get_by_text("More about the battle").click()
    phone.page.get_by_label("Add a photo").set_input_files(tmp_path / "large.jpg")
    expect(phone.page.get_by_role("img", name="Photo 1")).to_be_visible()
    _, text = phone.download()
    with phone.page.expect_download() as saved:
        phone.page.get_by_role("link", name="Save photo 1").click()
    assert f"photos: [{saved.value.suggested_filename}]" in text
    with Image.open(saved.value.path()) as photo:
        assert (photo.size, dict(photo.getexif())) == ((800, 1600), {})


def test_by_keyboard_alone(phone):
    page = phone.page

    def press(name):
        for _ in range(200):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.textContent").startswith(name):
                page.keyboard.press("Enter")
                return phone.settle()
        pytest.fail(f"Tab never reaches {name}")

    phone.start("Report a battle")
    for name in (
        "Ash Queens",
        "Iron Dogs",
        "A draw",
        "Iron Dogs",
        "Everyone",
        "Add an injury",
        "Gus",
        "44",
    ):
        press(name)
    assert page.evaluate("!!document.activeElement.closest('.entry')")
    press("Finish")
    expect(page.locator("pre")).to_contain_text("{fighter: Gus, roll: 44}")


def test_drafts_outlive_a_reload_a_deploy_and_the_network(browser, club, tmp_path, checked):
    shutil.copytree(club, tmp_path / "club")
    with serve(tmp_path / "club/site") as address, phone_at(browser, address) as phone:
        page = phone.page
        phone.battle("Iron Dogs", "Ash Queens", winner="Iron Dogs")
        phone.tap("Everyone")
        phone.type("Credits won", 40)
        _, text = phone.download()
        phone.battle("The Slabs", "Iron Dogs", winner="A draw")
        phone.tap("Everyone")
        # Still being typed when the page is reloaded.
        page.get_by_label("Credits won", exact=True).fill("15")

        # The Arbitrator merges the first under another name, and gives the Slabs 5 credits.
        ruling = "date: 2027-01-03\nreason: Owed\nadjust: {slabs: {credits: 5}}\n"
        build(tmp_path / "club", FILES | {"battles/renamed.yml": text, "rulings/owed.yml": ruling})
        page.evaluate("""() => new Promise(async done => {  // As any page does when it opens.
          const {port1, port2} = new MessageChannel();
          port1.onmessage = () => done();
          (await navigator.serviceWorker.ready).active.postMessage("keep", [port2]);
        })""")

        shutil.rmtree(tmp_path / "club/site")
        page.context.set_offline(True)
        page.reload()
        phone.wait_for(".totals")
        phone.settle()
        assert phone.figures()["credits"] == 50 + 5 + 15
        second = phone.download()
        page.get_by_role("link", name="Your reports").click()
        expect(page.locator(".drafts li", has_text="Ash Queens")).to_contain_text("On the site")
        expect(page.get_by_text("Ready to work offline")).to_be_visible()
        assert phone.is_sound()
        page.get_by_role("link", name="Iron Dogs v Ash Queens").click()
        expect(page.locator("pre")).to_have_text(text)
    assert checked(("battles/renamed.yml", text), second)["slabs"]["credits"] == 50 + 15
