"""`gangwar comment`."""

import os
from pathlib import Path

import click

from gangwar.cli.output import Refusal, say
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
    from gangwar.forge.comment import Api, Event, ForgeError, post, read_summary

    if unset := [name for name in _VARIABLES if not os.environ.get(name)]:
        raise click.UsageError(f"This runs in a GitHub workflow, and needs {both(unset)}.")
    url, token, event_file = (os.environ[name] for name in _VARIABLES)
    try:
        event = Event.model_validate_json(Path(event_file).read_bytes())
    except ValueError:
        raise click.UsageError("The workflow was not started by `workflow_run`.") from None
    try:
        numbers = post(Api(url, token), event, read_summary(file))
    except ForgeError as error:
        raise Refusal(str(error)) from None
    if numbers:
        say(f"The comment on pull request {both(numbers)} is up to date.")
    else:
        say("No open pull request ends at the commit that was checked, so nothing is posted.")
