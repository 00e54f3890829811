"""How a fighter is hurt, and gets better."""

from dataclasses import dataclass

from gangwar.engine.model.events.fighters import FighterEvent
from gangwar.engine.model.state import (
    Fighter,
    Injury,
    State,
)
from gangwar.schema.games import STAT_NAMES, Game


@dataclass(slots=True)
class Injured(FighterEvent):
    newsworthy = True

    injury: Injury
    lasting: bool

    def alter(self, fighter: Fighter) -> None:
        fighter.shift_stats(self.injury.changes)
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
        fighter.shift_stats(undone if self.changes is None else self.changes)
        fighter.skills = [skill for skill in fighter.skills if skill != self.injury.skill]

    def told(self, state: State) -> str:
        return f"{self.who(state)} is rid of {self.injury.name}."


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
        fighter.shift_stats({self.stat: step})

    def told(self, state: State) -> str:
        step = f"a step of {STAT_NAMES[self.stat]}"
        return f"{self.by} gave {self.who(state)} back {step}, lost to {self.injury.name}."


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
