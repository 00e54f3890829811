"""Reading numbers, dates, dice and lists from the text that people write."""

import datetime as dt
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Any, TypeVar, cast

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, ValidationInfo

from gangwar.names import fold, quote, suggest
from gangwar.problems import Code, Fault

T = TypeVar("T")

MOST_DIGITS = 9
MOST_COPIES = 100
MOST_ENTRIES = 1000
_LISTS = (list, tuple)

_TERMS = frozenset({"skills", "advances", "injuries", "primary", "secondary", "powers", "traits"})
"""Keys that take any name, and whose names never have a comma."""
_ANY_NAMES = frozenset(
    {
        "tactics",
        "won",
        "outsiders",
        "formerly",
        "aliases",
        "gear",
        "kit",
        "rematch_scenarios",
        "after",
    }
)
"""Keys that take any name, which may have a comma if it stands in a list."""
_SEVERAL = re.compile(r"(?:\([^()]*+\)|[^,;\n，、])++")


class Misread(ValueError):
    """A fault in a value, as an exception that pydantic will collect with the others."""

    def __init__(self, code: Code, message: str, hint: str | Callable[[], str]) -> None:
        """`hint` may be a function, for one that is slow to find and may never be shown."""
        super().__init__(message)
        self.code, self.hint = code, hint

    @property
    def fault(self) -> Fault:
        return Fault(self.code, str(self), self.hint() if callable(self.hint) else self.hint)


def _shape(value: object) -> str:
    """What a message calls a value that is no plain text, or else an empty string."""
    return "A list" if isinstance(value, list) else "A block" if isinstance(value, dict) else ""


_NUMBER = re.compile(
    r"(?P<sign>[-+−–—‐‑]?) ?(?P<digits>\d+|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.0{1,2})?"
    r" ?(?:credits?|creds?|cr|c|¢|xp|rep|reputation)?",
    re.IGNORECASE,
)


def _number(value: object) -> int:
    if isinstance(value, str) and value.isdecimal() and len(value) <= MOST_DIGITS:
        return int(value)
    if isinstance(value, int):
        return value
    if not isinstance(value, str) or not (match := _NUMBER.fullmatch(value.strip())):
        message = f"{_shape(value) or quote(value)} is not a whole number."
        raise Misread(Code.BAD_VALUE, message, "Write it in digits, such as 70.")
    digits = re.sub(r"\D", "", match["digits"])
    if len(digits) > MOST_DIGITS:
        message = f"{quote(value)} is past the limit of {MOST_DIGITS} digits a number."
        raise Misread(Code.OVER_LIMIT, message, "Write a smaller number.")
    return int(digits) if match["sign"] in ("", "+") else -int(digits)


def _copies(count: int) -> int:
    if count > MOST_COPIES:
        message = f"A count of {count} is past the limit of {MOST_COPIES}."
        raise Misread(Code.OVER_LIMIT, message, "Write a smaller `count`.")
    return count


def _faces(value: object) -> int | str | list[int | str]:
    if isinstance(value, str) and len(value) < 3 and value.isdecimal():
        return int(value)
    if isinstance(value, list):
        return [_face(face) for face in value]
    if isinstance(value, str) and "," in value and re.fullmatch(r"\d\d?(, ?\d\d?)+", value):
        return [int(face) for face in value.split(",")]
    return _face(value)


def _face(value: object) -> int | str:
    """A number, or the name of a table's result."""
    named = isinstance(value, str) and not value.isdecimal() and not _NUMBER.fullmatch(value)
    return str(value) if named else _number(value)


_MONTHS = "january february march april may june july august september october november december"
_DAY, _MONTH, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<month>[a-z]{3,9})\.?", r"[1-9]\d{3}"
_DASH = "[-/.–−‐‑]"
_DATES = (
    rf"(?P<year>{_YEAR}){_DASH}(?P<month>\d\d?){_DASH}(?P<day>\d\d?)(?:[t ]\d\d:\d\d(?::\d\d)?)?",
    rf"{_DAY}[ -]{_MONTH},?[ -](?P<year>{_YEAR})",
    rf"{_MONTH} {_DAY},? (?P<year>{_YEAR})",
)


def show_day(day: dt.date | None) -> str:
    """A day as pages print it, such as `9 Jan 2027`. A campaign's start has no date."""
    return f"{day.day} {day:%b} {day.year}" if day else "At the start"


def read_date(value: object) -> dt.date:
    if isinstance(value, dt.date):
        return value
    if kind := _shape(value):
        raise Misread(Code.BAD_DATE, f"{kind} is no date.", "Write one day, as in 2027-01-09.")
    return _date(" ".join(str(value).split()))


