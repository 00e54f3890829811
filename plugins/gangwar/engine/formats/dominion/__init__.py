"""Dominion: the campaign of the 2023 rulebook, in which every battle has its own sequence."""

from gangwar.engine.amenities.services import AMENITIES
from gangwar.engine.asking.hooks import Hooks
from gangwar.engine.formats.dominion import sequence
from gangwar.engine.formats.dominion.land import draw
from gangwar.engine.formats.dominion.progress import DominionProgress
from gangwar.engine.formats.dominion.rest import begin_or_end
from gangwar.engine.rules.territory.boon_uses import PAID_AFTER_BATTLES
from gangwar.engine.season.cycles import NEW_CYCLE
from gangwar.engine.season.format import SeasonFormat


class DominionFormat(SeasonFormat):
    name = "dominion"
    title = "Dominion"
    progress = DominionProgress
    boons = PAID_AFTER_BATTLES
    behaviours = ("chop shop", "clinic", "marketplace", "supplier", "workshop")
    hooks = Hooks(NEW_CYCLE.add(begin_or_end), *AMENITIES)

    founding = sequence.FOUNDING
    before_battle = sequence.BEFORE_BATTLE
    after_battle = sequence.AFTER_BATTLE
    downtime = sequence.DOWNTIME

    draw = staticmethod(draw)


FORMAT = DominionFormat()
