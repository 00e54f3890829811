"""The whole path, outside the checkout: each test installs gangwar into a new virtualenv."""

import html
import json
import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.command.club import MOLES, ROOT, WASPS, Club, battle, git
from tests.command.forge.github import mock_github
from tests.command.forge.runner import Machine, check_out, job_of

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name != "posix", reason="the workflows' steps are for Linux"),
]

# 675 + 70 - 15 = 730 credits, and a rating of 375 + 15 = 390.
REPORT = battle(1, "wasps", "rewards: {credits: 70}, buy: [{item: Autogun, for: Bo}]")


def installed(venv, requirement):
    machine = Machine(venv)
    machine.sh(ROOT, f"uv pip install --constraint constraints.txt '{requirement}'")
    return machine


def assert_the_wasps_page_is_right(site):
    page = (site / "gangs/wasps/index.html").read_text(encoding="utf-8")
    words = " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())
    assert re.search(r"Rating 390\b|\b390 Rating", words, re.IGNORECASE)
    assert re.search(r"Credits 730\b|\b730 Credits", words, re.IGNORECASE)


def test_from_a_wheel_to_a_published_pull_request(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist", ROOT]
    subprocess.run(build, check=True, capture_output=True)
    home = installed(tmp_path / "home", *tmp_path.glob("dist/*.whl"))
    shutil.rmtree(tmp_path / "dist")
    home.sh(tmp_path, "gangwar init club")
    club = Club(tmp_path / "club")
    sample = Path(__file__).with_name("yaktribe.json")
    home.sh(club.root, f"gangwar import yaktribe '{sample}' --player wick")
    club.write("gangs/wasps.yml", WASPS).write("gangs/moles.yml", MOLES).commit()
    club.git("switch", "-c", "report")

    runner = Machine(tmp_path / "runner")

    def run(workflow, name, branch, fails=False, **env):
        shutil.rmtree(tmp_path / "clone", ignore_errors=True)
        job = job_of(club.root, workflow, name)
        clone = check_out(club.root, branch, job, tmp_path / "clone")
        return runner.job(clone, job, fails=fails, **env)

    def pull_request(text, status):
        club.write("battles/one.yml", text).commit()
        club.git("switch", "-C", "merge", "main")
        club.git("merge", "--no-ff", "--no-edit", "report")
        club.git("switch", "report")
        temp = tmp_path / f"temp-{status}"
        (temp / "summary").mkdir(parents=True)
        env = {"RUNNER_TEMP": str(temp), "GITHUB_STEP_SUMMARY": str(temp / "page.md")}
        return run("check", "referee", "merge", bool(status), **env), temp

    log, _ = pull_request(REPORT.replace("for: Bo", "for: Boo"), status=1)
    assert re.search(r"::error file=campaign/battles/one.yml,line=5,.*Did you mean Bo\?", log)
    _, temp = pull_request(REPORT, status=0)
    assert "| Sump Wasps | 675 → 730 | 1 | 375 → 390 |" in (temp / "page.md").read_text()

    (temp / "summary.json").rename(temp / "summary/summary.json")
    with mock_github(tmp_path) as github:
        run("comment", "comment", "main", RUNNER_TEMP=str(temp), **github.env)
    assert "675 → 730" in github.comments[0]["body"]

    club.git("switch", "main")
    club.git("merge", "report")
    run("publish", "build", "main")
    assert_the_wasps_page_is_right(tmp_path / "clone/site")
    club.edit("battles/one.yml", "for: Bo", "for: Boo").commit()
    assert "::error file=campaign/battles/one.yml" in run("publish", "build", "main", fails=True)

    # The copy that the workflows install is whole: it can start another campaign.
    said = runner.sh(
        tmp_path, "gangwar init next --example >/dev/null; gangwar export next/campaign"
    )
    assert "ash-queens" in json.loads(said)["gangs"]


def test_from_a_git_url_to_gitlab_pages(tmp_path):
    source = tmp_path / "source"
    for name in ("plugins", "theme", "campaign"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, source)
    Club(source).commit()
    home = installed(tmp_path / "home", f"git+{source.as_uri()}")
    home.sh(tmp_path, "gangwar init club --gitlab; gangwar init demo --example")
    club = Club(tmp_path / "club")
    assert str(tmp_path) not in (club.root / ".gangwar/requirements.txt").read_text()
    assert len(list(tmp_path.glob("demo/campaign/gangs/*.yml"))) == 7

    club.write("gangs/wasps.yml", WASPS).write("gangs/moles.yml", MOLES).commit()
    git(tmp_path, "clone", club.root, "fork")
    fork = Club(tmp_path / "fork").write("battles/one.yml", REPORT).commit()
    fork.git("remote", "set-url", "origin", fork.root)
    club.write("rulings/gift.yml", "date: 2027-02-01\nreason: Owed\nadjust: {wasps: {credits: 5}}")
    pipeline = YAML(typ="safe").load(club.commit().root / ".gitlab-ci.yml")
    get_uv, *install = pipeline["default"]["before_script"]
    assert get_uv.endswith(f"uv=={version('uv')}")
    log = home.sh(
        fork.root,
        "\n".join([*install, *pipeline["referee"]["script"]]),
        CI_PROJECT_ID="2",
        CI_MERGE_REQUEST_PROJECT_ID="1",
        CI_MERGE_REQUEST_PROJECT_URL=club.root.as_uri(),
        CI_MERGE_REQUEST_TARGET_BRANCH_NAME="main",
    )
    assert "680 → 735" in log, "the fork is judged with the ruling that it lacks"
    (club.folder / "rulings/gift.yml").unlink()
    club.write("battles/one.yml", REPORT)
    home.sh(
        club.root,
        "\n".join(line for line in pipeline["pages"]["script"] if "apt-get" not in line),
        CI_PAGES_URL="https://club.example/war",
        CI_PROJECT_URL="https://forge.example/club/war",
        CI_DEFAULT_BRANCH="main",
    )
    assert_the_wasps_page_is_right(club.root / pipeline["pages"]["artifacts"]["paths"][0])
