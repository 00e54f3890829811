"""Hiring fighters, and paying Hired Guns to stay."""

from copy import copy
from dataclasses import replace
from typing import Any

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.belongings import ItemGained
from gangwar.engine.model.events.fighters import ForHire, Joined
from gangwar.engine.model.state import Fighter, Gang, State, id_of
from gangwar.engine.rules.economy.purse import Purse, pay, pay_from_tab, price_tag, share
from gangwar.engine.rules.fighters.composition import too_many_heroes
from gangwar.engine.rules.fighters.recruiting import (
    barred,
    choose_owner,
    choose_skills,
    enlist,
    equip,
    fighter_type,
    unused_name,
)
from gangwar.engine.rules.fighters.roster import set_status
from gangwar.engine.rules.fighters.veterans import refuse_past, relive
from gangwar.engine.rules.kit.prices import cannot_carry, copies, named_item, not_on_sale, worth
from gangwar.engine.rules.leadership.succession import Succession
from gangwar.names import an, counted, fold, sentence
from gangwar.problems import Code, Fault
from gangwar.schema.fighters import RANK_AND_FILE
from gangwar.schema.gang import Gear, Recruit
from gangwar.schema.rules.catalogue import FighterType, ItemType
from gangwar.schema.rules.ruleset import Ruleset

DESCRIBE = ("Describe a fighter whose type is not listed", {"category": "ganger"})


def hire(ask: Ask[Recruit]) -> None:
    if ask.data.type is None and (ousted := _ousted(ask)):
        _hire_ousted(ask, ousted)
    elif ask.data.type is None and (former := _former_hand(ask.side.gang, ask.data.name)):
        _hire_again(ask, former)
    else:
        choose_owner(ask, hire_new(ask, founding=False))


def hires(side: Side) -> list[tuple[str, dict[str, Any]]]:
    rules, state = side.rules, side.state
    ousted = [
        (f"Hire {f.name}, once Leader of {old.name}, for {fee(f, rules)}", {"name": f.name})
        for f in for_hire(state)
        if (old := state.gangs.get(f.ousted_from or ""))
    ]
    again = [
        (f"Hire {f.name} again, for {f.value}", {"name": f.name})
        for f in side.gang.departed
        if _former_hand(side.gang, f.name) is f
    ]
    return [("Hire a fighter", {}), *ousted, *again, DESCRIBE]


def for_hire(state: State) -> list[Fighter]:
    return [state.fighters[fighter] for fighter in state.for_hire]


def _former_hand(gang: Gang, name: str | None) -> Fighter | None:
    """A Hired Gun who has left this gang. An ousted Leader has a fee of their own."""
    fighter = gang.fighters.get(fold(name or ""))
    left = fighter and fighter.category == "hired-gun" and fighter.status in ("left", "retired")
    return fighter if fighter and left and not fighter.ousted_from else None


def _hire_again(ask: Ask[Recruit], fighter: Fighter) -> None:
    """They come back with their gear, so it is paid for too."""
    ask.allow("name")
    ask.object(barred(ask.side, fighter.type), "name")
    pay_from_tab(ask, fighter.price, fighter.name)
    pay(ask, fighter.value - fighter.price, f"{fighter.name}'s gear")
    set_status(ask, fighter, "active")


def hire_new(ask: Ask[Recruit], founding: bool) -> Fighter:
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
        ask,
        objection,
        lambda kind: price_tag(side, kind.price, f"{an(kind.name)}", side.notes(Purse).tab),
    )
    name = unused_name(ask)
    specialist = _as_specialist(ask, kind, founding)
    refuse_past(ask)
    pay_from_tab(ask, kind.price, name)
    fighter = enlist(ask, kind, name, specialist)
    if fighter.category == "leader":
        side.notes(Succession).happened = True
    choose_skills(ask, fighter)
    equip(ask, fighter, lambda inner: buy_for(inner, fighter, founding))
    relive(ask, fighter)
    return fighter


def _as_specialist(ask: Ask[Recruit], kind: FighterType, founding: bool) -> bool:
    side = ask.side
    allowed = side.rules.composition.founding_specialists if founding else 0
    full = side.used["specialist"] >= allowed
    if kind.category in RANK_AND_FILE and founding and (ask.data.specialist or not full):
        wanted = ask.flag("specialist", "hired as a Specialist")
    else:
        wanted = ask.given.specialist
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
    ask.side.used["specialist"] += 1
    return True


def buy_for(ask: Ask[Gear], holder: Fighter | None, founding: bool) -> None:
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
        ask.record(ItemGained(item, id_of(holder)))


def fee(fighter: Fighter, rules: Ruleset) -> int:
    return share(fighter.value, rules.challenges.hire_percent, rules)


def _ousted(ask: Ask[Recruit]) -> Fighter | None:
    """`formerly` finds one whose name the hiring gang has already used."""
    names = {fold(name) for name in (ask.data.name or "", *ask.data.formerly)}
    offered = [
        fighter
        for fighter in for_hire(ask.side.state)
        if names & {fold(fighter.name), fold(f"{fighter.gang.id}/{fighter.name}")}
    ]
    return min(offered, key=lambda fighter: fighter.ousted_from == ask.side.gang.id, default=None)


def _hire_ousted(ask: Ask[Recruit], ousted: Fighter) -> None:
    side = ask.side
    gang, price = side.gang, fee(ousted, side.rules)
    if ousted.ousted_from == gang.id:
        message = f"{ousted.name} was ousted from {gang.name}, and works for anyone but them."
        ask.object(Fault(Code.NOT_FOR_HIRE, message, "Hire someone else."))
    typed = ask.given.name
    name = typed if typed and ask.given.formerly else ousted.name
    namesake = gang.fighters.get(fold(name))
    if namesake and not (namesake.ousted_from == ousted.ousted_from and not namesake.on_roster):
        message = f"{gang.name} has had a fighter called {name} already."
        hint = f"Hire them under another, as `{{name: New Name, formerly: {ousted.name}}}`."
        ask.refuse(Fault(Code.DUPLICATE_NAME, message, hint), "name")
    pay_from_tab(ask, price, name)
    ask.record(ForHire(ousted.id, offered=False), ousted.gang)
    hired = replace(
        ousted,
        id=side.state.next_fighter_id,
        name=name,
        gang_id=gang.id,
        category="hired-gun",
        status="active",
        formerly=(),
        kills=0,
        **{
            key: copy(getattr(ousted, key))
            for key in ("gear", "stats", "skills", "injuries", "advances")
        },
    )
    hired.state = side.state
    ask.record(Joined(hired.id, hired, "Hired Gun", paid=price))
