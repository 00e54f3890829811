"""How a Dominion campaign stands: its cycle, the order of challenges, and the Triumphs."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from gangwar.engine.formats.dominion.course import calendar, dominion_of, last_cycle
from gangwar.engine.formats.dominion.triumphs import TRIUMPHS, Triumph
from gangwar.engine.model.state import Gang
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Battle
from gangwar.engine.rules.territory.boons import held_boons
from gangwar.engine.rules.territory.income import best_roll
from gangwar.names import both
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

    def blanks(self, gang: Gang) -> dict[int, list[str]]:
        """What there is to write down after a battle, by territory."""
        return {
            territory.id: [
                *([best_roll(gang, boons.income).thrown, "Credits"] if boons.income else []),
                *["Suit", "Card", "Credits"] * bool(boons.wager),
                *[f"Recruit {len(boons.volunteers)}D6"] * bool(boons.volunteers),
                *["Haggle 2D6", "Item"] * bool(boons.haggle),
            ]
            for territory, boons in held_boons(gang, self.campaign.rules)
        }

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


OUTLOOK = DominionOutlook
