"""Picking out one of the items that a gang has."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gangwar.engine.asking.ask import AnyAsk
from gangwar.engine.asking.pools import Named
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.belongings import ItemLost
from gangwar.engine.model.state import Fighter, Item
from gangwar.engine.rules.kit.fittings import is_called
from gangwar.names import both, fold
from gangwar.problems import Code, Fault


class HeldItems(NamedTuple):
    """A pool of a fighter's items, or the Stash's. It finds the oldest copy that matches."""

    side: Side
    holder: Fighter | None
    value: int | None = None
    fittings: Sequence[str] | None = None
    crafted: bool | None = None
    also: Sequence[Item] = ()
    """Fittings that have only just left, on their weapons."""
    own_first: bool = False
    """Copies that a territory has lent come last."""

    def _items(self) -> list[Item]:
        kept = dict.fromkeys(self.side.gang.kit(self.holder))  # A Stash may hold many alike.
        found = [*kept, *[fitting for item in kept for fitting in item.fittings], *self.also]
        if self.fittings or (self.value, self.crafted) != (None, None):
            found = list(filter(self._as_described, found))
        if self.own_first:
            found.sort(key=lambda item: bool(item.lent_by))
        return found if self.fittings is None else sorted(found, key=lambda i: len(i.fittings))

    def _as_described(self, item: Item) -> bool:
        rules = self.side.rules
        fitted = all(
            any(is_called(fitting, name, rules) for fitting in item.fittings)
            for name in self.fittings or ()
        )
        valued = self.value in (None, item.value, item.own_value)
        return fitted and valued and self.crafted in (None, item.master_crafted)

    def copies(self, name: str) -> list[Item]:
        items, rules = self._items(), self.side.rules
        for wanted in map(fold, (name, rules.item_name(name))):
            if found := [item for item in items if fold(item.name) == wanted]:
                return found
        return [item for item in items if is_called(item, name, rules)]

    def find(self, name: str, objection: object = None) -> Item | Fault:
        if found := self.copies(name):
            return found[0]
        holder, gang = self.holder, self.side.gang
        what = f"carried by {holder.name}" if holder else f"in the Stash of {gang.name}"
        what += "" if self.value is None else f" at a value of {self.value}"
        what += f" with {both(self.fittings)}" if self.fittings else ""
        what += ", master-crafted" if self.crafted else ""
        pool = Named.of(self._items(), what, Code.NOT_HELD, "Check who has it at this step.")
        return pool.find(self.side.rules.item_name(name))

    def options(self) -> Iterable[tuple[str, Item]]:
        return Named.of(self._items(), "").options()


def use_up(ask: AnyAsk, fighter: Fighter, name: str) -> None:
    """Strike off the item that gave an effect. One that came from a skill or a rule stays."""
    if item := next((item for item in fighter.gear if fold(item.name) == fold(name)), None):
        ask.record(ItemLost(item, fighter.id), fighter.gang)


def on_loan(item: Item) -> Fault | None:
    message = f"{item.name} is only lent by a territory, and cannot be sold or traded."
    return Fault(Code.NOT_ON_SALE, message, "Remove it.") if item.lent_by else None
