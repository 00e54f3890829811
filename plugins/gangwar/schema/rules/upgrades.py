"""What sets a fighter apart from others of their type: upgrades, and what acts after a battle."""

from typing import Annotated, Literal, NamedTuple, get_args

from gangwar.schema.base import Model, key
from gangwar.schema.fighters import HEROES, Category, Stat
from gangwar.schema.rules.catalogue import AnyItemKind, FighterType, GangType, Listing, Psyker
from gangwar.schema.rules.kit import Benefits, ListOrBlock, Repair
from gangwar.schema.rules.tables import AnyRowEffect
from gangwar.schema.values import Amount, Line, Listed, Names, Number, one_of

EffectKind = Literal[
    "income",
    "prize fight",
    "action",
    "patch up",
    "seek",
    "rarity",
    "discount",
    "training",
    "rumours",
    "nursing",
    "healing",
    "escape",
    "immune",
    "costly care",
    "price on head",
    "cheap stats",
    "quick study",
    "no specialist",
]
Occasion = Literal["battle", "fought", "stood", "death"]
EffectDie = Literal["D3", "D6", "2D6", "4D6"]


class StatChoice(ListOrBlock):
    """Changes to characteristics that the player picks under `take`."""

    shorthand = "steps"

    steps: Listed[Number] = key("The change to each pick, in order. No two are the same stat.", ...)
    among: Listed[Stat] = key("The characteristics to pick from; any if none is named.", ())


class Upgrade(Benefits, Listing):
    """A change to a fighter that is bought once and never leaves them."""

    price: Number = key("What it adds to the fighter's price and value; a flaw is negative.", 0)
    types: Names = key("The only fighter types or categories that may take it.", ())
    not_for: Names = key("Fighter types that may not take it.", ())
    free_for: Names = key("Types that take one upgrade so marked for nothing, at hire.", ())
    excludes: Names = key("Upgrades that it cannot be combined with.", ())
    choose: StatChoice | None = key("Characteristics that the player picks.")
    replaces: Names = key("Included gear that the fighter must have, and loses.", ())
    gear: Names = key("Gear included in its price.", ())
    skills: Names = key("Skills that it brings.", ())
    primary: Names = key("Skill sets that become Primary.", ())
    secondary: Names = key("Skill sets that become Secondary.", ())
    psyker: Psyker | None = key("It makes the fighter a psyker.")
    list_of: Line | None = key("A gang type whose Leader's equipment list it opens.")
    list_as: Line | None = key("The only Leader type of `list_of` whose list and prices it opens.")
    reserves: Names = key("Items on the gang's list that only those who have it may take.", ())
    bars: Names = key("Items on the gang's list that those who have it may not take.", ())
    only_for: "dict[str, Upgrade]" = key("By type or category, what it gives just to those.", {})

    def for_type(self, kind: FighterType) -> "Upgrade":
        """This upgrade with whatever it gives only to fighters of this type."""
        if not self.only_for:
            return self
        parts = [part for who, part in self.only_for.items() if kind.is_among((who,))]
        given = {name: getattr(part, name) for part in parts for name in part.model_fields_set}
        return self.model_copy(update=given) if given else self


class Limit(Model):
    """How many a fighter may have. A bare number holds for Heroes too."""

    shorthand = "each"

    each: Amount = key("For any fighter.", ...)
    heroes: Amount | None = key("For a Leader or Champion, if that differs.")

    def of(self, category: Category) -> int:
        return self.heroes if category in HEROES and self.heroes is not None else self.each


class Learning(Model):
    """The cost of an upgrade that is taken as an advancement, in place of its price."""

    xp: Amount = key("The XP to choose one.", ...)
    rolled_xp: Amount | None = key("The XP to roll for one, if that is allowed.")
    value: Amount = key("The rise in the fighter's value.", ...)


