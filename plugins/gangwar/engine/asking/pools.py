"""The things that a name in a report can stand for."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, Generic, Protocol, TypeVar

from gangwar.engine.model.state import Fighter, Gang, Party
from gangwar.names import both, either, fold, nearest, quote, run_together, says_nothing, suggest
from gangwar.problems import Code, Fault

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
Objection = Callable[[T], Fault | None]
"""Judges a choice that is made, and sifts those that are offered."""
NEARLY = 0.8
"""How alike two names must be for one to be taken for a slip."""


class Pool(Protocol[T_co]):
    def find(self, name: str, objection: Objection[T_co] | None) -> T_co | Fault: ...

    def options(self) -> Iterable[tuple[str, T_co]]:
        """Each thing, with the name that a report would use."""


@dataclass(slots=True, eq=False)
class Named(Generic[T]):
    """Things by folded name. Each is text or has a `name`."""

    index: Mapping[str, T]
    what: str
    code: Code = Code.UNKNOWN_NAME
    hint: str = ""

    @classmethod
    def of(
        cls, things: Iterable[T], what: str, code: Code = Code.UNKNOWN_NAME, hint: str = ""
    ) -> "Named[T]":
        """A pool of things by their own names. Of several with one name, the first is found."""
        index: dict[str, T] = {}
        for thing in things:
            index.setdefault(fold(name_of(thing)), thing)
        return cls(index, what, code, hint)

    def find(self, name: str, objection: Objection[T] | None = None) -> T | Fault:
        if (found := self.index.get(fold(name))) is not None:
            return found
        hint = suggest(name, map(name_of, self.index.values()), self.hint)
        return Fault(self.code, f"{quote(name)} is not {self.what}.", hint)

    def options(self) -> Iterable[tuple[str, T]]:
        return {name_of(thing): thing for thing in self.index.values()}.items()


def name_of(thing: Any) -> str:
    return thing if isinstance(thing, str) else str(thing.name)


class Fighters:
    """The fighters of some gangs, named plainly or as `gang/name`."""

    __slots__ = ("gangs", "offered")

    def __init__(self, *gangs: Gang, offered: Iterable[Fighter] | None = None) -> None:
        """`offered` is who is worth offering, where that is not the rosters."""
        self.gangs, self.offered = gangs, offered

    def find(self, name: str, objection: Objection[Fighter] | None = None) -> Fighter | Fault:
        folded = fold(name)
        if len(self.gangs) == 1 and (only := self.gangs[0].fighters.get(folded)):
            return only
        found = [gang.fighters[folded] for gang in self.gangs if folded in gang.fighters]
        found = found or self._qualified(name)
        for narrower in (lambda f: not (objection and objection(f)), lambda f: f.on_roster):
            found = [f for f in found if narrower(f)] or found
        if len(found) == 1:
            return found[0]
        if found:
            message = (
                f"{both(f.gang.name for f in found)} each have a fighter called {quote(name)}."
            )
            return Fault(Code.AMBIGUOUS_NAME, message, f"Write {either(map(_qualify, found))}.")
        whose = either(gang.name for gang in self.gangs) if len(self.gangs) < 4 else "any gang"
        renamed = "A renamed fighter keeps the old name under `formerly`."
        hint = suggest(name, (f.name for gang in self.gangs for f in gang.roster), renamed)
        return Fault(Code.UNKNOWN_FIGHTER, f"{quote(name)} is not a fighter of {whose}.", hint)

    def _qualified(self, name: str) -> list[Fighter]:
        prefix, _, rest = map(fold, name.partition("/"))
        gangs = (gang for gang in self.gangs if prefix in map(fold, gang.names))
        return [gang.fighters[rest] for gang in gangs if rest in gang.fighters]

    def options(self) -> Iterable[tuple[str, Fighter]]:
        rosters = (fighter for gang in self.gangs for fighter in gang.roster)
        offered = list(rosters if self.offered is None else self.offered)
        several = self.gangs if offered and len(self.gangs) > 1 else ()
        uses = Counter(chain.from_iterable(gang.fighters for gang in several))
        return ((_qualify(f) if uses[fold(f.name)] > 1 else f.name, f) for f in offered)


def _qualify(fighter: Fighter) -> str:
    return f"{fighter.gang.id}/{fighter.name}"


@dataclass(slots=True, eq=False)
class Parties:
    """Gangs by id or name, and outsiders."""

    parties: Sequence[Party]
    where: str
    friends: Sequence[Party] = ()
    """If there are any, a fighter stands for their gang, and friends are looked through last."""

    def find(self, name: str, objection: object = None) -> Party | Fault:
        folded = fold(name)
        for parties in (self.parties, self.friends):
            for party in parties:
                if folded in map(fold, party.names if isinstance(party, Gang) else [party.name]):
                    return party
            gangs = [party for party in parties if isinstance(party, Gang)]
            if self.friends and gangs:
                found = Fighters(*gangs).find(name)
                if isinstance(found, Fighter):
                    return found.gang
                if found.code is Code.AMBIGUOUS_NAME:
                    return found
        names = [party.name for party in self.parties] + [f.name for g in gangs for f in g.roster]
        what = "a gang, fighter or outsider" if self.friends else "a gang"
        return Fault(
            Code.UNKNOWN_GANG, f"{quote(name)} is not {what} {self.where}.", suggest(name, names)
        )

    def options(self) -> Iterable[tuple[str, Party]]:
        return [(party.name, party) for party in self.parties]


def misspelt(name: str, listed: Iterable[str], taken_for: str) -> Fault | None:
    """The objection to an unlisted name that looks like a slip for one or more listed ones."""
    listed = list(listed)
    if says_nothing(name):
        message = f"{quote(name)} would be taken for {taken_for}."
        return Fault(Code.MISSPELT, message, "If there is none, leave the key out.")
    if parts := run_together(name, listed):
        message = f"{quote(name)} is {len(parts)} names, but would be taken for {taken_for}."
        return Fault(Code.MISSPELT, message, f"Write a list: `[{', '.join(parts)}]`.")
    if not (meant := nearest(name, listed, NEARLY)):
        return None
    message = f"{quote(name)} is very like {meant}, but would be taken for {taken_for}."
    return Fault(Code.MISSPELT, message, f"If you meant {meant}, write that.")


def gang_pool(gangs: Iterable[Gang], what: str) -> Named[Gang]:
    index = {fold(name): gang for gang in gangs for name in gang.names}
    return Named(index, what, Code.UNKNOWN_GANG)
