"""How two outcomes of a campaign differ, in their rosters and in their rules."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from gangwar.schema.games import Game
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.lists import tallied

Exported = dict[str, Any]
"""A gang or a fighter, as the export has it."""

_LONGEST = 60


def roster_differences(old: Exported, new: Exported, game: Game) -> Iterator[str]:
    """A sentence for each of XP, stats, skills and kit, where there is something to say."""
    newcomer = {"xp": 0, "gear": [], "skills": []}
    pairs = [
        (name, old["fighters"].get(name, now | newcomer), now)
        for name, now in new["fighters"].items()
    ]
    topics = {
        "XP": [f"{name} {a['xp']} → {b['xp']}" for name, a, b in pairs if a["xp"] != b["xp"]],
        "Stats": [
            f"{name} {stat} {game.show(stat, was)} → {game.show(stat, b['stats'][stat])}"
            for name, a, b in pairs
            for stat, was in a["stats"].items()
            if was != b["stats"][stat]
        ],
        "Skills": [told for name, a, b in pairs for told in _turnover(name, a, b, "skills")],
        "Kit": [
            *(told for name, a, b in pairs for told in _turnover(name, a, b, "gear")),
            *_turnover("the Stash", old, new, "stash"),
        ],
    }
    return (f"{topic}: {'; '.join(told)}." for topic, told in topics.items() if told)


def _turnover(holder: str, old: Exported, new: Exported, key: str) -> Iterator[str]:
    was, now = Counter[str](old[key]), Counter[str](new[key])
    for verb, names in (("gains", now - was), ("loses", was - now)):
        if names:
            yield f"{holder} {verb} {', '.join(tallied(names.elements()))}"


def rule_differences(old: Ruleset, new: Ruleset) -> Iterator[str]:
    """Each under the keys that a house rule would use, such as `items › Boltgun › price`."""
    return _differences((), *(r.model_dump(mode="json", by_alias=True) for r in (old, new)))


def _differences(keys: tuple[str, ...], old: object, new: object) -> Iterator[str]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differences((*keys, key), old.get(key), new.get(key))
        return
    was, now = _shown(old), _shown(new)
    verb = "added" if old is None else "removed" if new is None else "changed"
    yield f"{' › '.join(keys)}: {f'{was} → {now}' if was and now else verb}"


def _shown(value: object) -> str | None:
    """None for what is too much for a line."""
    parts = value if isinstance(value, list) else [value]
    text = ", ".join(str(part).lower() if isinstance(part, bool) else str(part) for part in parts)
    if len(text) > _LONGEST or any(isinstance(part, dict | list) for part in parts):
        return None
    return "none" if value is None or not text else text
