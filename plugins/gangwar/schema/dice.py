"""The dice of the game."""

from enum import Enum
from itertools import product
from typing import Annotated

from pydantic import BeforeValidator

from gangwar.schema.values import spelt


class Die(Enum):
    D3 = "D3"
    D6 = "D6"
    TWO_D6 = "2D6"
    THREE_D6 = "3D6"
    D66 = "D66"

    def __init__(self, text: str) -> None:
        pairs = list(product(range(1, 7), repeat=2))
        self.throws: tuple[int, ...] = {
            "D3": (1, 2, 3),
            "D6": (1, 2, 3, 4, 5, 6),
            "2D6": tuple(first + second for first, second in pairs),
            "3D6": tuple(map(sum, product(range(1, 7), repeat=3))),
            "D66": tuple(10 * tens + units for tens, units in pairs),
        }[text]
        """Every equally likely throw, so a 2D6's 7 is there six times."""
        self.faces = frozenset(self.throws)

    def __str__(self) -> str:
        return self.value

    @property
    def span(self) -> str:
        digits = ", with each digit from 1 to 6" if self is Die.D66 else ""
        return f"from {min(self.faces)} to {max(self.faces)}{digits}"


D3, D6, TWO_D6, THREE_D6, D66 = Die

_SPELLINGS = {die.value.lower(): die.value for die in Die}
AnyDie = Annotated[Die, BeforeValidator(lambda word: spelt(word, _SPELLINGS, "a die"))]
