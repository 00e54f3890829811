"""Putting a campaign's files in the order in which they replay."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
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
from gangwar.engine.replay.corrections import report_wrong_corrections
from gangwar.engine.replay.identity import Identities
from gangwar.engine.replay.order import follow_after
from gangwar.engine.replay.repeats import (
    Fixture,
    join_strayed_halves,
    report_clashes,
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
    set_aside = [*_register(folder, referee), *_far_dated(folder, referee)]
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
    """Orders files that nothing else does, in a way that their names and key order leave alone."""

    def canonical(value: object) -> object:
        if isinstance(value, dict):
            return sorted((fold(key), str(canonical(inner))) for key, inner in value.items())
        return [canonical(inner) for inner in value] if isinstance(value, list) else value

    pairs = (document.source.tree or {}).items()
    return str(canonical({key: said for key, said in pairs if fold(key) not in ("id", "after")}))


def _battles(
    documents: Iterable[Document[BattleFile]], identities: Identities, referee: Referee
) -> Iterator[Chapter]:
    settled = {
        half.source: _settle(group, referee) for group in identities.halves for half in group
    }
    battles: defaultdict[Fixture, list[Document[BattleFile]]] = defaultdict(list)
    for document in documents:
        source, file = document
        date, game = settled.get(source, (file.date, file.game))
        battles[date, game, tuple(sorted(map(referee.id_of, file.gangs)))].append(document)
    for source, file in join_strayed_halves(battles, referee):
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


def _settle(halves: list[Document[BattleFile]], referee: Referee) -> tuple[dt.date, int]:
    """The date and game of halves that share an id.

    The later date was written after midnight. The later game knows of a battle before this one.
    """
    source, file = min(halves, key=lambda half: (half.data.date, -half.data.game))
    for other in (h for h in halves if (h.data.date, h.data.game) != (file.date, file.game)):
        key = "game" if other.data.date == file.date else "date"
        message = (
            f"This file has the id of {source.file} and another `{key}`. "
            f"They count as one battle: game {file.game} of {file.date}."
        )
        fault = Fault(Code.HALVES_DISAGREE, message, f"Give both the same `{key}`.")
        referee.report(Place(other.source, (key,)), fault, lenient=True)
    return file.date, file.game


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


def _far_dated(folder: Folder, referee: Referee) -> list[Source]:
    """Report each file whose year looks mistyped. Those not waived are left out of the replay."""
    documents: list[Document[Dated | GangFile]]
    documents = [*folder.dated]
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
