"""The ledger by episode, by gang and by fighter. Each index is made when a page first needs it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, TypeVar

from gangwar.engine.model.events.fighters import StatusChanged
from gangwar.engine.model.events.gangs import Credits, Fielded, Reputation
from gangwar.engine.model.events.growth import TookOut
from gangwar.engine.model.ledger import Entry, Event
from gangwar.engine.model.state import Fighter, FighterId, Figures, Gang
from gangwar.engine.replay.chapters import Ruling
from gangwar.problems import Problem
from gangwar.views.chronicle.episodes import KINDS, Episode
from gangwar.views.chronicle.working import career_line, movement
from gangwar.views.formats.overview import Overview

E = TypeVar("E", bound=Event)
_NOTHING = Figures(0, 0, 0, 0, 0)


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
    """A campaign's past, from a replay that kept figures. Each list runs from the oldest."""

    def __init__(self, overview: Overview) -> None:
        self._campaign, self._state = overview.campaign, overview.state
        chapters = self._campaign.chapters
        self.episodes = [
            Episode(chapter, kind, overview, [])
            for chapter in chapters
            if (kind := KINDS.get(type(chapter)))
        ]
        self.by_file = {s.file: one for one in self.episodes for s in one.chapter.sources}
        for problem in self._campaign.problems:
            if problem.file in self.by_file:
                self.by_file[problem.file].problems.append(problem)
        self.rulings = [episode for episode in self.episodes if episode.kind == "ruling"]
        self.latest_day = chapters[-1].day if chapters else None
        """The day of the last file. A late report counts by its `counts_from`, not its date."""

    @cached_property
    def battles(self) -> list[Episode]:
        return [episode for episode in self.episodes if episode.counts]

    @property
    def pinned(self) -> Episode | None:
        """The news that was pinned last."""
        rulings = reversed(self.rulings)
        return next(
            (r for r in rulings if isinstance(r.chapter, Ruling) and r.chapter.file.pinned), None
        )

    @cached_property
    def notes(self) -> list[Problem]:
        """The referee's notes: those on the settings, and then those on each episode."""
        undated = [p for p in self._campaign.problems if p.file not in self.by_file]
        dated = (problem for episode in self.episodes for problem in episode.problems)
        return [problem for problem in (*undated, *dated) if problem.severity == "note"]

    @cached_property
    def changes(self) -> dict[Gang, list[BeforeAndAfter]]:
        found = defaultdict(list)
        for episode in self.episodes:
            for gang_id, after in episode.chapter.after.items():
                before = episode.chapter.before.get(gang_id, _NOTHING)
                if before != after or episode.kind != "amendment":
                    found[self._state.gangs[gang_id]].append(BeforeAndAfter(episode, before, after))
        return found

    @cached_property
    def credits(self) -> dict[Gang, list[Posting]]:
        return self._accounts(Credits)

    @cached_property
    def reputation(self) -> dict[Gang, list[Posting]]:
        return self._accounts(Reputation)

    def _accounts(self, kind: type[Event]) -> dict[Gang, list[Posting]]:
        accounts: dict[Gang, list[Posting]] = {gang: [] for gang in self._state.gangs.values()}
        for episode, entry, _ in self._every(kind):
            if moved := movement(entry):
                account = accounts[self._state.gangs[str(entry.gang)]]
                balance = (account[-1].balance if account else 0) + moved.amount
                account.append(Posting(episode, moved.what, moved.amount, balance))
        return accounts

    @cached_property
    def careers(self) -> dict[FighterId, dict[Episode, list[Entry]]]:
        """The entries that are about each fighter."""
        careers: dict[FighterId, dict[Episode, list[Entry]]] = defaultdict(dict)
        for episode in self.episodes:
            for entry in episode.chapter.entries:
                for fighter in entry.event.fighters:
                    careers[fighter].setdefault(episode, []).append(entry)
        return careers

    @staticmethod
    def career_text(fighter: Fighter, episode: Episode, entries: list[Entry]) -> str:
        """What some entries of an episode mean for one fighter."""
        deeds = (entry for entry in entries if type(entry.event) is not Fielded)
        lines = (career_line(entry, fighter.id) or episode.tell(entry) for entry in deeds)
        return " ".join(filter(None, lines)) or "Was in the crew."

    @cached_property
    def felled(self) -> Counter[tuple[Fighter, Fighter]]:
        """How often one fighter has taken another out of action."""
        fighters = self._state.fighters
        kills = (kill for _, _, kill in self._every(TookOut))
        return Counter((fighters[kill.fighter], fighters[kill.victim]) for kill in kills)

    @cached_property
    def departures(self) -> list[Departure]:
        left: dict[Fighter, Episode] = {}
        for episode, _, event in self._every(StatusChanged):
            if not (fighter := self._state.fighters[event.fighter]).on_roster:
                # Only the last change counts: a fighter who was sold may have been bought back.
                left.pop(fighter, None)
                left[fighter] = episode
        return [Departure(*pair) for pair in left.items()]

    @cached_property
    def departed(self) -> dict[Gang, list[Departure]]:
        found = defaultdict(list)
        for departure in self.departures:
            found[departure.fighter.gang].append(departure)
        return found

    def _every(self, kind: type[E]) -> Iterator[tuple[Episode, Entry, E]]:
        for episode in self.episodes:
            for entry in episode.chapter.entries:
                if isinstance(entry.event, kind):
                    yield episode, entry, entry.event
