"""The report form, in Chromium at phone size."""

import gzip
import re
import statistics
from collections.abc import Iterable, Iterator

from playwright.sync_api import Locator, Page, sync_playwright

from benchmarks.bench import MKDOCS, Bench, Figure, Stopwatch
from gangwar.ruleset import edition
from tests.browser import CHROMIUM, PHONE, serve
from tests.form.phone import Phone

# From a tap to the frame after the engine's answer is drawn.
# Taps are a quarter of a second apart, which is as fast as anyone answers.
_TAP = """button => new Promise(done => setTimeout(() => {
  const form = document.getElementById("form"), start = performance.now();
  new MutationObserver((_, watching) => {
    if (form.ariaBusy === "true") return;
    watching.disconnect();
    requestAnimationFrame(() => done(performance.now() - start));
  }).observe(form, {attributes: true});
  button.click();
}, 250))"""
_GLANCE = 1000
"""Milliseconds for a player to find the heading's next button, while the engine looks ahead."""
_OFFERS = (
    "Add an injury",
    "Add an injury",
    "Work the Turf",
    "Seek Rare Item",
    "Buy an item",
    "Buy an item",
)
_ACTIONS = ("Work Territory", "Work Territory", "Visit Trading Post")
_BUILDING = (
    *("Copy: Bruiser 1", "Add a fighter", "Forge Tyrant", "Boltgun", "Power hammer"),
    *("Furnace plates", "Skills", "Iron Will", "Upgrades", "Dermal Hardening", "Armoury"),
    *("Remove: Boltgun", "Undo", "Done", "Move up: Forge Tyrant 1", "Equip: Bruiser 2", "Done"),
)
_IN_2026 = {"Axe": "Maul", "Furnace plates": "Respirator", "Upgrades": "", "Dermal Hardening": ""}
"""What that edition's Goliaths have instead, if anything."""


def form(bench: Bench) -> Iterator[Figure]:
    for battles in (30, 500):
        club = bench.club(battles)
        bench.race((club, [*MKDOCS, "build", "--quiet"]), repeats=1)
        latest = max(club.glob("campaign/battles/*")).name[:10]
        with sync_playwright() as playwright, serve(club / "site") as address:
            browser = playwright.chromium.launch(executable_path=CHROMIUM)
            page = browser.new_page(viewport=PHONE)
            watch = Stopwatch()
            page.goto(f"{address}report/", wait_until="commit")
            page.get_by_role("button", name="Report a battle").click()
            usable = watch.seconds
            page.locator(".loading").wait_for(state="detached", timeout=120_000)
            ready = watch.seconds
            first, *taps = _fill_in(page, latest)
            finish = _finish(page)
            evening = _play(page)
            sequence = _keep_house(page, latest)
            founding = _found(
                page, _IN_2026 if edition(bench.ruleset).rules.game.year == "2026" else {}
            )
            watch = Stopwatch()
            page.goto(f"{address}report/index.html", wait_until="commit")
            page.get_by_role("button", name="Report a battle").wait_for()
            page.locator(".loading").wait_for(state="detached", timeout=120_000)
            again = watch.seconds
            browser.close()
        files = [path for path in club.glob("site/report/**/*") if path.is_file()]
        files = [path for path in files if path.parent.name != "past"]
        weight = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6
        yield Figure(
            f"The form, {battles} battles: first screen",
            f"{usable:.2f} s; the engine {ready:.1f} s, and {again:.1f} s on a later visit, "
            f"{ready / again:.1f}x sooner; "
            f"{weight:.1f} MB gzipped",
            "1 s; 3x; 10 MB",
        )
        told = f"{_spread(taps)}; {first:.0f} ms to open a side; {finish:.0f} ms to finish"
        yield Figure(f"The form, {battles} battles: an answer", told, "100 ms")
        for where, times in (
            ("at the table", evening),
            ("in a Post-cycle Sequence", sequence),
            ("in the builder", founding),
        ):
            if times:
                yield Figure(
                    f"The form, {battles} battles: a tap {where}", _spread(times), "100 ms"
                )


def _spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms of {len(times)}"


