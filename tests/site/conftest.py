import shutil
from pathlib import Path

import pytest

from tests.site.clubs import ODD, build, league

EXAMPLE = Path(__file__).parents[2] / "campaign"
GUIDE = """\
# Club night

We meet on [Thursdays](index.md), in the cellar.

| Table | Terrain |
|---|---|
| One | `a-very-long-word-that-nothing-would-break-of-its-own-accord` |

```yaml
gangs: {ash-queens: {crew: all, rewards: {credits: 70, reputation: 2, items: [Lasgun]}}}  # long
```
"""


@pytest.fixture(scope="session")
def example(tmp_path_factory):
    folder = tmp_path_factory.mktemp("example")
    shutil.copytree(EXAMPLE, folder / "campaign")
    settings = {"campaign.yml": (EXAMPLE / "campaign.yml").read_bytes()}
    return build(folder, settings, {"docs/index.md": "# Our club", "docs/guide.md": GUIDE})


@pytest.fixture(scope="session")
def odd(tmp_path_factory):
    return build(tmp_path_factory.mktemp("odd"), ODD)


@pytest.fixture(scope="session")
def empty(tmp_path_factory):
    return build(tmp_path_factory.mktemp("empty"), {})


@pytest.fixture(scope="session")
def lone(tmp_path_factory):
    return build(tmp_path_factory.mktemp("lone"), league(gangs=1, battles=0))


@pytest.fixture(scope="session")
def crowd(tmp_path_factory):
    return build(tmp_path_factory.mktemp("crowd"), league(gangs=40, battles=40))


@pytest.fixture(scope="session")
def saga(tmp_path_factory):
    return build(tmp_path_factory.mktemp("saga"), league(gangs=2, battles=450))
