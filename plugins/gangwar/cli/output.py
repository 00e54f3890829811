"""Writing to a terminal, a pipe or a new file."""

import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import IO

import click

from gangwar.disk.writing import write_new
from gangwar.engine.replay.campaign import Campaign
from gangwar.problems import Problem
from gangwar.views.problems import describe, printable

SCHEMAS = ".gangwar/schemas"
"""Where `init` puts the schemas, beside the campaign folder."""

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}


class Refusal(click.ClickException):
    """A command that was typed rightly cannot do its work, as when a file is there already."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))


def is_terminal(stream: IO[str] | None) -> bool:
    return bool(stream and stream.isatty())


def in_colour(err: bool = False) -> bool:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return is_terminal(sys.stderr if err else sys.stdout) and not plain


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
    """Print text that may be redirected to a file, and so is UTF-8 whatever the terminal uses."""
    click.echo(text.encode(errors="replace"), nl=False)


def schema_line(folder: Path, kind: str) -> str:
    """A first line that points an editor at the schema for a new file of this kind."""
    schema = f"{SCHEMAS}/{kind}.json"
    found = (folder.resolve().parent / schema).is_file()
    return f"# yaml-language-server: $schema=../../{schema}\n" if found else ""


def create(file: Path, text: str) -> None:
    create_all({file: text})


def create_all(texts: dict[Path, str]) -> None:
    try:
        write_new({file: text.encode(errors="replace") for file, text in texts.items()})
    except FileExistsError as error:
        raise Refusal(f"{error.filename} exists already, and is left as it is.") from None
