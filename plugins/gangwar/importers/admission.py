"""Fitting an imported gang to a campaign's rules, without replaying any of its battles."""

import datetime as dt

from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Amendment, Chapter
from gangwar.engine.replay.timeline import Timeline
from gangwar.files.folder import Folder, read
from gangwar.importers.opening import GangImport
from gangwar.problems import Code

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
"""Breaches that other trackers allow, and that an import therefore waives."""


class Admission:
    """The campaign as it stands on the day when an imported gang joins."""

    def __init__(self, folder: Folder, joined: dt.date | None) -> None:
        self.joined = joined
        timeline = Timeline(folder, select=self._rules_by_then)
        self._eve = timeline.seek(timeline.end)
        self.referee = timeline.referee
        days = (chapter.day for chapter in Timeline(folder).chapters if chapter.day)
        self.day = joined or min(days, default=dt.date.today())
        """The date of any ruling that admits the gang."""

    def _rules_by_then(self, chapters: list[Chapter]) -> list[Chapter]:
        """The chapters that bear on a new gang: the settings, and house rules up to its day."""
        earlier = (c for c in chapters if self.joined and c.round.day <= self.joined)
        return [*chapters[:1], *(c for c in earlier if isinstance(c, Amendment))]

    def files(self, opening: GangImport, player: str, record: dict[str, int]) -> dict[str, str]:
        """The gang's new files, by path. A trial founding shows which waivers it needs."""
        joined = self.day if opening.house_rules else self.joined
        ruling = opening.ruling_file(self.day)
        rulings = {f"rulings/{self.day}-admit-{opening.id}.yml": ruling} if ruling else {}

        def drafted() -> dict[str, str]:
            return rulings | {f"gangs/{opening.id}.yml": opening.gang_file(player, joined, record)}

        for _ in range(len(_EXCUSED) + 1):  # One error can hide the next.
            trial = self._trial(drafted())
            breaches = [error for error in trial.errors if error.code in _EXCUSED]
            if not breaches:
                break
            for breach in breaches:
                opening.waive(breach.code, breach.message)
        if gang := trial.state.gangs.get(opening.id):
            from_land = gang.reputation - opening.reputation
            opening.reputation = max(0, opening.reputation - from_land)
        return drafted()

    def _trial(self, texts: dict[str, str]) -> Campaign:
        files = {path: text.encode(errors="replace") for path, text in texts.items()}
        timeline = Timeline(read(files), self._eve)
        timeline.play()
        return Campaign.of(timeline)
