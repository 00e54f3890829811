"""The part of a `Format` that is the same in every season."""

import datetime as dt
from collections.abc import Hashable, Iterable, Mapping, Sequence

from gangwar.engine.asking.format import Format
from gangwar.engine.asking.pools import Pool
from gangwar.engine.asking.referee import Referee
from gangwar.engine.model.state import Gang
from gangwar.engine.rules.territory.holdings import territory_pool
from gangwar.engine.season import cycles, land
from gangwar.engine.season.progress import season_of
from gangwar.engine.season.stakes import open_stakes
from gangwar.engine.season.triumphs import MEASURES, TRIUMPHS
from gangwar.problems import Path
from gangwar.schema.reports import RulingFile
from gangwar.schema.rules.ruleset import Ruleset


class SeasonFormat(Format):
    """A season of cycles, fought for a fixed set of territories, that ends in Triumphs."""

    measures = MEASURES

    begin = staticmethod(land.open_up)
    admit = staticmethod(cycles.admit)
    rule = staticmethod(cycles.rule)

    def week(self, referee: Referee, date: dt.date) -> int:
        return season_of(referee.state).cycle

    def heading(self, referee: Referee, gangs: Sequence[Gang]) -> Mapping[str, Sequence[str]]:
        names = [stake.name for stake in open_stakes(referee.state, referee.rules, gangs)]
        return {"stake": list(dict.fromkeys(names))} if names else {}

    def sets(self, referee: Referee, file: RulingFile) -> Iterable[tuple[Hashable, Path]]:
        return [] if file.cycle is None else [(("cycle",), ("cycle",))]

    def setting_pools(self, rules: Ruleset) -> Mapping[str, Pool[object]]:
        return {"territories": territory_pool(rules)}

    def precedence(self, file: RulingFile) -> tuple[int, ...]:
        return (file.cycle is not None,)

    def export(self, referee: Referee) -> dict[str, object]:
        return {
            "cycle": season_of(referee.state).cycle,
            "unclaimed": [territory.name for territory in referee.state.unclaimed],
            "triumphs": {t.name: [gang.id for gang in t.leaders(referee)] for t in TRIUMPHS},
        }
