"""The `gangwar` command."""

import gc
import io
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

_MODULES = {
    "init": "init",
    "draw": "draw",
    "check": "check",
    "standings": "standings",
    "show": "show",
    "export": "export",
    "report": "report",
    "offshoot": "offshoot",
    "next-season": "next_season",
    "import": "importing",
    "strip": "strip",
    "schema": "schema",
    "start": "start",
    "comment": "workflows",
    "merge": "workflows",
    "announce": "announce",
}
_PIPE_CLOSED = 141


class _Commands(click.Group):
    """Imports a command's module only when it is called, so that each starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in _MODULES:
            return None
        members = vars(import_module(f"{__name__}.{_MODULES[name]}")).values()
        return next(m for m in members if isinstance(m, click.Command) and m.name == name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            ctx.exit(_PIPE_CLOSED)
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise click.UsageError(f"{place}{error.strerror or error}.") from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gangwar", message="gangwar %(version)s")
def main() -> None:
    """Referee a Necromunda campaign from its gang files and battle reports.

    The exit status is 0, 1 when the campaign has errors, or 2 for a wrong call.

    \b
    Examples:
      gangwar init my-campaign --example
      gangwar check my-campaign/campaign
      gangwar report --help
    """


def run() -> None:
    """The entry point of the `gangwar` script."""
    gc.disable()  # A replay keeps nearly all that it makes, so there is little to collect.
    streams = [s for s in (sys.stdout, sys.stderr) if isinstance(s, io.TextIOWrapper)]
    for stream in streams:
        stream.reconfigure(errors="backslashreplace")
    try:
        main(prog_name="gangwar")
    finally:
        # Python would collect on its way out, which is a tenth of a long campaign's check.
        gc.freeze()
        # It would also try again, aloud, to write to a closed pipe or a full disk.
        with suppress(OSError, AttributeError):
            sys.stdout.close()
