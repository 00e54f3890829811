"""One thing that is filed twice, which must not count twice."""

import datetime as dt
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeVar

from gangwar.engine.asking.referee import Referee
from gangwar.engine.formats import format_of
from gangwar.engine.replay.chapters import Ruling
from gangwar.engine.replay.fixtures import SLIP
from gangwar.files.folder import Document
from gangwar.files.source import Place
from gangwar.names import fold
from gangwar.problems import Code, Fault, Path
from gangwar.schema.base import Model
from gangwar.schema.reports import (
    BattleFile,
    BattleSide,
    Dated,
    DowntimeFile,
    DowntimeSide,
    RulingFile,
)

D = TypeVar("D", bound=Dated)
Fixture = tuple[dt.date, int, tuple[str, ...]]
"""What makes files one battle: the date, the game and the gangs' ids."""
Halves = list[Document[BattleFile]]
Timed = DowntimeFile | RulingFile
Setting = tuple[object, ...]

_UNSAID: tuple[object, ...] = (None, frozenset())
_DEFAULTS = {("count", 1), ("wins", 0), ("draws", 0), ("losses", 0)}
_SET = ("status", "recovering", "category", "bounty")


def join_strayed_halves(battles: dict[Fixture, Halves], referee: Referee) -> Halves:
    """Report files that look like one battle but for the date or game, and count it once.

    Returns the files that it has taken out as copies.
    """
    copies = []
    latest: dict[tuple[str, ...], Fixture] = {}
    for fixture in sorted(battles):
        date, _, gangs = fixture
        earlier, latest[gangs] = latest.get(gangs), fixture
        if not earlier or date - earlier[0] > SLIP:
            continue
        halves, others = battles[fixture], battles[earlier]
        first, second = _finished(others, referee), _finished(halves, referee)
        waivers = [*(side.waive for side in second.values()), *(h.data.waive for h in halves)]
        source, other = halves[0].source, others[0].source.file
        void = [any(half.data.skirmish for half in each) for each in (halves, others)]
        # On one day they differ in `game`, by which the player has said that there were two.
        may_be_copy = date != earlier[0] and not any(void)
        if may_be_copy and _repeats(first, second, len(gangs), referee):
            if referee.report(Place(source), _twice("A side of this battle", other), waivers):
                copies += battles.pop(fixture)
                latest[gangs] = earlier
        elif second and first.keys().isdisjoint(second):
            # A skirmish is often left unfinished, so only one half of it can be a battle's.
            apart = all(void) if first else any(void)
            if not (apart or referee.waiver(Code.EARLIER_UNFINISHED, waivers)):
                key, index = ("game", 1) if date == earlier[0] else ("date", 0)
                fault = _strayed(other, key, fixture[index], earlier[index])
                referee.report(Place(source, (key,)), fault)
                halves += battles.pop(earlier)
    return copies


def _strayed(other: str, key: str, ours: object, theirs: object) -> Fault:
    message = (
        f"This file and {other} are the halves of one battle, and disagree on its "
        f"`{key}`: {ours} and {theirs}."
    )
    hint = (
        f"Give both the same `{key}`, with a game that neither gang has used that day. "
        "If these are two battles, finish the earlier one first."
    )
    return Fault(Code.HALVES_DISAGREE, message, hint)


def _twice(what: str, other: str) -> Fault:
    message = f"{what} is in {other} too, and would count twice."
    return Fault(Code.FILED_TWICE, message, "Delete one of them.")


def _finished(halves: Halves, referee: Referee) -> dict[str, BattleSide]:
    sides = (pair for half in halves for pair in half.data.gangs.items())
    return {referee.id_of(name): side for name, side in sides if not side.unfinished}


def _repeats(
    first: dict[str, BattleSide], second: dict[str, BattleSide], sides: int, referee: Referee
) -> bool:
    """Two finished reports are two battles, unless even their dice are all the same."""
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
    """Both players of a trade may file it, and may not even agree on the day."""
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
                    fault = _twice(what, first.source.file)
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
    """The side as a whole, and each part of each gift, since one player may recall more of it."""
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
    """A copy of a ruling counts once, even in an edition where it is only a warning."""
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
                fault = _twice("This ruling", first.source.file)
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


