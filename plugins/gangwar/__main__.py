"""`python -m gangwar`."""

from gangwar.cli import run

run()
