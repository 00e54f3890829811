"""The geometry of the sector map: domes in a honeycomb, which grows downward like the hive."""

from collections.abc import Iterable
from textwrap import wrap
from typing import NamedTuple

from gangwar.views.chronicle.sector import Plot

WIDTH = 380
_ACROSS, _DOWN, _TOP = 92, 80, 62
_ROWS = ((1, 2, 0, 3), (1, 0, 2))
"""The columns of a long row and of the short row below it, filled from the middle."""
_PAIR = sum(map(len, _ROWS))
_LEAST_ROWS = 3


class Dome(NamedTuple):
    x: int
    y: int
    plot: Plot | None
    """The territory in this dome, if there is one."""
    label: list[str]


class SectorMap(NamedTuple):
    height: int
    domes: list[Dome]
    tunnels: str
    """An SVG path between neighbours."""


def sector_map(held: Iterable[Plot]) -> SectorMap:
    plots = {plot.place: plot for plot in held}
    rows = max(_LEAST_ROWS, _position(max(plots, default=0))[0] + 1)
    domes: list[Dome] = []
    while (position := _position(len(domes)))[0] < rows:
        row, x = position
        plot = plots.get(len(domes))
        label = wrap(plot.territory.name, 12, max_lines=2, placeholder="…") if plot else []
        domes.append(Dome(x, _TOP + row * _DOWN, plot, label))
    centres = {(dome.x, dome.y) for dome in domes}
    tunnels = "".join(
        f"M{dome.x} {dome.y}l{across} {down}"
        for dome in domes
        for across, down in ((_ACROSS, 0), (_ACROSS // 2, _DOWN), (-_ACROSS // 2, _DOWN))
        if (dome.x + across, dome.y + down) in centres
    )
    return SectorMap(2 * _TOP + (rows - 1) * _DOWN, domes, tunnels)


def _position(place: int) -> tuple[int, int]:
    """A place's row, and how far across it is."""
    pair, index = divmod(place, _PAIR)
    short = index >= len(_ROWS[0])
    columns = _ROWS[short]
    column = columns[index - len(_ROWS[0]) * short]
    return 2 * pair + short, WIDTH // 2 + (2 * column - len(columns) + 1) * _ACROSS // 2
