"""Each copy of a territory helps once a sequence."""

from gangwar.engine.asking import Ask
from gangwar.engine.pools import Named, Objection
from gangwar.engine.referee import Side
from gangwar.engine.state import Territory
from gangwar.problems import Code, Fault
from gangwar.schema.catalogue import Behaviour, TerritoryType


def no_turn(side: Side, name: str, copies: list[Territory]) -> Fault | None:
    gang = side.gang
    if not side.outcome:
        return Fault(Code.NEEDS_TERRITORY, f"No {name} helps between battles.", "Remove it.")
    if not copies:
        hint = "Check who holds what on the site."
        return Fault(Code.NEEDS_TERRITORY, f"{gang.name} holds no {name} at this step.", hint)
    if any(copy not in side.used and not copy.pillaged for copy in copies):
        return None
    if all(copy.pillaged for copy in copies):
        hint = "It can be used again after the gang's next battle in which nobody pillages it."
        return Fault(Code.NEEDS_TERRITORY, f"{name} has been pillaged, and is out of use.", hint)
    message = f"Each {name} of {gang.name} has been used already in this sequence."
    return Fault(Code.ALREADY_USED, message, f"It holds {len(copies)}. Remove this entry.")


def take_turn(ask: Ask, kind: TerritoryType, key: str) -> None:
    side = ask.side
    copies = copies_of(side, kind)
    ask.object(no_turn(side, kind.name, copies), key)
    ask.territory = next((copy for copy in copies if copy not in side.used), None)
    ask.use_up(ask.territory)


def copies_of(side: Side, kind: TerritoryType) -> list[Territory]:
    return [territory for territory in side.gang.territories if territory.name == kind.name]


def via(
    ask: Ask, label: str, *behaviours: Behaviour, objection: Objection[TerritoryType] | None = None
) -> TerritoryType | None:
    """The territory that an entry goes through, if any. The caller takes its turn."""
    side = ask.side
    if not ask.data.via and not (side.referee.listener and any(map(side.holdings, behaviours))):
        return None
    kinds = {
        name: kind
        for name, kind in side.rules.territory_index.items()
        if kind.behaviour in behaviours
    }
    pool = Named(kinds, "a territory that helps with this", Code.UNKNOWN_TERRITORY)
    return ask.maybe(
        "via",
        label,
        pool,
        objection,
        preview=lambda kind: ("", no_turn(side, kind.name, copies_of(side, kind))),
    )
