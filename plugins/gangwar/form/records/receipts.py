"""What has become of a player's finished file, going by its content and not by its name."""

from typing import Literal

from gangwar.form.drafts.draft import Filed
from gangwar.form.records.calendar import Calendar
from gangwar.names import fold
from gangwar.schema.base import Model
from gangwar.schema.reports import BattleFile

Receipt = Literal["published", "changed", "rival", ""]
"""The site has a file; or another version of it; or someone else's in its place; or nothing."""


def receipt(calendar: Calendar, file: Filed) -> Receipt:
    mine, recent, archive = calendar.read((file,)), calendar.recent, calendar.archive
    if _copy_of(calendar, file):
        return "published"
    replaces = [path for _, own in mine.documents for path in getattr(own, "replaces", ())]
    for _, gang in () if replaces else mine.gangs:
        if archive.index.players.get(fold(gang.name), gang.player) != gang.player:
            return "rival"
        if any(fold(new.name) == fold(gang.name) and not new.replaces for _, new in recent.gangs):
            return "changed"
        if fold(gang.name) in archive.index.players:
            return "published"
    if archive.current(file.path):
        # An older file's text is not fetched just to compare it.
        compared = file.path in archive.recent.files and file.path in archive.index.days
        return "changed" if compared else "published"
    if replaces:
        return "rival" if any(path in archive.index.corrected for path in replaces) else ""
    others = list(map(calendar.fixture, recent.battles))
    taken = any(
        own.finished & own.finished_in(others) for own in map(calendar.fixture, mine.battles)
    )
    return "rival" if taken else ""


def earlier_versions(calendar: Calendar, handed: list[Filed]) -> list[str]:
    """The site's files that came from a draft, which a new version would replace."""
    on_site = [file for file in handed if receipt(calendar, file) in ("published", "changed")]
    return sorted({_copy_of(calendar, file) or file.path for file in on_site})


def _copy_of(calendar: Calendar, file: Filed) -> str | None:
    mine, recent = calendar.read((file,)), calendar.recent
    copies = (
        source.file
        for _, own in mine.documents
        for source, published in recent.documents
        if _covers(published, own)
    )
    return next(copies, None)


def _covers(published: Model, own: Model) -> bool:
    """Whether a file says all that another does. A battle's may have more sides finished."""
    if not (isinstance(published, BattleFile) and isinstance(own, BattleFile)):
        return published == own
    return (
        published.gangs.keys() == own.gangs.keys()
        and all(
            side.unfinished or published.gangs[gang] == side for gang, side in own.gangs.items()
        )
        and all(getattr(published, key) == value for key, value in own if key != "gangs")
    )
