"""What a scenario gave, as a report writes it."""

from gangwar.schema.base import Waivable, key
from gangwar.schema.gang import Gear
from gangwar.schema.values import Amount, ByName, Line, Listed, Names, Number, Roll


class Rewards(Waivable):
    """What the scenario gave: worked out from its lines, or as totals, or both."""

    by_scenario: bool = key("Work out the rewards of a `scenario` that the ruleset lists.", False)
    role: Line | None = key("With `by_scenario: true`: `attacker` or `defender`, where it matters.")
    events: Names = key("With `by_scenario: true`: what happened, such as `Bottled out`.", ())
    counts: ByName[Amount] | None = key("With `by_scenario: true`: how many of what it pays for.")
    dice: ByName[Roll] | None = key("With `by_scenario: true`: the dice, by line of the rewards.")
    credits: Number | None = key("Credits won, or lost if negative, on top of any worked out.")
    reputation: Number | None = key("Reputation won, or lost if negative, likewise.")
    items: Listed[Gear] = key("Items for the Stash.", ())
