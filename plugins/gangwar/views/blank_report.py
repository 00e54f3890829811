"""A battle report that is ready to fill in."""

import datetime as dt
from collections.abc import Iterable, Iterator, Mapping, Sequence

from gangwar.engine.model.state import Fighter, Gang, GangId, Outcome
from gangwar.engine.replay.battles import week_of
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Battle
from gangwar.engine.replay.meetings import finished_sides
from gangwar.engine.rules.advances.advancement import rolls_to_advance
from gangwar.engine.rules.fighters.experience import xp_for_taking_part
from gangwar.engine.rules.leadership.challenges import has_challenges, standoffs
from gangwar.engine.rules.leadership.succession import heirs_of
from gangwar.files.writing import tidied
from gangwar.names import both, either
from gangwar.schema.fighters import HEROES
from gangwar.schema.reports import BattleSide
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.blanks.entries import OWN_DICE, Blank, Entries, blank_entries
from gangwar.views.blanks.lines import flow, remark_lines, section
from gangwar.views.formats import overview_of
from gangwar.views.formats.overview import Overview
from gangwar.views.gangs.cards import condition
from gangwar.views.lists import tallied

_ESCORT = "- {fighter: NAME, action: Medical Escort, patient: NAME}"
"""The Doc's entry, which the made-up battles never offer, since they hurt nobody."""
_DONE = ("## Another file has this side.", "unfinished: true")
_OUTCOMES: dict[Outcome, str] = {"win": "a win", "draw": "a draw", "loss": "a loss"}


def entries_for(campaign: Campaign, gangs: Sequence[Gang]) -> dict[GangId, Entries]:
    """What each gang could write. Finding that is slow, so several reports may share it."""
    return blank_entries(campaign.referee, gangs, overview_of(campaign).rolled_lists)


def blank_report(
    campaign: Campaign,
    gangs: Sequence[Gang],
    date: dt.date | None,
    entries: Mapping[GangId, Entries] | None = None,
) -> str:
    """A report that lacks only its winner and dice. Whatever is optional is a comment."""
    day, entries = date or dt.date.max, entries or entries_for(campaign, gangs)
    overview = overview_of(campaign)
    game, battle = next_game(campaign, gangs, day)
    done, begun = _finished(campaign, battle), bool(battle)
    strangers = ["OPPONENT"] if len(gangs) == 1 else []
    results = either([*(gang.id for gang in gangs), *strangers, "draw"])
    lines = [
        *remark_lines(
            "Fill in the winner, and delete from each crew whoever stayed away. To use an entry, "
            'remove its "# " and replace the words in capitals, or delete what does not apply. '
            "Write dice as they fell."
        ),
        f"date: {date or 'YEAR-MONTH-DAY'}",
        *([f"game: {game}"] if game > 1 else []),
        "scenario:",
        *_heading(campaign, gangs),
        *remark_lines(f"The winner is {results}."),
        "winner:",
        "story:",
        "gangs:",
    ]
    for gang in gangs:
        foes = [other for other in gangs if other is not gang]
        lines += ["", f"  {flow(gang.id)}:"]
        side = (
            _DONE if gang.id in done else _side(overview, gang, foes, day, begun, entries[gang.id])
        )
        lines += [f"    {line}" for line in side]
    lines += [f"\n  {name}:\n    unfinished: true" for name in strangers]
    return "\n".join(lines) + "\n"


def _heading(campaign: Campaign, gangs: Sequence[Gang]) -> Iterator[str]:
    for key, names in campaign.format.heading(campaign.referee, gangs).items():
        yield from remark_lines(f"The {key}, if there is one, is {either(names)}.")
        yield f"{key}:"


def next_game(
    campaign: Campaign, gangs: Sequence[Gang], date: dt.date
) -> tuple[int, Battle | None]:
    """The game that a new report would be, with its battle if another file has begun that."""
    ids = {gang.id for gang in gangs}
    battles = (chapter for chapter in campaign.chapters if isinstance(chapter, Battle))
    played = [battle for battle in battles if battle.date == date and battle.named_gangs & ids]
    for battle in played:
        if battle.named_gangs == ids and _finished(campaign, battle) != ids:
            return battle.game, battle
    return max((battle.game for battle in played), default=0) + 1, None


