"""The credits that boons pay after a battle."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Fighters
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.fighters import StatusChanged
from gangwar.engine.model.events.gangs import Noted
from gangwar.engine.model.state import Gang
from gangwar.engine.rules.economy.purse import earn
from gangwar.engine.rules.fighters.injuries import ACCIDENT, mishap
from gangwar.engine.rules.fighters.roster import absent, send_to_recovery
from gangwar.names import counted, fold
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Use
from gangwar.schema.rules.boons import Dice, Income


def collect(ask: Ask[Use], income: Income) -> None:
    gang = ask.side.gang
    roll = best_roll(gang, income)
    if income.per == "death":
        dice = _for_the_dead(ask, roll)
    else:
        most = max(income.most_dice or 0, roll.number)
        dice = ask.dice("roll", roll.die, ask.rule, roll.number, most)
    double = income.double if len(set(dice)) < len(dice) else None
    helpers = sum(
        fighter.status == "active" and fighter.type.is_named((income.helper,))
        for fighter in gang.roster
        if income.helper
    )
    if double != "injury":
        earn(ask, (sum(dice) + helpers) * roll.credits)
    if double:
        label = f"the fighter, picked at random, whom the double at the {ask.rule} befalls"
        [fighter] = ask.several("workers", label, Fighters(gang), absent, 1, 1)
        ask.record(Noted(f"{fighter.name} had a mishap.", fighter.id))
        if double == "injury":
            mishap(ask, fighter, ACCIDENT)
        else:
            send_to_recovery(ask, fighter)


def best_roll(gang: Gang, income: Income) -> Dice:
    held = {fold(territory.name) for territory in gang.territories} if income.alongside else ()
    return next(
        (roll for name, roll in income.alongside.items() if fold(name) in held), income.roll
    )


def _deaths(side: Side) -> int:
    events = (entry.event for entry in side.referee.entries)
    return sum(type(event) is StatusChanged and event.status == "dead" for event in events)


def _for_the_dead(ask: Ask[Use], roll: Dice) -> list[int]:
    side = ask.side
    dead = _deaths(side)
    wanted, label = dead * roll.number, f"{ask.rule}, for {counted(dead, 'death')},"
    written = ask.data.roll
    given = len(written) if isinstance(written, list) else int(written is not None)
    others = (party for party in side.battle.everyone if isinstance(party, Gang))
    # The count rests on the other side too, and one player never blocks another.
    if given not in (0, wanted) and (side.battle.halves[1:] or any(g.open_sides for g in others)):
        message = f"{label} wants {counted(wanted, 'die', 'dice')} so far, and this has {given}."
        hint = "Only those that match a death are paid. Mend it once both sides are in."
        ask.report(Fault(Code.UNUSED_TERRITORY, message, hint), "roll")
        return ask.dice("roll", roll.die, label, given, given)[:wanted]
    if not dead:
        message = f"Nobody died in this battle, so the {ask.rule} pays nothing."
        ask.refuse(Fault(Code.SPARE_ANSWER, message, "Remove the entry."))
    return ask.dice("roll", roll.die, label, wanted, wanted)
