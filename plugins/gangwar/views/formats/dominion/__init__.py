"""How a Dominion campaign stands: its cycle, the order of challenges, and the Triumphs."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from gangwar.engine.formats.dominion.course import Declined, calendar, dominion_of, last_cycle
from gangwar.engine.formats.dominion.triumphs import TRIUMPHS, Triumph
from gangwar.engine.model.state import Gang
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Battle, Downtime
from gangwar.engine.rules.territory.boons import held_boons
from gangwar.engine.rules.territory.income import best_roll
from gangwar.names import both, counted
from gangwar.schema.rules.boons import Boons
from gangwar.views.formats.dominion.challenges import Challenges
from gangwar.views.formats.outlook import Outlook

TERMS = {
    "Cycle": "A round of challenges. The Arbitrator begins each with a ruling.",
    "Occupation": "Gangs fight for unclaimed territories, for as long as there are any.",
    "Downtime": "Fighters recover, captives go home, the young are promoted, and gangs recruit.",
    "Takeover": "Gangs fight for one another's territories.",
    "Stake": "The territory that a battle's winner takes. A declined challenge forfeits it.",
    "Triumphs": "The five awards at the end. Tied gangs share one.",
}


class Race(NamedTuple):
    triumph: Triumph
    scores: dict[Gang, int]
    leaders: list[Gang]
    """Nobody, while the campaign goes on and all are level."""


class DominionOutlook(Outlook):
    terms = TERMS

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.cycle, self.phase = dominion_of(self.state).cycle, dominion_of(self.state).phase
        self.calendar = calendar(campaign.rules.season)
        self.last_cycle = last_cycle(campaign.rules.season)
        self.races = [self._race(triumph) for triumph in TRIUMPHS]

    def _race(self, triumph: Triumph) -> Race:
        referee = self.campaign.referee
        scores, leaders = triumph.race(referee), triumph.leaders(referee)
        level = len(leaders) == len(scores) and not self.over
        return Race(triumph, scores, [] if level else leaders)

    @cached_property
    def challenges(self) -> Challenges:
        return Challenges(self.campaign)

    @property
    def stage(self) -> str:
        return "Concluded" if self.over else f"Cycle {self.cycle}, {self.phase.title()}"

    def fights_again(self, gang: Gang) -> bool:
        return not (gang.withdrawn or self.over)

    def title(self, gang: Gang) -> str | None:
        won = [race.triumph.name for race in self.races if self.over and gang in race.leaders]
        return both(won) if won else None

    def occasion(self, battle: Battle) -> str:
        if stake := self.challenges.stake_of(battle):
            return f"For the {stake.name}"
        return "Side battle" if battle.phase == "downtime" and not battle.skirmish else ""

    def dealings(self, downtime: Downtime) -> str:
        """Downtime is a phase here, so a day's dealings take that name only during it."""
        declined = [(e.gang, e.event) for e in downtime.entries if isinstance(e.event, Declined)]
        match declined:
            case []:
                return "Downtime" if downtime.phase == "downtime" else "Between battles"
            case [(str(gang), event)]:
                claimant, decliner = self.state.gangs_of([event.challenger, gang])
                return f"{claimant.name} claim {event.territory.name} as {decliner.name} decline"
        return f"{counted(len(declined), 'challenge')} declined"

    def blanks(self, gang: Gang) -> dict[int, list[str]]:
        """What there is to write down after a battle, by territory."""
        held = held_boons(gang, self.campaign.rules)
        return {territory.id: list(_blanks(gang, boons)) for territory, boons in held}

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
        earlier = DominionOutlook(before)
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


def _blanks(gang: Gang, boons: Boons) -> Iterator[str]:
    if boons.income:
        yield from (best_roll(gang, boons.income).thrown, "Credits")
    if boons.wager:
        yield from ("Suit", "Card", "Credits")
    if boons.volunteers:
        yield f"Recruit {len(boons.volunteers)}D6"
    if boons.haggle:
        yield from ("Haggle 2D6", "Item")


OUTLOOK = DominionOutlook
