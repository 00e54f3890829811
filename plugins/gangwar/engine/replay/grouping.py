"""Sorting battle files into battles: by their ids, and then by their date, game and gangs."""

from collections import defaultdict
from collections.abc import Iterable

from gangwar.engine.asking.referee import Referee
from gangwar.engine.replay.identity import Identities
from gangwar.engine.replay.meetings import SLIP, Meeting, finished_sides
from gangwar.engine.replay.repeats import filed_twice, is_copy
from gangwar.files.folder import Document
from gangwar.files.source import Place, Source
from gangwar.problems import Code, Fault
from gangwar.schema.reports import BattleFile

Halves = list[Document[BattleFile]]


def group_halves(
    documents: Iterable[Document[BattleFile]], identities: Identities, referee: Referee
) -> tuple[dict[Meeting, Halves], Halves]:
    """The files of each battle, and those that were reported as copies and do not count."""
    agreed: dict[Source, Meeting] = {}
    for group in identities.halves:
        agreed |= dict.fromkeys((half.source for half in group), _agreed_meeting(group, referee))
    battles: defaultdict[Meeting, Halves] = defaultdict(list)
    for document in documents:
        meeting = agreed.get(document.source) or Meeting.of(document.data, referee.directory)
        battles[meeting].append(document)
    return battles, _join_near_misses(battles, referee)


def _agreed_meeting(halves: Halves, referee: Referee) -> Meeting:
    """The date and game of halves that share an id.

    The later date was written after midnight. The later game knows of a battle before this one.
    """
    source, file = min(halves, key=lambda half: (half.data.date, -half.data.game))
    for other in (h for h in halves if (h.data.date, h.data.game) != (file.date, file.game)):
        key = "game" if other.data.date == file.date else "date"
        message = (
            f"This file has the id of {source.file} and another `{key}`. "
            f"They count as one battle: game {file.game} of {file.date}."
        )
        fault = Fault(Code.HALVES_DISAGREE, message, f"Give both the same `{key}`.")
        referee.report(Place(other.source, (key,)), fault, lenient=True)
    return Meeting.of(file, referee.directory)


def _join_near_misses(battles: dict[Meeting, Halves], referee: Referee) -> Halves:
    """Report files that look like one battle but for the date or game, and count it once.

    Returns the files that it has taken out as copies.
    """
    copies = []
    latest: dict[tuple[str, ...], Meeting] = {}
    for meeting in sorted(battles):
        earlier, latest[meeting.gangs] = latest.get(meeting.gangs), meeting
        if not earlier or meeting.date - earlier.date > SLIP:
            continue
        halves, others = battles[meeting], battles[earlier]
        first, second = (finished_sides(each, referee.directory) for each in (others, halves))
        waivers = [*(side.waive for side in second.values()), *(h.data.waive for h in halves)]
        source, other = halves[0].source, others[0].source.file
        void = [any(half.data.skirmish for half in each) for each in (halves, others)]
        # On one day they differ in `game`, by which the player has said that there were two.
        may_be_copy = meeting.date != earlier.date and not any(void)
        if may_be_copy and is_copy(first, second, len(meeting.gangs), referee):
            if referee.report(Place(source), filed_twice("A side of this battle", other), waivers):
                copies += battles.pop(meeting)
                latest[meeting.gangs] = earlier
        elif second and first.keys().isdisjoint(second):
            # A skirmish is often left unfinished, so only one half of it can be a battle's.
            apart = all(void) if first else any(void)
            if not (apart or referee.waiver(Code.EARLIER_UNFINISHED, waivers)):
                key = "game" if meeting.date == earlier.date else "date"
                fault = _disagreement(other, key, getattr(meeting, key), getattr(earlier, key))
                referee.report(Place(source, (key,)), fault)
                halves += battles.pop(earlier)
    return copies


def _disagreement(other: str, key: str, ours: object, theirs: object) -> Fault:
    message = (
        f"This file and {other} are the halves of one battle, and disagree on its "
        f"`{key}`: {ours} and {theirs}."
    )
    hint = (
        f"Give both the same `{key}`, with a game that neither gang has used that day. "
        "If these are two battles, finish the earlier one first."
    )
    return Fault(Code.HALVES_DISAGREE, message, hint)
