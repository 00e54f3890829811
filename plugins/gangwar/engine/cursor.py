"""One entry of a file in the hands of a rule: recording, objecting, and the entries within it."""

from collections.abc import Callable, Iterable
from typing import Any, NoReturn, Self

from gangwar.engine.doubts import Topic
from gangwar.engine.ledger import Entry, Event
from gangwar.engine.questions import Offer
from gangwar.engine.referee import Side, Waivers
from gangwar.engine.state import Fighter, Gang, Territory
from gangwar.files.source import Place, Source
from gangwar.problems import Code, Fault, Kind, Path
from gangwar.schema.base import file_key, inner_model
from gangwar.schema.dice import Die

Drafts = Callable[[], Iterable[tuple[str, dict[str, Any]]]]
"""Gives the label and the start of each entry that might be offered."""

_NOTHING = Topic.NOTHING
_HIRING = frozenset({"hire", "hire_before", "fighters", "use"})


class Skipped(Exception):
    """Leaves an entry whose problem has been reported. It never gets past `Cursor.run`."""

    def __init__(self, doubtful: bool = True) -> None:
        self.doubtful = doubtful


class Tried(Exception):
    """Ends the trial of a draft, with what stands against it."""

    def __init__(self, fault: Fault | None) -> None:
        self.fault = fault


