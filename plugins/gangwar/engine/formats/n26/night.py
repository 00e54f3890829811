"""The dice that make a battle's scenario."""

from collections.abc import Iterator, Sequence

from gangwar.engine.model.state import Gang
from gangwar.engine.rules.pre_battle import ScenarioRoll
from gangwar.schema.rules.territories import TerritoryType


def rolls(gangs: Sequence[Gang], stake: TerritoryType | None) -> Iterator[ScenarioRoll | str]:
    """Three tables for the battle, and one for each gang. The stake may add to those."""
    terms = stake and stake.at_stake
    if stake and terms:
        yield f"With the {stake.name} at stake: {terms}"
    for table in ("deployment", "objective", "crew"):
        yield ScenarioRoll(table, f"the {table}")
    for gang in gangs:
        for nth in range(terms.side_jobs if terms else 1):
            which = "another" if nth else "the"
            yield ScenarioRoll("side job", f"{which} Side Job of {gang.name}", gang, nth)
