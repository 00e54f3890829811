import compileall
import tempfile
from pathlib import Path

import click

from benchmarks import command, form, site, workflows
from benchmarks.bench import ROOT, Bench
from gangwar.ruleset import EDITIONS

MEASURES = (
    command.check,
    command.others,
    site.build,
    site.growth,
    site.photos,
    site.reload,
    form.form,
    workflows.workflows,
)
BY_NAME = {measure.__name__: measure for measure in MEASURES}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(BY_NAME)))
@click.option("--seed", default=1, help="A new one gives campaigns that nothing was tuned to.")
@click.option("--repeats", default=5, help="Runs of each quick command; the median counts.")
@click.option("--ruleset", default="gang-war-3", type=click.Choice(list(EDITIONS)))
def main(names: tuple[str, ...], seed: int, repeats: int, ruleset: str) -> None:
    """Print a Markdown table of the named measures, or of all."""
    compileall.compile_dir(ROOT / "plugins", quiet=1)  # As an install does.
    click.echo("| What | Measured | Goal |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), seed, repeats, ruleset)
        for name in names or BY_NAME:
            for figure in BY_NAME[name](bench):
                click.echo(f"| {' | '.join(figure)} |")


main()
