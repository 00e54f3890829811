"""A gang joins: new, under way, or as an Offshoot."""

from functools import partial

from gangwar.engine.asking import Ask
from gangwar.engine.chapters import Founding
from gangwar.engine.composition import no_slot_for_veteran, too_many_heroes
from gangwar.engine.doubts import EVERYTHING, Topic
from gangwar.engine.hiring import DESCRIBE, buy_for, hire_new
from gangwar.engine.holdings import described_territory, new_territory
from gangwar.engine.ledger import Credits, Founded, RecordAdjusted, TerritoryGained
from gangwar.engine.offshoots import branch_off, claim_veteran
from gangwar.engine.pools import Named
from gangwar.engine.purse import change_reputation, earn, pay
from gangwar.engine.recruiting import (
    choose_owner,
    enlist,
    equip,
    fighter_type,
    keep_skills,
    second_leader,
    unused_name,
)
from gangwar.engine.referee import Referee, Side
from gangwar.engine.state import Fighter, Gang
from gangwar.engine.tactics import form_deck
from gangwar.engine.trading import receive
from gangwar.engine.veterans import past_of, relive
from gangwar.engine.wording import an
from gangwar.files.source import Place
from gangwar.names import both, fold
from gangwar.problems import Code, Fault
from gangwar.schema.catalogue import FighterType, GangType
from gangwar.schema.gang import GangFile, Recruit
from gangwar.schema.ruleset import Ruleset

_ANYTHING = EVERYTHING & ~Topic.CALENDAR


def gang_type_pool(rules: Ruleset) -> Named[GangType]:
    hint = "A club's own gang types go under `house_rules`."
    return Named(rules.gang_type_index, "a gang type", Code.UNKNOWN_TYPE, hint)


def not_allowed(referee: Referee, kind: GangType) -> Fault | None:
    allowed = (referee.rules.gang_type_index.get(fold(name)) for name in referee.settings.allow)
    if kind.house or any(other is kind for other in allowed):
        return None
    message = f"{kind.name} is not a House, and this campaign does not allow it."
    return Fault(
        Code.TYPE_NOT_ALLOWED,
        message,
        f"If the club agrees, add `allow: [{kind.name}]` to campaign.yml.",
    )


def found(referee: Referee, founding: Founding) -> None:
    [source], file = founding.sources, founding.file
    kind = gang_type_pool(referee.rules).find(file.type)
    if isinstance(kind, Fault):
        referee.report(Place(source, ("type",)), kind)
        referee.doubts.hear(f"{source.stem} {source.text}")
        referee.doubts.cast(Topic.CALENDAR, None)
        return
    gang = Gang(source.stem, file.name, file.player, kind.name, file.formerly)
    ask = Ask(Side(referee, referee.rules, gang, on_account=True), file, source, ())
    if source.faulty:
        referee.doubts.cast(_ANYTHING, gang.id)
        referee.doubts.hear(source.text)
    for title, rule, at_stake in (
        ("Founding", _admit, _ANYTHING),
        ("Fighters", _muster, Topic.ROSTER | Topic.SPENDING | Topic.XP | Topic.RANK | Topic.HEALTH),
        ("Stash", _stock, Topic.GEAR | Topic.SPENDING),
        ("Tactics", lambda ask: form_deck(ask, first=not file.opening), Topic.DECK),
        ("Founding", _inspect, Topic.NOTHING),
    ):
        if referee.listener:
            referee.listener.begin(gang, title)
        ask.begin("Founding", at_stake)
        ask.run(rule)


def _admit(ask: Ask) -> None:
    side = ask.side
    referee, gang, rules = side.referee, side.gang, side.rules
    file: GangFile = ask.data
    ask.record(Founded())
    ask.object(not_allowed(referee, side.type), "type")
    stable = [other for other in referee.state.stable(gang) if not other.withdrawn]
    if len(stable) > rules.gangs_per_player:
        message = (
            f"{gang.player} plays {both(g.name for g in stable)}, "
            f"and the most is {rules.gangs_per_player}."
        )
        ask.object(
            Fault(Code.TOO_MANY_GANGS, message, "Check `player`, or withdraw one."), "player"
        )
    if referee.state.phase != "war":
        message = (
            f"{gang.name} joins on {file.joined}, when the war is over and Apotheosis has begun."
        )
        ask.object(Fault(Code.WRONG_PHASE, message, "A latecomer joins during the war."), "joined")
    if file.pact and not side.type.hunters:
        ask.report(Fault(Code.SPARE_ANSWER, "Only Spyrers have a `pact`.", "Remove it."), "pact")
    if file.opening and file.offshoot:
        message = "A gang has an `opening` or an `offshoot`, not both."
        ask.report(Fault(Code.SPARE_ANSWER, message, "Remove one."), "offshoot")
    _endow(ask)


