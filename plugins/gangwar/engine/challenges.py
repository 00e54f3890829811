"""Leadership Challenges."""

from typing import NamedTuple

from gangwar.engine.asking import Ask
from gangwar.engine.captives import sell
from gangwar.engine.doubts import Topic
from gangwar.engine.experience import award
from gangwar.engine.injuries import DUEL, inflict, suffer
from gangwar.engine.ledger import Defended, ForHire, Noted, Recast
from gangwar.engine.pools import Fighters, Named
from gangwar.engine.referee import Side
from gangwar.engine.roster import depart, ineligible, set_status, unavailable
from gangwar.engine.state import Fighter, Gang, Outcome
from gangwar.engine.succession import claim, contenders, crown, foremost, leadership, outranked
from gangwar.names import both, either, find, fold
from gangwar.problems import Code, Fault
from gangwar.schema.fighters import STATS, better
from gangwar.schema.ruleset import Ruleset
from gangwar.schema.tables import Row, Table

_FATES = {
    "keep": "stays in the gang",
    "sell": "is sold to the Guilders",
    "captive": "is held, and can be put to work",
}


class Standoff(NamedTuple):
    """A Leader measured against the best of the rest."""

    leader: Fighter
    rival: Fighter
    modifiers: list[tuple[str, int]]

    @property
    def score(self) -> int:
        return leadership(self.leader) - sum(step for _, step in self.modifiers)

    @property
    def triggered(self) -> bool:
        return leadership(self.rival) < self.score

    @property
    def working(self) -> str:
        leader, rival = self.leader, self.rival
        parts = ", ".join(
            [leader.name, f"Ld {leadership(leader)}+", *(why for why, _ in self.modifiers)]
        )
        return f"{parts}: {self.score}+. {rival.name} has {leadership(rival)}+."


def standoffs(
    gang: Gang, outcome: Outcome, casualty: bool, week: int, rules: Ruleset
) -> list[Standoff]:
    """One for each rival with the best claim, after a battle of this sort in this week."""
    leader, gang_type, numbers = gang.leader, rules.gang_types.get(gang.type), rules.challenges
    if not (leader and gang_type and gang_type.challenges):
        return []
    results = {"win": ("won the battle", numbers.win), "loss": ("lost the battle", numbers.loss)}
    modifiers = [results[outcome]] if outcome in results else []
    modifiers.append(
        ("lost a fighter", numbers.casualty) if casualty else ("lost nobody", numbers.no_casualty)
    )
    if leader.defended_week is not None and 0 <= week - leader.defended_week <= 1:
        modifiers.append(("lately won a challenge", numbers.defended))
    rivals = foremost(foremost([f for f in contenders(gang) if f.fit], leadership), claim)
    return [
        Standoff(leader, rival, modifiers + _comparisons(leader, rival, gang_type.challenge_stats))
        for rival in rivals
    ]


def _comparisons(leader: Fighter, rival: Fighter, stats: tuple[str, ...]) -> list[tuple[str, int]]:
    leads = {
        stat: ((leader.stats[stat] or 0) - (rival.stats[stat] or 0)) * better(stat)
        for stat in stats
    }
    return [
        (f"{'more' if lead > 0 else 'less'} {STATS[stat]} than {rival.name}", 1 if lead > 0 else -1)
        for stat, lead in leads.items()
        if lead
    ]


