"""The pages in Chromium: on a phone, without scripts, and on paper."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser import DESKTOP, axe_findings, overflow, serve, visit
from tests.site.clubs import MARKUP, build, gang

SECTIONS = ["", "chronicle/", "sector/", "schedule/", "records/", "campaign-rules/"]
GANG = ["", "roster/", "history/", "credits/", "departed/", "founding/"]
OPEN_ALL = """document.querySelectorAll('details').forEach(details => {
    details.removeAttribute('name'); details.open = true })"""


def every_kind(site):
    def first(pattern):
        return f"{min(site.glob(pattern)).relative_to(site).as_posix()}/"

    return [
        *SECTIONS,
        *(first("gangs/*") + part for part in GANG),
        *map(first, ("gangs/*/fighters/*", "battles/*", "downtime/*", "rulings/*")),
        *("records/fallen/", "sector/ruins/", "campaign-rules/prices/", "search/?q=a"),
        *("guide/", "404.html"),
    ]


def faults(browser, site, addresses, schemes=("light", "dark")):
    found = []
    # Without motion, or axe-core would measure a link as it fades from one palette to the other.
    with serve(site) as home, visit(browser, home, reduced_motion="reduce") as page:
        for address in addresses:
            page.goto(home + address)
            # The price lists are a thousand rows alike, which axe-core takes long over.
            page.evaluate(
                OPEN_ALL.replace("'details'", "'details:last-child'")
                if "prices" in address
                else OPEN_ALL
            )
            page.evaluate("document.fonts.ready")
            if pixels := overflow(page):
                found.append(f"{address} scrolls sideways by {pixels}")
            for scheme in schemes:
                page.emulate_media(color_scheme=scheme)
                found += [f"{address} {scheme} {finding}" for finding in axe_findings(page)]
    return found


def test_every_kind_of_page_is_sound_on_a_phone_in_both_palettes(browser, example):
    assert faults(browser, example, every_kind(example)) == []


def test_awkward_names_break_no_page(browser, odd):
    addresses = ["", "battles/one%20%231/", "battles/void/", "battles/open%20%26%20shut/"]
    assert faults(browser, odd, [*addresses, "gangs/long/"]) == []
    rest = [*SECTIONS, *(f"gangs/long/{part}" for part in GANG), "rulings/pump/", "search/?q=w"]
    rest += [f"gangs/long/fighters/{'wm' * 25}/", "gangs/a%20%231%3F%25/"]
    assert faults(browser, odd, rest, schemes=()) == []


@pytest.mark.parametrize("name", ["empty", "lone", "crowd"])
def test_any_number_of_gangs_fits_a_phone(request, browser, name):
    assert faults(browser, request.getfixturevalue(name), SECTIONS, schemes=()) == []


def test_totals_open_into_their_working_without_javascript(browser, saga):
    with serve(saga) as home, visit(browser, home, java_script_enabled=False) as page:
        page.locator(".standings").get_by_role("link", name="Gang 0").click()
        expect(page.get_by_role("button", name="Print cards")).to_be_hidden()
        page.locator("#credits summary").click()
        page.locator("#credits").get_by_role("link", name="Gang 0 beat Gang 1").first.click()
        expect(page).to_have_url(f"{home}battles/b448/")


def test_the_palette_follows_the_device(browser, example):
    colour = "getComputedStyle(document.body).backgroundColor"
    with serve(example) as home, visit(browser, home, DESKTOP) as page:
        for address in ("", "guide/"):
            page.goto(home + address)
            for scheme, is_light in (("light", True), ("dark", False)):
                page.emulate_media(color_scheme=scheme)
                assert (int(re.findall(r"\d+", page.evaluate(colour))[0]) > 128) == is_light


@pytest.mark.parametrize(
    ("name", "query", "title"),
    [
        ("odd", "ВОЛК", "Волки"),
        ("odd", "影", "影"),
        ("odd", "onerror", MARKUP),
        ("odd", "skirmish", re.compile("^Skirmish: ")),
        ("example", "cellar", "Club night"),
        ("saga", "1 jan 2027 beat 0", re.compile("beat")),
    ],
)
def test_search_finds_a_page_and_shows_its_name_as_text(request, browser, name, query, title):
    with serve(request.getfixturevalue(name)) as home, visit(browser, home) as page:
        page.get_by_role("link", name="Search").click()
        page.get_by_role("searchbox").fill(query)
        result = page.locator("#results a").first
        expect(result).to_have_text(title)
        result.click()
        expect(page.locator("h1")).to_have_text(title)


def test_search_fetches_old_history_only_when_it_must(browser, saga):
    older = "performance.getEntriesByType('resource').some(r => r.name.includes('campaign-2'))"
    with serve(saga) as home, visit(browser, f"{home}search/?q=beat") as page:
        expect(page.locator("#results li")).to_have_count(40)
        assert not page.evaluate(older)
        page.get_by_role("searchbox").fill("jan 2027")
        expect(page.locator("#results a").last).to_have_attribute("href", f"{home}battles/b0/")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_cards_print_whole_and_the_roster_on_one_sheet(browser, tmp_path, paper):
    territories = ["Turf", "Gambling Den", "Chem Pit", "Transit Hub", "Settlement"]
    queens = gang("Queens", opening={"territories": territories})
    gear = ["Lasgun", "Shotgun", "Stiletto knife", "Frag grenade", "Mesh armour"]
    queens["fighters"] += [
        {"name": f"Sister{n}", "type": "Sister", "gear": gear[: n % 6]} for n in range(13)
    ]
    site = build(tmp_path, {"gangs/queens.yml": queens})

    def sheets(page):
        pdf = PdfReader(io.BytesIO(page.pdf(format=paper)))
        return [re.sub(r"\s", "", sheet.extract_text()).lower() for sheet in pdf.pages]

    with serve(site) as home, visit(browser, f"{home}gangs/queens/", color_scheme="dark") as page:
        cards = sheets(page)
        page.get_by_role("link", name="Roster sheet").click()
        page.wait_for_load_state()
        [roster] = sheets(page)
    # A card starts with its value in credits and ends with its status.
    assert len(cards) > 1
    assert [sheet.count("credits") for sheet in cards] == [sheet.count("fit") for sheet in cards]
    assert sum(sheet.count("credits") for sheet in cards) == 15
    assert all(name.lower().replace(" ", "") in roster for name in territories)
    assert "refinery" not in roster
