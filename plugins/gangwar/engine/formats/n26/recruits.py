"""What N26 adds to a fighter who joins: rolled stats, a specialisation, and Gang Tactics."""

from collections import defaultdict
from collections.abc import Iterator

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Named
from gangwar.engine.asking.questions import About
from gangwar.engine.formats.n26 import enduring
from gangwar.engine.formats.n26.progress import StatsRolled, TacticsOwed
from gangwar.engine.formats.n26.spyrers import augment_at_hire
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.fighters.traits import upgraded_type, upgrades_of
from gangwar.engine.rules.fighters.upgrades import Candidate, install, open_to
from gangwar.names import both, counted, either, fold
from gangwar.problems import Code, Fault
from gangwar.schema.dice import D6
from gangwar.schema.entries import Promotion
from gangwar.schema.gang import Recruit
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.upgrades import UpgradeOption

SPECIALISATIONS = "Specialisations"
"""The set of upgrades from which a Specialist takes one."""


def prepare(ask: Ask[Recruit], fighter: Fighter, new: bool) -> None:
    """What comes before a fighter's upgrades and gear, since it may open a list to them."""
    if fighter.type.rolled and (new or ask.data.rolls is not None):
        _roll_stats(ask, fighter)
    if not new:
        enduring.seat(ask, fighter)
    specialise(ask, fighter)
    if new and not ask.data.upgrades:
        _specialise_by_skill(ask, fighter)


def _roll_stats(ask: Ask[Recruit], fighter: Fighter) -> None:
    rolled = fighter.type.rolled
    if ask.data.rolls is None and not ask.interviewing:
        message = f"{fighter.name} has middling {both(rolled)}, since none was rolled."
        ask.report(Fault(Code.LEFT_OUT, message, "Write a D6 for each, in order, as `rolls`."))
        return
    label = About(fighter, f"each of {fighter.name}'s {both(rolled)}")
    faces = ask.dice("rolls", D6, label, len(rolled), len(rolled))
    values = zip(rolled.items(), faces, strict=True)
    ask.record(StatsRolled(fighter.id, {stat: row[face - 1] for (stat, row), face in values}))


def specialise(ask: Ask[Recruit | Promotion], fighter: Fighter) -> None:
    rules = ask.side.rules
    candidate = Candidate(fighter, rules, open_to(fighter, rules))
    if not _specialisations(fighter, rules):
        return
    group = rules.upgrades[SPECIALISATIONS]
    upgrade = ask.maybe(
        "specialisation",
        About(fighter, f"{fighter.name}'s specialisation"),
        Named.of(group.options.values(), "a specialisation"),
        lambda one: candidate.barred(UpgradeOption(group, one)),
        lambda one: (both(one.skills), None),
    )
    if upgrade:
        install(ask, fighter, UpgradeOption(group, upgrade), 0)


def _specialise_by_skill(ask: Ask[Recruit], fighter: Fighter) -> None:
    """A new Specialist chooses no other skill, so one under `skills` names the specialisation."""
    rules, written = ask.side.rules, {fold(skill) for skill in ask.data.skills}
    for name in _specialisations(fighter, rules):
        group = rules.upgrades[SPECIALISATIONS]
        if written.intersection(map(fold, group.options[name].skills)):
            install(ask, fighter, UpgradeOption(group, group.options[name]), 0)
            return


def _specialisations(fighter: Fighter, rules: Ruleset) -> list[str]:
    """Those among which a Specialist has yet to choose."""
    if any(taken.group == SPECIALISATIONS for taken in fighter.upgrades):
        return []
    options = open_to(fighter, rules).values()
    return [upgrade.name for group, upgrade in options if group.name == SPECIALISATIONS]


def unspecialised(fighter: Fighter, rules: Ruleset, hint: str) -> Fault | None:
    if not (options := _specialisations(fighter, rules)):
        return None
    message = f"{fighter.name} is a Specialist with no specialisation, and so lacks its skill."
    return Fault(Code.LEFT_OUT, message, f"Choose {either(options)}, {hint}.")


def finish(ask: Ask[Recruit], fighter: Fighter, new: bool) -> None:
    """What comes once a fighter has all their skills and gear."""
    rules = ask.side.rules
    augment_at_hire(ask, fighter, new)
    if new:
        ask.object(unspecialised(fighter, rules, "and write it as `specialisation`"))
        for fault in _choices_left_out(fighter, rules):
            ask.report(fault)
        ask.object(_starting_skills(fighter, rules))
    paid_for = new or (ask.data.veteran and not ask.data.dead)
    if paid_for and (tactics := rules.post_cycle.tactics.get(fighter.category)):
        ask.record(TacticsOwed(tactics))


def _choices_left_out(fighter: Fighter, rules: Ruleset) -> Iterator[Fault]:
    """A warning for each choice that a fighter's list expects, such as an Outcast's Archetype."""
    chosen = {taken.group for taken in fighter.upgrades}
    unchosen: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for group, upgrade in open_to(fighter, rules).values():
        if group.expected and group.name not in chosen:
            unchosen[group.name][upgrade.name] = None
    for name, options in unchosen.items():
        message = f"{fighter.name} has yet to choose from {name}."
        yield Fault(Code.LEFT_OUT, message, f"Write {either(options)} under `upgrades`.")


def _starting_skills(fighter: Fighter, rules: Ruleset) -> Fault | None:
    """A Wyrd may know a power in place of one."""
    kind = upgraded_type(fighter, rules)
    given = {*kind.skills, *(skill for one in upgrades_of(fighter, rules) for skill in one.skills)}
    skills = [skill for skill in fighter.skills if fold(skill) not in map(fold, given)]
    powers = list(fighter.powers)[kind.psyker.free if kind.psyker else 0 :]
    if skills and powers and len(chosen := [*skills, *powers]) > kind.starting_skills:
        message = (
            f"{fighter.name} starts with {counted(kind.starting_skills, 'skill')} or power, "
            f"and has {both(chosen)}."
        )
        return Fault(Code.BAD_ADVANCE, message, "Further ones are advancements.")
    if kind.starting_skills and not (skills or powers):
        sets = f" from {either(kind.primary)}" if kind.primary else ""
        message = f"{fighter.name} has not chosen a starting skill."
        return Fault(Code.LEFT_OUT, message, f"Write one{sets} under `skills`.")
    return None
