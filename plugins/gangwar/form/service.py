"""What the page's worker calls: refereeing a draft, and handing over its file or a link to it."""

import json
import posixpath

from gangwar.engine.model.state import Gang
from gangwar.engine.replay.chapters import Chapter
from gangwar.files.folder import KINDS
from gangwar.files.writing import dump
from gangwar.form import links
from gangwar.form.adopting import adopt
from gangwar.form.archive import Archive, Calendar, Setting
from gangwar.form.deriving import derive, schema_faults
from gangwar.form.draft import Draft, Filed, Json
from gangwar.form.filing import file_path
from gangwar.form.interview import Interview
from gangwar.form.layout import Layout, outcome, problem
from gangwar.form.placing import place
from gangwar.form.standing import Standing, standing
from gangwar.problems import errors

Files = dict[str, str]


class FormService:
    """Most methods take a draft, the player's files that the site lacks, and the phone's date."""

    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.calendar = Calendar(archive)
        self._last: Interview | None = None

    def call(self, request: str) -> str:
        """JSON in and out, as `[method, ...arguments]`."""
        method, *arguments = json.loads(request)
        return json.dumps(getattr(self, method)(*arguments), default=str)

    def standings(self, files: list[dict[str, str]]) -> list[Standing]:
        return [standing(self.calendar, Filed(file["path"], file["text"])) for file in files]

    def warm_up(self, today: str) -> None:
        """Do a first review's slow work while the player is still picking gangs."""
        gangs = self.calendar.gang_ids[:2]
        draft = {"id": "0", "kind": "battles", "heading": {"date": today}, "winner": ["draw"]}
        self.review(draft | {"gangs": gangs, "own": gangs}, {}, today)

    def _interview(self, draft: Draft, unmerged: Files, today: str) -> tuple[Interview, Setting]:
        setting = place(self.calendar, draft, unmerged, today)
        self._last = derive(draft, self.calendar, setting, self._last)
        return self._last, setting

    def adopt(self, given: Json, unmerged: Files, today: str, body: Json) -> Json:
        """The answers for what a file has begun."""
        draft = Draft.model_validate(given)
        setting = place(self.calendar, draft, unmerged, today)
        return adopt(draft, self.calendar, setting, body)

    def review(self, given: Json, unmerged: Files, today: str) -> Json:
        """The draft's steps, unless the schema turns away something in its heading."""
        draft = Draft.model_validate(given)
        if faults := schema_faults(draft.kind, draft.outline()):
            return {"refusals": {path[0]: message for path, message in faults.items()}}
        interview, setting = self._interview(draft, unmerged, today)
        layout = Layout(interview)
        return {
            "sides": layout.sides(),
            "problems": layout.general_problems(),
            "notices": setting.notices,
            "replaces": setting.replaces,
            "pending": layout.pending,
            "errors": len(errors(interview.referee.problems)),
            "empty": _is_empty(interview),
        }

    def link(self, given: Json, unmerged: Files, today: str) -> str:
        """The draft as the screen shows it, without the answers that the player withdrew."""
        interview, _ = self._interview(Draft.model_validate(given), unmerged, today)
        draft, live = interview.draft, interview.live_keys()
        answers = {key: value for key, value in draft.answers.items() if key in live}
        return links.pack(draft.model_copy(update={"answers": answers}))

    def open_link(self, text: str) -> Json:
        try:
            return {"draft": links.unpack(text).model_dump()}
        except links.BadLink as error:
            return {"refusal": str(error)}

    def hand_over(self, given: Json, unmerged: Files, today: str) -> Json:
        """The finished file, and what it does when read back as `gangwar check` would read it."""
        draft = Draft.model_validate(given)
        interview, setting = self._interview(draft, unmerged, today)
        data = interview.sheet.data | setting.keys
        taken = {*self.archive.published, *unmerged}.difference(setting.replaces)
        path = file_path(draft.kind, data, draft.id, taken)
        sole = {"winner": data["winner"][0]} if len(data.get("winner", ())) == 1 else {}
        text = dump(data | sole, KINDS[draft.kind])
        referee, chapters = self.calendar.replay_with(setting, path, text)
        changes = [
            _changes(chapter, referee.state.gangs[gang_id])
            for chapter in chapters
            if any(source.file == path for source in chapter.sources)
            for gang_id in chapter.after
        ]
        faults, repository = errors(referee.problems), self.archive.repository
        full_path = posixpath.normpath(posixpath.join(repository.folder, path))
        address = repository.new_file(full_path, text)
        may_be_late = draft.kind == "battles" and "counts_from" not in data
        return {
            "path": path,
            "fullPath": full_path,
            "text": text,
            "forge": repository.forge if address else None,
            "address": address,
            "fork": repository.new_fork,
            "prefilled": "&value=" in (address or ""),
            "changes": sorted(changes, key=lambda gang: -len(gang["lines"])),
            "problems": [problem(fault) for fault in faults if fault.file == path],
            "reminders": [
                p.message for p in referee.problems if p.file == path and p.severity == "warning"
            ],
            "knockOn": [f"{p.file}: {p.message}" for p in faults if p.file != path],
            "lateDay": self.calendar.late_day(today) if may_be_late else None,
            "replaces": setting.replaces,
            "buildsOn": setting.builds_on,
            "sound": not (faults or interview.refused or _is_empty(interview)),
        }


def _is_empty(interview: Interview) -> bool:
    return interview.draft.kind == "downtime" and not interview.sheet.written


def _changes(chapter: Chapter, gang: Gang) -> Json:
    before = chapter.before.get(gang.id)
    lines = (
        outcome(entry, gang, with_rule=True) for entry in chapter.entries if entry.gang == gang.id
    )
    return {
        "name": gang.name,
        "before": before and before._asdict(),
        "after": chapter.after[gang.id]._asdict(),
        "lines": list(filter(None, lines)),
    }
