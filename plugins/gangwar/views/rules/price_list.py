"""Who pays what for each item and fighter, under the rules in force."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from gangwar.engine.asking.side import Side
from gangwar.engine.model.state import Gang
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.rules.founding import may_play
from gangwar.engine.rules.kit.prices import own_prices, worth
from gangwar.names import both
from gangwar.schema.fighters import show_category
from gangwar.schema.rules.catalogue import FighterType, ItemType
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.rules.house_rules import HouseRules, Version
from gangwar.views.slugs import slug_of, slugs


class Price(NamedTuple):
    credits: int
    buyers: str
    house_rule: Version | None


class Offer(NamedTuple):
    name: str
    kind: str
    prices: list[Price]


def price_list(campaign: Campaign, house_rules: HouseRules) -> dict[str, Offer]:
    """Items and then fighters, each by a slug of its own. Only the gang types in play count."""
    rules, playing = campaign.rules, {gang.type for gang in campaign.state.gangs.values()}
    types = [
        name
        for name, kind in rules.gang_types.items()
        if name in playing or may_play(campaign.referee, kind)
    ]
    sides = [Side(campaign.referee, rules, Gang(name, name, "", name)) for name in types]
    offers = [
        Offer(item.name, item.kind.capitalize(), prices)
        for item in sorted(rules.items.values(), key=lambda item: slug_of(item.name))
        if (prices := list(_item_prices(item, sides, house_rules)))
    ]
    for name in types:
        kinds, path = rules.gang_types[name].fighter_types, ("gang_types", name, "fighter_types")
        offers += _hires(kinds, name, path, house_rules)
    offers += _hires(rules.hirelings, "Any gang", ("hirelings",), house_rules)
    return dict(zip(slugs(offer.name for offer in offers), offers, strict=True))


def _item_prices(item: ItemType, sides: list[Side], house_rules: HouseRules) -> Iterator[Price]:
    def listed(gang_type: str, rules: Ruleset) -> object:
        return rules.price_index.get(gang_type, {}).get(item.name)

    def at_the_post(rules: Ruleset) -> object:
        return (sold := rules.items.get(item.name)) and (sold.price, sold.rarity)

    buyers: defaultdict[tuple[int, Version | None], list[str]] = defaultdict(list)
    for side in sides:
        if prices := own_prices(side, item):
            gang_type, usual = side.gang.type, worth(side, item, None)
            origin = house_rules.origin(partial(listed, gang_type))
            buyers[usual, origin].append(gang_type)
            for fighter_type, price in prices.items():
                if price != usual:
                    buyers[price, origin].append(f"{gang_type} for its {fighter_type or 'others'}")
    for (price, origin), names in buyers.items():
        yield Price(price, both(names), origin)
    if item.price is not None:
        shop = "the Black Market" if item.illegal else "the Trading Post"
        rarity = f", rarity\N{NO-BREAK SPACE}{item.rarity}" if item.rarity else ""
        whom = f"Any {'other ' if buyers else ''}gang, at {shop}{rarity}"
        yield Price(item.price, whom, house_rules.origin(at_the_post))


def _hires(
    kinds: dict[str, FighterType], buyers: str, path: tuple[str, ...], house_rules: HouseRules
) -> Iterator[Offer]:
    for name, kind in kinds.items():
        if kind.for_hire:
            price = Price(kind.price, buyers, house_rules.origin_at(*path, name, "price"))
            yield Offer(name, show_category(kind.category), [price])
