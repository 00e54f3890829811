"""The file of a gang's successor."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from gangwar.engine.formats.gang_war.offshoots import inheritance
from gangwar.engine.model.state import Fighter, Gang, Item, Territory
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.rules.fighters.traits import upgrades_of
from gangwar.engine.rules.leadership.succession import claim
from gangwar.files.writing import dump
from gangwar.names import fold
from gangwar.ruleset import edition
from gangwar.schema.fighters import HEROES
from gangwar.schema.gang import GangFile
from gangwar.schema.rules.catalogue import FighterType
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.blanks.drafts import Entry, remark, stats_entry


def offshoot_file(campaign: Campaign, gang: Gang, name: str) -> str:
    """The next campaign may lack this one's house rules, so what they define is described."""
    rules, shipped = campaign.rules, edition().rules
    kind = rules.gang_types.get(gang.type)
    hunters = bool(kind and kind.hunters)
    veterans = [fighter for fighter in gang.roster if fighter.standard or hunters]
    purse = sum(f.value for f in veterans) + gang.credits if hunters else rules.offshoot_credits
    taken = veterans if hunters else _affordable(veterans, purse)
    kept = _share(gang, rules)
    file = {
        "name": name,
        "player": gang.player,
        "type": gang.type,
        "offshoot": {
            "of": gang.name,
            "reputation": gang.reputation,
            "territories": [_holding(t, rules, shipped) for t in gang.territories],
            "keep": [_holding(t, rules, shipped) for t in kept] or None,
            "credits": purse if hunters else None,
        },
    }
    left = purse - sum(fighter.value for fighter in taken)
    text = remark(
        f"A successor to {gang.name}, with {purse} credits. The veterans below leave {left} for "
        f"new fighters and gear. It keeps any {len(kept)} of the territories."
        + " Set `credits` as the Hunting Pact says, and add the `pact`."
        * hunters
    )
    text += dump(file | {"fighters": [_veteran(f, shipped) for f in taken] or None}, GangFile)
    if rest := [_veteran(fighter, shipped) for fighter in gang.roster if fighter not in taken]:
        text += remark('These are left out. To take one, remove the "# " from their lines.')
        lines = dump({"fighters": rest}, GangFile).splitlines(keepends=True)[1:]
        text += "".join(f"# {line}" for line in lines)
    return text


def _affordable(veterans: list[Fighter], purse: int) -> list[Fighter]:
    """The Leader, and then the most seasoned whom the purse and the Hero ratio allow."""
    order = sorted(veterans, key=lambda f: (f.category != "leader", -f.lifetime_xp, claim(f)))
    heroes = [fighter for fighter in order if fighter.category in HEROES]
    henchmen = [fighter for fighter in order if fighter.category not in HEROES]
    taken: list[Fighter] = []
    while henchmen:
        # Each Hero comes with one of the rest, so that Heroes never outnumber them.
        henchman = henchmen.pop(0)
        for group in ([*heroes[:1], henchman], [henchman]):
            if (cost := sum(fighter.value for fighter in group)) <= purse:
                taken += group
                purse -= cost
                heroes = [hero for hero in heroes if hero not in group]
                break
    return [fighter for fighter in veterans if fighter in taken]


def _share(gang: Gang, rules: Ruleset) -> list[Territory]:
    """Its home first, and plain Turf last."""
    order = sorted(
        gang.territories,
        key=lambda t: (not t.rules(rules).home, t.rules(rules).behaviour == "turf"),
    )
    return order[: inheritance(len(order), rules)]


def _holding(territory: Territory, rules: Ruleset, shipped: Ruleset) -> Entry:
    listed = fold(territory.name) in shipped.territory_index
    text = None if listed else territory.rules(rules).description or "A territory of the last war."
    return {"name": territory.name, "item": territory.item if listed else None, "text": text}


def _veteran(fighter: Fighter, shipped: Ruleset) -> Entry:
    listed = shipped.fighter_type_index.get(fighter.gang.type, {}).get(fold(fighter.type.name))
    advances = [step.name for step in fighter.advances if fold(step.name) in shipped.advance_index]
    implied = [*advances, *(i.skill for i in fighter.injuries), *(listed.skills if listed else ())]
    upgrades = [
        {"name": taken.name, "take": list(taken.picks) or None}
        for taken in fighter.upgrades
        if fold(taken.name) in shipped.upgrade_index
    ]
    entry: dict[str, Any] = {
        "name": fighter.name,
        "type": fighter.type.name,
        "category": None if listed and listed.category == fighter.category else fighter.category,
        "profile": fighter.profile if fighter.profile > 1 else None,
        "upgrades": upgrades or None,
        "powers": list(fighter.powers) or None,
        "owner": fighter.owner.name if fighter.owner else None,
        "skills": [skill for skill in fighter.skills if skill not in implied] or None,
        "gear": list(_gear(fighter, _included(fighter, listed, shipped), shipped)) or None,
        "story": fighter.story or None,
        "xp": fighter.xp or None,
        "advances": advances or None,
        "injuries": [injury.name for injury in fighter.injuries] or None,
        "value": fighter.value,
    }
    if not listed:
        access = {key: list(getattr(fighter.type, key)) or None for key in ("primary", "secondary")}
        entry |= access | {"price": fighter.price}
    marked = bool(advances or fighter.injuries or upgrades or fighter.profile > 1)
    return entry | {"stats": stats_entry(fighter.stats, listed, marked)}


def _included(fighter: Fighter, listed: FighterType | None, shipped: Ruleset) -> list[str]:
    brought = (name for upgrade in upgrades_of(fighter, shipped) for name in upgrade.gear)
    return [*(listed.gear if listed else ()), *brought]


def _gear(fighter: Fighter, included: list[str], shipped: Ruleset) -> Iterator[Entry]:
    free = Counter(map(fold, included))

    def price(item: Item) -> int | None:
        usual = _usual_prices(item, fighter, shipped) == {item.own_value}
        return None if usual and not item.master_crafted else item.own_value

    for item in fighter.gear:
        apart = list(item.fittings)
        if free[fold(item.name)] and not item.own_value:
            free[fold(item.name)] -= 1
        else:
            # Under `with`, a fitting has no price of its own.
            usual = [fitting.name for fitting in apart if price(fitting) is None]
            apart = [fitting for fitting in apart if price(fitting) is not None]
            crafted = {"master_crafted": item.master_crafted or None}
            yield {"item": item.name, "price": price(item), "with": usual or None} | crafted
        for fitting in apart:
            yield {"item": fitting.name, "price": price(fitting), "fitted_to": item.name}


def _usual_prices(item: Item, fighter: Fighter, shipped: Ruleset) -> set[int]:
    own = shipped.price_index.get(fighter.gang.type, {}).get(item.name)
    listed = shipped.items.get(item.name)
    return set(own.values()) if own else {listed.price or 0} if listed else set()
