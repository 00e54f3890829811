"""The boons of one territory that go under `use`, in any format."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.rules.territory.boons import boons_of
from gangwar.engine.rules.territory.income import collect
from gangwar.engine.rules.territory.use import Uses
from gangwar.schema.entries import Use
from gangwar.schema.rules.territories import TerritoryType


def _enjoy(ask: Ask[Use], kind: TerritoryType) -> None:
    boons = boons_of(kind, ask.side.gang, ask.side.rules)
    if boons.income:
        collect(ask, boons.income)


BOONS: Uses = {"boons": _enjoy}
BOONS_FOR_THE_DEAD: Uses = {"boons for the dead": _enjoy}
