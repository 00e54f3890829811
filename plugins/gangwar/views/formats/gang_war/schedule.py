"""Who has met whom in a Gang War, and who might meet next."""

from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from gangwar.engine.formats.gang_war.admission import is_rematch
from gangwar.engine.model.events.gangs import Fought
from gangwar.engine.model.state import Gang
from gangwar.engine.replay.campaign import Campaign
from gangwar.views.formats.diary import Diary
from gangwar.views.formats.pairing import pair_off, player_of

_HOW_OFTEN = {0: "never met", 1: "met once", 2: "met twice"}


class Pairing(NamedTuple):
    first: Gang
    second: Gang
    why: str


class Suggestions(NamedTuple):
    pairings: list[Pairing]
    left_over: list[Gang]
    """The gangs with no opponent. They all belong to one player."""


class Schedule:
    def __init__(self, campaign: Campaign, owed: Callable[[Gang], int], diary: Diary) -> None:
        self._diary = diary
        self.rules, self.state, self.owed = campaign.rules, campaign.state, owed
        self.playing = self.state.playing
        self.met: defaultdict[Gang, Counter[Gang]] = defaultdict(Counter)
        """How often each gang has fought each other one. Allies and skirmishes do not count."""
        for entry in campaign.ledger:
            if type(entry.event) is Fought and entry.gang:
                self.met[self.state.gangs[entry.gang]].update(
                    self.state.gangs_of(entry.event.opponents)
                )

    def strangers(self, most: int) -> list[tuple[str, list[str], int]]:
        """Each player, up to `most` of those whom they have yet to meet, and how many more."""
        players = {player_of(gang): gang.player for gang in self.playing}
        found = []
        for key, name in players.items():
            own = self.state.players[key]
            known = {key} | {player_of(other) for gang in own for other in self.met[gang]}
            unmet = (shown for other, shown in players.items() if other not in known)
            if named := list(islice(unmet, most)):
                count = len(players) - sum(other in players for other in known)
                found.append((name, named, count - len(named)))
        return found

    def suggest(self) -> Suggestions:
        """As many games as can be had. Those with fewest battles choose first."""
        queue = sorted(self._due(), key=lambda gang: (gang.battles, gang.id))
        rating = {gang: gang.rating(self.rules) for gang in queue}

        def drawbacks(one: Gang, other: Gang) -> tuple[bool, int, bool, int]:
            gap = abs(rating[one] - rating[other])
            return is_rematch(one, other), self.met[one][other], not self.owed(other), gap

        found = []
        for first, second in pair_off(queue, drawbacks):
            queue.remove(first)
            queue.remove(second)
            rematch, times, _, gap = drawbacks(first, second)
            why = f"They have {_HOW_OFTEN.get(times, f'met {times} times')}"
            why += f", and are {gap} apart in rating." if gap else ", and are level in rating."
            if rematch and self.state.progress.phase != "showdown":
                why += " It would be a rematch."
            found.append(Pairing(first, second, why))
        return Suggestions(found, queue)

    def _due(self) -> list[Gang]:
        """The gangs that need a game: one for each player, or after the war all that owe."""
        is_free = self._diary.is_free
        if self.state.progress.phase != "war":
            return [gang for gang in self.playing if self.owed(gang) and is_free(gang)]
        last, fielded = self.state.fielded, dict[str, Gang]()
        # A player's gangs take turns, so the one that they did not field last comes first.
        for gang in sorted(self.playing, key=lambda g: (last.get(player_of(g)) == g.id, g.battles)):
            fielded.setdefault(player_of(gang), gang)
        return [
            gang for gang in fielded.values() if all(map(is_free, self.state.same_player(gang)))
        ]
