"""What a territory gives its holder, as a few kinds of data that any format can use."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple, Self, get_args

from pydantic import PlainValidator, model_validator

from gangwar.names import an, both, counted, either, fold, quote
from gangwar.problems import Code
from gangwar.schema.base import Model, key
from gangwar.schema.dice import D6, TWO_D6, Die
from gangwar.schema.fighters import AnyCategory, show_category
from gangwar.schema.rules.catalogue import WEAPONS, ItemType
from gangwar.schema.rules.scenarios import read_sum
from gangwar.schema.values import Amount, Count, Line, Listed, Misread, Names, one_of

Per = Literal["death", "captive"]
Mishap = Literal["recovery", "injury"]


class Dice(NamedTuple):
    number: int
    die: Die
    credits: int
    """The credits for each point rolled."""

    @property
    def thrown(self) -> str:
        return f"{self.number if self.number > 1 else ''}{self.die}"

    def __str__(self) -> str:
        return f"{self.thrown} × {self.credits}"


def dice_of(roll: object) -> Dice:
    plus, number, die, credits = read_sum(str(roll))
    if plus or not number or credits < 0:
        message = f"{quote(roll)} is not a roll for income."
        raise Misread(Code.BAD_VALUE, message, "Write it as `D3 x 5` or `2D6 x 10`.")
    return Dice(2, D6, credits) if die is TWO_D6 else Dice(number, die, credits)


Takings = Annotated[
    str, PlainValidator(lambda roll: str(dice_of(roll)), json_schema_input_type=str)
]


class Income(Model):
    """Credits after each battle. A bare roll will do."""

    shorthand = "roll"

    roll: Takings = key("The dice, and the credits for each point, as in `2D6 x 10`.", ...)
    most_dice: Count | None = key("The holder may choose to roll up to this many.")
    alongside: dict[str, Takings] = key("A better roll, by another territory that is held.", {})
    helper: Line | None = key("A fighter type. Each one in the gang adds a point.")
    per: Annotated[Per, one_of(get_args(Per), "something to count")] | None = key(
        "`death`: it is rolled for each death in the battle. "
        "`captive`: it is rolled again for each captive who is put to work there."
    )
    machine: Line | None = key("A special rule. Each fit fighter with it works as a captive does.")
    double: Annotated[Mishap, one_of(get_args(Mishap), "a mishap")] | None = key(
        "What a double does to a random fighter: `recovery`, or an `injury` and no credits."
    )

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        if self.most_dice and (self.per or self.most_dice < dice_of(self.roll).number):
            message = "`most_dice` cannot be fewer than the roll's own dice, or go with `per`."
            raise Misread(Code.BAD_VALUE, message, "Raise it, or delete it.")
        if self.machine and self.per != "captive":
            message = "`machine` would have no effect without `per: captive`."
            raise Misread(Code.BAD_VALUE, message, "Add that, or delete it.")
        return self

    def __str__(self) -> str:
        basic = dice_of(self.roll)
        dice, credits = basic.thrown, basic.credits
        if self.most_dice:
            dice = f"the gang's choice of {dice} to {self.most_dice}{basic.die},"
        if self.helper:
            dice = f"({dice} + 1 for each {self.helper})"
        better = "".join(f", or {roll} with the {name}" for name, roll in self.alongside.items())
        pays = f"Pays {dice} × {credits} credits{_PER[self.per]}{better}."
        machine = f" A fighter with {self.machine} counts as one." if self.machine else ""
        return pays + machine + _DOUBLES[self.double]


_PER = {
    None: "",
    "death": " for each fighter who dies in the battle, on either side",
    "captive": ", and as much again for each captive put to work there, who is then never sold",
}
_DOUBLES = {
    None: "",
    "recovery": " A double sends a random fighter into Recovery.",
    "injury": " A double pays nothing, and gives a random fighter a Lasting Injury.",
}


class Wager(Model):
    """Income from naming a suit and drawing a playing card, on which an Ace is 14."""

    suit: Amount = key("The credits a point, for a card of that suit.", ...)
    colour: Amount = key("The credits a point, for the other suit of its colour.", ...)

    def __str__(self) -> str:
        return (
            f"Name a suit and draw a card. That suit pays its value × {self.suit} credits, and "
            f"the other of its colour × {self.colour}. A Joker hands all the sequence's income "
            "to a random gang."
        )


class Retainers(Model):
    """Fighters who serve for nothing, outside any slots, while the territory is held."""

    shorthand = "type"

    type: Line = key("Their fighter type.", ...)
    count: Count = key("How many serve at once.", 1)
    allowance: Amount = key("The credits' worth of gear that each brings for nothing.", 0)

    def __str__(self) -> str:
        who = an(self.type) if self.count == 1 else f"{self.count} × {self.type}"
        gear = f", each with up to {self.allowance} credits of gear" if self.allowance else ""
        return f"Supplies {who} for nothing{gear}."


class Supply(Model):
    """Items that are Common to the holder."""

    items: Names = key("Items, by name.", ())
    traits: Names = key("Weapons, by trait.", ())
    percent: Amount = key("The share of the price that is paid, rounded up.", 100)

    def covers(self, item: ItemType) -> bool:
        armed = item.kind in WEAPONS or item.kind == "grenade"
        traits = {fold(trait) for line in item.profiles if armed for trait in line.traits}
        return item.is_named(self.items) or not traits.isdisjoint(map(fold, self.traits))

    def __str__(self) -> str:
        weapons = [f"weapons with {either(self.traits)}"] if self.traits else []
        price = f", at {self.percent}% of the price" if self.percent != 100 else ""
        return f"Makes {both([*self.items, *weapons])} Common{price}."


class Haggling(Model):
    """The Haggle action, which buys one item cheaply on a 2D6."""

    percent: Amount = key("The share of the price that is paid, rounded down.", ...)
    common: Amount = key("The total that gets a Common item.", ...)
    rare: Amount = key("The total from which it gets an item of up to that rarity.", ...)
    helped_by: Names = key("Gear that adds 1 to the total.", ())

    def __str__(self) -> str:
        helped = f" Add 1 for {either(self.helped_by)}." if self.helped_by else ""
        return (
            f"One Leader or Champion may Haggle on 2D6, for an item at {self.percent}% of its "
            f"price: a Common one on {self.common}+, or on {self.rare}+ one of up to that "
            f"rarity.{helped}"
        )


class Remedy(Model):
    """One Lasting Injury a sequence is rolled again."""

    death: bool = key("Even a death may be, and then a capture is rolled again too.", False)
    cures: bool = key("An injury that a fighter already has may be removed instead.", False)

    def __str__(self) -> str:
        death = "even a death" if self.death else "unless it is a death"
        cure = " Or one that a fighter already has may be removed." if self.cures else ""
        return f"One Lasting Injury a sequence may be rolled again, {death}.{cure}"


class Bargain(Model):
    """A recruit who costs less, and is taken in place of a territory's `credits`."""

    who: Line = key("A category, subtype or fighter type.", ...)
    discount: Amount = key("The credits off.", ...)
    only_one: bool = key("The gang must have none of that type.", False)

    @property
    def whom(self) -> str:
        return show_category(self.who)

    def __str__(self) -> str:
        alone = ", if the gang has none" if self.only_one else ""
        return f"In their place, {an(self.whom)} costs {self.discount} less{alone}."


