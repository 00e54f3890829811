"""What has become of a player's finished file, going by its content and not by its name."""

from typing import Literal

from gangwar.form.archive import Calendar, read_texts
from gangwar.form.draft import Filed
from gangwar.names import fold
from gangwar.schema.base import Model
from gangwar.schema.reports import BattleFile

Standing = Literal["published", "changed", "rival", ""]
"""The site has a file; or another version of it; or someone else's in its place; or nothing."""


def standing(calendar: Calendar, file: Filed) -> Standing:
    mine, recent = read_texts((file,)), calendar.recent
    if _copy_of(calendar, file):
        return "published"
    for _, gang in mine.gangs:
        players = [new.player for _, new in recent.gangs if fold(new.name) == fold(gang.name)]
        if player := next(iter(players), None):
            return "changed" if player == gang.player else "rival"
        player = calendar.player_of(gang.name)
        return "" if not player else "published" if player == gang.player else "rival"
    if file.path in calendar.archive.published:
        # The form has no text of an older file to compare.
        return "changed" if file.path in calendar.archive.checkpoints[-1].files else "published"
    others = calendar.fixtures(recent)
    taken = any(own.finished & own.finished_in(others) for own in calendar.fixtures(mine))
    return "rival" if taken else ""


def earlier_versions(calendar: Calendar, handed: list[Filed]) -> list[str]:
    """The site's files that came from a draft, which a new version would replace."""
    on_site = [file for file in handed if standing(calendar, file) in ("published", "changed")]
    return sorted({_copy_of(calendar, file) or file.path for file in on_site})


def _copy_of(calendar: Calendar, file: Filed) -> str | None:
    mine, recent = read_texts((file,)), calendar.recent
    copies = (
        source.file
        for _, own in (*mine.gangs, *mine.battles, *mine.downtime)
        for source, published in (*recent.gangs, *recent.battles, *recent.downtime)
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
