"""Hiring fighters, and paying Hired Guns to stay."""

from copy import copy
from dataclasses import replace
from typing import Any

from gangwar.engine.asking import Ask
from gangwar.engine.composition import too_many_heroes
from gangwar.engine.experience import not_in_crew
from gangwar.engine.ledger import ForHire, ItemGained, Joined
from gangwar.engine.pools import Fighters
from gangwar.engine.purse import pay, pay_from_tab, price_tag, share
from gangwar.engine.questions import sentence
from gangwar.engine.recruiting import (
    barred,
    choose_owner,
    choose_skills,
    enlist,
    equip,
    fighter_type,
    unused_name,
)
from gangwar.engine.referee import Side
from gangwar.engine.roster import absent, depart, ineligible, set_status
from gangwar.engine.state import Fighter, Gang
from gangwar.engine.trading import cannot_carry, copies, named_item, not_on_sale, worth
from gangwar.engine.veterans import refuse_past, relive
from gangwar.engine.wording import an
from gangwar.names import counted, fold
from gangwar.problems import Code, Fault
from gangwar.schema.catalogue import FighterType, ItemType
from gangwar.schema.dice import D3
from gangwar.schema.fighters import RANK_AND_FILE
from gangwar.schema.ruleset import Ruleset

DESCRIBE = ("Describe a fighter whose type is not listed", {"category": "ganger"})


def hire(ask: Ask) -> None:
    if ask.data.type is None and (ousted := _ousted(ask)):
        _hire_ousted(ask, ousted)
    elif ask.data.type is None and (former := _former_hand(ask.side.gang, ask.data.name)):
        _hire_again(ask, former)
    else:
        choose_owner(ask, hire_new(ask, founding=False))


def hires(side: Side) -> list[tuple[str, dict[str, Any]]]:
    rules = side.rules
    ousted = [
        (f"Hire {f.name}, once Leader of {old.name}, for {fee(f, rules)}", {"name": f.name})
        for f in side.referee.state.for_hire
        if (old := f.ousted_from)
    ]
    again = [
        (f"Hire {f.name} again, for {f.value}", {"name": f.name})
        for f in side.gang.everyone
        if _former_hand(side.gang, f.name)
    ]
    return [("Hire a fighter", {}), *ousted, *again, DESCRIBE]


def _former_hand(gang: Gang, name: str | None) -> Fighter | None:
    """A Hired Gun who has left this gang. An ousted Leader has a fee of their own."""
    fighter = gang.fighters.get(fold(name or ""))
    left = fighter and fighter.category == "hired-gun" and fighter.status in ("left", "retired")
    return fighter if fighter and left and not fighter.ousted_from else None


def _hire_again(ask: Ask, fighter: Fighter) -> None:
    """They come back with their gear, so it is paid for too."""
    ask.given("name")
    ask.object(barred(ask.side, fighter.type), "name")
    pay_from_tab(ask, fighter.price, fighter.name)
    pay(ask, fighter.value - fighter.price, f"{fighter.name}'s gear")
    set_status(ask, fighter, "active")


def hire_new(ask: Ask, founding: bool) -> Fighter:
    side = ask.side
    gang, rules = side.gang, side.rules

    def objection(kind: FighterType) -> Fault | None:
        if not kind.for_hire:
            return Fault(
                Code.NOT_FOR_HIRE,
                f"{sentence(an(kind.name))} is not for hire.",
                "Only a territory, such as a Squad HQ, gives one.",
            )
        outnumbers = kind.category == "champion" and not founding
        return barred(side, kind) or (
            too_many_heroes(gang, rules, joining=1) if outnumbers else None
        )

    kind = fighter_type(
        ask, objection, lambda kind: price_tag(side, kind.price, f"{an(kind.name)}", side.tab)
    )
    name = unused_name(ask)
    specialist = _as_specialist(ask, kind, founding)
    refuse_past(ask)
    pay_from_tab(ask, kind.price, name)
    fighter = enlist(ask, kind, name, specialist)
    if fighter.category == "leader":
        side.new_leader = fighter
    choose_skills(ask, fighter)
    equip(ask, fighter, lambda inner: buy_for(inner, fighter, founding))
    relive(ask, fighter)
    return fighter


def _as_specialist(ask: Ask, kind: FighterType, founding: bool) -> bool:
    side = ask.side
    allowed = side.rules.composition.founding_specialists if founding else 0
    full = side.used["specialist"] >= allowed
    if kind.category in RANK_AND_FILE and founding and (ask.data.specialist or not full):
        wanted = ask.flag("specialist", "hired as a Specialist")
    else:
        wanted = ask.given("specialist")
    if not (wanted or ask.data.category == "specialist" or kind.category == "specialist"):
        return False
    if full:
        message = (
            f"A new gang hires at most {counted(allowed, 'Specialist')}."
            if founding
            else "A Specialist is hired only at founding."
        )
        ask.object(
            Fault(Code.NO_SLOT, message, "Others become Specialists by advancement."), "specialist"
        )
    ask.use_up("specialist")
    return True


