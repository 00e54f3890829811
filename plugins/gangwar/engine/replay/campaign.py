"""Replaying a campaign from its first file to its last."""

import datetime as dt
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from itertools import groupby, zip_longest

from gangwar.engine.asking.format import Format
from gangwar.engine.asking.referee import Referee
from gangwar.engine.formats import format_named, format_of
from gangwar.engine.model.events.gangs import LeftOpen
from gangwar.engine.model.ledger import Entry
from gangwar.engine.model.state import FighterId, Gang, State
from gangwar.engine.replay.chapters import Battle, Chapter
from gangwar.engine.replay.play import Tally, amend, figures_of, play
from gangwar.engine.replay.snapshots import Snapshot
from gangwar.engine.replay.timeline import schedule, start
from gangwar.engine.rules.advances.advancement import is_owed
from gangwar.files.folder import UPGRADE, Folder
from gangwar.files.source import Place, Source
from gangwar.names import both, fold, quote
from gangwar.problems import Code, Fault, Problem, errors
from gangwar.ruleset import EDITIONS, edition
from gangwar.schema.campaign import CampaignFile
from gangwar.schema.rules.ruleset import Ruleset


@dataclass(frozen=True, eq=False)
class Campaign:
    """The outcome of a replay. If it has errors, only its problems are to be trusted."""

    folder: Folder
    referee: Referee
    chapters: list[Chapter]
    problems: list[Problem]

    @property
    def settings(self) -> CampaignFile:
        return self.referee.settings

    @property
    def rules(self) -> Ruleset:
        """As in force at the end."""
        return self.referee.rules

    @property
    def state(self) -> State:
        return self.referee.state

    @property
    def format(self) -> Format:
        return format_of(self.referee)

    @property
    def standings(self) -> list[Gang]:
        return self.format.standings(self.referee)

    @property
    def errors(self) -> list[Problem]:
        return errors(self.problems)

    @property
    def ledger(self) -> list[Entry]:
        return [entry for chapter in self.chapters for entry in chapter.entries]


def replay(
    folder: Folder,
    until: dt.date | None = None,
    tally: bool = False,
    before_day: Callable[[dt.date, Referee], None] | None = None,
) -> Campaign:
    """`tally` keeps each chapter's figures before and after."""
    referee, chapters = _open(folder)
    chapters = [chapter for chapter in chapters if until is None or chapter.round.day <= until]
    figures: Tally | None = {} if tally else None
    for day, of_the_day in groupby(chapters, key=lambda chapter: chapter.round.day):
        if before_day:
            before_day(day, referee)
        play(referee, list(of_the_day), figures)
    return _close(folder, referee, chapters)


def replay_both(old: Folder, new: Folder) -> tuple[Campaign, Campaign]:
    """Two versions of a campaign. The days on which they share every file are refereed once.

    Only the chapters after those are tallied.
    """
    (before, olds), (after, news) = _open(old), _open(new)
    alike = before.settings is after.settings and before.doubts == after.doubts
    shared = _days_in_common(olds, news) if alike else 0
    if shared:
        known = len(after.problems)
        play(after, news[:shared])
        restored = Snapshot.of(after).referee()
        before.state, before.rulebook = restored.state, restored.rulebook
        before.problems += after.problems[known:]
        before.doubts = deepcopy(after.doubts)
        olds[:shared] = news[:shared]
    for referee, chapters in ((before, olds), (after, news)):
        play(referee, chapters[shared:], figures_of(referee))
    return _close(old, before, olds), _close(new, after, news)


def _days_in_common(olds: list[Chapter], news: list[Chapter]) -> int:
    """How many chapters those days hold."""
    for old, new in zip_longest(olds, news):
        if not (old and new and type(old) is type(new) and old.sources == new.sources):
            day = min(chapter.round.day for chapter in (old, new) if chapter)
            return sum(chapter.round.day < day for chapter in news)
    return len(news)


def resume(referee: Referee, folder: Folder, tally: bool = False) -> list[Chapter]:
    """Carry on from where a referee stands, through some further files."""
    referee.problems += folder.problems
    chapters = schedule(folder, referee)
    play(referee, chapters, figures_of(referee) if tally else None)
    return chapters


def _open(folder: Folder) -> tuple[Referee, list[Chapter]]:
    """No chapters, if the rules themselves are unknown, so that nothing can be judged by them."""
    source, settings = folder.campaign or (Source("campaign.yml"), CampaignFile(name="Campaign"))
    name = next((name for name in EDITIONS if fold(name) == fold(settings.ruleset)), None)
    rulebook = edition(name) if name else edition()
    kind = format_named(rulebook.format)
    referee = Referee(
        settings,
        rulebook,
        kind.hooks,
        State(kind.course(), rulebook.rules.game_edition),
        problems=[*folder.problems],
    )
    if name is None:
        message = f"This gangwar has no ruleset {quote(settings.ruleset)}, only {both(EDITIONS)}."
        referee.report(Place(source, ("ruleset",)), Fault(Code.NEWER_FORMAT, message, UPGRADE))
    elif folder.campaign and not source.faulty and amend(referee, settings.house_rules, source):
        return referee, [start(source, folder), *schedule(folder, referee)]
    return referee, []


def _close(folder: Folder, referee: Referee, chapters: list[Chapter]) -> Campaign:
    hint = "Its player fills it in and removes `unfinished`, here or in a file of their own."
    for battle in (c for c in chapters if isinstance(c, Battle) and c.unfinished):
        waivers = [half.data.waive for half in battle.halves]
        for entry in battle.entries:
            gang = referee.state.gangs.get(entry.gang or "")
            if isinstance(entry.event, LeftOpen) and gang and gang.open_sides:
                message = f"The side of {gang.name} is unfinished."
                referee.report(entry.place, Fault(Code.UNFINISHED_SIDE, message, hint), waivers)
    if chapters and (fault := format_of(referee).waits_for(referee)):
        referee.report(Place(chapters[-1].sources[0]), fault)
    last = {problem.about: problem for problem in referee.problems}
    standing = (
        problem
        for problem in referee.problems
        if problem.about is None or (last[problem.about] is problem and _stands(problem, referee))
    )
    problems = sorted(dict.fromkeys(standing), key=lambda problem: (problem.file, problem.line))
    return Campaign(folder, referee, chapters, problems)


def _stands(reminder: Problem, referee: Referee) -> bool:
    """Whether a fighter is still owed an advancement, or a gang still wants a Leader."""
    if isinstance(reminder.about, int):
        fighter = referee.state.fighters[FighterId(reminder.about)]
        return is_owed(fighter, referee.rules) and not fighter.gang.withdrawn
    gang = referee.state.gangs[str(reminder.about)]
    return not (gang.leader or gang.withdrawn)