def check(ask: Ask) -> None:
    side = ask.side
    gang, leader = side.gang, side.gang.leader
    assert side.outcome is not None
    found: list[Standoff] = []
    if not side.referee.settings.leadership_challenges:
        excuse = "This campaign has no Leadership Challenges."
    elif not side.type.challenges:
        excuse = f"A gang of {gang.type} is immune."
    elif not leader or not leader.fit or side.new_leader:
        excuse = "There is no check while the Leader is captive, in Recovery or new."
    else:
        found = standoffs(
            gang, side.outcome, side.week in gang.casualty_weeks, side.week, side.rules
        )
        excuse = "It has no rival for the Leader."
    due = [standoff for standoff in found if standoff.triggered]
    if not due and not ask.data.challenge:
        return
    ask.compulsory, ask.rests_on = True, Topic.ROSTER
    if not due:
        message = (
            f"No Leadership Challenge is triggered in {gang.name}. "
            f"{found[0].working if found else excuse}"
        )
        code = Code.NO_CHALLENGE if found else Code.SPARE_ANSWER
        if ask.object(Fault(code, message, "Remove `challenge`."), "challenge"):
            ask.doubt()
            return
    elif not ask.data.challenge and not side.referee.listener:
        die = _table(side).die
        rivals = either(standoff.rival.name for standoff in due)
        message = f"A Leadership Challenge is triggered in {gang.name}. {due[0].working}"
        tie = " If it comes to a duel, say who is the `challenger`." if len(found) > 1 else ""
        hint = (
            f"Roll a {die} to see what {rivals} does, "
            f"and write `challenge: {{roll: {die}}}` on this side.{tie}"
        )
        fault = Fault(Code.CHALLENGE_DUE, message, hint + _immune_kin(side))
        if ask.report(fault, "challenge", lenient=side.unfinished):
            ask.doubt()
        return
    ask.part("challenge", lambda inner: _challenge(inner, found, due or found))


def _immune_kin(side: Side) -> str:
    """A hint for a gang that may have been entered under its parent type."""
    for kind in side.rules.gang_types.values():
        if not kind.challenges and fold(kind.like or "") == fold(side.gang.type):
            return f" A gang whose file says `type: {kind.name}` is immune."
    return ""


def _table(side: Side, name: str = "") -> Table:
    table = find(name or side.type.challenge_table, side.rules.tables)
    assert table is not None
    return table


def _challenge(ask: Ask, found: list[Standoff], due: list[Standoff]) -> None:
    side = ask.side
    standoff = due[0]
    ask.fighters = (standoff.leader, *contenders(side.gang))
    if ask.data.challenger or len(due) < len(found):
        standoff = _challenger(ask, found)
        if standoff in found and standoff not in due:
            ask.record(Noted(f"No challenge. {standoff.working}", standoff.leader))
            return
    ask.record(Noted(f"A challenge is triggered. {standoff.working}", standoff.leader))
    row = ask.row("roll", _table(side), "the Leadership Challenge")
    if not row.effect and side.type.challenge_reroll:
        row = ask.row("reroll", _table(side), f"the re-roll of {row.name}")
    ask.record(Noted(f"{row.name}. {row.text}".strip()))
    if row.effect:
        if len(found) > 1 and "challenger" not in ask.asked:
            standoff = _challenger(ask, found)
        _duel(ask, standoff.leader, standoff.rival, row)


def _challenger(ask: Ask, found: list[Standoff]) -> Standoff:
    rivals = [standoff.rival for standoff in found]
    label = f"the choice of challenger, between {both(rival.name for rival in rivals)},"
    pool = Fighters(ask.side.gang, offered=contenders(ask.side.gang))

    def objection(fighter: Fighter) -> Fault | None:
        if fighter.category == "leader":
            return Fault(Code.WRONG_STATE, f"{fighter.name} is the Leader.", "Name a rival.")
        return outranked(fighter, rivals, "challenge")

    rival = ask.choose("challenger", label, pool, objection)
    return next(
        (standoff for standoff in found if standoff.rival is rival), found[0]._replace(rival=rival)
    )


