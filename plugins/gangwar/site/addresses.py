"""Where each thing is on the site. An address is a folder, and is not yet percent-encoded."""

import re
from collections import defaultdict
from collections.abc import Iterable
from unicodedata import normalize

from gangwar.engine.state import Fighter, Gang, State
from gangwar.views.history import Episode, History

Subject = Gang | Fighter | Episode

_LONGEST_SLUG = 50
"""In letters; at four bytes each, this still fits a file's name."""
_DEVICES = (
    "con",
    "prn",
    "aux",
    "nul",
    *(f"{port}{n}" for port in ("com", "lpt") for n in range(10)),
)
"""Names that Windows allows no folder."""


def addresses(state: State, history: History) -> dict[Subject, str]:
    found: dict[Subject, str] = {gang: f"gangs/{gang.id}/" for gang in state.gangs.values()}
    # Not `gang.everyone`, in which a Hired Gun who comes back takes the place of their old self.
    served: defaultdict[Gang, list[Fighter]] = defaultdict(list)
    for fighter in history.careers:
        served[fighter.gang].append(fighter)
    for gang, everyone in served.items():
        for fighter, slug in zip(everyone, slugs(f.name for f in everyone), strict=True):
            found[fighter] = f"gangs/{gang.id}/fighters/{slug}/"
    stems = [episode.chapter.sources[0].stem for episode in history.rulings]
    for episode, slug in zip(history.rulings, slugs(stems), strict=True):
        found[episode] = f"rulings/{slug}/"
    for episode in history.episodes:
        source = episode.chapter.sources[0]
        match episode.kind:
            case "battle":
                found[episode] = f"battles/{source.stem}/"
            case "founding":
                found[episode] = f"gangs/{source.stem}/founding/"
            case "downtime":
                found[episode] = f"downtime/{episode.chapter.day}/"
            case "amendment":
                found[episode] = found[history.by_file[source.file]]
    return found


def slugs(names: Iterable[str]) -> list[str]:
    """A different one for each name, in any script. Later names never change an earlier one's."""
    taken = dict.fromkeys(_DEVICES, 1)
    found = []
    for name in names:
        words = re.findall(r"[^\W_]+", re.sub("['’]", "", normalize("NFKC", name).casefold()))
        slug = stem = "-".join(words)[:_LONGEST_SLUG] or "unnamed"
        while slug in taken:
            taken[stem] += 1
            slug = f"{stem}-{taken[stem]}"
        taken[slug] = 1
        found.append(slug)
    return found
