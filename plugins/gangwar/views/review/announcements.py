"""What a club would want to hear of a change to its campaign."""

from collections.abc import Iterator
from typing import NamedTuple

from gangwar.engine.model.events.belongings import TerritoryGained, TerritoryLost
from gangwar.engine.model.events.fighters import RoleChanged, StatusChanged
from gangwar.engine.model.ledger import Event
from gangwar.engine.replay.chapters import Battle, Chapter, Ruling
from gangwar.views.chronicle.episodes import Episode
from gangwar.views.chronicle.history import History
from gangwar.views.formats import overview_of
from gangwar.views.review.changes import Comparison


class Announcement(NamedTuple):
    title: str
    lines: list[str]
    episode: Episode | None
    """The episode whose page tells more, or None for the front page."""


def announcements(change: Comparison, history: History) -> Iterator[Announcement]:
    """New results, deaths, territory, Leaders and news, and then any change at the top.

    `history` is of the campaign after the change.
    """
    state = change.after.state
    episodes = {episode.chapter: episode for episode in history.episodes}
    for old, new in change.chapters:
        if not new or not (episode := episodes.get(new)) or episode.kind == "founding":
            continue
        lines = [
            f"{state.gangs[entry.gang].name}: {entry.event.told(state)}"
            for entry in change.added(old, new)
            if entry.gang and _is_worth_telling(entry.event)
        ]
        if isinstance(old, Battle) and _result_differs(change, old, new):
            yield Announcement(f"Corrected: {episode.title}", lines, episode)
        elif isinstance(new, Ruling) and new.file.title:
            if lines or not (isinstance(old, Ruling) and old.file.title):
                yield Announcement(new.file.title, lines, episode)
        elif lines or (episode.counts and not old):
            yield Announcement(episode.title, lines, episode)
    if lines := list(_at_the_top(change)):
        yield Announcement(change.after.settings.name, lines, None)


def _is_worth_telling(event: Event) -> bool:
    match event:
        case StatusChanged(status="dead") | RoleChanged(category="leader") | TerritoryGained():
            return True
        case TerritoryLost(taker=None):  # Otherwise the taker's gain tells of it.
            return True
    return False


def _result_differs(change: Comparison, old: Battle, new: Chapter) -> bool:
    winners = {change.old.gang_id(each) if isinstance(each, str) else each for each in old.winners}
    return isinstance(new, Battle) and winners != set(new.winners)


def _at_the_top(change: Comparison) -> Iterator[str]:
    before, after = change.before, change.after
    if before.format is not after.format:
        return
    overview = overview_of(after)
    if (phase := after.state.progress.phase) != before.state.progress.phase:
        yield "The campaign is over." if overview.over else f"A new phase begins: {phase.title()}."
    yield from overview.news_since(before)
