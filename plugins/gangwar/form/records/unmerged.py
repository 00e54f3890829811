"""The finished files on a phone that the site does not have yet, and whether they still pass."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from gangwar.engine.replay.campaign import Campaign
from gangwar.form.drafts.draft import Draft, Filed
from gangwar.form.records.archive import OutOfReach
from gangwar.form.records.calendar import Calendar
from gangwar.form.records.lifecycle import ReportState, status_of

Files = dict[str, str]
"""Texts by path."""


class Foundations(NamedTuple):
    sound: Files
    """The files that pass together, on which a draft may build."""
    broken: list[str]
    """The ids of this phone's drafts whose files no longer pass."""


def unmerged_files(calendar: Calendar, draft: Draft | None, others: list[Draft]) -> Files:
    """The latest file of each of a draft's `others`, and then the files that links brought."""
    drafts = [*others, *filter(None, [draft])]
    # A link may bring back an old version of one of the phone's own.
    known = {file.path for one in drafts for file in one.handed}
    own = [
        other.model_copy(update={"file": other.latest})
        for other in others
        if not _is_disowned(calendar, other)
    ]
    brought = [
        _as_draft(calendar, file)
        for one in drafts
        if one.state != ReportState.ON_THE_SITE
        for file in one.brought
        if file.path not in known
    ]
    files: Files = {}
    for one in (*own, *brought):
        with suppress(OutOfReach):
            if (
                one.file
                and one.state != ReportState.ON_THE_SITE
                and not status_of(calendar, one).is_settled
            ):
                files.setdefault(one.file.path, one.file.text)
    return files


def _is_disowned(calendar: Calendar, draft: Draft) -> bool:
    """Whether its last file was half of a battle that its player has since said it is not."""
    last = calendar.finished(draft.latest)
    return getattr(last and last.data, "id", None) in draft.apart


def _as_draft(calendar: Calendar, file: Filed) -> Draft:
    document = calendar.document(file.path, file.text)
    gangs = [calendar.id_of(name) for name in getattr(document and document.data, "gangs", ())]
    stated = {"id": "brought", "kind": file.path.partition("/")[0], "gangs": gangs}
    return Draft.model_validate(stated | {"file": file if document else None})


def with_foundations(calendar: Calendar, paths: Iterable[str], files: Mapping[str, str]) -> Files:
    """Those of some paths that are unmerged, and every unmerged file that they name in turn."""
    found: Files = {}
    waiting = list(paths)
    while waiting:
        if (path := waiting.pop()) in files and path not in found:
            found[path] = files[path]
            waiting += _named_by(calendar, path, files[path])
    return found


def missing_from(calendar: Calendar, files: Mapping[str, str]) -> list[str]:
    """What some files name that is neither among them nor on the site."""
    names = (name for file in files.items() for name in _named_by(calendar, *file))
    return sorted(
        {name for name in names if name not in files and not calendar.archive.current(name)}
    )


def _named_by(calendar: Calendar, path: str, text: str) -> Iterator[str]:
    document = calendar.document(path, text)
    yield from getattr(document and document.data, "after", ())


def merged(calendar: Calendar, files: Mapping[str, str]) -> Campaign:
    """The campaign as it would be with some files merged, with figures for all that they change."""
    documents = list(filter(None, (calendar.document(*file) for file in files.items())))
    since = min(map(calendar.first_day, documents))
    past = calendar.past(since, files)
    # What a correction replaces may have come before it.
    corrects = any(file.replaces for _, file in documents)
    return calendar.play(past, since) if corrects else calendar.play_unmerged(past)


def passes(calendar: Calendar, files: Mapping[str, str]) -> bool:
    return not merged(calendar, files).errors


def foundations(calendar: Calendar, draft: Draft, others: list[Draft]) -> Foundations:
    """What a draft may build on: never its own earlier file, nor one that follows that."""
    files = unmerged_files(calendar, draft, others)
    versions = {file.path for file in draft.handed}
    own = {other.latest.path: other.id for other in others if other.latest}
    found = Foundations({}, [])
    for path in files:
        needed = with_foundations(calendar, [path], files)
        if not versions.isdisjoint([*needed, *missing_from(calendar, needed)]):
            continue
        with suppress(OutOfReach):
            if passes(calendar, needed) and passes(calendar, found.sound | needed):
                found.sound.update(needed)
            elif path in own:
                found.broken.append(own[path])
    return found
