"""The Arbitrator's word."""

from functools import partial

from gangwar.engine.asking import Ask
from gangwar.engine.chapters import Ruling
from gangwar.engine.doubts import EVERYTHING, Topic
from gangwar.engine.equipment import take_held
from gangwar.engine.halves import named_gang
from gangwar.engine.holdings import described_territory, held_pool
from gangwar.engine.ledger import (
    Bounty,
    Critical,
    Entry,
    Event,
    Experience,
    Healed,
    ItemLost,
    Passed,
    PhaseBegan,
    Recast,
    RecordAdjusted,
    Recovery,
    Revalued,
    SkillsChanged,
    StatsSet,
    StatusChanged,
    TerritoryGained,
    TerritoryLost,
    TieBroken,
    Withdrew,
)
from gangwar.engine.pools import Fighters, Named, misspelt
from gangwar.engine.purse import change_reputation, earn
from gangwar.engine.ranking import advance_phase
from gangwar.engine.recruiting import keep_skills
from gangwar.engine.referee import Referee, Side
from gangwar.engine.roster import depart, gone, set_status
from gangwar.engine.state import Fighter, Gang, Outsider
from gangwar.engine.succession import crown
from gangwar.engine.tactics import add_cards, drop_cards
from gangwar.engine.trading import receive
from gangwar.engine.veterans import old_injury
from gangwar.files.source import Place
from gangwar.names import fold
from gangwar.problems import Code, Fault
from gangwar.schema.fighters import better

_RULE = "Ruling"


def rule(referee: Referee, ruling: Ruling) -> None:
    [source], file = ruling.sources, ruling.file
    if source.faulty:
        referee.doubts.cast(EVERYTHING, None)

    def gangs(key: str, names: tuple[str, ...]) -> list[tuple[Gang, Place]]:
        places = [Place(source, (key, index)) for index in range(len(names))]
        found = [
            (named_gang(referee, name, place), place)
            for name, place in zip(names, places, strict=True)
        ]
        return [(gang, place) for gang, place in found if gang]

    def record(event: Event, gang: Gang, place: Place) -> None:
        referee.record(Entry(event, gang, _RULE, place))

    for key, data in sorted((file.adjust or {}).items(), key=lambda pair: fold(pair[0])):
        if gang := named_gang(referee, key, Place(source, ("adjust", key))):
            ask = Ask(Side(referee, referee.rules, gang, file.waive), data, source, ("adjust", key))
            ask.begin(_RULE, EVERYTHING & ~Topic.CALENDAR)
            ask.run(_adjust)
    if order := gangs("tiebreak", file.tiebreak):
        record(TieBroken(tuple(gang for gang, _ in order)), *order[0])
    for gang, place in gangs("withdraw", file.withdraw):
        record(Withdrew(), gang, place)
        for captive in list(gang.captives):
            record(StatusChanged(captive, "captive", "active"), captive.gang, place)
    if file.pass_:
        advance_phase(referee, Place(source))
    for gang, place in gangs("pass", file.pass_):
        if referee.state.phase != "apotheosis":
            message = (
                f"{gang.name} cannot pass on its Apotheosis battle: "
                "the campaign is not in Apotheosis."
            )
            fault = Fault(Code.WRONG_PHASE, message, "Check the date.")
            problem = referee.report(place, fault, [file.waive])
            if problem and problem.severity == "error":
                referee.doubts.cast(Topic.CALENDAR, None)
        record(Passed(), gang, place)
    place = Place(source, ("overlord",))
    if file.overlord and (overlord := named_gang(referee, file.overlord, place)):
        if obstacle := _no_crown(referee, overlord):
            referee.report(place, obstacle, [file.waive])
        record(PhaseBegan("concluded", (overlord,)), overlord, place)


def _no_crown(referee: Referee, gang: Gang) -> Fault | None:
    if overlord := referee.state.overlord:
        return Fault(Code.WRONG_PHASE, f"{overlord.name} is Overlord already.", "Remove it.")
    if gang.withdrawn:
        return Fault(Code.GANG_WITHDRAWN, f"{gang.name} has withdrawn.", "Name another gang.")
    if len({fold(g.player) for g in referee.state.gangs.values() if not g.withdrawn}) > 1:
        message = "Two players still have gangs, so a Showdown can decide the Overlord."
        return Fault(Code.WRONG_PHASE, message, "Fight it, or `withdraw` those who have left.")
    return None


