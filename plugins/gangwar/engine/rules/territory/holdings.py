"""Finding the territories that a gang holds, and which of them may change hands."""

from collections.abc import Callable

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.hooks import Hook
from gangwar.engine.asking.pools import Named, misspelt
from gangwar.engine.model.events.belongings import TerritoryGained
from gangwar.engine.model.state import Gang, Territory
from gangwar.names import counted, fold
from gangwar.problems import Code, Fault
from gangwar.schema.holdings import Holding
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.territories import TerritoryType

TIED_ITEMS = Hook[Callable[[AnyAsk, TerritoryType], str | None]]()
"""Asks for the item that a new copy of a territory deals in, if it deals in one."""


def territory_pool(rules: Ruleset) -> Named[TerritoryType]:
    hint = "A club's own territories go under `house_rules`."
    return Named(rules.territory_index, "a territory", Code.UNKNOWN_TERRITORY, hint)


def territory_table(ask: AnyAsk) -> str:
    """The name of the table on which a gang rolls for a territory."""
    if not (name := ask.side.type.territory_table or ask.side.rules.territory_table):
        message = "The house rules leave no table on which to roll for a territory."
        ask.refuse(Fault(Code.BAD_ROLL, message, "Give them a `territory_table` again."))
    return name


def held_pool(
    gang: Gang, item: str | None = None, rules: Ruleset | None = None
) -> Named[Territory]:
    """A pool of a gang's territories. It finds the oldest copy, or the one that deals in `item`.

    With `rules`, the copy that is the gang's home is found last.
    """
    copies = [t for t in gang.territories if not item or not t.item or fold(t.item) == fold(item)]
    if rules:
        copies.sort(key=lambda territory: is_home(territory, gang, rules))
    what = f"a territory that {gang.name} holds" + (f" for {item}" if item else "")
    return Named.of(copies, what, Code.NOT_HELD, "Check who holds what on the site.")


def size_limit(gang: Gang, change: int, rules: Ruleset) -> Fault | None:
    gang_type, size = rules.gang_type(gang.type), len(gang.territories)
    least, most = gang_type.min_territories, gang_type.max_territories
    if change > 0 and most is not None and size >= most:
        limit = f"can hold at most {counted(most, 'territory', 'territories')}"
    elif change < 0 and size <= least:
        limit = f"must keep at least {counted(least, 'territory', 'territories')}"
    else:
        return None
    return Fault(Code.TERRITORY_LIMIT, f"{gang.name} {limit}.", "Remove the entry.")


def is_home(territory: Territory, gang: Gang, rules: Ruleset) -> bool:
    kind = territory.rules(rules)
    return kind.home or (kind.hideout and territory == _first_copy(gang, kind.name))


def _first_copy(gang: Gang, name: str) -> Territory | None:
    return next((territory for territory in gang.territories if territory.name == name), None)


def immovable(territory: Territory, gang: Gang, rules: Ruleset) -> Fault | None:
    """Why a territory cannot leave the gang that holds it."""
    if is_home(territory, gang, rules):
        message = f"{territory.name} is the home of {gang.name}, and cannot be taken or given up."
        return Fault(Code.HOME_TERRITORY, message, "Choose another territory.")
    return size_limit(gang, -1, rules)


def new_territory(
    ask: AnyAsk, name: str, item: str | None = None, text: str | None = None
) -> Territory:
    return Territory(name, ask.side.state.territories_founded + 1, item, text)


def described_territory(ask: Ask[Holding]) -> Territory:
    """Read a territory as a gang's file or a ruling writes it, with no dice."""
    name, text = ask.text("name", "the territory's name"), ask.given.text
    if text and fold(name) not in ask.side.rules.territory_index:
        listed = ask.side.rules.territories
        ask.object(misspelt(name, listed, "a territory that is only text"), "name")
        return new_territory(ask, name, text=text)
    if text:
        message = f"{name} is a territory of the rules, so its `text` would not be shown."
        hint = "Remove `text`. A house rule can change what it says."
        ask.object(Fault(Code.NO_EFFECT, message, hint), "text")
    kind = ask.pick(name, territory_pool(ask.side.rules), None, "name")
    free = next((t for t in ask.side.state.unclaimed if t.name == kind.name), None)
    if free and not (kind.hideout and _first_copy(ask.side.gang, kind.name) is None):
        return free
    items = (tied(ask, kind) for tied in ask.side.referee.hooks[TIED_ITEMS])
    return new_territory(ask, kind.name, next(filter(None, items), None))


def take_territory(ask: Ask[Holding]) -> None:
    ask.record(TerritoryGained(described_territory(ask)))
