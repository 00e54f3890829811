"""Hiring fighters, with their gear."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Objection
from gangwar.engine.asking.questions import Picking, Proposal
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.belongings import ItemGained
from gangwar.engine.model.events.fighters import ForHire, Joined, Retained
from gangwar.engine.model.events.growth import Revalued
from gangwar.engine.model.state import Fighter, Gang, State, id_of
from gangwar.engine.rules.economy.purse import Purse, pay, pay_from_tab, price_tag, share
from gangwar.engine.rules.fighters.changing_gangs import new_record
from gangwar.engine.rules.fighters.composition import too_many_heroes
from gangwar.engine.rules.fighters.pets import choose_owner
from gangwar.engine.rules.fighters.ratios import out_of_ratio
from gangwar.engine.rules.fighters.recruiting import (
    barred,
    choose_skills,
    enlist,
    equip,
    fighter_type,
    title_of,
    unused_name,
)
from gangwar.engine.rules.fighters.roster import Departures, set_status
from gangwar.engine.rules.fighters.veterans import apply_past, refuse_past
from gangwar.engine.rules.kit.carrying import cannot_carry, comes_equipped
from gangwar.engine.rules.kit.gear import add_unpaid, named_item, new_items
from gangwar.engine.rules.kit.prices import SaleTerms, too_rare, worth
from gangwar.engine.rules.leadership.succession import Succession
from gangwar.engine.rules.territory.boons import vacancies
from gangwar.names import an, counted, find, fold, sentence
from gangwar.problems import Code, Fault
from gangwar.schema.fighters import RANK_AND_FILE
from gangwar.schema.gang import Gear, Recruit
from gangwar.schema.rules.catalogue import FighterType, ItemType
from gangwar.schema.rules.ruleset import Ruleset

DESCRIBE: Proposal = ("Describe a fighter whose type is not listed", {"rules": []})
"""An empty list marks the entry, and answers nothing for the player."""


def hire(ask: Ask[Recruit]) -> None:
    if ask.data.type is None and (ousted := _ousted(ask)):
        _hire_ousted(ask, ousted)
    elif ask.data.type is None and (former := _former_hired_gun(ask.side.gang, ask.data.name)):
        _hire_again(ask, former)
    else:
        choose_owner(ask, hire_new(ask, founding=False))


def hires(side: Side) -> list[Proposal]:
    """The entries that a form offers under `hire`."""
    rules, state = side.rules, side.state
    ousted = [
        (f"Hire {f.name}, once Leader of {old.name}, for {ousted_fee(f, rules)}", {"name": f.name})
        for f in for_hire(state)
        if (old := state.gangs.get(f.ousted_from or ""))
    ]
    again = [
        (f"Hire {f.name} again, for {0 if f.type.contract else f.value}", {"name": f.name})
        for f in side.gang.departed
        if _former_hired_gun(side.gang, f.name) is f
    ]
    free = [
        (f"Hire {an(terms.type)} from the {territory.name}, for nothing", {"type": terms.type})
        for territory, terms in vacancies(side)
    ]
    return any_fighter("Hire a fighter", *free, *ousted, *again)


def any_fighter(label: str, *others: Proposal) -> list[Proposal]:
    """The offers to pick a fighter of a listed type or to describe one, with any others between."""
    return [(Picking(label, "fighters"), {}), *others, DESCRIBE]


def for_hire(state: State) -> list[Fighter]:
    return [state.fighters[fighter] for fighter in state.for_hire]


def _former_hired_gun(gang: Gang, name: str | None) -> Fighter | None:
    """The Hired Gun of this name who has left the gang, unless they are an ousted Leader."""
    fighter = gang.fighters.get(fold(name or ""))
    if not fighter or fighter.category != "hired-gun" or fighter.ousted_from or fighter.transferred:
        return None
    return fighter if fighter.status in ("left", "retired") else None


def _hire_again(ask: Ask[Recruit], fighter: Fighter) -> None:
    """Hire back a Hired Gun, paying for the gear that they bring as well."""
    ask.allow("name")
    ask.object(barred(ask.side, fighter.type) or _no_contract(ask, fighter.type), "name")
    if not fighter.type.contract:
        pay_from_tab(ask, fighter.price, fighter.name)
        pay(ask, fighter.value - fighter.price, f"{fighter.name}'s gear")
    set_status(ask, fighter, "active")


def hire_new(
    ask: Ask[Recruit],
    founding: bool,
    gift: Objection[FighterType] | None = None,
    discount: int | None = None,
) -> Fighter:
    """Hire a new fighter, with their gear.

    With `gift`, the fighter costs nothing, and `gift` objects to any type that is not given.
    """
    side = ask.side
    gang, rules = side.gang, side.rules

    def objection(kind: FighterType) -> Fault | None:
        if any(vacancies(side, kind)):
            return None
        if not gift and _replaces_someone(side, kind):
            return barred(side, kind)
        if gift:
            return gift(kind) or barred(side, kind)
        if not kind.for_hire:
            outsider = kind.name in rules.hirelings
            hint = "Hire another." if outsider else "Only a territory gives one."
            return Fault(Code.NOT_FOR_HIRE, f"{sentence(an(kind.name))} is not for hire.", hint)
        outnumbers = (kind.category == "champion" or kind.counts_as_hero) and not founding
        return (
            barred(side, kind)
            or _no_contract(ask, kind)
            or too_rare(side, sentence(an(kind.name)), kind.rarity)
            or (too_many_heroes(gang, rules, joining=1) if outnumbers else None)
            or (None if founding else out_of_ratio(gang, rules, kind))
        )

    def fee_for(kind: FighterType) -> int:
        if discount is not None:
            return max(0, kind.price - discount)
        if gift or any(vacancies(side, kind)) or _replaces_someone(side, kind):
            return 0
        return hire_price(side, kind) if ask.data.price is None else kind.price

    def preview(kind: FighterType) -> tuple[int, Fault | None]:
        free = side.notes(Purse).tab + gang.grant
        return price_tag(side, fee_for(kind), an(kind.name), free)

    kind = fighter_type(ask, objection, preview, founding)
    name = unused_name(ask)
    specialist = _as_specialist(ask, kind, founding)
    comes_with = {"advances": kind.counts_as_hero, "xp": ask.data.xp == kind.xp}
    refuse_past(ask, but=[key for key, allowed in comes_with.items() if allowed])
    patron, terms = next(vacancies(side, kind), (None, None))
    fighter = enlist(ask, kind, name, specialist, fee_for(kind))
    if not (gift or patron) and _replaces_someone(side, kind):
        side.used["replacement"] += 1
    if patron:
        ask.record(Retained(fighter.id, patron))
    if fighter.category == "leader":
        side.notes(Succession).happened = True
    choose_skills(ask, fighter)
    if kind.contract:
        equip(ask, fighter, lambda inner: add_unpaid(inner, fighter))
        ask.record(Revalued(fighter.id, kind.contract.rating - fighter.value))
    elif terms and terms.allowance:
        equip(ask, fighter, lambda inner: _free_gear(inner, fighter, terms.allowance))
    else:
        equip(ask, fighter, lambda inner: buy_for(inner, fighter, founding))
    apply_past(ask, fighter, new=True)
    if kind.counts_as_hero:
        pay(ask, sum(advance.value for advance in fighter.advances), f"{name}'s advancements")
    return fighter


def _replaces_someone(side: Side, kind: FighterType) -> bool:
    """Whether a new fighter comes free, in place of one who has just died or retired."""
    if not (side.type.replacement and kind.is_named((side.type.replacement,))):
        return False
    left = (f for f in side.notes(Departures).fighters if f.gang is side.gang and f.standard)
    return side.used["replacement"] < sum(f.status in ("dead", "retired") for f in left)


def hire_price(side: Side, kind: FighterType) -> int:
    """What a gang pays for a type, without gear. Its gang type may have a discount."""
    discounted = find(kind.name, side.type.discounts)
    described = fold(kind.name) in side.gang.described
    return kind.price if discounted is None or described else discounted


def _no_contract(ask: Ask[Recruit], kind: FighterType) -> Fault | None:
    """Why a Bounty Hunter will not come for this battle."""
    side, gang = ask.side, ask.side.gang
    if not kind.contract:
        return None
    enemies = [f for enemy in side.battle.enemy_gangs for f in enemy.roster]
    if "hire_before" not in ask.path:
        terms, hint = "for one battle", "Write it under that battle's `hire_before`."
    elif gang.reputation < kind.contract.reputation:
        terms = f"to a gang with Reputation {kind.contract.reputation}"
        hint = f"{gang.name} has {gang.reputation}."
    elif wanted := [f.name for f in gang.roster if f.bounty is not None]:
        terms, hint = "to a gang with no wanted fighter", f"Lift the bounty on {wanted[0]} first."
    elif all(fighter.bounty is None for fighter in enemies):
        terms, hint = "for a wanted enemy", "Post a bounty on one of that gang first."
    else:
        return None
    return Fault(Code.NOT_FOR_HIRE, f"{sentence(an(kind.name))} comes only {terms}.", hint)


def _as_specialist(ask: Ask[Recruit], kind: FighterType, founding: bool) -> bool:
    side = ask.side
    allowed = side.rules.composition.founding_specialists if founding else 0
    full = side.used["specialist"] >= allowed
    if kind.category in RANK_AND_FILE and founding and (ask.data.specialist or not full):
        wanted = ask.flag("specialist", "hired as a Specialist")
    else:
        wanted = ask.given.specialist
    wanted |= bool((title := title_of(side, ask.data)) and title.specialist)
    if not (wanted or ask.data.category == "specialist" or kind.category == "specialist"):
        return False
    if full and "specialist" in side.rules.game.categories:
        message = (
            f"A new gang hires at most {counted(allowed, 'Specialist')}."
            if founding
            else "A Specialist is hired only at founding."
        )
        hint = "Others become Specialists by advancement."
        ask.object(Fault(Code.NO_SLOT, message, hint), "specialist")
    ask.side.used["specialist"] += 1
    return True


def buy_for(ask: Ask[Gear], holder: Fighter | None, founding: bool) -> None:
    """Buy gear along with a fighter, or for a new gang's Stash."""
    side = ask.side
    sale = SaleTerms(side, holder, ask.data.price is not None, hiring=True, founding=founding)

    def objection(item: ItemType) -> Fault | None:
        unsold = sale.unsold(item, ask.data.master_crafted)
        if not holder:
            return unsold
        rules = side.rules
        return comes_equipped(rules, holder, item) or unsold or cannot_carry(rules, holder, item)

    def preview(item: ItemType) -> tuple[int, Fault | None]:
        price, short = sale.tag(item)
        return price, short or _over_allowance(holder, worth(side, item, holder), most)

    most = holder.type.most_gear if holder else None
    kind = named_item(ask, objection, sale.tag if most is None else preview, sale=sale)
    for item in new_items(ask, kind, holder, sale):
        ask.object(_over_allowance(holder, item.value, most))
        sale.settle(ask, kind, [item], sale.cost(kind, item))
        ask.record(ItemGained(item, id_of(holder)))


