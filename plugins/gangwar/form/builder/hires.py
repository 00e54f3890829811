"""A fighter whom a draft hires: what is still to choose, and copying, moving or removing them."""

import json
from collections.abc import Iterator
from functools import cached_property
from itertools import count
from typing import Any

from gangwar.engine.model.state import Fighter, Gang
from gangwar.engine.rules.fighters.recruiting import TYPE_TRAITS
from gangwar.form.drafts.draft import BUILDER, PLACES, Json, entry_key, question_key
from gangwar.form.interviews.interview import Interview
from gangwar.names import fold, sentence
from gangwar.problems import Path

_FREE_CHOICES = ("skills", "powers", "specialisation")
_NOT_COPIED = ("name", "formerly", "image", "story", "rolls")
_DESCRIPTION = ("type", "category", "price", "stats", *TYPE_TRAITS)


def spare_name(gang: Gang, kind: str) -> str:
    """What a new fighter is called until the player names them, such as `Sister 2`."""
    names = (f"{kind} {number}" for number in count(1))
    return next(name for name in names if fold(name) not in gang.fighters)


def is_veteran(interview: Interview, entry: Path) -> bool:
    """Whether an entry's fighter is paid for at a stated value, and so must come as they are."""
    sheet = interview.sheet
    stated = entry in sheet.paths and "value" in sheet.at(sheet.paths[entry])
    return stated and "opening" not in sheet.data


def reminders(interview: Interview, entry: Path) -> list[str]:
    """The free choices that a new fighter has not made. No rule insists on them."""
    return [
        f"{sentence(question.label)}: not chosen yet."
        for question, address, *_ in interview.slots
        if address[:-1] == entry and address[-1] in _FREE_CHOICES
        if question.shape == "choice" and question.most
        if not interview.sheet.written.get(address)
    ]


def descriptions(interview: Interview) -> dict[str, Json]:
    """The types that a draft describes, or did until their fighter was removed, by name."""
    kept = interview.draft.answers.items()
    removed = [one for key, one in kept if key.startswith(f'["{BUILDER}","type"')]
    present = (interview.sheet.at(path) for path in interview.sheet.paths.values())
    return {
        str(entry["type"]): {key: entry[key] for key in entry if key in _DESCRIPTION}
        for entry in (*removed, *present)
        if isinstance(entry, dict) and entry.keys() >= {"type", "category", "price", "stats"}
    }


class Moves:
    """What the buttons beneath each hired fighter's card write in the draft."""

    def __init__(self, interview: Interview, hired: dict[Path, Fighter]) -> None:
        self._draft, self._sheet, self._hired = interview.draft, interview.sheet, hired
        self._interview = interview

    @cached_property
    def _described(self) -> dict[str, Json]:
        return descriptions(self._interview)

    @cached_property
    def _live(self) -> list[tuple[list[Any], Any]]:
        answers, live = self._draft.answers, self._interview.live_keys()
        return [(json.loads(key), value) for key, value in answers.items() if key in live]

    def of(self, entry: Path) -> dict[str, Json | None]:
        """The moves for one fighter, by name. One that cannot be made now is None."""
        who = self._hired.get(entry)
        may_copy = who and who is not who.gang.leader and not is_veteran(self._interview, entry)
        return {
            "duplicate": self._duplicate(entry) if may_copy else None,
            "earlier": self._shift(entry, -1),
            "later": self._shift(entry, 1),
            "remove": self._remove(entry),
        }

    def _duplicate(self, entry: Path) -> Json:
        copy, fighter = self._draft.next_entry(entry[:-1]), self._hired[entry]
        writes = dict(self._copied(entry, copy))
        start = {k: v for k, v in self._draft.entries[entry].items() if k not in _NOT_COPIED}
        writes[entry_key(copy)] = start | {"name": spare_name(fighter.gang, fighter.type.name)}
        if entry[0] == "fighters":
            places = self._places()
            places.insert(places.index(entry[-1]) + 1, copy[-1])
            writes[PLACES] = places
        return writes

    def _copied(self, entry: Path, copy: Path) -> Iterator[tuple[str, Any]]:
        """All that is said within an entry, under the keys that it would have in another."""
        was, now, depth = f"@{entry_key(entry)}", f"@{entry_key(copy)}", len(entry)
        for key, value in self._live:
            if tuple(key[:depth]) == entry and key[depth:] and key[depth] not in _NOT_COPIED:
                *within, last = key[depth:]
                if isinstance(last, list):
                    about = [now if one == was else one for one in last]
                    yield question_key((*copy, *within), about), value
                else:
                    yield entry_key((*copy, *within, last)), value

    def _places(self) -> list[str | int]:
        """The ids of a new gang's fighters, in the file's order."""
        entries = (at for at in self._sheet.paths if at[:-1] == ("fighters",))
        return [at[-1] for at in sorted(entries, key=self._sheet.paths.__getitem__)]

    def _shift(self, entry: Path, by: int) -> Json | None:
        if entry[0] != "fighters":
            return None
        places = self._places()
        if not 0 <= (to := places.index(entry[-1]) + by) < len(places):
            return None
        places.remove(entry[-1])
        places.insert(to, entry[-1])
        return {PLACES: places}

    def _remove(self, entry: Path) -> Json:
        """A type that the fighter described stays on offer, and with any others who have it."""
        writes: Json = {entry_key(entry): None}
        kind = self._sheet.at(self._sheet.paths[entry]).get("type")
        if description := self._described.get(kind):
            writes[question_key((BUILDER, "type"), [kind])] = description
            for other, fighter in self._hired.items():
                if other != entry and fighter.type.name == kind:
                    writes[entry_key(other)] = description | self._draft.entries[other]
        return writes
