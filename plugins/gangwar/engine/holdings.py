"""Territory changing hands: gain, theft, pillage and loss."""

from collections.abc import Iterator
from typing import Any

from gangwar.engine.asking import Ask
from gangwar.engine.doubts import Topic
from gangwar.engine.ledger import Noted, Pillaged, TerritoryGained, TerritoryLost
from gangwar.engine.pools import Named, gang_pool, misspelt
from gangwar.engine.purse import change_reputation, earn
from gangwar.engine.referee import Side
from gangwar.engine.state import Gang, Territory
from gangwar.engine.trading import item_pool
from gangwar.names import both, counted, find, fold, quote
from gangwar.problems import Code, Fault
from gangwar.schema.catalogue import ItemType, TerritoryType
from gangwar.schema.dice import D3, D6
from gangwar.schema.ruleset import Ruleset

_MOST_TABLES = 10


def territory_pool(rules: Ruleset) -> Named[TerritoryType]:
    hint = "A club's own territories go under `house_rules`."
    return Named(rules.territory_index, "a territory", Code.UNKNOWN_TERRITORY, hint)


def held_pool(gang: Gang, item: str | None = None) -> Named[Territory]:
    """A gang's territories: of several copies the oldest, or the Supplier of `item`."""
    copies = [t for t in gang.territories if not item or not t.item or fold(t.item) == fold(item)]
    what = f"a territory that {gang.name} holds" + (f" for {item}" if item else "")
    return Named.of(copies, what, Code.NOT_HELD, "Check who holds what on the site.")


def size_limit(gang: Gang, change: int, rules: Ruleset) -> Fault | None:
    gang_type, size = rules.gang_types.get(gang.type), len(gang.territories)
    least, most = (gang_type.min_territories, gang_type.max_territories) if gang_type else (0, None)
    if change > 0 and most is not None and size >= most:
        limit = f"can hold at most {counted(most, 'territory', 'territories')}"
    elif change < 0 and size <= least:
        limit = f"must keep at least {counted(least, 'territory', 'territories')}"
    else:
        return None
    return Fault(Code.TERRITORY_LIMIT, f"{gang.name} {limit}.", "Remove the entry.")


def immovable(territory: Territory, gang: Gang, rules: Ruleset) -> Fault | None:
    if territory.rules(rules).home:
        message = f"{territory.name} is the home of {gang.name}, and cannot be taken or given up."
        return Fault(Code.HOME_TERRITORY, message, "Choose another territory.")
    return size_limit(gang, -1, rules)


def new_territory(
    ask: Ask, name: str, item: str | None = None, text: str | None = None
) -> Territory:
    return Territory(name, ask.side.referee.state.territories_founded + 1, item, text)


def supplied_item(ask: Ask, kind: TerritoryType, wanted: bool) -> str | None:
    def common(item: ItemType) -> Fault | None:
        message = f"{item.name} is not a Rare item of the Trading Post."
        return None if item.rarity else Fault(Code.NOT_ON_SALE, message, "Name a Rare item.")

    if kind.behaviour != "supplier":
        return None
    question = "item", f"the Rare item of this {kind.name}", item_pool(ask.side.rules), common
    item = ask.choose(*question) if wanted else ask.maybe(*question)
    return item.name if item else None


def described_territory(ask: Ask) -> Territory:
    """A territory as a gang's file or a ruling writes it, which needs no dice."""
    name, text = ask.value("name", "the territory's name", "text"), ask.given("text")
    if text and fold(name) not in ask.side.rules.territory_index:
        listed = ask.side.rules.territories
        ask.object(misspelt(name, listed, "a territory that is only text"), "name")
        return new_territory(ask, name, text=text)
    if text:
        message = f"{name} is a territory of the rules, so its `text` would not be shown."
        hint = "Remove `text`. A house rule can change what it says."
        ask.object(Fault(Code.NO_EFFECT, message, hint), "text")
    kind = ask.pick(name, territory_pool(ask.side.rules), None, "name")
    return new_territory(ask, kind.name, supplied_item(ask, kind, wanted=False))


def change(ask: Ask) -> None:
    verb = next((verb for verb in _CHANGES if getattr(ask.data, verb)), "gain")
    _CHANGES[verb](ask)


def changes(side: Side) -> Iterator[tuple[str, dict[str, Any]]]:
    yield "Gain a random territory", {"gain": "random"}
    for gang in side.enemies:
        if isinstance(gang, Gang):
            for territory in {(t.name, t.item): t for t in gang.territories}.values():
                which = {"item": territory.item} if territory.item else {}
                for verb in ("steal", "pillage"):
                    label = f"{verb.title()} {territory.name} from {gang.name}"
                    yield label, {verb: territory.name, "from": gang.id} | which
    yield "Gain a named territory", {}
    for name in dict.fromkeys(territory.name for territory in side.gang.territories):
        yield f"Lose {name}", {"lose": name}


def _gain(ask: Ask) -> None:
    side = ask.side
    ask.rule = "Territory gained"

    def foreign_home(kind: TerritoryType) -> Fault | None:
        message = f"{kind.name} is a home territory, which a gang has only from its founding."
        return Fault(Code.HOME_TERRITORY, message, "Choose another.") if kind.home else None

    ask.object(size_limit(side.gang, +1, side.rules))
    if fold(ask.given("gain") or "") == "random":
        kind = _random(ask)
    else:
        kind = ask.choose("gain", "the territory gained", territory_pool(side.rules), foreign_home)
    territory = new_territory(ask, kind.name, supplied_item(ask, kind, wanted=True))
    _take(ask, territory, None)


