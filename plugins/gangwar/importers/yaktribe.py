"""The models of YakTribe's JSON export of a gang."""

import html
import json
import re
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ValidationError, model_validator

from gangwar.files.folder import MOST_BYTES
from gangwar.names import fold, quote
from gangwar.schema.fighters import Stats
from gangwar.schema.games import GAMES
from gangwar.schema.values import MOST_COPIES, Amount, Misread, Number

GAME = GAMES["2023"]
"""The edition of the game that YakTribe keeps gangs for."""

T = TypeVar("T")

_WHERE_TO_GET = "Save the gang's JSON export from YakTribe, not its page or its printout."
_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff\ufffe\uffff]"
)


class NotAnExport(Exception):
    """A file is no YakTribe export. The exception's text says why."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


def _prose(value: object) -> object:
    if isinstance(value, str | int):
        text = "\n".join(html.unescape(str(value)).splitlines())
        return _UNPRINTABLE.sub("", text).strip()
    return value


def _line(value: object) -> object:
    text = _prose(value)
    return " ".join(text.split()) if isinstance(text, str) else text


def _named(text: str) -> str:
    if not text:
        raise ValueError("This name is empty.")
    return text


def _filled(value: object) -> object:
    if not isinstance(value, list):
        return value
    return [item for item in value if _line(item) not in (None, "")]


Prose = Annotated[str, BeforeValidator(_prose)]
Line = Annotated[str, BeforeValidator(_line)]
Name = Annotated[Line, AfterValidator(_named)]
Many = Annotated[list[T], BeforeValidator(_filled)]


class _Part(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, value: object) -> object:
        if not isinstance(value, dict):
            return value
        return {key: inner for key, inner in value.items() if inner not in (None, "")}


class Thing(_Part):
    """An item, a skill, an injury or a territory. A bare name will do."""

    name: Name
    qty: Amount = 1

    @model_validator(mode="before")
    @classmethod
    def _bare(cls, value: object) -> object:
        return value if isinstance(value, dict) else {"name": value}

    @model_validator(mode="after")
    def _within_limit(self) -> "Thing":
        if self.qty > MOST_COPIES:
            raise ValueError(f"A qty of {self.qty} is past the limit of {MOST_COPIES}.")
        return self


class Ganger(_Part):
    name: Line = ""
    type: Line = "Fighter"
    stats: Stats
    """Current values, with injuries and advancements in them."""
    cost: Amount
    """The whole value, gear and advancements included."""
    xp: Amount = 0
    kills: Amount = 0
    advance_count: Amount = 0
    equipment: Many[Thing] = []
    skills: Many[Thing] = []
    injuries: Many[Thing] = []
    status: Line = "Alive"
    notes: Prose = ""
    image: Line = ""

    @property
    def state(self) -> str:
        """The status, however it was typed."""
        return fold(self.status.rstrip("."))

    @model_validator(mode="before")
    @classmethod
    def _with_stats(cls, value: object) -> object:
        if not isinstance(value, dict):
            return value
        if missing := [stat.lower() for stat in GAME.stats if stat.lower() not in value]:
            raise ValueError(f"It lacks the stat {quote(missing[0])}.")
        # YakTribe writes 0 where a card has a dash.
        stats = {stat: value[stat.lower()] for stat in GAME.stats}
        return value | {
            "stats": {s: "-" if v in (0, "0", "", None) else v for s, v in stats.items()}
        }


class Export(_Part):
    gang_name: Name
    gang_type: Name
    gangers: Many[Ganger]
    credits: Number
    reputation: Amount
    gang_rating: Number | None = None
    meat: Number = 0
    alignment: Line = ""
    allegiance: Line = ""
    territories: Many[Thing] = []
    campaign_territories: Many[Thing] = []
    campaign_rackets: Many[Thing] = []
    stash: Many[Thing] = []
    gang_notes: Prose = ""
    gang_image: Line = ""


def read_export(content: bytes) -> Export:
    if len(content) > MOST_BYTES:
        raise NotAnExport(f"It is past the size limit of 1 MB. {_WHERE_TO_GET}")
    try:
        document = json.loads(content, object_pairs_hook=_no_repeats, parse_float=_decimal)
    except json.JSONDecodeError as error:
        raise NotAnExport(f"It is not JSON: {error.msg}. {_WHERE_TO_GET}", error.lineno) from None
    except UnicodeDecodeError:
        raise NotAnExport("It is not UTF-8 text. Export it again, or save it as UTF-8.") from None
    except (RecursionError, ValueError):
        raise NotAnExport(f"It is nested too deep, or has a huge number. {_WHERE_TO_GET}") from None
    if not isinstance(document, dict) or not isinstance(document.get("gang"), dict):
        raise NotAnExport(f'It has no "gang" in it. {_WHERE_TO_GET}')
    try:
        return Export.model_validate(document["gang"])
    except ValidationError as error:
        raise NotAnExport(_cause(error)) from None


def _decimal(text: str) -> str:
    """Read `5.0` as 5, as a spreadsheet writes it. Any other fraction is left to be refused."""
    return text.removesuffix(".0")


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    block: dict[str, Any] = {}
    for key, value in pairs:
        if block.setdefault(key, value) != value:
            raise NotAnExport(f"It gives {quote(key)} twice, differently. Keep the right one.")
    return block


def _cause(error: ValidationError) -> str:
    first = error.errors()[0]
    place = "".join(f"[{s}]" if isinstance(s, int) else f".{s}" for s in first["loc"])
    reason = first.get("ctx", {}).get("error") or f"{first['msg']}."
    said = reason.fault.message if isinstance(reason, Misread) else reason
    return f"At gang{place}: {'This is missing.' if first['type'] == 'missing' else said}"
