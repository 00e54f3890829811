"""Chromium, a local server and axe-core, for the tests of pages."""

import re
import shutil
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

import pytest
from playwright.sync_api import sync_playwright

AXE = Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js"
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
"""The system's Chromium, or None for the one from `playwright install chromium`."""
PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 900}
SUB_PATH = "/my-campaign/"
_NO_NEW_WORKER = "An unknown error occurred when fetching the script."
"""What Chromium says when it looks for a newer service worker while offline."""


class Locker:
    """A folder that every server of a test run has at `/locker/`, and that takes a PUT."""

    folder: Path

    @classmethod
    def file(cls, address):
        return cls.folder / address.removeprefix("/locker/")

    @classmethod
    @contextmanager
    def turn(cls):
        """Lets one process in at a time."""
        key = cls.folder / "locker-key"
        while True:
            with suppress(FileExistsError):
                key.touch(exist_ok=False)
                break
            Event().wait(0.1)  # Some tests replace `time.sleep`.
        try:
            yield
        finally:
            key.unlink()


@pytest.fixture(scope="session")
def browser(tmp_path_factory, worker_id):
    temporary = tmp_path_factory.getbasetemp()
    Locker.folder = temporary if worker_id == "master" else temporary.parent
    with sync_playwright() as playwright:
        # No test runs Python for long enough to repay the optimising of its WebAssembly.
        chromium = playwright.chromium.launch(
            executable_path=CHROMIUM,
            args=["--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"],
        )
        yield chromium
        chromium.close()


@dataclass
class Line:
    """The way to the server. Unlike Playwright's controls, it holds for service workers too."""

    delay: float = 0
    cut: bool = False
    asked: list[str] = field(default_factory=list)


class _UnderSubPath(SimpleHTTPRequestHandler):
    def do_PUT(self):
        Locker.file(self.path).write_bytes(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(204)
        self.end_headers()

    def send_head(self):
        if self.path == "/favicon.ico":  # A browser asks for this when it shows a bare file.
            self.send_response(204)
            return self.end_headers()
        line = self.server.line
        line.asked.append(self.path)
        time.sleep(line.delay)
        if line.cut:
            raise ConnectionAbortedError
        del self.headers["If-Modified-Since"]  # Two builds may fall in one second.
        if self.path.startswith((SUB_PATH, "/locker/")):
            return super().send_head()
        return self.send_error(404)

    def translate_path(self, path):
        if path.startswith("/locker/"):
            return str(Locker.file(path))
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]))

    def handle(self):
        # A browser that moves on drops what it was fetching.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass


@contextmanager
def serve(folder, line=None):
    """Yields the folder's address, which ends in `/my-campaign/` as on GitHub Pages."""
    handler = partial(_UnderSubPath, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.line = line or Line()
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


@contextmanager
def visit(browser, address, viewport=PHONE, **options):
    """Yields a page that is open at `address`. `options` are those of a Playwright context.

    Leaving the block fails on any console error, and on any request to another host, which is
    stopped before it is sent.
    """
    home = "/".join(address.split("/")[:3]) + "/"
    complaints = []

    def stop(route):
        complaints.append(f"request to {route.request.url}")
        route.abort()

    def hear(message):
        if message.type == "error" and message.text != _NO_NEW_WORKER:
            complaints.append(f"{message.text} ({message.location['url']})")

    with browser.new_context(viewport=viewport, **options) as context:
        context.route(re.compile(f"^(?!{re.escape(home)})"), stop)
        page = context.new_page()
        page.on("console", hear)
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.goto(address)
        yield page
    assert not complaints, complaints


def axe_findings(page, impacts=("serious", "critical")):
    """What axe-core finds wrong with the page as it stands, one line for each element."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    options = {"resultTypes": ["violations"]}
    if page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches"):
        # Only the colours differ from the light palette, in which everything is checked.
        options["runOnly"] = ["color-contrast", "link-in-text-block"]
    violations = page.evaluate("options => axe.run(options).then(r => r.violations)", options)
    return [
        f"{violation['id']}: {node['html'][:200]}: {node['failureSummary']}"
        for violation in violations
        if violation["impact"] in impacts
        for node in violation["nodes"]
    ]


def overflow(page):
    """How many pixels the page scrolls sideways."""
    return page.evaluate(
        "document.documentElement.scrollWidth - document.documentElement.clientWidth"
    )
