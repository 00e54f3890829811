"""What a scenario gave, as a report writes it."""

from gangwar.schema.base import Waivable, key
from gangwar.schema.gang import Gear
from gangwar.schema.values import Listed, Number


class Rewards(Waivable):
    """What the scenario gave."""

    credits: Number | None = key("Credits won, or lost if negative.")
    reputation: Number | None = key("Reputation won, or lost if negative.")
    items: Listed[Gear] = key("Items for the Stash.", ())
