"""What a purchase may go `via`: a fighter who haggles, or something of the format's."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.hooks import Hook
from gangwar.engine.asking.pools import Named
from gangwar.engine.asking.side import Side
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.fighters.roster import unavailable
from gangwar.engine.rules.fighters.traits import effects_of
from gangwar.names import fold
from gangwar.problems import Code, Fault
from gangwar.schema.dice import Die
from gangwar.schema.entries import Purchase
from gangwar.schema.rules.catalogue import ItemType
from gangwar.schema.rules.upgrades import Effect


@dataclass(frozen=True)
class Discount(ABC):
    """A territory or a skill that helps with one purchase."""

    name: str

    @abstractmethod
    def spent(self, side: Side) -> Fault | None:
        """Why it cannot help with any purchase now."""

    @abstractmethod
    def objection(self, side: Side, item: ItemType, holder: Fighter | None) -> Fault | None:
        """Why it cannot help with this one."""

    @abstractmethod
    def use(self, ask: Ask[Purchase], price: int) -> int:
        """Use it, and give the credits that it takes off one item."""


DISCOUNTS = Hook[Callable[[Side], Mapping[str, Discount]]]()
"""What else a purchase may go `via`, by each of its folded names."""


def choose_discount(ask: Ask[Purchase], item: ItemType, holder: Fighter | None) -> Discount | None:
    side, rules = ask.side, ask.side.rules
    if not (ask.data.via or side.referee.listener):
        return None
    discounts = {
        name: one for find in side.referee.hooks[DISCOUNTS] for name, one in find(side).items()
    }
    for name, effect in rules.effects_by_kind["discount"].items():
        discounts[fold(name)] = _Haggler(name, effect)
    for fighter in side.gang.roster:
        for name, effect in effects_of(fighter, rules, "discount"):
            discounts.setdefault(fold(fighter.type.name), _Haggler(name, effect))
    if not ask.data.via and all(one.spent(side) for one in discounts.values()):
        return None
    return ask.maybe(
        "via",
        "the territory or skill that helps",
        Named(discounts, "a territory or skill that helps with this", Code.UNKNOWN_TERRITORY),
        lambda one: one.objection(side, item, holder),
        lambda one: ("", one.spent(side)),
    )


@dataclass(frozen=True)
class _Haggler(Discount):
    """A skill or special rule that lowers a price."""

    effect: Effect

    def spent(self, side: Side) -> Fault | None:
        name = self.name
        if not (able := _hagglers(side, name)):
            message = f"{side.gang.name} has nobody at the Trading Post with {name}."
            hint = "It takes an available fighter, after a battle. A skill needs a Seek Rare Item."
            return Fault(Code.NOT_ELIGIBLE, message, hint)
        if side.used[name, "discount"] >= len(able):
            message = f"{name} lowers the price of one item, and has done so in this sequence."
            return Fault(Code.ALREADY_USED, message, "Remove `via`.")
        return None

    def objection(self, side: Side, item: ItemType, holder: Fighter | None) -> Fault | None:
        return self.spent(side)

    def use(self, ask: Ask[Purchase], price: int) -> int:
        name, effect = self.name, self.effect
        ask.side.used[name, "discount"] += 1
        roll = ask.die("roll", Die(effect.die), f"the discount for {name}") if effect.die else 1
        return max(0, min(roll * effect.amount, price - effect.least))


def _hagglers(side: Side, name: str) -> list[Fighter]:
    """The fighters who can haggle with a skill. One with Savvy Trader must have gone seeking."""
    rules = side.rules
    visits = any(effect.kind == "seek" for effect in rules.effects[name])
    return [
        fighter
        for fighter in (side.gang.roster if side.battle.outcome else ())
        if name in dict(effects_of(fighter, rules, "discount"))
        and not unavailable(side, fighter)
        and (side.used[fighter, "market"] or not visits)
    ]
