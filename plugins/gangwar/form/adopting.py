"""The other way round from `deriving`: from a file that exists to a draft's answers."""

from collections.abc import Iterator
from typing import Any

from gangwar.engine.asking.questions import Question
from gangwar.form.answers import listed
from gangwar.form.archive import Calendar, Setting
from gangwar.form.draft import Draft, Json, Sheet, entry_key
from gangwar.form.interview import Interview
from gangwar.problems import Path


class _Copyist(Interview):
    """Takes each answer from a file that exists."""

    def _preset(self, question: Question, address: Path) -> Any:
        value = question.answer if "waive" in address else self.sheet.at(question.path)
        if question.everyone and listed(value) == [question.everyone]:
            value = [choice.value for choice in question.choices if not choice.objection]
        if isinstance(value, dict):  # A statline.
            value = list(value.values())
        return self.cast.identity(value, address[-1])


def adopt(draft: Draft, calendar: Calendar, setting: Setting, body: Json) -> Json:
    """The answers that would have given a file's body, which is all but its heading."""
    written = dict(_flattened(body, (), within_entry=False))
    sheet = Sheet(draft.outline(), written)
    copyist = _Copyist(draft, sheet, {}, calendar.on_the_eve(setting))
    calendar.referee(copyist, setting, draft.kind, sheet.data)
    asked = {slot.address[:end] for slot in copyist.slots for end in range(len(slot.address) + 1)}
    answers: Json = {
        entry_key(address): {
            key: copyist.cast.identity(value, key)
            for key, value in entry.items()
            if (*address, key) not in asked
        }
        for address, entry in written.items()
        if isinstance(entry, dict)
    }
    for slot in copyist.slots:
        values = listed(slot.preset) if any(slot.keys.values()) else [slot.preset]
        answers |= {k: v for k, v in zip(slot.keys, values, strict=False) if v is not None}
    return answers


def _flattened(block: Json, address: Path, within_entry: bool) -> Iterator[tuple[Path, Any]]:
    """Each entry with its plain values, and each plain value that is in no entry."""
    for key, value in block.items():
        here = (*address, key)
        if not _holds_blocks(key, value):
            yield from [(here, value)] * (value is not None and not within_entry)
        elif not isinstance(value, dict):
            for n, entry in enumerate(value):
                yield from _entry(entry, (*here, n))
        elif within_entry and key != "waive":
            yield from _entry(value, here)
        else:
            yield from _flattened(value, here, within_entry=False)


def _entry(entry: Json, address: Path) -> Iterator[tuple[Path, Any]]:
    yield address, {k: v for k, v in entry.items() if v is not None and not _holds_blocks(k, v)}
    yield from _flattened(entry, address, within_entry=True)


def _holds_blocks(key: str, value: object) -> bool:
    return key != "stats" and any(isinstance(one, dict) for one in listed(value))
