"""Checking that the names in a ruleset lead somewhere."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import get_args

from gangwar.names import fold, nearest, quote, suggest
from gangwar.problems import Code, Fault, Path
from gangwar.ruleset.other_game import explained
from gangwar.ruleset.overlay import Faults
from gangwar.ruleset.unread import fighter_types, referees_tables, table_kinds, unread
from gangwar.schema.rules.catalogue import ItemKind
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.tables import Recruits, Row
from gangwar.schema.rules.upgrades import Upgrade

_A_SLIP = 0.9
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
    "gang_types": ("gang type", Code.UNKNOWN_TYPE),
    "powers": ("discipline", Code.UNKNOWN_NAME),
    "upgrades": ("upgrade", Code.UNKNOWN_NAME),
    "hirelings": ("hireling", Code.UNKNOWN_TYPE),
}


_Reference = tuple[Path, str, str]
"""Where a name stands, the key of the ruleset under which it should be, and the name."""


def broken(before: Ruleset, after: Ruleset) -> Faults:
    """The faults of house rules: names that lead nowhere, needed things removed, idle keys."""
    if after.game is not before.game:
        message = "A house rule cannot change the edition of the game."
        hint = "Remove it. `ruleset`, in campaign.yml, decides the edition."
        return iter([(("game_edition",), Fault(Code.BAD_VALUE, message, hint))])
    # A name that leads nowhere leaves other keys unread, which is not a second fault.
    names = chain(_dangling(before, after), _misspelt(before, after), _nearly_listed(before, after))
    first = next(names, None)
    return chain([first], names) if first else unread(before, after)


def _dangling(before: Ruleset, after: Ruleset) -> Faults:
    for stat in before.experience.characteristics:
        if stat not in after.experience.characteristics:
            yield ("experience", "characteristics", stat), _needed(stat, "The referee")
    for table in referees_tables(before):
        if table in before.tables and table not in after.tables:
            yield ("tables", table), _needed(table, "The referee")
    were, are = _names(before), _names(after)
    reported = set()
    for path, kind, name in _references(after):
        if fold(name) in are[kind] or (kind, fold(name)) in reported:
            continue
        if fold(name) not in were[kind]:
            noun, code = _KINDS[kind]
            hint = suggest(name, getattr(after, kind), "Define it under `house_rules` as well.")
            fault = Fault(code, f"The rules have no {noun} called {quote(name)}.", hint)
            yield path, explained(fault, name, after)
        elif kind == "tables" or {"starting_territories", "rows"} & set(path):
            # A removed item or skill set just drops out of the lists that name it.
            reported.add((kind, fold(name)))
            yield (kind, name), _needed(name, f"{quote(path[1])} under `{path[0]}`")


def _misspelt(before: Ruleset, after: Ruleset) -> Faults:
    """New entries whose names are nearly listed ones, and that define too little to be new."""
    for key, defining in _DEFINING.items():
        old = getattr(before, key)
        for name, listing in getattr(after, key).items():
            bare = name not in old and listing.model_fields_set.isdisjoint(defining)
            if bare and (meant := nearest(name, old, cutoff=0.8)):
                message = f"{quote(name)} is not listed, so this would leave {meant} as it is."
                hint = f"Did you mean {meant}? For something new, give its `{defining[0]}`."
                yield (key, name), Fault(Code.UNKNOWN_NAME, message, hint)


def _nearly_listed(before: Ruleset, after: Ruleset) -> Faults:
    """New names, under keys that take any name, that are a letter or so from listed ones."""
    listed: dict[str, dict[str, str]] = {
        "items": {folded: item.name for folded, item in after.item_index.items()},
        "skills": after.skill_index,
        "skill sets": {fold(name): name for name in before.skills},
        "fighter types": {fold(t.name): t.name for _, t in fighter_types(after)},
    }
    if after.glossary:
        listed["terms"] = listed["items"] | {fold(term): term for term in card_terms(after)}
    seen = {(kind, name) for _, kind, name in _free_names(before)}
    for path, kind, name in _free_names(after):
        if (kind, name) not in seen and fold(name) not in listed[kind]:
            seen.add((kind, name))
            if meant := nearest(name, listed[kind].values(), cutoff=_A_SLIP):
                message = f"{quote(name)} is not among the {kind}, but is very like one."
                hint = f"Did you mean {meant}? For something new, define it or name it apart."
                yield path, Fault(Code.UNKNOWN_NAME, message, hint)


def _free_names(rules: Ruleset) -> Iterator[_Reference]:
    recruits: list[tuple[Path, tuple[Recruits, ...]]]
    recruits = [(("territories", name), t.recruits) for name, t in rules.territories.items()]
    for name in rules.skills:
        yield ("skills", name), "skill sets", name
    for term in rules.glossary:
        yield ("glossary", term), "terms", _bare(term)
    for path, fighter_type in fighter_types(rules):
        yield from _refer("items", fighter_type.gear, *path, "gear")
        yield from _refer("skills", fighter_type.skills, *path, "skills")
    for path, upgrade in _upgrades(rules):
        yield from _refer("fighter types", [upgrade.list_as], *path, "list_as")
    for path, row in _rows(rules):
        recruits.append((path, row.recruits))
        yield from _refer("skills", [row.skill], *path, "skill")
        yield from _refer("fighter types", [row.promote], *path, "promote")
    for path, terms in recruits:
        for each in terms:
            yield from _refer("fighter types", [each.type], *path, "recruits")
            yield from _refer("items", each.kit, *path, "recruits")


def card_terms(rules: Ruleset) -> set[str]:
    """The traits, special rules, skills, powers and injuries that a fighter's card can show."""
    traits = (trait for item in rules.items.values() for p in item.profiles for trait in p.traits)
    special = (rule for _, kind in fighter_types(rules) for rule in kind.rules)
    injuries = (row.name for _, row in _rows(rules) if row.lasting or row.stats)
    learnt = (*rules.skill_index.values(), *rules.power_index.values())
    return set(map(_bare, (*traits, *special, *injuries, *learnt)))


