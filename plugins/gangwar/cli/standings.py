"""`gangwar standings`."""

import csv
import datetime as dt
import io
from pathlib import Path

import click

from gangwar.cli.arguments import at_option, folder_argument
from gangwar.cli.loading import sound_campaign
from gangwar.cli.output import emit, say
from gangwar.engine.replay.campaign import Campaign
from gangwar.views.formats import overview_of
from gangwar.views.formats.overview import Overview
from gangwar.views.gangs.standings import Standing, table
from gangwar.views.problems import printable

_WHO = ("rank", "id", "gang", "player", "type", "reputation")
_FIGURES = ("battles", "wins", "draws", "losses", "rating", "credits", "wealth", "territories")
_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


@click.command()
@folder_argument
@at_option
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "csv"]),
    default="text",
    help="For a spreadsheet.",
)
def standings(folder: Path, at: dt.date | None, style: str) -> None:
    """Print the league table.

    \b
    Examples:
      gangwar standings
      gangwar standings --format csv --at 2026-11-01 > october.csv
    """
    campaign = sound_campaign(folder, at)
    if style == "csv":
        emit(_csv(table(campaign), overview_of(campaign)))
    else:
        _print(campaign, table(campaign))


def _csv(rows: list[Standing], overview: Overview) -> str:
    text, from_record, own = io.StringIO(), overview.record_figures(), overview.columns()
    writer = csv.writer(text)
    writer.writerow([*_WHO, *from_record, *_FIGURES, *own, "withdrawn"])
    for row in rows:
        gang, figures = row.gang, row.figures
        names = map(_as_text, (gang.id, gang.name, gang.player, gang.type))
        figured = (figure(gang) for figure in from_record.values())
        record = (*figured, gang.battles, gang.wins, gang.draws, gang.losses)
        totals = (figures.rating, figures.credits, figures.wealth, figures.territories)
        flags = (str(flag).lower() for flag in (*(of(gang) for of in own.values()), gang.withdrawn))
        writer.writerow([row.rank, *names, figures.reputation, *record, *totals, *flags])
    return text.getvalue()


def _as_text(text: str) -> str:
    """Text that no spreadsheet takes for a formula, even one that splits cells at semicolons."""
    parts = printable(text).split(";")
    return ";".join(f"'{p}" if p.lstrip('" ').startswith(_FORMULA) else p for p in parts)


def _print(campaign: Campaign, rows: list[Standing]) -> None:
    from gangwar.cli.tables import heading, print_table  # Slow to load, and CSV needs none of it.

    overview = overview_of(campaign)
    heading(f"{campaign.settings.name}: {overview.stage}")
    wealth = ("wealth", lambda gang: gang.figures(campaign.rules).wealth)
    name, figure = next(iter(overview.record_figures().items()), wealth)
    if not rows:
        say("No gang has joined yet.")
        return
    print_table(
        ("#", "Gang", "Player", "Rep", name.title(), "W-D-L", "Rating", "Credits", "Land", "Form"),
        (
            (
                row.rank,
                f"{row.gang.name} (withdrawn)" if row.gang.withdrawn else row.gang.name,
                row.gang.player,
                row.figures.reputation,
                figure(row.gang),
                f"{row.gang.wins}-{row.gang.draws}-{row.gang.losses}",
                row.figures.rating,
                row.figures.credits,
                row.figures.territories,
                "".join(outcome[0].upper() for outcome in row.form),
            )
            for row in rows
        ),
    )
    say(*overview.headlines())
