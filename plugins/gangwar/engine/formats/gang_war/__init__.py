"""Gang War: an open war, one last round of Apotheosis, and a Showdown between the Top Dogs."""

import datetime as dt
from collections.abc import Hashable, Iterable, Mapping

from gangwar.engine.asking.format import Format
from gangwar.engine.asking.hooks import Hooks
from gangwar.engine.asking.pools import Pool
from gangwar.engine.asking.referee import Referee
from gangwar.engine.formats.gang_war import (
    admission,
    amenities,
    phases,
    ranking,
    reinforcements,
    rulings,
    sequence,
)
from gangwar.engine.formats.gang_war.progress import WarProgress, war_of
from gangwar.engine.model.state import Gang
from gangwar.engine.rules.economy.actions import DOCTORS
from gangwar.engine.rules.economy.market import MARKETS
from gangwar.engine.rules.fighters.recruiting import DESCRIBED_SLOTS
from gangwar.engine.rules.founding import BARS, gang_type_pool
from gangwar.engine.rules.kit.discounts import DISCOUNTS
from gangwar.engine.rules.kit.equipment import SURGEONS
from gangwar.engine.rules.kit.prices import SUPPLIERS
from gangwar.engine.rules.territory.boon_uses import PAID_AFTER_BATTLES
from gangwar.engine.rules.territory.holdings import TIED_ITEMS
from gangwar.problems import Path
from gangwar.schema.reports import RulingFile
from gangwar.schema.rules.ruleset import Ruleset


class GangWar(Format):
    name = "gang_war"
    title = "Gang War"
    progress = WarProgress
    measures = ranking.MEASURES

    boons = PAID_AFTER_BATTLES
    hooks = Hooks(
        BARS.add(admission.not_allowed),
        DESCRIBED_SLOTS.add(reinforcements.convert_slots),
        DISCOUNTS.add(amenities.shops),
        DOCTORS.add(amenities.clinic),
        MARKETS.add(amenities.marketplace),
        SUPPLIERS.add(amenities.supplier),
        SURGEONS.add(amenities.chop_shop),
        TIED_ITEMS.add(amenities.supplied_item),
    )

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
