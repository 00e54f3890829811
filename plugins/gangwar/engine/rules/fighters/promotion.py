"""Promotion to Champion."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Fighters
from gangwar.engine.model.events.fighters import Recast
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.fighters.composition import no_slot, too_many_heroes
from gangwar.engine.rules.fighters.recruiting import type_pool
from gangwar.engine.rules.fighters.roster import absent, ineligible
from gangwar.names import an, sentence
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Promotion
from gangwar.schema.rules.catalogue import FighterType


def promote(ask: Ask[Promotion]) -> None:
    side = ask.side
    gang, rules = side.gang, side.rules
    needed = rules.experience.promotion

    def not_ready(fighter: Fighter) -> Fault | None:
        if fighter.category not in ("prospect", "specialist") and not (
            fighter.type.counts_as_hero and fighter.category != "leader"
        ):
            return absent(fighter) or ineligible(
                fighter, "only a Prospect or Specialist is promoted"
            )
        if len(fighter.advances) < needed:
            message = (
                f"Promotion takes {needed} advancements, "
                f"and {fighter.name} has {len(fighter.advances)}."
            )
            return Fault(Code.BAD_ADVANCE, message, "Wait for more.")
        return absent(fighter)

    def no_room(kind: FighterType) -> Fault | None:
        if kind.category != "champion":
            return Fault(
                Code.UNKNOWN_TYPE,
                f"{sentence(an(kind.name))} is not a Champion.",
                "Name a type of Champion.",
            )
        return no_slot(gang, kind, rules) or (
            None if fighter.hero else too_many_heroes(gang, rules)
        )

    fighter = ask.choose("fighter", "who is promoted", Fighters(gang), not_ready)
    kind = ask.choose("to", "the type of Champion", type_pool(side), no_room)
    ask.record(Recast(fighter.id, "champion", kind))
