"""Tactics decks."""

from collections import Counter

from gangwar.engine.asking import Ask
from gangwar.engine.doubts import Topic
from gangwar.engine.ledger import DeckChanged
from gangwar.engine.pools import Named, misspelt
from gangwar.engine.referee import Side
from gangwar.names import both, counted, fold
from gangwar.problems import Code, Fault


def deck_pool(side: Side) -> Named[str]:
    return Named.of(side.gang.tactics, f"in the deck of {side.gang.name}", Code.NOT_HELD)


def add_cards(ask: Ask, key: str, names: tuple[str, ...], judged: bool = True) -> None:
    side = ask.side
    spelt = {fold(card): card for card in side.gang.tactics}
    for index, typed in enumerate(names):
        card = side.rules.card_index.get(fold(typed))
        spelt.setdefault(fold(typed), card.name if card else typed)
        if not card:
            listed = side.rules.tactics.cards
            ask.object(misspelt(typed, listed, "a card with no limits"), key, index)
        if judged:
            ask.object(_barred(side, typed), key, index)
    if names:
        ask.record(DeckChanged(added=tuple(spelt[fold(typed)] for typed in names)))


def drop_cards(ask: Ask, key: str, label: str) -> None:
    ask.rests_on |= Topic.DECK
    for index, card in enumerate(ask.several(key, label, deck_pool(ask.side), repeats=True)):
        ask.record(DeckChanged(removed=(ask.pick(card, deck_pool(ask.side), None, key, index),)))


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
        return Fault(
            Code.BAD_DECK,
            f"{card.name} needs a fighter in {card.armour} armour.",
            "Choose another.",
        )
    return None


def _wrong_size(side: Side) -> Fault | None:
    size, held = side.rules.tactics.deck_size, len(side.gang.tactics)
    if held == size:
        return None
    hint = f"Drop {held - size}." if held > size else f"Add {size - held}, or do without a deck."
    return Fault(
        Code.BAD_DECK,
        f"A Tactics deck has {size} cards, and that of {side.gang.name} has {held}.",
        hint,
    )


def form_deck(ask: Ask, first: bool) -> None:
    """A gang's deck as it joins. Only a `first` deck is barred from holding duplicates."""
    if cards := ask.value(
        "tactics", "the Tactics deck, if the club uses one", "names", wanted=False
    ):
        add_cards(ask, "tactics", cards, judged=first)
        twice = [card for card, count in Counter(ask.side.gang.tactics).items() if count > 1]
        if first and twice:
            message = f"A first deck has no duplicates, and this one repeats {twice[0]}."
            ask.object(Fault(Code.BAD_DECK, message, "Replace the copy."), "tactics")
        ask.object(_wrong_size(ask.side), "tactics")


def update(ask: Ask) -> None:
    if ask.data.tactics or (ask.side.gang.tactics and ask.side.referee.listener):
        ask.part("tactics", _change)


def _change(ask: Ask) -> None:
    side = ask.side
    add_cards(ask, "won", ask.value("won", "Tactics cards won", "names", wanted=False) or ())
    drop_cards(ask, "drop", "Tactics cards dropped")
    ask.each("swap", _swap, lambda: [("Swap a Tactics card", {})])
    if fault := _wrong_size(side):
        if len(side.gang.tactics) > side.rules.tactics.deck_size:
            fault = fault._replace(hint=f"{fault.hint} List what goes under `drop`.")
        ask.report(fault, lenient=side.unfinished)


def _swap(ask: Ask) -> None:
    side = ask.side
    rules = side.rules
    if side.used["swap"] >= rules.tactics.swaps:
        message = f"A sequence allows {counted(rules.tactics.swaps, 'swap')} of Tactics cards."
        ask.object(Fault(Code.BAD_DECK, message, "Remove this one."))
    ask.use_up("swap")
    out = ask.choose("out", "the card that leaves", deck_pool(side))
    name = ask.value("in_", "the card that joins", "text")
    old, new = rules.card_index.get(fold(out)), rules.card_index.get(fold(name))
    if new and not new.neutral:
        ask.object(
            Fault(
                Code.BAD_DECK, f"{new.name} is not a Neutral card.", "Only those are swapped in."
            ),
            "in_",
        )
    elif old and new and old.tier and new.tier and fold(old.tier) != fold(new.tier):
        message = f"{old.name} is Tier {old.tier}, and {new.name} is Tier {new.tier}."
        ask.object(Fault(Code.BAD_DECK, message, "A swap keeps the Tier."), "in_")
    add_cards(ask, "in_", (name,))
    ask.record(DeckChanged(removed=(out,)))
