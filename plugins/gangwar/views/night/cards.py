"""A fighter's card as plain text, for a phone on the table."""

from gangwar.engine.model.state import Fighter
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.gangs.cards import kit, statline, wound


def table_card(fighter: Fighter, rules: Ruleset) -> dict[str, object]:
    weapons, wargear = kit(fighter, rules.items)
    lists = {
        "Gear": wargear,
        "Skills": fighter.skills,
        "Rules": fighter.type.rules,
        "Injuries": [wound(injury) for injury in fighter.injuries],
    }
    return {
        "name": fighter.name,
        "type": fighter.type.name,
        "value": fighter.value,
        "stats": {one.stat: one.shown for one in statline(fighter)},
        "weapons": [
            {
                "name": name,
                "profile": {
                    "Range": f"{profile.short}/{profile.long}",
                    "Acc": f"{profile.aim_short}/{profile.aim_long}",
                    "Str": profile.strength,
                    "AP": profile.ap,
                    "D": profile.damage,
                    "Am": profile.ammo,
                },
                "traits": ", ".join(profile.traits),
            }
            for name, profile in weapons
        ],
        "lists": {title: ", ".join(names) for title, names in lists.items() if names},
    }
