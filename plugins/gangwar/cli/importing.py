"""`gangwar import`."""

import datetime as dt
from pathlib import Path

import click

from gangwar.cli.arguments import Day, folder_argument
from gangwar.cli.loading import files_of, give_up
from gangwar.cli.output import Refusal, create_all, say, schema_line, show_problems
from gangwar.engine.replay.campaign import Campaign, replay
from gangwar.files.folder import MOST_BYTES, Files, Folder, read
from gangwar.importers.admission import Admission
from gangwar.importers.opening import GangImport
from gangwar.importers.yaktribe import GAME, Export, NotAnExport, read_export
from gangwar.names import counted, fold
from gangwar.views.slugs import slugs

_BATTLES = click.IntRange(0, 9999)


@click.group("import")
def import_() -> None:
    """Bring in a gang from another tracker.

    \b
    Example:
      gangwar import yaktribe gang.json --player sump-rat
    """


@import_.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@folder_argument
@click.option("--player", required=True, help="Who plays the gang.")
@click.option("--name", help="The gang's name here, if not the export's.")
@click.option("--joined", type=Day(), help="The day it joins, if the campaign has begun.")
@click.option("--notes", is_flag=True, help="Publish the export's notes, as stories on the site.")
@click.option("--wins", type=_BATTLES, help="Battles won so far. An export has no record.")
@click.option("--draws", type=_BATTLES, help="Battles drawn so far.")
@click.option("--losses", type=_BATTLES, help="Battles lost so far.")
def yaktribe(
    file: Path,
    folder: Path,
    player: str,
    name: str | None,
    joined: dt.date | None,
    notes: bool,
    **record: int,
) -> None:
    """Write DIR/gangs/<id>.yml from a gang's JSON export.

    Values, stats, credits and Reputation stay as they are. Whatever had to be guessed or left out
    is listed here, and at the top of the new file.

    \b
    Examples:
      gangwar import yaktribe gang.json --player sump-rat
      gangwar import yaktribe gang.json --player sump-rat --wins 2 --losses 1
    """
    if not player.strip():
        raise click.BadParameter("It is empty.", param_hint="--player")
    export = _read(file)
    export.gang_name = (name or "").strip() or export.gang_name
    [gang_id], files = slugs([export.gang_name]), files_of(folder)
    present = read(files)
    if not present.campaign:
        before = replay(present)
        give_up(before.errors, before, folder)
    admission = Admission(present, joined)
    if admission.referee.rules.game is not GAME:
        raise click.UsageError(
            "An export is read as a gang of the 2023 game, which this campaign does not play. "
            "Enter the gang in the site's builder, as one that has fought before."
        )
    taken = fold(export.gang_name) in admission.referee.directory
    if taken or (folder / f"gangs/{gang_id}.yml").exists():
        hint = "To bring in another gang of that name, give it a new one with --name."
        raise Refusal(f"{export.gang_name} exists already, and is left as it is. {hint}")

    opening = GangImport(export, gang_id, admission.referee, publish_notes=notes)
    new = {
        path: schema_line(folder, path.partition("/")[0]) + text
        for path, text in admission.files(opening, player, record).items()
    }
    after = _replay_with(folder, files, new, present)
    create_all({folder / each: text for each, text in new.items()})

    fighters = counted(len(opening.fighters), "fighter")
    figures = f"{export.credits} credits and {export.reputation} Reputation"
    say(*(f"Wrote {folder / each}." for each in new))
    say(f"{export.gang_name} has {fighters}, {figures}.")
    say(*(f"- {note}" for note in [*opening.notes.lines, *_no_record(after, record)]), "")
    warnings = [p for p in after.problems if p.file in new and p.severity == "warning"]
    show_problems(warnings, after, folder)


def _read(file: Path) -> Export:
    with file.open("rb") as stream:
        content = stream.read(MOST_BYTES + 1)
    try:
        return read_export(content)
    except NotAnExport as error:
        place = f"{file}:{error.line}" if error.line else file
        raise Refusal(f"{place}: This is not a YakTribe gang export. {error}") from None


def _replay_with(folder: Path, files: Files, new: dict[str, str], present: Folder) -> Campaign:
    """Referee the campaign with the new files, and stop if they would bring an error."""
    added = {path: text.encode(errors="replace") for path, text in new.items()}
    after = replay(read({**files, **added}, known=present.sound(files)))
    # Only a campaign with errors is replayed twice, to tell the old ones from the new.
    old = replay(present).errors if after.errors else []
    known = {(error.file, error.line, error.code) for error in old}
    if errors := [e for e in after.errors if (e.file, e.line, e.code) not in known]:
        show_problems(errors, after, folder, err=True)
        raise Refusal(
            "Nothing is written, since the gang would bring these errors. If the campaign has "
            "begun, give its record with --wins, --draws and --losses, or a day with --joined."
        )
    return after


def _no_record(after: Campaign, record: dict[str, int]) -> list[str]:
    """A warning for a gang that joins late with no battles, which can put the phase back."""
    if not after.folder.battles or any(record.values()):
        return []
    hint = "If it has fought already, write `wins`, `draws` and `losses` under `opening`."
    return [f"With this gang the phase is {after.state.progress.phase}. {hint}"]
