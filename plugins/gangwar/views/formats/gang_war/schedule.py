"""Who has met whom in a Gang War, and who might meet next."""

from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from gangwar.engine.formats.gang_war.admission import is_rematch
from gangwar.engine.model.events.gangs import Fought
from gangwar.engine.model.state import Gang
from gangwar.engine.replay.campaign import Campaign
from gangwar.names import fold

_HOW_OFTEN = {0: "never met", 1: "met once", 2: "met twice"}
_SHORTLIST = 12
"""How far down the queue a gang looks for an opponent."""


class Pairing(NamedTuple):
    first: Gang
    second: Gang
    why: str


class Suggestions(NamedTuple):
    pairings: list[Pairing]
    left_over: list[Gang]
    """All of one player's, since any two of different players would have been paired."""


class Schedule:
    def __init__(self, campaign: Campaign, owed: Callable[[Gang], int]) -> None:
        self.rules, self.state, self.owed = campaign.rules, campaign.state, owed
        self.playing = [gang for gang in self.state.gangs.values() if not gang.withdrawn]
        self.met: defaultdict[Gang, Counter[Gang]] = defaultdict(Counter)
        """How often each gang has fought each other one. Allies and skirmishes do not count."""
        for entry in campaign.ledger:
            if type(entry.event) is Fought and entry.gang:
                self.met[self.state.gangs[entry.gang]].update(
                    self.state.gangs_of(entry.event.opponents)
                )

    def strangers(self, most: int) -> list[tuple[str, list[str], int]]:
        """Each player, up to `most` of those whom they have yet to meet, and how many more."""
        players = {_player(gang): gang.player for gang in self.playing}
        found = []
        for key, name in players.items():
            own = self.state.players[key]
            known = {key} | {_player(other) for gang in own for other in self.met[gang]}
            unmet = (shown for other, shown in players.items() if other not in known)
            if named := list(islice(unmet, most)):
                count = len(players) - sum(other in players for other in known)
                found.append((name, named, count - len(named)))
        return found

    def suggest(self) -> Suggestions:
        """As many games as can be had. Those with fewest battles choose first."""
        queue = sorted(self._due(), key=lambda gang: (gang.battles, gang.id))
        rating = {gang: gang.rating(self.rules) for gang in queue}
        waiting = Counter(map(_player, queue))

        def drawbacks(one: Gang, other: Gang) -> tuple[bool, int, bool, int]:
            gap = abs(rating[one] - rating[other])
            return is_rematch(one, other), self.met[one][other], not self.owed(other), gap

        found = []
        while len(waiting) > 1:
            # Whoever has most gangs to place goes first, or their opponents could run out.
            most = max(waiting.values())
            first = next(gang for gang in queue if waiting[_player(gang)] == most)
            others = (gang for gang in queue if _player(gang) != _player(first))
            second = min(islice(others, _SHORTLIST), key=lambda other: drawbacks(first, other))
            queue.remove(first)
            queue.remove(second)
            waiting -= Counter([_player(first), _player(second)])
            rematch, times, _, gap = drawbacks(first, second)
            why = f"They have {_HOW_OFTEN.get(times, f'met {times} times')}"
            why += f", and are {gap} apart in rating." if gap else ", and are level in rating."
            if rematch and self.state.course.phase != "showdown":
                why += " It would be a rematch."
            found.append(Pairing(first, second, why))
        return Suggestions(found, queue)

    def _due(self) -> list[Gang]:
        """In the war each player fields the gang whose turn it is; later, all that owe a battle."""
        if self.state.course.phase != "war":
            return list(filter(self.owed, self.playing))
        last, fielded = self.state.fielded, dict[str, Gang]()
        for gang in sorted(self.playing, key=lambda g: (last.get(_player(g)) == g.id, g.battles)):
            fielded.setdefault(_player(gang), gang)
        return list(fielded.values())


def _player(gang: Gang) -> str:
    return fold(gang.player)
