"""The life of a report, from a draft on a phone to a file on the site.

    draft ──finish──▶ finished ◀──what it names is merged── waiting
      ▲                  │                                     │
      └──────edit────────┴──────────────┬──────────────────────┘
                                        ├── its file is merged ──▶ on the site
                                        └── another is, in its place ──▶ overtaken

Only the player moves a report between the first three. Its state is read off its ids, and nothing
here changes it.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from gangwar.engine.replay.chapters import Battle
from gangwar.files.folder import Document
from gangwar.form.drafts.draft import Draft
from gangwar.form.filing import mark_of
from gangwar.form.records.battles import is_marked, sides_of
from gangwar.form.records.calendar import Calendar
from gangwar.names import fold
from gangwar.schema.base import Model

PLACING_KEYS = {"id", "date", "game", "after", "counts_from", "replaces", "joined"}
"""The keys of a file that say which filing it is, and where it comes."""


class ReportState(StrEnum):
    DRAFT = "draft"
    FINISHED = "finished"
    """Its file is fixed, and can be merged."""
    WAITING = "waiting"
    """Its file is fixed, and names another that the site does not have yet."""
    ON_THE_SITE = "on the site"
    OVERTAKEN = "overtaken"
    """The site has another version of it, or of one of its sides."""


class ReportStatus(NamedTuple):
    state: ReportState
    published: tuple[Document[Any], ...] = ()
    """The site's files for the same filing."""

    @property
    def is_settled(self) -> bool:
        """Whether the site has this filing, so that handing it in would count it twice."""
        return self.state in (ReportState.ON_THE_SITE, ReportState.OVERTAKEN)


def status_of(calendar: Calendar, draft: Draft) -> ReportStatus:
    archive = calendar.archive
    own = calendar.finished(draft.file)
    if published := _published(calendar, draft, own):
        # A corrected file's text is no longer published. It is this one, if there was no other.
        corrected = own and own.source.file in archive.index.corrected and not draft.handed[1:]
        same = own and (
            corrected
            or (_has_sides(calendar, published, own) and has_the_rest(calendar, draft, published))
        )
        return ReportStatus(
            ReportState.ON_THE_SITE if same else ReportState.OVERTAKEN, tuple(published)
        )
    if not own:
        return ReportStatus(ReportState.DRAFT)
    waits = not all(map(archive.current, getattr(own.data, "after", ())))
    return ReportStatus(ReportState.WAITING if waits else ReportState.FINISHED)


def differing_sides(
    calendar: Calendar, published: tuple[Document[Any], ...], own: Document[Any]
) -> list[str]:
    """The gangs whose side of a battle is finished both here and on the site, but not alike."""
    theirs = sides_of(calendar, published)
    return [g for g, side in sides_of(calendar, [own]).items() if theirs.get(g, side) != side]


def published_paths(calendar: Calendar, draft: Draft) -> list[str]:
    """The site's files that have one of a draft's ids or paths."""
    archive, own = calendar.archive, calendar.finished(draft.file)
    marks = filter(None, {*draft.marks, getattr(own and own.data, "id", None)})
    return [path for m in marks if (path := archive.current(m) or archive.index.ids.get(fold(m)))]


def _published(calendar: Calendar, draft: Draft, own: Document[Any] | None) -> list[Document[Any]]:
    """The site's files that take the draft's place. A battle's other half alone does not."""
    archive = calendar.archive
    if replaces := own.data.replaces if own else draft.corrects:
        paths = [archive.index.corrected.get(path) for path in replaces]
    elif draft.kind == "gangs":
        gang = archive.index.directory.get(fold(own.data.name)) if own else None
        paths = [*map(archive.current, draft.marks), archive.index.founded.get(gang or "")]
    else:
        paths = [*published_paths(calendar, draft), *_left_by_0_2(calendar, draft, own)]
    found = [archive.document(path) for path in sorted(filter(None, set(paths)))]
    if draft.kind != "battles":
        return found
    if not (battle := _battle(calendar, draft, found, None if replaces else own)):
        return []
    mine = sides_of(calendar, [own]).keys() if own else set(draft.sides)
    is_other_half = battle.named_gangs == set(draft.gangs) and mine.isdisjoint(
        sides_of(calendar, battle.halves).keys()
    )
    return [] if mine and is_other_half and not replaces else battle.halves


def _battle(
    calendar: Calendar, draft: Draft, found: list[Document[Any]], own: Document[Any] | None
) -> Battle | None:
    """The site's battle that has one of some files, or else the same date, game and gangs."""
    if not (known := found or ([own] if own else [])):
        return None
    chapters = calendar.chapters(calendar.past(calendar.first_day(known[0])))
    battles = (chapter for chapter in chapters if isinstance(chapter, Battle))
    if found:
        return next((b for b in battles if is_marked(b, {found[0].source.file})), None)
    twins = (battle for battle in battles if battle.meeting == calendar.meeting(known[0]))
    return next((b for b in twins if not is_marked(b, draft.apart)), None)


def _left_by_0_2(calendar: Calendar, draft: Draft, own: Document[Any] | None) -> list[str]:
    """Version 0.2.0 wrote no id. Its files are known by the mark in their names, or as copies."""
    days, ending = calendar.archive.index.days, f"-{mark_of(draft.ids[0])}.yml"
    if not draft.ids[0].isdecimal() or (own and own.data.id):
        return []
    start = f"{draft.kind}/{draft.heading.get('date')}"
    paths = [path for path in days if path.startswith(start) and path.endswith(ending)]
    if own:
        nearby = calendar.read(calendar.past(calendar.first_day(own)).files).documents
        paths += [source.file for source, file in nearby if file == own.data]
    return paths


def _has_sides(calendar: Calendar, published: list[Document[Any]], own: Document[Any]) -> bool:
    """Whether the site has each side of a battle as a finished file does. It may have more."""
    if not own.source.file.startswith("battles/"):
        return True
    return sides_of(calendar, [own]).items() <= sides_of(calendar, published).items()


def has_the_rest(calendar: Calendar, draft: Draft, published: Sequence[Document[Any]]) -> bool:
    """Whether the site's files say all that a draft's file does, apart from a battle's sides."""
    if not (own := calendar.finished(draft.file)):
        return False
    keys = own.data.model_fields_set - PLACING_KEYS
    # Another phone's file may be dated across midnight. This phone's own was given a new date.
    if any(source.file in draft.marks for source, _ in published):
        keys |= own.data.model_fields_set & {"date"}
    if draft.kind == "battles":
        if calendar.meeting(own).gangs != calendar.meeting(published[0]).gangs:
            return False
        keys -= {"gangs"}
    return all(any(_has(file, own.data, key) for _, file in published) for key in keys)


def _has(theirs: Model, ours: Model, key: str) -> bool:
    """Two phones that join put their stories and their photos together."""
    whole, part = getattr(theirs, key, None), getattr(ours, key)
    if key == "story":
        return str(part).strip() in str(whole)
    return set(part) <= set(whole or ()) if key == "photos" else bool(whole == part)
