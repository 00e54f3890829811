"""Who pays what for each item, fighter and upgrade, under the rules in force."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from gangwar.names import both, counted, sentence
from gangwar.schema.fighters import show_category
from gangwar.schema.rules.catalogue import FighterType, ItemType
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.upgrades import Upgrade
from gangwar.views.gangs.cards import rank_of
from gangwar.views.rules.buyers import Buyer
from gangwar.views.rules.effects import item_effects, set_terms, upgrade_effects
from gangwar.views.rules.house_rules import HouseRules, RulesVersion
from gangwar.views.slugs import slug_of, slugs

_HOLDERS = {"boons": "", "for_outlaws": "Outlaws: "}
"""What goes before a territory's boons, by their key. Enhanced ones go after their gang type."""


class Price(NamedTuple):
    credits: int
    buyers: str
    house_rule: RulesVersion | None = None
    for_anyone: bool = False
    """It holds for the gang types that it does not name."""


class PriceListEntry(NamedTuple):
    thing: ItemType | FighterType | Upgrade
    kind: str
    prices: list[Price]
    about: str = ""
    """What it does, or on what terms it is had."""

    @property
    def name(self) -> str:
        return self.thing.name


def price_list(buyers: Sequence[Buyer], house_rules: HouseRules) -> dict[str, PriceListEntry]:
    """Items, fighters and then upgrades, each by a slug of its own."""
    playing = [buyer for buyer in buyers if buyer.may_play]
    offers = [
        *_items(playing, house_rules),
        *(offer for buyer in playing for offer in own_fighters(buyer, house_rules)),
        *_hirelings(playing, house_rules),
        *_upgrades(playing, house_rules),
    ]
    return dict(zip(slugs(offer.name for offer in offers), offers, strict=True))


def availability(thing: ItemType | FighterType) -> str:
    """What it takes to find something, such as `, rarity 8`."""
    needs = [f"rarity\N{NO-BREAK SPACE}{thing.rarity}"] if thing.rarity else []
    if isinstance(thing, ItemType) and thing.trade_points:
        needs.append(counted(thing.trade_points, "Trade Point"))
    return "".join(f", {need}" for need in needs)


def _items(buyers: Sequence[Buyer], house_rules: HouseRules) -> Iterator[PriceListEntry]:
    bargains: defaultdict[str, defaultdict[tuple[int, str], list[str]]]
    bargains = defaultdict(lambda: defaultdict(list))
    for buyer in buyers:
        for territory, item, price in buyer.bargains():
            bargains[item.name][price, territory].append(buyer.name)
    rules = house_rules.rules
    for item in sorted(rules.items.values(), key=lambda item: slug_of(item.name)):
        prices = list(_item_prices(item, buyers, house_rules))
        prices += [
            Price(price, f"{_some(names, buyers)}, holding the {territory}")
            for (price, territory), names in bargains[item.name].items()
        ]
        if prices:
            yield PriceListEntry(item, sentence(item.kind), prices, item_effects(item, rules))


def _item_prices(
    item: ItemType, buyers: Sequence[Buyer], house_rules: HouseRules
) -> Iterator[Price]:
    def at_the_post(rules: Ruleset) -> object:
        return (sold := rules.items.get(item.name)) and (sold.price, availability(sold))

    payers: defaultdict[tuple[int, RulesVersion | None], list[str]] = defaultdict(list)
    for buyer in buyers:
        if buyer.has_listed(item):
            origin = list_origin(buyer, item, house_rules)
            for whom, price in by_price(buyer.item_prices(item)).items():
                payers[price, origin].append(f"{buyer.name} for its {whom}" if whom else buyer.name)
    for (price, origin), names in payers.items():
        yield Price(price, both(names), origin)
    other = next((buyer for buyer in buyers if not buyer.has_listed(item)), None)
    if other and item.price is not None:
        shop = "the Black Market" if item.illegal else "the Trading Post"
        whom = f"{'Any other gang' if payers else 'Any gang'}, at {shop}{availability(item)}"
        yield Price(other.item_prices(item)[""], whom, house_rules.origin(at_the_post), True)


def by_price(prices: dict[str, int]) -> dict[str, int]:
    """A gang's prices, with the fighter types that pay alike named together."""
    return {
        both(name for name, other in prices.items() if other == price): price
        for price in dict.fromkeys(prices.values())
    }


def list_origin(buyer: Buyer, item: ItemType, house_rules: HouseRules) -> RulesVersion | None:
    """Since when a gang list's price for an item has been a house rule, if it is one."""
    return house_rules.origin(partial(_listed, buyer.name, item.name))


def _listed(gang_type: str, item: str, rules: Ruleset) -> object:
    return rules.price_index.get(gang_type, {}).get(item)


def own_fighters(buyer: Buyer, house_rules: HouseRules) -> Iterator[PriceListEntry]:
    for name, kind in buyer.type.fighter_types.items():
        if kind.for_hire:
            origin = house_rules.origin_at("gang_types", buyer.name, "fighter_types", name, "price")
            price = Price(buyer.hire_price(kind), buyer.name + availability(kind), origin)
            yield PriceListEntry(kind, rank_of(kind.category, kind.subtypes), [price])


