"""What a change to the past does to all that came after it, in words."""

from collections.abc import Iterator

from gangwar.engine.model.state import Figures, Gang
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Chapter
from gangwar.views.chronicle.episodes import KINDS, Episode
from gangwar.views.formats import overview_of
from gangwar.views.review.changes import Comparison


def later_results(change: Comparison, with_paths: bool = False) -> Iterator[str]:
    """A line for each battle, trip or ruling that was left alone and comes out differently."""
    overview = overview_of(change.after)
    for old, new in change.moved():
        name = path = new.sources[0].file
        if kind := KINDS.get(type(new)):
            episode = Episode(new, kind, overview, [])
            name = f"{episode.title}, {episode.when}" + (f", in {path}" if with_paths else "")
        yield f"{name}: {'; '.join(_shifts(change, old, new)) or 'its fighters fare differently'}."


def records_and_places(change: Comparison) -> Iterator[str]:
    """A line for each gang whose record, or whose place in the standings, is not what it was."""
    old = {change.old.gang_id(gang.id): told for gang, told in _standings(change.before)}
    for gang, now in _standings(change.after):
        was = old.get(gang.id, now)
        if shifts := [f"{key} {was[key]} → {now[key]}" for key in now if was[key] != now[key]]:
            yield f"{gang.name}: {', '.join(shifts)}."


def _standings(campaign: Campaign) -> Iterator[tuple[Gang, dict[str, int]]]:
    for place, gang in enumerate(campaign.standings, 1):
        yield gang, {"wins": gang.wins, "draws": gang.draws, "losses": gang.losses, "place": place}


def _shifts(change: Comparison, old: Chapter, new: Chapter) -> Iterator[str]:
    before = {change.old.gang_id(gang_id): figures for gang_id, figures in old.after.items()}
    for gang_id, figures in new.after.items():
        if before.get(gang_id, figures) != figures:
            yield f"{change.after.state.gangs[gang_id].name} {_figures(before[gang_id], figures)}"
    if old.phase != new.phase:
        yield f"falls in {new.phase}, not {old.phase}"
    for entry in change.undone(old, new):
        if entry.gang is None and (told := entry.event.told(change.before.state)):
            yield f"“{told}” comes out differently"


def _figures(old: Figures, new: Figures) -> str:
    moved = {
        name: f"{name} {was} → {now}"
        for name, was, now in zip(Figures._fields, old, new, strict=True)
        if was != now
    }
    if len(moved) > 1:  # Wealth follows from the rest, and is news only when it moves alone.
        moved.pop("wealth", None)
    return ", ".join(moved.values())
