"""The editions of the game itself, which differ in what a fighter's card holds.

A ruleset, such as `gang-war-3` or `dominion-2`, is a campaign for one of these.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from gangwar.names import both, fold
from gangwar.problems import Code, Fault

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
Year = Literal["2023", "2026"]

STAT_NAMES = {
    "M": "Movement",
    "WS": "Weapon Skill",
    "BS": "Ballistic Skill",
    "S": "Strength",
    "T": "Toughness",
    "W": "Wounds",
    "I": "Initiative",
    "A": "Attacks",
    "Sv": "Save",
    "Ld": "Leadership",
    "Cl": "Cool",
    "Wil": "Willpower",
    "Int": "Intelligence",
}
"""The characteristics of every edition, in card order."""
STAT_SPELLINGS = {fold(word): stat for stat, name in STAT_NAMES.items() for word in (stat, name)}


@dataclass(frozen=True)
class Game:
    """One edition of the game: its statline, its weapon profiles and its kinds of fighter."""

    year: Year
    stats: tuple[str, ...]
    """The characteristics, in card order."""
    target_numbers: frozenset[str]
    """The characteristics that are written as `4+`, in which lower is better."""
    weapon_columns: Mapping[str, tuple[str, ...]]
    """Each heading of a weapon's profile, with the keys of the figures that go under it."""
    categories: tuple[Category, ...]
    """The kinds of fighter, in the order of a roster."""
    own_keys: tuple[str, ...]
    """Keys of items and fighter types that mean nothing in another edition."""
    report_keys: tuple[str, ...] = ()
    """The same, of reports and gangs' files. Those of just one format are in `formats/`."""
    own_tables: tuple[str, ...] = ()
    """The tables that it alone rolls on by name. In another edition a club may use these names."""

    def better(self, stat: str) -> int:
        """What one step better adds to a characteristic."""
        return -1 if stat in self.target_numbers else 1

    def show(self, stat: str, value: int | None) -> str:
        """A characteristic as a card prints it."""
        if value is None:
            return "-"
        if stat in self.target_numbers:
            return f"{value}+"
        return f'{value}"' if stat == "M" else str(value)

    @cached_property
    def words(self) -> set[str]:
        """Its characteristics, its categories, and its keys of profiles, items and fighters."""
        figures = (key for keys in self.weapon_columns.values() for key in keys)
        return {*self.stats, *self.categories, *figures, *self.own_keys}

    def foreign(self, words: Iterable[str]) -> Fault | None:
        """A fault if any of these words belongs only to another edition of the game."""
        for word in words:
            if word not in self.words and (years := _years_with(word)):
                message = self._belongs_to(years, word)
                return Fault(Code.UNKNOWN_NAME, message, "Mend it, or check `ruleset`.")
        return None

    def foreign_key(self, key: str) -> Fault | None:
        """A fault if a report's key belongs only to another edition of the game."""
        years = [game.year for game in GAMES.values() if key in game.report_keys]
        if not years or self.year in years:
            return None
        hint = "Remove it, or check `ruleset` in campaign.yml."
        return Fault(Code.UNKNOWN_KEY, self._belongs_to(years, key), hint)

    def _belongs_to(self, years: list[Year], word: str) -> str:
        return (
            f"`{word}` belongs to the {both(years)} edition of the game, "
            f"and this campaign plays the {self.year} edition."
        )

    def incomplete(self, statline: Iterable[str]) -> Fault | None:
        """A fault unless these are all of its characteristics, and no others."""
        given = list(statline)
        hint = f"List all {len(self.stats)}, in card order: {' '.join(self.stats)}."
        if foreign := self.foreign(given):
            return foreign._replace(hint=hint)
        missing = [stat for stat in self.stats if stat not in given]
        message = f"This statline lacks {both(missing)}."
        return Fault(Code.MISSING_ANSWER, message, hint) if missing else None


GAMES: dict[Year, Game] = {
    "2023": Game(
        "2023",
        stats=("M", "WS", "BS", "S", "T", "W", "I", "A", "Ld", "Cl", "Wil", "Int"),
        target_numbers=frozenset({"WS", "BS", "I", "Ld", "Cl", "Wil", "Int"}),
        weapon_columns={
            "Range": ("short", "long"),
            "Acc": ("aim_short", "aim_long"),
            "Str": ("strength",),
            "AP": ("ap",),
            "D": ("damage",),
            "Am": ("ammo",),
        },
        categories=(
            *("leader", "champion", "prospect", "specialist", "ganger", "juve"),
            *("special", "hanger-on", "hired-gun", "spyrer"),
        ),
        own_keys=(
            *("rarity", "hire_rarity", "illegal", "master_crafted", "outlaw"),
            *("contract", "counts_as_hero", "counts_as_ganger"),
        ),
        report_keys=(
            *("specialist", "master_crafted", "webbed", "rescued", "captives", "bounty", "fee"),
            *("modifier", "target", "workers", "suit", "card", "recruit_roll", "recruits"),
        ),
    ),
    "2026": Game(
        "2026",
        stats=("M", "WS", "BS", "S", "T", "W", "I", "A", "Sv", "Ld", "Cl", "Wil", "Int"),
        target_numbers=frozenset({"WS", "BS", "Sv"}),
        weapon_columns={
            "SR": ("short",),
            "LR": ("long",),
            "Str": ("strength",),
            "AP": ("ap",),
            "L": ("lethality",),
        },
        categories=(
            *("leader", "champion", "ganger", "prospect"),
            *("special", "hanger-on", "hired-gun"),
        ),
        own_keys=("trade_points", "tiers"),
        own_tables=(
            *("escape", "stabilised", "tactics"),
            *("deployment", "objective", "side job", "crew"),
        ),
    ),
}


def _years_with(word: str) -> list[Year]:
    return [game.year for game in GAMES.values() if word in game.words]


def statline_of(row: list[object]) -> dict[str, object] | None:
    """A card's row by characteristic, if it is as long as some edition's statline."""
    fitting = (game.stats for game in GAMES.values() if len(game.stats) == len(row))
    return next((dict(zip(stats, row, strict=True)) for stats in fitting), None)
