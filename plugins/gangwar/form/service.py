"""What the page's worker calls. The page stores drafts and draws screens, and decides nothing."""

import datetime as dt
import json
from contextlib import suppress
from functools import lru_cache

from gangwar.files.folder import kind_of
from gangwar.form import handover, phone
from gangwar.form.arbitrator.desk import Desk, take_answers
from gangwar.form.builder.picker import focus_of
from gangwar.form.builder.screen import Builder
from gangwar.form.drafts import joining, links
from gangwar.form.drafts.draft import Draft, Filed, Json
from gangwar.form.interviews.adopting import adopt
from gangwar.form.interviews.correcting import reopened
from gangwar.form.interviews.deriving import derive, schema_faults
from gangwar.form.interviews.interview import Interview
from gangwar.form.interviews.layout import Layout
from gangwar.form.night import after
from gangwar.form.night.evening import Evening, undecided
from gangwar.form.night.seat import is_note
from gangwar.form.records.archive import Archive, OutOfReach, Wanted
from gangwar.form.records.calendar import Calendar, Setting
from gangwar.form.records.lifecycle import ReportState, published_paths, status_of
from gangwar.form.records.placing import place
from gangwar.form.records.titles import Titles, founded_in
from gangwar.form.records.unmerged import passes, unmerged_files, with_foundations
from gangwar.names import counted
from gangwar.problems import Code, Path, errors
from gangwar.schema.values import read_date

_FEW_LATER_FILES = 32
"""The editor has this many replayed between two taps. Any more wait for Finish."""
_OUT_OF_REACH = (
    "This needs older reports than the phone has, and there is no connection to fetch them. "
    "Check the date and its year, or try again with a signal."
)


