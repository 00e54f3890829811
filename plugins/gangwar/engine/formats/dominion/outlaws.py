"""Outlaw and Law Abiding gangs, and what each may do with its captives."""

from gangwar.engine.amenities.services import sell_with_favour
from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Named, Objection
from gangwar.engine.formats.dominion.progress import Realigned, dominion_of
from gangwar.engine.model.events.gangs import Aligned
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.economy.actions import actor
from gangwar.engine.rules.economy.purse import earn
from gangwar.engine.rules.fighters.captives import captive_pool, not_for_sale, not_held
from gangwar.engine.rules.fighters.roster import depart
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Action
from gangwar.schema.gang import GangFile
from gangwar.schema.reports import DowntimeSide

_ALIGNMENTS = {False: "Law Abiding", True: "Outlaw"}


def declare(ask: Ask[GangFile]) -> None:
    if not ask.side.type.outlaw and ask.flag("outlaw", "it is an Outlaw gang"):
        ask.record(Aligned(outlaw=True))


def realign(ask: Ask[DowntimeSide]) -> None:
    side, gang = ask.side, ask.side.gang
    now = _ALIGNMENTS[gang.is_outlaw(side.rules)]

    def barred(alignment: str) -> Fault | None:
        if alignment == now:
            return Fault(Code.WRONG_STATE, f"{gang.name} is {now} already.", "Remove it.")
        if side.type.fixed_alignment:
            message = f"A gang of {gang.type} is always {now}."
            return Fault(Code.WRONG_ALIGNMENT, message, "Remove it.")
        if gang.id not in dominion_of(side.state).realigned:
            return None
        message = f"{gang.name} has changed its alignment once, which is all that it may."
        return Fault(Code.WRONG_ALIGNMENT, message, "Only the Arbitrator can allow another.")

    pool = Named.of(_ALIGNMENTS.values(), "an alignment")
    if alignment := ask.maybe("alignment", "a new alignment, once a campaign", pool, barred):
        ask.record(Realigned(outlaw=alignment == _ALIGNMENTS[True]))
        for fighter in [f for f in gang.roster if f.category == "hanger-on"]:
            depart(ask, fighter, "left")


def _only_for(ask: Ask[Action], outlaws: bool) -> None:
    gang = ask.side.gang
    if (outlaw := gang.is_outlaw(ask.side.rules)) != outlaws:
        message = f"{gang.name} is {_ALIGNMENTS[outlaw]}, and so cannot {ask.rule}."
        hint = "It can Dispose of Captives." if outlaw else "It can Sell to the Guilders."
        ask.object(Fault(Code.WRONG_ALIGNMENT, message, hint))


def _captives(ask: Ask[Action], label: str, objection: Objection[Fighter]) -> list[Fighter]:
    captives = ask.several("captives", label, captive_pool(ask.side), objection, 1)
    actor(ask)
    return captives


def sell_captives(ask: Ask[Action]) -> None:
    _only_for(ask, outlaws=False)
    sell_with_favour(ask)


def claim_bounties(ask: Ask[Action]) -> None:
    side = ask.side

    def not_wanted(captive: Fighter) -> Fault | None:
        message = f"{captive.gang.name} is Law Abiding, so there is no bounty on {captive.name}."
        fault = Fault(Code.WRONG_ALIGNMENT, message, "Sell to the Guilders instead.")
        lawful = not captive.gang.is_outlaw(side.rules)
        return not_for_sale(side.gang, captive) or (fault if lawful else None)

    _only_for(ask, outlaws=False)
    for captive in _captives(ask, "who is handed in", not_wanted):
        earn(ask, captive.value, f"the bounty on {captive.name}")
        depart(ask, captive, "sold")


def dispose(ask: Ask[Action]) -> None:
    if not ask.side.type.disposes:
        _only_for(ask, outlaws=True)
    for captive in _captives(ask, "who is disposed of", lambda f: not_held(ask.side.gang, f)):
        depart(ask, captive, "dead", gear_lost=True)
