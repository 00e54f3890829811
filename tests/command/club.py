"""A club's repository in a temporary folder, and the command run inside it."""

import json
import os
import subprocess
from contextlib import chdir
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner
from PIL import ExifTags, Image

from gangwar.cli import main

ROOT = Path(__file__).parents[2]
GIT = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    **dict.fromkeys(["GIT_AUTHOR_NAME", "GIT_COMMITTER_NAME"], "Arbitrator"),
    **dict.fromkeys(["GIT_AUTHOR_EMAIL", "GIT_COMMITTER_EMAIL"], "arbitrator@example.invalid"),
}

# 125 + 100 + 2 x 50 = 325 spent, so 675 credits are left. With a Turf, the rating is 375.
WASPS = """
    name: Sump Wasps
    player: yellow
    type: Escher
    fighters:
      - {name: Regina, type: Gang Queen}
      - {name: Sting, type: Gang Matriarch}
      - {name: Ada, type: Sister}
      - {name: Bo, type: Sister}
"""
# 105 + 2 x 45 = 195 spent, so 805 credits are left. With a Turf, the rating is 245.
MOLES = """
    name: Slag Moles
    player: brown
    type: Orlock
    fighters:
      - {name: Gaffer, type: Road Captain}
      - {name: Dig, type: Gunner}
      - {name: Delve, type: Gunner}
"""


def git(folder, *words):
    done = subprocess.run(
        ["git", *map(str, words)], cwd=folder, env=os.environ | GIT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def battle(day, winner="draw", wasps="", moles="", top=""):
    """A report of March 2027. Line 5 is the Wasps' side, and line 6 the Moles'."""

    def side(keys):
        return keys if "crew" in keys or "unfinished" in keys else f"crew: all, {keys}".strip(", ")

    return (
        f"date: 2027-03-{day:02}\nwinner: {winner}\nscenario: Rescue Mission\ngangs:\n"
        f"  wasps: {{{side(wasps)}}}\n  moles: {{{side(moles)}}}\n{top}\n"
    )


def located_photo(file):
    """As a phone saves it: 40 by 20 pixels, on its side, and with a place."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    place = {ExifTags.GPS.GPSLatitude: (51, 30, 0), ExifTags.GPS.GPSMapDatum: "my house"}
    exif.get_ifd(ExifTags.IFD.GPSInfo).update(place)
    file.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (40, 20), "red").save(file, exif=exif)
    return file


class Club:
    def __init__(self, root):
        self.root = root
        self.folder = root / "campaign"

    def start(self, settings="minimum_battles: 9"):
        settings += "" if "ruleset:" in settings else "\nruleset: gang-war-1"
        self.write("campaign.yml", f"name: A Small War\nleadership_challenges: false\n{settings}\n")
        return self.write("gangs/wasps.yml", WASPS).write("gangs/moles.yml", MOLES)

    def write(self, path, text):
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return self

    def read(self, path):
        return (self.folder / path).read_text(encoding="utf-8")

    def edit(self, path, old, new):
        assert old in self.read(path)
        return self.write(path, self.read(path).replace(old, new))

    def git(self, *words):
        return git(self.root, *words)

    def commit(self):
        if not (self.root / ".git").exists():
            self.git("init", "-b", "main")
        self.git("add", "-A")
        self.git("commit", "-m", "Record a change")
        return self

    def run(self, *words, status=0, **env):
        with chdir(self.root):
            result = CliRunner().invoke(
                main, list(map(str, words)), env=env, catch_exceptions=False
            )
        assert result.exit_code == status, result.output
        return result

    def export(self, *words):
        return json.loads(self.run("export", *words).stdout)

    def problems(self, status=0):
        return json.loads(self.run("check", "--format", "json", status=status).stdout)["problems"]

    def summary(self, *words, base="HEAD", status=0):
        """What `check` appends to the step summary."""
        page = self.root.parent / "summary.md"
        page.unlink(missing_ok=True)
        call = ("check", "--format", "github", "--base", base, *words)
        self.run(*call, status=status, GITHUB_STEP_SUMMARY=str(page))
        return page.read_text(encoding="utf-8")
