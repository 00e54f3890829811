"""The steps that formats share. Each format puts those that it wants in its own order."""

from collections.abc import Sequence
from functools import partial

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.questions import Picking
from gangwar.engine.asking.steps import Step, listed
from gangwar.engine.rules import kills
from gangwar.engine.rules.advances import advancement, promotion
from gangwar.engine.rules.economy import rewards, skills, trades
from gangwar.engine.rules.fighters import (
    captives,
    experience,
    hiring,
    injuries,
    nursing,
    pets,
    roster,
    upgrades,
)
from gangwar.engine.rules.kit import equipment, fittings, loadouts, sets
from gangwar.engine.rules.leadership import challenges, succession
from gangwar.engine.rules.territory.boon_uses import BOONS_FOR_THE_DEAD
from gangwar.engine.rules.territory.use import use_all
from gangwar.problems import Code, Fault
from gangwar.schema.base import Model
from gangwar.schema.entries import Expect
from gangwar.schema.reports import BattleSide, Dealings


def _expect(ask: Ask[Expect]) -> None:
    gang = ask.side.gang
    figures = gang.figures(ask.side.rules)
    for key in ("credits", "reputation", "rating", "wealth"):
        actual = getattr(figures, key)
        if (stated := getattr(ask.given, key)) not in (None, actual):
            found = f"{gang.name} ends on {actual} ({actual - stated:+})"
            message = f"The report expects {key} of {stated}, but {found}."
            hint = "Look for a missed entry, or mend the sum. `gangwar show` has the working."
            ask.object(Fault(Code.EXPECT_DIFFERS, message, hint), key)


def _check_sums(ask: Ask[Dealings]) -> None:
    if ask.data.expect:
        ask.part("expect", _expect)


def _inspect_kit(ask: AnyAsk) -> None:
    fittings.fit_the_rest(ask)
    loadouts.judge_loadouts(ask)


HIRE_BEFORE = listed("hire_before", "Hiring before the battle", hiring.hire, hiring.hires)
LEADER = Step("crew", "Crew", succession.require_leader)
NURSING = Step("nursing", "Nursing", nursing.nurse_all)
CREW = Step("crew", "Crew", experience.pick_crew)
BEFORE_BATTLE: Sequence[Step[BattleSide]] = (HIRE_BEFORE, NURSING, LEADER, CREW)

RECOVERY = Step("recovery", "Recovery", experience.end_recovery)
EXPERIENCE = Step("extra_xp", "Taking part", experience.award_crew)
KILLS = Step("took_out", "Taking out", kills.take_out, "took_out")
INJURIES = listed(
    "injuries", "Lasting Injuries", injuries.casualty, "Add an injury", kills.taken_out
)
RESCUE = Step("rescued", "Rescue", captives.rescue, "rescued")
REWARDS = Step("rewards", "Rewards", rewards.receive_rewards, "rewards")
CAPTIVES = listed("captives", "Captives", captives.deal, captives.deals)
SKILLS = Step("skills", "Skills", skills.use_skills)
UNTREATED = Step("untreated", "Untreated Critical Injury", injuries.bury_the_untreated)
ESTATES = Step("estates", "The kit of the dead", roster.settle_estates)
THE_DEAD: Step[BattleSide] = Step(
    "the_dead", "Income from the dead", partial(use_all, uses=BOONS_FOR_THE_DEAD)
)
SUCCESSION = Step("new_leader", "Succession", succession.succeed)
RETIRE = Step("retire", "Retirement", roster.retire, "retire")
HIRE = listed("hire", "Hiring", hiring.hire, hiring.hires)
REHOME = Step("rehome", "Pets", pets.rehome_all)
UPGRADE = listed("upgrade", "Upgrades", upgrades.take_later, upgrades.late_offers)
BUY = listed("buy", "Buying", equipment.buy, Picking("Buy an item", "items"))
DISCARD = listed("discard", "Discarding", equipment.discard, equipment.discards)
MOVE = listed("move", "Moving kit", equipment.move, partial(equipment.handovers, "Move"))
SETS = listed("sets", "Equipment sets", sets.change_set, sets.set_changes)
LOADOUTS = Step("loadouts", "Loadouts", _inspect_kit)
KIT: Sequence[Step[Dealings]] = (REHOME, UPGRADE, BUY, DISCARD, MOVE, SETS, LOADOUTS)
ADVANCE = Step("advances", "Advancement", advancement.advance_all)
PROMOTE = listed("promote", "Promotion", promotion.promote, "Promote to Champion")
CHALLENGE = Step("challenge", "Leadership Challenge", challenges.check)
NEW_LEADER = Step("new_leader", "Succession", succession.check_leader)
SUMS = Step("expect", "Checking", _check_sums, "expect")


def trade(handed_over: trades.HandedOver | None = None) -> Step[Model]:
    """The step for `give`. `handed_over` is what the format adds when territories are given."""
    return listed("give", "Trade", partial(trades.give, handed_over), "Give to another gang")
