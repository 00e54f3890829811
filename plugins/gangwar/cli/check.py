"""`gangwar check`."""

import json
import os
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gangwar.cli.arguments import folder_argument
from gangwar.cli.loading import files_of, referee
from gangwar.cli.output import create, emit, say, show_problems
from gangwar.disk.images import check_images
from gangwar.engine.replay.campaign import Campaign
from gangwar.files.folder import Files
from gangwar.forge.git import Checkout, GitError
from gangwar.forge.lost_edits import refuse_lost_edits
from gangwar.forge.new_files import name_problems, refuse_locations
from gangwar.names import counted
from gangwar.problems import Problem
from gangwar.views.problems import census, printable, where
from gangwar.views.review.outline import Section, as_text

if TYPE_CHECKING:
    from gangwar.views.review.changes import Comparison


@click.command()
@folder_argument
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "github"]),
    default="text",
    help="`github` pins each problem to its line, and appends to $GITHUB_STEP_SUMMARY.",
)
@click.option("--base", metavar="REF", help="Also say what has changed since this git commit.")
@click.option(
    "--author",
    metavar="PLAYER",
    envvar=["GANGWAR_AUTHOR", "GITHUB_ACTOR"],
    default="",
    help="Who made the change, to tell their own side from another player's.",
)
@click.option(
    "--summary-file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="With `--format github`: a new file for the summary, as `gangwar comment` takes it.",
)
@click.pass_context
def check(
    context: click.Context,
    folder: Path,
    style: str,
    base: str | None,
    author: str,
    summary_file: Path | None,
) -> None:
    """Report every problem in the campaign.

    With --base, only an error that the base lacks makes it fail.

    \b
    Examples:
      gangwar check
      gangwar check path/to/campaign --format json
      gangwar check --base origin/main
    """
    if summary_file and style != "github":
        raise click.UsageError("--summary-file goes with --format github.")
    files = files_of(folder)
    shown = _from_root(folder) if style == "github" else str(folder)
    change = None
    account: list[Section] = []
    if base is None:
        # What a workflow is about to publish is always refereed in full.
        campaign = referee(folder, files, ledger=style == "github")
        campaign = _against_git(campaign, folder, files, "HEAD")
    else:
        change, account = _compare(folder, shown, files, base, author)
        campaign = change.after
    problems = campaign.problems
    if change:
        problems = [replace(problem, hint=change.hint(problem)) for problem in problems]
    if style == "github":
        _tell_github(campaign, problems, shown, change, account, summary_file)
    elif style == "json":
        report = {"problems": [_row(problem, shown) for problem in problems]}
        changes = {"change": [asdict(section) for section in account]} if change else {}
        emit(json.dumps(report | changes, indent=1) + "\n")
    else:
        # Errors come last, where the eye is when the command ends.
        problems = sorted(problems, key=lambda problem: problem.severity == "error")
        show_problems(problems, campaign, folder)
        say(_tally(campaign))
        if account:
            click.echo(as_text(account))
    context.exit(int(bool(change.new_errors if change else campaign.errors)))


def _against_git(campaign: Campaign, folder: Path, files: Files, base: str) -> Campaign:
    """The campaign, with the faults that only git can show."""
    return refuse_lost_edits(refuse_locations(campaign, folder, base), folder, files, base)


def _row(problem: Problem, folder: str) -> dict[str, object]:
    return {
        "severity": problem.severity,
        "code": problem.code.text,
        "file": where(problem, folder),
        "line": problem.line,
        "message": problem.message,
        "hint": problem.hint,
    }


def _tally(campaign: Campaign) -> str:
    gangs, reports = len(campaign.folder.gangs), len(campaign.folder.battles)
    checked = f"{counted(gangs, 'gang')} and {counted(reports, 'battle report')}"
    return f"Checked {checked}: {census(campaign.problems)}."


def _from_root(folder: Path) -> str:
    """The folder's path from its repository's root, or as it was typed if it is in none."""
    with suppress(GitError):
        return Checkout.around(folder).folder
    return str(folder)


def _compare(
    folder: Path, shown: str, files: Files, base: str, author: str
) -> tuple["Comparison", list[Section]]:
    from gangwar.forge.review import compare
    from gangwar.views.review.summary import account

    def inspect(campaign: Campaign) -> Campaign:
        campaign = _against_git(check_images(campaign, folder), folder, files, base)
        misnamed = name_problems(checkout, commit, checkout.paths_on_disk())
        return replace(campaign, problems=campaign.problems + misnamed)

    try:
        checkout = Checkout.around(folder)
        commit = checkout.fork_point(base)
        change = compare(checkout, commit, files, inspect)
        elsewhere = checkout.changed_elsewhere(commit)
    except GitError as error:
        raise click.BadParameter(printable(str(error)), param_hint="--base") from None
    return change, account(change, shown, author, elsewhere)


def _tell_github(
    campaign: Campaign,
    problems: list[Problem],
    folder: str,
    change: "Comparison | None",
    account: list[Section],
    summary_file: Path | None,
) -> None:
    from gangwar.forge.github import MOST_SUMMARY_BYTES, annotation, markdown
    from gangwar.views.review.summary import most_pressing_first, verdict

    problems = most_pressing_first(problems, change)
    emit("".join(f"{annotation(problem, folder)}\n" for problem in problems))
    say(_tally(campaign))
    summary = [verdict(campaign, change, folder), *account]
    text = markdown(summary, MOST_SUMMARY_BYTES) + "\n"
    if page := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(page).open("a", encoding="utf-8") as stream:
            stream.write(text)
    else:
        emit(f"\n{text}")
    if summary_file:
        create(summary_file, json.dumps([asdict(section) for section in summary]))
