"""What an N26 campaign remembers beyond its season, and the events that change it."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gangwar.engine.model.events.fighters import FighterEvent
from gangwar.engine.model.events.growth import StatsSet
from gangwar.engine.model.ledger import GangEvent
from gangwar.engine.model.state import Fighter, FighterId, Gang, GangId, Item, State, Territory
from gangwar.engine.season.progress import SeasonProgress
from gangwar.names import both, counted

Fortune = Literal["won a battle", "lost a battle", "gained Reputation", "lost Reputation"]


class Means(NamedTuple):
    """What a cycle has left a gang with, on which its Post-cycle Sequence draws."""

    territories: list[Territory]
    reputation: int
    fortunes: list[Fortune]


class Arrival(NamedTuple):
    """When a gang joined, if it came late, and how many battles it had by then."""

    day: dt.date | None
    battles: int


@dataclass(slots=True)
class Account:
    """What is remembered about one gang from cycle to cycle."""

    settled: int = 0
    """The last cycle whose Post-cycle Sequence it has begun."""
    arrival: Arrival | None = None
    past: dict[int, Means] = field(default_factory=dict)
    """How it stood at the end of each cycle that is over, until that sequence is done."""
    ransoms: dict[FighterId, int] = field(default_factory=dict)
    """What is demanded for each of its captured fighters, until its next sequence is done."""
    tactics_owed: int = 0
    favour: str | None = None
    """The Chaos god who favours it."""
    fortunes: list[Fortune] = field(default_factory=list)
    """What has befallen it in this cycle, if it holds rituals."""


@dataclass(slots=True)
class N26Progress(SeasonProgress):
    accounts: dict[GangId, Account] = field(default_factory=dict)
    kills_spent: dict[FighterId, int] = field(default_factory=dict)
    """The kills that each Spyrer has spent on their rig."""

    def account(self, gang: GangId) -> Account:
        """A gang's account, for an event to change."""
        return self.accounts.setdefault(gang, Account())


def n26_of(state: State) -> N26Progress:
    assert isinstance(state.progress, N26Progress)
    return state.progress


def account_of(gang: Gang) -> Account:
    return n26_of(gang.state).accounts.get(gang.id) or Account()


def cycles_owed(gang: Gang) -> range:
    """The cycles, up to this one, whose Post-cycle Sequence a gang has yet to go through."""
    return range(account_of(gang).settled + 1, n26_of(gang.state).cycle + 1)


def show_cycles(numbers: Sequence[int]) -> str:
    """Some cycles in words, such as `cycles 2 and 3`."""
    return f"cycle{'s' if numbers[1:] else ''} {both(numbers)}"


def means_of(gang: Gang) -> Means:
    """How a gang stands now, or in a sequence that is run late, as that cycle ended."""
    account = account_of(gang)
    now = Means(gang.territories, gang.reputation, account.fortunes)
    return account.past.get(account.settled, now)


def ransom_of(fighter: Fighter) -> int:
    """Nothing is demanded for one whom a ruling has made a captive."""
    return account_of(fighter.gang).ransoms.get(fighter.id, 0)


def kill_count(fighter: Fighter) -> int:
    return fighter.kills - n26_of(fighter.state).kills_spent.get(fighter.id, 0)


@dataclass(slots=True)
class AccountEvent(GangEvent):
    def apply(self, gang: Gang, state: State) -> None:
        self.alter(n26_of(state).account(gang.id))

    def alter(self, account: Account) -> None:
        raise NotImplementedError


@dataclass(slots=True)
class Enrolled(AccountEvent):
    """A gang joins, and owes no sequence for the cycles before this one."""

    cycle: int
    arrival: Arrival

    def alter(self, account: Account) -> None:
        account.settled, account.arrival = self.cycle - 1, self.arrival


@dataclass(slots=True)
class SequenceBegan(AccountEvent):
    cycle: int

    def alter(self, account: Account) -> None:
        account.settled = max(self.cycle, account.settled)


