"""The order of founding, of a battle's sequence, and of dealings between battles."""

from collections.abc import Sequence
from functools import partial

from gangwar.engine.asking.steps import Step, listed
from gangwar.engine.formats.dominion import household, outlaws, promotion
from gangwar.engine.rules import founding, kills, steps
from gangwar.engine.rules.economy.actions import ActionRule, actions_step, medical_escort
from gangwar.engine.rules.economy.market import seek_rare_item
from gangwar.engine.rules.fighters.injuries import casualty
from gangwar.engine.rules.territory.boon_uses import BOONS, BOONS_FOR_THE_DEAD
from gangwar.engine.rules.territory.haggling import haggle
from gangwar.engine.rules.territory.use import use_all
from gangwar.engine.season import side_battles, stakes
from gangwar.schema.gang import GangFile
from gangwar.schema.reports import BattleSide, Dealings, DowntimeSide

ACTIONS: dict[str, ActionRule] = {
    "Medical Escort": medical_escort,
    "Trade": seek_rare_item,
    "Haggle": haggle,
    "Sell to the Guilders": outlaws.sell_captives,
    "Claim Bounties": outlaws.claim_bounties,
    "Dispose of Captives": outlaws.dispose,
}
_INCOME = Step("use", "Income", partial(use_all, uses=BOONS, later=BOONS_FOR_THE_DEAD))
_UPDATE_ROSTER: Sequence[Step[Dealings]] = (
    steps.SUCCESSION,
    steps.RETIRE,
    steps.SUCCESSION,
    listed("sell", "Selling", household.sell, "Sell an item from the Stash"),
    steps.HIRE,
    steps.SUCCESSION,
    *steps.KIT,
    steps.ADVANCE,
    listed("promote", "Promotion", promotion.promote, "Promote a fighter"),
)

FOUNDING: Sequence[Step[GangFile]] = (
    Step("founding", "Founding", founding.admit),
    Step("founding", "Founding", outlaws.declare),
    Step("founding", "Founding", founding.endow),
    founding.BOONS,
    Step("fighters", "Fighters", founding.muster),
    founding.STASH,
    founding.INSPECTION,
)
BEFORE_BATTLE = steps.BEFORE_BATTLE
AFTER_BATTLE: Sequence[Step[BattleSide]] = (
    steps.RECOVERY,
    steps.EXPERIENCE,
    steps.KILLS,
    listed(
        "injuries",
        "Lasting Injuries",
        partial(casualty, immune=household.is_never_hurt),
        "Add an injury",
        kills.taken_out,
    ),
    steps.RESCUE,
    stakes.AWARD,
    side_battles.without_gain(steps.REWARDS),
    steps.CAPTIVES,
    side_battles.without_income(_INCOME),
    side_battles.without_income(steps.SKILLS),
    actions_step(ACTIONS),
    steps.UNTREATED,
    steps.ESTATES,
    side_battles.without_income(steps.THE_DEAD),
    Step("leavers", "Moving on", household.see_off),
    *_UPDATE_ROSTER,
    steps.CHALLENGE,
    steps.SUCCESSION,
    steps.NEW_LEADER,
    Step("roster", "The roster", household.inspect),
    steps.SUMS,
)
DOWNTIME: Sequence[Step[DowntimeSide]] = (
    Step("alignment", "Alignment", outlaws.realign, "alignment"),
    stakes.CLAIM,
    steps.CAPTIVES,
    steps.trade(household.only_for_a_captive),
    *_UPDATE_ROSTER,
    steps.NEW_LEADER,
    steps.SUMS,
)
