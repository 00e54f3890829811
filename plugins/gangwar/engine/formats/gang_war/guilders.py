"""Dealing with the Guilders: captives sold and bought back, and bounties."""

from gangwar.engine.amenities.services import guilders_favour
from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Fighters
from gangwar.engine.model.events.fighters import BountySet, RoleChanged
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.economy.actions import target_and_actor
from gangwar.engine.rules.economy.purse import pay
from gangwar.engine.rules.fighters.composition import no_slot_for_veteran, serving_as
from gangwar.engine.rules.fighters.roster import gone, set_status
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Action
from gangwar.schema.fighters import HEROES


def _pay_guilders(ask: Ask[Action], what: str) -> int:
    stated = ask.number("credits", f"the price of {what}")
    pay(ask, max(0, stated - guilders_favour(ask.side)), what)
    return stated


def buy_from_guilders(ask: Ask[Action]) -> None:
    gang, rules = ask.side.gang, ask.side.rules

    def cannot_return(fighter: Fighter) -> Fault | None:
        if fighter.status != "sold":
            message = f"{fighter.name} was not sold to the Guilders."
            return Fault(Code.WRONG_STATE, message, "Name one who was.")
        if fighter.category not in HEROES:
            return None
        return no_slot_for_veteran(gang, serving_as(fighter, rules, "champion"), rules)

    pool = Fighters(gang, offered=gang.fighters.values())
    fighter = target_and_actor(ask, "target", "who is bought back", pool, cannot_return)
    _pay_guilders(ask, f"{fighter.name}'s freedom")
    if fighter.category == "leader":  # Even where the slot is still empty.
        ask.record(RoleChanged(fighter.id, "champion"))
    set_status(ask, fighter, "active")


def post_bounty(ask: Ask[Action]) -> None:
    side = ask.side

    def own(fighter: Fighter) -> Fault | None:
        if fighter.gang is not side.gang:
            return gone(fighter)
        message = f"{fighter.name} is one of the gang's own."
        return gone(fighter) or Fault(Code.NOT_ELIGIBLE, message, "Name an enemy.")

    target = target_and_actor(
        ask, "target", "who is wanted", Fighters(*side.state.gangs.values()), own
    )
    amount = _pay_guilders(ask, f"a bounty on {target.name}")
    ask.record(BountySet(target.id, (target.bounty or 0) + amount), target.gang)


def remove_bounty(ask: Ask[Action]) -> None:
    def not_wanted(fighter: Fighter) -> Fault | None:
        if fighter.bounty is not None:
            return None
        message = f"There is no bounty on {fighter.name}."
        return Fault(Code.WRONG_STATE, message, "Remove the entry.")

    pool = Fighters(*ask.side.state.gangs.values())
    target = target_and_actor(ask, "target", "whose bounty is lifted", pool, not_wanted)
    _pay_guilders(ask, f"lifting the bounty on {target.name}")
    ask.record(BountySet(target.id, None), target.gang)
