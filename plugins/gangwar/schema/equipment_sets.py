"""Equipment sets: the several cards that some fighters may have, each with a part of their kit.

People write them by name, as in `{Close: [Chainsword]}`. The form writes a list of entries, and
both are read as that list.
"""

from typing import Annotated, Any

from pydantic import BeforeValidator

from gangwar.names import fold
from gangwar.schema.base import Waivable, key
from gangwar.schema.values import Line, Listed, Names


class EquipmentSet(Waivable):
    """One equipment set. By name, sets are written as `{Close: [Chainsword], Far: [Boltgun]}`."""

    name: Line | None = key("What its card is called.")
    items: Names = key("Its weapons, and any wargear that is not in every set.", ())


class SetChange(EquipmentSet):
    """An equipment set that is made, changed or dropped. By name: `{Vex: {Close: [Axe]}}`."""

    written_first = ("fighter",)

    fighter: str | None = key("Whose it is.")
    drop: bool = key("The set is given up. By name, that is an empty list.", False)


def _is_by_name(value: object, telltale: str) -> bool:
    """Whether a block is keyed by names, and is not one entry that stands for a list."""
    return isinstance(value, dict) and not any(
        fold(typed) == telltale and isinstance(inner, str) for typed, inner in value.items()
    )


def _sets_as_entries(value: Any) -> object:
    if not _is_by_name(value, "name"):
        return value
    return [{"name": name, "items": items} for name, items in value.items()]


def _changes_as_entries(value: Any) -> object:
    if not _is_by_name(value, "fighter") or not all(isinstance(v, dict) for v in value.values()):
        return value
    return [
        {"fighter": fighter, "name": name} | ({"items": items} if items else {"drop": True})
        for fighter, sets in value.items()
        for name, items in sets.items()
    ]


class _OrByName:
    """Marks a list for which a block keyed by names may stand, so that editors accept both."""

    @staticmethod
    def __get_pydantic_json_schema__(core: Any, handler: Any) -> dict[str, Any]:
        return {"anyOf": [*handler(core)["anyOf"], {"type": "object"}]}


EquipmentSets = Annotated[Listed[EquipmentSet], BeforeValidator(_sets_as_entries), _OrByName]
SetChanges = Annotated[Listed[SetChange], BeforeValidator(_changes_as_entries), _OrByName]
