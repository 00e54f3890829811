"""The Doc, the Chop Shop and ransoms, and the fate of those who get none of them."""

from dataclasses import dataclass, field

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Fighters, Named
from gangwar.engine.asking.questions import About
from gangwar.engine.asking.side import Side
from gangwar.engine.formats.n26.progress import ransom_of
from gangwar.engine.model.events.wounds import Critical, Healed
from gangwar.engine.model.state import Fighter, Gang, Injury
from gangwar.engine.rules.economy.purse import earn, pay, price_tag
from gangwar.engine.rules.fighters.injuries import inflict, stat_changes
from gangwar.engine.rules.fighters.roster import absent, depart, gone, set_status
from gangwar.names import both
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Action, InjuryRoll
from gangwar.schema.formats.n26_rules import ActionType
from gangwar.schema.reports import DowntimeSide

_CRITICAL_DAMAGE = Injury("Critical Damage", {})
_MOST_SUPPLIES = 5


def is_vehicle(fighter: Fighter) -> bool:
    return fighter.type.is_a(("Vehicle",))


def seen_already(side: Side, patient: Fighter) -> Fault | None:
    if not side.used[patient, "patient"]:
        return None
    message = f"{patient.name} has been to the Doc in this sequence already."
    return Fault(Code.ALREADY_BUSY, message, "Remove one of the two entries.")


def no_escort_needed(side: Side, patient: Fighter) -> Fault | None:
    if patient.critical and not is_vehicle(patient):
        at_hand = patient.captor is side.gang  # The loser of a challenge may be held at home.
        return (None if at_hand else absent(patient)) or seen_already(side, patient)
    message = f"{patient.name} has no Critical Injury to treat."
    hint = "A vehicle takes Visit Chop Shop." if patient.critical else "Remove the entry."
    return gone(patient) or Fault(Code.WRONG_STATE, message, hint)


def escort(ask: Ask[Action], patient: Fighter, action: ActionType, discount: int) -> None:
    tables = ask.side.rules.tables
    label = About(patient, f"extra supplies, each {action.amount} credits for +1")
    if (supplies := ask.optional_number("supplies", label) or 0) > _MOST_SUPPLIES:
        message = f"`supplies` is how many lots are bought, and {supplies} is more than can help."
        ask.refuse(
            Fault(Code.BAD_VALUE, message, f"Each {action.amount} credits is 1."), "supplies"
        )
    fee = max(0, action.credits - discount) + supplies * action.amount
    pay(ask, fee, f"the Doc's care of {patient.name}")
    ask.side.used[patient, "patient"] += 1
    label = About(patient, f"the Doc's work on {patient.name}")
    row = ask.row("roll", tables["doc"], label, modifier=supplies)
    if row.effect == "death":
        depart(ask, patient, "dead")
        return
    ask.record(Critical(patient.id, begins=False))
    ask.side.used[patient] += 1  # Too late to act: the Doc is seen after the actions.
    if row.effect == "injury":
        message = f"{patient.name} is {row.name}, and their Lasting Injury wants a D6."
        unrolled = Fault(Code.MISSING_ANSWER, message, "Write what fell here, as `injury: D6`.")
        ask.part("injury", lambda inner: _stabilise(inner, patient), unrolled)


