"""Promotion: for Juves and Prospects in Downtime, and for Specialists who spend the XP."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Fighters, Named
from gangwar.engine.asking.questions import About
from gangwar.engine.model.events.fighters import RoleChanged
from gangwar.engine.model.events.growth import Advanced
from gangwar.engine.model.state import Advance, Fighter
from gangwar.engine.rules.advances.learning import too_dear
from gangwar.engine.rules.advances.promotion import champion_type, too_few_advances
from gangwar.engine.rules.fighters.recruiting import not_primary, type_pool
from gangwar.engine.rules.fighters.roster import absent, ineligible
from gangwar.engine.rules.fighters.traits import upgraded_type
from gangwar.engine.season.progress import season_of
from gangwar.names import an, fold, sentence
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Promotion
from gangwar.schema.rules.catalogue import FighterType


def promote(ask: Ask[Promotion]) -> None:
    side, rules = ask.side, ask.side.rules
    cost = Advance("Promotion", rules.season.champion_xp, rules.season.champion_value)

    def not_ready(fighter: Fighter) -> Fault | None:
        if fault := absent(fighter):
            return fault
        if fighter.category == "specialist":
            return too_dear(fighter, cost)
        if fighter.category not in ("juve", "prospect"):
            return ineligible(fighter, "only a Juve, Prospect or Specialist is promoted")
        if season_of(side.state).phase != "downtime":
            return ineligible(fighter, "is promoted only in Downtime", "Wait for that cycle.")
        return too_few_advances(fighter, rules)

    fighter = ask.choose("fighter", "who is promoted", Fighters(side.gang), not_ready)
    if fighter.category == "juve":
        ask.record(RoleChanged(fighter.id, "specialist", _ganger_type(ask, fighter)))
        return
    kind = champion_type(ask)
    if fighter.category == "specialist":
        ask.record(Advanced(fighter.id, cost._replace(name=_rolled_skill(ask, fighter))))
    ask.record(RoleChanged(fighter.id, "champion", kind))


def _ganger_type(ask: Ask[Promotion], juve: Fighter) -> FighterType | None:
    """The type that a Juve becomes: by default the last Ganger before theirs on the gang's list."""

    def no_ganger(kind: FighterType) -> Fault | None:
        message = f"{sentence(an(kind.name))} is not a Ganger, and a Juve becomes a Specialist."
        fault = Fault(Code.UNKNOWN_TYPE, message, "Name a type of Ganger, or remove `to`.")
        return None if kind.category == "ganger" else fault

    label, unnamed = "the type of Specialist", fold(ask.given.to or "") == "specialist"
    if not unnamed and (named := ask.maybe("to", label, type_pool(ask.side), no_ganger)):
        return named
    found = None
    for kind in ask.side.type.fighter_types.values():
        if found and kind.name == juve.type.name:
            break
        found = kind if kind.category == "ganger" else found
    return found


def _rolled_skill(ask: Ask[Promotion], fighter: Fighter) -> str:
    rules = ask.side.rules
    kind = upgraded_type(fighter, rules)

    def objection(skill: str) -> Fault | None:
        if skill in fighter.skills:
            return Fault(Code.BAD_ADVANCE, f"{fighter.name} has {skill} already.", "Roll again.")
        return not_primary(skill, kind, rules) if kind.primary else None

    label = About(fighter, f"the random Primary skill that {fighter.name} rolled")
    return ask.choose("skill", label, Named(rules.skill_index, "a skill"), objection)
