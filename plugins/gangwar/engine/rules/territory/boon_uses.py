"""The rule for an entry under `use` whose territory gives boons."""

from collections.abc import Sequence

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.questions import Picking, Proposal
from gangwar.engine.model.events.gangs import Noted
from gangwar.engine.rules.fighters.hiring import hire_new
from gangwar.engine.rules.territory.boons import boons_of, vacancies
from gangwar.engine.rules.territory.gambling import gamble
from gangwar.engine.rules.territory.income import collect
from gangwar.engine.rules.territory.remedies import cure
from gangwar.engine.rules.territory.use import Uses
from gangwar.names import an, either, sentence
from gangwar.problems import Code, Fault
from gangwar.schema.dice import D6
from gangwar.schema.entries import Use
from gangwar.schema.fighters import Category, show_category
from gangwar.schema.gang import Recruit
from gangwar.schema.rules.catalogue import FighterType
from gangwar.schema.rules.territories import TerritoryType


def _use_boons(ask: Ask[Use], kind: TerritoryType) -> None:
    boons = boons_of(kind, ask.side.gang, ask.side.rules)
    if boons.income:
        collect(ask, boons.income)
    if boons.wager:
        gamble(ask, boons.wager)
    if boons.remedy and boons.remedy.cures and (ask.data.cure or not boons.pays):
        cure(ask)
    if boons.volunteers:
        _volunteers(ask, boons.volunteers)
    elif boons.retainers:
        _retainers(ask, boons.retainers.type, offered=boons.pays)


def _volunteers(ask: Ask[Use], categories: Sequence[Category]) -> None:
    side, count, label = ask.side, len(categories), f"the roll for a recruit at the {ask.rule}"
    wanted = ask.data.recruits or ask.data.recruit_roll is not None
    dice = ask.dice("recruit_roll", D6, label, count if wanted else 0, count)
    able = categories[: dice.count(max(D6.faces))]
    who = an(either(map(show_category, able))) if able else "nobody"
    if dice:
        ask.record(Noted(f"The {ask.rule} offered {who}."))

    def no_place(kind: FighterType) -> Fault | None:
        if kind.category in able and not side.used[ask.territory, "volunteer"]:
            return None
        message = f"The {ask.rule} gives {who} this time, so there is no place for this one."
        return Fault(Code.OVER_ALLOWANCE, message, "Remove the recruit, or check the roll.")

    def join(inner: Ask[Recruit]) -> None:
        hire_new(inner, founding=False, gift=no_place)
        inner.side.used[ask.territory, "volunteer"] += 1

    drafts: list[Proposal] = [(Picking("Add a free recruit", "fighters"), {})] if able else []
    ask.each("recruits", join, lambda: drafts, most=1)


def _retainers(ask: Ask[Use], type_name: str, offered: bool) -> None:
    """Take on the retainers that a `use` entry lists. A form offers them under `hire`."""

    def no_place(kind: FighterType) -> Fault | None:
        if any(vacancies(ask.side, kind)):
            return None
        message = f"The {ask.rule} has no place for this {kind.name}."
        return Fault(Code.OVER_ALLOWANCE, message, f"It gives {an(type_name)}, if one is lacking.")

    if not (ask.data.recruits or offered):
        message = f"The {ask.rule} pays nothing, and this names no {type_name} to join."
        hint = f"Remove it. {sentence(an(type_name))} under `hire` costs nothing."
        ask.refuse(Fault(Code.SPARE_ANSWER, message, hint))
    ask.each("recruits", lambda inner: hire_new(inner, founding=False, gift=no_place))


BOONS: Uses = {"boons": _use_boons}
BOONS_FOR_THE_DEAD: Uses = {"boons for the dead": _use_boons}
PAID_AFTER_BATTLES = (
    *("income", "wager", "reputation", "volunteers", "retainers"),
    *("equipment", "supply", "haggle", "remedy"),
)
"""The kinds of boon that a format pays if it has `BOONS`, `BOONS_FOR_THE_DEAD` and Haggle."""
