"""Pets and their owners."""

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Fighters
from gangwar.engine.asking.questions import About
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.fighters import Owned
from gangwar.engine.model.state import Fighter, Gang, Item
from gangwar.engine.rules.fighters.roster import Departures, gone, ineligible
from gangwar.names import an, either, fold, sentence
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Rehoming
from gangwar.schema.fighters import show_category
from gangwar.schema.gang import Recruit
from gangwar.schema.reports import Dealings


def _cannot_own(side: Side, fighter: Fighter, pet: Fighter) -> Fault | None:
    owners = pet.type.owners
    if fighter.type.pet or fighter.category in side.rules.pets.not_for or not fighter.on_roster:
        return gone(fighter) or ineligible(fighter, "keeps no pet")
    if fighter.type.is_among(owners) or fold(fighter.category) in map(fold, owners):
        return None
    who = either(map(show_category, owners))
    message = f"{sentence(an(pet.type.name))} belongs to {an(who)}, which {fighter.name} is not."
    return Fault(Code.WRONG_OWNER, message, f"Give {pet.name} to one of those.")


def choose_owner(ask: Ask[Recruit], pet: Fighter) -> None:
    if pet.type.pet or (ask.data.owner and pet.category == "special"):
        label, pool = About(pet, f"{pet.name}'s owner"), Fighters(pet.gang)
        if owner := ask.maybe("owner", label, pool, lambda f: _cannot_own(ask.side, f, pet)):
            ask.record(Owned(pet.id, owner.id))
        elif pet.on_roster:
            warn_of_stray(ask, pet, "Name one under `owner`.")


def warn_of_stray(ask: AnyAsk, pet: Fighter, hint: str) -> None:
    ask.report(Fault(Code.STRAY_PET, f"{pet.name} is a pet, and has no owner.", hint))


def strays(side: Side) -> list[Fighter]:
    """The pets whose owners have left the roster in this sequence."""
    left = side.notes(Departures).fighters
    return [pet for pet in side.gang.roster if pet.owner in left] if left else []


def pets_for_sale(gang: Gang) -> dict[Item, Fighter]:
    """The pets that wait in the Stash, each as the item of wargear that it is sold as."""
    return {Item(f.name, "wargear", f.value): f for f in gang.roster if f.stashed and not f.captor}


def _is_pet(fighter: Fighter) -> bool:
    return fighter.type.pet or fighter.owner_id is not None


def rehome_all(ask: Ask[Dealings]) -> None:
    side = ask.side
    ask.each(
        "rehome",
        _rehome,
        lambda: [(f"Rehome {f.name}", {"fighter": f.name}) for f in side.gang.roster if _is_pet(f)],
    )
    for pet in () if side.unfinished else strays(side):
        ask.named = (pet,)
        warn_of_stray(ask, pet, f"Add `{{fighter: {pet.name}, to: …}}` under `rehome`.")


def _rehome(ask: Ask[Rehoming]) -> None:
    def no_pet(fighter: Fighter) -> Fault | None:
        return gone(fighter) or (None if _is_pet(fighter) else ineligible(fighter, "is no pet"))

    pool = Fighters(ask.side.gang)
    pet = ask.heading("fighter", "the pet", pool, no_pet)

    def objection(fighter: Fighter) -> Fault | None:
        same = Fault(Code.NO_EFFECT, f"{pet.name} is {fighter.name}'s already.", "Name another.")
        return _cannot_own(ask.side, fighter, pet) or (same if fighter is pet.owner else None)

    owner = ask.choose("to", About(pet, f"{pet.name}'s new owner"), pool, objection)
    ask.record(Owned(pet.id, owner.id))
