"""Running a rule to see what it would do. Its events are never applied, so nothing can change."""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol, TypeVar

from gangwar.engine.asking.pools import Objection, Pool
from gangwar.engine.asking.questions import Question
from gangwar.engine.model.ledger import GangEvent
from gangwar.engine.model.state import Gang
from gangwar.names import nearest
from gangwar.problems import Code, Fault, Kind

T = TypeVar("T")

_MOST_REHEARSALS = 40


class Skipped(Exception):
    """Leaves an entry whose problem has been reported. It never gets past `Cursor.run`."""

    def __init__(self, doubtful: bool = True) -> None:
        self.doubtful = doubtful


class Tried(Exception):
    """Ends a trial, with what stands against its entry."""

    def __init__(self, fault: Fault | None = None) -> None:
        self.fault = fault


class DryRun(Protocol):
    def record(self, event: GangEvent, gang: Gang) -> None: ...

    def report(self, fault: Fault) -> None: ...

    def roll(self, results: Sequence[T]) -> T:
        """What a die, or a table, gives."""

    def value(self, placeholder: T, wanted: bool) -> T | None:
        """What stands for a number or some text that is not written."""

    def reach(self, question: Callable[[bool], Question]) -> None:
        """The rule has come to a choice that is not written."""

    def choose(self, name: str | None, pool: Pool[T], against: Objection[T]) -> T:
        """What stands for a choice that is not written, or is not in the pool."""


class Trial:
    """Whether a new entry could be added: its rule runs as far as the first die or event."""

    def record(self, event: GangEvent, gang: Gang) -> None:
        raise Tried

    def report(self, fault: Fault) -> None:
        # An entry that is not filled in yet cannot be blamed for doing nothing.
        if fault.code.severity == "error" and fault.code is not Code.NO_EFFECT:
            raise Tried(fault)

    def roll(self, results: Sequence[T]) -> T:
        raise Tried

    def value(self, placeholder: T, wanted: bool) -> T | None:
        if wanted:
            raise Tried
        return None

    def reach(self, question: Callable[[bool], Question]) -> None:
        pass

    def choose(self, name: str | None, pool: Pool[T], against: Objection[T]) -> T:
        mildest = Fault(Code.MISSING_ANSWER, "", "")
        for _, thing in () if name else pool.options():
            if not (fault := against(thing)):
                return thing
            mildest = fault if mildest.code.kind is Kind.IMPOSSIBLE else mildest
        raise Tried(mildest)


class Glance(Trial):
    """A trial that stops at the first choice, and keeps that question."""

    def __init__(self, price_all: bool) -> None:
        """With `price_all`, even the choices that are refused have their prices."""
        self._price_all = price_all
        self.question: Question | None = None

    def record(self, event: GangEvent, gang: Gang) -> None:
        """A rule may charge a fee before it asks, so an event does not end a glance."""

    def reach(self, question: Callable[[bool], Question]) -> None:
        self.question = question(self._price_all)
        raise Tried


class Rehearsal:
    """What a faulty entry might have changed, found by running its rule on stand-in answers.

    The nth run takes the nth face of every die, and the nth option of every open choice.
    """

    def __init__(self) -> None:
        self.events: list[tuple[GangEvent, Gang]] = []
        self._nth, self._runs = 0, 1
        self._nearest: dict[str, str | None] = {}

    def runs(self) -> Iterator[None]:
        while self._nth < min(self._runs, _MOST_REHEARSALS):
            yield
            self._nth += 1

    def record(self, event: GangEvent, gang: Gang) -> None:
        self.events.append((event, gang))

    def report(self, fault: Fault) -> None:
        pass

    def roll(self, results: Sequence[T]) -> T:
        if not results:
            raise Skipped
        self._runs = max(self._runs, len(results))
        return results[self._nth % len(results)]

    def value(self, placeholder: T, wanted: bool) -> T | None:
        return placeholder

    def reach(self, question: Callable[[bool], Question]) -> None:
        pass

    def choose(self, name: str | None, pool: Pool[T], against: Objection[T]) -> T:
        options = dict(pool.options())
        if name and name not in self._nearest:
            self._nearest[name] = nearest(name, options)
        meant = self._nearest.get(name or "")
        return options[meant] if meant in options else self.roll(list(options.values()))
