"""A territory, as a gang's file or a ruling writes it."""

from gangwar.schema.base import Waivable, key
from gangwar.schema.values import Line


class Holding(Waivable):
    """A territory. A bare name will do."""

    shorthand = "name"

    name: Line | None = key("Its name.")
    item: str | None = key("The Rare item that it deals in, if it is of a kind that has one.")
    text: str | None = key("What it does, for a territory that the ruleset lacks.")
