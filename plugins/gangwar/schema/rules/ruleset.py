"""A whole ruleset, with indexes for finding things in it. `house_rules` has this same shape."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from typing import Annotated, Any, Self, TypeVar, get_args

from pydantic import model_validator

from gangwar.names import bare, find, fold
from gangwar.problems import Code, Kind
from gangwar.schema.base import key
from gangwar.schema.formats import keys
from gangwar.schema.games import GAMES, STAT_SPELLINGS, Game, Year
from gangwar.schema.rules.boons import Boons
from gangwar.schema.rules.catalogue import (
    FighterType,
    GangType,
    ItemType,
    Listing,
    TacticsCard,
)
from gangwar.schema.rules.kit import Carrying
from gangwar.schema.rules.numbers import (
    Capture,
    Challenges,
    Composition,
    Experience,
    Tactics,
    Trade,
)
from gangwar.schema.rules.pets import Pets
from gangwar.schema.rules.scenarios import ScenarioRules
from gangwar.schema.rules.tables import Table
from gangwar.schema.rules.territories import TerritoryType
from gangwar.schema.rules.upgrades import Effect, EffectKind, UpgradeOption, UpgradeSet
from gangwar.schema.values import Amount, Line, Listed, Names, Positive, one_of

T = TypeVar("T")
L = TypeVar("L", bound=Listing)
_BREACHES = tuple(code.text for code in Code if code.kind is Kind.BREACH)
Breach = Annotated[str, one_of(_BREACHES, "the code of a breach")]


class Ruleset(keys.OfRuleset, ScenarioRules):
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
    trade: Trade = key("Prices of services, and the Trading Post.", ...)
    challenges: Challenges = key("Leadership Challenges.", ...)
    tactics: Tactics = key("Tactics decks.", Tactics.model_construct())
    tables: dict[str, Table] = key("Tables by name.", ...)
    injury_tables: dict[str, Line] = key(
        "By subtype or special rule, the table that is rolled in place of `injuries`.", {}
    )
    subtype_rules: dict[str, Names] = key("The special rules of each category or subtype.", {})
    territories: dict[str, TerritoryType] = key("Territories by name.", {})
    skills: dict[str, Names] = key("Skill sets, each in D6 order.", {})
    powers: dict[str, Names] = key("Psychic disciplines, each in D6 order.", {})
    universal_disciplines: Names = key("Those that any psyker may learn, as Secondary skills.", ())
    effects: dict[str, Listed[Effect]] = key(
        "What acts after a battle, by the name of its skill, special rule or item.", {}
    )
    upgrades: dict[str, UpgradeSet] = key("Sets of upgrades, by name.", {})
    carrying: Carrying = key("What a fighter can carry.", ...)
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

    def gang_type(self, name: str) -> GangType:
        """A gang's type, or a blank one if a house rule has removed it from under the gang."""
        return self.gang_types.get(name) or GangType(name=name)

    def table(self, name: str) -> Table:
        """A table that these rules name, however they spell it. House rules cannot remove one."""
        table = find(name, self.tables)
        assert table is not None
        return table

    def only_warns(self, code: Code) -> bool:
        """Whether these rules make a breach a warning, and not an error."""
        known = self.known_breaches
        is_newer = code.kind is Kind.BREACH and known is not None and code.text not in known
        return is_newer or code.text in self.only_warn

    def upgrades_for(self, gang: GangType, kind: FighterType) -> dict[str, UpgradeOption]:
        """The upgrades that are open to a type, by folded name and alias."""
        who = (gang.name, gang.like, kind.name, kind.like, kind.category, kind.subtypes)
        return self._once(
            ("upgrades", who),
            lambda: {
                name: UpgradeOption(group, upgrade)
                for group in self.upgrades.values()
                if group.open_to(gang, kind)
                for name, upgrade in _index(group.options.values()).items()
                if kind.is_among(upgrade.types)
            },
        )

    def boons_for(self, kind: TerritoryType, houses: Sequence[GangType], outlaw: bool) -> Boons:
        """What a territory gives a holder who has the enhanced boons of some gang types."""
        who = (kind.name, outlaw, *(house.name for house in houses))
        return self._once(("boons", who), lambda: kind.boons_for(houses, outlaw))

    def givers_of(self, kinds: tuple[EffectKind, ...]) -> dict[str, str]:
        """The skills, special rules and items with an effect of some kinds, by folded name."""
        return self._once(
            ("effects", kinds),
            lambda: {fold(name): name for kind in kinds for name in self.effects_by_kind[kind]},
        )

    def _once(self, question: Hashable, work_out: Callable[[], T]) -> T:
        """An answer that is worked out only the first time, since a ruleset never changes."""
        answer: T | None = self._answers.get(question)
        if answer is None:
            answer = self._answers[question] = work_out()
        return answer

    @cached_property
    def _answers(self) -> dict[Hashable, Any]:
        return {}

    # Each index below is keyed by folded name.

    @cached_property
    def item_index(self) -> dict[str, ItemType]:
        return _index(self.items.values())

    def item_name(self, typed: str) -> str:
        """An item's proper name, or the name as typed if it is not listed."""
        listed = self.item_index.get(fold(typed))
        return listed.name if listed else typed

    @cached_property
    def territory_index(self) -> dict[str, TerritoryType]:
        return _index(self.territories.values())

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
    def upgrade_index(self) -> dict[str, UpgradeOption]:
        return {
            name: UpgradeOption(group, upgrade)
            for group in self.upgrades.values()
            for name, upgrade in _index(group.options.values()).items()
        }

    @cached_property
    def upgrades_with_effects(self) -> frozenset[str]:
        """The names of the few upgrades that have an effect, or bring a special rule with one."""
        upgrades = (one for group in self.upgrades.values() for one in group.options.values())
        givers = self.givers_of(get_args(EffectKind)).keys()
        with_rule = (one.name for one in upgrades if givers & map(fold, (one.name, *one.rules)))
        return frozenset([*with_rule, *self.effects])

    @cached_property
    def list_openers(self) -> frozenset[str]:
        """The names of the upgrades that can open another gang type's equipment list."""
        upgrades = (
            upgrade for group in self.upgrades.values() for upgrade in group.options.values()
        )
        return frozenset(
            upgrade.name
            for upgrade in upgrades
            if upgrade.list_of or any(part.list_of for part in upgrade.only_for.values())
        )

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
                found.setdefault(fold(bare(item.name)), []).append(item)
        return found

    @cached_property
    def list_only(self) -> frozenset[str]:
        """The proper names of the items that only gangs' lists sell."""
        listed = {name for prices in self.price_index.values() for name in prices}
        return frozenset(name for name in listed if self.items[name].price is None)

    @cached_property
    def advance_index(self) -> dict[str, str]:
        stats = {word: stat for word, stat in STAT_SPELLINGS.items() if stat in self.game.stats}
        return stats | self.skill_index

    @cached_property
    def fighter_type_index(self) -> dict[str, dict[str, FighterType]]:
        """For each gang type, whom it can hire. Its own types come first, and win."""
        hirelings = _index(self.hirelings.values())
        return {
            name: (own := _index(gang_type.fighter_types.values())) | hirelings | own
            for name, gang_type in self.gang_types.items()
        }

    def listed_type(self, gang_type: str, name: str) -> FighterType | None:
        """The fighter type of this name that a gang type can hire, if there is one."""
        return self.fighter_type_index.get(gang_type, {}).get(fold(name))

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
    """Listings by folded name and alias. A name wins over another's alias."""
    named = {fold(listing.name): listing for listing in listings}
    aliases = {fold(alias): listing for listing in named.values() for alias in listing.aliases}
    return named | {alias: listing for alias, listing in aliases.items() if alias not in named}
