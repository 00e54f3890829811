"""What the site publishes for the form, and where in it a draft takes its place."""

import datetime as dt
import pickle
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from gangwar.engine.chapters import Round, schedule
from gangwar.engine.referee import Referee
from gangwar.engine.replay import play, register
from gangwar.files.folder import KINDS, Document, Folder, read
from gangwar.files.source import Source
from gangwar.form.checkpoints import Checkpoint
from gangwar.form.filing import Repository
from gangwar.form.interview import Json
from gangwar.names import counted, fold
from gangwar.schema.reports import BattleFile
from gangwar.schema.values import read_date
from gangwar.views.fixtures import Fixture, numbered

Texts = tuple[tuple[str, str], ...]
"""Files as paths and contents, in a form that can key a cache."""


class Archive(NamedTuple):
    checkpoints: list[Checkpoint]
    published: list[str]
    latest: dt.date | None
    """The last day on which anything happened."""
    repository: Repository


class Setting(NamedTuple):
    """What a draft is refereed against."""

    checkpoint: int
    unmerged: Texts
    """The player's own finished files that the site does not have yet."""
    builds_on: list[str]
    """Those of them that come first and concern the same gangs."""
    keys: Json
    """What the calendar adds to the draft."""
    round: Round
    notices: list[str]


class _Eve(NamedTuple):
    """The campaign just before a round, and the files that are already in that round."""

    referee: Referee
    state: bytes
    company: Folder


class Calendar:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self._latest = archive.checkpoints[-1].thaw()
        self._eve = lru_cache(maxsize=4)(self._replay_to)

    @property
    def gang_ids(self) -> list[str]:
        return sorted(set(self._latest.directory.values()))

    def late_day(self, today: str) -> dt.date:
        """A day that comes after everything published."""
        return max(read_date(today), (self.archive.latest or dt.date.min) + dt.timedelta(1))

    def folder(self, checkpoint: int, more: Texts = ()) -> Folder:
        found = _read((*self.archive.checkpoints[checkpoint].files.items(), *more))
        return replace(found, gangs=list(found.gangs), lost=list(found.lost))

    def has(self, path: str, text: str) -> bool:
        """Whether a player's finished file is published, under whatever name."""
        mine, recent = _read(((path, text),)), self.folder(-1)
        names = {file.name for _, file in recent.gangs}
        pairs = ((own, other) for own in self._fixtures(mine) for other in self._fixtures(recent))
        return (
            path in self.archive.published
            or any(own.data == other.data for own in mine.downtime for other in recent.downtime)
            or any(file.name in names for _, file in mine.gangs)
            or any(own.finished & own.finished_in([other]) for own, other in pairs)
        )

    def place(self, kind: str, data: Json, unmerged: dict[str, str], today: str) -> Setting:
        checkpoints, latest = self.archive.checkpoints, self.archive.latest
        keys: Json = {"joined": max(read_date(today), latest)} if kind == "gangs" and latest else {}
        notices = []
        day = read_date(data.get("counts_from") or data.get("date") or keys.get("joined") or today)
        index = next((n for n, c in enumerate(checkpoints) if c.first <= day <= c.last), None)
        if index is None:
            index, late = len(checkpoints) - 1, self.late_day(today)
            keys[{"battles": "counts_from", "gangs": "joined"}.get(kind, "date")] = late
            notices.append(f"Much has happened since {day}, so this will count from {late}.")
        first, last, *_ = checkpoints[index]
        placed = {file: self._locate(_read((file,))) for file in sorted(unmerged.items())}
        texts = tuple(
            file
            for file, (at, _) in placed.items()
            if first <= max(at.day, dt.date(1, 1, 2)) <= last
        )
        if kind == "battles":
            notices += self._number_game(data, self.folder(index, texts), keys)
        when, gangs = self._locate(draft_folder(kind, data | keys, Source("")))
        related = {path: at for (path, _), (at, theirs) in placed.items() if gangs & theirs}
        if builds_on := [path for path, at in related.items() if at < when]:
            notices.append(
                f"This follows on from {counted(len(builds_on), 'file')} not on the site yet."
            )
        if kind == "battles" and any(
            at.day == when.day and path.startswith("downtime") for path, at in related.items()
        ):
            notices.append(
                "Your shopping and trades of the same day count after its battles. "
                "If they came first, give them the day before as their date."
            )
        if data.get("skirmish"):
            notices.append("A skirmish changes nothing, so there is no more to fill in.")
        return Setting(index, texts, builds_on, keys, when, notices)

    def _number_game(self, data: Json, known: Folder, keys: Json) -> list[str]:
        fixture = Fixture.of(BattleFile.model_validate(data), self._latest.directory)
        if "game" in data:
            return []
        others = self._fixtures(known)
        game = numbered(fixture, others).game
        keys |= {"game": game} if game > 1 else {}
        if any((o.date, o.game, o.gangs) == (fixture.date, game, fixture.gangs) for o in others):
            return [
                "This is the other half of a battle that has a report already. "
                f"If it is a second battle, give it game {game + 1} under More about the battle."
            ]
        again = (
            f"One of these gangs has a report for that day, so this is game {game}. "
            "If it is the same battle, it needs no second report."
        )
        return [again] if game > 1 else []

    def _locate(self, folder: Folder) -> tuple[Round, set[str]]:
        """The round of a folder's one file, and the gangs that it concerns."""
        latest = self._latest
        chapters = schedule(folder, Referee(latest.settings, latest.rulebook, latest.directory))
        names = [name for _, file in folder.battles for name in file.gangs]
        names += [name for _, file in folder.downtime for name in file.gangs]
        names += [source.stem for source, _ in folder.gangs]
        return chapters[0].round, {latest.directory.get(fold(name), name) for name in names}

    def _fixtures(self, folder: Folder) -> list[Fixture]:
        return [Fixture.of(file, self._latest.directory) for _, file in folder.battles]

    def on_the_eve(self, setting: Setting, draft: Folder) -> Referee:
        """A referee who is ready for the draft, to which the rest of its chapter is added."""
        old, state, company = self._eve(setting.checkpoint, setting.unmerged, setting.round)
        gangs = self._locate(draft)[1]
        draft.battles += [
            d for d in company.battles if gangs & Fixture.of(d.data, old.directory).gangs
        ]
        draft.downtime += company.downtime
        return Referee(old.settings, old.rulebook, dict(old.directory), pickle.loads(state))

    def _replay_to(self, checkpoint: int, unmerged: Texts, until: Round) -> _Eve:
        referee, folder = (
            self.archive.checkpoints[checkpoint].thaw(),
            self.folder(checkpoint, unmerged),
        )
        register(referee, folder)
        chapters = schedule(folder, referee)
        play(referee, [chapter for chapter in chapters if chapter.round < until])
        present = {source for c in chapters if c.round == until for source in c.sources}
        company = Folder(
            battles=[document for document in folder.battles if document.source in present],
            downtime=[document for document in folder.downtime if document.source in present],
        )
        return _Eve(referee, pickle.dumps(referee.state), company)


def draft_folder(kind: str, data: Json, source: Source) -> Folder:
    folder = Folder()
    getattr(folder, kind).append(Document(source, KINDS[kind].model_validate(data)))
    return folder


@lru_cache(maxsize=32)
def _read(texts: Texts) -> Folder:
    return read({path: text.encode() for path, text in texts})
