"""The geometry of line charts. However long the history, a chart has few points."""

import datetime as dt
from bisect import bisect_right
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from gangwar.engine.model.state import Gang
from gangwar.schema.values import show_day
from gangwar.views.chronicle.history import History

WIDTH, HEIGHT = 360, 200
LEFT, RIGHT, TOP, BOTTOM = 38, 322, 12, 176
_MOST_DAYS = 24
_LABEL_HEIGHT = 18


class Line(NamedTuple):
    gang: Gang
    values: list[int | None]
    """The gang's figure on each day, or None before it joined."""
    points: list[tuple[float, float]]
    label_y: float = 0


class Chart(NamedTuple):
    days: list[str]
    ticks: list[tuple[int, float]]
    """Each value on the scale, with its height."""
    lines: list[Line]


def chart(history: History, gangs: Sequence[Gang], figure: str) -> Chart | None:
    """A chart of one figure at the end of each day of play, once there are two such days."""
    dated = {
        gang: {c.episode.chapter.round.day: getattr(c.after, figure) for c in history.changes[gang]}
        for gang in gangs
    }
    days = sorted({day for figures in dated.values() for day in figures})
    if len(days) < 2:
        return None
    if len(days) > _MOST_DAYS:
        days = [days[n * (len(days) - 1) // (_MOST_DAYS - 1)] for n in range(_MOST_DAYS)]
    series = {gang: _sample(figures, days) for gang, figures in dated.items()}
    scale = _scale([value for values in series.values() for value in values if value is not None])

    def x(index: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * index / (len(days) - 1), 1)

    def y(value: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (value - scale[0]) / (scale[-1] - scale[0]), 1)

    lines = [
        Line(
            gang, values, [(x(n), y(value)) for n, value in enumerate(values) if value is not None]
        )
        for gang, values in series.items()
    ]
    names = [show_day(None if day == dt.date.min else day) for day in days]
    return Chart(names, [(tick, y(tick)) for tick in scale], _labelled(lines))


def _sample(figures: dict[dt.date, int], days: list[dt.date]) -> list[int | None]:
    known, values = list(figures), [None, *figures.values()]
    return [values[bisect_right(known, day)] for day in days]


def _scale(values: list[int]) -> range:
    """The chart's scale: a handful of round numbers that take in 0 and every value."""
    low, high = min(0, *values), max(values)
    steps = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    step = next(step for step in steps if step * 5 >= high - low)
    first = low // step
    return range(first * step, max(ceil(high / step), first + 1) * step + 1, step)


def _labelled(lines: list[Line]) -> list[Line]:
    """The lines, each with its label as near its end as the other labels allow."""
    heights: dict[Gang, float] = {}
    above = TOP - _LABEL_HEIGHT * 1.0
    downward = sorted(lines, key=lambda line: line.points[-1][1])
    for place, line in enumerate(downward):
        lowest = BOTTOM - _LABEL_HEIGHT * (len(lines) - 1 - place)
        above = heights[line.gang] = min(max(line.points[-1][1], above + _LABEL_HEIGHT), lowest)
    return [line._replace(label_y=round(heights[line.gang], 1)) for line in lines]
