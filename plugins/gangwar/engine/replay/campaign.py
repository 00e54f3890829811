"""Replaying a campaign from its first file to its last."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass

from gangwar.engine.asking.format import Format
from gangwar.engine.asking.own_terms import OwnTerms
from gangwar.engine.asking.referee import Referee
from gangwar.engine.formats import format_of
from gangwar.engine.model.ledger import Entry
from gangwar.engine.model.state import FighterId, Gang, State
from gangwar.engine.replay.chapters import Chapter
from gangwar.engine.replay.checkpoints import CheckpointStore
from gangwar.engine.replay.timeline import Timeline
from gangwar.engine.rules.advances.advancement import is_owed
from gangwar.files.folder import Folder
from gangwar.files.source import Place
from gangwar.problems import Code, Problem, errors
from gangwar.schema.campaign import CampaignFile
from gangwar.schema.rules.ruleset import Ruleset


@dataclass(frozen=True, eq=False)
class Campaign:
    """The outcome of a replay. If it has errors, only its problems are to be trusted."""

    folder: Folder
    referee: Referee
    chapters: list[Chapter]
    problems: list[Problem]

    @classmethod
    def of(cls, timeline: Timeline) -> "Campaign":
        """The campaign as far as a timeline has been played."""
        referee, chapters = timeline.referee, timeline.chapters[: timeline.position]
        if chapters and (fault := format_of(referee).waits_for(referee)):
            referee.report(Place(chapters[-1].sources[0]), fault)
        problems = _standing(timeline.problems, referee)
        if timeline.chapters:  # There are none if it is not known which rules are played.
            terms = OwnTerms(format_of(referee).title, referee.rules.game, timeline.folder.sources)
            problems = map(terms.reword, problems)
        by_place = sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line))
        return cls(timeline.folder, referee, chapters, by_place)

    @property
    def settings(self) -> CampaignFile:
        return self.referee.settings

    @property
    def rules(self) -> Ruleset:
        """The rules that are in force at the end."""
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
    store: CheckpointStore | None = None,
) -> Campaign:
    """Referee a campaign through the day `until`. `tally` keeps each chapter's figures.

    With a `store`, it goes on from the last checkpoint that still holds, and leaves new ones.
    """
    timeline = Timeline(folder, store=store)
    stop = timeline.after_day(until or dt.date.max)
    if store:
        timeline.skip_towards(stop)
        # Few, since each takes time to write, and the distant past is seldom edited.
        for milestone in timeline.milestones(growth=8):
            if timeline.position < milestone <= stop:
                timeline.seek(milestone, tally)
    timeline.play(stop, tally)
    return Campaign.of(timeline)


def replay_both(old: Folder, new: Folder) -> tuple[Campaign, Campaign]:
    """Two versions of a campaign. What they share is refereed once, and the rest is tallied."""
    store = CheckpointStore()
    before, after = Timeline(old, store=store), Timeline(new, store=store)
    shared = before.in_common(after)
    for timeline in (after, before):
        timeline.seek(shared)
        timeline.play(tally=True)
    return Campaign.of(before), Campaign.of(after)


def _standing(problems: list[Problem], referee: Referee) -> Iterator[Problem]:
    """The problems, less the reminders that a later file has settled or repeated."""
    latest = {(problem.code, problem.about): problem for problem in problems}
    for problem in problems:
        if problem.about is None:
            yield problem
        elif problem.code is Code.UNFINISHED_SIDE:
            if referee.state.gangs[str(problem.about)].open_sides:
                yield problem
        elif latest[problem.code, problem.about] is problem and _still_due(problem, referee):
            yield problem


def _still_due(reminder: Problem, referee: Referee) -> bool:
    """Whether a fighter is still owed an advancement, or a gang still wants a Leader."""
    if isinstance(reminder.about, int):
        fighter = referee.state.fighters[FighterId(reminder.about)]
        return is_owed(fighter, referee.rules) and not fighter.gang.withdrawn
    gang = referee.state.gangs[str(reminder.about)]
    return not (gang.leader or gang.withdrawn)
