"""From cycle to cycle, by the Arbitrator's rulings, and what Downtime does to every gang."""

from collections.abc import Sequence
from typing import Literal

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.questions import Choice, Question
from gangwar.engine.asking.referee import Referee
from gangwar.engine.asking.side import Side
from gangwar.engine.formats.dominion.course import CycleBegan, calendar, dominion_of, last_cycle
from gangwar.engine.formats.dominion.land import reclaim
from gangwar.engine.formats.dominion.stakes import name_stake
from gangwar.engine.formats.dominion.triumphs import races
from gangwar.engine.model.events.fighters import Recovery
from gangwar.engine.model.events.gangs import Granted
from gangwar.engine.model.state import Gang
from gangwar.engine.rules.economy.purse import earn, share
from gangwar.engine.rules.fighters.roster import set_status
from gangwar.files.folder import Document
from gangwar.files.source import Place
from gangwar.names import find
from gangwar.problems import Code, Fault
from gangwar.schema.campaign import HouseRules
from gangwar.schema.formats.dominion import read_cycle
from gangwar.schema.reports import BattleSide, RulingFile


def rule(referee: Referee, ruling: Document[RulingFile]) -> None:
    source, file = ruling
    reclaim(referee, ruling)
    if file.house_rules and (fault := _phase_moved(referee, file.house_rules)):
        referee.report(Place(source, ("house_rules", "season")), fault, [file.waive])
    if (wanted := _asked(referee, file)) is None:
        return
    course, place = dominion_of(referee.state), Place(source, ("cycle",))
    if isinstance(wanted, int) and wanted < 0:
        message = f"There is no cycle {wanted}, and it would be taken for cycle {-wanted}."
        referee.report(place, Fault(Code.WRONG_CYCLE, message, "Remove the minus."), [file.waive])
        wanted = -wanted
    if fault := _out_of_order(referee, wanted):
        referee.report(place, fault)
    elif wanted == "end":
        _enter(referee, ruling, CycleBegan(course.cycle, "concluded", races(referee)))
    else:
        for phase, cycles in calendar(referee.rules.season).items():
            for cycle in range(max(course.cycle + 1, cycles.start), cycles.stop):
                if cycle <= wanted:
                    _enter(referee, ruling, CycleBegan(cycle, phase))


def _phase_moved(referee: Referee, house_rules: HouseRules) -> Fault | None:
    """A season's phases may change length, but not so that one is played twice or passed over."""
    course, phases = dominion_of(referee.state), calendar(referee.rules.season)
    if not find("season", house_rules) or course.phase == "concluded":
        return None
    if course.cycle in phases[course.phase]:
        return None
    message = (
        f"Cycle {course.cycle} has begun in {course.phase.title()}, "
        "and this `season` moves it out of that phase."
    )
    hint = "Change only the phases that are still to come, or make this one longer."
    return Fault(Code.WRONG_CYCLE, message, hint)


def _asked(referee: Referee, file: RulingFile) -> int | Literal["end"] | None:
    course, listener = dominion_of(referee.state), referee.listener
    if listener and course.phase != "concluded":
        ahead = (
            Choice(str(cycle), phase.title())
            for phase, cycles in calendar(referee.rules.season).items()
            for cycle in cycles
            if cycle > course.cycle
        )
        choices = (*ahead, Choice("end", "The Triumphs are awarded"))
        question = Question(
            ("cycle",), "the cycle that begins", "choice", file.cycle, None, choices, 0
        )
        if (answer := listener.question(question)) and file.cycle is None:
            return read_cycle(answer)
    return file.cycle


def _out_of_order(referee: Referee, cycle: int | str) -> Fault | None:
    course, last = dominion_of(referee.state), last_cycle(referee.rules.season)
    following = course.cycle + 1 if course.cycle < last else "end"
    if course.phase == "concluded":
        return Fault(Code.BAD_VALUE, "The campaign is over already.", "Remove `cycle`.")
    if isinstance(cycle, str) or course.cycle <= cycle <= last:
        return None
    cause = f"the last is {last}" if cycle > last else f"cycle {course.cycle} has begun already"
    hint = f"Check the date. What comes next is `cycle: {following}`."
    return Fault(Code.BAD_VALUE, f"Cycle {cycle} cannot begin: {cause}.", hint)


def _enter(referee: Referee, ruling: Document[RulingFile], began: CycleBegan) -> None:
    source, file = ruling
    was = dominion_of(referee.state).phase
    referee.announce(began, "Cycle", Place(source, ("cycle",)))
    if (was == "downtime") != (began.phase == "downtime"):
        for gang in referee.state.gangs.values():
            ask = Ask(Side(referee, referee.rules, gang), file, source, ("cycle",))
            ask.begin("Downtime")
            (_back_to_war if was == "downtime" else _rest)(ask)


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


def _back_to_war(ask: AnyAsk) -> None:
    if left := ask.side.gang.grant:
        ask.record(Granted(-left, "they lapsed, unspent"))


def admit(asks: Sequence[Ask[BattleSide]]) -> None:
    if dominion_of(asks[0].side.state).phase == "concluded":
        message = "The campaign is over, and its Triumphs are awarded, so no battle follows."
        hint = "A friendly game is recorded with `skirmish:` and a reason."
        asks[0].report(Fault(Code.WRONG_PHASE, message, hint))
    name_stake(asks)
