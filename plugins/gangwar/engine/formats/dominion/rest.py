"""What Downtime does to every gang, as it begins and as it ends."""

from gangwar.engine.asking.ask import AnyAsk
from gangwar.engine.model.events.gangs import Granted
from gangwar.engine.model.events.wounds import Recovery
from gangwar.engine.model.state import Gang
from gangwar.engine.rules.economy.purse import earn, share
from gangwar.engine.rules.fighters.roster import set_status
from gangwar.engine.season.progress import Phase, season_of


def begin_or_end(ask: AnyAsk, was: Phase) -> None:
    ask.begin("Downtime")
    resting = season_of(ask.side.state).phase == "downtime"
    if resting and was != "downtime":
        _rest(ask)
    elif was == "downtime" and not resting and (left := ask.side.gang.grant):
        ask.record(Granted(-left, "they lapsed, unspent"))


def _rest(ask: AnyAsk) -> None:
    gang, rules = ask.side.gang, ask.side.rules
    for fighter in gang.roster:
        if fighter.recovering:
            ask.record(Recovery(fighter.id, begins=False))
        if captor := fighter.captor:
            if isinstance(captor, Gang) and captor is not gang:
                price = share(fighter.value, rules.capture.sale_percent, rules)
                earn(ask, price, f"sending {fighter.name} home", captor)
            set_status(ask, fighter, "active")
    if not gang.withdrawn:
        ask.record(Granted(rules.season.fresh_credits, "Downtime"))
