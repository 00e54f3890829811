"""Two rulings of one day that set the same thing, so that neither is known to stand."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable, Iterator

from gangwar.engine.asking.referee import Referee
from gangwar.engine.formats import format_of
from gangwar.engine.replay.chapters import Ruling
from gangwar.files.source import Place
from gangwar.names import fold
from gangwar.problems import Code, Fault, Path
from gangwar.schema.reports import (
    RulingFile,
)

Setting = tuple[object, ...]
"""A thing that a ruling can set, as the steps that lead to it."""
_SET = ("status", "recovering", "category", "bounty")
"""The keys of a fighter's adjustment that replace a value, where the others add to one."""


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
    """Our settings that they also set, or that lie within or around one of theirs."""
    around = {start for setting in theirs for start in _starts(setting)}
    return (s for s in ours if s in around or not theirs.isdisjoint(_starts(s)))


def _starts(setting: Setting) -> Iterator[Setting]:
    return (setting[: end + 1] for end in range(len(setting)))


def _settings(file: RulingFile, referee: Referee) -> Iterator[tuple[Setting, Path]]:
    """What a ruling sets outright, and where. With two `game`s, only house rules can clash."""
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
