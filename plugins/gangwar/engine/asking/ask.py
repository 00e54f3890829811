"""The one way in which a rule gets a die or a choice: from a report or from a listener."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar, cast

from gangwar.engine.asking.cursor import Cursor, M_co
from gangwar.engine.asking.dry_runs import DryRun, Skipped
from gangwar.engine.asking.pools import Objection, Pool
from gangwar.engine.asking.questions import About, Choice, Label, Question, Shape
from gangwar.engine.model.state import Fighter, Gang, GangId
from gangwar.names import fold, quote, says_nothing, sentence, suggest
from gangwar.problems import Code, Fault, Kind, Path
from gangwar.ruleset.other_game import explained
from gangwar.schema.base import Model
from gangwar.schema.dice import Die
from gangwar.schema.rules.tables import Row, Table

T = TypeVar("T")
R = TypeVar("R")
Preview = Callable[[T], tuple[int | str, Fault | None]]
"""For a form: a choice's price or a few words on it, and any fault that the rule would find."""

_MOST_NAMES = 60
_FEW = 25
"""An answered question with more options than this is not worth judging them all again."""


class Ask(Cursor[M_co]):
    """A rule's questions about one entry of a file.

    Each takes the `key` that holds its answer, and a `label` that words it for a player. A wanted
    answer that is missing or impossible is reported, and the entry is skipped.
    """

    __slots__ = ()

    @property
    def interviewing(self) -> bool:
        """Whether a player is there to ask, so that a rule need not excuse what a file left out."""
        return self._listener is not None

    def _plain(self, key: str) -> Any:
        """What is written, if no listener needs the question built. This is the hot path."""
        self.asked.add(key)
        return None if self._listener else getattr(self.data, key)

    def _answer(self, key: str, question: Callable[[Any], Question], wanted: bool) -> Any:
        self.asked.add(key)
        answer = getattr(self.data, key)
        return self._settle(None if answer == () else answer, question, wanted)

    def _settle(self, answer: Any, question: Callable[[Any], Question], wanted: bool) -> Any:
        """The written answer, or else the listener's."""
        if self._listener:
            offered = self._listener.question(question(answer))
            answer = offered if answer is None else answer
        if answer is None and wanted:
            if not self.parent and self._failed_schema():
                raise Skipped  # It may be the value that the schema turned away.
            missed = question(None)
            self.put_off(missed.unanswered(), *missed.path[len(self.path) :])
        return answer

    # Numbers and text

    def _value(
        self, key: str, label: Label, shape: Shape, wanted: bool, placeholder: object
    ) -> Any:
        if (plain := self._plain(key)) is not None:
            return plain
        if self._dry:
            return self._dry.value(placeholder, wanted)
        question = partial(Question.of, self.at(key), label, shape, least=int(wanted))
        return self._answer(key, question, wanted)

    def number(self, key: str, label: Label) -> int:
        return cast(int, self._value(key, label, "number", True, 1))

    def optional_number(self, key: str, label: Label) -> int | None:
        return cast("int | None", self._value(key, label, "number", False, 1))

    def text(self, key: str, label: Label) -> str:
        return cast(str, self._value(key, label, "text", True, "?"))

    def optional_text(self, key: str, label: Label) -> str | None:
        return cast("str | None", self._value(key, label, "text", False, None))

    def names(self, key: str, label: Label) -> Sequence[str]:
        """Any names at all, and perhaps none."""
        return cast(Sequence[str], self._value(key, label, "names", False, ()) or ())

    def statline(self, key: str, label: Label) -> dict[str, int | None]:
        blank = dict.fromkeys(self.side.rules.game.stats)
        return cast("dict[str, int | None]", self._value(key, label, "statline", True, blank))

    def flag(self, key: str, label: Label) -> bool:
        self.asked.add(key)
        question = partial(Question.of, self.at(key), label, "flag", least=0)
        return bool(self._settle(getattr(self.data, key) or None, question, wanted=False))

    # Dice

    def die(self, key: str, die: Die, label: Label) -> int:
        if type(plain := self._plain(key)) is int:
            return self._face(plain, die, label, key)
        return self._dice(key, die, label, 1, 1, listed=False)[0]

    def dice(self, key: str, die: Die, label: Label, least: int, most: int) -> list[int]:
        return self._dice(key, die, label, least, most, listed=True) if most else []

    def optional_die(self, key: str, die: Die, label: Label) -> int | None:
        return next(iter(self._dice(key, die, label, 0, 1, listed=False)), None)

    def _dice(
        self, key: str, die: Die, label: Label, least: int, most: int, listed: bool
    ) -> list[int]:
        def question(answer: Any) -> Question:
            return Question.of(self.at(key), label, "dice", answer, die, (), least, most, listed)

        if self._dry:
            return [self._face(None, die, label) for _ in range(least or 1)]
        answer = self._answer(key, question, wanted=least > 0)
        if not least and answer is not None and (answer == 0 or says_nothing(str(answer))):
            hint = f"If nothing was rolled, leave `{question(answer).key}` out."
            self.refuse(Fault(Code.BAD_ROLL, f"{quote(answer)} is no roll of a {die}.", hint), key)
        faces = _faces(answer)
        if not least <= len(faces) <= most:
            self.refuse(question(answer).miscounted(len(faces)), key)
        return [self._face(face, die, label, key) for face in faces]

    def _face(self, face: object, die: Die, label: Label, *key: str | int) -> int:
        if self._dry:
            face = self._dry.roll(sorted(die.faces))
        if not isinstance(face, int) or face not in die.faces:
            message = f"{sentence(str(label))} wants a {die}, which cannot be {quote(face)}."
            hint = f"A {die} is {die.span}. Write it as it fell, without modifiers."
            self.refuse(Fault(Code.BAD_ROLL, message, hint), *key)
        self.rolled += ((die, face),)
        return face

    def row(
        self,
        key: str,
        table: Table,
        label: Label,
        objection: Objection[Row] | None = None,
        modifier: int = 0,
        nth: int | None = None,
    ) -> Row:
        """A table's result, by its roll or its name. `nth` takes one die of a list."""
        where = (key,) if nth is None else (key, nth)

        def question(answer: Any) -> Question:
            rows = ((face, table.row(face + modifier)) for face in sorted(table.die.faces))
            choices = (Choice(str(face), row.name, _against(row, objection)) for face, row in rows)
            return Question.of(self.at(*where), label, "dice", answer, table.die, tuple(choices))

        if self._dry:
            return self._dry.roll([r for r in table.rows.values() if not _against(r, objection)])
        self.asked.add(key)
        faces = _faces(written := getattr(self.data, key))
        if nth is None and len(faces) > 1:
            self.refuse(question(written).miscounted(len(faces)), key)
        answer = self._settle(next(iter(faces[nth or 0 :]), None), question, wanted=True)
        if isinstance(answer, int):
            row = table.row(self._face(answer, table.die, label, *where) + modifier)
        elif named := next((r for r in table.rows.values() if fold(r.name) == fold(answer)), None):
            row = named
        else:
            wanted = f"a {table.die} or a result's name"
            message = f"{sentence(str(label))} wants {wanted}, not {quote(answer)}."
            hint = suggest(answer, (row.name for row in table.rows.values()))
            fault = Fault(Code.BAD_ROLL, message, hint)
            self.refuse(explained(fault, answer, self.side.rules), *where)
        self.object(objection and objection(row), *where)
        return row

    # Choices

    def choose(
        self,
        key: str,
        label: Label,
        pool: Pool[T],
        objection: Objection[T] | None = None,
        preview: Preview[T] | None = None,
    ) -> T:
        """The one thing of a pool that a key must name."""
        if plain := self._plain(key):
            return self.pick(plain, pool, objection, key)
        question = self._choice(key, label, pool, objection, preview)
        if self._dry:
            self._dry.reach(partial(question, None))
            return self._stand_in(self._dry, None, pool, objection, preview)
        return self.pick(self._answer(key, question, wanted=True), pool, objection, key)

    def heading(
        self,
        key: str,
        label: Label,
        pool: Pool[T],
        objection: Objection[T] | None = None,
        default: str | None = None,
    ) -> T:
        """The choice that an offer has made, which a form shows as a title and does not ask."""
        self.asked.add(key)
        if name := getattr(self.data, key) or default:
            return self.pick(name, pool, objection, key)
        return self.choose(key, label, pool, objection)

    def maybe(
        self,
        key: str,
        label: Label,
        pool: Pool[T],
        objection: Objection[T] | None = None,
        preview: Preview[T] | None = None,
    ) -> T | None:
        """As `choose`, for a key that may be left out."""
        name = self._plain(key)
        if self._listener:
            name = self._answer(
                key, self._choice(key, label, pool, objection, preview, 0), wanted=False
            )
        return None if name is None else self.pick(name, pool, objection, key)

    def several(
        self,
        key: str,
        label: Label,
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
        if self._dry and least and not self._plain(key):
            return [self._stand_in(self._dry, None, pool, objection, preview)]
        names: Sequence[str] = self._answer(key, question, wanted=least > 0) or ()
        if len(names) == 1:
            if everyone and fold(names[0]) == everyone:
                return [one for _, one in pool.options() if not (objection and objection(one))]
            if "," in names[0] and isinstance(pool.find(names[0], None), Fault):
                names = [name.strip() for name in names[0].split(",") if name.strip()]
        if not least <= len(names) <= most:
            self.refuse(question(names).miscounted(len(names)), key)
        found: list[T] = []
        before = self.named
        for index, name in enumerate(names):
            self.named = before
            try:
                thing = self.pick(name, pool, objection, key, index)
                if not repeats and thing in found:
                    message = f"{quote(name)} is listed twice."
                    fault = Fault(Code.SPARE_ANSWER, message, "Remove one, or mend it.")
                    self.refuse(fault, key, index)
                found.append(thing)
            except Skipped as skipped:
                if least and self.parent:  # The entry's dice are matched to these names.
                    raise
                self._unsound |= skipped.doubtful
        fighters = (one for one in found if isinstance(one, Fighter))
        self.named = (*before, *fighters) if self.parent else before
        return found

    def per_name(
        self, key: str, label: Label, pool: Pool[T], objection: Objection[T], die: Die | None = None
    ) -> list[tuple[T, int]]:
        """A mapping such as `extra_xp`, which gives any of some things a number or a die."""
        shape: Shape = "dice" if die else "number"

        def question(name: str, typed: str, thing: T, known: Any) -> Question:
            each = _of_each(thing, f"{name}: {label}")
            return Question.of(self.at(key, typed), each, shape, known, die, least=0)

        def read(thing: T, value: Any, typed: str) -> list[tuple[T, int]]:
            return [(thing, self._face(value, die, label, key, typed) if die else value)]

        return self._by_name(key, pool, objection, question, read)

    def names_per_name(
        self,
        key: str,
        label: Label,
        pool: Pool[T],
        objection: Objection[T],
        others: Pool[T],
        against: Callable[[T, T], Fault | None],
        unlisted: GangId | None = None,
    ) -> list[tuple[T, T, Path]]:
        """A mapping such as `took_out`. Returns each pair of things, and where it is written."""

        def question(name: str, typed: str, thing: T, known: Any) -> Question:
            each, objection = _of_each(thing, f"{name}: {label}"), partial(against, thing)
            asking = self._choice(key, each, others, objection, None, 0, _MOST_NAMES, True)
            return asking(known)._replace(path=self.at(key, typed), unlisted=unlisted)

        def read(thing: T, names: Sequence[str], typed: str) -> list[tuple[T, T, Path]]:
            objection = partial(against, thing)
            places = (((key, typed, n), name) for n, name in enumerate(names))
            return [(thing, self.pick(name, others, objection, *at), at) for at, name in places]

        return self._by_name(key, pool, objection, question, read)

    def _by_name(
        self,
        key: str,
        pool: Pool[T],
        objection: Objection[T],
        question: Callable[[str, str, T, Any], Question],
        read: Callable[[T, Any, str], list[R]],
    ) -> list[R]:
        self.asked.add(key)
        written = getattr(self.data, key) or {}
        for name, thing in pool.options() if self._listener else ():
            if self._listener and not objection(thing):
                typed = next((typed for typed in written if fold(typed) == fold(name)), name)
                answer = self._listener.question(question(name, typed, thing, written.get(typed)))
                written = written if answer is None else {typed: answer} | written
        found: list[R] = []
        before, seen = self.named, []
        for typed in sorted(written, key=fold):
            try:
                if (thing := self.pick(typed, pool, objection, key, typed)) in seen:
                    message = f"{quote(typed)} is listed twice, under two names."
                    self.report(Fault(Code.NO_EFFECT, message, "Join the two."), key, typed)
                seen.append(thing)
                found += read(thing, written[typed], typed)
            except Skipped as skipped:
                self._unsound |= skipped.doubtful
            self.named = before
        return found

    def pick(self, name: str, pool: Pool[T], objection: Objection[T] | None, *key: str | int) -> T:
        """The thing that a name stands for. A fault in it is reported at `key`."""
        thing = pool.find(name, objection)
        if isinstance(thing, Fault):
            if self._dry:
                return self._stand_in(self._dry, name, pool, objection)
            doubts = self.side.referee.doubts
            if doubts.may_know(name):
                raise Skipped
            fault = explained(thing, name, self.side.rules)
            if self.report(fault, *key) and thing.code is Code.UNKNOWN_FIGHTER:
                doubts.introduce([name])  # The slip may be where the fighter was first named.
            raise Skipped
        if isinstance(thing, _PARTIES):
            self.named += (thing,)
        if objection and (against := objection(thing)):
            self.object(against, *key)
        return thing

    def _stand_in(
        self,
        dry: DryRun,
        name: str | None,
        pool: Pool[T],
        objection: Objection[T] | None,
        preview: Preview[T] | None = None,
    ) -> T:
        """The answer that a dry run makes up for a choice."""

        def against(thing: T) -> Fault | None:
            return (objection and objection(thing)) or (preview and preview(thing)[1])

        thing = dry.choose(name, pool, against)
        if isinstance(thing, _PARTIES):
            self.named += (thing,)
        return thing

    def _choice(
        self,
        key: str,
        label: Label,
        pool: Pool[T],
        objection: Objection[T] | None,
        preview: Preview[T] | None = None,
        least: int = 1,
        most: int = 1,
        listed: bool = False,
        repeats: bool = False,
        everyone: str | None = None,
    ) -> Callable[..., Question]:
        """How to build a choice's question, which is slow and so waits until someone needs it."""

        def question(answer: Any, price_all: bool = False) -> Question:
            may_stand = answer is not None or not least
            passed_over = may_stand and self._listener and not self._listener.attends(self.path)
            options = [] if passed_over else list(pool.options())
            settled = answer is not None and not listed and len(options) > _FEW
            choices = []
            for name, thing in () if settled else options:
                fault = objection(thing) if objection else None
                if not fault or fault.code.kind is not Kind.IMPOSSIBLE:
                    # Most of a long list is refused, and a price is seldom wanted for those.
                    within_reach = not fault or fault.code is Code.NOT_ENOUGH_XP
                    priced = preview if price_all or within_reach else None
                    detail, ahead = priced(thing) if priced else (_detail(thing), None)
                    choices.append(_as_choice(name, thing, detail, fault or ahead))
            bounds = (least, most, listed, repeats, everyone)
            return Question.of(self.at(key), label, "choice", answer, None, tuple(choices), *bounds)

        return question


AnyAsk = Ask[Model]
"""For a rule that reads no key of the entry that it is handed."""
_PARTIES = (Fighter, Gang)


def _faces(roll: Any) -> list[Any]:
    return roll if isinstance(roll, list) else [] if roll is None else [roll]


def _against(thing: T, objection: Objection[T] | None) -> str:
    fault = objection(thing) if objection else None
    return fault.message if fault else ""


def _of_each(thing: object, label: str) -> Label:
    return About(thing, label) if isinstance(thing, Fighter) else label


def _as_choice(name: str, thing: object, detail: int | str, fault: Fault | None) -> Choice:
    message, code = (fault.message, fault.code) if fault else ("", None)
    if isinstance(detail, int):
        return Choice(name, f"{detail} credits", message, code, detail, thing)
    return Choice(name, detail, message, code, None, thing)


def _detail(thing: object) -> str:
    return thing.type.name if isinstance(thing, Fighter) else ""
