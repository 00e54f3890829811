"""Post-battle actions."""

from collections.abc import Callable, Collection
from typing import Any

from gangwar.engine.asking import Ask
from gangwar.engine.captives import held_by, not_held, sell
from gangwar.engine.composition import no_slot_for_veteran, serving_as
from gangwar.engine.doubts import Topic
from gangwar.engine.equipment import take_from_stash
from gangwar.engine.injuries import treat
from gangwar.engine.ledger import Bounty, ItemLost, Noted, Recast
from gangwar.engine.pools import Fighters, Named, Objection
from gangwar.engine.purse import change_reputation, earn, pay
from gangwar.engine.referee import Side
from gangwar.engine.roster import gone, ineligible, set_status, unavailable
from gangwar.engine.state import Fighter
from gangwar.engine.turns import no_turn, take_turn, via
from gangwar.engine.wording import an
from gangwar.names import either, fold
from gangwar.problems import Code, Fault
from gangwar.schema.catalogue import Behaviour, TerritoryType
from gangwar.schema.dice import D3, D6, TWO_D6
from gangwar.schema.fighters import show_category


def act(ask: Ask) -> None:
    ask.rule = ask.heading("action", "the action", _NAMES)
    _ACTIONS[ask.rule](ask)


def offers(side: Side) -> list[tuple[str, dict[str, Any]]]:
    markets = dict.fromkeys(territory.name for territory in side.holdings("marketplace"))
    return [(name, {"action": name}) for name in _ACTIONS] + [
        (f"{name} at the {market}", {"via": market, "action": name})
        for market in markets
        for name in ("Seek Rare Item", "Seek Buyer")
    ]


def _actor(ask: Ask, only: Collection[str] = ()) -> Fighter:
    side = ask.side
    categories = only or side.rules.composition.take_actions

    def objection(fighter: Fighter) -> Fault | None:
        if fighter.category not in categories:
            who = either(sorted(map(show_category, categories)))
            return gone(fighter) or ineligible(
                fighter, f"only {an(who)} takes the {ask.rule} action"
            )
        if fighter in side.used:
            return Fault(
                Code.ALREADY_BUSY,
                f"{fighter.name} has one action, and has taken it.",
                "Name someone else.",
            )
        return unavailable(side, fighter)

    fighter = ask.choose(
        "fighter", f"who takes the {ask.rule} action", Fighters(side.gang), objection
    )
    ask.use_up(fighter)
    return fighter


def _grounds(ask: Ask, behaviour: Behaviour, once: bool = True) -> list[TerritoryType]:
    """The rules of each copy that an action draws on. If `once`, it draws on them all together."""
    side = ask.side
    held = side.holdings(behaviour)
    listed = [kind for kind in side.rules.territories.values() if kind.behaviour == behaviour]
    if not listed:
        message = f"This campaign has no territory for {ask.rule}."
        ask.refuse(Fault(Code.NOT_HELD, message, "Remove the entry."))
    fault = no_turn(side, listed[0].name, held)
    if fault and held and once:
        fault = fault._replace(
            message=f"{ask.rule} is taken only once a sequence.", hint="Remove this entry."
        )
    ask.object(fault)
    fresh = [territory for territory in held if territory not in side.used] or held
    drawn_on = held if once else fresh[:1]
    for territory in drawn_on:
        ask.use_up(territory)
    ask.territory = drawn_on[0] if drawn_on else None
    return [territory.rules(side.rules) for territory in drawn_on] or listed[:1]


def _work_the_turf(ask: Ask) -> None:
    turf = _grounds(ask, "turf")[0]
    fighter = _actor(ask)
    held = len(ask.side.holdings("turf"))
    earn(ask, (ask.die("roll", D6, ask.rule) + held) * turf.credits, f"{fighter.name}'s rounds")


def _exploit_refinery(ask: Ask) -> None:
    [refinery] = _grounds(ask, "refinery", once=False)
    fighter = _actor(ask)
    earn(ask, ask.die("roll", D6, ask.rule) * refinery.credits, f"{fighter.name}'s rounds")


