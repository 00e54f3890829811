"""Writing a large site in two processes, and a served one on request."""

import os
import time
from functools import partial

import pytest

from gangwar.engine.replay.checkpoints import CheckpointStore
from gangwar.form.periods import replay_with_snapshots
from gangwar.site import OnRequest, Site, SiteFiles, write_all
from gangwar.site.output import read
from gangwar.site.rebuilding import Reader
from tests.simulator import simulate
from tests.support import encoded


def ten_folders(site, last=None):
    """Each page names the process that wrote it. The first and last wait for each other."""

    def page(number):
        while number in (0, 9) and not (site / str(9 - number)).exists():
            time.sleep(0.001)
        return str(os.getpid()).encode()

    pages = {f"{number}/": partial(page, number) for number in range(10)}
    return site_of(pages | ({"9/": last} if last else {}))[0]


@pytest.mark.usefixtures("may_fork")
def test_two_processes_write_every_file_from_opposite_ends(tmp_path):
    write_all(tmp_path, ten_folders(tmp_path))
    writers = [(tmp_path / f"{number}/index.html").read_text() for number in range(10)]
    assert writers[0] == str(os.getpid()) != writers[-1]


@pytest.mark.usefixtures("may_fork")
def test_one_process_writes_it_all_where_no_other_can_start(tmp_path, monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(os, "fork", refuse)
    write_all(tmp_path, site_of({"a/": lambda: b"A", "b/": lambda: b"B"})[0])
    assert [(tmp_path / name / "index.html").read_text() for name in "ab"] == ["A", "B"]


@pytest.mark.usefixtures("may_fork")
def test_a_file_that_the_first_process_cannot_write_fails_the_build(tmp_path):
    (tmp_path / "0/index.html").mkdir(parents=True)
    with pytest.raises(OSError, match="0/index"):
        write_all(tmp_path, ten_folders(tmp_path))


@pytest.mark.usefixtures("may_fork")
def test_a_page_that_fails_in_the_second_process_fails_the_build(tmp_path):
    with pytest.raises(ZeroDivisionError):
        write_all(tmp_path, ten_folders(tmp_path, last=lambda: 1 / 0))


def site_of(pages):
    """Each page is in a folder of its own. Returns the files, and the folders listed so far."""
    files, listed = SiteFiles(), []

    def listing(folder):
        listed.append(folder)
        return {f"{folder}index.html": pages[folder]}

    for folder in pages:
        files.add(folder, partial(listing, folder))
    return files, listed


def test_a_served_page_is_made_when_asked_for_and_nothing_else_is_worked_out(tmp_path):
    files, listed = site_of({"": b"front", "a/": b"one", "a/b/": b"two", "c/": b"three"})
    served = OnRequest(tmp_path)
    served.offer(files)
    with served.request("a/b/"):
        assert [path.read_bytes() for path in tmp_path.rglob("*.html")] == [b"two"]
    assert listed == ["a/b/"]


def test_a_request_that_waits_for_a_build_gets_the_new_page(tmp_path):
    served = OnRequest(tmp_path)
    with served.request("c/"):
        pass
    with served.request("a/"):
        served.offer(site_of({"a/": b"new", "c/": b"no longer wanted"})[0])
        assert [path.read_bytes() for path in tmp_path.rglob("*.html")] == [b"new"]


def test_a_rebuild_reads_again_only_what_changed_or_was_at_fault():
    files = {"campaign.yml": b"name: War", "rulings/a.yml": b"date: 2027-01-01\nreason: A\nzork: 1"}
    reader = Reader()
    first, again = reader.read(files), reader.read(files)
    assert again.campaign.data is first.campaign.data
    assert again.problems == first.problems != []
    assert reader.read(files | {"campaign.yml": b"name: Peace"}).campaign.data.name == "Peace"


@pytest.mark.slow
def test_a_rebuild_that_resumes_gives_the_pages_of_a_fresh_build():
    files = encoded(simulate(2, 24, 4, ruleset="dominion-2"))
    reader, store = Reader(), CheckpointStore()
    before, _ = replay_with_snapshots(reader.read(files), store)
    last = max(path for path in files if path.startswith("battles/"))
    files = files | {last: files[last] + b"\nstory: Saved again\n"}
    resumed, _ = replay_with_snapshots(reader.read(files), store)
    assert resumed.chapters[len(before.chapters) // 4] in before.chapters

    def pages(campaign):
        every = Site(campaign, {}, "", ()).files.all()
        told = (path for path in every if not path.startswith(("campaign-rules/", "schemas/")))
        return {path: read(every[path]) for path in told}

    assert pages(resumed) == pages(
        replay_with_snapshots(Reader().read(files), CheckpointStore())[0]
    )
