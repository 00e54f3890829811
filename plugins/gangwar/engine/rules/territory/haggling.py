"""The Haggle action, which a territory allows once a sequence."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.model.events.belongings import ItemGained
from gangwar.engine.model.events.gangs import Noted
from gangwar.engine.rules.economy.actions import actor
from gangwar.engine.rules.economy.purse import pay, price_tag
from gangwar.engine.rules.kit.gear import free_item, item_pool
from gangwar.engine.rules.territory.boons import held_boons
from gangwar.names import fold
from gangwar.problems import Code, Fault
from gangwar.schema.dice import TWO_D6
from gangwar.schema.entries import Action
from gangwar.schema.rules.catalogue import ItemType


def haggle(ask: Ask[Action]) -> None:
    side = ask.side
    markets = [boons.haggle for _, boons in held_boons(side.gang, side.rules) if boons.haggle]
    if not markets:
        message = f"{side.gang.name} holds no territory at which to {ask.rule}."
        ask.refuse(Fault(Code.NOT_HELD, message, "Remove the entry."))
    if side.used[ask.rule] >= len(markets):
        message = f"{ask.rule} is taken only once a sequence."
        ask.object(Fault(Code.ALREADY_USED, message, "Remove this entry."))
    terms, fighter = markets[0], actor(ask)
    side.used[ask.rule] += 1
    helped = any(fold(item.name) in map(fold, terms.helped_by) for item in fighter.gear)
    total = ask.die("roll", TWO_D6, ask.rule) + helped
    rarest = total if total >= terms.rare else 0

    def price(item: ItemType) -> int:
        return (item.price or 0) * terms.percent // 100

    def out_of_reach(item: ItemType) -> Fault | None:
        if item.price is not None and item.rarity <= rarest and not item.illegal:
            return None
        gets = f"a Trading Post item of rarity up to {rarest}" if rarest else "only a Common item"
        message = f"A total of {total} to {ask.rule} gets {gets}, and so not {item.name}."
        return Fault(Code.NOT_ON_SALE, message, "Choose another, that is not Illegal.")

    def tag(item: ItemType) -> tuple[int, Fault | None]:
        return price_tag(side, price(item), item.name)

    question = "item", "what is bought", item_pool(side.rules), out_of_reach, tag
    if kind := ask.maybe(*question) if total >= terms.common else None:
        pay(ask, price(kind), f"{kind.name}, after {fighter.name}'s haggling")
        ask.record(ItemGained(free_item(side, kind.name, None), None))
    else:
        ask.record(Noted(f"{fighter.name} came back with nothing.", fighter.id))
