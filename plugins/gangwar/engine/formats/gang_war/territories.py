"""The territories that are put to use after a battle."""

from gangwar.engine.amenities.behaviours import held
from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Named
from gangwar.engine.formats.gang_war import reinforcements
from gangwar.engine.formats.gang_war.workers import laid_up, send_workers
from gangwar.engine.model.events.belongings import ItemGained
from gangwar.engine.model.events.gangs import Noted
from gangwar.engine.rules.economy.purse import change_reputation, earn
from gangwar.engine.rules.fighters.injuries import ACCIDENT, mishap
from gangwar.engine.rules.kit.gear import free_item
from gangwar.engine.rules.territory.boon_uses import BOONS, BOONS_FOR_THE_DEAD
from gangwar.engine.rules.territory.use import Uses, use_all
from gangwar.names import an, both, fold, sentence
from gangwar.problems import Code, Fault
from gangwar.schema.dice import D3, D6
from gangwar.schema.entries import Use
from gangwar.schema.reports import BattleSide
from gangwar.schema.rules.territories import TerritoryType


def collect(ask: Ask[BattleSide]) -> None:
    side = ask.side
    for habitat in held(side, "habitat"):
        ask.rule, ask.territory = habitat.name, habitat
        change_reputation(ask, habitat.rules(side.rules).reputation)
    ask.territory = None
    use_all(ask, _INCOME, later=_LATER)


def reinforce(ask: Ask[BattleSide]) -> None:
    use_all(ask, _AFTER_HIRING)


def _gambling_den(ask: Ask[Use], kind: TerritoryType) -> None:
    if not isinstance(ask.data.roll, list | None):
        message = (
            f"{sentence(an(kind.name))} wants each D6 in a list, since one number could be a total."
        )
        ask.refuse(Fault(Code.BAD_ROLL, message, "Write them as `roll: [2, 5, 6]`."), "roll")
    dice = ask.dice("roll", D6, kind.name, 1, kind.limit)
    earn(ask, sum(dice) * kind.credits)
    change_reputation(ask, -kind.reputation * sum(die >= kind.target for die in dice))


def _logistics_hub(ask: Ask[Use], kind: TerritoryType) -> None:
    takings = ask.die("d6", D6, f"the turnover of the {kind.name}")
    costs = ask.die("d3", D3, f"the running cost of the {kind.name}")
    earn(ask, max(0, takings - costs) * kind.credits)


def _goods(ask: Ask[Use], kind: TerritoryType) -> None:
    side = ask.side
    kinds = {name: side.rules.item_index.get(fold(name)) for name in kind.goods}
    index = {
        fold(spelling): name
        for name, item in kinds.items()
        for spelling in (name, *(item.aliases if item else ()))
    }
    goods = kind.goods
    pool = Named(index, f"something that {an(kind.name)} yields")
    label = f"what the {kind.name} yields"
    if kind.goods_share_a_roll:
        count = _how_many(ask, kind, next(iter(goods.values()))) if goods else 0
        names = ask.several("take", label, pool, None, 1, count, repeats=True) if count else []
        if len(names) not in (1, count):
            message = f"The {kind.name} yields {count} items."
            hint = "Name one for all, or one for each."
            ask.refuse(Fault(Code.MISSING_ANSWER, message, hint), "take")
    else:
        names = ask.several("take", label, pool, None, 1, 1)
        count = _how_many(ask, kind, goods[names[0]])
    if kind.one_kind and len(set(names)) > 1:
        message = (
            f"{sentence(an(kind.name))} yields one kind of item, not {both(dict.fromkeys(names))}."
        )
        ask.object(Fault(Code.MIXED_GOODS, message, "Name one."), "take")
    if not count:
        ask.record(Noted("It yielded nothing."))
    for name in names * (count if len(names) == 1 else 1):
        ask.record(ItemGained(free_item(side, name, None), None))


def _how_many(ask: Ask[Use], kind: TerritoryType, amount: str) -> int:
    roll = 1 if amount == "1" else ask.die("roll", D3, kind.name)
    return roll - 1 if amount == "D3-1" else roll


def _chem_pit(ask: Ask[Use], kind: TerritoryType) -> None:
    [worker] = send_workers(ask, kind, 1)
    first, second = ask.dice("roll", D6, kind.name, 2, 2)
    if first == second:
        ask.record(Noted(f"{worker.name} had a mishap.", worker.id))
        mishap(ask, worker, ACCIDENT)
    else:
        earn(ask, (first + second) * kind.credits, f"{worker.name}'s work")


def _spore_cave(ask: Ask[Use], kind: TerritoryType) -> None:
    [worker] = send_workers(ask, kind, 1)
    if ask.die("roll", D6, kind.name) > (worker.stats["T"] or 0):
        laid_up(ask, worker, "caught spore sickness")
    else:
        harvest = ask.die("harvest", D3, f"the {kind.name}'s harvest")
        earn(ask, harvest * kind.credits, f"{worker.name}'s work")


def _mine_workings(ask: Ask[Use], kind: TerritoryType) -> None:
    workers = send_workers(ask, kind, kind.limit)
    dice = ask.dice("roll", D6, f"{kind.name}, for each worker,", len(workers), len(workers))
    earn(ask, sum(die for die in dice if die > 1) * kind.credits)
    for worker, die in zip(workers, dice, strict=True):
        if die == 1:
            laid_up(ask, worker, "was caught in a collapse")


_INCOME: Uses = {
    **BOONS,
    "gambling den": _gambling_den,
    "logistics hub": _logistics_hub,
    "goods": _goods,
    "chem pit": _chem_pit,
    "spore cave": _spore_cave,
    "mine workings": _mine_workings,
    "settlement": reinforcements.settlement,
}
_AFTER_HIRING: Uses = {
    "converts": reinforcements.converts,
    "reinforcements": reinforcements.reinforcements,
}
_LATER: Uses = {**_AFTER_HIRING, **BOONS_FOR_THE_DEAD}