def report_clashes(rulings: Iterable[Ruling], referee: Referee) -> None:
    """Report each ruling that sets what another of its day does, unless `after` orders them."""
    days: defaultdict[dt.date, list[tuple[Ruling, set[Setting]]]] = defaultdict(list)
    for ruling in rulings:
        source, file = ruling.sources[0], ruling.file
        settings = dict(_settings(file, referee))
        for earlier, theirs in days[file.date]:
            if earlier in ruling.follows or ruling in earlier.follows:
                continue
            other = earlier.sources[0].file
            if clash := next(_overlaps(settings, theirs), None):
                path = settings[clash]
                message = (
                    f"This ruling and {other} both set `{' › '.join(map(str, path))}` on one day, "
                    "so nothing says which stands."
                )
                hint = "Keep one, or have the later name the earlier under `after`."
                fault = Fault(Code.RULINGS_CLASH, message, hint)
                referee.report(Place(source, path), fault, [file.waive])
                break
        if settings:
            days[file.date].append((ruling, set(settings)))


def _overlaps(ours: Iterable[Setting], theirs: set[Setting]) -> Iterator[Setting]:
    """To remove a thing sets all that is within it."""
    around = {start for setting in theirs for start in _starts(setting)}
    return (s for s in ours if s in around or not theirs.isdisjoint(_starts(s)))


def _starts(setting: Setting) -> Iterator[Setting]:
    return (setting[: end + 1] for end in range(len(setting)))


def _settings(file: RulingFile, referee: Referee) -> Iterator[tuple[Setting, Path]]:
    """What a ruling sets, and does not add to. A `game` puts all but house rules in order."""
    for name, adjustment in (file.adjust or {}).items():
        for fighter, change in (adjustment.fighters or {}).items():
            gang, path = (file.game, referee.id_of(name)), ("adjust", name, "fighters", fighter)
            for key in (key for key in _SET if getattr(change, key) is not None):
                yield (*gang, "fighters", fold(fighter), key), (*path, key)
            if change.category == "leader":
                yield (*gang, "leader"), (*path, "category")
    for own, at in format_of(referee).sets(referee, file):
        yield (file.game, own), at
    for key, value in file.settings or ():
        if file.settings and key in file.settings.model_fields_set and not isinstance(value, tuple):
            yield ("settings", key), ("settings", key)
    for at in _leaves(file.house_rules or {}, ("house_rules",)):
        yield tuple(fold(str(step)) for step in at), at


def _leaves(tree: dict[str, object], path: Path) -> Iterator[Path]:
    for key, inner in tree.items():
        if isinstance(inner, dict) and fold(str(path[-1])) != "tables":
            yield from _leaves(inner, (*path, key))
        else:
            yield (*path, key)


def _in_order(documents: Iterable[Document[D]]) -> list[Document[D]]:
    """Of two copies, the one that was written on top of more files is the one to report."""
    return sorted(documents, key=lambda d: (d.data.date, len(d.data.after), d.source.file))


def _meaning(value: object, referee: Referee, *aside: str) -> object:
    """What is said, whatever its spelling, order, waivers and sums."""
    if isinstance(value, Model):
        keys = value.model_fields_set - {"waive", "expect", "replaces", "id", "after", *aside}
        value = {key: getattr(value, key) for key in keys}
    if isinstance(value, dict):
        said = ((_meaning(k, referee), _meaning(inner, referee)) for k, inner in value.items())
        return frozenset(pair for pair in said if pair[1] not in _UNSAID and pair not in _DEFAULTS)
    if isinstance(value, list | tuple):
        return frozenset(Counter(_meaning(inner, referee) for inner in value).items())
    return fold(referee.id_of(value)) if isinstance(value, str) else value
