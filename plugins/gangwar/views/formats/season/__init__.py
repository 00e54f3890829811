"""How a season stands: its cycle, the order of challenges, and the Triumphs."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from gangwar.engine.model.state import Gang
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Battle, Downtime
from gangwar.engine.season.progress import Declined, calendar, last_cycle, season_of
from gangwar.engine.season.triumphs import TRIUMPHS, Triumph
from gangwar.names import both, counted
from gangwar.views.formats.overview import Decision, Overview
from gangwar.views.formats.season.challenges import ChallengeOrder

TERMS = {
    "Cycle": "A round of challenges. The Arbitrator begins each with a ruling.",
    "Occupation": "Gangs fight for unclaimed territories, for as long as there are any.",
    "Takeover": "Gangs fight for one another's territories.",
    "Stake": "The territory that a battle's winner takes. A declined challenge forfeits it.",
}


class Race(NamedTuple):
    triumph: Triumph
    scores: dict[Gang, int]
    leaders: list[Gang]
    """The gangs in the lead. While the campaign goes on and all are level, there are none."""


class SeasonOverview(Overview):
    in_downtime: str
    """What Downtime means for the gangs, with `{credits}` for what each is granted."""
    after_downtime: str
    """What becomes of Downtime's credits once the next phase begins."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.cycle, self.phase = season_of(self.state).cycle, season_of(self.state).phase
        self.calendar = calendar(campaign.rules.season)
        self.last_cycle = last_cycle(campaign.rules.season)
        self.races = [self._race(triumph) for triumph in TRIUMPHS]

    def _race(self, triumph: Triumph) -> Race:
        referee = self.campaign.referee
        scores, leaders = triumph.race(referee), triumph.leaders(referee)
        level = len(leaders) == len(scores) and not self.over
        return Race(triumph, scores, [] if level else leaders)

    @property
    def templates(self) -> str:
        return "formats/season/"

    @property
    def own_templates(self) -> str:
        """The folder of the parts that the season's templates leave to each format."""
        return super().templates

    @cached_property
    def challenges(self) -> ChallengeOrder:
        return ChallengeOrder(self.campaign, self.diary)

    def unlisted_territories(self) -> list[str]:
        held = (territory for gang in self.playing for territory in gang.territories)
        unlisted = season_of(self.state).unlisted
        return [one.name for one in (*held, *self.state.unclaimed) if one.id in unlisted]

    def decisions(self) -> Iterable[Decision]:
        if self.over:
            return
        if self.cycle >= self.last_cycle:
            outcome = " ".join(["The Triumphs are awarded.", *self.headlines()])
            yield Decision(
                "End the campaign", outcome, {"reason": "The season ends", "cycle": "end"}
            )
            return
        cycle = self.cycle + 1
        phase = next(phase for phase, cycles in self.calendar.items() if cycle in cycles)
        told = [] if phase == self.phase else [f"{phase.title()} begins."]
        if phase == "downtime":
            told.append(self.in_downtime.format(credits=self.campaign.rules.season.fresh_credits))
        else:
            told += [TERMS[phase.title()], "The lowest rating challenges first."]
        if self.phase == "downtime" != phase:
            told.append(self.after_downtime)
        ruling = {"reason": f"Cycle {cycle} begins", "cycle": str(cycle)}
        begun = self.phase == "downtime" or any(self.challenges.fought.values())
        yield Decision(f"Begin cycle {cycle}", " ".join(told), ruling, due=begun)

    def late(self) -> Iterable[str]:
        """A gang is late for a cycle's battle only once another has fought."""
        idle = [gang for gang in self.playing if not self.challenges.fought[gang.id]]
        if len(idle) < len(self.playing) and not (self.over or self.phase == "downtime"):
            for gang in filter(self.may_still_fight, idle):
                yield f"{gang.name} has not fought in this cycle."

    def may_still_fight(self, gang: Gang) -> bool:
        """Whether a gang can fight again in this cycle."""
        return True

    @property
    def stage(self) -> str:
        return "Concluded" if self.over else f"Cycle {self.cycle}, {self.phase.title()}"

    def title(self, gang: Gang) -> str | None:
        won = [race.triumph.name for race in self.races if self.over and gang in race.leaders]
        return both(won) if won else None

    def occasion(self, battle: Battle) -> str:
        if stake := self.challenges.stake_of(battle):
            return f"For the {stake.name}"
        return "Side battle" if battle.phase == "downtime" and not battle.skirmish else ""

    def dealings(self, downtime: Downtime, gang: Gang | None = None) -> str:
        """The title of a day's dealings, which is Downtime only during that phase."""
        declined = [
            (entry.gang, entry.event)
            for entry in downtime.entries
            if isinstance(entry.event, Declined)
            if not gang or gang.id in (entry.gang, entry.event.challenger)
        ]
        match declined:
            case []:
                return "Downtime" if downtime.phase == "downtime" else "Between battles"
            case [(str(challenged), event)]:
                claimant, decliner = self.state.gangs_of([event.challenger, challenged])
                return f"{claimant.name} claim {event.territory.name} as {decliner.name} decline"
        return f"{counted(len(declined), 'challenge')} declined"

    def headlines(self) -> list[str]:
        so_far = "" if self.over else " as things stand"
        return [
            f"{race.triumph.name}{so_far}: {both(gang.name for gang in race.leaders)}."
            for race in self.races
            if race.leaders
        ]

    def columns(self) -> Mapping[str, Callable[[Gang], object]]:
        leads = {race.triumph.name.lower(): race.leaders.__contains__ for race in self.races}
        return {"kills": lambda gang: gang.kills, **leads}

    def news_since(self, before: Campaign) -> Iterable[str]:
        earlier = type(self)(before)
        if self.over:
            awarded = earlier.headlines() if earlier.over else []
            yield from (headline for headline in self.headlines() if headline not in awarded)
            return
        if self.cycle != earlier.cycle:
            yield f"It is now cycle {self.cycle} of {self.last_cycle}."
        for race, was in zip(self.races, earlier.races, strict=True):
            names = [gang.name for gang in race.leaders]
            if names and names != [gang.name for gang in was.leaders]:
                yield f"The race for {race.triumph.name} is now led by {both(names)}."
