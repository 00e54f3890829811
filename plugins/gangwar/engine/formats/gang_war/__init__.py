"""Gang War: an open war, one last round of Apotheosis, and a Showdown between the Top Dogs."""

import datetime as dt
from collections.abc import Hashable, Iterable, Mapping

from gangwar.engine.amenities.services import AMENITIES
from gangwar.engine.asking.format import Format
from gangwar.engine.asking.hooks import Hooks
from gangwar.engine.asking.pools import Pool
from gangwar.engine.asking.referee import Referee
from gangwar.engine.formats.gang_war import admission, phases, ranking, rulings, sequence
from gangwar.engine.formats.gang_war.progress import WarProgress, war_of
from gangwar.engine.model.state import Gang
from gangwar.engine.rules.founding import GANG_BARS, gang_type_pool
from gangwar.engine.rules.territory.boon_uses import PAID_AFTER_BATTLES
from gangwar.problems import Path
from gangwar.schema.formats.gang_war import BEHAVIOURS
from gangwar.schema.reports import RulingFile
from gangwar.schema.rules.ruleset import Ruleset


class GangWar(Format):
    name = "gang_war"
    title = "Gang War"
    progress = WarProgress
    measures = ranking.MEASURES

    boons = PAID_AFTER_BATTLES
    behaviours = tuple(BEHAVIOURS)
    hooks = Hooks(GANG_BARS.add(admission.not_allowed), *AMENITIES)

    founding = sequence.FOUNDING
    before_battle = sequence.BEFORE_BATTLE
    after_battle = sequence.AFTER_BATTLE
    downtime = sequence.DOWNTIME

    begin = staticmethod(admission.check_allowed)
    admit = staticmethod(admission.admit)
    after_battle_of = staticmethod(phases.after_battle)
    after_round = staticmethod(phases.advance_phase)
    waits_for = staticmethod(phases.deadlock)
    rule = staticmethod(rulings.rule)

    def merits(self, referee: Referee, gang: Gang) -> dict[str, int]:
        return super().merits(referee, gang) | {"a ruling": ranking.ruled_order(referee, gang)}

    def week(self, referee: Referee, date: dt.date) -> int | None:
        # Day 1 of the calendar is a Monday.
        return (date.toordinal() - 1) // 7 if referee.settings.campaign_week == "calendar" else None

    def sets(self, referee: Referee, file: RulingFile) -> Iterable[tuple[Hashable, Path]]:
        return [(("tiebreak", referee.id_of(name)), ("tiebreak",)) for name in file.tiebreak]

    def setting_pools(self, rules: Ruleset) -> Mapping[str, Pool[object]]:
        return {"allow": gang_type_pool(rules)}

    def precedence(self, file: RulingFile) -> tuple[int, ...]:
        return bool(file.overlord), bool(file.tiebreak), bool(file.pass_), bool(file.phase)

    def export(self, referee: Referee) -> dict[str, object]:
        dogs = [gang.id for gang in ranking.top_dogs(referee)]
        return {"top_dogs": dogs, "overlord": war_of(referee.state).overlord}


FORMAT = GangWar()
