"""Finishing a draft, and the verdict on a finished file, from which the last screen is drawn."""

import posixpath
from copy import deepcopy
from typing import Any

from gangwar.engine.model.events.fighters import StatusChanged
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Battle, Chapter
from gangwar.files.folder import KINDS, Document
from gangwar.files.writing import dump
from gangwar.form.arbitrator import effects
from gangwar.form.drafts.draft import Filed, Json
from gangwar.form.filing import Repository, file_path
from gangwar.form.interviews.correcting import keep_old_names, later_results
from gangwar.form.interviews.interview import Interview
from gangwar.form.interviews.layout import outcome, problem
from gangwar.form.records.battles import sides_of
from gangwar.form.records.calendar import Calendar, Setting
from gangwar.form.records.titles import Titles
from gangwar.form.records.unmerged import Files, merged, missing_from, with_foundations
from gangwar.names import both
from gangwar.problems import Code

_ONE_OR_A_LIST = ("winner", "replaces")


def written(calendar: Calendar, interview: Interview, setting: Setting, taken: Files) -> Filed:
    """The file that a draft comes to. `taken` are the phone's other unmerged files."""
    draft, data = interview.draft, deepcopy(interview.sheet.data) | setting.keys
    original = next(iter(calendar.originals(setting.past)), None)
    if original and draft.kind == "gangs":
        keep_old_names(interview.sheet, data, original.data)
    sole = {key: data[key][0] for key in _ONE_OR_A_LIST if len(data.get(key, ())) == 1}
    text = dump(data | sole, KINDS[draft.kind])
    # Two lists for one gang are alternatives, and either should get the plain name as its id.
    used = {*calendar.archive.paths, *(() if draft.kind == "gangs" else taken)}
    if (last := draft.latest) and last.path not in used and _succeeds(calendar, text, last):
        return Filed(path=last.path, text=text)
    stem = original and original.source.stem
    return Filed(path=file_path(draft.kind, data, draft.id, used, stem), text=text)


def _succeeds(calendar: Calendar, text: str, last: Filed) -> bool:
    """Whether a new version keeps the name of the last, for which other files may be waiting.

    Two files with one name cannot both be merged, so it must be able to stand in for the other.
    """
    was, now = (calendar.document(last.path, one) for one in (last.text, text))
    if not (was and now and hasattr(now.data, "date")) or was.data.date != now.data.date:
        return False
    if not last.path.startswith("battles/"):
        return True
    same_gangs = calendar.meeting(was).gangs == calendar.meeting(now).gangs
    return same_gangs and sides_of(calendar, [was]).keys() <= sides_of(calendar, [now]).keys()


def verdict(calendar: Calendar, file: Filed, unmerged: Files, today: str, titled: Titles) -> Json:
    """What `gangwar check` will make of a file, once the files that it waits for are merged."""
    files = with_foundations(calendar, [file.path], unmerged | {file.path: file.text})
    missing = missing_from(calendar, files)
    document, after = calendar.document(file.path, file.text), merged(calendar, files)
    assert document, "A draft that the schema turns away is never written."
    faults = [fault for fault in after.errors if fault.code is not Code.WAITS_FOR_FILE]
    replaces = list(document.data.replaces)
    may_be_late = file.path.startswith("battles/") and not (document.data.counts_from or replaces)
    later = None
    if replaces and not after.errors:
        since = calendar.first_day(document)
        later = later_results(calendar.play(calendar.past(since), since), after)
    problems = [problem(fault) for fault in faults if fault.file == file.path]
    elsewhere = [fault for fault in faults if fault.file != file.path]
    own = [found for found in after.problems if found.file == file.path]
    chapters = [c for c in after.chapters if any(source.file == file.path for source in c.sources)]
    battles = (chapter for chapter in chapters if isinstance(chapter, Battle))
    return {
        "path": file.path,
        "text": file.text,
        "sound": not after.errors,
        "sides": [gang for battle in battles for gang in sides_of(calendar, battle.halves)],
        "reasons": [titled(_stranded(missing))] if missing else [],
        "problems": titled.problems(problems),
        "reminders": [titled(problem(p)["message"]) for p in own if p.severity == "warning"],
        "deaths": _deaths_by_omission(after, file.path),
        "knockOn": [titled(f"In {fault.file}: {problem(fault)['message']}") for fault in elsewhere],
        "lateDay": calendar.late_day(today) if may_be_late else None,
        "waitsFor": {path: titled(path) for path in reversed(files) if path != file.path},
        "replaces": list(dict.fromkeys(map(titled, replaces))),
        "later": later,
        "announced": _announced(calendar, after, document),
        "changes": _changes(after, chapters, file.path),
    }


def _deaths_by_omission(campaign: Campaign, path: str) -> list[Json]:
    """Who dies of what a file leaves out, such as a ransom or the Doc, and by which rule.

    Such a death is placed at the side itself, and any other at the entry that caused it.
    """
    return [
        {"name": event.who(campaign.state), "cause": entry.rule}
        for entry in campaign.ledger
        if entry.place.file == path and entry.place.path[:-1] == ("gangs",)
        if isinstance(event := entry.event, StatusChanged) and event.status == "dead"
    ]


def _stranded(missing: list[str]) -> str:
    which = "which are" if missing[1:] else "which is"
    return (
        f"This was written on top of {both(missing)}, {which} not in that form on this phone or on "
        "the site, as far as this phone has seen."
    )


def ways_in(repository: Repository, file: Filed) -> Json:
    """Where a file can be handed in."""
    full_path = posixpath.normpath(posixpath.join(repository.folder, file.path))
    address = repository.new_file(full_path, file.text)
    return {
        "fullPath": full_path,
        "forge": repository.forge if address else None,
        "address": address,
        "prefilled": "&" in (address or ""),
        "fork": repository.new_fork,
        "upload": repository.upload,
    }


def _announced(calendar: Calendar, after: Campaign, document: Document[Any]) -> list[str]:
    """What a file does to the campaign as a whole."""
    source, file = document
    own = (entry for entry in after.ledger if entry.place.file == source.file and not entry.gang)
    told = [entry.event.told(after.state) for entry in own]
    if getattr(file, "house_rules", None) or getattr(file, "settings", None):
        before = calendar.play(calendar.past(file.date), file.date).referee
        told += [sentence for _, sentence in effects.of_house_rules(before, after.referee)]
        told += effects.of_settings(before, after.referee)
    return list(filter(None, told))


def _changes(campaign: Campaign, chapters: list[Chapter], path: str) -> list[Json]:
    """What one file does to each gang. Its `chapters` may hold other files too."""
    changes = [
        change
        for chapter in chapters
        for gang_id in chapter.after
        if (change := _change(campaign, chapter, gang_id, path))
    ]
    return sorted(changes, key=lambda change: -len(change["lines"]))


def _change(campaign: Campaign, chapter: Chapter, gang_id: str, path: str) -> Json | None:
    gang, before = campaign.state.gangs[gang_id], chapter.before.get(gang_id)
    entries = [e for e in chapter.entries if e.gang == gang_id and e.place.file == path]
    if not entries and (chapter.sources[1:] or before == chapter.after[gang_id]):
        return None
    return {
        "id": gang_id,
        "name": gang.name,
        "before": before and before._asdict(),
        "after": chapter.after[gang_id]._asdict(),
        "lines": list(filter(None, (outcome(entry, gang, with_rule=True) for entry in entries))),
    }
