"""Finding the ruleset's names among another tracker's freer spellings."""

import re
from collections.abc import Mapping
from typing import TypeVar

from gangwar.names import fold
from gangwar.schema.fighters import CATEGORIES, Category
from gangwar.schema.rules.catalogue import FighterType, GangType
from gangwar.schema.rules.ruleset import Ruleset

T = TypeVar("T")

_BRACKETED = re.compile(r"\s*\([^()]*\)")
_SPECIALIST = re.compile(r"\(?\bspecialist\b\)?", re.IGNORECASE)
_HINTS: dict[str, Category] = {fold(category): category for category in CATEGORIES} | {
    "brute": "special",
    "beast": "special",
    "bountyhunter": "hired-gun",
    "scum": "hired-gun",
}


def listed(name: str, index: Mapping[str, T]) -> T | None:
    """Also in American spelling, in the other number, or with a heavy weapon's star."""
    british = fold(re.sub(r"(?i)\barmor(?!u)", "armour", name).rstrip("* "))
    spellings = (fold(name), british, british.removesuffix("s"), f"{british}s")
    return next((index[spelling] for spelling in spellings if spelling in index), None)


def gang_type(name: str, rules: Ruleset) -> GangType | None:
    """What is in brackets is mostly a book, as in `Cawdor (HoF)`."""
    index = rules.gang_type_index
    return listed(name, index) or listed(_BRACKETED.sub("", name), index)


def is_specialist(type_name: str) -> bool:
    return bool(_SPECIALIST.search(type_name))


def fighter_type(
    name: str, stats: Mapping[str, int | None], gang: GangType, rules: Ruleset
) -> FighterType | None:
    """By its name, else by the end of its name or by its category, with the nearest statline."""
    index = rules.fighter_type_index.get(gang.name) or {
        fold(kind.name): kind for kind in rules.hirelings.values()
    }
    bare = _BRACKETED.sub("", _SPECIALIST.sub("", name)).strip() or "Ganger"
    if found := listed(name, index) or listed(bare, index):
        return found
    prefixes = {"gang", *_words(gang.name)}
    words = [word for word in _words(bare) if word not in prefixes]
    own = gang.fighter_types.values()
    named = [
        kind
        for kind in [*own, *rules.hirelings.values()]
        if words and [w for w in _words(kind.name) if w not in prefixes] == words
    ]
    ending = [kind for kind in own if words and _words(kind.name)[-len(words) :] == words]
    generic = [kind for kind in own if [kind.category] == words]
    return min(
        named or ending or generic,
        key=lambda kind: sum(kind.stats[stat] != value for stat, value in stats.items()),
        default=None,
    )


def likely_category(name: str, wounds: int | None) -> Category:
    """For a type that the rules lack."""
    words = _words(name)
    hinted = (_HINTS.get(word) for word in (fold(name), *words))
    return next(filter(None, hinted), "champion" if (wounds or 0) > 1 else "ganger")


def _words(name: str) -> list[str]:
    return [fold(word) for word in _BRACKETED.sub("", name).split()]
