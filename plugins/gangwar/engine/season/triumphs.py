"""The five Triumphs, and who leads the race for each."""

from typing import NamedTuple

from gangwar.engine.asking.format import Measure
from gangwar.engine.asking.referee import Referee
from gangwar.engine.model.state import Gang
from gangwar.engine.season.progress import Races, season_of
from gangwar.names import fold


class Triumph(NamedTuple):
    name: str
    counts: str
    measure: Measure

    def race(self, referee: Referee) -> dict[Gang, int]:
        """The gangs that are still playing, best first."""
        if awarded := season_of(referee.state).awarded:
            return {referee.state.gangs[gang]: score for gang, score in awarded[self.name].items()}
        gangs = (gang for gang in referee.state.gangs.values() if self._open_to(gang, referee))
        scores = ((gang, self.measure(gang, referee.rules)) for gang in gangs)
        return dict(sorted(scores, key=lambda pair: (-pair[1], pair[0].id)))

    def _open_to(self, gang: Gang, referee: Referee) -> bool:
        barred = referee.rules.gang_type(gang.type).barred_triumphs
        return not (gang.withdrawn or fold(self.name) in map(fold, barred))

    def leaders(self, referee: Referee) -> list[Gang]:
        race = self.race(referee)
        best = max(race.values(), default=0)
        tied = [gang for gang, score in race.items() if score == best]
        if len(tied) < 2 or not referee.rules.season.wealth_breaks_ties:
            return tied
        richest = max(_wealth(gang, referee) for gang in tied)
        return [gang for gang in tied if _wealth(gang, referee) == richest]


DOMINATOR = Triumph("Dominator", "territories", lambda gang, _: len(gang.territories))
SLAUGHTERER = Triumph("Slaughterer", "enemies taken out", lambda gang, _: gang.season_kills)
CREDITOR = Triumph("Creditor", "Wealth", lambda gang, rules: gang.figures(rules).wealth)
WARMONGER = Triumph("Warmonger", "battles", lambda gang, _: gang.battles)
POWERBROKER = Triumph("Powerbroker", "Reputation", lambda gang, _: gang.reputation)
TRIUMPHS = (DOMINATOR, SLAUGHTERER, CREDITOR, WARMONGER, POWERBROKER)

MEASURES = {triumph.counts: triumph.measure for triumph in (DOMINATOR, POWERBROKER, CREDITOR)}
"""No gang wins outright, so these only put a list in order."""


def _wealth(gang: Gang, referee: Referee) -> int:
    """As the campaign ended, if it has. A gang that is barred from Creditor has no such record."""
    at_the_end = (season_of(referee.state).awarded or {}).get(CREDITOR.name, {})
    return at_the_end.get(gang.id, CREDITOR.measure(gang, referee.rules))


def races(referee: Referee) -> Races:
    return {t.name: {gang.id: score for gang, score in t.race(referee).items()} for t in TRIUMPHS}