def _random(ask: Ask) -> TerritoryType:
    rules = ask.side.rules
    written = ask.given("roll")
    if isinstance(written, str) and (named := rules.territory_index.get(fold(written))):
        if named.name not in (own := _on_table(ask.side.type.territory_table, rules)):
            message = f"{named.name} is not on the table that {ask.side.gang.type} rolls on."
            ask.object(Fault(Code.NOT_ON_TABLE, message, f"It has {both(own)}."), "roll")
        return named
    name, label = ask.side.type.territory_table, "a random territory"
    for nth in range(_MOST_TABLES):
        table = find(name, rules.tables)
        assert table is not None
        row = ask.row("roll", table, label, nth=nth)
        if not row.table:
            break
        name, label = row.table, f"the {row.name} table"
    if isinstance(written, list) and len(written) > nth + 1:
        message = f"{row.name} needs no further die, so {quote(written[nth + 1])} is spare."
        ask.refuse(Fault(Code.SPARE_ANSWER, message, "Remove it."), "roll", nth + 1)
    return ask.pick(row.name, territory_pool(rules), None, "roll")


def _on_table(name: str, rules: Ruleset) -> list[str]:
    """The territories of a table, and of those that it leads to."""
    tables, found = [name], []
    for each in tables:
        table = find(each, rules.tables)
        for row in table.rows.values() if table else ():
            if not row.table:
                found.append(rules.territory_index[fold(row.name)].name)
            elif row.table not in tables:
                tables.append(row.table)
    return list(dict.fromkeys(found))


def _raid(ask: Ask, verb: str) -> tuple[Gang, Territory]:
    side = ask.side
    ask.rule = {"steal": "Territory stolen", "pillage": "Pillage"}[verb]
    others = [
        party for party in side.everyone if isinstance(party, Gang) and party is not side.gang
    ]
    pool = gang_pool(others, "another gang in this battle")
    victim = (
        others[0]
        if len(others) == 1 and not ask.data.from_
        else ask.heading("from_", "the beaten gang", pool)
    )
    if side.outcome != "win" or victim in side.winners:
        cause = (
            f"{side.gang.name} did not win"
            if side.outcome != "win"
            else f"{victim.name} did not lose"
        )
        hint = f"Only a winner may {verb}, and only from a loser. Check `winner`."
        ask.object(Fault(Code.NOT_VICTOR, f"{cause}, so there is nothing to {verb}.", hint))
    side.referee.doubts.pass_on(Topic.TERRITORY, victim, side.gang)
    return victim, _held(ask, verb, victim)


def _held(ask: Ask, key: str, gang: Gang) -> Territory:
    ask.rests_on = Topic.TERRITORY
    item = ask.given("item")
    listed = item and ask.side.rules.item_index.get(fold(item))
    ask.territory = ask.pick(
        ask.given(key), held_pool(gang, listed.name if listed else item), None, key
    )
    ask.rests_on = Topic.NOTHING
    return ask.territory


def _steal(ask: Ask) -> None:
    side = ask.side
    victim, territory = _raid(ask, "steal")
    ask.object(immovable(territory, victim, side.rules) or size_limit(side.gang, +1, side.rules))
    if _give_up(ask, victim, territory, side.gang):
        _take(ask, territory, victim)


def _pillage(ask: Ask) -> None:
    victim, territory = _raid(ask, "pillage")
    kind = territory.rules(ask.side.rules)
    if kind.immune or territory.pillaged:
        cause = "cannot be pillaged" if kind.immune else "has been pillaged already"
        ask.object(
            Fault(Code.HOME_TERRITORY, f"{territory.name} {cause}.", "Choose another territory.")
        )
    if kind.home:
        ask.record(Pillaged(territory, begins=True), victim)
    else:
        ask.object(size_limit(victim, -1, ask.side.rules))
        if not _give_up(ask, victim, territory, None):
            ask.given("credits")
            return
    earn(
        ask, ask.value("credits", f"what pillaging {territory.name} paid", "number"), territory.name
    )


def _lose(ask: Ask) -> None:
    gang = ask.side.gang
    ask.rule = "Territory lost"
    territory = _held(ask, "lose", gang)
    ask.object(immovable(territory, gang, ask.side.rules))
    _give_up(ask, gang, territory, None)


def _give_up(ask: Ask, gang: Gang, territory: Territory, taker: Gang | None) -> bool:
    """False if it is a Stronghold that holds."""
    kind = territory.rules(ask.side.rules)
    fortified = kind.behaviour == "stronghold"
    if fortified and ask.die("save", D6, f"the {kind.name}'s roll to hold") >= kind.target:
        ask.rule = "Territory held"
        ask.record(Noted(f"The {kind.name} held."), gang)
        return False
    ask.record(TerritoryLost(territory, taker), gang)
    if fortified:
        change_reputation(ask, -ask.die("reputation_lost", D3, f"losing the {kind.name}"), gang)
    return True


def _take(ask: Ask, territory: Territory, giver: Gang | None) -> None:
    ask.territory = territory
    ask.record(TerritoryGained(territory, giver))
    if territory.rules(ask.side.rules).behaviour == "stronghold":
        change_reputation(ask, ask.die("reputation_gained", D3, f"gaining the {territory.name}"))


_CHANGES = {"gain": _gain, "steal": _steal, "pillage": _pillage, "lose": _lose}


def repair(ask: Ask) -> None:
    """A pillaged home is whole again for the next battle, unless that too sees it pillaged."""
    for territory in ask.side.gang.territories:
        if territory.pillaged:
            ask.record(Pillaged(territory, begins=False))
