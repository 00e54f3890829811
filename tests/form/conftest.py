import json

import pytest
from click.testing import CliRunner

from gangwar.cli import main
from tests.browser import serve
from tests.form.club import FILES, build
from tests.form.handset import Handset
from tests.form.phone import phone_at
from tests.support import write


@pytest.fixture(scope="session")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    build(folder, FILES)
    return folder


@pytest.fixture(scope="module")
def started(browser, club):
    """One page for most tests, since the engine takes seconds to start."""
    with serve(club / "site") as address, phone_at(browser, address) as phone:
        yield phone


@pytest.fixture
def phone(started):
    started.page.evaluate("localStorage.clear()")
    return started


@pytest.fixture
def checked(tmp_path_factory):
    """The gangs' exported state, after `gangwar check` has passed the files that are added."""

    def check(*files):
        folder = tmp_path_factory.mktemp("checked")
        write(folder, FILES | dict(files))
        result = CliRunner().invoke(main, ["check", str(folder)])
        assert result.exit_code == 0, result.output
        return json.loads(CliRunner().invoke(main, ["export", str(folder)]).stdout)["gangs"]

    return check


@pytest.fixture
def dogs(site):
    """A phone without a browser, at the `site` that the test's module gives."""
    return Handset("dogs", site)


@pytest.fixture
def queens(site):
    return Handset("queens", site)
