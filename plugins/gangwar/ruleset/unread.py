"""Finding the keys of house rules that nothing would read."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from gangwar.names import either, find, fold, quote, suggest
from gangwar.problems import Code, Fault, Path
from gangwar.ruleset.overlay import Faults
from gangwar.schema.base import Model
from gangwar.schema.formats.keys import BEHAVIOURS
from gangwar.schema.rules.catalogue import FighterType, Listing, Slots
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.tables import Row, Table
from gangwar.schema.rules.territories import TerritoryType


class _Reads(NamedTuple):
    keys: str
    effects: tuple[str, ...] = ()


_ROW_KEYS = {
    "injuries": _Reads(
        "effect stats recovery convalescence lasting skill xp attacker_xp repeat",
        ("out cold", "enmity", "multiple", "captured", "critical", "death", "repair"),
    ),
    "doc": _Reads("effect recovery", ("death", "injury")),
    "advancements": _Reads("effect take learn value skill", ("specialist",)),
    "escape": _Reads("effect recovery", ("death", "captured")),
    "names": _Reads(""),
    "plot": _Reads("effect", ("duel",)),
    "reaction": _Reads("effect", ("leaves", "hired gun", "demoted")),
    "challenge": _Reads("effect", ("duel", "plot")),
    "territories": _Reads("table"),
    "reinforcements": _Reads("recruits promote"),
}
"""What is read of a row, in each kind of table."""
_SHARED_TABLES = ("injuries", "doc", "advancements", "plot", "reaction")
_KINDS_OF_OWN_TABLES = {"escape": "escape", "stabilised": "injuries"}
"""Any other of a game's own tables has only names."""

_OF_TERRITORIES = dict.fromkeys(" ".join(BEHAVIOURS.values()).split())
_OF_ROWS = dict.fromkeys(" ".join(reads.keys for reads in _ROW_KEYS.values()).split())


def unread(before: Ruleset, after: Ruleset) -> Faults:
    """The keys that house rules set and nothing reads. Only what they change is judged."""
    for name, territory in after.territories.items():
        origins = before.territories.get(name), find(territory.like or "", after.territories)
        yield from _territory(territory, [origin for origin in origins if origin])
        if territory.has_boons and territory != before.territories.get(name):
            yield from _boons(territory, after)
    kinds = table_kinds(after)
    for name, table in after.tables.items():
        if table != before.tables.get(name):
            yield from _table(name, table, kinds.get(fold(name), set()), before)
    old_slots = dict(_slots(before))
    for path, slots in _slots(after):
        if slots.every > 1 and not slots.per and slots != old_slots.get(path):
            yield _idle((*path, "every"), "without `per`", "Add `per`, or delete it.")
    yield from _prices(before, after)
    for key in ("items", "territories", "hirelings", "gang_types"):
        yield from _aliases(key, getattr(before, key), getattr(after, key))


def referees_tables(rules: Ruleset) -> dict[str, str]:
    """The tables that the referee rolls on by name, each with its kind."""
    own = {name: _KINDS_OF_OWN_TABLES.get(name, "names") for name in rules.game.own_tables}
    return {name: name for name in _SHARED_TABLES} | own


def table_kinds(rules: Ruleset) -> dict[str, set[str]]:
    """What each table is rolled for, by folded name."""
    uses: list[tuple[str | None, str]] = [*referees_tables(rules).items()]
    uses += [(name, "injuries") for name in rules.injury_tables.values()]
    for gang_type in rules.gang_types.values():
        uses += (gang_type.territory_table, "territories"), (gang_type.challenge_table, "challenge")
        uses.append((gang_type.advancement_table, "advancements"))
    uses += [(territory.table, "reinforcements") for territory in rules.territories.values()]
    uses += [(row.table, "territories") for t in rules.tables.values() for row in t.rows.values()]
    kinds: dict[str, set[str]] = {}
    for name, kind in uses:
        if name:
            kinds.setdefault(fold(name), set()).add(kind)
    return kinds


def _territory(territory: TerritoryType, origins: list[TerritoryType]) -> Faults:
    reads = BEHAVIOURS[territory.behaviour] if territory.behaviour else ""
    for key in _keys_set(territory, _OF_TERRITORIES):
        inherited = any(getattr(origin, key) == getattr(territory, key) for origin in origins)
        # A number in the text of a territory that is only text is there for players to apply.
        told = not territory.behaviour and f"${key}" in territory.text.replace("${", "$")
        if key not in reads.split() and not (inherited or told):
            where = f"where the behaviour is {territory.behaviour or 'only text'}"
            hint = f"Delete it, or make {territory.name} `like` a territory that uses it."
            yield _idle(("territories", territory.name, key), where, hint)


