"""Fighters and captives who are put to work in a territory."""

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Fighters
from gangwar.engine.model.events.gangs import Noted
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.fighters.captives import not_held
from gangwar.engine.rules.fighters.roster import ineligible, send_to_recovery, unavailable
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Use
from gangwar.schema.fighters import RANK_AND_FILE
from gangwar.schema.rules.territories import TerritoryType


def send_workers(ask: Ask[Use], kind: TerritoryType, most: int) -> list[Fighter]:
    side = ask.side
    gang = side.gang

    def objection(fighter: Fighter) -> Fault | None:
        if fighter in side.used:
            message = f"{fighter.name} has had one job already."
            return Fault(Code.ALREADY_BUSY, message, "Send someone else.")
        if fighter.captor is gang and not fighter.critical:
            return None
        if fighter.gang is not gang and fighter.captor is not gang:
            return not_held(gang, fighter)
        if fighter.category not in RANK_AND_FILE and fighter.status == "active":
            return ineligible(fighter, "only Gangers, Juves and captives are put to work")
        return unavailable(side, fighter)

    gangs = dict.fromkeys([gang, *(captive.gang for captive in gang.captives)])
    pool = Fighters(*gangs, offered=dict.fromkeys([*gang.roster, *gang.captives]))
    label = f"who works the {kind.name}"
    # A job for one has dice for one, so a second worker there cannot even be waived.
    cap = 1 if most == 1 else len(gang.roster) + len(gang.captives)
    workers = ask.several("workers", label, pool, objection, 1, max(cap, most), wish=most)
    if len(workers) > most:
        message = f"Each {kind.name} has work for {most}, and {len(workers)} are sent."
        ask.object(Fault(Code.OVER_ALLOWANCE, message, "Send fewer."), "workers")
    for worker in workers:
        ask.side.used[worker] += 1
    return workers


def laid_up(ask: AnyAsk, worker: Fighter, cause: str) -> None:
    ask.record(Noted(f"{worker.name} {cause}.", worker.id))
    if worker.captor is None:
        send_to_recovery(ask, worker)
