"""A gang gains and loses Tactics."""

from collections.abc import Sequence

from gangwar.engine.asking.ask import AnyAsk
from gangwar.engine.asking.pools import Named, misspelt
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.gangs import DeckChanged
from gangwar.names import fold
from gangwar.problems import Code
from gangwar.schema.rules.tables import Table


def deck_pool(side: Side) -> Named[str]:
    return Named.of(side.gang.tactics, f"among the Tactics of {side.gang.name}", Code.NOT_HELD)


def rolled_tactics(table: Table) -> Named[str]:
    """The Tactics of a game that has a table of them, by name and by roll."""
    by_roll = {str(face): table.row(face).name for face in sorted(table.die.faces)}
    by_name = {fold(name): name for name in by_roll.values()}
    return Named(by_name | by_roll, f"a Gang Tactic, or a {table.die}")


def add_cards(ask: AnyAsk, key: str, names: Sequence[str]) -> None:
    side = ask.side
    if "tactics" in side.rules.game.own_tables:
        pool = rolled_tactics(side.rules.tables["tactics"])
        names = [ask.pick(typed, pool, None, key, index) for index, typed in enumerate(names)]
    spelt = {fold(card): card for card in side.gang.tactics}
    for index, typed in enumerate(names):
        card = side.rules.card_index.get(fold(typed))
        spelt.setdefault(fold(typed), card.name if card else typed)
        if not card:
            listed = side.rules.tactics.cards
            ask.object(misspelt(typed, listed, "a card with no limits"), key, index)
    if names:
        ask.record(DeckChanged(added=tuple(spelt[fold(typed)] for typed in names)))


def drop_cards(ask: AnyAsk, key: str, label: str) -> None:
    for index, card in enumerate(ask.several(key, label, deck_pool(ask.side), repeats=True)):
        # Each is looked up afresh, so that a name given twice needs two copies.
        ask.record(DeckChanged(removed=(ask.pick(card, deck_pool(ask.side), None, key, index),)))
