"""The credits that boons pay after a battle."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Fighters
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.fighters import PutToWork, StatusChanged
from gangwar.engine.model.events.gangs import Noted
from gangwar.engine.model.state import Fighter, Gang, Territory
from gangwar.engine.rules.fighters.captives import captive_pool, not_held
from gangwar.engine.rules.fighters.injuries import ACCIDENT, mishap
from gangwar.engine.rules.fighters.roster import absent, send_to_recovery
from gangwar.engine.rules.territory.gambling import earn_income
from gangwar.names import counted, fold
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Use
from gangwar.schema.rules.boons import Dice, Income, dice_of


def collect(ask: Ask[Use], income: Income) -> None:
    gang = ask.side.gang
    roll = best_roll(gang, income)
    if income.per == "death":
        dice = _for_the_dead(ask, roll)
    elif income.per == "captive":
        machines = sum(f.fit and income.machine in f.type.rules for f in gang.roster)
        count = roll.number * (1 + _put_to_work(ask) + machines)
        label = f"{ask.rule}, and each captive {'or machine ' if machines else ''}there,"
        dice = ask.dice("roll", roll.die, label, count, count)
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
        earn_income(ask, (sum(dice) + helpers) * roll.credits)
    if double:
        label = f"the fighter, picked at random, whom the double at the {ask.rule} befalls"
        [fighter] = ask.several("workers", label, Fighters(gang), absent, 1, 1)
        ask.record(Noted(f"{fighter.name} had a mishap.", fighter.id))
        if double == "injury":
            mishap(ask, fighter, ACCIDENT)
        else:
            send_to_recovery(ask, fighter)


def best_roll(gang: Gang, income: Income) -> Dice:
    """The roll for an income, which another territory that the gang holds may better."""
    held = {fold(territory.name) for territory in gang.territories} if income.alongside else ()
    better = (roll for name, roll in income.alongside.items() if fold(name) in held)
    return dice_of(next(better, income.roll))


def _put_to_work(ask: Ask[Use]) -> int:
    """Ask which captives are sent to work, and count all who now work there."""
    gang, place = ask.side.gang, ask.territory or Territory(ask.rule, 0)
    label, pool = f"captives who are sent to work the {ask.rule}", captive_pool(ask.side)

    def objection(fighter: Fighter) -> Fault | None:
        pet = Fault(Code.NOT_ELIGIBLE, f"{fighter.name} is a pet, and does no work.", "Remove it.")
        return not_held(gang, fighter) or (pet if fighter.type.pet else None)

    sent = ask.several("workers", label, pool, objection)
    for captive in (captive for captive in sent if captive.workplace != place.id):
        ask.record(PutToWork(captive.id, place), captive.gang)
    return sum(captive.workplace == place.id or captive in sent for captive in gang.captives)


def _deaths(side: Side) -> int:
    events = (entry.event for entry in side.referee.entries)
    fates = ((event.was, event.status) for event in events if type(event) is StatusChanged)
    return sum(fate == ("active", "dead") for fate in fates)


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