def _bare(term: str) -> str:
    return term.partition("(")[0].strip()


def _needed(name: str, by: str) -> Fault:
    message = f"{by} cannot do without {quote(name)}."
    return Fault(Code.BAD_VALUE, message, "Replace it instead, or change what needs it.")


def _names(rules: Ruleset) -> dict[str, Mapping[str, object]]:
    return {
        "items": rules.item_index,
        "gang_types": rules.gang_type_index,
        "territories": rules.territory_index,
        "powers": {fold(name): powers for name, powers in rules.powers.items()},
        "upgrades": rules.upgrade_index,
        "hirelings": {fold(name): kind for name, kind in rules.hirelings.items()},
        "tables": {fold(name): table for name, table in rules.tables.items()},
        "skills": {fold(name): skills for name, skills in rules.skills.items()},
    }


def _refer(kind: str, names: Iterable[str | None], *path: str | int) -> list[_Reference]:
    return [(path, kind, name) for name in names if name] if names else []


def _upgrades(rules: Ruleset) -> Iterator[tuple[Path, Upgrade]]:
    for name, group in rules.upgrades.items():
        for option, upgrade in group.options.items():
            yield ("upgrades", name, "options", option), upgrade


def _rows(rules: Ruleset) -> Iterator[tuple[Path, Row]]:
    for name, table in rules.tables.items():
        for rolls, row in table.rows.items():
            yield ("tables", name, "rows", rolls), row


def _kit_references(rules: Ruleset) -> Iterator[_Reference]:
    yield from _refer("powers", rules.universal_disciplines, "universal_disciplines")
    for name, item in rules.items.items():
        weapons = item.fits.weapons if item.fits else ()
        named = (weapon for weapon in weapons if weapon.lower() not in get_args(ItemKind))
        yield from _refer("items", named, "items", name, "fits")
    for name, group in rules.upgrades.items():
        yield from _refer("gang_types", group.gangs, "upgrades", name, "gangs")
        for key in ("needs", "leader_needs", "default"):
            yield from _refer("upgrades", [getattr(group, key)], "upgrades", name, key)
    for at, upgrade in _upgrades(rules):
        yield from _refer("upgrades", upgrade.excludes, *at, "excludes")
        yield from _refer("gang_types", [upgrade.list_of], *at, "list_of")
        for key in ("replaces", "gear", "reserves", "bars"):
            yield from _refer("items", getattr(upgrade, key), *at, key)
        for key in ("primary", "secondary"):
            yield from _refer("skills", getattr(upgrade, key), *at, key)
        if upgrade.psyker:
            yield from _refer("powers", upgrade.psyker.disciplines, *at, "psyker")


def _references(rules: Ruleset) -> Iterator[_Reference]:
    for name, gang_type in rules.gang_types.items():
        at = ("gang_types", name)
        for key in ("territory_table", "challenge_table", "advancement_table"):
            yield from _refer("tables", [getattr(gang_type, key)], *at, key)
        starting = gang_type.starting_territories
        yield from _refer("territories", starting, *at, "starting_territories")
        for item in (item for item in gang_type.prices if fold(item) not in rules.item_index):
            yield from _refer("items", [item], *at, "prices", item)
        yield from _refer("gang_types", [gang_type.boons_as], *at, "boons_as")
        yield from _refer("hirelings", gang_type.discounts, *at, "discounts")
        for reservation in gang_type.reserved:
            yield from _refer("items", reservation.items, *at, "reserved")
    yield from _kit_references(rules)
    for path, fighter_type in fighter_types(rules):
        if psyker := fighter_type.psyker:
            yield from _refer("powers", psyker.disciplines, *path, "psyker")
        yield from _refer("items", fighter_type.equipment or (), *path, "equipment")
        for key in ("primary", "secondary"):
            yield from _refer("skills", getattr(fighter_type, key), *path, key)
    for name, territory in rules.territories.items():
        yield from _refer("tables", [territory.table], "territories", name, "table")
        yield from _refer("items", territory.goods, "territories", name, "goods")
    for name, card in rules.tactics.cards.items():
        yield from _refer("gang_types", card.gang_type, "tactics", "cards", name, "gang_type")
    kinds = table_kinds(rules)
    for path, row in _rows(rules):
        if row.table:
            yield from _refer("tables", [row.table], *path)
        elif "territories" in kinds.get(fold(str(path[1])), ()):
            yield from _refer("territories", [row.name], *path)
