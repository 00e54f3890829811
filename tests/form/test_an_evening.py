"""One evening on two phones, offline, from the pairing to a single file."""

import re
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser import Line, serve
from tests.form.club import FILES, build
from tests.form.phone import phone_at
from tests.support import referee, write

CLUB = {path: FILES[path] for path in ("campaign.yml", "gangs/queens.yml", "gangs/dogs.yml")}
CLUB["gangs/queens.yml"] = (
    CLUB["gangs/queens.yml"]
    .replace("type: Gang Queen", "type: Gang Queen, gear: [Boltgun, Stiletto sword, Mesh armour]")
    .replace("Stronghold", "Transit Hub")
)


def go_underground(phone):
    """The form has not been opened yet."""
    phone.wait_for("#offline-status", "Ready to work offline")
    phone.page.context.set_offline(True)


def tally(phone, fighter, what):
    phone.tap(fighter, fighter)
    phone.tap(what, fighter)


def test_an_evening_on_two_phones_ends_in_one_file(browser, tmp_path):
    build(tmp_path, CLUB)
    line = Line()
    with (
        serve(tmp_path / "site", line) as address,
        phone_at(browser, address, "schedule/") as north,
        phone_at(browser, address, "schedule/") as south,
    ):
        phones = {north: "Ash Queens", south: "Iron Dogs"}
        for phone in phones:
            go_underground(phone)
        line.cut = True
        for phone in phones:
            phone.page.get_by_role("link", name=re.compile(r"^Play \w")).click()
        for phone, gang in phones.items():
            phone.tap(gang, "Which is yours?")
            phone.tap("The Trap", "Scenario")
        expect(south.page.get_by_text("Underdog: Iron Dogs")).to_be_visible()
        for fighter in ("Vex", "Nyx", "Kit"):
            north.tap(fighter, "Choose 6")
        for fighter in ("Brakk", "Gus"):
            south.tap(fighter, "Choose 6")
            north.tap(fighter, "Who starts for Iron Dogs")
        expect(north.page.get_by_text("Iron Dogs: 2 fighters, 150 credits.")).to_be_visible()
        assert north.is_sound()

        south.page.reload()
        south.wait_for("#form", "Underdog")
        south.page.get_by_text("The gangs", exact=True).click()
        expect(south.within("Who is fighting?")).to_be_visible()

        north.page.emulate_media(media="print")
        on_paper = north.page.locator("body").inner_text()
        words = ("Vex", "Boltgun", "Kit", "Pip", "Underdog", "Iron Dogs")
        assert [word for word in words if word in on_paper] == ["Vex", "Boltgun", "Kit"]
        north.page.emulate_media(media="screen")

        for phone in phones:
            phone.tap("To the table")
        tally(north, "Vex", "Brakk")
        tally(south, "Brakk", "Went out of action")
        tally(south, "Gus", "Kit")
        tally(north, "Kit", "Went out of action")
        tally(north, "Nyx", "Gus")
        north.tap("Undo")
        tally(north, "Nyx", "Rallied")
        north.page.reload()
        north.wait_for(".fighter[aria-label=Vex]", "Took out Brakk")
        north.tap("Nyx", "Nyx")
        assert north.is_sound()

        north.taps = 0
        north.tap("Battle over")
        north.tap("Ash Queens", "Who won?")
        assert north.is_sound()
        north.tap(44, "Lasting Injury of Kit")
        for reward, face in (("Winnings", 4), ("Renown", 2), ("Leadership, for", 3)):
            north.tap(face, reward)
        north.tap("Work the Turf")
        north.tap("Vex", "Who takes")
        north.tap(5, "Work the Turf (D6)")
        expect(north.page.get_by_role("button", name="Finish")).to_be_enabled()
        assert north.taps + len(["Finish", "Hand it in"]) < 15
        north.page.get_by_role("link", name="Pass it on").click()
        link = north.page.get_by_label("The link", exact=True).input_value()

        south.page.goto(link)
        south.tap("Add it to your report")
        south.tap(22, "Lasting Injury of Brakk")
        south.tap("Bottled out", "What happened")
        south.tap(3, "Pickings")
        path, text = south.download()
        south.start("Report a battle")
        ticked = south.within("Who fought?").get_by_role("button", pressed=True)
        expect(ticked).to_contain_text("Iron Dogs")

    write(tmp_path / "campaign", {path: text})
    command = [sys.executable, "-m", "gangwar", "check"]
    checked = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout
    queens, dogs = referee(CLUB | {path: text}).state.gangs_of(["queens", "dogs"])
    assert (queens.credits, queens.reputation) == (200 + 40 + (5 + 1) * 10, 5 + 2)
    assert (dogs.credits, dogs.reputation, dogs.open_sides) == (100 + 30, 5 - 1, [])
    xp = [queens.fighters["vex"].xp, queens.fighters["nyx"].xp, dogs.fighters["gus"].xp]
    assert xp == [1 + 3 + 3, 1 + 1, 1 + 2]
    assert (queens.kills, dogs.kills, queens.fighters["kit"].recovering) == (1, 1, True)
