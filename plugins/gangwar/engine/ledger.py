"""The ledger: every change to the campaign, with the rule and the line that caused it."""

from dataclasses import dataclass
from typing import NamedTuple

from gangwar.engine.state import (
    Advance,
    Fighter,
    Gang,
    Injury,
    Item,
    Outcome,
    Outsider,
    Phase,
    State,
    Territory,
)
from gangwar.files.source import Place
from gangwar.names import fold
from gangwar.schema.catalogue import FighterType
from gangwar.schema.dice import Die
from gangwar.schema.fighters import STATS, Category, Status, better


class Event:
    """A change to one gang."""

    __slots__ = ()

    def apply(self, gang: Gang, state: State) -> None:
        raise NotImplementedError


class Entry(NamedTuple):
    event: Event
    gang: Gang
    rule: str
    """Such as `Work the Turf`."""
    place: Place
    dice: tuple[tuple[Die, int], ...] = ()
    """What was rolled for it."""
    territory: Territory | None = None
    """The territory that it came from."""


# Gangs


@dataclass(slots=True, eq=False)
class Founded(Event):
    def apply(self, gang: Gang, state: State) -> None:
        state.gangs[gang.id] = gang
        state.players.setdefault(fold(gang.player), []).append(gang)


@dataclass(slots=True, eq=False)
class Credits(Event):
    amount: int
    reason: str = ""
    """What it was for, where the rule's name does not say."""

    def apply(self, gang: Gang, state: State) -> None:
        gang.credits += self.amount


@dataclass(slots=True, eq=False)
class Reputation(Event):
    change: int
    """Already stopped at zero."""

    def apply(self, gang: Gang, state: State) -> None:
        gang.reputation += self.change


@dataclass(slots=True, eq=False)
class Fought(Event):
    outcome: Outcome
    opponents: tuple[str, ...]
    """Gang ids."""
    crew: tuple[Fighter, ...] = ()

    def apply(self, gang: Gang, state: State) -> None:
        gang.wins += self.outcome == "win"
        gang.draws += self.outcome == "draw"
        gang.losses += self.outcome == "loss"
        gang.last_opponents = self.opponents
        gang.had_apotheosis |= state.phase == "apotheosis"
        state.fielded[fold(gang.player)] = gang


@dataclass(slots=True, eq=False)
class RecordAdjusted(Event):
    wins: int
    draws: int
    losses: int

    def apply(self, gang: Gang, state: State) -> None:
        gang.wins += self.wins
        gang.draws += self.draws
        gang.losses += self.losses


@dataclass(slots=True, eq=False)
class LeftOpen(Event):
    file: str

    def apply(self, gang: Gang, state: State) -> None:
        gang.open_sides.append(self.file)


@dataclass(slots=True, eq=False)
class Inherited(Event):
    predecessor: str
    name: str

    def apply(self, gang: Gang, state: State) -> None:
        state.inherited.setdefault((fold(self.predecessor), fold(self.name)), []).append(gang)


@dataclass(slots=True, eq=False)
class DeckChanged(Event):
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()

    def apply(self, gang: Gang, state: State) -> None:
        gang.tactics += self.added
        for card in self.removed:
            gang.tactics.remove(card)


@dataclass(slots=True, eq=False)
class Noted(Event):
    """Something that happened and left no mark, such as a failed roll."""

    text: str
    fighter: Fighter | None = None

    def apply(self, gang: Gang, state: State) -> None:
        pass


# Fighters


@dataclass(slots=True, eq=False)
class Joined(Event):
    fighter: Fighter
    role: str
    """What they joined as, since they may become something else."""
    described: bool = False
    paid: int | None = None
    """The fee, where it is not the fighter's price."""

    def apply(self, gang: Gang, state: State) -> None:
        gang.roster.append(self.fighter)
        for name in (self.fighter.name, *self.fighter.formerly):
            gang.fighters[fold(name)] = self.fighter
        if self.described:
            gang.described[fold(self.fighter.type.name)] = self.fighter.type


@dataclass(slots=True, eq=False)
class Owned(Event):
    fighter: Fighter
    owner: Fighter

    def apply(self, gang: Gang, state: State) -> None:
        self.fighter.owner = self.owner


