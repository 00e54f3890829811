import gc
import sys
import threading

import pytest

from gangwar.disk.cache import cache_folder
from gangwar.form import runtime
from tests.browser import browser  # noqa: F401

BUILT_SITES = {
    "form": {"club"},
    "site": {"club", "crowd", "empty", "example", "lone", "odd", "saga", "site"},
}
"""By folder, the fixtures that build a site."""


def pytest_configure():
    """At Python's own threshold, a tenth of the run goes on looking for garbage."""
    gc.set_threshold(50_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test that needs a browser or a built site is slow without saying so."""
    for item in items:
        costly = {"browser", *BUILT_SITES.get(item.path.parent.name, ())}
        if not costly.isdisjoint(item.fixturenames):
            item.add_marker(pytest.mark.slow)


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
