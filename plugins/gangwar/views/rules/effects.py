"""What an item or an upgrade does, in words, from the numbers that the referee goes by."""

from collections.abc import Iterator, Mapping

from gangwar.names import both, counted, either, fold, sentence
from gangwar.schema.fighters import show_category
from gangwar.schema.rules.catalogue import ItemType
from gangwar.schema.rules.kit import Benefits, Fit, Refit
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.upgrades import Upgrade, UpgradeSet


def item_effects(item: ItemType, rules: Ruleset) -> str:
    """All that the referee knows of an item, besides its price and its weapon profiles."""
    return _sentences(_of_item(item, rules))


def upgrade_effects(upgrade: Upgrade, rules: Ruleset) -> str:
    return _sentences(_of_upgrade(upgrade, rules))


def set_terms(group: UpgradeSet) -> str:
    """The conditions on which the upgrades of one set are taken."""
    return _sentences(_of_set(group))


def steps(changes: Mapping[str, int]) -> str:
    """Changes of stats in words, such as `WS 1 better and M 2 worse`."""
    return both(f"{stat} {abs(n)} {'better' if n > 0 else 'worse'}" for stat, n in changes.items())


def _sentences(clauses: Iterator[str]) -> str:
    return " ".join(f"{sentence(clause)}." for clause in clauses)


def _of_benefits(benefits: Benefits, save: str = "save") -> Iterator[str]:
    if benefits.stats:
        yield steps(benefits.stats)
    if benefits.save:
        yield f"{benefits.save}+ {save}"
    if benefits.save_bonus:
        yield f"save {benefits.save_bonus} better"
    if named := (*benefits.subtypes, *benefits.rules):
        yield ", ".join(named)


def _of_slots(taken: int | None) -> Iterator[str]:
    if taken:
        yield f"{'takes' if taken > 0 else 'gives'} {counted(abs(taken), 'weapon slot')}"


def _of_item(item: ItemType, rules: Ruleset) -> Iterator[str]:
    yield from _of_benefits(item, "field save" if item.worn == "field" else "save")
    if item.movement:
        yield f"Movement {rules.game.show('M', item.movement)}"
    if not item.profiles or item.slots_taken != 1:
        yield from _of_slots(item.slots_taken)
    if item.fits:
        yield _fits(item.fits)
    if item.refit and (changes := list(_of_refit(item.refit))):
        yield f"changes its weapon: {', '.join(changes)}"
    if item.repairs:
        yield f"gives back a step of {either(item.repairs.stats)}"
    for number, tier in enumerate(item.tiers, 1):
        changes = [
            *_of_benefits(tier, "field save"),
            *(_of_refit(tier.refit) if tier.refit else ()),
        ]
        yield f"Augmentation {number}: {', '.join(changes)}"
    if item.comes_with:
        yield f"comes with {both(item.comes_with)}"
    if item.carriers:
        yield f"only for: {', '.join(map(show_category, item.carriers))}"
    if item.stash_only:
        yield "stays in the Stash"
    if item.not_with:
        others = [name for name in item.not_with if fold(name) != fold(item.name)]
        twin = ["a second one"] if len(others) < len(item.not_with) else []
        yield f"not with {either([*twin, *others])}"
    if item.past_best:
        yield "may exceed the maximums"
    if item.most:
        yield f"a gang owns at most {item.most}"
    if item.expendable:
        yield "can be used up"


def _fits(fit: Fit) -> str:
    words = f"fits {either(fit.weapons)}" if fit.weapons else "fits any weapon"
    if fit.having:
        words += f", with {both(fit.having)}"
    if fit.lacking:
        words += f", without {either(fit.lacking)}"
    return f"{words}, of {fit.slots} slots" if fit.slots else words


def _of_refit(refit: Refit) -> Iterator[str]:
    added = {"short-range accuracy": refit.aim_short, "Str": refit.extra_strength}
    added["AP"] = -refit.extra_ap
    yield from (f"{what} {change:+}" for what, change in added.items() if change)
    new = {"long range": refit.long, "Str": refit.strength, "AP": refit.ap}
    new |= {"Lethality": refit.lethality, "Ammo": f"{refit.ammo}+" if refit.ammo else None}
    yield from (f"{what} becomes {figure}" for what, figure in new.items() if figure)
    if refit.gains:
        yield f"gains {both(refit.gains)}"
    if refit.loses:
        yield f"loses {both(refit.loses)}"


def _of_upgrade(upgrade: Upgrade, rules: Ruleset) -> Iterator[str]:
    yield from _of_benefits(upgrade)
    yield from _of_slots(upgrade.weapon_slots)
    if choice := upgrade.choose:
        by = both(f"{abs(n)} {'better' if n > 0 else 'worse'}" for n in choice.steps)
        picks = counted(len(choice.steps), "characteristic")
        among = f" of {both(choice.among)}" if choice.among else ""
        yield f"pick {picks}{among}: {by}"
    if upgrade.gear:
        instead = f", in place of {both(upgrade.replaces)}" if upgrade.replaces else ""
        yield f"brings {both(upgrade.gear)}{instead}"
    elif upgrade.replaces:
        yield f"loses {both(upgrade.replaces)}"
    if upgrade.skills:
        yield f"knows {both(upgrade.skills)}"
    for access, sets in (("Primary", upgrade.primary), ("Secondary", upgrade.secondary)):
        if sets:
            yield f"{access} skills: {', '.join(sets)}"
    if upgrade.psyker:
        known = upgrade.psyker.disciplines
        yield f"learns the powers of {both(known)}" if known else "learns powers"
    if upgrade.list_of:
        yield f"opens the {upgrade.list_of} {upgrade.list_as or 'Leader'}'s list"
    if upgrade.reserves:
        yield f"may take {both(upgrade.reserves)}"
    if upgrade.bars:
        yield f"may not take {either(upgrade.bars)}"
    if upgrade.excludes:
        yield f"not with {either(upgrade.excludes)}"
    for who, part in upgrade.only_for.items():
        yield f"for {show_category(who)}: {'; '.join(_of_upgrade(part, rules))}"


def _of_set(group: UpgradeSet) -> Iterator[str]:
    if group.needs:
        yield f"only for one who is {group.needs}"
    if group.leader_needs:
        yield f"only if the Leader is {group.leader_needs}"
    for limit, when in ((group.most, ""), (group.at_hire, " at hire")):
        if limit:
            heroes = f", or {limit.heroes} for a Leader or Champion" if limit.heroes else ""
            yield f"{f'at most {limit.each}' if limit.each else 'none'}{when}{heroes}"
    if group.free:
        yield f"{group.free} free at hire"
    if group.shared:
        yield "the Leader's choice holds for the gang"
    if group.after_hire:
        yield "can be bought after hire"
    if group.advance:
        yield f"can be earned for {group.advance.xp} XP"
    if group.repairs:
        yield f"gives back a step of {either(group.repairs.stats)}"
