"""A gang's special rules, and who may be on its roster."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from gangwar.engine.asking.ask import AnyAsk
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.fighters import Joined
from gangwar.engine.model.state import Fighter, FighterId, Gang
from gangwar.engine.rules.fighters.traits import gang_upgrades, listed_upgrade
from gangwar.engine.rules.leadership.succession import can_succeed, foremost, leadership
from gangwar.names import an, counted, either, sentence
from gangwar.problems import Code, Fault
from gangwar.schema.formats.n26_rules import SpecialRule
from gangwar.schema.rules.catalogue import FighterType
from gangwar.schema.rules.ruleset import Ruleset

NEVER_LEAD = ("Beast", "Brute", "Pet", "Support", "Vehicle")
_PLAIN_RULE = SpecialRule.model_construct()


@dataclass
class Unbidden:
    """Who has joined in this sequence by the dice, and not by the player's choice."""

    fighters: set[FighterId] = field(default_factory=set)


def gang_rules(gang: Gang, rules: Ruleset) -> dict[str, SpecialRule]:
    """Its type's special rules, and those that its first Leader chose for it, by name."""
    shared = gang_upgrades(gang, rules)
    chosen = [name for taken in shared for name in listed_upgrade(taken, rules).rules]
    corrupted = any(rules.special_rules.get(name, _PLAIN_RULE).corrupts for name in chosen)
    names = chosen if corrupted else [*rules.gang_type(gang.type).rules, *chosen]
    return {name: rules.special_rules.get(name, _PLAIN_RULE) for name in names}


def own_rules(side: Side) -> list[SpecialRule]:
    return list(gang_rules(side.gang, side.rules).values())


def bars(side: Side, kind: FighterType) -> Fault | None:
    """What a gang's special rules, or the lack of one, have against hiring a type."""
    gang, own = side.gang, own_rules(side)
    if kind.name in side.type.fighter_types:
        if kind.category in ("special", "hanger-on") and not kind.is_a(("Vehicle",)):
            message = f"{gang.name} is corrupted, so its House sends it no {kind.name}."
            corrupted = any(rule.corrupts for rule in own)
            return Fault(Code.NOT_FOR_HIRE, message, "Hire another.") if corrupted else None
        return None
    keys = [name for name, rule in side.rules.special_rules.items() if kind.is_named(rule.admits)]
    admitting = next((rule for rule in own if kind.is_named(rule.admits)), None)
    if keys and not admitting and kind.name in side.rules.hirelings:
        message = f"{sentence(an(kind.name))} is not on the list of {gang.type}."
        hint = f"It joins other gangs only if they have the special rule {either(keys)}."
        return Fault(Code.UNKNOWN_TYPE, message, hint)
    most = admitting.most.get(kind.name) if admitting else None
    if most is not None and _count(gang, kind.name) >= most:
        message = f"{gang.name} may have {most} × {kind.name}, and has that many already."
        return Fault(Code.NO_SLOT, message, "Hire another.")
    return None


def _count(gang: Gang, name: str) -> int:
    return sum(fighter.type.is_a((name,)) for fighter in gang.roster)


def _faction(gang: Gang, rule: SpecialRule) -> str | None:
    """The one of a rule's factions that the gang's first Leader belonged to."""
    first = next((f.type for f in gang.everyone if f.type.category == "leader"), None)
    return next((name for name in rule.factions if first and first.is_a((name,))), None)


def heirs(gang: Gang, rules: Ruleset) -> list[Fighter]:
    """Champions first, and of those Loners last. Then the best Leadership, and the most XP.

    One who awaits a ransom is still on the roster, and so keeps their place in line.
    """
    factions = [_faction(gang, rule) for rule in gang_rules(gang, rules).values()]
    able = [
        fighter
        for fighter in gang.roster
        if can_succeed(fighter)
        and fighter.captor is not gang
        and not fighter.type.is_a(NEVER_LEAD)
        and all(fighter.type.is_a((faction,)) for faction in factions if faction)
    ]

    def claim(fighter: Fighter) -> tuple[int, int, int]:
        place = int(fighter.type.is_a(("Loner",))) if fighter.category == "champion" else 2
        return place, leadership(fighter), -fighter.xp

    return foremost(able, claim)


def _is_elite(fighter: Fighter) -> bool:
    return fighter.category in ("champion", "hanger-on") or fighter.type.is_a(("Brute",))


def _imbalances(side: Side) -> Iterator[tuple[list[Fighter], str, str]]:
    """Each way in which a roster is out of order: who is in excess, the cause, and the cure."""
    gang, own = side.gang, own_rules(side)
    models = [f for f in gang.roster if not f.type.pet and f.category != "hired-gun"]
    elite = list(filter(_is_elite, models))
    if (excess := 2 * len(elite) - len(models)) > 0 and not any(rule.any_mix for rule in own):
        cause = (
            f"Champions, Brutes and Hangers-on may not outnumber the rest: {gang.name} has "
            f"{len(elite)} to {len(models) - len(elite)}."
        )
        yield elite, cause, f"Hire {excess} more of the rest, or do without {excess} of those."
    for rule in own:
        if terms := rule.followers:
            followed = [fighter for fighter in models if fighter.type.is_a((terms.of,))]
            if (lacking := terms.count * len(followed) - _count(gang, terms.who)) > 0:
                cause = f"{gang.name} must keep {terms.count} × {terms.who} for each {terms.of}."
                yield followed, cause, f"Hire {lacking} more, or do without {an(terms.of)}."
        faction = _faction(gang, rule)
        for other in rule.factions if faction else ():
            strangers = [fighter for fighter in models if fighter.type.is_a((other,))]
            if len(strangers) > (kin := _count(gang, faction or "")):
                many = counted(len(strangers), f"{other} fighter")
                cause = f"{gang.name} is {faction}, and has {many} to {kin} of its own kind."
                yield strangers, cause, f"Hire more who are {faction}."


def inspect(ask: AnyAsk) -> None:
    """Report an unbalanced roster: as an error if hiring caused it, and otherwise as a warning."""
    side = ask.side
    events = (entry.event for entry in side.referee.entries)
    joined = {event.fighter for event in events if isinstance(event, Joined)}
    hired = joined - side.notes(Unbidden).fighters
    as_it_stands = getattr(ask.data, "opening", None)
    for excess, cause, cure in _imbalances(side):
        wilful = not as_it_stands and any(fighter.id in hired for fighter in excess)
        ask.report(Fault(Code.TOO_MANY_HEROES if wilful else Code.OUT_OF_BALANCE, cause, cure))
