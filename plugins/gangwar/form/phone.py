"""Which of a phone's drafts a tap or a link leads to, and what to do once the site has one."""

import datetime as dt
from collections.abc import Iterator
from typing import Any

from gangwar.engine.replay.identity import ids_of
from gangwar.engine.replay.meetings import SLIP
from gangwar.files.folder import Document
from gangwar.form.drafts.draft import Draft, Json
from gangwar.form.records.battles import identify, is_marked, sides_of
from gangwar.form.records.calendar import Calendar
from gangwar.form.records.lifecycle import (
    ReportState,
    ReportStatus,
    differing_sides,
    has_the_rest,
    status_of,
)
from gangwar.form.records.titles import title_of
from gangwar.form.records.unmerged import foundations
from gangwar.names import both
from gangwar.schema.values import Misread, read_date

_AN_EVENING = 12 * 60 * 60 * 1000
"""In milliseconds."""


def _battles_of(gangs: list[str], drafts: list[Draft]) -> list[Draft]:
    """The drafts of battles between just these gangs, oldest first."""
    alike = (d for d in drafts if d.kind == "battles" and set(d.gangs) == set(gangs))
    return sorted((d for d in alike if not d.corrects and _date(d)), key=lambda d: d.begun_at)


def _date(draft: Draft) -> dt.date | None:
    try:
        return read_date(draft.heading.get("date", ""))
    except Misread:
        return None


def other_games(draft: Draft, others: list[Draft]) -> list[str]:
    """The ids of the phone's other recent battles of the same gangs."""
    alike = _battles_of(draft.gangs, others) if draft.kind == "battles" else []
    return [other.ids[0] for other in alike if abs(other.updated - draft.updated) < 4 * _AN_EVENING]


def under_way(
    calendar: Calendar, gangs: list[str], drafts: list[Draft], today: str, now: int
) -> Draft | None:
    """The game that some gangs are in the middle of, even if it began before midnight."""
    for draft in reversed(_battles_of(gangs, drafts)):
        tonight = draft.heading["date"] == today or now - draft.updated < _AN_EVENING
        if tonight and not draft.handed and status_of(calendar, draft).state is ReportState.DRAFT:
            return draft
    return None


def other_half(calendar: Calendar, path: str, gang: str, drafts: list[Draft]) -> Draft | None:
    """The draft that already has a gang's side of the battle that a published file began."""
    battle = calendar.archive.document(path)
    for draft in _battles_of(list(calendar.meeting(battle).gangs), drafts):
        date = _date(draft)
        if not date or gang not in draft.sides or abs(date - battle.data.date) > SLIP:
            continue
        others = [other for other in drafts if other is not draft]
        past = calendar.past(calendar.first_day(battle), foundations(calendar, draft, others).sound)
        begun = identify(calendar, draft, date, calendar.chapters(past), others).begun
        if begun and is_marked(begun, {path}) and not status_of(calendar, draft).is_settled:
            return draft
    return None


def partners(calendar: Calendar, theirs: Draft, drafts: list[Draft]) -> tuple[list[Draft], bool]:
    """The drafts that a link may be joined with, likeliest first, and whether that is certain."""
    same = (d for d in drafts if d.kind == theirs.kind and not set(d.ids).isdisjoint(theirs.ids))
    if known := [draft for draft in same if draft.corrects == theirs.corrects]:
        return known[:1], True
    date = _date(theirs)
    if theirs.kind != "battles" or theirs.corrects or not date:
        return [], False
    found = [
        draft
        for draft in _battles_of(theirs.gangs, drafts)
        if abs((_date(draft) or date) - date) <= SLIP
        if set(draft.marks).isdisjoint(theirs.apart) and set(theirs.marks).isdisjoint(draft.apart)
        if not status_of(calendar, draft).is_settled
    ]

    def unlikeness(draft: Draft) -> tuple[bool, bool]:
        return bool(draft.winner) and draft.winner != theirs.winner, _date(draft) != date

    return sorted(found, key=unlikeness), False


def settled(calendar: Calendar, draft: Draft, found: ReportStatus) -> Json:
    """What the player is told of a report that the site has, and what they can still do."""
    paths = [source.file for source, _ in found.published]
    own = calendar.finished(draft.file)
    told: Json = {"state": found.state, "paths": paths, "options": [], "corrections": []}
    told["title"] = "This is on the site"
    if found.state is ReportState.ON_THE_SITE:
        return told | {"text": "There is no need to hand it in again."}
    if draft.kind == "gangs" and not draft.corrects:
        gang = found.published[0].data
        if gang.player != draft.heading.get("player", "").strip():
            rename = {"label": "Give mine another name", "edit": {"handed": []}}
            text = f"The site has another gang called {gang.name}, which {gang.player} plays."
            return told | {"title": "That name is taken", "text": text, "options": [rename]}
    told["text"] = (
        f"The site has another version, {title_of(calendar, found.published[0])}. "
        "Handing this one in would count it twice. If the site's is right, there is nothing to do."
    )
    whole = {"label": "Correct the site's with this phone's", "sides": draft.sides}
    if draft.kind != "battles" or {*calendar.meeting(found.published[0]).gangs} != {*draft.gangs}:
        return told | {"corrections": [whole]}
    there = sides_of(calendar, found.published)
    left = [gang for gang in draft.sides if gang not in there]
    if left and not draft.corrects:
        told["title"] = "Part of this is on the site"
        told["text"] = f"The site still waits for the side of {_names(calendar, left)}."
    differing = [gang for gang in draft.sides if gang in there]
    if own:
        differing = differing_sides(calendar, found.published, own)
    corrections = [
        {
            "label": f"Correct the side of {_names(calendar, sides)} with this phone's",
            "sides": sides,
        }
        for sides in [*([gang] for gang in differing), *([differing] if differing[1:] else [])]
    ]
    if (own or not corrections) and not (left or has_the_rest(calendar, draft, found.published)):
        label = "Correct only the result, date or story with this phone's"
        corrections.append({"label": label, "sides": []})
    return told | {
        "options": [] if draft.corrects else list(_ways_on(calendar, draft, found.published, left)),
        "corrections": corrections,
    }


def _ways_on(
    calendar: Calendar, draft: Draft, published: tuple[Document[Any], ...], left: list[str]
) -> Iterator[Json]:
    """The edits after which an overtaken battle can be handed in."""
    ids = [id_ for source, _ in published for id_ in ids_of(source)]
    marks = [*ids, *(source.file for source, _ in published)]
    if left:
        edit = {"own": left, "shared": [*draft.ids, marks[0]]}
        yield {"label": f"Go on with just the side of {_names(calendar, left)}", "edit": edit}
    if set(marks).isdisjoint(draft.marks):
        yield {"label": "No, mine is another game", "edit": {"apart": [*draft.apart, *marks]}}


def _names(calendar: Calendar, gangs: list[str]) -> str:
    return both(map(calendar.name_of, gangs))
