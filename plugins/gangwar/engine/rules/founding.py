"""How a gang joins the campaign: newly founded, or as it stands."""

from collections.abc import Callable, Iterable
from functools import partial

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.hooks import Hook
from gangwar.engine.asking.pools import Named, Objection
from gangwar.engine.asking.referee import Referee
from gangwar.engine.asking.side import Side
from gangwar.engine.asking.steps import Step
from gangwar.engine.model.events.belongings import TerritoryGained
from gangwar.engine.model.events.gangs import Credits, FellShort, Founded, RecordAdjusted
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.economy.purse import Purse, change_reputation, earn, pay
from gangwar.engine.rules.fighters.composition import no_slot_for_veteran, too_many_heroes
from gangwar.engine.rules.fighters.hiring import any_fighter, buy_for, hire_new
from gangwar.engine.rules.fighters.pets import choose_owner
from gangwar.engine.rules.fighters.ratios import out_of_ratio
from gangwar.engine.rules.fighters.recruiting import (
    enlist,
    equip,
    fighter_type,
    keep_skills,
    second_leader,
    title_of,
    unused_name,
)
from gangwar.engine.rules.fighters.veterans import apply_past, remove_lacking
from gangwar.engine.rules.kit.gear import add_unpaid, stock
from gangwar.engine.rules.kit.loadouts import Loadouts, judge_loadouts
from gangwar.engine.rules.territory.holdings import new_territory, take_territory
from gangwar.engine.rules.territory.transfers import settle_in
from gangwar.names import an, both, fold
from gangwar.problems import Code, Fault
from gangwar.schema.gang import GangFile, Gear, Opening, Recruit
from gangwar.schema.rules.catalogue import FighterType, GangType
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.territories import TerritoryType

GANG_BARS = Hook[Callable[[Referee, GangType], Fault | None]]()
"""Why a gang type may not play in this campaign."""


def may_play(referee: Referee, kind: GangType) -> bool:
    return not any(bars(referee, kind) for bars in referee.hooks[GANG_BARS])


def gang_type_pool(rules: Ruleset) -> Named[GangType]:
    hint = "A club's own gang types go under `house_rules`."
    return Named(rules.gang_type_index, "a gang type", Code.UNKNOWN_TYPE, hint)


def admit(ask: Ask[GangFile]) -> None:
    """Enter a gang, and check that its type and its player may join."""
    side = ask.side
    referee, gang, rules = side.referee, side.gang, side.rules
    side.notes(Purse).on_account = True
    side.notes(Loadouts).as_it_stands = bool(ask.data.opening)
    ask.record(Founded())
    for bars in referee.hooks[GANG_BARS]:
        ask.object(bars(referee, side.type), "type")
    theirs = [other for other in side.state.same_player(gang) if not other.withdrawn]
    if len(theirs) > rules.gangs_per_player:
        message = (
            f"{gang.player} plays {both(g.name for g in theirs)}, "
            f"and the most is {rules.gangs_per_player}."
        )
        fault = Fault(Code.TOO_MANY_GANGS, message, "Check `player`, or withdraw one.")
        ask.object(fault, "player")


def endow(ask: Ask[GangFile]) -> None:
    """Give a gang its first credits, Reputation and territory, or those of its `opening`."""
    opening, rules = ask.data.opening, ask.side.rules
    if opening:
        ask.part("opening", _open)
        if ask.data.starting_credits is not None:
            message = "A gang with an `opening` has its credits there."
            ask.report(Fault(Code.SPARE_ANSWER, message, "Remove it."), "starting_credits")
    else:
        earn(ask, starting_purse(ask, rules.starting_credits), "the starting purse")
        change_reputation(ask, rules.starting_reputation)
    if not opening or opening.territories is None:
        grant(ask, starting_territories(ask.side))


def starting_purse(ask: Ask[GangFile], usual: int) -> int:
    """The `usual` credits, unless the gang's file states others, which is noted."""
    stated = ask.data.starting_credits
    if stated is None or stated == usual:
        return usual
    message = f"{ask.side.gang.name} starts with {stated} credits, where the rules say {usual}."
    hint = "It is for the Arbitrator to grant that."
    ask.report(Fault(Code.STATED_PURSE, message, hint), "starting_credits")
    return stated


def starting_territories(side: Side) -> list[TerritoryType]:
    listed = (side.rules.territory_index.get(fold(name)) for name in side.type.starting_territories)
    return list(filter(None, listed))


def grant(ask: AnyAsk, territories: Iterable[TerritoryType]) -> None:
    for kind in territories:
        ask.record(TerritoryGained(new_territory(ask, kind.name)))


