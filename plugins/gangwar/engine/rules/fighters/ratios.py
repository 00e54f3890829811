"""A gang list's own limits on how many of one kind of fighter it has for each of another."""

from gangwar.engine.model.state import Gang
from gangwar.engine.rules.fighters.composition import serving_as
from gangwar.names import either
from gangwar.problems import Code, Fault
from gangwar.schema.fighters import show_category
from gangwar.schema.rules.catalogue import FighterType
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.values import Names


def out_of_ratio(gang: Gang, rules: Ruleset, joining: FighterType | None = None) -> Fault | None:
    """The objection to a new gang's roster, or to a fighter who would tip the balance further."""
    for ratio in rules.gang_type(gang.type).ratios:
        if joining and not joining.is_among(ratio.few):
            continue
        kinds = [serving_as(f, rules) for f in gang.roster if f.patron is None]
        few = sum(kind.is_among(ratio.few) for kind in kinds) + (1 if joining else 0)
        many = sum(kind.is_among(ratio.many) for kind in kinds)
        if few > ratio.anyway and (short := few * ratio.each - many) > 0:
            needed = _any_of(ratio.many, "" if ratio.each == 1 else "s")
            message = (
                f"This gang list needs {ratio.each} {needed} for each {_any_of(ratio.few)}: "
                f"{gang.name} {'would have' if joining else 'has'} {many} for {few}."
            )
            return Fault(Code.WRONG_RATIO, message, f"Hire {short} more first.")
    return None


def _any_of(names: Names, ending: str = "") -> str:
    return either(show_category(name) + ending for name in names)
