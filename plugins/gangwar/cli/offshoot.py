"""`gangwar offshoot`: a gang's successor."""

from pathlib import Path

import click

from gangwar.cli.arguments import find_gang, folder_argument
from gangwar.cli.loading import sound_campaign
from gangwar.cli.output import emit, say, schema_line
from gangwar.engine.formats.gang_war import FORMAT
from gangwar.names import an, sentence
from gangwar.views.next_season import lone_successor


@click.command()
@click.argument("gang")
@folder_argument
@click.option("--name", help="The successor's name.")
def offshoot(gang: str, folder: Path, name: str | None) -> None:
    """Print the file of a gang's successor, for the next campaign.

    It keeps a legal share of the territories and veterans, and lists the rest as comments.

    \b
    Example:
      gangwar offshoot ash-queens --name "Ash Daughters" > ash-daughters.yml
    """
    campaign = sound_campaign(folder)
    if campaign.format is not FORMAT:
        raise click.UsageError(f"{sentence(an(campaign.format.title))} campaign has no Offshoots.")
    predecessor = find_gang(campaign, gang)
    if campaign.state.progress.phase != "concluded":
        say("This campaign has no Overlord yet, so these figures may not be final.", err=True)
    title = (name or "").strip() or f"{predecessor.name} II"
    emit(schema_line(folder, "gangs") + lone_successor(campaign, predecessor, title).text)
