"""The worst of a club night, on two phones and a site that moves on."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser import serve
from tests.form.club import FILES, build
from tests.form.phone import Phone, phone_at
from tests.form.player import replayed

pytestmark = pytest.mark.slow


def report(phone, mine, theirs, credits):
    phone.battle(mine, theirs, winner="Iron Dogs")
    phone.tap("Everyone")
    phone.type("Credits won", credits)


def link_of(phone):
    phone.page.get_by_role("link", name="Pass it on").click()
    return phone.page.get_by_label("The link", exact=True).input_value()


def follow(phone, name):
    phone.page.get_by_role("link", name=name).click()
    phone.settle()


def listed(phone, first, second):
    """What the first screen says of the games against the Queens and the Slabs."""
    follow(phone, "Your reports")
    for enemy, state in (("Queens", first), ("Slabs", second)):
        expect(phone.page.locator(".drafts li", has_text=enemy)).to_contain_text(state)


def test_links_reloads_and_merges_count_each_game_once(browser, club, tmp_path):
    shutil.copytree(club, tmp_path / "club")
    with (
        serve(tmp_path / "club/site") as address,
        phone_at(browser, address) as dogs,
        phone_at(browser, address) as queens,
    ):
        report(dogs, "Iron Dogs", "Ash Queens", 40)
        half = dogs.download()
        first_link = link_of(dogs)
        report(dogs, "Iron Dogs", "The Slabs", 5)
        second = dogs.download()
        expect(dogs.page.get_by_text("This waits for Iron Dogs v Ash Queens")).to_be_visible()
        listed(dogs, "Finished, not on the site", "waiting for another file")
        assert dogs.is_sound()

        # The first game, reopened, is the file that it was. Then its player changes it.
        follow(dogs, "Iron Dogs v Ash Queens")
        expect(dogs.page.locator("pre")).to_have_text(half[1])
        follow(dogs, "Go back and change")
        dogs.type("Credits won", 45)
        second_link = link_of(dogs)

        # The opponent has the app on the home screen, and so pastes the first link in.
        report(queens, "Ash Queens", "Iron Dogs", 10)
        follow(queens, "Your reports")
        queens.page.get_by_text("Open a link from another phone").click()
        queens.type("Paste the link", f"Here you go {first_link} cheers")
        queens.tap("Open")
        queens.tap("Add it to your report")
        queens.page.goto(second_link)
        queens.wait_for("#form", "You both wrote the side of Iron Dogs")
        assert queens.is_sound()
        queens.tap("Add it to your report")
        queens.page.reload()
        queens.wait_for(".totals")
        queens.tap("Undo the link")
        queens.page.get_by_role("navigation", name="Sides").get_by_text("Iron Dogs").click()
        assert queens.figures()["credits"] == 140
        queens.tap("Go forward again")
        assert queens.is_sound()
        whole = queens.download()

        merged = FILES | dict([whole, second])
        gangs = replayed(merged)[0].state.gangs
        assert (gangs["dogs"].credits, gangs["queens"].credits) == (100 + 45 + 5, 200 + 10)
        build(tmp_path / "club", merged)

        queens.page.reload()
        queens.wait_for("h1", "This is on the site")
        dogs.page.goto(first_link)  # This page has been open since before the merge.
        dogs.wait_for("h1", "This is on the site")
        assert dogs.is_sound()
        listed(dogs, "On the site", "On the site")


def test_two_tabs_lose_nothing_of_each_other_s(browser, club):
    with serve(club / "site") as address, phone_at(browser, address) as one:
        one.start("Shop or trade")
        other = Phone(one.page.context.new_page())
        other.page.goto(f"{address}report/")
        other.tap("Report a battle")
        one.page.reload()
        expect(one.page.get_by_role("heading", level=1)).to_have_text("Between battles")

        # Both now have the battle open, and one of them is not told of the other's changes.
        one.page.add_init_script(
            "addEventListener('storage', event => event.stopImmediatePropagation())"
        )
        one.page.goto(other.page.url)
        one.page.reload()
        other.within("Who fought?").get_by_role("button", name="Iron Dogs").click()
        one.within("Who fought?").get_by_role("button", name="Ash Queens").click()
        ticked = other.within("Who fought?").get_by_role("button", pressed=True)
        expect(ticked).to_contain_text(["Ash Queens", "Iron Dogs"])
