"""The skills, rules and effects that a fighter has from their type, upgrades and kit."""

from gangwar.engine.model.state import Fighter, Gang, OwnedUpgrade
from gangwar.names import find, fold
from gangwar.schema.rules.catalogue import FighterType, GangType, ItemType, Psyker
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.tables import Table
from gangwar.schema.rules.upgrades import Effect, EffectKind, Upgrade
from gangwar.schema.values import Names


def gang_type_of(fighter: Fighter, rules: Ruleset) -> GangType:
    return rules.gang_type(fighter.gang.type)


def listed_upgrade(taken: OwnedUpgrade, rules: Ruleset) -> Upgrade:
    """The ruleset's entry for a fighter's upgrade, or a blank if a house rule removed it."""
    group = rules.upgrades.get(taken.group)
    return (group and group.options.get(taken.name)) or Upgrade(name=taken.name)


def gang_upgrades(gang: Gang, rules: Ruleset) -> list[OwnedUpgrade]:
    """The upgrades that a gang's first Leader chose for all of it."""
    theirs = gang.state.fighters[gang.founder_id].upgrades if gang.founder_id else ()
    return [one for one in theirs if (group := rules.upgrades.get(one.group)) and group.shared]


def type_for_upgrades(fighter: Fighter) -> FighterType:
    """A fighter's type as upgrades see it: an heir's is a Leader's, though it keeps its name."""
    if fighter.category == "leader" != fighter.type.category:
        return fighter.type.model_copy(update={"category": "leader"})
    return fighter.type


def upgrades_of(fighter: Fighter, rules: Ruleset) -> list[Upgrade]:
    """A fighter's own upgrades, and those that the first Leader chose for the whole gang."""
    taken, founder = fighter.upgrades, fighter.gang.founder_id
    if founder and founder != fighter.id and fighter.standard:
        taken = taken + gang_upgrades(fighter.gang, rules)
    if not taken:
        return []
    kind = type_for_upgrades(fighter)
    return [listed_upgrade(one, rules).for_type(kind) for one in taken]


def upgraded_type(fighter: Fighter, rules: Ruleset) -> FighterType:
    """The fighter's type, with the subtypes, skill sets and disciplines that upgrades add."""
    kind = fighter.type
    if not (upgrades := upgrades_of(fighter, rules)):
        return kind
    primary = dict.fromkeys([*kind.primary, *(name for u in upgrades for name in u.primary)])
    secondary = dict.fromkeys([*kind.secondary, *(name for u in upgrades for name in u.secondary)])
    return kind.model_copy(
        update={
            "primary": tuple(primary),
            "secondary": tuple(name for name in secondary if name not in primary),
            "psyker": psyker_of(fighter, rules),
            "subtypes": (*kind.subtypes, *(name for u in upgrades for name in u.subtypes)),
        }
    )


def psyker_of(fighter: Fighter, rules: Ruleset) -> Psyker | None:
    """What makes a fighter a psyker, if anything: their type, or else an upgrade."""
    upgrades = (upgrade.psyker for upgrade in upgrades_of(fighter, rules))
    return fighter.type.psyker or next(filter(None, upgrades), None)


def listed_gear(fighter: Fighter, rules: Ruleset) -> list[ItemType]:
    return [
        kind.at_tier(item.tier) for item in fighter.gear if (kind := rules.items.get(item.name))
    ]


def subtypes(fighter: Fighter, rules: Ruleset) -> list[str]:
    return _subtypes_and_rules(fighter, rules)[0]


def special_rules(fighter: Fighter, rules: Ruleset) -> list[str]:
    return _subtypes_and_rules(fighter, rules)[1]


def _subtypes_and_rules(fighter: Fighter, rules: Ruleset) -> tuple[list[str], list[str]]:
    """A fighter's subtypes and special rules, found together since a subtype may bring rules."""
    kinds, found = list(fighter.type.subtypes), list(fighter.type.rules)
    for source in (*upgrades_of(fighter, rules), *listed_gear(fighter, rules)):
        kinds += source.subtypes
        found += source.rules
    for kind in (fighter.category, *kinds):
        found += [rule for rule in rules.subtype_rules.get(kind, ()) if rule not in fighter.skills]
    return list(dict.fromkeys(kinds)), list(dict.fromkeys(found))


def is_one_of(fighter: Fighter, names: Names, rules: Ruleset) -> bool:
    """Whether a fighter has one of these as a category, type, subtype, skill or special rule."""
    return bool(names) and not keywords(fighter, rules).isdisjoint(map(fold, names))


def keywords(fighter: Fighter, rules: Ruleset) -> set[str]:
    """A fighter's category, type, subtypes, skills and special rules, folded."""
    kinds, special = _subtypes_and_rules(fighter, rules)
    return set(map(fold, (fighter.category, fighter.type.name, *fighter.skills, *kinds, *special)))


def injury_table(fighter: Fighter, rules: Ruleset) -> Table:
    """The table that a fighter who goes out of action rolls on."""
    words = keywords(fighter, rules) if rules.injury_tables else set()
    own = (name for who, name in rules.injury_tables.items() if fold(who) in words)
    return find(next(own, "injuries"), rules.tables) or rules.tables["injuries"]


def effect_of(fighter: Fighter, rules: Ruleset, kind: EffectKind) -> Effect | None:
    """A fighter's effect of one kind, where it does not matter what gives it."""
    found = effects_of(fighter, rules, kind)
    return found[0][1] if found else None


def effects_of(fighter: Fighter, rules: Ruleset, *kinds: EffectKind) -> list[tuple[str, Effect]]:
    """A fighter's effects of some kinds, each with the skill, rule or item that gives it."""
    if not (givers := rules.givers_of(kinds)):
        return []
    names = [*fighter.skills, *fighter.type.rules, *[item.name for item in fighter.gear]]
    for taken in fighter.upgrades:
        if taken.name in rules.upgrades_with_effects:
            names += [taken.name, *listed_upgrade(taken, rules).rules]
    if not (found := givers.keys() & map(fold, names)):
        return []
    named = sorted(givers[folded] for folded in found)
    return [(n, effect) for n in named for effect in rules.effects[n] if effect.kind in kinds]
