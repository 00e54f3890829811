"""Reading and replaying the campaign that a command is about."""

import datetime as dt
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from gangwar import disk
from gangwar.cli.output import Refusal, is_terminal, show_problems
from gangwar.disk.checkpoints import resume
from gangwar.disk.images import check_images
from gangwar.engine.replay.campaign import Campaign, replay
from gangwar.files.folder import Files, read
from gangwar.problems import Problem
from gangwar.views.problems import census

_LONG = 400
"""The number of files at which reading them is worth a progress bar."""


def files_of(folder: Path) -> Files:
    """A campaign's files, less an empty one that the shell has just made for this output."""
    files = disk.files_in(folder)
    return {p: content for p, content in files.items() if content or not _is_output(folder / p)}


def _is_output(file: Path) -> bool:
    with suppress(OSError, ValueError, AttributeError):
        return os.path.samestat(file.stat(), os.fstat(sys.stdout.fileno()))
    return False


def referee(
    folder: Path, files: Files, until: dt.date | None = None, ledger: bool = True
) -> Campaign:
    """Referee a campaign. A caller that needs no `ledger` lets it start from a checkpoint."""
    if ledger:
        return check_images(replay(read(files, _progress), until), folder)
    return check_images(resume(folder, files, until, _progress), folder)


def sound_campaign(folder: Path, until: dt.date | None = None, ledger: bool = True) -> Campaign:
    """The campaign, if it has no errors. Otherwise those are shown, and the command ends."""
    campaign = referee(folder, files_of(folder), until, ledger)
    if campaign.errors:
        give_up(campaign.errors, campaign, folder)
    return campaign


def give_up(errors: list[Problem], campaign: Campaign, folder: Path) -> NoReturn:
    show_problems(errors, campaign, folder, err=True)
    raise Refusal(f"The campaign has {census(errors)}.")


def _progress(paths: list[str]) -> Iterable[str]:
    if len(paths) < _LONG or not is_terminal(sys.stderr):
        return paths
    from rich.console import Console
    from rich.progress import track

    return track(paths, "Reading", console=Console(stderr=True), transient=True)
