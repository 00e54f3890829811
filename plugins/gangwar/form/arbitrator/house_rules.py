"""House rules, written with pickers: each entry is one topic, such as a price or a territory."""

from typing import Any, NamedTuple

from gangwar.form.arbitrator.fields import Fields, Part
from gangwar.form.drafts.draft import Json
from gangwar.names import find
from gangwar.problems import Path
from gangwar.ruleset.references import card_terms
from gangwar.schema.rules.catalogue import FighterType, ItemType
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.scenarios import Scenario
from gangwar.schema.rules.territories import TerritoryType


class Pick(NamedTuple):
    """A step of a topic's path that the Arbitrator names."""

    label: str
    may_be_new: bool = False


class Topic(NamedTuple):
    path: tuple[str | Pick, ...]
    """Its way down from `house_rules`."""
    holds: type
    label: str = ""
    """Of its one question, if it holds a plain value."""


_GANG_TYPE = ("gang_types", Pick("Which gang type"))
TOPICS = {
    "A price at the Trading Post": Topic(("items", Pick("Which item"), "price"), int, "Its price"),
    "A price on a gang's list": Topic(
        (*_GANG_TYPE, "prices", Pick("Which item")), int, "Its price"
    ),
    "An item": Topic(("items", Pick("Which", True)), ItemType),
    "A gang's fighter type": Topic(
        (*_GANG_TYPE, "fighter_types", Pick("Which", True)), FighterType
    ),
    "A hireling": Topic(("hirelings", Pick("Which", True)), FighterType),
    "A territory": Topic(("territories", Pick("Which", True)), TerritoryType),
    "A scenario": Topic(("scenarios", Pick("Which", True)), Scenario),
    "A term of the glossary": Topic(("glossary", Pick("Which", True)), str, "In the club's words"),
    "Other numbers": Topic((), Ruleset),
}
_NOT_NUMBERS = {"game_edition", "only_warn", "known_breaches", "added"}


class Amendment(NamedTuple):
    part: Part
    """Its value is a tree from the top of `house_rules`."""
    path: Path
    """As far as it has been named."""


def house_rule(fields: Fields, address: Path, topic: Topic) -> Amendment:
    rules = fields.referee.rules
    part, path = Part(), list[str]()
    now: Any = rules
    siblings: Json = {}
    for depth, step in enumerate(topic.path):
        if isinstance(step, str):
            path.append(step)
            now = getattr(now, step, None)
            continue
        known = rules.items if path[-1] == "prices" else now
        if path[-1] == "glossary":
            known = sorted({*now, *card_terms(rules)})
        names = {name: name for name in known or ()}
        name = part.include(fields.name((*address, str(depth)), step.label, names, step.may_be_new))
        if not name:
            return Amendment(part, tuple(path))
        path.append(name)
        siblings, now = now, find(name, now)
    if topic.holds is Ruleset:
        value = part.include(fields.block(Ruleset, address, rules, _numbers(rules)))
    else:
        value = part.include(
            fields.named_value(topic.holds, (*address, "is"), topic.label, now, siblings)
        )
    for key in reversed(path) if value is not None else ():
        value = {key: value}
    part.value = value
    return Amendment(part, tuple(path))


def _numbers(rules: Ruleset) -> list[str]:
    """The keys of a ruleset that are no listing, and so have no topic of their own."""
    keys: Json = vars(rules)
    return [k for k in Ruleset.model_fields if not (k in _NOT_NUMBERS or isinstance(keys[k], dict))]
