"""Spending XP."""

from collections.abc import Callable
from typing import Any

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.hooks import Hook
from gangwar.engine.asking.pools import Fighters, Named
from gangwar.engine.asking.questions import About
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.fighters import RoleChanged
from gangwar.engine.model.events.growth import Advanced
from gangwar.engine.model.state import Advance, Fighter
from gangwar.engine.rules.advances.learning import (
    learn_upgrade,
    past_upgrade,
    too_dear,
    upgrade_offers,
    upgrade_set,
)
from gangwar.engine.rules.advances.skill_access import SkillAccess, is_power
from gangwar.engine.rules.fighters.experience import xp_for_taking_part
from gangwar.engine.rules.fighters.powers import disciplines, out_of_reach
from gangwar.engine.rules.fighters.recruiting import skill_name
from gangwar.engine.rules.fighters.roster import absent, ineligible
from gangwar.engine.rules.fighters.traits import effect_of, upgraded_type
from gangwar.names import both, counted, either, find, fold
from gangwar.problems import Code, Fault
from gangwar.schema.dice import D3, D6
from gangwar.schema.entries import Advancement
from gangwar.schema.fighters import RANK_AND_FILE
from gangwar.schema.gang import Recruit
from gangwar.schema.reports import Dealings
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.tables import Row, Table


def advance_all(ask: Ask[Dealings]) -> None:
    side = ask.side
    ask.each("advances", _advance, lambda: _offers(side))
    for fighter in owed(side):
        die = side.rules.tables["advancements"].die
        message = f"{fighter.name} has {fighter.xp} XP, and is owed an advancement."
        entry = f"{{fighter: {fighter.name}, roll: {die}, take: …}}"
        hint = f"Roll a {die}, and add `{entry}` under `advances`."
        ask.report(Fault(Code.ADVANCE_OWED, message, hint), "advances", about=fighter)


def owed(side: Side) -> list[Fighter]:
    """The fighters who should roll for an advancement after this battle."""
    if not side.battle.outcome or side.unfinished:
        return []
    due = side.rules.experience.rolled_advance
    return [f for f in side.gang.roster if f.xp >= due and is_owed(f, side.rules)]


def is_owed(fighter: Fighter, rules: Ruleset) -> bool:
    due = fighter.xp >= rules.experience.rolled_advance
    return due and rolls_to_advance(fighter, rules) and fighter.status == "active"


def rolls_to_advance(fighter: Fighter, rules: Ruleset) -> bool:
    rolling = rules.experience.rolling
    if not (fighter.type.pet and "pet" in rolling):
        return fighter.category in rolling
    # A pet learns its first skill by rolling Specialist, and keeps its category.
    is_specialist = any(advance.name in fighter.skills for advance in fighter.advances)
    return not (rules.pets.specialise and is_specialist)


def _offers(side: Side) -> list[tuple[str, dict[str, Any]]]:
    rules, offers = side.rules, []
    for fighter in side.gang.roster:
        entry = {"fighter": fighter.name}
        if fighter.xp > 0:
            offers.append((f"Advance {fighter.name}, who has {fighter.xp} XP", entry))
            offers += upgrade_offers(fighter, rules)
        if not rolled_table(fighter, rules):
            learner = SkillAccess(fighter, rules)
            sets = {"skill": learner.skills, "power": disciplines(fighter, rules)}
            offers += [
                (f"A random {name} {noun} for {fighter.name}", entry | {"random": name})
                for noun, names in sets.items()
                for name in names
                if learner.cost(name, random=True).xp <= fighter.xp
            ]
    return offers


def rolled_table(fighter: Fighter, rules: Ruleset) -> Table | None:
    """The table on which a fighter rolls to advance, or None if they choose."""
    if rolls_to_advance(fighter, rules):
        return rules.tables["advancements"]
    own = fighter.category == "spyrer" and rules.gang_type(fighter.gang.type).advancement_table
    return find(own, rules.tables) if own else None


def affordable(fighter: Fighter, rules: Ruleset) -> list[Advance]:
    """The characteristics that a fighter who chooses could raise now."""
    steps = [
        stat_advance(fighter, stat, rules)
        for stat in fighter.stats
        if not at_limit(fighter, stat, rules)
    ]
    return [step for step in steps if step.xp <= fighter.xp]


def stat_advance(fighter: Fighter, stat: str, rules: Ruleset) -> Advance:
    cost = rules.experience.characteristics[stat]
    quick = fighter.category in rules.experience.fast_learners
    repeats = 0 if quick else sum(a.name == stat for a in fighter.advances)
    cheap = effect_of(fighter, rules, "cheap stats")
    xp = cheap.amount if cheap and stat in cheap.stats else cost.xp
    return Advance(stat, xp + repeats * rules.experience.repeat, cost.value)


