"""What makes files the same battle, where no id says so."""

import datetime as dt
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gangwar.engine.model.state import GangId
from gangwar.files.folder import Document
from gangwar.names import fold
from gangwar.schema.reports import BattleFile, BattleSide

SLIP = dt.timedelta(days=2)
"""How far apart two people may date the same evening."""

Directory = Mapping[str, GangId]


class Meeting(NamedTuple):
    date: dt.date
    game: int
    gangs: tuple[GangId, ...]
    """In alphabetical order. A name that is no gang's stays as it was typed."""

    @classmethod
    def of(cls, file: BattleFile, directory: Directory) -> "Meeting":
        gangs = sorted(directory.get(fold(name), name) for name in file.gangs)
        return cls(file.date, file.game, tuple(gangs))


def finished_sides(
    halves: Iterable[Document[BattleFile]], directory: Directory
) -> dict[GangId, BattleSide]:
    sides = (pair for half in halves for pair in half.data.gangs.items())
    return {directory.get(fold(name), name): side for name, side in sides if not side.unfinished}
