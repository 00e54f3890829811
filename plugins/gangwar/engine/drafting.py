"""Refereeing a file that is still being written, as a form or a simulator does."""

from typing import Any

from gangwar.engine.chapters import Chapter, schedule
from gangwar.engine.referee import Referee
from gangwar.engine.replay import play, register
from gangwar.files.folder import Folder
from gangwar.problems import Path


def resume(referee: Referee, folder: Folder, tally: bool = False) -> list[Chapter]:
    """Carry on from where a referee stands, through some further files."""
    referee.problems += folder.problems
    register(referee, folder)
    chapters = schedule(folder, referee)
    play(referee, chapters, tally)
    return chapters


def put(draft: Any, path: Path, value: object) -> None:
    """Write an answer into a draft, making whatever blocks and lists lead to it."""
    step, *rest = path
    if isinstance(step, int):
        draft += [None] * (step + 1 - len(draft))
    if not rest:
        draft[step] = value
        return
    wanted = list if isinstance(rest[0], int) else dict
    if not isinstance(draft[step] if isinstance(step, int) else draft.get(step), wanted):
        draft[step] = wanted()
    put(draft[step], tuple(rest), value)
