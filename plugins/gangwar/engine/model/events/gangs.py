"""What happens to a gang as a whole."""

from collections.abc import Sequence
from dataclasses import dataclass

from gangwar.engine.model.ledger import GangEvent
from gangwar.engine.model.state import FighterId, Gang, GangId, Outcome, State
from gangwar.names import fold


@dataclass(slots=True)
class Founded(GangEvent):
    def apply(self, gang: Gang, state: State) -> None:
        state.enter(gang)


@dataclass(slots=True)
class Credits(GangEvent):
    amount: int
    reason: str = ""
    """What it was for, where the rule's name does not say."""

    def apply(self, gang: Gang, state: State) -> None:
        gang.credits += self.amount


@dataclass(slots=True)
class Granted(GangEvent):
    """A change in the credits that are only for hires and the gang's own list."""

    amount: int
    reason: str

    def apply(self, gang: Gang, state: State) -> None:
        gang.grant += self.amount


@dataclass(slots=True)
class Aligned(GangEvent):
    outlaw: bool

    def apply(self, gang: Gang, state: State) -> None:
        gang.outlaw = self.outlaw


@dataclass(slots=True)
class FellShort(GangEvent):
    price: int

    def apply(self, gang: Gang, state: State) -> None:
        gang.arrears += self.price


@dataclass(slots=True)
class Reputation(GangEvent):
    change: int
    """Already stopped at zero."""

    def apply(self, gang: Gang, state: State) -> None:
        gang.reputation += self.change


@dataclass(slots=True)
class Fielded(GangEvent):
    crew: Sequence[FighterId]

    @property
    def fighters(self) -> Sequence[FighterId]:
        return self.crew


@dataclass(slots=True)
class Fought(GangEvent):
    outcome: Outcome
    opponents: tuple[GangId, ...]

    def apply(self, gang: Gang, state: State) -> None:
        gang.wins += self.outcome == "win"
        gang.draws += self.outcome == "draw"
        gang.losses += self.outcome == "loss"
        gang.last_opponents = self.opponents
        state.fielded[fold(gang.player)] = gang.id


@dataclass(slots=True)
class RecordAdjusted(GangEvent):
    wins: int
    draws: int
    losses: int

    def apply(self, gang: Gang, state: State) -> None:
        gang.wins += self.wins
        gang.draws += self.draws
        gang.losses += self.losses


@dataclass(slots=True)
class LeftOpen(GangEvent):
    file: str
    reopened: bool = False

    def apply(self, gang: Gang, state: State) -> None:
        gang.reopened |= self.reopened
        gang.open_sides.append(self.file)


@dataclass(slots=True)
class Withdrew(GangEvent):
    def apply(self, gang: Gang, state: State) -> None:
        gang.withdrawn = True
        gang.open_sides.clear()


@dataclass(slots=True)
class DeckChanged(GangEvent):
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()

    def apply(self, gang: Gang, state: State) -> None:
        gang.tactics += self.added
        for card in self.removed:
            gang.tactics.remove(card)


@dataclass(slots=True)
class Casualty(GangEvent):
    """A capture, Critical Injury or death, which counts against the Leader for that week."""

    week: int

    def apply(self, gang: Gang, state: State) -> None:
        gang.casualty_weeks.add(self.week)


@dataclass(slots=True)
class Noted(GangEvent):
    """Something that happened and left no mark, such as a failed roll."""

    text: str
    fighter: FighterId | None = None

    @property
    def fighters(self) -> Sequence[FighterId]:
        return (self.fighter,) if self.fighter else ()