def _finish(page: Page) -> float:
    """By its address, since the button waits for a draft with nothing left to mend."""
    taken: float = page.evaluate(f"({_TAP})({{click: () => location.hash += '&finished'}})")
    return taken


def _play(page: Page) -> list[float]:
    """Take the same battle back to the table, and keep a tally for its first fighters."""
    before = "location.hash = location.hash.replace(/&.*/, '&before')"
    times = [page.evaluate(f"({_TAP})({{click: () => {before}}})")]
    scenario = page.get_by_role("button", name="Fuel Hunt")
    times += [scenario.evaluate(_TAP)] if scenario.count() else []
    times.append(page.get_by_role("button", name="To the table").evaluate(_TAP))
    for nth in range(4):
        for deed in ("Took out", "Earned XP"):
            page.locator(".fighter > .fold").nth(nth).click()
            moves = page.get_by_role("group", name=deed).get_by_role("button")
            times += [moves.first.evaluate(_TAP)] if moves.count() else []
    return times


def _found(page: Page, instead: dict[str, str]) -> list[float]:
    """Fourteen gene-smithed Goliaths, whose fighters have the most to choose from."""
    times: list[float] = []

    def timed(button: Locator) -> None:
        times.append(button.evaluate(_TAP))

    phone = Phone(page)
    phone.start("Found a gang")
    phone.tap("Goliath", "Gang type")
    phone.tap("Add a fighter")
    phone.tap("Bruiser")
    for label in ("Stub gun", "Axe", "Furnace plates", "Done", *["Copy: Bruiser 1"] * 11):
        phone.tap(instead.get(label, label))
    phone.press = timed
    for label in filter(None, (instead.get(label, label) for label in _BUILDING)):
        phone.tap(label)
    return times


def _fill_in(page: Page, date: str) -> list[float]:
    page.get_by_label("Date").fill(date)
    for question, nth in (("Who fought?", 0), ("Who fought?", 1), ("Who won?", 0)):
        page.get_by_role("group", name=question).get_by_role("button").nth(nth).click()
        page.wait_for_timeout(_GLANCE)
    times = [
        page.get_by_role("group", name="Whose side").get_by_role("button").first.evaluate(_TAP)
    ]
    # Late in a long cycle of N26, a whole gang can be in Recovery.
    times.append(page.get_by_role("button", name=re.compile("Everyone|Nobody")).evaluate(_TAP))
    return times + _take_offers(page, _OFFERS)


def _keep_house(page: Page, date: str) -> list[float]:
    """A Post-cycle Sequence from its gang to its last screen, in a format that has one."""
    page.evaluate("localStorage.clear()")  # Or it would start at once, with today's date.
    page.get_by_role("link", name="Your reports").click()
    page.get_by_role("button", name="Report a battle").wait_for()
    start = page.get_by_role("button", name="File a Post-cycle Sequence")
    if not start.count():
        return []
    start.click()
    page.get_by_label("Date").fill(date)
    gangs = page.get_by_role("group", name="Which gang?").get_by_role("button")
    times = [gangs.first.evaluate(_TAP), *_take_offers(page, _ACTIONS)]
    for training in page.get_by_role("button", name="Everyone else trains").all():
        times += [training.evaluate(_TAP), *_answer(page, most=12)]
    return [*times, *_take_offers(page, ["Buy an item"]), _finish(page)]


def _take_offers(page: Page, labels: Iterable[str]) -> list[float]:
    """Take each that is on offer, and answer what it asks."""
    times: list[float] = []
    for buying in page.get_by_role("button", name="Buying").all():
        buying.click()
    for label in labels:
        offer = page.locator(".offers > .chips .offer", has_text=label)
        if offer.count():
            times.append(offer.first.evaluate(_TAP))
        if page.locator("dialog[open]").count():
            times.append(page.locator(".take").nth(3).evaluate(_TAP))
            times.append(page.get_by_role("button", name="Done").evaluate(_TAP))
        times += _answer(page, most=3)
    return times


def _answer(page: Page, most: int) -> list[float]:
    answers = page.locator(".pending fieldset > :is(.chips, .faces) > .chip")
    return [
        answers.nth(answers.count() // 3).evaluate(_TAP) for _ in range(most) if answers.count()
    ]
