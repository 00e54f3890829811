"""The crew, and the XP that it earns."""

from dataclasses import dataclass

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Fighters, Objection
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.gangs import Fielded
from gangwar.engine.model.events.growth import XpGained
from gangwar.engine.model.events.wounds import Recovery
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.fighters.roster import gone, ineligible, unfit
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Challenge
from gangwar.schema.reports import BattleSide
from gangwar.schema.rules.ruleset import Ruleset


@dataclass
class Crew:
    fighters: list[Fighter] | None = None
    """Who took part. None while an unfinished side has no `crew`."""


def pick_crew(ask: Ask[BattleSide]) -> None:
    side = ask.side
    gang = side.gang
    least = int(ask.data.crew is None and not side.unfinished)

    def objection(fighter: Fighter) -> Fault | None:
        owner = fighter.owner if side.rules.pets.with_owner else None
        return unfit(fighter) or (_without_owner(fighter) if owner and not owner.fit else None)

    crew = ask.several(
        "crew", f"the crew of {gang.name}", Fighters(gang), objection, least, everyone="all"
    )
    for pet in crew if side.rules.pets.with_owner else ():
        if pet.owner and pet.owner.fit and pet.owner not in crew:
            ask.object(_without_owner(pet), "crew")
    side.notes(Crew).fighters = crew if crew or least or ask.data.crew is not None else None
    if crew:
        ask.record(Fielded([fighter.id for fighter in crew]))


def _without_owner(pet: Fighter) -> Fault:
    assert pet.owner is not None
    message = f"{pet.name} is a pet, and fights only beside its owner, {pet.owner.name}."
    return Fault(Code.NOT_AVAILABLE, message, "Leave it out of the crew, or check its `owner`.")


def not_in_crew(side: Side, fighter: Fighter) -> Fault | None:
    crew = side.notes(Crew).fighters
    # A captive whose captor is at the table may be freed, and fight on.
    if crew is None or fighter in crew or fighter.captor in side.battle.everyone:
        return None
    message = f"{fighter.name} was not in the crew."
    hint = "Add them to `crew`, or name someone else."
    return gone(fighter) or Fault(Code.NOT_IN_CREW, message, hint)


def xp_for_taking_part(fighter: Fighter, rules: Ruleset) -> int | None:
    """The XP that a battle earns a fighter, or None if they never gain XP."""
    xp = rules.experience.taking_part.get(fighter.category)
    return rules.experience.others if xp is None and fighter.type.gains_xp else xp


def end_recovery(ask: Ask[BattleSide]) -> None:
    for fighter in ask.side.gang.roster:
        if fighter.recovering:
            ask.record(Recovery(fighter.id, begins=False))


def award_crew(ask: Ask[BattleSide]) -> None:
    side = ask.side
    crew = side.notes(Crew).fighters or []
    award(ask, crew, lambda fighter: not_in_crew(side, fighter) or gone(fighter))
    if side.type.win_xp and side.battle.outcome == "win":
        earners = (f for f in side.gang.roster if xp_for_taking_part(f, side.rules) is not None)
        ask.rule = "Victory"
        ask.record(XpGained([(fighter.id, side.type.win_xp) for fighter in earners]))


def award(
    ask: Ask[BattleSide | Challenge], took_part: list[Fighter], objection: Objection[Fighter]
) -> None:
    """Give XP for taking part, and then whatever the entry has under `extra_xp`."""
    rules = ask.side.rules
    gains = [
        (fighter.id, xp) for fighter in took_part if (xp := xp_for_taking_part(fighter, rules))
    ]
    if gains:
        ask.record(XpGained(gains))

    def cannot_earn(fighter: Fighter) -> Fault | None:
        if xp_for_taking_part(fighter, rules) is None:
            return objection(fighter) or ineligible(fighter, "gains no XP", "Remove the entry.")
        return objection(fighter)

    stated = ask.per_name("extra_xp", "extra XP", Fighters(ask.side.gang), cannot_earn)
    if extra := [(fighter.id, xp) for fighter, xp in stated if xp]:
        rule, ask.rule = ask.rule, "Extra XP"
        ask.record(XpGained(extra))
        ask.rule = rule