class FormService:
    """Most methods take a draft, the phone's other drafts, and the phone's date."""

    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.calendar = Calendar(archive)
        self._last: Interview | None = None
        self._desk: Desk | None = None
        """The Arbitrator's part of the last interview, if that was of a ruling."""
        self._focus: Path | None = None
        self._evening = Evening(self.calendar)
        self._asked: tuple[str, Setting] | None = None
        self._placed = lru_cache(maxsize=4)(self._place)

    def call(self, request: str, offline: bool = False) -> str:
        """JSON in and out, as `[method, ...arguments]`. `offline` if wanted pieces did not come."""
        method, *arguments = json.loads(request)
        self.archive.offline = offline
        try:
            answer = getattr(self, method)(*arguments)
        except Wanted as wanted:
            answer = {"wanted": wanted.args}
        except OutOfReach:
            answer = {"refusal": _OUT_OF_REACH, "refusals": {"date": _OUT_OF_REACH}}
        return json.dumps(answer, default=str)

    def receive(self, piece: str) -> None:
        self.archive.receive(piece)

    def warm_up(self, today: str) -> None:
        """Do a first review's slow work while the player is still picking gangs."""
        gangs = sorted(self.archive.index.names)[:2]
        today = str(max(read_date(today), self.archive.latest or dt.date.min))
        draft = {"id": "warm", "heading": {"date": today}, "gangs": gangs, "own": gangs}
        if self.archive.format.housekeeping:
            sequence = {"kind": "downtime", "purpose": "housekeeping", "gangs": gangs[:1]}
            self.review(draft | sequence, [], today)
        self.review(draft | {"kind": "battles", "winner": ["draw"]}, [], today)

    # Writing a draft

    def review(
        self, given: Json, others: list[Json], today: str, browsing: Json | None = None
    ) -> Json:
        """The draft's steps, unless the site has it or the schema turns away its heading.

        `browsing` is the picker that is open, and is empty for none. Without it, every fighter of
        a new gang is laid out in full.
        """
        draft = Draft.model_validate(given)
        if stopped := self._stopped(draft):
            return stopped
        self._focus = focus_of(browsing)
        interview, setting = self._interview(draft, others, today)
        layout, titled = Layout(interview), Titles(self.calendar, [draft, *_drafts(others)])
        review = {
            "sides": layout.sides(),
            "problems": titled.problems(layout.general_problems()),
            "notices": [*map(titled, setting.notices), *after.reminders(layout)],
            "queries": [query.as_json() for query in setting.queries],
            "asked": [slot.address[0] for slot in interview.slots if not slot.address[1:]],
            "unasked": layout.unasked(),
            "pending": layout.pending + sum(query.is_open for query in setting.queries),
            "errors": len(errors(interview.referee.problems)),
            "empty": _is_empty(interview),
            "checkLater": 0 < setting.eve.later <= _FEW_LATER_FILES,
        } | Builder(layout, self.archive.veterans_for(draft.corrects)).furnish(browsing)
        # A hire for the battle is made with what the gang had before it.
        if browsing and "hire_before" in browsing["at"]:
            review["picker"] = self.evening(given, others, today, False, browsing).get("picker")
        return self._desk.furnish(review, interview) if self._desk else review

    def evening(
        self,
        given: Json,
        others: list[Json],
        today: str,
        playing: bool,
        browsing: Json | None = None,
    ) -> Json:
        """As `review`, before the battle or while it is being played."""
        draft = undecided(Draft.model_validate(given))
        if stopped := self._stopped(draft):
            return stopped
        setting = self._setting(draft, others, today)
        titled = Titles(self.calendar, [draft, *_drafts(others)])
        return self._evening.review(draft, setting, titled, playing, browsing)

    def adopt(self, given: Json, others: list[Json], today: str, body: Json) -> Json:
        """The answers for what a file has begun."""
        draft = Draft.model_validate(given)
        return adopt(draft, self.calendar, self._setting(draft, others, today), body)

    def reopen(self, path: str, draft_id: str, today: str) -> Json:
        """A draft that says just what the site's file does, or the latest correction of it."""
        if not (current := self.archive.current(path)):
            return {"refusal": f"The site has no {path} that the form can correct."}
        draft, body = reopened(self.calendar, current, draft_id)
        answers = take_answers(body) if draft.kind == "rulings" else {}
        answers |= adopt(draft, self.calendar, place(self.calendar, draft, [], today), body)
        return {"draft": draft.model_dump() | {"answers": answers}}

    def hand_over(self, given: Json, others: list[Json], today: str) -> Json:
        """The draft's file and the verdict on it. Storing `keep` in the draft finishes it."""
        draft = Draft.model_validate(given)
        if stopped := self._stopped(draft):
            return stopped
        setting = self._setting(draft, others, today)
        unmerged = unmerged_files(self.calendar, draft, _drafts(others))
        queries = [query.as_json() for query in setting.queries if query.is_open]
        file, reasons = draft.file, []
        if not file:
            interview, _ = self._interview(draft, others, today)
            file = handover.written(self.calendar, interview, setting, unmerged)
            reasons = _unfinished(interview, self._desk)
        titled = Titles(self.calendar, [draft, *_drafts(others)], own=file.path)
        told = handover.verdict(self.calendar, file, unmerged, today, titled)
        sound = told["sound"] and not (reasons or queries)
        return (
            told
            | handover.ways_in(self.archive.repository, file)
            | {"sound": sound, "reasons": told["reasons"] + reasons, "queries": queries}
            | {"keep": _finished(draft, file, setting) if sound and not draft.file else None}
        )

    # Links

    def link(self, given: Json, others: list[Json], today: str) -> str:
        """The draft as the screen shows it, with its file and the unmerged ones beneath that."""
        interview, setting = self._interview(Draft.model_validate(given), others, today)
        draft, live = interview.draft, interview.live_keys()
        answers = {k: v for k, v in draft.answers.items() if k in live or is_note(k)}
        brought = [Filed(path=path, text=text) for path, text in setting.past.unmerged]
        games = phone.other_games(draft, _drafts(others))
        apart = sorted({*draft.apart, *setting.apart, *games})
        return links.pack(
            draft.model_copy(update={"answers": answers, "brought": brought, "apart": apart})
        )

    def open_link(self, text: str, drafts: list[Json]) -> Json:
        """A link's draft, and each of the phone's own that it can be joined with."""
        try:
            theirs = links.unpack(text, self.calendar.document)
        except links.BadLink as error:
            return {"refusal": str(error)}
        partners, certain = phone.partners(self.calendar, theirs, _drafts(drafts))
        return {
            "draft": theirs.model_dump() | {"names": founded_in(self.calendar, theirs.brought)},
            "partners": [{"id": d.id, "disputes": joining.disputes(d, theirs)} for d in partners],
            # A second copy of a report could only be handed in twice. A gang's list is an idea.
            "mayKeep": not certain or (theirs.kind == "gangs" and not theirs.corrects),
        }

    def keep_link(self, given: Json, draft_id: str, drafts: list[Json]) -> Json:
        """A link's draft as one more of the phone's own."""
        theirs = Draft.model_validate(given)
        partners, certain = phone.partners(self.calendar, theirs, _drafts(drafts))
        apart = [*theirs.apart, *(partner.ids[0] for partner in partners)]
        identity: Json = (
            {"file": None, "handed": []} if certain else {"shared": theirs.ids, "apart": apart}
        )
        return theirs.model_dump() | identity | {"id": draft_id}

    def join(self, mine: Json, theirs: Json, chosen: dict[str, joining.Whose]) -> Json:
        return joining.join(Draft(**mine), Draft(**theirs), chosen).model_dump()

    # The phone's drafts

    def states(self, drafts: list[Json]) -> dict[str, Json]:
        """By id, the state of each draft, and whether a finished one still passes."""
        everything, found = _drafts(drafts), {}
        unmerged = unmerged_files(self.calendar, None, everything)
        for draft in everything:
            # Looking again could mean fetching old files, so it is done only if its file has gone.
            if draft.state == ReportState.ON_THE_SITE and published_paths(self.calendar, draft):
                continue
            with suppress(OutOfReach):
                now = status_of(self.calendar, draft)
                stale = False
                if draft.file and not now.is_settled:
                    own = unmerged | {draft.file.path: draft.file.text}
                    needed = with_foundations(self.calendar, [draft.file.path], own)
                    stale = not passes(self.calendar, needed)
                found[draft.id] = {"state": now.state, "stale": stale}
        return found

    def under_way(self, gangs: list[str], drafts: list[Json], today: str, now: int) -> Json:
        draft = phone.under_way(self.calendar, gangs, _drafts(drafts), today, now)
        return {"id": draft and draft.id}

    def other_half(self, path: str, gang: str, drafts: list[Json]) -> Json:
        draft = phone.other_half(self.calendar, path, gang, _drafts(drafts))
        return {"id": draft and draft.id}

    def correct_with(self, given: Json, sides: list[str], today: str) -> Json:
        """An overtaken draft as a correction of the site's version, with some of its own sides."""
        mine = Draft.model_validate(given)
        [(source, _), *_] = status_of(self.calendar, mine).published
        published = Draft.model_validate(self.reopen(source.file, mine.id, today)["draft"])
        return {"draft": joining.laid_over(mine, published, sides).model_dump()}

    # Beneath

    def _stopped(self, draft: Draft) -> Json | None:
        """Why a draft has no steps: its heading is at fault, or the site has it already."""
        if refusals := _refusals(draft):
            return refusals
        for path in draft.corrects:
            if kind_of(self.archive.current(path) or "") != draft.kind:
                return {"refusals": {"replaces": f"The site has no {path} for this to correct."}}
        found = status_of(self.calendar, draft)
        return {"settled": phone.settled(self.calendar, draft, found)} if found.is_settled else None

    def _setting(self, draft: Draft, others: list[Json], today: str) -> Setting:
        """Most taps change only answers or the result, which have no say in this."""
        placing = undecided(draft).model_dump_json(
            exclude={"answers", "edited", "updated", "state"}
        )
        return self._placed(placing, json.dumps(others), today, self.archive.offline)

    def _place(self, draft: str, others: str, today: str, _offline: bool) -> Setting:
        given = Draft.model_validate_json(draft)
        return place(self.calendar, given, _drafts(json.loads(others)), today)

    def _interview(self, draft: Draft, others: list[Json], today: str) -> tuple[Interview, Setting]:
        setting = self._setting(draft, others, today)
        # Finishing or sharing a draft follows a review of the very same.
        asked = f"{self._focus} {draft.model_dump_json()}", setting
        if not self._last or asked != self._asked:
            self._desk = None
            if draft.kind == "rulings":
                self._desk = Desk(draft, self.calendar.on_the_eve(setting))
                draft = draft.model_copy(update={"stated": self._desk.data})
            self._last = derive(draft, self.calendar, setting, self._last, focus=self._focus)
            self._asked = asked
        return self._last, setting


