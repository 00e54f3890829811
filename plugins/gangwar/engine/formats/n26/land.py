"""Territories by the D66: those that are fought for, and the one that each gang starts with."""

from collections.abc import Sequence
from random import Random

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.rules.founding import grant
from gangwar.engine.rules.territory.holdings import territory_pool, territory_table
from gangwar.engine.season.progress import LandBrought
from gangwar.names import find
from gangwar.problems import Code, Fault
from gangwar.schema.gang import GangFile
from gangwar.schema.rules.catalogue import GangType
from gangwar.schema.rules.ruleset import Ruleset


def draw(
    rules: Ruleset, gangs: Sequence[GangType], players: int, seed: int
) -> dict[str, list[str]]:
    """So many rolls on the table for each player. A territory may come up more than once."""
    if not (table := find(rules.territory_table, rules.tables)):
        return {}
    rolls = Random(seed).choices(table.die.throws, k=players * rules.season.territories_per_player)
    return {"territories": sorted(table.row(roll).name for roll in rolls)}


def roll_territory(ask: AnyAsk, key: str, label: str) -> None:
    """Give a new gang a territory of its own, which is not one of those that are fought for."""
    row = ask.row(key, ask.side.rules.table(territory_table(ask)), label)
    grant(ask, [ask.pick(row.name, territory_pool(ask.side.rules), None, key)])
    ask.record(LandBrought(ask.side.gang.territories[-1]))


def settle(ask: Ask[GangFile]) -> None:
    side, data = ask.side, ask.data
    if data.opening and data.opening.territories is not None:
        if data.starting_territory is not None:
            message = "The `opening` lists what the gang holds, so `starting_territory` is spare."
            ask.refuse(Fault(Code.SPARE_ANSWER, message, "Remove it."), "starting_territory")
    elif data.starting_territory is not None or ask.interviewing:
        roll_territory(ask, "starting_territory", "the gang's starting territory")
    else:
        message = f"{side.gang.name} has not rolled its starting territory, and so has none."
        die = side.rules.table(territory_table(ask)).die
        hint = f"Write the {die}, or the territory's name, as `starting_territory`."
        ask.report(Fault(Code.LEFT_OUT, message, hint))
