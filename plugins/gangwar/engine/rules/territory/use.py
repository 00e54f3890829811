"""Putting territories to use. Each copy helps once a sequence."""

from collections.abc import Callable, Mapping
from functools import partial

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.questions import Proposal
from gangwar.engine.asking.side import Side
from gangwar.engine.model.state import Territory
from gangwar.engine.rules.territory.boons import boons_of
from gangwar.engine.rules.territory.holdings import territory_pool
from gangwar.names import fold
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Use
from gangwar.schema.reports import BattleSide
from gangwar.schema.rules.territories import TerritoryType

Purpose = str | None
"""`boons`, `boons for the dead`, or one of a format's behaviours."""
Uses = Mapping[Purpose, Callable[[Ask[Use], TerritoryType], None]]
"""The rule for each kind of territory that goes under `use`."""


def purpose(side: Side, kind: TerritoryType | None) -> Purpose:
    """The name of the rule by which a gang uses a territory.

    Income that counts the dead has its own, since it must wait for the Doc.
    """
    if not (kind and kind.has_boons):
        return kind.behaviour if kind else None
    boons = boons_of(kind, side.gang, side.rules)
    if boons.income and boons.income.per == "death":
        return "boons for the dead"
    return "boons" if boons.goes_under_use else kind.behaviour


def use_all(ask: Ask[BattleSide], uses: Uses, later: Uses | None = None) -> None:
    """Referee the entries under `use` that `uses` has rules for.

    A sequence may do this in several steps. The first is given the rules of the `later` ones, and
    refuses any entry that no step would take.
    """
    side = ask.side

    def now(entry: Use) -> bool:
        if entry.skill:
            return False
        meant = purpose(side, side.rules.territory_index.get(fold(entry.territory or "")))
        return meant in uses or (later is not None and meant not in later)

    def unused() -> list[TerritoryType]:
        used, listed = side.used, side.rules.territories
        fresh = dict.fromkeys(t.name for t in side.gang.territories if t not in used)
        return [listed[name] for name in fresh if purpose(side, listed.get(name)) in uses]

    rule = partial(_use, uses)
    ask.each("use", rule, lambda: map(_draft, unused()), only=now)
    for kind in () if side.unfinished else unused():
        pays = boons_of(kind, side.gang, side.rules).pays
        due = later is not None and purpose(side, kind) == kind.behaviour
        offer = ask.offer(ask.at("use", 0), *_draft(kind), rule) if pays or due else None
        if offer and not offer.objection:
            message = f"{side.gang.name} leaves its {kind.name} unused."
            hint = f"To collect from it, add `{{territory: {kind.name}}}` and its dice under `use`."
            ask.report(Fault(Code.UNUSED_TERRITORY, message, hint), "use")


def _draft(kind: TerritoryType) -> Proposal:
    return f"Use {kind.name}", {"territory": kind.name}


def _use(uses: Uses, ask: Ask[Use]) -> None:
    side = ask.side
    kind = ask.heading("territory", "the territory", territory_pool(side.rules))
    if not (rule := uses.get(purpose(side, kind))):
        told = kind.told(boons_of(kind, side.gang, side.rules))
        message = f"{kind.name} does not go under `use`. {told}"
        hint = "Remove it. Actions go under `actions`, and other help is claimed with `via`."
        ask.refuse(Fault(Code.SPARE_ANSWER, message, hint), "territory")
    ask.rule = kind.name
    take_turn(ask, kind, "territory")
    rule(ask, kind)


def no_turn(side: Side, name: str, copies: list[Territory]) -> Fault | None:
    """Why none of a gang's copies of a territory can be used now."""
    gang = side.gang
    if not side.battle.outcome:
        return Fault(Code.NEEDS_TERRITORY, f"No {name} helps between battles.", "Remove it.")
    if not copies:
        hint = "Check who holds what on the site."
        return Fault(Code.NEEDS_TERRITORY, f"{gang.name} holds no {name} at this step.", hint)
    if any(copy not in side.used and copy.id not in side.state.out_of_use for copy in copies):
        return None
    if all(copy.id in side.state.out_of_use for copy in copies):
        why = side.state.out_of_use[copies[0].id]
        hint = f"It can be used again after the gang's next battle in which it is not {why}."
        return Fault(Code.NEEDS_TERRITORY, f"{name} has been {why}, and is out of use.", hint)
    message = f"Each {name} of {gang.name} has been used already in this sequence."
    return Fault(Code.ALREADY_USED, message, f"It holds {len(copies)}. Remove this entry.")


def take_turn(ask: AnyAsk, kind: TerritoryType, key: str) -> None:
    """Use up one copy of a territory for this sequence."""
    side = ask.side
    copies = copies_of(side, kind)
    ask.object(no_turn(side, kind.name, copies), key)
    ask.territory = next((copy for copy in copies if copy not in side.used), None)
    ask.side.used[ask.territory] += 1


def copies_of(side: Side, kind: TerritoryType) -> list[Territory]:
    return [territory for territory in side.gang.territories if territory.name == kind.name]
