"""A fighter who moves from one gang to another."""

from copy import copy
from dataclasses import replace

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Fighters
from gangwar.engine.model.events.fighters import Joined, Owned, Transferred
from gangwar.engine.model.state import Fighter, Gang
from gangwar.engine.rules.fighters.pets import warn_of_stray
from gangwar.engine.rules.fighters.roster import absent, set_status
from gangwar.names import fold
from gangwar.problems import Code, Fault
from gangwar.schema.games import Category
from gangwar.schema.reports import Transfer


def new_record(fighter: Fighter, gang: Gang, name: str, category: Category) -> Fighter:
    """A fighter as they stand, for another gang's roster. Their kills stay with the old gang."""
    moved = replace(
        fighter,
        id=gang.state.next_fighter_id,
        name=name,
        gang_id=gang.id,
        category=category,
        status="active",
        formerly=(),
        kills=0,
        earlier_kills=0,
        captor_id=None,
        workplace=None,
    )
    for field, value in vars(moved).items():
        if isinstance(value, list | dict):
            setattr(moved, field, copy(value))
    moved.state = gang.state
    return moved


def transfer(ask: Ask[Transfer], to: Gang) -> None:
    """Referee a ruling's transfer. The side is that of the gang which the fighter leaves."""
    gang, entry = ask.side.gang, ask.given
    fighter = ask.pick(entry.fighter, Fighters(gang), None, "fighter")
    if obstacle := absent(fighter):
        ask.insist(obstacle, "fighter")
    if to is gang:
        message = f"{fighter.name} is in {gang.name} already."
        ask.refuse(Fault(Code.BAD_VALUE, message, "Name another gang."), "to")
    if to.withdrawn:
        message = f"{to.name} has withdrawn by this date."
        ask.object(Fault(Code.GANG_WITHDRAWN, message, "Name another gang."), "to")
    name = entry.name or fighter.name
    pets = [pet for pet in gang.roster if pet.owner is fighter and not absent(pet)]
    for wanted in (name, *(pet.name for pet in pets)):
        if (namesake := to.fighters.get(fold(wanted))) and not namesake.transferred:
            message = f"{to.name} has had a fighter called {wanted} already."
            hint = "Give them a new `name` here. A pet needs a transfer of its own for that."
            ask.refuse(Fault(Code.DUPLICATE_NAME, message, hint), "fighter")
    owner = _move(ask, fighter, to, name)
    if owner.type.pet:
        warn_of_stray(ask, owner, f"{to.name} can give it one under `rehome`, in its next report.")
    for pet in pets:
        ask.record(Owned(_move(ask, pet, to, pet.name).id, owner.id), to)


def _move(ask: AnyAsk, fighter: Fighter, to: Gang, name: str) -> Fighter:
    outranked = fighter.category == "leader" and to.leader
    moved = new_record(fighter, to, name, "champion" if outranked else fighter.category)
    # What a territory lends stays with the gang that holds it.
    moved.gear = [item for item in moved.gear if item.lent_by is None]
    moved.owner_id = moved.patron = moved.defended_week = None
    set_status(ask, fighter, "left")
    ask.record(Transferred(fighter.id, to.id))
    ask.record(Joined(moved.id, moved, moved.type.name), to)
    return moved
