"""Finding the same side, gift or ruling in two files, so that it does not count twice."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypeVar

from gangwar.engine.asking.referee import Referee
from gangwar.engine.replay.meetings import SLIP
from gangwar.files.folder import Document
from gangwar.files.source import Place
from gangwar.names import fold
from gangwar.problems import Code, Fault, Path
from gangwar.schema.base import Model
from gangwar.schema.reports import (
    BattleSide,
    Dated,
    DowntimeFile,
    DowntimeSide,
    RulingFile,
)

D = TypeVar("D", bound=Dated)
Timed = DowntimeFile | RulingFile

_UNSAID: tuple[object, ...] = (None, frozenset())
_DEFAULTS = {("count", 1), ("wins", 0), ("draws", 0), ("losses", 0)}


def filed_twice(what: str, other: str) -> Fault:
    message = f"{what} is in {other} too, and would count twice."
    return Fault(Code.FILED_TWICE, message, "Delete one of them.")


def is_copy(
    first: dict[str, BattleSide], second: dict[str, BattleSide], sides: int, referee: Referee
) -> bool:
    """Whether the finished sides of two reports of the same gangs tell of one battle.

    Two whole reports are two battles, unless even their dice are all the same.
    """
    if len(first) == len(second) == sides:
        rolled = any(side.injuries or side.actions for side in second.values())
        return rolled and _deeds(first, referee) == _deeds(second, referee)
    return bool(_deeds(first, referee) & _deeds(second, referee))


def _deeds(sides: dict[str, BattleSide], referee: Referee) -> set[object]:
    """What each side says beyond its crew, which is the same in many a battle."""
    said = ((gang, _meaning(side, referee, "crew")) for gang, side in sides.items())
    return {(gang, meaning) for gang, meaning in said if meaning}


def without_repeated_dealings(
    documents: Iterable[Document[DowntimeFile]], referee: Referee
) -> Iterator[Document[DowntimeFile]]:
    """The downtime files, less each side that repeats another file's side or gift.

    Both players of a trade may file it, and may not even agree on the day.
    """
    documents = _in_order(documents)
    seen: dict[object, Document[DowntimeFile]] = {
        ("ransom", referee.id_of(captor), deal.credits): document
        for document in documents
        for captor, side in document.data.gangs.items()
        for deal in side.captives
        if deal.credits
    }
    for document in documents:
        file, sides = document.data, dict(document.data.gangs)
        for name, side in file.gangs.items():
            deeds = dict(_dealings(referee.id_of(name), side, file.date, referee))
            # A captive's owner may write as a gift what the captor writes as a ransom.
            ransoms = {
                ("ransom", referee.id_of(gift.to or ""), gift.credits): ("give", n)
                for n, gift in enumerate(side.give)
            }
            for deed, path in (*deeds.items(), *ransoms.items()):
                first = seen.get(deed, document)
                if first is not document and name in sides and _near(first.data, file):
                    what = f"This gift of {name}" if path else f"This side of {name}"
                    place = Place(document.source, ("gangs", name, *path))
                    waivers = [side.give[int(path[1])].waive if path else None, side.waive]
                    fault = filed_twice(what, first.source.file)
                    if referee.report(place, fault, [*waivers, file.waive]):
                        del sides[name]
            seen |= dict.fromkeys(deeds, document)
        whole = len(sides) == len(file.gangs)
        yield (
            document
            if whole
            else Document(document.source, file.model_copy(update={"gangs": sides}))
        )


def _dealings(
    gang: str, side: DowntimeSide, date: dt.date, referee: Referee
) -> Iterator[tuple[object, Path]]:
    """What another file could repeat, with its path: the whole side, or any part of a gift."""
    if said := _meaning(side, referee):
        yield (gang, date, said), ()
    for n, gift in enumerate(side.give):
        for part in filter(None, (gift.credits, gift.items, gift.territories)):
            yield (gang, referee.id_of(gift.to or ""), _meaning(part, referee)), ("give", n)


def _near(one: Timed, other: Timed) -> bool:
    """Whether two files may be about one moment. Those that name different games are not."""
    apart = one.game and other.game and one.game != other.game
    return abs(one.date - other.date) <= SLIP and not apart


def without_repeated_rulings(
    documents: Iterable[Document[RulingFile]], referee: Referee
) -> Iterator[Document[RulingFile]]:
    """The rulings, less each copy. It is left out even where it is only a warning."""
    latest: dict[object, Document[RulingFile]] = {}
    for document in _in_order(documents):
        source, file = document
        gist = _meaning(_without_punctuation(file), referee, "date", "game")
        first, latest[gist] = latest.get(gist), document
        waivers = [file.waive]
        if first and _near(first.data, file):
            one, other = (
                _meaning(ruling, referee, "date", "game") for ruling in (first.data, file)
            )
            if one == other or referee.waiver(Code.FILED_TWICE, waivers):
                fault = filed_twice("This ruling", first.source.file)
            else:
                message = f"This ruling is {first.source.file} again, but for its punctuation."
                fault = Fault(Code.COPIED_RULING, message, "It counts once, so delete one of them.")
            referee.report(Place(source), fault, waivers)
            if not referee.waiver(fault.code, waivers):
                continue
        yield document


def _without_punctuation(file: RulingFile) -> RulingFile:
    texts = {key: text for key, text in file if isinstance(text, str) and text}
    return file.model_copy(update={key: re.sub(r"\W", "", text) for key, text in texts.items()})


def _in_order(documents: Iterable[Document[D]]) -> list[Document[D]]:
    """The files from first to last, so that of two copies the later is reported."""
    return sorted(documents, key=lambda d: (d.data.date, len(d.data.after), d.source.file))


def _meaning(value: object, referee: Referee, *aside: str) -> object:
    """A value in a form that is equal for two ways of writing it. The keys `aside` are left out."""
    if isinstance(value, Model):
        keys = value.model_fields_set - {"waive", "expect", "replaces", "id", "after", *aside}
        value = {key: getattr(value, key) for key in keys}
    if isinstance(value, dict):
        said = ((_meaning(k, referee), _meaning(inner, referee)) for k, inner in value.items())
        return frozenset(pair for pair in said if pair[1] not in _UNSAID and pair not in _DEFAULTS)
    if isinstance(value, list | tuple):
        return frozenset(Counter(_meaning(inner, referee) for inner in value).items())
    return fold(referee.id_of(value)) if isinstance(value, str) else value