def buy_for(ask: Ask, holder: Fighter | None, founding: bool) -> None:
    """Gear that is bought along with a fighter, or for a new gang's Stash."""
    side = ask.side
    priced = ask.data.price is not None

    def objection(item: ItemType) -> Fault | None:
        unsold = None if founding and priced else not_on_sale(side, item, priced)
        return unsold or (cannot_carry(side.rules, holder, item) if holder else None)

    kind = named_item(
        ask, objection, lambda item: price_tag(side, worth(side, item, holder), item.name)
    )
    for item in copies(ask, kind, holder):
        pay(ask, item.value, item.name)
        ask.record(ItemGained(item, holder))


def fee(fighter: Fighter, rules: Ruleset) -> int:
    return share(fighter.value, rules.challenges.hire_percent, rules)


def _ousted(ask: Ask) -> Fighter | None:
    """`formerly` finds one whose name the hiring gang has already used."""
    names = {fold(name) for name in (ask.data.name or "", *ask.data.formerly)}
    offered = [
        fighter
        for fighter in ask.side.referee.state.for_hire
        if names & {fold(fighter.name), fold(f"{fighter.gang.id}/{fighter.name}")}
    ]
    return min(offered, key=lambda fighter: fighter.ousted_from is ask.side.gang, default=None)


def _hire_ousted(ask: Ask, ousted: Fighter) -> None:
    side = ask.side
    gang, price = side.gang, fee(ousted, side.rules)
    if ousted.ousted_from is gang:
        message = f"{ousted.name} was ousted from {gang.name}, and works for anyone but them."
        ask.object(Fault(Code.NOT_FOR_HIRE, message, "Hire someone else."))
    typed = ask.given("name")
    name = typed if ask.given("formerly") else ousted.name
    namesake = gang.fighters.get(fold(name))
    if namesake and not (namesake.ousted_from is ousted.ousted_from and not namesake.on_roster):
        message = f"{gang.name} has had a fighter called {name} already."
        hint = f"Hire them under another, as `{{name: New Name, formerly: {ousted.name}}}`."
        ask.refuse(Fault(Code.DUPLICATE_NAME, message, hint), "name")
    pay_from_tab(ask, price, name)
    ask.record(ForHire(ousted, offered=False), ousted.gang)
    hired = replace(
        ousted,
        name=name,
        gang=gang,
        category="hired-gun",
        status="active",
        formerly=(),
        gear=[copy(item) for item in ousted.gear],
        **{key: copy(getattr(ousted, key)) for key in ("stats", "skills", "injuries", "advances")},
    )
    ask.record(Joined(hired, "Hired Gun", paid=price))


def manage_upkeep(ask: Ask) -> None:
    side = ask.side
    side.tab = sum(
        territory.rules(side.rules).credits for territory in side.holdings("drinking hole")
    )
    owed = [f for f in side.crew or () if f.category == "hired-gun" and f.status == "active"]
    if owed or ask.data.upkeep:
        ask.each(
            "upkeep",
            _upkeep,
            lambda: [(f"Pay {f.name} to stay", {"fighter": f.name}) for f in owed],
        )
    for fighter in owed:
        if not (side.used[fighter, "upkeep"] or side.unfinished):
            message = f"{fighter.name} is paid no upkeep, and leaves with their gear."
            hint = f"To keep them, add `{{fighter: {fighter.name}, roll: D3}}` under `upkeep`."
            ask.fighters, ask.rule = (fighter,), "Unpaid upkeep"
            ask.report(Fault(Code.UPKEEP_UNPAID, message, hint), "upkeep")
            depart(ask, fighter, "left")


def _upkeep(ask: Ask) -> None:
    side = ask.side
    trade = side.rules.trade

    def owed_nothing(fighter: Fighter) -> Fault | None:
        if fighter.category != "hired-gun":
            return ineligible(fighter, "only a Hired Gun has upkeep", "Remove the entry.")
        if side.used[fighter, "upkeep"]:
            return Fault(Code.SPARE_ANSWER, f"{fighter.name} is paid twice.", "Remove one entry.")
        return absent(fighter) or not_in_crew(side, fighter)

    fighter = ask.choose("fighter", "the Hired Gun", Fighters(side.gang), owed_nothing)
    ask.use_up((fighter, "upkeep"))
    roll = ask.die("roll", D3, f"{fighter.name}'s upkeep")
    pay_from_tab(ask, trade.upkeep + roll * trade.upkeep_step, f"{fighter.name}'s upkeep")
