"""Post-battle actions."""

from collections.abc import Callable, Collection, Mapping

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.hooks import Hook
from gangwar.engine.asking.pools import Fighters, Named, Objection
from gangwar.engine.asking.questions import Proposal
from gangwar.engine.asking.side import Side
from gangwar.engine.asking.steps import Step, listed
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.fighters.injuries import treat
from gangwar.engine.rules.fighters.roster import Infirmary, gone, ineligible, unavailable
from gangwar.engine.rules.fighters.traits import effects_of
from gangwar.names import an, either, fold
from gangwar.problems import Code, Fault
from gangwar.schema.base import Model
from gangwar.schema.entries import Action
from gangwar.schema.fighters import show_category
from gangwar.schema.rules.upgrades import Effect, EffectKind

ActionRule = Callable[[Ask[Action]], None]
SEEKING = ("Seek Rare Item", "Trade")

DOCTORS = Hook[Callable[[Ask[Action]], str | None]]()
"""The name of whatever lets the Doc's die be rolled again for this patient, if anything does."""


def actions_step(
    actions: Mapping[str, ActionRule], more: Callable[[Side], list[Proposal]] | None = None
) -> Step[Model]:
    """The step for the `actions` that a format allows. `more` gives further entries to offer."""
    index = {fold(name): name for name in actions}
    synonyms = {fold(other): name for name in SEEKING if name in actions for other in SEEKING}
    index = synonyms | index

    def act(ask: Ask[Action]) -> None:
        names = Named(index, "an action that this campaign has")
        ask.rule = ask.heading("action", "the action", names)
        if fold(ask.rule) in map(fold, ask.side.type.barred_actions):
            message = f"A gang of {ask.side.gang.type} cannot {ask.rule}."
            ask.object(Fault(Code.NOT_ELIGIBLE, message, "Remove the entry."), "action")
        actions[ask.rule](ask)

    def offers(side: Side) -> list[Proposal]:
        return [(name, {"action": name}) for name in actions] + (more(side) if more else [])

    return listed("actions", "Actions", act, offers)


def _spare_actions(side: Side, fighter: Fighter, kind: EffectKind | None) -> dict[str, Effect]:
    """The extra actions of this kind that a fighter has left, by the skill or rule behind each."""
    effects = effects_of(fighter, side.rules, kind) if kind else ()
    return {name: effect for name, effect in effects if not side.used[fighter, name, "action"]}


def acted(side: Side, fighter: Fighter) -> Fault | None:
    """The objection to a fighter who has taken their action."""
    if fighter not in side.used:
        return None
    message = f"{fighter.name} has one action, and has taken it."
    return Fault(Code.ALREADY_BUSY, message, "Name someone else.")


def actor(ask: Ask[Action], only: Collection[str] = ()) -> Fighter:
    """Ask who takes an action, and use it up. `only` are the categories that may, if not all."""
    return acting(ask, None, only)[0]


def acting(
    ask: Ask[Action], kind: EffectKind | None, only: Collection[str] = ()
) -> tuple[Fighter, Effect | None]:
    """Ask who takes an action. Also gives the effect of this `kind` that made it a free one."""
    side = ask.side
    categories = only or side.rules.composition.take_actions

    def objection(fighter: Fighter) -> Fault | None:
        if _spare_actions(side, fighter, kind):
            return unavailable(side, fighter)
        if fighter.category not in categories and (only or not fighter.type.counts_as_hero):
            who = an(either(sorted(map(show_category, categories))))
            return gone(fighter) or ineligible(fighter, f"only {who} takes the {ask.rule} action")
        return acted(side, fighter) or unavailable(side, fighter)

    label = f"who takes the {ask.rule} action"
    fighter = ask.choose("fighter", label, Fighters(side.gang), objection)
    spare = _spare_actions(side, fighter, kind)
    if name := next(iter(spare), None):
        side.used[fighter, name, "action"] += 1
        return fighter, spare[name]
    side.used[fighter] += 1
    return fighter, None


def target_and_actor(
    ask: Ask[Action], key: str, label: str, pool: Fighters, objection: Objection[Fighter]
) -> Fighter:
    """Ask whom an action is about, and then who takes it.

    In that order, a form does not offer an action that has nobody to be about.
    """
    chosen = ask.choose(key, label, pool, objection)
    actor(ask)
    return chosen


def medical_escort(ask: Ask[Action]) -> None:
    side = ask.side

    def not_in_danger(fighter: Fighter) -> Fault | None:
        if not fighter.critical:
            message = f"{fighter.name} has no Critical Injury to treat."
            hint = "Check `injuries`, or remove the entry."
            return gone(fighter) or Fault(Code.WRONG_STATE, message, hint)
        if fighter.captor not in (None, side.gang):
            message = f"{fighter.name} is a captive, out of the Doc's reach."
            return Fault(Code.NOT_AVAILABLE, message, "Remove the entry.")
        return None

    wounded = side.notes(Infirmary).wounded
    gangs = dict.fromkeys([side.gang, *(fighter.gang for fighter in wounded)])
    pool = Fighters(*gangs, offered=dict.fromkeys([*side.gang.roster, *wounded]))
    patient = ask.choose("patient", "the patient", pool, not_in_danger)
    paid = ask.data.fee is not None and not side.rules.trade.skills_count
    _, rogue = acting(ask, None if paid else "patch up")
    helps = (doctor(ask) for doctor in side.referee.hooks[DOCTORS])
    treat(ask, patient, next(filter(None, helps), None), rogue=rogue is not None)
