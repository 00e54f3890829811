"""Getting a fighter out of Recovery before a battle, as a Slopper does."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Fighters, Named
from gangwar.engine.asking.questions import About, Proposal
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.gangs import Noted
from gangwar.engine.model.events.wounds import Recovery
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.fighters.roster import absent
from gangwar.engine.rules.fighters.traits import effects_of
from gangwar.names import find
from gangwar.problems import Code, Fault
from gangwar.schema.dice import D6
from gangwar.schema.entries import Use
from gangwar.schema.reports import BattleSide


def is_nursing(side: Side, entry: Use) -> bool:
    return bool(entry.skill and find(entry.skill, side.rules.effects_by_kind["nursing"]))


def _nurses(side: Side) -> set[str]:
    """The names of the nursing effects that the gang's fit fighters have."""
    able = (fighter for fighter in side.gang.roster if fighter.fit)
    return {name for fighter in able for name, _ in effects_of(fighter, side.rules, "nursing")}


def nurse_all(ask: Ask[BattleSide]) -> None:
    side = ask.side

    def offers() -> list[Proposal]:
        return [
            (f"Use {name} for {fighter.name}", {"skill": name, "fighter": fighter.name})
            for name in sorted(_nurses(side))
            for fighter in side.gang.roster
            if fighter.recovering and not side.used[fighter, name, "nursed"]
        ]

    ask.each("use", _nurse, offers, only=lambda entry: is_nursing(side, entry))


def _nurse(ask: Ask[Use]) -> None:
    side, effects = ask.side, ask.side.rules.effects_by_kind["nursing"]
    ask.rule = name = ask.heading("skill", "the skill", Named.of(effects, "one that nurses"))
    if name not in _nurses(side):
        message = f"Nobody of {side.gang.name} who is fit has {name}."
        ask.object(Fault(Code.NOT_ELIGIBLE, message, "Remove the entry."), "skill")

    def objection(fighter: Fighter) -> Fault | None:
        if side.used[fighter, name, "nursed"]:
            message = f"{fighter.name} has one roll for {name} a battle."
            return Fault(Code.ALREADY_USED, message, "Remove this entry.")
        message = f"{fighter.name} is not in Recovery."
        well = Fault(Code.WRONG_STATE, message, "Name the patient, and not who nurses them.")
        return absent(fighter) or (None if fighter.recovering else well)

    patient = ask.heading("fighter", "who is in Recovery", Fighters(side.gang), objection)
    side.used[patient, name, "nursed"] += 1
    if ask.die("roll", D6, About(patient, f"{name}, for {patient.name},")) >= effects[name].amount:
        ask.record(Recovery(patient.id, begins=False))
    else:
        ask.record(Noted(f"{patient.name} was no better.", patient.id))
