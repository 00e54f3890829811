"""One chapter as the site tells it. Each part is worked out only when a page asks for it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from gangwar.engine.model.events.diary import Planned, WentAway
from gangwar.engine.model.events.fighters import StatusChanged
from gangwar.engine.model.events.gangs import Fought, LeftOpen
from gangwar.engine.model.events.growth import TookOut
from gangwar.engine.model.ledger import Entry
from gangwar.engine.model.state import Gang, Outcome, State
from gangwar.engine.replay.chapters import Amendment, Battle, Chapter, Downtime, Founding, Ruling
from gangwar.engine.rules.kills import TookOutStranger
from gangwar.problems import Code, Problem
from gangwar.schema.values import show_day
from gangwar.views.chronicle.working import value_at_stake
from gangwar.views.formats.overview import Overview
from gangwar.views.lists import few

_DIARY = (Planned, WentAway)
Kind = Literal["battle", "founding", "downtime", "ruling", "amendment"]
KINDS: dict[type[Chapter], Kind] = {
    Battle: "battle",
    Founding: "founding",
    Downtime: "downtime",
    Ruling: "ruling",
    Amendment: "amendment",
}
"""The chapters that are told. The one that sets the campaign up is not."""


class RuleApplied(NamedTuple):
    """What one rule did to one gang."""

    rule: str
    lines: list[tuple[str, str]]
    """Each sentence, with its dice."""


class Reopening(NamedTuple):
    """A side that an opponent's half has undone in part."""

    file: str
    undone: list[Problem]


