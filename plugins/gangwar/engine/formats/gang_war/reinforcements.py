"""Territories that bring recruits: Settlements, and the homes of cults and lawmen."""

from gangwar.engine.amenities.converts import most_converts
from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Fighters, Named
from gangwar.engine.asking.questions import About
from gangwar.engine.formats.gang_war.recruits import free_recruits, suits
from gangwar.engine.model.events.fighters import RoleChanged
from gangwar.engine.model.events.growth import SkillsChanged
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.fighters.recruiting import not_primary
from gangwar.engine.rules.fighters.roster import absent, ineligible
from gangwar.engine.rules.fighters.traits import upgraded_type
from gangwar.names import an, both, find, fold
from gangwar.problems import Code, Fault
from gangwar.schema.dice import D6
from gangwar.schema.entries import Use
from gangwar.schema.rules.territories import TerritoryType


def settlement(ask: Ask[Use], kind: TerritoryType) -> None:
    if ask.die("roll", D6, kind.name) >= kind.target:
        free_recruits(ask, kind.recruits, "A volunteer came forward")
    else:
        free_recruits(ask, (), "Nobody came")


def converts(ask: Ask[Use], kind: TerritoryType) -> None:
    side = ask.side
    held = sum(
        fighter.category == fighter.type.category
        and any(suits(side, fighter.type, t) for t in kind.recruits)
        for fighter in side.gang.roster
    )
    most = most_converts(side, kind)
    if full := most is not None and held >= most:
        who = both(terms.who for terms in kind.recruits)
        message = f"{kind.name} gives {an(who)} only to a gang with fewer than {most}."
        ask.object(Fault(Code.NO_SLOT, message, "Remove the entry."))
    free_recruits(ask, kind.recruits, "A convert came forward", capped=full)


def reinforcements(ask: Ask[Use], kind: TerritoryType) -> None:
    side = ask.side
    size = len(side.gang.roster)
    if table := find(kind.table or "", side.rules.tables):
        row = ask.row("roll", table, f"{kind.name}, less {size} on the roster,", modifier=-size)
        free_recruits(ask, row.recruits, f"{row.name}, with {size} on the roster")
        if row.promote:
            _promote(ask, row.promote)


def _promote(ask: Ask[Use], type_name: str) -> None:
    def objection(fighter: Fighter) -> Fault | None:
        if fighter.category == "ganger" and fold(fighter.type.name).endswith(fold(type_name)):
            return absent(fighter)
        return ineligible(fighter, f"only a plain {type_name} is promoted here")

    label = f"the {type_name} to promote"
    if fighter := ask.maybe("promote", label, Fighters(ask.side.gang), objection):
        ask.record(RoleChanged(fighter.id, "specialist"))
        _first_skill(ask, fighter)


def _first_skill(ask: Ask[Use], fighter: Fighter) -> None:
    rules = ask.side.rules

    def objection(skill: str) -> Fault | None:
        kind = upgraded_type(fighter, rules)
        return not_primary(skill, kind, rules) if kind.primary else None

    label = About(fighter, f"{fighter.name}'s Primary skill")
    if skills := ask.several("take", label, Named(rules.skill_index, "a skill"), objection, most=1):
        ask.record(SkillsChanged(fighter.id, tuple(skills)))
    else:
        message = f"{fighter.name} is owed a Primary skill, as a new Specialist."
        ask.report(Fault(Code.ADVANCE_OWED, message, "Name it here, under `take`."), "take")
