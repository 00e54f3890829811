"""The words for fighters: their categories and characteristics."""

from collections.abc import Callable
from typing import Annotated, Literal, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from gangwar.names import both, fold
from gangwar.problems import Code, Fault
from gangwar.schema.games import GAMES, STAT_NAMES, STAT_SPELLINGS, Game, statline_of
from gangwar.schema.games import Category as Category
from gangwar.schema.values import Amount, Misread, Number, one_of, spelt

CATEGORIES: tuple[Category, ...] = get_args(Category)
HEROES = frozenset({"leader", "champion"})
RANK_AND_FILE = frozenset({"ganger", "juve"})
HENCHMEN = RANK_AND_FILE | {"prospect", "specialist"}
STANDARD = HEROES | HENCHMEN

Status = Literal["active", "captive", "dead", "retired", "sold", "left"]


def show_category(category: str) -> str:
    """A category as players write it. The name of a fighter type is left as it is."""
    titled = category.title() if category in CATEGORIES else category
    return {"hanger-on": "Hanger-on", "hired-gun": "Hired Gun"}.get(category, titled)


def _stat_value(value: object) -> object:
    if not isinstance(value, str):
        return value
    return None if value.lower() in ("-", "–", "—", "−", "none", "null") else value.rstrip('+"”″')


class Statline(dict[str, int | None]):
    """Stats that were written as a card's row, which describes a type, and not by name."""


def _once_each(value: object) -> object:
    if not isinstance(value, dict) or value.keys() <= STAT_NAMES.keys():
        return value
    named = [STAT_SPELLINGS.get(fold(word)) for word in value]
    if twice := next((stat for stat in STAT_NAMES if named.count(stat) > 1), None):
        message = f"{twice} is repeated: {STAT_NAMES[twice]} is the same characteristic."
        raise Misread(Code.REPEATED_KEY, message, "Delete one of the two.")
    return value


def _statline(value: object, check: ValidatorFunctionWrapHandler) -> object:
    if not isinstance(value, list):
        return check(_once_each(value))
    if (row := statline_of(value)) is None:
        lengths = (f"{len(game.stats)} values in {game.year}'s rules" for game in GAMES.values())
        message = f"A statline has {both(lengths)}, not {len(value)}."
        hint = "Give them in the card's order, from M to Int, with `none` for one that is blank."
        raise Misread(Code.BAD_VALUE, message, hint)
    return Statline(check(row))


def check_edition(info: ValidationInfo, judge: Callable[[Game], Fault | None]) -> None:
    """Refuse what `judge` objects to, if the game's edition is the context of the validation.

    A ruleset has that context. A report has none, and the referee checks its words instead.
    """
    if isinstance(info.context, Game) and (fault := judge(info.context)):
        raise Misread(*fault)


def _own_word(word: str, info: ValidationInfo) -> str:
    check_edition(info, lambda game: game.foreign([word]))
    return word


AnyCategory = Annotated[Category, one_of(CATEGORIES, "a category"), AfterValidator(_own_word)]
AnyStatus = Annotated[Status, one_of(get_args(Status), "a status")]
Stat = Annotated[
    str,
    BeforeValidator(lambda word: spelt(word, STAT_SPELLINGS, "a characteristic")),
    AfterValidator(_own_word),
]
Steps = Annotated[dict[Stat, Number], BeforeValidator(_once_each)]
"""Changes of characteristics, in which 1 is a step better and -1 a step worse."""
_StatValue = Annotated[Amount | None, BeforeValidator(_stat_value)]
Stats = Annotated[
    dict[Stat, _StatValue],
    WrapValidator(_statline, json_schema_input_type=list[int | str] | dict[str, int | str]),
]
