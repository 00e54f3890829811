"""A ruling's corrections to one gang."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from gangwar.engine.asking.amending import each_named, yes_or_no
from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Fighters, Named
from gangwar.engine.asking.questions import About, Picking
from gangwar.engine.asking.steps import Step
from gangwar.engine.model.events.belongings import ItemLost
from gangwar.engine.model.events.fighters import BountySet, RoleChanged
from gangwar.engine.model.events.gangs import RecordAdjusted
from gangwar.engine.model.events.growth import Revalued, SkillsChanged, StatsSet, XpGained
from gangwar.engine.model.events.wounds import Critical, Healed, Recovery
from gangwar.engine.model.state import Fighter, Outsider, id_of
from gangwar.engine.rules.economy.purse import change_reputation, earn
from gangwar.engine.rules.fighters.hiring import any_fighter
from gangwar.engine.rules.fighters.pets import choose_owner
from gangwar.engine.rules.fighters.recruiting import keep_skills
from gangwar.engine.rules.fighters.roster import depart, gone, set_status
from gangwar.engine.rules.fighters.veterans import old_injury
from gangwar.engine.rules.founding import add_veteran
from gangwar.engine.rules.kit.equipment import take_held
from gangwar.engine.rules.kit.gear import receive
from gangwar.engine.rules.kit.loadouts import judge_loadouts
from gangwar.engine.rules.leadership.succession import crown
from gangwar.engine.rules.slips import stray_name
from gangwar.engine.rules.tactics import add_cards, drop_cards
from gangwar.engine.rules.territory.holdings import described_territory, held_pool
from gangwar.engine.rules.territory.remedies import injury_pool
from gangwar.engine.rules.territory.transfers import gain, lose
from gangwar.problems import Code, Fault
from gangwar.schema.fighters import Status
from gangwar.schema.gang import Gear, Recruit
from gangwar.schema.holdings import Holding
from gangwar.schema.reports import Adjustment, Belongings, FighterAdjustment, Grant, Traits

_RULE = "Ruling"
_ONLY_THAT = "the rest is not taken"
_RECORD = ("wins", "draws", "losses")


def _adjust(ask: Ask[Adjustment]) -> None:
    gang = ask.side.gang
    if amount := ask.optional_number("credits", "credits to add or take away"):
        debt = f"it is left {-(gang.credits + amount)} in debt"
        _warn_if_short(ask, "credits", gang.name, gang.credits, amount, debt)
        earn(ask, amount)
    if change := ask.optional_number("reputation", "Reputation to add or take away"):
        _warn_if_short(ask, "reputation", gang.name, gang.reputation, change, _ONLY_THAT)
        change_reputation(ask, change)


def _warn_if_short(ask: AnyAsk, key: str, who: str, had: int, change: int, result: str) -> None:
    if change < 0 and had + change < 0:
        message = f"{who} has {had} under `{key}`, and this takes {-change}, so {result}."
        ask.report(Fault(Code.OVERDRAWN, message, "Check the amount, and the date."), key)


def _adjust_record(ask: Ask[Adjustment]) -> None:
    gang, record = ask.side.gang, []
    for key in _RECORD:
        change, count = ask.optional_number(key, f"{key} to add") or 0, getattr(gang, key)
        if change < -count:
            message = f"{gang.name} has {count} under `{key}`, so {-change} cannot be taken away."
            ask.report(Fault(Code.NO_EFFECT, message, "Check the gang, and the date."), key)
        record.append(max(change, -count))
    if any(record):
        ask.record(RecordAdjusted(*record))


def _adjust_fighters(ask: Ask[Adjustment]) -> None:
    names = (fighter.name for fighter in ask.side.gang.fighters.values())
    each_named(ask, "fighters", names, _adjust_fighter)


def _add_belongings(ask: Ask[Grant]) -> None:
    def add_territory(inner: Ask[Holding]) -> None:
        gain(inner, described_territory(inner))

    ask.each("fighters", _add_fighter, lambda: any_fighter("Add a fighter"))
    ask.each("items", receive, lambda: [(Picking("Add an item to the Stash", "items"), {})])
    ask.each("territories", add_territory, lambda: [("Add a territory", {})])
    add_cards(ask, "tactics", ask.names("tactics", "Tactics to add"))


def _add_fighter(ask: Ask[Recruit]) -> None:
    choose_owner(ask, add_veteran(ask))
    judge_loadouts(ask)


def _remove_belongings(ask: Ask[Belongings]) -> None:
    def remove_territory(inner: Ask[Holding]) -> None:
        pool = held_pool(inner.side.gang, inner.given.item, inner.side.rules)
        lose(inner, inner.choose("name", "the territory", pool))

    ask.each("items", lambda inner: _confiscate(inner, None), lambda: [("Take from the Stash", {})])
    ask.each("territories", remove_territory, lambda: [("Take a territory away", {})])
    drop_cards(ask, "tactics", "Tactics")


def _confiscate(ask: Ask[Gear], holder: Fighter | None) -> None:
    for _ in range(ask.given.count or 1):
        ask.record(ItemLost(take_held(ask, holder, ask.given.price), id_of(holder)))


def _adjust_fighter(name: str, ask: Ask[FighterAdjustment]) -> None:
    fighter = ask.pick(name, Fighters(ask.side.gang), None)
    if status := ask.maybe("status", "the new status", Named.of(get_args(Status), "a status")):
        _set_status(ask, fighter, status)
    categories = Named.of(ask.side.rules.game.categories, "a category")
    category = ask.maybe("category", "the new category", categories)
    if category and category != fighter.category:
        if category == "leader":
            ask.object(gone(fighter), "category")
            crown(ask, fighter, _RULE)
        else:
            ask.record(RoleChanged(fighter.id, category))
    if xp := ask.optional_number("xp", "XP to add or take away"):
        _warn_if_short(ask, "xp", fighter.name, fighter.xp, xp, _ONLY_THAT)
        ask.record(XpGained([(fighter.id, max(xp, min(0, -fighter.xp)))]))
    if value := ask.optional_number("value", "value to add or take away"):
        _warn_if_short(ask, "value", fighter.name, fighter.value, value, "it is below nothing")
        ask.record(Revalued(fighter.id, value))
    if (recovering := yes_or_no(ask, "recovering", "in Recovery")) is not None:
        ask.record(Recovery(fighter.id, begins=recovering))
    if "bounty" in ask.side.rules.game.report_keys:
        _set_bounty(ask, fighter)
    ask.optional_part(
        "remove", "Take gear, a skill or an injury", partial(_remove_traits, fighter=fighter)
    )
    ask.optional_part(
        "add", "Give gear, a skill or an injury", partial(_add_traits, fighter=fighter)
    )
    game = ask.side.rules.game
    stats = Named.of(game.stats, "a characteristic")
    if steps := dict(ask.per_name("stats", "steps better", stats, lambda _: None)):
        before = {stat: value for stat in steps if (value := fighter.stats[stat]) is not None}
        after = {s: max(1, value + steps[s] * game.better(s)) for s, value in before.items()}
        ask.record(StatsSet(fighter.id, dict(after)))
    if status == "active" and fighter.critical:
        ask.record(Critical(fighter.id, begins=False))


def _set_bounty(ask: Ask[FighterAdjustment], fighter: Fighter) -> None:
    if (bounty := ask.optional_number("bounty", "the bounty, or 0 to lift it")) is not None:
        ask.record(BountySet(fighter.id, bounty or None))


def _set_status(ask: Ask[FighterAdjustment], fighter: Fighter, status: Status) -> None:
    if status == "captive":
        name = ask.text("captor", About(fighter, f"who holds {fighter.name}"))
        referee = ask.side.referee
        if not (captor := referee.gang(name)):
            gangs = [name for gang in referee.state.gangs.values() for name in gang.names]
            ask.object(stray_name(name, gangs, "an outsider"), "captor")
        set_status(ask, fighter, status, captor or Outsider(name))
    elif status != "active" and fighter.on_roster:
        depart(ask, fighter, status)
    elif status != fighter.status:
        set_status(ask, fighter, status)


def _add_traits(ask: Ask[Traits], fighter: Fighter) -> None:
    ask.each(
        "items", partial(receive, holder=fighter), lambda: [(Picking("Give an item", "items"), {})]
    )
    ask.each("gear", partial(receive, holder=fighter))
    if ask.names("skills", "skills to add"):
        keep_skills(ask, fighter)
    for name in ask.names("injuries", "Lasting Injuries to add"):
        old_injury(ask, fighter, name)


def _remove_traits(ask: Ask[Traits], fighter: Fighter) -> None:
    ask.each("items", partial(_confiscate, holder=fighter), lambda: [("Take an item", {})])
    ask.each("gear", partial(_confiscate, holder=fighter))
    skills = Named.of(fighter.skills, f"a skill of {fighter.name}'s", Code.NOT_HELD)
    if removed := ask.several("skills", "skills", skills):
        ask.record(SkillsChanged(fighter.id, removed=tuple(removed)))
    for index, name in enumerate(ask.names("injuries", "Lasting Injuries to heal")):
        injury = ask.pick(name, injury_pool(fighter), None, "injuries", index)
        ask.record(Healed(fighter.id, injury))


def _step(
    id_: str, title: str, rule: Callable[[Ask[Adjustment]], None], key: str | None = None
) -> Step[Adjustment]:
    """A step of a ruling. The form shows its own title, and the ledger one name for all."""

    def ruled(ask: Ask[Adjustment]) -> None:
        ask.rule = _RULE
        rule(ask)

    return Step(id_, title, ruled, key)


ADJUST = (
    _step("adjust", "Credits and Reputation", _adjust),
    _step("record", "Wins, draws and losses", _adjust_record),
    _step("remove", "What it loses", lambda ask: ask.part("remove", _remove_belongings), "remove"),
    _step("add", "What it gains", lambda ask: ask.part("add", _add_belongings), "add"),
    _step("adjust_fighters", "Its fighters", _adjust_fighters, "fighters"),
)
