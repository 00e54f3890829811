import gc
import sys
import threading
from collections import Counter

import pytest

from gangwar.disk.cache import cache_folder
from gangwar.form import runtime
from tests.browser import browser  # noqa: F401

BUILT_SITES = {
    "form": {"club"},
    "site": {"club", "crowd", "empty", "example", "lone", "odd", "saga", "site"},
}
"""By folder, the fixtures that build a site."""
RULES = ("tests/rules/", "tests/dominion/", "tests/n26/")


def pytest_configure():
    """At Python's own threshold, a tenth of the run goes on looking for garbage."""
    gc.set_threshold(50_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark the tests, and put the longest files first, so that parallel runs end together."""
    weight = Counter()
    for item in items:
        costly = {"browser", *BUILT_SITES.get(item.path.parent.name, ())}
        if item.get_closest_marker("slow") or not costly.isdisjoint(item.fixturenames):
            item.add_marker(pytest.mark.slow)
            has_a_browser = "browser" in item.fixturenames or "browser" in item.path.name
            weight[item.path] += 100 if has_a_browser else 1
        elif item.nodeid.startswith(RULES):
            item.add_marker(pytest.mark.rules)
    items.sort(key=lambda item: -weight[item.path])


@pytest.fixture(scope="session", autouse=True)
def _cache_of_its_own(tmp_path_factory):
    """No test reads or writes the user's checkpoints. The form's runtime is shared, being large."""
    own, fetched = tmp_path_factory.mktemp("cache"), cache_folder() / runtime.FOLDER
    fetched.mkdir(parents=True, exist_ok=True)
    (own / runtime.FOLDER).symlink_to(fetched, target_is_directory=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GANGWAR_CACHE", str(own))
        yield


@pytest.fixture
def may_fork(monkeypatch):
    """Lets a second core be used, though the test runner has threads of its own."""
    if sys.platform != "linux":
        pytest.skip("Only Linux forks.")
    monkeypatch.setattr(threading, "active_count", lambda: 1)
