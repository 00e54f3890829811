"""The lines of files that people are to finish. Many are comments, so they are written as text."""

import textwrap
from typing import Any

from gangwar.files.writing import dump
from gangwar.views.problems import printable

Block = dict[str, Any]
"""Keys and values, as a file will have them."""


def remark(text: str) -> str:
    """Text as comment lines. A single `#` is kept for lines that a player may want to use."""
    lines = textwrap.wrap(printable(text), 88, initial_indent="## ", subsequent_indent="## ")
    return "".join(f"{line}\n" for line in lines)


def flow(*names: str) -> str:
    """Names with commas between, and quotes where YAML needs them."""
    return dump({"_": list(names)}).strip().removeprefix("_: [").removesuffix("]")


def remark_lines(text: str) -> list[str]:
    return remark(text).splitlines()


def section(key: str, entries: list[str]) -> list[str]:
    """A key with its optional entries as comments, or nothing if it has none."""
    return [f"{key}:", *(f"  # {entry}" for entry in entries)] if entries else []
