"""What a pull request may hold, and still merge with nobody looking."""

from collections import Counter
from collections.abc import Iterator
from pathlib import PurePosixPath

from gangwar.disk.pictures import PHOTO_SUFFIXES
from gangwar.engine.model.events.gangs import Credits
from gangwar.engine.model.state import GangId
from gangwar.engine.replay.chapters import Battle
from gangwar.files.folder import IMAGES, is_ignored, kind_of
from gangwar.forge.git import Difference
from gangwar.names import counted, fold
from gangwar.views.lists import few
from gangwar.views.problems import census
from gangwar.views.review.changes import Comparison

MOST_FILES = 30
_REPORTS = ("battles", "downtime")


def objections_to_files(differences: list[Difference], folder: str) -> Iterator[str]:
    """These come first, so that nothing but new reports and photos is ever opened."""
    if not differences:
        yield "It changes nothing."
    if len(differences) > MOST_FILES:
        yield f"It has {counted(len(differences), 'file')}, and the most is {MOST_FILES}."
    for path, added, plain in differences:
        if not added:
            yield f"It changes or deletes {path}, which is there already."
        elif not plain:
            yield f"{path} is a link, or something else that is not a plain file."
        elif not _is_report_or_photo(PurePosixPath(path), folder):
            yield f"{path} is not a battle report, a downtime file or a photo."


def _is_report_or_photo(path: PurePosixPath, folder: str) -> bool:
    if not path.is_relative_to(folder):
        return False
    inner = path.relative_to(folder)
    if inner.is_relative_to(IMAGES):
        return inner.suffix.lower() in PHOTO_SUFFIXES and "/." not in str(inner)
    return kind_of(str(inner)) in _REPORTS and not is_ignored(str(inner))


def objections_to_content(change: Comparison, players: set[str]) -> Iterator[str]:
    """`change` only adds files. `players` are the folded names that its author plays under."""
    if change.before.errors:
        yield f"The campaign has {census(change.before.errors)} already, to be mended first."
    elif change.after.errors:
        for error in change.after.errors:
            place = f"{error.file}, line {error.line}"
            yield f"With the newest reports, {place} fails: {error.message} {change.hint(error)}"
    else:
        own = {
            gang.id for gang in change.after.state.gangs.values() if fold(gang.player) in players
        }
        yield from _trespasses(change, own)
        yield from _departures(change)
        yield from _changes_to_the_past(change)


def _trespasses(change: Comparison, own: set[GangId]) -> Iterator[str]:
    if not own:
        yield "Its author plays no gang of this campaign."
        return
    for edit in change.edits:
        if own.isdisjoint(map(change.after.referee.id_of, edit.latest.data.gangs)):
            yield f"Its author does not play in {edit.file}."
    # A player may hand in the whole of a new battle, if their own side of it is finished.
    whole = [
        new
        for old, new in change.chapters
        if isinstance(new, Battle) and not old and own & {*new.gangs} - {*new.unfinished}
    ]
    carried = {source.file for battle in whole for source in battle.sources}
    for gang, edit, _ in change.sides():
        if gang.id not in own and edit.file not in carried:
            yield f"{edit.file} writes for {gang.name}, played by {gang.player}."
    for gang_id, paid in _payments(change, whole).items():
        if gang_id not in own:
            gang = change.after.state.gangs[gang_id]
            yield f"It has {gang.name}, played by {gang.player}, pay {counted(paid, 'credit')}."


def _payments(change: Comparison, whole: list[Battle]) -> Counter[GangId]:
    """What the new files have each gang pay, bar in a whole battle that has its finished side.

    A ransom is written on one side and paid by another, which must be there to be seen.
    """
    seen = {(battle, gang) for battle in whole for gang in {*battle.gangs} - {*battle.unfinished}}
    paid = Counter[GangId]()
    for chapter in (new for _, new in change.chapters if new):
        for entry in chapter.entries:
            event, gang = entry.event, entry.gang
            unseen = entry.place.file in change.edited and (chapter, gang) not in seen
            if gang and unseen and isinstance(event, Credits) and event.amount < 0:
                paid[gang] -= event.amount
    return paid


def _departures(change: Comparison) -> Iterator[str]:
    """A waiver that nothing needs yet counts too, since a later file could wake it."""
    for edit in change.edits:
        if _has_waiver(edit.latest.source.tree):
            yield f"{edit.file} waives a rule."
    for note in change.after.problems:
        if note.severity == "note" and change.is_new(note):
            yield f"{note.file}, line {note.line}: {note.message}"


def _has_waiver(value: object) -> bool:
    if isinstance(value, dict):
        return any(fold(key) == "waive" or _has_waiver(inner) for key, inner in value.items())
    return isinstance(value, list) and any(map(_has_waiver, value))


def _changes_to_the_past(change: Comparison) -> Iterator[str]:
    for edit in change.rewrites():
        yield f"{edit.file} changes what had been accepted."
    if moved := [new.sources[0].file for _, new in change.moved()]:
        yield f"It changes later results, in {few(moved)}."
