"""What the pickers offer for a key of the schema that holds a name."""

from collections.abc import Iterable, Mapping
from typing import Any

from gangwar.engine.asking.referee import Referee
from gangwar.engine.formats import format_of
from gangwar.engine.rules.founding import may_play
from gangwar.schema.base import Model
from gangwar.schema.campaign import Settings
from gangwar.schema.rules.catalogue import GangType, ItemType
from gangwar.schema.rules.ruleset import Ruleset


def names_for(
    key: str, within: type[Model] | None, given: Mapping[str, Any], referee: Referee
) -> dict[str, str] | None:
    """Labels, by what a file would write. None where anything may be typed."""
    rules, gangs = referee.rules, referee.state.gangs
    if key in ("gang", "gangs", "from", "to") and not (within and "types" in within.file_keys):
        playing = (gang for gang in gangs.values() if not gang.withdrawn)
        return {gang.id: gang.name for gang in playing if gang.id != given.get("from")}
    names: Iterable[str] | None = _in_the_rules(key, rules)
    if key == "stake":
        names = referee.settings.territories or rules.territories
    elif key == "barred" or (key == "kind" and within is ItemType):
        names = sorted({item.kind for item in rules.items.values()})
    elif key == "fighter":
        names = [f.name for f in gangs[given["from"]].roster] if "from" in given else []
    elif within is Settings and (pool := format_of(referee).setting_pools(rules).get(key)):
        options = pool.options()
        names = [
            n for n, one in options if not (isinstance(one, GangType) and may_play(referee, one))
        ]
    return None if names is None else {name: name for name in names}


def _in_the_rules(key: str, rules: Ruleset) -> Iterable[str] | None:
    match key:
        case "item" | "gear" | "goods" | "equipment" | "comes_with" | "not_with":
            return rules.items
        case "starting_territories" | "alongside":
            return rules.territories
        case "scenario":
            return rules.scenarios
        case "enhanced":
            return rules.gang_types
        case "primary" | "secondary":
            return rules.skills
        case "skills":
            return rules.skill_index.values()
        case "stats":
            return rules.game.stats
    return None
