"""What the page's worker calls: refereeing a draft against the published campaign."""

import datetime as dt
import json
import pickle
import posixpath
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from gangwar.engine.chapters import Chapter, Round, schedule
from gangwar.engine.drafting import resume
from gangwar.engine.referee import Referee
from gangwar.engine.replay import play, register
from gangwar.engine.state import Gang
from gangwar.files.folder import KINDS, Document, Folder, kind_of, read
from gangwar.files.source import Source, validate
from gangwar.files.writing import dump
from gangwar.form.checkpoints import Checkpoint
from gangwar.form.filing import Fixture, Repository, file_path, free_game
from gangwar.form.interview import Interview, Json, Layout, at
from gangwar.names import fold
from gangwar.problems import Code, Path, Problem, errors
from gangwar.schema.reports import BattleFile
from gangwar.schema.values import read_date
from gangwar.views.sentences import dice, tell

Texts = tuple[tuple[str, str], ...]
"""Files as paths and contents, in a form that can key a cache."""

_DRAFT = "draft"
_MOST_PRUNINGS = 8
_NO_LONGER_APPLIES = (Code.SPARE_ANSWER, Code.NO_CHALLENGE)


class Archive(NamedTuple):
    """What the site publishes for the form."""

    checkpoints: list[Checkpoint]
    published: list[str]
    latest: dt.date | None
    """The last day on which anything happened."""
    repository: Repository


class Setting(NamedTuple):
    """What a draft is refereed against."""

    checkpoint: Checkpoint
    unmerged: Texts
    """The player's own finished files that the site does not have yet."""
    keys: Json
    """What the calendar adds to the draft."""
    notices: list[str]


@dataclass(frozen=True)
class _Eve:
    """The campaign just before a round, and the files that are already in that round."""

    referee: Referee
    state: bytes
    company: Folder

    def afresh(self) -> Referee:
        old = self.referee
        return Referee(old.settings, old.rulebook, dict(old.directory), pickle.loads(self.state))


