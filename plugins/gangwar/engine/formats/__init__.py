"""The kinds of campaign. An edition's ruleset names the one that it is played in."""

from functools import cache
from importlib import import_module

from gangwar.engine.asking.format import Format
from gangwar.engine.asking.referee import Referee


@cache
def format_named(name: str) -> Format:
    found: Format = import_module(f"{__name__}.{name}").FORMAT
    return found


def format_of(referee: Referee) -> Format:
    return format_named(referee.rulebook.format)
