"""The Arbitrator's say in the endgame: the war's end, ties, passes, and a lone Overlord."""

from gangwar.engine.asking.referee import Referee
from gangwar.engine.formats.gang_war.phases import advance_phase
from gangwar.engine.formats.gang_war.progress import HadApotheosis, PhaseBegan, TieBroken, war_of
from gangwar.engine.model.state import Gang, State
from gangwar.files.folder import Document
from gangwar.files.source import Place
from gangwar.names import fold
from gangwar.problems import Code, Fault
from gangwar.schema.reports import RulingFile

_RULE = "Ruling"


def rule(referee: Referee, ruling: Document[RulingFile]) -> None:
    source, file = ruling
    if order := referee.named_gangs(file.tiebreak, Place(source, ("tiebreak",))):
        event = TieBroken(tuple(gang.id for gang, _ in order))
        referee.announce(event, _RULE, Place(source, ("tiebreak",)))
    if file.phase:
        _end_the_war(referee, Place(source, ("phase",)))
    if file.pass_:
        advance_phase(referee, Place(source))
    for gang, place in referee.named_gangs(file.pass_, Place(source, ("pass",))):
        if war_of(referee.state).phase != "apotheosis":
            message = (
                f"{gang.name} cannot pass on its Apotheosis battle: "
                "the campaign is not in Apotheosis."
            )
            referee.report(place, Fault(Code.WRONG_PHASE, message, "Check the date."), [file.waive])
        referee.record(HadApotheosis(passed=True), gang, _RULE, place)
    place = Place(source, ("overlord",))
    if file.overlord and (overlord := referee.named_gang(file.overlord, place)):
        if obstacle := _no_crown(referee.state, overlord):
            referee.report(place, obstacle, [file.waive])
        referee.announce(PhaseBegan("concluded", (overlord.id,), overlord.id), _RULE, place)


def _end_the_war(referee: Referee, place: Place) -> None:
    """Begin Apotheosis. If it has begun, only warn: a late report may have ended the war."""
    if war_of(referee.state).phase == "war":
        referee.announce(PhaseBegan("apotheosis"), _RULE, place)
    else:
        fault = Fault(Code.IDLE_RULING, "The war is over already.", "Remove `phase`.")
        referee.report(place, fault)


def _no_crown(state: State, gang: Gang) -> Fault | None:
    if overlord := war_of(state).overlord:
        message = f"{state.gangs[overlord].name} is Overlord already."
        return Fault(Code.WRONG_PHASE, message, "Remove it.")
    if gang.withdrawn:
        return Fault(Code.GANG_WITHDRAWN, f"{gang.name} has withdrawn.", "Name another gang.")
    if len({fold(gang.player) for gang in state.playing}) > 1:
        message = "Two players still have gangs, so a Showdown can decide the Overlord."
        return Fault(Code.WRONG_PHASE, message, "Fight it, or `withdraw` those who have left.")
    return None
