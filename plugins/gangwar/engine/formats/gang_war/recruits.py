"""Fighters whom a territory gives for nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.questions import Proposal
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.belongings import ItemGained
from gangwar.engine.model.events.gangs import Noted
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.fighters.hiring import any_fighter
from gangwar.engine.rules.fighters.recruiting import (
    barred,
    choose_skills,
    enlist,
    equip,
    fighter_type,
    unused_name,
)
from gangwar.engine.rules.fighters.veterans import apply_past, refuse_past
from gangwar.engine.rules.kit.carrying import cannot_carry, on_list
from gangwar.engine.rules.kit.gear import free_item, named_item, new_items
from gangwar.engine.rules.kit.prices import own_prices, worth
from gangwar.names import an, both, counted, fold
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Use
from gangwar.schema.gang import Gear, Recruit
from gangwar.schema.rules.catalogue import FighterType, ItemType
from gangwar.schema.rules.tables import Recruits


@dataclass
class _Intake:
    """The places and the credits for gear that are left of what one roll has given."""

    terms: Sequence[Recruits] = ()
    places: list[int] = field(default_factory=list)
    credits: list[int] = field(default_factory=list)


def suits(side: Side, kind: FighterType, terms: Recruits) -> bool:
    """Whether a fighter type is one that these terms give."""
    if terms.type and fold(kind.name).endswith(fold(terms.type)):
        return True
    return kind.category == terms.category and (
        not terms.type or fold(kind.name) in side.gang.described or not _is_listed(side, kind)
    )


def _is_listed(side: Side, kind: FighterType) -> bool:
    return side.rules.listed_type(side.gang.type, kind.name) == kind


def free_recruits(
    ask: Ask[Use], offered: Sequence[Recruits], result: str, capped: bool = False
) -> None:
    intake = ask.side.notes(_Intake)
    intake.terms, intake.places = offered, [terms.count for terms in offered]
    intake.credits = [terms.allowance for terms in offered]
    if ask.rolled:
        ask.record(Noted(f"{result}."))

    def more() -> list[Proposal]:
        return any_fighter("Add a free recruit") if any(intake.places) else []

    ask.each("recruits", partial(_recruit, capped=capped), more)


def _recruit(ask: Ask[Recruit], capped: bool) -> None:
    side = ask.side
    intake = side.notes(_Intake)

    def place_for(kind: FighterType) -> int | None:
        free = (place for place, left in enumerate(intake.places) if left)
        return next((place for place in free if suits(side, kind, intake.terms[place])), None)

    def objection(kind: FighterType) -> Fault | None:
        if place_for(kind) is not None:
            return None if capped else barred(side, kind)
        gives = both([counted(terms.count, terms.who) for terms in intake.terms] or ["nobody"])
        message = f"{ask.rule} gives {gives} this time, so there is no place for this {kind.name}."
        return Fault(Code.OVER_ALLOWANCE, message, "Remove the recruit, or check the roll.")

    kind = fighter_type(ask, objection)
    name = unused_name(ask)
    refuse_past(ask)
    place = place_for(kind)
    fighter = enlist(ask, kind, name)
    choose_skills(ask, fighter)
    if place is not None:
        intake.places[place] -= 1
        for listed in intake.terms[place].kit:
            ask.record(ItemGained(item := free_item(side, listed, fighter), fighter.id))
            side.used[fighter, item.name] += 1
    equip(ask, fighter, partial(_gear, fighter=fighter, place=place))
    apply_past(ask, fighter)


def _gear(ask: Ask[Gear], fighter: Fighter, place: int | None) -> None:
    side = ask.side
    intake = side.notes(_Intake)

    def over(cost: int) -> Fault | None:
        if place is None or not 0 <= intake.credits[place] < cost:
            return None
        allowance = intake.terms[place].allowance
        message = (
            f"{ask.rule} allows {allowance} credits of gear, "
            f"and this makes {allowance - intake.credits[place] + cost}."
        )
        return Fault(Code.OVER_ALLOWANCE, message, "Take less. More can go under `buy`.")

    def off_list(item: ItemType) -> Fault | None:
        if side.used[fighter, item.name] or not _is_listed(side, fighter.type):
            return None
        if on_list(fighter, item) if fighter.type.equipment is not None else own_prices(side, item):
            return cannot_carry(side.rules, fighter, item)
        message = f"{item.name} is not on the list of {an(fighter.type.name)}."
        return Fault(Code.NOT_ON_SALE, message, "A free recruit's gear comes from that list.")

    def preview(item: ItemType) -> tuple[str, Fault | None]:
        cost = worth(side, item, fighter)
        return f"{cost} credits", over(cost)

    kind = named_item(ask, off_list, preview)
    for item in new_items(ask, kind, fighter):
        if side.used[fighter, item.name]:  # The report repeats what the recruit comes with.
            side.used[fighter, item.name] -= 1
            continue
        ask.object(over(item.value))
        ask.record(ItemGained(item, fighter.id))
        if place is not None:
            intake.credits[place] -= item.value
