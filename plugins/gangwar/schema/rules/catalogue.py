"""What a ruleset lists by name: items, fighter types, gang types, territories and cards."""

from collections import Counter
from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import BeforeValidator, ValidationInfo, model_validator

from gangwar.names import counted, fold
from gangwar.schema.base import Model, key
from gangwar.schema.fighters import AnyCategory, Stat, Stats, check_edition
from gangwar.schema.games import Game
from gangwar.schema.rules.gang_rules import GangRules
from gangwar.schema.rules.kit import AnyLayer, Benefits, Fit, ListOrBlock, Refit, Repair, Tier
from gangwar.schema.values import Amount, Line, Listed, Names, Number, Positive, one_of

ItemKind = Literal[
    "basic",
    "pistol",
    "special",
    "heavy",
    "ranged",
    "close combat",
    "grenade",
    "ammo",
    "armour",
    "wargear",
    "bionic",
    "accessory",
    "chem",
]
Measure = Literal["reputation", "battles", "wins", "losses"]

WEAPONS = frozenset({"basic", "pistol", "special", "heavy", "ranged", "close combat"})

AnyItemKind = Annotated[ItemKind, one_of(get_args(ItemKind), "a kind of item")]


class Listing(Model):
    """Something that a ruleset lists by name."""

    name: str = key("Filled in from the key that it stands under.", "")
    like: Line | None = key("Another of its kind to start from.")
    aliases: Names = key("Other spellings that reports may use.", ())

    def is_named(self, names: Names) -> bool:
        """Whether it, or what it is `like`, is one of these."""
        own = {fold(self.name), fold(self.like or self.name)}
        return not own.isdisjoint(map(fold, names))


class Profile(Model):
    """One line of a weapon's profile, as printed on a card."""

    name: str = key("Which firing mode or ammunition it is.", "")
    short: str = key("Short range.", "-")
    long: str = key("Long range.", "-")
    aim_short: str = key("Accuracy at short range.", "-")
    aim_long: str = key("Accuracy at long range.", "-")
    strength: str = key("Strength.", "-")
    ap: str = key("Armour piercing.", "-")
    damage: str = key("Damage.", "-")
    ammo: str = key("The Ammo check's target number.", "-")
    lethality: str = key("Lethality, in the 2026 edition.", "-")
    traits: Names = key("Weapon traits.", ())

    @model_validator(mode="after")
    def _own_columns(self, info: ValidationInfo) -> Self:
        check_edition(info, lambda game: game.foreign(sorted(self.model_fields_set)))
        return self

    def figures(self, game: Game) -> dict[str, str]:
        """Its figures as a card prints them, by their headings."""
        shown = vars(self) | {"ammo": f"{self.ammo}+" if self.ammo.isdecimal() else self.ammo}
        return {
            heading: "/".join(shown[key] for key in keys)
            for heading, keys in game.weapon_columns.items()
        }


class ItemType(Benefits, Listing):
    """A weapon or piece of wargear."""

    kind: AnyItemKind = key("What it is, which decides who may carry it.", "wargear")
    price: Amount | None = key("Its price at the Trading Post, if it is sold there.")
    rarity: Amount = key("The Seek Rare Item total that finds it; 0 if common.", 0)
    trade_points: Amount = key("The Trade Points that it takes at the Trading Post.", 0)
    illegal: bool = key("It comes from the Black Market.", False)
    profiles: Listed[Profile] = key("Its weapon profiles; a fitting's join its weapon's.", ())
    fits: Fit | None = key("The weapons that it can be fitted to.")
    refit: Refit | None = key("How it changes the weapon that it is fitted to.")
    daggered: bool = key("A weapon takes only one such accessory.", False)
    worn: AnyLayer | None = key("`suit`, `undersuit` or `field`; a fighter wears one of each.")
    mount: bool = key("Its owner is mounted.", False)
    movement: Positive | None = key("The Movement that it gives, in place of its owner's.")
    repairs: Repair | None = key("What it gives back, as a bionic.")
    one_use: bool = key("It can be used up, as Limited ammunition is anyway.", False)
    replaces_weapon: bool = key("Fitted to a mount, it takes the place of the mount's gun.", False)
    comes_with: Names = key("Other items that its price includes.", ())
    carriers: Listed[AnyCategory] = key("The only categories that may carry it.", ())
    stash_only: bool = key("It is used from the Stash, and nobody carries it.", False)
    not_with: Names = key("Other items that are never on one card with it.", ())
    past_best: bool = key("Its `stats` may take a characteristic past its best.", False)
    most: Positive | None = key("How many of it a gang may own.")
    tiers: Listed[Tier] = key("Its Augmentations, in order.", ())

    @model_validator(mode="after")
    def _own_keys(self, info: ValidationInfo) -> Self:
        check_edition(info, lambda game: game.foreign(sorted(self.model_fields_set)))
        return self

    def at_tier(self, tier: int) -> Self:
        """This item with the stats, save and special rules that its first tiers give."""
        if not (reached := self.tiers[:tier]):
            return self
        stats = Counter(self.stats)
        for one in reached:
            stats.update(one.stats)
        save = min(filter(None, [self.save, *(one.save for one in reached)]), default=None)
        rules = [*self.rules, *(rule for one in reached for rule in one.rules)]
        worn = "field" if save else self.worn
        return self.model_copy(update={"stats": stats, "save": save, "rules": rules, "worn": worn})

    @property
    def slots_taken(self) -> int:
        """The weapon slots that it takes: two if heavy and otherwise one, unless it says."""
        if self.weapon_slots is not None:
            return self.weapon_slots
        return 2 if self.kind == "heavy" else int(self.kind in WEAPONS)

    @property
    def is_fitting(self) -> bool:
        return self.fits is not None or self.kind in ("ammo", "accessory")

    @property
    def expendable(self) -> bool:
        limited = self.kind == "ammo" and any("Limited" in line.traits for line in self.profiles)
        return self.one_use or limited or self.kind == "chem"


