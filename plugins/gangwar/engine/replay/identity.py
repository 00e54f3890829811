"""Files that share an `id`: either they are the halves of one battle, or one of them is a copy."""

from collections.abc import Iterator
from typing import Any

from gangwar.engine.asking.referee import Referee
from gangwar.files.corrections import ancestors
from gangwar.files.folder import Document, Folder
from gangwar.files.source import Place, Source
from gangwar.names import find, fold
from gangwar.problems import Code, Fault
from gangwar.schema.reports import BattleFile, Dated


def ids_of(source: Source) -> list[str]:
    """A file's own id, and those of the files that it corrects, which it also answers to."""
    stated = (find("id", one.tree or {}) for one in (source, *ancestors(source)))
    return list({fold(id_): id_ for id_ in stated if id_ and isinstance(id_, str)}.values())


class Identities:
    """Sorts a folder's files by id, and reports each that has another's."""

    def __init__(self, folder: Folder, referee: Referee) -> None:
        self.copies: list[Source] = []
        """The files that were reported, and must not count."""
        self._referee = referee
        holders: dict[str, list[Document[Any]]] = {}
        for document in sorted(folder.dated, key=lambda d: (d.data.date, d.data.game or 0)):
            for id_ in ids_of(document.source):
                others = holders.setdefault(fold(id_), [])
                if rival := next(self._rivals(document, others), None):
                    self._refuse(document.source, rival, id_)
                    break
                others.append(document)
        self.halves = [group for group in holders.values() if len(group) > 1]
        """The files that rightly share an id, in a group for each battle."""

    def _rivals(self, document: Document[Dated], others: list[Document[Any]]) -> Iterator[Source]:
        return (source for source, file in others if not self._are_halves(document.data, file))

    def _are_halves(self, one: Dated, other: Dated) -> bool:
        """Halves have the same gangs, and do not both finish a side."""
        if not (isinstance(one, BattleFile) and isinstance(other, BattleFile)):
            return False
        ours, theirs = (
            {self._referee.id_of(name): side.unfinished for name, side in file.gangs.items()}
            for file in (one, other)
        )
        return ours.keys() == theirs.keys() and all(ours[gang] or theirs[gang] for gang in ours)

    def _refuse(self, source: Source, rival: Source, id_: str) -> None:
        message = (
            f"{source.file} and {rival.file} both have the id {id_}, "
            "so one thing would count twice."
        )
        hint = (
            "Delete one, or have the correction name the other under `replaces`. "
            "If they are two things, give one another `id`."
        )
        self._referee.report(Place(source, ("id",)), Fault(Code.SAME_ID, message, hint))
        self.copies.append(source)
