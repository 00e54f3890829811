"""Territories, as a ruleset lists them."""

from collections.abc import Iterable
from itertools import product
from string import Template
from typing import Annotated, Literal, get_args

from gangwar.names import both, either
from gangwar.problems import Path
from gangwar.schema.base import key
from gangwar.schema.formats import keys
from gangwar.schema.rules.boons import NO_BOONS, Boons
from gangwar.schema.rules.catalogue import GangType, Listing
from gangwar.schema.rules.tables import Recruits
from gangwar.schema.values import Amount, Line, Listed, one_of

Yield = Literal["1", "D3", "D3-1"]


class TerritoryType(keys.OfTerritory, Listing):
    """A territory: some boons, one of the shipped behaviours with its numbers, or only text."""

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
    hideout: bool = key("Every gang has one of its own, which never changes hands.", False)
    boons: Boons | None = key("What it gives for as long as it is held.")
    enhanced: dict[str, Boons] = key("By gang type, boons that replace those of their kind.", {})
    for_outlaws: Boons | None = key("What an Outlaw gang has in place of all its `boons`.")

    @property
    def has_boons(self) -> bool:
        return bool(self.boons or self.enhanced or self.for_outlaws)

    @property
    def variants(self) -> dict[Path, Boons]:
        """Each set of its boons, by where it is written."""
        found: dict[Path, Boons | None] = {("enhanced", n): b for n, b in self.enhanced.items()}
        found |= {("boons",): self.boons, ("for_outlaws",): self.for_outlaws}
        return {path: boons for path, boons in found.items() if boons}

    def boons_for(self, gangs: Iterable[GangType], outlaw: bool) -> Boons:
        """What it gives a holder who has the enhanced boons of each of these gang types."""
        boons = (self.for_outlaws if outlaw else None) or self.boons or NO_BOONS
        for gang, (house, better) in product(gangs, self.enhanced.items()):
            if gang.is_named((house,)):
                boons = boons.under(better)
        return boons

    def told(self, boons: Boons) -> str:
        """What it does for a holder who has these boons."""
        text = Template(self.text).safe_substitute(
            vars(self),
            goods=either(f"{amount} {item}" for item, amount in self.goods.items()),
            recruits=both(self.recruits),
        )
        return " ".join(filter(None, [text, self._mixing, *boons.sentences()]))

    @property
    def goods_share_a_roll(self) -> bool:
        """Whether one roll serves for any of its goods. If not, they are chosen before the roll."""
        return len(set(self.goods.values())) <= 1

    @property
    def _mixing(self) -> str:
        if len(self.goods) < 2 or set(self.goods.values()) == {"1"}:
            return ""
        mixed = self.goods_share_a_roll and not self.one_kind
        return "They can be in any mix." if mixed else "All are of one kind."

    @property
    def description(self) -> str:
        """What it does, whoever may hold it."""
        others = {f"For {house}": boons for house, boons in self.enhanced.items()}
        others |= {"For Outlaws, instead": self.for_outlaws} if self.for_outlaws else {}
        variants = (f"{who}: {' '.join(boons.sentences())}" for who, boons in others.items())
        staked = [f"When it is fought for: {self.at_stake}"] if self.at_stake else []
        return " ".join([self.told(self.boons or NO_BOONS), *variants, *staked]).strip()
