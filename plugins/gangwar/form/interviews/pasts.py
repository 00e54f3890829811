"""What a gang's file may simply state. No rule asks for these, so the form does."""

from collections.abc import Iterator

from gangwar.engine.asking.questions import Question, Shape
from gangwar.form.drafts.draft import Sheet
from gangwar.problems import Path
from gangwar.schema.games import Game

_OPENING: dict[str, tuple[str, Shape]] = {
    "credits": ("credits in hand", "number"),
    "reputation": ("Reputation", "number"),
    "territories": ("territories, if not just those of a new gang", "names"),
    "wins": ("battles won", "number"),
    "draws": ("battles drawn", "number"),
    "losses": ("battles lost", "number"),
}
_VETERAN: dict[str, tuple[str, Shape]] = {
    "xp": ("XP, as their card has it now", "number"),
    "skills": ("skills from the start", "names"),
    "advances": ("characteristics and skills gained since", "names"),
    "injuries": ("Lasting Injuries", "names"),
    "recovering": ("in Recovery", "flag"),
    "specialist": ("a Specialist", "flag"),
    "dead": ("dead, and only remembered", "flag"),
    "value": ("the final value, if not as worked out", "number"),
}
_ANYONE: dict[str, tuple[str, Shape]] = {"story": ("a few words about the fighter", "text")}


def of_the_gang(sheet: Sheet) -> Iterator[Question]:
    """The questions of an `opening`, if the gang's file has one."""
    return _questions(sheet, ("opening",), _OPENING if "opening" in sheet.data else {})


def following(question: Question, sheet: Sheet, game: Game) -> Iterator[Question]:
    """The questions that follow one for a fighter's name in a gang's file."""
    match question.path:
        case ("fighters", int(), "name"):
            keys = _VETERAN | _ANYONE if "opening" in sheet.data else _ANYONE
            keys = {key: asked for key, asked in keys.items() if not game.foreign([key])}
            yield from _questions(sheet, question.path[:-1], keys)


def _questions(sheet: Sheet, path: Path, keys: dict[str, tuple[str, Shape]]) -> Iterator[Question]:
    for key, (label, shape) in keys.items():
        if not isinstance(sheet.at((*path, key, 0)), dict):  # Entries have cards of their own.
            yield Question((*path, key), label, shape, least=0)