@dataclass(slots=True, eq=False)
class StatusChanged(Event):
    """Capture, release, death, and every other way off the roster or back on to it."""

    fighter: Fighter
    was: Status
    status: Status
    captor: Gang | Outsider | None = None
    departure: str = ""

    def apply(self, gang: Gang, state: State) -> None:
        fighter = self.fighter
        if isinstance(fighter.captor, Gang):
            fighter.captor.captives.remove(fighter)
        if isinstance(self.captor, Gang):
            self.captor.captives.append(fighter)
        listed = fighter.on_roster
        fighter.status, fighter.captor = self.status, self.captor
        if fighter.on_roster and not listed:
            gang.roster.append(fighter)
        elif listed and not fighter.on_roster:
            gang.roster.remove(fighter)
            fighter.recovering = fighter.critical = False
            fighter.bounty, fighter.departure = None, self.departure


@dataclass(slots=True, eq=False)
class Recast(Event):
    fighter: Fighter
    category: Category
    type: FighterType | None = None

    def apply(self, gang: Gang, state: State) -> None:
        self.fighter.category = self.category
        self.fighter.type = self.type or self.fighter.type
        self.fighter.defended_week = None


@dataclass(slots=True, eq=False)
class Experience(Event):
    """XP for several fighters at once, since a whole crew earns it together."""

    gains: list[tuple[Fighter, int]]

    def apply(self, gang: Gang, state: State) -> None:
        for fighter, xp in self.gains:
            fighter.xp += xp
            fighter.lifetime_xp += xp


@dataclass(slots=True, eq=False)
class Advanced(Event):
    fighter: Fighter
    advance: Advance

    def apply(self, gang: Gang, state: State) -> None:
        fighter, name = self.fighter, self.advance.name
        fighter.advances.append(self.advance)
        fighter.xp -= self.advance.xp
        if name in STATS:
            _shift(fighter, {name: better(name)})
        elif name not in fighter.skills:
            fighter.skills.append(name)


@dataclass(slots=True, eq=False)
class SkillsChanged(Event):
    fighter: Fighter
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()

    def apply(self, gang: Gang, state: State) -> None:
        skills = dict.fromkeys([*self.fighter.skills, *self.added])
        self.fighter.skills = [skill for skill in skills if skill not in self.removed]


@dataclass(slots=True, eq=False)
class StatsSet(Event):
    fighter: Fighter
    stats: dict[str, int | None]

    def apply(self, gang: Gang, state: State) -> None:
        self.fighter.stats |= self.stats


@dataclass(slots=True, eq=False)
class Revalued(Event):
    fighter: Fighter
    change: int

    def apply(self, gang: Gang, state: State) -> None:
        self.fighter.revalued += self.change


@dataclass(slots=True, eq=False)
class Injured(Event):
    fighter: Fighter
    injury: Injury
    lasting: bool

    def apply(self, gang: Gang, state: State) -> None:
        _shift(self.fighter, self.injury.changes)
        if self.injury.skill:
            self.fighter.skills.append(self.injury.skill)
        if self.lasting:
            self.fighter.injuries.append(self.injury)


@dataclass(slots=True, eq=False)
class Healed(Event):
    fighter: Fighter
    injury: Injury

    def apply(self, gang: Gang, state: State) -> None:
        fighter = self.fighter
        fighter.injuries.remove(self.injury)
        _shift(fighter, {stat: -change for stat, change in self.injury.changes.items()})
        fighter.skills = [skill for skill in fighter.skills if skill != self.injury.skill]


@dataclass(slots=True, eq=False)
class Recovery(Event):
    fighter: Fighter
    begins: bool

    def apply(self, gang: Gang, state: State) -> None:
        self.fighter.recovering = self.begins


@dataclass(slots=True, eq=False)
class Critical(Event):
    fighter: Fighter
    begins: bool

    def apply(self, gang: Gang, state: State) -> None:
        self.fighter.critical = self.begins


