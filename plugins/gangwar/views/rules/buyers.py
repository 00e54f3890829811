"""What the referee would charge, found by putting a made-up gang of each type to its rules."""

from collections.abc import Iterator
from functools import cached_property

from gangwar.engine.asking.side import Engagement, Side
from gangwar.engine.model.state import Fighter, FighterId, Gang, State, Territory
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.rules.fighters.hiring import hire_price
from gangwar.engine.rules.fighters.recruiting import barred
from gangwar.engine.rules.fighters.upgrades import list_price, open_to
from gangwar.engine.rules.founding import may_play
from gangwar.engine.rules.kit.prices import SaleTerms, own_prices
from gangwar.engine.rules.territory.boons import boons_of
from gangwar.problems import Code
from gangwar.schema.rules.catalogue import FighterType, GangType, ItemType
from gangwar.schema.rules.upgrades import UpgradeOption

_SURMOUNTABLE = (Code.NO_SLOT, Code.WRONG_ALIGNMENT)
"""The objections to a hire that a gang can overcome in play."""


class Buyer:
    """A new gang of one type, which has just fought a battle and so may shop."""

    def __init__(self, campaign: Campaign, kind: GangType, territory: str | None = None) -> None:
        self._campaign, self.rules = campaign, campaign.rules
        self.type, self.name = kind, kind.name
        held = [Territory(territory, 0)] if territory else []
        self.gang = Gang(kind.name, kind.name, "", kind.name, territories=held)
        # Its fighters find their gang through a state, which must not be the campaign's.
        self._state = State(game_edition=self.rules.game_edition, gangs={self.name: self.gang})
        self._side = Side(campaign.referee, self.rules, self.gang, battle=Engagement("win"))

    @cached_property
    def may_play(self) -> bool:
        playing = any(gang.type == self.name for gang in self._campaign.state.gangs.values())
        return playing or may_play(self._campaign.referee, self.type)

    def has_listed(self, item: ItemType) -> bool:
        return bool(own_prices(self._side, item))

    def item_prices(self, item: ItemType) -> dict[str, int]:
        """What is paid for the Stash, under "", and by each fighter type that pays otherwise."""
        usual = SaleTerms(self._side, None, priced=False).cost(item)
        prices = {"": usual}
        if len(own_prices(self._side, item) or ()) > 1:
            for kind in self.type.fighter_types.values():
                price = SaleTerms(self._side, self._fighter(kind), priced=False).cost(item)
                if price != usual:
                    prices[kind.name] = price
        return prices

    def bargains(self) -> Iterator[tuple[str, ItemType, int]]:
        """Each territory that would lower an item's price, with the item and that price."""
        for name, territory in self.rules.territories.items():
            supply = boons_of(territory, self.gang, self.rules).supply
            if supply and supply.percent < 100:
                holder = Buyer(self._campaign, self.type, name)
                for item in filter(supply.covers, self.rules.items.values()):
                    if item.price is not None or self.has_listed(item):
                        yield name, item, holder.item_prices(item)[""]

    def hire_price(self, kind: FighterType) -> int:
        return hire_price(self._side, kind)

    @cached_property
    def hirelings(self) -> list[FighterType]:
        """The types from outside its list that the gang could hire, slots and alignment aside."""
        return [
            kind
            for name, kind in self.rules.hirelings.items()
            if kind.for_hire and name not in self.type.fighter_types
            if not (fault := barred(self._side, kind)) or fault.code in _SURMOUNTABLE
        ]

    def upgrades(self, kind: FighterType) -> list[tuple[UpgradeOption, int]]:
        """The upgrades that are open to a type, each with its price."""
        options = open_to(self._fighter(kind), self.rules).values()
        once = {(option.group.name, option.upgrade.name): option for option in options}
        return [(option, list_price(option, kind, self.rules)) for option in once.values()]

    def _fighter(self, kind: FighterType) -> Fighter:
        fighter = Fighter(FighterId(0), "", self.name, kind, kind.category, kind.price, {}, {})
        fighter.state = self._state
        return fighter


def buyers(campaign: Campaign) -> list[Buyer]:
    return [Buyer(campaign, kind) for kind in campaign.rules.gang_types.values()]
