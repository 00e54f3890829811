"""`gangwar next-season`."""

from contextlib import suppress
from pathlib import Path

import click

from gangwar.cli.arguments import DEFAULT_FOLDER, folder_argument, is_campaign
from gangwar.cli.init import tell_steps, title_for, vendor_option, write_missing
from gangwar.cli.loading import sound_campaign
from gangwar.cli.output import Refusal, say
from gangwar.forge.git import Checkout, GitError
from gangwar.forge.github import pages_address
from gangwar.ruleset import newest_edition
from gangwar.scaffold.next_season import next_repository
from gangwar.schema.past_seasons import web_address
from gangwar.schema.values import Misread
from gangwar.views.next_season import plan_next_season
from gangwar.views.problems import printable


@click.command("next-season")
@click.argument("path", type=click.Path(file_okay=False, path_type=Path))
@folder_argument
@click.option("--name", help="The new campaign's title. By default it is made from PATH.")
@click.option("--as-they-stand", is_flag=True, help="Carry each gang over whole, with an opening.")
@click.option(
    "--site",
    metavar="ADDRESS",
    help="The old campaign's site. By default, the GitHub Pages of its repository.",
)
@vendor_option
def next_season(
    path: Path, folder: Path, name: str | None, as_they_stand: bool, site: str | None, vendor: bool
) -> None:
    """Make the next campaign's repository, with this one's settings and gangs.

    Each gang comes over as its format says: as an Offshoot, or as a new gang with veterans.

    \b
    Examples:
      gangwar next-season ../sump-war-2 --name "The Second Sump War"
      gangwar next-season ../league --as-they-stand
    """
    if is_campaign(path / DEFAULT_FOLDER) or is_campaign(path):
        raise click.UsageError(printable(f"{path} has a campaign already. Name a new folder."))
    if path.resolve().is_relative_to(folder.resolve()):
        raise click.UsageError(printable(f"{path} is inside the campaign. Name a folder outside."))
    try:
        site = web_address(site) if site else _own_site(folder)
    except Misread as error:
        message = printable(f"{error.fault.message} {error.fault.hint}")
        raise click.BadParameter(message, param_hint="--site") from None
    forge = "GitLab" if (folder.resolve().parent / ".gitlab-ci.yml").exists() else "GitHub"
    files, remarks = carried_over(folder, title_for(path, name), site, as_they_stand, forge, vendor)
    write_missing(path, files)
    say(*remarks)
    tell_steps(path, forge, has_gangs=True)


def carried_over(
    folder: Path, name: str, site: str | None, as_they_stand: bool, forge: str, vendor: bool
) -> tuple[dict[str, bytes], list[str]]:
    """The next season's repository, as contents by path, and the lines that say what it lacks."""
    last = sound_campaign(folder)
    season = plan_next_season(last, name, site, as_they_stand)
    if season.errors:
        causes = " ".join(f"{error.file}: {error.message}" for error in season.errors)
        raise Refusal(f"The next season would not pass, so nothing is written. {causes}")
    lines = []
    for gang_id, successor in season.successors.items():
        lines += ["", f"gangs/{gang_id}.yml", *(f"  {remark}" for remark in successor.remarks)]
    lines += ["", *season.remarks, "README.md and mkdocs.yml are new: copy over any changes."]
    if not site:
        lines.append("To link to the old site, give its `site` under `past_seasons`.")
    rulebook = last.referee.rulebook
    if (newest := newest_edition(rulebook.format)) != rulebook.edition:
        lines.append(f"The `ruleset` is still {rulebook.edition}. The newest is {newest}.")
    return next_repository(last, folder, season, forge.lower(), vendor), lines


def _own_site(folder: Path) -> str | None:
    with suppress(GitError):
        return pages_address(Checkout.around(folder).origin())
    return None
