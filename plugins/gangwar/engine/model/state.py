"""The campaign as it stands. Only the ledger's events change any of it.

The fields of these records are plain data, and refer to other records by id. Properties such as
`fighter.gang` look those ids up.
"""

import datetime as dt
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple, NewType, cast

from pydantic import GetPydanticSchema, SerializationInfo, ValidationInfo
from pydantic_core import core_schema

from gangwar.names import both, fold
from gangwar.schema.fighters import HEROES, STANDARD, Category, Status
from gangwar.schema.games import GAMES, Game, Year
from gangwar.schema.rules.catalogue import FighterType, ItemKind
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.territories import TerritoryType

Outcome = Literal["win", "draw", "loss"]
GangId = str
FighterId = NewType("FighterId", int)
"""From 1, in the order in which fighters joined the campaign."""


def _type_to_index(kind: FighterType, info: SerializationInfo) -> int:
    listed: dict[int, tuple[int, FighterType]] = info.context  # type: ignore[assignment]
    return listed.setdefault(id(kind), (len(listed), kind))[0]


def _index_to_type(index: int, info: ValidationInfo) -> FighterType:
    return cast("Sequence[FighterType]", info.context)[index]


_SharedType = Annotated[
    FighterType,
    GetPydanticSchema(
        lambda *_: core_schema.with_info_plain_validator_function(
            _index_to_type,
            serialization=core_schema.plain_serializer_function_ser_schema(
                _type_to_index, info_arg=True
            ),
        )
    ),
]
"""Many fighters have one type, so a snapshot lists it once and gives its place in that list."""


class Item(NamedTuple):
    name: str
    kind: ItemKind
    own_value: int
    """Its value without fittings, fixed when it entered the gang, whatever was paid."""
    fittings: "tuple[Item, ...]" = ()
    master_crafted: bool = False
    included: bool = False
    """It came with its holder's type, or with an upgrade."""
    lent_by: int | None = None
    """The id of the territory that lends this item, which goes when it does."""
    tier: int = 0
    """How many of its Augmentations are unlocked."""

    @property
    def value(self) -> int:
        value = self.own_value
        for fitting in self.fittings:
            value += fitting.value
        return value

    @property
    def label(self) -> str:
        """Such as `Master-crafted Boltgun with Infra-sight`."""
        name = f"Master-crafted {self.name}" if self.master_crafted else self.name
        if self.tier:
            name += f" (tier {self.tier})"
        return f"{name} with {both(f.name for f in self.fittings)}" if self.fittings else name


def pieces(kit: Iterable[Item]) -> list[Item]:
    """Each item, followed by its fittings."""
    return [piece for item in kit for piece in (item, *item.fittings)]


def without(kit: Sequence[Item], item: Item) -> list[Item]:
    """A kit less one item, which is taken off its weapon if there is no loose copy."""
    left = list(kit)
    if item in left:
        left.remove(item)
        return left
    for index, weapon in enumerate(kit):
        if item in weapon.fittings:
            left[index] = weapon._replace(fittings=tuple(without(weapon.fittings, item)))
            break
    return left


class OwnedUpgrade(NamedTuple):
    """An upgrade that a fighter has."""

    name: str
    group: str
    """The set that it is from."""
    value: int
    picks: tuple[str, ...] = ()
    """The characteristics that were chosen for it."""


class Territory(NamedTuple):
    """One copy of a territory in the campaign."""

    name: str
    id: int
    """Tells copies apart, and follows this one from holder to holder."""
    item: str | None = None
    text: str | None = None
    """What it does, if it was described in place."""

    def rules(self, rules: Ruleset) -> TerritoryType:
        """The ruleset's entry for it, or one that is only its own text."""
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
    kind: Literal["skill", "power", "upgrade"] = "skill"
    """What it teaches, if it is no characteristic."""


class Figures(NamedTuple):
    """A gang's totals at one moment."""

    credits: int
    reputation: int
    rating: int
    wealth: int
    territories: int


class Fixture(NamedTuple):
    """A game that the Arbitrator has planned."""

    date: dt.date
    gangs: tuple[GangId, ...]
    scenario: str | None = None
    stake: str | None = None

    def is_slot_of(self, other: "Fixture") -> bool:
        """Whether both are for the same gangs on the same day."""
        return self.date == other.date and set(self.gangs) == set(other.gangs)


class Outsider(NamedTuple):
    """A guest or monster, which takes part in a battle and has no file."""

    name: str


class _Record:
    """A record of the state, which needs the state to look up the ids that it holds."""

    state: "State"
    """Not a dataclass field, so that snapshots leave it out."""


