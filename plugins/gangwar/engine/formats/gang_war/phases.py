"""From the war to Apotheosis, the Showdown and an Overlord."""

from collections.abc import Sequence

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.referee import Referee
from gangwar.engine.formats.gang_war.progress import HadApotheosis, PhaseBegan, war_of
from gangwar.engine.formats.gang_war.ranking import seat_top_dogs, seated
from gangwar.engine.model.state import State
from gangwar.files.source import Place
from gangwar.names import both
from gangwar.problems import Code, Fault
from gangwar.schema.reports import BattleSide


def advance_phase(referee: Referee, place: Place) -> None:
    state, minimum = referee.state, referee.settings.minimum_battles
    war, gangs = war_of(state), state.gangs.values()
    fought = (gang.battles >= minimum or gang.withdrawn for gang in gangs)
    if war.phase == "war" and all(fought) and not all(gang.withdrawn for gang in gangs):
        referee.announce(PhaseBegan("apotheosis"), "Apotheosis", place)
    if seats_to_fill(state):
        dogs, tied = seat_top_dogs(referee)
        ids = [gang.id for gang in (seated(state) if tied else dogs)]
        if ids != war.top_dogs:
            referee.announce(PhaseBegan("showdown", tuple(ids)), "Showdown", place)


def seats_to_fill(state: State) -> bool:
    war = war_of(state)
    if war.phase == "apotheosis":
        done = set(war.had_apotheosis)
        return all(g.withdrawn or (g.id in done and not g.open_sides) for g in state.gangs.values())
    return war.phase == "showdown" and len(seated(state)) < 2


def deadlock(referee: Referee) -> Fault | None:
    """The tie that holds up the Showdown, if one does."""
    if not (seats_to_fill(referee.state) and (tied := seat_top_dogs(referee)[1])):
        return None
    message = (
        f"{both(gang.name for gang in tied)} are fully tied for Top Dog, so the Showdown waits."
    )
    hint = (
        "The Arbitrator settles it with a ruling: "
        f"`tiebreak: [{', '.join(gang.id for gang in tied)}]`."
    )
    return Fault(Code.TOP_DOG_TIE, message, hint)


def is_showdown(asks: Sequence[Ask[BattleSide]]) -> bool:
    war = war_of(asks[0].side.state)
    fighting = {ask.side.gang.id for ask in asks}
    return war.phase == "showdown" and len(asks) > 1 and fighting == set(war.top_dogs)


def after_battle(asks: Sequence[Ask[BattleSide]]) -> None:
    referee = asks[0].side.referee
    war = war_of(referee.state)
    for ask in asks if war.phase == "apotheosis" else ():
        ask.record(HadApotheosis(passed=False))
    victors = [ask for ask in asks if ask.side.battle.outcome == "win"]
    if len(victors) == 1 and is_showdown(asks):
        event = PhaseBegan("concluded", tuple(war.top_dogs), victors[0].side.gang.id)
        referee.announce(event, "Showdown", Place(victors[0].source, ("winner",)))
