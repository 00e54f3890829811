"""Post-cycle Actions: who may take which, and what each does."""

from collections.abc import Callable
from functools import partial

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Fighters, Named
from gangwar.engine.asking.questions import Proposal
from gangwar.engine.asking.side import Side
from gangwar.engine.formats.n26 import care, market, rituals, spyrers, tactics
from gangwar.engine.formats.n26.composition import gang_rules, own_rules
from gangwar.engine.model.events.growth import XpGained
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.economy.actions import acted
from gangwar.engine.rules.economy.purse import earn
from gangwar.engine.rules.fighters.roster import absent, gone, unfit
from gangwar.engine.rules.fighters.traits import is_one_of
from gangwar.names import an, either, find
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Action
from gangwar.schema.fighters import CATEGORIES, show_category
from gangwar.schema.formats.n26_rules import ActionKind, ActionType
from gangwar.schema.reports import DowntimeSide

_RESOLVED_LAST: tuple[ActionKind, ...] = ("escort", "bionics", "repair", "maintain", "ritual")
"""These wait for the others, which may earn the credits for them or provide a Focus."""
_PATIENTS: dict[ActionKind, Callable[[Side, Fighter], Fault | None]] = {
    "escort": care.no_escort_needed,
    "bionics": care.no_bionics_needed,
}


def take_actions(ask: Ask[DowntimeSide]) -> None:
    actions = ask.side.rules.post_cycle.actions

    def waits(entry: Action) -> bool:
        action = find(entry.action or "", actions)
        return action is not None and action.does in _RESOLVED_LAST

    escort = next((name for name, action in actions.items() if action.does == "escort"), None)
    hurt = (fighter for fighter in ask.side.gang.roster if fighter.critical and escort)
    ask.each("actions", _act, only=lambda entry: not waits(entry))
    ask.owe("actions", _act, ({"action": escort, "patient": fighter.name} for fighter in hurt))
    ask.each("actions", _act, partial(_offers, ask.side), waits)


def _offers(side: Side) -> list[Proposal]:
    """The actions that somebody could still take."""
    return [
        (name, {"action": name})
        for name, action in side.rules.post_cycle.actions.items()
        if not _closed(side, action)
        and not all(_unable(side, action, fighter) for fighter in side.gang.roster)
    ]


def _act(ask: Ask[Action]) -> None:
    side = ask.side
    actions = Named.of(side.rules.post_cycle.actions.values(), "an action that this campaign has")
    action = _free_if_busy(
        ask, ask.heading("action", "the action", actions, partial(_closed, side))
    )
    ask.rule, roster = action.name, Fighters(side.gang)
    patient = None
    if objection := _PATIENTS.get(action.does):

        def alone(one: Fighter) -> tuple[str, Fault | None]:
            others = (other for other in side.gang.roster if other is not one)
            fault = Fault(Code.ALREADY_BUSY, f"Nobody is free to take {one.name} to the Doc.", "")
            return "", fault if all(_unable(side, action, other) for other in others) else None

        patient = ask.choose("patient", "the patient", roster, partial(objection, side), alone)

    def unable(fighter: Fighter) -> Fault | None:
        if fighter is patient and action.does == "bionics":
            message = f"{fighter.name} is the patient, and another must take them to the Doc."
            return Fault(Code.NOT_ELIGIBLE, message, "Name someone else.")
        return _unable(side, action, fighter)

    fighter = ask.choose("fighter", f"who takes the {action.name} action", roster, unable)
    side.used.update(
        [action.name, (fighter, action.name), (fighter, "free") if action.free else fighter]
    )
    _resolve(ask, action, fighter, patient or fighter)


def _resolve(ask: Ask[Action], action: ActionType, fighter: Fighter, patient: Fighter) -> None:
    rules = ask.side.rules
    bonus = sum(more for who, more in action.bonus.items() if is_one_of(fighter, (who,), rules))
    match action.does:
        case "work":
            earn(ask, action.credits, f"{fighter.name}'s work")
        case "train":
            ask.record(XpGained([(fighter.id, action.amount)]))
        case "trade":
            market.visit(ask, fighter, action.amount + bonus)
        case "tactic":
            tactics.develop(ask)
        case "escort":
            care.escort(ask, patient, action, bonus)
        case "bionics" | "repair":
            care.cure(ask, patient, action, bonus)
        case "focus":
            rituals.focus(ask, fighter)
        case "ritual":
            rituals.lead(ask, fighter)
        case "evolve":
            spyrers.evolve(ask, fighter, action)
        case "maintain":
            spyrers.maintain(ask, fighter, action)