@dataclass(slots=True, eq=False)
class Casualty(Event):
    """A capture, Critical Injury or death, which counts against the Leader for that week."""

    week: int

    def apply(self, gang: Gang, state: State) -> None:
        gang.casualty_weeks.add(self.week)


@dataclass(slots=True, eq=False)
class Bounty(Event):
    fighter: Fighter
    amount: int | None

    def apply(self, gang: Gang, state: State) -> None:
        self.fighter.bounty = self.amount


@dataclass(slots=True, eq=False)
class Defended(Event):
    fighter: Fighter
    week: int

    def apply(self, gang: Gang, state: State) -> None:
        self.fighter.defended_week = self.week


@dataclass(slots=True, eq=False)
class ForHire(Event):
    """An embittered Leader comes on to the market, or is taken off it."""

    fighter: Fighter
    offered: bool

    def apply(self, gang: Gang, state: State) -> None:
        if self.offered:
            self.fighter.ousted_from = self.fighter.ousted_from or gang
            state.for_hire.append(self.fighter)
        else:
            state.for_hire.remove(self.fighter)


def _shift(fighter: Fighter, changes: dict[str, int]) -> None:
    for stat, change in changes.items():
        if (value := fighter.stats[stat]) is not None:
            fighter.stats[stat] = value + change


# Items. A holder of None is the Stash.


@dataclass(slots=True, eq=False)
class ItemGained(Event):
    item: Item
    holder: Fighter | None

    def apply(self, gang: Gang, state: State) -> None:
        kit(gang, self.holder).append(self.item)


@dataclass(slots=True, eq=False)
class ItemLost(Event):
    item: Item
    holder: Fighter | None

    def apply(self, gang: Gang, state: State) -> None:
        kit(gang, self.holder).remove(self.item)


@dataclass(slots=True, eq=False)
class ItemMoved(Event):
    item: Item
    giver: Fighter | None
    holder: Fighter | None
    fitted_to: str | None = None

    def apply(self, gang: Gang, state: State) -> None:
        kit(gang, self.giver).remove(self.item)
        kit(gang, self.holder).append(self.item)
        self.item.fitted_to = self.fitted_to


def kit(gang: Gang, holder: Fighter | None) -> list[Item]:
    return holder.gear if holder else gang.stash


# Territory


@dataclass(slots=True, eq=False)
class TerritoryGained(Event):
    territory: Territory
    giver: Gang | None = None

    def apply(self, gang: Gang, state: State) -> None:
        gang.territories.append(self.territory)
        state.territories_founded = max(state.territories_founded, self.territory.number)


@dataclass(slots=True, eq=False)
class TerritoryLost(Event):
    territory: Territory
    taker: Gang | None = None
    """Nobody, if it was destroyed or given up."""

    def apply(self, gang: Gang, state: State) -> None:
        gang.territories.remove(self.territory)


@dataclass(slots=True, eq=False)
class Pillaged(Event):
    """A home territory goes out of use, or comes back."""

    territory: Territory
    begins: bool

    def apply(self, gang: Gang, state: State) -> None:
        self.territory.pillaged = self.begins


# The course of the campaign


@dataclass(slots=True, eq=False)
class Withdrew(Event):
    def apply(self, gang: Gang, state: State) -> None:
        gang.withdrawn = True
        gang.open_sides.clear()


@dataclass(slots=True, eq=False)
class Passed(Event):
    def apply(self, gang: Gang, state: State) -> None:
        gang.had_apotheosis = True


@dataclass(slots=True, eq=False)
class TieBroken(Event):
    """Recorded for the first gang of the order."""

    order: tuple[Gang, ...]

    def apply(self, gang: Gang, state: State) -> None:
        state.tiebreak = list(dict.fromkeys([*self.order, *state.tiebreak]))


@dataclass(slots=True, eq=False)
class PhaseBegan(Event):
    """Recorded for the gang that leads the standings then, or for the Overlord."""

    phase: Phase
    top_dogs: tuple[Gang, ...] = ()

    def apply(self, gang: Gang, state: State) -> None:
        state.phase = self.phase
        state.top_dogs = list(self.top_dogs)
        state.overlord = gang if self.phase == "concluded" else None
