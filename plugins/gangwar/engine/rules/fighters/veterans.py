"""The past of a fighter who comes from another campaign."""

from collections.abc import Collection

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import misspelt
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.belongings import ItemLost
from gangwar.engine.model.events.growth import PastKills, Revalued, StatsSet, XpGained
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.advances.advancement import past_advance
from gangwar.engine.rules.fighters.injuries import as_suffered, inflict
from gangwar.engine.rules.fighters.recruiting import EQUIPPED, is_described
from gangwar.engine.rules.fighters.roster import send_to_recovery, set_status
from gangwar.engine.rules.fighters.traits import injury_table
from gangwar.engine.rules.kit.bionics import implant, mend
from gangwar.engine.rules.kit.held import HeldItems
from gangwar.engine.rules.slips import not_an_injury, other_edition
from gangwar.names import an, fold, quote
from gangwar.problems import Code, Fault
from gangwar.schema.fighters import Statline
from gangwar.schema.gang import Recruit
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.tables import Row


def past_of(side: Side, data: Recruit) -> list[str]:
    """The keys of an entry that only a veteran may have."""
    keys = [
        key
        for key in ("veteran", "xp", "kills", "lacks", "advances", "injuries", "recovering", "dead")
        if getattr(data, key)
    ]
    if data.value is not None:
        keys.append("value")
    if data.stats and not is_described(side, data):
        keys.append("stats")
    return keys


def refuse_past(ask: Ask[Recruit], but: Collection[str] = ()) -> None:
    if keys := [key for key in past_of(ask.side, ask.data) if key not in but]:
        message = f"A newly hired fighter has no past, so {ask.data.name} cannot have `{keys[0]}`."
        how = "an `offshoot` block" if ask.side.rules.offshoot_credits else "`veteran: true`"
        hint = (
            "Remove it. A gang that is under way has an `opening`. "
            f"Only a new gang brings veterans, with {how}."
        )
        ask.object(Fault(Code.NO_PAST, message, hint), keys[0])


def remove_lacking(ask: Ask[Recruit], fighter: Fighter) -> None:
    """Take away the type's gear that a veteran `lacks`, before anything is fitted to it."""
    for index, name in enumerate(ask.given.lacks):
        item = ask.pick(name, HeldItems(ask.side, fighter), None, "lacks", index)
        ask.record(ItemLost(item, fighter.id))


def apply_past(ask: Ask[Recruit], fighter: Fighter, new: bool = False) -> None:
    """Give a fighter their past. Final values come last, so that nothing counts twice.

    One who is `new` has been hired as their type, and paid for as such.
    """
    earlier_season = ask.given.veteran
    if (xp := ask.given.xp) is not None and xp < fighter.xp:
        message = f"{fighter.name} has {xp} XP, and {an(fighter.type.name)} starts on {fighter.xp}."
        ask.object(Fault(Code.NOT_ENOUGH_XP, message, "Write the total, or remove `xp`."), "xp")
    if xp is not None and xp != fighter.xp:
        ask.record(XpGained([(fighter.id, xp - fighter.xp)]))
    if kills := ask.given.kills:
        ask.record(PastKills(fighter.id, kills, earlier_season))
    for index, name in enumerate(ask.given.advances):
        past_advance(ask, fighter, name, index)
    for name in ask.given.injuries:
        old_injury(ask, fighter, name)
    if fighter.injuries:
        _mend_old_injuries(ask, fighter)
    if ask.given.recovering:
        send_to_recovery(ask, fighter)
    stats = ask.given.stats or {}
    if foreign := ask.side.rules.game.foreign(stats):
        ask.refuse(foreign, "stats")
    describes_type = isinstance(stats, Statline) and is_described(ask.side, ask.data)
    final = {stat: value for stat, value in stats.items() if value != fighter.stats[stat]}
    if final and not describes_type:
        ask.record(StatsSet(fighter.id, final))
    for stat in dict.fromkeys(advance.name for advance in fighter.advances):
        if stat in fighter.stats and stat not in stats:
            _within_limits(ask, fighter, stat)
    if (value := ask.given.value) is not None and value != fighter.value:
        ask.record(Revalued(fighter.id, value - fighter.value))
    for finish in ask.side.referee.hooks[EQUIPPED]:
        finish(ask, fighter, new)
    if ask.given.dead:
        set_status(ask, fighter, "dead")


def _mend_old_injuries(ask: Ask[Recruit], fighter: Fighter) -> None:
    for item in fighter.gear:
        implant(ask, item, fighter)
    for taken in fighter.upgrades:
        if repairs := ask.side.rules.upgrades[taken.group].repairs:
            mend(ask, fighter, repairs, taken.name)


def _within_limits(ask: Ask[Recruit], fighter: Fighter, stat: str) -> None:
    best, value = ask.side.rules.experience.characteristics[stat].best, fighter.stats[stat]
    game = ask.side.rules.game
    if value is not None and (value - best) * game.better(stat) > 0:
        message = (
            f"These advances give {fighter.name} {stat} {game.show(stat, value)}, "
            f"and the best is {game.show(stat, best)}."
        )
        hint = "Remove one, or give the final value under `stats`."
        ask.object(Fault(Code.BAD_ADVANCE, message, hint), "advances")


def old_injury(ask: AnyAsk, fighter: Fighter, name: str) -> None:
    """Give a fighter an injury by name. One that the table lacks is only shown on the card."""
    rows = {fold(row.name): row for row in injury_table(fighter, ask.side.rules).rows.values()}
    if fold(name) not in rows:
        ask.object(_unlisted(name, fighter, ask.side.rules), "injuries")
    row = rows.get(fold(name)) or Row(name=name, lasting=True)
    if not (row.lasting or row.stats or row.skill):
        message = f"{row.name} leaves no mark on a fighter's card."
        hint = "Remove it. Recovery, capture and death each have a key of their own."
        ask.object(Fault(Code.NO_EFFECT, message, hint), "injuries")
    inflict(ask, fighter, as_suffered(row, fighter))


def _unlisted(injury: str, fighter: Fighter, rules: Ruleset) -> Fault:
    """The objection to an injury that a fighter's table lacks, or else a note of it."""
    listed = [row.name for row in injury_table(fighter, rules).rows.values()]
    slip = misspelt(injury, listed, "an injury that changes nothing")
    message = f"{quote(injury)} is not on {fighter.name}'s injury table, so it changes nothing."
    note = Fault(Code.STATED_OUTCOME, message, "Write any change that it made under `stats`.")
    return slip or not_an_injury(injury, rules) or other_edition(injury, rules) or note