@dataclass(eq=False)
class Fighter(_Record):
    id: FighterId
    name: str
    gang_id: GangId
    type: _SharedType = field(repr=False)
    category: Category
    price: int
    base_stats: dict[str, int | None]
    """The stats as hired and upgraded, from which the limits on advancement are measured."""
    stats: dict[str, int | None]
    formerly: tuple[str, ...] = ()
    image: str | None = None
    story: str = ""
    owner_id: FighterId | None = None
    stashed: bool = False
    """A pet that has lost its owner, and waits in the Stash for another."""
    gear: list[Item] = field(default_factory=list)
    sets: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Equipment sets: by the name of each, the names of the items that it takes from `gear`."""
    skills: list[str] = field(default_factory=list)
    profile: int = 1
    upgrades: list[OwnedUpgrade] = field(default_factory=list)
    powers: dict[str, int] = field(default_factory=dict)
    """Each power, with what it adds to the fighter's value apart from any advancement."""
    injuries: list[Injury] = field(default_factory=list)
    advances: list[Advance] = field(default_factory=list)
    xp: int = 0
    lifetime_xp: int = 0
    rank: int = 0
    """Where XP gives ranks: the highest that they joined with, or have advanced for."""
    kills: int = 0
    earlier_kills: int = 0
    """Those of `kills` that a veteran made in earlier seasons."""
    revalued: int = 0
    """What an `opening` or a ruling has added to the value."""
    status: Status = "active"
    captor_id: GangId | Outsider | None = None
    departure: str = ""
    """Why and where they left the roster."""
    recovering: bool = False
    critical: bool = False
    bounty: int | None = None
    defended_week: int | None = None
    ousted_from: GangId | None = None
    transferred: bool = False
    """They have moved to another gang, which has a record of its own for them."""
    patron: int | None = None
    """The id of the territory that lends this fighter, who leaves when it does."""
    workplace: int | None = None
    """The id of the territory where this captive is kept at work."""

    @property
    def gang(self) -> "Gang":
        return self.state.gangs[self.gang_id]

    @property
    def has_joined(self) -> bool:
        """Whether the fighter is in the state. One who is made in a dry run never is."""
        return self.state.fighters.get(self.id) is self

    @property
    def owner(self) -> "Fighter | None":
        return self.state.fighters[self.owner_id] if self.owner_id else None

    @property
    def captor(self) -> "Party | None":
        return self.state.party(self.captor_id) if self.captor_id else None

    @property
    def value(self) -> int:
        value = self.price + self.revalued + sum(self.powers.values())
        parts: list[Item | Advance | OwnedUpgrade] = [*self.gear, *self.advances, *self.upgrades]
        for part in parts:
            value += part.value
        return value

    def shift_stats(self, changes: dict[str, int]) -> None:
        """Add to each characteristic, unless the fighter has none there."""
        for stat, change in changes.items():
            if (value := self.stats[stat]) is not None:
                self.stats[stat] = value + change

    def rated(self, rules: Ruleset) -> int:
        """What the fighter adds to Gang Rating, while on the roster."""
        counts = self.status == "active" or rules.captives_count
        return self.value if counts and not self.stashed else 0

    @property
    def on_roster(self) -> bool:
        return self.status in ("active", "captive")

    @property
    def fit(self) -> bool:
        """Whether the fighter can fight the gang's next battle."""
        return self.status == "active" and not (self.recovering or self.critical or self.stashed)

    @property
    def standard(self) -> bool:
        """Whether this is a true member of the gang, and no Hired Gun, Hanger-on, Brute or pet."""
        return self.category in STANDARD

    @property
    def hero(self) -> bool:
        return self.category in HEROES or self.type.counts_as_hero


class _FightersByName(_Record):
    fighters: dict[str, Fighter]
    """Everyone who ever served, by folded name and by each former name."""