def _endow(ask: Ask) -> None:
    side = ask.side
    rules = side.rules
    file: GangFile = ask.data
    if file.opening:
        ask.part("opening", _open)
    elif file.offshoot:
        ask.part("offshoot", branch_off)
    else:
        earn(ask, rules.starting_credits, "the starting purse")
        change_reputation(ask, rules.starting_reputation)
    past = (
        file.opening.territories if file.opening else file.offshoot.keep if file.offshoot else None
    )
    landless = file.offshoot and not file.offshoot.territories and rules.offshoot_needs_land
    for name in side.type.starting_territories if past is None else ():
        listed = rules.territory_index.get(fold(name))
        if listed and (listed.home or not landless):
            ask.record(TerritoryGained(new_territory(ask, listed.name)))


def _open(ask: Ask) -> None:
    earn(ask, ask.given("credits"), "the opening purse")
    reputation = ask.given("reputation")
    change_reputation(ask, ask.side.rules.starting_reputation if reputation is None else reputation)
    if any(record := [ask.given(key) for key in ("wins", "draws", "losses")]):
        ask.record(RecordAdjusted(*record))
    if ask.given("territories"):
        ask.each(
            "territories", lambda inner: inner.record(TerritoryGained(described_territory(inner)))
        )


def _muster(ask: Ask) -> None:
    side = ask.side
    file: GangFile = ask.data
    joined: list[tuple[Ask, Fighter]] = []

    def is_veteran(data: Recruit) -> bool:
        seasoned = data.xp is not None or past_of(side, data)
        return bool(file.opening or (file.offshoot and seasoned))

    def join(inner: Ask) -> None:
        fighter = (
            _veteran(inner, file) if is_veteran(inner.data) else hire_new(inner, founding=True)
        )
        joined.append((inner, fighter))
        if fighter.category == "special":
            inner.given("owner")

    # Veterans have the first claim on slots.
    ask.each("fighters", join, only=is_veteran)
    ask.each(
        "fighters",
        join,
        lambda: [("Add a fighter", {}), DESCRIBE],
        lambda data: not is_veteran(data),
    )
    # A pet may be listed ahead of its owner.
    for inner, fighter in joined:
        if fighter.category == "special":
            inner.run(partial(choose_owner, pet=fighter))


def _veteran(ask: Ask, file: GangFile) -> Fighter:
    side = ask.side

    def objection(kind: FighterType) -> Fault | None:
        return None if ask.data.dead else second_leader(side.gang, kind.category)

    kind = fighter_type(ask, objection)
    if not (file.opening or ask.data.dead):
        ask.object(no_slot_for_veteran(side.gang, kind, side.rules), "type")
    specialist = ask.given("specialist") or ask.data.category == "specialist"
    fighter = enlist(ask, kind, unused_name(ask), specialist)
    keep_skills(ask, fighter)
    equip(ask, fighter, lambda inner: receive(inner, fighter))
    relive(ask, fighter)
    if file.offshoot and not file.opening and fighter.on_roster:
        claim_veteran(ask, file.offshoot.of, fighter)
        pay(ask, fighter.value, fighter.name)
    return fighter


def _stock(ask: Ask) -> None:
    rule = receive if ask.data.opening else lambda inner: buy_for(inner, None, founding=True)
    ask.each("stash", rule, lambda: [("Add an item to the Stash", {})])


def _inspect(ask: Ask) -> None:
    side = ask.side
    gang = side.gang
    if not gang.leader and not side.type.hunters:
        leaders = [
            kind.name for kind in side.type.fighter_types.values() if kind.category == "leader"
        ]
        hint = f"Add {an(leaders[0])}." if leaders else "Give one fighter `category: leader`."
        ask.object(Fault(Code.NO_LEADER, f"{gang.name} has no Leader.", hint), "fighters")
    if ask.data.opening:
        return
    ask.object(too_many_heroes(gang, side.rules), "fighters")
    if gang.credits < 0:
        events = [entry.event for entry in side.referee.entries]
        purse = sum(max(0, event.amount) for event in events if isinstance(event, Credits))
        spent = purse - gang.credits
        message = f"{gang.name} spends {spent} credits, {-gang.credits} more than its {purse}."
        fault = Fault(Code.OVERSPEND, message, "Take fewer fighters or less gear.")
        if not ask.object(fault, "fighters"):  # A waived overspend is a real debt.
            side.referee.doubts.shortfalls.pop(gang.id, None)
