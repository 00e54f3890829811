"""The kinds of campaign. An edition's ruleset names the one that it is played in."""

from importlib import import_module

from gangwar.engine.asking.format import Format


def format_named(name: str) -> Format:
    found: Format = import_module(f"{__name__}.{name}").FORMAT
    return found
