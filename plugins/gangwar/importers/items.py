"""Which item a line of equipment names."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from gangwar.engine.rules.kit.fittings import takes, variant
from gangwar.importers.matching import british, listed, loosely
from gangwar.importers.notes import Notes
from gangwar.importers.yaktribe import Thing
from gangwar.names import bare
from gangwar.schema.rules.catalogue import WEAPONS, ItemType
from gangwar.schema.rules.ruleset import Ruleset

_CRAFTED = re.compile(r"[-( ]*\bmaster[- ]?crafted\b\)?", re.IGNORECASE)
_QUALIFIED = re.compile(r"(.+?)(?: ?\(| - | w/| with )(.+)", re.IGNORECASE)
_FILLERS = frozenset({"armour", "pattern", "w", "with", "and"})
_AMMO = re.compile(r"\b(?:ammunition|rounds?|shells?)\b")
_MODES = frozenset({"melee", "ranged", "ammo"})


class Piece(NamedTuple):
    """An item by its proper name, or by the export's if the rules lack it."""

    name: str
    crafted: bool = False


def _words(name: str) -> frozenset[str]:
    """The words that tell one item from another, whatever their order or plurals."""
    words = re.findall(r"[^\W_]+", _AMMO.sub("ammo", british(name).casefold()))
    return frozenset(word.removesuffix("s") for word in words) - _FILLERS


class ItemFinder:
    def __init__(self, rules: Ruleset, notes: Notes) -> None:
        self.rules, self.notes = rules, notes

    def count(self, things: Sequence[Thing]) -> Counter[Piece]:
        """Count the items on some lines. A weapon with a line for each profile counts once."""
        found = [self._find(_CRAFTED.sub("", thing.name).strip()) for thing in things]
        weapons = [kind for kind in found if kind and not kind.is_fitting]
        lines: defaultdict[Piece, Counter[frozenset[str]]] = defaultdict(Counter)
        for thing, known in zip(things, found, strict=True):
            kind = self._suited(known, weapons) if known else self._guess(thing.name, weapons)
            crafted = bool(kind and kind.kind in WEAPONS and _CRAFTED.search(thing.name))
            piece = Piece(kind.name if kind else thing.name, crafted)
            lines[piece][_profile(thing.name, kind)] += thing.qty
            if kind and not listed(thing.name, self.rules.item_index):
                self.notes.add("Items taken as", f"{thing.name} as {kind.name}")
        return +Counter({piece: max(counts.values()) for piece, counts in lines.items()})

    def proper(self, names: Iterable[str]) -> Counter[Piece]:
        """Count items whose names come from the ruleset, and so need no guessing."""
        return Counter(Piece(self.rules.item_name(name)) for name in names)

    @cached_property
    def _by_words(self) -> dict[frozenset[str], ItemType]:
        items = self.rules.items.values()
        aliases = {_words(alias): kind for kind in items for alias in kind.aliases}
        return aliases | {_words(kind.name): kind for kind in items}

    def _named(self, name: str) -> ItemType | None:
        return listed(name, self.rules.item_index) or self._by_words.get(_words(name))

    def _find(self, name: str) -> ItemType | None:
        """The item of this name, or the weapon that it names with some of its profiles."""
        if (kind := self._named(name)) or not (parts := _QUALIFIED.fullmatch(name)):
            return kind
        return kind if _profile(name, kind := self._named(parts[1])) else None

    def _guess(self, name: str, weapons: list[ItemType]) -> ItemType | None:
        """Ammunition for a weapon beside it, or else an item with a remark in brackets."""
        words = _words(name)
        fitting = [
            kind
            for kind in self.rules.items.values()
            if kind.kind == "ammo"
            and words <= _words(kind.name)
            and any(
                takes(weapon, kind) and words - _words(weapon.name) - _MODES for weapon in weapons
            )
        ]
        alike = len({bare(kind.name) for kind in fitting}) == 1
        return fitting[0] if alike else loosely(name, self.rules.item_index)

    def _suited(self, kind: ItemType, weapons: list[ItemType]) -> ItemType:
        """The variant of a fitting that suits these weapons, since several can share a name."""
        if not kind.is_fitting or any(takes(weapon, kind) for weapon in weapons):
            return kind
        return next(iter(variant(bare(kind.name), weapons, self.rules)), kind)


def _profile(name: str, kind: ItemType | None) -> frozenset[str]:
    """The words with which a line names some of a weapon's profiles, as in `Plasma gun (low)`."""
    if not (kind and (parts := _QUALIFIED.fullmatch(name))):
        return frozenset()
    words = _words(parts[2])
    return words if words <= _MODES.union(*(_words(p.name) for p in kind.profiles)) else frozenset()
