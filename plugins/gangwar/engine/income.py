"""Rewards, and territories put to use."""

from collections.abc import Callable
from typing import Any

from gangwar.engine import reinforcements
from gangwar.engine.asking import Ask
from gangwar.engine.captives import not_held
from gangwar.engine.doubts import Topic
from gangwar.engine.holdings import territory_pool
from gangwar.engine.injuries import ACCIDENT, mishap
from gangwar.engine.ledger import ItemGained, Noted
from gangwar.engine.pools import Fighters, Named
from gangwar.engine.purse import change_reputation, earn, pay
from gangwar.engine.questions import sentence
from gangwar.engine.roster import ineligible, send_to_recovery, unavailable
from gangwar.engine.state import Fighter
from gangwar.engine.trading import free_item, receive
from gangwar.engine.turns import take_turn
from gangwar.engine.wording import an
from gangwar.names import both, fold
from gangwar.problems import Code, Fault
from gangwar.schema.catalogue import Behaviour, TerritoryType
from gangwar.schema.dice import D3, D6
from gangwar.schema.entries import Use
from gangwar.schema.fighters import RANK_AND_FILE

_AFTER_HIRING = ("converts", "reinforcements")


def rewards(ask: Ask) -> None:
    credits = ask.value("credits", "credits won", "number", wanted=False) or 0
    if credits > 0:
        earn(ask, credits)
    else:
        pay(ask, -credits, "the scenario's penalty")
    change_reputation(
        ask, ask.value("reputation", "Reputation won or lost", "number", wanted=False) or 0
    )
    ask.each("items", receive, lambda: [("Add an item that was won", {})])


def collect(ask: Ask) -> None:
    side = ask.side
    if side.gang.territories or ask.data.use:
        for habitat in side.holdings("habitat"):
            ask.rule, ask.territory = habitat.name, habitat
            change_reputation(ask, habitat.rules(side.rules).reputation)
        ask.territory = None
        _use_all(ask, after_hiring=False)


def reinforce(ask: Ask) -> None:
    _use_all(ask, after_hiring=True)


def _use_all(ask: Ask, after_hiring: bool) -> None:
    side = ask.side
    index = side.rules.territory_index

    def due(name: str) -> bool:
        kind = index.get(fold(name))
        return (kind is not None and kind.behaviour in _AFTER_HIRING) == after_hiring

    def now(entry: Use) -> bool:
        return due(entry.territory or "")

    def unused() -> list[tuple[str, dict[str, Any]]]:
        names = dict.fromkeys(
            territory.name
            for territory in side.gang.territories
            if territory not in side.used and territory.rules(side.rules).behaviour in _USES
        )
        return [(f"Use {name}", {"territory": name}) for name in names if due(name)]

    ask.each("use", _use, unused, only=now)
    for label, draft in () if side.unfinished or after_hiring else unused():
        offer = ask.offer(ask.at("use", 0), label, draft, _use)
        if offer and not offer.objection:
            name = draft["territory"]
            message = f"{side.gang.name} leaves its {name} unused."
            hint = f"To collect from it, add `{{territory: {name}}}` and its dice under `use`."
            ask.report(Fault(Code.UNUSED_TERRITORY, message, hint), "use")


def _use(ask: Ask) -> None:
    def passive(kind: TerritoryType) -> Fault | None:
        if kind.behaviour in _USES:
            return None
        message = f"{kind.name} does not go under `use`. {kind.description}"
        hint = "Remove it. Actions go under `actions`, and other help is claimed with `via`."
        return Fault(Code.SPARE_ANSWER, message, hint)

    kind = ask.heading("territory", "the territory", territory_pool(ask.side.rules), passive)
    assert kind.behaviour is not None
    ask.rule = kind.name
    take_turn(ask, kind, "territory")
    _USES[kind.behaviour](ask, kind)


def _gambling_den(ask: Ask, kind: TerritoryType) -> None:
    if not isinstance(ask.data.roll, list | None):
        message = (
            f"{sentence(an(kind.name))} wants each D6 in a list, since one number could be a total."
        )
        ask.refuse(Fault(Code.BAD_ROLL, message, "Write them as `roll: [2, 5, 6]`."), "roll")
    dice = ask.dice("roll", D6, kind.name, 1, kind.limit)
    earn(ask, sum(dice) * kind.credits)
    change_reputation(ask, -kind.reputation * sum(die >= kind.target for die in dice))