def _stabilise(ask: Ask[InjuryRoll], patient: Fighter) -> None:
    """The D6 is the second die of a D66 in the fifties, which may be written whole."""
    tables, roll = ask.side.rules.tables, ask.data.roll
    table = tables["injuries" if isinstance(roll, int) and roll // 10 == 5 else "stabilised"]
    inflict(ask, patient, ask.row("roll", table, About(patient, f"{patient.name}'s injury")))


def no_bionics_needed(side: Side, patient: Fighter) -> Fault | None:
    if is_vehicle(patient) or not patient.injuries:
        message = f"{patient.name} has no Lasting Injury that a bionic mends."
        return gone(patient) or Fault(Code.WRONG_STATE, message, "Remove the entry.")
    message = f"{patient.name} has taken an action, so has no time to be fitted with a bionic."
    busy = Fault(Code.ALREADY_BUSY, message, "Remove one of the two entries.")
    has_acted = side.used[patient] or side.used[patient, "free"]
    return absent(patient) or seen_already(side, patient) or (busy if has_acted else None)


def undamaged(vehicle: Fighter) -> Fault | None:
    message = f"{vehicle.name} has no Lasting Damage to mend."
    fault = Fault(Code.WRONG_STATE, message, "Choose another action.")
    return None if vehicle.critical or vehicle.injuries else fault


def cure(ask: Ask[Action], patient: Fighter, action: ActionType, discount: int) -> None:
    """Remove a fighter's Lasting Injuries or a vehicle's Lasting Damage, at a price for each."""
    wrecked = [_CRITICAL_DAMAGE] if patient.critical and is_vehicle(patient) else []
    left = [*wrecked, *patient.injuries]
    only_choice = len(left) == 1 and not ask.data.cure
    named = (
        list(left)
        if only_choice
        else ask.several(
            "cure",
            About(patient, f"what {patient.name} is rid of, at {action.credits} credits each"),
            Named.of(left, f"on the card of {patient.name}"),
            least=1,
            most=len(left),
            repeats=len({injury.name for injury in left}) < len(left),
        )
    )
    cured = []
    for index, one in enumerate(named):
        if not (injury := next((injury for injury in left if injury.name == one.name), None)):
            message = f"{patient.name} has no further {one.name}."
            ask.refuse(Fault(Code.WRONG_STATE, message, "List it once for each."), "cure", index)
        cured.append(left.pop(left.index(injury)))
    price = max(0, action.credits * len(cured) - discount)
    pay(ask, price, f"{patient.name}'s {both(injury.name for injury in cured)}")
    ask.side.used.update([patient, (patient, "patient")])
    for injury in cured:
        if injury is _CRITICAL_DAMAGE:
            ask.record(Critical(patient.id, begins=False))
        else:
            heal(ask, patient, injury)


def heal(ask: AnyAsk, fighter: Fighter, injury: Injury) -> None:
    """No cure takes a characteristic past its best, which advancements may have reached since."""
    rules = ask.side.rules
    steps = {stat: -change * rules.game.better(stat) for stat, change in injury.changes.items()}
    ask.record(Healed(fighter.id, injury, stat_changes(fighter, steps, rules)))


@dataclass
class _Ransomed:
    fighters: list[Fighter] = field(default_factory=list)


def free_captives(ask: Ask[DowntimeSide]) -> None:
    """Free those whose ransom the gang will pay, and pay their captors."""
    side, gang = ask.side, ask.side.gang
    captives = [fighter for fighter in gang.roster if fighter.captor]
    if not (captives or ask.data.pay_ransom):
        return

    def free(fighter: Fighter) -> Fault | None:
        fault = Fault(Code.WRONG_STATE, f"{fighter.name} is no captive.", "Remove the name.")
        return None if fighter.captor else gone(fighter) or fault

    for fighter in ask.several(
        "pay_ransom",
        "whom to ransom (any other captive dies)",
        Fighters(gang, offered=captives),
        free,
        preview=lambda fighter: price_tag(side, ransom_of(fighter), fighter.name),
    ):
        price, captor = ransom_of(fighter), fighter.captor
        if isinstance(captor, Gang) and price:
            earn(ask, price, f"{fighter.name}'s ransom", captor)
        set_status(ask, fighter, "active")
        side.notes(_Ransomed).fighters.append(fighter)


def pay_ransoms(ask: AnyAsk) -> None:
    """Pay for those who were freed, once every captor is paid: one ransom can fund another."""
    for fighter in ask.side.notes(_Ransomed).fighters:
        pay(ask, ransom_of(fighter), f"{fighter.name}'s ransom")


def doomed(gang: Gang) -> list[Fighter]:
    """Who dies at the end of the cycle, unless the Doc is seen or a ransom is paid."""
    return [
        fighter
        for fighter in gang.roster
        if (fighter.captor and ransom_of(fighter)) or (fighter.critical and not is_vehicle(fighter))
    ]


def bury(ask: AnyAsk) -> None:
    """Let those die who got no Doc or ransom. An unransomed fighter's gear comes home."""
    for fighter in doomed(ask.side.gang):
        ask.rule = "Unpaid ransom" if fighter.captor else "Untreated Critical Injury"
        depart(ask, fighter, "dead", sent_home=True)
