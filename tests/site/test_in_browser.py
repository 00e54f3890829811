"""The pages in Chromium: on a phone, without scripts, and on paper."""

import io
import re
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests import browser as chromium
from tests.browser import DESKTOP, axe_findings, overflow, serve
from tests.site.clubs import MARKUP, MKDOCS, PAIR, battle, build, gang

# Or each of these visits would store the form's whole runtime.
visit = partial(chromium.visit, service_workers="block")

MANUAL = Path(__file__).parents[2] / "docs"
SECTIONS = ["", "chronicle/", "sector/", "schedule/", "records/", "campaign-rules/"]
GANG = ["", "roster/", "history/", "credits/", "departed/", "founding/"]
OPEN_ALL = """document.querySelectorAll('details').forEach(details => {
    details.removeAttribute('name'); details.open = true })"""
# Nobody sees the rows that a query hides, and axe-core would take seconds to pass over them.
DROP_HIDDEN_PRICES = "document.querySelectorAll('.price-list > [hidden]').forEach(r => r.remove())"


def every_kind(site):
    def first(pattern):
        return f"{min(site.glob(pattern)).relative_to(site).as_posix()}/"

    return [
        *SECTIONS,
        *(first("gangs/*") + part for part in GANG),
        *map(first, ("gangs/*/fighters/*", "battles/*", "downtime/*", "rulings/*")),
        *("records/fallen/", "sector/ruins/", "campaign-rules/notes/", "search/?q=a"),
        "campaign-rules/prices/?q=bolt",  # The whole list would take axe-core long.
        "campaign-rules/lists/corpse-grinder-cult/",
        *("guide/", "player-help/", "404.html"),
    ]


def faults(browser, site, addresses, schemes=("light", "dark")):
    found = []
    # Without motion, or axe-core would measure a link as it fades from one palette to the other.
    with serve(site) as home, visit(browser, home, reduced_motion="reduce") as page:
        for address in addresses:
            page.goto(home + address)
            page.evaluate(OPEN_ALL)
            page.evaluate(DROP_HIDDEN_PRICES)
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
        ("saga", "Gang 1 vs. Gang 0", re.compile("beat")),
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


@pytest.mark.parametrize(
    ("query", "target"),
    [("Boltgun", "Trading Post"), ("Gambling Den", "Gambling Den"), ("Showdown", "Terms")],
)
def test_search_leads_to_a_rule_and_back_to_the_same_query(browser, lone, query, target):
    with serve(lone) as home, visit(browser, f"{home}search/") as page:
        page.get_by_role("searchbox").fill(query)
        expect(page).to_have_url(f"{home}search/?{urlencode({'q': query})}")
        expect(page.locator("#results a").first).to_have_text(query)
        page.locator("#results a").first.click()
        page.wait_for_url("**/campaign-rules/**")  # The price list is long.
        expect(page.locator(":target")).to_contain_text(target)
        page.go_back()
        expect(page.locator("#results a").first).to_have_text(query)


def test_the_price_list_narrows_to_a_query(browser, lone):
    with serve(lone) as home, visit(browser, f"{home}campaign-rules/prices/?q=boltgun") as page:
        shown = page.locator(".price-list strong:visible")
        expect(shown.first).to_contain_text("Boltgun")
        for query, name in {
            "escher queen": "Gang Queen",
            "goliath flak": "Flak armour",  # It is not on their list, but any gang may buy it.
            "mesh armor": "Mesh armour",
            "stubgun": "Stub gun",
            "frag grenades": "Frag grenade",
        }.items():
            page.get_by_role("searchbox").fill(query)
            expect(shown.filter(has_text=name).first).to_be_visible()
            assert shown.count() < 20


def test_a_term_opens_on_a_tap_and_is_printed_once_with_the_boons(browser, tmp_path):
    settings = {"name": "War", "ruleset": "dominion-2", "territories": ["Tunnels"]}
    settings["house_rules"] = {"glossary": {"Rapid Fire": "Roll the Firepower dice."}}
    won = battle(1, "queens", {"queens": {}, "dogs": {}}, stake="Tunnels")
    files = PAIR | {"campaign.yml": settings, "battles/one.yml": won}
    files["gangs/queens.yml"] = queens = gang("Queens")
    queens["fighters"][1]["gear"] = ["Autogun"]
    site, narrow = build(tmp_path, files), {"width": 320, "height": 640}
    with serve(site) as home, visit(browser, home, narrow, java_script_enabled=False) as page:
        assert overflow(page) == 0
        page.goto(f"{home}gangs/queens/")
        meaning = page.get_by_text("Roll the Firepower dice.")
        expect(meaning).to_be_hidden()
        page.get_by_role("button", name="Rapid Fire").last.click()
        expect(meaning).to_be_in_viewport()
        page.keyboard.press("Escape")
        printed = "".join(one.extract_text() for one in PdfReader(io.BytesIO(page.pdf())).pages)
    printed = re.sub(r"\s", "", printed)
    assert [printed.count(words) for words in ("Firepower", "Tunnels:")] == [1, 1]


def test_both_printouts_warn_of_an_unfinished_side(browser, odd):
    with serve(odd) as home, visit(browser, home) as page:
        page.emulate_media(media="print")
        for address in ("gangs/long/", "gangs/long/roster/"):
            page.goto(home + address)
            expect(page.get_by_text("These figures wait on")).to_be_visible()
            expect(page.get_by_text("Finish the report")).to_be_hidden()


def test_no_page_of_the_manual_scrolls_sideways(browser, tmp_path):
    manual = {f"docs/{path.name}": path.read_bytes() for path in MANUAL.glob("*.md")}
    manual |= {f"docs/images/{path.name}": path.read_bytes() for path in MANUAL.glob("images/*")}
    site = build(
        tmp_path, {}, manual | {"mkdocs.yml": f"{MKDOCS}validation: {{not_found: ignore}}"}
    )
    addresses = [f"{path.stem}/" for path in MANUAL.glob("*.md") if path.stem != "index"]
    assert addresses
    assert faults(browser, site, addresses, schemes=()) == []


def test_search_shows_the_part_of_a_story_that_it_found(browser, odd):
    with serve(odd) as home, visit(browser, f"{home}search/?q=seen") as page:
        expect(page.locator("#results li", has_text="Battle")).to_contain_text("Kills Seen")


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
    shotgun = {"item": "Shotgun", "with": ["Acid rounds", "Telescopic sight"]}
    gear = ["Lasgun", shotgun, "Stiletto knife", "Frag grenade", "Mesh armour"]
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
    # Eight Sisters have the shotgun, and two the armour.
    assert ["".join(cards).count(words) for words in ("acidrounds", "save5+")] == [8, 2]
    assert all(name.lower().replace(" ", "") in roster for name in territories)
    assert "refinery" not in roster
