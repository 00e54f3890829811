"""The ledger, indexed by battle, by gang and by fighter, in one pass."""

import datetime as dt
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from gangwar.engine.model.events.fighters import StatusChanged, TookOut
from gangwar.engine.model.events.gangs import Fielded, Fought, LeftOpen
from gangwar.engine.model.ledger import Entry
from gangwar.engine.model.state import Fighter, Figures, Gang, Outcome, State
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Amendment, Battle, Chapter, Downtime, Founding, Ruling
from gangwar.engine.rules.kills import TookOutStranger
from gangwar.problems import Code, Problem
from gangwar.views.chronicle.working import career_lines, movement, value_at_stake
from gangwar.views.formats.outlook import Outlook
from gangwar.views.lists import few

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_NOTHING = Figures(0, 0, 0, 0, 0)


class RuleApplied(NamedTuple):
    """What one rule did to one gang."""

    rule: str
    lines: list[tuple[str, str]]
    """Each sentence, with its dice."""


class Reopening(NamedTuple):
    """A side that an opponent's half has undone in part."""

    file: str
    undone: list[Problem]


@dataclass(slots=True, eq=False)
class Episode:
    """A chapter as it is told: a battle, a founding, a day of downtime or a ruling."""

    chapter: Chapter
    kind: str
    title: str
    when: str
    steps: dict[Gang, list[RuleApplied]] = field(default_factory=dict)
    outcomes: dict[Gang, Outcome] = field(default_factory=dict)
    sides_in: dict[str, list[Gang]] = field(default_factory=dict)
    """Whose sides each file of a battle reports."""
    kills: dict[Gang, int] = field(default_factory=dict)
    reopened: dict[Gang, Reopening] = field(default_factory=dict)
    turning_points: list[str] = field(default_factory=list)
    """Changes of phase."""
    problems: list[Problem] = field(default_factory=list)


class BeforeAndAfter(NamedTuple):
    """A gang's figures on either side of an episode."""

    episode: Episode
    before: Figures
    after: Figures


class Posting(NamedTuple):
    """One line of an account of credits or Reputation."""

    episode: Episode
    what: str
    amount: int
    balance: int


class Departure(NamedTuple):
    fighter: Fighter
    episode: Episode


