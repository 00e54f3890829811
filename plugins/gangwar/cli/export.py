"""`gangwar export`."""

import datetime as dt
from pathlib import Path

import click

from gangwar.cli.arguments import at_option, folder_argument
from gangwar.cli.loading import sound_campaign
from gangwar.cli.output import emit
from gangwar.views.export import export_json


@click.command()
@folder_argument
@at_option
def export(folder: Path, at: dt.date | None) -> None:
    """Print the campaign's state as JSON.

    \b
    Examples:
      gangwar export > campaign.json
      gangwar export --at 2026-11-01
    """
    emit(export_json(sound_campaign(folder, at, ledger=False)))
