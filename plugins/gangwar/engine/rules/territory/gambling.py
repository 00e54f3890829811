"""Income by the turn of a card, and the Joker that gives all of it away."""

from dataclasses import dataclass
from typing import NamedTuple

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Named, gang_pool
from gangwar.engine.model.state import Gang
from gangwar.engine.rules.economy.purse import earn, pay
from gangwar.names import fold
from gangwar.schema.entries import Use
from gangwar.schema.rules.boons import Wager

_COLOURS = {"Spades": "black", "Clubs": "black", "Hearts": "red", "Diamonds": "red"}
_RANKS = [*map(str, range(2, 11)), "Jack", "Queen", "King", "Ace"]


class Card(NamedTuple):
    name: str
    suit: str | None = None
    value: int = 0


_DECK = [
    *(
        Card(f"{rank} of {suit}", suit, value)
        for suit in _COLOURS
        for value, rank in enumerate(_RANKS, 2)
    ),
    Card("Joker"),
]
_CARDS = Named(
    {fold(card.name): card for card in _DECK},
    "a playing card",
    hint="Write it as `7 of Clubs`, `Queen of Hearts` or `Joker`.",
)


@dataclass
class _Takings:
    credits: int = 0
    """What boons have paid so far in this sequence."""
    forfeit_to: Gang | None = None


def earn_income(ask: AnyAsk, credits: int, reason: str = "") -> None:
    """Earn a territory's income. After a Joker, hand all such income to the gang that took it."""
    takings = ask.side.notes(_Takings)
    earn(ask, credits, reason)
    takings.credits += credits
    if (creditor := takings.forfeit_to) and (owed := takings.credits):
        pay(ask, owed, f"the debt to {creditor.name}")
        earn(ask, owed, f"the Joker that {ask.side.gang.name} drew", creditor)
        takings.credits = 0


def gamble(ask: Ask[Use], wager: Wager) -> None:
    side = ask.side
    suit = ask.choose("suit", "the suit that was named", Named.of(_COLOURS, "a suit"))
    card = ask.choose("card", "the card that was drawn", _CARDS)
    if card.suit is None:
        others = [g for g in side.state.gangs.values() if g is not side.gang and not g.withdrawn]
        label = "the gang, picked at random, that takes the income"
        side.notes(_Takings).forfeit_to = ask.choose("to", label, gang_pool(others, "another gang"))
    same_colour = _COLOURS.get(card.suit or "") == _COLOURS[suit]
    rate = wager.suit if card.suit == suit else wager.colour if same_colour else 0
    earn_income(ask, card.value * rate, f"{card.name}, having named {suit}")
