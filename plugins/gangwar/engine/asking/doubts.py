"""Keeping one fault to one error.

A faulty entry is rehearsed, and each event that it might have recorded is in doubt. A later
problem that rests on such an event is left unsaid. Doubts only ever follow an error, so they cannot
let a faulty campaign pass. No rule need know of any of this.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from gangwar.engine.model.events.belongings import (
    Fitted,
    ItemGained,
    ItemLost,
    ItemMoved,
    RareItemsFound,
    TerritoryEvent,
)
from gangwar.engine.model.events.fighters import (
    Defended,
    Joined,
    Owned,
    RoleChanged,
    SetChanged,
    Stashed,
    StatusChanged,
)
from gangwar.engine.model.events.gangs import (
    Casualty,
    Credits,
    DeckChanged,
    Fielded,
    Fought,
    Reputation,
)
from gangwar.engine.model.events.growth import Advanced, SkillsChanged, StatsSet, Upgraded, XpGained
from gangwar.engine.model.events.wounds import Critical, Injured, Recovery
from gangwar.engine.model.ledger import Event
from gangwar.engine.model.state import Fighter, FighterId, Gang, GangId
from gangwar.files.source import Source
from gangwar.names import fold
from gangwar.problems import Code, Path

Kinds = frozenset[type[Event]]

_ANY: Kinds = frozenset({Event})
"""As a basis, any doubt at all. As a doubt, something that could not even be read."""
_NONE: Kinds = frozenset()
_FATE: Kinds = frozenset({StatusChanged, Recovery, Critical, Fielded, Owned, Stashed})
_RANK: Kinds = frozenset({RoleChanged, Advanced, Upgraded})
_ROSTER: Kinds = frozenset({Joined, StatusChanged, RoleChanged})
_LAND: Kinds = frozenset({TerritoryEvent})
_KIT: Kinds = frozenset({ItemGained, ItemLost, ItemMoved, Fitted, SetChanged, DeckChanged})
_GRIP = _ROSTER | _RANK | {Recovery, Injured, Casualty, Defended, StatsSet, Fought}
_PUNCTUATION = re.compile(r"[][{},:\"\n#]|\s-\s")


class Basis(NamedTuple):
    """The events on which a kind of problem rests."""

    gang: Kinds = _NONE
    """Those of the gang whose entry it is, and of any other that the entry names."""
    fighter: Kinds = _NONE
    """Those of the fighters that the entry names."""
    anyone: Kinds = _NONE


_BASES = {
    code: basis
    for basis, codes in {
        Basis(): [
            *(Code.UNKNOWN_NAME, Code.UNKNOWN_GANG, Code.UNKNOWN_FIGHTER, Code.UNKNOWN_TYPE),
            *(Code.UNKNOWN_ITEM, Code.UNKNOWN_TERRITORY, Code.AMBIGUOUS_NAME, Code.DUPLICATE_NAME),
            *(Code.BAD_VALUE, Code.BAD_DATE, Code.BAD_ROLL, Code.FAR_DATE, Code.REPEATED_KEY),
            *(Code.NEARLY_LISTED, Code.MISSPELT, Code.NO_EFFECT, Code.STATED_OUTCOME),
            *(Code.STATED_PRICE, Code.TYPE_NOT_ALLOWED, Code.TOO_MANY_GANGS, Code.GANG_WITHDRAWN),
            *(Code.UNFINISHED_SIDE, Code.FILED_TWICE, Code.RULINGS_CLASH, Code.ALREADY_BUSY),
            *(Code.NOT_A_NAME, Code.WRITTEN_TWICE, Code.OTHER_EDITION),
            *(Code.MISSING_ANSWER, Code.SPARE_ANSWER, Code.SIDE_REOPENED),
            *(Code.SAME_ID, Code.WAITS_FOR_FILE, Code.BAD_ORDER),
            *(Code.COPIED_RULING, Code.WRONG_CORRECTION, Code.BEFORE_THE_GRANT, Code.NO_RULESET),
        ],
        Basis(frozenset({Credits})): [Code.OVERSPEND],
        Basis(_LAND | {RareItemsFound, Upgraded}): [Code.NOT_ON_SALE],
        Basis(_KIT | _LAND, _RANK | {Injured}): [Code.NOT_HELD],
        Basis(_LAND): [Code.NEEDS_TERRITORY, Code.ALREADY_USED, Code.TERRITORY_LIMIT],
        Basis(_ROSTER | {Reputation}): [Code.NO_SLOT, Code.NO_SLOT_FOR_VETERAN],
        Basis(_ROSTER): [Code.TOO_MANY_HEROES, Code.NO_LEADER, Code.SECOND_LEADER],
        Basis(_GRIP): [Code.CHALLENGE_DUE, Code.NO_CHALLENGE, Code.NOT_HEIR, Code.LEADER_WANTED],
        Basis(fighter=_ANY): [
            *(Code.FIGHTER_GONE, Code.WRONG_STATE, Code.UPKEEP_UNPAID, Code.ADVANCE_OWED),
        ],
        Basis(fighter=_FATE): [Code.NOT_AVAILABLE, Code.NOT_IN_CREW],
        Basis(fighter=_RANK): [Code.NOT_ELIGIBLE, Code.CANNOT_CARRY],
        Basis(_RANK, _RANK): [Code.OFF_LIST, Code.BAD_UPGRADE, Code.WRONG_OWNER],
        Basis(fighter=_KIT | _RANK): [Code.OVERLOADED],
        Basis(_KIT): [Code.MISFIT],
        Basis(fighter=_RANK | {Injured, SkillsChanged}): [Code.BAD_ADVANCE],
        # A fighter's fate decides who is in `crew: all`, and so who gains XP.
        Basis(fighter=_FATE | _RANK | {XpGained}): [Code.NOT_ENOUGH_XP],
        Basis(frozenset({Fought})): [
            *(Code.SAME_GAME, Code.FINISHED_TWICE, Code.HALVES_DISAGREE, Code.EARLIER_UNFINISHED),
            *(Code.NOT_VICTOR, Code.CAPTOR_ABSENT, Code.REMATCH, Code.SAME_GANG_AGAIN),
        ],
        Basis(anyone=_ANY): [Code.WRONG_PHASE, Code.TOP_DOG_TIE],
    }.items()
    for code in codes
}
_UNLISTED = Basis(_ANY, _ANY)
"""A code that is not above rests on everything about its gang. Listing it only says more sooner."""


class Concern(NamedTuple):
    """What an entry with a problem is about."""

    parties: Sequence[Gang | Fighter] = ()
    forced: bool = False
    """The rules raised the matter, from the state of the roster."""
    territory: bool = False
    unsound: bool = False
    """A part of the entry has been skipped already."""


NO_CONCERN = Concern()


@dataclass
class Doubts:
    _events: dict[GangId | FighterId | None, set[type[Event]]] = field(default_factory=dict)
    """By whom they are about. Under None are everyone's, together."""
    _unread: set[GangId | None] = field(default_factory=set)
    """The gangs, or None for all, to which anything may have happened."""
    _names: set[str] = field(default_factory=set)
    """What faulty entries may have introduced, folded."""
    _any_name: bool = False

    def add(self, event: Event, gang: Gang, named: Sequence[Gang | Fighter] = ()) -> None:
        """Put in doubt an event that a faulty entry might have recorded.

        One about a rehearsal's recruit is about whom the entry really `named`.
        """
        known = all(fighter in gang.state.fighters for fighter in event.fighters)
        about = event.fighters if known else [party.id for party in named]
        spent = isinstance(event, Credits) and event.amount <= 0  # That leaves no one short later.
        for subject in (None, gang.id, *about):
            self._events.setdefault(subject, set()).add(Event if spent else type(event))
        if isinstance(event, Joined):
            self.introduce([event.newcomer.name, *event.newcomer.formerly, event.role])

    def touch(self, parties: Iterable[Gang | Fighter]) -> None:
        """Put in doubt the gangs and fighters that a faulty entry names."""
        for subject in (None, *(party.id for party in parties)):
            self._events.setdefault(subject, set()).add(Event)

    def follow(self, code: Code) -> None:
        """An error about the course of the campaign leaves the rest of that course in doubt."""
        if _BASES.get(code, _UNLISTED).anyone:
            self.touch(())

    def lose_track(self, gangs: Iterable[GangId | None]) -> None:
        self._unread.update(gangs)
        self.touch(())

    def introduce(self, names: Iterable[str] | None) -> None:
        """Note names that a faulty entry may have brought in. None stands for any name."""
        self._any_name |= names is None
        self._names.update(map(fold, names or ()))

    def may_know(self, name: str) -> bool:
        return self._any_name or fold(name.rpartition("/")[2]) in self._names

    def rests_on(self, code: Code, concern: Concern) -> bool:
        """Whether a problem may follow from what is in doubt."""
        if not (self._events or concern.unsound):
            return False
        basis = _BASES.get(code, _UNLISTED)
        if code in (Code.MISSING_ANSWER, Code.SPARE_ANSWER):
            if self._any_name and None in self._unread:
                return True  # A file is lost, and nothing at all is known of what it said.
            # Which questions are asked depends on whom, and which territory, they are about.
            basis = Basis(_LAND if concern.territory else _NONE, _RANK | {Injured})
        of_gangs = basis.gang | _GRIP if concern.forced else basis.gang
        fighters = [party for party in concern.parties if isinstance(party, Fighter)]
        gangs = {party.id for party in concern.parties if isinstance(party, Gang)}
        gangs |= {fighter.gang_id for fighter in fighters}
        keepers = {fighter.captor.id for fighter in fighters if isinstance(fighter.captor, Gang)}
        unread = not self._unread.isdisjoint([None, *gangs, *keepers])
        return (
            (concern.unsound and bool(basis.gang))
            or (unread and bool(of_gangs or (fighters and basis.fighter)))
            or self._holds(None, basis.anyone)
            or any(self._holds(gang, of_gangs) for gang in gangs)
            or any(self._holds(fighter.id, basis.fighter) for fighter in fighters)
        )

    def _holds(self, subject: GangId | FighterId | None, kinds: Kinds) -> bool:
        return any(issubclass(doubted, tuple(kinds)) for doubted in self._events.get(subject, ()))


def names_in(source: Source, path: Path = ()) -> list[str]:
    """Each key and value of a part of a file. Of one that is not YAML, each phrase."""
    if source.tree is None:
        return [phrase.strip(" '-") for phrase in _PUNCTUATION.split(source.text)]
    return list(_scalars(source.locate(path).value))


def _scalars(tree: object) -> Iterator[str]:
    if isinstance(tree, str):
        yield tree
    elif isinstance(tree, dict | list):
        for inner in chain(tree, tree.values()) if isinstance(tree, dict) else tree:
            yield from _scalars(inner)
