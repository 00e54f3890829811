"""What XP brings: an advancement for each new rank, and promotion."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import chain
from typing import NamedTuple

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Fighters, Named
from gangwar.engine.asking.questions import About, Proposal
from gangwar.engine.asking.side import Side
from gangwar.engine.formats.n26.care import is_vehicle
from gangwar.engine.formats.n26.progress import Graduated, RankReached, TacticsOwed
from gangwar.engine.formats.n26.recruits import specialise, unspecialised
from gangwar.engine.model.events.belongings import ItemMoved
from gangwar.engine.model.events.fighters import RoleChanged
from gangwar.engine.model.events.growth import Advanced
from gangwar.engine.model.state import Advance, Fighter
from gangwar.engine.rules.advances.skill_access import SkillAccess, is_power
from gangwar.engine.rules.fighters.injuries import stat_changes
from gangwar.engine.rules.fighters.powers import access_to
from gangwar.engine.rules.fighters.roster import absent
from gangwar.engine.rules.fighters.traits import is_one_of, keywords
from gangwar.engine.rules.kit.carrying import barred_kinds
from gangwar.names import counted, fold
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Advancement, Promotion
from gangwar.schema.fighters import HEROES
from gangwar.schema.reports import DowntimeSide
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.tables import Row


def advances_owed(fighter: Fighter, rules: Ruleset) -> int:
    """One for each rank that a fighter has gained, but none for the one that makes a Ganger."""
    owed = rules.experience.rank_at(fighter.xp) - fighter.rank
    return max(0, owed - (_must_graduate(fighter, rules) and _gives_up_a_roll(fighter, rules)))


def _may_graduate(fighter: Fighter, rules: Ruleset) -> bool:
    return fighter.category == "prospect" and fighter.xp >= rules.post_cycle.ganger_xp


def _must_graduate(fighter: Fighter, rules: Ruleset) -> bool:
    reluctant = rules.post_cycle.may_stay_prospects
    return _may_graduate(fighter, rules) and not is_one_of(fighter, reluctant, rules)


def _gives_up_a_roll(fighter: Fighter, rules: Ruleset) -> bool:
    return fighter.rank < rules.experience.rank_at(rules.post_cycle.ganger_xp)


def _present(side: Side) -> list[Fighter]:
    return [fighter for fighter in side.gang.roster if fighter.status == "active"]


def promote_prospects(ask: Ask[DowntimeSide]) -> None:
    """An entry gives a specialisation, or promotes one who might have stayed a Prospect."""
    side, rules = ask.side, ask.side.rules

    def offers() -> list[Proposal]:
        due = (fighter for fighter in _present(side) if _may_graduate(fighter, rules))
        return [(f"Promote {fighter.name}", {"fighter": fighter.name}) for fighter in due]

    due = (fighter for fighter in _present(side) if _must_graduate(fighter, rules))
    ask.owe("promote", _promote, ({"fighter": fighter.name} for fighter in due))
    ask.each("promote", _promote, offers)
    promote_the_rest(ask)


def _promote(ask: Ask[Promotion]) -> None:
    rules = ask.side.rules

    def not_due(fighter: Fighter) -> Fault | None:
        # A sequence that ran by itself has promoted them, and left the choice to a later one.
        undecided = fighter.type.category == "prospect" and unspecialised(fighter, rules, "")
        if undecided or _may_graduate(fighter, rules):
            return absent(fighter)
        message = f"{fighter.name} is not a Prospect with {rules.post_cycle.ganger_xp} XP."
        hint = "Remove the entry. A Ganger becomes a Champion without one."
        return absent(fighter) or Fault(Code.WRONG_STATE, message, hint)

    fighter = ask.heading("fighter", "who is promoted", Fighters(ask.side.gang), not_due)
    if _may_graduate(fighter, rules):
        _graduate(ask, fighter)
    specialise(ask, fighter)
    ask.object(unspecialised(fighter, rules, "and write it as `specialisation`"))


def promote_the_rest(ask: AnyAsk) -> None:
    rules = ask.side.rules
    for fighter in _present(ask.side):
        if _must_graduate(fighter, rules):
            _graduate(ask, fighter)
            entry = f"{{fighter: {fighter.name}, specialisation: …}}"
            ask.object(unspecialised(fighter, rules, f"as `{entry}` under `promote`"))


def _graduate(ask: AnyAsk, fighter: Fighter) -> None:
    rules = ask.side.rules
    if _gives_up_a_roll(fighter, rules):
        ask.record(RankReached(fighter.id))
    ask.record(Graduated(fighter.id, rules.post_cycle.ganger_value))
    for item in [item for item in fighter.gear if item.kind in barred_kinds(fighter, rules)]:
        ask.record(ItemMoved(item, fighter.id, None))


def promote_gangers(ask: AnyAsk) -> None:
    numbers = ask.side.rules.post_cycle
    for fighter in _present(ask.side):
        # One who was hired above that rank has the XP already, and a demotion would never last.
        rising = fighter.category == "ganger" and fighter.type.category not in HEROES
        if rising and fighter.xp >= numbers.champion_xp:
            ask.record(RoleChanged(fighter.id, "champion"))
            if tactics := numbers.tactics.get("champion"):
                ask.record(TacticsOwed(tactics))


def advance_all(ask: Ask[DowntimeSide]) -> None:
    side, rules = ask.side, ask.side.rules

    def owed() -> Iterator[Fighter]:
        return (fighter for fighter in _present(side) if advances_owed(fighter, rules))

    def offers() -> list[Proposal]:
        return [(f"Advance {fighter.name}", {"fighter": fighter.name}) for fighter in owed()]

    each_rank = (fighter for fighter in owed() for _ in range(advances_owed(fighter, rules)))
    ask.owe("advances", _advance, ({"fighter": fighter.name} for fighter in each_rank))
    ask.each("advances", _advance, offers)
    for fighter in owed():
        rolls = counted(advances_owed(fighter, rules), "advancement")
        message = f"{fighter.name} has {fighter.xp} XP, and {rolls} still to roll."
        entry = f"{{fighter: {fighter.name}, roll: 2D6, take: …}}"
        hint = f"Add `{entry}` under `advances`, here or in a later Post-cycle Sequence."
        ask.named = (fighter,)
        ask.report(Fault(Code.ADVANCE_OWED, message, hint))


def _advance(ask: Ask[Advancement]) -> None:
    rules, table = ask.side.rules, ask.side.rules.tables["advancements"]

    def not_due(fighter: Fighter) -> Fault | None:
        if advances_owed(fighter, rules):
            return absent(fighter)
        message = f"{fighter.name} has {fighter.xp} XP, and no new rank to advance for."
        if fighter.category == "ganger" and fighter.type.category == "prospect":
            message += " Becoming a Ganger takes the place of one roll."
        following = rules.experience.next_rank(fighter.xp)
        hint = f"The next is at {following} XP." if following else "There is no higher rank."
        return absent(fighter) or Fault(Code.NOT_ENOUGH_XP, message, hint)

    fighter = ask.heading("fighter", "who advances", Fighters(ask.side.gang), not_due)
    roll = ask.die("roll", table.die, About(fighter, f"{fighter.name}'s advancement"))
    choices = _Choices(fighter, rules, roll)
    skill_set = ask.maybe(
        "random",
        About(fighter, f"the set in which {fighter.name} rolls for a skill, if any"),
        Named.of(choices.skill_access.sets, f"a Primary or Secondary set of {fighter.name}'s"),
        choices.cannot_roll_in,
    )
    name = ask.choose(
        "take",
        About(
            fighter,
            f"{fighter.name}'s skill, by a D6" if skill_set else f"what {fighter.name} takes",
        ),
        choices.pool(skill_set),
        partial(choices.objection, rolled=bool(skill_set)),
        lambda name: (choices.describe(name, skill_set), None),
    )
    ask.record(Advanced(fighter.id, choices.advance(name, bool(skill_set))))
    ask.record(RankReached(fighter.id))


class _Offer(NamedTuple):
    """A row of the advancement table, and the lowest roll that gives it."""

    roll: int
    row: Row


class _Choices:
    """What one roll on the advancement table offers a fighter: its own row, and every lower one."""

    def __init__(self, fighter: Fighter, rules: Ruleset, roll: int) -> None:
        self.fighter, self.rules, self.roll = fighter, rules, roll
        self.skill_access = SkillAccess(fighter, rules)
        self._keywords = keywords(fighter, rules)

    def pool(self, skill_set: str | None) -> Named[str]:
        """All that can be chosen, or else the skills of the set that is rolled in."""
        if not skill_set:
            index = self.rules.power_index | self.rules.advance_index
            return Named(index, "a characteristic, skill or power")
        skills = self._skills_in(skill_set)
        by_roll = {str(face): skill for face, skill in enumerate(skills, 1)}
        return Named({fold(one): one for one in skills} | by_roll, f"in {skill_set}, or a D6")

    def advance(self, name: str, rolled: bool = False) -> Advance:
        offer = self._offer_of(name, rolled)
        value = offer.row.value if offer else 0
        return Advance(name, 0, value, "power" if is_power(name, self.rules) else "skill")

    def describe(self, name: str, skill_set: str | None) -> str:
        """What a choice adds in value, and in a set that is rolled in, the face that gives it."""
        face = f"On a {self._skills_in(skill_set).index(name) + 1}: " if skill_set else ""
        return f"{face}+{self.advance(name, bool(skill_set)).value} in value"

    def cannot_roll_in(self, skill_set: str) -> Fault | None:
        if all(self._cannot_take(skill, rolled=True) for skill in self._skills_in(skill_set)):
            message = f"{self.fighter.name} has nothing left to learn in {skill_set}."
            return Fault(Code.BAD_ADVANCE, message, "Take something else.")
        offer = self._lowest_offer({f"random {self.skill_access.sets[skill_set]}"})
        return self._out_of_reach(f"A random skill of {skill_set}", offer)

    def objection(self, name: str, rolled: bool) -> Fault | None:
        """Why the fighter cannot take this. A `rolled` skill's set has been judged already."""
        if (fault := self._cannot_take(name, rolled)) or rolled:
            return fault
        return self._out_of_reach(name, self._offer_of(name, rolled))

    def _skills_in(self, skill_set: str) -> Sequence[str]:
        return self.rules.skills.get(skill_set) or self.rules.powers[skill_set]

    def _lowest_offer(self, ways_to_learn: set[str], stat: str = "") -> _Offer | None:
        """The first row that offers a characteristic, or one of these ways to learn a skill."""
        table = self.rules.tables["advancements"]
        offers = (_Offer(face, table.row(face)) for face in sorted(table.die.faces))
        return next(
            (one for one in offers if stat in one.row.take or ways_to_learn & {*one.row.learn}),
            None,
        )

    def _offer_of(self, name: str, rolled: bool) -> _Offer | None:
        if name in self.rules.game.stats:
            return self._lowest_offer(set(), name)
        if is_power(name, self.rules) and not access_to(self.fighter, name, self.rules):
            return None
        access = self.skill_access.access(name)
        return self._lowest_offer(
            {f"random {access}"} if rolled else {f"chosen {access}", "chosen other"}
        )

    @cached_property
    def _is_stuck(self) -> bool:
        """Whether the roll offers nothing that the fighter can take, which opens every row."""
        skills = (skill for name in self.skill_access.sets for skill in self._skills_in(name))
        offers = (
            self._offer_of(name, rolled=True)
            for name in chain(self.rules.game.stats, skills)
            if not self._cannot_take(name, rolled=True)
        )
        return not any(offer and offer.roll <= self.roll for offer in offers)

    def _out_of_reach(self, what: str, offer: _Offer | None) -> Fault | None:
        if offer is None:
            message = f"{what} is not open to {self.fighter.name}."
            return Fault(Code.BAD_ADVANCE, message, "Take something else.")
        if offer.roll <= self.roll or self._is_stuck:
            return None
        message = (
            f"{what} takes a roll of {offer.roll}, and {self.fighter.name} rolled {self.roll}."
        )
        hint = "Take that roll's result or a lower one. A skill that was rolled for has `random`."
        return Fault(Code.BAD_ADVANCE, message, hint)

    def _cannot_take(self, name: str, rolled: bool) -> Fault | None:
        """Why no roll would give this to the fighter."""
        fighter, rules = self.fighter, self.rules
        if name in rules.game.stats:
            if stat_changes(fighter, {name: 1}, rules):
                return None
            cause = f"{fighter.name}'s {name} can be no better."
        elif name in fighter.powers or fold(name) in self._keywords:
            cause = f"{fighter.name} has {name} already."
        elif is_vehicle(fighter) and not any(
            name in skills and fighter.type.is_a((subtype,))
            for subtype, skills in rules.vehicle_skills.items()
        ):
            cause = f"{fighter.name} is a vehicle, and cannot learn {name}."
        else:
            return None
        hint = "Roll the skill again." if rolled else "Take something else."
        return Fault(Code.BAD_ADVANCE, cause, hint)


def past_advance(fighter: Fighter, name: str, rules: Ruleset) -> Advance:
    """One that a veteran joins with, which adds the value of a chosen one."""
    return _Choices(fighter, rules, max(rules.tables["advancements"].die.faces)).advance(name)
