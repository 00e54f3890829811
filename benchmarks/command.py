"""The `gangwar` command."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.bench import GANGWAR, ROOT, Bench, Figure, Stopwatch
from gangwar.disk import files_in, no_collection
from gangwar.engine.replay.campaign import replay
from gangwar.files.folder import read
from gangwar.importers.yaktribe import GAME
from gangwar.ruleset import edition

_CHECK = [GANGWAR, "check"]
_MERELY_LOAD = """
import pathlib
from ruamel.yaml import YAML
yaml = YAML(typ="safe")
assert "CParser" in yaml.Parser.__name__
loaded = [yaml.load(path.read_bytes()) for path in pathlib.Path("campaign").rglob("*.yml")]
"""
_MERELY_START = "import ruamel.yaml, click, pydantic\nclass Model(pydantic.BaseModel): field: int"


def check(bench: Bench) -> Iterator[Figure]:
    example = bench.example()
    ours, floor = bench.race((example, _CHECK), (example, [sys.executable, "-c", _MERELY_START]))
    told = f"{ours.seconds:.2f} s, {ours.seconds / floor.seconds:.1f}x a bare start"
    yield Figure("`check`, the example", told, "3x at most")
    for battles, gangs in ((30, 12), (300, 12), (3000, 12), (300, 120)):
        club, goals = bench.club(battles, gangs), battles == 3000
        what = f"{battles:,} battles, {gangs} gangs"
        kept = _all_but_the_last_report_checked(club, bench)
        warm, cold, loader = bench.race(
            (club, _with_cache(kept, _CHECK)),
            (club, _CHECK),
            (club, [sys.executable, "-c", _MERELY_LOAD]),
        )
        for how, run, goal in (("after one new report", warm, "3x"), ("cold", cold, "1x")):
            ratio = loader.seconds / run.seconds
            told = f"{run.seconds:.2f} s, {run.megabytes:.0f} MB, {ratio:.2f}x the C loader's speed"
            yield Figure(f"`check` {how}, {what}", told, goal if goals else "")
    with no_collection():
        files, watch = files_in(bench.club(3000) / "campaign"), Stopwatch()
        folder = read(files)
        reading, watch = watch.seconds, Stopwatch()
        replay(folder)
        told = f"{reading / 3:.2f} ms to read, {watch.seconds / 3:.2f} ms to replay"
    yield Figure("One report of those 3,000", told)


def _all_but_the_last_report_checked(club: Path, bench: Bench) -> Path:
    """The cache that `check` leaves before the campaign's latest report arrives."""
    kept, latest = bench.scratch / f"cache of {club.name}", max(club.glob("campaign/battles/*"))
    report = latest.read_bytes()
    latest.unlink()
    subprocess.run(_with_cache(kept, _CHECK), cwd=club, capture_output=True)
    latest.write_bytes(report)
    return kept


def _with_cache(kept: Path, command: list[str]) -> list[str]:
    return ["env", f"GANGWAR_CACHE={kept}", *command]


def others(bench: Bench) -> Iterator[Figure]:
    sample = next(ROOT.glob("tests/**/*yaktribe*.json"))
    for battles in (30, 3000):
        club = bench.repository(bench.club(battles) / "campaign", bench.scratch / f"git-{battles}")
        *_, middle = sorted(club.glob("campaign/battles/*"))[: battles // 2]
        *_, latest = sorted(club.glob("campaign/battles/*"))
        git = ["git", "-c", "user.name=bench", "-c", "user.email=bench@example.invalid"]
        for step in (
            ["init"],
            ["add", "."],
            ["rm", "--cached", str(latest)],
            ["commit", "-m", "Base"],
        ):
            subprocess.run([*git, *step], cwd=club, check=True, capture_output=True)
        commands = {
            "check": ["check"],
            "check --base": ["check", "--base", "HEAD"],
            "export --at": ["export", "--at", middle.name[:10]],
            "show": ["show", "crew-1"],
        }
        plain, *runs = bench.race(*((club, [GANGWAR, *words]) for words in commands.values()))
        joining = ["--player", "bench", "--joined", latest.name[:10]]
        timed = dict(zip(list(commands)[1:], runs, strict=True))
        if edition(bench.ruleset).rules.game is GAME:
            importing = [GANGWAR, "import", "yaktribe", str(sample), *joining]
            [timed["import"]] = bench.race((club, importing), repeats=1)
        for name, run in timed.items():
            told = f"{run.seconds:.2f} s, {run.seconds / plain.seconds:.1f}x `check`"
            yield Figure(f"`{name}`, {battles:,} battles", told)
