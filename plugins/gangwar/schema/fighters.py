"""The words for fighters: their categories and characteristics."""

from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, ValidatorFunctionWrapHandler, WrapValidator

from gangwar.names import fold
from gangwar.problems import Code
from gangwar.schema.values import Amount, Misread, Number, one_of, spelt

Category = Literal[
    "leader",
    "champion",
    "prospect",
    "specialist",
    "ganger",
    "juve",
    "special",
    "hanger-on",
    "hired-gun",
    "spyrer",
]
CATEGORIES: tuple[Category, ...] = get_args(Category)
HEROES = frozenset({"leader", "champion"})
RANK_AND_FILE = frozenset({"ganger", "juve"})
HENCHMEN = RANK_AND_FILE | {"prospect", "specialist"}
STANDARD = HEROES | HENCHMEN

Status = Literal["active", "captive", "dead", "retired", "sold", "left"]

STATS = {
    "M": "Movement",
    "WS": "Weapon Skill",
    "BS": "Ballistic Skill",
    "S": "Strength",
    "T": "Toughness",
    "W": "Wounds",
    "I": "Initiative",
    "A": "Attacks",
    "Ld": "Leadership",
    "Cl": "Cool",
    "Wil": "Willpower",
    "Int": "Intelligence",
}
"""The characteristics, in card order."""
TARGET_NUMBERS = frozenset({"WS", "BS", "I", "Ld", "Cl", "Wil", "Int"})
STAT_SPELLINGS = {fold(word): stat for stat, name in STATS.items() for word in (stat, name)}


def better(stat: str) -> int:
    """What one step better adds to a characteristic."""
    return -1 if stat in TARGET_NUMBERS else 1


def show_stat(stat: str, value: int | None) -> str:
    if value is None:
        return "-"
    return f"{value}+" if stat in TARGET_NUMBERS else f'{value}"' if stat == "M" else str(value)


def show_category(category: str) -> str:
    return {"hanger-on": "Hanger-on", "hired-gun": "Hired Gun"}.get(category, category.title())


def _stat_value(value: object) -> object:
    if not isinstance(value, str):
        return value
    return None if value.lower() in ("-", "–", "—", "−", "none", "null") else value.rstrip('+"”″')


class Statline(dict[str, int | None]):
    """Stats that were written as a card's row, which describes a type, and not by name."""


def _once_each(value: object) -> object:
    if not isinstance(value, dict) or value.keys() <= STATS.keys():
        return value
    named = [STAT_SPELLINGS.get(fold(word)) for word in value]
    if twice := next((stat for stat in STATS if named.count(stat) > 1), None):
        message = f"{twice} is repeated: {STATS[twice]} is the same characteristic."
        raise Misread(Code.REPEATED_KEY, message, "Delete one of the two.")
    return value


def _statline(value: object, check: ValidatorFunctionWrapHandler) -> object:
    if not isinstance(value, list):
        return check(_once_each(value))
    if len(value) != len(STATS):
        message = f"A statline has {len(STATS)} values, not {len(value)}."
        hint = f"Give {' '.join(STATS)} in that order, with `none` for one that is blank."
        raise Misread(Code.BAD_VALUE, message, hint)
    row = dict(zip(STATS, value, strict=True))
    plain = all(isinstance(one, str) and one.isdecimal() and len(one) < 3 for one in value)
    return Statline({stat: int(one) for stat, one in row.items()} if plain else check(row))


AnyCategory = Annotated[Category, one_of(CATEGORIES, "a category")]
AnyStatus = Annotated[Status, one_of(get_args(Status), "a status")]
Stat = Annotated[str, BeforeValidator(lambda word: spelt(word, STAT_SPELLINGS, "a characteristic"))]
Steps = Annotated[dict[Stat, Number], BeforeValidator(_once_each)]
"""Changes of characteristics, in which 1 is a step better and -1 a step worse."""
_StatValue = Annotated[Amount | None, BeforeValidator(_stat_value)]
Stats = Annotated[
    dict[Stat, _StatValue],
    WrapValidator(_statline, json_schema_input_type=list[int | str] | dict[str, int | str]),
]
