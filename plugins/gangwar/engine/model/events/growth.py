"""How a fighter grows: XP, kills, advancements, upgrades, skills and value."""

from collections.abc import Sequence
from dataclasses import dataclass

from gangwar.engine.model.events.fighters import FighterEvent
from gangwar.engine.model.events.wounds import with_effects
from gangwar.engine.model.ledger import GangEvent
from gangwar.engine.model.state import (
    Advance,
    Fighter,
    FighterId,
    Gang,
    Injury,
    OwnedUpgrade,
    State,
)
from gangwar.names import both, counted
from gangwar.schema.games import STAT_NAMES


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
class Advanced(FighterEvent):
    newsworthy = True

    advance: Advance

    def alter(self, fighter: Fighter) -> None:
        name = self.advance.name
        fighter.advances.append(self.advance)
        fighter.xp -= self.advance.xp
        if name in fighter.stats:
            fighter.shift_stats({name: fighter.state.game.better(name)})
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
        fighter.shift_stats(self.changes)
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
