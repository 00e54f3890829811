"""`gangwar init`."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path

import click

from gangwar.cli.arguments import DEFAULT_FOLDER, is_campaign, seed_option
from gangwar.cli.output import say
from gangwar.disk import files_in
from gangwar.disk.writing import write_new
from gangwar.engine.formats import format_named
from gangwar.engine.rules.founding import gang_type_pool
from gangwar.files.folder import kind_of, read
from gangwar.names import both, counted, find
from gangwar.problems import Fault
from gangwar.ruleset import EDITIONS, edition
from gangwar.scaffold import TOOL, Plan, repository
from gangwar.schema.campaign import CampaignFile
from gangwar.schema.rules.catalogue import GangType
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.problems import printable

_EDITION_NAMES = {name: name for name in EDITIONS}
_FIRST_GANG = "  cp templates/gang.yml campaign/gangs/my-gang.yml\n"
_TRY = """
Try it here:
{activation}  cd {path}
{first_gang}  gangwar check
  mkdocs serve

To publish it:
1. Make an empty repository on {forge}, and push to it:
     git init -b main
     git add -A
     git commit -m "Start the campaign"
     git remote add origin ADDRESS
     git push -u origin main
"""
_SETTINGS = {
    "GitHub": """\
   On GitHub's free plan the repository must be public.
2. In Settings > Pages, set Source to GitHub Actions. Then, under Actions, run Publish.
3. List your players in .github/players.yml, and their plain reports merge themselves.
   The comment on a player's first pull request gives the line to add.
4. Require no status check on main, or a report that builds on another will stall.""",
    "GitLab": """\
2. In Settings > General, let everyone see Pages. Deploy > Pages has the site's address.
3. In Settings > Merge requests, turn on Pipelines must succeed, and choose
   Merge commit with semi-linear history.
4. In Manage > Members, make your players Developers.""",
}

ruleset_option = click.option(
    "--ruleset",
    type=click.Choice(list(EDITIONS), case_sensitive=False),
    default="gang-war-3",
    show_default=True,
    help="The kind of campaign, and the edition of its rules.",
)
vendor_option = click.option(
    "--vendor", is_flag=True, help="Put a copy of gangwar in it, wherever this came from."
)


@click.command()
@click.argument("path", type=click.Path(file_okay=False, path_type=Path))
@click.option("--name", help="The campaign's title. By default it is made from PATH.")
@ruleset_option
@click.option(
    "--gang",
    "gangs",
    metavar="TYPE",
    multiple=True,
    help="A player's gang type, once for each, where territories are drawn. Six Houses by default.",
)
@seed_option
@click.option("--example", is_flag=True, help="Fill it with a fictional example campaign.")
@click.option("--gitlab", is_flag=True, help="Write CI for GitLab, in place of GitHub.")
@vendor_option
def init(
    path: Path,
    name: str | None,
    ruleset: str,
    gangs: tuple[str, ...],
    seed: int,
    example: bool,
    gitlab: bool,
    vendor: bool,
) -> None:
    """Make a campaign repository, with its site and its CI.

    No file is ever overwritten: in a folder that has some already, only the missing are written.

    \b
    Examples:
      gangwar init sump-war --name "The Sump War"
      gangwar init demo --example --gitlab
      gangwar init dust --ruleset dominion-2 --gang Escher --gang Orlock --gang Cawdor --seed 7
    """
    under_way = is_campaign(path / DEFAULT_FOLDER)
    if example and under_way:
        message = f"{path} has a campaign already, and --example would mix another into it."
        raise click.UsageError(printable(message))
    forge = "GitLab" if gitlab or (path / ".gitlab-ci.yml").exists() else "GitHub"
    if under_way and (settings := _settings_in(path / DEFAULT_FOLDER)):
        # This is an upgrade, and whatever is missing must suit the campaign that is there.
        name, ruleset = name or settings.name, find(settings.ruleset, _EDITION_NAMES) or ruleset
    plan = plan_for(title_for(path, name), ruleset, gangs, seed)
    write_missing(path, repository(plan, forge.lower(), example, vendor))
    if not under_way:
        tell_steps(path, forge, has_gangs=example)


def _settings_in(folder: Path) -> CampaignFile | None:
    own = {path: data for path, data in files_in(folder).items() if kind_of(path) == "campaign"}
    settings = read(own).campaign
    return settings.data if settings else None


def plan_for(title: str, ruleset: str, gangs: tuple[str, ...], seed: int) -> Plan:
    rulebook = edition(ruleset)
    kinds = _gang_types(rulebook.rules, gangs)
    lots = format_named(rulebook.format).draw(rulebook.rules, kinds, len(kinds), seed)
    return Plan(title, rulebook, lots, seed)


def write_missing(path: Path, files: dict[str, bytes]) -> None:
    """Write the files that a folder lacks, and say what was done."""
    # A campaign or a pinned version that is there already must not gain parts of another.
    present = {TOOL: (path / TOOL).exists(), DEFAULT_FOLDER: is_campaign(path / DEFAULT_FOLDER)}
    whole = tuple(f"{folder}/" for folder, is_there in present.items() if is_there)
    kept = [each for each in files if each.startswith(whole) or os.path.lexists(path / each)]
    write_new({path / each: content for each, content in files.items() if each not in kept})
    where = "here" if path == Path() else f"in {path}"
    say(f"Wrote {counted(len(files) - len(kept), 'file')} {where}.")
    if kept:
        tops = dict.fromkeys(next(filter(each.startswith, whole), each) for each in kept)
        say(f"Left as they were: {both(tops)}.")


def tell_steps(path: Path, forge: str, has_gangs: bool) -> None:
    """Say how to try a new repository, and how to publish it."""
    steps = _TRY.format(
        activation=_activation(),
        path=shlex.quote(str(path)),
        first_gang="" if has_gangs else _FIRST_GANG,
        forge=forge,
    )
    say(*(steps + _SETTINGS[forge]).split("\n"))


def _gang_types(rules: Ruleset, names: tuple[str, ...]) -> list[GangType]:
    houses = [kind.name for kind in rules.gang_types.values() if kind.house and not kind.like]
    found = []
    for kind in map(gang_type_pool(rules).find, names or houses):
        if isinstance(kind, Fault):
            raise click.UsageError(printable(f"{kind.message} {kind.hint}"))
        found.append(kind)
    return found


def _activation() -> str:
    """A line that puts the commands on the PATH, for someone who called this by its full path."""
    script = Path(sys.executable).with_name("activate")
    needed = script.is_file() and not (shutil.which("gangwar") and shutil.which("mkdocs"))
    line = str(script) if os.name == "nt" else f". {shlex.quote(str(script))}"
    return f"  {line}\n" if needed else ""


def title_for(path: Path, name: str | None) -> str:
    """The campaign's title: `name`, or else the words of its folder's name."""
    words = re.split(r"[-_\s]+", path.resolve().name)
    from_path = " ".join(word[:1].upper() + word[1:] for word in words).strip()
    return printable(" ".join((name or "").split()) or from_path or "Campaign")
