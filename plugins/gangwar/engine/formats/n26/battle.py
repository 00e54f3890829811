"""What follows a battle: injuries and capture, winnings and Side Jobs."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Named
from gangwar.engine.asking.questions import About, Picking, Proposal
from gangwar.engine.asking.side import Side
from gangwar.engine.formats.n26.care import heal, is_vehicle
from gangwar.engine.formats.n26.composition import gang_rules
from gangwar.engine.formats.n26.progress import RansomDemanded
from gangwar.engine.model.events.growth import TookOut
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.economy.purse import change_reputation, earn
from gangwar.engine.rules.fighters import hiring, injuries
from gangwar.engine.rules.fighters.roster import depart, send_to_recovery, set_status
from gangwar.engine.rules.kills import TookOutStranger
from gangwar.engine.season.progress import season_of
from gangwar.engine.season.stakes import staked
from gangwar.names import an, counted, either, sentence
from gangwar.problems import Code, Fault
from gangwar.schema.dice import D6
from gangwar.schema.entries import InjuryRoll, OutOfAction
from gangwar.schema.formats.n26_rules import AtStake, Winnings
from gangwar.schema.gang import Recruit
from gangwar.schema.reports import BattleSide


def hire_for_the_battle(ask: Ask[Recruit]) -> None:
    """Only Hired Guns are hired at the table."""
    hiring.hire(ask)
    joined = (one for one in ask.named if isinstance(one, Fighter))
    if (fighter := next(joined, None)) and fighter.category != "hired-gun":
        message = f"{sentence(an(fighter.type.name))} is hired in the Post-cycle Sequence."
        hint = "Move the entry there. Only a Hired Gun is hired before a battle."
        ask.object(Fault(Code.NOT_FOR_HIRE, message, hint), "type")


def hired_guns(side: Side) -> list[Proposal]:
    """The offers to hire, without the pick of the gang's own list."""
    return [offer for offer in hiring.hires(side) if not isinstance(offer[0], Picking)]


def capture(ask: Ask[InjuryRoll], fighter: Fighter) -> None:
    rules = ask.side.rules
    ask.compulsory = True  # An opponent who files first cannot know it.
    row = ask.row("escape", rules.tables["escape"], About(fighter, f"{fighter.name}'s escape"))
    if fighter.status != "active":
        return
    if row.effect == "death":
        injuries.count_casualty(ask, fighter)
        depart(ask, fighter, "dead", ask.flag("gear_lost", "the gear is lost too"))
    elif row.effect == "captured" and (captor := injuries.culprit(ask, wanted=True)):
        roll = ask.die("ransom", D6, About(fighter, f"{fighter.name}'s ransom"))
        set_status(ask, fighter, "captive", captor)
        ask.record(RansomDemanded(fighter.id, roll * rules.post_cycle.ransom))
        injuries.count_casualty(ask, fighter)
    else:
        send_to_recovery(ask, fighter)


def casualty(ask: Ask[OutOfAction]) -> None:
    used = ask.side.used

    def rolled_already(fighter: Fighter) -> Fault | None:
        message = f"{fighter.name} has rolled for this battle already, and nobody rolls twice."
        fault = Fault(Code.WRONG_STATE, message, "Remove one of the two entries.")
        return fault if used[fighter, "casualty"] else None

    fighter, row = injuries.casualty(ask, rolled_already)
    used[fighter, "casualty"] += 1
    if row.effect == "repair" and fighter.injuries:
        pool = Named.of(fighter.injuries, f"Lasting Damage that {fighter.name} has")
        if damage := ask.maybe("cure", About(fighter, f"what it mends on {fighter.name}"), pool):
            heal(ask, fighter, damage)
        elif harmful := dict.fromkeys(one.name for one in fighter.injuries if one.changes):
            message = (
                f"{row.name} can mend one Lasting Damage of {fighter.name}'s, and none is named."
            )
            ask.report(Fault(Code.LEFT_OUT, message, f"Write {either(harmful)} as `cure`."))