@dataclass(slots=True)
class CycleClosed(GangEvent):
    """A cycle is over, and nothing that follows changes what its sequence gives."""

    cycle: int

    def apply(self, gang: Gang, state: State) -> None:
        account = n26_of(state).account(gang.id)
        if account.settled < self.cycle:
            held = list(gang.territories)
            account.past[self.cycle] = Means(held, gang.reputation, account.fortunes)
        account.fortunes = []


@dataclass(slots=True)
class Settled(AccountEvent):
    newsworthy = True

    cycle: int
    filed: bool

    def alter(self, account: Account) -> None:
        account.past.pop(self.cycle, None)
        account.ransoms.clear()

    def told(self, state: State) -> str:
        how = "" if self.filed else ", which was not filed, ran by itself"
        return f"The Post-cycle Sequence of cycle {self.cycle}{how or ' is done'}."


@dataclass(slots=True)
class TacticsOwed(AccountEvent):
    change: int

    def alter(self, account: Account) -> None:
        account.tactics_owed += self.change

    def told(self, state: State) -> str:
        return f"Earned {counted(self.change, 'Gang Tactic')}." if self.change > 0 else ""


@dataclass(slots=True)
class Befell(AccountEvent):
    fortune: Fortune

    def alter(self, account: Account) -> None:
        account.fortunes.append(self.fortune)


@dataclass(slots=True)
class Favoured(AccountEvent):
    newsworthy = True

    god: str | None

    def alter(self, account: Account) -> None:
        account.favour = self.god

    def told(self, state: State) -> str:
        return f"Has the favour of {self.god}." if self.god else "Was spurned by the gods."


@dataclass(slots=True)
class RansomDemanded(FighterEvent):
    credits: int

    def alter(self, fighter: Fighter) -> None:
        n26_of(fighter.state).account(fighter.gang_id).ransoms[fighter.id] = self.credits

    def told(self, state: State) -> str:
        return f"The ransom for {self.who(state)} is {self.credits} credits."


@dataclass(slots=True)
class StatsRolled(StatsSet):
    """A new fighter's characteristics come from dice, and are those that they were hired with."""

    def alter(self, fighter: Fighter) -> None:
        fighter.stats |= self.stats
        fighter.base_stats = fighter.base_stats | self.stats


@dataclass(slots=True)
class RankReached(FighterEvent):
    """A fighter has had what one new rank gives."""

    def alter(self, fighter: Fighter) -> None:
        fighter.rank += 1


@dataclass(slots=True)
class Graduated(FighterEvent):
    """A Prospect becomes a Ganger and a Specialist, and keeps their type."""

    newsworthy = True

    value: int

    def alter(self, fighter: Fighter) -> None:
        subtypes = (*fighter.type.subtypes, "Specialist")
        fighter.category, fighter.type = (
            "ganger",
            fighter.type.model_copy(update={"subtypes": subtypes}),
        )
        fighter.price += self.value

    def told(self, state: State) -> str:
        return f"{self.who(state)} became a Ganger, adding {self.value} in value."


@dataclass(slots=True)
class KillsSpent(FighterEvent):
    kills: int

    def alter(self, fighter: Fighter) -> None:
        spent = n26_of(fighter.state).kills_spent
        spent[fighter.id] = spent.get(fighter.id, 0) + self.kills

    def told(self, state: State) -> str:
        return f"{self.who(state)}'s Kill Count fell by {self.kills}."


@dataclass(slots=True)
class Augmented(FighterEvent):
    newsworthy = True

    item: Item

    def alter(self, fighter: Fighter) -> None:
        fighter.gear[fighter.gear.index(self.item)] = self.item._replace(tier=self.item.tier + 1)

    def told(self, state: State) -> str:
        return f"{self.who(state)}'s {self.item.name} reached tier {self.item.tier + 1}."
