"""A report's way from its pull request to the site: the own steps of Check, Merge and Publish."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

from benchmarks.bench import GANGWAR, Bench, Figure, Stopwatch
from gangwar.form import runtime
from tests.command.club import Club
from tests.command.forge.github import mock_github
from tests.command.forge.runner import Machine, check_out, job_of

_JOBS = {"check": "referee", "merge": "merge", "publish": "build"}
_INSTALL_IN_0_2 = "python -m pip install -r .gangwar/requirements.txt"
_REPORT = "date: 2027-01-09\ngangs: {ash-queens: {buy: [Stub gun]}}\n"


def workflows(bench: Bench) -> Iterator[Figure]:
    runtime.runtime_files()  # A forge keeps this, as it does the packages.
    seconds = {}
    for lap in ("warming", "timed"):
        for as_in_0_2 in (True, False):
            seconds[as_in_0_2] = _journey(bench.scratch / f"{lap}-{as_in_0_2}", as_in_0_2)
    old, new = (sum(seconds[as_in_0_2]) for as_in_0_2 in (True, False))
    parts = " + ".join(f"{each:.1f}" for each in seconds[False])
    told = f"{parts} = {new:.1f} s, {old / new:.1f}x the speed of 0.2.0's steps ({old:.1f} s)"
    yield Figure("Check, Merge and Publish, the example", told, "8 s; 4x")


def _journey(home: Path, as_in_0_2: bool) -> list[float]:
    """The seconds of each job, on a new machine with nothing installed or compiled."""
    club = Club(home / "club")
    subprocess.run([GANGWAR, "init", club.root, "--example"], check=True, capture_output=True)
    player = club.export()["gangs"]["ash-queens"]["player"]
    club.write("../.github/players.yml", f"{player}: 11\n").commit().git("switch", "-c", "report")
    club.write("downtime/trip.yml", _REPORT).commit().git("switch", "main")
    seconds = []
    with mock_github(home, club.root) as github:
        github.open(club.git("rev-parse", "report"), {"id": 11, "login": player})
        for workflow, name in _JOBS.items():
            job, machine = job_of(club.root, workflow, name), Machine(home / f"{workflow}-venv")
            branch = "report" if workflow == "check" else "main"
            clone = check_out(club.root, branch, job, home / workflow)
            if as_in_0_2:
                machine.sh(clone, "python -m ensurepip")
                _go_back_to_0_2(job["steps"])
            watch = Stopwatch()
            machine.job(clone, job, RUNNER_TEMP=str(home), CI="true", **github.env)
            seconds.append(watch.seconds)
        assert github.published
    return seconds


def _go_back_to_0_2(steps: list[dict[str, str]]) -> None:
    """That version installed with pip, and Publish ran the check before each build."""
    install = next(step for step in steps if step.get("run", "").startswith("uv pip"))
    install["run"] = _INSTALL_IN_0_2
    if any("mkdocs build" in step.get("run", "") for step in steps):
        install["run"] += "\ngangwar check --format github"
