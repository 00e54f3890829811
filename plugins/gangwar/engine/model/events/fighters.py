"""What happens to a fighter."""

from collections.abc import Sequence
from dataclasses import dataclass

from gangwar.engine.model.ledger import GangEvent
from gangwar.engine.model.state import (
    Advance,
    Fighter,
    FighterId,
    Gang,
    GangId,
    Injury,
    OwnedUpgrade,
    PartyId,
    State,
    Territory,
)
from gangwar.names import an, both, counted, fold
from gangwar.schema.fighters import Category, Status, show_category
from gangwar.schema.games import STAT_NAMES, Game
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
class XpGained(GangEvent):
    """XP for several fighters at once, since a whole crew earns it together."""

    gains: list[tuple[FighterId, int]]

    @property
    def fighters(self) -> Sequence[FighterId]:
        return [fighter for fighter, _ in self.gains]

    def apply(self, gang: Gang, state: State) -> None:
        for fighter_id, xp in self.gains:
            fighter = state.fighters[fighter_id]
            fighter.xp += xp
            fighter.lifetime_xp += xp

    def told(self, state: State) -> str:
        earners: dict[int, list[str]] = {}
        for fighter, xp in self.gains:
            earners.setdefault(xp, []).append(state.fighters[fighter].name)
        return " ".join(
            f"{both(earners[xp])} {'lost' if xp < 0 else 'gained'} {abs(xp)} XP."
            for xp in sorted(earners, reverse=True)
        )


@dataclass(slots=True)
class PastKills(FighterEvent):
    kills: int
    earlier_season: bool = False

    def alter(self, fighter: Fighter) -> None:
        fighter.kills += self.kills
        if self.earlier_season:
            fighter.earlier_kills += self.kills

    def told(self, state: State) -> str:
        return (
            f"{self.who(state)} had taken {counted(self.kills, 'enemy', 'enemies')} out of action."
        )


@dataclass(slots=True)
class TookOut(FighterEvent):
    victim: FighterId

    @property
    def fighters(self) -> Sequence[FighterId]:
        return self.fighter, self.victim

    def alter(self, fighter: Fighter) -> None:
        fighter.kills += 1

    def told(self, state: State) -> str:
        return f"{self.who(state)} took {state.fighters[self.victim].name} out of action."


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
class Advanced(FighterEvent):
    newsworthy = True

    advance: Advance

    def alter(self, fighter: Fighter) -> None:
        name = self.advance.name
        fighter.advances.append(self.advance)
        fighter.xp -= self.advance.xp
        if name in fighter.stats:
            _shift(fighter, {name: fighter.state.game.better(name)})
        elif self.advance.kind == "power":
            fighter.powers.setdefault(name, 0)
        elif self.advance.kind == "skill" and name not in fighter.skills:
            fighter.skills.append(name)

    def told(self, state: State) -> str:
        name, xp, value, kind = self.advance
        verb = "earned" if kind == "upgrade" else "learnt"
        what = f"improved {STAT_NAMES[name]}" if name in state.game.stats else f"{verb} {name}"
        return f"{self.who(state)} {what}{f' for {xp} XP' if xp else ''}, adding {value} in value."


@dataclass(slots=True)
class Upgraded(FighterEvent):
    upgrade: OwnedUpgrade
    changes: dict[str, int]
    """What it adds to each characteristic, and to the base for its maximum."""
    shared: bool = False
    replaced: OwnedUpgrade | None = None

    def alter(self, fighter: Fighter) -> None:
        if self.replaced:
            fighter.upgrades.remove(self.replaced)
        fighter.upgrades.append(self.upgrade)
        _shift(fighter, self.changes)
        fighter.base_stats = {
            stat: value and value + self.changes.get(stat, 0)
            for stat, value in fighter.base_stats.items()
        }
        if self.shared:
            fighter.gang.founder_id = fighter.id

    def told(self, state: State) -> str:
        instead = f", in place of {self.replaced.name}" if self.replaced else ""
        upgrade = with_effects(Injury(self.upgrade.name, self.changes), state.game)
        return f"{self.who(state)} has {upgrade}{instead}."


@dataclass(slots=True)
class PowerLearnt(FighterEvent):
    power: str
    value: int

    def alter(self, fighter: Fighter) -> None:
        fighter.powers[self.power] = self.value

    def told(self, state: State) -> str:
        return f"{self.who(state)} knows {self.power}."


