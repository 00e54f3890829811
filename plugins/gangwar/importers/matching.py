"""Finding the ruleset's names among another tracker's freer spellings."""

import re
from collections.abc import Mapping
from typing import TypeVar

from gangwar.engine.asking.side import Side
from gangwar.engine.rules.fighters.titles import Title, Types
from gangwar.names import fold
from gangwar.schema.fighters import CATEGORIES, Category
from gangwar.schema.rules.catalogue import FighterType

T = TypeVar("T")
Statline = Mapping[str, int | None]

_BRACKETED = re.compile(r"\s*\([^()]*\)")
_SPECIALIST = re.compile(r"\(?\bspecialist\b\)?", re.IGNORECASE)
_HINTS: dict[str, Category] = {fold(category): category for category in CATEGORIES} | {
    "brute": "special",
    "beast": "special",
    "bountyhunter": "hired-gun",
    "scum": "hired-gun",
}


def british(name: str) -> str:
    return re.sub(r"(?i)\barmor(?!u)", "armour", name).replace("*", "").strip()


def listed(name: str, index: Mapping[str, T]) -> T | None:
    """Find a name, allowing for American spelling, plurals and a heavy weapon's star."""
    plain = fold(british(name))
    spellings = (fold(name), plain, plain.removesuffix("s"), f"{plain}s")
    return next((index[spelling] for spelling in spellings if spelling in index), None)


def loosely(name: str, index: Mapping[str, T]) -> T | None:
    """Find a name as `listed` does, or else without its brackets, as in `Cawdor (HoF)`."""
    return listed(name, index) or listed(_BRACKETED.sub("", name), index)


def fighter_type(name: str, stats: Statline, side: Side) -> Title | None:
    """Find a type by its name, or else by its words or category. The stats settle any doubt."""
    bare = _BRACKETED.sub("", _SPECIALIST.sub("", name)).strip() or "Ganger"
    types = Types(side)
    title = types.title(name) or types.title(bare)
    if not title:
        alike = _alike(bare, side)
        if not alike:
            return None
        title = Title(min(alike, key=lambda kind: _distance(kind.stats, stats)))
    lines = dict(enumerate(title.kind.statlines, 1))
    profile = min(title.profiles or lines, key=lambda number: _distance(lines[number], stats))
    return title._replace(profiles=(profile,))


def is_specialist(type_name: str) -> bool:
    return bool(_SPECIALIST.search(type_name))


def _alike(name: str, side: Side) -> list[FighterType]:
    if found := listed(name, side.rules.fighter_type_index[side.type.name]):
        return [found]
    prefixes = {"gang", *_words(side.type.name)}

    def own_words(text: str) -> list[str]:
        return [word for word in _words(text) if word not in prefixes]

    words, own = own_words(name), side.type.fighter_types.values()
    anyone = [*own, *side.rules.hirelings.values()]
    return (
        [kind for kind in anyone if own_words(kind.name) == words]
        or [kind for kind in own if _ends_with(_words(kind.name), words)]
        or [kind for kind in own if [kind.category] == words]
        or [kind for kind in anyone if _ends_with(words, [fold(w) for w in kind.name.split()])]
        or [kind for kind in anyone if _is_part(name, kind)]
    )


def _is_part(name: str, kind: FighterType) -> bool:
    """Whether a name is a longer one with words left out, as `Servitor Ogryn` is."""
    typed, *names = (
        set(re.findall(r"\w+", n.casefold())) for n in (name, kind.name, *kind.aliases)
    )
    return len(typed) > 1 and any(typed <= words for words in names)


def _ends_with(words: list[str], end: list[str]) -> bool:
    return bool(end) and words[-len(end) :] == end


def _distance(one: Statline, other: Statline) -> int:
    return sum(value != other[stat] for stat, value in one.items())


def likely_category(name: str, wounds: int | None) -> Category:
    """Guess the category of a type that the rules lack."""
    words = _words(name)
    hinted = (_HINTS.get(word) for word in (fold(name), *words))
    return next(filter(None, hinted), "champion" if (wounds or 0) > 1 else "ganger")


def _words(name: str) -> list[str]:
    return [fold(word) for word in _BRACKETED.sub("", name).split()]
