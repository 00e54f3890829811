"""The campaign's traits, skills, powers, injuries and special rules, and who has each."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from gangwar.engine.model.state import Fighter, State
from gangwar.engine.rules.fighters.traits import special_rules
from gangwar.names import bare, fold
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.gangs.weapons import weapons_and_gear
from gangwar.views.lists import few
from gangwar.views.rules.effects import steps
from gangwar.views.slugs import slugs

KINDS = {
    "Trait": "Weapon traits",
    "Skill": "Skills",
    "Power": "Powers",
    "Injury": "Injuries",
    "Special rule": "Special rules",
    "Term": "Other terms",
}
"""Each kind of term, with its heading."""


@dataclass
class Term:
    name: str
    kind: str
    about: str = ""
    """What the rules' data says of it."""
    meaning: str = ""
    """What the club's glossary says."""
    holders: list[Fighter] = field(default_factory=list)


def terms(state: State, rules: Ruleset) -> dict[str, Term]:
    """The glossary's terms by slug, in the order of their kinds and then their names."""
    found = {(term.kind, fold(term.name)): term for term in _listed(rules)}
    for gang in state.gangs.values():
        for fighter in gang.roster:
            for kind, name in terms_of(fighter, rules):
                found.setdefault((kind, fold(name)), Term(name, kind)).holders.append(fighter)
    known = {name for _, name in found}
    found |= {("Term", fold(n)): Term(n, "Term") for n in rules.glossary if fold(n) not in known}
    for (_, name), term in found.items():
        _, term.meaning = rules.glossary_index.get(name, ("", ""))
    ordered = [found[key] for key in sorted(found, key=lambda k: (list(KINDS).index(k[0]), k[1]))]
    return dict(zip(slugs(term.name for term in ordered), ordered, strict=True))


def terms_of(fighter: Fighter, rules: Ruleset) -> list[tuple[str, str]]:
    """The kind and the name of each term on a fighter's card."""
    weapons, _ = weapons_and_gear(fighter, rules)
    named = {
        "Skill": fighter.skills,
        "Power": list(fighter.powers),
        "Injury": [injury.name for injury in fighter.injuries],
        "Trait": [trait for weapon in weapons for line in weapon.lines for trait in line.traits],
        "Special rule": special_rules(fighter, rules),
    }
    return list(dict.fromkeys((kind, bare(n)) for kind, names in named.items() for n in names))


def _listed(rules: Ruleset) -> Iterator[Term]:
    """The terms that the rules know, whether or not anyone has them."""
    weapons: dict[str, dict[str, None]] = {}
    for item in rules.items.values():
        for trait in (trait for profile in item.profiles for trait in profile.traits):
            weapons.setdefault(bare(trait), {})[item.name] = None
    yield from (Term(name, "Trait", f"On {few(list(on))}.") for name, on in weapons.items())
    for kind, sets in (("Skill", rules.skills), ("Power", rules.powers)):
        for group, names in sets.items():
            yield from (Term(name, kind, f"Of {group}.") for name in names)
    for name, table in rules.tables.items():
        for rolls, row in table.rows.items():
            if row.stats or row.lasting:
                effect = f" {steps(row.stats)}." if row.stats else ""
                yield Term(row.name, "Injury", f"{rolls} on the {name} table.{effect}")
