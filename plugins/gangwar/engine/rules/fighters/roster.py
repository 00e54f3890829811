"""Whether a fighter can fight or act, and how fighters leave the roster."""

from dataclasses import dataclass, field

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Fighters
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.belongings import ItemLost, ItemMoved
from gangwar.engine.model.events.fighters import ForHire, RoleChanged, Stashed, StatusChanged
from gangwar.engine.model.events.wounds import Recovery
from gangwar.engine.model.state import Fighter, Party, party_id
from gangwar.engine.rules.economy.purse import earn, share
from gangwar.engine.rules.kit.bionics import implanted
from gangwar.names import an
from gangwar.problems import Code, Fault
from gangwar.schema.fighters import Status, show_category
from gangwar.schema.reports import Dealings

_GONE = {
    "dead": "is dead",
    "retired": "has retired",
    "sold": "was sold",
    "left": "has left the gang",
}


@dataclass
class Infirmary:
    """Who has been hurt in this sequence."""

    convalescent: set[Fighter] = field(default_factory=set)
    wounded: dict[Fighter, bool] = field(default_factory=dict)
    """The critically injured, and whether their gear goes with them if they die."""


@dataclass
class Departures:
    """Who has left the roster in this sequence."""

    fighters: list[Fighter] = field(default_factory=list)
    estates: list[Fighter] = field(default_factory=list)
    """The dead whose gear has yet to reach the Stash."""
    settled: bool = False
    """Whether the step that moves that gear has run."""


def gone(fighter: Fighter) -> Fault | None:
    """The objection to a fighter who is no longer on the roster."""
    if fighter.on_roster:
        return None
    message = f"{fighter.name} {_GONE[fighter.status]} by this step ({fighter.departure})."
    hint = "Name someone else, or check the order of the reports."
    return Fault(Code.FIGHTER_GONE, message, hint)


def absent(fighter: Fighter) -> Fault | None:
    """The objection to a fighter who is gone or a captive."""
    if captor := fighter.captor:
        return _unable(fighter, f"is a captive of {captor.name}")
    return gone(fighter)


def unfit(fighter: Fighter) -> Fault | None:
    """The objection to a fighter who cannot fight."""
    if fighter.fit:
        return None
    if fighter.stashed and not absent(fighter):
        return _unable(fighter, "waits in the Stash, until `rehome` gives it an owner")
    cause = "is critically injured" if fighter.critical else "is in Recovery"
    return absent(fighter) or _unable(fighter, cause)


def unavailable(side: Side, fighter: Fighter) -> Fault | None:
    """The objection to a fighter who cannot act or work in this sequence."""
    if fighter in side.notes(Infirmary).convalescent:
        return unfit(fighter) or _unable(fighter, "is in Convalescence for this sequence")
    return unfit(fighter)


def _unable(fighter: Fighter, cause: str) -> Fault:
    return Fault(Code.NOT_AVAILABLE, f"{fighter.name} {cause}.", "Name someone who is available.")


def ineligible(fighter: Fighter, rule: str, hint: str = "Name someone else.") -> Fault:
    """The objection that a fighter's category is the wrong one. `rule` ends the sentence."""
    message = f"{fighter.name} is {an(show_category(fighter.category))}, and {rule}."
    return Fault(Code.NOT_ELIGIBLE, message, hint)


def set_status(ask: AnyAsk, fighter: Fighter, status: Status, captor: Party | None = None) -> None:
    was_listed = fighter.on_roster
    if not was_listed and status in ("active", "captive"):
        if fighter.id in ask.side.state.for_hire:
            ask.record(ForHire(fighter.id, offered=False), fighter.gang)
        if fighter.category == "leader" and fighter.gang.leader:
            ask.record(RoleChanged(fighter.id, "champion"), fighter.gang)
        for pet in _pets_gone_with(fighter, ask.side):
            set_status(ask, pet, "active")
    departure = f"{ask.rule}, in {ask.source.file}"
    held = party_id(captor) if captor else None
    ask.record(
        StatusChanged(fighter.id, fighter.status, status, fighter.value, held, departure),
        fighter.gang,
    )


