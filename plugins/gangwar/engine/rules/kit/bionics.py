"""Bionics, and implants that work as they do."""

from gangwar.engine.asking.ask import AnyAsk
from gangwar.engine.model.events.wounds import Mended
from gangwar.engine.model.state import Fighter, Item
from gangwar.problems import Code, Fault
from gangwar.schema.rules.kit import Repair
from gangwar.schema.rules.ruleset import Ruleset


def implant(ask: AnyAsk, item: Item, fighter: Fighter) -> None:
    rules = ask.side.rules
    if rules.carrying.bionics_mend and (kind := rules.items.get(item.name)) and kind.repairs:
        mend(ask, fighter, kind.repairs, item.name)


def mend(ask: AnyAsk, fighter: Fighter, repair: Repair, by: str) -> None:
    """Give back a step of each stat that an injury has worsened, as far as the repair goes."""
    game, mended = ask.side.rules.game, 0
    for stat in repair.stats:
        harms = (i for i in fighter.injuries if i.changes.get(stat, 0) * game.better(stat) < 0)
        if mended < repair.most and (injury := next(harms, None)):
            ask.record(Mended(fighter.id, injury, stat, by))
            mended += 1


def implanted(item: Item, holder: Fighter | None, rules: Ruleset) -> Fault | None:
    """Why an item cannot leave its holder: it is a bionic, or is bonded to their type."""
    bionic = item.kind == "bionic" and rules.carrying.bionics_mend
    if not (holder and (bionic or item.name in holder.type.bonded)):
        return None
    message = f"{item.name} is part of {holder.name}, and stays there."
    return Fault(Code.CANNOT_CARRY, message, "Remove the entry, and buy another.")