def at_limit(fighter: Fighter, stat: str, rules: Ruleset) -> Fault | None:
    """Why a fighter's characteristic cannot be improved, if it cannot."""
    limits, value = rules.experience.characteristics[stat], fighter.stats[stat]
    if value is None:
        cause = "has no value to improve"
    elif (value - limits.best) * rules.game.better(stat) >= 0:
        cause = f"is {rules.game.show(stat, value)}, and can be no better"
    elif (
        limits.rise is not None
        and (value - (fighter.base_stats[stat] or 0)) * rules.game.better(stat) >= limits.rise
    ):
        cause = f"is already {limits.rise} above the type's own, which is the most"
    else:
        return None
    return Fault(Code.BAD_ADVANCE, f"{fighter.name}'s {stat} {cause}.", "Take something else.")


def _chosen_advance(learner: SkillAccess, name: str) -> Advance:
    if name in learner.fighter.stats:
        return stat_advance(learner.fighter, name, learner.rules)
    return learner.chosen(name)


def _known_already(fighter: Fighter, skill: str) -> Fault | None:
    if skill not in fighter.skills and skill not in fighter.powers:
        return None
    message = f"{fighter.name} has {skill} already."
    return Fault(Code.BAD_ADVANCE, message, "Take, or roll, another.")


def _not_for_pets(learner: SkillAccess, skill: str) -> Fault | None:
    if skill in learner.every_skill:
        return None
    message = f"{skill} is not among the skills that a pet can learn."
    own = [skill for name in learner.sets for skill in learner.skills.get(name, ())]
    return Fault(Code.BAD_ADVANCE, message, f"Its sets have {both(own)}.")


def _advance_pool(rules: Ruleset, powers: bool = False) -> Named[str]:
    return Named(
        rules.power_index | rules.advance_index if powers else rules.advance_index,
        "a characteristic or a skill",
        hint="For one from another table, give its `xp` and `value`.",
    )


def _advance(ask: Ask[Advancement]) -> None:
    side, data = ask.side, ask.data
    rules = side.rules
    stated = data.xp is not None or data.value is not None

    def objection(fighter: Fighter) -> Fault | None:
        if xp_for_taking_part(fighter, rules) is None and not stated:
            return absent(fighter) or ineligible(fighter, "gains no advancements")
        return absent(fighter)

    fighter = ask.heading("fighter", "who advances", Fighters(side.gang), objection)
    table = rolled_table(fighter, rules)
    if not stated and (group := upgrade_set(ask, fighter)):
        advance = learn_upgrade(ask, fighter, group)
    elif stated or (fighter.category == "spyrer" and not table):
        advance = _stated(ask, fighter)
    elif table:
        advance = _rolled(ask, fighter, table)
    else:
        advance = _random_skill(ask, fighter) if data.random else _chosen(ask, fighter)
    ask.record(Advanced(fighter.id, advance))


def _stated(ask: Ask[Advancement], fighter: Fighter) -> Advance:
    """An advancement from another table, whose XP and value the entry gives."""
    rules = ask.side.rules
    typed = ask.text("take", About(fighter, f"what {fighter.name} takes"))
    name = rules.advance_index.get(fold(typed)) or skill_name(ask, typed, "take")
    xp = ask.number("xp", f"the XP that {name} costs")
    advance = Advance(name, xp, ask.number("value", f"the value that {name} adds"))
    ask.object(
        (at_limit(fighter, name, rules) if name in fighter.stats else None)
        or too_dear(fighter, advance)
    )
    message = f"{fighter.name}'s advancement, {name}, is taken as stated, from another table."
    ask.report(Fault(Code.STATED_OUTCOME, message, "Nothing to mend."))
    return advance


def _chosen(ask: Ask[Advancement], fighter: Fighter) -> Advance:
    rules = ask.side.rules
    learner = SkillAccess(fighter, rules)

    def objection(name: str) -> Fault | None:
        if name in fighter.stats:
            fault = at_limit(fighter, name, rules)
        elif is_power(name, rules):
            fault = out_of_reach(fighter, name, rules)
        elif learner.access(name) == "other":
            sets = learner.sets_in_words
            message = (
                f"{name} is outside {fighter.name}'s skill sets ({sets}), so it cannot be chosen."
            )
            hint = "Roll for it with `random`, or give its `xp` and `value`."
            fault = _not_for_pets(learner, name) or Fault(Code.BAD_ADVANCE, message, hint)
        else:
            fault = _known_already(fighter, name)
        return fault or too_dear(fighter, _chosen_advance(learner, name))

    def preview(name: str) -> tuple[str, None]:
        return f"{_chosen_advance(learner, name).xp} XP", None

    powers = bool(disciplines(fighter, rules)) or is_power(ask.data.take or "", rules)
    label = About(fighter, f"what {fighter.name} takes")
    name = ask.choose("take", label, _advance_pool(rules, powers), objection, preview)
    return _chosen_advance(learner, name)


