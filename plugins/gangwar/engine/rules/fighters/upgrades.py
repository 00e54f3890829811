"""Upgrades: whatever changes a fighter for good, at hire or later."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Fighters, Named
from gangwar.engine.asking.questions import Picking, Proposal
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.belongings import Fitted, ItemGained, ItemLost
from gangwar.engine.model.events.growth import SkillsChanged, Upgraded
from gangwar.engine.model.state import Fighter, OwnedUpgrade
from gangwar.engine.rules.economy.purse import pay, price_tag, share
from gangwar.engine.rules.fighters.injuries import stat_changes
from gangwar.engine.rules.fighters.roster import absent, send_to_recovery
from gangwar.engine.rules.fighters.traits import gang_type_of, listed_upgrade, type_for_upgrades
from gangwar.engine.rules.kit.bionics import mend
from gangwar.engine.rules.kit.fittings import type_of, weapons_for
from gangwar.engine.rules.kit.gear import included_item
from gangwar.engine.rules.kit.loadouts import note_kit_change
from gangwar.names import an, both, either, find, fold, quote, suggest
from gangwar.problems import Code, Fault
from gangwar.schema.entries import LateUpgrade
from gangwar.schema.games import STAT_SPELLINGS
from gangwar.schema.gang import Recruit, UpgradeChoice
from gangwar.schema.rules.catalogue import FighterType
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.upgrades import Upgrade, UpgradeOption, UpgradeSet


def open_to(fighter: Fighter, rules: Ruleset) -> dict[str, UpgradeOption]:
    """The upgrades that a fighter can take, by folded name."""
    kind = type_for_upgrades(fighter)
    options = rules.upgrades_for(gang_type_of(fighter, rules), kind).items()
    return {name: option for name, option in options if not kind.is_named(option.upgrade.not_for)}


def list_price(option: UpgradeOption, kind: FighterType, rules: Ruleset) -> int:
    """What a type pays for an upgrade that does not come free."""
    group, upgrade = option
    percent = find(kind.name, group.price_percent)
    return upgrade.price if percent is None else share(upgrade.price, percent, rules)


class _Options:
    """A pool of upgrades. It offers the open ones, but finds any, to say why one is barred."""

    def __init__(self, fighter: Fighter, rules: Ruleset) -> None:
        self.rules, self.open = rules, open_to(fighter, rules)

    def find(self, name: str, objection: object = None) -> UpgradeOption | Fault:
        if found := self.open.get(fold(name)) or self.rules.upgrade_index.get(fold(name)):
            return found
        hint = suggest(name, dict(self.options()), "A club's own go under `house_rules`.")
        return Fault(Code.UNKNOWN_NAME, f"{quote(name)} is not an upgrade.", hint)

    def options(self) -> Iterable[tuple[str, UpgradeOption]]:
        return {option.upgrade.name: option for option in self.open.values()}.items()


class Candidate(NamedTuple):
    """A fighter who is about to be upgraded."""

    fighter: Fighter
    rules: Ruleset
    open: dict[str, UpgradeOption]
    coming: Sequence[UpgradeOption] = ()
    """Every upgrade that the entry lists, since one may be written before another that it needs."""
    new: bool = False

    def of_set(self, group: UpgradeSet) -> list[OwnedUpgrade]:
        return [taken for taken in self.fighter.upgrades if taken.group == group.name]

    def has(self, name: str) -> bool:
        """Whether the fighter has or is getting an upgrade. A set's default counts too."""
        had = [(taken.group, taken.name) for taken in self.fighter.upgrades]
        had += [(group.name, upgrade.name) for group, upgrade in self.coming]
        sets = {group for group, _ in had}
        defaults = (g.default for g in self.rules.upgrades.values() if g.name not in sets)
        return fold(name) in map(fold, (*(one for _, one in had), *filter(None, defaults)))

    def price(self, option: UpgradeOption) -> int:
        group, upgrade = option
        if len(self.of_set(group)) < group.free or self._comes_free(upgrade):
            return 0
        return list_price(option, self.fighter.type, self.rules)

    def _comes_free(self, upgrade: Upgrade) -> bool:
        is_named = self.fighter.type.is_named
        had = (listed_upgrade(taken, self.rules) for taken in self.fighter.upgrades)
        return (
            self.new and is_named(upgrade.free_for) and not any(is_named(u.free_for) for u in had)
        )

    def barred(self, option: UpgradeOption) -> Fault | None:
        return self.unsuited(option) or self.full(option)

    def unsuited(self, option: UpgradeOption) -> Fault | None:
        """Why the fighter cannot take an upgrade, however few they have."""
        (group, upgrade), fighter = option, self.fighter
        who, name, leader = fighter.name, upgrade.name, fighter.gang.leader
        own = [taken.name for taken in fighter.upgrades]
        included = Counter(fold(item.name) for item in fighter.gear if item.included)
        if fold(name) not in self.open:
            choices = dict.fromkeys(one.name for _, one in self.open.values())
            hint = f"Choose from {either(choices)}." if choices else "That type takes none."
            return _bad(f"{name} is not open to {who}, {an(fighter.type.name)}.", hint)
        if group.needs and not self.has(group.needs):
            message = f"{name} is only for one who is {group.needs}, and {who} is not."
            return _bad(message, f"Take {group.needs} at hire, or choose another.")
        if (wanted := group.leader_needs) and not (
            leader and fold(wanted) in [fold(taken.name) for taken in leader.upgrades]
        ):
            message = f"{name} is only for a gang whose Leader is {wanted}."
            return _bad(message, f"{who} can do without.")
        if clash := [one for one in upgrade.excludes if fold(one) in map(fold, own)]:
            return _bad(f"{who} has {clash[0]}, which rules out {name}.", "Keep one of the two.")
        if Counter(map(fold, upgrade.replaces)) - included:
            message = f"{name} replaces {both(upgrade.replaces)}, and {who} has none left."
            return _bad(message, "Take fewer options.")
        if name in own and not upgrade.replaces:
            return _bad(f"{who} has {name} already.", "Take it once.")
        return None

    def full(self, option: UpgradeOption) -> Fault | None:
        """The objection that the fighter has all that they may of this set."""
        (group, upgrade), fighter = option, self.fighter
        had = [taken.name for taken in self.of_set(group)]
        for limit, when in ((group.most, ""), (group.at_hire if self.new else None, " at hire")):
            if limit and len(had) >= (most := limit.of(fighter.category)):
                message = (
                    f"{fighter.name} may take {most or 'none'} of {group.name}{when}, "
                    f"so cannot have {upgrade.name}."
                )
                return _bad(message, f"Keep {both(had)}, or swap." if had else "Take it later.")
        return None

    def undermines(self, option: UpgradeOption) -> Fault | None:
        """Why a form should not offer an upgrade: one that the fighter has would lose its basis.

        Natborn, for one, replaces the default origin, on which Vatborn gene-smithing depends.
        """
        after = self._replace(coming=[*self.coming, option])
        for taken in self.fighter.upgrades:
            needs = (group := self.rules.upgrades.get(taken.group)) and group.needs
            if needs and not after.has(needs):
                return _bad(f"{taken.name} is only for one who is {needs}.", "")
        return None


