"""Which boons a gang has from the territories that it holds."""

from collections.abc import Iterable, Iterator

from gangwar.engine.asking.side import Side
from gangwar.engine.model.state import Gang, Territory
from gangwar.engine.rules.kit.lists import borrowed_lists
from gangwar.names import fold
from gangwar.schema.rules.boons import NO_BOONS, Boons, Retainers, Supply
from gangwar.schema.rules.catalogue import FighterType, GangType, ItemType
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.territories import TerritoryType


def boons_of(kind: TerritoryType | None, gang: Gang, rules: Ruleset) -> Boons:
    if not (kind and kind.has_boons):
        return NO_BOONS
    own = rules.gang_types.get(gang.type)
    if own and (own.boons_from == "none" or (own.boons_from == "hideout" and not kind.hideout)):
        return NO_BOONS
    houses = [*_borrowed_houses(own, gang, rules), own] if own and kind.enhanced else []
    return rules.boons_for(kind, houses, gang.is_outlaw(rules))


def _borrowed_houses(own: GangType, gang: Gang, rules: Ruleset) -> list[GangType]:
    """The other gang types whose enhanced boons a gang has."""
    if own.boons_by_legacy:
        founder = next((f for f in gang.everyone if f.type.category == "leader"), None)
        return [other.gang for other in borrowed_lists(founder, rules)] if founder else []
    house = own.boons_as and rules.gang_type_index.get(fold(own.boons_as))
    return [house] if house else []


def held_boons(
    gang: Gang, rules: Ruleset, held: Iterable[Territory] | None = None
) -> Iterator[tuple[Territory, Boons]]:
    """Each of a gang's territories that gives it boons. `held` stands in for those it has now."""
    for territory in gang.territories if held is None else held:
        if (boons := boons_of(rules.territories.get(territory.name), gang, rules)) is not NO_BOONS:
            yield territory, boons


def benefit(territory: Territory, gang: Gang, rules: Ruleset) -> str:
    """What a territory does for this gang, in words."""
    kind = territory.rules(rules)
    return kind.told(boons_of(kind, gang, rules))


def on_the_table(gang: Gang, rules: Ruleset) -> list[tuple[Territory, str]]:
    """The boons that a gang announces before a battle."""
    return [(held, boons.on_table) for held, boons in held_boons(gang, rules) if boons.on_table]


def vacancies(side: Side, kind: FighterType | None = None) -> Iterator[tuple[Territory, Retainers]]:
    """The territories that have a free fighter to give, of this type or of any."""
    gang = side.gang
    for territory, boons in held_boons(gang, side.rules):
        terms = boons.retainers
        if terms and (kind is None or kind.is_named((terms.type,))):
            serving = sum(fighter.patron == territory.id for fighter in gang.roster)
            if serving < terms.count:
                yield territory, terms


def supply_of(side: Side, item: ItemType) -> Supply | None:
    """The best terms on which a territory makes an item Common. None does between battles."""
    return next((supply for supply in side.survey(_supplies) if supply.covers(item)), None)


def _supplies(side: Side) -> list[Supply]:
    held = held_boons(side.gang, side.rules) if side.battle.outcome else ()
    return sorted((boons.supply for _, boons in held if boons.supply), key=lambda s: s.percent)
