"""What becomes of captives: rescue, release, ransom and sale."""

from collections.abc import Iterator
from typing import Any

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Fighters
from gangwar.engine.asking.questions import About
from gangwar.engine.asking.side import Side
from gangwar.engine.model.state import Fighter, Gang
from gangwar.engine.rules.economy.purse import earn, pay, share, warn_of_own_gangs
from gangwar.engine.rules.fighters.roster import depart, set_status
from gangwar.engine.rules.fighters.traits import effect_of, gang_type_of
from gangwar.names import both
from gangwar.problems import Code, Fault
from gangwar.schema.entries import CaptiveDeal
from gangwar.schema.reports import BattleSide


def captive_pool(side: Side) -> Fighters:
    """A pool that offers the gang's captives. It finds anyone, to say why a name is wrong."""
    return Fighters(*side.state.gangs.values(), offered=side.gang.captives)


def not_held(gang: Gang, fighter: Fighter) -> Fault | None:
    if fighter.captor is gang:
        return None
    hint = f"It holds {both(captive.name for captive in gang.captives)}."
    hint = hint if gang.captives else "It holds nobody. This goes on the captor's side."
    return Fault(Code.WRONG_STATE, f"{fighter.name} is not a captive of {gang.name}.", hint)


def not_for_sale(gang: Gang, fighter: Fighter) -> Fault | None:
    if fault := not_held(gang, fighter):
        return fault
    if fighter.workplace:
        message = f"{fighter.name} has been put to work for good, and cannot now be sold."
    elif fighter.type.contract:
        message = f"{fighter.name} came for one battle, and has no price that the Guilders pay."
    else:
        return None
    return Fault(Code.NOT_ON_SALE, message, "They can still be ransomed or released.")


def rescue(ask: Ask[BattleSide]) -> None:
    side = ask.side

    def out_of_reach(fighter: Fighter) -> Fault | None:
        if fighter.captor is None:
            hint = "`rescued` lists the gang's own fighters who were freed."
            return Fault(Code.WRONG_STATE, f"{fighter.name} is not a captive.", hint)
        if isinstance(fighter.captor, Gang) and fighter.captor not in side.battle.everyone:
            message = (
                f"{fighter.name} is held by {fighter.captor.name}, which is not in this battle."
            )
            return Fault(Code.CAPTOR_ABSENT, message, "A rescue is fought against the captor.")
        return None

    for fighter in ask.several("rescued", "who was rescued", Fighters(side.gang), out_of_reach):
        set_status(ask, fighter, "active")


def deal(ask: Ask[CaptiveDeal]) -> None:
    side = ask.side
    for_credits = ask.data.ransom or (ask.data.credits is not None and not ask.data.release)
    key = "ransom" if for_credits else "release"
    ask.rule = key.title()
    fighter = ask.choose(
        key, f"the captive to {key}", captive_pool(side), lambda f: not_held(side.gang, f)
    )
    if key == "ransom":
        credits = ask.number("credits", About(fighter, f"the ransom for {fighter.name}"))
        warn_of_own_gangs(ask, fighter.gang, side.gang)
        pay(ask, credits, f"{fighter.name}'s ransom", payer=fighter.gang)
        earn(ask, credits, f"{fighter.name}'s ransom")
    set_status(ask, fighter, "active")


def deals(side: Side) -> Iterator[tuple[str, dict[str, Any]]]:
    for name, fighter in captive_pool(side).options():
        yield f"Release {fighter.name}", {"release": name}
        if fighter.gang is not side.gang:
            yield f"Ransom {fighter.name}", {"ransom": name}


def sell(ask: AnyAsk, fighter: Fighter) -> None:
    rules = ask.side.rules
    wanted = effect_of(fighter, rules, "price on head")
    percent = max(
        rules.capture.sale_percent,
        ask.side.type.sells_for,
        gang_type_of(fighter, rules).sold_for,
        wanted.amount if wanted else 0,
    )
    earn(ask, share(fighter.value, percent, rules), f"selling {fighter.name}")
    depart(ask, fighter, "sold")
