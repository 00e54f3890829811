"""Putting territories to use. Each copy helps once a sequence."""

from collections.abc import Callable, Mapping
from functools import partial

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.cursor import Draft
from gangwar.engine.asking.pools import Named, Objection
from gangwar.engine.asking.side import Side
from gangwar.engine.model.state import Territory
from gangwar.engine.rules.territory.holdings import territory_pool
from gangwar.names import fold
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Action, Move, Purchase, Use
from gangwar.schema.reports import BattleSide
from gangwar.schema.rules.territories import Behaviour, TerritoryType

Uses = Mapping[Behaviour | None, Callable[[Ask[Use], TerritoryType], None]]
"""The rule for each behaviour that goes under `use`."""


def use_all(ask: Ask[BattleSide], uses: Uses, later: Uses, remind: bool = True) -> None:
    """Referee the entries under `use`, but for those that belong to `later`, at another step."""
    side = ask.side

    def now(entry: Use) -> bool:
        if getattr(entry, "skill", None):
            return False
        kind = side.rules.territory_index.get(fold(entry.territory or ""))
        behaviour = kind.behaviour if kind else None
        # One that belongs to no step is refused at the step that reminds.
        return behaviour in uses or (remind and behaviour not in later)

    def unused() -> list[Draft]:
        used, rules = side.used, side.rules
        fresh = (
            t for t in side.gang.territories if t not in used and t.rules(rules).behaviour in uses
        )
        return [
            (f"Use {name}", {"territory": name}) for name in dict.fromkeys(t.name for t in fresh)
        ]

    rule = partial(_use, uses)
    ask.each("use", rule, unused, only=now)
    for label, draft in unused() if remind and not side.unfinished else ():
        offer = ask.offer(ask.at("use", 0), label, draft, rule)
        if offer and not offer.objection:
            name = draft["territory"]
            message = f"{side.gang.name} leaves its {name} unused."
            hint = f"To collect from it, add `{{territory: {name}}}` and its dice under `use`."
            ask.report(Fault(Code.UNUSED_TERRITORY, message, hint), "use")


def _use(uses: Uses, ask: Ask[Use]) -> None:
    kind = ask.heading("territory", "the territory", territory_pool(ask.side.rules))
    if kind.behaviour not in uses:
        message = f"{kind.name} does not go under `use`. {kind.description}"
        hint = "Remove it. Actions go under `actions`, and other help is claimed with `via`."
        ask.refuse(Fault(Code.SPARE_ANSWER, message, hint), "territory")
    ask.rule = kind.name
    take_turn(ask, kind, "territory")
    uses[kind.behaviour](ask, kind)


def no_turn(side: Side, name: str, copies: list[Territory]) -> Fault | None:
    gang = side.gang
    if not side.battle.outcome:
        return Fault(Code.NEEDS_TERRITORY, f"No {name} helps between battles.", "Remove it.")
    if not copies:
        hint = "Check who holds what on the site."
        return Fault(Code.NEEDS_TERRITORY, f"{gang.name} holds no {name} at this step.", hint)
    if any(copy not in side.used and copy.id not in side.state.out_of_use for copy in copies):
        return None
    if all(copy.id in side.state.out_of_use for copy in copies):
        hint = "It can be used again after the gang's next battle in which nobody pillages it."
        return Fault(Code.NEEDS_TERRITORY, f"{name} has been pillaged, and is out of use.", hint)
    message = f"Each {name} of {gang.name} has been used already in this sequence."
    return Fault(Code.ALREADY_USED, message, f"It holds {len(copies)}. Remove this entry.")


def take_turn(ask: AnyAsk, kind: TerritoryType, key: str) -> None:
    side = ask.side
    copies = copies_of(side, kind)
    ask.object(no_turn(side, kind.name, copies), key)
    ask.territory = next((copy for copy in copies if copy not in side.used), None)
    ask.side.used[ask.territory] += 1


def copies_of(side: Side, kind: TerritoryType) -> list[Territory]:
    return [territory for territory in side.gang.territories if territory.name == kind.name]


def via(
    ask: Ask[Action | Purchase | Move],
    label: str,
    *behaviours: Behaviour,
    objection: Objection[TerritoryType] | None = None,
) -> TerritoryType | None:
    """The territory that an entry goes through, if any. The caller takes its turn."""
    side = ask.side
    if not (ask.data.via or any(map(side.holdings, behaviours))):
        return None
    listed = (
        name for one in behaviours for name in side.rules.territories_by_behaviour.get(one, ())
    )
    kinds = {
        fold(spelling): kind
        for kind in map(side.rules.territories.__getitem__, sorted(listed))
        for spelling in (kind.name, *kind.aliases)
    }
    pool = Named(kinds, "a territory that helps with this", Code.UNKNOWN_TERRITORY)
    return ask.maybe(
        "via",
        label,
        pool,
        objection,
        preview=lambda kind: ("", no_turn(side, kind.name, copies_of(side, kind))),
    )