@dataclass(eq=False)
class Gang(_FightersByName):
    id: GangId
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
    """Its active fighters, and those whom others hold captive."""
    departed: list[Fighter] = field(default_factory=list, repr=False)
    described: dict[str, _SharedType] = field(default_factory=dict, repr=False)
    """Types that were described in place, which later hires can name."""
    stash: list[Item] = field(default_factory=list, repr=False)
    territories: list[Territory] = field(default_factory=list, repr=False)
    captive_ids: list[FighterId] = field(default_factory=list, repr=False)
    tactics: list[str] = field(default_factory=list, repr=False)
    founder_id: FighterId | None = None
    """The Leader whose shared upgrades hold for the gang, even once they are gone."""
    withdrawn: bool = False
    outlaw: bool | None = None
    """Whether it is an Outlaw gang. None leaves that to its type."""
    grant: int = 0
    """Credits that pay first for hires and the gang's own list, and are good for nothing else."""
    arrears: int = 0
    """Overspending that has been reported already, so that one slip is one error."""
    last_opponents: tuple[str, ...] = ()
    casualty_weeks: set[int] = field(default_factory=set, repr=False)
    open_sides: list[str] = field(default_factory=list, repr=False)
    """The files in which its side is still unfinished."""
    reopened: bool = False
    """Whether the first of those had been finished, until an opponent's half undid part of it."""

    def __post_init__(self) -> None:
        self.fighters = {}
        for fighter in sorted([*self.roster, *self.departed], key=lambda fighter: fighter.id):
            self.learn_names(fighter)

    def learn_names(self, fighter: Fighter) -> None:
        self.fighters |= {fold(name): fighter for name in (fighter.name, *fighter.formerly)}

    @property
    def has_joined(self) -> bool:
        return self.id in self.state.gangs

    def kit(self, holder: Fighter | None) -> list[Item]:
        """A fighter's gear, or for None the Stash."""
        return holder.gear if holder else self.stash

    @property
    def captives(self) -> list[Fighter]:
        return [self.state.fighters[captive] for captive in self.captive_ids]

    @property
    def names(self) -> tuple[str, ...]:
        """Every name that a report may call the gang by."""
        return self.id, self.name, *self.formerly

    @property
    def kills(self) -> int:
        return sum(fighter.kills for fighter in (*self.roster, *self.departed))

    @property
    def season_kills(self) -> int:
        return self.kills - sum(fighter.earlier_kills for fighter in (*self.roster, *self.departed))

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

    def is_outlaw(self, rules: Ruleset) -> bool:
        return rules.gang_type(self.type).outlaw if self.outlaw is None else self.outlaw

    def rating(self, rules: Ruleset) -> int:
        fighters = sum(fighter.rated(rules) for fighter in self.roster)
        return fighters + rules.rating_per_territory * len(self.territories)

    @property
    def spares(self) -> list[Item | Fighter]:
        """What counts in Wealth and not in the rating: the Stash, with any pets that wait there."""
        return [*self.stash, *(pet for pet in self.roster if pet.stashed)]

    def figures(self, rules: Ruleset) -> Figures:
        rating = self.rating(rules)
        wealth = rating + self.credits + sum(one.value for one in self.spares)
        return Figures(self.credits, self.reputation, rating, wealth, len(self.territories))


Party = Gang | Outsider
PartyId = GangId | Outsider


def party_id(party: Party) -> PartyId:
    return party.id if isinstance(party, Gang) else party


def id_of(holder: Fighter | None) -> FighterId | None:
    return holder.id if holder else None


@dataclass(slots=True)
class Progress:
    """How far the campaign has come. Each format has its own kind, with what it must remember."""

    phase: str = ""


class _Indexes:
    fighters: dict[FighterId, Fighter]
    players: dict[str, list[Gang]]
    """Each player's gangs, by folded name."""


@dataclass(eq=False)
class State(_Indexes):
    progress: Progress = field(default_factory=Progress)
    game_edition: Year = "2023"
    gangs: dict[GangId, Gang] = field(default_factory=dict)
    """The gangs that have joined."""
    fielded: dict[str, GangId] = field(default_factory=dict)
    """The gang that each player fought with last."""
    for_hire: list[FighterId] = field(default_factory=list)
    """The ousted Leaders whom other gangs can hire."""
    unclaimed: list[Territory] = field(default_factory=list)
    out_of_use: dict[int, str] = field(default_factory=dict)
    """The territories that are held but cannot be used for now, by id, with a word for why."""
    territories_founded: int = 0
    fixtures: list[Fixture] = field(default_factory=list)
    """Every game that has been planned and not cancelled, by date."""
    away: dict[GangId, dt.date] = field(default_factory=dict)
    """The last day on which each gang's player is away."""

    def __post_init__(self) -> None:
        self.fighters, self.players = {}, {}
        for gang in self.gangs.values():
            self.enter(gang)

    def enter(self, gang: Gang) -> None:
        gang.state, self.gangs[gang.id] = self, gang
        self.players.setdefault(fold(gang.player), []).append(gang)
        for fighter in (*gang.roster, *gang.departed):
            fighter.state, self.fighters[fighter.id] = self, fighter

    @property
    def game(self) -> Game:
        return GAMES[self.game_edition]

    @property
    def playing(self) -> list[Gang]:
        return [gang for gang in self.gangs.values() if not gang.withdrawn]

    @property
    def next_fighter_id(self) -> FighterId:
        return FighterId(len(self.fighters) + 1)

    def party(self, party: PartyId) -> Party:
        return party if isinstance(party, Outsider) else self.gangs[party]

    def gangs_of(self, ids: Iterable[GangId]) -> list[Gang]:
        return [self.gangs[gang_id] for gang_id in ids]

    def same_player(self, gang: Gang) -> list[Gang]:
        """All the gangs of this gang's player, itself among them."""
        return self.players.get(fold(gang.player), [])
