"""The `gangwar` command."""

import json
import sys
from pathlib import Path

import click

from gangwar.disk import load
from gangwar.views.export import export_json


@click.group()
def main() -> None:
    """Referee a Necromunda Gang War campaign."""


@main.command()
@click.argument("folder", default="campaign", type=Path)
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text")
def check(folder: Path, style: str) -> None:
    """Report every problem."""
    campaign = load(folder)
    rows = [
        {
            "severity": p.severity,
            "code": p.code.text,
            "file": str(folder / p.file),
            "line": p.line,
            "message": p.message,
            "hint": p.hint,
        }
        for p in campaign.problems
    ]
    if style == "json":
        click.echo(json.dumps({"problems": rows}))
    else:
        for row in rows:
            click.echo("{file}:{line}: {severity}: {message} [{code}]\n  {hint}".format(**row))
    sys.exit(bool(campaign.errors))


@main.command()
@click.argument("folder", default="campaign", type=Path)
def export(folder: Path) -> None:
    """Print the state as JSON."""
    campaign = load(folder)
    for problem in campaign.errors:
        click.echo(f"{problem.file}:{problem.line}: {problem.message}", err=True)
    if campaign.errors:
        sys.exit(1)
    click.echo(export_json(campaign), nl=False)