def _boons(territory: TerritoryType, rules: Ruleset) -> Faults:
    at = ("territories", territory.name)
    yield from _unlisted((*at, "enhanced"), territory.enhanced, rules.gang_type_index, "gang type")
    types = {fold(kind.name): kind for _, kind in fighter_types(rules)}
    for path, boons in (((*at, *key), boons) for key, boons in territory.variants.items()):
        if territory.behaviour and boons.goes_under_use:
            hint = "Give these boons to a territory of their own."
            yield _idle(path, f"under `use`, where the behaviour is {territory.behaviour}", hint)
        income, supply, haggle = boons.income, boons.supply, boons.haggle
        items = [*boons.equipment, *(supply.items if supply else ())]
        items += haggle.helped_by if haggle else ()
        fighters = [income.helper if income else None]
        fighters += [boons.retainers.type] if boons.retainers else []
        others = income.alongside if income else ()
        yield from _unlisted(path, items, rules.item_index, "item")
        yield from _unlisted(path, filter(None, fighters), types, "fighter type")
        yield from _unlisted(path, others, rules.territory_index, "territory")


def _unlisted(path: Path, names: Iterable[str], index: Mapping[str, Listing], what: str) -> Faults:
    for name in names:
        if fold(name) not in index:
            hint = suggest(name, (listing.name for listing in index.values()))
            yield path, Fault(Code.UNKNOWN_NAME, f"No {what} is called {quote(name)}.", hint)


def _table(name: str, table: Table, kinds: set[str], before: Ruleset) -> Faults:
    if not kinds:
        otherwise = "Name it as a gang type's or a territory's table, or delete it."
        hint = suggest(name, before.tables, otherwise)
        yield ("tables", name), Fault(Code.UNKNOWN_NAME, f"Nothing rolls on {quote(name)}.", hint)
        return
    rolled = {id(table.row(face)) for face in table.die.faces}
    for rolls, row in table.rows.items():
        path = ("tables", name, "rows", rolls)
        if id(row) not in rolled and "reinforcements" not in kinds:  # Its roll is modified.
            yield _idle(path, f"on a {table.die}", "Delete the row, or change the `die`.")
        yield from _row(row, path, sorted(kinds))


def _row(row: Row, path: Path, kinds: list[str]) -> Faults:
    keys = [key for kind in kinds for key in _ROW_KEYS[kind].keys.split()]
    effects = [effect for kind in kinds for effect in _ROW_KEYS[kind].effects]
    where = f"in a table for {either(kinds)}"
    for key in _keys_set(row, _OF_ROWS):
        if key not in keys or path[-1] == key == "repeat":
            hint = f"Delete it. A row here can have {either(['name', 'text', *keys])}."
            yield _idle((*path, key), where, hint)
        elif key == "effect" and row.effect not in effects:
            message = f"The effect {quote(row.effect)} means nothing {where}."
            yield (*path, key), Fault(Code.BAD_VALUE, message, f"Choose from {either(effects)}.")
        elif key == "repeat" and row.repeat:
            yield from _row(row.repeat, (*path, key), kinds)


def _slots(rules: Ruleset) -> Iterator[tuple[Path, Slots]]:
    yield ("composition", "exclusive_slots"), rules.composition.exclusive_slots
    for category, slots in rules.composition.slots.items():
        yield ("composition", "slots", category), slots
    for path, fighter_type in fighter_types(rules):
        if fighter_type.slots:
            yield (*path, "slots"), fighter_type.slots


def fighter_types(rules: Ruleset) -> Iterator[tuple[Path, FighterType]]:
    for name, hireling in rules.hirelings.items():
        yield ("hirelings", name), hireling
    for name, gang_type in rules.gang_types.items():
        for called, fighter_type in gang_type.fighter_types.items():
            yield ("gang_types", name, "fighter_types", called), fighter_type


def _prices(before: Ruleset, after: Ruleset) -> Faults:
    for name, gang_type in after.gang_types.items():
        origins = before.gang_types.get(name), find(gang_type.like or "", after.gang_types)
        types = [*gang_type.fighter_types, *after.hirelings]
        known = {"", *map(fold, types)}
        for item, prices in gang_type.prices.items():
            for typed in prices:
                if fold(typed) not in known and not any(
                    typed in origin.prices.get(item, ()) for origin in origins if origin
                ):
                    message = f"{name} has no fighter type called {quote(typed)} to pay this."
                    hint = suggest(typed, types, "Name a type, or add it to `fighter_types`.")
                    path = ("gang_types", name, "prices", item, typed)
                    yield path, Fault(Code.UNKNOWN_TYPE, message, hint)


def _aliases(key: str, before: Mapping[str, Listing], after: Mapping[str, Listing]) -> Faults:
    names = {fold(name): name for name in after}
    for name, listing in after.items():
        for alias in listing.aliases:
            shipped = name in before and alias in before[name].aliases
            if not shipped and (taken := names.get(fold(alias), name)) != name:
                message = f"{quote(alias)} would still mean {taken}, and never {name}."
                hint = f"Delete the alias, or remove {taken} with `null`."
                yield (key, name, "aliases"), Fault(Code.DUPLICATE_NAME, message, hint)


def _keys_set(block: Model, keys: Collection[str]) -> list[str]:
    """Which of these keys a block sets. One that is 0, false or empty asks for nothing."""
    return [key for key in keys if getattr(block, key)]


def _idle(path: Path, where: str, hint: str) -> tuple[Path, Fault]:
    return path, Fault(Code.UNKNOWN_KEY, f"{quote(path[-1])} would have no effect {where}.", hint)
