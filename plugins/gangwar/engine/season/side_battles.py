"""A battle in Downtime brings XP and injuries, but no income, credits or Reputation."""

from dataclasses import replace

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.side import Side
from gangwar.engine.asking.steps import Step
from gangwar.engine.rules.fighters.nursing import is_nursing
from gangwar.engine.season.progress import season_of
from gangwar.problems import Code, Fault
from gangwar.schema.reports import BattleSide

_HINT = "Remove it. If this was fought before Downtime, check its date against the ruling's."


def _is_side_battle(side: Side) -> bool:
    return season_of(side.state).phase == "downtime"


def without_income(step: Step[BattleSide]) -> Step[BattleSide]:
    def rule(ask: Ask[BattleSide]) -> None:
        fault = Fault(Code.WRONG_PHASE, "A side battle, in Downtime, brings no income.", _HINT)
        sought = (not is_nursing(ask.side, entry) for entry in ask.data.use)
        if not _is_side_battle(ask.side) or (any(sought) and not ask.object(fault, "use")):
            step.rule(ask)

    return replace(step, rule=rule)


def without_gain(step: Step[BattleSide]) -> Step[BattleSide]:
    def rule(ask: Ask[BattleSide]) -> None:
        gang = ask.side.gang
        credits, reputation = gang.credits, gang.reputation
        step.rule(ask)
        if _is_side_battle(ask.side) and (gang.credits > credits or gang.reputation > reputation):
            message = "A side battle, in Downtime, gives no credits or Reputation."
            ask.object(Fault(Code.WRONG_PHASE, message, _HINT), "rewards")

    return replace(step, rule=rule)
