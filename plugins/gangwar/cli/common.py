"""What the commands share: replaying a campaign, and writing to a terminal or a file."""

import datetime as dt
import os
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NoReturn

import click

from gangwar import disk
from gangwar.engine.replay import Campaign, replay
from gangwar.engine.state import Gang
from gangwar.files.folder import Files, kind_of, read
from gangwar.images import check_images
from gangwar.names import quote, suggest
from gangwar.problems import Problem
from gangwar.schema.values import Misread, read_date
from gangwar.views.problems import census, describe, printable

DEFAULT_FOLDER = "campaign"
SCHEMAS = ".gangwar/schemas"
"""Where `init` puts the schemas, beside the campaign folder."""

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_LONG = 400
"""The number of files at which reading them is worth a progress bar."""


class Refusal(click.ClickException):
    """The call was right, and what it was given is not."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))


class Day(click.ParamType[dt.date]):
    name = "date"

    def convert(self, value: Any, param: Any, ctx: Any) -> dt.date:
        try:
            return read_date(value)
        except Misread as error:
            self.fail(f"{error.fault.message} {error.fault.hint}")


def is_campaign(folder: Path) -> bool:
    with suppress(OSError, ValueError):
        return any(kind_of(file.name) == "campaign" for file in folder.iterdir())
    return False


def campaign_folder(typed: str) -> Path:
    folder = Path(typed)
    if not is_campaign(folder):
        nearby = (folder / DEFAULT_FOLDER, folder.parent, *folder.parents[1:2])
        if meant := next(filter(is_campaign, nearby), None):
            message = f"{quote(typed)} is not a campaign folder. Did you mean {quote(meant)}?"
            raise click.UsageError(printable(message))
        if not folder.is_dir():
            hint = "Name the folder that holds campaign.yml, or make one with `gangwar init`."
            raise click.UsageError(printable(f"There is no folder {quote(typed)}. {hint}"))
    return folder


folder_argument = click.argument(
    "folder",
    metavar="[DIR]",
    default=DEFAULT_FOLDER,
    callback=lambda _context, _parameter, typed: campaign_folder(typed),
)
at_option = click.option("--at", type=Day(), help="As things stood at the end of this day.")


def names_and_folder(words: Sequence[str]) -> tuple[list[str], Path]:
    """For a command that takes some names and then, perhaps, DIR."""
    *names, last = words
    if names and (is_campaign(Path(last)) or (os.sep in last and Path(last).is_dir())):
        return names, campaign_folder(last)
    return list(words), campaign_folder(DEFAULT_FOLDER)


def files_of(folder: Path) -> Files:
    """All but the empty file, if any, that the shell has just made for this command's output."""
    files = disk.files_in(folder)
    return {p: content for p, content in files.items() if content or not _is_output(folder / p)}


def _is_output(file: Path) -> bool:
    with suppress(OSError, ValueError, AttributeError):
        return os.path.samestat(file.stat(), os.fstat(sys.stdout.fileno()))
    return False


def referee(
    folder: Path, files: Files, until: dt.date | None = None, tally: bool = False
) -> Campaign:
    campaign = check_images(replay(read(files, _progress), until, tally), folder)
    # The context outlives the command, so no time goes on freeing the campaign.
    click.get_current_context().ensure_object(list).append(campaign)
    return campaign


def sound_campaign(folder: Path, until: dt.date | None = None) -> Campaign:
    """The campaign, if it has no errors. Otherwise those are shown, and the command ends."""
    campaign = referee(folder, files_of(folder), until)
    if campaign.errors:
        give_up(campaign.errors, campaign, folder)
    return campaign


def give_up(errors: list[Problem], campaign: Campaign, folder: Path) -> NoReturn:
    show_problems(errors, campaign, folder, err=True)
    raise Refusal(f"The campaign has {census(errors)}.")


def _progress(paths: list[str]) -> Iterable[str]:
    if len(paths) < _LONG or not _is_terminal(sys.stderr):
        return paths
    from rich.console import Console
    from rich.progress import track

    return track(paths, "Reading", console=Console(stderr=True), transient=True)


def find_gang(campaign: Campaign, name: str) -> Gang:
    if gang := campaign.referee.gang(name):
        return gang
    hint = suggest(name, campaign.state.gangs, "Each file under gangs/ is one.")
    raise click.UsageError(printable(f"{quote(name)} is not a gang of this campaign. {hint}"))


def _is_terminal(stream: IO[str] | None) -> bool:
    return bool(stream and stream.isatty())


def in_colour(err: bool = False) -> bool:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return _is_terminal(sys.stderr if err else sys.stdout) and not plain


def show_problems(
    problems: Iterable[Problem], campaign: Campaign, folder: Path, err: bool = False
) -> None:
    paint = _painted if in_colour(err) else lambda text, _: text
    told = [paint(describe(p, campaign, str(folder)), p.severity) + "\n\n" for p in problems]
    click.echo("".join(told), nl=False, err=err)


def _painted(description: str, severity: str) -> str:
    heading, *rest = description.split("\n")
    place, word, message = heading.partition(f" {severity}:")
    colour = _COLOURS[severity]
    heading = click.style(place, bold=True) + click.style(word, colour, bold=True) + message
    rest = [re.sub(r"(?<=\| ) *\^+$", lambda m: click.style(m[0], colour), row) for row in rest]
    return "\n".join([heading, *rest])


def say(*lines: str, err: bool = False) -> None:
    click.echo("\n".join(map(printable, lines)), err=err)


def emit(text: str) -> None:
    """Output that is bound for a file, which is UTF-8 whatever the terminal is."""
    click.echo(text.encode(errors="replace"), nl=False)


def schema_line(folder: Path, kind: str) -> str:
    """A first line that points an editor at the schema for a new file of this kind."""
    schema = f"{SCHEMAS}/{kind}.json"
    found = (folder.resolve().parent / schema).is_file()
    return f"# yaml-language-server: $schema=../../{schema}\n" if found else ""


def create(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    try:
        with file.open("x", encoding="utf-8", newline="\n") as stream:
            stream.write(text)
    except FileExistsError:
        raise Refusal(f"{file} exists already, and is left as it is.") from None
