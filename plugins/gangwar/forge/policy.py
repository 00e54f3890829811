"""What a pull request may hold, and still merge with nobody looking."""

from collections import Counter
from collections.abc import Iterator
from pathlib import PurePosixPath

from gangwar.disk.pictures import PHOTO_SUFFIXES
from gangwar.engine.model.events.belongings import TerritoryGained
from gangwar.engine.model.events.gangs import Credits
from gangwar.engine.model.ledger import Entry
from gangwar.engine.model.state import GangId
from gangwar.engine.replay.chapters import Battle, Chapter, Downtime
from gangwar.files.folder import IMAGES, is_ignored, kind_of
from gangwar.forge.git import Difference
from gangwar.names import counted, fold
from gangwar.problems import Code, Problem
from gangwar.views.lists import few
from gangwar.views.problems import census
from gangwar.views.review.changes import Comparison
from gangwar.views.review.edits import Edit

MOST_FILES = 30
_REPORTS = ("battles", "downtime")


def objections_to_files(differences: list[Difference], folder: str) -> Iterator[str]:
    """Objections to the paths alone, so that nothing but new reports and photos is opened."""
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


def is_waiting(error: Problem) -> bool:
    """Whether an error says only that a file which is named under `after` has yet to arrive."""
    return error.code is Code.WAITS_FOR_FILE


def objections_to_content(change: Comparison, players: set[str]) -> Iterator[str]:
    """Objections to what new files say. `players` are the folded names of their author."""
    # A file that was merged ahead of one that it follows must not keep that one out.
    broken = [error for error in change.before.errors if not is_waiting(error)]
    if broken:
        yield f"The campaign has {census(broken)} already, to be mended first."
    elif change.after.errors:
        for error in change.after.errors:
            place = f"{error.file}, line {error.line}"
            yield f"With the newest reports, {place} fails: {error.message} {change.hint(error)}"
    else:
        own = {
            gang.id for gang in change.after.state.gangs.values() if fold(gang.player) in players
        }
        yield from _acts_for_others(change, own)
        yield from _departures_from_the_rules(change)
        yield from _changes_to_the_past(change)


def _acts_for_others(change: Comparison, own: set[GangId]) -> Iterator[str]:
    """Whatever the new files do in the name of a gang that their author does not play."""
    if not own:
        yield "Its author plays no gang of this campaign."
        return
    conceded = {edit.file for edit in change.edits if _is_concession(change, edit, own)}
    for edit in change.edits:
        playing = map(change.after.referee.id_of, edit.latest.data.gangs)
        if own.isdisjoint(playing) and edit.file not in conceded:
            yield f"Its author does not play in {edit.file}."
    # A player may hand in the whole of a new battle, if their own side of it is finished.
    whole = [
        new
        for old, new in change.chapters
        if isinstance(new, Battle) and not old and own & {*new.gangs} - {*new.unfinished}
    ]
    carried = {source.file for battle in whole for source in battle.sources}
    for gang, edit, _ in change.sides():
        if gang.id not in own and edit.file not in carried | conceded:
            yield f"{edit.file} writes for {gang.name}, played by {gang.player}."
    for gang_id, paid in _payments(change, whole).items():
        if gang_id not in own:
            gang = change.after.state.gangs[gang_id]
            yield f"It has {gang.name}, played by {gang.player}, pay {counted(paid, 'credit')}."
    for file, gain in _gains_outside_battle(change):
        if gain.giver and gain.giver not in own:
            holder = change.after.state.gangs[gain.giver]
            yield (
                f"{file} takes {gain.territory.name} from {holder.name}, played by "
                f"{holder.player}. It would merge itself if that player handed it in."
            )


def _is_concession(change: Comparison, edit: Edit, own: set[GangId]) -> bool:
    """Whether all that a file does for other gangs is to `claim` its author's own territories."""
    id_of = change.after.referee.id_of
    others = [side for name, side in edit.latest.data.gangs.items() if id_of(name) not in own]
    givers = [gain.giver for file, gain in _gains_outside_battle(change) if file == edit.file]
    return (
        all(side.model_fields_set == {"claim"} for side in others)
        and bool(givers)
        and own.issuperset(givers)
    )


def _gains_outside_battle(change: Comparison) -> Iterator[tuple[str, TerritoryGained]]:
    """Each territory that a new downtime file hands to a gang, with the file."""
    for chapter, entry in _new_entries(change):
        if isinstance(chapter, Downtime) and isinstance(entry.event, TerritoryGained):
            yield entry.place.file, entry.event


def _new_entries(change: Comparison) -> Iterator[tuple[Chapter, Entry]]:
    """What the new files write in the ledger."""
    for chapter in (new for _, new in change.chapters if new):
        yield from ((chapter, e) for e in chapter.entries if e.place.file in change.edited)


def _payments(change: Comparison, whole: list[Battle]) -> Counter[GangId]:
    """The credits that the new files take from each gang, such as a ransom that an enemy writes.

    A gang whose own side is finished in one of the `whole` battles has agreed to pay there.
    """
    seen = {(battle, gang) for battle in whole for gang in {*battle.gangs} - {*battle.unfinished}}
    paid = Counter[GangId]()
    for chapter, entry in _new_entries(change):
        event, gang = entry.event, entry.gang
        if gang and (chapter, gang) not in seen and isinstance(event, Credits) and event.amount < 0:
            paid[gang] -= event.amount
    return paid


def _departures_from_the_rules(change: Comparison) -> Iterator[str]:
    """Each new note and waiver. An unused waiver counts, since a later file could need it."""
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
    # One night's reports arrive in any order, so they may move each other's figures.
    night = min((chapter.day for chapter, _ in _new_entries(change) if chapter.day), default=None)
    moved = [
        new.sources[0].file
        for _, new in change.moved()
        if new.day != night or not isinstance(new, Battle | Downtime)
    ]
    if moved:
        yield f"It changes later results, in {few(moved)}."
