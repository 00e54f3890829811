"""The course of a Gang War: its phase, who owes a battle, and what each gang is called.

With `standings` and `schedule`, this is all that the pages know of the format.
"""

from typing import NamedTuple

from gangwar.engine.chapters import Battle
from gangwar.engine.ranking import deadlock, standings, top_dogs
from gangwar.engine.replay import Campaign
from gangwar.engine.state import Gang, Phase
from gangwar.views.history import Episode, History

PHASES: dict[Phase, str] = {
    "war": "War",
    "apotheosis": "Apotheosis",
    "showdown": "Showdown",
    "concluded": "Overlord",
}
TERMS = {
    "Apotheosis": "Follows the war. Each gang fights once more, or passes.",
    "Top Dogs": "The first gang in the standings, and the next that belongs to another player.",
    "Showdown": "The last battle, between the Top Dogs. A draw is fought again.",
    "Overlord": "The winner of the Showdown, or the gang that the Arbitrator names.",
}


class Debt(NamedTuple):
    gang: Gang
    battles: int


class GangWar:
    def __init__(self, campaign: Campaign, history: History) -> None:
        self.campaign, self.state, self.history = campaign, campaign.state, history
        self.over = self.state.phase == "concluded"
        self.playing = [gang for gang in self.state.gangs.values() if not gang.withdrawn]
        self.unfinished = [gang for gang in self.playing if gang.open_sides]
        self.contested = self.state.phase != "war" or any(gang.battles for gang in self.playing)
        """Until someone has fought, nobody is called a Top Dog."""
        self.top_dogs = top_dogs(self.state, campaign.rules) if self.contested else []
        self.tie = deadlock(campaign.referee)
        """What holds up the Showdown, if a tie does."""
        debts = (Debt(gang, owed) for gang in self.playing if (owed := self.owed(gang)))
        self.owing = sorted(debts, key=lambda debt: -debt.battles)
        order = standings(self.state, campaign.rules)
        self._passed_over = set(order[: max(map(order.index, self.top_dogs), default=0)])

    def owed(self, gang: Gang) -> int:
        """The battles that a gang must fight before this phase can end."""
        if gang.withdrawn or self.over:
            return 0
        if self.state.phase == "war":
            return max(0, self.campaign.settings.minimum_battles - gang.battles)
        if self.state.phase == "apotheosis":
            return int(not gang.had_apotheosis)
        return int(gang in self.top_dogs and len(self.top_dogs) > 1)

    def fights_again(self, gang: Gang) -> bool:
        """Whether a battle lies ahead of it, as things stand."""
        if gang.withdrawn or self.over:
            return False
        return self.state.phase == "war" or bool(self.owed(gang)) or gang in self.top_dogs

    @property
    def finale(self) -> Episode:
        """The battle or ruling that ended the campaign."""
        return next(e for e in reversed(self.history.episodes) if e.turning_points)

    def title(self, gang: Gang) -> str | None:
        if gang is self.state.overlord:
            return "Overlord"
        if self.over:
            return "Runner-up" if gang in self.top_dogs and gang in self.finale.outcomes else None
        return "Top Dog" if gang in self.top_dogs else None

    def why_passed_over(self, gang: Gang) -> str | None:
        """For a gang that ranks above a Top Dog without being one."""
        if self.over or gang in self.top_dogs or gang not in self._passed_over:
            return None
        if own := [dog for dog in self.top_dogs if dog in self.state.stable(gang)]:
            return f"Not a Top Dog, since {gang.player} has one already in {own[0].name}"
        return "Not a Top Dog, since they were fixed when Apotheosis ended"

    def occasion(self, battle: Battle) -> str:
        """What a battle is billed as, if it is more than one of the war's."""
        billed = battle.phase in ("apotheosis", "showdown") and not battle.stated("skirmish")
        return PHASES[battle.phase] if billed else ""
