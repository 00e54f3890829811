"""Enemies taken out of action, and the XP that they earn."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Fighters, Objection
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.gangs import Fielded
from gangwar.engine.model.events.growth import TookOut, XpGained
from gangwar.engine.model.events.wounds import Injured
from gangwar.engine.model.ledger import GangEvent
from gangwar.engine.model.state import Fighter, FighterId, Gang, State
from gangwar.engine.rules.fighters.experience import not_in_crew, xp_for_taking_part
from gangwar.engine.rules.fighters.roster import gone
from gangwar.engine.rules.slips import not_a_name, written_twice
from gangwar.names import either, fold, nearest, quote, run_together, suggest
from gangwar.problems import Code, Fault, Path
from gangwar.schema.fighters import HEROES
from gangwar.schema.reports import BattleSide


@dataclass(slots=True)
class TookOutStranger(GangEvent):
    """A kill whose victim is on no roster."""

    victor: FighterId
    victim: str

    @property
    def fighters(self) -> Sequence[FighterId]:
        return (self.victor,)

    def apply(self, gang: Gang, state: State) -> None:
        state.fighters[self.victor].kills += 1

    def told(self, state: State) -> str:
        return f"{state.fighters[self.victor].name} took {self.victim} out of action."


class _Enemies:
    """A pool of possible victims: enemy fighters, outsiders, and hires not yet reported."""

    def __init__(self, ask: Ask[BattleSide]) -> None:
        side = ask.side
        gangs = side.battle.enemy_gangs
        self.fighters = Fighters(*gangs)
        self.outsiders = {fold(e.name): e.name for e in side.battle.enemies if e not in gangs}
        # As this file was filed, so that what the enemy files later makes no error of it.
        own = (half.data.gangs for half in side.battle.halves if half.source is ask.source)
        unfiled = {side.referee.id_of(n) for half in own for n in half if half[n].unfinished}
        self.awaited = [gang for gang in gangs if gang.id in unfiled]
        self.present = [party for party in side.battle.everyone if isinstance(party, Gang)]

    def find(self, name: str, objection: Objection[Fighter | str] | None) -> Fighter | str | Fault:
        found = self.fighters.find(name, objection)
        if not isinstance(found, Fault) or found.code is not Code.UNKNOWN_FIGHTER:
            return found
        if outsider := self.outsiders.get(fold(name)):
            return outsider
        if not self.fighters.gangs:
            hint = suggest(name, self.outsiders.values())
            return Fault(found.code, f"{quote(name)} is no enemy in this battle.", hint)
        known = (fighter.name for gang in self.present for fighter in gang.fighters.values())
        return name if self.awaited and not nearest(name, known) else found

    def options(self) -> Iterable[tuple[str, Fighter | str]]:
        return self.fighters.options()


def take_out(ask: Ask[BattleSide]) -> None:
    side, numbers = ask.side, ask.side.rules.experience
    enemies = _Enemies(ask)
    fallen: set[Fighter] = set()
    tally = ask.names_per_name(
        "took_out",
        "enemies taken out",
        Fighters(side.gang),
        partial(not_in_crew, side),
        enemies,
        partial(_unreachable, side),
        unlisted=next((gang.id for gang in enemies.awaited), None),
    )
    for victor, victim, key in tally:
        assert isinstance(victor, Fighter)
        xp = numbers.taking_out
        if isinstance(victim, str):
            if fold(victim) not in enemies.outsiders:
                _query_stranger(ask, victim, enemies, key)
            ask.record(TookOutStranger(victor.id, victim))
        else:
            _dispute(ask, victor, victim, victim in fallen, key)
            fallen.add(victim)
            ask.record(TookOut(victor.id, victim.id))
            if victim.category in HEROES or victim.type.is_a(numbers.prized):
                xp += numbers.taking_out_hero
        if xp_for_taking_part(victor, side.rules) is not None:
            ask.record(XpGained([(victor.id, xp)]))


def _query_stranger(ask: AnyAsk, name: str, enemies: _Enemies, key: Path) -> None:
    """Question a victim whom no roster has. They may be a hire that the enemy has yet to file."""
    side, deed = ask.side, ("took out", fold(name))
    known = [fighter.name for gang in enemies.awaited for fighter in gang.roster]
    if len(parts := run_together(name.replace(",", "&"), known)) > 1:
        message = f"{quote(name)} is {len(parts)} names, but would be taken for one enemy."
        slip: Fault | None = Fault(Code.NOT_A_NAME, message, f"Write `[{', '.join(parts)}]`.")
    else:
        slip = not_a_name(name, "an enemy") or written_twice(side, deed, f"Taking out {name}")
    side.used[deed] += 1
    if slip:
        ask.object(slip, *key)
    else:
        awaited = either(gang.name for gang in enemies.awaited)
        message = f"{quote(name)} is no fighter that {awaited} has reported."
        hint = "It counts as written. Mend the name, unless they are to list it as a hire."
        ask.report(Fault(Code.UNKNOWN_FIGHTER, message, hint), *key, lenient=True)


def reward_attacker(ask: AnyAsk, victim: Fighter, by: str | None, xp: int) -> None:
    """Give XP to the enemy whom an injury names under `by`, or else who has it under `took_out`."""
    side = ask.side
    enemies = side.battle.enemy_gangs
    named = Fighters(*enemies).find(by) if by and enemies else None
    kills = (entry.event for entry in side.referee.entries if isinstance(entry.event, TookOut))
    claimants = (side.state.fighters[kill.fighter] for kill in kills if kill.victim == victim.id)
    attacker = named if isinstance(named, Fighter) else next(claimants, None)
    if attacker and xp_for_taking_part(attacker, side.rules) is not None:
        ask.record(XpGained([(attacker.id, xp)]), attacker.gang)


def went_out(side: Side, fighter: Fighter) -> bool:
    """Whether either side's report has a fighter out of action in this battle."""
    return any(
        (isinstance(event, TookOut) and event.victim == fighter.id)
        or (isinstance(event, Injured) and event.fighter == fighter.id)
        for event in (entry.event for entry in side.referee.entries)
    )


