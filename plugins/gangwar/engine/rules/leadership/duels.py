"""A challenge that comes to blows, and what becomes of the loser."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Fighters, Named, Objection
from gangwar.engine.asking.questions import About, Proposal
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.fighters import Defended, ForHire, RoleChanged
from gangwar.engine.model.events.gangs import Noted
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.fighters.captives import sell
from gangwar.engine.rules.fighters.experience import award
from gangwar.engine.rules.fighters.injuries import DUEL, inflict, suffer
from gangwar.engine.rules.fighters.roster import depart, ineligible, set_status, unavailable
from gangwar.engine.rules.leadership.succession import crown
from gangwar.names import both
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Challenge, OutOfAction
from gangwar.schema.rules.tables import Row, Table

_FATES = {
    "keep": "stays in the gang",
    "sell": "is sold, for a share of their value",
    "captive": "is held as the gang's own captive",
}


def duel(ask: Ask[Challenge], leader: Fighter, rival: Fighter, row: Row) -> None:
    side = ask.side
    pool, duellists = Fighters(side.gang), [leader, rival]
    plotters = _take_sides(ask, duellists) if row.effect == "plot" else {}

    def bystander(fighter: Fighter) -> Fault | None:
        if fighter in duellists:
            return None
        message = f"The {row.name} is between {leader.name} and {rival.name}, not {fighter.name}."
        return Fault(Code.WRONG_STATE, message, "Name one of those two.")

    def not_involved(fighter: Fighter) -> Fault | None:
        if plotters.get(fighter) is False:
            message = f"{fighter.name} stayed out of the {row.name}."
            return Fault(Code.NOT_IN_DUEL, message, "Check `sides`, or name someone else.")
        return None if fighter in plotters else bystander(fighter)

    label = About(duellists, f"the winner of the {row.name} between {leader.name} and {rival.name}")
    winner = ask.choose("winner", label, pool, bystander)
    ask.record(Noted(f"{winner.name} won the {row.name}.", winner.id))
    earn_xp = side.rules.challenges.joiners_take_part
    joiners = [fighter for fighter, joins in plotters.items() if joins and earn_xp]
    award(ask, duellists + joiners, not_involved)
    _wounds(ask, rival if winner is leader else leader, row.name, not_involved)
    if winner is leader:
        if leader.on_roster:
            ask.record(Defended(leader.id, side.battle.week))
        _decide_fate(ask, rival)
        return
    if rival.on_roster:
        crown(ask, rival, ask.rule)
    elif leader.on_roster:
        ask.record(RoleChanged(leader.id, "champion"))
    _react(ask, leader)


def _wounds(ask: Ask[Challenge], loser: Fighter, duel: str, objection: Objection[Fighter]) -> None:
    side = ask.side

    def wound(inner: Ask[OutOfAction]) -> Fighter:
        fighter = inner.choose("fighter", "who went out of action", Fighters(side.gang), objection)
        inner.side.used[fighter, duel] += 1
        suffer(inner, fighter, DUEL)
        inner.allow("by")
        return fighter

    def offers() -> list[Proposal]:
        if side.used[loser, duel]:
            return [("Add an injury from the duel", {})]
        return [(f"Roll {loser.name}'s Lasting Injury", {"fighter": loser.name})]

    ask.owe("injuries", wound, [{"fighter": loser.name}])
    if None not in (hurt := ask.each("injuries", wound, offers)) and loser not in hurt:
        die = side.rules.tables["injuries"].die
        message = f"{loser.name} lost the {duel}, and so rolls a Lasting Injury."
        hint = f"Add `injuries: [{{fighter: {loser.name}, roll: {die}}}]` to the challenge."
        ask.report(Fault(Code.DUEL_INCOMPLETE, message, hint), "injuries", lenient=side.unfinished)


def _take_sides(ask: Ask[Challenge], duellists: list[Fighter]) -> dict[Fighter, bool | None]:
    """Ask who joins in an Assassination. A fighter whose die is not given has None."""
    side = ask.side
    table = challenge_table(side, "plot")

    def objection(fighter: Fighter) -> Fault | None:
        if fighter in duellists or not fighter.standard:
            return ineligible(fighter, "only the other standard members take sides")
        return unavailable(side, fighter)

    rolls = ask.per_name("sides", "taking sides", Fighters(side.gang), objection, table.die)
    for fighter, roll in rolls:
        ask.rolled = ((table.die, roll),)
        ask.record(Noted(f"{fighter.name} {table.row(roll).name}.", fighter.id))
    plotters: dict[Fighter, bool | None] = {f: None for f in side.gang.roster if not objection(f)}
    plotters |= {f: table.row(roll).effect == "duel" for f, roll in rolls if f in plotters}
    idle = [fighter.name for fighter, joins in plotters.items() if joins is None]
    # A line that could not be read has its own error, and may have been for one of them.
    if idle and len(rolls) >= len(ask.data.sides or ()):
        message = f"The Assassination wants a {table.die} for {both(idle)}, to take sides."
        hint = f"Write them as `sides: {{{idle[0]}: {table.die}}}`."
        ask.report(Fault(Code.DUEL_INCOMPLETE, message, hint), "sides", lenient=side.unfinished)
    return plotters


def _react(ask: Ask[Challenge], ousted: Fighter) -> None:
    if not ousted.on_roster:
        return
    side = ask.side
    label = About(ousted, f"{ousted.name}'s reaction to being ousted")
    row = ask.row("reaction", challenge_table(side, "reaction"), label)
    if row.effect == "demoted":
        ask.record(RoleChanged(ousted.id, "ganger"))
        _decide_fate(ask, ousted)
    elif row.effect:
        depart(ask, ousted, "left")
    if row.effect == "hired gun":
        rows = side.rules.tables["injuries"].rows.values()
        enmity = next((row for row in rows if row.effect == "enmity"), Row(name="Bitter Enmity"))
        inflict(ask, ousted, Row(name=enmity.name, lasting=True), against=side.gang.name)
        ask.record(ForHire(ousted.id, offered=True))


def _decide_fate(ask: Ask[Challenge], loser: Fighter) -> None:
    if not loser.on_roster:
        return
    fate = ask.choose(
        "fate",
        About(loser, f"the fate of {loser.name}, who lost,"),
        Named.of(_FATES, "a fate"),
        preview=lambda fate: (_FATES[fate], None),
    )
    if fate == "sell":
        sell(ask, loser)
    elif fate == "captive":
        set_status(ask, loser, "captive", ask.side.gang)
    else:
        ask.record(Noted(f"{loser.name} keeps a place in the gang.", loser.id))


def challenge_table(side: Side, name: str = "") -> Table:
    return side.rules.table(name or side.type.challenge_table)
