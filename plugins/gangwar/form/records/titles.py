"""Files by what a player knows them as. A path means nothing to someone who has never seen git."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from gangwar.files.folder import KINDS, Document, kind_of
from gangwar.form.drafts.draft import Draft, Filed, Json
from gangwar.form.records.calendar import Calendar
from gangwar.names import both
from gangwar.schema.reports import DowntimeFile
from gangwar.schema.values import show_day

_PATH = re.compile(rf"\b(?:{'|'.join(KINDS)})/\S+\.ya?ml\b")


def founded_in(calendar: Calendar, files: Iterable[Filed]) -> dict[str, str]:
    """By id, the names of the gangs that some unmerged files found."""
    lists = (calendar.document(f.path, f.text) for f in files if kind_of(f.path) == "gangs")
    return {source.stem: gang.name for source, gang in filter(None, lists)}


def title_of(
    calendar: Calendar, document: Document[Any], newcomers: dict[str, str] | None = None
) -> str:
    """A file's title, such as "Iron Dogs v Ash Queens (game 2, 9 Jan 2027)".

    `newcomers` has, by id, the names of gangs that the site does not have yet.
    """
    file, kind = document.data, kind_of(document.source.file)
    if kind == "gangs":
        return f"the founding of {file.name}"
    day = show_day(file.date)
    if kind == "rulings":
        return f"the ruling “{file.headline}” ({day})"
    known = {**(newcomers or {}), **calendar.archive.index.names}
    names = [known.get(gang, gang) for gang in map(calendar.id_of, file.gangs)]
    if kind == "downtime":
        return f"the {_occasion(calendar, file)} of {both(names)} ({day})"
    game = f"game {file.game}, " if file.game > 1 else ""
    return f"{' v '.join([*names, *file.outsiders])} ({game}{day})"


def _occasion(calendar: Calendar, file: DowntimeFile) -> str:
    step = calendar.archive.format.housekeeping
    sides = file.gangs.values()
    return step.title if step and any(step.key in s.model_fields_set for s in sides) else "downtime"


class Titles:
    """Rewords a message, for each file that the phone has seen. Any other keeps its path."""

    def __init__(self, calendar: Calendar, drafts: Iterable[Draft], own: str = "") -> None:
        self._calendar, self._own = calendar, own
        self._unmerged = [file for draft in drafts for file in (*draft.brought, *draft.handed)]
        self._texts = {file.path: file.text for file in self._unmerged}
        for period in calendar.archive.periods.values():
            self._texts |= period.files

    @cached_property
    def _newcomers(self) -> dict[str, str]:
        return founded_in(self._calendar, self._unmerged)

    def __call__(self, message: str) -> str:
        return _PATH.sub(self._title, message)

    def problems(self, shown: Iterable[Json]) -> list[Json]:
        return [problem | {"message": self(problem["message"])} for problem in shown]

    def _title(self, found: re.Match[str]) -> str:
        path = found[0]
        title = path
        if path == self._own:
            title = "this report"
        elif path in self._texts and (document := self._calendar.document(path, self._texts[path])):
            title = title_of(self._calendar, document, self._newcomers)
        return title
