"""The build: what it publishes, what fails it, and how the club's own pages fit in."""

import errno
import json
import socket
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import pytest
from click import ClickException
from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from gangwar import disk
from gangwar.views.export import export
from gangwar.views.problems import describe
from tests.site.clubs import MKDOCS, ODD, PAIR, SETTINGS, Page, battle, build
from tests.support import write

pytestmark = pytest.mark.slow

MISTAKEN = {"battles/one.yml": battle(1, "queens", {"queens": {"crew": ["Vix"]}, "dogs": {}})}


def test_errors_fail_the_build_in_the_words_of_check_and_leave_the_last_site(tmp_path):
    site = build(tmp_path, PAIR)
    campaign = disk.load(write(tmp_path / "campaign", MISTAKEN))
    command = [sys.executable, "-m", "mkdocs", "build"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    [error] = campaign.errors
    assert run.returncode == 1
    assert " ".join(describe(error, campaign, "campaign").split()) in " ".join(run.stderr.split())
    assert "Traceback" not in run.stderr
    assert (site / "gangs/queens/index.html").exists()


def test_a_runtime_that_ci_cannot_fetch_leaves_the_last_site(tmp_path, monkeypatch):
    site = build(tmp_path, PAIR)
    for name, value in {"CI": "true", "PATH": "", "GANGWAR_CACHE": tmp_path / "cache"}.items():
        monkeypatch.setenv(name, str(value))
    with pytest.raises(ClickException, match="could not be fetched"):
        mkdocs_build(load_config(str(tmp_path / "mkdocs.yml")))
    assert (site / "report/index.html").exists()


@pytest.mark.parametrize("writer", ["pathlib.Path.write_bytes", "shutil.copyfile"])
def test_a_full_disk_is_a_plain_error(tmp_path, monkeypatch, writer):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    build(tmp_path, PAIR)
    monkeypatch.setattr(writer, no_room)
    with pytest.raises(Abort, match="could not be built: No space left on device"):
        mkdocs_build(load_config(str(tmp_path / "mkdocs.yml")))


def test_warnings_pass_a_strict_build_and_are_on_the_page(odd):
    assert "Warning The side of" in Page(odd, "battles/open & shut").text


def test_the_export_the_schemas_and_the_form_are_published(example):
    published = json.loads((example / "data/campaign.json").read_bytes())
    assert published == export(disk.load(example.parent / "campaign"))
    assert "winner" in json.loads((example / "schemas/battles.json").read_bytes())["properties"]
    assert (example / "report/index.html").exists()
    assert (example / "report/main.js").exists()
    assert list(example.rglob("*.ts")) == []


def test_nothing_is_written_into_docs(odd):
    assert [path.name for path in (odd.parent / "docs").iterdir()] == [".gitkeep"]


def test_the_same_campaign_gives_the_same_pages(odd, tmp_path):
    """In another process, where sets and hashes fall differently."""
    write(write(tmp_path, {"mkdocs.yml": MKDOCS, "docs/.gitkeep": ""}) / "campaign", ODD)
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q"], cwd=tmp_path, check=True)

    def contents(site):
        files = (path for path in site.rglob("*") if path.is_file() and path.suffix != ".gz")
        return {str(path.relative_to(site)): hash(path.read_bytes()) for path in files}

    assert contents(tmp_path / "site") == contents(odd)


def test_a_clubs_home_page_moves_to_about_and_links_follow_it(example):
    assert "Our club" in Page(example, "about").text
    assert "Standings" in Page(example, "").text
    assert "../about/" in Page(example, "guide").values("href")
    assert {"./about/", "./guide/"} <= set(Page(example, "").values("href"))


@pytest.mark.parametrize(
    "pages",
    [
        ["Sector.md"],
        ["gangs/queens.md"],
        ["report/index.md"],
        ["feed.xml"],
        ["index.md", "about.md"],
    ],
)
def test_a_clubs_page_at_a_taken_address_is_refused_by_name(tmp_path, caplog, pages):
    with pytest.raises(Abort):
        build(tmp_path, PAIR, {f"docs/{page}": "# Ours" for page in pages})
    assert f"{pages[-1]} in docs/ would be published at" in caplog.text


def test_a_campaign_inside_docs_is_refused(tmp_path, caplog):
    config = MKDOCS.replace(", gangwar]", ", {gangwar: {campaign: docs/war}}]")
    with pytest.raises(Abort):
        build(tmp_path, {}, {"mkdocs.yml": config})
    assert "inside docs/" in caplog.text


@contextmanager
def serving(club, *options):
    """Yields the lines that `mkdocs serve` goes on to log, and a way to get a page from it."""
    write(club / "campaign", PAIR | {"campaign.yml": SETTINGS})
    write(club, {"mkdocs.yml": MKDOCS, "docs/.gitkeep": ""})
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"

    def get(page):
        with closing(HTTPConnection(address)) as connection:
            connection.request("GET", f"/my-campaign/{page}")
            return connection.getresponse().read()

    command = [sys.executable, "-m", "mkdocs", "serve", "--dev-addr", address, *options]
    with subprocess.Popen(command, cwd=club, stderr=subprocess.PIPE, text=True) as server:
        patience = threading.Timer(60, server.kill)
        patience.start()
        try:
            assert any("Serving on" in line for line in server.stderr)
            yield server.stderr, get
        finally:
            patience.cancel()
            server.terminate()


def test_a_saved_report_reaches_the_served_page_even_after_a_mistake(tmp_path):
    with serving(tmp_path) as (log, get):
        write(tmp_path / "campaign", MISTAKEN)
        assert any("Vix" in line for line in log)
        mended = {"battles/one.yml": battle(1, "queens", {"queens": {}, "dogs": {}})}
        write(tmp_path / "campaign", mended)
        assert any("Reloading" in line for line in log)
        assert b"Ash Queens beat Iron Dogs" in get("battles/one/")
        assert b"Iron Dogs" in get("report/")


def test_a_server_that_never_reloads_has_every_page(tmp_path):
    with serving(tmp_path, "--no-livereload") as (_, get):
        assert b"Ash Queens" in get("gangs/queens/")


def test_empty_addresses_and_no_search_plugin_will_do(tmp_path):
    config = 'site_name: C\nsite_url: ""\ntheme: gangwar\nplugins: [{gangwar: {repository: ""}}]'
    site = build(tmp_path, PAIR, {"mkdocs.yml": config})
    assert Page(site, "search").values("data-club-index") == []
    assert Page(site, "sector").meta("og:image") == "../assets/gangwar/preview.png"
