"""The keys of a Gang War."""

from typing import Annotated, Literal, get_args

from gangwar.schema.base import Model, key
from gangwar.schema.formats import only_in
from gangwar.schema.values import Amount, Line, Names, one_of

Week = Literal["battle", "calendar"]

_own = only_in("Gang War")


@_own
class GangWarSettings(Model):
    minimum_battles: Amount = key("The battles that each gang fights before Apotheosis.", 6)
    allow: Names = key("Gang types that may play, beyond the Houses.", ())
    campaign_week: Annotated[Week, one_of(get_args(Week), "a kind of week")] = key(
        "For challenges: each of a gang's battles is a week, or weeks run Monday to Sunday.",
        "battle",
    )


@_own
class GangWarRuling(Model):
    pass_: Names = key("Gangs that pass on their Apotheosis battle.", ())
    tiebreak: Names = key("Fully tied gangs, best first.", ())
    overlord: Line | None = key("The campaign's winner, where no Showdown can be fought.")