def _finished(campaign: Campaign, battle: Battle | None) -> set[GangId]:
    return set(finished_sides(battle.halves if battle else (), campaign.referee.directory))


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_inline(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return value if isinstance(value, Blank) else flow(str(value))


def _listed(key: str, entries: Entries) -> list[str]:
    ordered = tidied(entries.get(key, []), BattleSide, (key,))
    return [f"- {_inline(entry)}" for entry in ordered]


def _side(
    overview: Overview, gang: Gang, foes: list[Gang], date: dt.date, begun: bool, entries: Entries
) -> Iterator[str]:
    """The lines of one gang's side. `begun` means that another file has left it open."""
    campaign, rules = overview.campaign, overview.campaign.rules
    fit = [fighter for fighter in gang.roster if fighter.fit]
    held = [territory.rules(rules) for territory in gang.territories]
    yield from remark_lines(
        f"{gang.name} has {gang.credits} credits and {gang.reputation} Reputation. "
        f"It holds {both(tallied(kind.name for kind in held))}."
    )
    if len(gang.open_sides) > begun:
        yield from remark_lines(f"This side must wait for the one in {gang.open_sides[0]}.")
        yield "unfinished: true"
    else:
        yield from remark_lines("To leave this side to its player, use the next line.")
        yield "# unfinished: true"
    if away := [f"{f.name} ({condition(f)})" for f in gang.roster if not f.fit]:
        yield from remark_lines(f"Not fit to fight: {both(away)}.")
    yield (
        f"crew: [{flow(*(fighter.name for fighter in fit))}]" if fit and not begun else "crew: all"
    )
    yield from section("extra_xp", ["NAME: XP"])
    yield from section("took_out", ["NAME: [ENEMY]"])
    yield from section("injuries", _listed("injuries", entries))
    prisoners = [fighter.name for fighter in gang.roster if fighter.captor in foes]
    ransoms = [f"- {{ransom: {flow(f.name)}, credits: AMOUNT}}" for f in gang.captives]
    sections: dict[str, Iterable[str]] = {
        "rescued": section("rescued", [f"- {flow(name)}" for name in prisoners]),
        **{key: (*remark_lines(f"Roll for {what}."), f"{key}:") for key, what in _dice(entries)},
        "rewards": ("rewards:", "  credits:", "  reputation:"),
        "captives": section("captives", ransoms),
        "use": section("use", _listed("use", entries)),
        "actions": _actions(fit, entries),
        "new_leader": _succession(campaign, gang),
        "hire": section("hire", ["- {name: NAME, type: TYPE, gear: [ITEM]}"]),
        "buy": section("buy", ["- {item: ITEM, for: NAME}"]),
        "advances": _advances(gang, rules),
        "challenge": _challenge(campaign, gang, date),
        **overview.blank_sections(foes, entries),
    }
    for key in BattleSide.written_order():
        if key not in campaign.format.unread_keys[BattleSide]:
            yield from sections.get(key, ())


def _dice(entries: Entries) -> Iterator[tuple[str, str]]:
    """The side's own rolls, each with what it is for."""
    return (pair for entry in entries.get(OWN_DICE, ()) for pair in entry.items())


def _actions(fit: list[Fighter], entries: Entries) -> Iterator[str]:
    heroes = [fighter.name for fighter in fit if fighter.category in HEROES]
    yield from remark_lines(f"One action each for {both(heroes)}.") if heroes else ()
    escort = [_ESCORT] if heroes else []
    yield from section("actions", [*_listed("actions", entries), *escort])


def _succession(campaign: Campaign, gang: Gang) -> Iterator[str]:
    heirs = [] if gang.leader else heirs_of(campaign.referee, gang)
    if len(heirs) > 1:
        yield from remark_lines(
            f"Choose the new Leader from {either(heir.name for heir in heirs)}."
        )
        yield f"new_leader: {flow(heirs[0].name)}"


def _advances(gang: Gang, rules: Ruleset) -> Iterator[str]:
    owed = [
        fighter.name
        for fighter in gang.roster
        if rolls_to_advance(fighter, rules)
        and fighter.status == "active"
        and fighter.xp + ((fighter.fit and xp_for_taking_part(fighter, rules)) or 0)
        >= rules.experience.rolled_advance
    ]
    die = rules.tables["advancements"].die
    rolls = [f"- {{fighter: {flow(name)}, roll: {die}, take: STAT}}" for name in owed]
    yield from remark_lines(f"An advancement roll will be owed to {both(owed)}.") if owed else ()
    yield from section("advances", [*rolls, "- {fighter: NAME, take: STAT OR SKILL}"])


def _challenge(campaign: Campaign, gang: Gang, date: dt.date) -> Iterator[str]:
    if not has_challenges(campaign.settings, campaign.rules):
        return
    week = week_of(campaign.referee, gang, date)

    def due(outcome: Outcome, casualty: bool) -> bool:
        found = standoffs(gang, outcome, casualty, week, campaign.rules, rested=True)
        return any(standoff.triggered for standoff in found)

    triggers = [
        words if due(outcome, week in gang.casualty_weeks) else f"{words} that costs a fighter"
        for outcome, words in _OUTCOMES.items()
        if due(outcome, casualty=True)
    ]
    if triggers:
        yield from remark_lines(f"Roll a D6 for a Leadership Challenge after {either(triggers)}.")
        yield from ("challenge:", "  # roll: D6")
