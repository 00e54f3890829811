"""What a scenario gives."""

from functools import partial

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.named_rolls import NamedRoll, each_roll
from gangwar.engine.asking.pools import Named
from gangwar.engine.asking.questions import Picking
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.fighters import StatusChanged
from gangwar.engine.model.events.growth import TookOut, XpGained
from gangwar.engine.rules.economy.purse import change_reputation, earn, pay
from gangwar.engine.rules.fighters.experience import xp_for_taking_part
from gangwar.engine.rules.kills import TookOutStranger
from gangwar.engine.rules.kit.gear import receive
from gangwar.names import fold, quote, suggest
from gangwar.problems import Code, Fault
from gangwar.schema.reports import BattleSide
from gangwar.schema.rewards import Rewards
from gangwar.schema.rules.scenarios import ROLES, Reward, Scenario
from gangwar.schema.values import MOST_COPIES

_RECIPIENT = {"win": "winner", "loss": "loser", "draw": "draw", None: None}


def receive_rewards(ask: Ask[BattleSide]) -> None:
    ask.part("rewards", _rewards)


def _rewards(ask: Ask[Rewards]) -> None:
    other = "other " if _by_scenario(ask) else ""
    _credit(ask, ask.optional_number("credits", f"{other}credits won") or 0)
    change_reputation(ask, ask.optional_number("reputation", f"{other}Reputation won or lost") or 0)
    ask.each("items", receive, lambda: [(Picking("Add an item that was won", "items"), {})])


def _credit(ask: AnyAsk, credits: int) -> None:
    if credits > 0:
        earn(ask, credits)
    else:
        pay(ask, -credits, "the scenario's penalty")


def _by_scenario(ask: Ask[Rewards]) -> bool:
    """Give the scenario's own rewards, if the side asks for that with `by_scenario`."""
    rules, name = ask.side.rules, ask.side.battle.scenario
    scenario = rules.scenario(name)
    if not (scenario and scenario.rewards):
        if ask.data.by_scenario:
            which = quote(name) if name else "a battle with no `scenario`"
            paying = [name for name, listed in rules.scenarios.items() if listed.rewards]
            hint = f"{suggest(name or '', paying)} Or write the totals, without `by_scenario`."
            message = f"The ruleset lists no rewards for {which}."
            ask.refuse(Fault(Code.UNKNOWN_NAME, message, hint.strip()), "by_scenario")
        return False
    if wanted := ask.flag("by_scenario", f"work out the rewards of {scenario.name}"):
        due = sorted(_lines_due(ask, scenario).items(), key=lambda one: _is_loss(one[1][0]))
        each_roll(ask, "dice", {name: partial(_give, name, *terms) for name, terms in due})
    return wanted


def _is_loss(line: Reward) -> bool:
    """Whether a line only takes away. Such lines come last, since Reputation has a floor."""
    return max(line.amount.totals) < 0


def _lines_due(ask: Ask[Rewards], scenario: Scenario) -> dict[str, tuple[Reward, int]]:
    """The lines that apply to this side, and how many times each does."""
    standing = {_RECIPIENT[ask.side.battle.outcome]}
    if any(who in ROLES for line in scenario.rewards.values() for who in line.who):
        standing.add(_role(ask))
    elif scenario.has_roles:
        ask.allow("role")
    lines = {name: line for name, line in scenario.rewards.items() if standing.issuperset(line.who)}
    bearing = f"among what bears on this side's rewards in {scenario.name}"
    possible = [event for line in lines.values() for event in (line.when, line.unless) if event]
    hint = "Remove it, if it counts only for another role or result."
    happenings = Named.of(possible, bearing, hint=hint)
    events = set(map(fold, ask.several("events", "what happened", happenings)))
    counted = Named.of((line.per for line in lines.values() if line.per), bearing, hint=hint)
    counts = {
        fold(per): n for per, n in ask.per_name("counts", "how many", counted, lambda _: None)
    }
    if max(counts.values(), default=0) > MOST_COPIES:
        message = f"A count is past the limit of {MOST_COPIES}."
        ask.refuse(Fault(Code.OVER_LIMIT, message, "Write a smaller one."), "counts")
    for per, key, listed in _listed_counts(ask.side):
        if fold(per) not in counted.index:
            continue
        if ask.side.rules.counts_follow_report:
            counts.setdefault(fold(per), listed)
        if (paid := counts.get(fold(per), 0)) < listed:
            message = f"The rewards count {paid} as {per}, and `{key}` lists {listed}."
            hint = f"Write `counts: {{{per}: {listed}}}`."
            ask.object(Fault(Code.MISCOUNTED, message, hint), "counts")
    return {
        name: (line, times)
        for name, line in lines.items()
        if not line.when or fold(line.when) in events
        if not (line.unless and fold(line.unless) in events)
        if (times := counts.get(fold(line.per), 0) if line.per else 1)
    }


def _listed_counts(side: Side) -> list[tuple[str, str, int]]:
    """The counts that a report gives elsewhere: each one's `per`, its key, and how many."""
    entries = side.referee.entries
    freed = sum(isinstance(e.event, StatusChanged) and e.event.was == "captive" for e in entries)
    kills = sum(
        isinstance(e.event, TookOut | TookOutStranger) and e.gang == side.gang.id for e in entries
    )
    return [("captive freed", "rescued", freed), ("enemy taken out", "took_out", kills)]


def _role(ask: Ask[Rewards]) -> str:
    side = ask.side
    role = ask.choose("role", "the gang's role", Named.of(ROLES, "a role"))
    others = (pair for half in side.battle.halves for pair in half.data.gangs.items())
    for name, theirs in others if len(side.battle.everyone) == 2 else ():
        enemy, claimed = side.referee.gang(name), theirs.rewards and theirs.rewards.role
        if enemy and enemy.id < side.gang.id and fold(claimed or "") == role:  # Told only once.
            message = f"{enemy.name} and {side.gang.name} both say that they were the {role}."
            fault = Fault(Code.HALVES_DISAGREE, message, "Mend the `role` of one.")
            ask.report(fault, "role", lenient=True)
    return role


def _give(name: str, line: Reward, times: int, ask: NamedRoll) -> None:
    amount, leader = line.amount, ask.side.gang.leader
    unit = "credits" if line.credits else "Reputation" if line.reputation else "XP for the Leader"
    terms = f"{amount} {unit}" + (f" per {line.per}, of which {times}" if line.per else "")
    if line.leader_xp and not (leader and xp_for_taking_part(leader, ask.side.rules) is not None):
        return
    ask.rule = f"{name} ({terms})"
    faces = ask.faces(amount.die, f"{name}, for {unit},", amount.dice * times)
    total = amount.total(faces, times)
    if line.credits:
        _credit(ask, total)
    elif line.reputation:
        change_reputation(ask, total)
    elif leader:
        ask.record(XpGained([(leader.id, total)]))
