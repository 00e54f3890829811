"""The file that a draft comes to: exactly the answers that the referee asks for when it reads it.

Some rules look at what is written before they ask, so the file is written, refereed and written
again until it holds still. The last questions make a good guess, so that is mostly once.
"""

from collections.abc import Callable, Iterator

from gangwar.engine.asking.referee import Referee
from gangwar.engine.asking.steps import CLOSING
from gangwar.files.folder import KINDS
from gangwar.files.source import Source, validate
from gangwar.form.drafts.answers import Cast
from gangwar.form.drafts.draft import Draft, Json, Sheet, Written
from gangwar.form.interviews.interview import DRAFT, Interview, Refusals, Trouble
from gangwar.form.records.calendar import Calendar, Setting
from gangwar.problems import Code, Fault, Path, Problem

_MOST_PASSES = 12
_UNSETTLED = Fault(
    Code.MISSING_ANSWER,
    "The form cannot settle which questions to ask, so the file may lack an answer.",
    "Read the file before you hand it in, and please report this to gangwar's makers.",
)


def schema_faults(kind: str, data: Json) -> dict[Path, str]:
    problems: list[Problem] = []
    validate(KINDS[kind], Source(DRAFT, tree=data), problems)  # type: ignore[arg-type]
    return {problem.path: f"{problem.message} {problem.hint}" for problem in problems}


def derive(
    draft: Draft,
    calendar: Calendar,
    setting: Setting,
    last: Interview | None,
    prepare: Callable[[Referee], None] | None = None,
    focus: Path | None = None,
) -> Interview:
    """The `last` interview, of whatever draft, makes this quicker and never changes its result.

    Each referee is handed to `prepare` as it stands on the eve of the draft. For `focus`, see
    `Interview.focus`.
    """
    refusals: Refusals = {}

    def settle(written: Written) -> Interview:
        tried: list[Written] = []
        for _ in range(_MOST_PASSES):
            sheet = _sound_sheet(draft, written, refusals)
            interview = Interview(draft, sheet, refusals, calendar.on_the_eve(setting))
            interview.focus = focus
            if focus:  # The picker's prices must count a grant that has yet to lapse.
                interview.referee.skipped_steps = {CLOSING}
            if prepare:
                prepare(interview.referee)
            calendar.referee(interview, setting, draft.kind, sheet.data)
            tried.append(sheet.written)
            if (written := interview.wanted()) == sheet.written:
                return interview
            # An answer that only repeats its entry's start changes nothing for the referee.
            if (again := Sheet(draft, written)).data == sheet.data:
                interview.sheet = again
                return interview
            if written in tried:
                break
        interview.elsewhere.append(Trouble(Problem.at(interview.file, 1, _UNSETTLED), (), None))
        return interview

    interview = settle(_guess(draft, last if last and last.draft.kind == draft.kind else None))
    # A rule may ask an optional question only because it is answered, and then object to that.
    if doubtful := set(_objected_extras(interview)):
        written = interview.sheet.written
        return settle({at: value for at, value in written.items() if at not in doubtful})
    return interview


def _guess(draft: Draft, last: Interview | None) -> Written:
    """What the file would hold if the referee asked just what it asked last time."""
    cast = last.cast if last else Cast(draft.gangs)
    owed = {at: start for at, start in last.owed_entries.items() if draft.holds(at)} if last else {}
    entries = {address: cast.named(start) for address, start in (draft.entries | owed).items()}
    slots = [slot for slot in last.slots if draft.holds(slot.address)] if last else []
    # What is asked of a described type depends on what is written, so a guess could settle it.
    described = {address for address, start in draft.entries.items() if "rules" in start}
    slots = [slot for slot in slots if slot.address[:-1] not in described]
    kept = {address: value for address, value in draft.kept.items() if value != {}}
    guess: Written = kept | entries | {slot.address: slot.read(draft, cast) for slot in slots}
    # Nothing can be written within an entry that is left out.
    absent = [address for address, entry in entries.items() if entry is None]
    cleared = {slot.address for slot in slots if slot.preset is not None}
    return {
        address: value
        for address, value in guess.items()
        if value is not None or address in cleared
        if not any(address[: len(entry)] == entry for entry in absent)
    }


def _sound_sheet(draft: Draft, written: Written, refusals: Refusals) -> Sheet:
    """A sheet without whatever the schema turns away, which is added to `refusals`."""
    sheet = Sheet(draft, written)
    refused = set()
    for path, message in schema_faults(draft.kind, sheet.data).items():
        address = sheet.address(path)
        field = next(address[:n] for n in range(len(address), 0, -1) if address[:n] in written)
        refusals[field] = (written[field], message)
        refused.add(field)
    if not refused:
        return sheet
    rest = {at: v for at, v in written.items() if not any(at[: len(f)] == f for f in refused)}
    return _sound_sheet(draft, rest, refusals)


def _objected_extras(interview: Interview) -> Iterator[Path]:
    """The optional choices and flags whose answers have a problem."""
    troubles = [
        said.address
        for steps in interview.steps.values()
        for step in steps.values()
        for said in step
        if isinstance(said, Trouble)
    ]
    for question, address, *_ in interview.slots:
        extra = question.shape in ("choice", "flag") and not question.least
        if extra and any(trouble[: len(address)] == address for trouble in troubles):
            yield address
