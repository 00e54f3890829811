"""Paying Hired Guns to stay."""

from gangwar.engine.amenities.behaviours import held
from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Fighters
from gangwar.engine.asking.questions import About
from gangwar.engine.asking.side import Side
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.economy.purse import Purse, pay_from_tab
from gangwar.engine.rules.fighters.experience import Crew, not_in_crew
from gangwar.engine.rules.fighters.roster import absent, depart, ineligible
from gangwar.problems import Code, Fault
from gangwar.schema.dice import D3
from gangwar.schema.formats.gang_war import Upkeep
from gangwar.schema.reports import BattleSide


def manage_upkeep(ask: Ask[BattleSide]) -> None:
    side = ask.side
    owed = _owed_upkeep(side)
    ask.each(
        "upkeep", _upkeep, lambda: [(f"Pay {f.name} to stay", {"fighter": f.name}) for f in owed]
    )
    for hunter in _contracted(side):
        ask.named, ask.rule = (hunter,), "Contract's end"
        depart(ask, hunter, "left")
    for fighter in owed:
        if not (side.used[fighter, "upkeep"] or side.unfinished):
            message = f"{fighter.name} is paid no upkeep, and leaves with their gear."
            hint = f"To keep them, add `{{fighter: {fighter.name}, roll: D3}}` under `upkeep`."
            ask.named, ask.rule = (fighter,), "Unpaid upkeep"
            ask.report(Fault(Code.UPKEEP_UNPAID, message, hint), "upkeep")
            depart(ask, fighter, "left")


def _owed_upkeep(side: Side) -> list[Fighter]:
    crew = side.notes(Crew).fighters or ()
    return [
        f
        for f in crew
        if f.category == "hired-gun" and f.status == "active" and not (f.type.contract or f.patron)
    ]


def _contracted(side: Side) -> list[Fighter]:
    """The gang's Bounty Hunters, who came for this battle alone."""
    return [f for f in side.gang.roster if f.type.contract and not f.critical]


def open_tab(ask: AnyAsk) -> None:
    """Open the tab: each Drinking Hole's credits, which go on upkeep and then on hiring."""
    side = ask.side
    holes = held(side, "drinking hole")
    side.notes(Purse).tab = sum(territory.rules(side.rules).credits for territory in holes)


def _upkeep(ask: Ask[Upkeep]) -> None:
    side = ask.side
    trade = side.rules.trade

    def owed_nothing(fighter: Fighter) -> Fault | None:
        if fighter.category != "hired-gun":
            return ineligible(fighter, "only a Hired Gun has upkeep", "Remove the entry.")
        if fighter.type.contract:
            return ineligible(fighter, "comes for one battle, with no upkeep", "Remove the entry.")
        if side.used[fighter, "upkeep"]:
            return Fault(Code.SPARE_ANSWER, f"{fighter.name} is paid twice.", "Remove one entry.")
        return absent(fighter) or not_in_crew(side, fighter)

    fighter = ask.choose("fighter", "the Hired Gun", Fighters(side.gang), owed_nothing)
    ask.side.used[fighter, "upkeep"] += 1
    roll = ask.die("roll", D3, About(fighter, f"{fighter.name}'s upkeep"))
    pay_from_tab(ask, trade.upkeep + roll * trade.upkeep_step, f"{fighter.name}'s upkeep")
