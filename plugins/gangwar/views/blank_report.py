"""A battle report that is ready to fill in."""

import datetime as dt
from collections.abc import Iterator, Sequence

from gangwar.engine.battles import week_of
from gangwar.engine.challenges import standoffs
from gangwar.engine.chapters import Battle
from gangwar.engine.experience import xp_for_taking_part
from gangwar.engine.replay import Campaign
from gangwar.engine.state import Gang, Outcome
from gangwar.engine.succession import claim, contenders, foremost
from gangwar.files.writing import dump
from gangwar.names import both, either
from gangwar.schema.catalogue import Behaviour, TerritoryType
from gangwar.schema.fighters import HEROES, RANK_AND_FILE
from gangwar.schema.ruleset import Ruleset
from gangwar.views.cards import condition
from gangwar.views.drafts import remark
from gangwar.views.lists import tallied

_RECRUITS = "recruits: [{name: NAME, type: TYPE}]"
_USES: dict[Behaviour | None, str] = {
    "gambling den": "roll: [D6, D6, D6]",
    "logistics hub": "d6: D6, d3: D3",
    "goods": "roll: D3, take: ITEM",
    "chem pit": "workers: NAME, roll: [D6, D6]",
    "spore cave": "workers: NAME, roll: D6, harvest: D3",
    "mine workings": "workers: [NAME, NAME], roll: [D6, D6]",
    "settlement": f"roll: D6, {_RECRUITS}",
    "converts": _RECRUITS,
    "reinforcements": f"roll: 2D6, {_RECRUITS}",
}
_ACTIONS: dict[Behaviour | None, str] = {
    "turf": "Work the Turf, roll: D6",
    "fight club": "Collect Winnings, roll: [D6]",
    "guilder post": "Collect Guilder Residuals, roll: [D3]",
    "refinery": "Exploit Refinery, roll: D6",
}
_OUTCOMES: dict[Outcome, str] = {"win": "a win", "draw": "a draw", "loss": "a loss"}


def blank_report(campaign: Campaign, gangs: Sequence[Gang], date: dt.date | None) -> str:
    """Whatever is optional is a comment, so that the winner and the dice are all that it lacks."""
    day = date or dt.date.max
    game = next_game(campaign, gangs, day)
    strangers = ["OPPONENT"] * (len(gangs) == 1)
    lines = [
        *_remark(
            "Fill in the winner, and delete from each crew whoever stayed away. To use an entry, "
            'remove its "# " and replace the words in capitals, or delete what does not apply. '
            "Write dice as they fell."
        ),
        f"date: {date or 'YEAR-MONTH-DAY'}",
        *[f"game: {game}"] * (game > 1),
        "scenario:",
        *_remark(f"The winner is {either([*(gang.id for gang in gangs), *strangers, 'draw'])}."),
        "winner:",
        "story:",
        "gangs:",
    ]
    for gang in gangs:
        foes = [other for other in gangs if other is not gang]
        lines += ["", f"  {_flow(gang.id)}:"]
        lines += [f"    {line}" for line in _side(campaign, gang, foes, day)]
    lines += [f"\n  {name}:\n    unfinished: true" for name in strangers]
    return "\n".join(lines) + "\n"


def next_game(campaign: Campaign, gangs: Sequence[Gang], date: dt.date) -> int:
    """The first `game` of that day for which all these gangs are free."""
    played = [
        chapter.round.game
        for chapter in campaign.chapters
        if isinstance(chapter, Battle) and chapter.date == date and set(chapter.gangs) & set(gangs)
    ]
    return max(played, default=0) + 1


def _flow(*names: str) -> str:
    """Names with commas between, and quotes where YAML needs them."""
    return dump({"_": list(names)}).strip().removeprefix("_: [").removesuffix("]")


def _remark(text: str) -> list[str]:
    return remark(text).splitlines()


def _section(key: str, entries: list[str]) -> list[str]:
    return [f"{key}:", *(f"  # {entry}" for entry in entries)] if entries else []


