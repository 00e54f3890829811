"""Leadership Challenges."""

from functools import partial
from typing import NamedTuple

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Fighters
from gangwar.engine.asking.questions import About
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.gangs import Noted
from gangwar.engine.model.state import Fighter, Gang, Outcome
from gangwar.engine.rules.leadership.duels import challenge_table, duel
from gangwar.engine.rules.leadership.succession import (
    Succession,
    claim,
    contenders,
    foremost,
    leadership,
    outranked,
)
from gangwar.names import both, either, fold
from gangwar.problems import Code, Fault
from gangwar.schema.campaign import CampaignFile
from gangwar.schema.entries import Challenge
from gangwar.schema.games import STAT_NAMES
from gangwar.schema.reports import BattleSide
from gangwar.schema.rules.ruleset import Ruleset


class Standoff(NamedTuple):
    """A Leader's modified Leadership, measured against a rival's."""

    leader: Fighter
    rival: Fighter
    modifiers: list[tuple[str, int]]

    @property
    def steps(self) -> int:
        """How many steps better the modifiers make the Leader's Leadership."""
        return sum(step for _, step in self.modifiers)

    @property
    def margin(self) -> int:
        """The steps of Leadership that the Leader has to spare."""
        return leadership(self.rival) - leadership(self.leader) + self.steps

    @property
    def triggered(self) -> bool:
        return self.margin < 0

    @property
    def score(self) -> str:
        """The Leader's modified Leadership, as a card would show it."""
        game, value = self.leader.state.game, self.leader.stats["Ld"]
        return game.show("Ld", value and value + self.steps * game.better("Ld"))

    @property
    def working(self) -> str:
        game, leader, rival = self.leader.state.game, self.leader, self.rival
        own, rivals = (game.show("Ld", fighter.stats["Ld"]) for fighter in (leader, rival))
        parts = ", ".join([leader.name, f"Ld {own}", *(why for why, _ in self.modifiers)])
        return f"{parts}: {self.score}. {rival.name} has {rivals}."


def has_challenges(settings: CampaignFile, rules: Ruleset) -> bool:
    """Whether Leaders can be challenged: as the campaign says, or else as its rules do."""
    stated = "leadership_challenges" in settings.model_fields_set
    return settings.leadership_challenges if stated else rules.challenges.by_default


def standoffs(
    gang: Gang, outcome: Outcome, casualty: bool, week: int, rules: Ruleset, rested: bool = False
) -> list[Standoff]:
    """A Leader's standoff with each rival who has the best claim, after such a battle.

    With `rested`, fighters in Recovery count too, as they will after the next battle.
    """
    leader, gang_type = gang.leader, rules.gang_types.get(gang.type)
    if not (leader and gang_type and gang_type.challenges):
        return []
    modifiers = _modifiers(leader, outcome, casualty, week, rules)
    able = [fighter for fighter in contenders(gang) if rested or fighter.fit]
    return [
        Standoff(leader, rival, modifiers + _comparisons(leader, rival, gang_type.challenge_stats))
        for rival in foremost(foremost(able, leadership), claim)
    ]


def _modifiers(
    leader: Fighter, outcome: Outcome, casualty: bool, week: int, rules: Ruleset
) -> list[tuple[str, int]]:
    numbers = rules.challenges
    results = {"win": ("won the battle", numbers.win), "loss": ("lost the battle", numbers.loss)}
    modifiers = [results[outcome]] if outcome in results else []
    modifiers.append(
        ("lost a fighter", numbers.casualty) if casualty else ("lost nobody", numbers.no_casualty)
    )
    if leader.defended_week is not None and 0 <= week - leader.defended_week <= 1:
        modifiers.append(("lately won a challenge", numbers.defended))
    return modifiers


