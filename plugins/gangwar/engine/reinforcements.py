"""Fighters whom a territory gives for nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from gangwar.engine.asking import Ask
from gangwar.engine.doubts import Topic
from gangwar.engine.hiring import DESCRIBE
from gangwar.engine.ledger import ItemGained, Noted, Recast, SkillsChanged
from gangwar.engine.pools import Fighters, Named
from gangwar.engine.recruiting import (
    barred,
    choose_skills,
    enlist,
    equip,
    fighter_type,
    most_converts,
    not_primary,
    unused_name,
)
from gangwar.engine.referee import Side
from gangwar.engine.roster import absent, ineligible
from gangwar.engine.state import Fighter
from gangwar.engine.trading import (
    cannot_carry,
    copies,
    free_item,
    named_item,
    on_list,
    own_prices,
    worth,
)
from gangwar.engine.veterans import refuse_past, relive
from gangwar.engine.wording import an
from gangwar.names import both, counted, find, fold
from gangwar.problems import Code, Fault
from gangwar.schema.catalogue import FighterType, ItemType, TerritoryType
from gangwar.schema.dice import D6
from gangwar.schema.tables import Recruits


@dataclass
class _Draft:
    """One row's recruits, and how much of it is left."""

    terms: Recruits
    places: int
    credits: int


def settlement(ask: Ask, kind: TerritoryType) -> None:
    comes = ask.die("roll", D6, kind.name) >= kind.target
    _muster(
        ask, kind.recruits if comes else (), "A volunteer came forward" if comes else "Nobody came"
    )


def converts(ask: Ask, kind: TerritoryType) -> None:
    side = ask.side
    ask.rests_on |= Topic.ROSTER
    held = sum(
        fighter.category == fighter.type.category
        and any(_suits(side, fighter.type, t) for t in kind.recruits)
        for fighter in side.gang.roster
    )
    most = most_converts(side, kind)
    if full := most is not None and held >= most:
        who = both(terms.who for terms in kind.recruits)
        message = f"{kind.name} gives {an(who)} only to a gang with fewer than {most}."
        ask.object(Fault(Code.NO_SLOT, message, "Remove the entry."))
    _muster(ask, kind.recruits, "A convert came forward", capped=full)


def reinforcements(ask: Ask, kind: TerritoryType) -> None:
    side = ask.side
    ask.rests_on |= Topic.ROSTER
    size = len(side.gang.roster)
    if table := find(kind.table or "", side.rules.tables):
        row = ask.row("roll", table, f"{kind.name}, less {size} on the roster,", modifier=-size)
        _muster(ask, row.recruits, f"{row.name}, with {size} on the roster")
        if row.promote:
            _promote(ask, row.promote)


def _promote(ask: Ask, type_name: str) -> None:
    def objection(fighter: Fighter) -> Fault | None:
        if fighter.category == "ganger" and fold(fighter.type.name).endswith(fold(type_name)):
            return absent(fighter)
        return ineligible(fighter, f"only a plain {type_name} is promoted here")

    if fighter := ask.maybe(
        "promote", f"the {type_name} to promote", Fighters(ask.side.gang), objection
    ):
        ask.record(Recast(fighter, "specialist"))
        _first_skill(ask, fighter)


def _first_skill(ask: Ask, fighter: Fighter) -> None:
    rules = ask.side.rules

    def objection(skill: str) -> Fault | None:
        return not_primary(skill, fighter.type, rules) if fighter.type.primary else None

    pool, label = Named(rules.skill_index, "a skill"), f"{fighter.name}'s Primary skill"
    if skills := ask.several("take", label, pool, objection, most=1):
        ask.record(SkillsChanged(fighter, tuple(skills)))
    else:
        message = f"{fighter.name} is owed a Primary skill, as a new Specialist."
        ask.report(Fault(Code.ADVANCE_OWED, message, "Name it here, under `take`."), "take")


def _suits(side: Side, kind: FighterType, terms: Recruits) -> bool:
    if terms.type and fold(kind.name).endswith(fold(terms.type)):
        return True
    return kind.category == terms.category and (
        not terms.type or fold(kind.name) in side.gang.described or not _is_listed(side, kind)
    )


def _is_listed(side: Side, kind: FighterType) -> bool:
    return side.rules.fighter_type_index.get(side.gang.type, {}).get(fold(kind.name)) == kind


def _muster(ask: Ask, offered: Sequence[Recruits], result: str, capped: bool = False) -> None:
    drafts = [_Draft(terms, terms.count, terms.allowance) for terms in offered]
    if ask.rolled:
        ask.record(Noted(f"{result}."))
    elif ask.trial:
        return

    def more() -> list[tuple[str, dict[str, str]]]:
        return [("Add a free recruit", {}), DESCRIBE] if any(d.places > 0 for d in drafts) else []

    ask.each("recruits", lambda inner: _recruit(inner, drafts, capped), more)


def _recruit(ask: Ask, drafts: list[_Draft], capped: bool) -> None:
    side = ask.side

    def place_for(kind: FighterType) -> _Draft | None:
        return next((d for d in drafts if d.places > 0 and _suits(side, kind, d.terms)), None)

    def objection(kind: FighterType) -> Fault | None:
        if place_for(kind):
            return None if capped else barred(side, kind)
        gives = both(counted(d.terms.count, d.terms.who) for d in drafts) if drafts else "nobody"
        message = f"{ask.rule} gives {gives} this time, so there is no place for this {kind.name}."
        return Fault(Code.OVER_ALLOWANCE, message, "Remove the recruit, or check the roll.")

    kind = fighter_type(ask, objection)
    name = unused_name(ask)
    refuse_past(ask)
    draft = place_for(kind)
    fighter = enlist(ask, kind, name)
    choose_skills(ask, fighter)
    issued = [free_item(side, item, fighter) for item in draft.terms.kit] if draft else []
    for item in issued:
        ask.record(ItemGained(item, fighter))
    if draft:
        draft.places -= 1
    spare = [item.name for item in issued]
    equip(ask, fighter, lambda inner: _gear(inner, fighter, draft, spare))
    relive(ask, fighter)


def _gear(ask: Ask, fighter: Fighter, draft: _Draft | None, issued: list[str]) -> None:
    side = ask.side

    def over(cost: int) -> Fault | None:
        if draft is None or cost <= draft.credits or draft.credits < 0:
            return None
        allowance = draft.terms.allowance
        message = (
            f"{ask.rule} allows {allowance} credits of gear, "
            f"and this makes {allowance - draft.credits + cost}."
        )
        return Fault(Code.OVER_ALLOWANCE, message, "Take less. More can go under `buy`.")

    def off_list(item: ItemType) -> Fault | None:
        if item.name in issued or not _is_listed(side, fighter.type):
            return None
        if on_list(fighter, item) if fighter.type.equipment is not None else own_prices(side, item):
            return cannot_carry(side.rules, fighter, item)
        message = f"{item.name} is not on the list of {an(fighter.type.name)}."
        return Fault(Code.NOT_ON_SALE, message, "A free recruit's gear comes from that list.")

    def preview(item: ItemType) -> tuple[str, Fault | None]:
        cost = worth(side, item, fighter)
        return f"{cost} credits", over(cost)

    kind = named_item(ask, off_list, preview)
    for item in copies(ask, kind, fighter):
        if item.name in issued:  # The report repeats what the recruit comes with.
            issued.remove(item.name)
            continue
        ask.object(over(item.value))
        ask.record(ItemGained(item, fighter))
        if draft:
            draft.credits -= item.value
