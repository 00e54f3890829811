"""Putting the files of one battle together: its sides, and who won."""

from collections.abc import Iterator
from typing import NamedTuple

from gangwar.engine.asking.doubts import Concern
from gangwar.engine.asking.pools import Parties
from gangwar.engine.asking.referee import Referee
from gangwar.engine.model.events.gangs import Fought
from gangwar.engine.model.state import Gang, Outsider, Party
from gangwar.engine.replay.chapters import Battle
from gangwar.engine.rules.slips import not_a_name
from gangwar.files.folder import Document
from gangwar.files.source import Place
from gangwar.names import either, fold, quote
from gangwar.problems import Code, Fault
from gangwar.schema.reports import BattleFile, BattleSide


class WrittenSide(NamedTuple):
    """A side, as one file has it."""

    half: Document[BattleFile]
    key: str
    data: BattleSide

    @property
    def place(self) -> Place:
        return Place(self.half.source, ("gangs", self.key))


def gather_sides(
    referee: Referee, battle: Battle
) -> tuple[dict[Gang, WrittenSide], list[Outsider]]:
    """Each gang's side, from whichever half has the most of it, and any gangs that are unknown."""
    versions: dict[Gang, list[WrittenSide]] = {}
    unknown = []
    for half in battle.halves:
        for key, data in half.data.gangs.items():
            written = WrittenSide(half, key, data)
            if gang := referee.named_gang(key, written.place):
                versions.setdefault(gang, []).append(written)
            else:
                unknown.append(Outsider(key))
    sides = {}
    for gang in sorted(versions, key=lambda gang: gang.id):
        found = versions[gang]
        if unknown:  # This may be half of another battle.
            referee.doubts.add(Fought("draw", ()), gang)
        if len(found) > 1:
            found.sort(
                key=lambda written: (written.data.unfinished, -len(written.data.model_fields_set))
            )
            _report_second_version(referee, gang, *found[:2])
        sides[gang] = found[0]
    return sides, unknown


def _report_second_version(
    referee: Referee, gang: Gang, kept: WrittenSide, other: WrittenSide
) -> None:
    file = kept.half.source.file
    if kept.half is other.half:
        fault = Fault(
            Code.REPEATED_KEY, f"{gang.name} has two sides in this file.", "Join them into one."
        )
    elif not other.data.unfinished:
        message = f"The side of {gang.name} is finished twice: here, and in {file}."
        hint = (
            "Delete one, or mark it `unfinished: true`. "
            "If these are two battles, give the second `game: 2`."
        )
        fault = Fault(Code.FINISHED_TWICE, message, hint)
    elif kept.data.unfinished and any(
        getattr(other.data, key) != getattr(kept.data, key) for key in other.data.model_fields_set
    ):
        message = (
            f"The side of {gang.name} is unfinished here and in {file}, and only that one counts."
        )
        fault = Fault(Code.UNFINISHED_SIDE, message, "Finish it in one of them.")
    else:
        return
    referee.report(other.place, fault, [other.half.data.waive], Concern([gang]))
    if fault.code.severity == "error":  # Whatever the other says is lost.
        referee.set_aside(other.half.source)


def find_winners(
    referee: Referee, battle: Battle, everyone: list[Party], sure: bool
) -> list[Party] | None:
    """The winners, in the report's order: nobody for a draw, and None if it cannot be told.

    Unless it is `sure` who fought, a winner who is not among them goes unreported.
    """
    pool = Parties(everyone, "in this battle")
    verdicts = []
    for source, file in battle.halves:
        place = Place(source, ("winner",))
        drawn = len(file.winner) == 1 and fold(file.winner[0]) == "draw"
        found = [] if drawn else [pool.find(name) for name in file.winner]
        if fault := next((party for party in found if isinstance(party, Fault)), None):
            if sure:
                referee.report(
                    place, fault._replace(hint=f"{fault.hint} If nobody won, write `draw`.")
                )
            return None
        if file.winner:
            parties = (party for party in found if not isinstance(party, Fault))
            verdicts.append((place, list(dict.fromkeys(parties))))
    if not verdicts:
        if not battle.skirmish and not any(source.faulty for source in battle.sources):
            hint = (
                f"After `winner:`, write {either([*(party.name for party in everyone), 'draw'])}."
            )
            referee.report(
                Place(battle.sources[0], ("winner",)),
                Fault(Code.MISSING_ANSWER, "The winner is not given.", hint),
            )
        return None
    (first, winners), *rest = verdicts
    for place, theirs in rest:
        if set(theirs) != set(winners):
            message = f"This file and {first.file} are one battle, and disagree on the winner."
            hint = (
                "Make `winner` the same in both. "
                "If these are two battles, give the second `game: 2`."
            )
            fault = Fault(Code.HALVES_DISAGREE, message, hint)
            referee.report(
                place, fault, concern=Concern([p for p in everyone if isinstance(p, Gang)])
            )
            return None
    if sure and len(winners) == len(everyone) > 1:
        fault = Fault(
            Code.BAD_VALUE,
            "Every side is listed as a winner.",
            "Write `winner: draw`, or add the `outsiders`.",
        )
        referee.report(first, fault)
        return None
    return winners


def irregularities(
    referee: Referee, battle: Battle, everyone: list[Party]
) -> Iterator[tuple[Place, Fault]]:
    """The faults in a battle's heading: its `counts_from`, its scenario and who took part."""
    for source, file in battle.halves:
        if file.counts_from and file.counts_from < file.date:
            fault = Fault(
                Code.BAD_DATE,
                "`counts_from` is before the battle's date.",
                "It is for a report filed late.",
            )
            yield Place(source, ("counts_from",)), fault
        elif file.counts_from and file.counts_from != battle.round.day:
            message = "The files of this battle disagree on `counts_from`."
            yield (
                Place(source, ("counts_from",)),
                Fault(Code.HALVES_DISAGREE, message, "Make them the same."),
            )
        if file.scenario and fold(file.scenario) != fold(first := battle.scenario or ""):
            other = next(s.file for s, half in battle.halves if half.scenario == first)
            message = (
                f"This file and {other} are one battle, and disagree on the `scenario`: "
                f"{quote(file.scenario)} and {quote(first)}."
            )
            hint = "Make it the same in both. If these are two battles, give the second `game: 2`."
            yield Place(source, ("scenario",)), Fault(Code.HALVES_DISAGREE, message, hint)
        for name in file.outsiders:
            if (gang := referee.gang(name)) in everyone:
                message = f"{name} is both a gang of this battle and an outsider."
                fault = Fault(Code.DUPLICATE_NAME, message, "Remove it from `outsiders`.")
                yield Place(source, ("outsiders",)), fault
            elif gang and not (gang.withdrawn or battle.skirmish):
                message = f"{name} is a gang of this campaign, but as an outsider gets no result."
                hint = "Give it a side under `gangs`, or call the guest something else."
                yield Place(source, ("outsiders",)), Fault(Code.NO_EFFECT, message, hint)
            elif slip := not_a_name(name, "an outsider who fought"):
                yield Place(source, ("outsiders",)), slip
        if (len(everyone) < 2 and not source.faulty) or not file.gangs:
            hint = (
                "List each gang under `gangs`, "
                "with `unfinished: true` if its player will fill it in, or add `outsiders`."
            )
            yield (
                Place(source, ("gangs",)),
                Fault(Code.MISSING_ANSWER, "A battle needs two sides.", hint),
            )
