"""Gang Tactics, which Leaders and Champions bring and develop."""

from collections.abc import Iterable

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.formats.n26.progress import TacticsOwed, account_of
from gangwar.engine.model.events.gangs import DeckChanged
from gangwar.engine.model.state import Gang
from gangwar.engine.rules.tactics import rolled_tactics
from gangwar.names import counted
from gangwar.problems import Code, Fault
from gangwar.schema.entries import Action
from gangwar.schema.gang import GangFile
from gangwar.schema.reports import DowntimeSide


def _known(gang: Gang, tactic: str) -> Fault | None:
    if tactic not in gang.tactics:
        return None
    return Fault(Code.BAD_ROLL, f"{gang.name} has {tactic} already.", "Roll again.")


def _add(ask: AnyAsk, tactics: Iterable[str]) -> None:
    if added := tuple(tactics):
        ask.record(DeckChanged(added))


def develop(ask: Ask[Action]) -> None:
    """Its roll may stand beside the action, or else under the side's `tactics`."""
    if ask.data.roll is None:
        ask.record(TacticsOwed(1))
    else:
        gang, table = ask.side.gang, ask.side.rules.tables["tactics"]
        _add(
            ask, [ask.row("roll", table, "the new Tactic", lambda row: _known(gang, row.name)).name]
        )


def generate(ask: Ask[GangFile | DowntimeSide]) -> None:
    """Take up the Tactics that a gang is owed. One with an `opening` lists all that it has."""
    gang, rules = ask.side.gang, ask.side.rules
    pool = rolled_tactics(rules.tables["tactics"])
    left = sum(name not in gang.tactics for name, _ in pool.options())
    as_it_stands = isinstance(ask.data, GangFile) and ask.data.opening
    if as_it_stands and (brought := account_of(gang).tactics_owed):
        ask.record(TacticsOwed(-brought))  # Its veterans rolled theirs in an earlier campaign.
    owed = left if as_it_stands else min(account_of(gang).tactics_owed, left)
    if not (owed or ask.data.tactics):
        return
    rolls = {row.name: rolls for rolls, row in rules.tables["tactics"].rows.items()}
    tactics = ask.several(
        "tactics",
        "its Gang Tactics" if as_it_stands else "its new Gang Tactics, by a D66 each",
        pool,
        lambda tactic: _known(gang, tactic),
        wish=owed,
        preview=lambda tactic: (rolls[tactic], None),
    )
    _add(ask, tactics)
    if as_it_stands:
        return
    if tactics and owed:
        ask.record(TacticsOwed(-min(len(tactics), owed)))
    if len(tactics) > owed:
        message = f"{gang.name} has earned {counted(owed, 'new Gang Tactic')}, not {len(tactics)}."
        hint = "A new Leader brings some, and so do a new Champion and Develop Tactics."
        ask.object(Fault(Code.BAD_DECK, message, hint), "tactics")
    elif missing := owed - len(tactics):
        message = f"{gang.name} has {counted(missing, 'Gang Tactic')} still to roll."
        hint = "Write each D66 under `tactics`, here or in a later Post-cycle Sequence."
        ask.report(Fault(Code.LEFT_OUT, message, hint))
