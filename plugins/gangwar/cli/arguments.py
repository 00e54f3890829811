"""What is typed after a command: a campaign folder, a day or a gang."""

import datetime as dt
import os
import random
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from gangwar.engine.model.state import Gang
from gangwar.engine.replay.campaign import Campaign
from gangwar.files.folder import kind_of
from gangwar.names import quote, suggest
from gangwar.schema.values import Misread, read_date
from gangwar.views.problems import printable

DEFAULT_FOLDER = "campaign"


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
seed_option = click.option(
    "--seed",
    type=click.IntRange(0, 10**9 - 1),
    default=lambda: random.randrange(10_000),
    help="The same seed and gangs give the same draw. It is random by default.",
)


def names_and_folder(words: Sequence[str]) -> tuple[list[str], Path]:
    """Split a command's words into its names and its DIR, which is optional and comes last."""
    *names, last = words
    if names and (is_campaign(Path(last)) or (os.sep in last and Path(last).is_dir())):
        return names, campaign_folder(last)
    return list(words), campaign_folder(DEFAULT_FOLDER)


def find_gang(campaign: Campaign, name: str) -> Gang:
    if gang := campaign.referee.gang(name):
        return gang
    hint = suggest(name, campaign.state.gangs, "Each file under gangs/ is one.")
    raise click.UsageError(printable(f"{quote(name)} is not a gang of this campaign. {hint}"))
