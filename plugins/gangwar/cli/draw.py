"""`gangwar draw`: the settings that a campaign leaves to chance."""

import re
from pathlib import Path

import click

from gangwar.cli.arguments import folder_argument, seed_option
from gangwar.cli.loading import files_of, referee
from gangwar.cli.output import Refusal, emit, say
from gangwar.disk.writing import overwrite
from gangwar.engine.rules.founding import gang_type_pool
from gangwar.names import fold
from gangwar.problems import Fault
from gangwar.views.blanks.lots import DRAWN, drawn


@click.command()
@folder_argument
@seed_option
@click.option("--save", is_flag=True, help="Write them into DIR/campaign.yml.")
def draw(folder: Path, seed: int, save: bool) -> None:
    """Draw the territories that will be fought for, to suit the gangs that have joined.

    \b
    Examples:
      gangwar draw --seed 7
      gangwar draw --seed 7 --save
    """
    campaign = referee(folder, files_of(folder))
    settings, files = campaign.folder.campaign, [file for _, file in campaign.folder.gangs]
    kinds = [gang_type_pool(campaign.rules).find(file.type) for file in files]
    types = [kind for kind in kinds if not isinstance(kind, Fault)]
    if not (settings and campaign.chapters) or len(types) < len(kinds):
        raise Refusal("The campaign's settings or gangs have errors. Run `gangwar check`.")
    players = len({fold(file.player) for file in files})
    lots = campaign.format.draw(campaign.rules, types, players, seed)
    if not lots:
        raise click.UsageError(f"A {campaign.format.title} campaign has nothing to draw.")
    if not players:
        raise click.UsageError("No gang has joined yet, and the draw depends on who plays.")
    if not save:
        emit(drawn(lots, seed))
        return
    if campaign.folder.battles or campaign.folder.downtime:
        raise click.UsageError("The campaign is under way, so it is too late to draw again.")
    keys = "|".join(lots)
    old = rf"^(?:{DRAWN}.*\n)?(?i:{keys}) *:.*\n(?:(?:[ \t\]-].*|#.*(?=\n[ \t-])|(?=\n[ \t-]))\n)*"
    text = re.sub(old, "", "\n".join([*settings.source.text.splitlines(), ""]), flags=re.MULTILINE)
    overwrite(folder / settings.source.file, f"{text.rstrip()}\n\n{drawn(lots, seed)}".encode())
    say(f"Wrote the draw into {folder / settings.source.file}.")
