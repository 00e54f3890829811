"""Territories, as a ruleset lists them."""

from string import Template
from typing import Annotated, Literal, get_args

from gangwar.names import both, either
from gangwar.schema.base import key
from gangwar.schema.rules.catalogue import Listing
from gangwar.schema.rules.tables import Recruits
from gangwar.schema.values import Amount, Line, Listed, one_of

Behaviour = Literal[
    "turf",
    "stronghold",
    "fight club",
    "drinking hole",
    "goods",
    "gambling den",
    "guilder post",
    "logistics hub",
    "chem pit",
    "spore cave",
    "mine workings",
    "refinery",
    "supplier",
    "workshop",
    "marketplace",
    "settlement",
    "clinic",
    "chop shop",
    "habitat",
    "converts",
    "reinforcements",
]


Yield = Literal["1", "D3", "D3-1"]


class TerritoryType(Listing):
    """A territory: one of the shipped behaviours with its numbers, or only text."""

    behaviour: Annotated[Behaviour, one_of(get_args(Behaviour), "a behaviour")] | None = key(
        "What the referee does with it; `like` brings this along."
    )
    text: str = key("What players are told. `$credits` and the like stand for its numbers.", "")
    credits: Amount = key("The credits, or the multiplier of the roll.", 0)
    bonus: Amount = key("A second amount: a jackpot, a discount, or a fall in rarity.", 0)
    reputation: Amount = key("The Reputation won or lost each time.", 0)
    target: Amount = key("The roll at or above which something happens.", 0)
    limit: Amount = key("The most dice, workers or converts.", 0)
    goods: dict[str, Annotated[Yield, one_of(get_args(Yield), "a yield")]] = key(
        "Items to choose from, each with how many: `1`, `D3` or `D3-1`.", {}
    )
    one_kind: bool = key("All that it yields in a sequence is of one kind.", False)
    recruits: Listed[Recruits] = key("Who may join for nothing.", ())
    table: Line | None = key("The table of its reinforcements.")
    home: bool = key("It cannot change hands, and pillage only puts it out of use.", False)
    immune: bool = key("It cannot be pillaged either.", False)

    @property
    def description(self) -> str:
        return Template(self.text).safe_substitute(
            vars(self),
            goods=either(f"{amount} {item}" for item, amount in self.goods.items()),
            recruits=both(self.recruits),
        )