def _open(ask: Ask[Opening]) -> None:
    opening = ask.given
    earn(ask, opening.credits, "the opening purse")
    if opening.credits < 0:
        message = f"{ask.side.gang.name} joins {-opening.credits} credits in debt."
        ask.report(Fault(Code.OVERDRAWN, message, "Check the sign."), "credits")
    reputation = opening.reputation
    change_reputation(ask, ask.side.rules.starting_reputation if reputation is None else reputation)
    if any(record := (opening.wins, opening.draws, opening.losses)):
        ask.record(RecordAdjusted(*record))
    if opening.territories:
        ask.each("territories", take_territory)


def muster(
    ask: Ask[GangFile],
    is_veteran: Callable[[Recruit], bool] | None = None,
    seat_veteran: Callable[[Ask[Recruit]], Fighter] | None = None,
) -> None:
    """Fill the roster. Unless a format says otherwise, veterans are marked, or in an `opening`."""
    opening = ask.data.opening

    def seasoned(data: Recruit) -> bool:
        return is_veteran(data) if is_veteran else bool(opening) or data.veteran

    def join(inner: Ask[Recruit]) -> tuple[Ask[Recruit], Fighter]:
        seat = seat_veteran or (add_veteran if opening else hire_veteran)
        if not seasoned(inner.data):
            seat = partial(hire_new, founding=True)
        if (fighter := seat(inner)).category == "special":
            inner.allow("owner")
        return inner, fighter

    def place_in_line(data: Recruit) -> int:
        """The order of joining: a Leader with upgrades for the gang, veterans, then the rest."""
        title = title_of(ask.side, data) if data.upgrades else None
        leads = data.upgrades and (data.category or (title and title.kind.category)) == "leader"
        return 0 if leads else 1 if seasoned(data) else 2

    places = {id(data): place_in_line(data) for data in ask.data.fighters}
    joined = ask.each("fighters", join, only=lambda data: places[id(data)] == 0)
    joined += ask.each("fighters", join, only=lambda data: places[id(data)] == 1)
    offers = any_fighter("Add a fighter")
    joined += ask.each("fighters", join, lambda: offers, lambda data: places[id(data)] == 2)
    # A pet may be listed ahead of its owner.
    for inner, fighter in filter(None, joined):
        if fighter.category == "special":
            inner.run(partial(choose_owner, pet=fighter))


def add_veteran(ask: Ask[Recruit], objection: Objection[FighterType] | None = None) -> Fighter:
    """Add a fighter who has a past, without paying for them."""

    def in_the_way(kind: FighterType) -> Fault | None:
        if ask.data.dead:
            return None
        return second_leader(ask.side.gang, kind.category) or (objection and objection(kind))

    kind = fighter_type(ask, in_the_way, founding=True)
    specialist = ask.given.specialist or ask.data.category == "specialist"
    specialist |= bool((title := title_of(ask.side, ask.data)) and title.specialist)
    fighter = enlist(ask, kind, unused_name(ask), specialist, fee=None)
    keep_skills(ask, fighter, asked=True)
    remove_lacking(ask, fighter)
    equip(ask, fighter, lambda inner: add_unpaid(inner, fighter))
    apply_past(ask, fighter)
    return fighter


def hire_veteran(ask: Ask[Recruit]) -> Fighter:
    """Add a fighter who has a past to a new gang, which pays their whole value."""
    side = ask.side
    fighter = add_veteran(ask, lambda kind: no_slot_for_veteran(side.gang, kind, side.rules))
    if fighter.on_roster:
        pay(ask, fighter.value, fighter.name)
    return fighter


def _stock(ask: Ask[GangFile]) -> None:
    def stash(inner: Ask[Gear]) -> None:
        if ask.data.opening:
            add_unpaid(inner, None)
        else:
            buy_for(inner, None, founding=True)

    stock(ask, "stash", None, stash)


def _inspect(ask: Ask[GangFile]) -> None:
    side = ask.side
    gang = side.gang
    judge_loadouts(ask)
    if not gang.leader and side.type.has_leader:
        leaders = [
            kind.name for kind in side.type.fighter_types.values() if kind.category == "leader"
        ]
        hint = f"Add {an(leaders[0])}." if leaders else "Give one fighter `category: leader`."
        ask.object(Fault(Code.NO_LEADER, f"{gang.name} has no Leader.", hint), "fighters")
    if ask.data.opening:
        return
    ask.object(too_many_heroes(gang, side.rules) or out_of_ratio(gang, side.rules), "fighters")
    if gang.credits < 0:
        events = [entry.event for entry in side.referee.entries]
        purse = sum(max(0, event.amount) for event in events if isinstance(event, Credits))
        spent = purse - gang.credits
        message = f"{gang.name} spends {spent} credits, {-gang.credits} more than its {purse}."
        fault = Fault(Code.OVERSPEND, message, "Take fewer fighters or less gear.")
        if not ask.object(fault, "fighters"):  # A waived overspend is a real debt.
            ask.record(FellShort(-gang.arrears))


BOONS = Step("founding", "Founding", settle_in)
STASH = Step("stash", "Stash", _stock)
INSPECTION = Step("founding", "Founding", _inspect)
