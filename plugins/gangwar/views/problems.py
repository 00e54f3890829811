"""Problems as text, the same from the command and from a build."""

import posixpath
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from pathlib import PurePath

from gangwar.engine.replay.campaign import Campaign
from gangwar.files.source import Source
from gangwar.names import both, counted, find
from gangwar.problems import Path, Problem

SEVERITIES = ("error", "warning", "note")

_WIDEST = 120
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# A CI runner obeys these in a log: `::` at the start of a line, and `##[` anywhere.
_COMMAND = re.compile(r"^\s*:(?=:)|##(?=\[)")


def printable(text: str) -> str:
    """One line that can drive neither a terminal nor a CI runner."""
    return _COMMAND.sub(r"\g<0> ", _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text))


def where(problem: Problem, folder: str) -> str:
    """The problem's file, joined to the campaign folder."""
    return posixpath.normpath(PurePath(folder, problem.file).as_posix())


def describe(problem: Problem, campaign: Campaign, folder: str) -> str:
    """A problem as text, with its line. `folder` is the campaign folder as the reader types it."""
    place = f"{where(problem, folder)}:{problem.line}"
    heading = f"{place}: {problem.severity}: {problem.message} [{problem.code}]"
    source = sources(campaign).get(problem.file)
    excerpt = _excerpt(problem, source) if source else []
    return "\n".join(map(printable, [heading, *excerpt, f"  hint: {problem.hint}"]))


def census(problems: Iterable[Problem]) -> str:
    """The number of problems in words, such as `2 errors and 1 warning`."""
    found = Counter[str](problem.severity for problem in problems)
    counts = [counted(found[severity], severity) for severity in SEVERITIES if found[severity]]
    return both(counts) if counts else "no problems"


@lru_cache(maxsize=1)
def sources(campaign: Campaign) -> dict[str, Source]:
    """Every file that was read, well or badly, by its path."""
    read = [document.source for document in campaign.folder.documents]
    return {source.file: source for source in [*read, *campaign.folder.lost]}


@lru_cache(maxsize=1)
def _lines(source: Source) -> list[str]:
    return re.split(r"\r\n|[\r\n]", source.text)


def _excerpt(problem: Problem, source: Source) -> list[str]:
    lines = _lines(source)
    line = printable(lines[problem.line - 1].expandtabs(2)) if problem.line <= len(lines) else ""
    if not line.strip() or (problem.line == 1 and line.startswith("#")):
        return []
    start, end = _culprit(problem, source, line)
    cut = max(0, start - _WIDEST // 2) if len(line) > _WIDEST else 0
    shown = line[cut : cut + _WIDEST].rstrip() + ("…" if len(line) > cut + _WIDEST else "")
    gutter, ellipsis = f"{problem.line:5} | ", "…" if cut else ""
    rows = [gutter + ellipsis + shown]
    if end > start:
        lead = " " * _width(ellipsis + line[cut:start])
        carets = "^" * _width(line[start : min(end, cut + _WIDEST)])
        rows.append(f"{' ' * gutter.index('|')}| {lead}{carets}")
    return rows


def _culprit(problem: Problem, source: Source, line: str) -> tuple[int, int]:
    """The span of the value at fault, or else of its key, where the line holds it just once."""
    value = _written(source.tree, problem.path)
    if value is None or not problem.path:
        return 0, 0
    step = problem.path[-1]
    key = rf"{re.escape(step)}['\"]? *:" if isinstance(step, str) else ""
    patterns = [rf"(?<!\w)({re.escape(step)})['\"]? *:"] if isinstance(step, str) else []
    if isinstance(value, str) and value and f'"{step}"' not in problem.message:
        patterns.insert(0, rf"(?<!\w){key} *['\"]?({re.escape(value[:_WIDEST])})(?!\w)")
    for pattern in patterns:
        if len(found := list(re.finditer(pattern, line, re.IGNORECASE))) == 1:
            return found[0].span(1)
    return 0, 0


def _written(value: object, path: Path) -> object:
    """The value at a path, if there is one. This needs no lines, so no file is parsed again."""
    for step in path:
        if isinstance(step, str):
            value = find(step, value) if isinstance(value, dict) else None
        elif isinstance(value, list):
            value = value[step] if step < len(value) else None
        elif step:  # A single value may stand for a list of one.
            value = None
    return value


def _width(text: str) -> int:
    """The width of text, in a terminal's cells."""
    spacing = (char for char in text if not unicodedata.combining(char))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in spacing)
