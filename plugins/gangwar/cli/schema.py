"""`gangwar schema`."""

import json

import click

from gangwar.cli.output import emit
from gangwar.views.schemas import NAMES, schemas


class _Kind(click.Choice[str]):
    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return super().convert(f"{value}s" if f"{value}s" in NAMES else value, param, ctx)


@click.command()
@click.argument("kind", type=_Kind(NAMES), required=False)
def schema(kind: str | None) -> None:
    """Print the JSON Schema of one kind of file, or all by name.

    \b
    Example:
      gangwar schema battles > battles.json
    """
    emit(json.dumps(schemas()[kind] if kind else schemas(), indent=1) + "\n")
