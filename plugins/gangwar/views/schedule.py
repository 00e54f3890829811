"""Who owes a battle, who has met whom, and who might meet next."""

from collections import Counter, defaultdict, deque
from itertools import islice
from typing import NamedTuple

from gangwar.engine import ledger
from gangwar.engine.replay import Campaign
from gangwar.engine.state import Gang
from gangwar.names import fold

_HOW_OFTEN = {0: "never met", 1: "met once", 2: "met twice"}
_SHORTLIST = 12
"""How far down the queue a gang looks for an opponent, which keeps pairing linear."""


class Pairing(NamedTuple):
    first: Gang
    second: Gang
    why: str


class Schedule:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.playing = [gang for gang in campaign.state.gangs.values() if not gang.withdrawn]
        self.met: defaultdict[Gang, Counter[Gang]] = defaultdict(Counter)
        """How often each gang has fought each other one. Allies and skirmishes do not count."""
        gangs = campaign.state.gangs
        for chapter in campaign.chapters:
            for entry in chapter.entries:
                if type(entry.event) is ledger.Fought:
                    for gang_id in entry.event.opponents:
                        self.met[entry.gang][gangs[gang_id]] += 1

    def owed(self, gang: Gang) -> int:
        """The battles that a gang must fight before this phase can end."""
        state = self.campaign.state
        if gang.withdrawn or state.phase == "concluded":
            return 0
        if state.phase == "war":
            return max(0, self.campaign.settings.minimum_battles - gang.battles)
        return int(gang in state.top_dogs if state.phase == "showdown" else not gang.had_apotheosis)

    @property
    def owing(self) -> list[tuple[Gang, int]]:
        """Those who owe most first."""
        debts = [(gang, owed) for gang in self.playing if (owed := self.owed(gang))]
        return sorted(debts, key=lambda debt: -debt[1])

    def strangers(self, most: int) -> list[tuple[str, list[str], int]]:
        """Each player, up to `most` of those whom they have yet to meet, and how many more."""
        players = {fold(gang.player): gang.player for gang in self.playing}
        found = []
        for key, name in players.items():
            stable = self.campaign.state.players[key]
            known = {key} | {fold(other.player) for gang in stable for other in self.met[gang]}
            unmet = (shown for other, shown in players.items() if other not in known)
            if named := list(islice(unmet, most)):
                count = len(players) - sum(other in players for other in known)
                found.append((name, named, count - len(named)))
        return found

    def pairings(self) -> list[Pairing]:
        """One game for each player. Those with fewest battles choose first."""
        state, rules = self.campaign.state, self.campaign.rules
        due = self.playing if state.phase == "war" else [gang for gang, _ in self.owing]
        fielded: dict[str, Gang] = {}
        for gang in sorted(due, key=lambda g: (state.fielded.get(fold(g.player)) is g, g.battles)):
            fielded.setdefault(fold(gang.player), gang)
        queue = deque(sorted(fielded.values(), key=lambda gang: (gang.battles, gang.id)))
        rating = {gang: gang.rating(rules) for gang in queue}

        def distaste(one: Gang, other: Gang) -> tuple[bool, int, bool, int]:
            rematch = other.id in one.last_opponents or one.id in other.last_opponents
            gap = abs(rating[one] - rating[other])
            return rematch, self.met[one][other], not self.owed(other), gap

        found = []
        while len(queue) > 1:
            first = queue.popleft()
            second = min(islice(queue, _SHORTLIST), key=lambda other: distaste(first, other))
            queue.remove(second)
            rematch, times, _, gap = distaste(first, second)
            why = f"They have {_HOW_OFTEN.get(times, f'met {times} times')}"
            why += f", and are {gap} apart in rating." if gap else ", and are level in rating."
            if rematch and state.phase != "showdown":
                why += " It would be a rematch."
            found.append(Pairing(first, second, why))
        return found
