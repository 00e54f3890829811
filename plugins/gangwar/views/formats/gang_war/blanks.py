"""Gang War's own sections of a blank report."""

from collections.abc import Iterator, Sequence

from gangwar.engine.model.state import Gang
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.blanks.entries import Entries
from gangwar.views.blanks.lines import flow, remark_lines, section


def territory(foes: Sequence[Gang], rules: Ruleset) -> list[str]:
    loot = [
        f"- {{steal: {flow(name)}, from: {flow(foe.id)}}}"
        for foe in foes
        for name in dict.fromkeys(t.name for t in foe.territories if not t.rules(rules).home)
    ]
    return section("territory", ["- {gain: random, roll: [D6, D6]}", *loot])


def upkeep(entries: Entries) -> Iterator[str]:
    if guns := entries.get("upkeep"):
        yield from remark_lines("Roll for each Hired Gun who fought. Delete any who is to leave.")
        yield "upkeep:"
        for gun in guns:
            yield from remark_lines(f"The roll is a {gun['roll']}.")
            yield from (f"  - fighter: {flow(gun['fighter'])}", "    roll:")
