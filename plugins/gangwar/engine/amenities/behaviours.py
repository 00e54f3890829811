"""Finding a gang's territories by their behaviour, and the one that an entry goes `via`."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Named
from gangwar.engine.asking.side import Side
from gangwar.engine.model.state import Territory
from gangwar.engine.rules.territory.use import copies_of, no_turn
from gangwar.names import fold
from gangwar.problems import Code
from gangwar.schema.entries import Action, Move, Purchase
from gangwar.schema.rules.territories import TerritoryType


def listed_as(side: Side, behaviour: str) -> list[TerritoryType]:
    """The ruleset's territories that have a behaviour."""
    return [kind for kind in side.rules.territories.values() if kind.behaviour == behaviour]


def held(side: Side, behaviour: str) -> list[Territory]:
    """The gang's territories that have a behaviour. None helps between battles."""
    territories = side.gang.territories if side.battle.outcome else ()
    listed = side.rules.territories
    return [t for t in territories if t.name in listed and listed[t.name].behaviour == behaviour]


def via(ask: Ask[Action | Move | Purchase], label: str, behaviour: str) -> TerritoryType | None:
    """The territory that an entry names under `via`, if any. The caller takes its turn."""
    side = ask.side
    if not (ask.data.via or held(side, behaviour)):
        return None
    kinds = {
        fold(spelling): kind
        for kind in listed_as(side, behaviour)
        for spelling in (kind.name, *kind.aliases)
    }
    pool = Named(kinds, "a territory that helps with this", Code.UNKNOWN_TERRITORY)
    return ask.maybe(
        "via",
        label,
        pool,
        preview=lambda kind: ("", no_turn(side, kind.name, copies_of(side, kind))),
    )
