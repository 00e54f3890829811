"""Putting a campaign's files in the order in which they replay."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from gangwar.engine.asking.referee import Referee
from gangwar.engine.formats import format_of
from gangwar.engine.replay.chapters import (
    BATTLES,
    DOWNTIME,
    HOUSE_RULES,
    JOINING,
    LAST_GAME,
    PLAY,
    RULINGS,
    START,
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
from gangwar.engine.replay.clashes import report_clashes
from gangwar.engine.replay.corrections import report_wrong_corrections
from gangwar.engine.replay.far_dates import far_dated
from gangwar.engine.replay.grouping import group_halves
from gangwar.engine.replay.identity import Identities
from gangwar.engine.replay.order import follow_after
from gangwar.engine.replay.repeats import (
    without_repeated_dealings,
    without_repeated_rulings,
)
from gangwar.files.folder import Document, Folder
from gangwar.files.source import Place, Source
from gangwar.names import find, fold, quote
from gangwar.problems import Code, Fault
from gangwar.schema.base import Model
from gangwar.schema.reports import BattleFile, DowntimeFile, RulingFile
from gangwar.schema.values import Misread, read_date

_M = TypeVar("_M", bound=Model)


def opening(folder: Folder) -> Start:
    """The first chapter of a campaign that has its settings."""
    assert folder.campaign
    amending = [ruling for ruling in folder.rulings if ruling.data.house_rules]
    return Start(
        round=Round(dt.date.min, START),
        sources=[folder.campaign.source],
        folder=Folder(folder.campaign, rulings=amending),
    )


def schedule(folder: Folder, referee: Referee) -> list[Chapter]:
    """A folder's chapters, in order. The referee only learns the gangs' names, and any problems."""
    set_aside = [*_register(folder, referee), *far_dated(folder, referee)]
    report_wrong_corrections(folder, referee)
    identities = Identities(folder, referee)
    left_out = {*set_aside, *identities.copies}

    def sound(documents: list[Document[_M]]) -> list[Document[_M]]:
        return [d for d in documents if d.source not in left_out]

    chapters: list[Chapter] = [
        Founding(
            round=Round(file.joined or dt.date.min, JOINING),
            sources=[source],
            order=(source.stem,),
            file=file,
        )
        for source, file in sound(folder.gangs)
    ]
    chapters += _battles(sound(folder.battles), identities, referee)
    chapters += _downtime(without_repeated_dealings(sound(folder.downtime), referee), referee)
    chapters += _rulings(without_repeated_rulings(sound(folder.rulings), referee), referee)
    chapters += [Unread.of(source, _day_of(source)) for source in folder.lost + identities.copies]
    chapters += [Unread.of(source, dt.date.min) for source in set_aside]
    chapters = follow_after(chapters, folder, referee)
    rulings = [chapter for chapter in chapters if isinstance(chapter, Ruling)]
    report_clashes(rulings, referee)
    chapters += [
        Amendment(
            round=Round(ruling.round.day, HOUSE_RULES),
            sources=ruling.sources,
            order=ruling.position(),
            file=ruling.file,
        )
        for ruling in rulings
        if ruling.file.house_rules or ruling.file.settings
    ]
    chapters.sort(key=Chapter.position)
    _find_double_bookings(chapters)
    _find_earlier_trips(chapters)
    return chapters


def _find_earlier_trips(chapters: list[Chapter]) -> None:
    trips: defaultdict[dt.date, list[Downtime]] = defaultdict(list)
    for chapter in chapters:
        if isinstance(chapter, Downtime) and chapter.game == LAST_GAME:
            trips[chapter.round.day].append(chapter)
        elif isinstance(chapter, Ruling):
            unordered = (trip for trip in trips[chapter.round.day] if trip not in chapter.follows)
            chapter.earlier_trips = [file for trip in unordered for file in trip.files]


def _find_double_bookings(chapters: list[Chapter]) -> None:
    booked: dict[tuple[str, dt.date, dt.date, int], Battle] = {}
    for battle in (c for c in chapters if isinstance(c, Battle) and not c.skirmish):
        when = battle.date, battle.round.day, battle.game
        for gang in battle.named_gangs:
            other, booked[gang, *when] = booked.get((gang, *when)), battle
            if other and other not in battle.follows:
                battle.double_booked[gang] = other.sources[0].file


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
    """A file's contents as a last sort key, whatever its name or the order of its keys."""

    def canonical(value: object) -> object:
        if isinstance(value, dict):
            return sorted((fold(key), str(canonical(inner))) for key, inner in value.items())
        return [canonical(inner) for inner in value] if isinstance(value, list) else value

    pairs = (document.source.tree or {}).items()
    return str(canonical({key: said for key, said in pairs if fold(key) not in ("id", "after")}))


def _battles(
    documents: Iterable[Document[BattleFile]], identities: Identities, referee: Referee
) -> Iterator[Chapter]:
    battles, copies = group_halves(documents, identities, referee)
    for source, file in copies:
        yield Unread.of(source, file.day)
    for (date, game, gang_ids), halves in battles.items():
        if len(halves) > 1:
            halves.sort(key=content)
        day = max(date, *(half.data.counts_from or date for half in halves))
        yield Battle(
            round=Round(day, PLAY, ((game, BATTLES),)),
            sources=[half.source for half in halves],
            order=(day != date, date, gang_ids),
            named_gangs=frozenset(gang_ids),
            halves=halves,
        )


def _downtime(documents: Iterable[Document[DowntimeFile]], referee: Referee) -> Iterator[Downtime]:
    groups = defaultdict(list)
    for document in documents:
        source, file = document
        groups[file.date, file.game or LAST_GAME, source if file.after else None].append(document)
    for (day, game, apart), files in groups.items():
        if len(files) > 1:
            files.sort(key=content)
        yield Downtime(
            round=Round(day, PLAY, ((game, DOWNTIME),)),
            sources=[file.source for file in files],
            order=(content(files[0]),) if apart else (),
            named_gangs=frozenset(referee.id_of(name) for _, file in files for name in file.gangs),
            files=files,
        )


def _rulings(documents: Iterable[Document[RulingFile]], referee: Referee) -> Iterator[Ruling]:
    for document in documents:
        source, file = document
        yield Ruling(
            round=Round(file.date, PLAY, ((file.game or LAST_GAME, RULINGS),)),
            sources=[source],
            order=(format_of(referee).precedence(file), content(document)),
            named_gangs=frozenset(map(referee.id_of, file.adjust or ())),
            file=file,
        )


def _day_of(source: Source) -> dt.date:
    try:
        return read_date(find("date", source.tree or {}))
    except Misread:
        return dt.date.min
