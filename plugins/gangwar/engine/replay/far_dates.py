"""Finding the files whose year looks mistyped."""

import datetime as dt
from itertools import pairwise
from typing import NamedTuple

from gangwar.engine.asking.referee import Referee
from gangwar.files.folder import Folder
from gangwar.files.source import Place, Source
from gangwar.problems import Code, Fault
from gangwar.schema.base import Waivable

_FAR = dt.timedelta(days=240)


class _Stamp(NamedTuple):
    """A date, and where it is written."""

    day: dt.date
    key: str
    source: Source
    file: Waivable


def far_dated(folder: Folder, referee: Referee) -> list[Source]:
    """Report each file that is far from all the rest. Returns those that were not waived."""
    stamps = sorted(_stamps(folder), key=lambda stamp: stamp.day)
    gaps = [n for n, (early, late) in enumerate(pairwise(stamps), 1) if late.day - early.day > _FAR]
    spells = [stamps[start:end] for start, end in pairwise([0, *gaps, len(stamps)])]
    longest = max(spells, key=len)
    left_out = []
    for spell in spells:
        # One day's files may share one slip; several days of play are a season of their own.
        if spell is not longest and spell[0].day == spell[-1].day:
            for day, key, source, file in spell:
                message = (
                    f"The date {day} is most of a year, or more, from every other report's; "
                    f"most are between {longest[0].day} and {longest[-1].day}."
                )
                fault = Fault(Code.FAR_DATE, message, "Check the year.")
                if referee.report(Place(source, (key,)), fault, [file.waive]):
                    left_out.append(source)
    return left_out


def _stamps(folder: Folder) -> list[_Stamp]:
    stamps = [_Stamp(file.date, "date", source, file) for source, file in folder.dated]
    last = max((stamp.day for stamp in stamps), default=dt.date.max)
    for source, battle in folder.battles:
        if battle.counts_from:
            stamps.append(_Stamp(battle.counts_from, "counts_from", source, battle))
    for source, gang in folder.gangs:
        # A gang may join long before the first battle, but not long after the last.
        if gang.joined and gang.joined > last:
            stamps.append(_Stamp(gang.joined, "joined", source, gang))
    return stamps