class Cursor:
    __slots__ = (
        "added",
        "asked",
        "compulsory",
        "data",
        "fighters",
        "parent",
        "path",
        "rests_on",
        "rolled",
        "rule",
        "side",
        "source",
        "territory",
        "trial",
    )

    def __init__(
        self, side: Side, data: Any, source: Source, path: Path, parent: Self | None = None
    ) -> None:
        self.side, self.data, self.source, self.path, self.parent = side, data, source, path, parent
        self.rule: str = parent.rule if parent else ""
        self.territory: Territory | None = parent.territory if parent else None
        self.rests_on: Topic = parent.rests_on if parent else _NOTHING
        """What the questions themselves depend on."""
        self.compulsory: bool = parent.compulsory if parent else False
        """A missing answer is a step still to do, for which an unfinished side may wait."""
        self.trial: bool = parent.trial if parent else False
        self.asked = {"waive"}
        self.rolled: tuple[tuple[Die, int], ...] = ()
        self.fighters: tuple[Fighter, ...] = ()
        self.added: dict[str, int] | None = None

    def begin(self, rule: str, at_stake: Topic) -> None:
        """Ready a side's own entry for its next step."""
        self.rule, self.side.at_stake = rule, at_stake
        self.compulsory, self.rests_on, self.fighters = False, _NOTHING, ()

    # Recording and objecting

    def record(self, event: Event, gang: Gang | None = None) -> None:
        if self.trial:
            raise Tried(None)
        side = self.side
        # Made as bare tuples, since a NamedTuple's own constructor is a Python call.
        place = tuple.__new__(Place, (self.source, self.path))
        fields = (event, gang or side.gang, self.rule, place, self.rolled, self.territory)
        side.referee.record(tuple.__new__(Entry, fields))
        self.rolled = ()

    def use_up(self, thing: object) -> None:
        if not self.trial:
            self.side.used[thing] += 1

    def object(self, fault: Fault | None, *key: str | int) -> bool:
        """Report a fault, if there is one. A breach goes on; an impossibility ends the entry."""
        if fault is None:
            return False
        if fault.code.kind is Kind.IMPOSSIBLE:
            self.refuse(fault, *key)
        return self.report(fault, *key)

    def refuse(self, fault: Fault, *key: str | int) -> NoReturn:
        self.report(fault, *key)
        raise Skipped

    def put_off(self, fault: Fault, *key: str | int) -> NoReturn:
        """Refuse a step that is still to do; on an unfinished side, only warn of it."""
        waits = self.compulsory and self.side.unfinished
        self.report(fault, *key, lenient=waits)
        raise Skipped(doubtful=not waits)

    def report(self, fault: Fault, *key: str | int, lenient: bool = False) -> bool:
        """Returns whether it stands as an error."""
        if self.trial:
            if fault.code.severity == "error":
                raise Tried(fault)
            return False
        side = self.side
        problem = side.referee.report(
            Place(self.source, self.at(*key)),
            fault,
            self._waivers(),
            side.gang,
            self.fighters,
            self.rests_on,
            lenient,
        )
        return problem is not None and problem.severity == "error"

    def remind(self, fault: Fault, about: Fighter | Gang, *key: str | int) -> None:
        """Warn of something that a later file may settle."""
        referee = self.side.referee
        known = len(referee.problems)
        self.report(fault, *key)
        referee.reminders += [(problem, about) for problem in referee.problems[known:]]

    def at(self, *key: str | int) -> Path:
        return (*self.path, file_key(str(key[0])), *key[1:]) if key else self.path

    def _waivers(self) -> list[Waivers]:
        outer = self.parent._waivers() if self.parent else [self.side.waivers]
        return [getattr(self.data, "waive", None), *outer]

    def given(self, key: str) -> Any:
        """What is written, for a key that no form needs to ask about."""
        self.asked.add(key)
        return getattr(self.data, key)

    # Entries within this one

    def each(
        self,
        key: str,
        rule: Callable[[Self], Any],
        drafts: Drafts | None = None,
        only: Callable[[Any], bool] | None = None,
    ) -> None:
        """Referee a list's entries in order, and then offer more."""
        written = self.given(key)
        for index, data in enumerate(written):
            if only is None or only(data):
                type(self)(self.side, data, self.source, (*self.path, key, index), self).run(rule)
        listener = None if self.trial else self.side.referee.listener
        while listener and drafts:
            self.added = self.added or {}
            path = self.at(key, len(written) + self.added.get(key, 0))
            tried = (self.offer(path, label, draft, rule) for label, draft in drafts())
            if not (taken := listener.offers([offer for offer in tried if offer])):
                break
            self.added[key] = self.added.get(key, 0) + 1
            self._inner(path, taken.entry).run(rule)

    def part(self, key: str, rule: Callable[[Self], Any]) -> bool:
        """Referee one block, which is asked about even if it is absent. False if it is skipped."""
        path, data = self.at(key), self.given(key)
        return (
            type(self)(self.side, data, self.source, path, self) if data else self._inner(path, {})
        ).run(rule)

    def optional_part(self, key: str, label: str, rule: Callable[[Self], Any]) -> bool:
        """Referee one block if it is written, or else offer it. False if it stays absent."""
        listener = self.side.referee.listener
        offer = listener and not self.given(key) and self.offer(self.at(key), label, {}, rule)
        if present := bool(self.given(key) or (listener and offer and listener.offers([offer]))):
            self.part(key, rule)
        return present

    def offer(
        self, path: Path, label: str, draft: dict[str, Any], rule: Callable[[Self], Any]
    ) -> Offer | None:
        """A draft as an offer, found by trying its own rule as far as the first open question."""
        ask = self._inner(path, draft)
        ask.trial = True
        try:
            rule(ask)
        except Tried as tried:
            if tried.fault:
                possible = tried.fault.code.kind is not Kind.IMPOSSIBLE
                return Offer(path, label, draft, tried.fault.message) if possible else None
        return Offer(path, label, draft)

    def _inner(self, path: Path, draft: dict[str, Any]) -> Self:
        model = inner_model(type(self.data), path[len(self.path) :])
        assert model is not None
        return type(self)(self.side, model.model_validate(draft), self.source, path, self)

    def run(self, rule: Callable[[Self], Any]) -> bool:
        if self.trial:
            rule(self)
            return True
        try:
            if self.source.faulty and self.parent and self._is_faulty():
                raise Skipped
            rule(self)
        except Skipped as skipped:
            if skipped.doubtful:
                self.doubt()
            return False
        if self.parent and not self.asked.issuperset(written := self.data.model_fields_set):
            self._spare(sorted(written - self.asked))
        return True

    def _is_faulty(self) -> bool:
        """A value here failed the schema, and has been reported."""
        depth = len(self.path)
        return any(path[:depth] == self.path for path in self.source.faulty)

    def _spare(self, keys: list[str]) -> None:
        for key in keys:
            if (value := getattr(self.data, key)) or type(value) is int:
                message = f"`{file_key(key)}` is spare in this entry for {self.rule}."
                meaning = type(self.data).model_fields[key].description
                hint = f"Remove it, or check the dice and choices before it. It means: {meaning}"
                self.report(Fault(Code.SPARE_ANSWER, message, hint), key)
                self.doubt()

    def doubt(self) -> None:
        """Mark whatever this entry might have changed."""
        side, doubts = self.side, self.side.referee.doubts
        fighters = self.fighters or (self.parent.fighters if self.parent else ())
        doubts.cast(side.at_stake, side.gang.id, fighters)
        if Topic.TERRITORY in side.at_stake:
            for party in side.everyone:
                if isinstance(party, Gang):
                    doubts.cast(side.at_stake, party.id, fighters)
        if self.parent and not _HIRING.isdisjoint(self.path):
            doubts.hear_at(self.source, self.path)
