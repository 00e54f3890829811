"""A fighter's place in a gang: joining, leaving, and changes of role, owner or equipment set."""

from collections.abc import Sequence
from dataclasses import dataclass

from gangwar.engine.model.ledger import GangEvent
from gangwar.engine.model.state import (
    Fighter,
    FighterId,
    Gang,
    GangId,
    PartyId,
    State,
    Territory,
)
from gangwar.names import an, both, fold
from gangwar.schema.fighters import Category, Status, show_category
from gangwar.schema.rules.catalogue import FighterType

_DEPARTURES = {"dead": "died", "retired": "retired", "sold": "was sold", "left": "left the gang"}


@dataclass(slots=True)
class FighterEvent(GangEvent):
    fighter: FighterId

    @property
    def fighters(self) -> Sequence[FighterId]:
        return (self.fighter,)

    def apply(self, gang: Gang, state: State) -> None:
        self.alter(state.fighters[self.fighter])

    def alter(self, fighter: Fighter) -> None:
        raise NotImplementedError

    def who(self, state: State) -> str:
        return state.fighters[self.fighter].name


@dataclass(slots=True)
class Joined(FighterEvent):
    newsworthy = True

    newcomer: Fighter
    """The record to add to the state. It changes later, so look the fighter up by id instead."""
    role: str
    """What they joined as, since they may become something else."""
    described: bool = False
    paid: int | None = None
    """The fee of an ousted Leader, who has no price."""
    discount: int = 0
    """What the gang is let off the type's price."""

    def apply(self, gang: Gang, state: State) -> None:
        state.fighters[self.fighter] = fighter = self.newcomer
        gang.roster.append(fighter)
        gang.learn_names(fighter)
        if self.described:
            gang.described[fold(fighter.type.name)] = fighter.type

    def told(self, state: State) -> str:
        terms = "" if self.paid is None else f", for a fee of {self.paid}"
        if self.discount:
            price = state.fighters[self.fighter].price
            fee = price - self.discount
            off = f"{fee}, which is {self.discount} off" if 0 < fee < price else fee or "nothing"
            terms = f", worth {price}, for {off}"
        return f"{self.who(state)} joined ({self.role}){terms}."


@dataclass(slots=True)
class Owned(FighterEvent):
    """A pet gets an owner."""

    owner: FighterId

    def alter(self, fighter: Fighter) -> None:
        fighter.owner_id, fighter.stashed = self.owner, False

    def told(self, state: State) -> str:
        return f"{self.who(state)} belongs to {state.fighters[self.owner].name}."


@dataclass(slots=True)
class Stashed(FighterEvent):
    """A pet goes to the Stash with the rest of its owner's Wargear."""

    def alter(self, fighter: Fighter) -> None:
        fighter.owner_id, fighter.stashed = None, True

    def told(self, state: State) -> str:
        return f"{self.who(state)} waits in the Stash for a new owner."


@dataclass(slots=True)
class SetChanged(FighterEvent):
    """An equipment set is made or changed. One with no items is dropped."""

    name: str
    items: tuple[str, ...]

    def alter(self, fighter: Fighter) -> None:
        sets = fighter.sets | {self.name: self.items}
        fighter.sets = {name: items for name, items in sets.items() if items}

    def told(self, state: State) -> str:
        if not self.items:
            return f"{self.who(state)} gave up the equipment set {self.name}."
        return f"{self.who(state)}'s equipment set {self.name} has {both(self.items)}."


@dataclass(slots=True)
class StatusChanged(FighterEvent):
    """Capture, release, death, and every other way off the roster or back on to it."""

    newsworthy = True

    was: Status
    status: Status
    value: int
    """The fighter's value at that moment."""
    captor: PartyId | None = None
    departure: str = ""

    def alter(self, fighter: Fighter) -> None:
        gang, listed = fighter.gang, fighter.on_roster
        if isinstance(captor := fighter.captor, Gang):
            captor.captive_ids.remove(fighter.id)
        fighter.status, fighter.captor_id = self.status, self.captor
        if self.status != "captive":
            fighter.workplace = None
        if isinstance(captor := fighter.captor, Gang):
            captor.captive_ids.append(fighter.id)
        if fighter.on_roster and not listed:
            gang.departed.remove(fighter)
            gang.roster.append(fighter)
        elif listed and not fighter.on_roster:
            gang.roster.remove(fighter)
            gang.departed.append(fighter)
            fighter.recovering = fighter.critical = False
            fighter.bounty, fighter.patron, fighter.departure = None, None, self.departure

    def told(self, state: State) -> str:
        if self.captor:
            return f"{self.who(state)} was taken captive by {state.party(self.captor).name}."
        if self.status == "active":
            how = "was freed" if self.was == "captive" else "rejoined the gang"
            return f"{self.who(state)} {how}."
        return f"{self.who(state)} {_DEPARTURES[self.status]}."


@dataclass(slots=True)
class Transferred(FighterEvent):
    """Marks the record that a fighter leaves behind in their old gang."""

    to: GangId

    def alter(self, fighter: Fighter) -> None:
        fighter.transferred = True

    def told(self, state: State) -> str:
        return f"{self.who(state)} went over to {state.gangs[self.to].name}."


@dataclass(slots=True)
class Retained(FighterEvent):
    """A fighter is lent by a territory, and will leave with it."""

    territory: Territory

    def alter(self, fighter: Fighter) -> None:
        fighter.patron = self.territory.id

    def told(self, state: State) -> str:
        return f"{self.who(state)} serves for as long as the gang holds the {self.territory.name}."


@dataclass(slots=True)
class PutToWork(FighterEvent):
    territory: Territory

    def alter(self, fighter: Fighter) -> None:
        fighter.workplace = self.territory.id

    def told(self, state: State) -> str:
        return f"{self.who(state)} was put to work in the {self.territory.name}."


@dataclass(slots=True)
class RoleChanged(FighterEvent):
    """A fighter's category changes, and perhaps their type, as on promotion."""

    newsworthy = True

    category: Category
    type: FighterType | None = None

    def alter(self, fighter: Fighter) -> None:
        fighter.category = self.category
        fighter.type = self.type or fighter.type
        fighter.defended_week = None

    def told(self, state: State) -> str:
        if self.category == "leader":
            return f"{self.who(state)} became Leader."
        role = self.type.name if self.type else show_category(self.category)
        return f"{self.who(state)} became {an(role)}."


@dataclass(slots=True)
class BountySet(FighterEvent):
    amount: int | None

    def alter(self, fighter: Fighter) -> None:
        fighter.bounty = self.amount

    def told(self, state: State) -> str:
        if self.amount is None:
            return f"The bounty on {self.who(state)} was lifted."
        return f"{self.who(state)} is wanted, for {self.amount} credits."


@dataclass(slots=True)
class Defended(FighterEvent):
    """A Leader wins a Leadership Challenge."""

    week: int

    def alter(self, fighter: Fighter) -> None:
        fighter.defended_week = self.week


@dataclass(slots=True)
class ForHire(FighterEvent):
    """An embittered Leader comes on to the market, or is taken off it."""

    offered: bool

    def alter(self, fighter: Fighter) -> None:
        if self.offered:
            fighter.ousted_from = fighter.ousted_from or fighter.gang_id
            fighter.state.for_hire.append(fighter.id)
        else:
            fighter.state.for_hire.remove(fighter.id)

    def told(self, state: State) -> str:
        return f"{self.who(state)} is for hire." if self.offered else ""
