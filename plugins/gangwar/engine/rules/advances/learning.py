"""Upgrades that are taken as advancements, such as Legendary Names."""

from functools import partial
from typing import Any

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Named
from gangwar.engine.asking.questions import About
from gangwar.engine.model.events.growth import Advanced
from gangwar.engine.model.state import Advance, Fighter
from gangwar.engine.rules.fighters.upgrades import Candidate, install, open_to
from gangwar.names import find, fold
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Advancement
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.upgrades import UpgradeOption, UpgradeSet


def too_dear(fighter: Fighter, advance: Advance) -> Fault | None:
    """The objection to an advancement that costs more XP than the fighter has."""
    if advance.xp <= fighter.xp:
        return None
    message = f"{advance.name} costs {advance.xp} XP, and {fighter.name} has {fighter.xp}."
    return Fault(Code.NOT_ENOUGH_XP, message, "Take something cheaper, or check `extra_xp`.")


def _learnable(fighter: Fighter, rules: Ruleset) -> dict[str, UpgradeOption]:
    return {name: one for name, one in open_to(fighter, rules).items() if one.group.advance}


def upgrade_set(ask: Ask[Advancement], fighter: Fighter) -> UpgradeSet | None:
    """The set of upgrades that an entry takes its advancement from, if it takes one."""
    rules, take, rolled_in = ask.side.rules, ask.data.take, ask.data.random
    if rolled_in:
        group = None if find(rolled_in, rules.skills) else find(rolled_in, rules.upgrades)
        return group if group and group.advance and group.advance.rolled_xp else None
    if not take or fold(take) in rules.advance_index:
        return None
    return option.group if (option := _learnable(fighter, rules).get(fold(take))) else None


def learn_upgrade(ask: Ask[Advancement], fighter: Fighter, group: UpgradeSet) -> Advance:
    rules, cost = ask.side.rules, group.advance
    assert cost is not None
    xp = (cost.rolled_xp if ask.given.random else None) or cost.xp
    ask.object(too_dear(fighter, Advance(f"One of {group.name}", xp, cost.value)))
    candidate = Candidate(fighter, rules, open_to(fighter, rules))
    index = {fold(name): one for one in group.options.values() for name in (one.name, *one.aliases)}
    pool, label = Named(index, f"one of {group.name}"), About(fighter, f"what {fighter.name} takes")
    in_group = partial(UpgradeOption, group)
    upgrade = ask.choose("take", label, pool, lambda one: candidate.barred(in_group(one)))
    install(ask, fighter, in_group(upgrade), 0)
    return Advance(upgrade.name, xp, cost.value, "upgrade")


def upgrade_offers(fighter: Fighter, rules: Ruleset) -> list[tuple[str, dict[str, Any]]]:
    candidate = Candidate(fighter, rules, _learnable(fighter, rules))
    offers: dict[str, dict[str, Any]] = {}
    for option in candidate.open.values():
        (group, upgrade), entry = option, {"fighter": fighter.name}
        if (cost := group.advance) and not candidate.barred(option):
            if cost.xp <= fighter.xp:
                label = f"Choose one of {group.name} for {fighter.name}, for {cost.xp} XP"
                offers.setdefault(label, entry | {"take": upgrade.name})
            if cost.rolled_xp and cost.rolled_xp <= fighter.xp:
                label = f"A random one of {group.name} for {fighter.name}"
                offers[label] = entry | {"random": group.name}
    return list(offers.items())


def past_upgrade(ask: AnyAsk, fighter: Fighter, typed: str, index: int) -> bool:
    """Give a veteran the upgrade that their `advances` name. False if it is no upgrade."""
    rules = ask.side.rules
    option = fold(typed) not in rules.advance_index and _learnable(fighter, rules).get(fold(typed))
    if not (option and (cost := option.group.advance)):
        return False
    ask.object(Candidate(fighter, rules, open_to(fighter, rules)).barred(option), "advances", index)
    install(ask, fighter, option, 0)
    ask.record(Advanced(fighter.id, Advance(option.upgrade.name, 0, cost.value, "upgrade")))
    return True
