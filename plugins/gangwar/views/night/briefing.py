"""What two gangs should know when they sit down."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gangwar.engine.model.state import Gang
from gangwar.engine.rules.fighters.traits import special_rules
from gangwar.engine.rules.pre_battle import (
    OpenScenario,
    Strength,
    held_by,
    open_scenarios,
    underdogs,
)
from gangwar.engine.rules.territory.boons import boons_of
from gangwar.names import both, find, fold
from gangwar.schema.rules.ruleset import Ruleset

_TIE_BREAKS = {"battles": "fewer battles", "reputation": "less Reputation"}


class Reminder(NamedTuple):
    subject: str
    text: str


class Corner(NamedTuple):
    """One gang's part of a briefing."""

    id: str
    name: str
    rating: int
    underdog: bool
    reminders: list[Reminder]


class Briefing(NamedTuple):
    corners: list[Corner]
    verdict: str
    """Who the Underdog is, and why."""
    advice: str
    scenarios: dict[str, str]
    """The scenarios that are open, in order of precedence, each with who can force it."""


def briefing(gangs: Sequence[Gang], rules: Ruleset) -> Briefing:
    weakest = underdogs(gangs, rules) if gangs[1:] else []
    corners = [
        Corner(
            gang.id,
            gang.name,
            gang.rating(rules),
            weakest == [gang],
            list(reminders(gang, [enemy for enemy in gangs if enemy is not gang], rules)),
        )
        for gang in gangs
    ]
    scenarios = {o.scenario.name: _cause(o, gangs) for o in open_scenarios(gangs, rules)}
    return Briefing(corners, _verdict(gangs, weakest, rules), rules.scenario_choice, scenarios)


def _verdict(gangs: Sequence[Gang], weakest: list[Gang], rules: Ruleset) -> str:
    if len(weakest) != 1:
        names = both(gang.name for gang in weakest)
        return f"{names} are level, so they roll off for Underdog." if weakest else ""
    least, second, *_ = strengths = sorted(Strength.of(gang, rules) for gang in gangs)
    if least.rating < second.rating:
        return f"Underdog: {weakest[0].name}, by {strengths[-1].rating - least.rating} in rating."
    split = next(s for key, s in _TIE_BREAKS.items() if getattr(least, key) != getattr(second, key))
    return f"Underdog: {weakest[0].name}, with the same rating and {split}."


def _cause(opening: OpenScenario, gangs: Sequence[Gang]) -> str:
    if opening.scenario.needs == "captive":
        return " ".join(
            f"{gang.name} may try to free {both(f.name for f in held_by(gang, gangs))}."
            for gang in opening.forced_by
        )
    return " ".join(
        f"{gang.name} has no territory, and may force it." for gang in opening.forced_by
    )


def reminders(gang: Gang, enemies: Sequence[Gang], rules: Ruleset) -> Iterator[Reminder]:
    """What acts on the table for a gang, and what its player must see to after the battle."""
    if own := find(gang.type, rules.reminders):
        yield Reminder(gang.type, own)
    for territory, copies in Counter(t._replace(id=0) for t in gang.territories).items():
        kind = territory.rules(rules)
        # Where the referee does nothing with a territory, the players must.
        by_hand = "" if kind.behaviour or kind.has_boons else kind.description
        told = find(kind.name, rules.reminders) or boons_of(kind, gang, rules).on_table or by_hand
        if told:
            yield Reminder(f"{kind.name} ×{copies}" if copies > 1 else kind.name, told)
    hated = {fold(name) for enemy in enemies for name in enemy.names}
    for fighter in (fighter for fighter in gang.roster if fighter.fit):
        for injury in fighter.injuries:
            text = find(injury.name, rules.reminders)
            if text and (not injury.against or fold(injury.against) in hated):
                yield Reminder(f"{fighter.name}, {injury.name}", text)
        names = [*fighter.skills, *special_rules(fighter, rules)]
        names += [taken.name for taken in fighter.upgrades] + [item.name for item in fighter.gear]
        for name in dict.fromkeys(names):
            if text := find(name, rules.reminders):
                yield Reminder(f"{fighter.name}, {name}", text)
        if fighter.bounty is not None:
            yield Reminder(f"{fighter.name}, wanted", f"The bounty is {fighter.bounty} credits.")
        text = find(fighter.type.name, rules.reminders)
        if text or fighter.category == "hanger-on":
            special = f"Special rules: {both(fighter.type.rules)}." if fighter.type.rules else ""
            yield Reminder(f"{fighter.name}, {fighter.type.name}", text or special)
