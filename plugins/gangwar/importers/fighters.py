"""An exported fighter as an entry of a gang's file."""

from collections import Counter

from gangwar.importers.kit import KitSorter
from gangwar.importers.matching import listed
from gangwar.importers.notes import Notes
from gangwar.importers.roster import Member
from gangwar.importers.yaktribe import GAME
from gangwar.names import both, fold
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.tables import Row
from gangwar.views.blanks.lines import Block
from gangwar.views.blanks.veterans import stats_entry

_STATUSES = ("alive", "recovery", "dead")


def fighter_entry(member: Member, kit: KitSorter, rules: Ruleset, notes: Notes) -> Block:
    card, kind, [profile] = member.card, member.kind, member.title.profiles
    if card.state not in _STATUSES:
        notes.add("Taken as fit to fight", f"{member.name}, who is {card.status}")
    brought = {*kind.skills, *(skill for _, upgrade in kit.upgrades for skill in upgrade.skills)}
    skills = [skill for skill in dict.fromkeys(kit.skills) if skill not in brought]
    injuries = _lasting(member, rules, notes)

    gains = _gains(member, injuries, kit)
    upgrades = _upgrades(member, kit, gains, notes)
    scars = [row.skill for row in injuries]
    learnt = [skill for skill in skills if fold(skill) in rules.skill_index and skill not in scars]
    advances = _advances(member, [*gains.elements(), *learnt[kind.starting_skills :]], notes)

    specialist = member.listed and member.category == "specialist" != kind.category
    as_listed = member.listed and (specialist or member.category == kind.category)
    marked = bool(injuries or advances or upgrades or profile > 1)
    return {
        "name": member.name,
        "type": kind.name,
        "specialist": specialist or None,
        "profile": profile if profile > 1 else None,
        "category": None if as_listed else member.category,
        "price": None if member.listed else card.cost,
        "psyker": kit.disciplines or None,
        "upgrades": upgrades or None,
        "powers": kit.powers or None,
        "skills": [skill for skill in skills if skill not in advances] or None,
        "gear": kit.gear or None,
        "owner": member.owner and member.owner.name,
        "story": card.notes or None,
        "stats": stats_entry(card.stats, kind if member.listed else None, marked),
        "xp": card.xp or None,
        "kills": card.kills or None,
        "lacks": [piece.name for piece in kit.missing.elements()] or None,
        "advances": advances or None,
        "injuries": [row.name for row in injuries] or None,
        "recovering": card.state == "recovery" or None,
        "value": member.value,
        "dead": member.dead or None,
    }


def _lasting(member: Member, rules: Ruleset, notes: Notes) -> list[Row]:
    index = {fold(row.name): row for row in rules.tables["injuries"].rows.values()}
    rows = []
    for injury in member.card.injuries:
        row = listed(injury.name, index)
        if not row:
            notes.add("Injuries that the rules lack, kept as they stand", injury.name)
        if row and not (row.lasting or row.stats):
            notes.add("Left out, as results that leave no mark", f"{row.name} ({member.name})")
        else:
            rows.append(row or Row(name=injury.name))
    return rows


def _gains(member: Member, injuries: list[Row], kit: KitSorter) -> Counter[str]:
    """The steps by which each stat is better than its type, injuries and upgrades make it."""
    base, gains = member.kind.statlines[member.title.profiles[0] - 1], Counter[str]()
    for stat in GAME.stats:
        now, was = member.card.stats[stat], base[stat]
        gains[stat] = (now - was) * GAME.better(stat) if now and was else 0
    for steps in [row.stats for row in injuries] + [upgrade.stats for _, upgrade in kit.upgrades]:
        gains.subtract(steps or {})
    return gains


def _upgrades(member: Member, kit: KitSorter, gains: Counter[str], notes: Notes) -> list[Block]:
    """A fighter's `upgrades`. One with a choice of stats takes those that have moved most."""
    entries: list[Block] = []
    for _, upgrade in kit.upgrades:
        picks: list[str] = []
        for step in choice.steps if (choice := upgrade.choose) else ():
            moved = {s: gains[s] * step for s in (choice.among if choice else ()) if s not in picks}
            picks.append(max(moved, key=moved.__getitem__))
            gains[picks[-1]] -= step
        if picks:
            guess = f"{both(picks)} for {member.name}'s {upgrade.name}"
            notes.add("Choices that are read from the stats", guess)
        entries.append({"name": upgrade.name, "take": picks or None})
    return entries


def _advances(member: Member, likely: list[str], notes: Notes) -> list[str]:
    """A fighter's `advances`. An export only counts them, so only the certain ones are named."""
    number = member.card.advance_count
    if member.listed and len(likely) == number:
        return likely
    if number:
        heading = "Advancements that are in `stats` and `value`, but could not be named"
        notes.add(heading, f"{number} of {member.name}'s")
    return []
