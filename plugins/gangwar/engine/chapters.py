"""A campaign's files as chapters, in the order in which they replay."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from gangwar.engine.ledger import Entry
from gangwar.engine.referee import Referee
from gangwar.engine.repeats import (
    join_strayed_halves,
    without_repeated_dealings,
    without_repeated_rulings,
)
from gangwar.engine.state import Figures, Gang, Outsider, Phase
from gangwar.files.folder import Document, Folder
from gangwar.files.source import Place, Source
from gangwar.names import find, fold
from gangwar.problems import Code, Fault, Problem
from gangwar.schema.base import Model
from gangwar.schema.gang import GangFile
from gangwar.schema.reports import BattleFile, Dated, DowntimeFile, RulingFile
from gangwar.schema.values import Misread, read_date

_M = TypeVar("_M", bound=Model)

_FAR = dt.timedelta(days=240)
_LAST_GAME = 10**10
_HOUSE_RULES, _JOINING, _PLAY = range(3)
_DOWNTIME, _RULINGS, _BATTLES = range(3)


class Round(NamedTuple):
    """What happens at once. The phase is worked out after each."""

    day: dt.date
    """`date.min` for the start of the campaign."""
    part: int
    game: int = 0
    turn: int = 0
    """Within a game: downtime, then rulings, then the battles themselves."""


@dataclass(eq=False, kw_only=True)
class Chapter:
    round: Round
    sources: list[Source]
    order: tuple[Any, ...] = ()
    """Its place within the round. No file's name has a say in this, bar a gang's id."""
    phase: Phase = "war"
    """The phase in which it took place."""
    entries: list[Entry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    before: dict[str, Figures] = field(default_factory=dict)
    after: dict[str, Figures] = field(default_factory=dict)
    """By gang id, for each gang that it touched. Kept only by a replay that tallies."""

    @property
    def day(self) -> dt.date | None:
        """The day on which it replays; None for the start of the campaign."""
        return None if self.round.day == dt.date.min else self.round.day


@dataclass(eq=False, kw_only=True)
class Founding(Chapter):
    file: GangFile


@dataclass(eq=False, kw_only=True)
class Battle(Chapter):
    halves: list[Document[BattleFile]]
    gangs: list[Gang] = field(default_factory=list)
    outsiders: list[Outsider] = field(default_factory=list)
    winners: list[Gang | Outsider] = field(default_factory=list)
    """Empty for a draw."""
    unfinished: list[Gang] = field(default_factory=list)

    @property
    def date(self) -> dt.date:
        """The day on which it was fought."""
        return self.halves[0].data.date

    def stated(self, key: str) -> Any:
        """What the first half to give `scenario`, `skirmish` or the like says."""
        return next((value for half in self.halves if (value := getattr(half.data, key))), None)


@dataclass(eq=False, kw_only=True)
class Downtime(Chapter):
    """All of one day's dealings, so that a trade in one file can pay for a purchase in another."""

    files: list[Document[DowntimeFile]]


@dataclass(eq=False, kw_only=True)
class Ruling(Chapter):
    file: RulingFile


@dataclass(eq=False, kw_only=True)
class Amendment(Chapter):
    """A ruling's house rules, which start with its day."""

    file: RulingFile


@dataclass(eq=False, kw_only=True)
class Gap(Chapter):
    """Where a file that could not be read may have belonged."""


def schedule(folder: Folder, referee: Referee) -> list[Chapter]:
    far = _far_dated(folder, referee)
    set_aside = referee.doubts.set_aside

    def sound(documents: list[Document[_M]]) -> list[Document[_M]]:
        return [d for d in documents if d.source not in far and d.source not in set_aside]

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
    chapters += _rulings(without_repeated_rulings(sound(folder.rulings), referee))
    chapters += [
        Gap(round=Round(_day_of(source), _HOUSE_RULES, -1), sources=[source])
        for source in folder.lost
    ]
    chapters += [
        Gap(round=Round(dt.date.min, _HOUSE_RULES, -1), sources=[source])
        for source in (*far, *set_aside)
    ]
    return sorted(chapters, key=lambda chapter: (chapter.round, chapter.order))


def _content(document: Document[Any]) -> str:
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
            halves.sort(key=_content)
        day = max(date, *(half.data.counts_from or date for half in halves))
        yield Battle(
            round=Round(day, _PLAY, game, _BATTLES),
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
            files.sort(key=_content)
        yield Downtime(
            round=Round(day, _PLAY, game, _DOWNTIME),
            sources=[file.source for file in files],
            files=files,
        )


def _rulings(documents: Iterable[Document[RulingFile]]) -> Iterator[Chapter]:
    for document in documents:
        source, file = document
        last = (bool(file.overlord), bool(file.tiebreak), bool(file.pass_))
        order = (file.game or _LAST_GAME, *last, _content(document))
        if file.house_rules:
            yield Amendment(
                round=Round(file.date, _HOUSE_RULES), sources=[source], order=order, file=file
            )
        when = Round(file.date, _PLAY, file.game or _LAST_GAME, _RULINGS)
        yield Ruling(round=when, sources=[source], order=order, file=file)


def _day_of(source: Source) -> dt.date:
    try:
        return read_date(find("date", source.tree or {}))
    except Misread:
        return dt.date.min


def _far_dated(folder: Folder, referee: Referee) -> list[Source]:
    """Report each file whose year looks mistyped. Those not waived are left out of the replay."""
    documents: list[Document[Dated]] = [*folder.battles, *folder.downtime, *folder.rulings]
    stamps = sorted(
        (
            (day, key, document)
            for document in documents
            for key in ("date", "counts_from")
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
                problem = referee.report(Place(source, (key,)), fault, [file.waive])
                if problem and problem.severity == "error":
                    left_out.append(source)
    return left_out
