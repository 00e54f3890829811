"""A ruling's corrections to one gang."""

from functools import partial

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Fighters, Named, misspelt
from gangwar.engine.asking.steps import Step
from gangwar.engine.model.events.belongings import ItemLost, TerritoryLost
from gangwar.engine.model.events.fighters import (
    Bounty,
    Critical,
    Experience,
    Healed,
    Recast,
    Recovery,
    Revalued,
    SkillsChanged,
    StatsSet,
)
from gangwar.engine.model.events.gangs import RecordAdjusted
from gangwar.engine.model.state import Fighter, Outsider, id_of
from gangwar.engine.rules.economy.purse import change_reputation, earn
from gangwar.engine.rules.fighters.recruiting import keep_skills
from gangwar.engine.rules.fighters.roster import depart, gone, set_status
from gangwar.engine.rules.fighters.veterans import old_injury
from gangwar.engine.rules.kit.equipment import take_held
from gangwar.engine.rules.kit.prices import receive
from gangwar.engine.rules.leadership.succession import crown
from gangwar.engine.rules.tactics import add_cards, drop_cards
from gangwar.engine.rules.territory.holdings import held_pool, take_territory
from gangwar.names import fold
from gangwar.problems import Code
from gangwar.schema.fighters import Status, better
from gangwar.schema.gang import Gear, Holding
from gangwar.schema.reports import Adjustment, Belongings, FighterAdjustment, Traits

_RULE = "Ruling"


def _adjust(ask: Ask[Adjustment]) -> None:
    gang, data = ask.side.gang, ask.data
    if data.credits:
        earn(ask, data.credits)
    change_reputation(ask, data.reputation or 0)
    record = [max(getattr(data, key), -getattr(gang, key)) for key in ("wins", "draws", "losses")]
    if any(record):
        ask.record(RecordAdjusted(*record))
    if data.remove:
        ask.part("remove", _remove_belongings)
    if data.add:
        ask.part("add", _add_belongings)
    for name, change in sorted((data.fighters or {}).items(), key=lambda pair: fold(pair[0])):
        inner = Ask(ask.side, change, ask.source, ask.at("fighters", name), ask)
        inner.run(partial(_adjust_fighter, name=name))


def _add_belongings(ask: Ask[Belongings]) -> None:
    ask.each("items", receive)
    ask.each("territories", take_territory)
    add_cards(ask, "tactics", ask.given.tactics, judged=False)


def _remove_belongings(ask: Ask[Belongings]) -> None:
    def remove_territory(inner: Ask[Holding]) -> None:
        pool = held_pool(inner.side.gang, inner.given.item)
        inner.record(TerritoryLost(inner.choose("name", "the territory", pool)))

    ask.each("items", lambda inner: _confiscate(inner, None))
    ask.each("territories", remove_territory)
    drop_cards(ask, "tactics", "Tactics cards")


def _confiscate(ask: Ask[Gear], holder: Fighter | None) -> None:
    for _ in range(ask.given.count or 1):
        ask.record(ItemLost(take_held(ask, holder, ask.given.price), id_of(holder)))


def _adjust_fighter(ask: Ask[FighterAdjustment], name: str) -> None:
    fighter = ask.pick(name, Fighters(ask.side.gang), None)
    if status := ask.given.status:
        _set_status(ask, fighter, status)
    if (category := ask.given.category) and category != fighter.category:
        if category == "leader":
            ask.object(gone(fighter), "category")
            crown(ask, fighter, _RULE)
        else:
            ask.record(Recast(fighter.id, category))
    if xp := ask.given.xp:
        ask.record(Experience([(fighter.id, max(xp, min(0, -fighter.xp)))]))
    if value := ask.given.value:
        ask.record(Revalued(fighter.id, value))
    if (recovering := ask.given.recovering) is not None:
        ask.record(Recovery(fighter.id, begins=recovering))
    if (bounty := ask.given.bounty) is not None:
        ask.record(Bounty(fighter.id, bounty or None))
    if ask.given.remove:
        ask.part("remove", lambda inner: _remove_traits(inner, fighter))
    if ask.given.add:
        ask.part("add", lambda inner: _add_traits(inner, fighter))
    if steps := ask.given.stats:
        now = {stat: value for stat in steps if (value := fighter.stats[stat]) is not None}
        ask.record(
            StatsSet(
                fighter.id, {s: max(1, value + steps[s] * better(s)) for s, value in now.items()}
            )
        )
    if status == "active" and fighter.critical:
        ask.record(Critical(fighter.id, begins=False))


def _set_status(ask: Ask[FighterAdjustment], fighter: Fighter, status: Status) -> None:
    if status == "captive":
        name = ask.text("captor", f"who holds {fighter.name}")
        referee = ask.side.referee
        if not (captor := referee.gang(name)):
            gangs = [name for gang in referee.state.gangs.values() for name in gang.names]
            ask.object(misspelt(name, gangs, "an outsider"), "captor")
        set_status(ask, fighter, status, captor or Outsider(name))
    elif status != "active" and fighter.on_roster:
        depart(ask, fighter, status)
    elif status != fighter.status:
        set_status(ask, fighter, status)


def _add_traits(ask: Ask[Traits], fighter: Fighter) -> None:
    for key in ("items", "gear"):
        ask.each(key, lambda inner: receive(inner, fighter))
    keep_skills(ask, fighter)
    for name in ask.given.injuries:
        old_injury(ask, fighter, name)


def _remove_traits(ask: Ask[Traits], fighter: Fighter) -> None:
    for key in ("items", "gear"):
        ask.each(key, lambda inner: _confiscate(inner, fighter))
    skills = Named.of(fighter.skills, f"a skill of {fighter.name}'s", Code.NOT_HELD)
    if removed := ask.several("skills", "skills", skills):
        ask.record(SkillsChanged(fighter.id, removed=tuple(removed)))
    for index, name in enumerate(ask.given.injuries):
        # The latest goes first, since a repeat may be the one that changed a stat.
        pool = Named.of(reversed(fighter.injuries), f"an injury of {fighter.name}'s", Code.NOT_HELD)
        ask.record(Healed(fighter.id, ask.pick(name, pool, None, "injuries", index)))


ADJUST = Step("adjust", _RULE, _adjust)
