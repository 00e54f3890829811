"""Checking that the names in a ruleset lead somewhere."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from gangwar.names import fold, nearest, quote, suggest
from gangwar.problems import Code, Fault, Path
from gangwar.ruleset.overlay import Faults
from gangwar.schema.catalogue import FighterType
from gangwar.schema.ruleset import Ruleset

_REFEREES_TABLES = ("injuries", "doc", "advancements", "plot", "reaction")
_DEFINING = {
    "gang_types": ("fighter_types", "like"),
    "items": ("kind", "like"),
    "territories": ("text", "like", "behaviour"),
}
_KINDS = {
    "items": ("item", Code.UNKNOWN_ITEM),
    "territories": ("territory", Code.UNKNOWN_TERRITORY),
    "tables": ("table", Code.UNKNOWN_NAME),
    "skills": ("skill set", Code.UNKNOWN_NAME),
}


class _Reference(NamedTuple):
    path: Path
    kind: str
    """The key of the ruleset under which the name should be."""
    name: str


def broken(before: Ruleset, after: Ruleset) -> Faults:
    """What house rules have named that is not there, or removed that is still needed."""
    for stat in before.experience.characteristics:
        if stat not in after.experience.characteristics:
            yield ("experience", "characteristics", stat), _needed(stat, "The referee")
    for table in _REFEREES_TABLES:
        if table not in after.tables:
            yield ("tables", table), _needed(table, "The referee")
    yield from _misspelt(before, after)
    were, are = _names(before), _names(after)
    reported = set()
    for path, kind, name in _references(after):
        if fold(name) in are[kind] or (kind, fold(name)) in reported:
            continue
        if fold(name) not in were[kind]:
            noun, code = _KINDS[kind]
            hint = suggest(name, getattr(after, kind), "Define it under `house_rules` as well.")
            yield path, Fault(code, f"The rules have no {noun} called {quote(name)}.", hint)
        elif kind == "tables" or {"starting_territories", "rows"} & set(path):
            # A removed item or skill set just drops out of the lists that name it.
            reported.add((kind, fold(name)))
            yield (kind, name), _needed(name, f"{quote(path[1])} under `{path[0]}`")


def _misspelt(before: Ruleset, after: Ruleset) -> Faults:
    """A new name that is nearly a listed one, and defines too little to be meant as new."""
    for key, defining in _DEFINING.items():
        old = getattr(before, key)
        for name, listing in getattr(after, key).items():
            bare = name not in old and listing.model_fields_set.isdisjoint(defining)
            if bare and (meant := nearest(name, old, cutoff=0.8)):
                message = f"{quote(name)} is not listed, so this would leave {meant} as it is."
                hint = f"Did you mean {meant}? For something new, give its `{defining[0]}`."
                yield (key, name), Fault(Code.UNKNOWN_NAME, message, hint)


def _needed(name: str, by: str) -> Fault:
    message = f"{by} cannot do without {quote(name)}."
    return Fault(Code.BAD_VALUE, message, "Replace it instead, or change what needs it.")


def _names(rules: Ruleset) -> dict[str, Mapping[str, object]]:
    return {
        "items": rules.item_index,
        "territories": rules.territory_index,
        "tables": {fold(name): table for name, table in rules.tables.items()},
        "skills": {fold(name): skills for name, skills in rules.skills.items()},
    }


def _references(rules: Ruleset) -> Iterator[_Reference]:
    def refer(kind: str, names: Iterable[str | None], *path: str) -> Iterator[_Reference]:
        return (_Reference(path, kind, name) for name in names if name)

    types: list[tuple[tuple[str, ...], FighterType]]
    types = [(("hirelings", name), hireling) for name, hireling in rules.hirelings.items()]
    for name, gang_type in rules.gang_types.items():
        at = ("gang_types", name)
        types += [((*at, "fighter_types", n), t) for n, t in gang_type.fighter_types.items()]
        for key in ("territory_table", "challenge_table", "advancement_table"):
            yield from refer("tables", [getattr(gang_type, key)], *at, key)
        yield from refer("territories", gang_type.starting_territories, *at, "starting_territories")
        for item in gang_type.prices:
            yield from refer("items", [item], *at, "prices", item)
    for path, fighter_type in types:
        yield from refer("items", fighter_type.equipment or (), *path, "equipment")
        for key in ("primary", "secondary"):
            yield from refer("skills", getattr(fighter_type, key), *path, key)
    for name, territory in rules.territories.items():
        yield from refer("tables", [territory.table], "territories", name, "table")
        yield from refer("items", territory.goods, "territories", name, "goods")
    of_territories = {fold(gang_type.territory_table) for gang_type in rules.gang_types.values()}
    of_territories |= {
        fold(row.table)
        for table in rules.tables.values()
        for row in table.rows.values()
        if row.table
    }
    for name, table in rules.tables.items():
        for rolls, row in table.rows.items():
            if row.table:
                yield from refer("tables", [row.table], "tables", name, "rows", rolls)
            elif fold(name) in of_territories:
                yield from refer("territories", [row.name], "tables", name, "rows", rolls)
