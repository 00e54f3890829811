"""Catching a correction that names the wrong file, and so would erase something else."""

from contextlib import suppress

from gangwar.engine.asking.referee import Referee
from gangwar.engine.replay.meetings import SLIP
from gangwar.files.corrections import Correction
from gangwar.files.folder import Document, Folder
from gangwar.files.source import Place, Source
from gangwar.names import both, find, fold
from gangwar.problems import Code, Fault
from gangwar.schema.gang import GangFile
from gangwar.schema.reports import BattleFile, DowntimeFile
from gangwar.schema.values import Misread, read_date

Correctable = GangFile | BattleFile | DowntimeFile


def report_wrong_corrections(folder: Folder, referee: Referee) -> None:
    documents: list[Document[Correctable]] = [*folder.gangs, *folder.battles, *folder.downtime]
    for source, file in documents:
        for original in source.replaced if isinstance(source, Correction) else ():
            if subject := _other_subject(file, original, referee):
                message = f"This replaces {original.file}, which is about {subject}."
                hint = "That file would no longer count. Check the name under `replaces`."
                fault = Fault(Code.WRONG_CORRECTION, message, hint)
                referee.report(Place(source, ("replaces",)), fault, [file.waive])


def _other_subject(file: Correctable, original: Source, referee: Referee) -> str | None:
    """What the original is about, if a correction could hardly have changed that much.

    It is read from its tree, since a file that is replaced need not fit its model.
    """

    def said(key: str) -> object:
        return find(key, original.tree or {})

    if isinstance(file, GangFile):
        name, player = said("name"), said("player")
        if not (isinstance(name, str) and isinstance(player, str)):
            return None
        same_name = fold(name) in map(fold, (file.name, *file.formerly))
        return None if same_name or fold(player) == fold(file.player) else f"{player}'s {name}"
    sides = said("gangs")
    if not isinstance(sides, dict) or (file.id and fold(file.id) == fold(str(said("id")))):
        return None
    # A name that is no gang's may be the very slip that is being corrected.
    theirs = set(map(referee.id_of, sides)) & set(referee.directory.values())
    ours = set(map(referee.id_of, file.gangs))
    with suppress(Misread):
        date = read_date(said("date"))
        one_changed = theirs & ours and abs(date - file.date) <= SLIP
        if theirs - ours and not one_changed:
            return f"{both(sorted(theirs))} on {date}"
    return None
