"""Promotion to Champion."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Fighters
from gangwar.engine.model.events.fighters import RoleChanged
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.fighters.composition import no_slot, too_many_heroes
from gangwar.engine.rules.fighters.recruiting import type_pool
from gangwar.engine.rules.fighters.roster import absent, ineligible
from gangwar.names import an, sentence
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Promotion
from gangwar.schema.rules.catalogue import FighterType
from gangwar.schema.rules.ruleset import Ruleset


def promote(ask: Ask[Promotion]) -> None:
    gang, rules = ask.side.gang, ask.side.rules

    def not_ready(fighter: Fighter) -> Fault | None:
        like_a_hero = fighter.type.counts_as_hero and fighter.category != "leader"
        if fighter.category in ("prospect", "specialist") or like_a_hero:
            return too_few_advances(fighter, rules) or absent(fighter)
        return absent(fighter) or ineligible(fighter, "only a Prospect or Specialist is promoted")

    fighter = ask.choose("fighter", "who is promoted", Fighters(gang), not_ready)
    kind = champion_type(ask, None if fighter.hero else too_many_heroes(gang, rules))
    ask.record(RoleChanged(fighter.id, "champion", kind))


def too_few_advances(fighter: Fighter, rules: Ruleset) -> Fault | None:
    needed, has = rules.experience.promotion, len(fighter.advances)
    message = f"Promotion takes {needed} advancements, and {fighter.name} has {has}."
    return Fault(Code.BAD_ADVANCE, message, "Wait for more.") if has < needed else None


def champion_type(ask: Ask[Promotion], against_any: Fault | None = None) -> FighterType:
    """Ask which type of Champion a fighter becomes. `against_any` objects to every type."""
    side = ask.side

    def no_room(kind: FighterType) -> Fault | None:
        if kind.category != "champion":
            message = f"{sentence(an(kind.name))} is not a Champion."
            return Fault(Code.UNKNOWN_TYPE, message, "Name a type of Champion.")
        if kind.is_named(side.type.never_promoted_to):
            message = f"{sentence(an(kind.name))} is hired, and nobody is promoted to be one."
            return Fault(Code.BAD_ADVANCE, message, "Name another type of Champion.")
        return no_slot(side.gang, kind, side.rules) or against_any

    return ask.choose("to", "the type of Champion", type_pool(side), no_room)