def _hirelings(buyers: Sequence[Buyer], house_rules: HouseRules) -> Iterator[PriceListEntry]:
    hirers: defaultdict[str, list[Buyer]] = defaultdict(list)
    for buyer in buyers:
        for kind in buyer.hirelings:
            hirers[kind.name].append(buyer)
    for name, kind in house_rules.rules.hirelings.items():
        payers: defaultdict[tuple[int, RulesVersion | None], list[str]] = defaultdict(list)
        for buyer in hirers[name]:
            price = buyer.hire_price(kind)
            if price == kind.price:
                origin = house_rules.origin_at("hirelings", name, "price")
            else:
                origin = house_rules.origin_at("gang_types", buyer.name, "discounts", name)
            payers[price, origin].append(buyer.name)
        others = [buyer for buyer in buyers if buyer not in hirers[name]]
        barred = [buyer.name for buyer in others if name not in buyer.type.fighter_types]
        anyone = "Any other gang" if len(payers) > 1 or len(others) > len(barred) else "Any gang"
        anyone += f" but {both(barred)}" if barred else ""
        prices = []
        for (price, origin), names in sorted(payers.items(), key=lambda payer: payer[0][0]):
            usual = price == kind.price and len(names) > len(barred)
            whom = anyone if usual else both(names)
            prices.append(Price(price, whom + availability(kind), origin, usual))
        if prices:
            about = hireling_terms(kind, house_rules.rules)
            yield PriceListEntry(kind, rank_of(kind.category, kind.subtypes), prices, about)


def hireling_terms(kind: FighterType, rules: Ruleset) -> str:
    terms = []
    if kind.outlaw and rules.composition.alignment_counts:
        terms.append("Serves only Outlaws.")
    if kind.contract:
        terms.append("Comes for one battle, against a wanted enemy.")
    if kind.owners:
        terms.append(f"Owners: {', '.join(map(show_category, kind.owners))}.")
    return " ".join(terms)


def _upgrades(buyers: Sequence[Buyer], house_rules: HouseRules) -> Iterator[PriceListEntry]:
    rules = house_rules.rules
    takers: defaultdict[tuple[str, str], defaultdict[int, dict[str, None]]]
    takers = defaultdict(lambda: defaultdict(dict))
    for buyer in buyers:
        for kind in (*buyer.type.fighter_types.values(), *buyer.hirelings):
            for (group, upgrade), price in buyer.upgrades(kind):
                whole_gang = group.gangs and price == upgrade.price
                taker = buyer.name if whole_gang else kind.name
                takers[group.name, upgrade.name][price][taker] = None
    for group in rules.upgrades.values():
        for upgrade in group.options.values():
            origin = house_rules.origin_at("upgrades", group.name, "options", upgrade.name, "price")
            prices = [
                Price(price, both(names), origin)
                for price, names in takers[group.name, upgrade.name].items()
            ]
            if prices:
                about = [upgrade_effects(upgrade, rules), upgrade_terms(upgrade), set_terms(group)]
                told = " ".join(filter(None, about))
                yield PriceListEntry(upgrade, f"Upgrade · {group.name}", prices, told)


def upgrade_terms(upgrade: Upgrade) -> str:
    """Who alone may take an upgrade, and who may have it for nothing."""
    terms = {
        "Only for": upgrade.types,
        "Not for": upgrade.not_for,
        "One such is free at hire for": upgrade.free_for,
    }
    return " ".join(
        f"{t}: {', '.join(map(show_category, who))}." for t, who in terms.items() if who
    )


def _some(names: list[str], buyers: Sequence[Buyer]) -> str:
    return "Any gang" if len(names) == len(buyers) else both(names)


def discounts(rules: Ruleset, shops: Sequence[str]) -> dict[str, str]:
    """What lowers a price or a rarity in play. `shops` are the behaviours of territory that do."""
    found = {}
    for name, effect in rules.effects_by_kind["discount"].items():
        off = f"{effect.die} × {effect.amount}" if effect.die else effect.amount
        floor = f", down to {effect.least}" if effect.least else ""
        found[name] = f"Takes {off} credits off one item after a battle{floor}."
    for name, effect in rules.effects_by_kind["rarity"].items() if rules.trade.skills_count else ():
        what = f"{sentence(both(effect.items))} items" if effect.items else "Items"
        rarest = max(item.rarity for item in rules.items.values())
        how = "Common" if effect.amount >= rarest else f"{effect.amount} less rare"
        if effect.least:
            how += f", and Common if that is below {effect.least}"
        found[name] = f"{what} are {how}."
    for name, kind in rules.territories.items():
        bargains = [
            f"{_HOLDERS.get(str(path[0]), f'{path[-1]}: ')}{terms}"
            for path, boons in reversed(kind.variants.items())
            for terms in (boons.supply, boons.haggle)
            if terms
        ]
        if kind.behaviour in shops or any(boons.bargain for boons in kind.variants.values()):
            found[name] = kind.description
        elif bargains:
            found[name] = " ".join(bargains)
    return found
