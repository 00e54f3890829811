"""Raids and windfalls: territory gained, stolen, pillaged and lost."""

from collections.abc import Iterator
from typing import Any

from gangwar.engine.amenities.services import supplied_item
from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import gang_pool
from gangwar.engine.asking.side import Side
from gangwar.engine.formats.gang_war.progress import Pillaged
from gangwar.engine.model.events.gangs import Noted
from gangwar.engine.model.state import Gang, Territory
from gangwar.engine.rules.economy.purse import change_reputation, earn
from gangwar.engine.rules.slips import written_twice
from gangwar.engine.rules.territory.holdings import (
    held_pool,
    immovable,
    new_territory,
    size_limit,
    territory_pool,
    territory_table,
)
from gangwar.engine.rules.territory.transfers import gain, lose
from gangwar.names import an, both, find, fold, quote
from gangwar.problems import Code, Fault
from gangwar.schema.dice import D3, D6
from gangwar.schema.entries import Gift
from gangwar.schema.formats.gang_war import TerritoryChange
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.territories import TerritoryType

_MOST_TABLES = 10


def change(ask: Ask[TerritoryChange]) -> None:
    verb = next((verb for verb in _CHANGES if getattr(ask.data, verb)), "gain")
    _CHANGES[verb](ask)


def changes(side: Side) -> Iterator[tuple[str, dict[str, Any]]]:
    yield "Gain a random territory", {"gain": "random"}
    for gang in side.battle.enemies:
        if isinstance(gang, Gang):
            for territory in {(t.name, t.item): t for t in gang.territories}.values():
                which = {"item": territory.item} if territory.item else {}
                for verb in ("steal", "pillage"):
                    label = f"{verb.title()} {territory.name} from {gang.name}"
                    yield label, {verb: territory.name, "from": gang.id} | which
    yield "Gain a named territory", {}
    for name in dict.fromkeys(territory.name for territory in side.gang.territories):
        yield f"Lose {name}", {"lose": name}


def _gain(ask: Ask[TerritoryChange]) -> None:
    side = ask.side
    ask.rule = "Territory gained"

    def objection(kind: TerritoryType) -> Fault | None:
        message = f"{kind.name} is a home territory, which a gang has only from its founding."
        fault = Fault(Code.HOME_TERRITORY, message, "Choose another.")
        return fault if kind.home else _gained_already(ask, kind.name)

    ask.object(size_limit(side.gang, +1, side.rules))
    if fold(ask.given.gain or "") == "random":
        kind = _random(ask)
    else:
        kind = ask.choose("gain", "the territory gained", territory_pool(side.rules), objection)
    territory = new_territory(ask, kind.name, supplied_item(ask, kind, wanted=True))
    side.used.update(("gain", kind.name, str(roll)) for roll in (None, ask.data.roll))
    _take(ask, territory, None)


def _gained_already(ask: Ask[TerritoryChange], name: str) -> Fault | None:
    """The objection to a territory that is gained again on the same dice, as a doubled line is."""
    return written_twice(ask.side, ("gain", name, str(ask.data.roll)), f"Gaining {an(name)}")


def _random(ask: Ask[TerritoryChange]) -> TerritoryType:
    rules = ask.side.rules
    written = ask.given.roll
    if isinstance(written, str) and (named := rules.territory_index.get(fold(written))):
        if named.name not in (own := _on_table(ask.side.type.territory_table, rules)):
            message = f"{named.name} is not on the table that {ask.side.gang.type} rolls on."
            ask.object(Fault(Code.NOT_ON_TABLE, message, f"It has {both(own)}."), "roll")
        ask.object(_gained_already(ask, named.name))
        return named
    name, label = territory_table(ask), "a random territory"
    for nth in range(_MOST_TABLES):
        table = rules.table(name)
        row = ask.row("roll", table, label, lambda row: _gained_already(ask, row.name), nth=nth)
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


