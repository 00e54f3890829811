"""The game's numbers. `house_rules` has this same shape."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Self, TypeVar, get_args

from pydantic import model_validator

from gangwar.names import find, fold
from gangwar.problems import Code, Kind
from gangwar.schema.base import Model, key
from gangwar.schema.fighters import CATEGORIES, AnyCategory, Stat
from gangwar.schema.formats.gang_war import GangWarRules
from gangwar.schema.formats.season import SeasonRules
from gangwar.schema.games import GAMES, STAT_SPELLINGS, Game, Year
from gangwar.schema.rules.catalogue import (
    AnyItemKind,
    FighterType,
    GangType,
    ItemType,
    Listing,
    Slots,
    TacticsCard,
)
from gangwar.schema.rules.kit import Carrying
from gangwar.schema.rules.pets import Pets
from gangwar.schema.rules.scenarios import ScenarioRules
from gangwar.schema.rules.tables import Table
from gangwar.schema.rules.territories import TerritoryType
from gangwar.schema.rules.upgrades import Effect, EffectKind, Upgrade, UpgradeSet
from gangwar.schema.values import Amount, Listed, Names, Number, Positive, one_of

L = TypeVar("L", bound=Listing)
_BREACHES = tuple(code.text for code in Code if code.kind is Kind.BREACH)
Roller = Annotated[str, one_of((*CATEGORIES, "pet"), "a category")]
Breach = Annotated[str, one_of(_BREACHES, "the code of a breach")]


class Cost(Model):
    """What an advancement costs and adds."""

    xp: Amount = key("The XP spent.", ...)
    value: Amount = key("The rise in the fighter's value.", ...)


class Characteristic(Cost):
    """The cost and limits of one characteristic."""

    best: Amount = key("Its best value.", ...)
    worst: Amount = key("The value at which injuries stop.", ...)
    rise: Amount | None = key("The most that it may rise above the type's own.")


class SkillCosts(Model):
    """The cost of a skill, by how it is picked and from which set."""

    random_primary: Cost = key("Rolled in a Primary set.", ...)
    chosen_primary: Cost = key("Chosen from a Primary set.", ...)
    random_secondary: Cost = key("Rolled in a Secondary set.", ...)
    chosen_secondary: Cost = key("Chosen from a Secondary set.", ...)
    random_other: Cost = key("Rolled in any other set.", ...)


class Experience(Model):
    """Earning and spending XP."""

    taking_part: dict[AnyCategory, Amount] = key("XP a battle; unlisted categories gain none.", {})
    others: Amount = key("XP a battle for a type marked `gains_xp`.", ...)
    taking_out: Amount = key("XP for each enemy under `took_out`.", ...)
    taking_out_hero: Amount = key("The XP on top of that for a Leader or Champion.", ...)
    rolling: Listed[Roller] = key("Who rolls for advancements: categories, or `pet`.", ())
    fast_learners: Listed[AnyCategory] = key("Who pays nothing more for a repeat.", ())
    rolled_advance: Positive = key("The XP that they spend on a roll.", ...)
    repeat: Amount = key("The extra XP for each repeat of a characteristic.", ...)
    promotion: Amount = key("The advancements needed to become a Champion.", ...)
    characteristics: dict[Stat, Characteristic] = key("Each characteristic.", ...)
    skills: SkillCosts = key("Skills.", ...)


class Composition(Model):
    """Who may be in a gang, and what they may carry."""

    hero_ratio: bool = key("Heroes may not outnumber the rest.", False)
    slots: dict[AnyCategory, Slots] = key("Slots by category; unlisted ones are unlimited.", {})
    brutes_hang_on: bool = key("A Brute also takes one of the Hangers-on's slots.", False)
    alignment_counts: bool = key("Outlaws and the Law Abiding hire only their own kind.", False)
    exclusive_slots: Slots = key("Slots for Exclusive Hangers-on.", ...)
    founding_specialists: Amount = key("The Specialists that a new gang may hire.", ...)
    heir_takes_leaders_place: bool = key("An heir has the Leader's skill sets and list.", False)
    take_actions: Listed[AnyCategory] = key("Who has a post-battle action.", ())
    buy_own_kit: Listed[AnyCategory] = key("Who may buy kit, though it is never handed on.", ())
    barred: dict[AnyCategory, Listed[AnyItemKind]] = key("Items that a category may not take.", {})


class Capture(Model):
    """Escaping, and being sold."""

    escape: Number = key("The D6 needed to escape.", ...)
    draw: Number = key("The modifier after a draw.", ...)
    loss: Number = key("The modifier after a loss.", ...)
    webbed: Number = key("The further modifier when webbed.", ...)
    sale_percent: Amount = key("The share of a captive's value that the Guilders pay.", ...)


class Trade(Model):
    """Prices of services, and the Trading Post."""

    rounding: Positive = key("Shares of a fighter's value round up to this.", ...)
    doc_fee: Amount = key("Credits per point of the Doc's 2D6.", ...)
    upkeep: Amount = key("A Hired Gun's basic upkeep.", 0)
    upkeep_step: Amount = key("Further upkeep per point of the D3.", 0)
    seek_bonus: dict[AnyCategory, Number] = key("Added to Seek Rare Item, by category.", {})
    seek_reputation: Positive = key("The Reputation that adds 1 to Seek Rare Item.", ...)
    pooled: bool = key("It is called Trade, and all who go add to one roll.", False)
    illegal: Amount = key("How much rarer an Illegal item is to a Law Abiding gang.", 0)
    skills_count: bool = key("Skills and Hangers-on help without being named.", False)
    haggle: Amount = key("Credits off a sale per point of the D6.", ...)
    least_sale: Amount = key("The least that a buyer pays.", ...)

    @property
    def seeking(self) -> str:
        """The name of the action that finds Rare items."""
        return "Trade" if self.pooled else "Seek Rare Item"


class Challenges(Model):
    """Modifiers to a challenged Leader's Leadership, in which 1 is a step better."""

    win: Number = key("The battle was won.", ...)
    loss: Number = key("The battle was lost.", ...)
    no_casualty: Number = key("Nobody was captured, critically injured or killed this week.", ...)
    casualty: Number = key("Somebody was.", ...)
    defended: Number = key("The Leader won a duel this week or last.", ...)
    hire_percent: Amount = key("The share of an embittered Leader's value that hires them.", ...)
    joiners_take_part: bool = key("Those who join in an Assassination gain XP for it.", False)