@dataclass(eq=False)
class Episode:
    """A battle, a founding, a day of downtime, a ruling, or a ruling's house rules."""

    chapter: Chapter
    kind: Kind
    overview: Overview
    problems: list[Problem]

    @cached_property
    def title(self) -> str:
        chapter, state = self.chapter, self.overview.state
        match chapter:
            case Battle():
                return headline(chapter, state)
            case Downtime():
                return self._dealings(chapter)
            case Ruling() | Amendment():
                return chapter.file.title or f"Ruling: {chapter.file.reason}"
        return f"The founding of {state.gangs[chapter.sources[0].stem].name}"

    def title_for(self, gang: Gang) -> str:
        """Its title in one gang's records. A day's dealings are named for that gang's part."""
        chapter = self.chapter
        return self._dealings(chapter, gang) if isinstance(chapter, Downtime) else self.title

    def _dealings(self, chapter: Downtime, gang: Gang | None = None) -> str:
        game = chapter.files[0].data.game
        return self.overview.dealings(chapter, gang) + (f" before game {game}" if game else "")

    @property
    def when(self) -> str:
        chapter = self.chapter
        return show_day(chapter.date if isinstance(chapter, Battle) else chapter.day)

    @property
    def is_news(self) -> bool:
        """Whether it is a ruling that the Arbitrator has written for the front page."""
        file = self.chapter.file if isinstance(self.chapter, Ruling) else None
        return bool(file and (file.title or file.story or file.pinned))

    @property
    def counts(self) -> bool:
        """Whether it is a battle, and not a skirmish, which counts toward nothing."""
        return isinstance(self.chapter, Battle) and not self.chapter.skirmish

    @property
    def gangs(self) -> list[Gang]:
        """The gangs that fought in it, and then any others that it touched."""
        fought = self.chapter.gangs if isinstance(self.chapter, Battle) else []
        touched = (entry.gang for entry in self.chapter.entries if entry.gang)
        return self.overview.state.gangs_of(dict.fromkeys([*fought, *touched]))

    @property
    def stories(self) -> list[str]:
        """What its files say of it, in Markdown."""
        match self.chapter:
            case Battle(halves=halves):
                texts = [half.data.story for half in halves]
            case Downtime(files=files):
                texts = [file.data.story for file in files]
            case Ruling(file=ruling):
                texts = [ruling.story]
            case _:
                texts = []
        return list(dict.fromkeys(filter(None, texts)))

    @property
    def photos(self) -> list[str]:
        halves = self.chapter.halves if isinstance(self.chapter, Battle) else []
        return list(dict.fromkeys(photo for half in halves for photo in half.data.photos))

    @property
    def scenario(self) -> str | None:
        return self.chapter.scenario if isinstance(self.chapter, Battle) else None

    @property
    def occasion(self) -> str:
        return self.overview.occasion(self.chapter) if isinstance(self.chapter, Battle) else ""

    def tell(self, entry: Entry) -> str:
        """An entry's sentence. For a fighter who leaves or returns, it adds their value."""
        sentence = entry.event.told(self.overview.state)
        if type(entry.event) is StatusChanged:
            return f"{sentence} {value_at_stake(entry.event, self.overview.campaign.rules)}"
        return sentence

    def steps(self, gang: Gang) -> list[RuleApplied]:
        """What happened to a gang, but for the result itself."""
        steps: list[RuleApplied] = []
        for entry in self.chapter.entries:
            is_told = entry.gang == gang.id and type(entry.event) is not Fought
            if is_told and (sentence := self.tell(entry)):
                if not steps or steps[-1].rule != entry.rule:
                    steps.append(RuleApplied(entry.rule, []))
                steps[-1].lines.append((sentence, entry.rolled if entry.dice else ""))
        return steps

    @property
    def turning_points(self) -> list[str]:
        """What happened to the campaign as a whole, such as a change of phase."""
        entries = (e for e in self.chapter.entries if not (e.gang or isinstance(e.event, _DIARY)))
        return list(filter(None, map(self.tell, entries)))

    @property
    def plans(self) -> list[str]:
        """What it puts in the club's diary."""
        return [self.tell(e) for e in self.chapter.entries if isinstance(e.event, _DIARY)]

    @cached_property
    def outcomes(self) -> dict[Gang, Outcome]:
        entries = self.chapter.entries
        return {self._gang(e): e.event.outcome for e in entries if type(e.event) is Fought}

    @cached_property
    def kills(self) -> Counter[Gang]:
        kinds = (TookOut, TookOutStranger)
        return Counter(self._gang(e) for e in self.chapter.entries if type(e.event) in kinds)

    def sides_in(self, file: str) -> list[Gang]:
        """The gangs whose sides one of a battle's files reports."""
        results = (entry for entry in self.chapter.entries if type(entry.event) is Fought)
        return [self._gang(entry) for entry in results if entry.place.source.file == file]

    @cached_property
    def reopened(self) -> dict[Gang, Reopening]:
        undone = [problem for problem in self.problems if problem.code is Code.SIDE_REOPENED]
        found = {}
        for entry in self.chapter.entries:
            if type(event := entry.event) is LeftOpen and event.reopened:
                own = [p for p in undone if (p.file, p.path[:2]) == (event.file, entry.place.path)]
                found[self._gang(entry)] = Reopening(event.file, own)
        return found

    @property
    def underdog(self) -> tuple[list[Gang], int]:
        """A battle's gangs with the lowest rating beforehand, and their gap to the highest.

        There are none if the gap is too small for the rules to have an Underdog.
        """
        ratings = {gang: self.chapter.before[gang.id].rating for gang in self.outcomes}
        lowest = min(ratings.values(), default=0)
        gap = max(ratings.values(), default=0) - lowest
        if gap < self.overview.campaign.rules.underdog_from:
            return [], 0
        return [gang for gang, rating in ratings.items() if rating == lowest], gap

    def _gang(self, entry: Entry) -> Gang:
        return self.overview.state.gangs[str(entry.gang)]


def headline(battle: Battle, state: State) -> str:
    """A battle's title, such as `Ash Queens beat Iron Dogs`."""
    winners = [state.party(winner).name for winner in battle.winners]
    rest = [state.party(side).name for side in battle.parties if side not in battle.winners]
    if battle.skirmish:
        return f"Skirmish: {few(winners + rest)}"
    if not winners:
        return f"{few(rest)} drew"
    return f"{few(winners)} beat {few(rest)}" if rest else f"{few(winners)} won"
