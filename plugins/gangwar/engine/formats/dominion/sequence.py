"""The order of founding, of a battle's sequence, and of dealings between battles."""

from collections.abc import Sequence

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.steps import Step, listed
from gangwar.engine.formats.dominion import stakes
from gangwar.engine.rules import founding, steps
from gangwar.engine.rules.economy.actions import actions_step, medical_escort
from gangwar.engine.rules.economy.guilders import sell_to_guilders
from gangwar.engine.rules.economy.market import seek_rare_item
from gangwar.engine.rules.territory.favours import BOONS, BOONS_FOR_THE_DEAD
from gangwar.engine.rules.territory.transfers import settle_in
from gangwar.engine.rules.territory.use import use_all
from gangwar.schema.gang import GangFile
from gangwar.schema.reports import BattleSide, Dealings, DowntimeSide


def _join(ask: Ask[GangFile]) -> None:
    founding.admit(ask)
    founding.endow(ask)
    settle_in(ask)


FOUNDING: Sequence[Step[GangFile]] = (
    Step("founding", "Founding", _join),
    Step("fighters", "Fighters", founding.muster),
    founding.STASH,
    founding.INSPECTION,
)
BEFORE_BATTLE: Sequence[Step[BattleSide]] = (steps.HIRE_BEFORE, steps.LEADER, steps.CREW)
_KIT_AND_XP: Sequence[Step[Dealings]] = (
    steps.BUY,
    steps.DISCARD,
    steps.MOVE,
    steps.ADVANCE,
    steps.PROMOTE,
)
AFTER_BATTLE: Sequence[Step[BattleSide]] = (
    steps.RECOVERY,
    steps.EXPERIENCE,
    steps.KILLS,
    steps.INJURIES,
    steps.RESCUE,
    stakes.AWARD,
    steps.REWARDS,
    steps.CAPTIVES,
    Step("use", "Income", lambda ask: use_all(ask, BOONS, later=BOONS_FOR_THE_DEAD)),
    actions_step(
        {
            "Medical Escort": medical_escort,
            "Seek Rare Item": seek_rare_item,
            "Sell to the Guilders": sell_to_guilders,
        }
    ),
    steps.UNTREATED,
    Step("the_dead", "Income from the dead", lambda ask: use_all(ask, BOONS_FOR_THE_DEAD)),
    steps.SUCCESSION,
    steps.RETIRE,
    steps.SUCCESSION,
    steps.HIRE,
    steps.SUCCESSION,
    *_KIT_AND_XP,
    steps.CHALLENGE,
    steps.SUCCESSION,
    steps.NEW_LEADER,
    steps.SUMS,
)
DOWNTIME: Sequence[Step[DowntimeSide]] = (
    listed("claim", "Declined challenges", stakes.claim, "Claim the stake of a declined challenge"),
    steps.CAPTIVES,
    steps.trade(),
    steps.SUCCESSION,
    steps.RETIRE,
    steps.SUCCESSION,
    steps.HIRE,
    steps.SUCCESSION,
    *_KIT_AND_XP,
    steps.NEW_LEADER,
    steps.SUMS,
)
