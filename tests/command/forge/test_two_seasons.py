"""From the template, through a short season, to the next: only a browser and the workflows."""

import json
import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser import visit
from tests.command.forge.discord import mock_discord
from tests.command.forge.hosting import Hosted
from tests.command.forge.runner import Machine
from tests.command.forge.season import BROWN, YELLOW
from tests.form.phone import phone_at

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the workflows' steps are for Linux")

ARBITRATOR = {"id": 1, "login": "club"}


def link_to_github(phone):
    """Tap the way to GitHub, whose page is a blank one here, and return its address."""
    phone.wait_for("#form code", "campaign/")
    phone.page.context.route("https://github.example/**", lambda route: route.fulfill(body=""))
    with phone.page.expect_popup() as opened:
        phone.page.get_by_role("link", name="Open pull request").click()
    with opened.value as github:
        github.wait_for_url("https://github.example/**")
        return github.url


def found(phone, name, player):
    """A Road Captain and a Gunner, for 105 + 45 credits."""
    phone.start("Found a gang")
    phone.tap("Orlock", "Gang type")
    for tap in ("Add a fighter", "Road Captain", "Skills", "Iron Will", "Next fighter"):
        phone.tap(tap)
    phone.tap("Gunner")
    phone.tap("Done")
    phone.type("The gang's name", name)
    phone.type("Player", player)
    phone.tap("Finish")
    return link_to_github(phone)


def report_a_win_for_the_wasps(phone, *first):
    """Both sides, from one phone."""
    phone.battle("Sump Wasps", "Slag Moles", winner="Sump Wasps")
    phone.tap("Slag Moles", "Whose side")
    for tap in (*first, "Everyone", "1 to answer", "Everyone"):
        phone.tap(tap)
    phone.tap("Finish")
    return link_to_github(phone)


def test_a_club_goes_from_the_template_to_its_second_season(browser, tmp_path):
    machine = Machine(tmp_path / "runner")
    with mock_discord() as chat, Hosted(tmp_path, "club/war", machine) as war:
        war.start(name="The Dust War")
        with phone_at(browser, war.site) as phone:
            wasps = war.open_pull_request(found(phone, "Sump Wasps", "yellow"), YELLOW)
            war.check()
            war.merge()
            [line] = re.findall(r"PLAYER: \d+", war.comment(wasps))
            war.edit_by_hand(".github/players.yml", line.replace("PLAYER", "yellow") + "\n")
            war.merge_by_hand(wasps)
            war.merge_by_hand(war.open_pull_request(found(phone, "Slag Moles", "brown"), BROWN))
            war.add_secret("DISCORD_WEBHOOK", chat.address)
            war.publish()

            # The whole season is one night: the war ends, then Apotheosis, then the Showdown.
            phone.page.goto("about:blank")  # Or the open form reloads by itself, at some point.
            phone.page.goto(f"{war.site}report/#arbitrator")
            phone.wait_for("#form", "End the war now")
            phone.tap("End the war now")
            ruling = link_to_github(phone)
            games = [
                report_a_win_for_the_wasps(phone, *taps) for taps in (["After the ruling"], [])
            ]

        showdown, apotheosis = (war.open_pull_request(link, YELLOW) for link in games[::-1])
        war.check(fails=True)
        war.merge()
        assert "This waits for another file" in war.comment(showdown)
        assert chat.text == ""
        war.merge_by_hand(war.open_pull_request(ruling, ARBITRATOR))
        war.merge()
        assert {apotheosis, showdown} <= set(war.forge.merged())
        assert chat.text.count("Sump Wasps beat Slag Moles") == 2
        assert "Sump Wasps becomes Overlord." in chat.text
        with visit(browser, re.search(r"<(\S+/battles/\S+)>", chat.text)[1]) as page:
            expect(page.get_by_role("heading", level=1)).to_contain_text("Sump Wasps beat")

    with Hosted(tmp_path, "club/war-2", machine) as second:
        second.start(name="The Second Dust War", last_season="club/war")
        with visit(browser, second.site) as page:
            expect(page.get_by_role("main")).to_contain_text(
                "Overlord: Sump Wasps, played by yellow"
            )
            old_site = page.get_by_role("link", name="Its site: The Dust War")
            expect(old_site).to_have_attribute("href", "https://club.github.io/war/")
        assert "yellow: 11" in second.club.read("../.github/players.yml")
        # An Offshoot's 1500 credits, less its two veterans. Each has 1 XP from each battle.
        offshoot = json.loads((second.pages / "data/campaign.json").read_text())["gangs"][
            "sump-wasps"
        ]
        assert (offshoot["credits"], offshoot["battles"]) == (1500 - 150, 0)
        assert [fighter["xp"] for fighter in offshoot["fighters"].values()] == [2, 2]