def _drafts(given: list[Json]) -> list[Draft]:
    return [Draft.model_validate(draft) for draft in given]


def _refusals(draft: Draft) -> Json | None:
    faults = schema_faults(draft.kind, draft.outline())
    return {"refusals": {path[0]: text for path, text in faults.items()}} if faults else None


def _is_empty(interview: Interview) -> bool:
    """Whether a trip or a new ruling would do nothing."""
    if interview.draft.kind == "downtime":
        return not interview.sheet.written
    own = (p for p in interview.referee.problems if p.file == interview.file and not p.path)
    return not interview.draft.corrects and any(p.code is Code.IDLE_RULING for p in own)


def _unfinished(interview: Interview, desk: Desk | None) -> list[str]:
    """Why a draft cannot be finished, though its file may have no error."""
    layout = Layout(interview)
    layout.sides()
    if pending := layout.pending + (desk.pending if desk else 0):
        return [f"It has {counted(pending, 'question')} still to answer."]
    return ["Nothing has been filled in yet."] if _is_empty(interview) else []


def _finished(draft: Draft, file: Filed, setting: Setting) -> Json:
    handed = [*(earlier for earlier in draft.handed if earlier != file), file]
    return {
        "file": file.model_dump(),
        "handed": [one.model_dump() for one in handed],
        "apart": sorted({*draft.apart, *setting.apart}),
        "game": setting.keys.get("game"),
        "stale": False,
    }
