"""Keeping one fault to one error.

When an entry cannot be refereed it is skipped, and whatever it might have changed is in doubt.
A later problem that rests on something in doubt is left unsaid. Doubts only ever follow an error,
so they cannot let a faulty campaign pass.
"""

from collections import defaultdict
from collections.abc import Iterable
from enum import Flag, auto

from gangwar.engine.state import Fighter, Gang
from gangwar.names import fold
from gangwar.problems import Code


class Topic(Flag):
    NOTHING = 0
    SPENDING = auto()
    INCOME = auto()
    REPUTATION = auto()
    TERRITORY = auto()
    GEAR = auto()
    RARITY = auto()
    DECK = auto()
    ROSTER = auto()
    CALENDAR = auto()
    HEALTH = auto()
    XP = auto()


EVERYTHING = ~Topic.NOTHING
_PERSONAL = Topic.HEALTH | Topic.XP

_RESTS_ON = {
    code: topics
    for topics, codes in {
        Topic.INCOME: [Code.OVERSPEND],
        Topic.RARITY | Topic.TERRITORY: [Code.NOT_ON_SALE],
        Topic.DECK: [Code.BAD_DECK],
        Topic.TERRITORY: [
            Code.NEEDS_TERRITORY,
            Code.ALREADY_USED,
            Code.TERRITORY_LIMIT,
            Code.UNUSED_TERRITORY,
        ],
        Topic.ROSTER | Topic.REPUTATION: [Code.NO_SLOT],
        Topic.ROSTER: [
            Code.TOO_MANY_HEROES,
            Code.NO_LEADER,
            Code.SECOND_LEADER,
            Code.LEADER_WANTED,
            Code.NOT_HEIR,
            Code.NOT_FOR_HIRE,
        ],
        Topic.HEALTH: [Code.FIGHTER_GONE, Code.NOT_AVAILABLE, Code.WRONG_STATE, Code.NOT_IN_CREW],
        Topic.XP: [
            Code.NOT_ELIGIBLE,
            Code.CANNOT_CARRY,
            Code.BAD_ADVANCE,
            Code.NOT_ENOUGH_XP,
            Code.ADVANCE_OWED,
        ],
        Topic.CALENDAR: [
            Code.WRONG_PHASE,
            Code.REMATCH,
            Code.SAME_GANG_AGAIN,
            Code.TOP_DOG_TIE,
            Code.NOT_VICTOR,
            Code.CAPTOR_ABSENT,
        ],
        ~Topic.DECK: [Code.EXPECT_DIFFERS],
    }.items()
    for code in codes
}


class Doubts:
    def __init__(self) -> None:
        self._topics: dict[str | Fighter | None, Topic] = {}
        """By gang id or fighter; under None, those that touch the whole campaign."""
        self._rumours: list[str] = []
        self._anything = False
        """A file could not even be decoded, so it may have introduced anyone."""
        self.shortfalls: defaultdict[str, int] = defaultdict(int)
        """By gang id, an overspend that is reported already."""

    def cast(self, topics: Topic, gang_id: str | None, fighters: Iterable[Fighter] = ()) -> None:
        """Doubt a gang, or every gang. Health and XP are pinned on `fighters`, if any are known."""
        for fighter in (fighters := list(fighters)):
            self._add(fighter, topics & _PERSONAL)
        self._add(gang_id, topics & ~_PERSONAL if fighters else topics)
        self._add(None, topics & Topic.CALENDAR)

    def _add(self, about: str | Fighter | None, topics: Topic) -> None:
        self._topics[about] = self._topics.get(about, Topic.NOTHING) | topics

    def mute(self, code: Code, also: Topic, gang: Gang | None, fighters: Iterable[Fighter]) -> bool:
        if not self._topics:
            return False
        involved = [None, gang and gang.id, *(x for f in fighters for x in (f, f.gang.id))]
        rests_on = _RESTS_ON.get(code, Topic.NOTHING) | also
        return any(rests_on & self._topics.get(about, Topic.NOTHING) for about in involved)  # type: ignore[arg-type]

    def hear(self, text: str, anything: bool = False) -> None:
        """Remember text that was skipped, since it may have introduced a fighter or a gang."""
        self._anything |= anything
        self._rumours.append(fold.__wrapped__(text))

    def rumoured(self, name: str) -> bool:
        return self._anything or any(
            fold(name.rpartition("/")[2]) in text for text in self._rumours
        )
