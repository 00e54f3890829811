"""Before a battle: the Underdog, the scenarios that are open, and drawing crews and cards.

Nothing here changes the campaign. A report holds only the crew that results.
"""

from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from typing import NamedTuple

from gangwar.engine.asking.hooks import Hook
from gangwar.engine.model.state import Fighter, Gang
from gangwar.names import fold
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.scenarios import Scenario
from gangwar.schema.rules.territories import TerritoryType


class Strength(NamedTuple):
    """The measures that decide the Underdog, in order. They are taken before any hiring."""

    rating: int
    battles: int
    reputation: int

    @classmethod
    def of(cls, gang: Gang, rules: Ruleset) -> "Strength":
        return cls(gang.rating(rules), gang.battles, gang.reputation)


class OpenScenario(NamedTuple):
    scenario: Scenario
    forced_by: list[Gang]
    """The gangs that can insist on it, or none if it is played by agreement."""


class ScenarioRoll(NamedTuple):
    """A die that settles a part of the scenario, for the whole battle or for one gang."""

    table: str
    label: str
    gang: Gang | None = None
    nth: int = 0
    """Which of the gang's rolls on that table it is."""


SCENARIO_ROLLS = Hook[
    Callable[[Sequence[Gang], TerritoryType | None], Iterable[ScenarioRoll | str]]
]()
"""For a format whose scenarios are rolled: the dice for some gangs and a stake, and any remarks."""


def crew_size(gang: Gang, listed: int, rules: Ruleset) -> int:
    """How many fighters a gang picks where the scenario lists so many."""
    return -(-listed // 2) if fold(gang.type) in map(fold, rules.half_crews) else listed


def underdogs(gangs: Sequence[Gang], rules: Ruleset) -> list[Gang]:
    """The weakest of these gangs. If there are several, they roll off."""
    ratings = [gang.rating(rules) for gang in gangs]
    if max(ratings) - min(ratings) < rules.underdog_from:
        return []
    least = min(Strength.of(gang, rules) for gang in gangs)
    return [gang for gang in gangs if Strength.of(gang, rules) == least]


def held_by(gang: Gang, enemies: Sequence[Gang]) -> list[Fighter]:
    return [fighter for fighter in gang.roster if fighter.captor in enemies]


def open_scenarios(gangs: Sequence[Gang], rules: Ruleset) -> list[OpenScenario]:
    """The scenarios that these gangs can play. Those that a gang can force come first."""
    able = {
        "captive": [g for g in gangs if held_by(g, [enemy for enemy in gangs if enemy is not g])],
        "no territory": [gang for gang in gangs if not gang.territories],
        None: [],
    }
    return [
        OpenScenario(scenario, forcing)
        for occasion, forcing in able.items()
        for scenario in rules.scenarios.values()
        if scenario.needs == occasion and (forcing or not occasion)
    ]


def takes_a_place(fighter: Fighter) -> bool:
    """Whether a fighter is drawn and counted in a crew. A pet just comes with its owner."""
    return fighter.owner_id is None


def crew_deck(gang: Gang) -> list[Fighter]:
    """The fighters who can be drawn for a crew. Hangers-on fight only when chosen."""
    return [f for f in gang.roster if f.fit and takes_a_place(f) and f.category != "hanger-on"]


def with_pets(gang: Gang, owners: Sequence[Fighter]) -> list[Fighter]:
    return [*owners, *(pet for pet in gang.roster if pet.fit and pet.owner in owners)]


def shuffled(cards: Iterable[str], seed: str) -> list[str]:
    """The cards in an order fixed by the seed. Taking one out moves no other."""
    dealt: list[tuple[bytes, str]] = []
    for card in cards:
        copy = sum(card == other for _, other in dealt)
        dealt.append((sha256(f"{seed}\n{card}\n{copy}".encode()).digest(), card))
    return [card for _, card in sorted(dealt)]


def drawn_set(fighter: Fighter, seed: str) -> str:
    """The equipment set of a fighter who is drawn at random, which their player does not choose."""
    return next(iter(shuffled(fighter.sets, f"{seed} {fighter.name}")), "")


def extra_tactics(scenario: Scenario, rules: Ruleset, crew_gap: int, rating_gap: int) -> int:
    """How many more Tactics cards a side draws for being so many credits behind."""
    gap = {"crew": crew_gap, "rating": rating_gap, "none": 0}[scenario.extra_tactics]
    return max(0, gap) // rules.extra_tactics_per
