"""Trades between gangs, in downtime."""

from collections.abc import Callable

from gangwar.engine.asking.ask import AnyAsk, Ask, Preview
from gangwar.engine.asking.pools import gang_pool
from gangwar.engine.model.events.belongings import ItemGained, ItemLost
from gangwar.engine.model.state import Gang, Territory
from gangwar.engine.rules.economy.purse import earn, pay, warn_of_own_gangs
from gangwar.engine.rules.kit.equipment import take_from_stash
from gangwar.engine.rules.slips import written_twice
from gangwar.engine.rules.territory.holdings import held_pool, immovable, size_limit
from gangwar.engine.rules.territory.transfers import hand_over
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Gift

HandedOver = Callable[[Ask[Gift], list[Territory], Gang], None]


def choose_partner(ask: AnyAsk, key: str, label: str, preview: Preview[Gang] | None = None) -> Gang:
    """Ask for the other gang in a dealing, which must still be in the campaign."""

    def withdrawn(gang: Gang) -> Fault | None:
        message = f"{gang.name} has withdrawn by this date, and has no more dealings."
        fault = Fault(Code.PARTNER_WITHDRAWN, message, "Check the date, or name another gang.")
        return fault if gang.withdrawn else None

    others = [other for other in ask.side.state.gangs.values() if other is not ask.side.gang]
    return ask.choose(key, label, gang_pool(others, "another gang"), withdrawn, preview)


def give(handed_over: HandedOver | None, ask: Ask[Gift]) -> None:
    gang = ask.side.gang
    taker = choose_partner(ask, "to", "the gang that receives it")
    warn_of_own_gangs(ask, gang, taker)
    if credits := ask.optional_number("credits", "credits given"):
        gift = ("gift", taker, credits)
        ask.object(written_twice(ask.side, gift, f"A gift of {credits} credits to {taker.name}"))
        ask.side.used[gift] += 1
        pay(ask, credits, f"the deal with {taker.name}")
        earn(ask, credits, f"the deal with {gang.name}", taker)
    for item in (items := take_from_stash(ask, "items", "items given, from the Stash", least=0)):
        ask.record(ItemLost(item, None))
        ask.record(ItemGained(item, None), taker)
    territories = _cede(ask, taker)
    if not (credits or items or territories):
        hint = "Add `credits`, `items` or `territories`, or remove it."
        ask.report(Fault(Code.NO_EFFECT, f"This gives {taker.name} nothing.", hint))
    if handed_over:
        handed_over(ask, territories, taker)


def _cede(ask: Ask[Gift], taker: Gang) -> list[Territory]:
    gang, rules = ask.side.gang, ask.side.rules

    def fixed(territory: Territory) -> Fault | None:
        return immovable(territory, gang, rules) or size_limit(taker, +1, rules)

    named = ask.several(
        "territories",
        "territories given",
        held_pool(gang, rules=rules),
        preview=lambda territory: ("", fixed(territory)),
        repeats=True,
    )
    given = []
    for index, first in enumerate(named):
        # Each is looked up afresh, so that a name given twice means two copies.
        territory = ask.pick(first.name, held_pool(gang, rules=rules), fixed, "territories", index)
        given.append(territory)
        hand_over(ask, territory, gang, taker)
    return given
