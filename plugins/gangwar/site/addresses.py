"""Where each thing is on the site. An address is a folder, and is not yet percent-encoded."""

from collections import defaultdict

from gangwar.engine.model.state import Fighter, Gang, State
from gangwar.engine.replay.chapters import Amendment, Battle, Downtime, Founding
from gangwar.views.chronicle.history import Episode, History
from gangwar.views.slugs import slugs

Subject = Gang | Fighter | Episode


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
        match episode.chapter:
            case Battle():
                found[episode] = f"battles/{source.stem}/"
            case Founding():
                found[episode] = f"gangs/{source.stem}/founding/"
            case Downtime(files=[(_, file), *_]):
                before = f"-before-game-{file.game}" if file.game else ""
                found[episode] = f"downtime/{file.date}{before}/"
            case Amendment():
                found[episode] = found[history.by_file[source.file]]
    return found
