"""A short document as plain data. Whoever shows it escapes every word, so none is ever markup."""

from dataclasses import dataclass, field

from gangwar.views.problems import printable

MOST_POINTS = 40


@dataclass(frozen=True)
class Point:
    text: str
    hint: str = ""
    """What to do about it. Backticks mark what is to be typed."""


@dataclass(frozen=True)
class Section:
    title: str
    lead: str = ""
    table: list[list[str]] = field(default_factory=list)
    """Rows of cells, of which the first has the headings."""
    points: list[Point] = field(default_factory=list)


def shortened(points: list[Point]) -> list[Point]:
    spare = len(points) - MOST_POINTS
    return [*points[:MOST_POINTS], Point(f"And {spare} more.")] if spare > 0 else points


def as_text(sections: list[Section]) -> str:
    lines = []
    for section in sections:
        lines += ["", section.title]
        if section.lead:
            lines.append(f"  {section.lead}")
        widths = [max(map(len, column)) for column in zip(*section.table, strict=True)]
        lines += ["  " + "  ".join(map(str.ljust, row, widths)) for row in section.table]
        lines += [f"  - {point.text} {point.hint}" for point in section.points]
    return "\n".join(printable(line.rstrip()) for line in lines)