def _free_if_busy(ask: Ask[Action], action: ActionType) -> ActionType:
    """The action, or a free one of its kind, such as Connected, for one who cannot take it."""
    side = ask.side
    alike = [a for a in side.rules.post_cycle.actions.values() if a.free and a.does == action.does]
    fighter = Fighters(side.gang).find(ask.data.fighter or "") if alike else None
    if not isinstance(fighter, Fighter):
        return action
    written = ask.parent.data.actions if ask.parent else ()
    own = [entry for entry in written if Fighters(side.gang).find(entry.fighter or "") is fighter]
    named = (find(entry.action or "", side.rules.post_cycle.actions) for entry in own)
    if _unable(side, action, fighter) or any(o and o.does != action.does for o in named):
        return next((free for free in alike if not _unable(side, free, fighter)), action)
    return action


def _closed(side: Side, action: ActionType) -> Fault | None:
    """Why nobody in the gang may take an action now."""
    if action.needs and action.needs not in gang_rules(side.gang, side.rules):
        message = f"{action.name} is only for a gang with the special rule {action.needs}."
        return Fault(Code.NOT_ELIGIBLE, message, "Choose another action.")
    if action.most is None:
        return None
    extra = sum(rule.extra_workers for rule in own_rules(side)) if action.does == "work" else 0
    if side.used[action.name] < action.most + extra:
        return None
    message = f"At most {action.most + extra} of {side.gang.name} may take {action.name}."
    return Fault(Code.ALREADY_USED, message, "Give this fighter another action, such as Train.")


def _unable(side: Side, action: ActionType, fighter: Fighter) -> Fault | None:
    """Why one fighter may not take an action now."""
    rules = side.rules
    if fighter.category == "hired-gun" or is_one_of(fighter, rules.post_cycle.idle, rules):
        message = f"{fighter.name}, as {an(fighter.type.name)}, takes no Post-cycle Action."
        return gone(fighter) or Fault(Code.NOT_ELIGIBLE, message, "Name someone else.")
    if is_one_of(fighter, action.not_for, rules):
        message = f"{action.name} is not for {an(either(action.not_for))}, as {fighter.name} is."
        return gone(fighter) or Fault(Code.NOT_ELIGIBLE, message, "Choose another action.")
    if action.who and not is_one_of(fighter, action.who, rules):
        ranks = [show_category(name) for name in action.who if name in CATEGORIES] or action.who
        message = f"{action.name} is for {an(either(ranks))}, which {fighter.name} is not."
        return gone(fighter) or Fault(Code.NOT_ELIGIBLE, message, "Name someone else.")
    again = side.used[fighter, action.name]
    if action.free:
        message = f"{fighter.name} has had the action that {action.name} gives."
        busy = Fault(Code.ALREADY_BUSY, message, "Remove the entry.") if again else None
        busy = busy or care.seen_already(side, fighter)
    else:  # A rig evolves as often as its kills allow.
        busy = None if again and action.does == "evolve" else acted(side, fighter)
    towed = action.does == "repair" and fighter.critical
    hurt = absent(fighter) if towed else unfit(fighter)
    sound = care.undamaged(fighter) if action.does == "repair" else None
    return busy or hurt or sound or spyrers.rig_not_due(fighter, action, rules)


def train_the_rest(ask: Ask[DowntimeSide]) -> None:
    side = ask.side
    train = next((a for a in side.rules.post_cycle.actions.values() if a.does == "train"), None)
    idle = [fighter for fighter in side.gang.roster if train and not _unable(side, train, fighter)]
    if train and idle and ask.flag("everyone_else_trains", "everyone else trains"):
        ask.rule = train.name
        side.used.update(idle)
        ask.record(XpGained([(fighter.id, train.amount) for fighter in idle]))
