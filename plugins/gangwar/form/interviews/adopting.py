"""The other way round from `deriving`: from a file that exists to a draft's answers."""

from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Any

from gangwar.engine.asking.questions import Question
from gangwar.engine.model.state import Gang
from gangwar.files.folder import KINDS
from gangwar.form.drafts.answers import listed, stat_boxes
from gangwar.form.drafts.draft import KEPT, Draft, Json, Sheet, entry_key, question_key
from gangwar.form.interviews.deriving import derive
from gangwar.form.interviews.interview import Interview
from gangwar.form.records.calendar import Calendar, Setting
from gangwar.names import fold
from gangwar.problems import Path
from gangwar.schema.base import inner_model


class _FileReader(Interview):
    """An interview that takes each answer from a file that exists."""

    presumed: Mapping[str, object] = MappingProxyType({})

    def _preset(self, question: Question, address: Path) -> Any:
        value = question.answer if "waive" in address else self.sheet.at(question.path)
        if value is None:
            return None
        if question.everyone and listed(value) == [question.everyone]:
            value = [choice.value for choice in question.choices if not choice.objection]
        if question.shape == "statline" and isinstance(value, dict):
            return stat_boxes({stat: value.get(stat) for stat in self.referee.rules.game.stats})
        if question.shape == "choice":
            names = [self.cast.typed(_word(name), question) for name in listed(value)]
            return names if question.listed else names[0]
        return self.cast.identity(value, address[-1])


def _word(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def adopt(draft: Draft, calendar: Calendar, setting: Setting, body: Json) -> Json:
    """The answers that would have given a file's body, which is all but its heading."""
    referee = calendar.on_the_eve(setting)
    written = {
        _by_present_name(address, draft, referee.state.gangs): value
        for address, value in flattened(body)
    }
    entries = {address: entry for address, entry in written.items() if isinstance(entry, dict)}
    sheet = Sheet(draft, written)
    reader = _FileReader(draft, sheet, {}, referee)
    calendar.referee(reader, setting, draft.kind, sheet.data)
    answers: Json = {entry_key(address): {} for address in entries}
    answers |= {question_key(at, KEPT): {} for at in entries if not reader.reached(at)}
    for slot in reader.slots:
        # A side gains no presumed answer that its file did without.
        has_begun = draft.corrects or sheet.at(slot.address[:-1])
        if slot.address[-1] in Interview.presumed and has_begun:
            answers |= dict.fromkeys(slot.keys)
        values = listed(slot.preset) if any(slot.keys.values()) else [slot.preset]
        answers |= {k: v for k, v in zip(slot.keys, values, strict=False) if v is not None}

    def keep_all_but(asked: Iterable[Path]) -> None:
        covered = {_folded(at[:end]) for at in asked for end in range(len(at) + 1)}
        for address, value in written.items():
            if address in entries:
                answers[entry_key(address)] |= {
                    key: reader.cast.identity(inner, key)
                    for key, inner in value.items()
                    if _folded((*address, key)) not in covered
                }
            elif _folded(address) not in covered:
                answers[question_key(address, KEPT)] = value

    keep_all_but(slot.address for slot in reader.slots)
    # Some questions are asked only of a file that answers them, and nothing may be lost.
    trial = Draft.model_validate(draft.model_dump() | {"answers": answers})
    derived = derive(trial, calendar, setting, None)
    keep_all_but(at for at, value in derived.sheet.written.items() if value is not None)
    return answers


def _by_present_name(address: Path, draft: Draft, gangs: Mapping[str, Gang]) -> Path:
    """An address in which a fighter who is a key, as in `extra_xp`, has their name of today."""
    if not (gang := gangs.get(str(address[1])) if address[0] == draft.root else None):
        return address
    steps = list(address)
    for depth, step in enumerate(address[3:], 3):
        fighter = gang.fighters.get(fold(step)) if isinstance(step, str) else None
        if fighter and not inner_model(KINDS[draft.kind], address[:depth]):
            steps[depth] = fighter.name
    return tuple(steps)


def _folded(address: Path) -> Path:
    return tuple(fold(str(step)) for step in address)


def flattened(
    block: Json, address: Path = (), within_entry: bool = False
) -> Iterator[tuple[Path, Any]]:
    """Each entry with its plain values, and each plain value that is in no entry."""
    for key, value in block.items():
        here = (*address, key)
        if not _holds_blocks(key, value):
            if value is not None and not within_entry:
                yield here, value
        elif not isinstance(value, dict):
            for n, entry in enumerate(value):
                yield from _entry(entry, (*here, n))
        elif (within_entry and key != "waive") or address[-1:] == ("fighters",):
            yield from _entry(value, here)
        else:
            yield from flattened(value, here, within_entry=False)


def _entry(entry: Json, address: Path) -> Iterator[tuple[Path, Any]]:
    yield address, {k: v for k, v in entry.items() if v is not None and not _holds_blocks(k, v)}
    yield from flattened(entry, address, within_entry=True)


def _holds_blocks(key: str, value: object) -> bool:
    return key != "stats" and any(isinstance(one, dict) for one in listed(value))