def _bad(message: str, hint: str) -> Fault:
    return Fault(Code.BAD_UPGRADE, message, hint)


def take_at_hire(
    ask: Ask[Recruit], fighter: Fighter, implied: Sequence[str], owed: int | None
) -> None:
    """Give a new fighter their upgrades.

    `implied` are the upgrades in the type's printed name. `owed` is the fee that is still to pay,
    or None for a veteran.
    """
    side, rules = ask.side, ask.side.rules
    if not (implied or ask.data.upgrades or side.referee.listener):
        return
    pool = _Options(fighter, rules)
    written = [pool.open.get(fold(entry.name or "")) for entry in ask.data.upgrades]
    unwritten = [one for name in implied if (one := pool.open[fold(name)]) not in written]
    coming = [*unwritten, *filter(None, written)]
    candidate = Candidate(fighter, rules, pool.open, coming, new=owed is not None)

    def preview(option: UpgradeOption) -> tuple[int, Fault | None]:
        price = candidate.price(option)
        already = -price if owed is None else owed + fighter.value - fighter.price
        _, short = price_tag(side, price, option.upgrade.name, free=-already)
        return price, short or candidate.undermines(option)

    def choose(inner: Ask[UpgradeChoice]) -> None:
        option = inner.choose("name", "the upgrade", pool, candidate.barred, preview)
        install(inner, fighter, option, candidate.price(option), _picks(inner, option.upgrade))

    for option in unwritten:
        ask.object(candidate.barred(option), "type")
        install(ask, fighter, option, candidate.price(option))
    drafts: list[Proposal] = (
        [(Picking(f"Upgrade {fighter.name}", "upgrades"), {})] if pool.open else []
    )
    ask.each("upgrades", choose, lambda: drafts)


