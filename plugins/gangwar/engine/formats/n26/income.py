"""A cycle's income, and the boons that a gang may take in its place."""

from collections import Counter
from dataclasses import dataclass, field

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Fighters, Named
from gangwar.engine.asking.questions import Picking, Proposal
from gangwar.engine.asking.side import Side
from gangwar.engine.formats.n26.composition import gang_rules
from gangwar.engine.formats.n26.progress import Means, means_of
from gangwar.engine.model.events.belongings import ItemGained
from gangwar.engine.model.events.wounds import Recovery
from gangwar.engine.model.state import Fighter, Gang, Item, Territory
from gangwar.engine.rules.economy.purse import earn, pay
from gangwar.engine.rules.fighters import hiring
from gangwar.engine.rules.fighters.pets import choose_owner
from gangwar.engine.rules.fighters.traits import is_one_of
from gangwar.engine.rules.kit.gear import free_item
from gangwar.engine.rules.territory.boons import held_boons
from gangwar.names import an, fold, sentence
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Use
from gangwar.schema.gang import Recruit
from gangwar.schema.rules.boons import Boons
from gangwar.schema.rules.catalogue import FighterType
from gangwar.schema.rules.ruleset import Ruleset


@dataclass
class _Taken:
    territories: set[Territory] = field(default_factory=set)
    """Those whose other boon has been taken in this sequence."""
    goods: Counter[str] = field(default_factory=Counter)


def just_given(side: Side, item: Item) -> Fault | None:
    """The objection to selling what a territory has given in this very sequence."""
    fresh = side.notes(_Taken).goods[item.name]
    if not fresh or sum(one.name == item.name for one in side.gang.stash) > fresh:
        return None
    message = f"{item.name} has only just come from a territory."
    return Fault(Code.NOT_ON_SALE, message, "Sell it in a later Post-cycle Sequence.")


def cycles_boons(gang: Gang, rules: Ruleset) -> dict[Territory, Boons]:
    """The boons of the territories that a gang held in the cycle whose sequence this is."""
    return dict(held_boons(gang, rules, means_of(gang).territories))


def _unused(side: Side) -> dict[Territory, Boons]:
    taken = side.notes(_Taken).territories
    boons = cycles_boons(side.gang, side.rules)
    return {held: given for held, given in boons.items() if held not in taken}


def _take(ask: AnyAsk, key: str) -> tuple[Territory, Boons]:
    """A copy of the named territory whose other boon is still to be had."""
    side = ask.side
    unused = _unused(side)
    what = f"a territory that {side.gang.name} holds in that cycle"
    held = Named.of([*unused, *means_of(side.gang).territories], what, Code.NOT_HELD)
    territory = ask.heading(key, "the territory", held)
    if territory not in unused:
        message = f"Each {territory.name} of {side.gang.name} has given its boon this cycle."
        ask.refuse(Fault(Code.ALREADY_USED, message, "Remove the entry."), key)
    return territory, unused[territory]


def _no_such_boon(territory: Territory, boons: Boons, what: str) -> Fault:
    message = f"The {territory.name} gives {what}."
    return Fault(
        Code.SPARE_ANSWER, message, " ".join([*boons.sentences(), "Income needs no entry."])
    )


def use(ask: Ask[Use]) -> None:
    side = ask.side
    territory, boons = _take(ask, "territory")
    ask.rule = territory.name
    if boons.rest:
        _rest(ask, boons.rest)
    elif boons.goods:
        goods = Named.of(boons.goods, f"what the {territory.name} gives")
        for index, name in enumerate(ask.given.take):
            ask.pick(name, goods, None, "take", index)
        for name, count in boons.goods.items():
            item = free_item(side, name, None)
            side.notes(_Taken).goods[item.name] += count
            for _ in range(count):
                ask.record(ItemGained(item, None))
    else:
        ask.report(
            _no_such_boon(territory, boons, "nothing under `use`"), "territory", lenient=True
        )
        return
    side.notes(_Taken).territories.add(territory)


