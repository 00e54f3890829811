"""What goes on a fighter's card, wherever it is shown."""

import re
from collections.abc import Iterable, Sequence
from copy import copy
from typing import Literal, NamedTuple

from gangwar.engine.model.events.wounds import with_effects
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.fighters.traits import listed_gear, special_rules, subtypes, upgrades_of
from gangwar.engine.rules.kit.loadouts import gear_by_set
from gangwar.engine.rules.kit.profiles import armour_save, field_save, gear_changes
from gangwar.schema.fighters import CATEGORIES, Category, show_category
from gangwar.schema.rules.catalogue import ItemType
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.gangs.weapons import Weapon, weapons_and_gear
from gangwar.views.lists import tallied

_SAVE_AT_TIMES = re.compile(r"([2-6])\+ (.+)")
"""A suit's special rule such as `5+ from the front`."""


class StatCell(NamedTuple):
    stat: str
    shown: str
    as_hired: str
    trend: Literal["better", "worse"] | None


class Kit(NamedTuple):
    """All that a fighter plays with, besides their statline."""

    weapons: list[Weapon]
    lists: dict[str, list[str]]
    """Save, gear, skills and so on, by heading. None is empty."""


def by_rank(fighters: Iterable[Fighter]) -> list[Fighter]:
    return sorted(fighters, key=lambda fighter: CATEGORIES.index(fighter.category))


def as_equipped(fighter: Fighter, rules: Ruleset) -> dict[str, Fighter]:
    """The fighter as each of their cards shows them, by equipment set, and still at full value.

    One who has no sets has a single card, whose name is empty.
    """
    if not fighter.sets:
        return {"": fighter}
    cards = {}
    for title, gear in gear_by_set(fighter, rules).items():
        cards[title] = card = copy(fighter)
        card.gear = gear
        card.revalued += fighter.value - card.value
    return cards


def rank_of(category: Category, subtypes: Sequence[str]) -> str:
    """A category and subtypes in words. `Special` is left out where subtypes say more."""
    named = [] if subtypes and category == "special" else [show_category(category)]
    return ", ".join([*named, *subtypes])


def statline(fighter: Fighter, rules: Ruleset) -> list[StatCell]:
    """A fighter's statline as it is on the table, with any mount or harness."""
    mounted = max((kind.movement or 0 for kind in listed_gear(fighter, rules)), default=0)
    stats = fighter.stats | {"M": mounted or fighter.stats["M"]}
    game, changes, found = rules.game, gear_changes(fighter, rules), []
    for stat in game.stats:
        now, was = stats[stat], fighter.base_stats[stat]
        if now is not None:
            now += changes.get(stat, 0)
        gain = 0 if now is None or was is None else (now - was) * game.better(stat)
        trend: Literal["better", "worse"] | None = (
            "better" if gain > 0 else "worse" if gain else None
        )
        found.append(StatCell(stat, game.show(stat, now), game.show(stat, was), trend))
    return found


def kit(fighter: Fighter, rules: Ruleset) -> Kit:
    weapons, gear = weapons_and_gear(fighter, rules)
    suits = [kind for kind in listed_gear(fighter, rules) if kind.worn == "suit"]
    with_the_save = {rule for suit in suits for rule in suit.rules if _SAVE_AT_TIMES.match(rule)}
    upgrades = _upgrades(fighter, rules)
    shown = (*fighter.type.subtypes, *upgrades)
    lists = {
        "Save": _saves(fighter, suits, rules),
        "Gear": gear,
        "Skills": fighter.skills,
        "Powers": list(fighter.powers),
        "Upgrades": upgrades,
        "Also": [name for name in subtypes(fighter, rules) if name not in shown],
        "Rules": [rule for rule in special_rules(fighter, rules) if rule not in with_the_save],
        "Injuries": tallied(with_effects(injury, rules.game) for injury in fighter.injuries),
        "Owner": [fighter.owner.name] if fighter.owner else [],
    }
    return Kit(weapons, {heading: names for heading, names in lists.items() if names})


def _saves(fighter: Fighter, suits: list[ItemType], rules: Ruleset) -> list[str]:
    """A fighter's saves, such as `5+` and `4+ from the front`. An undersuit betters both."""
    found = []
    if save := armour_save(fighter, rules):
        found.append(f"{save}+")
        worn = {kind.name: kind for kind in listed_gear(fighter, rules)}.values()
        bonus = sum(one.save_bonus for one in (*worn, *upgrades_of(fighter, rules)))
        for suit in sorted(suits, key=lambda suit: (suit.save is None, suit.save))[:1]:
            matches = filter(None, map(_SAVE_AT_TIMES.match, suit.rules))
            at_times = [(max(2, int(match[1]) - bonus), match[2]) for match in matches]
            found += [f"{roll}+ {when}" for roll, when in at_times if roll < save]
    if field := field_save(fighter, rules):
        found.append(f"{field}+ field")
    return found


def _upgrades(fighter: Fighter, rules: Ruleset) -> list[str]:
    """A fighter's upgrades, without those that show as gear or that only open a skill set."""
    picks = {taken.name: taken.picks for taken in fighter.upgrades}
    return tallied(
        f"{one.name} ({', '.join(picks[one.name])})" if picks.get(one.name) else one.name
        for one in upgrades_of(fighter, rules)
        if not any(item.startswith(one.name) or one.name.startswith(item) for item in one.gear)
        and one.name.partition(" ")[2] not in (*one.primary, *one.secondary)
    )


def condition(fighter: Fighter) -> str:
    """A fighter's condition in words, such as `fit`, `in Recovery` or `dead`."""
    if fighter.captor:
        return f"captive of {fighter.captor.name}"
    if not fighter.on_roster:
        return fighter.status
    if fighter.stashed:
        return "in the Stash"
    return "critical" if fighter.critical else "in Recovery" if fighter.recovering else "fit"
