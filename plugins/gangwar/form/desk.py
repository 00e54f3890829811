"""What the page's worker calls: refereeing a draft, and handing over its file."""

import json
import posixpath
from typing import Any

from gangwar.engine.chapters import Chapter
from gangwar.engine.drafting import resume
from gangwar.engine.referee import Referee
from gangwar.engine.state import Gang
from gangwar.files.folder import KINDS
from gangwar.files.source import Source, validate
from gangwar.files.writing import dump
from gangwar.form.archive import Archive, Calendar, Setting, draft_folder
from gangwar.form.filing import file_path
from gangwar.form.interview import Interview, Json, Layout, at, outcome
from gangwar.problems import Code, Path, Problem, errors
from gangwar.schema.values import read_date

_DRAFT = "draft"
_MOST_PRUNINGS = 8
_NO_LONGER_APPLIES = (Code.SPARE_ANSWER, Code.NO_CHALLENGE)


class Desk:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.calendar = Calendar(archive)

    def call(self, request: str) -> str:
        """JSON in and out, as `[method, ...arguments]`."""
        method, *arguments = json.loads(request)
        return json.dumps(getattr(self, method)(*arguments), default=str)

    def merged(self, files: dict[str, str]) -> list[str]:
        return [path for path, text in files.items() if self.calendar.has(path, text)]

    def warm_up(self, today: str) -> None:
        """Do a first review's slow work while the player is still picking gangs."""
        sides = {gang: {"crew": ["all"]} for gang in self.calendar.gang_ids[:2]}
        self.review("battles", {"date": today, "winner": ["draw"], "gangs": sides}, {}, today)

    def review(self, kind: str, data: Json, unmerged: dict[str, str], today: str) -> Json:
        """The draft's steps. `drop` lists the answers that no longer apply, in order."""
        refused: list[Problem] = []
        source = Source(f"{kind}/{_DRAFT}.yml", tree=data)  # type: ignore[arg-type]
        validate(KINDS[kind], source, refused)
        if refused:
            return {
                "refused": [{"path": p.path, "message": f"{p.message} {p.hint}"} for p in refused]
            }
        setting = self.calendar.place(kind, data, unmerged, today)
        dropped: list[Path] = []
        for _ in range(_MOST_PRUNINGS):
            referee, interview = self._interview(kind, data, setting, source)
            stale = (
                p
                for p in referee.problems
                if p.file == source.file and p.code in _NO_LONGER_APPLIES
            )
            if not (spare := next((p.path for p in stale if at(data, p.path) is not None), None)):
                break
            del at(data, spare[:-1])[spare[-1]]
            dropped.append(spare)
        own = (
            [_DRAFT]
            if kind == "gangs"
            else [k for k, v in data["gangs"].items() if not v.get("unfinished")]
        )
        layouts = {gang: Layout(data, gang, referee) for gang in map(referee.gang, own) if gang}
        said = {gang: interview.steps.get(gang.id, {}) for gang in layouts}
        sides = [
            {"id": gang.id, "name": gang.name, "steps": layout.steps(said[gang])}
            | gang.figures(referee.rules)._asdict()
            for gang, layout in layouts.items()
        ]
        shown = {id(one) for steps in said.values() for step in steps.values() for one in step}
        general = [
            p
            for p in referee.problems
            if id(p) not in shown and (p.severity == "error" or p.waiver)
        ]
        return {
            "sides": sides,
            "problems": [Layout(data, None, referee).problem(problem) for problem in general],
            "notices": setting.notices,
            "asked": [path for layout in layouts.values() for path in layout.asked],
            "errors": len(errors(referee.problems)),
            "drop": dropped,
        }

    def _interview(
        self, kind: str, data: Json, setting: Setting, source: Source
    ) -> tuple[Referee, Interview]:
        draft = draft_folder(kind, data | setting.keys, source)
        referee = self.calendar.on_the_eve(setting, draft)
        referee.listener = interview = Interview(referee)
        resume(referee, draft)
        interview.catch_up()
        return referee, interview

    def hand_over(self, kind: str, data: Json, unmerged: dict[str, str], today: str) -> Json:
        """The finished file, and what it does when read back as `gangwar check` would read it."""
        setting = self.calendar.place(kind, data, unmerged, today)
        data = data | setting.keys
        path = file_path(kind, data, [*self.archive.published, *unmerged])
        text = dump(_as_written(data), KINDS[kind])
        referee = self.archive.checkpoints[setting.checkpoint].thaw()
        referee.figures = {
            id_: gang.figures(referee.rules) for id_, gang in referee.state.gangs.items()
        }
        folder = self.calendar.folder(setting.checkpoint, (*setting.unmerged, (path, text)))
        changes = [
            _changes(chapter, referee.state.gangs[gang_id])
            for chapter in resume(referee, folder, tally=True)
            if any(source.file == path for source in chapter.sources)
            for gang_id in chapter.after
        ]
        layout, faults = Layout(data, None, referee), errors(referee.problems)
        repository = self.archive.repository
        full_path = posixpath.normpath(posixpath.join(repository.folder, path))
        address = repository.new_file(full_path, text)
        may_be_late = kind == "battles" and "counts_from" not in data
        return {
            "path": path,
            "fullPath": full_path,
            "text": text,
            "forge": repository.forge if address else None,
            "address": address,
            "prefilled": "&value=" in (address or ""),
            "changes": sorted(changes, key=lambda gang: -len(gang["lines"])),
            "problems": [layout.problem(problem) for problem in faults if problem.file == path],
            "reminders": [
                p.message for p in referee.problems if p.file == path and p.severity == "warning"
            ],
            "knockOn": [f"{p.file}: {p.message}" for p in faults if p.file != path],
            "lateDay": self.calendar.late_day(today) if may_be_late else None,
            "buildsOn": setting.builds_on,
        }


def _as_written(data: Json) -> Json:
    dates = {key: read_date(data[key]) for key in ("date", "counts_from", "joined") if key in data}
    sole = {"winner": data["winner"][0]} if len(data.get("winner", ())) == 1 else {}
    tidy: Json = _without_blanks(data)
    return tidy | dates | sole


def _without_blanks(value: Any) -> Any:
    """Clearing an answer can leave an empty block or list behind it."""
    if isinstance(value, list):
        return [_without_blanks(inner) for inner in value]
    if not isinstance(value, dict):
        return value
    kept = {key: _without_blanks(inner) for key, inner in value.items()}
    return {
        key: inner
        for key, inner in kept.items()
        if inner not in ({}, []) or key in ("crew", "gangs")
    }


def _changes(chapter: Chapter, gang: Gang) -> Json:
    before = chapter.before.get(gang.id)
    lines = (
        outcome(entry, gang, with_rule=True) for entry in chapter.entries if entry.gang is gang
    )
    return {
        "name": gang.name,
        "before": before and before._asdict(),
        "after": chapter.after[gang.id]._asdict(),
        "lines": list(filter(None, lines)),
    }
