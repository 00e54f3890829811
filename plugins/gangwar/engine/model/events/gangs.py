"""What happens to a gang as a whole."""

from collections.abc import Sequence
from dataclasses import dataclass

from gangwar.engine.model.ledger import GangEvent
from gangwar.engine.model.state import FighterId, Gang, GangId, Outcome, State
from gangwar.names import both, counted, fold


@dataclass(slots=True)
class Founded(GangEvent):
    newsworthy = True

    def apply(self, gang: Gang, state: State) -> None:
        state.enter(gang)

    def told(self, state: State) -> str:
        return "Joined the campaign."


@dataclass(slots=True)
class Credits(GangEvent):
    amount: int
    reason: str = ""
    """What it was for, where the rule's name does not say."""

    def apply(self, gang: Gang, state: State) -> None:
        gang.credits += self.amount

    def told(self, state: State) -> str:
        credits = counted(abs(self.amount), "credit")
        if self.amount < 0:
            paid = f"Paid {credits}"
            return f"{paid} for {self.reason}." if self.reason else f"{paid}."
        what = f"Gained {credits}" if self.amount else "No credits changed hands"
        return f"{what}: {self.reason}." if self.reason else f"{what}."


@dataclass(slots=True)
class Granted(GangEvent):
    """A change in the credits that are only for hires and the gang's own list."""

    amount: int
    reason: str

    def apply(self, gang: Gang, state: State) -> None:
        gang.grant += self.amount

    def told(self, state: State) -> str:
        if self.amount > 0:
            return f"Was granted {self.amount} credits, for recruits and its own list."
        return f"Parted with {-self.amount} granted credits: {self.reason}."


@dataclass(slots=True)
class Aligned(GangEvent):
    """A gang becomes Outlaw or Law Abiding."""

    outlaw: bool

    def apply(self, gang: Gang, state: State) -> None:
        gang.outlaw = self.outlaw

    def told(self, state: State) -> str:
        return f"Is now {'an Outlaw' if self.outlaw else 'a Law Abiding'} gang."


@dataclass(slots=True)
class FellShort(GangEvent):
    """An overspend has been reported, and is not to be reported again."""

    price: int

    def apply(self, gang: Gang, state: State) -> None:
        gang.arrears += self.price


@dataclass(slots=True)
class Reputation(GangEvent):
    change: int
    """Cut short where it would pass the least Reputation that the rules allow."""

    def apply(self, gang: Gang, state: State) -> None:
        gang.reputation += self.change

    def told(self, state: State) -> str:
        if not self.change:
            return "Had no Reputation left to lose."
        return f"{'Gained' if self.change > 0 else 'Lost'} {abs(self.change)} Reputation."


@dataclass(slots=True)
class Fielded(GangEvent):
    """A gang picks its crew."""

    crew: Sequence[FighterId]

    @property
    def fighters(self) -> Sequence[FighterId]:
        return self.crew

    def told(self, state: State) -> str:
        return f"{both(state.fighters[fighter].name for fighter in self.crew)}."


@dataclass(slots=True)
class Fought(GangEvent):
    newsworthy = True

    outcome: Outcome
    opponents: tuple[GangId, ...]

    def apply(self, gang: Gang, state: State) -> None:
        gang.wins += self.outcome == "win"
        gang.draws += self.outcome == "draw"
        gang.losses += self.outcome == "loss"
        gang.last_opponents = self.opponents
        state.fielded[fold(gang.player)] = gang.id

    def told(self, state: State) -> str:
        verb = {"win": "Won", "draw": "Drew", "loss": "Lost"}[self.outcome]
        return f"{verb} the battle."


@dataclass(slots=True)
class RecordAdjusted(GangEvent):
    wins: int
    draws: int
    losses: int

    def apply(self, gang: Gang, state: State) -> None:
        gang.wins += self.wins
        gang.draws += self.draws
        gang.losses += self.losses

    def told(self, state: State) -> str:
        change = f"{self.wins:+} won, {self.draws:+} drawn and {self.losses:+} lost"
        return f"Its record changed by {change}."


@dataclass(slots=True)
class LeftOpen(GangEvent):
    """A gang's side of a battle is left unfinished."""

    newsworthy = True

    file: str
    reopened: bool = False

    def apply(self, gang: Gang, state: State) -> None:
        gang.reopened |= self.reopened
        gang.open_sides.append(self.file)

    def told(self, state: State) -> str:
        return "This side is unfinished."


@dataclass(slots=True)
class Withdrew(GangEvent):
    newsworthy = True

    def apply(self, gang: Gang, state: State) -> None:
        gang.withdrawn = True
        gang.open_sides.clear()

    def told(self, state: State) -> str:
        return "Withdrew from the campaign."


@dataclass(slots=True)
class DeckChanged(GangEvent):
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()

    def apply(self, gang: Gang, state: State) -> None:
        gang.tactics += self.added
        for card in self.removed:
            gang.tactics.remove(card)

    def told(self, state: State) -> str:
        names = self.added or self.removed
        verb, noun = "Gained" if self.added else "Lost", "Tactics" if names[1:] else "Tactic"
        return f"{verb} the {noun} {both(names)}."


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

    def told(self, state: State) -> str:
        return self.text