def _raid(ask: Ask[TerritoryChange], verb: str) -> tuple[Gang, Territory]:
    side = ask.side
    ask.rule = {"steal": "Territory stolen", "pillage": "Pillage"}[verb]
    gangs = (party for party in side.battle.everyone if isinstance(party, Gang))
    others = [gang for gang in gangs if gang is not side.gang]
    pool = gang_pool(others, "another gang in this battle")
    sole = others[0].id if len(others) == 1 else None
    victim = ask.heading("from_", "the beaten gang", pool, default=sole)
    won = side.battle.outcome == "win"
    if not won or victim in side.battle.winners:
        cause = f"{victim.name} did not lose" if won else f"{side.gang.name} did not win"
        hint = f"Only a winner may {verb}, and only from a loser. Check `winner`."
        ask.object(Fault(Code.NOT_VICTOR, f"{cause}, so there is nothing to {verb}.", hint))
    return victim, _held(ask, verb, victim)


def _held(ask: Ask[TerritoryChange], key: str, gang: Gang) -> Territory:
    item = ask.given.item and ask.side.rules.item_name(ask.given.item)
    ask.territory = ask.pick(getattr(ask.given, key), held_pool(gang, item), None, key)
    return ask.territory


def _steal(ask: Ask[TerritoryChange]) -> None:
    side = ask.side
    victim, territory = _raid(ask, "steal")
    ask.object(immovable(territory, victim, side.rules) or size_limit(side.gang, +1, side.rules))
    if _give_up(ask, victim, territory, side.gang):
        _take(ask, territory, victim)


def _pillage(ask: Ask[TerritoryChange]) -> None:
    victim, territory = _raid(ask, "pillage")
    kind = territory.rules(ask.side.rules)
    if kind.immune or territory.id in ask.side.state.out_of_use:
        cause = "cannot be pillaged" if kind.immune else "has been pillaged already"
        message = f"{territory.name} {cause}."
        ask.object(Fault(Code.HOME_TERRITORY, message, "Choose another territory."))
    if kind.home:
        ask.record(Pillaged(territory, begins=True), victim)
    else:
        ask.object(size_limit(victim, -1, ask.side.rules))
        if not _give_up(ask, victim, territory, None):
            ask.allow("credits")
            return
    earn(ask, ask.number("credits", f"what pillaging {territory.name} paid"), territory.name)


def _lose(ask: Ask[TerritoryChange]) -> None:
    gang = ask.side.gang
    ask.rule = "Territory lost"
    territory = _held(ask, "lose", gang)
    ask.object(immovable(territory, gang, ask.side.rules))
    _give_up(ask, gang, territory, None)


def _give_up(
    ask: Ask[TerritoryChange], gang: Gang, territory: Territory, taker: Gang | None
) -> bool:
    """Take a territory from a gang. False if it is a Stronghold that passes its roll to hold."""
    kind = territory.rules(ask.side.rules)
    fortified = kind.behaviour == "stronghold"
    if fortified and ask.die("save", D6, f"the {kind.name}'s roll to hold") >= kind.target:
        ask.rule = "Territory held"
        ask.record(Noted(f"The {kind.name} held."), gang)
        return False
    lose(ask, territory, gang, taker)
    if fortified:
        change_reputation(ask, -ask.die("reputation_lost", D3, f"losing the {kind.name}"), gang)
    return True


def _take(ask: Ask[TerritoryChange], territory: Territory, giver: Gang | None) -> None:
    ask.territory = territory
    gain(ask, territory, giver=giver)
    if territory.rules(ask.side.rules).behaviour == "stronghold":
        change_reputation(ask, ask.die("reputation_gained", D3, f"gaining the {territory.name}"))


_CHANGES = {"gain": _gain, "steal": _steal, "pillage": _pillage, "lose": _lose}


def repair(ask: AnyAsk) -> None:
    """Put a pillaged home back in use, as its gang fights again."""
    for territory in ask.side.gang.territories:
        if territory.id in ask.side.state.out_of_use:
            ask.record(Pillaged(territory, begins=False))


def strongholds_given(ask: Ask[Gift], territories: list[Territory], taker: Gang) -> None:
    count = sum(given.rules(ask.side.rules).behaviour == "stronghold" for given in territories)
    lost = ask.dice("reputation_lost", D3, "giving up a Stronghold", count, count)
    change_reputation(ask, -sum(lost))
    gained = ask.dice("reputation_gained", D3, "gaining a Stronghold", count, count)
    change_reputation(ask, sum(gained), taker)
