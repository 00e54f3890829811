"""Which boons a gang has from the territories that it holds."""

from collections.abc import Iterator

from gangwar.engine.model.state import Gang, Territory
from gangwar.schema.rules.boons import NO_BOONS, Boons
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.territories import TerritoryType


def boons_of(kind: TerritoryType | None, gang: Gang, rules: Ruleset) -> Boons:
    if not (kind and kind.has_boons):
        return NO_BOONS
    gang_type = rules.gang_types.get(gang.type)
    return kind.boons_for(gang_type, bool(gang_type and gang_type.outlaw))


def held_boons(gang: Gang, rules: Ruleset) -> Iterator[tuple[Territory, Boons]]:
    for territory in gang.territories:
        if (boons := boons_of(rules.territories.get(territory.name), gang, rules)) is not NO_BOONS:
            yield territory, boons


def benefit(territory: Territory, gang: Gang, rules: Ruleset) -> str:
    """What a territory does for this gang, in words."""
    kind = territory.rules(rules)
    return kind.told(boons_of(kind, gang, rules))


def on_the_table(gang: Gang, rules: Ruleset) -> list[tuple[Territory, str]]:
    """The boons that a gang announces before a battle."""
    return [(held, boons.on_table) for held, boons in held_boons(gang, rules) if boons.on_table]
