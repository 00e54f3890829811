"""A player with a phone, in the words of the form."""

import datetime as dt
import re
from contextlib import contextmanager

from playwright.sync_api import Locator, expect

from gangwar.form import runtime
from tests.browser import Locker, axe_findings, overflow, visit
from tests.form.club import TODAY

ENGINE_PATIENCE = 120_000
_LEND = """async ([form, runtime]) => {
  for (const name of ["compiled", "snapshot"]) {
    let kept, tries = 0;
    while (!(kept = await caches.match(`${form}${runtime}/${name}`))) {
      if (++tries > 2400) throw new Error(`The form has not kept "${name}".`);
      await new Promise(done => setTimeout(done, 50));
    }
    await fetch(`/locker/${name}`, {method: "PUT", body: await kept.blob()});
  }
}"""
_BORROW = """async ([form, runtime]) => {
  const cache = await caches.open(`${form} ${runtime}`);
  for (const name of ["compiled", "snapshot"])
    await cache.put(`${form}${runtime}/${name}`, await fetch(`/locker/${name}`));
}"""


class Phone:
    def __init__(self, page):
        self.page = page
        self.press = Locator.click
        self.taps = 0

    def settle(self):
        self.wait_for("#form[aria-busy=false]")

    def wait_for(self, selector, text=""):
        """Sooner than `expect`, which looks only after 100 ms, and then ever more seldom."""
        shown = "([css, text]) => document.querySelector(css)?.textContent.includes(text)"
        self.page.wait_for_function(
            shown, arg=[selector, text], polling=10, timeout=ENGINE_PATIENCE
        )

    def start(self, what):
        self.page.get_by_role("link", name="Your reports").click()
        self.taps = 0
        self.tap(what)

    def within(self, question):
        """What is behind an open picker is out of reach."""
        sheet = self.page.locator("dialog[open]")
        screen = sheet if sheet.count() else self.page
        if question is None:
            return screen
        return screen.get_by_role("group", name=re.compile(re.escape(question))).last

    def tap(self, label, question=None):
        self.taps += 1
        name = re.compile(rf"^{re.escape(str(label))}(?![\w'])")
        self.press(self.within(question).get_by_role("button", name=name).first)
        self.settle()

    def double_tap(self, label):
        """The screen is drawn anew between the two taps, which come 150 ms apart by their clock."""
        self.within(None).get_by_role("button", name=label).first.evaluate("""async button => {
          button.scrollIntoView({block: "center"});
          const {x, y} = button.getBoundingClientRect(), start = performance.now();
          const at = {clientX: x + 9, clientY: y + 9};
          for (const detail of [1, 2]) {
            const tap = new MouseEvent("click", {...at, detail, bubbles: true});
            Object.defineProperty(tap, "timeStamp", {value: start + 150 * detail});
            document.elementFromPoint(x + 9, y + 9).dispatchEvent(tap);
            do await new Promise(requestAnimationFrame);
            while (document.getElementById("form").ariaBusy === "true");
          }
        }""")

    def type(self, label, text, question=None):
        self.taps += 1
        box = self.within(question).get_by_label(label, exact=True).last
        box.fill(str(text))
        box.blur()
        self.settle()

    def battle(self, mine, theirs, winner):
        self.start("Report a battle")
        self.pick("Who fought?", mine, theirs)
        self.tap(winner, "Who won?")
        self.pick("Whose side", mine)

    def pick(self, question, *gangs):
        """Leave just these gangs ticked, since the phone may have ticked its own already."""
        self.within(question).wait_for()
        ticked = self.within(question).get_by_role("button", pressed=True).all_inner_texts()
        names = [text.splitlines()[0] for text in ticked]
        for gang in (*names, *gangs):
            if (gang in names) != (gang in gangs):
                self.tap(gang, question)

    def figures(self, gang=None):
        place = (
            self.page.get_by_role("region", name=gang)
            if gang
            else self.page.locator(".totals").last
        )
        shown = place.locator("[data-figure]").all()
        return {one.get_attribute("data-figure"): int(one.inner_text()) for one in shown}

    def download(self):
        """Finish the draft, and return the file's path and text."""
        self.tap("Finish")
        expect(self.page.get_by_role("heading", level=1)).to_have_text("Ready to hand in")
        self.taps += 1
        with self.page.expect_download() as download:
            self.page.get_by_role("link", name="Download").click()
        path = self.page.locator("#form code").inner_text().removeprefix("campaign/")
        assert path.endswith(download.value.suggested_filename)
        return path, download.value.path().read_text(encoding="utf-8")

    def is_sound(self):
        """Fits the screen, and has no serious fault of accessibility, in either palette."""
        for palette in ("dark", "light"):
            self.page.emulate_media(color_scheme=palette)
            assert not (findings := axe_findings(self.page)), findings
        return overflow(self.page) == 0


def _stock_the_locker(browser, form):
    with Locker.turn():
        if not Locker.file("/locker/snapshot").exists():
            with visit(browser, form) as lender:
                lender.evaluate(_LEND, [form, runtime.FOLDER])


@contextmanager
def phone_at(browser, address, path="report/", first_visit=False):
    """A phone with no drafts, open at a page of the site.

    The engine's first start takes three times as long as later ones. So unless this must be a
    `first_visit`, the phone borrows the snapshot and the bytecode that another made.
    """
    form = f"{address}report/"
    if not first_visit:
        _stock_the_locker(browser, form)
    # A file that is not a page gives access to the site's storage, and starts nothing.
    with visit(browser, f"{address}release.json", timezone_id="UTC") as page:
        if not first_visit:
            page.evaluate(_BORROW, [form, runtime.FOLDER])
        page.clock.set_fixed_time(dt.datetime.fromisoformat(f"{TODAY}T20:00Z"))
        page.goto(address + path)
        page.set_default_timeout(15_000)
        yield Phone(page)