def at_stake(side: Side) -> AtStake:
    """What the territory that is fought for does to a battle."""
    territory = staked(side)
    return (territory and territory.rules(side.rules).at_stake) or AtStake.model_construct()


def _pay_of(ask: Ask[BattleSide], key: str) -> Winnings | None:
    """What battles pay in this phase. Where they pay nothing, `key` has no place."""
    phase = season_of(ask.side.state).phase
    pay = ask.side.rules.winnings.get(phase)
    if not pay and getattr(ask.data, key) is not None and phase != "concluded":
        message = f"A battle in {phase.title()} is a side battle, and pays nothing."
        hint = (
            "Remove it. If this was fought in another phase, check its date against the ruling's."
        )
        ask.object(Fault(Code.WRONG_PHASE, message, hint), key)
    return pay


def win(ask: Ask[BattleSide]) -> None:
    side = ask.side
    if not (pay := _pay_of(ask, "winnings")):
        return
    won = side.battle.outcome == "win"
    change_reputation(ask, pay.reputation if won else 0)
    count = pay.winner if won else pay.others
    if ask.data.winnings is not None or ask.interviewing:
        faces = ask.dice("winnings", pay.die, "the battle's winnings", count, count)
        earn(ask, sum(faces) * pay.credits, "winnings")
    elif count and not side.unfinished:
        dice = ", ".join([str(pay.die)] * count)
        message = f"{side.gang.name} has not rolled its winnings, and so has none."
        ask.report(Fault(Code.LEFT_OUT, message, f"Write each die, as `winnings: [{dice}]`."))


def complete_side_jobs(ask: Ask[BattleSide]) -> None:
    """A stake's bonus is one more die, written after that of the job."""
    if not (pay := _pay_of(ask, "side_jobs")):
        return
    stake = at_stake(ask.side)
    label = f"the pay for {'each' if stake.side_jobs > 1 else 'a'} completed Side Job"
    if not (bonus := stake.side_job_bonus):
        faces = ask.dice("side_jobs", pay.die, label, 0, stake.side_jobs)
    else:
        label = f"{label}, and then the stake's extra {bonus},"
        faces = ask.dice("side_jobs", pay.die, label, 0, 2)
        if len(faces) == 1:
            message = (
                f"The stake adds {bonus} × {pay.credits} credits to a Side Job, unrolled here."
            )
            hint = f"Write that {bonus} second, as `side_jobs: [{faces[0]}, {bonus}]`."
            ask.report(Fault(Code.LEFT_OUT, message, hint), "side_jobs")
        elif faces and faces[1] not in bonus.faces:
            message = f"The stake's bonus wants a {bonus}, which cannot be {faces[1]}."
            ask.refuse(Fault(Code.BAD_ROLL, message, f"A {bonus} is {bonus.span}."), "side_jobs")
    if faces:
        earn(ask, sum(faces) * pay.credits, "Side Jobs")


def pay_for_kills(ask: Ask[BattleSide]) -> None:
    """What the stake pays for each enemy taken out, and any bounty of the gang's own."""
    side, state = ask.side, ask.side.state
    if season_of(state).phase not in side.rules.winnings:
        return
    events = [entry.event for entry in side.referee.entries if entry.gang == side.gang.id]
    kills = [event for event in events if isinstance(event, TookOut | TookOutStranger)]
    if credits := at_stake(side).per_kill * len(kills):
        earn(ask, credits, f"{counted(len(kills), 'enemy', 'enemies')} taken out, at this stake")
    victims = (state.fighters[kill.victim] for kill in kills if isinstance(kill, TookOut))
    fighters = len(kills) - sum(map(is_vehicle, victims))
    for name, rule in gang_rules(side.gang, side.rules).items():
        if rule.bounty and fighters >= rule.bounty.kills:
            earn(ask, rule.bounty.credits, name)
