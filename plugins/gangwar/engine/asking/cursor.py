"""One entry of a file in the hands of a rule: recording, objecting, and the entries within it."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, Final, Generic, NoReturn, Self, TypeVar, cast

from gangwar.engine.asking.doubts import Concern, names_in
from gangwar.engine.asking.dry_runs import DryRun, Glance, Rehearsal, Skipped, Trial, Tried
from gangwar.engine.asking.questions import Offer, Picking, Proposal, Question
from gangwar.engine.asking.referee import Waivers
from gangwar.engine.asking.reopening import is_undone, reopening
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.gangs import LeftOpen
from gangwar.engine.model.ledger import Entry, GangEvent
from gangwar.engine.model.state import Fighter, Gang, Territory
from gangwar.files.source import Place, Source
from gangwar.names import sentence
from gangwar.problems import Code, Fault, Kind, Path
from gangwar.schema.base import Model, file_key, inner_model
from gangwar.schema.dice import Die
from gangwar.schema.formats import without_formats

M_co = TypeVar("M_co", bound=Model, covariant=True)
R = TypeVar("R")


class _Reading:
    """An entry that notes which of its keys are read."""

    __slots__ = ("_asked", "_data")

    def __init__(self, data: Model, asked: set[str]) -> None:
        self._data, self._asked = data, asked

    def __getattr__(self, key: str) -> object:
        self._asked.add(key)
        return getattr(self._data, key)


class Cursor(Generic[M_co]):
    """Where a rule has got to in a file. Its events and faults take their line from here."""

    __slots__ = (
        *("_added", "_dry", "_listener", "_unsound", "asked", "compulsory", "data", "named"),
        *("parent", "path", "rolled", "rule", "side", "source", "territory"),
    )

    def __init__(
        self,
        side: Side,
        data: M_co,
        source: Source,
        path: Path,
        parent: "Cursor[Any] | None" = None,
    ) -> None:
        self.side, self.source, self.path, self.parent = side, source, path, parent
        self.data: Final = data
        """For a look at what is written. A key that is only looked at still counts as spare."""
        self.rule: str = parent.rule if parent else ""
        self.territory: Territory | None = parent.territory if parent else None
        self.compulsory: bool = parent.compulsory if parent else False
        """The rules force this step, so that a missing answer is one still to come."""
        self.asked = {"waive"}
        """The keys that have been read. Any other that is written is spare."""
        self.rolled: tuple[tuple[Die, int], ...] = ()
        """The dice since the last event, which the next one will show."""
        self.named: tuple[Gang | Fighter, ...] = parent.named if parent else ()
        """Whom the entry has named so far, and so whom a fault in it puts in doubt."""
        self._dry: DryRun | None = parent._dry if parent else None
        self._listener = None if self._dry else side.referee.listener
        self._unsound = False
        self._added: dict[str, int] | None = None

    @property
    def given(self) -> M_co:
        """What is written, for keys that no form needs to ask about."""
        return cast(M_co, _Reading(self.data, self.asked))

    def allow(self, *keys: str) -> None:
        """Let keys stand that this entry turns out not to need."""
        self.asked.update(keys)

    def begin(self, rule: str) -> None:
        """Ready a side's own entry for its next step."""
        self.rule, self.compulsory, self.named, self.territory = rule, False, (), None

    def at(self, *key: str | int) -> Path:
        return (*self.path, file_key(str(key[0])), *key[1:]) if key else self.path

    # Recording and objecting

    def record(self, event: GangEvent, gang: Gang | None = None) -> None:
        side = self.side
        gang = gang or side.gang
        if self._dry:
            self._dry.record(event, gang)
        else:
            referee = side.referee
            event.apply(gang, referee.state)
            place = Place(self.source, self.path)
            entry = Entry(event, gang.id, self.rule, place, self.rolled, self.territory)
            referee.entries.append(entry)
        self.rolled = ()

    def object(self, fault: Fault | None, *key: str | int) -> bool:
        """Report a fault, if there is one. A breach goes on; an impossibility ends the entry."""
        if fault is None:
            return False
        if fault.code.kind is Kind.IMPOSSIBLE and not self._dry:
            self.refuse(fault, *key)
        return self.report(fault, *key)

    def refuse(self, fault: Fault, *key: str | int) -> NoReturn:
        """End an entry with which its rule cannot go on."""
        self.report(fault, *key)
        if fault.code is Code.OVER_LIMIT and not self._dry:
            self.side.abandoned = True
            self.side.referee.set_aside(self.source)
        raise Skipped

    def insist(self, fault: Fault, *key: str | int) -> None:
        """End an entry over a breach, unless that is waived."""
        if self.report(fault, *key):
            raise Skipped

    def put_off(self, fault: Fault, *key: str | int) -> NoReturn:
        """Refuse a step that is still to do; on an unfinished side, only warn of it."""
        waits = self.compulsory and self.side.unfinished
        stands = self.report(fault, *key, lenient=waits)
        raise Skipped(doubtful=stands or not (waits or fault.code.waivable))

    def report(
        self,
        fault: Fault,
        *key: str | int,
        lenient: bool = False,
        about: Gang | Fighter | None = None,
    ) -> bool:
        """Report a fault, and say if it stands as an error. `about` makes it a reminder."""
        if self._dry:
            self._dry.report(fault)
            return False
        side = self.side
        concern = Concern(
            (side.gang, *self.named), self.compulsory, bool(self.territory), self._unsound
        )
        place = Place(self.source, self.at(*key))
        referee, waivers = side.referee, self._waivers()
        if (
            not lenient
            and referee.is_error(fault.code, waivers)
            and is_undone(side, self.source, fault.code, concern)
        ):
            referee.report(place, reopening(side, fault))
            if side.battle.outcome and not side.unfinished:
                side.unfinished = True
                event = LeftOpen(self.source.file, reopened=True)
                referee.record(event, side.gang, "Result", Place(self.source, self.path[:2]))
            raise Skipped(doubtful=False)
        return referee.report(place, fault, waivers, concern, lenient, about)

    def _waivers(self) -> list[Waivers]:
        outer = self.parent._waivers() if self.parent else [self.side.waivers]
        return [getattr(self.data, "waive", None), *outer]

    # Entries within this one

    def each(
        self,
        key: str,
        rule: Callable[[Any], R],
        proposals: Callable[[], Iterable[Proposal]] | None = None,
        only: Callable[[Any], bool] | None = None,
        most: int | None = None,
    ) -> list[R | None]:
        """Referee a list's entries in order, and then offer more until there are `most`.

        Returns what the rule made of each, or None for one that was skipped.
        """
        self.asked.add(key)
        written = getattr(self.data, key) or ()
        kind, side, source = type(self), self.side, self.source
        results = [
            kind(side, data, source, (*self.path, key, index), self).run(rule)
            for index, data in enumerate(written)
            if only is None or only(data)
        ]
        listener = self._listener
        while listener and proposals and len(results) != most and listener.attends(self.at(key)):
            self._added = self._added or {}
            path = self.at(key, len(written) + self._added.get(key, 0))
            tried = (
                self._untried(path, label, start, rule)
                if isinstance(label, Picking) and not start and listener.has_pickers()
                else self.offer(path, label, start, rule)
                for label, start in proposals()
            )
            if not (taken := listener.offers(filter(None, tried))):
                break
            self._added[key] = self._added.get(key, 0) + 1
            results.append(self._drafted(path, taken.entry).run(rule))
        return results

    def owe(self, key: str, rule: Callable[[Any], Any], starts: Iterable[dict[str, Any]]) -> None:
        """Tell a form which entries a list should have, ahead of `each`, so that it asks for them.

        Those that the rule would object to are left out.
        """
        if self._listener:
            offers = filter(None, (self.offer(self.at(key, 0), "", one, rule) for one in starts))
            self._listener.owed(self.at(key), [o.entry for o in offers if not o.objection])

    def part(self, key: str, rule: Callable[[Any], Any], absent: Fault | None = None) -> None:
        """Referee one block. If it is not written, report `absent`, or else take it as empty."""
        self.asked.add(key)
        if data := getattr(self.data, key):
            type(self)(self.side, data, self.source, self.at(key), self).run(rule)
        elif absent and not (self._listener or self._dry):
            self.put_off(absent, key)
        else:
            self._drafted(self.at(key), {}).run(rule)

    def optional_part(self, key: str, label: str, rule: Callable[[Any], Any]) -> bool:
        """Referee one block if it is written, or else offer it. False if it stays absent."""
        self.asked.add(key)
        present, listener = bool(getattr(self.data, key)), self._listener
        if not present and listener and (offer := self.offer(self.at(key), label, {}, rule)):
            present = bool(listener.offers([offer]))
        if present:
            self.part(key, rule)
        return present

    def offer(
        self, path: Path, label: str | Picking, draft: dict[str, Any], rule: Callable[[Any], Any]
    ) -> Offer | None:
        """A draft as an offer, found by trying its own rule as far as the first open question."""
        offer = self._untried(path, label, draft, rule)
        try:
            rule(self._drafted(path, draft)._as_dry_run(Trial()))
        except Tried as tried:
            if tried.fault:
                possible = tried.fault.code.kind is not Kind.IMPOSSIBLE
                return offer._replace(objection=tried.fault.message) if possible else None
        return offer

    def _untried(
        self, path: Path, label: str | Picking, start: dict[str, Any], rule: Callable[[Any], Any]
    ) -> Offer:
        text, stock = label if isinstance(label, Picking) else (label, None)
        first_choice = partial(self._first_choice, path, rule)
        return Offer(path, text, start, first_choice=first_choice, picks_from=stock)

    def _first_choice(
        self, path: Path, rule: Callable[[Any], Any], start: dict[str, Any], price_all: bool
    ) -> Question | None:
        glance = Glance(price_all)
        with suppress(Tried, Skipped):
            rule(self._drafted(path, start)._as_dry_run(glance))
        return glance.question

    def _drafted(self, path: Path, draft: dict[str, Any]) -> Self:
        model = inner_model(type(self.data), path[len(self.path) :])
        assert model is not None
        data = cast(M_co, model.model_validate(draft))
        return type(self)(self.side, data, self.source, path, self)

    def _as_dry_run(self, dry: DryRun) -> Self:
        double = type(self)(self.side.for_dry_run(), self.data, self.source, self.path, self.parent)
        double._dry, double._listener = dry, None
        return double

    # Running a rule

    def run(self, rule: Callable[[Self], R]) -> R | None:
        """Run a rule on this entry, and give its result, or None if the entry is skipped."""
        if self._dry:
            return rule(self)
        if self.side.abandoned:
            return None
        result = None
        try:
            if self.source.faulty and self.parent and self._failed_schema():
                self.side.referee.doubts.introduce(names_in(self.source, self.path))
                raise Skipped
            result = rule(self)
            if self.parent and not self.asked.issuperset(self.data.__pydantic_fields_set__):
                self._report_spare()
        except Skipped as skipped:
            self._unsound |= skipped.doubtful
        if self._unsound:
            self._unsound = False
            self._rehearse(rule)
        return result

    def _failed_schema(self) -> bool:
        depth = len(self.path)
        return any(path[:depth] == self.path for path in self.source.faulty)

    def _report_spare(self) -> None:
        for key in sorted(self.data.model_fields_set - self.asked):
            if (value := getattr(self.data, key)) or type(value) is int:
                message = f"`{file_key(key)}` is spare in this entry for {self.rule}."
                described = type(self.data).model_fields[key].description
                meaning = sentence(without_formats(described or ""))
                hint = f"Remove it, or check the dice and choices before it. It means: {meaning}"
                self.report(Fault(Code.SPARE_ANSWER, message, hint), key)
                self._unsound = True

    def _rehearse(self, rule: Callable[[Self], Any]) -> None:
        """Put in doubt whatever this entry might have changed."""
        doubts, gang = self.side.referee.doubts, self.side.gang
        rehearsal, finished = Rehearsal(), False
        for _ in rehearsal.runs():
            double = self._as_dry_run(rehearsal)
            with suppress(Skipped):
                rule(double)
                finished = True
            doubts.touch([gang, *(party for party in double.named if party.has_joined)])
        for event, whose in rehearsal.events:
            doubts.add(event, whose, self.named)
        if not finished:
            doubts.lose_track([gang.id])
            doubts.introduce(names_in(self.source, self.path) if self.parent else ())
