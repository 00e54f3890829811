"""The script for upgrading from 0.1.0, run by that release."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from gangwar.disk import load
from gangwar.files.tree import parse
from gangwar.views.export import export
from tests.files.club import BATTLE, CAMPAIGN, STYLES, club, quoted
from tests.files.frozen import FROZEN, as_far_as
from tests.files.reading.test_as_saved import HARMLESS
from tests.files.reading.test_as_typed import NAMES

ROOT = Path(__file__).parents[2]
RELEASE = "5e3da4c"
TYPED = Path(__file__).parent / "typed-for-0.1" / "campaign"

GUESSES = {
    "name: #1 Fan": {"name": "#1 Fan"},
    "skirmish:  #2nd game": {"skirmish": "#2nd game"},
    "story: We won #winning": {"story": "We won #winning"},
    "story: It began\n  at the bridge: Boss #2 fell": {
        "story": "It began at the bridge: Boss #2 fell"
    },
    "a: {story: Late, but fair, credits: 1,000}": {
        "a": {"story": "Late, but fair", "credits": "1,000"}
    },
    "type: Escher #house\nbuy: #none\nhire:\n- #later": {"type": "Escher", "hire": []},
    "name: “Vex”\nplayer: ‘north’": {"name": "Vex", "player": "north"},
    "```yaml\nname:Vex\ncrew:\n  • Kit\n  – Odd\n```": {"name": "Vex", "crew": ["Kit", "Odd"]},
    "day: &unused 2027-01-09\ncrew: [*nobody, What?]": {
        "day": "2027-01-09",
        "crew": ["*nobody", "What?"],
    },
    "gangs:\n  a: {crew: all}\n  b:  # stayed home": {"gangs": {"a": {"crew": "all"}}},
    "gangs: {b: , a: {crew: all}}": {"gangs": {"a": {"crew": "all"}}},
    "House rules:\n  items:\n    Axe:  # banned\n    Club: {rarity: }": {
        "House rules": {"items": {"Axe": "null", "Club": {"rarity": "null"}}}
    },
    "profiles: [{short: 8}]\ncrew: [Vex: the Red]": {
        "profiles": [{"short": "8"}],
        "crew": ["Vex: the Red"],
    },
    "a:\n    b: Boss #2\n\tc: d": {"a": {"b": "Boss #2", "c": "d"}},
}
"""What 0.1.0 made of some text."""


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """Runs Python with the release's code."""
    folder = tmp_path_factory.mktemp("released")
    archive = subprocess.run(["git", "archive", RELEASE, "plugins"], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("This clone lacks the release's commit.")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(folder, filter="data")
    page = (ROOT / "docs/upgrading-from-0.1.md").read_text(encoding="utf-8")
    [script] = re.findall(r"(?s)```python\n(.*?)```\n", page)
    (folder / "rewrite.py").write_text(script, encoding="utf-8")

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(folder / "plugins")}
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
        assert not done.returncode, done.stderr.decode()
        return done.stdout.decode()

    return run


def rewritten(released, folder, texts):
    """Each text, as the script leaves it."""
    (folder / "gangs").mkdir()
    files = {key: folder / "gangs" / f"{n}.yml" for n, key in enumerate(texts)}
    for key, file in files.items():
        file.write_bytes(texts[key].encode())
    assert "Left" not in released("rewrite.py", folder)
    return {key: file.read_bytes().decode() for key, file in files.items()}


@pytest.mark.slow
def test_a_campaign_typed_for_the_release_keeps_its_export_and_comments(released, tmp_path):
    folder = shutil.copytree(TYPED, tmp_path / "campaign")
    before = json.loads(released("-m", "gangwar", "export", folder))
    assert load(folder).errors
    released("rewrite.py", folder)
    campaign = load(folder)
    assert not campaign.errors
    assert as_far_as(before, export(campaign)) == before
    assert "name: Iron Dogs  # the veterans\n" in (folder / "gangs/dogs.yml").read_text("utf-8")
    assert not released("rewrite.py", folder)


def test_each_guess_is_written_down(released, tmp_path):
    for text, proper in rewritten(released, tmp_path, {text: text for text in GUESSES}).items():
        assert parse(proper) == GUESSES[text], proper


@pytest.mark.slow
def test_every_name_comes_across_wherever_it_stands(released, tmp_path):
    slots = ("title", "gang", "fighter", "item")
    typed = {
        (name, style, path): text
        for name in [*NAMES, "What?", "?Who"]
        for style in STYLES
        for path, text in club(style, **dict.fromkeys(slots, name)).items()
    }
    for (name, style, path), proper in rewritten(released, tmp_path, typed).items():
        meant = club(style, **dict.fromkeys(slots, quoted(name)))[path]
        assert parse(proper) == parse(meant), proper


def test_a_file_that_needs_nothing_is_left_alone(released, tmp_path):
    texts = {path: path.read_text(encoding="utf-8") for path in FROZEN[0].rglob("*.yml")}
    for form in ("Notepad", "tabs to indent", "no-break spaces", "comments", "--- at both ends"):
        texts |= {(form, path): HARMLESS[form](club()[path]) for path in (CAMPAIGN, BATTLE)}
    assert rewritten(released, tmp_path, texts) == texts
