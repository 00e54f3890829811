"""`gangwar draw`: the settings that a campaign leaves to chance."""

from pathlib import Path

import click

from gangwar.cli.arguments import folder_argument, seed_option
from gangwar.cli.loading import files_of, referee
from gangwar.cli.output import Refusal, emit, say
from gangwar.disk.writing import overwrite
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.rules.founding import gang_type_pool
from gangwar.files.folder import read
from gangwar.names import an, fold
from gangwar.problems import Fault, errors
from gangwar.views.blanks.lots import drawn, redrawn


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
    lots = _lots(campaign, seed)
    if not save:
        emit(drawn(lots, seed))
        return
    settings = campaign.folder.campaign
    assert settings is not None
    if campaign.folder.battles or campaign.folder.downtime:
        raise click.UsageError("The campaign is under way, so it is too late to draw again.")
    path, content = settings.source.file, redrawn(settings.source, lots, seed).encode()
    saved = read({path: content}).campaign
    wanted = settings.data.model_copy(update={key: tuple(names) for key, names in lots.items()})
    if not saved or saved.data.model_dump() != wanted.model_dump():
        raise Refusal(
            f"{path} is laid out in a way that the draw cannot be added to, so it is left as it "
            "is. Run this without --save, and paste the draw in."
        )
    overwrite(folder / path, content)
    say(f"Wrote the draw into {folder / path}.")


def _lots(campaign: Campaign, seed: int) -> dict[str, list[str]]:
    """The draw for the gangs that have joined. A file that cannot be read may hide one."""
    gangs = [file for _, file in campaign.folder.gangs]
    kinds = [gang_type_pool(campaign.rules).find(gang.type) for gang in gangs]
    types = [kind for kind in kinds if not isinstance(kind, Fault)]
    if errors(campaign.folder.problems) or not campaign.chapters or len(types) < len(kinds):
        raise Refusal("Some of the campaign's files have errors. Run `gangwar check`.")
    players = len({fold(gang.player) for gang in gangs})
    lots = campaign.format.draw(campaign.rules, types, players, seed)
    if not lots:
        raise click.UsageError(f"There is nothing to draw in {an(campaign.format.title)} campaign.")
    if not players:
        raise click.UsageError("No gang has joined yet, and the draw depends on who plays.")
    return lots
