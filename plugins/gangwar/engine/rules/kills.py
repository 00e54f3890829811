"""Enemies taken out of action, and the XP that they earn."""

from functools import partial

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Fighters
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.fighters import Experience, TookOut
from gangwar.engine.model.events.gangs import Fielded
from gangwar.engine.model.state import Fighter, Gang
from gangwar.engine.rules.fighters.experience import not_in_crew, xp_for_taking_part
from gangwar.engine.rules.fighters.roster import gone
from gangwar.problems import Code, Fault
from gangwar.schema.fighters import HEROES
from gangwar.schema.reports import BattleSide


def take_out(ask: Ask[BattleSide]) -> None:
    side, numbers = ask.side, ask.side.rules.experience
    enemies = Fighters(*(enemy for enemy in side.battle.enemies if isinstance(enemy, Gang)))
    fallen: set[Fighter] = set()
    tally = ask.names_per_name(
        "took_out",
        "enemies taken out",
        Fighters(side.gang),
        partial(not_in_crew, side),
        enemies,
        partial(_unreachable, side),
    )
    for victor, victim, key in tally:
        if victim in fallen:
            message = f"{victim.name} is taken out twice, and a fighter goes out only once."
            ask.object(Fault(Code.ALREADY_BUSY, message, "Give it to whoever did it."), *key)
        elif rival := _rival_claim(side, victor, victim):
            message = f"{victor.name} took out {victim.name}, but {rival}."
            hint = "Both stand as written. Agree who did it, and mend the other."
            ask.report(Fault(Code.HALVES_DISAGREE, message, hint), *key, lenient=True)
        fallen.add(victim)
        ask.record(TookOut(victor.id, victim.id))
        if xp_for_taking_part(victor, side.rules) is not None:
            xp = numbers.taking_out + numbers.taking_out_hero * (victim.category in HEROES)
            ask.record(Experience([(victor.id, xp)]))


def _unreachable(side: Side, victor: Fighter, victim: Fighter) -> Fault | None:
    events = (entry.event for entry in side.referee.entries if entry.gang == victim.gang_id)
    crew = next((event.crew for event in events if isinstance(event, Fielded)), None)
    if crew is None or victim.id in crew:  # That side may have yet to say.
        return gone(victim)
    message = f"{victor.name} took out {victim.name}, who is not in the crew of {victim.gang.name}."
    return gone(victim) or Fault(Code.NOT_IN_CREW, message, "Mend `took_out`, or that `crew`.")


def _rival_claim(side: Side, victor: Fighter, victim: Fighter) -> str | None:
    """What another side says against a kill. Neither player's word outweighs the other's."""
    for entry in side.referee.entries:
        if isinstance(entry.event, TookOut) and entry.event.victim == victim.id:
            return f"{side.state.fighters[entry.event.fighter].name} claims the same"
    blamed = [
        injury.by
        for half in side.battle.halves
        for name, theirs in half.data.gangs.items()
        if side.referee.id_of(name) == victim.gang_id
        for injury in theirs.injuries
        if Fighters(victim.gang).find(injury.fighter or "") is victim
    ]
    for by in blamed:
        if (
            not by
            or side.referee.id_of(by) == side.gang.id
            or Fighters(side.gang).find(by) is victor
        ):
            return None
    return f"the side of {victim.gang.name} says that {blamed[0]} did" if blamed else None
