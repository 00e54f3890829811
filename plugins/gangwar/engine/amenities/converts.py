"""How many converts a cult's home gives it."""

from gangwar.engine.asking.side import Side
from gangwar.engine.rules.fighters.composition import SlotGroup
from gangwar.names import fold
from gangwar.schema.rules.catalogue import Slots
from gangwar.schema.rules.territories import TerritoryType


def convert_slots(side: Side, name: str) -> Slots | None:
    """The slots of an Initiate whom a cult describes in place, who is held to its usual limit."""
    for home in side.type.starting_territories:
        kind = side.rules.territory_index.get(fold(home))
        for terms in kind.recruits if kind and kind.behaviour == "converts" else ():
            if kind and terms.type and fold(name).endswith(fold(terms.type)):
                most = most_converts(side, kind)
                return None if most is None else Slots(start=most, shared=terms.type)
    return None


def most_converts(side: Side, kind: TerritoryType) -> int | None:
    """The slots of the type that a territory gives, or failing that its own limit."""
    for terms in kind.recruits:
        if convert := side.rules.listed_type(side.gang.type, terms.type or ""):
            return SlotGroup(convert.name, convert.slots).size(side.gang) if convert.slots else None
    return kind.limit