def _collect_residuals(ask: Ask) -> None:
    posts = _grounds(ask, "guilder post")
    fighter = _actor(ask)
    ask.rests_on |= Topic.TERRITORY
    dice = ask.dice("roll", D3, f"{ask.rule}, for each Post,", len(posts), len(posts))
    total = sum((die - 1) * post.credits for die, post in zip(dice, posts, strict=True))
    earn(ask, total, f"{fighter.name}'s rounds")


def _collect_winnings(ask: Ask) -> None:
    clubs = _grounds(ask, "fight club")
    fighter = _actor(ask, ("champion", "prospect"))
    ask.rests_on |= Topic.TERRITORY
    dice = ask.dice("roll", D6, f"{ask.rule}, for each Club,", len(clubs), len(clubs))
    bouts = list(zip(dice, clubs, strict=True))
    sixes = [club for die, club in bouts if die == 6]
    again = ask.dice("reroll", D6, f"{ask.rule}, for each 6,", len(sixes), len(sixes))
    jackpots = [club for die, club in zip(again, sixes, strict=True) if die == 6]
    credits = sum(club.credits for die, club in bouts if die >= club.target)
    earn(ask, credits + sum(club.bonus for club in jackpots), f"{fighter.name}'s rounds")
    lost = sum(club.reputation for die, club in bouts if die == 1)
    change_reputation(ask, sum(club.reputation for club in jackpots) - lost)


def _subject(
    ask: Ask, key: str, label: str, pool: Fighters, objection: Objection[Fighter]
) -> Fighter:
    """Whom an action is about. This comes first, so that it is not offered when there is nobody."""
    subject = ask.choose(key, label, pool, objection)
    _actor(ask)
    return subject


def _medical_escort(ask: Ask) -> None:
    side = ask.side

    def not_in_danger(fighter: Fighter) -> Fault | None:
        if not fighter.critical:
            message = f"{fighter.name} has no Critical Injury to treat."
            return gone(fighter) or Fault(
                Code.WRONG_STATE, message, "Check `injuries`, or remove the entry."
            )
        if fighter.captor not in (None, side.gang):
            return Fault(
                Code.NOT_AVAILABLE,
                f"{fighter.name} is a captive, out of the Doc's reach.",
                "Remove the entry.",
            )
        return None

    gangs = dict.fromkeys([side.gang, *(fighter.gang for fighter in side.wounded)])
    pool = Fighters(*gangs, offered=dict.fromkeys([*side.gang.roster, *side.wounded]))
    patient = _subject(ask, "patient", "the patient", pool, not_in_danger)
    if clinic := via(ask, "the Clinic, if one is used", "clinic"):
        take_turn(ask, clinic, "via")
    treat(ask, patient, clinic is not None)


def _guilders_favour(side: Side) -> int:
    return max((post.rules(side.rules).bonus for post in side.holdings("guilder post")), default=0)


def _sell_to_guilders(ask: Ask) -> None:
    side = ask.side
    captives = ask.several(
        "captives", "who is sold", held_by(side), lambda f: not_held(side.gang, f), 1
    )
    ask.fighters += tuple(captives)
    _actor(ask)
    for captive in captives:
        sell(ask, captive)
    if favour := _guilders_favour(side):
        earn(ask, favour, "the Guilder Post's favour")


def _pay_guilders(ask: Ask, what: str) -> int:
    stated: int = ask.value("credits", f"the price of {what}", "number")
    pay(ask, max(0, stated - _guilders_favour(ask.side)), what)
    return stated


