"""Filling the Leader's slot."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.hooks import Hook
from gangwar.engine.asking.pools import Fighters
from gangwar.engine.asking.questions import About
from gangwar.engine.asking.referee import Referee
from gangwar.engine.model.events.fighters import RoleChanged
from gangwar.engine.model.state import Fighter, Gang
from gangwar.engine.rules.fighters.roster import absent
from gangwar.engine.rules.fighters.traits import gang_type_of
from gangwar.files.source import Place
from gangwar.names import both, either, fold
from gangwar.problems import Code, Fault
from gangwar.schema.reports import Dealings
from gangwar.schema.rules.catalogue import FighterType
from gangwar.schema.rules.ruleset import Ruleset

HEIRS = Hook[Callable[[Gang, Ruleset], list[Fighter]]]()
"""Who is next in line to lead, in a format with its own order of succession."""

_PRECEDENCE = {"champion": 0, "specialist": 1, "prospect": 1}
_NO_LEADERSHIP = 99


@dataclass
class Succession:
    happened: bool = False
    """The gang's Leader took over in this sequence."""


def leadership(fighter: Fighter) -> int:
    """A fighter's Leadership as a rank, in which lower is better in every edition."""
    value = fighter.stats["Ld"]
    return -fighter.state.game.better("Ld") * value if value else _NO_LEADERSHIP


def claim(fighter: Fighter) -> tuple[int, int, int]:
    """A fighter's place in the order of succession. Lower is better."""
    return _PRECEDENCE.get(fighter.category, 2), leadership(fighter), -len(fighter.advances)


def can_succeed(fighter: Fighter) -> bool:
    return fighter.category != "leader" and fighter.standard and fighter.type.can_lead


def contenders(gang: Gang) -> list[Fighter]:
    """The fighters who could succeed or challenge the Leader."""
    return [one for one in gang.roster if one.status == "active" and can_succeed(one)]


def foremost(fighters: Sequence[Fighter], order: Callable[[Fighter], Any]) -> list[Fighter]:
    """The fighters who are tied for first place by `order`."""
    ranks = list(map(order, fighters))
    best = min(ranks, default=None)
    return [fighter for fighter, rank in zip(fighters, ranks, strict=True) if rank == best]


def heirs_of(referee: Referee, gang: Gang) -> list[Fighter]:
    """Those who are next in line to lead, and tied."""
    if heirs := referee.hooks.override(HEIRS):
        return heirs(gang, referee.rules)
    for category in referee.rules.gang_type(gang.type).heirs:
        if ranked := [f for f in contenders(gang) if f.category == category]:
            return foremost(ranked, claim)
    return foremost(contenders(gang), claim)


def outranked(fighter: Fighter, best: list[Fighter], role: str) -> Fault | None:
    if fighter in best:
        return None
    message = f"{fighter.name} is not next in line to {role}: {either(f.name for f in best)} is."
    return absent(fighter) or Fault(Code.NOT_HEIR, message, "Name the fighter who is.")


def succeed(ask: Ask[Dealings]) -> None:
    side = ask.side
    gang = side.gang
    if gang.leader or not side.type.has_leader or not (heirs := heirs_of(side.referee, gang)):
        return
    heir = heirs[0]
    if len(heirs) > 1:
        if "new_leader" in ask.asked:  # The one choice has been made, or missed, already.
            return
        ask.rule, ask.compulsory = "Succession", True
        tied, pool = both(fighter.name for fighter in heirs), Fighters(gang)
        label = About(heirs, f"the choice between {tied}, tied to lead {gang.name},")
        heir = ask.choose("new_leader", label, pool, lambda f: outranked(f, heirs, "lead"))
    crown(ask, heir, "Succession")


def crown(ask: AnyAsk, heir: Fighter, rule: str) -> None:
    """Make a fighter Leader. One who is replaced stays on as a Champion."""
    ask.rule = rule
    if leader := heir.gang.leader:
        ask.record(RoleChanged(leader.id, "champion"))
    ask.record(_crowning(heir, ask.side.rules))
    ask.side.notes(Succession).happened = True


def _crowning(heir: Fighter, rules: Ruleset) -> RoleChanged:
    """The event that makes an heir Leader, in the place of the gang's first if the rules say so."""
    first = next((f.type for f in heir.gang.everyone if f.type.category == "leader"), None)
    if not (first and rules.composition.heir_takes_leaders_place):
        return RoleChanged(heir.id, "leader")
    return in_place_of(first, heir, rules)


def in_place_of(first: FighterType, heir: Fighter, rules: Ruleset) -> RoleChanged:
    """The event that makes an heir Leader, with the skill sets and list of a Leader's type."""
    place = {key: getattr(first, key) for key in ("primary", "secondary", "equipment")}
    place["subtypes"] = tuple(name for name in heir.type.subtypes if name != "Loner")
    if fold(first.name) not in heir.gang.described:
        place["equipment"] = gang_type_of(heir, rules).equipment_of(first)
    return RoleChanged(heir.id, "leader", heir.type.model_copy(update=place))


def check_leader(ask: Ask[Dealings]) -> None:
    """End a side by judging any unused `new_leader`, and warning if there is no Leader."""
    side = ask.side
    gang, leader = side.gang, side.gang.leader
    if ask.data.new_leader and "new_leader" not in ask.asked:
        ask.compulsory = True
        named = ask.choose("new_leader", "the new Leader", Fighters(gang), absent)
        if named is not leader and leader and side.notes(Succession).happened:
            ask.object(outranked(named, [leader], "lead"), "new_leader")
            crown(ask, named, "Succession")
        elif named is not leader:
            message = f"{gang.name} has no Leader to replace here."
            hint = "Remove `new_leader`. A Leader who steps down goes under `retire`."
            ask.refuse(Fault(Code.SPARE_ANSWER, message, hint), "new_leader")
    if side.type.has_leader and not (leader or side.unfinished or gang.withdrawn):
        ask.report(_leaderless(side.referee, gang), about=gang)


def _leaderless(referee: Referee, gang: Gang) -> Fault:
    if heirs := heirs_of(referee, gang):
        tied = both(fighter.name for fighter in heirs)
        message = f"{gang.name} has lost its Leader, and {tied} are tied to succeed."
        hint = "Its next battle or downtime must give `new_leader`."
    else:
        message = f"{gang.name} has no Leader, and nobody who could succeed."
        hint = "It must hire a Leader before it fights again, or withdraw."
    return Fault(Code.LEADER_WANTED, message, hint)


def require_leader(ask: AnyAsk) -> None:
    gang = ask.side.gang
    if ask.side.type.has_leader and not (gang.leader or heirs_of(ask.side.referee, gang)):
        message = f"{gang.name} has no Leader, and nobody who could succeed."
        hint = "Hire one in downtime or under `hire_before`, or withdraw the gang by a ruling."
        ask.report(Fault(Code.NO_LEADER, message, hint), lenient=ask.side.unfinished)


def succeed_elsewhere(referee: Referee, gang: Gang, place: Place) -> None:
    """Replace a Leader who was lost in a file where their gang has no side."""
    if gang.leader or not referee.rules.gang_type(gang.type).has_leader:
        return
    if len(heirs := heirs_of(referee, gang)) == 1:
        referee.record(_crowning(heirs[0], referee.rules), gang, "Succession", place)
    elif not gang.withdrawn:
        referee.report(place, _leaderless(referee, gang), about=gang)
