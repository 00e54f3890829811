"""Tables for a terminal, in which a name is never read as markup."""

import sys
from collections.abc import Iterable, Sequence

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from gangwar.cli.output import in_colour
from gangwar.views.problems import printable

_UNBOUNDED = 400


def heading(text: str) -> None:
    click.secho(printable(text), bold=True, color=in_colour())


def print_table(
    headings: Sequence[str], rows: Iterable[Sequence[object]], total: bool = False
) -> None:
    """Print a table. With `total`, its last row stands out."""
    body = list(rows)
    table = Table(box=None, header_style="bold underline", pad_edge=False)
    for index, name in enumerate(headings):
        numeric = any(isinstance(row[index], int) for row in body)
        table.add_column(Text(name), justify="right" if numeric else "left", overflow="fold")
    for number, row in enumerate(body, 1):
        style = "bold" if total and number == len(body) else None
        table.add_row(*(Text(printable(str(cell))) for cell in row), style=style)
    console = Console(
        force_terminal=in_colour(),
        width=None if sys.stdout and sys.stdout.isatty() else _UNBOUNDED,
    )
    with console.capture() as captured:
        console.print(table)
    click.echo("\n".join(line.rstrip() for line in captured.get().splitlines()) + "\n")
