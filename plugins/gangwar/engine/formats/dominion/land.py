"""Drawing the territories that a Dominion campaign is fought for."""

from collections.abc import Sequence
from random import Random

from gangwar.schema.rules.catalogue import GangType
from gangwar.schema.rules.ruleset import Ruleset


def draw(
    rules: Ruleset, gangs: Sequence[GangType], players: int, seed: int
) -> dict[str, list[str]]:
    """Draw one territory that favours each House that plays, and then the rest from all."""
    dice, deck = Random(seed), list(rules.territories.values())
    houses = sorted({house for kind in deck if not kind.hideout for house in kind.enhanced})
    drawn = []
    for house in houses:
        if any(gang.is_named((house,)) for gang in gangs):
            suited = [kind for kind in deck if house in kind.enhanced and not kind.hideout]
            if suited:
                drawn.append(card := dice.choice(suited))
                deck.remove(card)
    wanted = players * rules.season.territories_per_player - len(drawn)
    drawn += dice.sample(deck, max(0, min(wanted, len(deck))))
    return {"territories": [kind.name for kind in drawn]}
