"""Credits and Reputation changing hands."""

from dataclasses import dataclass

from gangwar.engine.asking.ask import AnyAsk
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.gangs import Credits, FellShort, Granted, Reputation
from gangwar.engine.model.state import Gang
from gangwar.problems import Code, Fault
from gangwar.schema.rules.ruleset import Ruleset


@dataclass
class Purse:
    tab: int = 0
    """Credits that a territory puts toward hiring, and that are spent before the gang's own."""
    on_account: bool = False
    """No further overspend is reported: one has been, or the total is judged at the end."""


def overspend(gang: Gang, price: int, what: str) -> Fault | None:
    if price <= max(0, gang.credits + gang.arrears):
        return None
    message = (
        f"{gang.name} cannot pay {price} credits for {what}: at this step it has {gang.credits}."
    )
    hint = f"Spend {price - max(0, gang.credits)} less, or check its income."
    return Fault(Code.OVERSPEND, message, hint)


def price_tag(side: Side, price: int, what: str, free: int = 0) -> tuple[int, Fault | None]:
    """For a form: the price of something that is for sale, and whether the gang can pay it."""
    return price, overspend(side.gang, price - free, what)


def pay(ask: AnyAsk, price: int, what: str, payer: Gang | None = None) -> None:
    side = ask.side
    gang = payer or side.gang
    if price > gang.credits and (fault := overspend(gang, price, what)):
        purse, own = side.notes(Purse), gang is side.gang
        # Another gang's income may be on a side that is still to be filled in.
        lenient = not own and bool(gang.open_sides)
        if (own and purse.on_account) or ask.report(fault, lenient=lenient):
            purse.on_account |= own
            rolled = ask.rolled  # Recording uses up the dice, and they belong to the payment.
            ask.record(FellShort(price), gang)
            ask.rolled = rolled
    if price or ask.rolled:
        ask.record(Credits(-price, what), gang)


def pay_from_tab(ask: AnyAsk, price: int, what: str) -> None:
    """Pay with a territory's tab first, then with any grant, and then with the gang's credits."""
    purse = ask.side.notes(Purse)
    covered = min(purse.tab, price)
    purse.tab -= covered
    pay_from_grant(ask, price - covered, f"{what}, after {covered} on the tab" if covered else what)


def pay_from_grant(ask: AnyAsk, price: int, what: str, most: int | None = None) -> None:
    """Pay with any grant first, or with `most` of it, and then with the gang's credits."""
    if covered := min(ask.side.gang.grant, price, price if most is None else most):
        ask.record(Granted(-covered, what))
    pay(ask, price - covered, what)


def warn_of_own_gangs(ask: AnyAsk, giver: Gang, taker: Gang) -> None:
    if taker is not giver and taker in ask.side.state.same_player(giver):
        message = f"{giver.name} gives to {taker.name}, and {giver.player} plays both."
        hint = "That feeds one gang at the other's cost, so the Arbitrator should agree to it."
        ask.report(Fault(Code.OWN_GANGS_TRADE, message, hint))


def earn(ask: AnyAsk, amount: int, reason: str = "", gang: Gang | None = None) -> None:
    ask.record(Credits(amount, reason), gang)


def change_reputation(ask: AnyAsk, change: int, gang: Gang | None = None) -> None:
    if change:
        gang = gang or ask.side.gang
        spare = max(0, gang.reputation - ask.side.rules.least_reputation)
        ask.record(Reputation(max(change, -spare)), gang)


def share(value: int, percent: int, rules: Ruleset) -> int:
    """A percentage of a value, rounded up to the step that the ruleset gives."""
    step = rules.trade.rounding
    return -(-value * percent // (100 * step)) * step