def _buy_from_guilders(ask: Ask) -> None:
    gang = ask.side.gang

    def not_sold(fighter: Fighter) -> Fault | None:
        message = f"{fighter.name} was not sold to the Guilders."
        return (
            None
            if fighter.status == "sold"
            else Fault(Code.WRONG_STATE, message, "Name one who was.")
        )

    pool = Fighters(gang, offered=gang.fighters.values())
    fighter = _subject(ask, "target", "who is bought back", pool, not_sold)
    _pay_guilders(ask, f"{fighter.name}'s freedom")
    if fighter.category == "leader":  # Even where the slot is still empty.
        ask.record(Recast(fighter, "champion"))
    if fighter.category == "champion":
        rules = ask.side.rules
        ask.object(no_slot_for_veteran(gang, serving_as(fighter, rules), rules), "target")
    set_status(ask, fighter, "active")


def _post_bounty(ask: Ask) -> None:
    side = ask.side

    def own(fighter: Fighter) -> Fault | None:
        message = f"{fighter.name} is one of the gang's own."
        return gone(fighter) or (
            Fault(Code.NOT_ELIGIBLE, message, "Name an enemy.")
            if fighter.gang is side.gang
            else None
        )

    target = _subject(
        ask, "target", "who is wanted", Fighters(*side.referee.state.gangs.values()), own
    )
    amount = _pay_guilders(ask, f"a bounty on {target.name}")
    ask.record(Bounty(target, (target.bounty or 0) + amount), target.gang)


def _remove_bounty(ask: Ask) -> None:
    def not_wanted(fighter: Fighter) -> Fault | None:
        if fighter.bounty is not None:
            return None
        ask.rests_on |= Topic.ANY  # Any gang might have posted one.
        message = f"There is no bounty on {fighter.name}."
        return Fault(Code.WRONG_STATE, message, "Remove the entry.")

    pool = Fighters(*ask.side.referee.state.gangs.values())
    target = _subject(ask, "target", "whose bounty is lifted", pool, not_wanted)
    _pay_guilders(ask, f"lifting the bounty on {target.name}")
    ask.record(Bounty(target, None), target.gang)


def _shopper(ask: Ask) -> Fighter | None:
    """Who goes to market; nobody, where the gang has a Marketplace."""
    if ask.data.via and (market := via(ask, "the Marketplace", "marketplace")):
        take_turn(ask, market, "via")
        return None
    return _actor(ask)


def _seek_rare_item(ask: Ask) -> None:
    side, trade = ask.side, ask.side.rules.trade
    fighter = _shopper(ask)
    total = ask.die("roll", TWO_D6, ask.rule) + side.gang.reputation // trade.seek_reputation
    total += trade.seek_bonus.get(fighter.category, 0) if fighter else 0
    who = fighter.name if fighter else "The gang"
    ask.record(Noted(f"{who} found items of rarity up to {total}.", fighter))
    side.rarity = max(side.rarity, total)


def _seek_buyer(ask: Ask) -> None:
    trade = ask.side.rules.trade
    items = take_from_stash(ask, "sell", "what is sold", least=1)
    _shopper(ask)
    dice = ask.dice("roll", D6, f"{ask.rule}, for each item,", len(items), len(items))
    for item, die in zip(items, dice, strict=True):
        ask.rolled = ((D6, die),)
        offer = max(trade.least_sale, item.value - die * trade.haggle)
        earn(ask, min(item.value, offer), f"selling {item.name}")
        ask.record(ItemLost(item, None))


_ACTIONS: dict[str, Callable[[Ask], None]] = {
    "Medical Escort": _medical_escort,
    "Work the Turf": _work_the_turf,
    "Exploit Refinery": _exploit_refinery,
    "Collect Winnings": _collect_winnings,
    "Collect Guilder Residuals": _collect_residuals,
    "Seek Rare Item": _seek_rare_item,
    "Seek Buyer": _seek_buyer,
    "Sell to the Guilders": _sell_to_guilders,
    "Buy from the Guilders": _buy_from_guilders,
    "Post Bounty": _post_bounty,
    "Remove Bounty": _remove_bounty,
}
_NAMES = Named(
    {fold(name): name for name in _ACTIONS} | {"trade": "Seek Rare Item"}, "a post-battle action"
)
