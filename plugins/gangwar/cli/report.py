"""`gangwar report`: a file for a player to finish."""

import datetime as dt

import click

from gangwar.cli.arguments import Day, find_gang, names_and_folder
from gangwar.cli.loading import sound_campaign
from gangwar.cli.output import create, emit, say, schema_line
from gangwar.views.blank_report import blank_report, next_game


@click.command()
@click.argument("words", metavar="GANG GANG... [DIR]", nargs=-1, required=True)
@click.option("--date", type=Day(), help="The day of the battle. Today, by default.")
@click.option("--save", is_flag=True, help="Write it to a new file in DIR/battles.")
def report(words: tuple[str, ...], date: dt.date | None, save: bool) -> None:
    """Print a battle report that is ready to fill in.

    It has the gangs' fit fighters, their territories and the rolls that they will owe.

    \b
    Examples:
      gangwar report last-candle null-set
      gangwar report "Last Candle" "Null Set" --date 2027-01-09 --save
    """
    names, folder = names_and_folder(words)
    campaign = sound_campaign(folder, date)
    gangs = list(dict.fromkeys(find_gang(campaign, name) for name in names))
    if len(gangs) < 2:
        raise click.UsageError("Name two gangs, or more.")
    date = date or max(dt.date.today(), campaign.chapters[-1].round.day)
    text = schema_line(folder, "battles") + blank_report(campaign, gangs, date)
    if not save:
        emit(text)
        return
    game, begun = next_game(campaign, gangs, date)
    stem = f"{date}-{'-v-'.join(gang.id for gang in gangs)}" + (f"-game-{game}" if game > 1 else "")
    # The battle's first half may have been saved under this very name.
    taken = begun and any(source.stem == stem for source in begun.sources)
    name = f"{stem}-other-half.yml" if taken else f"{stem}.yml"
    create(folder / "battles" / name, text)
    say(f"Wrote {folder / 'battles' / name}. Fill it in, and run `gangwar check`.")
