"""Slips of the pen that would otherwise pass: a word that is no name, and a doubled line."""

import re
from collections.abc import Iterable

from gangwar.engine.asking.pools import misspelt
from gangwar.engine.asking.side import Side
from gangwar.names import fold, quote, says_nothing
from gangwar.problems import Code, Fault
from gangwar.ruleset.other_game import of_another_game
from gangwar.schema.rules.ruleset import Ruleset

_PLACEHOLDERS = frozenset(
    {"nobody", "noone", "non", "nada", "zero", "empty", "blank", "x", "yes", "true"}
    | {"tbc", "tbd", "tba", "todo", "unknown", "notapplicable", "nokills", "noinjuries"}
)
_NUMBER = re.compile(r"[+x×]?\d+[x×]?")


def not_a_name(typed: str, taken_for: str) -> Fault | None:
    """The objection to `n/a`, `nobody` or a bare number, where any name would be accepted."""
    word = fold(typed).strip(".!?()")
    if _NUMBER.fullmatch(word):
        cause, hint = "a number", "Write the name, or leave it out if there is none."
    elif says_nothing(typed) or word in _PLACEHOLDERS:
        cause, hint = "no name", "If there is none, leave it out."
    else:
        return None
    message = f"{quote(typed)} is {cause}, but would be taken for {taken_for}."
    return Fault(Code.NOT_A_NAME, message, hint)


def stray_name(typed: str, listed: Iterable[str], taken_for: str) -> Fault | None:
    """The objection to an unlisted name that is nearly a listed one, or is no name at all."""
    return misspelt(typed, listed, taken_for) or not_a_name(typed, taken_for)


def other_edition(typed: str, rules: Ruleset) -> Fault | None:
    """The objection to a name of the game's other edition, where any name would be accepted."""
    message = of_another_game(typed, rules)
    hint = "It would have no effect here. Write this edition's name for it, or remove it."
    return Fault(Code.OTHER_EDITION, message, hint) if message else None


def not_an_injury(typed: str, rules: Ruleset) -> Fault | None:
    """The objection to an unlisted injury that is a roll, as `Hobbled (46)` is, or no name."""
    table, taken_for = rules.tables["injuries"], "an injury that changes nothing"
    rolls = (int(digits) for digits in re.findall(r"(?<![\w.])\d\d\b", typed))
    if roll := next((roll for roll in rolls if roll in table.die.faces), None):
        message = f"{quote(typed)} has a roll in it, but would be taken for {taken_for}."
        return Fault(Code.NOT_A_NAME, message, f"A {roll} is {table.row(roll).name}: write that.")
    return not_a_name(typed, taken_for)


def written_twice(side: Side, deed: object, what: str) -> Fault | None:
    """The objection to a deed that `side.used` has counted already. `what` says it in words."""
    if not side.used[deed]:
        return None
    message = f"{what} is written twice, and would count twice."
    return Fault(Code.WRITTEN_TWICE, message, "Delete one, unless it really happened twice.")