def _duel(ask: Ask, leader: Fighter, rival: Fighter, row: Row) -> None:
    side = ask.side
    pool = Fighters(side.gang)
    duellists = [leader, rival]
    plotters = _take_sides(ask, duellists) if row.effect == "plot" else {}
    hurt: list[Fighter] = []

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

    def wound(inner: Ask) -> None:
        fighter = inner.choose("fighter", "who went out of action", pool, not_involved)
        suffer(inner, fighter, DUEL)
        hurt.append(fighter)
        inner.given("by")

    label = f"the winner of the {row.name} between {leader.name} and {rival.name}"
    winner = ask.choose("winner", label, pool, bystander)
    ask.record(Noted(f"{winner.name} won the {row.name}.", winner))
    joiners = [
        f for f, joins in plotters.items() if joins and side.rules.challenges.joiners_take_part
    ]
    award(ask, [*duellists, *joiners], not_involved)
    loser = rival if winner is leader else leader
    offers = [(f"Roll {loser.name}'s Lasting Injury", {"fighter": loser.name})]
    ask.each("injuries", wound, lambda: [("Add an injury", {})] if loser in hurt else offers)
    if loser not in hurt and len(hurt) >= len(ask.data.injuries):
        die = side.rules.tables["injuries"].die
        message = f"{loser.name} lost the {row.name}, and so rolls a Lasting Injury."
        hint = f"Add `injuries: [{{fighter: {loser.name}, roll: {die}}}]` to the challenge."
        ask.report(Fault(Code.DUEL_INCOMPLETE, message, hint), "injuries", lenient=side.unfinished)
    if winner is leader:
        if leader.on_roster:
            ask.record(Defended(leader, side.week))
        _decide_fate(ask, rival)
        return
    if rival.on_roster:
        crown(ask, rival, ask.rule)
    elif leader.on_roster:
        ask.record(Recast(leader, "champion"))
    _react(ask, leader)


def _take_sides(ask: Ask, duellists: list[Fighter]) -> dict[Fighter, bool | None]:
    """For each who could join in, whether they do; None if their die is not given."""
    side = ask.side
    table = _table(side, "plot")

    def objection(fighter: Fighter) -> Fault | None:
        if fighter in duellists or not fighter.standard:
            return ineligible(fighter, "only the other standard members take sides")
        return unavailable(side, fighter)

    rolls = ask.per_name("sides", "taking sides", Fighters(side.gang), objection, table.die)
    for fighter, roll in rolls:
        ask.rolled = ((table.die, roll),)
        ask.record(Noted(f"{fighter.name} {table.row(roll).name}.", fighter))
    plotters: dict[Fighter, bool | None] = {f: None for f in side.gang.roster if not objection(f)}
    plotters |= {f: table.row(roll).effect == "duel" for f, roll in rolls if f in plotters}
    if (idle := [f.name for f, joins in plotters.items() if joins is None]) and len(rolls) >= len(
        ask.data.sides or ()
    ):
        message = f"The Assassination wants a {table.die} for {both(idle)}, to take sides."
        hint = f"Write them as `sides: {{{idle[0]}: {table.die}}}`."
        ask.report(Fault(Code.DUEL_INCOMPLETE, message, hint), "sides", lenient=side.unfinished)
    return plotters


def _react(ask: Ask, ousted: Fighter) -> None:
    if not ousted.on_roster:
        return
    side = ask.side
    row = ask.row("reaction", _table(side, "reaction"), f"{ousted.name}'s reaction to being ousted")
    if row.effect == "demoted":
        ask.record(Recast(ousted, "ganger"))
        _decide_fate(ask, ousted)
    elif row.effect:
        depart(ask, ousted, "left")
    if row.effect == "hired gun":
        rows = side.rules.tables["injuries"].rows.values()
        enmity = next((row for row in rows if row.effect == "enmity"), Row(name="Bitter Enmity"))
        inflict(ask, ousted, Row(name=enmity.name, lasting=True), against=side.gang.name)
        ask.record(ForHire(ousted, offered=True))


def _decide_fate(ask: Ask, loser: Fighter) -> None:
    if not loser.on_roster:
        return
    fate = ask.choose(
        "fate",
        f"the fate of {loser.name}, who lost,",
        Named.of(_FATES, "a fate"),
        preview=lambda fate: (_FATES[fate], None),
    )
    if fate == "sell":
        sell(ask, loser)
    elif fate == "captive":
        set_status(ask, loser, "captive", ask.side.gang)
    else:
        ask.record(Noted(f"{loser.name} keeps a place in the gang.", loser))