def check(ask: Ask[BattleSide]) -> None:
    side = ask.side
    gang, leader, battle = side.gang, side.gang.leader, side.battle
    assert battle.outcome is not None
    found: list[Standoff] = []
    if not has_challenges(side.referee.settings, side.rules):
        excuse = "This campaign has no Leadership Challenges."
    elif not side.type.challenges:
        excuse = f"A gang of {gang.type} is immune."
    elif not leader or not leader.fit or side.notes(Succession).happened:
        excuse = "There is no check while the Leader is captive, in Recovery or new."
    else:
        casualty = battle.week in gang.casualty_weeks
        found = standoffs(gang, battle.outcome, casualty, battle.week, side.rules)
        excuse = "It has no rival for the Leader."
    ask.compulsory = True
    if due := [standoff for standoff in found if standoff.triggered]:
        ask.part("challenge", partial(_challenge, found, due), _unrolled(side, found, due))
    elif ask.data.challenge:
        why = found[0].working if found else excuse
        message = f"No Leadership Challenge is triggered in {gang.name}. {why}"
        if not found:
            ask.refuse(Fault(Code.SPARE_ANSWER, message, "Remove `challenge`."), "challenge")
        ask.insist(Fault(Code.NO_CHALLENGE, message, "Remove `challenge`."), "challenge")
        ask.part("challenge", partial(_challenge, found, found))


def _unrolled(side: Side, found: list[Standoff], due: list[Standoff]) -> Fault:
    die, rivals = challenge_table(side).die, either(standoff.rival.name for standoff in due)
    message = f"A Leadership Challenge is triggered in {side.gang.name}. {due[0].working}"
    tie = " If it comes to a duel, say who is the `challenger`." if len(found) > 1 else ""
    hint = (
        f"Roll a {die} to see what {rivals} does, "
        f"and write `challenge: {{roll: {die}}}` on this side.{tie}{_immune_kin(side)}"
    )
    return Fault(Code.CHALLENGE_DUE, message, hint)


def _comparisons(leader: Fighter, rival: Fighter, stats: tuple[str, ...]) -> list[tuple[str, int]]:
    """A modifier for each of these stats in which the Leader is better or worse than a rival."""
    modifiers = []
    for stat in dict.fromkeys(stats):
        if difference := (leader.stats[stat] or 0) - (rival.stats[stat] or 0):
            is_better = difference * leader.state.game.better(stat) > 0
            word, step = ("more", 1) if is_better else ("less", -1)
            modifiers.append((f"{word} {STAT_NAMES[stat]} than {rival.name}", step))
    return modifiers


def _immune_kin(side: Side) -> str:
    """A hint for a gang that may have been meant as an immune variant of its type."""
    for kind in side.rules.gang_types.values():
        if not kind.challenges and fold(kind.like or "") == fold(side.gang.type):
            return f" A gang whose file says `type: {kind.name}` is immune."
    return ""


def _challenge(found: list[Standoff], due: list[Standoff], ask: Ask[Challenge]) -> None:
    side = ask.side
    standoff = due[0]
    if ask.data.challenger or len(due) < len(found):
        standoff = _challenger(ask, found)
        if standoff in found and standoff not in due:
            ask.record(Noted(f"No challenge. {standoff.working}", standoff.leader.id))
            return
    ask.record(Noted(f"A challenge is triggered. {standoff.working}", standoff.leader.id))
    row = ask.row("roll", challenge_table(side), "the Leadership Challenge")
    if not row.effect and side.type.challenge_reroll:
        row = ask.row("reroll", challenge_table(side), f"the re-roll of {row.name}")
    ask.record(Noted(f"{row.name}. {row.text}".strip()))
    if row.effect:
        if len(found) > 1 and "challenger" not in ask.asked:
            standoff = _challenger(ask, found)
        duel(ask, standoff.leader, standoff.rival, row)


def _challenger(ask: Ask[Challenge], found: list[Standoff]) -> Standoff:
    rivals = [standoff.rival for standoff in found]
    names = both(rival.name for rival in rivals)
    label = About(rivals, f"the choice of challenger, between {names},")
    pool = Fighters(ask.side.gang, offered=contenders(ask.side.gang))

    def objection(fighter: Fighter) -> Fault | None:
        if fighter.category == "leader":
            return Fault(Code.WRONG_STATE, f"{fighter.name} is the Leader.", "Name a rival.")
        return outranked(fighter, rivals, "challenge")

    rival = ask.choose("challenger", label, pool, objection)
    return next(
        (standoff for standoff in found if standoff.rival is rival), found[0]._replace(rival=rival)
    )
