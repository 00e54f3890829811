"""`gangwar start`, which the Start workflow calls."""

import os
import re
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from gangwar.cli.arguments import DEFAULT_FOLDER, seed_option
from gangwar.cli.init import plan_for, ruleset_option, title_for, write_missing
from gangwar.cli.next_season import carried_over
from gangwar.cli.output import Refusal, say
from gangwar.cli.workflows import in_workflow
from gangwar.forge.api import ForgeError
from gangwar.forge.git import Checkout, GitError
from gangwar.forge.github import pages_address, repository_named
from gangwar.forge.template import ONLY_FOR_THE_PROJECT, is_fresh_copy
from gangwar.names import quote
from gangwar.scaffold import repository


@click.command()
@click.option("--name", required=True, help="The campaign's title.")
@ruleset_option
@click.option("--gangs", default="", help="The players' gang types, with commas between them.")
@seed_option
@click.option(
    "--last-season",
    metavar="OWNER/REPOSITORY",
    default="",
    help="A public repository on GitHub, whose settings and gangs are carried over.",
)
@click.option("--as-they-stand", type=bool, default=False, help="As for `next-season`.")
def start(
    name: str, ruleset: str, gangs: str, seed: int, last_season: str, as_they_stand: bool
) -> None:
    """Turn a fresh copy of gangwar's repository into a club's campaign, and publish it.

    This is for a GitHub workflow. It replaces all but .github/ with what `init` or `next-season`
    writes, and pushes that.

    \b
    Example:
      gangwar start --name "The Sump War" --ruleset dominion-2 --gangs "Escher, Orlock"
    """
    with in_workflow() as (api, event):
        checkout, branch = Checkout.around(Path()), event["repository"]["default_branch"]
        if not is_fresh_copy(checkout.root):
            raise Refusal(
                "This repository has a campaign already, which is left as it is. For another, "
                "make a new copy of gangwar's repository with “Use this template”."
            )
        title = title_for(Path(api.repository), name)
        if last_season.strip():
            files, remarks = _carry_on(last_season, title, as_they_stand)
        elif as_they_stand:
            raise Refusal("To carry gangs over, also give the last season's repository.")
        else:
            types = tuple(filter(None, map(str.strip, re.split("[,;]", gangs))))
            plan = plan_for(title, ruleset, types, seed)
            files, remarks = repository(plan, "github", example=False, vendor=True), []
        checkout.remove_all_but(".github")
        write_missing(checkout.root, files)
        checkout.push_all(f"Start {title}", branch)
        say(*remarks, f"{title} has begun. Publish builds its site next.")
        for workflow in ONLY_FOR_THE_PROJECT:
            with suppress(ForgeError):  # Left on, it does nothing here.
                api.insist("PUT", f"actions/workflows/{workflow}/disable")
        api.publish(branch)


def _carry_on(typed: str, title: str, as_they_stand: bool) -> tuple[dict[str, bytes], list[str]]:
    hint = "Give the last season's public repository, as in sump-club/sump-war."
    if not (name := repository_named(typed)):
        raise Refusal(f"{quote(typed)} is not a repository on GitHub. {hint}")
    with TemporaryDirectory() as scratch:
        try:
            Checkout.clone(f"{os.environ['GITHUB_SERVER_URL']}/{name}", Path(scratch))
        except GitError:
            raise Refusal(f"The repository {name} cannot be read. {hint}") from None
        folder = Path(scratch, DEFAULT_FOLDER)
        if folder.is_symlink() or not folder.is_dir():
            raise Refusal(f"The repository {name} has no folder {DEFAULT_FOLDER}/. {hint}")
        return carried_over(folder, title, pages_address(name), as_they_stand, "GitHub", True)
