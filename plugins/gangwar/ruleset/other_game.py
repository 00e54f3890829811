"""Telling a player that a name belongs to another edition of the game.

A campaign never loads that edition. `only-in/` lists the names that each edition alone has, and a
list is read only when a name has not been found.
"""

import json
import pkgutil
import re
from collections.abc import Iterable
from functools import cache

from gangwar.names import an, find, fold, quote
from gangwar.problems import Code, Fault
from gangwar.schema.games import GAMES, Year
from gangwar.schema.rules.ruleset import Ruleset

_NOT_FOUND = (
    *(Code.UNKNOWN_NAME, Code.UNKNOWN_TYPE, Code.UNKNOWN_ITEM, Code.UNKNOWN_TERRITORY),
    *(Code.NOT_HELD, Code.BAD_ROLL),
)


def list_of(year: Year) -> str:
    """The file, in this package, of the names that only one edition of the game has."""
    return f"only-in/{year}.json"


def names_in(rules: Ruleset) -> dict[str, Iterable[str]]:
    """The names that a file can use under these rules, by what they are."""
    gangs, tables = rules.gang_types.values(), rules.tables
    fighters = [*rules.hirelings.values(), *(t for g in gangs for t in g.fighter_types.values())]
    bargains = (kind.boons.bargain for kind in rules.territories.values() if kind.boons)
    injuries = (find(name, tables) for name in ("injuries", *rules.injury_tables.values()))
    tactics = tables["tactics"].rows.values() if "tactics" in tables else ()
    return {
        "characteristic": rules.game.stats,
        "category": rules.game.categories,
        "item": [*rules.items, *(alias for item in rules.items.values() for alias in item.aliases)],
        "gang type": [name for gang in gangs for name in (gang.name, *gang.aliases)],
        "fighter type": [
            *(name for kind in fighters for name in (kind.name, *kind.aliases)),
            *(bargain.who for bargain in bargains if bargain),
        ],
        "territory": rules.territories,
        "skill": rules.skill_index.values(),
        "skill set": rules.skills,
        "power": rules.power_index.values(),
        "upgrade": [name for group in rules.upgrades.values() for name in group.options],
        "injury": [row.name for table in injuries if table for row in table.rows.values()],
        "action": rules.post_cycle.actions,
        "Tactic": [*rules.tactics.cards, *(row.name for row in tactics)],
    }


def of_another_game(name: str, rules: Ruleset) -> str | None:
    """A sentence that says so, if a name is another edition's and these rules lack it."""
    for year in GAMES.keys() - {rules.game.year}:
        if kind := _kinds(year).get(fold(name)):
            own = [one for names in names_in(rules).values() for one in names]
            # A house rule may have added it, or these rules may only spell it another way.
            if _gist(name) not in map(_gist, own) and fold(name) not in map(fold, own):
                return (
                    f"{quote(name)} is {an(kind)} of the {year} edition of the game, "
                    f"and this campaign plays the {rules.game.year} edition."
                )
    return None


def explained(fault: Fault, name: str, rules: Ruleset) -> Fault:
    """The fault of a name that was not found, which says so if it is another edition's."""
    message = of_another_game(name, rules) if fault.code in _NOT_FOUND else None
    return fault._replace(message=message or fault.message)


def _gist(name: str) -> set[str]:
    """A name's words, whatever their order, plurals and punctuation."""
    return {word.removesuffix("s") for word in re.findall(r"\w+", name.casefold())}


@cache
def _kinds(year: Year) -> dict[str, str]:
    """What each of an edition's own names is, by folded name."""
    listed = json.loads(pkgutil.get_data("gangwar.ruleset", list_of(year)) or b"{}")
    return {fold(name): kind for kind, names in listed.items() for name in names}
