"""Checking that the names in a ruleset lead somewhere."""

from collections.abc import Container, Iterable, Iterator, Mapping

from gangwar.names import find, fold, quote, suggest
from gangwar.problems import Code, Fault, Path
from gangwar.schema.catalogue import FighterType
from gangwar.schema.ruleset import Ruleset

Faults = Iterator[tuple[Path, Fault]]


def missing(before: Ruleset, after: Ruleset) -> Faults:
    """What house rules have removed that the referee cannot do without."""
    needed: list[tuple[Path, Iterable[str], Mapping[str, object]]] = [
        (("tables",), ("injuries", "doc", "advancements", "plot", "reaction"), after.tables),
        (("tables",), _tables_in_use(after), after.tables),
        (
            ("experience", "characteristics"),
            before.experience.characteristics,
            after.experience.characteristics,
        ),
    ]
    for path, names, kept in needed:
        for name in names:
            if find(name, kept) is None and (
                path != ("tables",) or fold(name) in map(fold, before.tables)
            ):
                message = f"The rules cannot do without {quote(name)}."
                yield (*path, name), Fault(Code.BAD_VALUE, message, "Replace it instead.")


def _tables_in_use(rules: Ruleset) -> list[str]:
    return [name for _, name in _table_references(rules)]


def _table_references(rules: Ruleset) -> Iterator[tuple[Path, str]]:
    for name, gang_type in rules.gang_types.items():
        for key in ("territory_table", "challenge_table", "advancement_table"):
            if table := getattr(gang_type, key):
                yield ("gang_types", name, key), table
    for name, territory in rules.territories.items():
        if territory.table:
            yield ("territories", name, "table"), territory.table
    for name, rolled in rules.tables.items():
        for rolls, row in rolled.rows.items():
            if row.table:
                yield ("tables", name, "rows", rolls), row.table


def dangling(rules: Ruleset) -> Faults:
    """Every name that refers to nothing."""
    tables = {fold(name) for name in rules.tables}
    skill_sets = {fold(name) for name in rules.skills}

    def items(path: Path, names: Iterable[str]) -> Faults:
        return _unknown(path, names, rules.item_index, rules.items, Code.UNKNOWN_ITEM, "item")

    def territories(path: Path, names: Iterable[str]) -> Faults:
        index, code = rules.territory_index, Code.UNKNOWN_TERRITORY
        return _unknown(path, names, index, rules.territories, code, "territory")

    def fighter_types(path: Path, types: dict[str, FighterType]) -> Faults:
        for name, fighter_type in types.items():
            yield from items((*path, name, "equipment"), fighter_type.equipment or ())
            for key in ("primary", "secondary"):
                sets, code = getattr(fighter_type, key), Code.UNKNOWN_NAME
                yield from _unknown(
                    (*path, name, key), sets, skill_sets, rules.skills, code, "skill set"
                )

    for path, table in _table_references(rules):
        yield from _unknown(path, [table], tables, rules.tables, Code.UNKNOWN_NAME, "table")
    yield from fighter_types(("hirelings",), rules.hirelings)
    for name, gang_type in rules.gang_types.items():
        path = ("gang_types", name)
        yield from territories((*path, "starting_territories"), gang_type.starting_territories)
        yield from fighter_types((*path, "fighter_types"), gang_type.fighter_types)
        for item in gang_type.prices:
            yield from items((*path, "prices", item), [item])
    for name, territory in rules.territories.items():
        yield from items(("territories", name, "goods"), territory.goods)


def _unknown(
    path: Path,
    names: Iterable[str],
    index: Container[str],
    known: Iterable[str],
    code: Code,
    what: str,
) -> Faults:
    for name in names:
        if fold(name) not in index:
            hint = suggest(name, known, "Define it under `house_rules` as well.")
            yield path, Fault(code, f"The rules have no {what} called {quote(name)}.", hint)
