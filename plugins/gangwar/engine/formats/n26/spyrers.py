"""Spyrers' hunting rigs: Augmentations, which kills unlock, and Glitches."""

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Named
from gangwar.engine.asking.questions import About
from gangwar.engine.formats.n26.care import heal, is_vehicle
from gangwar.engine.formats.n26.progress import Augmented, KillsSpent, kill_count
from gangwar.engine.model.events.growth import TookOut
from gangwar.engine.model.state import Fighter, Injury, Item
from gangwar.engine.rules.economy.purse import pay
from gangwar.engine.rules.fighters.traits import injury_table, is_one_of
from gangwar.engine.rules.kit.fittings import type_of
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Action
from gangwar.schema.formats.n26_rules import ActionType
from gangwar.schema.gang import Recruit
from gangwar.schema.rules.ruleset import Ruleset

_STARTS_AUGMENTED = ("Experienced Hunter",)


def is_spyrer(fighter: Fighter) -> bool:
    return fighter.type.is_a(("Spyrer",))


def glitches(fighter: Fighter, rules: Ruleset) -> list[Injury]:
    """A Spyrer's injuries that worsen a characteristic, or would if it were not at its worst."""
    rows = injury_table(fighter, rules).rows.values()
    listed = {row.name for row in rows if any(step < 0 for step in (row.stats or {}).values())}
    return [
        injury
        for injury in fighter.injuries
        if injury.name in listed
        or any(change * rules.game.better(stat) < 0 for stat, change in injury.changes.items())
    ]


def _below_top_tier(fighter: Fighter, rules: Ruleset) -> list[Item]:
    return [item for item in fighter.gear if item.tier < len(type_of(item, rules).tiers)]


def _augmentable(fighter: Fighter, rules: Ruleset) -> Named[Item]:
    what = f"an item of {fighter.name}'s with an Augmentation to come"
    return Named.of(_below_top_tier(fighter, rules), what)


def augment_at_hire(ask: Ask[Recruit], fighter: Fighter, new: bool) -> None:
    """A Hunt Master starts with one Augmentation, and a veteran has any, and a Kill Count."""
    rules = ask.side.rules
    if not new:
        if is_spyrer(fighter) and (spent := fighter.kills - ask.given.kill_count):
            ask.record(KillsSpent(fighter.id, spent))
        for index, name in enumerate(ask.given.augmented):
            item = ask.pick(name, _augmentable(fighter, rules), None, "augmented", index)
            ask.record(Augmented(fighter.id, item))
    elif is_one_of(fighter, _STARTS_AUGMENTED, rules):
        label = About(fighter, f"what {fighter.name} starts with an Augmentation to")
        for item in ask.several("augmented", label, _augmentable(fighter, rules), most=1):
            ask.record(Augmented(fighter.id, item))


def discount_vehicles(ask: AnyAsk) -> None:
    """Only fighters add to a Kill Count, so take back the vehicles of this battle."""
    side, fighters = ask.side, ask.side.state.fighters
    events = [entry.event for entry in side.referee.entries if entry.gang == side.gang.id]
    for kill in (event for event in events if isinstance(event, TookOut)):
        if is_spyrer(fighters[kill.fighter]) and is_vehicle(fighters[kill.victim]):
            ask.record(KillsSpent(kill.fighter, 1))


def rig_not_due(fighter: Fighter, action: ActionType, rules: Ruleset) -> Fault | None:
    """Why a Spyrer has no call for an action on their rig."""
    if action.does == "maintain" and not glitches(fighter, rules):
        message = f"{fighter.name} has no Glitch to clear."
        return Fault(Code.WRONG_STATE, message, "Choose another action.")
    if action.does != "evolve":
        return None
    if (kills := kill_count(fighter)) < action.amount:
        message = (
            f"{action.name} takes a Kill Count of {action.amount}, and {fighter.name} has {kills}."
        )
        return Fault(Code.NOT_ELIGIBLE, message, "Choose another action, or check `took_out`.")
    if not (_below_top_tier(fighter, rules) or glitches(fighter, rules)):
        message = f"{fighter.name} has no Augmentation to come, and no Glitch to clear."
        return Fault(Code.WRONG_STATE, message, "Choose another action.")
    return None


def evolve(ask: Ask[Action], fighter: Fighter, action: ActionType) -> None:
    pool = _augmentable(fighter, ask.side.rules)
    if glitches(fighter, ask.side.rules):
        label = About(fighter, f"what {fighter.name} augments, if not clearing Glitches")
        item = ask.maybe("item", label, pool)
    else:
        item = ask.choose("item", About(fighter, f"what {fighter.name} augments"), pool)
    ask.record(KillsSpent(fighter.id, action.amount))
    if item:
        ask.record(Augmented(fighter.id, item))
    else:
        _clear_glitches(ask, fighter)


def maintain(ask: Ask[Action], fighter: Fighter, action: ActionType) -> None:
    pay(ask, action.credits, f"{fighter.name}'s rig")
    _clear_glitches(ask, fighter)


def _clear_glitches(ask: AnyAsk, fighter: Fighter) -> None:
    for glitch in glitches(fighter, ask.side.rules):
        heal(ask, fighter, glitch)
