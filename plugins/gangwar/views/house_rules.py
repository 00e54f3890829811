"""How the rules in force differ from the edition that they lie on."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic import BaseModel

from gangwar.engine.replay import Campaign
from gangwar.names import fold
from gangwar.ruleset import EDITIONS, edition
from gangwar.schema.catalogue import GangType
from gangwar.schema.ruleset import Ruleset


class HouseRule(NamedTuple):
    path: tuple[str, ...]
    """Its keys under `house_rules`."""
    was: str | None
    """None for something added."""
    now: str | None
    """None for something removed."""


def shipped(campaign: Campaign) -> Ruleset:
    """The campaign's edition, without house rules."""
    wanted = fold(campaign.settings.ruleset)
    return edition(next(name for name in EDITIONS if fold(name) == wanted)).rules


def gang_types_in_play(campaign: Campaign) -> list[GangType]:
    """The Houses, the types that are allowed, and any that a waiver let in."""
    named = (*campaign.settings.allow, *(gang.type for gang in campaign.state.gangs.values()))
    index = campaign.rules.gang_type_index
    allowed = {index[fold(name)].name for name in named if fold(name) in index}
    return [
        kind for kind in campaign.rules.gang_types.values() if kind.house or kind.name in allowed
    ]


def house_rules(campaign: Campaign) -> list[HouseRule]:
    return list(_differences(shipped(campaign), campaign.rules, ()))


def _differences(was: Any, now: Any, path: tuple[str, ...]) -> Iterator[HouseRule]:
    if was is now or was == now:
        return
    old, new = _parts(was), _parts(now)
    # A table is replaced whole, so its rows are not compared.
    if old is None or new is None or (len(path) == 2 and path[0] == "tables"):
        yield HouseRule(path, _show(was), _show(now))
    else:
        for key in old | new:
            yield from _differences(old.get(key), new.get(key), (*path, key))


def _parts(value: object) -> dict[str, Any] | None:
    if isinstance(value, BaseModel):
        return {name: getattr(value, name) for name in type(value).model_fields}
    return value if isinstance(value, dict) else None


def _show(value: object) -> str | None:
    """Empty for a whole block, which is shown in its own place."""
    match value:
        case None:
            return None
        case bool():
            return "yes" if value else "no"
        case {"": price}:
            return str(price)
        case BaseModel() | dict() | (BaseModel(), *_):
            return ""
        case tuple():
            return ", ".join(map(str, value)) or "none"
    return str(value)