class History:
    """Every list here runs from oldest to newest. It needs a replay that tallied."""

    def __init__(self, campaign: Campaign, course: Outlook) -> None:
        self.episodes: list[Episode] = []
        self.by_file: dict[str, Episode] = {}
        self.changes: defaultdict[Gang, list[BeforeAndAfter]] = defaultdict(list)
        self.credits: defaultdict[Gang, list[Posting]] = defaultdict(list)
        self.reputation: defaultdict[Gang, list[Posting]] = defaultdict(list)
        self.careers: defaultdict[Fighter, dict[Episode, list[str]]] = defaultdict(dict)
        self.felled: Counter[tuple[Fighter, Fighter]] = Counter()
        """How often one fighter has taken another out of action."""
        self._undone = [p for p in campaign.problems if p.code is Code.SIDE_REOPENED]
        self._left: dict[Fighter, Episode] = {}
        self._state, self._rules = campaign.state, campaign.rules

        gangs = campaign.state.gangs
        for chapter in campaign.chapters[1:]:  # The first only sets the campaign up.
            episode = _episode(chapter, course)
            for entry in chapter.entries:
                self._enter(entry, episode)
            for gang_id, after in chapter.after.items():
                before = chapter.before.get(gang_id, _NOTHING)
                if before != after or not isinstance(chapter, Amendment):
                    self.changes[gangs[gang_id]].append(BeforeAndAfter(episode, before, after))
            self.episodes.append(episode)
            self.by_file |= {source.file: episode for source in chapter.sources}
        for problem in campaign.problems:
            if problem.file in self.by_file:
                self.by_file[problem.file].problems.append(problem)

        self.battles = [episode for episode in self.episodes if episode.outcomes]
        """Without the skirmishes, which count toward nothing."""
        undated = [problem for problem in campaign.problems if problem.file not in self.by_file]
        problems = [*undated, *(problem for e in self.episodes for problem in e.problems)]
        self.notes = [problem for problem in problems if problem.severity == "note"]
        self.latest_day = campaign.chapters[-1].day if campaign.chapters else None
        """A report that is filed late has an older date, but counts from this one."""
        self.rulings = [episode for episode in self.episodes if episode.kind == "ruling"]
        self.departures = [Departure(*pair) for pair in self._left.items()]
        self.departed: defaultdict[Gang, list[Departure]] = defaultdict(list)
        for departure in self.departures:
            self.departed[departure.fighter.gang].append(departure)

    def _enter(self, entry: Entry, episode: Episode) -> None:
        event, state = entry.event, self._state
        sentence = event.told(state)
        if entry.gang is None:
            episode.turning_points += filter(None, [sentence])
            return
        gang = state.gangs[entry.gang]
        if type(event) is Fought:
            episode.outcomes[gang] = event.outcome
            episode.sides_in.setdefault(entry.place.source.file, []).append(gang)
            return
        if type(event) in (TookOut, TookOutStranger):
            episode.kills[gang] = episode.kills.get(gang, 0) + 1
        if type(event) is TookOut:
            self.felled[state.fighters[event.fighter], state.fighters[event.victim]] += 1
        elif type(event) is LeftOpen and event.reopened:
            side = event.file, entry.place.path
            undone = [p for p in self._undone if (p.file, p.path[:2]) == side]
            episode.reopened[gang] = Reopening(event.file, undone)
        if not sentence:
            return
        if type(event) is StatusChanged:
            sentence = f"{sentence} {value_at_stake(event, self._rules)}"

        steps = episode.steps.setdefault(gang, [])
        if not steps or steps[-1].rule != entry.rule:
            steps.append(RuleApplied(entry.rule, []))
        steps[-1].lines.append((sentence, entry.rolled if entry.dice else ""))

        if moved := movement(entry):
            account = (self.credits if moved.account == "Credits" else self.reputation)[gang]
            balance = account[-1].balance if account else 0
            account.append(Posting(episode, moved.what, moved.amount, balance + moved.amount))
            return
        for fighter, line in career_lines(entry, sentence):
            career = self.careers[state.fighters[fighter]].setdefault(episode, [])
            if type(event) is not Fielded:
                career.append(line)
        if type(event) is StatusChanged and not (mover := state.fighters[event.fighter]).on_roster:
            # Only the last change counts: a fighter who was sold may have been bought back.
            self._left.pop(mover, None)
            self._left[mover] = episode


def show_day(day: dt.date | None) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]} {day.year}" if day else "At the start"


def _episode(chapter: Chapter, course: Outlook) -> Episode:
    state, when = course.state, show_day(chapter.day)
    match chapter:
        case Battle():
            return Episode(chapter, "battle", headline(chapter, state), show_day(chapter.date))
        case Founding():
            name = state.gangs[chapter.sources[0].stem].name
            return Episode(chapter, "founding", f"The founding of {name}", when)
        case Downtime():
            game = chapter.files[0].data.game
            title = course.dealings(chapter) + (f" before game {game}" if game else "")
            return Episode(chapter, "downtime", title, when)
    assert isinstance(chapter, Ruling | Amendment)
    kind = "ruling" if isinstance(chapter, Ruling) else "amendment"
    return Episode(chapter, kind, f"Ruling: {chapter.file.reason}", when)


def headline(battle: Battle, state: State) -> str:
    """Such as `Ash Queens beat Iron Dogs`."""
    winners = [state.party(winner).name for winner in battle.winners]
    rest = [state.party(side).name for side in battle.parties if side not in battle.winners]
    if battle.skirmish:
        return f"Skirmish: {few(winners + rest)}"
    if not winners:
        return f"{few(rest)} drew"
    return f"{few(winners)} beat {few(rest)}" if rest else f"{few(winners)} won"


def underdog(battle: Battle, state: State) -> tuple[list[Gang], int]:
    """The gangs with the lowest rating beforehand, and their gap to the highest."""
    ratings = {gang: battle.before[gang.id].rating for gang in state.gangs_of(battle.gangs)}
    lowest = min(ratings.values(), default=0)
    gap = max(ratings.values(), default=0) - lowest
    return [gang for gang, rating in ratings.items() if rating == lowest], gap
