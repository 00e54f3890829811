"""What helps with a purchase: a Workshop, a Chop Shop, or a fighter who haggles."""

from typing import NamedTuple

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Named
from gangwar.engine.asking.side import Side
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.fighters.roster import unavailable
from gangwar.engine.rules.fighters.traits import effects_of
from gangwar.engine.rules.kit.prices import own_prices
from gangwar.engine.rules.territory.use import copies_of, no_turn, take_turn
from gangwar.names import an, fold, sentence
from gangwar.problems import Code, Fault
from gangwar.schema.dice import D3, Die
from gangwar.schema.entries import Purchase
from gangwar.schema.rules.catalogue import ItemType
from gangwar.schema.rules.territories import TerritoryType
from gangwar.schema.rules.upgrades import Effect


class Haggling(NamedTuple):
    name: str
    effect: Effect


Help = TerritoryType | Haggling


def help_with(ask: Ask[Purchase], item: ItemType, holder: Fighter | None) -> Help | None:
    side, rules = ask.side, ask.side.rules
    if not (ask.data.via or side.referee.listener):
        return None
    helps: dict[str, Help] = {
        fold(name): kind
        for kind in rules.territories.values()
        if kind.behaviour in ("workshop", "chop shop")
        for name in (kind.name, *kind.aliases)
    }
    for name, effect in rules.effects_by_kind["discount"].items():
        helps[fold(name)] = Haggling(name, effect)
    for fighter in side.gang.roster:
        for name, effect in effects_of(fighter, rules, "discount"):
            helps.setdefault(fold(fighter.type.name), Haggling(name, effect))

    def spent(one: Help) -> Fault | None:
        if isinstance(one, Haggling):
            return _nobody_haggles(side, one)
        return no_turn(side, one.name, copies_of(side, one))

    def objection(one: Help) -> Fault | None:
        return spent(one) if isinstance(one, Haggling) else _no_help(side, one, item, holder)

    if not ask.data.via and all(map(spent, helps.values())):
        return None
    pool = Named(helps, "a territory or skill that helps with this", Code.UNKNOWN_TERRITORY)
    label = "the territory or skill that helps"
    return ask.maybe("via", label, pool, objection, lambda one: ("", spent(one)))


def _no_help(
    side: Side, territory: TerritoryType, item: ItemType, holder: Fighter | None
) -> Fault | None:
    if territory.behaviour == "chop shop" and not (holder and item.kind == "bionic"):
        message = f"{sentence(an(territory.name))} only fits a bionic to a fighter."
        return Fault(Code.SPARE_ANSWER, message, "Say who takes it, or remove `via`.")
    if territory.behaviour == "workshop" and not own_prices(side, item):
        message = (
            f"{sentence(an(territory.name))} sells only from the {side.gang.type} list, "
            f"which lacks {item.name}."
        )
        return Fault(Code.NOT_ON_SALE, message, "Remove `via` and `roll`.")
    return None


def _hagglers(side: Side, name: str) -> list[Fighter]:
    """A skill that also helps to seek, as Savvy Trader does, haggles on that same visit."""
    rules = side.rules
    visits = any(effect.kind == "seek" for effect in rules.effects[name])
    return [
        fighter
        for fighter in (side.gang.roster if side.battle.outcome else ())
        if name in dict(effects_of(fighter, rules, "discount"))
        and not unavailable(side, fighter)
        and (side.used[fighter, "market"] or not visits)
    ]


def _nobody_haggles(side: Side, haggling: Haggling) -> Fault | None:
    name = haggling.name
    if not (able := _hagglers(side, name)):
        message = f"{side.gang.name} has nobody at the Trading Post with {name}."
        hint = "It takes an available fighter, after a battle. A skill takes their Seek Rare Item."
        return Fault(Code.NOT_ELIGIBLE, message, hint)
    if side.used[name, "discount"] >= len(able):
        message = f"{name} lowers the price of one item, and has done so in this sequence."
        return Fault(Code.ALREADY_USED, message, "Remove `via`.")
    return None


def discount(ask: Ask[Purchase], helper: Help | None, price: int) -> int:
    """The credits off one item."""
    if isinstance(helper, Haggling):
        name, effect = helper
        ask.side.used[name, "discount"] += 1
        roll = ask.die("roll", Die(effect.die), f"the discount for {name}") if effect.die else 1
        return max(0, min(roll * effect.amount, price - effect.least))
    if helper and helper.behaviour == "workshop":
        take_turn(ask, helper, "via")
        return min(price, ask.die("roll", D3, f"the {helper.name}'s discount") * helper.credits)
    return 0
