"""One player never blocks another.

Each half of a battle was sound when it was filed, but the second may undo something in the first,
as by stealing a territory that it used. That is no error. The entry is passed over, and its side is
unfinished again until its player mends it.
"""

from gangwar.engine.asking.doubts import Concern, Doubts
from gangwar.engine.asking.side import Side
from gangwar.engine.model.state import Fighter
from gangwar.files.source import Source
from gangwar.problems import Code, Fault


def is_undone(side: Side, source: Source, code: Code, concern: Concern) -> bool:
    """Whether an error in a side comes from another file of its battle, or from such an error."""
    others = [half for half in side.battle.halves if half.source is not source]
    if source.draft or not (others or side.gang.reopened):
        return False
    upsets = Doubts()
    if side.gang.reopened:
        upsets.lose_track([side.gang.id])
    for entry in side.referee.entries:
        if entry.gang == side.gang.id and any(entry.place.source is half.source for half in others):
            upsets.add(entry.event, side.gang)
    enemies = [
        p for p in concern.parties if isinstance(p, Fighter) and p.gang in side.battle.enemies
    ]
    return upsets.rests_on(code, concern) or any(
        _contradicts(side, source, code, f) for f in enemies
    )


def _contradicts(side: Side, source: Source, code: Code, enemy: Fighter) -> bool:
    """Whether an enemy's own side, in another file, says other than this file supposed."""
    own = next(half.data for half in side.battle.halves if half.source is source)
    for name, supposed in own.gangs.items():
        if side.referee.id_of(name) == enemy.gang_id and supposed.unfinished:
            finished = not enemy.gang.open_sides
            return finished and (code is Code.NOT_IN_CREW or bool(supposed.injuries))
    return False


def reopening(side: Side, fault: Fault) -> Fault:
    cause = f"An opponent's half has undone this, so the side of {side.gang.name} is unfinished."
    message = f"{fault.message} {cause}"
    hint = f"It counts for nothing until its player corrects it. {fault.hint}"
    return Fault(Code.SIDE_REOPENED, message, hint)
