"""Which skills and powers are open to a fighter, and at what cost."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from gangwar.engine.model.state import Advance, Fighter
from gangwar.engine.rules.fighters.powers import disciplines
from gangwar.engine.rules.fighters.traits import effect_of, upgraded_type
from gangwar.names import both, fold
from gangwar.schema.rules.numbers import Cost
from gangwar.schema.rules.ruleset import Ruleset

_BEST_LAST = ("secondary", "primary")


def is_power(name: str, rules: Ruleset) -> bool:
    return fold(name) in rules.power_index and fold(name) not in rules.advance_index


class SkillAccess:
    """The skills and powers that one fighter can learn, and their costs.

    It remembers what it works out, since a form weighs every skill at each tap.
    """

    def __init__(self, fighter: Fighter, rules: Ruleset) -> None:
        self.fighter, self.rules = fighter, rules

    @property
    def skills(self) -> Mapping[str, Sequence[str]]:
        """Every skill that the fighter could ever learn, by set. Pets have a shorter table."""
        return (self.rules.pets.skills if self.fighter.type.pet else None) or self.rules.skills

    @cached_property
    def sets(self) -> dict[str, str]:
        """The fighter's skill sets and disciplines, each as `primary` or `secondary`."""
        kind = upgraded_type(self.fighter, self.rules)
        own = {fold(name): access for access in _BEST_LAST for name in getattr(kind, access)}
        if effect_of(self.fighter, self.rules, "quick study"):
            own = dict.fromkeys(own, "primary")
        skills = {name: own[fold(name)] for name in self.skills if fold(name) in own}
        return disciplines(self.fighter, self.rules) | skills

    @cached_property
    def every_skill(self) -> set[str]:
        return set().union(*self.skills.values())

    @cached_property
    def sets_in_words(self) -> str:
        kind = upgraded_type(self.fighter, self.rules)
        return both([*kind.primary, *kind.secondary] or ["none is given"])

    @cached_property
    def _open(self) -> dict[tuple[str, bool], str]:
        """The access to each skill and power. Of several sets that hold one, the best counts."""
        return {
            (skill, listed is self.rules.powers): access
            for access in _BEST_LAST
            for name, how in self.sets.items()
            if how == access
            for listed in (self.skills, self.rules.powers)
            for skill in listed.get(name, ())
        }

    def access(self, skill: str) -> str:
        return self._open.get((skill, is_power(skill, self.rules)), "other")

    def cost(self, skill_set: str, random: bool) -> Cost:
        return self._cost(self.sets.get(skill_set, "other"), random)

    def chosen(self, skill: str) -> Advance:
        cost = self._cost(self.access(skill), random=False)
        power = is_power(skill, self.rules)
        return Advance(skill, cost.xp, cost.value, "power" if power else "skill")

    def _cost(self, access: str, random: bool) -> Cost:
        how = "random" if random or access == "other" else "chosen"
        cost: Cost = getattr(self.rules.experience.skills, f"{how}_{access}")
        return cost