class UpgradeSet(Model):
    """Upgrades that are open to the same fighters, and share a limit."""

    name: str = key("Filled in from the key that it stands under.", "")
    gangs: Names = key("The gang types that have it; all if none is named.", ())
    types: Names = key("The fighter types or categories that have it; likewise.", ())
    needs: Line | None = key("An upgrade that the fighter must have.")
    leader_needs: Line | None = key("An upgrade that the gang's Leader must have.")
    most: Limit | None = key("How many of the set one fighter may have.")
    at_hire: Limit | None = key("How many of those may be taken at hire, if fewer.")
    free: Amount = key("How many of those taken at hire cost nothing.", 0)
    default: Line | None = key("What a fighter who takes none counts as having.")
    expected: bool = key("A new fighter who takes none of them is warned of.", False)
    shared: bool = key("The Leader's choice holds for every standard member.", False)
    after_hire: bool = key("It can be bought later. A swap at the limit pays the rest.", False)
    advance: Learning | None = key("It can be taken later as an advancement.")
    repairs: Repair | None = key("It mends injuries, and is fitted, as a bionic is.")
    price_percent: dict[str, Amount] = key("The share of the price that some types pay.", {})
    options: dict[str, Upgrade] = key("Its upgrades, by name.", {})

    def open_to(self, gang: GangType, kind: FighterType) -> bool:
        return (not self.gangs or gang.is_named(self.gangs)) and kind.is_among(self.types)


class UpgradeOption(NamedTuple):
    """An upgrade, with the set that it belongs to."""

    group: UpgradeSet
    upgrade: Upgrade


class Effect(Model):
    """What a skill, special rule or item does off the table, while its fighter is available."""

    kind: Annotated[EffectKind, one_of(get_args(EffectKind), "a kind of effect")] = key(
        "`income`: the roll times `amount`. "
        "`prize fight`: the higher die times `amount`, but nothing on a 1, and death on two. "
        "`action`: one more Seek Rare Item, at `amount` more. "
        "`patch up`: one more Medical Escort, with no fee, on which a 6 is a 5. "
        "`seek`: `amount` more on the fighter's Seek Rare Item. "
        "`rarity`: items are `amount` less rare, and common if that is below `least`. "
        "`discount`: `amount`, times any roll, off one item, down to `least`. "
        "`training`: the roll in XP for one Brute. "
        "`rumours`: for an action and an Intelligence check, D3 Reputation from the enemy. "
        "`nursing`: before the battle, a fighter leaves Recovery on a D6 of `amount` or more. "
        "`healing`: a Lasting Injury goes on a D6 of `amount` or more, and an item is used up. "
        "`escape`: `amount` more to escape capture, and an item is lost if that succeeds. "
        "`immune`: the injuries under `results` are Out Cold, or with none all but death. "
        "`costly care`: the Doc's fee is rolled on 3D6. "
        "`price on head`: the Guilders pay `amount` percent of the fighter's value. "
        "`cheap stats`: the `stats` cost `amount` XP, and a Ganger may take one with no roll. "
        "`quick study`: Secondary skill sets count as Primary. "
        "`no specialist`: a roll of Specialist gives any other result.",
        ...,
    )
    die: Annotated[EffectDie, one_of(get_args(EffectDie), "a roll")] | None = key("What is rolled.")
    amount: Number = key("The number that its kind speaks of.", 0)
    least: Amount = key("The floor that its kind speaks of.", 0)
    items: Listed[AnyItemKind] = key("The kinds of item that it affects; all if none.", ())
    stats: Listed[Stat] = key("The characteristics that it affects.", ())
    results: Listed[AnyRowEffect] = key("The `effect` of each injury that it affects.", ())
    one_a_gang: bool = key("A gang uses only one of them a sequence.", False)
    when: Annotated[Occasion, one_of(get_args(Occasion), "an occasion")] = key(
        "After each `battle`, one that the fighter `fought`, one in which they `stood` to the end, "
        "or each standard member's `death`.",
        "battle",
    )