def _free_gear(ask: Ask[Gear], fighter: Fighter, allowance: int) -> None:
    """Add gear that comes free with a fighter, up to an allowance."""
    side = ask.side
    sale = SaleTerms(side, fighter, ask.data.price is not None, hiring=True)

    def preview(item: ItemType) -> tuple[int, Fault | None]:
        return (cost := worth(side, item, fighter)), _over_allowance(fighter, cost, allowance)

    for item in new_items(ask, named_item(ask, sale.unsold, preview), fighter, sale):
        ask.object(_over_allowance(fighter, item.value, allowance))
        ask.record(ItemGained(item, fighter.id))


def _over_allowance(fighter: Fighter | None, cost: int, allowance: int | None) -> Fault | None:
    if not fighter or allowance is None:
        return None
    if (total := cost + sum(item.value for item in fighter.gear)) <= allowance:
        return None
    message = f"{fighter.name} may have {allowance} credits of gear, and this makes {total}."
    return Fault(Code.OVER_ALLOWANCE, message, "Take less.")


def ousted_fee(fighter: Fighter, rules: Ruleset) -> int:
    """What another gang pays to hire an ousted Leader."""
    return share(fighter.value, rules.challenges.hire_percent, rules)


def _ousted(ask: Ask[Recruit]) -> Fighter | None:
    """The embittered Leader whom an entry hires, by its `name` or by `formerly`."""
    names = {fold(name) for name in (ask.data.name or "", *ask.data.formerly)}
    offered = [
        fighter
        for fighter in for_hire(ask.side.state)
        if names & {fold(fighter.name), fold(f"{fighter.gang.id}/{fighter.name}")}
    ]
    return min(offered, key=lambda fighter: fighter.ousted_from == ask.side.gang.id, default=None)


def _hire_ousted(ask: Ask[Recruit], ousted: Fighter) -> None:
    side = ask.side
    gang, price = side.gang, ousted_fee(ousted, side.rules)
    if ousted.ousted_from == gang.id:
        message = f"{ousted.name} was ousted from {gang.name}, and works for anyone but them."
        ask.object(Fault(Code.NOT_FOR_HIRE, message, "Hire someone else."))
    typed = ask.given.name
    name = typed if typed and ask.given.formerly else ousted.name
    namesake = gang.fighters.get(fold(name))
    if namesake and not (namesake.ousted_from == ousted.ousted_from and not namesake.on_roster):
        message = f"{gang.name} has had a fighter called {name} already."
        hint = f"Hire them under another, as `{{name: New Name, formerly: {ousted.name}}}`."
        ask.refuse(Fault(Code.DUPLICATE_NAME, message, hint), "name")
    pay_from_tab(ask, price, name)
    ask.record(ForHire(ousted.id, offered=False), ousted.gang)
    hired = new_record(ousted, gang, name, "hired-gun")
    ask.record(Joined(hired.id, hired, "Hired Gun", paid=price))
