"""Post-battle actions."""

from collections.abc import Callable, Collection, Mapping

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.cursor import Draft
from gangwar.engine.asking.pools import Fighters, Named, Objection
from gangwar.engine.asking.side import Side
from gangwar.engine.asking.steps import Step, listed
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.fighters.injuries import treat
from gangwar.engine.rules.fighters.roster import Infirmary, gone, ineligible, unavailable
from gangwar.engine.rules.territory.use import take_turn, via
from gangwar.names import an, either, fold
from gangwar.problems import Code, Fault
from gangwar.schema.base import Model
from gangwar.schema.entries import Action
from gangwar.schema.fighters import show_category

ActionRule = Callable[[Ask[Action]], None]


def actions_step(actions: Mapping[str, ActionRule]) -> Step[Model]:
    """`actions` are those that a format allows, by name."""
    index = {fold(name): name for name in actions}
    names = Named({"trade": "Seek Rare Item"} | index, "a post-battle action")

    def act(ask: Ask[Action]) -> None:
        ask.rule = ask.heading("action", "the action", names)
        actions[ask.rule](ask)

    def offers(side: Side) -> list[Draft]:
        markets = dict.fromkeys(territory.name for territory in side.holdings("marketplace"))
        return [(name, {"action": name}) for name in actions] + [
            (f"{name} at the {market}", {"via": market, "action": name})
            for market in markets
            for name in ("Seek Rare Item", "Seek Buyer")
        ]

    return listed("actions", "Actions", act, offers)


def actor(ask: Ask[Action], only: Collection[str] = ()) -> Fighter:
    side = ask.side
    categories = only or side.rules.composition.take_actions

    def objection(fighter: Fighter) -> Fault | None:
        if fighter.category not in categories:
            who = either(sorted(map(show_category, categories)))
            return gone(fighter) or ineligible(
                fighter, f"only {an(who)} takes the {ask.rule} action"
            )
        if fighter in side.used:
            return Fault(
                Code.ALREADY_BUSY,
                f"{fighter.name} has one action, and has taken it.",
                "Name someone else.",
            )
        return unavailable(side, fighter)

    fighter = ask.choose(
        "fighter", f"who takes the {ask.rule} action", Fighters(side.gang), objection
    )
    ask.side.used[fighter] += 1
    return fighter


def subject(
    ask: Ask[Action], key: str, label: str, pool: Fighters, objection: Objection[Fighter]
) -> Fighter:
    """Whom an action is about. This comes first, so that it is not offered when there is nobody."""
    chosen = ask.choose(key, label, pool, objection)
    actor(ask)
    return chosen


def medical_escort(ask: Ask[Action]) -> None:
    side = ask.side

    def not_in_danger(fighter: Fighter) -> Fault | None:
        if not fighter.critical:
            message = f"{fighter.name} has no Critical Injury to treat."
            return gone(fighter) or Fault(
                Code.WRONG_STATE, message, "Check `injuries`, or remove the entry."
            )
        if fighter.captor not in (None, side.gang):
            return Fault(
                Code.NOT_AVAILABLE,
                f"{fighter.name} is a captive, out of the Doc's reach.",
                "Remove the entry.",
            )
        return None

    wounded = side.notes(Infirmary).wounded
    gangs = dict.fromkeys([side.gang, *(fighter.gang for fighter in wounded)])
    pool = Fighters(*gangs, offered=dict.fromkeys([*side.gang.roster, *wounded]))
    patient = subject(ask, "patient", "the patient", pool, not_in_danger)
    if clinic := via(ask, "the Clinic, if one is used", "clinic"):
        take_turn(ask, clinic, "via")
    treat(ask, patient, clinic is not None)