def _rest(ask: Ask[Use], who: str) -> None:
    def objection(fighter: Fighter) -> Fault | None:
        if fighter.recovering and is_one_of(fighter, (who,), ask.side.rules):
            return None
        message = f"{fighter.name} is not {an(who)} in Recovery."
        return Fault(Code.WRONG_STATE, message, "Name one who is.")

    fighter = ask.choose("fighter", "who leaves Recovery", Fighters(ask.side.gang), objection)
    ask.record(Recovery(fighter.id, begins=False))


def uses(side: Side) -> list[Proposal]:
    offers = {
        f"Rest {an(boons.rest)} at the {held.name}"
        if boons.rest
        else f"Take the goods of the {held.name}, in place of its income": held.name
        for held, boons in _unused(side).items()
        if boons.rest or boons.goods
    }
    return [(label, {"territory": name}) for label, name in offers.items()]


def flat_incomes(gang: Gang, held: list[Territory], rules: Ruleset) -> list[tuple[Territory, int]]:
    """What a gang's special rules pay it for the territories whose boons it does not get."""
    if not (credits := sum(rule.flat_income for rule in gang_rules(gang, rules).values())):
        return []
    with_boons = dict(held_boons(gang, rules, held))
    return [(territory, credits) for territory in held if territory not in with_boons]


def usual(gang: Gang, means: Means, rules: Ruleset) -> int:
    """A cycle's income from some territories and Reputation, if no other boon is taken."""
    territories = [boons.credits for _, boons in held_boons(gang, rules, means.territories)]
    territories += [credits for _, credits in flat_incomes(gang, means.territories, rules)]
    return sum(territories) + means.reputation * rules.post_cycle.reputation_income


def collect(ask: AnyAsk) -> None:
    side = ask.side
    held, reputation, _ = means_of(side.gang)
    taken = side.notes(_Taken).territories
    for territory, boons in held_boons(side.gang, side.rules, held):
        if boons.credits and not (boons.goods and territory in taken):
            ask.territory = territory
            earn(ask, boons.credits, territory.name)
    for territory, credits in flat_incomes(side.gang, held, side.rules):
        ask.territory = territory
        earn(ask, credits, territory.name)
    ask.territory = None
    if credits := reputation * side.rules.post_cycle.reputation_income:
        earn(ask, credits, f"Reputation {reputation}")


def hire(ask: Ask[Recruit]) -> None:
    """A recruit who comes `via` a territory is cheaper, and the gang gives up its income."""
    if not ask.data.via:
        hiring.hire(ask)
        return
    side = ask.side
    territory, boons = _take(ask, "via")
    if not (bargain := boons.bargain):
        ask.refuse(_no_such_boon(territory, boons, "no recruit"), "via")

    def objection(kind: FighterType) -> Fault | None:
        if not kind.is_among((bargain.who,)):
            message = f"The {territory.name} gives {an(bargain.whom)}, and not {an(kind.name)}."
            return Fault(Code.NOT_FOR_HIRE, message, "Remove `via`, or hire another.")
        if bargain.only_one and any(f.type.is_named((kind.name,)) for f in side.gang.roster):
            message = f"{sentence(an(kind.name))} comes cheap only to a gang that has none."
            return Fault(Code.NOT_FOR_HIRE, message, "Remove `via`.")
        return None

    side.notes(_Taken).territories.add(territory)
    pay(ask, boons.credits, f"the {territory.name}'s recruit, out of its income")
    choose_owner(ask, hiring.hire_new(ask, False, objection, discount=bargain.discount))


def hires(side: Side) -> list[Proposal]:
    listed = side.rules.fighter_type_index.get(side.gang.type, {}) | side.gang.described
    offers: dict[str | Picking, dict[str, object]] = {}
    for held, boons in _unused(side).items():
        if bargain := boons.bargain:
            label = f"Hire {an(bargain.whom)} for {bargain.discount} less, from the {held.name}"
            if fold(bargain.who) in listed or bargain.who in side.rules.game.categories:
                offers[Picking(label, "fighters")] = {"via": held.name}
            else:
                offers[label] = {"via": held.name, "type": bargain.who, "rules": []}
    return [*offers.items(), *hiring.hires(side)]
