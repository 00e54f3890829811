"""Making and changing equipment sets. `loadouts` judges each set once the kit is handed round."""

from collections import Counter

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Fighters
from gangwar.engine.asking.questions import About, Proposal
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.fighters import SetChanged
from gangwar.engine.model.state import Fighter, Item
from gangwar.engine.rules.fighters.roster import gone, ineligible
from gangwar.engine.rules.kit.held import HeldItems
from gangwar.engine.rules.kit.loadouts import may_have_sets, note_kit_change
from gangwar.names import counted, fold, suggest
from gangwar.problems import Code, Fault
from gangwar.schema.equipment_sets import EquipmentSet, SetChange
from gangwar.schema.gang import Recruit
from gangwar.schema.rules.ruleset import Ruleset

MOST_SETS = 10


def _no_sets(fighter: Fighter, rules: Ruleset) -> Fault | None:
    if may_have_sets(fighter, rules):
        return None
    who = "has" if rules.carrying.equipment_sets else "this campaign has"
    return ineligible(fighter, f"{who} no equipment sets", "Remove `sets`.")


def _wants_another(fighter: Fighter, rules: Ruleset) -> bool:
    """Whether a new set is worth offering: there is some kit to share out, and room for it."""
    return may_have_sets(fighter, rules) and len(fighter.gear) > 1 and len(fighter.sets) < MOST_SETS


def first_sets(ask: Ask[Recruit], fighter: Fighter) -> None:
    """Referee the sets that a fighter joins with."""
    rules = ask.side.rules

    def make(inner: Ask[EquipmentSet]) -> None:
        if inner.path[-1] == 0:  # One error will do for them all.
            inner.object(_no_sets(fighter, rules))
        _fill(inner, fighter, _title(inner, fighter))

    offer: Proposal = (f"Make an equipment set for {fighter.name}", {})
    ask.each("sets", make, lambda: [offer] if _wants_another(fighter, rules) else [])


def change_set(ask: Ask[SetChange]) -> None:
    side = ask.side

    def objection(fighter: Fighter) -> Fault | None:
        judged = ask.data.drop or side.used[fighter, "sets"]
        return gone(fighter) or (None if judged else _no_sets(fighter, side.rules))

    fighter = ask.heading("fighter", "whose equipment set it is", Fighters(side.gang), objection)
    side.used[fighter, "sets"] += 1
    title = _title(ask, fighter)
    if not ask.given.drop:
        _fill(ask, fighter, title)
    elif title in fighter.sets:
        ask.record(SetChanged(fighter.id, title, ()))
        note_kit_change(ask, fighter)
    else:
        message = f"{fighter.name} has no equipment set called {title}."
        hint = suggest(title, fighter.sets, "Remove it.")
        ask.refuse(Fault(Code.NOT_HELD, message, hint), "name")


def set_changes(side: Side) -> list[Proposal]:
    offers: list[Proposal] = []
    for fighter in side.gang.roster:
        whose = {"fighter": fighter.name}
        if _wants_another(fighter, side.rules):
            offers.append((f"Make an equipment set for {fighter.name}", whose))
        for title in fighter.sets:
            which = whose | {"name": title}
            offers.append((f"Change {fighter.name}'s set {title}", which))
            offers.append((f"Drop {fighter.name}'s set {title}", which | {"drop": True}))
    return offers


def _title(ask: Ask[EquipmentSet], fighter: Fighter) -> str:
    """The set's name, as the fighter has it already if they do."""
    typed = ask.text("name", About(fighter, f"the name of {fighter.name}'s set"))
    return next((title for title in fighter.sets if fold(title) == fold(typed)), typed)


def _fill(ask: Ask[EquipmentSet], fighter: Fighter, title: str) -> None:
    if title not in fighter.sets and len(fighter.sets) >= MOST_SETS:
        message = f"This is past the limit of {MOST_SETS} equipment sets a fighter."
        ask.refuse(Fault(Code.OVER_LIMIT, message, "Make fewer."))
    label = About(fighter, f"what {fighter.name} carries in this set")
    held = HeldItems(ask.side, fighter)

    def fitted(item: Item) -> tuple[str, Fault | None]:
        goes = Fault(Code.NOT_HELD, f"{item.name} goes with its weapon.", "")
        return "", None if item in fighter.gear else goes

    items = ask.several("items", label, held, least=1, repeats=True, preview=fitted)
    # A fitting goes wherever its weapon does, so naming it adds nothing.
    names = [item.name for item in items if item in fighter.gear]
    owned = Counter(item.name for item in fighter.gear)
    for name in Counter(names) - owned:
        message = f"{fighter.name} has {counted(owned[name], name)}, and this set lists more."
        ask.refuse(Fault(Code.NOT_HELD, message, "List it once for each that is owned."), "items")
    if not names:
        message = f"The set {title} has only fittings, and no weapon to carry them."
        ask.refuse(Fault(Code.MISSING_ANSWER, message, "Name the weapons."), "items")
    ask.record(SetChanged(fighter.id, title, tuple(names)))
    note_kit_change(ask, fighter)