def depart(
    ask: AnyAsk, fighter: Fighter, status: Status, gear_lost: bool = False, sent_home: bool = False
) -> None:
    """Take a fighter off the roster. The gang keeps only the kit that it owns and can reach.

    A captive's is out of reach, unless it is `sent_home`.
    """
    side, gang = ask.side, fighter.gang
    owned = fighter.standard or (fighter.type.counts_as_hero and status == "dead")
    within_reach = owned and (sent_home or fighter.captor in (None, gang)) and not gear_lost
    if status == "dead" and gang is side.gang:
        _pay_death_bounties(ask, fighter)
    set_status(ask, fighter, status)
    departures = side.notes(Departures)
    departures.fighters.append(fighter)
    waits = side.rules.carrying.dead_gear_waits and side.battle.outcome and not departures.settled
    if status == "dead" and within_reach and waits and gang is side.gang:
        departures.estates.append(fighter)
    elif status in ("dead", "retired"):
        _hand_in(ask, fighter, within_reach)
    if fighter.ousted_from and status in ("left", "retired"):
        ask.record(ForHire(fighter.id, offered=True), gang)
    if side.rules.pets.are_wargear:
        _send_pets_after_gear(ask, fighter, within_reach and status in ("dead", "retired"))


def _send_pets_after_gear(ask: AnyAsk, owner: Fighter, gear_stays: bool) -> None:
    for pet in [pet for pet in owner.gang.roster if pet.owner is owner]:
        if gear_stays or pet.captor:
            ask.record(Stashed(pet.id), owner.gang)
        else:
            set_status(ask, pet, "sold" if owner.status == "sold" else "left")


def _pets_gone_with(owner: Fighter, side: Side) -> list[Fighter]:
    """The pets that left the gang as a part of their owner's gear, and come back with it."""
    return [
        pet
        for pet in owner.gang.departed
        if side.rules.pets.are_wargear and pet.owner is owner
        if pet.status in ("sold", "left") and pet.departure == owner.departure
    ]


def _pay_death_bounties(ask: AnyAsk, fighter: Fighter) -> None:
    """Pay any enemy gang that has a bounty on deaths in its battle, or in the sequence after."""
    rules = ask.side.rules
    for enemy in ask.side.battle.enemy_gangs:
        if percent := rules.gang_type(enemy.type).death_bounty:
            bounty = share(fighter.value, percent, rules)
            earn(ask, bounty, f"the bounty on {fighter.name}", enemy)


def _hand_in(ask: AnyAsk, fighter: Fighter, within_reach: bool) -> None:
    """Move a departing fighter's gear to the Stash. Of the dead's, what cannot move is lost."""
    dead, rules = fighter.status == "dead", ask.side.rules
    for item in list(fighter.gear):
        buried = dead and item.kind == "armour" and rules.carrying.armour_is_buried
        stays = buried or implanted(item, fighter, rules)
        if within_reach and not stays:
            ask.record(ItemMoved(item, fighter.id, None), fighter.gang)
        elif dead:
            ask.record(ItemLost(item, fighter.id), fighter.gang)


def settle_estates(ask: AnyAsk) -> None:
    """Move to the Stash the gear of the dead, where the rules make it wait for this step."""
    departures = ask.side.notes(Departures)
    departures.settled = True
    for fighter in departures.estates:
        _hand_in(ask, fighter, within_reach=True)


def send_to_recovery(ask: AnyAsk, fighter: Fighter) -> None:
    if fighter.on_roster and not fighter.recovering:
        ask.record(Recovery(fighter.id, begins=True), fighter.gang)


def retire(ask: Ask[Dealings]) -> None:
    for fighter in ask.several("retire", "who retires", Fighters(ask.side.gang), absent):
        depart(ask, fighter, "retired")
