"""From cycle to cycle, by the Arbitrator's rulings."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.hooks import Hook
from gangwar.engine.asking.questions import Choice, Question
from gangwar.engine.asking.referee import Referee
from gangwar.engine.asking.side import Side
from gangwar.engine.season.land import reclaim
from gangwar.engine.season.progress import CycleBegan, Phase, calendar, last_cycle, season_of
from gangwar.engine.season.stakes import name_stake
from gangwar.engine.season.triumphs import races
from gangwar.files.folder import Document
from gangwar.files.source import Place
from gangwar.names import find
from gangwar.problems import Code, Fault
from gangwar.schema.campaign import HouseRules
from gangwar.schema.formats.season import read_cycle
from gangwar.schema.reports import BattleSide, RulingFile

NEW_CYCLE = Hook[Callable[[Ask[RulingFile], Phase], None]]()
"""What a new cycle, or the end, does to each gang. It is told the phase that came before."""
WRAP_UP = Hook[Callable[[AnyAsk], None]]()
"""What each gang must still do before the Triumphs are awarded."""


def rule(referee: Referee, ruling: Document[RulingFile]) -> None:
    source, file = ruling
    reclaim(referee, ruling)
    if file.house_rules and (fault := _phase_moved(referee, file.house_rules)):
        referee.report(Place(source, ("house_rules", "season")), fault, [file.waive])
    if (wanted := _asked(referee, file)) is None:
        return
    progress, place = season_of(referee.state), Place(source, ("cycle",))
    if isinstance(wanted, int) and wanted < 0:
        message = f"There is no cycle {wanted}, and it would be taken for cycle {-wanted}."
        referee.report(place, Fault(Code.WRONG_CYCLE, message, "Remove the minus."), [file.waive])
        wanted = -wanted
    if fault := _out_of_order(referee, wanted):
        referee.report(place, fault)
    elif wanted == "end":
        for ask in _each_gang(referee, ruling):
            for wrap_up in referee.hooks[WRAP_UP]:
                wrap_up(ask)
        _enter(referee, ruling, CycleBegan(progress.cycle, "concluded", races(referee)))
    else:
        for phase, cycles in calendar(referee.rules.season).items():
            for cycle in range(max(progress.cycle + 1, cycles.start), cycles.stop):
                if cycle <= wanted:
                    _enter(referee, ruling, CycleBegan(cycle, phase))


def _phase_moved(referee: Referee, house_rules: HouseRules) -> Fault | None:
    """The objection to house rules that move the current cycle into another phase."""
    progress, phases = season_of(referee.state), calendar(referee.rules.season)
    if not find("season", house_rules) or progress.phase == "concluded":
        return None
    if progress.cycle in phases[progress.phase]:
        return None
    message = (
        f"Cycle {progress.cycle} has begun in {progress.phase.title()}, "
        "and this `season` moves it out of that phase."
    )
    hint = "Change only the phases that are still to come, or make this one longer."
    return Fault(Code.WRONG_CYCLE, message, hint)


def _asked(referee: Referee, file: RulingFile) -> int | Literal["end"] | None:
    progress, listener = season_of(referee.state), referee.listener
    if listener and progress.phase != "concluded":
        ahead = (
            Choice(str(cycle), phase.title())
            for phase, cycles in calendar(referee.rules.season).items()
            for cycle in cycles
            if cycle > progress.cycle
        )
        choices = (*ahead, Choice("end", "The Triumphs are awarded"))
        question = Question(
            ("cycle",), "the cycle that begins", "choice", file.cycle, None, choices, 0
        )
        if (answer := listener.question(question)) and file.cycle is None:
            return read_cycle(answer)
    return file.cycle


def _out_of_order(referee: Referee, cycle: int | str) -> Fault | None:
    progress, last = season_of(referee.state), last_cycle(referee.rules.season)
    following = progress.cycle + 1 if progress.cycle < last else "end"
    if progress.phase == "concluded":
        return Fault(Code.BAD_VALUE, "The campaign is over already.", "Remove `cycle`.")
    if isinstance(cycle, str) or progress.cycle <= cycle <= last:
        return None
    cause = f"the last is {last}" if cycle > last else f"cycle {progress.cycle} has begun already"
    hint = f"Check the date. What comes next is `cycle: {following}`."
    return Fault(Code.BAD_VALUE, f"Cycle {cycle} cannot begin: {cause}.", hint)


def _enter(referee: Referee, ruling: Document[RulingFile], began: CycleBegan) -> None:
    was = season_of(referee.state).phase
    referee.announce(began, "Cycle", Place(ruling.source, ("cycle",)))
    for ask in _each_gang(referee, ruling):
        for react in referee.hooks[NEW_CYCLE]:
            react(ask, was)


def _each_gang(referee: Referee, ruling: Document[RulingFile]) -> Iterator[Ask[RulingFile]]:
    for gang in referee.state.gangs.values():
        yield Ask(Side(referee, referee.rules, gang), ruling.data, ruling.source, ("cycle",))


def admit(asks: Sequence[Ask[BattleSide]]) -> None:
    if season_of(asks[0].side.state).phase == "concluded":
        message = "The campaign is over, and its Triumphs are awarded, so no battle follows."
        hint = "A friendly game is recorded with `skirmish:` and a reason."
        asks[0].report(Fault(Code.WRONG_PHASE, message, hint))
    name_stake(asks)
