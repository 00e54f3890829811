"""`start`, in a copy of this repository on the mock of GitHub."""

import shutil

import pytest

from gangwar.disk import load
from gangwar.ruleset import EDITIONS, newest_edition
from tests.command.club import ROOT, WASPS, Club, git
from tests.command.forge.github import TOKEN, mock_github
from tests.command.forge.runner import workflow_of

pytestmark = pytest.mark.slow


class Copy:
    """What "Use this template" makes, with one file standing for the source, and Start's clone."""

    def __init__(self, home, forge):
        self.home, self.forge, self.origin = home, forge, Club(forge.origin)
        for name in ("campaign", ".github", ".gangwar"):
            shutil.copytree(ROOT / name, forge.origin / name)
        self.origin.write("../plugins/gangwar/plugin.py", "").write("../README.md", "# gangwar")
        self.origin.commit().git("config", "receive.denyCurrentBranch", "updateInstead")

    def start(self, *words, status=0):
        shutil.rmtree(self.home / "runner", ignore_errors=True)
        git(self.home, "clone", self.origin.root, "runner")
        env = self.forge.env | {"GITHUB_TOKEN": TOKEN, "GITHUB_SERVER_URL": self.home.as_uri()}
        return Club(self.home / "runner").run("start", *words, status=status, **env).output

    def refusal(self, *words, status=1):
        before = self.origin.git("rev-parse", "main"), len(self.forge.published)
        said = self.start("--name=Mine", *words, status=status)
        assert (self.origin.git("rev-parse", "main"), len(self.forge.published)) == before
        return said


@pytest.fixture
def copy(tmp_path):
    with mock_github(tmp_path, tmp_path / "origin") as forge:
        yield Copy(tmp_path, forge)


def test_a_copy_becomes_what_init_writes_once_and_no_workflow_changes(copy):
    name = '--"Dust" $(and) #ashes'
    copy.start(f"--name={name}", "--ruleset=dominion-2", "--gangs=escher, Orlock,")
    club = copy.origin
    season = club.export()
    assert (season["name"], season["gangs"], len(season["unclaimed"])) == (name, {}, 2 * 3)
    assert not (club.root / "plugins").exists()
    assert list(club.root.glob(".gangwar/*.whl"))
    assert not club.git("diff", "HEAD^", "--", ".github/workflows")
    assert copy.forge.published == [club.git("rev-parse", "main")]
    assert copy.forge.disabled == {"start.yml", "test.yml"}
    assert "has a campaign already" in copy.refusal()


@pytest.mark.parametrize(
    ("path", "text"), [("gangs/wasps.yml", WASPS), ("campaign.yml", "name: Ours")]
)
def test_a_campaign_that_was_begun_beside_the_source_is_left_alone(copy, path, text):
    copy.origin.write(path, text).commit()
    assert "has a campaign already" in copy.refusal()


def test_bad_answers_are_named_and_change_nothing(copy):
    assert "Did you mean Escher" in copy.refusal("--gangs=Esher", status=2)
    assert "last season's repository" in copy.refusal("--as-they-stand=true")
    assert "is not a repository" in copy.refusal("--last-season=last year")
    assert "club/gone cannot be read" in copy.refusal("--last-season=club/gone")


def test_it_carries_on_from_a_last_season(copy):
    Club(copy.home / "club/old").start().write("../.github/players.yml", "yellow: 11\n").commit()
    copy.start("--name=Two", "--last-season=https://github.com/club/old", "--as-they-stand=true")
    assert copy.origin.export()["gangs"]["wasps"]["credits"] == 675
    assert copy.origin.read("../.github/players.yml") == "yellow: 11\n"
    [past] = load(copy.origin.folder).settings.past_seasons
    assert past.site == "https://club.github.io/old/"


def test_the_workflow_offers_the_newest_edition_of_each_format():
    offered = workflow_of(ROOT, "start")["on"]["workflow_dispatch"]["inputs"]["ruleset"]["options"]
    assert set(offered) == {newest_edition(each.format) for each in EDITIONS.values()}
