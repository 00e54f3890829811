"""Psychic powers."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Named
from gangwar.engine.asking.questions import About
from gangwar.engine.model.events.growth import PowerLearnt
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.fighters.traits import psyker_of
from gangwar.names import counted, either, fold
from gangwar.problems import Code, Fault
from gangwar.schema.gang import Recruit
from gangwar.schema.rules.ruleset import Ruleset


def disciplines(fighter: Fighter, rules: Ruleset) -> dict[str, str]:
    """The disciplines that a fighter can learn from, each as `primary` or `secondary`."""
    if not (psyker := psyker_of(fighter, rules)):
        return {}
    proper = {fold(name): name for name in rules.powers}
    access = dict.fromkeys(map(fold, rules.universal_disciplines), "secondary")
    access |= dict.fromkeys(map(fold, psyker.disciplines), "primary")
    return {proper[name]: how for name, how in access.items() if name in proper}


def access_to(fighter: Fighter, power: str, rules: Ruleset) -> str | None:
    """Whether a power is `primary` or `secondary` for a fighter, or None if it is out of reach."""
    open_ = disciplines(fighter, rules).items()
    return min((how for name, how in open_ if power in rules.powers[name]), default=None)


def out_of_reach(fighter: Fighter, power: str, rules: Ruleset) -> Fault | None:
    """Why a fighter cannot learn a power, if they cannot."""
    if power in fighter.powers:
        return Fault(Code.BAD_UPGRADE, f"{fighter.name} knows {power} already.", "Take another.")
    if access_to(fighter, power, rules):
        return None
    if names := disciplines(fighter, rules):
        message = f"{power} is outside {fighter.name}'s disciplines."
        return Fault(Code.BAD_UPGRADE, message, f"Choose a power of {either(names)}.")
    message = f"{fighter.name} is no psyker, so cannot know {power}."
    return Fault(Code.BAD_UPGRADE, message, "It takes a type or an upgrade that makes one.")


def choose_powers(ask: Ask[Recruit], fighter: Fighter, new: bool) -> None:
    """Ask for the powers that a fighter joins with. A veteran may have any number."""
    rules = ask.side.rules
    psyker = psyker_of(fighter, rules)
    if not (psyker or ask.data.powers):
        return
    price, free = (psyker.price, psyker.free) if psyker else (None, 1)
    most = free or fighter.type.starting_skills  # With none free, one stands in for a skill.
    if new and price is None and not (most or ask.data.powers):
        return
    powers = ask.several(
        "powers",
        About(fighter, f"{fighter.name}'s powers"),
        Named(rules.power_index, "a power"),
        lambda power: out_of_reach(fighter, power, rules),
        wish=most if new and price is None else None,
    )
    if psyker and new and price is None and len(powers) > most:
        message = f"{fighter.name} starts with {counted(most, 'power')}, not {len(powers)}."
        ask.object(Fault(Code.BAD_UPGRADE, message, "Further ones are advancements."), "powers")
    for index, power in enumerate(powers):
        ask.record(PowerLearnt(fighter.id, power, (price or 0) if index >= free else 0))
