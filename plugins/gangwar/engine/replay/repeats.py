"""One thing that is filed twice, which must not count twice."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeVar

from gangwar.engine.asking.referee import Referee, Waivers
from gangwar.files.folder import Document
from gangwar.files.source import Place
from gangwar.names import fold
from gangwar.problems import Code, Fault, Path
from gangwar.schema.base import Model
from gangwar.schema.reports import BattleFile, Dated, DowntimeFile, RulingFile

D = TypeVar("D", bound=Dated)
Fixture = tuple[dt.date, int, tuple[str, ...]]
"""What makes files one battle: the date, the game and the gangs' ids."""
Halves = list[Document[BattleFile]]

_SLIP = dt.timedelta(days=2)
"""How far apart two people may date the same evening."""
_SET = ("status", "recovering", "category", "bounty")


def join_strayed_halves(battles: dict[Fixture, Halves], referee: Referee) -> None:
    """Report halves that disagree on the date or game, and make them one battle all the same."""
    waiting: dict[tuple[str, ...], Fixture] = {}
    for fixture in sorted(battles):
        date, _, gangs = fixture
        earlier, halves = waiting.pop(gangs, None), battles[fixture]
        if earlier and date - earlier[0] <= _SLIP and _completes(halves, battles[earlier], referee):
            (source, _), other = halves[0], battles[earlier][0].source.file
            key, index = ("game", 1) if date == earlier[0] else ("date", 0)
            message = (
                f"This file and {other} are the halves of one battle, and disagree on its "
                f"`{key}`: {fixture[index]} and {earlier[index]}."
            )
            hint = (
                f"Give both the same `{key}`, with a game that neither gang has used that day. "
                "If these are two battles, finish the earlier one first."
            )
            referee.report(Place(source, (key,)), Fault(Code.HALVES_DISAGREE, message, hint))
            halves += battles.pop(earlier)
        elif any(side.unfinished for half in halves for side in half.data.gangs.values()):
            waiting[gangs] = fixture


def _completes(later: Halves, earlier: Halves, referee: Referee) -> bool:
    """Whether the later files finish only sides that the earlier leave open."""
    first, second = _finished(earlier, referee), _finished(later, referee)
    meant = referee.waiver(Code.EARLIER_UNFINISHED, second.values()) or referee.waiver(
        Code.EARLIER_UNFINISHED, (half.data.waive for half in later)
    )
    void = any(half.data.skirmish for half in (*earlier, *later))
    return bool(second) and first.keys().isdisjoint(second) and not (meant or void)


def _finished(halves: Halves, referee: Referee) -> dict[str, Waivers]:
    sides = (pair for half in halves for pair in half.data.gangs.items())
    return {referee.id_of(name): side.waive for name, side in sides if not side.unfinished}


def without_repeated_dealings(
    documents: Iterable[Document[DowntimeFile]], referee: Referee
) -> Iterator[Document[DowntimeFile]]:
    """Both players of a trade may file it, and may not even agree on the day."""
    seen: dict[object, Document[DowntimeFile]] = {}
    for document in _in_order(documents):
        file, sides = document.data, dict(document.data.gangs)
        for name, side in file.gangs.items():
            gang, said = referee.id_of(name), _meaning(side, referee)
            deeds: dict[object, Path] = {(gang, file.date, file.game, said): ()} if said else {}
            deeds |= {(gang, _meaning(g, referee)): ("give", n) for n, g in enumerate(side.give)}
            for deed, path in deeds.items():
                first, seen[deed] = seen.get(deed), document
                if first and name in sides and file.date - first.data.date <= _SLIP:
                    what = f"This gift of {name}" if path else f"This side of {name}"
                    message = f"{what} is in {first.source.file} too, and would count twice."
                    fault = Fault(Code.FILED_TWICE, message, "Delete one of them.")
                    place = Place(document.source, ("gangs", name, *path))
                    gift = side.give[int(path[1])].waive if path else None
                    if referee.report(place, fault, [gift, side.waive, file.waive]):
                        del sides[name]
        whole = len(sides) == len(file.gangs)
        yield (
            document
            if whole
            else Document(document.source, file.model_copy(update={"gangs": sides}))
        )


def without_repeated_rulings(
    documents: Iterable[Document[RulingFile]], referee: Referee
) -> Iterator[Document[RulingFile]]:
    copies: dict[object, str] = {}
    settings: defaultdict[dt.date, dict[object, str]] = defaultdict(dict)
    for document in _in_order(documents):
        source, file = document
        if (first := copies.setdefault(_meaning(file, referee), source.file)) != source.file:
            message = f"This ruling is a copy of {first}, and would count twice."
            fault = Fault(Code.FILED_TWICE, message, "Delete one of them.")
            if referee.report(Place(source), fault, [file.waive]):
                continue
        for setting, path in _settings(file, referee):
            if (first := settings[file.date].setdefault(setting, source.file)) != source.file:
                message = (
                    f"This ruling and {first} both set `{' › '.join(map(str, path))}` on one day, "
                    "so nothing says which stands."
                )
                hint = "Keep one, or give the later another `date`."
                fault = Fault(Code.RULINGS_CLASH, message, hint)
                referee.report(Place(source, path), fault, [file.waive])
                break
        yield document


def _settings(file: RulingFile, referee: Referee) -> Iterator[tuple[object, Path]]:
    """What a ruling sets, and does not add to. A `game` puts all but house rules in order."""
    for name, adjustment in (file.adjust or {}).items():
        for fighter, change in (adjustment.fighters or {}).items():
            for key in (key for key in _SET if getattr(change, key) is not None):
                setting = file.game, referee.id_of(name), fold(fighter), key
                yield setting, ("adjust", name, "fighters", fighter, key)
    for own, path in referee.format.sets(referee, file):
        yield (file.game, own), path
    for path in _leaves(file.house_rules or {}, ("house_rules",)):
        yield tuple(fold(str(step)) for step in path), path


def _leaves(tree: dict[str, object], path: Path) -> Iterator[Path]:
    for key, inner in tree.items():
        if isinstance(inner, dict) and fold(str(path[-1])) != "tables":
            yield from _leaves(inner, (*path, key))
        else:
            yield (*path, key)


def _in_order(documents: Iterable[Document[D]]) -> list[Document[D]]:
    return sorted(documents, key=lambda document: (document.data.date, document.source.file))


def _meaning(value: object, referee: Referee) -> object:
    """What is said, whatever its spelling, order of keys or waivers."""
    if isinstance(value, Model):
        value = {key: getattr(value, key) for key in value.model_fields_set - {"waive"}}
    if isinstance(value, dict):
        said = ((_meaning(k, referee), _meaning(inner, referee)) for k, inner in value.items())
        return frozenset((key, inner) for key, inner in said if inner not in (None, ()))
    if isinstance(value, list | tuple):
        return tuple(_meaning(inner, referee) for inner in value)
    return fold(referee.id_of(value)) if isinstance(value, str) else value