def _logistics_hub(ask: Ask, kind: TerritoryType) -> None:
    takings = ask.die("d6", D6, f"the turnover of the {kind.name}")
    costs = ask.die("d3", D3, f"the running cost of the {kind.name}")
    earn(ask, max(0, takings - costs) * kind.credits)


def _goods(ask: Ask, kind: TerritoryType) -> None:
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
    if len(amounts := set(goods.values())) <= 1:
        count = _how_many(ask, kind, amounts.pop()) if amounts else 0
        names = ask.several("take", label, pool, None, 1, count, repeats=True) if count else []
        if len(names) not in (1, count):
            hint = "Name one for all, or one for each."
            ask.refuse(
                Fault(Code.MISSING_ANSWER, f"The {kind.name} yields {count} items.", hint), "take"
            )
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


def _how_many(ask: Ask, kind: TerritoryType, amount: str) -> int:
    return 1 if amount == "1" else ask.die("roll", D3, kind.name) - (amount == "D3-1")


def _workers(ask: Ask, kind: TerritoryType, most: int) -> list[Fighter]:
    side = ask.side
    gang = side.gang

    def objection(fighter: Fighter) -> Fault | None:
        if fighter in side.used:
            return Fault(
                Code.ALREADY_BUSY, f"{fighter.name} has had one job already.", "Send someone else."
            )
        if fighter.captor is gang and not fighter.critical:
            return None
        if fighter.gang is not gang and fighter.captor is not gang:
            return not_held(gang, fighter)
        if fighter.category not in RANK_AND_FILE and fighter.status == "active":
            return ineligible(fighter, "only Gangers, Juves and captives are put to work")
        return unavailable(side, fighter)

    gangs = dict.fromkeys([gang, *(captive.gang for captive in gang.captives)])
    pool = Fighters(*gangs, offered=dict.fromkeys([*gang.roster, *gang.captives]))
    label = f"who works the {kind.name}"
    # A job for one has dice for one, so a second worker there cannot even be waived.
    cap = 1 if most == 1 else len(gang.roster) + len(gang.captives)
    workers = ask.several("workers", label, pool, objection, 1, max(cap, most), wish=most)
    if len(workers) > most:
        message = f"Each {kind.name} has work for {most}, and {len(workers)} are sent."
        ask.object(Fault(Code.OVER_ALLOWANCE, message, "Send fewer."), "workers")
    ask.fighters += tuple(workers)
    for worker in workers:
        ask.use_up(worker)
    return workers


def _laid_up(ask: Ask, worker: Fighter, cause: str) -> None:
    ask.record(Noted(f"{worker.name} {cause}.", worker))
    if worker.captor is None:
        send_to_recovery(ask, worker)


def _chem_pit(ask: Ask, kind: TerritoryType) -> None:
    [worker] = _workers(ask, kind, 1)
    first, second = ask.dice("roll", D6, kind.name, 2, 2)
    if first == second:
        ask.record(Noted(f"{worker.name} had a mishap.", worker))
        mishap(ask, worker, ACCIDENT)
    else:
        earn(ask, (first + second) * kind.credits, f"{worker.name}'s work")


def _spore_cave(ask: Ask, kind: TerritoryType) -> None:
    [worker] = _workers(ask, kind, 1)
    ask.rests_on |= Topic.HEALTH | Topic.RANK
    if ask.die("roll", D6, kind.name) > (worker.stats["T"] or 0):
        _laid_up(ask, worker, "caught spore sickness")
    else:
        earn(
            ask,
            ask.die("harvest", D3, f"the {kind.name}'s harvest") * kind.credits,
            f"{worker.name}'s work",
        )


def _mine_workings(ask: Ask, kind: TerritoryType) -> None:
    workers = _workers(ask, kind, kind.limit)
    dice = ask.dice("roll", D6, f"{kind.name}, for each worker,", len(workers), len(workers))
    earn(ask, sum(die for die in dice if die > 1) * kind.credits)
    for worker, die in zip(workers, dice, strict=True):
        if die == 1:
            _laid_up(ask, worker, "was caught in a collapse")


_USES: dict[Behaviour, Callable[[Ask, TerritoryType], None]] = {
    "gambling den": _gambling_den,
    "logistics hub": _logistics_hub,
    "goods": _goods,
    "chem pit": _chem_pit,
    "spore cave": _spore_cave,
    "mine workings": _mine_workings,
    "settlement": reinforcements.settlement,
    "converts": reinforcements.converts,
    "reinforcements": reinforcements.reinforcements,
}
