"""Simulated clubs to measure, and timing whole processes side by side."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from gangwar.ruleset import EDITIONS
from gangwar.scaffold.package import example_folder
from tests.simulator import simulate
from tests.support import write

ROOT = Path(__file__).parents[1]
GANGWAR = str(Path(sys.executable).with_name("gangwar"))
MKDOCS = [sys.executable, "-m", "mkdocs"]
_CONFIG = "site_name: Benchmark\ntheme: {name: gangwar}\nplugins: [material/search, gangwar]\n"


class Run(NamedTuple):
    seconds: float
    megabytes: float


class Figure(NamedTuple):
    what: str
    measured: str
    goal: str = ""


@dataclass
class Bench:
    scratch: Path
    seed: int
    repeats: int
    ruleset: str

    def club(self, battles: int, gangs: int = 12) -> Path:
        """A repository that builds. Simulating is slow, so the campaign is kept between runs."""
        name = f"{self.ruleset}-{self.seed}-{battles}-{gangs}"
        kept, club = ROOT / ".cache/benchmarks" / name, self.scratch / name
        if not kept.exists():
            write(kept, simulate(self.seed, battles, gangs, ruleset=self.ruleset))
        return club if club.exists() else self.repository(kept, club)

    def example(self) -> Path:
        club = self.scratch / "example"
        files = example_folder(EDITIONS[self.ruleset].format)
        return club if club.exists() else self.repository(files, club)

    def repository(self, campaign: Path, club: Path) -> Path:
        shutil.copytree(campaign, club / "campaign")
        (club / "docs").mkdir()
        (club / "mkdocs.yml").write_text(_CONFIG)
        return club

    def race(self, *entrants: tuple[Path, list[str]], repeats: int | None = None) -> list[Run]:
        """The median of each command, taken in turns so that they share the machine's moods."""
        laps = [[_run(*entrant) for entrant in entrants] for _ in range(repeats or self.repeats)]
        return [
            Run(*map(statistics.median, zip(*runs, strict=True)))
            for runs in zip(*laps, strict=True)
        ]


def _run(folder: Path, command: list[str]) -> Run:
    for leftover in ("site", ".cache"):
        shutil.rmtree(folder / leftover, ignore_errors=True)
    # A process of its own, since a child's peak memory starts from its parent's.
    timer = [sys.executable, "-S", "-c", _TIMER, *command]
    quiet = os.environ | {"NO_MKDOCS_2_WARNING": "1"}
    with TemporaryDirectory() as empty:
        # The command starts with no checkpoints. A build has the form's runtime already.
        cold = {"GANGWAR_CACHE": empty} if command[0] == GANGWAR else {}
        done = subprocess.run(timer, cwd=folder, env=quiet | cold, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    seconds, kilobytes = map(float, done.stdout.split())
    return Run(seconds, kilobytes / 1024)


_TIMER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Stopwatch:
    def __init__(self) -> None:
        self.start = time.perf_counter()

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self.start


def megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6