def taken_out(side: Side) -> Iterator[dict[str, str]]:
    """The start of an injury for each of the gang's fighters whom an enemy says they took out."""
    kills = (entry.event for entry in side.referee.entries if isinstance(entry.event, TookOut))
    for victim in dict.fromkeys(side.state.fighters[kill.victim] for kill in kills):
        if victim.gang is side.gang:
            yield {"fighter": victim.name}


def _dispute(ask: AnyAsk, victor: Fighter, victim: Fighter, again: bool, key: Path) -> None:
    """Report a kill that is written twice, or that another report contradicts."""
    if again:
        message = f"{victim.name} is taken out twice, and a fighter goes out only once."
        ask.object(Fault(Code.ALREADY_BUSY, message, "Give it to whoever did it."), *key)
    elif rival := _rival_claim(ask.side, victor, victim):
        message = f"{victor.name} took out {victim.name}, but {rival}."
        hint = "Both stand as written. Agree who did it, and mend the other."
        ask.report(Fault(Code.HALVES_DISAGREE, message, hint), *key, lenient=True)


def _unreachable(side: Side, victor: Fighter, victim: Fighter | str) -> Fault | None:
    """The objection to a victim who was not in the battle."""
    if isinstance(victim, str):
        return None
    events = (entry.event for entry in side.referee.entries if entry.gang == victim.gang_id)
    crew = next((event.crew for event in events if isinstance(event, Fielded)), None)
    if crew is None or victim.id in crew:  # That side may have yet to say.
        return gone(victim)
    message = f"{victor.name} took out {victim.name}, who is not in the crew of {victim.gang.name}."
    return gone(victim) or Fault(Code.NOT_IN_CREW, message, "Mend `took_out`, or that `crew`.")


def _rival_claim(side: Side, victor: Fighter, victim: Fighter) -> str | None:
    """What another side's report says against a kill, if anything."""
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

    def allows_it(by: str | None) -> bool:
        own = Fighters(side.gang)
        return not by or side.referee.id_of(by) == side.gang.id or own.find(by) is victor

    if not blamed or any(map(allows_it, blamed)):
        return None
    return f"the side of {victim.gang.name} says that {blamed[0]} did"
