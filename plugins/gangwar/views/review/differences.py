"""How a gang's roster differs between two versions of a campaign, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator

from gangwar.engine.model.state import Gang, Item, pieces
from gangwar.views.lists import tallied
from gangwar.views.review.changes import Comparison


def roster_differences(change: Comparison, old: Gang, new: Gang) -> Iterator[str]:
    """A sentence for each of XP, stats, skills and kit, where there is something to say."""
    earlier = {change.old.who(fighter): fighter for fighter in old.everyone}
    show = new.state.game.show
    topics: dict[str, list[str]] = {"XP": [], "Stats": [], "Skills": [], "Kit": []}
    for now in new.everyone:
        was = earlier.get(change.new.who(now))
        xp, skills, gear = (was.xp, was.skills, was.gear) if was else (0, [], [])
        if xp != now.xp:
            topics["XP"].append(f"{now.name} {xp} → {now.xp}")
        topics["Stats"] += (
            f"{now.name} {stat} {show(stat, value)} → {show(stat, now.stats.get(stat))}"
            for stat, value in (was or now).stats.items()
            if value != now.stats.get(stat)
        )
        topics["Skills"] += _turnover(now.name, skills, now.skills)
        topics["Kit"] += _turnover(now.name, _names(gear), _names(now.gear))
    topics["Kit"] += _turnover("the Stash", _names(old.stash), _names(new.stash))
    return (f"{topic}: {'; '.join(told)}." for topic, told in topics.items() if told)


def _names(kit: list[Item]) -> list[str]:
    return [item.name for item in pieces(kit)]


def _turnover(holder: str, old: Iterable[str], new: Iterable[str]) -> Iterator[str]:
    was, now = Counter(old), Counter(new)
    for verb, names in (("gains", now - was), ("loses", was - now)):
        if names:
            yield f"{holder} {verb} {', '.join(tallied(names.elements()))}"
