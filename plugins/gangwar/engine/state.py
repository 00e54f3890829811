"""The campaign as it stands. Only the events in `ledger` change any of it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gangwar.names import fold
from gangwar.schema.catalogue import FighterType, ItemKind, TerritoryType
from gangwar.schema.fighters import STANDARD, Category, Status
from gangwar.schema.ruleset import Ruleset

Phase = Literal["war", "apotheosis", "showdown", "concluded"]
Outcome = Literal["win", "draw", "loss"]


@dataclass(slots=True, eq=False)
class Item:
    name: str
    kind: ItemKind
    value: int
    """Fixed when it entered the gang, whatever was paid."""
    fitted_to: str | None = None


@dataclass(slots=True, eq=False)
class Territory:
    name: str
    number: int
    """Tells copies apart, and follows this one from holder to holder."""
    item: str | None = None
    text: str | None = None
    """What it does, if it was described in place."""
    pillaged: bool = False

    def rules(self, rules: Ruleset) -> TerritoryType:
        listed = rules.territories.get(self.name)
        return listed or TerritoryType(name=self.name, text=self.text or "")


class Injury(NamedTuple):
    name: str
    changes: dict[str, int]
    """What it added to each characteristic, so that a ruling can undo it."""
    against: str | None = None
    skill: str | None = None


class Advance(NamedTuple):
    name: str
    """A characteristic, a skill, or any text from another table."""
    xp: int
    value: int


class Figures(NamedTuple):
    credits: int
    reputation: int
    rating: int
    wealth: int
    territories: int


class Outsider(NamedTuple):
    name: str


@dataclass(slots=True, eq=False)
class Fighter:
    name: str
    gang: "Gang" = field(repr=False)
    type: FighterType = field(repr=False)
    category: Category
    price: int
    base_stats: dict[str, int | None]
    """As hired. Limits are measured from these, whatever the fighter becomes."""
    stats: dict[str, int | None]
    formerly: tuple[str, ...] = ()
    image: str | None = None
    story: str = ""
    owner: "Fighter | None" = None
    gear: list[Item] = field(default_factory=list)
    skills: list[str] = field(default_factory=list)
    injuries: list[Injury] = field(default_factory=list)
    advances: list[Advance] = field(default_factory=list)
    xp: int = 0
    lifetime_xp: int = 0
    revalued: int = 0
    """What an `opening` or a ruling has added to the value."""
    status: Status = "active"
    captor: "Gang | Outsider | None" = field(default=None, repr=False)
    departure: str = ""
    """Why and where they left the roster."""
    recovering: bool = False
    critical: bool = False
    bounty: int | None = None
    defended_week: int | None = None
    ousted_from: "Gang | None" = field(default=None, repr=False)

    @property
    def value(self) -> int:
        gear = sum([item.value for item in self.gear])
        return self.price + gear + sum([step.value for step in self.advances]) + self.revalued

    @property
    def on_roster(self) -> bool:
        return self.status in ("active", "captive")

    @property
    def fit(self) -> bool:
        """Able to fight the gang's next battle."""
        return self.status == "active" and not (self.recovering or self.critical)

    @property
    def standard(self) -> bool:
        return self.category in STANDARD


@dataclass(slots=True, eq=False)
class Gang:
    id: str
    name: str
    player: str
    type: str
    formerly: tuple[str, ...] = ()
    credits: int = 0
    reputation: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    roster: list[Fighter] = field(default_factory=list, repr=False)
    """The active and the captive."""
    fighters: dict[str, Fighter] = field(default_factory=dict, repr=False)
    """Everyone who ever served, by folded name and by each former name."""
    described: dict[str, FighterType] = field(default_factory=dict, repr=False)
    """Types that were described in place, which later hires can name."""
    stash: list[Item] = field(default_factory=list, repr=False)
    territories: list[Territory] = field(default_factory=list, repr=False)
    captives: list[Fighter] = field(default_factory=list, repr=False)
    tactics: list[str] = field(default_factory=list, repr=False)
    withdrawn: bool = False
    had_apotheosis: bool = False
    last_opponents: tuple[str, ...] = ()
    casualty_weeks: set[int] = field(default_factory=set, repr=False)
    open_sides: list[str] = field(default_factory=list, repr=False)
    """The files in which its side is still unfinished."""

    @property
    def names(self) -> tuple[str, ...]:
        """All that a report may call it."""
        return self.id, self.name, *self.formerly

    @property
    def battles(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def leader(self) -> Fighter | None:
        for fighter in self.roster:
            if fighter.category == "leader":
                return fighter
        return None

    @property
    def everyone(self) -> list[Fighter]:
        """The roster and the departed, in the order that they joined."""
        return list(dict.fromkeys(self.fighters.values()))

    def rating(self, rules: Ruleset) -> int:
        fighters = sum([fighter.value for fighter in self.roster if fighter.status == "active"])
        return fighters + rules.rating_per_territory * len(self.territories)

    def figures(self, rules: Ruleset) -> Figures:
        rating = self.rating(rules)
        wealth = rating + self.credits + sum([item.value for item in self.stash])
        return Figures(self.credits, self.reputation, rating, wealth, len(self.territories))

    def score(self, rules: Ruleset) -> int:
        points = rules.score
        return self.wins * points.win + self.draws * points.draw + self.losses * points.loss


@dataclass(slots=True, eq=False)
class State:
    gangs: dict[str, Gang] = field(default_factory=dict)
    """Those that have joined, by id."""
    players: dict[str, list[Gang]] = field(default_factory=dict)
    """Each player's gangs by folded name."""
    fielded: dict[str, Gang] = field(default_factory=dict)
    """The gang that each player fought with last."""
    phase: Phase = "war"
    top_dogs: list[Gang] = field(default_factory=list)
    """Empty until the Showdown fixes them."""
    overlord: Gang | None = None
    tiebreak: list[Gang] = field(default_factory=list)
    for_hire: list[Fighter] = field(default_factory=list)
    """Embittered Leaders."""
    territories_founded: int = 0
    inherited: dict[tuple[str, str], list[Gang]] = field(default_factory=dict)
    """Which Offshoots took each veteran or territory, by folded predecessor and name."""

    def stable(self, gang: Gang) -> list[Gang]:
        """The gangs of this gang's player."""
        return self.players[fold(gang.player)]
