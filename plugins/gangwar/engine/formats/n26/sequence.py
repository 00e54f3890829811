"""The order of founding, of what follows a battle, and of the Post-cycle Sequence."""

from collections.abc import Sequence

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.steps import CLOSING, Step, listed
from gangwar.engine.formats.n26 import (
    actions,
    battle,
    care,
    composition,
    enduring,
    income,
    land,
    market,
    post_cycle,
    ranks,
    rituals,
    spyrers,
    tactics,
)
from gangwar.engine.model.state import Gang, Territory
from gangwar.engine.rules import founding, kills, steps
from gangwar.engine.rules.fighters.roster import depart
from gangwar.engine.season import side_battles, stakes
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Gift
from gangwar.schema.gang import GangFile
from gangwar.schema.reports import BattleSide, DowntimeSide


def _pay_off_hired_guns(ask: AnyAsk) -> None:
    for fighter in [f for f in ask.side.gang.roster if f.category == "hired-gun"]:
        depart(ask, fighter, "left")


def _never_traded(ask: Ask[Gift], territories: list[Territory], taker: Gang) -> None:
    if territories:
        message = "A territory changes hands only as the stake of a challenge."
        ask.object(Fault(Code.WRONG_STAKE, message, "Remove it."), "territories")


_ROSTER = Step("roster", "The roster", composition.inspect)
_FORTUNES = Step("fortunes", "Fortunes", rituals.note_fortunes)
POST_CYCLE = Step("post_cycle", "Post-cycle Sequence", post_cycle.begin, "post_cycle")

FOUNDING: Sequence[Step[GangFile]] = (
    Step("founding", "Founding", founding.admit),
    Step("founding", "Founding", founding.endow),
    Step("founding", "Founding", post_cycle.enrol),
    Step("founding", "Founding", land.settle),
    Step("founding", "Founding", enduring.endow),
    founding.BOONS,
    Step("fighters", "Fighters", founding.muster),
    Step("enduring", "The Triumph", enduring.reward),
    founding.STASH,
    Step("tactics", "Gang Tactics", tactics.generate),
    founding.INSPECTION,
    Step("founding", "Founding", composition.inspect),
)
BEFORE_BATTLE: Sequence[Step[BattleSide]] = (
    listed("hire_before", "Hired Guns", battle.hire_for_the_battle, battle.hired_guns),
    steps.LEADER,
    steps.CREW,
)
AFTER_BATTLE: Sequence[Step[BattleSide]] = (
    steps.EXPERIENCE,
    steps.KILLS,
    Step("took_out", "Kill Count", spyrers.discount_vehicles, "took_out"),
    listed("injuries", "Lasting Injuries", battle.casualty, "Add an injury", kills.taken_out),
    Step("winnings", "Winnings", battle.win),
    Step("side_jobs", "Side Jobs", battle.complete_side_jobs, "side_jobs"),
    Step("winnings", "Winnings", battle.pay_for_kills),
    side_battles.without_gain(steps.REWARDS),
    stakes.AWARD,  # Reputation has a floor, so the loser gains any before the stake costs it some.
    Step("leavers", "Moving on", _pay_off_hired_guns),
    steps.SUCCESSION,
    steps.RETIRE,
    steps.SUCCESSION,
    steps.SETS,
    steps.LOADOUTS,
    steps.CHALLENGE,
    steps.SUCCESSION,
    steps.NEW_LEADER,
    _FORTUNES,
    steps.SUMS,
)
DOWNTIME: Sequence[Step[DowntimeSide]] = (
    stakes.CLAIM,
    _FORTUNES,
    steps.trade(_never_traded),
    POST_CYCLE,
    # No action changes the income, and so it comes first, to be there for the Doc.
    *post_cycle.only_when_filed(
        [
            listed("use", "Income", income.use, income.uses),
            Step("use", "Income", income.collect),
            Step("actions", "Actions", actions.take_actions),
            Step("actions", "Actions", actions.train_the_rest, "everyone_else_trains"),
            listed("sell", "Selling", market.sell, "Sell an item from the Stash"),
            Step("pay_ransom", "Ransoms", care.free_captives),
            Step("pay_ransom", "Ransoms", care.pay_ransoms),
            Step("deaths", "Deaths", care.bury),
        ]
    ),
    steps.SUCCESSION,
    *post_cycle.only_when_filed(
        [
            Step("promote", "Promotion", ranks.promote_prospects),
            Step("advances", "Advancement", ranks.advance_all),
            Step("advances", "Promotion", ranks.promote_gangers),
        ]
    ),
    steps.RETIRE,
    steps.SUCCESSION,
    *post_cycle.only_when_filed(
        [
            listed("hire", "Hiring", income.hire, income.hires),
            steps.REHOME,
            steps.UPGRADE,
            steps.BUY,
            steps.DISCARD,
            steps.MOVE,
        ]
    ),
    steps.SETS,  # A new card can be made at any time.
    steps.LOADOUTS,
    *post_cycle.only_when_filed(
        [
            Step("tactics", "Gang Tactics", tactics.generate),
            _ROSTER,
            Step(CLOSING, "Post-cycle Sequence", post_cycle.end),
        ]
    ),
    steps.SUCCESSION,
    steps.NEW_LEADER,
    steps.SUMS,
)