def _random_skill(ask: Ask[Advancement], fighter: Fighter) -> Advance:
    rules = ask.side.rules
    learner = SkillAccess(fighter, rules)
    powers = {name: rules.powers[name] for name in disciplines(fighter, rules)}
    sets = {**powers, **learner.skills}
    name = ask.heading("random", "the skill set", Named.of(sets, "a skill set"))
    skills, cost = sets[name], learner.cost(name, random=True)
    ask.object(too_dear(fighter, Advance(f"A random {name} skill", cost.xp, cost.value)))
    die = D3 if learner.skills is rules.pets.skills and len(skills) == len(D3.faces) else D6
    if len(skills) != len(die.faces):
        message = f"{name} has {counted(len(skills), 'skill')}, so a D6 cannot pick one."
        ask.refuse(Fault(Code.BAD_ROLL, message, "Choose one with `take`."), "random")
    if set(skills) <= {*fighter.skills, *fighter.powers}:
        message = f"{fighter.name} has every {name} skill already."
        ask.refuse(Fault(Code.BAD_ROLL, message, "Roll in another set."), "random")
    rows = {str(face): Row(name=skill) for face, skill in enumerate(skills, 1)}
    table, label = Table.model_construct(die=die, rows=rows), f"a random {name} skill"
    row = ask.row("roll", table, label, lambda row: _known_already(fighter, row.name))
    return Advance(row.name, cost.xp, cost.value, "skill" if name in learner.skills else "power")


def _rolled(ask: Ask[Advancement], fighter: Fighter, table: Table) -> Advance:
    rules = ask.side.rules
    xp = rules.experience.rolled_advance
    ask.object(too_dear(fighter, Advance("An advancement roll", xp, 0)))
    cheap = effect_of(fighter, rules, "cheap stats")
    unrolled = ask.data.roll is None and rules.advance_index.get(fold(ask.data.take or ""))
    if cheap and unrolled in cheap.stats:
        return _any_result(ask, fighter, table)
    row = ask.row("roll", table, About(fighter, f"{fighter.name}'s advancement"))
    if row.take and all(at_limit(fighter, stat, rules) for stat in row.take):
        row = table.row(max(table.die.faces))
    if row.effect == "specialist" and effect_of(fighter, rules, "no specialist"):
        return _any_result(ask, fighter, table)
    if not row.take and row.effect != "specialist":
        return Advance(row.skill or row.name, xp, row.value)
    learner = SkillAccess(fighter, rules)

    def objection(name: str) -> Fault | None:
        if row.take:
            if name in row.take:
                return at_limit(fighter, name, rules)
            wanted = either(row.take)
        else:
            # With no Primary skill left to learn, any will do.
            own = upgraded_type(fighter, rules).primary
            left = (skill for one in own for skill in find(one, learner.skills) or ())
            sets = own if set(left) - set(fighter.skills) else ()
            primary = not sets or learner.access(name) == "primary"
            if name not in fighter.stats and (fault := _not_for_pets(learner, name)):
                return fault
            if name not in fighter.stats and primary:
                return _known_already(fighter, name)
            wanted = f"Specialist, with a skill of {either(sets) if sets else 'any set'}"
        message = f"{fighter.name} rolled {wanted}, not {name}."
        return Fault(Code.BAD_ADVANCE, message, "Take what was rolled.")

    label = About(fighter, f"what {fighter.name} takes, having rolled {row.name},")
    name = ask.choose("take", label, _advance_pool(rules), objection)
    if row.effect == "specialist" and fighter.category in RANK_AND_FILE:
        ask.record(RoleChanged(fighter.id, "specialist"))
    return Advance(name, xp, row.value)


def _any_result(ask: Ask[Advancement], fighter: Fighter, table: Table) -> Advance:
    """A characteristic that the player picks in place of a roll, at the value of its row."""
    rules = ask.side.rules
    values = {stat: row.value for row in table.rows.values() for stat in row.take}
    index = {word: name for word, name in rules.advance_index.items() if name in values}
    stat = ask.choose(
        "take",
        About(fighter, f"the characteristic that {fighter.name} takes"),
        Named(index, f"a characteristic that {fighter.name} can take"),
        lambda stat: at_limit(fighter, stat, rules),
    )
    return Advance(stat, rules.experience.rolled_advance, values[stat])


PAST_ADVANCE = Hook[Callable[[Fighter, str, Ruleset], Advance]]()
"""A veteran's advancement, in a format that values them in its own way."""


def past_advance(ask: Ask[Recruit], fighter: Fighter, typed: str, index: int) -> None:
    """Give a veteran an advancement from their past. It adds its value and spends no XP."""
    rules = ask.side.rules
    if past_upgrade(ask, fighter, typed, index):
        return
    name = ask.pick(typed, _advance_pool(rules, powers=True), None, "advances", index)
    if any(advance.name == name for advance in fighter.advances) and name not in fighter.stats:
        message = f"{name} is listed twice, so {fighter.name}'s value would count it twice."
        ask.object(Fault(Code.NO_EFFECT, message, "Remove one."), "advances", index)
    advance = _chosen_advance(SkillAccess(fighter, rules), name)._replace(xp=0)
    if valued := ask.side.referee.hooks.override(PAST_ADVANCE):
        advance = valued(fighter, name, rules)
    ask.record(Advanced(fighter.id, advance))
