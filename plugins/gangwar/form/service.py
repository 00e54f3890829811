"""What the page's worker calls: refereeing a draft, and handing over its file or a link to it."""

import datetime as dt
import json
import posixpath
from copy import deepcopy

from gangwar.engine.model.state import Gang
from gangwar.engine.replay.chapters import Chapter
from gangwar.files.folder import KINDS, kind_of
from gangwar.files.writing import dump
from gangwar.form.drafts import links
from gangwar.form.drafts.draft import Draft, Filed, Json
from gangwar.form.filing import file_path
from gangwar.form.interviews.adopting import adopt
from gangwar.form.interviews.correcting import keep_old_names, later_results, reopened
from gangwar.form.interviews.deriving import derive, schema_faults
from gangwar.form.interviews.interview import Interview
from gangwar.form.interviews.layout import Layout, outcome, problem
from gangwar.form.night.evening import Evening, undecided
from gangwar.form.night.joining import join
from gangwar.form.night.seat import is_note
from gangwar.form.records.archive import Archive, Wanted
from gangwar.form.records.calendar import Calendar, Setting
from gangwar.form.records.placing import place
from gangwar.form.records.receipts import Receipt, receipt
from gangwar.problems import errors
from gangwar.schema.values import read_date

Files = dict[str, str]


class FormService:
    """Most methods take a draft, the player's files that the site lacks, and the phone's date."""

    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.calendar = Calendar(archive)
        self._last: Interview | None = None
        self._evening = Evening(self.calendar)
        self._asked: tuple[str, Setting] | None = None

    def call(self, request: str) -> str:
        """JSON in and out, as `[method, ...arguments]`."""
        method, *arguments = json.loads(request)
        try:
            return json.dumps(getattr(self, method)(*arguments), default=str)
        except Wanted as wanted:
            return json.dumps({"wanted": wanted.args})

    def receive(self, piece: str) -> None:
        self.archive.receive(piece)

    def receipts(self, files: list[dict[str, str]]) -> list[Receipt]:
        return [receipt(self.calendar, Filed(file["path"], file["text"])) for file in files]

    def warm_up(self, today: str) -> None:
        """Do a first review's slow work while the player is still picking gangs."""
        gangs = sorted(set(self.archive.index.directory.values()))[:2]
        today = str(max(read_date(today), self.archive.latest or dt.date.min))
        draft = {"id": "0", "kind": "battles", "heading": {"date": today}, "winner": ["draw"]}
        self.review(draft | {"gangs": gangs, "own": gangs}, {}, today)

    def _interview(self, draft: Draft, unmerged: Files, today: str) -> tuple[Interview, Setting]:
        setting = place(self.calendar, draft, unmerged, today)
        # Finishing or sharing a draft follows a review of the very same.
        asked = (draft.model_dump_json(), setting)
        if not (self._last and asked == self._asked):
            self._last, self._asked = derive(draft, self.calendar, setting, self._last), asked
        return self._last, setting

    def adopt(self, given: Json, unmerged: Files, today: str, body: Json) -> Json:
        """The answers for what a file has begun."""
        draft = Draft.model_validate(given)
        setting = place(self.calendar, draft, unmerged, today)
        return adopt(draft, self.calendar, setting, body)

    def reopen(self, path: str, draft_id: str, today: str) -> Json:
        """A draft that says just what the site's file does, or the latest correction of it."""
        if not (current := self.archive.current(path)):
            return {"refusal": f"The site has no {path} that the form can correct."}
        draft, body = reopened(self.calendar, current, draft_id)
        setting = place(self.calendar, draft, {}, today)
        return {
            "draft": draft.model_dump() | {"answers": adopt(draft, self.calendar, setting, body)}
        }

    def review(self, given: Json, unmerged: Files, today: str) -> Json:
        """The draft's steps, unless the schema turns away something in its heading."""
        draft = Draft.model_validate(given)
        if refusals := _refusals(draft):
            return refusals
        for path in draft.corrects:
            if kind_of(self.archive.current(path) or "") != draft.kind:
                return {"refusals": {"replaces": f"The site has no {path} for this to correct."}}
        interview, setting = self._interview(draft, unmerged, today)
        layout = Layout(interview)
        return {
            "sides": layout.sides(),
            "problems": layout.general_problems(),
            "notices": setting.notices,
            "asked": [slot.address[0] for slot in interview.slots if not slot.address[1:]],
            "unasked": layout.unasked(),
            "pending": layout.pending,
            "errors": len(errors(interview.referee.problems)),
            "empty": _is_empty(interview),
        }

    def evening(self, given: Json, unmerged: Files, today: str, playing: bool) -> Json:
        """As `review`, before the battle or while it is being played."""
        draft = undecided(Draft.model_validate(given))
        return _refusals(draft) or self._evening.review(
            draft, place(self.calendar, draft, unmerged, today), playing
        )

    def join(self, mine: Json, theirs: Json) -> Json:
        return join(Draft.model_validate(mine), Draft.model_validate(theirs))

    def link(self, given: Json, unmerged: Files, today: str) -> str:
        """The draft as the screen shows it, without the answers that the player withdrew."""
        interview, setting = self._interview(Draft.model_validate(given), unmerged, today)
        draft, live = interview.draft, interview.live_keys()
        answers = {
            key: value for key, value in draft.answers.items() if key in live or is_note(key)
        }
        corrects = list(setting.past.replaces)
        return links.pack(draft.model_copy(update={"answers": answers, "corrects": corrects}))

    def open_link(self, text: str) -> Json:
        try:
            return {"draft": links.unpack(text).model_dump()}
        except links.BadLink as error:
            return {"refusal": str(error)}

    def hand_over(self, given: Json, unmerged: Files, today: str) -> Json:
        """The finished file, and what it does when read back as `gangwar check` would read it."""
        draft = Draft.model_validate(given)
        interview, setting = self._interview(draft, unmerged, today)
        data, replaces = deepcopy(interview.sheet.data) | setting.keys, setting.past.replaces
        original = next(iter(self.calendar.originals(setting.past)), None)
        if original and draft.kind == "gangs":
            keep_old_names(interview.sheet, data, original.data)
        taken = {*self.archive.index.days, *self.archive.index.corrected, *unmerged}
        path = file_path(draft.kind, data, draft.id, taken, original and original.source.stem)
        sole = {key: data[key][0] for key in ("winner", "replaces") if len(data.get(key, ())) == 1}
        text = dump(data | sole, KINDS[draft.kind])
        after = self.calendar.replay(setting, (path, text))
        referee, chapters = after.referee, after.chapters
        changes = [
            _changes(chapter, referee.state.gangs[gang_id])
            for chapter in chapters
            if any(source.file == path for source in chapter.sources)
            for gang_id in chapter.after
        ]
        faults, repository = errors(referee.problems), self.archive.repository
        full_path = posixpath.normpath(posixpath.join(repository.folder, path))
        address = repository.new_file(full_path, text)
        may_be_late = draft.kind == "battles" and "counts_from" not in data and not replaces
        moves = replaces and not faults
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
            "replaces": replaces,
            "later": later_results(self.calendar.replay(setting), after) if moves else None,
            "upload": repository.upload,
            "buildsOn": setting.builds_on,
            "sound": not (faults or interview.refused or _is_empty(interview)),
        }


def _refusals(draft: Draft) -> Json | None:
    faults = schema_faults(draft.kind, draft.outline())
    return {"refusals": {path[0]: text for path, text in faults.items()}} if faults else None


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