class Slots(Model):
    """How many fighters of a kind a gang may have. A bare number never grows."""

    shorthand = "start"

    start: Amount = key("The slots that a new gang has.", ...)
    per: Annotated[Measure, one_of(get_args(Measure), "something that slots grow by")] | None = key(
        "What earns more: `reputation`, `battles`, `wins` or `losses`."
    )
    every: Positive = key("How much of that earns one more slot.", 1)
    least: Amount = key("The fewest slots there can be.", 0)
    most: Amount | None = key("The most slots there can be.")
    shared: Line | None = key("A name for slots that several types fill between them.")

    @property
    def step(self) -> str:
        """What earns one more slot, in words, such as `10 Reputation` or `2 wins`."""
        if self.per is None or self.per == "reputation":
            return f"{self.every} Reputation"
        one = {"battles": "battle", "wins": "win", "losses": "loss"}[self.per]
        return counted(self.every, one, self.per)


class Psyker(ListOrBlock):
    """A psyker's powers. Those known at hire may be from a universal discipline."""

    shorthand = "disciplines"

    disciplines: Names = key("Those whose powers are learnt as Primary skills are.", ())
    free: Amount = key("How many powers are known at hire for nothing.", 1)
    price: Amount | None = key("The price of each further power, if any are sold at hire.")


class Contract(Model):
    """The terms of a Bounty Hunter, who comes for one battle against a wanted enemy."""

    rating: Amount = key("What they add to Gang Rating for that battle.", ...)
    reputation: Amount = key("The Reputation that it takes to hire one.", 0)


class FighterType(Listing):
    """A kind of fighter that can be hired."""

    category: AnyCategory = key("Leader, Champion and so on.", ...)
    subtypes: Names = key("What else it is, such as Specialist, Brute or Vehicle.", ())
    price: Amount = key("The cost to hire, without gear.", ...)
    xp: Amount = key("Its Starting XP.", 0)
    stats: Stats = key("The whole statline, from M to Int.", ...)
    profiles: Listed[Stats] = key("Other statlines, chosen at hire as `profile` 2 and up.", ())
    rolled: dict[Stat, Listed[Amount]] = key("Stats rolled at hire: the value on each D6.", {})
    rules: Names = key("Special rules, by name.", ())
    save: Positive | None = key("A save of its own.")
    weapon_slots: Number = key("Weapon slots that it loses, or gains if negative.", 0)
    psyker: Psyker | None = key("It knows powers.")
    gear: Names = key("Gear included in the price.", ())
    bonded: Names = key("Gear that it has only from hire, and never gives up.", ())
    trading_post: bool = key("It may be given what is not on its equipment list.", True)
    trade_points: Amount = key("Trade Points of its own, for the gear that it is hired with.", 0)
    skills: Names = key("Skills that the type comes with.", ())
    starting_skills: Amount = key("How many Primary skills are chosen at hire.", 0)
    primary: Names = key("Primary skill sets, which some must earn the use of.", ())
    secondary: Names = key("Secondary skill sets.", ())
    equipment: Names | None = key("Its equipment list, in place of its share of the gang's.")
    any_weapon: bool = key("It may take the kinds of weapon that its category may not.", False)
    barred: Listed[AnyItemKind] = key("Kinds of item that it may never take.", ())
    slots: Slots | None = key("Slots of its own, in place of its category's.")
    pet: bool = key("It may have an `owner`.", False)
    owners: Names = key("The types or categories that may own it; any if none is named.", ())
    rarity: Amount = key("The Seek Rare Item total that finds it; 0 if common.", 0)
    hire_rarity: Amount = key("The rarest Trading Post gear that it may be hired with.", 0)
    most_gear: Amount | None = key("The most that the gear it is hired with may be worth.")
    outlaw: bool = key("It serves only Outlaws.", False)
    contract: Contract | None = key("It is hired as a Bounty Hunter is.")
    counts_as_hero: bool = key("It counts and advances as a Hero, and may be promoted.", False)
    counts_as_ganger: bool = key("It counts against the Heroes.", False)
    gains_xp: bool = key("It gains XP though its category does not.", False)
    exclusive: bool = key("It fills the slot for an Exclusive Hanger-on.", False)
    can_lead: bool = key("It may succeed or challenge a Leader.", True)
    for_hire: bool = key("It can be hired, and does not only come from a territory.", True)

    def is_among(self, names: Names) -> bool:
        """Whether a list of types and categories includes this type. An empty list does."""
        return not names or self.is_a(names) or fold(self.category) in map(fold, names)

    def is_a(self, names: Names) -> bool:
        """Whether its name, or one of its subtypes, is one of these."""
        return self.is_named(names) or any(fold(one) in map(fold, names) for one in self.subtypes)

    @property
    def statlines(self) -> tuple[dict[str, int | None], ...]:
        return (self.stats, *self.profiles)

    @model_validator(mode="after")
    def _whole_statline(self, info: ValidationInfo) -> Self:
        given = set(self.stats).intersection(*self.profiles)
        check_edition(info, lambda game: game.incomplete(given))
        check_edition(info, lambda game: game.foreign(sorted(self.model_fields_set)))
        return self


