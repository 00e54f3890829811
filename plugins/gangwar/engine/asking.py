"""The one way in which a rule gets a die or a choice, objects to it, and records the result."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NoReturn, TypeVar

from gangwar.engine.doubts import Topic
from gangwar.engine.ledger import Entry, Event
from gangwar.engine.pools import Objection, Pool
from gangwar.engine.questions import Choice, Offer, Question, Shape, sentence
from gangwar.engine.referee import Side, Waivers
from gangwar.engine.state import Fighter, Gang, Territory
from gangwar.files.source import Place, Source
from gangwar.files.tree import locate
from gangwar.names import find, fold, nearest, quote, suggest
from gangwar.problems import Code, Fault, Kind, Path
from gangwar.schema.base import file_key, inner_model
from gangwar.schema.dice import Die
from gangwar.schema.tables import Row, Table

T = TypeVar("T")
Rule = Callable[["Ask"], object]
Preview = Callable[[T], tuple[str, Fault | None]]
"""For a form: what a choice costs, and any fault that the rule would go on to find."""
Drafts = Callable[[], Iterable[tuple[str, dict[str, Any]]]]
"""Gives the label and the start of each entry that might be offered."""

_NOTHING = Topic.NOTHING
_FEW = 60
"""An answered question with more options than this is not worth judging them all again."""


class _Skipped(Exception):
    """Leaves an entry whose problem has been reported. It never gets past `Ask.run`."""

    def __init__(self, doubtful: bool = True) -> None:
        self.doubtful = doubtful


class _Tried(Exception):
    """Ends the trial of a draft, with what stands against it."""

    def __init__(self, fault: Fault | None) -> None:
        self.fault = fault


class Ask:
    """One entry of a file, in the hands of a rule."""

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
        self, side: Side, data: Any, source: Source, path: Path, parent: "Ask | None" = None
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
            raise _Tried(None)
        side, place = self.side, Place(self.source, self.path)
        side.referee.record(
            Entry(event, gang or side.gang, self.rule, place, self.rolled, self.territory)
        )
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
        raise _Skipped

    def put_off(self, fault: Fault, *key: str | int) -> NoReturn:
        """Refuse a step that is still to do; on an unfinished side, only warn of it."""
        waits = self.compulsory and self.side.unfinished
        self.report(fault, *key, lenient=waits)
        raise _Skipped(doubtful=not waits)

    def report(self, fault: Fault, *key: str | int, lenient: bool = False) -> bool:
        """Returns whether it stands as an error."""
        if self.trial:
            if fault.code.severity == "error":
                raise _Tried(fault)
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

    def at(self, *key: str | int) -> Path:
        return (*self.path, file_key(str(key[0])), *key[1:]) if key else self.path

    def _waivers(self) -> list[Waivers]:
        outer = self.parent._waivers() if self.parent else [self.side.waivers]
        return [getattr(self.data, "waive", None), *outer]

    # Plain answers

    def given(self, key: str) -> Any:
        """What is written, for a key that no form needs to ask about."""
        self.asked.add(key)
        return getattr(self.data, key)

    def _answer(self, key: str, question: Callable[[Any], Question], wanted: bool) -> Any:
        self.asked.add(key)
        answer = getattr(self.data, key)
        return self._settle(None if answer == () else answer, question, wanted)

    def _settle(self, answer: Any, question: Callable[[Any], Question], wanted: bool) -> Any:
        listener = None if self.trial else self.side.referee.listener
        if listener:
            offered = listener.question(question(answer))
            answer = offered if answer is None else answer
        if answer is None and wanted:
            self._miss(question(None))
        return answer

    def _miss(self, question: Question) -> NoReturn:
        if self.trial:
            raise _Tried(None)
        if not self.parent and any(
            path[: len(self.path)] == self.path for path in self.source.faulty
        ):
            raise _Skipped  # It may be the value that the schema turned away.
        self.put_off(question.unanswered(), *question.path[len(self.path) :])

    def value(self, key: str, label: str, shape: Shape, wanted: bool = True) -> Any:
        """A number, some text or a statline."""
        return self._answer(
            key, lambda a: Question(self.at(key), label, shape, a, least=int(wanted)), wanted
        )

    def flag(self, key: str, label: str) -> bool:
        self.asked.add(key)
        answer = getattr(self.data, key) or None
        return bool(
            self._settle(answer, lambda a: Question(self.at(key), label, "flag", a, least=0), False)
        )

    # Dice

    def die(self, key: str, die: Die, label: str) -> int:
        return self._dice(key, die, label, 1, 1, listed=False)[0]

    def dice(self, key: str, die: Die, label: str, least: int, most: int) -> list[int]:
        return self._dice(key, die, label, least, most, listed=True) if most else []

    def optional_die(self, key: str, die: Die, label: str) -> int | None:
        return next(iter(self._dice(key, die, label, 0, 1, listed=False)), None)

    def _dice(
        self, key: str, die: Die, label: str, least: int, most: int, listed: bool
    ) -> list[int]:
        def question(answer: Any) -> Question:
            return Question(self.at(key), label, "dice", answer, die, (), least, most, listed)

        answer = self._answer(key, question, wanted=least > 0)
        faces = answer if isinstance(answer, list) else [] if answer is None else [answer]
        if not least <= len(faces) <= most:
            self.refuse(question(answer).miscounted(len(faces)), key)
        return [self.face(face, die, label, key) for face in faces]

    def face(self, face: Any, die: Die, label: str, *key: str | int) -> int:
        if not isinstance(face, int) or face not in die.faces:
            message = f"{sentence(label)} wants a {die}, which cannot be {quote(face)}."
            hint = f"A {die} is {die.span}. Write it as it fell, without modifiers."
            self.refuse(Fault(Code.BAD_ROLL, message, hint), *key)
        self.rolled += ((die, face),)
        return face

    def row(
        self,
        key: str,
        table: Table,
        label: str,
        objection: Objection[Row] | None = None,
        modifier: int = 0,
        nth: int | None = None,
    ) -> Row:
        """A table's result, by its roll or its name. `nth` takes one die of a list."""
        where = (key,) if nth is None else (key, nth)

        def question(answer: Any) -> Question:
            rows = ((face, table.row(face + modifier)) for face in sorted(table.die.faces))
            choices = (Choice(str(face), row.name, _against(row, objection)) for face, row in rows)
            return Question(self.at(*where), label, "dice", answer, table.die, tuple(choices))

        written = self.given(key)
        faces = written if isinstance(written, list) else [] if written is None else [written]
        if nth is None and len(faces) > 1:
            self.refuse(question(written).miscounted(len(faces)), key)
        answer = self._settle(next(iter(faces[nth or 0 :]), None), question, wanted=True)
        if isinstance(answer, int):
            row = table.row(self.face(answer, table.die, label, *where) + modifier)
        elif named := next((r for r in table.rows.values() if fold(r.name) == fold(answer)), None):
            row = named
        else:
            message = (
                f"{sentence(label)} wants a {table.die} or a result's name, not {quote(answer)}."
            )
            hint = suggest(answer, (row.name for row in table.rows.values()))
            self.refuse(Fault(Code.BAD_ROLL, message, hint), *where)
        self.object(objection and objection(row), *where)
        return row

    # Choices

    def choose(
        self,
        key: str,
        label: str,
        pool: Pool[T],
        objection: Objection[T] | None = None,
        preview: Preview[T] | None = None,
    ) -> T:
        if self.trial and not self.given(key):
            return self._any_allowed(pool, objection, preview)
        name = self._answer(key, self._choice(key, label, pool, objection, preview), wanted=True)
        return self.pick(name, pool, objection, key)

    def heading(
        self, key: str, label: str, pool: Pool[T], objection: Objection[T] | None = None
    ) -> T:
        """The choice that an offer has made, which a form shows as a title and does not ask."""
        name = self.given(key)
        return (
            self.pick(name, pool, objection, key)
            if name
            else self.choose(key, label, pool, objection)
        )

    def maybe(
        self,
        key: str,
        label: str,
        pool: Pool[T],
        objection: Objection[T] | None = None,
        preview: Preview[T] | None = None,
    ) -> T | None:
        name = self._answer(
            key, self._choice(key, label, pool, objection, preview, 0), wanted=False
        )
        return None if name is None else self.pick(name, pool, objection, key)

    def several(
        self,
        key: str,
        label: str,
        pool: Pool[T],
        objection: Objection[T] | None = None,
        least: int = 0,
        most: int = 1000,
        repeats: bool = False,
        everyone: str | None = None,
        wish: int | None = None,
        preview: Preview[T] | None = None,
    ) -> list[T]:
        """Things by name, or all that are allowed if the word `everyone` stands alone.

        One that is unknown is reported, and the rest are still returned. `wish` is the most
        to ask for, where more would be a breach and not an impossibility.
        """
        question = self._choice(
            key, label, pool, objection, preview, least, wish or most, True, repeats
        )
        if self.trial and least and not self.given(key):
            return [self._any_allowed(pool, objection, preview)]
        names: Sequence[str] = self._answer(key, question, wanted=least > 0) or ()
        if everyone and len(names) == 1 and fold(names[0]) == everyone:
            return [thing for _, thing in pool.options() if not (objection and objection(thing))]
        if len(names) == 1 and "," in names[0] and isinstance(pool.find(names[0], None), Fault):
            names = [name.strip() for name in names[0].split(",") if name.strip()]
        if not least <= len(names) <= most:
            self.refuse(question(names).miscounted(len(names)), key)
        found: list[T] = []
        involved = self.fighters
        for index, name in enumerate(names):
            self.fighters = involved
            try:
                thing = self.pick(name, pool, objection, key, index)
                if not repeats and thing in found:
                    message = f"{quote(name)} is listed twice."
                    self.refuse(
                        Fault(Code.SPARE_ANSWER, message, "Remove one, or mend it."), key, index
                    )
                found.append(thing)
            except _Skipped:
                if least and self.parent:  # The entry's dice are matched to these names.
                    raise
                self.doubt()
        self.fighters = involved
        return found

    def per_name(
        self, key: str, label: str, pool: Pool[T], objection: Objection[T], die: Die | None = None
    ) -> list[tuple[T, Any]]:
        """A mapping such as `extra_xp`, which gives any of some things a number or a die."""
        written = self.given(key) or {}
        if self.side.referee.listener:
            shape: Shape = "dice" if die else "number"
            for name in [name for name, thing in pool.options() if not objection(thing)]:
                question = Question(
                    self.at(key, name), f"{name}: {label}", shape, None, die, least=0
                )
                known = find(name, written)
                answer = self._settle(known, lambda a: question._replace(answer=a), False)  # noqa: B023
                if known is None and answer is not None:
                    written = written | {name: answer}
        found: list[tuple[T, Any]] = []
        involved = self.fighters
        for name in sorted(written, key=fold):
            try:
                thing = self.pick(name, pool, objection, key, name)
                found.append(
                    (
                        thing,
                        self.face(written[name], die, label, key, name) if die else written[name],
                    )
                )
            except _Skipped:
                self.doubt()
            self.fighters = involved
        return found

    def pick(self, name: str, pool: Pool[T], objection: Objection[T] | None, *key: str | int) -> T:
        thing = pool.find(name, objection)
        if isinstance(thing, Fault):
            self._unknown(name, thing, *key)
        if isinstance(thing, Fighter):
            self.fighters += (thing,)
        if objection and (fault := objection(thing)):
            self.object(fault, *key)
        return thing

    def _any_allowed(
        self, pool: Pool[T], objection: Objection[T] | None, preview: Preview[T] | None
    ) -> T:
        """In a trial, go on with any choice that would do, to see whether the rest would too."""
        against = Fault(Code.MISSING_ANSWER, "", "")
        for _, thing in pool.options():
            if not (fault := (objection and objection(thing)) or (preview and preview(thing)[1])):
                return thing
            against = fault if against.code.kind is Kind.IMPOSSIBLE else against
        raise _Tried(against)

    def _unknown(self, name: str, fault: Fault, *key: str | int) -> NoReturn:
        if fault.code in (Code.UNKNOWN_FIGHTER, Code.UNKNOWN_GANG) and not self.trial:
            fighters = self.side.gang.fighters
            if meant := nearest(name, fighters):
                self.fighters += (fighters[meant],)
            if self.side.referee.doubts.rumoured(name):
                raise _Skipped
        self.refuse(fault, *key)

    def _choice(
        self,
        key: str,
        label: str,
        pool: Pool[T],
        objection: Objection[T] | None,
        preview: Preview[T] | None = None,
        least: int = 1,
        most: int = 1,
        listed: bool = False,
        repeats: bool = False,
    ) -> Callable[[Any], Question]:
        def question(answer: Any) -> Question:
            options = list(pool.options())
            settled = answer is not None and not listed and len(options) > _FEW
            choices = []
            for name, thing in () if settled else options:
                fault = objection(thing) if objection else None
                if not fault or fault.code.kind is not Kind.IMPOSSIBLE:
                    detail, ahead = preview(thing) if preview else (_detail(thing), None)
                    fault = fault or ahead
                    choices.append(Choice(name, detail, fault.message if fault else ""))
            path = self.at(key)
            return Question(
                path, label, "choice", answer, None, tuple(choices), least, most, listed, repeats
            )

        return question

    # Entries within this one

    def each(
        self,
        key: str,
        rule: Rule,
        drafts: Drafts | None = None,
        only: Callable[[Any], bool] | None = None,
    ) -> None:
        """Referee a list's entries in order, and then offer more."""
        written = self.given(key)
        for index, data in enumerate(written):
            if only is None or only(data):
                Ask(self.side, data, self.source, (*self.path, key, index), self).run(rule)
        listener = None if self.trial else self.side.referee.listener
        while listener and drafts:
            self.added = self.added or {}
            path = self.at(key, len(written) + self.added.get(key, 0))
            tried = (self.offer(path, label, draft, rule) for label, draft in drafts())
            if not (taken := listener.offers([offer for offer in tried if offer])):
                break
            self.added[key] = self.added.get(key, 0) + 1
            self._inner(path, taken.entry).run(rule)

    def part(self, key: str, rule: Rule) -> bool:
        """Referee one block, which is asked about even if it is absent. False if it is skipped."""
        path, data = self.at(key), self.given(key)
        return (
            Ask(self.side, data, self.source, path, self) if data else self._inner(path, {})
        ).run(rule)

    def optional_part(self, key: str, label: str, rule: Rule) -> bool:
        """Referee one block if it is written, or else offer it. False if it stays absent."""
        listener = self.side.referee.listener
        offer = listener and not self.given(key) and self.offer(self.at(key), label, {}, rule)
        if present := bool(self.given(key) or (listener and offer and listener.offers([offer]))):
            self.part(key, rule)
        return present

    def offer(self, path: Path, label: str, draft: dict[str, Any], rule: Rule) -> Offer | None:
        """A draft as an offer, found by trying its own rule as far as the first open question."""
        ask = self._inner(path, draft)
        ask.trial = True
        try:
            rule(ask)
        except _Tried as tried:
            if tried.fault:
                possible = tried.fault.code.kind is not Kind.IMPOSSIBLE
                return Offer(path, label, draft, tried.fault.message) if possible else None
        return Offer(path, label, draft)

    def _inner(self, path: Path, draft: dict[str, Any]) -> "Ask":
        model = inner_model(type(self.data), path[len(self.path) :])
        assert model is not None
        return Ask(self.side, model.model_validate(draft), self.source, path, self)

    def run(self, rule: Rule) -> bool:
        if self.trial:
            rule(self)
            return True
        try:
            if self.source.faulty and self._is_faulty():
                raise _Skipped
            rule(self)
        except _Skipped as skipped:
            if skipped.doubtful:
                self.doubt()
            return False
        if self.parent and not self.asked.issuperset(written := self.data.model_fields_set):
            self._spare(sorted(written - self.asked))
        return True

    def _is_faulty(self) -> bool:
        """A value here failed the schema, and has been reported."""
        depth = len(self.path)
        return self.parent is not None and any(
            path[:depth] == self.path for path in self.source.faulty
        )

    def _spare(self, keys: list[str]) -> None:
        for key in keys:
            if (
                getattr(self.data, key) not in (False, (), "")
                or type(getattr(self.data, key)) is int
            ):
                message = f"{self.rule} has no use for `{file_key(key)}` here."
                hint = "Remove it, or check the dice and choices that come before it."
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
        if self.parent and {"hire", "hire_before", "fighters", "use"} & set(self.path):
            doubts.hear(str(locate(self.source.tree, self.path)[0]))


def _against(thing: T, objection: Objection[T] | None) -> str:
    fault = objection(thing) if objection else None
    return fault.message if fault else ""


def _detail(thing: object) -> str:
    return thing.type.name if isinstance(thing, Fighter) else ""
