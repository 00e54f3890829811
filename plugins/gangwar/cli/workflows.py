"""`gangwar comment` and `gangwar merge`, which GitHub's workflows call."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from gangwar.cli.arguments import folder_argument
from gangwar.cli.output import Refusal, say
from gangwar.forge.api import Api, ForgeError
from gangwar.forge.comment import Run, post, read_summary
from gangwar.forge.git import Checkout, GitError
from gangwar.forge.merge import Merger
from gangwar.names import both

_VARIABLES = ("GITHUB_API_URL", "GITHUB_TOKEN", "GITHUB_EVENT_PATH")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def comment(file: Path) -> None:
    """Post a check's summary on its pull request.

    This is for a GitHub workflow that `workflow_run` starts. FILE comes from
    `gangwar check --summary-file`. A later run updates the same comment.

    \b
    Example:
      gangwar comment summary.json
    """
    with in_workflow() as (api, event):
        try:
            run = Run.model_validate(event.get("workflow_run"))
        except ValueError:
            raise click.UsageError("The workflow was not started by `workflow_run`.") from None
        numbers = post(api, run, read_summary(file))
    if numbers:
        say(f"The comment on pull request {both(numbers)} is up to date.")
    else:
        say("No open pull request ends at the commit that was checked, so nothing is posted.")


@click.command()
@folder_argument
def merge(folder: Path) -> None:
    """Merge the listed players' plain reports, and publish them.

    This is for a GitHub workflow, in a full clone of the default branch. Any other pull request
    gets a comment that says why it waits.

    \b
    Example:
      gangwar merge
    """
    with in_workflow() as (api, event):
        branch = event["repository"]["default_branch"]
        for outcome in Merger(api, Checkout.around(folder), branch).sweep():
            say(outcome)


@contextmanager
def in_workflow() -> Iterator[tuple[Api, dict[str, Any]]]:
    """The API, and the event that started the workflow."""
    if unset := [name for name in _VARIABLES if not os.environ.get(name)]:
        raise click.UsageError(f"This runs in a GitHub workflow, and needs {both(unset)}.")
    url, token, event_file = (os.environ[name] for name in _VARIABLES)
    try:
        event = json.loads(Path(event_file).read_bytes())
        api = Api(url, token, event["repository"]["full_name"])
    except (ValueError, LookupError, TypeError):
        raise click.UsageError(f"{event_file} is not one of GitHub's events.") from None
    try:
        yield api, event
    except (ForgeError, GitError) as error:
        raise Refusal(str(error)) from None
