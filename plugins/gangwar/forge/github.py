"""GitHub's addresses, workflow commands and Markdown, with users' text kept as text."""

import html
import re
from collections.abc import Iterator

from gangwar.problems import Problem
from gangwar.views.problems import printable, where
from gangwar.views.review.outline import Point, Section

MOST_SUMMARY_BYTES = 1_000_000
MOST_COMMENT_BYTES = 60_000

_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}
_MOST_ANNOTATED = 2000
_MOST_SAID = 3000
_MARKUP = re.compile(r"[\\`*_\[\]|~$]|^[-+=#]|#$")
_NUMBERED = re.compile(r"^(\d+)([.)])")
# GitHub finds mentions, references, addresses and emoji in the rendered text, where escapes are
# gone. Only an invisible character inside one stops it.
_MAGIC = re.compile(r"@|#(?=[\w[])|\bgh-(?=\d)|:(?=//|:|[\w+-]+:)|www(?=\.)", re.IGNORECASE)
_CODE = re.compile(r"\\`(.+?)\\`")
_REPOSITORY = re.compile(
    r"(?:(?:\w+://)?(?:[^/@]+@)?(?:www\.)?github\.com[:/])?(\w[\w-]*/\w[\w.-]*?)(?:\.git)?/?",
    re.ASCII | re.IGNORECASE,
)


def repository_named(text: str) -> str | None:
    """`owner/name`, from that or from the repository's address."""
    return found[1] if (found := _REPOSITORY.fullmatch(text.strip())) else None


def pages_address(repository: str) -> str | None:
    """Where GitHub Pages serves a repository. It redirects to any domain of the club's own."""
    if not (named := repository_named(repository)):
        return None
    owner, name = named.split("/")
    host = f"{owner.lower()}.github.io"
    return f"https://{host}/" if name.lower() == host else f"https://{host}/{name}/"


def annotation(problem: Problem, folder: str) -> str:
    """The workflow command that pins a problem to its line. `folder` is from the git root."""
    file = printable(_escaped(where(problem, folder), "%\r\n:,"))
    parts = (printable(part[:_MOST_ANNOTATED]) for part in (problem.message, problem.hint))
    said = _escaped("\n".join(parts), "%\r\n")
    level = _LEVELS[problem.severity]
    return f"::{level} file={file},line={problem.line},title={problem.code}::{said}"


def warning(text: str) -> str:
    """A workflow command that shows some text on the run's page."""
    return "::warning::" + _escaped(printable(text), "%\r\n")


def _escaped(text: str, special: str) -> str:
    return text.translate({ord(char): f"%{ord(char):02X}" for char in special})


def markdown(sections: list[Section], most_bytes: int) -> str:
    lines, room = [], most_bytes - 100
    for line in _lines(sections):
        room -= len(line.encode()) + 1
        if room < 0:
            lines += ["", "The rest is left out for length."]
            break
        lines.append(line)
    return "\n".join(lines)


def _lines(sections: list[Section]) -> Iterator[str]:
    for index, section in enumerate(sections):
        yield from (f"{'###' if index else '##'} {_text(section.title)}", "")
        if section.lead:
            yield from (_text(section.lead), "")
        if section.table:
            headings, *rows = (f"| {' | '.join(map(_text, row))} |" for row in section.table)
            yield from (headings, f"|---|{'--:|' * (len(section.table[0]) - 1)}", *rows, "")
        if section.points:
            yield from (*map(_point, section.points), "")


def _point(point: Point) -> str:
    hint = _CODE.sub(r"<code>\1</code>", _text(point.hint))
    return f"- {_text(point.text)}{f'<br>{hint}' if hint else ''}"


def _text(text: str) -> str:
    said = f"{text[:_MOST_SAID]}…" if len(text) > _MOST_SAID else text
    defused = printable(_MAGIC.sub("\\g<0>\u2060", said)).strip()
    escaped = _MARKUP.sub(r"\\\g<0>", html.escape(defused, quote=False))
    return _NUMBERED.sub(r"\1\\\2", escaped)
