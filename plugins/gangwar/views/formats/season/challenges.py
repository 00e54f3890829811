"""The order in which gangs challenge this cycle, whom each might, and for what."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

from gangwar.engine.model.state import Gang, Territory
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Battle
from gangwar.engine.rules.pre_battle import shuffled
from gangwar.engine.season.progress import CycleBegan, Staked, season_of
from gangwar.engine.season.stakes import Stake, open_stakes
from gangwar.views.formats.diary import Diary
from gangwar.views.formats.pairing import pair_off


class Turn(NamedTuple):
    gang: Gang
    rating: int
    """The gang's rating as the cycle began."""
    tied: bool
    fought: int
    """How many battles the gang has fought in this cycle."""
    opponent: Gang | None
    captors: list[Gang]
    """The gangs that hold its fighters, which it may challenge to a rescue instead."""


class ChallengeOrder:
    def __init__(self, campaign: Campaign, diary: Diary) -> None:
        self.campaign, self.state, self._diary = campaign, campaign.state, diary
        self.ratings = {gang.id: gang.rating(campaign.rules) for gang in self.state.playing}
        self.fought, self.met = Counter[str](), Counter[frozenset[str]]()
        this_cycle = True
        for chapter in reversed(campaign.chapters):
            this_cycle &= not any(type(entry.event) is CycleBegan for entry in chapter.entries)
            if this_cycle:
                before = chapter.before.items()
                self.ratings |= {gang: was.rating for gang, was in before if gang in self.ratings}
            if isinstance(chapter, Battle) and not chapter.skirmish:
                self.met.update(map(frozenset, combinations(chapter.gangs, 2)))
                self.fought.update(chapter.gangs if this_cycle else ())
        self.by_lot = season_of(self.state).cycle == 1
        self.at_risk = {gang: self._at_risk(gang) for gang in self.state.playing}

    def _at_risk(self, gang: Gang) -> list[Stake]:
        stakes = open_stakes(self.state, self.campaign.rules, [gang])
        return [stake for stake in stakes if stake.holder]

    @property
    def unclaimed(self) -> list[Stake]:
        """The territories that may be staked against any gang."""
        return open_stakes(self.state, self.campaign.rules, [])

    def stake_of(self, battle: Battle) -> Territory | None:
        return next((e.event.territory for e in battle.entries if type(e.event) is Staked), None)

    def order(self) -> list[Turn]:
        """The order of challenges. The first cycle's is drawn by lot, seeded by the name."""
        ids = shuffled(self.ratings, self.campaign.settings.name)
        if not self.by_lot:
            ids = sorted(self.ratings, key=lambda gang: (self.ratings[gang], gang))
        queue, level = self.state.gangs_of(ids), Counter(self.ratings.values())
        free = [gang for gang in queue if not self.fought[gang.id] and self._diary.is_free(gang)]
        opponents = self._suggested(free)
        return [
            Turn(
                gang,
                self.ratings[gang.id],
                not self.by_lot and level[self.ratings[gang.id]] > 1,
                self.fought[gang.id],
                opponents.get(gang),
                list({f.captor: None for f in gang.roster if isinstance(f.captor, Gang)}),
            )
            for gang in queue
        ]

    def _suggested(self, queue: list[Gang]) -> dict[Gang, Gang]:
        """Whom each challenger might pick. The earlier of a pair challenges, if it can gain."""
        unclaimed = self.unclaimed

        def drawbacks(one: Gang, other: Gang) -> tuple[int] | None:
            playable = unclaimed or self.at_risk[one] or self.at_risk[other]
            return (self.met[frozenset((one.id, other.id))],) if playable else None

        found: dict[Gang, Gang] = {}
        for pair in pair_off(queue, drawbacks):
            first, second = sorted(pair, key=queue.index)
            found |= {first: second} if unclaimed or self.at_risk[second] else {second: first}
        return found