class Boons(Model):
    """What a territory gives while it is held. A format refuses a kind that it cannot pay."""

    income: Income | None = key("Credits after each battle, as in `2D6 x 10`.")
    wager: Wager | None = key("Credits after each battle, by a playing card.")
    credits: Amount = key("Credits in each Post-cycle Sequence.", 0)
    bargain: Bargain | None = key("A cheaper recruit, in place of those credits.")
    goods: dict[str, Count] = key("Items, and how many, in place of those credits.", {})
    trade_points: Amount = key("Trade Points each cycle, with no need of a visit.", 0)
    rest: Line | None = key("A subtype, of which one leaves Recovery ahead of the actions.")
    reputation: Amount = key("Reputation while it is held.", 0)
    volunteers: Listed[AnyCategory] = key(
        "Who may join for nothing on one 6, on two and so on, with a D6 for each listed.", ()
    )
    retainers: Retainers | None = key("Fighters who come and go with it.")
    equipment: dict[str, Count] = key("Items that come and go with it, and how many.", {})
    supply: Supply | None = key("Items that are Common, and perhaps cheaper.")
    haggle: Haggling | None = key("It allows the Haggle action.")
    remedy: Remedy | None = key("It helps with Lasting Injuries.")
    on_table: str = key("What it does in a battle. This is shown, and left to the players.", "")

    @property
    def pays(self) -> bool:
        return bool(self.income or self.wager)

    @property
    def goes_under_use(self) -> bool:
        cures = self.remedy and self.remedy.cures
        return bool(self.pays or self.volunteers or self.retainers or cures)

    def under(self, better: "Boons") -> "Boons":
        """These boons, with each kind that `better` sets replaced by that one."""
        return self.model_copy(update={k: getattr(better, k) for k in better.model_fields_set})

    def sentences(self) -> Iterator[str]:
        yield from map(str, filter(None, (self.income, self.wager)))
        if self.credits:
            yield f"Pays {self.credits} credits a cycle."
        if self.bargain:
            yield str(self.bargain)
        if self.goods:
            goods = both(f"{count} × {item}" for item, count in self.goods.items())
            yield f"In their place, gives {goods}."
        if self.trade_points:
            yield f"Opens the Trading Post, with {counted(self.trade_points, 'Trade Point')} more."
        if self.rest:
            yield f"One {self.rest} leaves Recovery in time for an action."
        if self.reputation:
            yield f"Adds {self.reputation} Reputation."
        if self.volunteers:
            brings = (
                f"{counted(n, 'six', 'sixes')} for {an(show_category(category))}"
                for n, category in enumerate(self.volunteers, 1)
            )
            yield f"May roll {len(self.volunteers)}D6 for a free recruit: {both(brings)}."
        if self.equipment:
            yield f"Lends {both(f'{n} × {item}' for item, n in self.equipment.items())}."
        yield from map(str, filter(None, (self.retainers, self.supply, self.haggle, self.remedy)))
        if self.on_table:
            yield self.on_table


NO_BOONS = Boons.model_construct()
