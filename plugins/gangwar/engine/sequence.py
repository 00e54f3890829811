"""The order of a post-battle sequence, and of downtime."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gangwar.engine import (
    actions,
    advancement,
    captives,
    challenges,
    equipment,
    experience,
    gifts,
    hiring,
    holdings,
    income,
    injuries,
    roster,
    succession,
    tactics,
)
from gangwar.engine.asking import Ask, Rule
from gangwar.engine.doubts import EVERYTHING, Topic
from gangwar.engine.referee import Side
from gangwar.problems import Code, Fault

_MONEY = Topic.INCOME | Topic.SPENDING
_FATE = Topic.HEALTH | Topic.ROSTER | Topic.GEAR
_STANDING = Topic.XP | Topic.RANK | Topic.ROSTER
_RECRUITS = Topic.ROSTER | Topic.SPENDING | Topic.GEAR


class Step(NamedTuple):
    title: str
    """Also the rule that its ledger entries name, unless one says better."""
    rule: Rule
    key: str | None = None
    """The side's key that it reads."""
    at_stake: Topic = Topic.NOTHING
    always: bool = False
    """It has work to do even if its key is absent."""


def _list(
    title: str, key: str, rule: Rule, offers: Callable[[Side], Any] | str, at_stake: Topic
) -> Step:
    def referee_each(ask: Ask) -> None:
        ask.each(key, rule, lambda: [(offers, {})] if isinstance(offers, str) else offers(ask.side))

    return Step(title, referee_each, key, at_stake)


def _expect(ask: Ask) -> None:
    gang, rules = ask.side.gang, ask.side.rules
    figures = gang.figures(rules)
    for key in ("credits", "reputation", "rating", "wealth"):
        actual = getattr(figures, key)
        if (stated := ask.given(key)) not in (None, actual):
            found = f"{gang.name} ends on {actual} ({actual - stated:+})"
            message = f"The report expects {key} of {stated}, but {found}."
            hint = "Look for a missed entry, or mend the sum. `gangwar show` has the working."
            ask.object(Fault(Code.EXPECT_DIFFERS, message, hint), key)


_CAPTIVES = _list("Captives", "captives", captives.deal, captives.deals, _FATE | _MONEY)
_SUCCESSION = Step("Succession", succession.succeed, None, _STANDING, always=True)
_RETIRE = Step("Retirement", roster.retire, "retire", _FATE)
_HIRE = _list("Hiring", "hire", hiring.hire, hiring.hires, _RECRUITS)
_KIT = (
    _list("Buying", "buy", equipment.buy, "Buy an item", Topic.GEAR | Topic.SPENDING),
    _list(
        "Discarding",
        "discard",
        equipment.discard,
        lambda s: equipment.handovers(s, "Discard"),
        Topic.GEAR,
    ),
    _list(
        "Moving kit", "move", equipment.move, lambda s: equipment.handovers(s, "Move"), Topic.GEAR
    ),
    Step("Advancement", advancement.advance_all, "advances", _STANDING, always=True),
    _list("Promotion", "promote", advancement.promote, "Promote to Champion", _STANDING),
)
_CLOSING = (
    Step("Succession", succession.confirm, "new_leader", Topic.ROSTER, always=True),
    Step("Checking", lambda ask: ask.data.expect and ask.part("expect", _expect), "expect"),
)

BEFORE_BATTLE = (
    _list("Hiring before the battle", "hire_before", hiring.hire, hiring.hires, _RECRUITS),
    Step("Crew", succession.require_leader, always=True),
    Step("Crew", experience.pick_crew, "crew", Topic.XP | Topic.HEALTH, always=True),
)
AFTER_BATTLE = (
    Step("Recovery", experience.end_recovery, always=True),
    Step("Repairs", holdings.repair, always=True),
    Step("Taking part", experience.award_crew, "extra_xp", Topic.XP, always=True),
    _list("Lasting Injuries", "injuries", injuries.casualty, "Add an injury", _FATE | Topic.XP),
    Step("Rescue", captives.rescue, "rescued", _FATE),
    Step(
        "Rewards",
        lambda ask: ask.part("rewards", income.rewards),
        "rewards",
        _MONEY | Topic.REPUTATION | Topic.GEAR,
    ),
    _list(
        "Territory",
        "territory",
        holdings.change,
        holdings.changes,
        Topic.TERRITORY | Topic.REPUTATION | _MONEY,
    ),
    _CAPTIVES,
    Step("Income", income.collect, "use", _MONEY | _FATE | Topic.REPUTATION, always=True),
    _list(
        "Actions",
        "actions",
        actions.act,
        actions.offers,
        _MONEY | _FATE | Topic.REPUTATION | Topic.RARITY,
    ),
    Step("Untreated Critical Injury", injuries.bury_the_untreated, always=True),
    _SUCCESSION,
    Step("Upkeep", hiring.manage_upkeep, "upkeep", _FATE | _MONEY, always=True),
    _RETIRE,
    _SUCCESSION._replace(key="retire", always=False),
    _HIRE,
    Step("Reinforcements", income.reinforce, "use", _RECRUITS),
    _SUCCESSION,
    *_KIT,
    Step(
        "Leadership Challenge",
        challenges.check,
        "challenge",
        _FATE | _MONEY | _STANDING,
        always=True,
    ),
    _SUCCESSION._replace(key="challenge", always=False),
    Step("Tactics", tactics.update, "tactics", Topic.DECK),
    *_CLOSING,
)
DOWNTIME = (
    _CAPTIVES,
    _list(
        "Trade", "give", gifts.give, "Give to another gang", _MONEY | Topic.GEAR | Topic.TERRITORY
    ),
    _SUCCESSION,
    _RETIRE,
    _SUCCESSION,
    _HIRE,
    _SUCCESSION,
    *_KIT,
    *_CLOSING,
)
_AT_STAKE = {step.key: step.at_stake for step in (*BEFORE_BATTLE, *AFTER_BATTLE, *DOWNTIME)}


def run(steps: Sequence[Step], asks: Sequence[Ask]) -> None:
    """Each step, for every side, before the next step."""
    listener = asks[0].side.referee.listener if asks else None
    written = [(ask, ask.data.model_fields_set) for ask in asks]
    for title, rule, key, at_stake, always in steps:
        for ask, keys in written:
            if always or key in keys or listener:
                if listener:
                    listener.begin(ask.side.gang, title)
                ask.begin(title, at_stake)
                ask.run(rule)


def doubt_faulty(ask: Ask) -> None:
    """A key of the side itself failed the schema, so its step will find nothing there."""
    depth, doubts = len(ask.path), ask.side.referee.doubts
    for path in ask.source.faulty:
        if path[:depth] == ask.path:
            key = str(path[depth]) if len(path) > depth else None
            doubts.cast(_AT_STAKE.get(key or "", EVERYTHING & ~Topic.CALENDAR), ask.side.gang.id)
            if key not in _AT_STAKE or key in ("hire", "hire_before", "use"):
                doubts.hear_at(ask.source, path[: depth + 1])
