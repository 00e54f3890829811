"""A territory that helps with one Lasting Injury a sequence."""

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Fighters, Named
from gangwar.engine.asking.questions import About
from gangwar.engine.model.events.gangs import Noted
from gangwar.engine.model.events.wounds import Healed
from gangwar.engine.model.state import Fighter, Injury
from gangwar.engine.rules.fighters.roster import absent
from gangwar.engine.rules.territory.boons import held_boons
from gangwar.engine.rules.territory.use import no_turn
from gangwar.names import an
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Use
from gangwar.schema.rules.tables import Row, Table


def second_chance(ask: AnyAsk, fighter: Fighter, table: Table, row: Row, written: bool) -> Row:
    """Let a territory roll an injury again, and give the result that stands."""
    side = ask.side
    held = [(t, boons.remedy) for t, boons in held_boons(side.gang, side.rules) if boons.remedy]
    if not held:
        return row
    territory, remedy = min(held, key=lambda pair: pair[0] in side.used)
    fault = no_turn(side, territory.name, [territory])
    if row.effect == "death" and not remedy.death:
        message = f"The {territory.name} cannot undo {an(row.name)} for {side.gang.name}."
        fault = Fault(Code.NOT_ELIGIBLE, message, "Remove `reroll`.")
    label = About(fighter, f"a second roll for {fighter.name}, by the {territory.name}")
    if (fault and not written) or not (again := ask.optional_die("reroll", table.die, label)):
        return row
    ask.object(fault, "reroll")
    if (result := table.row(again)).effect == "captured" and remedy.death:
        message = f"{result.name} does not count for {label}."
        hint = f"Roll the {table.die} again until another result falls."
        ask.refuse(Fault(Code.BAD_ROLL, message, hint), "reroll")
    side.used[territory] += 1
    ask.record(Noted(f"The {territory.name} saved {fighter.name} from {row.name}.", fighter.id))
    return result


def unhurt(fighter: Fighter) -> Fault | None:
    message = f"{fighter.name} has no Lasting Injury to remove."
    fault = Fault(Code.WRONG_STATE, message, "Name someone who has.")
    return absent(fighter) if fighter.injuries else fault


def cure(ask: Ask[Use]) -> None:
    heal(ask, ask.choose("fighter", "who is cured", Fighters(ask.side.gang), unhurt))


def heal(ask: Ask[Use], patient: Fighter) -> None:
    injury = ask.choose("cure", "the injury that is removed", injury_pool(patient))
    ask.record(Healed(patient.id, injury))


def injury_pool(fighter: Fighter) -> Named[Injury]:
    """A fighter's injuries. Of two alike it finds the later, which may have changed a stat."""
    return Named.of(reversed(fighter.injuries), f"an injury of {fighter.name}'s", Code.NOT_HELD)
