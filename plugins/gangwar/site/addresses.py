"""Where each thing is on the site. An address is a folder, and is not yet percent-encoded."""

from collections import Counter

from gangwar.engine.model.state import Fighter, Gang, State
from gangwar.engine.replay.chapters import Amendment, Battle, Downtime, Founding
from gangwar.views.chronicle.episodes import Episode
from gangwar.views.chronicle.history import History
from gangwar.views.slugs import slugs

Subject = Gang | Fighter | Episode


def addresses(state: State, history: History) -> dict[Subject, str]:
    found: dict[Subject, str] = {}
    for gang in state.gangs.values():
        found[gang] = f"gangs/{gang.id}/"
        # Not `gang.everyone`, in which a returning Hired Gun takes the place of their old self.
        served = sorted([*gang.roster, *gang.departed], key=lambda fighter: fighter.id)
        for fighter, slug in zip(served, slugs(f.name for f in served), strict=True):
            found[fighter] = f"gangs/{gang.id}/fighters/{slug}/"
    stems = [episode.chapter.sources[0].stem for episode in history.rulings]
    for episode, slug in zip(history.rulings, slugs(stems), strict=True):
        found[episode] = f"rulings/{slug}/"
    trips: Counter[str] = Counter()
    for episode in history.episodes:
        source = episode.chapter.sources[0]
        match episode.chapter:
            case Battle():
                found[episode] = f"battles/{source.stem}/"
            case Founding():
                found[episode] = f"gangs/{source.stem}/founding/"
            case Downtime(files=[(_, file), *_]):
                before = f"-before-game-{file.game}" if file.game else ""
                # A trip that is written on top of another is a further episode of the same day.
                trips[name := f"{file.date}{before}"] += 1
                found[episode] = f"downtime/{name}{f'-{trips[name]}' if trips[name] > 1 else ''}/"
            case Amendment():
                found[episode] = found[history.by_file[source.file]]
    return found
