"""The crew, and the XP that it earns."""

from gangwar.engine.asking import Ask
from gangwar.engine.ledger import Experience, Recovery
from gangwar.engine.pools import Fighters, Objection
from gangwar.engine.referee import Side
from gangwar.engine.roster import gone, ineligible, unfit
from gangwar.engine.state import Fighter
from gangwar.problems import Code, Fault
from gangwar.schema.ruleset import Ruleset


def pick_crew(ask: Ask) -> None:
    side = ask.side
    gang = side.gang
    least = int(ask.data.crew is None and not side.unfinished)
    crew = ask.several(
        "crew", f"the crew of {gang.name}", Fighters(gang), unfit, least, everyone="all"
    )
    side.crew = crew if crew or ask.data.crew is not None else None


def not_in_crew(side: Side, fighter: Fighter) -> Fault | None:
    # A captive whose captor is at the table may be freed, and fight on.
    if side.crew is None or fighter in side.crew or fighter.captor in side.everyone:
        return None
    message = f"{fighter.name} was not in the crew."
    return gone(fighter) or Fault(
        Code.NOT_IN_CREW, message, "Add them to `crew`, or name someone else."
    )


def xp_for_taking_part(fighter: Fighter, rules: Ruleset) -> int | None:
    """None for a fighter who gains no XP at all."""
    xp = rules.experience.taking_part.get(fighter.category)
    return rules.experience.others if xp is None and fighter.type.gains_xp else xp


def end_recovery(ask: Ask) -> None:
    for fighter in ask.side.gang.roster:
        if fighter.recovering:
            ask.record(Recovery(fighter, begins=False))


def award_crew(ask: Ask) -> None:
    side = ask.side
    award(ask, side.crew or [], lambda fighter: not_in_crew(side, fighter) or gone(fighter))


def award(ask: Ask, took_part: list[Fighter], objection: Objection[Fighter]) -> None:
    rules = ask.side.rules
    gains = [(fighter, xp) for fighter in took_part if (xp := xp_for_taking_part(fighter, rules))]
    if gains:
        ask.record(Experience(gains))

    def cannot_earn(fighter: Fighter) -> Fault | None:
        if xp_for_taking_part(fighter, rules) is None:
            return objection(fighter) or ineligible(fighter, "gains no XP", "Remove the entry.")
        return objection(fighter)

    if ask.data.extra_xp or ask.side.referee.listener:
        stated = ask.per_name("extra_xp", "extra XP", Fighters(ask.side.gang), cannot_earn)
        if extra := [(fighter, xp) for fighter, xp in stated if xp]:
            rule, ask.rule = ask.rule, "Extra XP"
            ask.record(Experience(extra))
            ask.rule = rule
