"""What the rules ask and offer, as data. An error message and the report form are views of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from gangwar.engine.model.state import Fighter, Gang, GangId
from gangwar.names import counted, either, sentence
from gangwar.problems import Code, Fault, Path
from gangwar.schema.dice import Die

Shape = Literal["dice", "choice", "number", "text", "flag", "names", "statline"]


class Choice(NamedTuple):
    value: str
    detail: str = ""
    objection: str = ""
    """Why the rules do not allow it. It can still be picked, under a waiver."""
    code: Code | None = None
    """The objection's code."""
    price: int | None = None
    """What would be paid for it, if it is for sale."""
    thing: object = None
    """The fighter, item or other thing that `value` names."""


class About:
    """A question's label, with the fighters whom its answer belongs to.

    A form keeps an answer under those fighters, so a die that fell for one is never given to
    another. Any label that names one of the gang's fighters should be one of these.
    """

    def __init__(self, whom: Fighter | Sequence[Fighter], label: str) -> None:
        self.fighters = (whom,) if isinstance(whom, Fighter) else tuple(whom)
        self.label = label

    def __str__(self) -> str:
        return self.label


class Spending(NamedTuple):
    """The label of a question of what to buy, with the means to pay other than credits."""

    label: str
    funds: Callable[[], Mapping[str, int]]
    """What is left of each, by its name, such as Trade Points."""

    def __str__(self) -> str:
        return self.label


Label = str | About | Spending


class Question(NamedTuple):
    path: Path
    """Where in the file the answer goes."""
    label: str
    """What is wanted, as in `Seek Rare Item` or `the fighter who takes the action`."""
    shape: Shape
    answer: Any = None
    """What the file says so far."""
    die: Die | None = None
    choices: tuple[Choice, ...] = ()
    """For dice, these are the table's result for each face."""
    least: int = 1
    """How many values are wanted; 0 where the question may be passed over."""
    most: int = 1
    listed: bool = False
    """The answer is a list, even of one."""
    repeats: bool = False
    """One choice may be made more than once."""
    everyone: str | None = None
    """A word that stands for every choice that is allowed."""
    about: tuple[Fighter, ...] = ()
    """The fighters whom the answer belongs to."""
    unlisted: GangId | None = None
    """A gang whose fighters may be named though they are not among the choices."""
    funds: Callable[[], Mapping[str, int]] = dict
    """What there is to pay with, other than credits."""

    @classmethod
    def of(cls, path: Path, label: Label, *rest: Any, **fields: Any) -> "Question":
        """A question whose label may say whom it is about, or what there is to pay with."""
        about = label.fighters if isinstance(label, About) else ()
        funds = label.funds if isinstance(label, Spending) else dict
        return cls(path, str(label), *rest, **fields)._replace(about=about, funds=funds)

    @property
    def key(self) -> str:
        return next(step for step in reversed(self.path) if isinstance(step, str))

    @property
    def _dice_to_write(self) -> str:
        """The key with its dice left blank, such as `roll: [D6, D6]`."""
        dice = ", ".join([str(self.die)] * self.least)
        return f"`{self.key}: {f'[{dice}]' if self.listed else self.die}`"

    def unanswered(self, code: Code = Code.MISSING_ANSWER) -> Fault:
        key = self.key
        if self.die:
            dice = f"a {self.die}" if self.most == 1 else f"{self.how_many} {self.die}"
            later = self.path[-1] != key and self.path[-1]
            where = (
                f"as die {int(later) + 1} of the list under `{key}`"
                if later
                else f"here, as {self._dice_to_write}"
            )
            return Fault(
                code,
                f"{sentence(self.label)} wants {dice}.",
                f"Roll it, and write what fell {where}.",
            )
        legal = [choice.value for choice in self.choices if not choice.objection]
        among = f", with {either(legal)}" if 0 < len(legal) <= 15 else ""
        among = f", with their names or `{self.everyone}`" if self.everyone else among
        return Fault(code, f"{sentence(self.label)} is not given.", f"Add `{key}:` here{among}.")

    @property
    def how_many(self) -> str:
        exactly = "one" if self.most == 1 and self.die else str(self.most)
        return exactly if self.least == self.most else f"{self.least} to {self.most}"

    def miscounted(self, given: int) -> Fault:
        code = Code.SPARE_ANSWER if given > self.most else Code.MISSING_ANSWER
        wanted = f"{self.how_many} {self.die or ('names' if self.most > 1 else 'name')}"
        found = counted(given, "die", "dice") if self.die else counted(given, "name")
        hint = "Write just those." if given > self.most else "Add the rest to the list."
        if self.most == 1 and self.die in (Die.TWO_D6, Die.THREE_D6, Die.D66):
            hint = f"Write a {self.die} as one number, {self.die.span}."
        elif self.die and given < self.least:
            hint = f"Write each die, and no total, as {self._dice_to_write}."
        return Fault(code, f"{sentence(self.label)} wants {wanted}, and this has {found}.", hint)


Stock = Literal["fighters", "items", "upgrades"]


class Picking(NamedTuple):
    """The label of an offer whose entry begins with a choice from a long list.

    A form opens a picker for it, with that stock on its shelves.
    """

    label: str
    stock: Stock


Proposal = tuple[str | Picking, dict[str, Any]]
"""The label and the first keys of an entry. It becomes an `Offer` if its rule would take it."""


class Offer(NamedTuple):
    """An entry that could be added now."""

    path: Path
    label: str
    entry: dict[str, Any]
    """How it starts; its rule asks for the rest."""
    objection: str = ""
    first_choice: Callable[[dict[str, Any], bool], Question | None] | None = None
    """The first choice that the rule would ask of an entry with some start: see `Glance`."""
    picks_from: Stock | None = None
    """What that choice is among, if its label is a `Picking`."""


class Heading(Protocol):
    """A step, as far as a listener need know it."""

    @property
    def id(self) -> str: ...

    @property
    def title(self) -> str: ...


class Listener(Protocol):
    """Follows a replay question by question, and may answer where the file does not."""

    def begin(self, gang: Gang, step: Heading) -> None:
        """The questions that follow are for this gang and step."""

    def question(self, question: Question) -> Any:
        """An answer to use if the file has none."""

    def attends(self, path: Path) -> bool:
        """Whether it wants the offers at a path, and the choices that it need not answer there."""
        return True

    def has_pickers(self) -> bool:
        """Whether it shows a blank `Picking` even if nothing can be had, which saves a trial."""
        return False

    def owed(self, path: Path, starts: Iterable[dict[str, Any]]) -> None:
        """The list at `path` should have an entry that starts like each of these."""
        return

    def offers(self, offers: Iterable[Offer]) -> Offer | None:
        """One to take up, after which the rest are offered again. Each costs a trial to reach."""
