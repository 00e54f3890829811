"""The whole path, outside the checkout: each test installs gangwar into a new virtualenv."""

import html
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.command.club import GIT, MOLES, ROOT, WASPS, Club, battle, git
from tests.command.forge.github import TOKEN, mock_github

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the workflows' steps are for Linux")

# 675 + 70 - 15 = 730 credits, and a rating of 375 + 15 = 390.
REPORT = battle(1, "wasps", "rewards: {credits: 70}, buy: [{item: Autogun, for: Bo}]")


class Machine:
    """A new virtualenv, and a shell that sees neither the checkout nor the tests' own."""

    def __init__(self, venv):
        self.venv = venv
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
        ours = str(Path(sys.executable).parent)
        path = [str(venv / "bin"), *(p for p in os.environ["PATH"].split(":") if p != ours)]
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "COV"))}
        self.env = inherited | GIT | {"PATH": ":".join(path), "VIRTUAL_ENV": str(venv)}

    def install(self, *what):
        """With uv, which is much the quicker, where no workflow says otherwise."""
        words = ["pip", "install", "--quiet", "--constraint", "constraints.txt", *map(str, what)]
        uv = [sys.executable, "-m", "uv", *words, "--python", self.venv]
        subprocess.run(uv, cwd=ROOT, check=True)
        return self

    def sh(self, folder, script, status=0, **env):
        done = subprocess.run(
            ["bash", "-e", "-c", script],
            cwd=folder,
            env=self.env | env,
            capture_output=True,
            text=True,
        )
        assert done.returncode == status, f"{script}\n{done.stdout}{done.stderr}"
        return done.stdout


def steps(clone, workflow, job, context):
    """A job's `run` steps as one script, with their `env` filled in from `context`."""

    def filled(text):
        return re.sub(r"\$\{\{ (.*?) \}\}", lambda match: context[match[1]], text)

    found = YAML(typ="safe").load(clone / f".github/workflows/{workflow}.yml")["jobs"][job]["steps"]
    runs = [step for step in found if "run" in step]
    env = {key: filled(value) for step in runs for key, value in step.get("env", {}).items()}
    return "\n".join(step["run"] for step in runs), env


def assert_the_wasps_page_is_right(site):
    page = (site / "gangs/wasps/index.html").read_text(encoding="utf-8")
    words = " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())
    assert re.search(r"Rating 390\b|\b390 Rating", words, re.IGNORECASE)
    assert re.search(r"Credits 730\b|\b730 Credits", words, re.IGNORECASE)


def test_from_a_wheel_to_a_published_pull_request(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist", ROOT]
    subprocess.run(build, check=True, capture_output=True)
    home = Machine(tmp_path / "home").install(*tmp_path.glob("dist/*.whl"))
    shutil.rmtree(tmp_path / "dist")
    home.sh(tmp_path, "gangwar init club")
    club = Club(tmp_path / "club")
    sample = Path(__file__).with_name("yaktribe.json")
    home.sh(club.root, f"gangwar import yaktribe '{sample}' --player wick")
    club.write("gangs/wasps.yml", WASPS).write("gangs/moles.yml", MOLES).commit()
    club.git("switch", "-c", "report")

    runner = Machine(tmp_path / "runner").install("pip")
    context = {
        "github.event.pull_request.user.login": "yellow",
        "github.token": TOKEN,
        "github.server_url": "https://forge.example",
        "github.repository": "club/war",
        "github.ref_name": "main",
        "steps.pages.outputs.base_url": "https://club.example/war",
    }

    def run(workflow, job, branch, status=0, **env):
        """In a new clone, as shallow as `actions/checkout` makes it."""
        clone = tmp_path / "clone"
        shutil.rmtree(clone, ignore_errors=True)
        depth = [] if job == "merge" else ["--depth", 2]
        git(tmp_path, "clone", *depth, "--branch", branch, club.root.as_uri(), clone)
        script, own = steps(clone, workflow, job, context)
        return runner.sh(clone, script, status, PIP_COMPILE="no", **own, **env)

    def pull_request(text, status):
        club.write("battles/one.yml", text).commit()
        club.git("switch", "-C", "merge", "main")
        club.git("merge", "--no-ff", "--no-edit", "report")
        club.git("switch", "report")
        temp = tmp_path / f"temp-{status}"
        (temp / "summary").mkdir(parents=True)
        env = {"RUNNER_TEMP": str(temp), "GITHUB_STEP_SUMMARY": str(temp / "page.md")}
        return run("check", "referee", "merge", status, **env), temp

    log, _ = pull_request(REPORT.replace("for: Bo", "for: Boo"), status=1)
    assert re.search(r"::error file=campaign/battles/one.yml,line=5,.*Did you mean Bo\?", log)
    _, temp = pull_request(REPORT, status=0)
    assert "| Sump Wasps | 675 → 730 | 1 | 375 → 390 |" in (temp / "page.md").read_text()

    (temp / "summary.json").rename(temp / "summary/summary.json")
    with mock_github(tmp_path) as github:
        run("comment", "comment", "main", RUNNER_TEMP=str(temp), **github.env)
    assert "675 → 730" in github.comments[0]["body"]

    club.git("switch", "main")
    with mock_github(tmp_path, club.root) as github:
        github.open(club.git("rev-parse", "report"), {"id": 11, "login": "yellow"})
        assert "is not a listed player" in run("merge", "merge", "main", **github.env)
        with (club.root / ".github/players.yml").open("a") as players:
            players.write("yellow: 11\n")
        club.commit()
        run("merge", "merge", "main", **github.env)
    assert github.published == [club.git("rev-parse", "main")]

    run("publish", "build", "main")
    assert_the_wasps_page_is_right(tmp_path / "clone/site")
    home.sh(club.root, "mkdocs build --strict")
    assert_the_wasps_page_is_right(club.root / "site")

    # The copy that the workflows install is whole: it can start another campaign.
    said = runner.sh(tmp_path, "gangwar init next --example >&2; gangwar export next/campaign")
    assert "ash-queens" in json.loads(said)["gangs"]


def test_from_a_git_url_to_gitlab_pages(tmp_path):
    source = tmp_path / "source"
    for name in ("plugins", "theme", "campaign"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, source)
    Club(source).commit()
    home = Machine(tmp_path / "home").install(f"git+{source.as_uri()}")
    home.sh(tmp_path, "gangwar init club --gitlab; gangwar init demo --example")
    club = Club(tmp_path / "club")
    assert str(tmp_path) not in (club.root / ".gangwar/requirements.txt").read_text()
    assert len(list(tmp_path.glob("demo/campaign/gangs/*.yml"))) == 7

    club.write("gangs/wasps.yml", WASPS).write("gangs/moles.yml", MOLES).commit()
    base = club.git("rev-parse", "HEAD")
    club.write("battles/one.yml", REPORT).commit()
    pipeline = YAML(typ="safe").load(club.root / ".gitlab-ci.yml")
    log = home.sh(club.root, *pipeline["referee"]["script"], CI_MERGE_REQUEST_DIFF_BASE_SHA=base)
    assert "675 → 730" in log
    home.sh(
        club.root,
        "\n".join(line for line in pipeline["pages"]["script"] if "apt-get" not in line),
        CI_PAGES_URL="https://club.example/war",
        CI_PROJECT_URL="https://forge.example/club/war",
        CI_DEFAULT_BRANCH="main",
    )
    assert_the_wasps_page_is_right(club.root / pipeline["pages"]["artifacts"]["paths"][0])
