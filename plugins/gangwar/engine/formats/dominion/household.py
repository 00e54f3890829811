"""Dominion's steps for the roster and the Stash: who moves on, sales, and balance."""

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.fighters import StatusChanged
from gangwar.engine.model.events.wounds import Injured
from gangwar.engine.model.state import Fighter, Gang, Territory
from gangwar.engine.rules.economy.market import earn_from_sale, sell_item
from gangwar.engine.rules.fighters.composition import (
    SlotGroup,
    category_slots,
    filled,
    too_many_heroes,
)
from gangwar.engine.rules.fighters.pets import pets_for_sale
from gangwar.engine.rules.fighters.roster import depart, ineligible
from gangwar.engine.rules.kit.held import HeldItems, on_loan
from gangwar.names import counted
from gangwar.problems import Code, Fault
from gangwar.schema.dice import D6
from gangwar.schema.entries import Gift
from gangwar.schema.fighters import show_category
from gangwar.schema.formats.season import Sale


def is_never_hurt(fighter: Fighter) -> Fault | None:
    if fighter.category != "hired-gun":
        return None
    return ineligible(fighter, "suffers no Lasting Injury", "Remove the entry.")


def leavers(side: Side) -> list[Fighter]:
    """Who leaves after a battle: Hired Guns, and any Hanger-on with a new Lasting Injury."""
    hands = [f for f in side.gang.roster if not f.standard and f.status == "active"]
    events = (entry.event for entry in side.referee.entries) if hands else ()
    marked = {event.fighter for event in events if type(event) is Injured and event.lasting}
    return [
        fighter
        for fighter in hands
        if (fighter.category == "hired-gun" and fighter.patron is None)
        or (fighter.category == "hanger-on" and fighter.id in marked)
    ]


def see_off(ask: AnyAsk) -> None:
    for fighter in leavers(ask.side):
        depart(ask, fighter, "left")


def sell(ask: Ask[Sale]) -> None:
    """Sell an item from the Stash, or a pet that waits there."""
    pets = pets_for_sale(ask.side.gang)
    stash = HeldItems(ask.side, None, ask.given.value, also=list(pets), own_first=True)
    item = ask.choose("item", "what is sold", stash, on_loan)
    die = ask.die("roll", D6, f"the sale of {item.name}")
    if item in pets:
        earn_from_sale(ask, item, die)
        depart(ask, pets[item], "left")
    else:
        sell_item(ask, item, die)


def inspect(ask: AnyAsk) -> None:
    """Warn of a roster that losses have put out of balance. Its player chooses the remedy."""
    side = ask.side
    gang, rules = side.gang, side.rules
    if side.unfinished:
        return
    if fault := too_many_heroes(gang, rules):
        hint = f"{fault.hint} Or `retire` a Champion."
        ask.report(Fault(Code.OUT_OF_BALANCE, fault.message, hint))
    slots = category_slots(gang, "hanger-on", rules)
    if slots and not all(fighter.standard for fighter in gang.roster):
        group = SlotGroup(slots.shared or show_category("hanger-on"), slots)
        if (kept := filled(group, gang, rules)) > (room := group.size(gang)):
            message = (
                f"{gang.name} keeps {kept} Hangers-on and Brutes, "
                f"and its Reputation allows {counted(room, 'slot')}."
            )
            ask.report(Fault(Code.OUT_OF_BALANCE, message, f"`retire` {kept - room} of them."))


def only_for_a_captive(ask: Ask[Gift], territories: list[Territory], taker: Gang) -> None:
    state, pair = ask.side.state, (ask.side.gang, taker)
    events = (entry.event for entry in ask.side.referee.entries)
    freed = (e.fighter for e in events if type(e) is StatusChanged and e.was == "captive")
    if territories and not any(state.fighters[fighter].gang in pair for fighter in freed):
        message = "A territory is traded only for a captive, and none goes home on this day."
        hint = "Put the `release` under the captor's `captives`, in a file of the same date."
        ask.object(Fault(Code.WRONG_STAKE, message, hint), "territories")