@lru_cache(maxsize=1 << 12)
def _date(typed: str) -> dt.date:
    hint = "Write the year first, as in 2027-01-09, or name the month, as in 9 Jan 2027."
    text = typed.lower()
    match = next(filter(None, (re.fullmatch(pattern, text) for pattern in _DATES)), None)
    if not match:
        two_ways = re.fullmatch(r"\d\d?[-/.]\d\d?[-/.]\d+", text)
        cause = "has its year last, a form that reads two ways" if two_ways else "is no date"
        raise Misread(Code.BAD_DATE, f"{quote(typed)} {cause}.", hint)
    month = match["month"]
    named = (n for n, name in enumerate(_MONTHS.split(), 1) if name.startswith(month))
    try:
        number = int(month) if month.isdecimal() else next(named, 0)
        return dt.date(int(match["year"]), number, int(match["day"]))
    except ValueError:
        message = f"The date {quote(typed)} is not in the calendar."
        raise Misread(Code.BAD_DATE, message, f"Check the day and month. {hint}") from None


def _line(text: str) -> str:
    if line := " ".join(text.split()):
        return line
    raise Misread(Code.BAD_VALUE, "This text is empty.", "Write something, or remove the key.")


def _listed(value: object) -> object:
    return _few_enough(value) if isinstance(value, _LISTS) else [value]


def _few_enough(value: object) -> object:
    if isinstance(value, (list, dict)) and len(value) > MOST_ENTRIES:
        message = f"This is past the limit of {MOST_ENTRIES:,} entries under one key."
        raise Misread(Code.OVER_LIMIT, message, "Write fewer; `count` buys several of an item.")
    return value


def _names(value: object, info: ValidationInfo) -> object:
    listed = isinstance(value, _LISTS)
    if info.field_name in _TERMS or (info.field_name in _ANY_NAMES and not listed):
        if value == "null":
            return ()
        for name in value if isinstance(value, _LISTS) else [value]:
            _refuse_several(name, may_be_one=info.field_name in _ANY_NAMES)
    names = _few_enough(value) if listed else [value]
    return [_line(name) if isinstance(name, str) else name for name in cast(list[object], names)]


def _refuse_several(name: object, may_be_one: bool) -> None:
    """Refuse several names typed as one, under a key that would accept them as a new name."""
    if isinstance(name, str) and len(parts := _SEVERAL.findall(name.strip())) > 1:
        message = f"{quote(name.strip())} would be read as one name."
        hint = f"Write a list, as in `[{', '.join(part.strip()[:40] for part in parts[:6])}]`."
        one = f"write `[{quote(name.strip())}]`" if may_be_one else "leave out the punctuation"
        raise Misread(Code.BAD_VALUE, message, f"{hint} If it is one name, {one}.")


def spelt(word: object, spellings: dict[str, str], what: str) -> str:
    """The proper spelling of one of a few words. `spellings` is keyed by folded word."""
    if isinstance(word, str) and (proper := spellings.get(fold(word))):
        return proper
    message = f"{_shape(word) or quote(word)} is not {what}."
    raise Misread(Code.UNKNOWN_NAME, message, lambda: suggest(str(word), spellings.values()))


def one_of(words: tuple[str, ...], what: str) -> BeforeValidator:
    spellings = {fold(word): word for word in words}
    return BeforeValidator(lambda word: spelt(word, spellings, what))


class OrSingle:
    """Marks a list for which a single value may stand, so that editors accept both."""

    @staticmethod
    def __get_pydantic_json_schema__(core: Any, handler: Any) -> dict[str, Any]:
        array = handler(core)
        return {"anyOf": [array, array["items"]]}


_AS_NUMBER = BeforeValidator(_number)

Number = Annotated[int, _AS_NUMBER]
Amount = Annotated[int, Field(ge=0), _AS_NUMBER]
Positive = Annotated[int, Field(ge=1), _AS_NUMBER]
Count = Annotated[Positive, AfterValidator(_copies)]
Date = Annotated[dt.date, PlainValidator(read_date, json_schema_input_type=str)]
Digits = Annotated[
    str,
    BeforeValidator(lambda n: str(n) if type(n) is int else n, json_schema_input_type=int | str),
]
"""A number that names one of several choices."""
Line = Annotated[str, AfterValidator(_line)]
Listed = Annotated[tuple[T, ...], BeforeValidator(_listed), OrSingle]
Names = Annotated[tuple[str, ...], BeforeValidator(_names), OrSingle]
ByName = Annotated[dict[str, T], BeforeValidator(_few_enough)]
Faces = int | str | list[int | str]
Roll = Annotated[Faces, PlainValidator(_faces, json_schema_input_type=Faces)]
Waivers = dict[Annotated[str, one_of(tuple(map(str, Code)), "a problem code")], Line]
