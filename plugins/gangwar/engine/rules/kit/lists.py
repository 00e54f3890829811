"""Equipment lists: which a fighter can buy from, and the items that only lists sell."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.fighters.traits import gang_type_of, upgraded_type, upgrades_of
from gangwar.names import an, either, find, fold
from gangwar.problems import Code, Fault
from gangwar.schema.rules.catalogue import GangType
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.values import Names


class BorrowedList(NamedTuple):
    """The equipment list of another gang type's Leaders, or of the one `leader` among them."""

    gang: GangType
    leader: str | None

    def has(self, item: str) -> bool:
        leaders = (k for k in self.gang.takers.get(fold(item), ()) if k.category == "leader")
        return any(not self.leader or kind.is_named((self.leader,)) for kind in leaders)

    def prices(self, item: str, rules: Ruleset) -> dict[str, int] | None:
        """An item's prices by fighter type, if this list sells it. All pay the `leader`'s."""
        prices = rules.price_index[self.gang.name].get(item)
        if not (prices and self.has(item)):
            return None
        theirs = find(self.leader, prices) if self.leader else None
        return prices if theirs is None else dict.fromkeys(prices, theirs)


def borrowed_lists(fighter: Fighter, rules: Ruleset) -> Iterator[BorrowedList]:
    """The lists that a fighter's upgrades open, as a House Legacy does."""
    for upgrade in upgrades_of(fighter, rules):
        if other := rules.gang_type_index.get(fold(upgrade.list_of or "")):
            yield BorrowedList(other, upgrade.list_as)


@lru_cache(maxsize=1024)
def _folded(*lists: Names) -> frozenset[str]:
    """A form asks of every item in the catalogue at each tap, so each list is folded once."""
    return frozenset(fold(name) for names in lists for name in names)


def is_listed_for(fighter: Fighter, name: str, rules: Ruleset) -> bool:
    """Whether an item is on a fighter's own equipment list, or on one that they borrow."""
    kind = upgraded_type(fighter, rules)
    own = fold(name) in _folded(gang_type_of(fighter, rules).equipment_of(kind), kind.gear)
    return own or any(other.has(name) for other in borrowed_lists(fighter, rules))


def off_list(fighter: Fighter, name: str, rules: Ruleset) -> Fault | None:
    """The objection to an item that only lists sell, if the fighter's own list lacks it.

    A type that is described in place takes anything, unless it is given a list.
    """
    kind = fighter.type
    if (kind.trading_post and name not in rules.list_only) or (
        kind.equipment is None and fold(kind.name) in fighter.gang.described
    ):
        return None
    gang, own = gang_type_of(fighter, rules), upgrades_of(fighter, rules)
    if any(name in upgrade.reserves for upgrade in own):
        return None
    keys = [u.name for _, u in rules.upgrades_for(gang, kind).values() if name in u.reserves]
    if bars := [upgrade.name for upgrade in own if name in upgrade.bars]:
        whose, hint = f"{bars[0]} {kind.name}", f"Give it to one who is not {an(bars[0])}."
    elif keys:
        whose, hint = kind.name, f"It takes the upgrade {keys[0]}."
    elif is_listed_for(fighter, name, rules):
        return None
    else:
        types = [other.name for other in gang.takers.get(fold(name), ())]
        whose = "Leader" if kind.name in types else kind.name  # An heir has left their own list.
        hint = f"Give it to {an(either(types))}." if types else "Leave it in the Stash."
    message = (
        f"{name} is sold only on equipment lists, and {fighter.name}'s, as {an(whose)}, lacks it."
        if kind.trading_post
        else f"{fighter.name}, as {an(whose)}, takes only that type's own kit, and so no {name}."
    )
    return Fault(Code.OFF_LIST, message, hint)
