"""A fighter's card as plain text, for a phone on the table."""

from gangwar.engine.model.state import Fighter
from gangwar.names import both
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.gangs.cards import as_equipped, kit, statline
from gangwar.views.gangs.weapons import ProfileLine, Weapon


def table_card(fighter: Fighter, rules: Ruleset, equipment_set: str) -> dict[str, object]:
    fighter = as_equipped(fighter, rules)[equipment_set]
    weapons, lists = kit(fighter, rules)
    return {
        "name": fighter.name,
        "type": ", ".join(filter(None, (fighter.type.name, equipment_set))),
        "value": fighter.value,
        "stats": {one.stat: one.shown for one in statline(fighter, rules)},
        "weapons": [
            {
                "name": _title(weapon, line),
                "profile": line.figures,
                "traits": ", ".join(line.traits),
            }
            for weapon in weapons
            for line in weapon.lines
        ],
        "lists": {title: ", ".join(names) for title, names in lists.items()},
    }


def _title(weapon: Weapon, line: ProfileLine) -> str:
    name = f"{weapon.name} with {both(weapon.fittings)}" if weapon.fittings else weapon.name
    return f"{name}, {line.mode}" if line.mode else name
