"""Which Post-cycle Sequence a side is, and what becomes of one that is never filed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.side import Side
from gangwar.engine.asking.steps import Step
from gangwar.engine.formats.n26 import care, income, ranks
from gangwar.engine.formats.n26.progress import (
    Arrival,
    CycleClosed,
    Enrolled,
    SequenceBegan,
    Settled,
    account_of,
    cycles_owed,
    n26_of,
    show_cycles,
)
from gangwar.engine.model.events.gangs import Granted
from gangwar.engine.model.events.wounds import Recovery
from gangwar.engine.model.state import Gang
from gangwar.engine.rules.leadership.succession import succeed_elsewhere
from gangwar.engine.season.progress import Phase, calendar
from gangwar.files.source import Place
from gangwar.names import both, quote
from gangwar.problems import Code, Fault
from gangwar.schema.gang import GangFile
from gangwar.schema.reports import BattleSide, DowntimeSide, RulingFile


@dataclass
class _Filing:
    cycle: int | None = None
    """The cycle whose sequence this side is, once that has been accepted."""
    refused: bool = False
    """It has been told that it lacks `post_cycle`. One error will do for all of its keys."""


def _number(typed: str) -> int:
    return int(typed) if typed.isdecimal() and len(typed) < 10 else 0


def turn(side: DowntimeSide) -> int:
    """A gang that files for two cycles on one day goes through the earlier first."""
    return _number(side.post_cycle or "")


class _Cycles:
    """The cycles whose sequence a gang may file."""

    def __init__(self, gang: Gang) -> None:
        self.gang = gang

    def find(self, name: str, objection: object = None) -> int | Fault:
        gang, now = self.gang, n26_of(self.gang.state).cycle
        owed = cycles_owed(gang)
        hint = f"What it files next is `post_cycle: {owed[0]}`." if owed else "Remove this side."
        if not (cycle := _number(name)):
            message = f"`post_cycle` wants the number of a cycle, not {quote(name)}."
            return Fault(Code.BAD_VALUE, message, hint)
        if cycle > now:
            message = f"Cycle {name} has not begun by this date: it is cycle {now}."
            return Fault(Code.BAD_VALUE, message, f"Check the date. {hint}")
        return cycle

    def options(self) -> Iterable[tuple[str, int]]:
        return [(str(cycle), cycle) for cycle in cycles_owed(self.gang)]


def begin(ask: Ask[DowntimeSide]) -> None:
    """Open the sequence that `post_cycle` names, after running any earlier that is unfiled."""
    side, gang = ask.side, ask.side.gang
    cycle = ask.maybe("post_cycle", "the cycle to file for", _Cycles(gang))
    if cycle is None:
        return
    if cycle <= account_of(gang).settled:
        message = f"{gang.name} has been through its Post-cycle Sequence for cycle {cycle} already."
        hint = (
            "Add to the file that has it. If it ran by itself before a battle, date this file "
            "earlier, or name it under that battle's `after`. A gang has none for the cycles "
            "before it joined."
        )
        ask.insist(Fault(Code.FILED_TWICE, message, hint), "post_cycle")
    _catch_up(ask, cycle - 1)
    ask.begin("Post-cycle Sequence")
    ask.record(SequenceBegan(cycle))
    side.notes(_Filing).cycle = cycle
    if cycle == calendar(side.rules.season)["downtime"][0]:
        ask.record(Granted(side.rules.season.fresh_credits, "Downtime"))


def only_when_filed(steps: Iterable[Step[DowntimeSide]]) -> list[Step[DowntimeSide]]:
    """Wrap steps so that they run only on a side with `post_cycle`, and refuse any other."""

    def guarded(step: Step[DowntimeSide]) -> Step[DowntimeSide]:
        def rule(ask: Ask[DowntimeSide]) -> None:
            key, owed, filing = step.reads, cycles_owed(ask.side.gang), ask.side.notes(_Filing)
            if filing.cycle:
                step.rule(ask)
            elif filing.refused:
                ask.allow(key)
            elif key in ask.data.model_fields_set - ask.asked and not ask.data.post_cycle:
                ask.allow(key)
                filing.refused = True
                message = f"`{key}` belongs in a Post-cycle Sequence, and this side is none."
                mend = f"Add `post_cycle: {owed[0]}` to it." if owed else ""
                hint = mend or "Add it to the one that this gang has filed, or wait for the next."
                ask.refuse(Fault(Code.MISSING_ANSWER, message, hint), key)

        return replace(step, rule=rule)

    return list(map(guarded, steps))


def enrol(ask: Ask[GangFile]) -> None:
    arrival = Arrival(ask.data.joined, ask.side.gang.battles)
    ask.record(Enrolled(n26_of(ask.side.state).cycle, arrival))


def close_cycle(ask: Ask[RulingFile], was: Phase) -> None:
    """Note how a gang stands as a new cycle begins, in case its last sequence is filed late."""
    gang, progress = ask.side.gang, n26_of(ask.side.state)
    if progress.phase == "concluded" or gang.withdrawn:
        return
    # A gang joins before its day's ruling, but unless it has fought it had no part in that cycle.
    if (arrival := Arrival(ask.data.date, gang.battles)) == account_of(gang).arrival:
        ask.record(Enrolled(progress.cycle, arrival))
    ask.record(CycleClosed(progress.cycle - 1))


def end(ask: AnyAsk) -> None:
    """Take back what is left of Downtime's credits, and end everyone's Recovery."""
    if left := ask.side.gang.grant:
        ask.record(Granted(-left, "they lapsed, unspent"))
    _clean_house(ask, ask.side.notes(_Filing).cycle or 0, filed=True)


def _clean_house(ask: AnyAsk, cycle: int, filed: bool) -> None:
    for fighter in ask.side.gang.roster:
        if fighter.recovering:
            ask.record(Recovery(fighter.id, begins=False))
    ask.record(Settled(cycle, filed))


def _catch_up(ask: AnyAsk, last: int, may_kill: bool = False) -> None:
    """Run a gang's unfiled sequences up to the `last` cycle's, with no choices made."""
    side, gang = ask.side, ask.side.gang
    if not (cycles := [cycle for cycle in cycles_owed(gang) if cycle <= last]):
        return
    doomed = [fighter.name for fighter in care.doomed(gang)]
    filing = f"a downtime side with `post_cycle: {cycles[0]}`, dated before this"
    if isinstance(ask.data, BattleSide):  # On one day, a battle comes first unless it says.
        filing += " or named under its `after`"
    if doomed and not may_kill:
        message = (
            f"{gang.name} has not filed its Post-cycle Sequence for cycle {cycles[0]}, "
            f"in which {both(doomed)} would die without the Doc or a ransom."
        )
        fault = Fault(Code.SEQUENCE_OWED, message, f"File it first: {filing}.")
        if ask.report(fault, lenient=side.unfinished) or side.unfinished:
            return
    message = (
        f"{gang.name} filed no Post-cycle Sequence for {show_cycles(cycles)}, so it has the "
        f"income, and took no action{f', and lost {both(doomed)}' if doomed else ''}."
    )
    ask.report(Fault(Code.SEQUENCE_UNFILED, message, f"To make its choices, file {filing}."))
    for cycle in cycles:
        _run_unfiled(ask, cycle)


def _run_unfiled(ask: AnyAsk, cycle: int) -> None:
    side = ask.side
    alone = type(ask)(Side(side.referee, side.rules, side.gang), ask.data, ask.source, ask.path)
    alone.begin("Income")
    alone.record(SequenceBegan(cycle))
    income.collect(alone)
    care.bury(alone)
    succeed_elsewhere(side.referee, side.gang, Place(ask.source, ask.path))
    alone.begin("Promotion")
    ranks.promote_the_rest(alone)
    ranks.promote_gangers(alone)
    alone.begin("Post-cycle Sequence")
    _clean_house(alone, cycle, filed=False)


def before_battle(asks: Sequence[Ask[BattleSide]]) -> None:
    """A gang fights in a cycle once its earlier ones are settled, and until this one is."""
    for ask in asks:
        gang, progress = ask.side.gang, n26_of(ask.side.state)
        _catch_up(ask, progress.cycle - 1)
        if not cycles_owed(gang) and progress.phase != "concluded":
            message = (
                f"{gang.name} has filed its Post-cycle Sequence for cycle {progress.cycle}, "
                "and fights no more in that cycle."
            )
            hint = "Check the dates. The Arbitrator begins the next cycle with a ruling."
            ask.report(Fault(Code.WRONG_PHASE, message, hint))


def wrap_up(ask: AnyAsk) -> None:
    """Run a gang's unfiled sequences at the end, so that all Wealth counts the same cycles."""
    if not ask.side.gang.withdrawn:
        _catch_up(ask, n26_of(ask.side.state).cycle, may_kill=True)
