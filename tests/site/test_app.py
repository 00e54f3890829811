"""The site as an app: on the home screen, and in a basement."""

import json
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from gangwar.site import Site, app_files
from tests.browser import Line, serve, visit
from tests.site.clubs import PAIR, battle, build, gang, replayed

CLUB = PAIR | {
    "gangs/волки (a&b) #1.yml": gang("Wolves"),
    "battles/one.yml": battle(1, "queens", {"queens": {}, "dogs": {}}),
    "battles/two.yml": battle(2, "dogs", {"queens": {}, "dogs": {}}),
}
UPDATE = """navigator.serviceWorker.ready.then(found => found.update())
    .then(found => (found.installing ?? found.waiting)?.state)"""
UNTIL_ONE_IS_SWEPT = """async names => {
    for (let tries = 0; tries < 300; tries++) {
        for (const name of names) if (!(await caches.has(name))) return;
        await new Promise(done => setTimeout(done, 100));
    }
    throw new Error("The old build is still kept.") }"""


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    return build(tmp_path_factory.mktemp("app"), CLUB)


def wait_until_ready(page):
    expect(page.locator("#offline-status")).to_have_text("Ready to work offline.", timeout=60_000)


@contextmanager
def phone(browser, site, line):
    """Has visited the front page, and nothing else."""
    with serve(site, line) as home, visit(browser, home) as page:
        wait_until_ready(page)
        yield page, home


def heading(page, address):
    page.goto(address)
    return page.locator("h1").text_content()


def test_one_visit_on_a_slow_line_is_enough_for_the_basement(browser, club):
    line = Line(delay=0.1)
    with phone(browser, club, line) as (page, home):
        assert sum(path.endswith(".wasm") for path in line.asked) == 1
        assert heading(page, f"{home}battles/one/") == "Ash Queens beat Iron Dogs"
        expect(page.locator("#old-copy")).to_be_hidden()
        line.cut = True
        assert heading(page, home) == "Test War"
        expect(page.locator("#old-copy")).to_be_visible()
        page.get_by_role("link", name="Wolves").first.click()
        page.get_by_role("link", name="Roster sheet").click()
        expect(page.locator(".sheet")).to_contain_text("Boltgun")
        assert heading(page, f"{home}gangs/dogs/index.html") == "Iron Dogs"
        assert heading(page, f"{home}campaign-rules/") == "This campaign's rules"
        assert heading(page, f"{home}campaign-rules/prices/?q=bolt") == "Prices"
        assert heading(page, f"{home}battles/one/") == "Ash Queens beat Iron Dogs"
        assert heading(page, f"{home}battles/two/") == "No signal down here"
        page.get_by_role("link", name="the report form").click()
        expect(page.get_by_text("Ready to work offline")).to_be_visible(timeout=120_000)


def test_a_new_page_comes_first_and_is_the_one_that_is_kept(browser, club, tmp_path):
    line = Line()
    with phone(browser, shutil.copytree(club, tmp_path / "site"), line) as (page, home):
        before = page.evaluate("caches.keys()")
        build(tmp_path, CLUB | {"gangs/dogs.yml": gang("Rust Dogs")})
        assert heading(page, f"{home}gangs/dogs/") == "Rust Dogs"
        # No new worker has to take over, which can hang a page that is left meanwhile.
        assert page.evaluate(UPDATE) is None
        page.evaluate(UNTIL_ONE_IS_SWEPT, before)
        line.cut = True
        assert heading(page, f"{home}gangs/dogs/roster/") == "Rust Dogs"
        line.cut = False
        assert heading(page, f"{home}gangs/dogs") == "Rust Dogs"
        expect(page.locator("#old-copy")).to_be_hidden()


def test_a_signal_too_feeble_to_answer_gives_way_to_the_copy(browser, club):
    line = Line()
    with phone(browser, club, line) as (page, home):
        line.delay = 8
        assert heading(page, f"{home}gangs/dogs/") == "Iron Dogs"
        expect(page.locator("#old-copy")).to_be_visible()


def test_the_forms_own_worker_is_retired_and_a_neighbours_cache_is_not(browser, club, tmp_path):
    site = shutil.copytree(club, tmp_path / "site")
    (site / "report/service-worker.js").write_text("onfetch = e => e.respondWith(new Response())")
    (site / "old.html").write_text('<link rel="icon" href="data:,">')
    with serve(site) as home, visit(browser, f"{home}old.html") as page:
        page.evaluate("navigator.serviceWorker.register('report/service-worker.js').then(() => 0)")
        old, neighbour = f"{home}report/ 0123456789", f"{home}next-door/ 0123456789"
        page.evaluate("names => Promise.all(names.map(n => caches.open(n)))", [old, neighbour])
        page.goto(home)
        wait_until_ready(page)
        scopes = "navigator.serviceWorker.getRegistrations().then(all => all.map(r => r.scope))"
        assert page.evaluate(scopes) == [home]
        assert set(page.evaluate("caches.keys()")) & {old, neighbour} == {neighbour}


def test_it_can_be_installed_and_no_page_asks_for_lasting_storage(browser, club):
    with phone(browser, club, Line()) as (page, home):
        page.add_init_script("navigator.storage.persist = () => { window.asked = true }")
        page.goto(f"{home}gangs/dogs/")
        wait_until_ready(page)
        assert not page.evaluate("window.asked")
        found = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert found["errors"] == []
        manifest = found["manifest"]
        assert manifest["name"] == "Test War"
        assert manifest["startUrl"] == manifest["scope"] == home
        width = "async src => (await createImageBitmap(await (await fetch(src)).blob())).width"
        assert {page.evaluate(width, icon["url"]) for icon in manifest["icons"]} == {192, 512}


def test_the_forms_pieces_and_compressed_copies_are_not_fetched_ahead(tmp_path):
    names = ("index.html", "main.js", "runtime-1/a.wasm", "runtime-1/a.wasm.gz", "past/1.json")
    site = Site(replayed(tmp_path, PAIR), {}, "", ())
    files = app_files(site, lambda: {f"report/{name}": b"" for name in names}, "runtime-1", {})
    release = json.loads(files["release.json"]())
    assert [path for path in release["files"] if "report" in path] == ["report/", "report/main.js"]
    assert release["heavy"] == ["report/runtime-1/a.wasm"]
