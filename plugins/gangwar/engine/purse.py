"""Credits and Reputation changing hands."""

from gangwar.engine.asking import Ask
from gangwar.engine.doubts import Topic
from gangwar.engine.ledger import Credits, Reputation
from gangwar.engine.referee import Side
from gangwar.engine.state import Gang
from gangwar.problems import Code, Fault
from gangwar.schema.ruleset import Ruleset


def overspend(gang: Gang, price: int, what: str, forgiven: int = 0) -> Fault | None:
    if price <= max(0, gang.credits + forgiven):
        return None
    message = (
        f"{gang.name} cannot pay {price} credits for {what}: at this step it has {gang.credits}."
    )
    return Fault(
        Code.OVERSPEND, message, f"Spend {price - max(0, gang.credits)} less, or check its income."
    )


def price_tag(side: Side, price: int, what: str, free: int = 0) -> tuple[str, Fault | None]:
    """What a form shows beside something that is for sale."""
    return f"{price} credits", overspend(side.gang, price - free, what)


def pay(ask: Ask, price: int, what: str, payer: Gang | None = None) -> None:
    side = ask.side
    gang = payer or side.gang
    if price > gang.credits:
        # Once a gang is found short, it is judged from then on as if it had not paid this.
        doubts, own = side.referee.doubts, gang is side.gang
        if own and side.on_account:
            doubts.shortfalls[gang.id] += price
        elif fault := overspend(gang, price, what, doubts.shortfalls.get(gang.id, 0)):
            doubts.pass_on(Topic.INCOME, gang, side.gang)
            # Another gang's income may be on a side that is still to be filled in.
            if ask.report(fault, lenient=not own and bool(gang.open_sides)):
                doubts.shortfalls[gang.id] += price
                side.on_account |= own
    if price or ask.rolled:
        ask.record(Credits(-price, what), gang)


def pay_from_tab(ask: Ask, price: int, what: str) -> None:
    """Drinking Holes pay first."""
    side = ask.side
    covered = min(side.tab, price)
    pay(ask, price - covered, f"{what}, after {covered} on the tab" if covered else what)
    side.tab -= 0 if ask.trial else covered


def warn_of_own_gangs(ask: Ask, giver: Gang, taker: Gang) -> None:
    if taker is not giver and taker in ask.side.referee.state.stable(giver):
        message = f"{giver.name} gives to {taker.name}, and {giver.player} plays both."
        hint = "That feeds one gang at the other's cost, so the Arbitrator should agree to it."
        ask.report(Fault(Code.OWN_GANGS_TRADE, message, hint))


def earn(ask: Ask, amount: int, reason: str = "", gang: Gang | None = None) -> None:
    ask.record(Credits(amount, reason), gang)


def change_reputation(ask: Ask, change: int, gang: Gang | None = None) -> None:
    if change:
        gang = gang or ask.side.gang
        ask.record(Reputation(max(change, -gang.reputation)), gang)


def share(value: int, percent: int, rules: Ruleset) -> int:
    """A part of a fighter's value, rounded up."""
    step = rules.trade.rounding
    return -(-value * percent // (100 * step)) * step