def _adjust(ask: Ask) -> None:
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
    for name in sorted(data.fighters or {}, key=fold):
        inner = Ask(ask.side, data.fighters[name], ask.source, ask.at("fighters", name), ask)
        inner.run(partial(_adjust_fighter, name=name))


def _add_belongings(ask: Ask) -> None:
    ask.each("items", receive)
    ask.each("territories", lambda inner: inner.record(TerritoryGained(described_territory(inner))))
    add_cards(ask, "tactics", ask.given("tactics"), judged=False)


def _remove_belongings(ask: Ask) -> None:
    def remove_territory(inner: Ask) -> None:
        inner.rests_on = Topic.TERRITORY
        pool = held_pool(inner.side.gang, inner.given("item"))
        inner.record(TerritoryLost(inner.choose("name", "the territory", pool)))

    ask.each("items", lambda inner: _confiscate(inner, None))
    ask.each("territories", remove_territory)
    drop_cards(ask, "tactics", "Tactics cards")


def _confiscate(ask: Ask, holder: Fighter | None) -> None:
    for _ in range(ask.given("count") or 1):
        ask.record(ItemLost(take_held(ask, holder, ask.given("price")), holder))


def _adjust_fighter(ask: Ask, name: str) -> None:
    fighter = ask.pick(name, Fighters(ask.side.gang), None)
    if status := ask.given("status"):
        _set_status(ask, fighter)
    if (category := ask.given("category")) and category != fighter.category:
        if category == "leader":
            ask.object(gone(fighter), "category")
            crown(ask, fighter, _RULE)
        else:
            ask.record(Recast(fighter, category))
    if xp := ask.given("xp"):
        ask.record(Experience([(fighter, max(xp, min(0, -fighter.xp)))]))
    if value := ask.given("value"):
        ask.record(Revalued(fighter, value))
    if (recovering := ask.given("recovering")) is not None:
        ask.record(Recovery(fighter, begins=recovering))
    if (bounty := ask.given("bounty")) is not None:
        ask.record(Bounty(fighter, bounty or None))
    if ask.given("remove"):
        ask.part("remove", lambda inner: _remove_traits(inner, fighter))
    if ask.given("add"):
        ask.part("add", lambda inner: _add_traits(inner, fighter))
    if steps := ask.given("stats"):
        now = {stat: value for stat in steps if (value := fighter.stats[stat]) is not None}
        ask.record(
            StatsSet(fighter, {s: max(1, value + steps[s] * better(s)) for s, value in now.items()})
        )
    if status == "active" and fighter.critical:
        ask.record(Critical(fighter, begins=False))


def _set_status(ask: Ask, fighter: Fighter) -> None:
    status = ask.data.status
    if status == "captive":
        name = ask.value("captor", f"who holds {fighter.name}", "text")
        referee = ask.side.referee
        if not (captor := referee.gang(name)):
            gangs = [name for gang in referee.state.gangs.values() for name in gang.names]
            ask.object(misspelt(name, gangs, "an outsider"), "captor")
        set_status(ask, fighter, status, captor or Outsider(name))
    elif status != "active" and fighter.on_roster:
        depart(ask, fighter, status)
    elif status != fighter.status:
        set_status(ask, fighter, status)


def _add_traits(ask: Ask, fighter: Fighter) -> None:
    for key in ("items", "gear"):
        ask.each(key, lambda inner: receive(inner, fighter))
    keep_skills(ask, fighter)
    for name in ask.given("injuries"):
        old_injury(ask, fighter, name)


def _remove_traits(ask: Ask, fighter: Fighter) -> None:
    ask.fighters, ask.rests_on = (fighter,), Topic.HEALTH | Topic.RANK
    for key in ("items", "gear"):
        ask.each(key, lambda inner: _confiscate(inner, fighter))
    skills = Named.of(fighter.skills, f"a skill of {fighter.name}'s", Code.NOT_HELD)
    if removed := ask.several("skills", "skills", skills):
        ask.record(SkillsChanged(fighter, removed=tuple(removed)))
    for index, name in enumerate(ask.given("injuries")):
        # The latest goes first, since a repeat may be the one that changed a stat.
        pool = Named.of(reversed(fighter.injuries), f"an injury of {fighter.name}'s", Code.NOT_HELD)
        ask.record(Healed(fighter, ask.pick(name, pool, None, "injuries", index)))
