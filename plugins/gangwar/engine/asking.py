"""The one way in which a rule gets a die or a choice: from a report or from a listener."""

from collections.abc import Callable, Sequence
from typing import Any, NoReturn, TypeVar

from gangwar.engine.cursor import Cursor, Skipped, Tried
from gangwar.engine.pools import Objection, Pool
from gangwar.engine.questions import Choice, Question, Shape, sentence
from gangwar.engine.state import Fighter
from gangwar.names import fold, nearest, quote, suggest
from gangwar.problems import Code, Fault, Kind
from gangwar.schema.dice import Die
from gangwar.schema.tables import Row, Table

T = TypeVar("T")
Rule = Callable[["Ask"], object]
Preview = Callable[[T], tuple[str, Fault | None]]
"""For a form: what a choice costs, and any fault that the rule would go on to find."""

_FEW = 60
"""An answered question with more options than this is not worth judging them all again."""


class Ask(Cursor):
    __slots__ = ()

    def _plain(self, key: str) -> Any:
        """What is written, if no listener needs the question built. This is the hot path."""
        self.asked.add(key)
        return None if self.side.referee.listener else getattr(self.data, key)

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
            raise Tried(None)
        if not self.parent and self._is_faulty():
            raise Skipped  # It may be the value that the schema turned away.
        self.put_off(question.unanswered(), *question.path[len(self.path) :])

    def value(self, key: str, label: str, shape: Shape, wanted: bool = True) -> Any:
        """A number, some text or a statline."""
        if (plain := self._plain(key)) or not (wanted or self.side.referee.listener):
            return plain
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
        if type(plain := self._plain(key)) is int:
            return self.face(plain, die, label, key)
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
        faces = _faces(answer)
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
        faces = _faces(written)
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
        if plain := self._plain(key):
            return self.pick(plain, pool, objection, key)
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
        name = self._plain(key)
        if self.side.referee.listener:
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
            key, label, pool, objection, preview, least, wish or most, True, repeats, everyone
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
            except Skipped:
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
        if listener := self.side.referee.listener:
            shape: Shape = "dice" if die else "number"
            for name in [name for name, thing in pool.options() if not objection(thing)]:
                typed = next((typed for typed in written if fold(typed) == fold(name)), name)
                known = written.get(typed)
                question = Question(
                    self.at(key, typed), f"{name}: {label}", shape, known, die, least=0
                )
                if (answer := listener.question(question)) is not None and known is None:
                    written = written | {typed: answer}
        found: list[tuple[T, Any]] = []
        involved = self.fighters
        for name in sorted(written, key=fold):
            try:
                thing = self.pick(name, pool, objection, key, name)
                if any(thing is other for other, _ in found):
                    message = f"{quote(name)} is listed twice, under two names."
                    self.report(Fault(Code.NO_EFFECT, message, "Join the two."), key, name)
                value = written[name]
                found.append((thing, self.face(value, die, label, key, name) if die else value))
            except Skipped:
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
        raise Tried(against)

    def _unknown(self, name: str, fault: Fault, *key: str | int) -> NoReturn:
        if fault.code in (Code.UNKNOWN_FIGHTER, Code.UNKNOWN_GANG) and not self.trial:
            fighters = self.side.gang.fighters
            if meant := nearest(name, fighters):
                self.fighters += (fighters[meant],)
            if self.side.referee.doubts.rumoured(name):
                raise Skipped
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
        everyone: str | None = None,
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
            bounds = (least, most, listed, repeats, everyone)
            return Question(self.at(key), label, "choice", answer, None, tuple(choices), *bounds)

        return question


def _faces(roll: Any) -> list[Any]:
    return roll if isinstance(roll, list) else [] if roll is None else [roll]


def _against(thing: T, objection: Objection[T] | None) -> str:
    fault = objection(thing) if objection else None
    return fault.message if fault else ""


def _detail(thing: object) -> str:
    return thing.type.name if isinstance(thing, Fighter) else ""
