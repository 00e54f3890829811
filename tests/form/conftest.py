import subprocess
import sys

import pytest

from tests.browser import browser  # noqa: F401
from tests.form.club import FILES, REPOSITORY
from tests.simulator import write

CONFIG = f"""
site_name: Test
theme: {{name: gangwar}}
plugins: [material/search, {{gangwar: {{repository: "{REPOSITORY}"}}}}]
"""


def build(folder, files, **options):
    write(files, folder / "campaign")
    (folder / "docs").mkdir(exist_ok=True)
    (folder / "mkdocs.yml").write_text(CONFIG)
    command = [sys.executable, "-m", "mkdocs", "build", "--strict"]
    built = subprocess.run(command, cwd=folder, capture_output=True, text=True, **options)
    assert built.returncode == 0, built.stderr
    return built


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    build(folder, FILES)
    return folder
