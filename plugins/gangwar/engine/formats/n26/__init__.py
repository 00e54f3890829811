"""N26: the campaign of the 2026 rulebook, in which a gang keeps house once a cycle."""

from collections.abc import Sequence

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.foreign import UnreadKeys
from gangwar.engine.asking.hooks import Hooks
from gangwar.engine.formats.n26 import (
    battle,
    composition,
    land,
    market,
    night,
    post_cycle,
    ranks,
    recruits,
    sequence,
)
from gangwar.engine.formats.n26.progress import N26Progress
from gangwar.engine.rules.advances.advancement import PAST_ADVANCE
from gangwar.engine.rules.fighters.injuries import CAPTURE
from gangwar.engine.rules.fighters.recruiting import ENLISTED, EQUIPPED, TYPE_BARS
from gangwar.engine.rules.kit.prices import BOUGHT, FUNDS, GRANTABLE, UNSOLD
from gangwar.engine.rules.leadership.succession import HEIRS
from gangwar.engine.rules.pre_battle import SCENARIO_ROLLS
from gangwar.engine.season import cycles
from gangwar.engine.season.format import SeasonFormat
from gangwar.schema.formats.season import Season
from gangwar.schema.reports import BattleSide
from gangwar.schema.rules.kit import Carrying
from gangwar.schema.rules.numbers import Capture, Characteristic, Composition, Experience, Trade
from gangwar.schema.rules.pets import Pets
from gangwar.schema.rules.ruleset import Ruleset

_IDLE_RULES: UnreadKeys = {
    Capture: ("escape", "draw", "loss", "webbed"),
    Carrying: ("master_crafted_rarity", "master_crafted_percent", "dead_gear_waits"),
    Characteristic: ("xp", "value", "rise"),
    Composition: ("hero_ratio", "alignment_counts", "founding_specialists", "take_actions"),
    Experience: ("rolling", "fast_learners", "rolled_advance", "repeat", "promotion", "skills"),
    Pets: ("specialise",),
    Ruleset: ("tactics",),
    Season: ("champion_xp", "champion_value"),
    Trade: Trade.model_fields.keys() - {"rounding"},
}


class N26Format(SeasonFormat):
    name = "n26"
    title = "N26"
    progress = N26Progress
    boons = ("credits", "bargain", "goods", "trade_points", "rest", "reputation", "equipment")
    idle_rules = _IDLE_RULES
    hooks = Hooks(
        TYPE_BARS.add(composition.bars),
        ENLISTED.add(recruits.prepare),
        EQUIPPED.add(recruits.finish),
        PAST_ADVANCE.add(ranks.past_advance),
        CAPTURE.add(battle.capture),
        HEIRS.add(composition.heirs),
        UNSOLD.add(market.unsold),
        BOUGHT.add(market.bought),
        GRANTABLE.add(market.grantable),
        FUNDS.add(market.funds),
        SCENARIO_ROLLS.add(night.rolls),
        cycles.NEW_CYCLE.add(post_cycle.close_cycle),
        cycles.WRAP_UP.add(post_cycle.wrap_up),
    )

    founding = sequence.FOUNDING
    before_battle = sequence.BEFORE_BATTLE
    after_battle = sequence.AFTER_BATTLE
    downtime = sequence.DOWNTIME
    housekeeping = sequence.POST_CYCLE

    draw = staticmethod(land.draw)
    turn = staticmethod(post_cycle.turn)

    @staticmethod
    def admit(asks: Sequence[Ask[BattleSide]]) -> None:
        post_cycle.before_battle(asks)
        cycles.admit(asks)


FORMAT = N26Format()
