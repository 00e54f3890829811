"""Getting the page and its engine going: on a bad line, after an upgrade, and not at all."""

import shutil
import zipfile

from playwright.sync_api import expect

from gangwar.form import runtime
from tests.browser import serve, visit
from tests.form.club import FILES, build
from tests.form.phone import phone_at

BYTECODE_KEPT = """async address => {
  for (let tries = 0; tries < 600; tries++) {
    if (await caches.match(address)) return;
    await new Promise(done => setTimeout(done, 50));
  }
  throw new Error("No bytecode was kept.");
}"""


def test_a_slow_first_visit_keeps_all_but_no_bytecode_outlives_its_source(browser, club, tmp_path):
    shutil.copytree(club / "site", tmp_path / "site")
    worker = tmp_path / "site/service-worker.js"
    # It takes charge only after the page has given up waiting, and fetched the runtime itself.
    slow = (
        "self.addEventListener('install', e => e.waitUntil(new Promise(r => setTimeout(r, 4000))))"
    )
    worker.write_text(f"{worker.read_text()}\n{slow}")
    bundle = tmp_path / "site/report/campaign.zip"
    with serve(tmp_path / "site") as address, phone_at(browser, address, first_visit=True) as phone:
        phone.wait_for("#form", "Ready to work offline")
        kept = "caches.keys().then(k => caches.open(k.find(name => name.includes('runtime'))))"
        stored = phone.page.evaluate(f"{kept}.then(c => c.keys()).then(k => k.map(r => r.url))")
        assert {url.rpartition("/")[2] for url in stored} >= set(runtime.PARTS)
        phone.page.evaluate(BYTECODE_KEPT, f"{runtime.FOLDER}/compiled")

        with zipfile.ZipFile(bundle) as old:
            members = {name: old.read(name) for name in old.namelist()}
        with zipfile.ZipFile(bundle, "w") as new:  # The same size, so only the content tells.
            for name, content in members.items():
                new.writestr(name, content.replace(b"A skirmish changes", b"A scuffle! changes"))
        phone.page.reload()
        phone.battle("Iron Dogs", "Ash Queens", winner="A draw")
        phone.page.get_by_text("More about the battle").click()
        phone.type("For a skirmish, which does not count: the reason", "A demonstration")
        expect(phone.page.get_by_text("A scuffle! changes")).to_be_visible()


def test_a_runtime_that_will_not_start_says_so_and_offers_blank_reports(browser, club, tmp_path):
    shutil.copytree(club / "site", tmp_path / "site")
    next(tmp_path.rglob("*.wasm")).write_bytes(b"")
    with serve(tmp_path / "site") as address, phone_at(browser, address, first_visit=True) as phone:
        phone.wait_for("[role=alert]", "has stopped")
        expect(phone.page.get_by_role("link", name="Ash Queens")).to_be_visible()


def test_without_the_runtime_the_site_builds_and_offers_blank_reports(
    browser, tmp_path, monkeypatch, caplog
):
    monkeypatch.delenv("CI", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("GANGWAR_CACHE", str(tmp_path / "cache"))
    caplog.set_level("INFO", "mkdocs")
    build(tmp_path, FILES)
    assert "The report form is left out" in caplog.text
    with serve(tmp_path / "site") as address, visit(browser, f"{address}report/") as page:
        page.get_by_role("link", name="Ash Queens").click()
        expect(page.locator("body")).to_contain_text("crew: [Vex, Nyx, Kit, Bea, Pip]")
