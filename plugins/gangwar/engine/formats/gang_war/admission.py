"""Which gangs may play, and who may fight whom in each phase."""

from collections.abc import Sequence
from itertools import combinations

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.doubts import names_in
from gangwar.engine.asking.referee import Referee
from gangwar.engine.formats.gang_war.phases import is_showdown
from gangwar.engine.formats.gang_war.progress import war_of
from gangwar.engine.model.state import Gang
from gangwar.engine.rules.founding import gang_type_pool
from gangwar.files.folder import Folder
from gangwar.files.source import Place, Source
from gangwar.names import both, fold, nearest
from gangwar.problems import Code, Fault
from gangwar.ruleset.other_game import explained
from gangwar.schema.reports import BattleSide
from gangwar.schema.rules.catalogue import GangType

_SKIRMISH = (
    "A friendly game is recorded with `skirmish:` and a reason. "
    "If a late report has moved the phase, give that one `counts_from`."
)


def check_allowed(referee: Referee, folder: Folder, source: Source) -> None:
    """Check the gang types under `allow`. A misspelt one is reported, and taken as meant."""
    # A ruling may add a gang type later, which `allow` can name already.
    later = {
        fold(name)
        for ruling, file in folder.rulings
        if file.house_rules
        for name in names_in(ruling, ("house_rules",))
    }
    rules, allow = referee.rules, list(referee.settings.allow)
    for index, typed in enumerate(referee.settings.allow):
        fault = gang_type_pool(rules).find(typed)
        if isinstance(fault, Fault) and fold(typed) not in later:
            referee.report(Place(source, ("allow", index)), explained(fault, typed, rules))
            meant = nearest(typed, rules.gang_type_index)
            allow += [meant] if meant else rules.gang_types
            referee.settings = referee.settings.model_copy(update={"allow": tuple(allow)})


def not_allowed(referee: Referee, kind: GangType) -> Fault | None:
    allowed = (referee.rules.gang_type_index.get(fold(name)) for name in referee.settings.allow)
    if kind.house or any(other is kind for other in allowed):
        return None
    message = f"{kind.name} is not a House, and this campaign does not allow it."
    hint = f"If the club agrees, add `allow: [{kind.name}]` to campaign.yml."
    return Fault(Code.TYPE_NOT_ALLOWED, message, hint)


def admit(asks: Sequence[Ask[BattleSide]]) -> None:
    phase = war_of(asks[0].side.state).phase
    if phase != "war" and not is_showdown(asks):
        _out_of_turn(asks)
    if phase != "showdown":
        _advise_on_opponents(asks)
        _advise_on_turns(asks)


def _out_of_turn(asks: Sequence[Ask[BattleSide]]) -> None:
    """Report a battle that this phase does not allow."""
    state = asks[0].side.state
    war, ask = war_of(state), asks[0]
    if war.overlord:
        overlord = state.gangs[war.overlord].name
        message = f"The campaign is over, and {overlord} is Overlord, so no battle follows."
    elif war.phase == "showdown":
        dogs = both(state.gangs[gang_id].name for gang_id in war.top_dogs)
        message = f"Only the Showdown is left, and only for {dogs}."
    elif spent := [ask for ask in asks if ask.side.gang.id in war.had_apotheosis]:
        ask = spent[0]
        name = ask.side.gang.name
        message = f"{name} has already fought, or passed on, its one Apotheosis battle."
        if files := [file for gang in state.gangs.values() for file in gang.open_sides]:
            message += f" The Showdown waits for the unfinished side in {files[0]}."
    else:
        return
    ask.report(Fault(Code.WRONG_PHASE, message, _SKIRMISH))


def is_rematch(one: Gang, other: Gang) -> bool:
    return other.id in one.last_opponents or one.id in other.last_opponents


def _advise_on_opponents(asks: Sequence[Ask[BattleSide]]) -> None:
    for first, second in combinations(asks, 2):
        side = first.side
        one, other = side.gang, second.side.gang
        if other not in side.battle.enemies:
            continue
        if fold(one.player) == fold(other.player):
            message = f"{one.name} and {other.name} are both played by {one.player}."
            hint = "Each should fight other players' gangs."
            first.report(Fault(Code.OWN_GANGS_MEET, message, hint))
        if is_rematch(one, other):
            scenario = fold(side.battle.scenario or "")
            if not any(fold(name) in scenario for name in side.rules.rematch_scenarios):
                message = f"{one.name} and {other.name} meet twice running."
                hint = "Where you can, fight someone else in between."
                first.report(Fault(Code.REMATCH, message, hint))


def _advise_on_turns(asks: Sequence[Ask[BattleSide]]) -> None:
    state = asks[0].side.state
    for ask in asks:
        gang = ask.side.gang
        gangs = state.same_player(gang)
        if len(gangs) == 1 or state.fielded.get(fold(gang.player)) != gang.id:
            continue
        spent = {*war_of(state).had_apotheosis, *(other.side.gang.id for other in asks)}
        rested = [other.name for other in gangs if not other.withdrawn and other.id not in spent]
        if rested:
            message = f"{gang.player} fields {gang.name} twice running, while {both(rested)} waits."
            ask.report(Fault(Code.SAME_GANG_AGAIN, message, "A player's gangs should take turns."))
