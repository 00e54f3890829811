"""The order of founding, of a battle's sequence, and of downtime."""

from collections.abc import Sequence

from gangwar.engine.amenities.services import market_trips
from gangwar.engine.asking.steps import Step, listed
from gangwar.engine.formats.gang_war import actions, decks, offshoots, raids, territories, upkeep
from gangwar.engine.rules import founding, steps
from gangwar.engine.rules.economy.actions import actions_step
from gangwar.schema.gang import GangFile
from gangwar.schema.reports import BattleSide, Dealings, DowntimeSide

FOUNDING: Sequence[Step[GangFile]] = (
    Step("founding", "Founding", offshoots.join),
    founding.BOONS,
    Step("fighters", "Fighters", offshoots.muster),
    founding.STASH,
    Step("tactics", "Tactics", decks.form_deck),
    founding.INSPECTION,
)
BEFORE_BATTLE = steps.BEFORE_BATTLE
_KIT_AND_XP: Sequence[Step[Dealings]] = (*steps.KIT, steps.ADVANCE, steps.PROMOTE)
AFTER_BATTLE: Sequence[Step[BattleSide]] = (
    steps.RECOVERY,
    Step("repairs", "Repairs", raids.repair),
    steps.EXPERIENCE,
    steps.KILLS,
    steps.INJURIES,
    steps.RESCUE,
    steps.REWARDS,
    listed("territory", "Territory", raids.change, raids.changes),
    steps.CAPTIVES,
    Step("use", "Income", territories.collect),
    steps.SKILLS,
    actions_step(actions.ACTIONS, market_trips),
    steps.UNTREATED,
    steps.ESTATES,
    steps.THE_DEAD,
    steps.SUCCESSION,
    Step("upkeep", "Upkeep", upkeep.open_tab),
    Step("upkeep", "Upkeep", upkeep.manage_upkeep),
    steps.RETIRE,
    steps.SUCCESSION,
    steps.HIRE,
    Step("reinforcements", "Reinforcements", territories.reinforce, "use"),
    steps.SUCCESSION,
    *_KIT_AND_XP,
    steps.CHALLENGE,
    steps.SUCCESSION,
    Step("tactics", "Tactics", decks.update, "tactics"),
    steps.NEW_LEADER,
    steps.SUMS,
)
DOWNTIME: Sequence[Step[DowntimeSide]] = (
    steps.CAPTIVES,
    steps.trade(raids.strongholds_given),
    steps.SUCCESSION,
    steps.RETIRE,
    steps.SUCCESSION,
    steps.HIRE,
    steps.SUCCESSION,
    *_KIT_AND_XP,
    steps.NEW_LEADER,
    steps.SUMS,
)
