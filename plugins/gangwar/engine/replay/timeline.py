"""Putting a campaign's files in the order in which they replay."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any, TypeVar

from gangwar.engine.asking.format import Format
from gangwar.engine.asking.referee import Referee
from gangwar.engine.formats import format_of
from gangwar.engine.replay.chapters import (
    BATTLES,
    DOWNTIME,
    RULINGS,
    Amendment,
    Battle,
    Chapter,
    Downtime,
    Founding,
    Round,
    Ruling,
    Start,
    Unread,
)
from gangwar.engine.replay.repeats import (
    join_strayed_halves,
    without_repeated_dealings,
    without_repeated_rulings,
)
from gangwar.files.folder import Document, Folder
from gangwar.files.source import Place, Source
from gangwar.names import find, fold, quote
from gangwar.problems import Code, Fault
from gangwar.schema.base import Model
from gangwar.schema.gang import GangFile
from gangwar.schema.reports import BattleFile, Dated, DowntimeFile, RulingFile
from gangwar.schema.values import Misread, read_date

_M = TypeVar("_M", bound=Model)


_FAR = dt.timedelta(days=240)


_LAST_GAME = 10**10


_START, _HOUSE_RULES, _JOINING, _PLAY = range(4)


def start(source: Source, folder: Folder) -> Start:
    return Start(round=Round(dt.date.min, _START), sources=[source], folder=folder)


def schedule(folder: Folder, referee: Referee) -> list[Chapter]:
    set_aside = [*_register(folder, referee), *_far_dated(folder, referee)]

    def sound(documents: list[Document[_M]]) -> list[Document[_M]]:
        return [d for d in documents if d.source not in set_aside]

    chapters: list[Chapter] = [
        Founding(
            round=Round(file.joined or dt.date.min, _JOINING),
            sources=[source],
            order=(source.stem,),
            file=file,
        )
        for source, file in sound(folder.gangs)
    ]
    chapters += _battles(sound(folder.battles), referee)
    chapters += _downtime(without_repeated_dealings(sound(folder.downtime), referee))
    chapters += _rulings(
        without_repeated_rulings(sound(folder.rulings), referee), format_of(referee)
    )
    chapters += [
        Unread(round=Round(_day_of(source), _HOUSE_RULES, -1), sources=[source])
        for source in folder.lost
    ]
    chapters += [
        Unread(round=Round(dt.date.min, _HOUSE_RULES, -1), sources=[source]) for source in set_aside
    ]
    return sorted(chapters, key=lambda chapter: (chapter.round, chapter.order))


def _register(folder: Folder, referee: Referee) -> Iterator[Source]:
    """Enter each gang in the directory. Yields the files of those whose id or name is taken."""
    directory = referee.directory
    for source, file in folder.gangs:
        names = (source.stem, file.name, *file.formerly)
        if clash := next((name for name in names if fold(name) in directory), None):
            message = f"{quote(clash)} already names the gang in gangs/{directory[fold(clash)]}."
            hint = "Give each gang its own file name and `name`."
            referee.report(Place(source, ("name",)), Fault(Code.DUPLICATE_NAME, message, hint))
            yield source
        else:
            directory |= dict.fromkeys(map(fold, names), source.stem)


def content(document: Document[Any]) -> str:
    """Orders files that nothing else does, in a way that their names and key order leave alone."""

    def canonical(value: object) -> object:
        if isinstance(value, dict):
            return sorted((fold(key), str(canonical(inner))) for key, inner in value.items())
        return [canonical(inner) for inner in value] if isinstance(value, list) else value

    return str(canonical(document.source.tree))


def _battles(documents: Iterable[Document[BattleFile]], referee: Referee) -> Iterator[Battle]:
    directory = referee.directory
    battles: defaultdict[tuple[dt.date, int, tuple[str, ...]], list[Document[BattleFile]]] = (
        defaultdict(list)
    )
    for document in documents:
        file = document.data
        ids = sorted(directory.get(fold(name), name) for name in file.gangs)
        battles[file.date, file.game, tuple(ids)].append(document)
    join_strayed_halves(battles, referee)
    for (date, game, gang_ids), halves in battles.items():
        if len(halves) > 1:
            halves.sort(key=content)
        day = max(date, *(half.data.counts_from or date for half in halves))
        yield Battle(
            round=Round(day, _PLAY, game, BATTLES),
            sources=[half.source for half in halves],
            order=(day != date, date, gang_ids),
            halves=halves,
        )


def _downtime(documents: Iterable[Document[DowntimeFile]]) -> Iterator[Downtime]:
    days = defaultdict(list)
    for document in documents:
        days[document.data.date, document.data.game or _LAST_GAME].append(document)
    for (day, game), files in days.items():
        if len(files) > 1:
            files.sort(key=content)
        yield Downtime(
            round=Round(day, _PLAY, game, DOWNTIME),
            sources=[file.source for file in files],
            files=files,
        )


def _rulings(documents: Iterable[Document[RulingFile]], kind: Format) -> Iterator[Chapter]:
    for document in documents:
        source, file = document
        order = (file.game or _LAST_GAME, kind.precedence(file), content(document))
        if file.house_rules:
            yield Amendment(
                round=Round(file.date, _HOUSE_RULES), sources=[source], order=order, file=file
            )
        when = Round(file.date, _PLAY, file.game or _LAST_GAME, RULINGS)
        yield Ruling(round=when, sources=[source], order=order, file=file)


def _day_of(source: Source) -> dt.date:
    try:
        return read_date(find("date", source.tree or {}))
    except Misread:
        return dt.date.min


def _far_dated(folder: Folder, referee: Referee) -> list[Source]:
    """Report each file whose year looks mistyped. Those not waived are left out of the replay."""
    documents: list[Document[Dated | GangFile]]
    documents = [*folder.battles, *folder.downtime, *folder.rulings]
    # A gang may join long before the first battle, but not long after the last.
    last = max((file.date for _, file in documents if isinstance(file, Dated)), default=dt.date.max)
    documents += [gang for gang in folder.gangs if (gang.data.joined or last) > last]
    stamps = sorted(
        (
            (day, key, document)
            for document in documents
            for key in ("date", "counts_from", "joined")
            if (day := getattr(document.data, key, None))
        ),
        key=lambda stamp: stamp[0],
    )
    cuts = [n for n, (early, late) in enumerate(pairwise(stamps), 1) if late[0] - early[0] > _FAR]
    spells = [stamps[start:end] for start, end in pairwise([0, *cuts, len(stamps)])]
    longest = max(spells, key=len)
    left_out = []
    for spell in spells:
        # One day's files may share one slip; several days of play are a season of their own.
        if spell is not longest and spell[0][0] == spell[-1][0]:
            for day, key, (source, file) in spell:
                message = (
                    f"The date {day} is most of a year, or more, from every other report's; "
                    f"most are between {longest[0][0]} and {longest[-1][0]}."
                )
                fault = Fault(Code.FAR_DATE, message, "Check the year.")
                if referee.report(Place(source, (key,)), fault, [file.waive]):
                    left_out.append(source)
    return left_out
