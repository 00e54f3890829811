"""The post-battle actions that territories allow."""

from gangwar.engine.amenities.behaviours import held, listed_as
from gangwar.engine.amenities.services import sell_with_favour
from gangwar.engine.asking.ask import Ask
from gangwar.engine.formats.gang_war.guilders import (
    buy_from_guilders,
    post_bounty,
    remove_bounty,
)
from gangwar.engine.rules.economy.actions import ActionRule, actor, medical_escort
from gangwar.engine.rules.economy.market import needs_no_fighter, seek_rare_item, sell_item
from gangwar.engine.rules.economy.purse import change_reputation, earn
from gangwar.engine.rules.kit.equipment import take_from_stash
from gangwar.engine.rules.territory.haggling import haggle
from gangwar.engine.rules.territory.use import no_turn
from gangwar.names import counted
from gangwar.problems import Code, Fault
from gangwar.schema.dice import D3, D6
from gangwar.schema.entries import Action
from gangwar.schema.rules.territories import TerritoryType


def _draw_on(ask: Ask[Action], behaviour: str, once: bool = True) -> list[TerritoryType]:
    """Use up the territories for an action, and give their rules. `once` takes all the copies."""
    side = ask.side
    copies = held(side, behaviour)
    listed = listed_as(side, behaviour)
    if not listed:
        message = f"This campaign has no territory for {ask.rule}."
        ask.refuse(Fault(Code.NOT_HELD, message, "Remove the entry."))
    fault = no_turn(side, listed[0].name, copies)
    if fault and copies and once:
        fault = fault._replace(
            message=f"{ask.rule} is taken only once a sequence.", hint="Remove this entry."
        )
    ask.object(fault)
    fresh = [territory for territory in copies if territory not in side.used] or copies
    drawn_on = copies if once else fresh[:1]
    for territory in drawn_on:
        ask.side.used[territory] += 1
    ask.territory = drawn_on[0] if drawn_on else None
    return [territory.rules(side.rules) for territory in drawn_on] or listed[:1]


def _work_the_turf(ask: Ask[Action]) -> None:
    turf = _draw_on(ask, "turf")[0]
    fighter = actor(ask)
    turfs = len(held(ask.side, "turf"))
    earn(ask, (ask.die("roll", D6, ask.rule) + turfs) * turf.credits, f"{fighter.name}'s rounds")


def _exploit_refinery(ask: Ask[Action]) -> None:
    [refinery] = _draw_on(ask, "refinery", once=False)
    fighter = actor(ask)
    earn(ask, ask.die("roll", D6, ask.rule) * refinery.credits, f"{fighter.name}'s rounds")


def _collect_residuals(ask: Ask[Action]) -> None:
    posts = _draw_on(ask, "guilder post")
    fighter = actor(ask)
    dice = ask.dice("roll", D3, f"{ask.rule}, for each Post,", len(posts), len(posts))
    total = sum((die - 1) * post.credits for die, post in zip(dice, posts, strict=True))
    earn(ask, total, f"{fighter.name}'s rounds")


def _collect_winnings(ask: Ask[Action]) -> None:
    clubs = _draw_on(ask, "fight club")
    fighter = actor(ask, ("champion", "prospect"))
    most = min(len(clubs), clubs[0].limit or len(clubs))
    written = len(ask.data.roll) if isinstance(ask.data.roll, list) else 0
    if most < written <= len(clubs):
        message = f"{ask.rule} rolls for at most {counted(most, 'Club')}, not {written}."
        ask.object(Fault(Code.TOO_MANY_DICE, message, "Write just the first dice."), "roll")
        most = written
    dice = ask.dice("roll", D6, f"{ask.rule}, for each Club,", most, most)
    bouts = list(zip(dice, clubs[:most], strict=True))
    sixes = [club for die, club in bouts if die == 6]
    again = ask.dice("reroll", D6, f"{ask.rule}, for each 6,", len(sixes), len(sixes))
    jackpots = [club for die, club in zip(again, sixes, strict=True) if die == 6]
    credits = sum(club.credits for die, club in bouts if die >= club.target)
    earn(ask, credits + sum(club.bonus for club in jackpots), f"{fighter.name}'s rounds")
    lost = sum(club.reputation for die, club in bouts if die == 1)
    change_reputation(ask, sum(club.reputation for club in jackpots) - lost)


def _seek_buyer(ask: Ask[Action]) -> None:
    items = take_from_stash(ask, "sell", "what is sold", least=1)
    if not needs_no_fighter(ask):
        actor(ask)
    dice = ask.dice("roll", D6, f"{ask.rule}, for each item,", len(items), len(items))
    for item, die in zip(items, dice, strict=True):
        ask.rolled = ((D6, die),)
        sell_item(ask, item, die)


ACTIONS: dict[str, ActionRule] = {
    "Medical Escort": medical_escort,
    "Work the Turf": _work_the_turf,
    "Exploit Refinery": _exploit_refinery,
    "Collect Winnings": _collect_winnings,
    "Collect Guilder Residuals": _collect_residuals,
    "Seek Rare Item": seek_rare_item,
    "Haggle": haggle,
    "Seek Buyer": _seek_buyer,
    "Sell to the Guilders": sell_with_favour,
    "Buy from the Guilders": buy_from_guilders,
    "Post Bounty": post_bounty,
    "Remove Bounty": remove_bounty,
}
