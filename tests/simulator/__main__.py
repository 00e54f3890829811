from pathlib import Path

import click

from tests.simulator import simulate
from tests.support import write


@click.command()
@click.argument("folder", type=Path)
@click.option("--seed", default=1)
@click.option("--battles", default=30)
@click.option("--gangs", default=6)
@click.option("--ruleset", default="gang-war-3")
@click.option("--conclude", is_flag=True)
def main(folder, **options):
    write(folder, simulate(**options))


main()
