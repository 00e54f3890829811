"""Refereeing a file that is still being written, as a form or a simulator does."""

from gangwar.engine.chapters import Chapter, schedule
from gangwar.engine.referee import Referee
from gangwar.engine.replay import play, register
from gangwar.files.folder import Folder


def resume(referee: Referee, folder: Folder, tally: bool = False) -> list[Chapter]:
    """Carry on from where a referee stands, through some further files."""
    referee.problems += folder.problems
    register(referee, folder)
    chapters = schedule(folder, referee)
    play(referee, chapters, tally)
    return chapters
