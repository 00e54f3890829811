"""Keeping one fault to one error.

When an entry cannot be refereed it is skipped, and whatever it might have changed is in doubt.
A later problem that rests on something in doubt is left unsaid. Doubts only ever follow an error,
so they cannot let a faulty campaign pass.
"""

from collections import defaultdict
from collections.abc import Iterable
from enum import Flag, auto

from gangwar.engine.state import Fighter, Gang
from gangwar.files.source import Source
from gangwar.files.tree import locate
from gangwar.names import fold
from gangwar.problems import Code, Path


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
    HALVES = auto()
    """Which files make up which battles."""
    CAPTIVES = auto()
    """What a gang has done with those that it holds."""
    RULES = auto()
    """What some house rules, which could not be read, would have listed."""
    ANY = auto()
    """Some entry of some gang was skipped. For what any of them can change, like the standings."""
    HEALTH = auto()
    XP = auto()
    RANK = auto()
    """A fighter's category and advancements."""


EVERYTHING = ~Topic.RULES
"""All that a report can change."""
_PERSONAL = Topic.HEALTH | Topic.XP | Topic.RANK

_RESTS_ON = {
    code: topics
    for topics, codes in {
        Topic.INCOME: [Code.OVERSPEND],
        Topic.RARITY | Topic.TERRITORY: [Code.NOT_ON_SALE],
        Topic.RULES: [Code.UNKNOWN_ITEM, Code.UNKNOWN_TERRITORY, Code.UNKNOWN_TYPE],
        Topic.GEAR | Topic.ROSTER: [Code.OVER_LIMIT],
        Topic.DECK: [Code.BAD_DECK],
        Topic.TERRITORY: [
            Code.NEEDS_TERRITORY,
            Code.ALREADY_USED,
            Code.TERRITORY_LIMIT,
            Code.OFFSHOOT_SHARE,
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
            Code.NO_PAST,
        ],
        Topic.HEALTH: [Code.FIGHTER_GONE, Code.NOT_AVAILABLE, Code.WRONG_STATE, Code.NOT_IN_CREW],
        Topic.RANK: [Code.NOT_ELIGIBLE, Code.CANNOT_CARRY, Code.BAD_ADVANCE],
        # Health decides who is in `crew: all`, and so who gains XP.
        _PERSONAL: [Code.NOT_ENOUGH_XP, Code.ADVANCE_OWED],
        Topic.HALVES: [
            Code.SAME_GAME,
            Code.FINISHED_TWICE,
            Code.HALVES_DISAGREE,
            Code.EARLIER_UNFINISHED,
        ],
        Topic.CALENDAR: [
            Code.WRONG_PHASE,
            Code.REMATCH,
            Code.SAME_GANG_AGAIN,
            Code.TOP_DOG_TIE,
            Code.NOT_VICTOR,
            Code.CAPTOR_ABSENT,
        ],
        ~(Topic.DECK | Topic.ANY): [Code.EXPECT_DIFFERS],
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
        self.set_aside: list[Source] = []
        """Gangs' files that were read, and cannot be refereed."""

    def cast(self, topics: Topic, gang_id: str | None, fighters: Iterable[Fighter] = ()) -> None:
        """Doubt a gang, or every gang. Health and XP are pinned on `fighters`, if any are known."""
        for fighter in (fighters := list(fighters)):
            self._add(fighter, topics & _PERSONAL)
        self._add(gang_id, topics & ~_PERSONAL if fighters else topics)
        self._add(None, topics & Topic.CALENDAR | Topic.ANY)
        if Topic.HEALTH in topics:
            self._add(gang_id, Topic.CAPTIVES)

    def pass_on(self, topics: Topic, giver: Gang, taker: Gang) -> None:
        """What is in doubt for one gang becomes so for another that takes from it."""
        if self._topics:
            self._add(taker.id, topics & self._about(giver.id))

    def _about(self, about: str | Fighter | None) -> Topic:
        return self._topics.get(about, Topic.NOTHING)

    def _add(self, about: str | Fighter | None, topics: Topic) -> None:
        self._topics[about] = self._about(about) | topics

    def mute(self, code: Code, also: Topic, gang: Gang | None, fighters: Iterable[Fighter]) -> bool:
        if not self._topics:
            return False
        doubted = self._about(None) | self._about(gang.id if gang else None)
        for fighter in fighters:
            doubted |= self._about(fighter) | self._about(fighter.gang.id)
            captor = fighter.captor
            if isinstance(captor, Gang) and Topic.CAPTIVES in self._about(captor.id):
                doubted |= _PERSONAL
        return bool(doubted & (_RESTS_ON.get(code, Topic.NOTHING) | also))

    def hear(self, text: str, anything: bool = False) -> None:
        """Remember text that was skipped, since it may have introduced a fighter or a gang."""
        self._anything |= anything
        self._rumours.append(fold.__wrapped__(text))

    def hear_at(self, source: Source, path: Path) -> None:
        """Remember one skipped value, and not the rest of its file, whose own typos still count."""
        self.hear(str(locate(source.tree, path)[0]))

    def rumoured(self, name: str) -> bool:
        return self._anything or any(
            fold(name.rpartition("/")[2]) in text for text in self._rumours
        )