def _by_type(price: object) -> object:
    return price if isinstance(price, dict) else {"": price}


Price = Annotated[
    dict[str, Amount], BeforeValidator(_by_type, json_schema_input_type=int | dict[str, int])
]


class Reservation(Model):
    """Items on a gang's list that are only on some of its fighters' lists."""

    types: Names = key("The fighter types or subtypes whose lists have them.", ...)
    items: Names = key("The items.", ...)


class GangType(GangRules, Listing):
    """A House, cult or other kind of gang."""

    house: bool = key("It may play without being under `allow`.", False)
    hunters: bool = key("Spyrers: no Leader, a pact, and an Offshoot's credits stated.", False)
    leaderless: bool = key("Its gangs have no Leader.", False)
    starting_territories: Names = key("What a new gang holds; the ruleset's by default.", ())
    min_territories: Amount = key("Its least Territory Size.", 0)
    max_territories: Amount | None = key("Its greatest Territory Size.")
    territory_table: str = key("The table for a random territory; the ruleset's by default.", "")
    advancement_table: Line | None = key("A table on which its Spyrers advance.")
    challenges: bool = key("Its Leaders can be challenged.", True)
    challenge_table: Line = key("The table for a challenge's outcome.", "challenge")
    challenge_reroll: bool = key("A challenger who backs down rolls once more.", False)
    challenge_stats: Listed[Stat] = key("Stats in which Leader and rival are compared.", ())
    rules: Names = key("Its gangs' special rules, by name.", ())
    fighter_types: dict[str, FighterType] = key("Its fighters, by name.", {})
    prices: dict[str, Price] = key("Its own list: a price, or prices by fighter type.", {})
    reserved: Listed[Reservation] = key("What of that list is not for all its fighters.", ())
    barred: dict[AnyCategory, Listed[AnyItemKind]] = key("Items that a category may not take.", {})
    allowed: dict[AnyCategory, Listed[AnyItemKind]] = key("Those that it may take after all.", {})
    outlaw: bool = key("Its gangs are Outlaws.", False)
    hangers_on: Slots | None = key("Its slots for Hangers-on, in place of the usual ones.")
    hires: Names | None = key("The only `hirelings` that it may hire, by name or category.")
    discounts: dict[str, Amount] = key("What it pays for some `hirelings`.", {})

    @property
    def has_leader(self) -> bool:
        return not (self.hunters or self.leaderless)

    def equipment_of(self, kind: FighterType) -> Names:
        """A fighter type's equipment list."""
        if kind.equipment is not None:
            return kind.equipment
        if (who := (kind.name, kind.like, kind.subtypes)) not in self._shares:
            barred = (one.items for one in self.reserved if not kind.is_a(one.types))
            withheld = {fold(item) for items in barred for item in items}
            self._shares[who] = tuple(item for item in self.prices if fold(item) not in withheld)
        return self._shares[who]

    @cached_property
    def takers(self) -> dict[str, list[FighterType]]:
        """The fighter types that can buy each item or come with it, by its folded name."""
        found: dict[str, list[FighterType]] = {}
        for kind in self.fighter_types.values():
            for name in set(map(fold, (*self.equipment_of(kind), *kind.gear))):
                found.setdefault(name, []).append(kind)
        return found

    @cached_property
    def _shares(self) -> dict[object, Names]:
        return {}


class TacticsCard(Listing):
    """A Tactics card whose limits are to be enforced."""

    tier: Line | None = key("Its Tier, such as Alpha, which a swap must keep.")
    neutral: bool = key("Any gang may swap it in.", False)
    gang_type: Names = key("The only gang types that may hold it.", ())
    armour: Line | None = key("The Spyrer armour that someone must wear, as a type or as gear.")