@dataclass(slots=True)
class Mended(FighterEvent):
    """A step of what an injury took is given back. The injury stays on the card."""

    injury: Injury
    stat: str
    by: str

    def alter(self, fighter: Fighter) -> None:
        step, injuries = fighter.state.game.better(self.stat), fighter.injuries
        left = self.injury.changes | {self.stat: self.injury.changes[self.stat] + step}
        changes = {stat: change for stat, change in left.items() if change}
        injuries[injuries.index(self.injury)] = self.injury._replace(changes=changes)
        _shift(fighter, {self.stat: step})

    def told(self, state: State) -> str:
        step = f"a step of {STAT_NAMES[self.stat]}"
        return f"{self.by} gave {self.who(state)} back {step}, lost to {self.injury.name}."


@dataclass(slots=True)
class SkillsChanged(FighterEvent):
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()

    def alter(self, fighter: Fighter) -> None:
        skills = dict.fromkeys([*fighter.skills, *self.added])
        fighter.skills = [skill for skill in skills if skill not in self.removed]

    def told(self, state: State) -> str:
        verb = "knows" if self.added else "lost"
        return f"{self.who(state)} {verb} {both(self.added or self.removed)}."


@dataclass(slots=True)
class StatsSet(FighterEvent):
    stats: dict[str, int | None]

    def alter(self, fighter: Fighter) -> None:
        fighter.stats |= self.stats

    def told(self, state: State) -> str:
        stats = both(f"{stat} {state.game.show(stat, value)}" for stat, value in self.stats.items())
        return f"{self.who(state)} has {stats}."


@dataclass(slots=True)
class Revalued(FighterEvent):
    change: int

    def alter(self, fighter: Fighter) -> None:
        fighter.revalued += self.change

    def told(self, state: State) -> str:
        return f"{self.who(state)}'s value changed by {self.change:+}."


@dataclass(slots=True)
class Injured(FighterEvent):
    newsworthy = True

    injury: Injury
    lasting: bool

    def alter(self, fighter: Fighter) -> None:
        _shift(fighter, self.injury.changes)
        if self.injury.skill:
            fighter.skills.append(self.injury.skill)
        if self.lasting:
            fighter.injuries.append(self.injury)

    def told(self, state: State) -> str:
        return f"{self.who(state)}: {with_effects(self.injury, state.game)}."


@dataclass(slots=True)
class Healed(FighterEvent):
    newsworthy = True

    injury: Injury
    changes: dict[str, int] | None = None
    """What it gives back, if that may be less than the injury took."""

    def alter(self, fighter: Fighter) -> None:
        fighter.injuries.remove(self.injury)
        undone = {stat: -change for stat, change in self.injury.changes.items()}
        _shift(fighter, undone if self.changes is None else self.changes)
        fighter.skills = [skill for skill in fighter.skills if skill != self.injury.skill]

    def told(self, state: State) -> str:
        return f"{self.who(state)} is rid of {self.injury.name}."


@dataclass(slots=True)
class Recovery(FighterEvent):
    begins: bool

    def alter(self, fighter: Fighter) -> None:
        fighter.recovering = self.begins

    def told(self, state: State) -> str:
        return f"{self.who(state)} {'went into' if self.begins else 'came out of'} Recovery."


@dataclass(slots=True)
class Critical(FighterEvent):
    begins: bool

    def alter(self, fighter: Fighter) -> None:
        fighter.critical = self.begins

    def told(self, state: State) -> str:
        if state.fighters[self.fighter].type.is_a(("Vehicle",)):
            fate = "is wrecked, until it is repaired" if self.begins else "was repaired"
        else:
            fate = "will die without the Doc" if self.begins else "pulled through"
        return f"{self.who(state)} {fate}."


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


def with_effects(injury: Injury, game: Game) -> str:
    """An injury's name and what it does, such as `Eye Injury (BS 1 worse)`."""
    effects = [
        f"{stat} {abs(change)} {'better' if change * game.better(stat) > 0 else 'worse'}"
        for stat, change in injury.changes.items()
    ]
    if injury.skill:
        effects.append(f"gains {injury.skill}")
    if injury.against:
        effects.append(f"against {injury.against}")
    return f"{injury.name} ({', '.join(effects)})" if effects else injury.name


def _shift(fighter: Fighter, changes: dict[str, int]) -> None:
    for stat, change in changes.items():
        if (value := fighter.stats[stat]) is not None:
            fighter.stats[stat] = value + change
