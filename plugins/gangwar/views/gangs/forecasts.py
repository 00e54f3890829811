"""What lies open to a gang before its next battle: advancements, slots and challenges."""

import datetime as dt
from typing import NamedTuple

from gangwar.engine.model.state import Fighter, Gang, Outcome
from gangwar.engine.replay.battles import week_of
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.rules.advances.advancement import affordable, rolled_table
from gangwar.engine.rules.advances.skill_access import SkillAccess
from gangwar.engine.rules.fighters.composition import filled, slot_groups
from gangwar.engine.rules.fighters.experience import xp_for_taking_part
from gangwar.engine.rules.fighters.roster import absent
from gangwar.engine.rules.fighters.traits import upgraded_type
from gangwar.engine.rules.leadership.challenges import Standoff, has_challenges, standoffs
from gangwar.names import either, find
from gangwar.schema.rules.ruleset import Ruleset

_OUTCOMES: tuple[Outcome, ...] = ("win", "draw", "loss")


class FreeSlots(NamedTuple):
    name: str
    free: int
    size: int


class Grip(NamedTuple):
    """How safe a Leader is from a challenge."""

    rival: Fighter
    monday: dt.date | None
    """The start of the week that the forecast is for, where weeks follow the calendar."""
    threats: dict[Outcome, tuple[Standoff, Standoff]]
    """How the Leader would stand after each result, without a casualty and with one."""


def purchases(fighter: Fighter, rules: Ruleset) -> list[str]:
    """What a fighter's XP would buy now, cheapest first. Where there are ranks, it buys nothing."""
    if rules.experience.ranks or absent(fighter) or xp_for_taking_part(fighter, rules) is None:
        return []
    if table := rolled_table(fighter, rules):
        cost = rules.experience.rolled_advance
        return [f"a {table.die} advancement roll ({cost} XP)"] if fighter.xp >= cost else []
    if fighter.category == "spyrer":
        return []
    prices = {advance.name: advance.xp for advance in affordable(fighter, rules)}
    kind = upgraded_type(fighter, rules)
    for access, sets in (("Primary", kind.primary), ("Secondary", kind.secondary)):
        unlearnt = [one for one in sets if set(find(one, rules.skills) or ()) - set(fighter.skills)]
        for how in ("random", "chosen") if unlearnt else ():
            skill = SkillAccess(fighter, rules).cost(unlearnt[0], how == "random")
            prices[f"a {how} {access} skill"] = skill.xp
    prices["a random skill of another set"] = rules.experience.skills.random_other.xp
    return [
        f"{either(name for name, xp in prices.items() if xp == cost)} ({cost} XP)"
        for cost in sorted(set(prices.values()))
        if cost <= fighter.xp
    ]


def free_slots(gang: Gang, rules: Ruleset) -> list[FreeSlots]:
    """The slots of the gang's own list, and those for Hangers-on as a whole."""
    own = rules.gang_type(gang.type).fighter_types.values()
    found = {group.name: group for kind in own for group in slot_groups(gang, kind, rules)}
    for kind in rules.hirelings.values():
        found |= {
            group.name: group
            for group in slot_groups(gang, kind, rules)
            if group.slots is not kind.slots
        }
    return [
        FreeSlots(name, max(0, group.size(gang) - filled(group, gang, rules)), group.size(gang))
        for name, group in found.items()
    ]


def grip(gang: Gang, campaign: Campaign) -> Grip | None:
    """How safe a gang's Leader is after each result, or None if nobody could challenge.

    With calendar weeks, the battle is taken to be next week.
    """
    settings, latest = campaign.settings, campaign.chapters[-1].round.day
    if not has_challenges(settings, campaign.rules):
        return None
    monday = latest + dt.timedelta(days=7 - latest.weekday())
    week = week_of(campaign.referee, gang, monday)

    def threats(outcome: Outcome, casualty: bool) -> list[Standoff]:
        casualty |= week in gang.casualty_weeks
        found = standoffs(gang, outcome, casualty, week, campaign.rules, rested=True)
        return sorted(found, key=lambda threat: threat.margin)

    if not (rivals := threats("draw", False)):
        return None
    by_date = {campaign.format.week(campaign.referee, day) for day in (latest, monday)}
    dated = len(by_date) > 1 and campaign.chapters[-1].day
    return Grip(
        rivals[0].rival,
        monday if dated else None,
        {result: (threats(result, False)[0], threats(result, True)[0]) for result in _OUTCOMES},
    )
