"""Tactics decks: their size, the cards that a gang may hold, and swaps."""

from collections import Counter
from collections.abc import Sequence

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.gangs import DeckChanged
from gangwar.engine.rules.tactics import add_cards, deck_pool, drop_cards
from gangwar.names import both, counted, fold
from gangwar.problems import Code, Fault
from gangwar.schema.formats.gang_war import DeckChange, Swap
from gangwar.schema.gang import GangFile
from gangwar.schema.reports import BattleSide


def _barred(side: Side, name: str) -> Fault | None:
    gang = side.gang
    if not (card := side.rules.card_index.get(fold(name))):
        return None
    owners = [side.rules.gang_type_index.get(fold(name)) for name in card.gang_type]
    if owners and gang.type not in [owner.name for owner in owners if owner]:
        message = f"{card.name} is a card of {both(card.gang_type)} only."
        return Fault(Code.BAD_DECK, message, "Choose another.")
    worn = (name for f in gang.roster for name in (f.type.name, *(item.name for item in f.gear)))
    if card.armour and not any(fold(card.armour) in fold(name) for name in worn):
        message = f"{card.name} needs a fighter in {card.armour} armour."
        return Fault(Code.BAD_DECK, message, "Choose another.")
    return None


def _add(ask: AnyAsk, key: str, names: Sequence[str]) -> None:
    for index, name in enumerate(names):
        ask.object(_barred(ask.side, name), key, index)
    add_cards(ask, key, names)


def _wrong_size(side: Side) -> Fault | None:
    size, held = side.rules.tactics.deck_size, len(side.gang.tactics)
    if held == size:
        return None
    hint = f"Drop {held - size}." if held > size else f"Add {size - held}, or do without a deck."
    message = f"A Tactics deck has {size} cards, and that of {side.gang.name} has {held}."
    return Fault(Code.BAD_DECK, message, hint)


def form_deck(ask: Ask[GangFile]) -> None:
    """Referee the deck that a gang joins with. A gang that is under way keeps the one it has."""
    first = not ask.data.opening
    if cards := ask.names("tactics", "the Tactics deck, if the club uses one"):
        (_add if first else add_cards)(ask, "tactics", cards)
        twice = [card for card, count in Counter(ask.side.gang.tactics).items() if count > 1]
        if first and twice:
            message = f"A first deck has no duplicates, and this one repeats {twice[0]}."
            ask.object(Fault(Code.BAD_DECK, message, "Replace the copy."), "tactics")
        ask.object(_wrong_size(ask.side), "tactics")


def update(ask: Ask[BattleSide]) -> None:
    if ask.data.tactics or ask.side.gang.tactics:
        ask.part("tactics", _change)


def _change(ask: Ask[DeckChange]) -> None:
    side = ask.side
    _add(ask, "won", ask.names("won", "Tactics cards won"))
    drop_cards(ask, "drop", "Tactics cards dropped")
    ask.each("swap", _swap, lambda: [("Swap a Tactics card", {})])
    if fault := _wrong_size(side):
        if len(side.gang.tactics) > side.rules.tactics.deck_size:
            fault = fault._replace(hint=f"{fault.hint} List what goes under `drop`.")
        ask.report(fault, lenient=side.unfinished)


def _swap(ask: Ask[Swap]) -> None:
    side = ask.side
    rules = side.rules
    if side.used["swap"] >= rules.tactics.swaps:
        message = f"A sequence allows {counted(rules.tactics.swaps, 'swap')} of Tactics cards."
        ask.object(Fault(Code.BAD_DECK, message, "Remove this one."))
    ask.side.used["swap"] += 1
    out = ask.choose("out", "the card that leaves", deck_pool(side))
    name = ask.text("in_", "the card that joins")
    old, new = rules.card_index.get(fold(out)), rules.card_index.get(fold(name))
    if new and not new.neutral:
        message = f"{new.name} is not a Neutral card."
        ask.object(Fault(Code.BAD_DECK, message, "Only those are swapped in."), "in_")
    elif old and new and old.tier and new.tier and fold(old.tier) != fold(new.tier):
        message = f"{old.name} is Tier {old.tier}, and {new.name} is Tier {new.tier}."
        ask.object(Fault(Code.BAD_DECK, message, "A swap keeps the Tier."), "in_")
    _add(ask, "in_", (name,))
    ask.record(DeckChanged(removed=(out,)))
