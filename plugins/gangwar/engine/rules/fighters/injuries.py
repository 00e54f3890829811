"""Lasting Injuries, capture and the Doc."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import cast

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.hooks import Hook
from gangwar.engine.asking.pools import NEARLY, Fighters, Objection, Parties
from gangwar.engine.asking.questions import About, Proposal
from gangwar.engine.model.events.gangs import Casualty, Noted
from gangwar.engine.model.events.growth import XpGained
from gangwar.engine.model.events.wounds import Critical, Injured
from gangwar.engine.model.state import Fighter, Gang, Injury, Party
from gangwar.engine.rules.economy.purse import pay
from gangwar.engine.rules.fighters.experience import not_in_crew, xp_for_taking_part
from gangwar.engine.rules.fighters.roster import (
    Infirmary,
    depart,
    send_to_recovery,
    set_status,
)
from gangwar.engine.rules.fighters.traits import effect_of, effects_of, injury_table
from gangwar.engine.rules.kills import reward_attacker
from gangwar.engine.rules.kit.held import use_up
from gangwar.engine.rules.slips import not_an_injury, written_twice
from gangwar.engine.rules.territory.remedies import second_chance
from gangwar.names import nearest, quote, sentence
from gangwar.problems import Code, Fault
from gangwar.schema.dice import D6, THREE_D6
from gangwar.schema.entries import Doc, InjuryRoll, OutOfAction, Use
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.tables import Row, RowEffect

CAPTURE = Hook[Callable[[Ask[InjuryRoll], Fighter], None]]()
"""What comes of a Captured result, in place of the usual roll to escape."""

_MOST_MORE = 3
_OUT_COLD = Row(name="Out Cold")


@dataclass(frozen=True)
class Hazard:
    """Where an injury is suffered, which decides what some results mean."""

    label: str = "the Lasting Injury"
    harmless: tuple[RowEffect, ...] = ()
    """Results that count as Out Cold."""
    rerolled: tuple[RowEffect, ...] = ()
    """Results that players roll again."""
    doc_at_once: bool = False


BATTLE = Hazard()
ACCIDENT = Hazard(harmless=("captured", "enmity"))
DUEL = Hazard(harmless=("captured", "enmity"), doc_at_once=True)
_SURGERY = Hazard("the Doc's Lasting Injury", rerolled=("captured", "critical", "death"))


def casualty(
    ask: Ask[OutOfAction], immune: Objection[Fighter] | None = None
) -> tuple[Fighter, Row]:
    side = ask.side

    def objection(fighter: Fighter) -> Fault | None:
        return not_in_crew(side, fighter) or (immune(fighter) if immune else None)

    fighter = ask.choose("fighter", "who went out of action", Fighters(side.gang), objection)
    row = suffer(ask, fighter, BATTLE)
    if "by" not in ask.asked:
        culprit(ask, wanted=False)
    return fighter, row


def suffer(ask: Ask[InjuryRoll], fighter: Fighter, hazard: Hazard) -> Row:
    """Referee one entry that holds a Lasting Injury, and return its result."""
    side = ask.side
    ask.named += (fighter,)
    row = _stated(ask, fighter, hazard) or _rolled(ask, fighter, hazard)
    side.used[fighter, hazard, row.name] += 1
    if _is_immune(fighter, row, side.rules):
        ask.allow("escape", "lesson", "more")
        row = _OUT_COLD
    elif row.effect in hazard.harmless:
        row = _OUT_COLD
    row = as_suffered(row, fighter)
    enemy = culprit(ask, wanted=False) if row.effect == "enmity" else None
    inflict(ask, fighter, row, enemy.name if enemy else None)
    if row.convalescence:
        side.notes(Infirmary).convalescent.add(fighter)
    if row.recovery and fighter.captor is not side.gang:
        send_to_recovery(ask, fighter)
    if row.xp:
        xp = ask.die("lesson", row.xp, About(fighter, f"{fighter.name}'s XP for {row.name}"))
        if xp_for_taking_part(fighter, side.rules) is not None:
            ask.record(XpGained([(fighter.id, xp)]), fighter.gang)
    fatal = row.effect in ("critical", "death")
    gear_lost = ask.flag("gear_lost", "the gear is lost too") if fatal else ask.given.gear_lost
    if row.effect == "multiple":
        _multiple(ask, fighter, hazard, row)
    elif row.effect == "captured":
        capture = side.referee.hooks.override(CAPTURE) or _capture
        capture(ask, fighter)
    elif fatal and fighter.on_roster:
        count_casualty(ask, fighter)
        if row.attacker_xp and hazard is BATTLE and isinstance(ask.data, OutOfAction):
            reward_attacker(ask, fighter, ask.data.by, row.attacker_xp)
        if row.effect == "death":
            depart(ask, fighter, "dead", gear_lost)
        else:
            _critical(ask, fighter, gear_lost, hazard)
    if "webbed" in side.rules.game.report_keys:
        ask.allow("webbed")
    return row


def _is_immune(fighter: Fighter, row: Row, rules: Ruleset) -> bool:
    if not (immunity := effect_of(fighter, rules, "immune")):
        return False
    return row.effect in immunity.results if immunity.results else row.effect != "death"


def mishap(ask: Ask[Doc | Use], fighter: Fighter, hazard: Hazard) -> None:
    """Referee a Lasting Injury that another roll brings, written as `injury` beside it."""
    die = injury_table(fighter, ask.side.rules).die
    message = f"{sentence(hazard.label)} of {fighter.name} wants a {die}."
    hint = f"Roll it, and write what fell here, as `injury: {die}`."
    unrolled = Fault(Code.MISSING_ANSWER, message, hint)
    ask.part("injury", lambda inner: suffer(inner, fighter, hazard), unrolled)


def _stated(ask: Ask[InjuryRoll], fighter: Fighter, hazard: Hazard) -> Row | None:
    if not (name := ask.given.name):
        return None
    listed = [row.name for row in injury_table(fighter, ask.side.rules).rows.values()]
    if not (ask.data.stats or ask.data.recovery) and (meant := nearest(name, listed, NEARLY)):
        message = f"Under `name`, {quote(name)} is an outcome from another table, with no effect."
        hint = f"For the injury table's result, write `roll: {meant}`."
        ask.object(Fault(Code.NO_EFFECT, message, hint), "name")
    elif not (ask.data.stats or ask.data.recovery):
        ask.object(not_an_injury(name, ask.side.rules), "name")
    message = f"{fighter.name}'s injury, {name}, is taken as stated, from another table."
    ask.report(Fault(Code.STATED_OUTCOME, message, "Nothing to mend."))
    if foreign := ask.side.rules.game.foreign(ask.data.stats or ()):
        ask.refuse(foreign, "stats")
    row = Row(name=name, stats=ask.given.stats, recovery=ask.given.recovery)
    ask.object(_doubled(ask, fighter, hazard, row))
    return row


def _doubled(ask: Ask[InjuryRoll], fighter: Fighter, hazard: Hazard, row: Row) -> Fault | None:
    """The objection to a second line with the same injury, which is most often a slip."""
    matters = row.stats or row.xp or row.lasting or row.effect == "multiple"
    if not (matters and isinstance(ask.data, OutOfAction)):
        return None
    return written_twice(ask.side, (fighter, hazard, row.name), f"{fighter.name}'s {row.name}")


def _rolled(ask: Ask[InjuryRoll], fighter: Fighter, hazard: Hazard) -> Row:
    table = injury_table(fighter, ask.side.rules)

    def objection(row: Row) -> Fault | None:
        if row.effect not in hazard.rerolled:
            return _doubled(ask, fighter, hazard, row)
        message = f"{row.name} does not count for {hazard.label}."
        hint = f"Roll the {table.die} again until another result falls."
        return Fault(Code.BAD_ROLL, message, hint)

    row = ask.row("roll", table, About(fighter, f"{hazard.label} of {fighter.name}"), objection)
    if hazard is BATTLE and isinstance(ask.data, OutOfAction):
        return second_chance(ask, fighter, table, row, ask.data.reroll is not None)
    return row


def as_suffered(row: Row, fighter: Fighter) -> Row:
    """The row that applies to a fighter, which may differ if they have that injury already."""
    again = row.repeat and any(injury.name == row.name for injury in fighter.injuries)
    return row.repeat if row.repeat and again else row


def inflict(ask: AnyAsk, fighter: Fighter, row: Row, against: str | None = None) -> None:
    """Record a result's changes of stats and its skill on a fighter's card."""
    changes = stat_changes(fighter, row.stats or {}, ask.side.rules)
    skill = row.skill if row.skill not in fighter.skills else None
    lasting = row.lasting or any((row.stats or {}).values())
    ask.record(
        Injured(fighter.id, Injury(row.name, changes, against, skill), lasting), fighter.gang
    )


def stat_changes(fighter: Fighter, steps: dict[str, int], rules: Ruleset) -> dict[str, int]:
    """What some steps better or worse add to each characteristic, stopping at its limits."""
    changes = {}
    for stat, step in steps.items():
        if (value := fighter.stats[stat]) is not None:
            limits = rules.experience.characteristics[stat]
            ends = (limits.best, limits.worst, value)
            moved = value + step * rules.game.better(stat)
            changes[stat] = max(min(ends), min(max(ends), moved)) - value
    return {stat: change for stat, change in changes.items() if change}


def _multiple(ask: Ask[InjuryRoll], fighter: Fighter, hazard: Hazard, row: Row) -> None:
    rerolled: tuple[RowEffect, ...] = ("out cold", "multiple", "captured", "critical", "death")
    further = replace(hazard, label="a further injury", rerolled=rerolled)
    rolls = len(ask.data.more)
    if rolls <= _MOST_MORE:
        offer: Proposal = ("Roll a further injury", {})
        suffered = ask.each(
            "more", lambda inner: suffer(inner, fighter, further), lambda: [offer], most=_MOST_MORE
        )
        rolls = len(suffered)
    if not 1 <= rolls <= _MOST_MORE:
        die = injury_table(fighter, ask.side.rules).die
        code = Code.SPARE_ANSWER if rolls else Code.MISSING_ANSWER
        message = f"{fighter.name}'s {row.name} want one to three further {die}."
        hint = f"Roll a D3, and list that many as `more: [{die}]`."
        ask.refuse(Fault(code, message, hint), "more")


def culprit(ask: AnyAsk, wanted: bool) -> Party | None:
    """Ask which enemy caused an injury. With one enemy there is no need to say."""
    side = ask.side
    sole = side.battle.enemies[0] if len(side.battle.enemies) == 1 else None
    while not isinstance(ask.data, OutOfAction):
        if ask.parent is None:
            return sole
        ask = cast(AnyAsk, ask.parent)

    def friend(party: Party) -> Fault | None:
        if party in side.battle.enemies:
            return None
        message = f"{party.name} is no enemy here, so takes no captive."
        return Fault(Code.WRONG_STATE, message, "Name an enemy.")

    pool = Parties(side.battle.enemies, "in this battle", friends=side.battle.everyone)
    if wanted and not sole and side.battle.enemies:
        return ask.choose("by", "the captor, among several enemies,", pool, friend)
    if sole and not ask.data.by:
        ask.allow("by")
        return sole
    named = ask.maybe("by", "who did it", pool)
    return named if named in side.battle.enemies else sole


def _capture(ask: Ask[InjuryRoll], fighter: Fighter) -> None:
    side, numbers = ask.side, ask.side.rules.capture
    ask.compulsory = True  # An opponent who files first cannot know it.
    roll = ask.die("escape", D6, About(fighter, f"{fighter.name}'s escape from capture"))
    modifier = {"draw": numbers.draw, "loss": numbers.loss}.get(side.battle.outcome or "", 0)
    if ask.flag("webbed", About(fighter, f"{fighter.name} was webbed")):
        modifier += numbers.webbed
    if fighter.status != "active":
        return
    aids = effects_of(fighter, side.rules, "escape")
    modifier += sum(aid.amount for _, aid in aids)
    escapes = roll == max(D6.faces) or roll + modifier >= numbers.escape
    for name, _ in aids if escapes else ():
        use_up(ask, fighter, name)
    if escapes or not (captor := culprit(ask, wanted=True)):
        side.notes(Infirmary).convalescent.add(fighter)
        ask.record(Noted(f"{fighter.name} escaped, and is in Convalescence.", fighter.id))
    else:
        set_status(ask, fighter, "captive", captor)
        count_casualty(ask, fighter)


def count_casualty(ask: AnyAsk, fighter: Fighter) -> None:
    """Count a casualty against the fighter's own Leader, if that gang's week is known."""
    side, gang = ask.side, fighter.gang
    if side.battle.week_is_shared:
        ask.record(Casualty(side.battle.week), gang)
    elif gang in side.battle.everyone:
        ask.record(Casualty(gang.battles), gang)


def _critical(ask: Ask[InjuryRoll], fighter: Fighter, gear_lost: bool, hazard: Hazard) -> None:
    side = ask.side
    ask.record(Critical(fighter.id, begins=True), fighter.gang)
    wounded = side.notes(Infirmary).wounded
    wounded[fighter] = gear_lost or wounded.get(fighter, False)
    if hazard.doc_at_once and side.rules.challenges.doc_at_once:
        seen = ask.optional_part(
            "doc", f"Take {fighter.name} to the Doc", lambda doc: treat(doc, fighter, in_house=True)
        )
        if not (seen or side.unfinished):
            depart(ask, fighter, "dead", gear_lost)


def treat(
    ask: Ask[Doc],
    patient: Fighter,
    rerolled_by: str | None = None,
    in_house: bool = False,
    rogue: bool = False,
) -> None:
    """Referee a visit to the Doc.

    `rerolled_by` names what allows a second roll. `in_house` means that no enemy did the harm, so
    there can be no enmity. A `rogue` Doc takes no fee, and never gives the best result.
    """
    side = ask.side
    table = side.rules.tables["doc"]
    if not rogue:
        die = THREE_D6 if effect_of(patient, side.rules, "costly care") else side.type.doc_die
        fee = ask.die("fee", die, "the Doc's fee") * side.rules.trade.doc_fee
        pay(ask, fee, f"the Doc's care of {patient.name}")
    row = ask.row("roll", table, About(patient, f"the Doc's work on {patient.name}"))
    if rerolled_by and (
        again := ask.optional_die("reroll", table.die, f"the {rerolled_by}'s re-roll")
    ):
        row = table.row(again)
    if rogue and row is table.row(best := max(table.die.faces)):
        row = table.row(best - 1)
    if row.effect == "death":
        depart(ask, patient, "dead", side.notes(Infirmary).wounded.get(patient, False))
        return
    ask.record(Critical(patient.id, begins=False), patient.gang)
    if row.recovery and patient.captor is not side.gang:
        send_to_recovery(ask, patient)
    if row.effect == "injury":
        no_enemy = in_house or patient.gang is not side.gang
        surgery = replace(_SURGERY, harmless=("enmity",)) if no_enemy else _SURGERY
        mishap(ask, patient, surgery)


def bury_the_untreated(ask: AnyAsk) -> None:
    """Let the critically injured die, if nobody has taken them to the Doc."""
    side = ask.side
    if side.unfinished:
        return
    dying = [f for f in (*side.gang.roster, *side.gang.captives) if f.critical]
    for fighter in dict.fromkeys(dying):
        wounded = side.notes(Infirmary).wounded
        # One who was hurt while working for a captor is the captor's to treat.
        waiting = isinstance(fighter.captor, Gang) and fighter.captor.open_sides
        if fighter in wounded or (fighter.gang is side.gang and not waiting):
            depart(ask, fighter, "dead", gear_lost=wounded.get(fighter, False))
