"""The lines of a blank report. They are written as text, since most of them are comments."""

from gangwar.files.writing import dump
from gangwar.views.blanks.drafts import remark


def flow(*names: str) -> str:
    """Names with commas between, and quotes where YAML needs them."""
    return dump({"_": list(names)}).strip().removeprefix("_: [").removesuffix("]")


def remark_lines(text: str) -> list[str]:
    return remark(text).splitlines()


def section(key: str, entries: list[str]) -> list[str]:
    """A key with its optional entries as comments, or nothing if it has none."""
    return [f"{key}:", *(f"  # {entry}" for entry in entries)] if entries else []