class Tactics(Model):
    """Tactics decks."""

    deck_size: Amount = key("The cards in a deck.", 0)
    swaps: Amount = key("The swaps allowed in a sequence.", 0)
    cards: dict[str, TacticsCard] = key("Cards whose limits are enforced.", {})


class Ruleset(SeasonRules, GangWarRules, ScenarioRules):
    """One edition's numbers, under any house rules."""

    game_edition: Year = key("The edition of the game, which decides the statline.", "2023")
    starting_credits: Amount = key("A new gang's credits.", ...)
    starting_reputation: Amount = key("A new gang's Reputation.", ...)
    least_reputation: Amount = key("The Reputation below which no loss takes a gang.", 0)
    starting_territories: Names = key("What a new gang holds, unless its type says.", ())
    territory_table: str = key("The table for a random territory, unless a type says.", "")
    captives_count: bool = key("A gang's captured fighters stay in its rating.", False)
    rating_per_territory: Amount = key("What each territory adds to Gang Rating.", ...)
    gangs_per_player: Positive = key("The most gangs that one player may run.", ...)
    rematch_scenarios: Names = key("Scenarios that excuse a rematch.", ())
    only_warn: Listed[Breach] = key("Breaches, by problem code, that are only warnings.", ())
    known_breaches: Listed[Breach] | None = key(
        "The breaches that a released edition refuses. Any that is newer is only a warning."
    )
    added: Names = key("Entries newer than the edition, which a club's own replace whole.", ())
    experience: Experience = key("XP and advancements.", ...)
    pets: Pets = key("Pets.", Pets.model_construct())
    composition: Composition = key("Slots and weapon limits.", ...)
    capture: Capture = key("Captives.", ...)
    trade: Trade = key("The Doc, upkeep and the Trading Post.", ...)
    challenges: Challenges = key("Leadership Challenges.", ...)
    tactics: Tactics = key("Tactics decks.", Tactics.model_construct())
    tables: dict[str, Table] = key("Tables by name.", ...)
    territories: dict[str, TerritoryType] = key("Territories by name.", {})
    skills: dict[str, Names] = key("Skill sets, each in D6 order.", {})
    powers: dict[str, Names] = key("Psychic disciplines, each in D6 order.", {})
    universal_disciplines: Names = key("Those that any psyker may learn, as Secondary skills.", ())
    effects: dict[str, Listed[Effect]] = key(
        "What acts after a battle, by the name of its skill, special rule or item.", {}
    )
    upgrades: dict[str, UpgradeSet] = key("Sets of upgrades, by name.", {})
    carrying: Carrying = key("Weapon slots and master-crafting.", ...)
    items: dict[str, ItemType] = key("Items by name.", {})
    hirelings: dict[str, FighterType] = key("Fighter types that any gang may hire.", {})
    gang_types: dict[str, GangType] = key("Gang types by name.", {})
    glossary: dict[str, str] = key(
        "The club's own words for any trait, skill, power, injury, item or special rule.", {}
    )

    @model_validator(mode="after")
    def _spell_out_tables(self) -> Self:
        """`$table` in a territory's text stands for its table as the rules now have it."""
        for name, kind in self.territories.items():
            if table := kind.table and find(kind.table, self.tables):
                text = kind.text.replace("$table", table.reinforcements)
                self.territories[name] = kind.model_copy(update={"text": text})
        return self

    @model_validator(mode="after")
    def _fill_in_gang_types(self) -> Self:
        for name, kind in self.gang_types.items():
            unsaid = {"starting_territories", "territory_table"} - kind.model_fields_set
            filled = kind.model_copy(update={key: getattr(self, key) for key in unsaid})
            filled.model_fields_set.difference_update(unsaid)  # Later house rules fill it anew.
            self.gang_types[name] = filled
        return self

    @property
    def game(self) -> Game:
        return GAMES[self.game_edition]

    def only_warns(self, code: Code) -> bool:
        """Whether these rules make a breach a warning, and not an error."""
        known = self.known_breaches
        is_newer = code.kind is Kind.BREACH and known is not None and code.text not in known
        return is_newer or code.text in self.only_warn

    def upgrades_for(
        self, gang: GangType, kind: FighterType
    ) -> dict[str, tuple[UpgradeSet, Upgrade]]:
        """The upgrades that are open to a type, each with its set, by folded name and alias."""
        who = (gang.name, gang.like, kind.name, kind.like, kind.category)
        if who not in self._open_upgrades:
            self._open_upgrades[who] = {
                name: (group, upgrade)
                for group in self.upgrades.values()
                if group.open_to(gang, kind)
                for name, upgrade in _index(group.options.values()).items()
                if kind.is_among(upgrade.types)
            }
        return self._open_upgrades[who]

    @cached_property
    def _open_upgrades(self) -> dict[object, dict[str, tuple[UpgradeSet, Upgrade]]]:
        return {}

    # Each index below is keyed by folded name.

    @cached_property
    def item_index(self) -> dict[str, ItemType]:
        return _index(self.items.values())

    @cached_property
    def territory_index(self) -> dict[str, TerritoryType]:
        return _index(self.territories.values())

    @cached_property
    def territories_by_behaviour(self) -> dict[str | None, set[str]]:
        found: dict[str | None, set[str]] = {}
        for name, kind in self.territories.items():
            found.setdefault(kind.behaviour, set()).add(name)
        return found

    @cached_property
    def gang_type_index(self) -> dict[str, GangType]:
        return _index(self.gang_types.values())

    @cached_property
    def glossary_index(self) -> dict[str, tuple[str, str]]:
        """Each term as the club wrote it, with its meaning. An item's alias stands for it too."""
        entries = {fold(term): (term, meaning) for term, meaning in self.glossary.items()}
        items = self.item_index
        return {fold(items[key].name): entries[key] for key in entries if key in items} | entries

    @cached_property
    def card_index(self) -> dict[str, TacticsCard]:
        return _index(self.tactics.cards.values())

    @cached_property
    def skill_index(self) -> dict[str, str]:
        return {fold(skill): skill for skills in self.skills.values() for skill in skills}

    @cached_property
    def power_index(self) -> dict[str, str]:
        return {fold(power): power for powers in self.powers.values() for power in powers}

    @cached_property
    def upgrade_index(self) -> dict[str, tuple[UpgradeSet, Upgrade]]:
        return {
            name: (group, upgrade)
            for group in self.upgrades.values()
            for name, upgrade in _index(group.options.values()).items()
        }

    @cached_property
    def effect_index(self) -> dict[str, str]:
        return {fold(name): name for name in self.effects}

    @cached_property
    def effects_by_kind(self) -> dict[EffectKind, dict[str, Effect]]:
        every = [(name, effect) for name, effects in self.effects.items() for effect in effects]
        return {kind: {n: e for n, e in every if e.kind == kind} for kind in get_args(EffectKind)}

    @cached_property
    def added_index(self) -> frozenset[str]:
        return frozenset(map(fold, self.added))

    @cached_property
    def fitting_index(self) -> dict[str, list[ItemType]]:
        """Fittings by their names less any brackets, so that `Gas shells` finds five."""
        found: dict[str, list[ItemType]] = {}
        for item in self.items.values():
            if item.is_fitting:
                found.setdefault(fold(item.name.partition(" (")[0]), []).append(item)
        return found

    @cached_property
    def list_only(self) -> frozenset[str]:
        """The proper names of the items that only gangs' lists sell."""
        listed = {name for prices in self.price_index.values() for name in prices}
        return frozenset(name for name in listed if self.items[name].price is None)

    @cached_property
    def advance_index(self) -> dict[str, str]:
        return {
            word: s for word, s in STAT_SPELLINGS.items() if s in self.game.stats
        } | self.skill_index

    @cached_property
    def fighter_type_index(self) -> dict[str, dict[str, FighterType]]:
        """For each gang type, whom it can hire. Its own types come first, and win."""
        hirelings = _index(self.hirelings.values())
        return {
            name: (own := _index(gang_type.fighter_types.values())) | hirelings | own
            for name, gang_type in self.gang_types.items()
        }

    @cached_property
    def price_index(self) -> dict[str, dict[str, dict[str, int]]]:
        """For each gang type, its list by the items' proper names."""
        return {
            name: {
                item.name: price
                for typed, price in gang_type.prices.items()
                if price and (item := self.item_index.get(fold(typed)))
            }
            for name, gang_type in self.gang_types.items()
        }


def _index(listings: Iterable[L]) -> dict[str, L]:
    """By name, and then by alias, so that a club's own name beats a shipped alias."""
    named = {fold(listing.name): listing for listing in listings}
    aliases = {fold(alias): listing for listing in named.values() for alias in listing.aliases}
    return named | {alias: listing for alias, listing in aliases.items() if alias not in named}
