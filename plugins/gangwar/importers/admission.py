"""Fitting an imported gang to a campaign's rules, without replaying any of its battles."""

import datetime as dt

from gangwar.engine.asking.referee import Referee
from gangwar.engine.replay.campaign import replay, resume
from gangwar.engine.replay.chapters import Amendment
from gangwar.engine.replay.play import play
from gangwar.engine.replay.timeline import schedule
from gangwar.files.folder import Folder, read
from gangwar.importers.opening import Opening
from gangwar.problems import Code, errors

_EXCUSED = frozenset(
    {
        Code.BAD_UPGRADE,
        Code.MISFIT,
        Code.MISSPELT,
        Code.NOT_A_NAME,
        Code.NO_LEADER,
        Code.TYPE_NOT_ALLOWED,
        Code.WRONG_OWNER,
    }
)
"""What another tracker lets a gang get away with."""


class Admission:
    """A campaign as a gang finds it that joins on a day, or else at the start."""

    def __init__(self, folder: Folder, joined: dt.date | None) -> None:
        self._settings, self.joined = Folder(folder.campaign), joined
        self.referee = replay(self._settings).referee
        chapters = schedule(folder, self.referee)
        amendments = (chapter for chapter in chapters if isinstance(chapter, Amendment))
        play(self.referee, [c for c in amendments if joined and c.round.day <= joined])
        days = (chapter.day for chapter in chapters if chapter.day)
        self.day = joined or next(days, dt.date.today())
        """A ruling needs one."""

    def files(self, opening: Opening, player: str, record: dict[str, int]) -> dict[str, str]:
        """By path. The gang is founded by itself, for the referee to say what needs a waiver."""
        joined = self.day if opening.house_rules else self.joined
        ruling = opening.ruling_file(self.day)
        rulings = {f"rulings/{self.day}-admit-{opening.id}.yml": ruling} if ruling else {}

        def drafted() -> dict[str, str]:
            return rulings | {f"gangs/{opening.id}.yml": opening.gang_file(player, joined, record)}

        for _ in range(len(_EXCUSED) + 1):  # One error can hide the next.
            referee = self._trial(drafted())
            breaches = [error for error in errors(referee.problems) if error.code in _EXCUSED]
            if not breaches:
                break
            for breach in breaches:
                opening.waive(breach.code, breach.message)
        if gang := referee.state.gangs.get(opening.id):
            from_land = gang.reputation - opening.reputation
            opening.reputation = max(0, opening.reputation - from_land)
        return drafted()

    def _trial(self, texts: dict[str, str]) -> Referee:
        referee = replay(self._settings).referee
        referee.rulebook = self.referee.rulebook
        resume(referee, read({path: text.encode(errors="replace") for path, text in texts.items()}))
        return referee