class Desk:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self._eve = lru_cache(maxsize=4)(self._replay_to)
        self._directory = archive.checkpoints[-1].thaw().directory

    def call(self, request: str) -> str:
        """JSON in and out, as `[method, ...arguments]`."""
        method, *arguments = json.loads(request)
        return json.dumps(getattr(self, method)(*arguments), default=str)

    def merged(self, files: dict[str, str]) -> list[str]:
        """Which of a player's finished files the campaign now has, under whatever name."""
        recent = _folder(self.archive.checkpoints[-1], ())
        fixtures = self._fixtures(recent)
        names = {gang.data.name for gang in recent.gangs}

        def is_merged(path: str, text: str) -> bool:
            mine = _folder(self.archive.checkpoints[-1]._replace(files={}), ((path, text),))
            return (
                path in self.archive.published
                or text in self.archive.checkpoints[-1].files.values()
                or any(gang.data.name in names for gang in mine.gangs)
                or any(
                    f.gangs == other.gangs and f.clashes(other)
                    for f in self._fixtures(mine)
                    for other in fixtures
                )
            )

        return [path for path, text in files.items() if is_merged(path, text)]

    def warm_up(self, today: str) -> None:
        """Do a first review's slow work while the player is still picking gangs."""
        sides: Json = {
            gang: {"crew": ["all"]} for gang in sorted(set(self._directory.values()))[:2]
        }
        self.review("battles", {"date": today, "winner": ["draw"], "gangs": sides}, {}, today)

    def review(self, kind: str, data: Json, unmerged: dict[str, str], today: str) -> Json:
        """The draft's steps. `drop` lists the answers that no longer apply, in order."""
        dropped: list[Path] = []
        refusals: list[Problem] = []
        source = Source(f"{kind}/{_DRAFT}.yml", tree=data)  # type: ignore[arg-type]
        if validate(KINDS[kind], source, refusals) is None or refusals:
            return {
                "refused": [{"path": p.path, "message": f"{p.message} {p.hint}"} for p in refusals]
            }
        setting = self._setting(kind, data, unmerged, today)
        for _ in range(_MOST_PRUNINGS):
            referee, interview = self._interview(kind, data | setting.keys, setting, source)
            mine = [problem for problem in referee.problems if problem.file == source.file]
            spare = [
                p.path
                for p in mine
                if p.code in _NO_LONGER_APPLIES and at(data, p.path) is not None
            ]
            if not spare:
                break
            del at(data, spare[0][:-1])[spare[0][-1]]
            dropped.append(spare[0])
        gangs = self._own_gangs(kind, data, referee)
        layouts = [Layout(data, gang, referee) for gang in gangs]
        sides = [
            {
                "id": gang.id,
                "name": gang.name,
                "steps": layout.steps(interview.steps.get(gang.id, {})),
            }
            | gang.figures(referee.rules)._asdict()
            for gang, layout in zip(gangs, layouts, strict=True)
        ]
        heard = {
            id(said)
            for gang in gangs
            for step in interview.steps.get(gang.id, {}).values()
            for said in step
        }
        general = [
            p
            for p in referee.problems
            if id(p) not in heard and (p.severity == "error" or p.waiver)
        ]
        return {
            "sides": sides,
            "problems": [Layout(data, None, referee).problem(problem) for problem in general],
            "notices": setting.notices,
            "pending": sum(layout.pending for layout in layouts),
            "errors": len(errors(referee.problems)),
            "drop": dropped,
        }

    def hand_over(self, kind: str, data: Json, unmerged: dict[str, str], today: str) -> Json:
        """The finished file, and what it does when read back as `gangwar check` would read it."""
        setting = self._setting(kind, data, unmerged, today)
        data = data | setting.keys
        path = file_path(kind, data, [*self.archive.published, *unmerged])
        dates = {
            key: read_date(data[key]) for key in ("date", "counts_from", "joined") if key in data
        }
        sole = {"winner": data["winner"][0]} if len(data.get("winner", ())) == 1 else {}
        text = dump(_without_blanks(data) | dates | sole, KINDS[kind])
        referee = setting.checkpoint.thaw()
        referee.figures = {
            gang.id: gang.figures(referee.rules) for gang in referee.state.gangs.values()
        }
        folder = _folder(setting.checkpoint, (*setting.unmerged, (path, text)))
        chapters = resume(referee, replace(folder, gangs=list(folder.gangs)), tally=True)
        own = [c for c in chapters if any(source.file == path for source in c.sources)]
        changes = [_changes(c, referee.state.gangs[gang_id]) for c in own for gang_id in c.after]
        faults = errors(referee.problems)
        repository = self.archive.repository
        full_path = posixpath.normpath(posixpath.join(repository.folder, path))
        address = repository.new_file(full_path, text)
        return {
            "path": path,
            "fullPath": full_path,
            "text": text,
            "forge": repository.forge if address else None,
            "address": address,
            "prefilled": "&value=" in (address or ""),
            "changes": sorted(changes, key=lambda gang: -len(gang["lines"])),
            "problems": [Layout(data, None, referee).problem(p) for p in faults if p.file == path],
            "knockOn": [f"{p.file}: {p.message}" for p in faults if p.file != path],
            "lateDay": self._late_day(today)
            if kind == "battles" and "counts_from" not in data
            else None,
            "buildsOn": [earlier for earlier, _ in setting.unmerged],
        }

    def _setting(self, kind: str, data: Json, unmerged: dict[str, str], today: str) -> Setting:
        checkpoints = self.archive.checkpoints
        keys: Json = {}
        notices = []
        if kind == "gangs" and self.archive.latest:
            keys["joined"] = data.get("joined") or max(read_date(today), self.archive.latest)
        day = read_date(data.get("counts_from") or data.get("date") or keys.get("joined") or today)
        checkpoint = next((c for c in checkpoints if c.first <= day <= c.last), None)
        if checkpoint is None:
            checkpoint, late = checkpoints[-1], self._late_day(today)
            keys[{"battles": "counts_from", "gangs": "joined"}.get(kind, "date")] = late
            notices.append(f"Much has happened since {day}, so this will count from {late}.")
        texts = tuple(
            (path, text)
            for path, text in sorted(unmerged.items())
            if _within(checkpoint, path, text)
        )
        if kind == "battles" and not data.get("game"):
            fixture = Fixture.of(BattleFile.model_validate(data), self._directory)
            if (game := free_game(fixture, self._fixtures(_folder(checkpoint, texts)))) > 1:
                keys["game"] = game
                notices.append(
                    f"One of these gangs has a report for that day, so this is game {game}. "
                    "If it is the same battle, it needs no second report."
                )
        if texts:
            notices.append(f"This builds on your unmerged files: {', '.join(dict(texts))}.")
        return Setting(checkpoint, texts, keys, notices)

    def _late_day(self, today: str) -> dt.date:
        return max(read_date(today), (self.archive.latest or dt.date.min) + dt.timedelta(1))

    def _fixtures(self, folder: Folder) -> list[Fixture]:
        return [Fixture.of(file, self._directory) for _, file in folder.battles]

    def _interview(
        self, kind: str, data: Json, setting: Setting, source: Source
    ) -> tuple[Referee, Interview]:
        draft = Folder()
        getattr(draft, kind).append(Document(source, KINDS[kind].model_validate(data)))
        index = self.archive.checkpoints.index(setting.checkpoint)
        blank = self._eve(index, (), None).referee
        [chapter] = schedule(draft, Referee(blank.settings, blank.rulebook, self._directory))
        eve = self._eve(index, setting.unmerged, chapter.round)
        referee = eve.afresh()
        gangs = {referee.directory.get(fold(name)) for name in data.get("gangs", ())}
        draft.battles += [
            d for d in eve.company.battles if gangs & Fixture.of(d.data, referee.directory).gangs
        ]
        draft.downtime += eve.company.downtime
        referee.listener = interview = Interview(referee)
        resume(referee, draft)
        interview.catch_up()
        return referee, interview

    def _replay_to(self, checkpoint: int, unmerged: Texts, until: Round | None) -> _Eve:
        referee = self.archive.checkpoints[checkpoint].thaw()
        company = Folder()
        if until:
            folder = _folder(self.archive.checkpoints[checkpoint], unmerged)
            folder = replace(folder, gangs=list(folder.gangs), lost=list(folder.lost))
            register(referee, folder)
            chapters = schedule(folder, referee)
            play(referee, [chapter for chapter in chapters if chapter.round < until])
            present = {source for c in chapters if c.round == until for source in c.sources}
            company.battles = [d for d in folder.battles if d.source in present]
            company.downtime = [d for d in folder.downtime if d.source in present]
        return _Eve(referee, pickle.dumps(referee.state), company)

    def _own_gangs(self, kind: str, data: Json, referee: Referee) -> list[Gang]:
        names = (
            [_DRAFT]
            if kind == "gangs"
            else [k for k, side in data["gangs"].items() if not side.get("unfinished")]
        )
        return [gang for name in names if (gang := referee.gang(name))]