def _side(campaign: Campaign, gang: Gang, foes: list[Gang], date: dt.date) -> Iterator[str]:
    rules = campaign.rules
    fit = [fighter for fighter in gang.roster if fighter.fit]
    held = [territory.rules(rules) for territory in gang.territories]
    yield from _remark(
        f"{gang.name} has {gang.credits} credits and {gang.reputation} Reputation. "
        f"It holds {both(tallied(kind.name for kind in held))}."
    )
    if gang.open_sides:
        yield from _remark(f"This side must wait for the one in {gang.open_sides[0]}.")
        yield "unfinished: true"
    else:
        yield from _remark("To leave this side to its player, use the next line.")
        yield "# unfinished: true"
    if away := [f"{f.name} ({condition(f)})" for f in gang.roster if not f.fit]:
        yield from _remark(f"Not fit to fight: {both(away)}.")
    yield f"crew: [{_flow(*(fighter.name for fighter in fit))}]" if fit else "crew: all"
    yield from _section("extra_xp", ["NAME: XP"])
    yield from _section("injuries", ["- {fighter: NAME, roll: D66}"])
    prisoners = [fighter.name for fighter in gang.roster if fighter.captor in foes]
    yield from _section("rescued", [f"- {_flow(name)}" for name in prisoners])
    yield from ("rewards:", "  credits:", "  reputation:")
    yield from _section("territory", ["- {gain: random, roll: [D6, D6]}", *_loot(foes, rules)])
    yield from _section(
        "captives", [f"- {{ransom: {_flow(f.name)}, credits: AMOUNT}}" for f in gang.captives]
    )
    yield from _section("use", [_use(kind) for kind in held if kind.behaviour in _USES])
    heroes = [fighter.name for fighter in fit if fighter.category in HEROES]
    yield from _remark(f"One action each for {both(heroes)}.") if heroes else ()
    yield from _section("actions", _actions(gang, held) if heroes else [])
    yield from _succession(gang)
    if guns := [fighter.name for fighter in fit if fighter.category == "hired-gun"]:
        yield from _remark("Roll a D3 for each Hired Gun who fought. Delete any who is to leave.")
        yield "upkeep:"
        for name in guns:
            yield from (f"  - fighter: {_flow(name)}", "    roll:")
    yield from _section("hire", ["- {name: NAME, type: TYPE, gear: [ITEM]}"])
    yield from _section("buy", ["- {item: ITEM, for: NAME}"])
    yield from _advances(gang, rules)
    yield from _challenge(campaign, gang, date)


def _loot(foes: list[Gang], rules: Ruleset) -> list[str]:
    return [
        f"- {{steal: {_flow(name)}, from: {_flow(foe.id)}}}"
        for foe in foes
        for name in dict.fromkeys(t.name for t in foe.territories if not t.rules(rules).home)
    ]


def _use(kind: TerritoryType) -> str:
    return f"- {{territory: {_flow(kind.name)}, {_USES[kind.behaviour]}}}"


def _actions(gang: Gang, held: list[TerritoryType]) -> list[str]:
    actions = [_ACTIONS[kind.behaviour] for kind in held if kind.behaviour in _ACTIONS]
    actions += ["Seek Rare Item, roll: 2D6", "Medical Escort, patient: NAME, fee: 2D6, roll: D6"]
    if gang.captives:
        captives = _flow(*(fighter.name for fighter in gang.captives))
        actions.append(f"Sell to the Guilders, captives: [{captives}]")
    return [f"- {{fighter: NAME, action: {action}}}" for action in dict.fromkeys(actions)]


def _succession(gang: Gang) -> Iterator[str]:
    heirs = [] if gang.leader else foremost(contenders(gang), claim)
    if len(heirs) > 1:
        yield from _remark(f"Choose the new Leader from {either(heir.name for heir in heirs)}.")
        yield f"new_leader: {_flow(heirs[0].name)}"


def _advances(gang: Gang, rules: Ruleset) -> Iterator[str]:
    owed = [
        fighter.name
        for fighter in gang.roster
        if fighter.category in RANK_AND_FILE
        and fighter.status == "active"
        and fighter.xp + ((fighter.fit and xp_for_taking_part(fighter, rules)) or 0)
        >= rules.experience.rolled_advance
    ]
    die = rules.tables["advancements"].die
    rolls = [f"- {{fighter: {_flow(name)}, roll: {die}, take: STAT}}" for name in owed]
    yield from _remark(f"An advancement roll will be owed to {both(owed)}.") if owed else ()
    yield from _section("advances", [*rolls, "- {fighter: NAME, take: STAT OR SKILL}"])


def _challenge(campaign: Campaign, gang: Gang, date: dt.date) -> Iterator[str]:
    settings = campaign.settings
    if not settings.leadership_challenges:
        return
    week = week_of(settings, gang, date)

    def due(outcome: Outcome, casualty: bool) -> bool:
        found = standoffs(gang, outcome, casualty, week, campaign.rules)
        return any(standoff.triggered for standoff in found)

    triggers = [
        words if due(outcome, week in gang.casualty_weeks) else f"{words} that costs a fighter"
        for outcome, words in _OUTCOMES.items()
        if due(outcome, casualty=True)
    ]
    if triggers:
        yield from _remark(f"Roll a D6 for a Leadership Challenge after {either(triggers)}.")
        yield from ("challenge:", "  # roll: D6")
