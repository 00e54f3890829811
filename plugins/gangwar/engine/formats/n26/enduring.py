"""Enduring gangs, which carry on under a new Leader with the benefit of one Triumph."""

from dataclasses import dataclass, field

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Fighters, Named
from gangwar.engine.formats.n26.composition import NEVER_LEAD
from gangwar.engine.formats.n26.land import roll_territory
from gangwar.engine.model.events.growth import XpGained
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.economy.purse import change_reputation, earn
from gangwar.engine.rules.leadership.succession import in_place_of
from gangwar.names import an, either, fold
from gangwar.problems import Code, Fault
from gangwar.schema.formats.n26 import Enduring
from gangwar.schema.formats.n26_rules import Benefit
from gangwar.schema.gang import GangFile, Recruit


@dataclass
class _Legacy:
    benefit: Benefit | None = None
    veterans: list[Fighter] = field(default_factory=list)
    risen: Fighter | None = None
    """The veteran who is written as the Leader, though that is not their type's rank."""


def endow(ask: Ask[GangFile]) -> None:
    """The part of a Triumph's benefit that comes before any fighter is hired."""
    if ask.data.enduring is None:
        return
    if ask.data.opening:
        message = "A gang with an `opening` joins as it stands, so `enduring` would add nothing."
        ask.refuse(Fault(Code.SPARE_ANSWER, message, "Remove one of the two."), "enduring")
    ask.part("enduring", _choose_triumph)


def _choose_triumph(ask: Ask[Enduring]) -> None:
    benefits = ask.side.rules.benefits
    triumph = ask.maybe("triumph", "the Triumph that it earned", Named.of(benefits, "a Triumph"))
    if not triumph:
        return
    ask.rule = triumph
    benefit = ask.side.notes(_Legacy).benefit = benefits[triumph]
    if benefit.credits:
        earn(ask, benefit.credits)
    change_reputation(ask, benefit.reputation)
    if benefit.territory:
        roll_territory(ask, "territory", "its further territory")
    ask.allow(*("xp",) if benefit.xp else (), *("hanger_on",) if benefit.hangers_on else ())


def seat(ask: Ask[Recruit], fighter: Fighter) -> None:
    """A veteran who is written as the Leader has the skill sets and list of the gang's Leaders."""
    side = ask.side
    side.notes(_Legacy).veterans.append(fighter)
    listed = side.rules.fighter_type_index.get(side.gang.type, {}).get(fold(fighter.type.name))
    if fighter.category != "leader" or (listed and listed.category == "leader"):
        return
    side.notes(_Legacy).risen = fighter
    leaders = [kind for kind in side.type.fighter_types.values() if kind.category == "leader"]
    if listed and leaders and "primary" not in ask.data.model_fields_set:
        nearest = max(leaders, key=lambda kind: len({*kind.subtypes} & {*fighter.type.subtypes}))
        ask.record(in_place_of(nearest, fighter, side.rules))


def reward(ask: Ask[GangFile]) -> None:
    """Give the part of a Triumph's benefit that needs the roster, which a veteran must lead."""
    side, leader = ask.side, ask.side.gang.leader
    if ask.data.enduring is None or ask.data.opening:
        return
    if leader and leader is not side.notes(_Legacy).risen:
        message = f"{leader.name} did not rise from the ranks, as an Enduring gang's Leader must."
        hint = "The old one has retired. Give another `veteran: true` and `category: leader`."
        ask.object(Fault(Code.NOT_HEIR, message, hint), "enduring")
    elif leader and leader.type.is_a(NEVER_LEAD):
        message = f"{leader.name} is {an(leader.type.name)}, and no {either(NEVER_LEAD)} leads."
        ask.object(Fault(Code.NOT_HEIR, message, "Make another veteran the Leader."), "enduring")
    benefit = side.notes(_Legacy).benefit
    if benefit and (benefit.xp or benefit.hangers_on):
        ask.part("enduring", lambda inner: _share_out(inner, benefit))


def _share_out(ask: Ask[Enduring], benefit: Benefit) -> None:
    ask.allow(*ask.data.model_fields_set)  # They were judged along with the Triumph.
    ask.rule = ask.data.triumph or ask.rule
    if benefit.xp:
        _share_xp(ask, benefit)
    if benefit.hangers_on:
        _free_hanger_on(ask, benefit)


def _share_xp(ask: Ask[Enduring], benefit: Benefit) -> None:
    def newcomer(fighter: Fighter) -> Fault | None:
        message = f"{fighter.name} is no veteran of the last campaign."
        fault = Fault(Code.NOT_ELIGIBLE, message, "Give the XP to one who is.")
        return None if fighter in ask.side.notes(_Legacy).veterans else fault

    gains = ask.per_name("xp", "XP for the Triumph", Fighters(ask.side.gang), newcomer)
    total, most = sum(xp for _, xp in gains), max((xp for _, xp in gains), default=0)
    terms = f"The Triumph gives {benefit.xp} XP, and no more than {benefit.most_xp} to one fighter."
    if total > benefit.xp or most > benefit.most_xp:
        ask.object(Fault(Code.OVER_ALLOWANCE, terms, "Give less."), "xp")
    if total:
        ask.record(XpGained([(fighter.id, xp) for fighter, xp in gains if xp]))
    else:
        _left_out(ask, terms, "`xp: {NAME: XP}`")


def _free_hanger_on(ask: Ask[Enduring], benefit: Benefit) -> None:
    terms = f"The Triumph gives one free {either(benefit.hangers_on)}."

    def other(fighter: Fighter) -> Fault | None:
        fault = Fault(Code.NOT_ELIGIBLE, terms, f"{fighter.name} is none of those.")
        return None if fighter.type.is_named(benefit.hangers_on) else fault

    if fighter := ask.maybe("hanger_on", "the free Hanger-on", Fighters(ask.side.gang), other):
        earn(ask, fighter.value, f"{fighter.name}, who comes free")
    else:
        _left_out(ask, terms, "`hanger_on: NAME`")


def _left_out(ask: AnyAsk, terms: str, key: str) -> None:
    ask.report(Fault(Code.LEFT_OUT, f"{terms} None is taken.", f"Add {key} under `enduring`."))
