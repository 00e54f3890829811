"""What a ruling puts in the club's diary. It steers the schedule, and binds nobody."""

from gangwar.schema.base import Model, key
from gangwar.schema.values import Date, Line, Names


class FixtureEntry(Model):
    """A game that is planned. It takes the place of any with the same date and gangs."""

    date: Date = key("The day on which it is to be played.", ...)
    gangs: Names = key("The gangs that meet.", ...)
    scenario: Line | None = key("What they are to play.")
    stake: Line | None = key("The territory at stake, in a campaign that has stakes.")
    cancelled: bool = key("The game that was planned for this date and these gangs is off.", False)


class Absence(Model):
    """A gang whose player is away. It takes the place of the gang's earlier absence."""

    gang: Line = key("The gang.", ...)
    until: Date = key("The last day on which its player is away.", ...)