def _folder(checkpoint: Checkpoint, unmerged: Texts) -> Folder:
    return _read((*checkpoint.files.items(), *unmerged))


@lru_cache(maxsize=16)
def _read(texts: Texts) -> Folder:
    return read({path: text.encode() for path, text in texts})


def _within(checkpoint: Checkpoint, path: str, text: str) -> bool:
    documents = getattr(_read(((path, text),)), kind_of(path) or "")
    days = (
        getattr(file, key, None)
        for _, file in documents
        for key in ("counts_from", "date", "joined")
    )
    return checkpoint.first <= next(filter(None, days), checkpoint.first) <= checkpoint.last


def _without_blanks(block: Json) -> Json:
    """Clearing an answer can leave an empty block or list behind it."""

    def tidy(value: object) -> object:
        if isinstance(value, list):
            return [tidy(inner) for inner in value]
        return _without_blanks(value) if isinstance(value, dict) else value

    kept = {key: tidy(value) for key, value in block.items()}
    return {key: value for key, value in kept.items() if value not in ({}, [], "") or key == "crew"}


def _changes(chapter: Chapter, gang: Gang) -> Json:
    before, entries = chapter.before.get(gang.id), [e for e in chapter.entries if e.gang is gang]
    return {
        "name": gang.name,
        "before": before and before._asdict(),
        "after": chapter.after[gang.id]._asdict(),
        "lines": [
            {"text": text, "dice": dice(entry)} for entry in entries if (text := tell(entry))
        ],
    }
