"""Comparing what happens in two versions of a campaign, event by event."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from gangwar.engine.model.events.fighters import StatusChanged
from gangwar.engine.model.events.gangs import Founded, LeftOpen, Noted
from gangwar.engine.model.events.growth import XpGained
from gangwar.engine.model.ledger import Entry, Event
from gangwar.engine.model.state import Fighter, FighterId, GangId, State, Territory
from gangwar.engine.replay.chapters import Chapter, Founding
from gangwar.names import fold
from gangwar.schema.rules.catalogue import FighterType

_INCIDENTAL: dict[type[Event], str] = {StatusChanged: "value", LeftOpen: "file", Noted: "text"}
"""Fields that only describe an event, and can differ while the same thing happens."""


class Happenings:
    """What happens in one version, with its gangs and fighters named as in the newer of two.

    Ids and names can differ between versions: an earlier hire renumbers every later fighter.
    """

    def __init__(self, state: State, newer: State, new_ids: Mapping[GangId, GangId]) -> None:
        self.state, self._newer, self._new_ids = state, newer, new_ids
        gangs = ((gang, newer.gangs.get(self.gang_id(gang.id))) for gang in state.gangs.values())
        self._renamed = {old.name: new.name for old, new in gangs if new} | dict(new_ids)

    def gang_id(self, gang_id: GangId) -> GangId:
        return self._new_ids.get(gang_id, gang_id)

    def who(self, fighter: Fighter) -> tuple[GangId, str]:
        """A key that is equal for one fighter in both versions, even after a renaming."""
        gang_id = self.gang_id(fighter.gang_id)
        gang = self._newer.gangs.get(gang_id)
        return gang_id, fold(((gang and gang.fighters.get(fold(fighter.name))) or fighter).name)

    def news(self, chapter: Chapter | None) -> Iterator[tuple[Hashable, Entry]]:
        """A chapter's notable entries, each with a key that is equal for the same happening."""
        for entry in chapter.entries if chapter else ():
            if entry.gang is None or _is_news(entry, chapter):
                yield (self.gang_id(entry.gang or ""), self._event(entry.event)), entry

    def xp(self, chapter: Chapter) -> Counter[Hashable]:
        """What each fighter gained in a chapter."""
        gained = Counter[Hashable]()
        for entry in chapter.entries:
            for fighter, xp in entry.event.gains if isinstance(entry.event, XpGained) else ():
                gained[self._fighter(fighter)] += xp
        return gained

    def _fighter(self, fighter: FighterId) -> Hashable:
        return self.who(self.state.fighters[fighter])

    def _event(self, event: Any) -> Hashable:
        said = (
            self._value(getattr(event, field.name))
            for field in fields(event)
            if field.name != _INCIDENTAL.get(type(event)) and "FighterId" not in str(field.type)
        )
        return type(event).__name__, *map(self._fighter, event.fighters), *said

    def _value(self, value: Any) -> Hashable:
        match value:
            case str():
                return self._renamed.get(value, value)
            case Fighter():
                return self.who(value)
            case Territory():
                return value.name, value.item
            case FighterType():
                return value.name
            case Mapping():
                return frozenset(map(self._value, value.items()))
            case list() | tuple():
                return tuple(map(self._value, value))
            case set() | frozenset():
                return frozenset(map(self._value, value))
        return self._value(vars(value)) if is_dataclass(value) else value


def unmatched(
    ours: Iterator[tuple[Hashable, Entry]], theirs: Iterator[tuple[Hashable, Entry]]
) -> Iterator[Entry]:
    """The entries in `ours` that have no counterpart in `theirs`."""
    spare = Counter(key for key, _ in theirs)
    for key, entry in ours:
        spare[key] -= 1
        if spare[key] < 0:
            yield entry


def _is_news(entry: Entry, chapter: Chapter | None) -> bool:
    if isinstance(chapter, Founding):
        return isinstance(entry.event, Founded)
    challenge = isinstance(entry.event, Noted) and "challenge" in entry.place.path[2:3]
    return challenge or entry.event.newsworthy
