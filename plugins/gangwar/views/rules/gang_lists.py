"""One gang type's list, as a player looks it up: its fighters, equipment and upgrades."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple, get_args

from gangwar.engine.model.state import Gang
from gangwar.engine.rules.fighters.composition import slot_groups
from gangwar.names import both, counted, fold, sentence
from gangwar.schema.fighters import STANDARD
from gangwar.schema.rules.catalogue import FighterType, ItemKind, ItemType, Slots
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.lists import tallied
from gangwar.views.rules.buyers import Buyer
from gangwar.views.rules.effects import item_effects, set_terms, upgrade_effects
from gangwar.views.rules.house_rules import HouseRules
from gangwar.views.rules.price_list import (
    Price,
    PriceListEntry,
    by_price,
    list_origin,
    upgrade_terms,
)

_ANY_GANG = Gang("", "", "", "")


class ListSection(NamedTuple):
    """Offers that stand under one heading."""

    title: str
    terms: str
    offers: list[PriceListEntry]


def fighter_facts(
    kind: FighterType, rules: Ruleset, gang: Gang = _ANY_GANG
) -> dict[str, list[str]]:
    """What a type's card says beneath its statline, by heading. None is empty."""
    slots = rules.carrying.weapon_slots - kind.weapon_slots
    chosen = [f"{kind.starting_skills} Primary, chosen at hire"] if kind.starting_skills else []
    facts = {
        "Save": [f"{kind.save}+"] if kind.save else [],
        "Primary": kind.primary,
        "Secondary": kind.secondary,
        "Skills": [*kind.skills, *chosen],
        "Powers": kind.psyker.disciplines if kind.psyker else (),
        "Gear": tallied(kind.gear),
        "Rules": kind.rules,
        "XP": [f"{kind.xp} to start with"] if kind.xp else [],
        "Carries": [counted(slots, "weapon slot")] if kind.category in STANDARD else [],
        "Slots": [
            _slots(group.name, group.slots, kind) for group in slot_groups(gang, kind, rules)
        ],
    }
    return {heading: list(names) for heading, names in facts.items() if names}


def _slots(name: str, slots: Slots, kind: FighterType) -> str:
    """Slots in words, such as `2 Champion slots (and 1 more for every 10 Reputation)`."""
    words = (
        f"{slots.start} of this type" if name == kind.name else counted(slots.start, f"{name} slot")
    )
    if slots.per:
        most = "" if slots.most is None else f", up to {slots.most}"
        words += f" (and 1 more for every {slots.step.removeprefix('1 ')}{most})"
    return words


def equipment(buyer: Buyer, house_rules: HouseRules) -> Iterator[ListSection]:
    rules = house_rules.rules
    listed = [rules.items[name] for name in rules.price_index[buyer.name]]
    lists = {
        kind.name: set(map(fold, buyer.type.equipment_of(kind)))
        for kind in buyer.type.fighter_types.values()
        if kind.category in STANDARD or kind.category == "spyrer"
    }

    def offer(item: ItemType) -> PriceListEntry:
        origin = list_origin(buyer, item, house_rules)
        prices = [Price(n, whom, origin) for whom, n in by_price(buyer.item_prices(item)).items()]
        about = filter(None, [item_effects(item, rules), _whose(item, lists)])
        return PriceListEntry(item, "", prices, " ".join(about))

    for kind in get_args(ItemKind):
        if offers := [offer(item) for item in listed if item.kind == kind]:
            yield ListSection(sentence(kind), "", offers)


def _whose(item: ItemType, lists: dict[str, set[str]]) -> str:
    """Which fighters have an item on their own list, unless all do."""
    have = [name for name, listed in lists.items() if fold(item.name) in listed]
    lack = [name for name in lists if name not in have]
    if not (have and lack):
        return ""
    return (
        f"Listed for {both(have)}." if len(have) <= len(lack) else f"Not listed for {both(lack)}."
    )


def upgrades(buyer: Buyer, house_rules: HouseRules) -> Iterator[ListSection]:
    """The upgrades of the list's own fighters, by set."""
    rules = house_rules.rules
    takers: defaultdict[str, dict[str, dict[str, int]]] = defaultdict(dict)
    for kind in buyer.type.fighter_types.values():
        for (group, upgrade), price in buyer.upgrades(kind):
            takers[group.name].setdefault(upgrade.name, {})[kind.name] = price
    for name, options in takers.items():
        group, offers = rules.upgrades[name], []
        for upgrade in (group.options[option] for option in options):
            origin = house_rules.origin_at("upgrades", name, "options", upgrade.name, "price")
            prices = [
                Price(price, "" if price == upgrade.price else whom, origin)
                for whom, price in by_price(options[upgrade.name]).items()
            ]
            about = filter(None, [upgrade_effects(upgrade, rules), upgrade_terms(upgrade)])
            offers.append(PriceListEntry(upgrade, "", prices, " ".join(about)))
        whom = both(dict.fromkeys(kind for kinds in options.values() for kind in kinds))
        yield ListSection(name, f"For {whom}. {set_terms(group)}".strip(), offers)
