"""The tables that players roll on."""

import re
from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import model_validator

from gangwar.names import both, counted, quote
from gangwar.problems import Code
from gangwar.schema.base import Model, key
from gangwar.schema.dice import AnyDie
from gangwar.schema.fighters import AnyCategory, Stat, Steps, show_category
from gangwar.schema.values import Amount, Count, Line, Listed, Misread, Names, one_of

RowEffect = Literal[
    "out cold",
    "enmity",
    "multiple",
    "captured",
    "critical",
    "death",
    "injury",
    "repair",
    "specialist",
    "duel",
    "plot",
    "leaves",
    "hired gun",
    "demoted",
]

Lesson = Literal[
    "random primary", "chosen primary", "random secondary", "chosen secondary", "chosen other"
]

AnyRowEffect = Annotated[RowEffect, one_of(get_args(RowEffect), "an effect")]
_RANGE = re.compile(r"(\d{1,3}) ?(?:[-–] ?(\d{1,3})|(\+)|([-–]))?")
_ENDLESS = 10**12


class Recruits(Model):
    """Fighters whom a territory gives for nothing."""

    category: AnyCategory = key("Their category, which any type described in place must have.", ...)
    type: Line | None = key("The type that they must be, if the gang's list has it.")
    count: Count = key("How many there are.", 1)
    allowance: Amount = key("The credits' worth of gear that they share.", 0)
    kit: Names = key("Gear that each comes with, outside the allowance.", ())

    @property
    def who(self) -> str:
        return self.type or show_category(self.category)

    def __str__(self) -> str:
        gear = [*self.kit, f"{self.allowance} credits of gear"] if self.allowance else self.kit
        return counted(self.count, self.who) + (f" with {both(gear)}" if gear else "")


class Row(Model):
    """One result of a table. A bare name stands for a row with nothing else."""

    shorthand = "name"

    name: Line = key("The result. In a territory table, the territory.", ...)
    text: str = key("What players are told about it.", "")
    effect: AnyRowEffect | None = key(
        "Injuries: `out cold`, `enmity`, `multiple`, `captured`, `critical`, `death`, "
        "`repair`. "
        "The Doc: `death`, `injury`. Advancements: `specialist`. Challenges: `duel`, `plot`. "
        "Taking sides: `duel`. Reactions: `leaves`, `hired gun`, `demoted`."
    )
    stats: Steps | None = key("Injuries: changes, in which -1 is one step worse.")
    recovery: bool = key("Injuries: the fighter goes into Recovery.", False)
    convalescence: bool = key("Injuries: no action or work in this sequence.", False)
    lasting: bool = key("Injuries: it stays on the card though it changes no stat.", False)
    skill: Line | None = key("Injuries: a skill gained.")
    xp: AnyDie | None = key("Injuries: a die of XP gained, written as `lesson`.")
    attacker_xp: Amount = key("Injuries: the XP that it earns the enemy who did it.", 0)
    repeat: "Row | None" = key("Injuries: the result for a fighter who already has this one.")
    take: Listed[Stat] = key("Advancements: the characteristics to choose from.", ())
    learn: Listed[Annotated[Lesson, one_of(get_args(Lesson), "a way to learn")]] = key(
        "Advancements: the skills on offer, such as `chosen primary` or `random secondary`.", ()
    )
    value: Amount = key("Advancements: the rise in the fighter's value.", 0)
    table: Line | None = key("Territories: the table to roll on next.")
    recruits: Listed[Recruits] = key("Reinforcements: who may join.", ())
    promote: Line | None = key("Reinforcements: a type of which one may become a Specialist.")


class Table(Model):
    """A table. A house rule replaces it whole."""

    die: AnyDie = key("D3, D6, 2D6 or D66.", ...)
    rows: dict[str, Row] = key("Results by roll: `4`, `1-3`, `8+`, or `0-` for 0 and under.", ...)

    @cached_property
    def _spans(self) -> list[tuple[int, int, Row]]:
        return [(*_span(rolls), row) for rolls, row in self.rows.items()]

    @model_validator(mode="after")
    def _one_row_a_roll(self) -> Self:
        faces = sorted(self.die.faces)
        rows = {roll: sum(low <= roll <= high for low, high, _ in self._spans) for roll in faces}
        missing = [roll for roll in faces if rows[roll] == 0]
        repeated = [roll for roll in faces if rows[roll] > 1]
        for rolls, cause in ((missing, "no row"), (repeated, "more than one row")):
            if rolls:
                message = f"This table has {cause} for {both(rolls)}."
                raise Misread(Code.BAD_VALUE, message, f"Give each roll of a {self.die} one row.")
        return self

    @property
    def reinforcements(self) -> str:
        """Who may join on each roll, in words."""
        sentences = [f"{self.die} less the roster's size."]
        for rolls, row in self.rows.items():
            promotion = [f"a promotion for a {row.promote}"] if row.promote else []
            if gifts := [*row.recruits, *promotion]:
                sentences.append(f"{rolls} brings {both(gifts)}.")
        return " ".join(sentences)

    def row(self, roll: int) -> Row:
        """The result of a roll. A modified roll past either end gives the row at that end."""
        for low, high, row in self._spans:
            if low <= roll <= high:
                return row
        return min(self._spans, key=lambda span: min(abs(roll - end) for end in span[:2]))[2]


def _span(rolls: str) -> tuple[int, int]:
    if not (match := _RANGE.fullmatch(rolls)):
        message = f"{quote(rolls)} is not a roll or a range of rolls."
        raise Misread(Code.BAD_VALUE, message, "Write a row's rolls as 4, 1-3 or 8+.")
    first, last, and_over, and_under = match.groups()
    return -_ENDLESS if and_under else int(first), _ENDLESS if and_over else int(last or first)
