"""The manual's `sh` examples run as written, and its `text` samples are what is printed."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

from gangwar.cli import main
from tests.command.club import GIT, ROOT, Club, battle

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name != "posix", reason="the examples are for a POSIX shell"),
]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)


def follow(name, folder):
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    script = ["bash", "-e", "-c", "".join(blocks(name, "sh"))]
    env = os.environ | GIT | {"PATH": path}
    done = subprocess.run(script, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def example(empty):
    empty.run("init", ".", "--example")
    return empty.commit()


def test_the_arbitrator_s_start(tmp_path):
    shutil.copy(Path(__file__).with_name("yaktribe.json"), tmp_path / "gang.json")
    follow("start.md", tmp_path)
    gangs = Club(tmp_path / "sump-war").export()["gangs"]
    assert {gang["player"]: gang["battles"] for gang in gangs.values()} == {"my-name": 0, "wick": 3}


def test_the_commands(example):
    follow("commands.md", example.root)
    assert "Ash Daughters" in (example.root / "ash-daughters.yml").read_text(encoding="utf-8")


def test_the_sample_problem(club):
    club.write("battles/one.yml", battle(1, wasps="injuries: [{fighter: Adda, roll: 44}]"))
    assert club.run("check", status=1).stdout.startswith(blocks("commands.md", "text")[0])


def test_the_pull_request(example):
    said = follow("pull-requests.md", example.root)
    assert "It rewrites the past" in said
    assert "another player's side: rivet-counter edits the side of Ash Queens" in said


def test_every_option_is_in_the_manual():
    commands = [main.get_command(None, name) for name in main.list_commands(None)]
    commands += [sub for each in commands for sub in getattr(each, "commands", {}).values()]
    options = {p.opts[0] for each in commands for p in each.params if isinstance(p, click.Option)}
    assert options - set(re.findall(r"--[\w-]+", page("commands.md"))) == set()