def _picks(ask: Ask[UpgradeChoice], upgrade: Upgrade) -> list[str]:
    if not (choice := upgrade.choose):
        return []
    among = choice.among or ask.side.rules.game.stats
    index = {word: stat for word, stat in STAT_SPELLINGS.items() if stat in among}
    pool = Named(index, f"a characteristic that {upgrade.name} changes")
    steps, count = both(f"{step:+}" for step in choice.steps), len(choice.steps)
    return ask.several(
        "take", f"what {upgrade.name} changes, by {steps},", pool, None, count, count
    )


def install(
    ask: AnyAsk,
    fighter: Fighter,
    option: UpgradeOption,
    value: int,
    picks: Sequence[str] = (),
    replaced: OwnedUpgrade | None = None,
) -> None:
    """Record an upgrade, with the stats, gear and skills that it changes."""
    side, (group, upgrade) = ask.side, option
    steps = Counter(upgrade.stats)
    steps.update(dict(zip(picks, upgrade.choose.steps if upgrade.choose else (), strict=False)))
    taken = OwnedUpgrade(upgrade.name, group.name, value, tuple(picks))
    changes = stat_changes(fighter, steps, side.rules)
    ask.record(Upgraded(fighter.id, taken, changes, group.shared, replaced))
    for name in upgrade.replaces:
        lost = (item for item in fighter.gear if item.included and fold(item.name) == fold(name))
        if item := next(lost, None):
            ask.record(ItemLost(item, fighter.id))
    for name in upgrade.gear:
        ask.record(ItemGained(item := included_item(side, name), fighter.id))
        kind = type_of(item, side.rules)
        if kind.is_fitting and (weapons := weapons_for(kind, fighter.gear, side.rules)):
            ask.record(Fitted(item, weapons[0], fighter.id))
    if upgrade.skills:
        ask.record(SkillsChanged(fighter.id, upgrade.skills))
    if group.repairs and not replaced:
        mend(ask, fighter, group.repairs, upgrade.name)
    note_kit_change(ask, fighter, rearms=bool(upgrade.weapon_slots or upgrade.gear))


def late_offers(side: Side) -> list[Proposal]:
    sets = [group for group in side.rules.upgrades.values() if group.after_hire]
    return [
        (Picking(f"Upgrade {fighter.name}", "upgrades"), {"fighter": fighter.name})
        for fighter in side.gang.roster
        if any(group.open_to(side.type, fighter.type) for group in sets)
    ]


def take_later(ask: Ask[LateUpgrade]) -> None:
    side, rules = ask.side, ask.side.rules
    fighter = ask.heading("fighter", "who is upgraded", Fighters(side.gang), absent)
    pool = _Options(fighter, rules)
    candidate = Candidate(fighter, rules, pool.open)

    def traded_in(option: UpgradeOption) -> OwnedUpgrade | None:
        cheaper = (t for t in candidate.of_set(option.group) if t.value < candidate.price(option))
        return next(cheaper, None) if candidate.full(option) else None

    def cost(option: UpgradeOption) -> int:
        return candidate.price(option) - (old.value if (old := traded_in(option)) else 0)

    def objection(option: UpgradeOption) -> Fault | None:
        group, upgrade = option
        if fault := candidate.unsuited(option):
            return fault
        if not group.after_hire:
            hint = "Write it under `advances`." if group.advance else "Remove the entry."
            return _bad(f"{upgrade.name} cannot be bought for {fighter.name} after hire.", hint)
        return None if traded_in(option) else candidate.full(option)

    option = ask.choose(
        "name", "the upgrade", pool, objection, lambda o: price_tag(side, cost(o), o.upgrade.name)
    )
    picks = _picks(ask, option.upgrade)
    pay(ask, cost(option), f"{fighter.name}'s {option.upgrade.name}")
    install(ask, fighter, option, candidate.price(option), picks, traded_in(option))
    if option.group.repairs:
        send_to_recovery(ask, fighter)
